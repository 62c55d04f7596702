"""The text of --help, and the stages of the progress bar."""

WORDS = {
    "opening": (
        "Usage: purela COMMAND [options]\n"
        "\n"
        "Linear algebra, circle fitting and PCA, with every step of the theory visible.\n"
        "\n"
        "Commands:"
    ),
    "closing": (
        "\n"
        "Examples:\n"
        "  purela demo\n"
        "  purela pca table.csv --explain --output lesson.html\n"
        '  purela eigen "2 1; 1 2" --explain\n'
        "\n"
        '"purela COMMAND --help" lists a command\'s options, and "purela --version" gives\n'
        "the version. En español: purela --help --lang es"
    ),
    "usage": "Usage: purela {usage} [options]",
    "options": "Options:",
    "about_file": (
        "FILE is a text table such as a CSV file, an .xlsx workbook, or - for standard input. A "
        'small one can be typed in double quotes, as "x y; 1 2; 2 1; 3 5". Columns and rows are '
        "named, or numbered from 1, with ranges such as 2-11."
    ),
    "about_matrix": (
        'A matrix is a file, or is typed in double quotes as "3 1; 4 2" or "[[3,1],[4,2]]". '
        "Fractions, roots and decimal commas are understood, and so are equations and quadratic "
        "forms. Small exact problems get exact answers."
    ),
    "option_explain": "give the whole lesson, step by step",
    "option_lang": "the language",
    "option_output": "write to a .html, .tex, .md or .txt file",
    "option_digits": "how many decimals to show",
    "option_json": "print one JSON object, at full precision",
    "option_svg": "write every figure to this folder",
    "option_plot": "the figures to show: all, none, or names such as scores or geometry",
    "option_encoding": "utf-8 by default; Excel's CSV is often cp1252, and PowerShell's utf-16",
    "option_separator": "a character, tab or space; found by default",
    "option_decimal": "the decimal mark; found by default",
    "option_header": "whether a line names the columns; found by default",
    "option_skip": "pass over the first N lines",
    "option_example": "use bundled data: iris, wine or circle",
    "option_columns": "use only these columns; or all, counters too",
    "option_ignore": "leave out these columns",
    "option_label": "the column that groups, colours or names the rows",
    "option_missing": "for a row that lacks a value; drop by default",
    "stage_reading": "reading",
    "stage_covariance": "covariances",
    "stage_factoring": "factoring",
    "stage_sweep": "a Jacobi sweep",
    "stage_eigenvalues": "eigenvalues",
    "stage_vectors": "vectors",
    "stage_scores": "scores",
    "stage_fitting": "fitting",
    "stage_shuffling": "parallel analysis",
    "option_sheet": "of a workbook; by default, the first with a table",
    "option_rows": "use just these rows, totals or not; or all",
    "option_ignore_rows": "leave out these rows, or these groups",
    "option_pivot": (
        "the first that is not 0, as by hand, or partial pivoting, which is the default in floats"
    ),
    "option_brief": "give only the working, as one would hand it in",
    "option_sections": "give only these parts of the lesson, by number or name, as in 1-3",
    "option_na": "more words or codes for a missing value, as in DK,-999",
    "examples_title": "Examples:",
    "other_names": "It is also called {names}.",
    "option_transpose": (
        "exchange rows and columns, as for a book that puts each observation in a column"
    ),
    "option_no_transpose": "take a list of vectors as the rows",
    "option_arithmetic": (
        "work in floats, or round every operation to T digits, and count the digits that are "
        "lost; exact refuses what cannot be exact"
    ),
}
