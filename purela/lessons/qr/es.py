"""El informe y la lección sobre A = QR, en español."""

WORDS = {
    "householder": "QR por reflexiones de Householder",
    "gram_schmidt": "QR por Gram-Schmidt",
    "loss": "La mayor entrada de QᵀQ − I es {error}.",
    "goal": (
        "Buscamos A = QR, donde las columnas de Q son perpendiculares y de longitud 1, y R es "
        "triangular superior sin entradas negativas en la diagonal. Q es entonces un buen sistema "
        "de ejes para las columnas de A, y R contiene sus coordenadas."
    ),
    "idea": "La idea",
    "mirror": (
        "Un espejo puede llevar un vector x a cualquier otro de igual longitud. Lo llevamos a "
        "‖x‖e₁, donde e₁ = (1, 0, ..., 0), para que todas sus entradas salvo la primera sean 0. El "
        "espejo es perpendicular a la recta que une ambos, cuya dirección es u:"
    ),
    "reflect": "Para reflejar cualquier otro vector y, resta dos veces su proyección sobre u:",
    "reflections": "Las reflexiones, una a una",
    "already": "La matriz ya es triangular, así que no hace falta ninguna reflexión.",
    "column": (
        "Columna {k}. Sea x esta columna desde la diagonal hacia abajo. El espejo de normal "
        "unitaria u la lleva a (‖x‖, 0, ..., 0)."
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
        "Cada reflexión se deshace a sí misma, así que Q = H₁H₂... Para obtener sus columnas, "
        "refleja las columnas de la identidad en los mismos espejos, empezando por el último:"
    ),
    "normalise": (
        "Luego divide lo que queda por su norma para obtener el siguiente q. Cada proyección se "
        "toma de lo que va quedando: es el método modificado. En el papel equivale a proyectar la "
        "columna original, y en punto flotante es más preciso."
    ),
    "columns": "Las columnas, una a una",
    "more_columns": "Las columnas siguientes",
    "unit": "Lo que queda de la columna {j} tiene longitud {r}. Divide por ella:",
    "collect": "Los r son las entradas de R, y los q son las columnas de Q.",
    "orthogonality": "Pérdida de ortogonalidad",
    "why_loss": (
        "En el papel todos los métodos dan la misma Q, con QᵀQ = I. En punto flotante, las "
        "reflexiones lo cumplen hasta cerca de 1e-16 con cualquier matriz. Gram-Schmidt no: cuando "
        "las columnas son casi paralelas, lo que queda tras restar es en gran parte error de "
        "redondeo. La pérdida crece con el número de condición en el método modificado, y con su "
        "cuadrado en el clásico. En esta matriz, en punto flotante:"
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
        "Como QᵀQ = I, R es QᵀA. Su entrada (i, j) es el producto punto de qᵢ y aⱼ, que vale 0 "
        "bajo la diagonal:"
    ),
    "spent": (
        "Columna {k}. Desde la diagonal hacia abajo es 0, a la precisión de trabajo, así que no "
        "necesita reflexión."
    ),
}
