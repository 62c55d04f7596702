"""The report and the lesson on A = UΣVᵀ, in English."""

WORDS = {
    "title": "The singular value decomposition",
    "values": "A has rank {rank}. Its singular values, from the largest down:",
    "vectors": (
        "A = UΣVᵀ, where Σ is square and has those on its diagonal. In this thin form, U and V "
        "have one column, a singular vector, for each σ:"
    ),
    "nearest": "The nearest matrix of rank {k} or less:",
    "distance": (
        "Its distance from A, the root of the sum of the dropped σ², is {size}. It holds {share} "
        "of the sum of A's squares."
    ),
    "goal": (
        "Any matrix sends some orthonormal vectors v to orthogonal ones: Av = σu, where each u is "
        "a unit vector, and the stretch σ is a singular value. With the u and the v as columns:"
    ),
    "through": "The singular values, through AᵀA",
    "why_square": (
        "AᵀA = VΣUᵀUΣVᵀ = VΣ²Vᵀ. So the v are the eigenvectors of this symmetric matrix, and its "
        "eigenvalues are the σ²:"
    ),
    "roots": (
        "A has {n} singular {n:value|values}. Each is the square root of an eigenvalue, from the "
        "largest down:"
    ),
    "right": "The right singular vectors",
    "left": "The left singular vectors",
    "images": "Each u is the image of its v, over its σ:",
    "completed": (
        "The other u must only be unit vectors that are orthogonal to these. So take solutions a "
        "of Aᵀa = 0, and apply Gram-Schmidt:"
    ),
    "rotations": "By one-sided Jacobi rotations",
    "why_not_square": (
        "By hand one finds the eigenvalues of AᵀA, but here they are not neat, and in floats that "
        "product would lose the small ones. Instead we rotate columns until they are orthogonal. "
        "Their lengths are then the singular values."
    ),
    "triangle": (
        "First, reflections give A = QR, taking the longest columns first, so R is triangular but "
        "for the order of its columns. They change no singular value, and we go on with B = Rᵀ:"
    ),
    "wide": (
        "A is wide, so we work on Aᵀ. Reflections give Aᵀ = QR, taking the longest columns first, "
        "so R is triangular but for the order of its columns. They change no singular value, and "
        "we go on with B = Rᵀ:"
    ),
    "angle": (
        "For columns p and q, τ gives the cosine c and the sine s, just as in Jacobi's method for "
        "eigenvalues:"
    ),
    "rotate": "Rotate columns {p} and {q} by {angle}°.",
    "done": (
        "After {n:,} {n:rotation|rotations} the columns are orthogonal. Divided by their lengths "
        "they are the singular vectors of one side. The rotations and the reflections give those "
        "of the other."
    ),
    "factors": "The factors",
    "uses": "What it is for",
    "layers": (
        "A is a sum of matrices of rank 1, the most important first. Stopping early gives the "
        "nearest matrix of that rank (Eckart and Young):"
    ),
    "shortest": (
        "Along each v, A only stretches by σ. So dividing by each σ that is not 0 gives a "
        "least-squares solution of Ax = b, and it is the shortest, since it has no part in the "
        "null space:"
    ),
    "pca": "If the matrix is a centred table X of n rows, this is its PCA, since XᵀX = VΣ²Vᵀ:",
    "svd:name": "Singular values (SVD)",
    "svd:about": "The singular value decomposition.",
    "svd:examples": '  purela svd "2 2; -1 1" --explain\n  purela svd "3 0; 4 5" --keep 1',
    "svd:option_keep": "also give the nearest matrix of rank K",
    "svd:label_keep": "Rank of the approximation",
    "full": (
        "A = UΣVᵀ, where U and V are square and orthogonal, and Σ has the shape of A, with those "
        "on its diagonal:"
    ),
    "not_unique": (
        "Reversing both a u and its v is right too, and so is any other orthonormal choice where "
        "a σ repeats or is 0."
    ),
    "svd:option_full": "make U and V square, so that Σ has the shape of A",
    "svd:label_full": "Full form, with square U and V",
}
