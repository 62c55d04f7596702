"""The report and the lesson on eigenvalues, in English."""

WORDS = {
    "title": "Eigenvalues and eigenvectors",
    "values": "The eigenvalues, from the largest down:",
    "vectors": "The eigenvectors are the columns of P, in the same order:",
    "solved_jacobi": "Solver: Jacobi, with {n:,} {n:rotation|rotations}.",
    "solved_tridiagonal": "Solver: tridiagonal QR, with {n:,} {n:move|moves}.",
    "check": "Checks: AP = PD to a relative error of {residual}, and PᵀP = I to {orthonormal}.",
    "check_some": (
        "Checks, on the first {n} eigenvectors: AP = PD to a relative error of {residual}, and PᵀP "
        "= I to {orthonormal}."
    ),
    "goal": (
        "An eigenvector p is a direction that A only stretches: Ap = λp, and the factor λ is its "
        "eigenvalue. A symmetric matrix has a full set of perpendicular eigenvectors. With them as "
        "the columns of P, and the eigenvalues on the diagonal of D:"
    ),
    "already": (
        "The matrix is already diagonal, so its diagonal holds the eigenvalues, and the axes are "
        "the eigenvectors."
    ),
    "finally": (
        "The matrix is now diagonal. In the order in which they stand, its diagonal entries are "
        "{values}."
    ),
    "reading": "Reading the answer",
    "read_off": (
        "The diagonal now holds the eigenvalues, and the product of all the moves holds their "
        "eigenvectors, column for column. We sort them from the largest eigenvalue down. Since p "
        "and −p are equally good, each gets the sign that makes its entry of largest absolute "
        "value positive."
    ),
    "rotation": "How one rotation works",
    "jacobi_idea": (
        "Rotating the axes changes a matrix's entries but not its eigenvalues, and a diagonal "
        "matrix shows its eigenvalues plainly. So Jacobi's method picks an entry off the diagonal, "
        "the pivot in row p and column q, and rotates axes p and q, clockwise, by the angle θ that "
        "makes it 0. First find τ, and from it t = tan θ, which takes the sign of τ (plus, if τ is "
        "0):"
    ),
    "jacobi_angle": "The cosine and the sine follow:",
    "jacobi_update": (
        "The rotation J is the identity, except that row p has c and s in columns p and q, and row "
        "q has −s and c. The new matrix is JᵀAJ, which differs only in rows and columns p and q. "
        "With the old values on the right, and k for any other row:"
    ),
    "jacobi_sweeps": (
        "The matrix stays symmetric, so copy each new entry across the diagonal. A sweep takes the "
        "pivots in the order (1, 2), (1, 3), ..., (2, 3), ..., and skips any that is already "
        "negligible. For the eigenvectors, start with P = I and replace P by PJ each time: in "
        "every row, the entries x and y of columns p and q become cx − sy and sx + cy."
    ),
    "rotations": "The rotations, one by one",
    "pivot": (
        "Rotation {k}. The pivot is entry ({p}, {q}), which is {value}. The entries that change "
        "are marked."
    ),
    "sweep": "Sweep {k}",
    "sweep_rest": "The rest of sweep {k}",
    "jacobi_stop": (
        "A rotation can spoil an earlier zero, but the sum of squares off the diagonal always "
        "falls, by twice the square of the pivot. After {n:,} {n:rotation|rotations} in {sweeps} "
        "{sweeps:sweep|sweeps}, every entry off the diagonal is negligible beside its two diagonal "
        "entries, and we stop."
    ),
    "watching": "Watching it converge",
    "read_strip": (
        "Each square is the matrix after so many moves. Watch the colour drain from the sides into "
        "the diagonal."
    ),
    "read_convergence_jacobi": (
        "The next figure shows the root of the sum of squares off the diagonal. On this axis a "
        "steady gain of digits would be a straight line. Jacobi's curve bends downwards, because "
        "near the end each sweep doubles the number of correct digits."
    ),
    "read_convergence_tridiagonal": (
        "The next figure shows the root of the sum of squares off the diagonal. This method "
        "finishes one eigenvalue at a time, so the total stays high until the last is done, and "
        "then drops at once."
    ),
    "polynomial": "Cross-check: the characteristic polynomial",
    "characteristic": (
        "Ap = λp has a solution other than 0 only when A − λI is singular, that is, when its "
        "determinant is 0. For a 2 × 2 matrix that is a quadratic equation:"
    ),
    "roots": (
        "The roots are {roots}, and the rotation gave {values}. The first row of (A − λ₁I)p = 0 "
        "says that p₁ points along (a₁₂, λ₁ − a₁₁). Divide that by its length. The other "
        "eigenvector is perpendicular: swap the two entries, and change the sign of one."
    ),
    "band": "First, make the matrix tridiagonal",
    "band_idea": (
        "A reflection H, applied on both sides, keeps the eigenvalues. As in QR, each one clears a "
        "column, but it starts one row lower, so that applying it on the right does not undo the "
        "work. What remains is the diagonal and its two neighbours."
    ),
    "band_column": (
        "Column {k}. Let x be its part below the diagonal. We give ‖x‖ the sign of x's first entry "
        "in v, so that nothing cancels, and u is v made a unit vector."
    ),
    "band_done": "After {n:,} {n:reflection|reflections} the matrix is tridiagonal:",
    "shifts": "Then, shifted QR steps",
    "shift_idea": (
        "Choose a shift μ: the eigenvalue of the last 2 × 2 block that is nearer to its corner "
        "entry. A QR step factors A − μI, and turns A by that Q. The nearer μ is to an eigenvalue, "
        "the faster the last entry beside the diagonal shrinks. Once it is negligible, the corner "
        "is an eigenvalue, and we go on with a matrix one size smaller."
    ),
    "bulge": (
        "Q is never formed. It is a chain of rotations J, each with rows (c, s) and (−s, c), "
        "applied as JᵀAJ. The first makes a bulge just outside the band, and the others chase the "
        "bulge down and off the end. Each is chosen to turn a pair (x, y) so that y becomes 0:"
    ),
    "open_step": (
        "A step opens with the shift {shift}. Rotate axes {p} and {q}, where x is diagonal entry "
        "{p} less the shift, and y is the entry below it."
    ),
    "chase": (
        "Rotate axes {p} and {q}, where y is the bulge in column {column}, and x is the entry "
        "above it."
    ),
    "shifts_done": (
        "In all it takes {n:,} QR {n:step|steps} and {rotations:,} {rotations:rotation|rotations}. "
        "The shifts home in on one eigenvalue after another: {shifts}."
    ),
}
