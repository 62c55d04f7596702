"""The report and the lesson on row reduction, in English."""

WORDS = {
    "title_reduce": "Row reduction",
    "title_solve": "Solving Ax = b",
    "title_inverse": "The inverse matrix",
    "title_determinant": "The determinant",
    "row_letter": "R",
    "goal_reduce": (
        "We want the reduced row echelon form: in each row that is not zero the first nonzero "
        "entry, its pivot, is 1, is alone in its column, and lies to the right of the pivot above."
    ),
    "goal_solve": (
        "Write b beside A. Each row is one equation, and we will simplify the rows until each "
        "names a single unknown."
    ),
    "goal_inverse": (
        "Write the identity beside A. The row operations that turn A into the identity turn the "
        "identity into the inverse of A."
    ),
    "goal_determinant": (
        "We reduce A towards the identity, whose determinant is 1, and keep track of what each "
        "operation does to the determinant."
    ),
    "rules": (
        "Three operations are allowed, since each can be undone: swapping two rows, dividing a row "
        "by a number, and subtracting a multiple of one row from another. We go column by column. "
        "By hand any nonzero pivot will do, and the end is the same; we take the largest in "
        "absolute value, which keeps rounding errors small. After each step the changed rows are "
        "marked."
    ),
    "operations": "The row operations",
    "more": "The later operations",
    "already": "The matrix is already reduced.",
    "swap": (
        "Row {j} has the entry of largest absolute value that can be the next pivot, so swap it "
        "with row {i}."
    ),
    "divide": "Divide row {i} by its pivot, to make that 1.",
    "subtract": "Use row {i} to make the rest of its pivot's column 0.",
    "round_off": (
        "What is left in column {j} of {rows:row|rows} {rows} is only rounding error. Exact "
        "arithmetic would give 0, so we write 0."
    ),
    "reading": "Reading the answer",
    "read_reduce": (
        "The rank is the number of pivots. A column without one is a combination of the pivot "
        "columns before it, and its entries are the weights."
    ),
    "read_solve": (
        "Every unknown has a pivot, so the last column is the solution. To win back any digits "
        "lost to rounding, the same operations are then applied to b − Ax, and that correction is "
        "added."
    ),
    "read_inverse": "The left half is now the identity, so the right half is the inverse.",
    "read_determinant": (
        "Each swap changed the determinant's sign, each division divided it by the pivot, and the "
        "subtractions left it alone. So it is the product of the pivots, times −1 for each swap. "
        "If a column has no pivot, it is 0."
    ),
    "read_no_solution": (
        "One row has zeros on the left and 1 on the right. It says 0 = 1, which no x can satisfy."
    ),
    "read_many_solutions": (
        "No row is a contradiction, but not every unknown has a pivot. Those without one can take "
        "any value, and the rows give the others:"
    ),
    "read_no_inverse": (
        "A column of the left half has no pivot, so that half can never become the identity."
    ),
    "free": "Free: {names}.",
    "one_solution": "A has rank {rank}, and there is exactly one solution:",
    "determinant": "The determinant is {value}.",
    "rank": "The rank is {rank}. Columns with a pivot: {columns}.",
}
