"""Palabras que comparten varias lecciones."""

WORDS = {
    "rows": "{n:,} {n:fila|filas}",
    "row": "fila",
    "note": "Nota: {text}",
    "abridged": (
        "Los puntos suspensivos indican entradas omitidas: el tamaño completo es {rows:,} × "
        "{columns:,}."
    ),
    "steps_left_out": (
        "Se muestran las primeras {shown} de {n:,} transformaciones. En Python, steps() las da "
        "todas."
    ),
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
}
