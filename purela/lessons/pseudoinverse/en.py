"""The report and the lesson on A⁺, in English."""

WORDS = {
    "title": "The pseudoinverse",
    "found": "A has rank {rank}. Its pseudoinverse:",
    "goal": (
        "The pseudoinverse A⁺ undoes A as far as that can be done. It sends the column space back "
        "to the row space, and what is orthogonal to the columns to 0."
    ),
    "backwards": "The SVD, backwards",
    "reciprocals": (
        "A sends each v to σu, so A⁺ must send u to v/σ. Transpose Σ, and put 1/σ for each σ that "
        "is not 0:"
    ),
    "by_rows": "By row reduction",
    "why_rows": (
        "The singular values are not neat, but A⁺ can be found without them. Write A = CR, where "
        "C has the pivot columns of A, and R its reduced rows that are not zero:"
    ),
    "one_sided": (
        "C has independent columns and R independent rows, so each has an inverse on one side:"
    ),
    "uses": (
        "For any b, x = A⁺b is the shortest least-squares solution of Ax = b. As a check, AA⁺A = "
        "A, and both AA⁺ and A⁺A are symmetric."
    ),
    "pseudoinverse:name": "Pseudoinverse",
    "pseudoinverse:about": "The pseudoinverse of any matrix.",
    "pseudoinverse:examples": '  purela pseudoinverse "1 2; 2 4; 3 6" --explain',
}
