"""El informe y la lección sobre A = QR, en español."""

WORDS = {
    "householder": "QR por reflexiones de Householder",
    "gram_schmidt": "QR por Gram-Schmidt",
    "loss": "La mayor entrada de QᵀQ − I es {error}.",
    "goal": (
        "Buscamos A = QR, donde las columnas de Q son ortonormales y R es una matriz triangular "
        "superior sin entradas negativas en la diagonal. R contiene entonces las coordenadas de "
        "las columnas de A en la base Q."
    ),
    "idea": "La idea",
    "mirror": (
        "Una reflexión puede llevar un vector x a cualquier otro de igual norma. Lo llevamos a "
        "‖x‖e₁, donde e₁ = (1, 0, ..., 0), para anular todas sus entradas salvo la primera. Se "
        "refleja respecto del hiperplano ortogonal a la diferencia v, cuyo vector normal unitario "
        "es u:"
    ),
    "reflect": (
        "Para reflejar cualquier otro vector y, se le resta dos veces su proyección ortogonal "
        "sobre u:"
    ),
    "reflections": "Las reflexiones, una a una",
    "already": "La matriz ya es triangular, así que no hace falta ninguna reflexión.",
    "column": (
        "Columna {k}. Sea x esta columna desde la diagonal hacia abajo. La reflexión de vector "
        "normal u la lleva a (‖x‖, 0, ..., 0)."
    ),
    "flip": (
        "Columna {k}. No hay nada bajo la diagonal, pero la entrada diagonal es negativa. La "
        "reflexión solo cambia el signo de esta fila."
    ),
    "next_column": (
        "También se reflejan las mismas filas de cada columna posterior. En la columna {k}, "
        "llámalas y:"
    ),
    "after": "La matriz queda así, con las entradas reflejadas marcadas:",
    "factors": "Los factores",
    "read_off": "Lo que queda, sin las filas de ceros que una matriz alta tiene debajo, es R:",
    "product": (
        "Cada reflexión es su propia inversa, así que Q = H₁H₂⋯. Sus columnas se obtienen "
        "aplicando las mismas reflexiones a las columnas de la identidad, empezando por la última:"
    ),
    "normalise": (
        "Luego divide lo que queda por su norma para obtener el siguiente q. Cada proyección se "
        "toma de lo que va quedando: es el método modificado. En aritmética exacta equivale a "
        "proyectar la columna original, y en punto flotante es más preciso."
    ),
    "columns": "Las columnas, una a una",
    "unit": "Lo que queda de la columna {j} tiene norma {r}. Divide por ella:",
    "collect": "Los r son las entradas de R, y los q son las columnas de Q.",
    "orthogonality": "Pérdida de ortogonalidad",
    "why_loss": (
        "En aritmética exacta todos los métodos dan la misma Q, con QᵀQ = I. En punto flotante, "
        "las reflexiones lo cumplen hasta cerca de 1e-16 con cualquier matriz. Gram-Schmidt no: "
        "cuando las columnas son casi paralelas, lo que queda tras restar es en gran parte error "
        "de redondeo. La pérdida crece con el número de condición en el método modificado, y con "
        "su cuadrado en el clásico. En esta matriz, en punto flotante:"
    ),
    "loss_heads": ";máximo de QᵀQ − I",
    "only_householder": (
        "Gram-Schmidt no puede factorizar esta matriz, porque sus columnas son dependientes."
    ),
    "classical": "QR por Gram-Schmidt clásico",
    "not_unique": (
        "Las columnas son dependientes, a la precisión de trabajo, así que estos factores no son "
        "los únicos."
    ),
    "projections": (
        "Toma las columnas a en orden. A cada una réstale su proyección ortogonal sobre cada v ya "
        "hallado. Lo que queda es ortogonal a todos ellos, y es el siguiente v. (Este es el método "
        "clásico. El modificado proyecta lo que va quedando de a, y con fracciones da los mismos "
        "números.)"
    ),
    "float_projections": (
        "Toma las columnas en orden. A cada una réstale su proyección ortogonal sobre cada q ya "
        "hallado. Lo que queda es ortogonal a todos ellos:"
    ),
    "normalise_classical": (
        "Luego divide lo que queda por su norma para obtener el siguiente q. Cada proyección se "
        "toma de la columna original: es el método clásico."
    ),
    "lengths": "Normalización",
    "roots_last": (
        "Las raíces aparecen al final. De cada v solo importa la dirección, así que quita sus "
        "denominadores y divide por su norma:"
    ),
    "entries_of_r": "Las entradas de R",
    "dot_products": (
        "Como QᵀQ = I, R es QᵀA. Su entrada (i, j) es el producto escalar de qᵢ y aⱼ, que vale 0 "
        "bajo la diagonal:"
    ),
    "spent": (
        "Columna {k}. Desde la diagonal hacia abajo es 0, a la precisión de trabajo, así que no "
        "necesita reflexión."
    ),
}
