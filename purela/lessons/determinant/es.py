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
    "along_row": (
        "Se desarrolla por la fila {k}. Cada entrada (i, j) se multiplica por el menor que resulta "
        "de quitar su fila y su columna, con signo + si i + j es par y − si es impar:"
    ),
    "along_column": (
        "Se desarrolla por la columna {k}, que tiene más ceros. Cada entrada (i, j) se multiplica "
        "por el menor que resulta de quitar su fila y su columna, con signo + si i + j es par y − "
        "si es impar:"
    ),
    "determinant:name": "Determinante",
    "determinant:about": "El determinante de una matriz.",
    "determinant:examples": '  purela determinant "3 1; 4 2" --explain --lang es',
    "put_back": "Se sustituyen esos menores en el primer desarrollo:",
}
