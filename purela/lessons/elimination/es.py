"""El informe y la lección sobre la reducción por filas, en español."""

WORDS = {
    "title_reduce": "Reducción por filas",
    "title_solve": "Resolución de Ax = b",
    "title_inverse": "La matriz inversa",
    "row_letter": "F",
    "goal_reduce": (
        "Buscamos la forma escalonada reducida: la primera entrada no nula de cada fila, su "
        "pivote, vale 1, es la única no nula de su columna y está a la derecha del pivote anterior."
    ),
    "goal_solve": (
        "Se forma la matriz ampliada [A | b]. Cada fila es una ecuación, y se reducen las filas "
        "para despejar las incógnitas."
    ),
    "goal_inverse": (
        "Se amplía A con la identidad. Las operaciones elementales que transforman A en la "
        "identidad transforman la identidad en la inversa de A."
    ),
    "rules": (
        "Hay tres operaciones elementales por filas, todas reversibles: intercambiar dos filas, "
        "multiplicar una fila por un número distinto de 0 y restar a una fila un múltiplo de otra. "
        "Tras cada paso se marcan las filas que cambian."
    ),
    "already": "La matriz ya está reducida.",
    "divide": "Se divide la fila {i} por su pivote, para que este valga 1.",
    "round_off": (
        "En {rows:la fila|las filas} {rows}, el valor de la columna {j} no supera su error de "
        "redondeo, así que se toma como 0."
    ),
    "reading": "El resultado",
    "read_reduce": (
        "El rango es el número de pivotes. Una columna sin pivote es combinación lineal de las "
        "columnas con pivote anteriores, y sus entradas son los coeficientes."
    ),
    "read_solve": "Cada incógnita tiene un pivote, así que la última columna es la solución.",
    "read_inverse": (
        "La mitad izquierda ya es la identidad, así que la mitad derecha es la inversa."
    ),
    "read_no_solution": (
        "Una fila tiene solo ceros a la izquierda y un número no nulo a la derecha. Ningún x "
        "cumple esa ecuación: el sistema es incompatible."
    ),
    "read_many_solutions": (
        "El sistema es compatible, pero no todas las incógnitas tienen pivote. Las que no lo "
        "tienen son libres: se asigna un parámetro a cada una y se despejan las demás:"
    ),
    "read_no_inverse": (
        "Una columna de la mitad izquierda no tiene pivote, así que esa mitad no se puede reducir "
        "a la identidad."
    ),
    "one_solution": "A tiene rango {rank}, y la solución es única:",
    "rank": "El rango es {rank}. Columnas con pivote: {columns}.",
    "pivot_first": (
        "En cada columna, el pivote es la primera entrada no nula entre las filas aún no usadas. "
        "La aritmética es exacta."
    ),
    "pivot_largest": (
        "En cada columna, el pivote es la entrada de mayor valor absoluto entre las filas aún no "
        "usadas. Es el pivoteo parcial, como en un computador, aunque aquí la aritmética es exacta."
    ),
    "down": "Forma escalonada",
    "up": "Forma escalonada reducida",
    "echelon": (
        "La matriz está en forma escalonada: cada pivote queda a la derecha del anterior y tiene "
        "ceros debajo."
    ),
    "already_echelon": "La matriz ya está en forma escalonada.",
    "swap_first": (
        "La fila {i} tiene un 0 en el lugar del pivote, así que se intercambia con la fila {j}."
    ),
    "swap_largest": (
        "El candidato a pivote de mayor valor absoluto está en la fila {j}, que se intercambia con "
        "la fila {i}."
    ),
    "below": "Se hacen ceros debajo del pivote de la fila {i}.",
    "above": "Se hacen ceros encima del pivote de la fila {i}.",
    "by_lu_solve": (
        "En punto flotante, purela refina después x para recuperar las cifras perdidas por "
        "redondeo."
    ),
    "by_lu_inverse": (
        "La mitad derecha es la inversa. Internamente, purela factoriza PA = LU y resuelve un "
        "sistema por cada columna de la identidad."
    ),
    "particular_and_special": (
        "Los términos constantes forman una solución particular, y los coeficientes de cada "
        "parámetro, una solución del sistema homogéneo Ax = 0."
    ),
    "many_solutions": (
        "A tiene rango {rank}, y hay infinitas soluciones, con {free} {free:incógnita "
        "libre|incógnitas libres}:"
    ),
    "special_columns": (
        "Esa es una solución particular. Se le puede sumar cualquier combinación lineal de estas "
        "soluciones de Ax = 0:"
    ),
    "pivot_largest_rounded": (
        "Aquí las operaciones se redondean. Por eso cada pivote es la entrada de mayor valor "
        "absoluto entre las filas aún sin usar. Es el pivoteo parcial, que mantiene pequeños los "
        "errores de redondeo."
    ),
    "pivot_first_rounded": (
        "En cada columna, el pivote es la primera entrada no nula entre las filas aún sin usar. "
        "Aquí las operaciones se redondean, así que un pivote pequeño amplificará sus errores."
    ),
    "eliminate:name": "Forma escalonada reducida",
    "eliminate:about": "La forma escalonada reducida de una matriz, y su rango.",
    "eliminate:examples": '  purela eliminate "1 2 3; 4 5 6; 7 8 9" --explain --lang es',
    "solve:name": "Resolver Ax = b",
    "solve:about": "Todas las soluciones de Ax = b, por eliminación de Gauss.",
    "solve:examples": (
        '  purela resolver "2x + 3y = 5; x - y = 1"\n  purela solve "2 1; 1 3" "3 5" --lang es\n  '
        'purela resolver "1 2 0 | 3; 2 4 1 | 8" --explain'
    ),
    "inverse:name": "Inversa",
    "inverse:about": "La inversa de una matriz.",
    "inverse:examples": '  purela inverse "3 1; 4 2" --explain --lang es',
    "title_several": "Resolución de AX = B",
    "goal_several": (
        "Se forma la matriz ampliada [A | B]. Cada columna de B da un sistema, y una sola "
        "reducción los resuelve todos."
    ),
    "read_several": (
        "Cada incógnita tiene un pivote, así que lo que queda a la derecha de la barra es X."
    ),
    "coordinates": (
        "Cada columna de X contiene las coordenadas de esa columna de B en la base de las "
        "columnas de A. Si las de B también son una base, X es la matriz de cambio de la base B a "
        "la base A."
    ),
    "special_to_each": (
        "Esa es una solución particular. A cada una de sus columnas se le puede sumar cualquier "
        "combinación lineal de estas soluciones de Ax = 0:"
    ),
    "contradiction": (
        "La fila {i} dice que 0 = 1, así que el sistema no tiene solución. A la izquierda de la "
        "barra el rango es solo {rank}."
    ),
    "other_forms": "Con otros parámetros, las mismas soluciones se escriben de otra forma.",
    "back": "Sustitución hacia atrás",
    "solve:about_b": (
        "B es un vector, o una matriz para AX = B. También puede ir tras una barra en MATRIX."
    ),
}
