"""El informe y la lección sobre A = UΣVᵀ, en español."""

WORDS = {
    "title": "La descomposición en valores singulares",
    "values": "A tiene rango {rank}. Sus valores singulares, de mayor a menor:",
    "vectors": (
        "A = UΣVᵀ, donde Σ es cuadrada y los tiene en su diagonal. En esta forma reducida, U y V "
        "tienen una columna, un vector singular, por cada σ:"
    ),
    "nearest": "La matriz más cercana de rango {k} o menor:",
    "distance": (
        "Su distancia a A, la raíz de la suma de los σ² descartados, es {size}. Conserva el "
        "{share} de la suma de los cuadrados de A."
    ),
    "goal": (
        "Toda matriz lleva ciertos vectores ortonormales v a vectores ortogonales: Av = σu, donde "
        "cada u es unitario y el factor σ es un valor singular. Con los u y los v como columnas:"
    ),
    "through": "Los valores singulares, a través de AᵀA",
    "why_square": (
        "AᵀA = VΣUᵀUΣVᵀ = VΣ²Vᵀ. Así que los v son los vectores propios de esta matriz simétrica, "
        "y sus valores propios son los σ²:"
    ),
    "roots": (
        "A tiene {n} {n:valor singular|valores singulares}. Cada uno es la raíz cuadrada de un "
        "valor propio, de mayor a menor:"
    ),
    "right": "Los vectores singulares derechos",
    "make_unit": (
        "Hazlos ortogonales si un valor propio se repite, elige el signo que hace positiva la "
        "entrada más grande y divide por la norma:"
    ),
    "left": "Los vectores singulares izquierdos",
    "images": "Cada u es la imagen de su v, dividida por su σ:",
    "completed": (
        "Si σ es 0, esa fórmula no sirve. Vale cualquier vector unitario ortogonal a los demás u, "
        "y los tomamos del espacio nulo izquierdo."
    ),
    "rotations": "Por rotaciones de Jacobi unilaterales",
    "why_not_square": (
        "A mano se hallan los valores propios de AᵀA, pero aquí no son sencillos, y en punto "
        "flotante ese producto perdería los pequeños. En su lugar rotamos columnas hasta que sean "
        "ortogonales. Sus normas son entonces los valores singulares."
    ),
    "triangle": (
        "Primero, unas reflexiones dan A = QR, tomando antes las columnas más largas, así que R es "
        "triangular salvo el orden de sus columnas. No cambian los valores singulares, y seguimos "
        "con B = Rᵀ:"
    ),
    "wide": (
        "A tiene más columnas que filas, así que trabajamos con Aᵀ. Unas reflexiones dan Aᵀ = QR, "
        "tomando antes las columnas más largas, así que R es triangular salvo el orden de sus "
        "columnas. No cambian los valores singulares, y seguimos con B = Rᵀ:"
    ),
    "angle": (
        "Para las columnas p y q, τ da el coseno c y el seno s, igual que en el método de Jacobi "
        "para valores propios:"
    ),
    "rotate": "Rota las columnas {p} y {q} en {angle}°.",
    "done": (
        "Tras {n:,} {n:rotación|rotaciones} las columnas son ortogonales. Divididas por sus normas "
        "son los vectores singulares de un lado. Las rotaciones y las reflexiones dan los del otro."
    ),
    "factors": "Los factores",
    "uses": "Para qué sirve",
    "layers": (
        "A es una suma de matrices de rango 1, de la más importante a la menos. Al cortar la suma "
        "se obtiene la matriz más cercana de ese rango (Eckart y Young):"
    ),
    "shortest": (
        "En la dirección de cada v, A solo multiplica por σ. Así que al dividir por cada σ no nulo "
        "se obtiene una solución de cuadrados mínimos de Ax = b, y es la de norma mínima, pues no "
        "tiene componente en el espacio nulo:"
    ),
    "pca": "Si la matriz es una tabla centrada X de n filas, este es su ACP, pues XᵀX = VΣ²Vᵀ:",
}
