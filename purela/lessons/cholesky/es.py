"""El informe y la lección sobre S = LLᵀ, en español."""

WORDS = {
    "title": "Factorización de Cholesky",
    "goal": (
        "Buscamos una L triangular inferior con S = LLᵀ, una especie de raíz cuadrada de S. Existe "
        "siempre que S sea simétrica y definida positiva."
    ),
    "entries": "Una entrada a la vez",
    "rule": (
        "La entrada (i, j) de S es el producto escalar de las filas i y j de L. Fila por fila, "
        "cada una de esas ecuaciones tiene una sola incógnita nueva. Resta los términos conocidos; "
        "luego saca la raíz si la entrada está en la diagonal y, si no, divide por la entrada "
        "diagonal que tiene encima."
    ),
}
