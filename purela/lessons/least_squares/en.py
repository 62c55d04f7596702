"""The report and the lesson on least squares, in English."""

WORDS = {
    "title": "Least squares",
    "answer": "The x that makes ‖b − Ax‖ smallest is:",
    "by_qr": "Solved by QR with refinement; the condition number of A is {condition}.",
    "by_normal": "Solved by the normal equations; the condition number of AᵀA is {condition}.",
    "projection": "Least squares is a projection",
    "problem": (
        "Ax = b has {m:,} {m:equation|equations} and {n} {n:unknown|unknowns}. It may have no "
        "exact solution, so we look for the x that comes nearest."
    ),
    "two_ways": "Two ways to solve it",
    "normal": (
        "The residual b − A{x} must be orthogonal to the columns of A. Written out, that is AᵀA{x} "
        "= Aᵀb: the normal equations. Each of their entries is the dot product of two columns."
    ),
    "normal_fails": (
        "Here they cannot be used: the columns are so nearly dependent that forming AᵀA would lose "
        "nearly every digit."
    ),
    "cholesky": (
        "By hand, row reduction solves this small system. We factor {At}A = LLᵀ (Cholesky), and "
        "solve two triangular systems, Lz = {At}b and then Lᵀ{x} = z."
    ),
    "qr": (
        "QR solves it without forming AᵀA. With A = QR, where Q has orthonormal columns and R is "
        "upper triangular, the normal equations become Rx = Qᵀb."
    ),
    "back": "The last equation has only one unknown, so we solve from the bottom up:",
    "side_by_side": (
        "On paper the two ways agree exactly, but floats hold only about 16 digits. The condition "
        "number κ says how much a system can magnify rounding errors, and each factor of 10 may "
        "cost a digit. The normal equations have the square of A's κ, and so risk twice as many. A "
        "large residual adds to the risk of both."
    ),
    "method_heads": ";normal equations;QR",
    "condition_rows": "condition number;digits at risk",
    "digits": "The digits lost, and won back",
    "refinement": (
        "Even QR loses some digits, and iterative refinement wins them back. The true x and r "
        "satisfy both r + Ax = b and Aᵀr = 0. We measure by how much ours miss, with dot products "
        "that are rounded only once:"
    ),
    "correction": (
        "The corrections satisfy the same two equations, with these misses on the right. The QR "
        "that we already have solves them. We add them to x and r, and repeat until nothing "
        "changes."
    ),
    "digits_table": "Each stage shares this many digits with the final x, where 16 means all:",
    "digit_heads": "stage;digits",
    "stage_normal": "normal equations",
    "stage_qr": "QR",
    "stage_refined": "QR, refinement {k}",
    "check": "The projection and the error",
    "split": "b splits into its projection p = Ax on the column space, and the error e = b − p:",
    "by_svd": "Solved by the singular value decomposition.",
    "by_fractions": "Solved exactly.",
    "nearest": (
        "Ax is a combination of the columns of A, so it lies in their column space. The point of "
        "that space nearest to b is the orthogonal projection of b on it. What is left over, the "
        "error or residual e, is then orthogonal to every column:"
    ),
    "normal_title": "The normal equations",
    "qr_title": "The same by QR",
    "svd_title": "The shortest solution",
    "reduce": "Write Aᵀb beside AᵀA, and reduce the rows:",
    "last_column": "The last column is the solution:",
    "free": (
        "The columns of A are dependent, so some unknowns are free. All these x give the same Ax:"
    ),
    "remove_null": (
        "The shortest of them is orthogonal to the null space. So take any one, and subtract its "
        "projection on an orthogonal basis of that space:"
    ),
    "length": "The error has length {size}.",
    "matrix": "The projection matrix gives p = Pb for every b:",
    "orthogonal": "As a check, the error's dot product with each column of A must be 0.",
    "largest": "The largest is {error}, which is only rounding.",
    "lstsq:name": "Least squares",
    "lstsq:about": "Solve Ax = b by least squares.",
    "lstsq:examples": (
        '  purela lstsq "1 0; 1 1; 1 2" "1 2 6"\n  purela lstsq A.csv b.csv --explain'
    ),
    "lstsq:option_method": "by QR (the default), or by the normal equations",
    "matrix_title": "The projection matrix",
    "why_matrix": (
        "The projection of any b is p = Ax, where x = (AᵀA)⁻¹Aᵀb by the normal equations. So one "
        "matrix gives p = Pb for every b:"
    ),
    "matrix_checks": "As checks, P is symmetric, P² = P, and its trace is the dimension, {rank}.",
    "by_reflections": "By QR",
    "by_plain_qr": "Solved by QR; the condition number of A is {condition}.",
}
