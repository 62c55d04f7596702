"""The report and the lesson on A = QR, in English."""

WORDS = {
    "householder": "QR by Householder reflections",
    "gram_schmidt": "QR by Gram-Schmidt",
    "loss": "The largest entry of QᵀQ − I is {error}.",
    "goal": (
        "We want A = QR, where the columns of Q are orthonormal, and R is upper triangular with no "
        "negative entry on its diagonal. R then holds the coordinates of the columns of A in the "
        "basis Q."
    ),
    "idea": "The idea",
    "mirror": (
        "A reflection can send a vector x to any other of the same length. We send it to ‖x‖e₁, "
        "where e₁ = (1, 0, ..., 0), so that all its entries but the first become 0. We reflect in "
        "the hyperplane that is orthogonal to their difference v:"
    ),
    "reflect": "To reflect any other vector y, subtract twice its orthogonal projection on v:",
    "reflections": "The reflections, one by one",
    "already": "The matrix is already triangular, so no reflection is needed.",
    "column": (
        "Column {k}. Let x be this column from the diagonal down. The reflection with normal v "
        "sends it to (‖x‖, 0, ..., 0)."
    ),
    "flip": (
        "Column {k}. Nothing lies below the diagonal, but the entry on it is negative. The "
        "reflection just changes the sign of this row."
    ),
    "next_column": (
        "The same rows of each later column are reflected too. For column {k}, call them y:"
    ),
    "after": "The matrix becomes this, with the reflected entries marked:",
    "factors": "The factors",
    "read_off": "What is left, without any rows of zeros that a tall matrix has below it, is R:",
    "product": (
        "Each reflection is its own inverse, so Q = H₁H₂⋯. To get its columns, apply the same "
        "reflections to the columns of the identity, the last one first:"
    ),
    "normalise": (
        "Then divide what is left by its length, to get the next q. Each projection is taken of "
        "what is left so far: this is the modified method. On paper that is the same as projecting "
        "the original column, and in floats it is more accurate."
    ),
    "columns": "The columns, one by one",
    "unit": "Divide what is left of column {j} by its length:",
    "collect": "The r are the entries of R, and the q are the columns of Q.",
    "orthogonality": "Loss of orthogonality",
    "why_loss": (
        "On paper every method gives the same Q, with QᵀQ = I. In floats, reflections keep that "
        "true to about 1e-16 whatever the matrix. Gram-Schmidt does not: when columns are nearly "
        "parallel, what is left after subtracting is largely rounding error. The loss grows with "
        "the condition number in the modified method, and with its square in the classical one. On "
        "this matrix, in floats:"
    ),
    "loss_heads": ";largest of QᵀQ − I",
    "only_householder": (
        "Gram-Schmidt cannot factor this matrix, because its columns are dependent."
    ),
    "classical": "QR by classical Gram-Schmidt",
    "not_unique": "The columns are dependent, so these are not the only such factors.",
    "projections": (
        "Take the columns a in order. From each, subtract its projection on every v found so far. "
        "What is left is orthogonal to all of them, and is the next v. (This is the classical "
        "method. The modified one projects what is left of a so far, which in fractions gives the "
        "same numbers.)"
    ),
    "float_projections": (
        "Take the columns in order. From each, subtract its projection on every q found so far. "
        "What is left is orthogonal to all of them:"
    ),
    "normalise_classical": (
        "Then divide what is left by its length, to get the next q. Each projection is taken of "
        "the original column: this is the classical method."
    ),
    "lengths": "Make them unit vectors",
    "roots_last": (
        "Roots come last. Only the direction of each v matters, so clear its fractions, and divide "
        "by its length:"
    ),
    "entries_of_r": "The entries of R",
    "dot_products": (
        "Since QᵀQ = I, R is QᵀA. Its entry (i, j) is the dot product of qᵢ and aⱼ, which is 0 "
        "below the diagonal:"
    ),
    "spent": (
        "Here x is only rounding error, since the column depends on those before it. Any "
        "reflection would serve."
    ),
    "qr:name": "QR factorisation",
    "qr:about": "Factor a matrix as QR.",
    "qr:examples": (
        '  purela qr "3 1; 4 2" --explain\n  purela qr "[[3,1],[4,2]]" --method householder '
        "--explain"
    ),
    "qr:option_method": (
        "Gram-Schmidt, modified or classical, or reflections; auto takes Gram-Schmidt for an "
        "exact matrix, and otherwise reflections"
    ),
    "no_cancelling": (
        "The subtraction x₁ − ‖x‖ would cancel most of its digits. It equals −(x₂² + x₃² + ⋯)/(x₁ "
        "+ ‖x‖), which loses none:"
    ),
}
