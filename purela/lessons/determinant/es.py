"""El informe y la lección sobre un determinante, en español."""

WORDS = {
    "title": "El determinante",
    "value": "El determinante es {value}.",
    "triangle": "Por reducción a una matriz triangular",
    "rules": (
        "Restar a una fila un múltiplo de otra no cambia el determinante, e intercambiar dos filas "
        "le cambia el signo. El determinante de una matriz triangular es el producto de su "
        "diagonal, así que basta reducir la matriz a una triangular."
    ),
    "swapped": "Se multiplica la diagonal y se cambia el signo por cada intercambio (hubo {n}):",
    "unswapped": "No hubo intercambios, así que basta multiplicar la diagonal:",
    "cofactors": "Por cofactores",
    "two_by_two": "En orden 2, es el producto de la diagonal principal menos el de la secundaria:",
    "along_row": "Se desarrolla por la fila {k}.",
    "along_column": "Se desarrolla por la columna {k}, que tiene más ceros.",
    "determinant:name": "Determinante",
    "determinant:about": "El determinante de una matriz.",
    "determinant:examples": '  purela determinant "3 1; 4 2" --explain --lang es',
    "put_back": "Se sustituyen esos menores en el primer desarrollo:",
    "chessboard": (
        "Cada entrada multiplica a su menor, el determinante que queda sin su fila ni su columna, "
        "con el signo + o − de su posición en un tablero de ajedrez:"
    ),
    "cramer": "Lo mismo por la regla de Cramer",
    "adjugate": "Lo mismo por la matriz adjunta",
    "replace_column": (
        "Para cada incógnita, se cambia su columna por b, y se divide ese determinante por el de A:"
    ),
    "cofactor_matrix": (
        "Cada cofactor es el determinante que queda sin una fila y una columna, con el signo de "
        "esa posición:"
    ),
    "over_determinant": (
        "La adjunta es Cᵀ, y la inversa es la adjunta dividida por el determinante:"
    ),
}
