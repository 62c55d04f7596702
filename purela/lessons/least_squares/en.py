"""The report and the lesson on least squares, in English."""

WORDS = {
    "title": "Least squares",
    "answer": "The x that makes ‖b − Ax‖ smallest is:",
    "by_qr": (
        "The residual has length {size}. Solved by QR with refinement; the condition number of A "
        "is {condition}."
    ),
    "by_normal": (
        "The residual has length {size}. Solved by the normal equations; the condition number of "
        "AᵀA is {condition}."
    ),
    "projection": "Least squares is a projection",
    "problem": (
        "Ax = b has {m:,} {m:equation|equations} and {n} {n:unknown|unknowns}. With more equations "
        "than unknowns there is usually no exact solution, so we look for the x that comes nearest."
    ),
    "shadow": (
        "Ax is a combination of the columns of A, so it lies in the space that they span. The "
        "point of that space nearest to b is the shadow, or projection, of b on it. What is left "
        "over, the residual r, is then perpendicular to every column:"
    ),
    "two_ways": "Two ways to solve it",
    "normal": (
        "The residual b − Ax must be perpendicular to the columns of A. Written out, that is AᵀAx "
        "= Aᵀb: the normal equations. Each of their entries is the dot product of two columns."
    ),
    "normal_fails": (
        "Here they cannot be used: the columns are so nearly dependent that forming AᵀA would lose "
        "nearly every digit."
    ),
    "cholesky": (
        "By hand, row reduction solves this small system. We factor AᵀA = LLᵀ (Cholesky), and "
        "solve two triangular systems, Ly = Aᵀb and then Lᵀx = y."
    ),
    "qr": (
        "The other way never forms AᵀA. Reflections turn A into a triangle R, so that A = QR, and "
        "the same reflections turn b into Qᵀb. They change no lengths, so the best x is unchanged, "
        "and it solves Rx = Qᵀb."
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
    "check": "The projection and the residual",
    "split": (
        "So b splits into its projection Ax, which the columns can reach, and the residual, which "
        "they cannot:"
    ),
    "perpendicular": (
        "The residual has length {size}. As a check, its dot product with every column should be "
        "0, apart from rounding. The largest is {error}."
    ),
}
