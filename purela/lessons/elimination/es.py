"""El informe y la lección sobre la reducción por filas, en español."""

WORDS = {
    "title_reduce": "Reducción por filas",
    "title_solve": "Resolución de Ax = b",
    "title_inverse": "La matriz inversa",
    "title_determinant": "El determinante",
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
    "goal_determinant": (
        "Reducimos A hacia la identidad, cuyo determinante es 1, y anotamos lo que cada operación "
        "le hace al determinante."
    ),
    "rules": (
        "Se permiten tres operaciones, porque todas se pueden deshacer: intercambiar dos filas, "
        "dividir una fila por un número y restar a una fila un múltiplo de otra. Avanzamos columna "
        "por columna. A mano sirve cualquier pivote no nulo y el final es el mismo; tomamos el de "
        "mayor valor absoluto, que mantiene pequeños los errores de redondeo. Tras cada paso se "
        "marcan las filas que cambian."
    ),
    "operations": "Las operaciones de fila",
    "more": "Las operaciones siguientes",
    "already": "La matriz ya está reducida.",
    "swap": (
        "La fila {j} tiene la entrada de mayor valor absoluto que puede ser el siguiente pivote, "
        "así que se intercambia con la fila {i}."
    ),
    "divide": "Divide la fila {i} por su pivote, para que valga 1.",
    "subtract": "Usa la fila {i} para anular el resto de la columna de su pivote.",
    "round_off": (
        "Lo que queda en la columna {j} de {rows:la fila|las filas} {rows} es solo error de "
        "redondeo. La aritmética exacta daría 0, así que escribimos 0."
    ),
    "reading": "Leer la respuesta",
    "read_reduce": (
        "El rango es el número de pivotes. Una columna sin pivote es combinación de las columnas "
        "con pivote anteriores, y sus entradas son los coeficientes."
    ),
    "read_solve": (
        "Cada incógnita tiene un pivote, así que la última columna es la solución. Para recuperar "
        "los dígitos perdidos por redondeo, se aplican luego las mismas operaciones a b − Ax y se "
        "suma esa corrección."
    ),
    "read_inverse": (
        "La mitad izquierda ya es la identidad, así que la mitad derecha es la inversa."
    ),
    "read_determinant": (
        "Cada intercambio cambió el signo del determinante, cada división lo dividió por el pivote "
        "y las restas no lo alteraron. Así que es el producto de los pivotes, por −1 por cada "
        "intercambio. Si una columna no tiene pivote, vale 0."
    ),
    "read_no_solution": (
        "Una fila tiene ceros a la izquierda y 1 a la derecha. Dice 0 = 1, y ningún x puede "
        "cumplirlo."
    ),
    "read_many_solutions": (
        "Ninguna fila es una contradicción, pero no todas las incógnitas tienen pivote. Las que no "
        "lo tienen pueden tomar cualquier valor, y las filas dan las demás:"
    ),
    "read_no_inverse": (
        "Una columna de la mitad izquierda no tiene pivote, así que esa mitad nunca podrá ser la "
        "identidad."
    ),
    "free": "{names:Libre|Libres}: {names}.",
    "one_solution": "A tiene rango {rank}, y hay exactamente una solución:",
    "determinant": "El determinante es {value}.",
    "rank": "El rango es {rank}. Columnas con pivote: {columns}.",
}
