"""El informe y la lección sobre A = QR, en español."""

WORDS = {
    "householder": "QR por reflexiones de Householder",
    "gram_schmidt": "QR por Gram-Schmidt",
    "loss": "La mayor entrada de QᵀQ − I es {error}.",
    "goal": (
        "Buscamos A = QR, donde las columnas de Q son ortonormales y R es una matriz triangular "
        "superior sin entradas negativas en la diagonal. Así, R contiene las coordenadas de las "
        "columnas de A en la base formada por las de Q."
    ),
    "idea": "El método",
    "mirror": (
        "Una reflexión puede transformar un vector x en cualquier otro de igual norma. Se elige "
        "‖x‖e₁, con e₁ = (1, 0, ..., 0), para anular todas las entradas salvo la primera. Se "
        "refleja respecto del hiperplano ortogonal a la diferencia v:"
    ),
    "reflect": (
        "Para reflejar cualquier otro vector y, se le resta dos veces su proyección ortogonal "
        "sobre v:"
    ),
    "reflections": "Las reflexiones, una a una",
    "already": "La matriz ya es triangular, así que no hace falta ninguna reflexión.",
    "column": (
        "Columna {k}. Sea x esta columna desde la diagonal hacia abajo. La reflexión de vector "
        "normal v transforma x en (‖x‖, 0, ..., 0)."
    ),
    "flip": (
        "Columna {k}. No hay entradas que anular bajo la diagonal, pero la entrada diagonal es "
        "negativa. La reflexión solo cambia el signo de esta fila."
    ),
    "next_column": (
        "La reflexión se aplica a las mismas filas de las columnas siguientes. Sea y esa parte de "
        "la columna {k}:"
    ),
    "after": "La matriz queda así, con las entradas reflejadas marcadas:",
    "factors": "Los factores",
    "read_off": (
        "R es la matriz resultante, sin las filas nulas que sobran si A tiene más filas que "
        "columnas:"
    ),
    "product": (
        "Cada reflexión es su propia inversa, así que Q = H₁H₂⋯. Sus columnas se obtienen "
        "aplicando las mismas reflexiones a las columnas de la identidad, empezando por la última:"
    ),
    "normalise": (
        "Luego se divide el resultado por su norma para obtener el siguiente q. En el método "
        "modificado se proyecta cada vez el vector ya actualizado. En aritmética exacta equivale a "
        "proyectar la columna original, y en punto flotante es más preciso."
    ),
    "columns": "Las columnas, una a una",
    "unit": "Lo que queda de la columna {j} se divide por su norma:",
    "collect": "Los r son las entradas de R, y los q son las columnas de Q.",
    "orthogonality": "Pérdida de ortogonalidad",
    "why_loss": (
        "En aritmética exacta todos los métodos dan la misma Q, con QᵀQ = I. En punto flotante, "
        "las reflexiones cumplen esa igualdad con un error cercano a 1e-16, para cualquier matriz. "
        "Gram-Schmidt no: si las columnas son casi paralelas, el resultado de la resta es en gran "
        "parte error de redondeo. La pérdida crece con el número de condición en el método "
        "modificado, y con su cuadrado en el clásico. Para esta matriz, en punto flotante:"
    ),
    "loss_heads": ";máximo de QᵀQ − I",
    "only_householder": (
        "Gram-Schmidt no se puede aplicar a esta matriz, porque sus columnas son linealmente "
        "dependientes."
    ),
    "classical": "QR por Gram-Schmidt clásico",
    "not_unique": (
        "Las columnas son dependientes, así que estos factores no son los únicos posibles."
    ),
    "projections": (
        "A cada columna a, en orden, se le resta su proyección ortogonal sobre cada v anterior. El "
        "resultado es ortogonal a todos ellos, y es el siguiente v. (Este es el método clásico. El "
        "modificado proyecta cada vez el vector ya actualizado, y con fracciones da el mismo "
        "resultado.)"
    ),
    "float_projections": (
        "A cada columna, en orden, se le resta su proyección ortogonal sobre cada q anterior. El "
        "resultado es ortogonal a todos ellos:"
    ),
    "normalise_classical": (
        "Luego se divide el resultado por su norma para obtener el siguiente q. En el método "
        "clásico se proyecta siempre la columna original."
    ),
    "lengths": "Normalización",
    "roots_last": (
        "Se normaliza al final, para no operar con raíces. De cada v solo importa la dirección, "
        "así que se eliminan los denominadores y se divide por la norma:"
    ),
    "entries_of_r": "Las entradas de R",
    "dot_products": (
        "Como QᵀQ = I, R es QᵀA. Su entrada (i, j) es el producto escalar de qᵢ y aⱼ, que vale 0 "
        "bajo la diagonal:"
    ),
    "spent": (
        "Aquí x es solo error de redondeo, pues la columna depende de las anteriores. Serviría "
        "cualquier reflexión."
    ),
    "qr:name": "Factorización QR",
    "qr:about": "Factoriza una matriz como QR.",
    "qr:examples": (
        '  purela qr "3 1; 4 2" --explain --lang es\n  purela qr "[[3,1],[4,2]]" --method '
        "householder --explain --lang es"
    ),
    "qr:option_method": (
        "Gram-Schmidt, modificado o clásico, o reflexiones; auto usa Gram-Schmidt si la matriz es "
        "exacta y, si no, reflexiones"
    ),
    "no_cancelling": (
        "La resta x₁ − ‖x‖ cancelaría casi todas sus cifras. Equivale a −(x₂² + x₃² + ⋯)/(x₁ + "
        "‖x‖), que no pierde ninguna:"
    ),
}
