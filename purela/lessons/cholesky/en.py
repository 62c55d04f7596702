"""The report and the lesson on S = LLᵀ, in English."""

WORDS = {
    "title": "Cholesky's factorisation",
    "goal": (
        "We want a lower triangular L with S = LLᵀ, a kind of square root of S. There is one "
        "whenever S is symmetric and positive definite."
    ),
    "entries": "One entry at a time",
    "rule": (
        "Entry (i, j) of S is the dot product of rows i and j of L. Taken row by row, each such "
        "equation has one new unknown. Subtract the known terms; then take the root if the entry "
        "is on the diagonal, and otherwise divide by the diagonal entry above it."
    ),
    "cholesky:name": "Cholesky factorisation",
    "cholesky:about": "Cholesky's factor of a positive definite matrix.",
    "cholesky:examples": '  purela cholesky "4 2; 2 3" --explain',
}
