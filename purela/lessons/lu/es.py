"""El informe y la lección sobre PA = LU, en español."""

WORDS = {
    "title": "La factorización LU",
    "swapped": "Hubo intercambios de filas, así que PA = LU:",
    "unswapped": "No hubo intercambios de filas, así que P = I y A = LU:",
    "goal": (
        "Buscamos una matriz triangular inferior L, con unos en la diagonal, y una matriz "
        "escalonada U, cuyo producto sea A. Ambas se obtienen por eliminación de Gauss: U es el "
        "resultado, y L contiene los multiplicadores."
    ),
    "is_u": "Esa forma escalonada es U.",
    "multipliers": "Los multiplicadores forman L",
    "collect": (
        "La entrada (i, j) de L es el múltiplo de la fila j que se restó a la fila i. Al volver a "
        "sumar esos múltiplos se recupera A."
    ),
    "order": (
        "Al intercambiar dos filas se intercambian también sus multiplicadores. P deja las filas "
        "de A en su orden final: {order}."
    ),
    "use": "Comprobación y uso",
    "check": (
        "La fila {i} de L por la última columna de U debe dar la última entrada de la fila {row} "
        "de A:"
    ),
    "solving": (
        "Todo sistema Ax = b se reduce ahora a dos sistemas triangulares, que se resuelven por "
        "sustitución hacia adelante y hacia atrás, sin repetir la eliminación:"
    ),
    "lu:name": "Factorización LU",
    "lu:about": "Factoriza una matriz como PA = LU, y resuelve así Ax = b.",
    "lu:examples": (
        '  purela lu "2 1 -1; 4 5 0; -2 8 11" --explain --lang es\n  purela lu "2 1; 6 8" "3 14" '
        "--brief --lang es"
    ),
    "solved": "Ly = Pb da y, y después Ux = y da la solución de Ax = b:",
    "not_unique": "Con otros intercambios salen otros factores, también correctos.",
    "first": "El primer sistema triangular, para y",
    "second": "El segundo sistema triangular, para x",
    "forward": "La primera ecuación tiene una sola incógnita, así que se resuelve de arriba abajo:",
    "solution": "La solución de Ax = b:",
    "lu:second": "Un lado derecho b, si se desea",
}
