"""El informe y la lección sobre un cálculo, en español."""

WORDS = {
    "title": "Un cálculo",
    "goal": "Se quiere calcular:",
    "working": "De dentro hacia fuera",
    "answer": "El resultado",
    "which_on_which": "Es la proyección de {y} sobre la recta de {x}.",
    "sum": "Se suma o se resta entrada por entrada.",
    "negative": "El signo menos cambia el signo de cada entrada.",
    "multiple": "Un número multiplica a cada entrada.",
    "quotient": "Un número divide a cada entrada.",
    "product": (
        "La entrada (i, j) de un producto es la fila i del primer factor por la columna j del "
        "segundo: se multiplican término a término y se suma. Por eso importa el orden de los "
        "factores."
    ),
    "transpose": "Para transponer, cada fila se escribe como columna.",
    "identity": "La potencia 0 de una matriz cuadrada es la identidad.",
    "dot": (
        "El producto escalar de dos vectores es un número: se multiplican componente a componente "
        "y se suma. Vale 0 si y solo si son ortogonales."
    ),
    "cross": (
        "El producto vectorial es ortogonal a ambos vectores. Para cada componente se tapa su "
        "fila y se multiplican en cruz las dos siguientes, pasando de la última fila a la "
        "primera."
    ),
    "outer": (
        "Una columna por una fila da una matriz. Su entrada (i, j) es la componente i del primer "
        "vector por la componente j del segundo."
    ),
    "norm": (
        "La norma es la raíz cuadrada de la suma de los cuadrados de las entradas. La de un "
        "vector es su longitud."
    ),
    "unit": "Al dividir un vector por su norma se conserva su dirección, y su norma pasa a ser 1.",
    "distance": "La distancia entre dos vectores es la norma de su diferencia.",
    "angle": (
        "El coseno del ángulo θ entre dos vectores es su producto escalar dividido por el "
        "producto de sus normas."
    ),
    "projection": (
        "La proyección del primer vector sobre el segundo es el múltiplo del segundo más cercano "
        "a él. El factor es el producto escalar de ambos, dividido por el del segundo consigo "
        "mismo."
    ),
    "trace": "La traza es la suma de la diagonal.",
    "det": (
        "El determinante es el factor por el que una matriz multiplica las áreas o los volúmenes, "
        "con signo menos si invierte la orientación."
    ),
    "inverse": (
        "Para invertir una matriz, se amplía con la identidad y se reducen las filas hasta tener "
        "la identidad a la izquierda. La inversa queda a la derecha."
    ),
    "rank": "El rango es el número de pivotes de una forma escalonada.",
    "sign_distance": "dist",
    "sign_angle": "ángulo",
    "sign_projection": "proy",
    "sign_unit": "unitario",
    "sign_trace": "traza",
    "sign_rank": "rango",
    "calc:name": "Calculadora: sumas, productos, normas, ángulos",
    "calc:about": "Calcula una expresión con matrices y vectores.",
    "calc:about_expression": (
        "Se escribe como en papel: A'A - 2B, A^T A, A^-1, 2u + v, A - 3I. Con vectores, u.v es el "
        "producto escalar, u x v el vectorial, uv' la columna por la fila y |u| la norma. Las "
        "funciones son det, traza, inversa, rango, norma, unitario, distancia, ángulo, sqrt y "
        'proy(u, v), la proyección de u sobre v. Cada VALUE se escribe como "1 2; 3 4" o es un '
        "archivo. Una línea de números es un vector si su nombre va en minúscula."
    ),
    "calc:second": "Las matrices y los vectores, uno por línea, como A = 1 2; 3 4",
    "calc:examples": (
        '  purela calc "A\'A - 2B" A="1 2; 3 4" B="0 1; 1 1" --lang es\n  purela calc "(A - 2I)^-1 '
        'b" A=matriz.csv b="1 0 2"\n  purela calc "angulo(u, v)" u="1 2 2" v="3 0 4" --explain '
        "--lang es"
    ),
}
