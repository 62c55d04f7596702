"""The report and the lesson on a calculation, in English."""

WORDS = {
    "title": "A calculation",
    "goal": "We want this:",
    "working": "From the inside out",
    "answer": "The answer",
    "which_on_which": "That is the projection of {y} on the line of {x}.",
    "sum": "To add or subtract, go entry by entry.",
    "negative": "A minus changes the sign of every entry.",
    "multiple": "A number multiplies every entry.",
    "quotient": "A number divides every entry.",
    "product": (
        "Entry (i, j) of a product is row i of the first factor times column j of the second: "
        "multiply them term by term, and add. So the order of the factors matters."
    ),
    "transpose": "To transpose, write each row as a column.",
    "identity": "The power 0 of a square matrix is the identity.",
    "dot": (
        "The dot product of two vectors is a number: multiply them entry by entry, and add. It is "
        "0 just when they are orthogonal."
    ),
    "cross": (
        "The cross product is orthogonal to both vectors. For each entry, cover that row, and "
        "multiply the next two crosswise, going on from the last row to the first."
    ),
    "outer": (
        "The outer product is a column times a row. Its entry (i, j) is entry i of the first "
        "vector times entry j of the second."
    ),
    "norm": (
        "The norm is the square root of the sum of the squares of the entries. For a vector, that "
        "is its length."
    ),
    "unit": "Dividing a vector by its length keeps its direction, and makes its length 1.",
    "distance": "The distance between two vectors is the length of their difference.",
    "angle": (
        "The cosine of the angle θ between two vectors is their dot product, over the product of "
        "their lengths."
    ),
    "projection": (
        "The projection of the first vector on the second is the multiple of the second that is "
        "nearest to it. The factor is their dot product, over that of the second with itself."
    ),
    "trace": "The trace is the sum of the diagonal.",
    "det": (
        "The determinant is the factor by which a matrix changes areas or volumes, with a minus "
        "if it turns them over."
    ),
    "inverse": (
        "For an inverse, write the identity beside the matrix, and reduce the rows until the "
        "identity is on the left. The inverse is then on the right."
    ),
    "rank": "The rank is the number of pivots in an echelon form.",
    "sign_distance": "dist",
    "sign_angle": "angle",
    "sign_projection": "proj",
    "sign_unit": "unit",
    "sign_trace": "trace",
    "sign_rank": "rank",
    "calc:name": "Calculator: sums, products, lengths, angles",
    "calc:about": "Work out an expression in matrices and vectors.",
    "calc:about_expression": (
        "Write it as on paper: A'A - 2B, A^T A, A^-1, 2u + v, A - 3I. For vectors, u.v is the dot "
        "product, u x v the cross product, uv' the outer product and |u| the length. The "
        "functions are det, trace, inverse, rank, norm, unit, distance, angle, sqrt, and proj(u, "
        'v), the projection of u on v. Each VALUE is typed as "1 2; 3 4", or is a file. One line '
        "of numbers is a vector if its name is a small letter."
    ),
    "calc:second": "The matrices and vectors, a line each, as in A = 1 2; 3 4",
    "calc:examples": (
        '  purela calc "A\'A - 2B" A="1 2; 3 4" B="0 1; 1 1" --explain\n  purela calc "(A - 2I)^-1 '
        'b" A=matrix.csv b="1 0 2"\n  purela calc "angle(u, v)" u="1 2 2" v="3 0 4" --explain'
    ),
}
