"""El informe y la lección sobre los cuadrados mínimos, en español."""

WORDS = {
    "title": "Cuadrados mínimos",
    "answer": "El x que minimiza ‖b − Ax‖ es:",
    "by_qr": (
        "El error residual tiene longitud {size}. Resuelto por QR con refinamiento; el número de "
        "condición de A es {condition}."
    ),
    "by_normal": (
        "El error residual tiene longitud {size}. Resuelto por las ecuaciones normales; el número "
        "de condición de AᵀA es {condition}."
    ),
    "projection": "Los cuadrados mínimos son una proyección",
    "problem": (
        "Ax = b tiene {m:,} {m:ecuación|ecuaciones} y {n} {n:incógnita|incógnitas}. Con más "
        "ecuaciones que incógnitas no suele haber solución exacta, así que buscamos el x que más "
        "se acerca."
    ),
    "shadow": (
        "Ax es una combinación de las columnas de A, así que está en el espacio que generan. El "
        "punto de ese espacio más cercano a b es la sombra, o proyección, de b sobre él. Lo que "
        "sobra, el error residual r, es entonces perpendicular a todas las columnas:"
    ),
    "two_ways": "Dos formas de resolverlo",
    "normal": (
        "El error residual b − Ax debe ser perpendicular a las columnas de A. Desarrollado, eso es "
        "AᵀAx = Aᵀb: las ecuaciones normales. Cada una de sus entradas es el producto punto de dos "
        "columnas."
    ),
    "normal_fails": (
        "Aquí no se pueden usar: las columnas están tan cerca de ser dependientes que al formar "
        "AᵀA se perderían casi todos los dígitos."
    ),
    "cholesky": (
        "A mano, este pequeño sistema se resuelve por reducción de filas. Nosotros factorizamos "
        "AᵀA = LLᵀ (Cholesky) y resolvemos dos sistemas triangulares, Ly = Aᵀb y luego Lᵀx = y."
    ),
    "qr": (
        "La otra forma nunca calcula AᵀA. Unas reflexiones convierten A en un triángulo R, de modo "
        "que A = QR, y las mismas reflexiones convierten b en Qᵀb. No cambian ninguna longitud, "
        "así que el mejor x es el mismo, y resuelve Rx = Qᵀb."
    ),
    "back": (
        "La última ecuación tiene una sola incógnita, así que resolvemos de abajo hacia arriba:"
    ),
    "side_by_side": (
        "En el papel las dos formas coinciden exactamente, pero un número de punto flotante solo "
        "guarda unos 16 dígitos. El número de condición κ dice cuánto puede amplificar un sistema "
        "los errores de redondeo, y cada factor de 10 puede costar un dígito. Las ecuaciones "
        "normales tienen el cuadrado del κ de A, y arriesgan el doble. Un error residual grande "
        "aumenta el riesgo de ambas."
    ),
    "method_heads": ";ecuaciones normales;QR",
    "condition_rows": "número de condición;dígitos en riesgo",
    "digits": "Los dígitos perdidos y recuperados",
    "refinement": (
        "Incluso QR pierde algunos dígitos, y el refinamiento iterativo los recupera. Los "
        "verdaderos x y r cumplen a la vez r + Ax = b y Aᵀr = 0. Medimos por cuánto fallan los "
        "nuestros, con productos punto que se redondean una sola vez:"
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
    "check": "La proyección y el error residual",
    "split": (
        "Así, b se separa en su proyección Ax, que las columnas alcanzan, y el error residual, que "
        "no alcanzan:"
    ),
    "perpendicular": (
        "El error residual tiene longitud {size}. Como comprobación, su producto punto con cada "
        "columna debe ser 0, salvo redondeo. El mayor es {error}."
    ),
}
