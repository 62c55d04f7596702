"""The report and the lesson on PA = LU, in English."""

WORDS = {
    "title": "The LU factorisation",
    "swapped": "Rows were swapped, so PA = LU:",
    "unswapped": "No rows were swapped, so P = I and A = LU:",
    "goal": (
        "We want a lower triangular L, with ones on its diagonal, and an echelon form U, whose "
        "product is A. They are the record of an elimination: U is where it ends, and L says how "
        "to undo it."
    ),
    "is_u": "That echelon form is U.",
    "multipliers": "The multipliers make L",
    "collect": (
        "Entry (i, j) of L is the multiple of row j that was subtracted from row i. Adding those "
        "multiples back gives A again."
    ),
    "order": (
        "A row that is swapped takes its multipliers with it. P puts the rows of A in their final "
        "order: {order}."
    ),
    "use": "Checking it, and using it",
    "check": "Row {i} of L times the last column of U must be the last entry of row {row} of A:",
    "solving": (
        "Any system Ax = b is now two triangular ones, solved first downwards and then upwards, "
        "with no new elimination:"
    ),
    "lu:name": "LU factorisation",
    "lu:about": "Factor a matrix as PA = LU, and solve Ax = b by it.",
    "lu:examples": (
        '  purela lu "2 1 -1; 4 5 0; -2 8 11" --explain\n  purela lu "2 1; 6 8" "3 14" --brief'
    ),
    "solved": "Ly = Pb gives y, and then Ux = y gives the solution of Ax = b:",
    "not_unique": "Other swaps would give other factors, which are right too.",
    "first": "The first triangle, for y",
    "second": "The second triangle, for x",
    "forward": "The first equation has only one unknown, so we solve from the top down:",
    "solution": "The solution of Ax = b:",
    "lu:second": "A right side b, if you wish",
}
