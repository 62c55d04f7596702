"""Palabras que comparten varias lecciones."""

WORDS = {
    "rows": "{n:,} {n:fila|filas}",
    "row": "fila",
    "note": "Nota: {text}",
    "abridged": (
        "Los puntos suspensivos indican entradas omitidas: el tamaño completo es {rows:,} × "
        "{columns:,}."
    ),
    "steps_left_out": "Estos son los primeros {shown} de {n:,} pasos. Los demás se omiten.",
    "some_rows": "Se muestran las primeras {shown} de estas {n:,} filas.",
    "read": "Se leyeron {n:,} {n:fila|filas} y {m:,} {m:variable|variables}: {names}.",
    "problem": "El problema",
    "and_so_on": "Las otras {n:,} se hallan de la misma forma.",
    "few_digits": (
        "La matriz está mal condicionada y sus entradas son de punto flotante: solo se "
        "{n:muestra|muestran} {n} {n:cifra significativa|cifras significativas}, pues las demás no "
        "son confiables."
    ),
    "no_digits": (
        "La matriz está tan mal condicionada que, con entradas de punto flotante, ni la primera "
        "cifra es confiable."
    ),
    "picture": "Interpretación geométrica",
    "columns": "Columnas {a} a {b}:",
    "column": "Columna {a}:",
    "columns_are": "Los coeficientes de {names} son las columnas de la matriz, en ese orden.",
    "form_matrix": (
        "Su matriz tiene una fila y una columna para cada una de {names}. Los cuadrados van en la "
        "diagonal, y cada término cruzado se reparte por igual entre sus dos posiciones."
    ),
    "figure": "Figura {k}. {title}",
    "source_iris": (
        "Son tres especies de iris, medidas en cm por Edgar Anderson, tal como las publicó R. A. "
        "Fisher en 1936."
    ),
    "source_wine": (
        "Son análisis químicos de vinos italianos, de M. Forina y otros, tomados del repositorio "
        "de aprendizaje automático de la UCI."
    ),
    "source_circle": (
        "Los puntos son simulados, en mm: una pieza de radio 12.5 con tres lóbulos leves, medida "
        "con errores aleatorios."
    ),
}
