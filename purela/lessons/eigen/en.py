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
        "eigenvalue. A symmetric matrix has a full set of orthogonal eigenvectors. With them as "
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
    "sweep": "Sweep {k} begins.",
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
    "its_polynomial": "The characteristic polynomial:",
    "bases": "A basis of the eigenvectors of each:",
    "value_heads": ";value;algebraic multiplicity;geometric",
    "defective": (
        "A is not diagonalizable. {names} {names:has|have} fewer independent eigenvectors than "
        "{names:its multiplicity|their multiplicities}, so there {found:is|are} only {found} of "
        "the {n} that P would need."
    ),
    "orthonormal": (
        "A is symmetric, so A = PDPᵀ, where the columns of P are orthonormal eigenvectors. Each "
        "has the sign that makes its largest entry positive:"
    ),
    "diagonal": (
        "A is diagonalizable: A = PDP⁻¹, with the eigenvectors as the columns of P, and their "
        "eigenvalues in the same order in D:"
    ),
    "complex_diagonal": (
        "A is diagonalizable over the complex numbers, though not over the reals: A = PDP⁻¹, with "
        "the eigenvectors as the columns of P, and their eigenvalues in D:"
    ),
    "form": "Its quadratic form xᵀAx is {kind}.",
    "positive_definite": "positive definite: every eigenvalue is above 0",
    "negative_definite": "negative definite: every eigenvalue is below 0",
    "positive_semidefinite": "positive semidefinite: no eigenvalue is negative, but 0 is one",
    "negative_semidefinite": "negative semidefinite: no eigenvalue is positive, but 0 is one",
    "indefinite": "indefinite: the eigenvalues have both signs",
    "zero": "0 for every x",
    "goal_by_hand": (
        "An eigenvector p is a vector other than 0 that A only multiplies by a number: Ap = λp. "
        "That number λ is its eigenvalue."
    ),
    "the_polynomial": "The characteristic polynomial",
    "its_roots": "Its roots are the eigenvalues",
    "eigenspaces": "The eigenvectors",
    "diagonalising": "Is there a diagonal form?",
    "quadratic_form": "The quadratic form",
    "why_polynomial": (
        "({name} − λI)p = 0 has a solution other than 0 only when that matrix is singular, that "
        "is, when its determinant is 0. So subtract λ down the diagonal, and expand."
    ),
    "triangular": "The matrix is triangular, so its determinant is the product of its diagonal:",
    "long_expansion": (
        "At this order the expansion is long, so here is its result. As a check, the eigenvalues "
        "must add up to the trace, {trace}."
    ),
    "quadratic": "The quadratic formula gives its roots:",
    "complex_pair": (
        "The quadratic formula has a negative number under its root, and so gives a pair of "
        "complex conjugates:"
    ),
    "not_neat": (
        "The factor of degree {degree} has no neat root. Its roots are found by Newton's method, "
        "and are given in decimals."
    ),
    "so_rotate": (
        "Not all of its roots are rational or quadratic, so factoring cannot finish the job. For a "
        "symmetric matrix, rotations find the eigenvalues and the eigenvectors together."
    ),
    "for_value": "λ{k} = {value}",
    "decimal_vectors": "In decimals, and scaled so that the largest entry is 1:",
    "null_space": (
        "The eigenvectors are the null space of this reduced form R, which has {n} free "
        "{n:unknown|unknowns}. {n:Set it to 1|Set each in turn to 1 and the rest to 0}, read the "
        "others from R, and clear any fractions:"
    ),
    "enough": (
        "This eigenvalue is a root {n} times, and has {k} independent eigenvectors: its algebraic "
        "and geometric multiplicities agree."
    ),
    "too_few": (
        "This eigenvalue is a root {n} times, but has only {k} independent "
        "{k:eigenvector|eigenvectors}: its geometric multiplicity is less than its algebraic one."
    ),
    "check_by_hand": (
        "As a check that needs no inverse, each column of AP is that of P times its eigenvalue:"
    ),
    "orthogonal_spaces": (
        "For a symmetric matrix there always is, and eigenvectors of different eigenvalues are "
        "orthogonal."
    ),
    "within": "Those of λ{k} are not orthogonal to one another, so apply Gram-Schmidt to them:",
    "make_unit": "Divide each by its length:",
    "new_coordinates": (
        "In the coordinates y = Pᵀx, along the eigenvectors, the form has only squares:"
    ),
    "complex_values": "The eigenvalues, in descending order of their real parts:",
    "on_diagonal": "So the eigenvalues of a triangular matrix are the entries of its diagonal.",
    "zero_root": "There is no constant term, so 0 is a root. Take out the factor λ.",
    "guess_simple": "Try simple numbers, until one makes it 0:",
    "reversed": (
        "The opposite of an eigenvector is one too, and either sign is right. We reverse the one "
        "for {names}, to make its largest entry positive."
    ),
    "a_basis": "A basis of its eigenvectors:",
    "eigen:name": "Eigenvalues and eigenvectors",
    "eigen:about": "Eigenvalues and eigenvectors, of any square matrix.",
    "eigen:examples": (
        '  purela eigen "2 1; 4 5" --power 10 --explain\n  purela eigen "3x^2 + 4xy + 6y^2"\n  '
        'purela eigen "6 5; 1 2" --solver power --start "0 1" --explain\n  purela eigen "4 1 2; 1 '
        '3 0; 2 0 5" --solver jacobi --explain'
    ),
    "eigen:option_solver": (
        "auto takes the polynomial of a small exact matrix, else Jacobi or tridiagonal if it is "
        "symmetric, else qr; power finds only the dominant one"
    ),
    "call_it_p": "A change of sign changes no root, so we look for those of",
    "divisors": (
        "The coefficients are whole, so a whole root must divide the constant term, {constant}. "
        "Try its divisors, with both signs:"
    ),
    "divide_out": (
        "So {root} is a root. Divide by {factor}, by synthetic division: bring the first "
        "coefficient down, multiply by the root, add to the next, and so on."
    ),
    "ruffini_rows": "coefficients;times {root};sums",
    "quotient": "Go on with the quotient, as the new p:",
    "last_quotient": "The quotient has the other roots:",
    "each_minor": "Expand each of those minors in the same way:",
    "not_unique": (
        "Any other order of the eigenvalues, and any other basis of each one's eigenvectors, is "
        "right too."
    ),
    "along_axes": "In these coordinates, along the eigenvectors, the form has only squares:",
    "extremes": (
        "On unit vectors, its greatest value is {high}, at the first column of P, and its least "
        "is {low}, at the last."
    ),
    "dominant": (
        "The dominant eigenvalue is {value}, after {n:,} {n:step|steps} of the power method. An "
        "eigenvector for it:"
    ),
    "settled": (
        "The power method settled on the eigenvalue {value}, after {n:,} {n:step|steps}. An "
        "eigenvector for it:"
    ),
    "unit_vectors": (
        "The columns of P are unit eigenvectors, in the same order. Any multiple of one is right "
        "too:"
    ),
    "diagonal_in_floats": (
        "They are independent, so A = PDP⁻¹ to working precision, with the eigenvalues on the "
        "diagonal of D."
    ),
    "solved_qr": (
        "Solver: shifted QR in floats, with {n:,} {n:step|steps}. Check: Ap = λp to a relative "
        "error of {error}."
    ),
    "hessenberg": "First, Hessenberg form",
    "why_hessenberg": (
        "Similar matrices, A and S⁻¹AS, have the same eigenvalues. So we may reorder the axes, "
        "rescale them until each row is about as long as its column, and then reflect on both "
        "sides, to make zeros below the first subdiagonal. That gives H:"
    ),
    "qr_steps": "Then, shifted QR steps",
    "why_qr": (
        "A step factors H − μI, and multiplies the factors the other way round, which gives a "
        "similar matrix. The shift μ is the eigenvalue of the last 2 × 2 block that is nearer to "
        "its corner. It may be complex."
    ),
    "already_triangular": "H is already triangular, so its diagonal holds the eigenvalues.",
    "read_shifts": (
        "Watch the entry left of the corner: near the end, each step squares it. Once it is "
        "negligible, the corner is an eigenvalue, and we go on with a smaller matrix."
    ),
    "shift_heads": "step;order;shift μ;left of the corner",
    "more_steps": "There {n:is|are} {n:,} more {n:step|steps}.",
    "inverse_iteration": (
        "For each eigenvalue λ, H − λI is singular but for rounding. So for almost any b, the "
        "solution y of this system is huge, and points along the eigenvector. That is inverse "
        "iteration. Undoing the reflections and the scaling turns y into an eigenvector of A."
    ),
    "power_method": "The power method",
    "why_power": (
        "Any start is a combination of eigenvectors, and each product by A multiplies each part "
        "by its own eigenvalue. So the part of the dominant eigenvalue, the largest in size, "
        "comes to outweigh the others."
    ),
    "read_iterates": (
        "Multiply x by A, and divide by the entry of largest size to get the next x. The estimate "
        "of λ is the entry of Ax in the place where x has its 1."
    ),
    "iterate_heads": "k;x;Ax;estimate",
    "rate": (
        "Each change in x is about {ratio} times the last. That is the size of the second "
        "eigenvalue over that of the first."
    ),
    "powers": "A power of A",
    "by_squaring": (
        "There is no exact diagonal form to use, so the power is found by multiplying: A², then "
        "A⁴, and so on, or those of the inverse if it is negative."
    ),
    "why_powers": (
        "In a product of copies of PDP⁻¹, each inner P⁻¹P cancels. So only D is raised to the "
        "power, entry by entry. Here the columns of P need not be unit vectors:"
    ),
    "any_power": "PDᵏP⁻¹, gathered by eigenvalue, gives every positive power:",
    "steady": "The steady state",
    "markov": (
        "A is a Markov matrix: no entry is negative, and each column adds up to 1. So 1 is an "
        "eigenvalue."
    ),
    "markov_by_rows": (
        "A is a Markov matrix by rows: no entry is negative, and each row adds up to 1. So a "
        "state is a row q, and the next is qA."
    ),
    "solve_steady": "A steady state has Aq = q. So reduce A − I:",
    "solve_steady_by_rows": "A steady state has qA = q. So reduce Aᵀ − I:",
    "add_to_one": "Divide a solution by the sum of its entries, so that they add up to 1.",
    "steady_state": "The steady state, whose entries add up to 1:",
    "steady_states": (
        "The chain has {n} closed sets of states, so where it settles depends on the start. Every "
        "steady state is a weighted mean of these:"
    ),
    "settles": "Every other eigenvalue is smaller than 1 in size, so every start tends to it.",
    "cycles": "Another eigenvalue has size 1 too, so other starts may cycle for ever.",
    "eigen:option_start": "the first vector of the power method",
    "eigen:option_power": (
        "also give this power of the matrix, by its diagonal form; or k, for the formula of every "
        "power"
    ),
    "eigen:label_start": "Start of the power method",
    "eigen:label_power": "Also the power k",
    "eigen:choice_qr": "shifted QR",
    "eigen:choice_power": "power method",
}
