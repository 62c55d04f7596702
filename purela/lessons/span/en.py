"""The report and the lesson on a span, in English."""

WORDS = {
    "title": "The span of a list of vectors",
    "goal": (
        "Their span is the set of all their combinations c₁v₁ + c₂v₂ + ⋯. They are independent if "
        "the only combination that gives 0 has every weight 0."
    ),
    "as_columns": "The vectors are the columns of A.",
    "independent": "The {n:vector is|vectors are} independent.",
    "dependent": "The {n:vector is|vectors are} dependent:",
    "is_zero": "The span has only the vector 0, and its dimension is {k}.",
    "is_all": "The span is the whole space, of dimension {k}.",
    "is_line": "The span is a line, of dimension {k}, in a space of dimension {n}.",
    "is_plane": "The span is a plane, of dimension {k}, in a space of dimension {n}.",
    "is_subspace": "The span has dimension {k}, in a space of dimension {n}.",
    "basis": "One basis of many is {names}.",
    "orthonormal": "An orthonormal basis, by Gram-Schmidt:",
    "complement": "The orthogonal complement has dimension {k}. One basis of it:",
    "no_complement": "The orthogonal complement has only the vector 0, and its dimension is {k}.",
    "inside": "b is in the span:",
    "other_weights": "The vectors are dependent, so other weights give b too.",
    "outside": "b is not in the span. Its distance from it is {distance}, and its projection is:",
    "independence": "Are they independent?",
    "gram_schmidt": "An orthonormal basis",
    "orthogonal_complement": "The orthogonal complement",
    "placing": "Is b in the span?",
    "reduce": "Write the vectors as columns, and reduce the rows:",
    "reduce_with_b": "Write the vectors as columns, with b beside them, and reduce the rows:",
    "read_pivots": (
        "Row operations keep every relation among the columns. So the vectors with a pivot are "
        "independent, and each of the others is a combination of those, with the entries of its "
        "reduced column as the weights."
    ),
    "subtract": (
        "From each vector of the basis, subtract its projection on those found so far. What is "
        "left is orthogonal to them."
    ),
    "divide": (
        "Only the direction of each matters, so clear its fractions, and divide by its length:"
    ),
    "as_rows": (
        "A vector x is in it if its dot product with each vector of the basis is 0. So write the "
        "basis as rows, and solve:"
    ),
    "read_weights": (
        "In the reduced form above, b's column has no pivot, and its entries are the weights."
    ),
    "contradiction": (
        "In the reduced form above, b's column has a pivot, so no combination gives b. The "
        "nearest one is p, the sum of b's projections on the orthogonal basis:"
    ),
    "basis_as_columns": "Let the basis be the columns of A:",
    "span:name": "Span, independence and Gram-Schmidt",
    "span:about": "What a list of vectors spans, and whether B is in it.",
    "span:about_vectors": (
        "It says whether they are independent, and gives a basis, an orthonormal one and the "
        'orthogonal complement. VECTORS is typed as "(1,2,0), (1,0,1)", or is a matrix whose rows '
        "they are."
    ),
    "span:option_transpose": "the vectors are the columns of the matrix",
    "span:second": "A vector b, if you wish",
    "span:examples": (
        '  purela span "(1,2,0), (1,0,1), (3,4,1)"\n  purela span "(1,1,0), (0,1,1)" "(1,2,4)" '
        "--explain"
    ),
}
