"""El informe y la lección sobre los cuadrados mínimos, en español."""

WORDS = {
    "title": "Cuadrados mínimos",
    "answer": "El x que minimiza ‖b − Ax‖ es:",
    "by_qr": "Resuelto por QR con refinamiento; el número de condición de A es {condition}.",
    "by_normal": (
        "Resuelto por las ecuaciones normales; el número de condición de AᵀA es {condition}."
    ),
    "projection": "Cuadrados mínimos y proyección ortogonal",
    "problem": (
        "Ax = b tiene {m:,} {m:ecuación|ecuaciones} y {n} {n:incógnita|incógnitas}. Puede no tener "
        "solución exacta, así que buscamos el x con el que Ax queda más cerca de b."
    ),
    "two_ways": "Dos formas de resolverlo",
    "normal": (
        "El residuo b − A{x} debe ser ortogonal a las columnas de A, es decir, AᵀA{x} = Aᵀb: son "
        "las ecuaciones normales. Cada una de sus entradas es el producto escalar de dos columnas."
    ),
    "normal_fails": (
        "Aquí no se pueden usar: las columnas son casi linealmente dependientes, y al formar AᵀA "
        "se perderían casi todas las cifras."
    ),
    "cholesky": (
        "A mano, este pequeño sistema se resuelve por reducción de filas. Aquí se factoriza {At}A "
        "= LLᵀ (Cholesky) y se resuelven dos sistemas triangulares, Lz = {At}b y luego Lᵀ{x} = "
        "z."
    ),
    "qr": (
        "Con la factorización QR no hace falta formar AᵀA. Si A = QR, donde Q tiene columnas "
        "ortonormales y R es triangular superior, las ecuaciones normales se reducen a Rx = Qᵀb."
    ),
    "back": (
        "La última ecuación tiene una sola incógnita, así que se resuelve por sustitución hacia "
        "atrás:"
    ),
    "side_by_side": (
        "En aritmética exacta los dos métodos coinciden, pero en punto flotante solo hay unas 16 "
        "cifras. El número de condición κ indica cuánto puede amplificar un sistema los errores de "
        "redondeo: por cada factor 10 se puede perder una cifra. El de las ecuaciones normales es "
        "el cuadrado del de A, así que con ellas se puede perder el doble de cifras. Un residuo "
        "grande perjudica a ambos métodos."
    ),
    "method_heads": ";ecuaciones normales;QR",
    "condition_rows": "número de condición;cifras en riesgo",
    "digits": "Refinamiento iterativo",
    "refinement": (
        "Incluso con QR se pierden algunas cifras, que el refinamiento iterativo recupera. Los x y "
        "r exactos cumplen r + Ax = b y Aᵀr = 0. Se calcula el error de la aproximación en ambas "
        "ecuaciones, con productos escalares que se redondean una sola vez:"
    ),
    "correction": (
        "Las correcciones cumplen las mismas dos ecuaciones, con esos errores en el lado derecho, "
        "y se obtienen con la misma factorización QR. Se suman a x y a r, y se repite hasta que no "
        "haya cambios."
    ),
    "digits_table": "Cifras de cada etapa que coinciden con el x final (16 son todas):",
    "digit_heads": "etapa;cifras",
    "stage_normal": "ecuaciones normales",
    "stage_qr": "QR",
    "stage_refined": "QR, refinamiento {k}",
    "check": "La proyección y el error",
    "split": (
        "b se descompone en su proyección ortogonal p = Ax sobre el espacio columna y el error e = "
        "b − p:"
    ),
    "by_svd": "Resuelto por la descomposición en valores singulares.",
    "by_fractions": "Resuelto de forma exacta.",
    "nearest": (
        "Ax es combinación lineal de las columnas de A, así que está en su espacio columna. El "
        "punto de ese espacio más cercano a b es la proyección ortogonal de b sobre él. La "
        "diferencia e, llamada error o residuo, es entonces ortogonal a cada columna:"
    ),
    "normal_title": "Las ecuaciones normales",
    "qr_title": "Resolución por QR",
    "svd_title": "La solución de norma mínima",
    "reduce": "Se amplía AᵀA con Aᵀb y se reduce por filas:",
    "last_column": "La última columna es la solución:",
    "free": (
        "Las columnas de A son linealmente dependientes, así que hay incógnitas libres. Todos "
        "estos x dan el mismo Ax:"
    ),
    "remove_null": (
        "El de norma mínima es ortogonal al espacio nulo. Se obtiene restando a cualquiera de "
        "ellos su proyección sobre ese espacio, calculada con una base ortogonal:"
    ),
    "length": "El error tiene norma {size}.",
    "matrix": "La matriz de proyección da p = Pb para cualquier b:",
    "orthogonal": (
        "Como comprobación, el producto escalar del error con cada columna de A debe ser 0."
    ),
    "largest": "El mayor es {error}, y se debe solo al redondeo.",
    "lstsq:name": "Cuadrados mínimos",
    "lstsq:about": "Resuelve Ax = b por cuadrados mínimos.",
    "lstsq:examples": (
        '  purela lstsq "1 0; 1 1; 1 2" "1 2 6"\n  purela lstsq A.csv b.csv --explain --lang es'
    ),
    "lstsq:option_method": "por QR (por defecto), o por las ecuaciones normales",
    "matrix_title": "La matriz de proyección",
    "why_matrix": (
        "La proyección de cualquier b es p = Ax, con x = (AᵀA)⁻¹Aᵀb por las ecuaciones normales. "
        "Así, una sola matriz da p = Pb para todo b:"
    ),
    "matrix_checks": (
        "Como comprobación, P es simétrica, P² = P, y su traza es la dimensión, {rank}."
    ),
    "by_reflections": "Por QR",
    "by_plain_qr": "Resuelto por QR; el número de condición de A es {condition}.",
}
