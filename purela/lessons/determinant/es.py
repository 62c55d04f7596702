"""El informe y la lección sobre un determinante, en español."""

WORDS = {
    "title": "El determinante",
    "value": "El determinante es {value}.",
    "triangle": "Por reducción a una matriz triangular",
    "rules": (
        "Restar a una fila un múltiplo de otra no cambia el determinante, y un intercambio le "
        "cambia el signo. El determinante de una matriz triangular es el producto de su diagonal. "
        "Así que bajamos hasta una matriz triangular y nos detenemos ahí."
    ),
    "swapped": "Multiplica la diagonal y cambia el signo por cada intercambio. Hubo {n}:",
    "unswapped": "No hubo intercambios, así que multiplica la diagonal:",
    "cofactors": "Por cofactores",
    "two_by_two": (
        "En orden 2, multiplica la diagonal y resta el producto de las otras dos entradas:"
    ),
    "along_row": (
        "Desarrolla por la fila {k}. Cada entrada multiplica al determinante que queda al quitar "
        "su fila y su columna, con el signo + o − de su casilla, como en un tablero de ajedrez:"
    ),
    "along_column": (
        "Desarrolla por la columna {k}, que es la que tiene más ceros. Cada entrada multiplica al "
        "determinante que queda al quitar su fila y su columna, con el signo + o − de su casilla, "
        "como en un tablero de ajedrez:"
    ),
}
