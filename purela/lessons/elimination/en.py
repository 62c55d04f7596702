"""The report and the lesson on row reduction, in English."""

WORDS = {
    "title_reduce": "Row reduction",
    "title_solve": "Solving Ax = b",
    "title_inverse": "The inverse matrix",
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
    "rules": (
        "Three operations are allowed, since each can be undone: swapping two rows, multiplying a "
        "row by a number other than 0, and subtracting a multiple of one row from another. After "
        "each step the changed rows are marked."
    ),
    "already": "The matrix is already reduced.",
    "divide": "Divide row {i} by its pivot, to make that 1.",
    "round_off": (
        "What is left in column {j} of {rows:row|rows} {rows} is 0 to working precision: it is no "
        "larger than its own rounding error. So we write 0."
    ),
    "reading": "Reading the answer",
    "read_reduce": (
        "The rank is the number of pivots. A column without one is a combination of the pivot "
        "columns before it, and its entries are the weights."
    ),
    "read_solve": "Every unknown has a pivot, so the last column is the solution.",
    "read_inverse": "The left half is now the identity, so the right half is the inverse.",
    "read_no_solution": (
        "One row has only zeros on the left, and not 0 on the right. No x can satisfy that "
        "equation."
    ),
    "read_many_solutions": (
        "No row is a contradiction, but not every unknown has a pivot. Those without one are free: "
        "give each a parameter. The rows then give the others:"
    ),
    "read_no_inverse": (
        "A column of the left half has no pivot, so that half can never become the identity."
    ),
    "one_solution": "A has rank {rank}, and there is exactly one solution:",
    "rank": "The rank is {rank}. Columns with a pivot: {columns}.",
    "pivot_first": (
        "In each column the pivot is the first entry that is not 0, among the rows not yet used. "
        "The arithmetic is exact."
    ),
    "pivot_largest": (
        "In each column the pivot is the entry of largest absolute value, among the rows not yet "
        "used. That is partial pivoting, as a computer does it, though here the arithmetic is "
        "exact."
    ),
    "down": "Down to echelon form",
    "up": "Back up, to the reduced form",
    "echelon": (
        "That is an echelon form: each pivot lies to the right of the one above, with zeros below "
        "it."
    ),
    "already_echelon": "The matrix is already in echelon form.",
    "swap_first": "Row {i} has 0 where its pivot belongs, so swap it with row {j}.",
    "swap_largest": (
        "Row {j} has the entry of largest absolute value that can be the next pivot, so swap it "
        "with row {i}."
    ),
    "below": "Make zeros below the pivot of row {i}.",
    "above": "Make zeros above the pivot of row {i}.",
    "by_lu_solve": "In floats, purela then refines x, to win back the digits lost to rounding.",
    "by_lu_inverse": (
        "The right half is the inverse. purela itself keeps the way down as PA = LU, and solves "
        "for each column of the identity."
    ),
    "particular_and_special": (
        "Gather the constants into one vector, a particular solution. The coefficients of each "
        "parameter form a special solution, which solves Ax = 0."
    ),
    "many_solutions": (
        "A has rank {rank}, and there are infinitely many solutions, with {free} free "
        "{free:unknown|unknowns}:"
    ),
    "special_columns": (
        "That is a particular solution. Add to it any combination of these special solutions:"
    ),
    "pivot_largest_rounded": (
        "The arithmetic is rounded here. So each pivot is the entry of largest absolute value "
        "among the rows not yet used. That is partial pivoting, and it keeps rounding errors "
        "small."
    ),
    "pivot_first_rounded": (
        "In each column the pivot is the first entry that is not 0, among the rows not yet used. "
        "The arithmetic is rounded here, so a small pivot will magnify its errors."
    ),
    "eliminate:name": "Row reduction",
    "eliminate:about": "The reduced row echelon form of a matrix, and its rank.",
    "eliminate:examples": '  purela eliminate "1 2 3; 4 5 6; 7 8 9" --explain',
    "solve:name": "Solve Ax = b",
    "solve:about": "All the solutions of Ax = b, by row reduction.",
    "solve:examples": (
        '  purela solve "2x + 3y = 5; x - y = 1"\n  purela solve "2 1; 1 3" "3 5"\n  purela solve '
        '"1 2 0 | 3; 2 4 1 | 8" --explain'
    ),
    "inverse:name": "Inverse",
    "inverse:about": "The inverse of a matrix.",
    "inverse:examples": '  purela inverse "3 1; 4 2" --explain',
    "title_several": "Solving AX = B",
    "goal_several": (
        "Write B beside A. Each column of B makes a system of its own, and one reduction solves "
        "them all."
    ),
    "read_several": "Every unknown has a pivot, so what stands right of the bar is X.",
    "coordinates": (
        "Each column of X holds the coordinates of that column of B, in the basis of A's columns. "
        "If B's columns are a basis too, X is the change of basis from B to A."
    ),
    "special_to_each": (
        "That is a particular solution. To each of its columns, add any combination of these "
        "special solutions:"
    ),
    "contradiction": (
        "Row {i} says that 0 = 1, so the system has no solution. Left of the bar the rank is only "
        "{rank}."
    ),
    "other_forms": "Other choices of the parameters write the same solutions in other ways.",
    "back": "Back substitution",
    "solve:about_b": (
        "B is a vector, or a matrix for AX = B. It may also stand after a bar in MATRIX."
    ),
}
