"""The report and the lesson on a determinant, in English."""

WORDS = {
    "title": "The determinant",
    "value": "The determinant is {value}.",
    "triangle": "By reduction to triangular form",
    "rules": (
        "Subtracting a multiple of one row from another leaves the determinant alone, and a swap "
        "changes its sign. The determinant of a triangular matrix is the product of its diagonal. "
        "So we go down to triangular form, and stop there."
    ),
    "swapped": "Multiply the diagonal, and change the sign for each swap. There {n:was|were} {n}:",
    "unswapped": "No rows were swapped, so multiply the diagonal:",
    "cofactors": "By cofactors",
    "two_by_two": (
        "For order 2, multiply down the diagonal, and subtract the product of the other two "
        "entries:"
    ),
    "along_row": "Expand along row {k}.",
    "along_column": "Expand along column {k}, which has most zeros.",
    "determinant:name": "Determinant",
    "determinant:about": "The determinant of a matrix.",
    "determinant:examples": '  purela determinant "3 1; 4 2" --explain',
    "put_back": "Put those minors back into the first expansion:",
    "chessboard": (
        "Each entry multiplies its minor, the determinant that is left without its row and "
        "column, with the sign + or − of its place on a chessboard:"
    ),
    "cramer": "The same by Cramer's rule",
    "adjugate": "The same by the adjugate",
    "replace_column": (
        "For each unknown, put b in place of its column, and divide that determinant by A's:"
    ),
    "cofactor_matrix": (
        "Each cofactor is the determinant that is left without a row and a column, with the sign "
        "of that place:"
    ),
    "over_determinant": "The adjugate is Cᵀ, and the inverse is the adjugate over the determinant:",
}
