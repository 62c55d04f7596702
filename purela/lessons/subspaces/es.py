"""El informe y la lección sobre los cuatro subespacios, en español."""

WORDS = {
    "title": "Los cuatro subespacios",
    "rank": "A es de {m} × {n} y tiene rango {rank}.",
    "column_space": "El espacio columna",
    "null_space": "El espacio nulo",
    "row_space": "El espacio fila",
    "left_null_space": "El espacio nulo izquierdo",
    "basis": "{space} tiene dimensión {n} y esta base:",
    "only_zero": "{space} tiene dimensión {n}: solo contiene el vector nulo.",
    "goal": (
        "Una matriz tiene cuatro subespacios fundamentales: el generado por sus columnas, el "
        "generado por sus filas, el de las soluciones de Ax = 0 y el de las de Aᵀy = 0. La "
        "reducción por filas da una base de cada uno."
    ),
    "find_column_space": (
        "Las columnas con pivote ({columns}) son linealmente independientes y generan las demás. "
        "Se toman de la matriz A original, porque las operaciones por filas pueden cambiar el "
        "espacio columna."
    ),
    "find_null_space": (
        "Las operaciones por filas no cambian las soluciones de Ax = 0. Las incógnitas con pivote "
        "({columns}) se despejan en función de las libres, si las hay, y cada incógnita libre da "
        "un vector de la base."
    ),
    "find_row_space": (
        "Las operaciones por filas no cambian el espacio fila, así que se toman las filas no nulas "
        "de la forma escalonada reducida."
    ),
    "find_left_null_space": (
        "Es el espacio nulo de Aᵀ: los vectores ortogonales a todas las columnas. Basta que lo "
        "sean a las columnas con pivote, que se escriben como filas."
    ),
    "together": "Relaciones entre los subespacios",
    "dimensions": (
        "El rango y la dimensión del espacio nulo suman el número de columnas. El rango y la "
        "dimensión del espacio nulo izquierdo suman el número de filas:"
    ),
    "rows_and_null": "El espacio nulo es ortogonal al espacio fila. Con un vector de cada base:",
    "columns_and_left": (
        "El espacio nulo izquierdo es ortogonal al espacio columna. Con un vector de cada base:"
    ),
    "subspaces:name": "Los cuatro subespacios",
    "subspaces:about": "Una base de cada uno de los cuatro subespacios de una matriz.",
    "subspaces:examples": '  purela subspaces "1 2 3; 4 5 6; 7 8 9" --explain',
    "not_unique": "Cada subespacio tiene muchas bases, y cualquiera es una respuesta correcta.",
}
