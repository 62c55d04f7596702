"""El informe y la lección sobre S = LLᵀ, en español."""

WORDS = {
    "title": "Factorización de Cholesky",
    "goal": (
        "Buscamos una matriz triangular inferior L tal que S = LLᵀ. Existe siempre que S sea "
        "simétrica y definida positiva."
    ),
    "entries": "Cálculo de las entradas de L",
    "rule": (
        "La entrada (i, j) de S es el producto escalar de las filas i y j de L. Al avanzar por "
        "filas, cada ecuación tiene una sola incógnita nueva. Se restan los términos conocidos y "
        "luego, en la diagonal, se extrae la raíz cuadrada; fuera de ella, se divide por la "
        "entrada diagonal de esa columna."
    ),
    "cholesky:name": "Factorización de Cholesky",
    "cholesky:about": "El factor de Cholesky de una matriz definida positiva.",
    "cholesky:examples": '  purela cholesky "4 2; 2 3" --explain',
}
