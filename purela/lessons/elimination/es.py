"""El informe y la lección sobre la reducción por filas, en español."""

WORDS = {
    "title_reduce": "Reducción por filas",
    "title_solve": "Resolución de Ax = b",
    "title_inverse": "La matriz inversa",
    "row_letter": "F",
    "goal_reduce": (
        "Buscamos la forma escalonada reducida: en cada fila no nula, la primera entrada distinta "
        "de cero, su pivote, vale 1, está sola en su columna y queda a la derecha del pivote de "
        "arriba."
    ),
    "goal_solve": (
        "Escribe b junto a A. Cada fila es una ecuación, y simplificaremos las filas hasta que "
        "cada una dé una sola incógnita."
    ),
    "goal_inverse": (
        "Escribe la identidad junto a A. Las operaciones de fila que convierten A en la identidad "
        "convierten la identidad en la inversa de A."
    ),
    "rules": (
        "Se permiten tres operaciones elementales, porque todas se pueden deshacer: intercambiar "
        "dos filas, multiplicar una fila por un número distinto de 0 y restar a una fila un "
        "múltiplo de otra. Tras cada paso se marcan las filas que cambian."
    ),
    "operations": "Las operaciones de fila",
    "already": "La matriz ya está reducida.",
    "divide": "Divide la fila {i} por su pivote, para que valga 1.",
    "round_off": (
        "Lo que queda en la columna {j} de {rows:la fila|las filas} {rows} es 0 a la precisión de "
        "trabajo: no supera su propio error de redondeo. Por eso escribimos 0."
    ),
    "reading": "Lectura del resultado",
    "read_reduce": (
        "El rango es el número de pivotes. Una columna sin pivote es combinación de las columnas "
        "con pivote anteriores, y sus entradas son los coeficientes."
    ),
    "read_solve": "Cada incógnita tiene un pivote, así que la última columna es la solución.",
    "read_inverse": (
        "La mitad izquierda ya es la identidad, así que la mitad derecha es la inversa."
    ),
    "read_no_solution": (
        "Una fila tiene solo ceros a la izquierda y un número no nulo a la derecha. Ningún x "
        "cumple esa ecuación."
    ),
    "read_many_solutions": (
        "Ninguna fila es una contradicción, pero no todas las incógnitas tienen pivote. Las que no "
        "lo tienen son libres: asigna un parámetro a cada una. Las filas dan entonces las demás:"
    ),
    "read_no_inverse": (
        "Una columna de la mitad izquierda no tiene pivote, así que esa mitad nunca podrá ser la "
        "identidad."
    ),
    "one_solution": "A tiene rango {rank}, y hay exactamente una solución:",
    "rank": "El rango es {rank}. Columnas con pivote: {columns}.",
    "pivot_first": (
        "En cada columna, el pivote es la primera entrada no nula entre las filas aún no usadas. "
        "La aritmética es exacta."
    ),
    "pivot_largest": (
        "En cada columna, el pivote es la entrada de mayor valor absoluto entre las filas aún no "
        "usadas. Es el pivoteo parcial, como en un computador, aunque aquí la aritmética es exacta."
    ),
    "pivot_floats": (
        "Esta matriz se trabaja en punto flotante. Por eso cada pivote es la entrada de mayor "
        "valor absoluto entre las filas aún no usadas. Es el pivoteo parcial, que mantiene "
        "pequeños los errores de redondeo."
    ),
    "down": "Hacia abajo: la forma escalonada",
    "up": "Hacia arriba: la forma escalonada reducida",
    "echelon": (
        "Esa es una forma escalonada: cada pivote queda a la derecha del anterior y tiene ceros "
        "debajo."
    ),
    "already_echelon": "La matriz ya está en forma escalonada.",
    "swap_first": (
        "La fila {i} tiene un 0 en el lugar del pivote, así que se intercambia con la fila {j}."
    ),
    "swap_largest": (
        "La fila {j} tiene la entrada de mayor valor absoluto que puede ser el siguiente pivote, "
        "así que se intercambia con la fila {i}."
    ),
    "below": "Haz ceros debajo del pivote de la fila {i}.",
    "above": "Haz ceros encima del pivote de la fila {i}.",
    "by_lu_solve": (
        "purela guarda el descenso como PA = LU, resuelve dos sistemas triangulares y refina x "
        "para recuperar las cifras perdidas por redondeo."
    ),
    "by_lu_inverse": (
        "purela guarda el descenso como PA = LU y resuelve para cada columna de la identidad."
    ),
    "particular_and_special": (
        "Reúne las constantes en un vector, que es una solución particular. Los coeficientes de "
        "cada parámetro forman una solución de Ax = 0."
    ),
    "many_solutions": (
        "A tiene rango {rank}, y hay infinitas soluciones, con {free} {free:incógnita "
        "libre|incógnitas libres}:"
    ),
    "special_columns": (
        "Esa es una solución particular. Se le puede sumar cualquier combinación de estas "
        "soluciones de Ax = 0:"
    ),
}
