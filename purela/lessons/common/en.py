"""Words that several lessons share."""

WORDS = {
    "rows": "{n:,} {n:row|rows}",
    "row": "row",
    "note": "Note: {text}",
    "abridged": "The dots stand for entries left out: in full, the size is {rows:,} × {columns:,}.",
    "steps_left_out": "These are the first {shown} of {n:,} steps. The others are left out here.",
    "some_rows": "Showing the first {shown} of these {n:,} rows.",
    "read": "Read {n:,} {n:row|rows} and {m:,} {m:variable|variables}: {names}.",
    "problem": "The problem",
    "and_so_on": "The other {n:,} are found in the same way.",
    "few_digits": (
        "The matrix is ill-conditioned, and its entries are floats: only about {n} significant "
        "{n:digit|digits} can be trusted, and no more are shown."
    ),
    "no_digits": (
        "The matrix is so ill-conditioned that, with floats for its entries, not even the first "
        "digit can be trusted."
    ),
    "picture": "The picture",
    "columns": "Columns {a} to {b}:",
    "column": "Column {a}:",
    "columns_are": "The coefficients of {names} are the columns of the matrix, in that order.",
    "form_matrix": (
        "Its matrix has a row and a column for each of {names}. The squares go on the diagonal, "
        "and each other term is shared equally between its two places."
    ),
    "figure": "Figure {k}. {title}",
    "source_iris": (
        "These are three species of iris, measured in cm by Edgar Anderson, as R. A. Fisher "
        "published them in 1936."
    ),
    "source_wine": (
        "These are chemical analyses of Italian wines, by M. Forina and others, from the UCI "
        "Machine Learning Repository."
    ),
    "source_circle": (
        "The points are simulated, in mm: a part of radius 12.5 with three slight lobes, measured "
        "with random errors."
    ),
}
