"""El informe y la lección sobre los cuadrados mínimos, en español."""

WORDS = {
    "title": "Cuadrados mínimos",
    "answer": "El x que minimiza ‖b − Ax‖ es:",
    "by_qr": "Resuelto por QR con refinamiento; el número de condición de A es {condition}.",
    "by_normal": (
        "Resuelto por las ecuaciones normales; el número de condición de AᵀA es {condition}."
    ),
    "projection": "Los cuadrados mínimos son una proyección",
    "problem": (
        "Ax = b tiene {m:,} {m:ecuación|ecuaciones} y {n} {n:incógnita|incógnitas}. Puede no tener "
        "solución exacta, así que buscamos el x que más se acerque."
    ),
    "two_ways": "Dos formas de resolverlo",
    "normal": (
        "El residuo b − A{x} debe ser ortogonal a las columnas de A, es decir, AᵀA{x} = Aᵀb: son "
        "las ecuaciones normales. Cada uno de sus coeficientes es el producto escalar de dos "
        "columnas."
    ),
    "normal_fails": (
        "Aquí no se pueden usar: las columnas están tan cerca de ser dependientes que al formar "
        "AᵀA se perderían casi todos los dígitos."
    ),
    "cholesky": (
        "A mano, este sistema se resuelve por eliminación de Gauss. Aquí factorizamos AᵀA = LLᵀ "
        "(Cholesky) y resolvemos dos sistemas triangulares: Lz = Aᵀb y después Lᵀ{x} = z."
    ),
    "qr": (
        "La factorización QR lo resuelve sin formar AᵀA. Con A = QR, donde Q tiene columnas "
        "ortonormales y R es triangular superior, las ecuaciones normales se reducen a Rx = Qᵀb."
    ),
    "back": (
        "La última ecuación tiene una sola incógnita, así que resolvemos de abajo hacia arriba:"
    ),
    "side_by_side": (
        "En aritmética exacta las dos formas coinciden exactamente, pero un número de punto "
        "flotante solo guarda unos 16 dígitos. El número de condición κ dice cuánto puede "
        "amplificar un sistema los errores de redondeo, y cada factor de 10 puede costar un "
        "dígito. Las ecuaciones normales tienen el cuadrado del κ de A, y arriesgan el doble. Un "
        "residuo grande aumenta el riesgo de ambas."
    ),
    "method_heads": ";ecuaciones normales;QR",
    "condition_rows": "número de condición;dígitos en riesgo",
    "digits": "Los dígitos perdidos y recuperados",
    "refinement": (
        "Incluso QR pierde algunos dígitos, y el refinamiento iterativo los recupera. Los "
        "verdaderos x y r cumplen a la vez r + Ax = b y Aᵀr = 0. Medimos por cuánto fallan los "
        "nuestros, con productos escalares que se redondean una sola vez:"
    ),
    "correction": (
        "Las correcciones cumplen las mismas dos ecuaciones, con esos fallos en el lado derecho. "
        "La QR que ya tenemos las resuelve. Las sumamos a x y a r, y repetimos hasta que nada "
        "cambia."
    ),
    "digits_table": "Cada etapa comparte estos dígitos con el x final; 16 significa todos:",
    "digit_heads": "etapa;dígitos",
    "stage_normal": "ecuaciones normales",
    "stage_qr": "QR",
    "stage_refined": "QR, refinamiento {k}",
    "check": "La proyección y el error",
    "split": (
        "b se descompone en su proyección p = Ax sobre el espacio columna y el error e = b − p:"
    ),
    "by_svd": "Resuelto por la descomposición en valores singulares.",
    "by_fractions": "Resuelto de forma exacta, con fracciones.",
    "nearest": (
        "Ax es una combinación de las columnas de A, así que está en su espacio columna. El punto "
        "de ese espacio más cercano a b es la proyección ortogonal de b sobre él. Lo que sobra, el "
        "error o residuo e, es entonces ortogonal a cada columna:"
    ),
    "normal_title": "Las ecuaciones normales",
    "qr_title": "Lo mismo por QR",
    "svd_title": "La solución de norma mínima",
    "reduce": "Escribe Aᵀb junto a AᵀA y reduce las filas:",
    "last_column": "La última columna es la solución:",
    "free": (
        "Las columnas de A son dependientes, así que hay incógnitas libres. Todos estos x dan el "
        "mismo Ax:"
    ),
    "remove_null": (
        "El de norma mínima es ortogonal al espacio nulo. Así que toma uno cualquiera y réstale su "
        "proyección sobre una base ortogonal de ese espacio:"
    ),
    "length": "El error tiene norma {size}.",
    "matrix": "La matriz de proyección da p = Pb para cualquier b:",
    "orthogonal": (
        "Como comprobación, el producto escalar del error con cada columna de A debe ser 0."
    ),
    "largest": "El mayor es {error}, que es solo redondeo.",
}
