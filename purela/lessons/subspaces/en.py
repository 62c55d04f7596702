"""The report and the lesson on the four subspaces, in English."""

WORDS = {
    "title": "The four subspaces",
    "rank": "A is {m} × {n}, and has rank {rank}.",
    "column_space": "The column space",
    "null_space": "The null space",
    "row_space": "The row space",
    "left_null_space": "The left null space",
    "basis": "{space} has dimension {n}, and this basis:",
    "only_zero": "{space} has dimension {n}: it holds only the zero vector.",
    "goal": (
        "A matrix has four subspaces: the combinations of its columns, those of its rows, the "
        "solutions of Ax = 0, and those of Aᵀy = 0. Row reduction gives a basis of each."
    ),
    "find_column_space": (
        "The columns with a pivot ({columns}) are independent, and any other is a combination of "
        "them. Take them from A itself, since row operations change the column space."
    ),
    "find_null_space": (
        "Row operations do not change the solutions of Ax = 0. The unknowns with a pivot "
        "({columns}) follow from any that are free, and each free one gives a vector of the basis."
    ),
    "find_row_space": (
        "Row operations do not change the row space, so take the rows of the reduced form that are "
        "not zero."
    ),
    "find_left_null_space": (
        "This is the null space of Aᵀ: the vectors orthogonal to every column. It is enough to ask "
        "that of the pivot columns, written as rows."
    ),
    "together": "How they fit together",
    "dimensions": (
        "The rank and the dimension of the null space add up to the number of columns. The rank "
        "and the dimension of the left null space add up to the number of rows:"
    ),
    "rows_and_null": "The null space is orthogonal to the row space. For their first vectors:",
    "columns_and_left": (
        "The left null space is orthogonal to the column space. For their first vectors:"
    ),
    "subspaces:name": "The four subspaces",
    "subspaces:about": "A basis of each of the four subspaces of a matrix.",
    "subspaces:examples": '  purela subspaces "1 2 3; 4 5 6; 7 8 9" --explain',
    "not_unique": "Each space has many bases, and any of them is a right answer.",
}
