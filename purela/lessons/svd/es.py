"""El informe y la lección sobre A = UΣVᵀ, en español."""

WORDS = {
    "title": "La descomposición en valores singulares",
    "values": "A tiene rango {rank}. Sus valores singulares, de mayor a menor:",
    "vectors": (
        "A = UΣVᵀ, donde Σ es cuadrada y tiene los σ en su diagonal. En esta forma reducida, U y V "
        "tienen una columna (un vector singular) por cada σ:"
    ),
    "nearest": "La matriz más cercana de rango {k} o menor:",
    "distance": (
        "Su distancia a A es {size}, la raíz de la suma de los σ² descartados. Conserva el {share} "
        "de la suma de los cuadrados de A."
    ),
    "goal": (
        "Toda matriz transforma ciertos vectores ortonormales v en vectores ortogonales: Av = σu, "
        "donde cada u es unitario y el factor σ es un valor singular. Con los u y los v como "
        "columnas:"
    ),
    "through": "Los valores singulares, a partir de AᵀA",
    "why_square": (
        "Como AᵀA = VΣUᵀUΣVᵀ = VΣ²Vᵀ, los v son los vectores propios de esta matriz simétrica, y "
        "los σ² son sus valores propios:"
    ),
    "roots": (
        "A tiene {n} {n:valor singular|valores singulares}. Cada uno es la raíz cuadrada de un "
        "valor propio, de mayor a menor:"
    ),
    "right": "Los vectores singulares derechos",
    "left": "Los vectores singulares izquierdos",
    "images": "Cada u es la imagen de su v, dividida por su σ:",
    "completed": (
        "Los demás u solo tienen que ser unitarios y ortogonales a estos. Se toman soluciones a "
        "de Aᵀa = 0 y se aplica Gram-Schmidt:"
    ),
    "rotations": "Por rotaciones de Jacobi unilaterales",
    "why_not_square": (
        "A mano se calculan los valores propios de AᵀA, pero aquí no son sencillos y, en punto "
        "flotante, los menores se perderían al formar ese producto. Por eso se rotan las columnas "
        "hasta que sean ortogonales: sus normas son entonces los valores singulares."
    ),
    "triangle": (
        "Primero se factoriza A = QR por reflexiones, empezando por las columnas de mayor norma, "
        "así que R es triangular salvo por el orden de sus columnas. Los valores singulares no "
        "cambian, y se continúa con B = Rᵀ:"
    ),
    "wide": (
        "A tiene más columnas que filas, así que se trabaja con Aᵀ. Se factoriza Aᵀ = QR por "
        "reflexiones, empezando por las columnas de mayor norma, por lo que R es triangular salvo "
        "por el orden de sus columnas. Los valores singulares no cambian, y se continúa con B = Rᵀ:"
    ),
    "angle": (
        "Para las columnas p y q, τ da el coseno c y el seno s, igual que en el método de Jacobi "
        "para valores propios:"
    ),
    "rotate": "Se rotan las columnas {p} y {q} en {angle}°.",
    "done": (
        "Tras {n:,} {n:rotación|rotaciones} las columnas son ortogonales. Al normalizarlas se "
        "obtienen los vectores singulares de un lado; los del otro resultan de las rotaciones y "
        "las reflexiones."
    ),
    "factors": "Los factores",
    "uses": "Aplicaciones",
    "layers": (
        "A es una suma de matrices de rango 1, ordenadas de mayor a menor σ. Al truncar la suma se "
        "obtiene la matriz más cercana de ese rango (teorema de Eckart-Young):"
    ),
    "shortest": (
        "Como Av = σu, al dividir por cada σ no nulo se obtiene una solución de cuadrados mínimos "
        "de Ax = b. Es la de norma mínima, pues es ortogonal al espacio nulo:"
    ),
    "pca": (
        "Si la matriz es una tabla centrada X de n filas, la descomposición da su ACP, pues XᵀX = "
        "VΣ²Vᵀ:"
    ),
    "svd:name": "Valores singulares (SVD)",
    "svd:about": "La descomposición en valores singulares.",
    "svd:examples": '  purela svd "2 2; -1 1" --explain\n  purela svd "3 0; 4 5" --keep 1',
    "svd:option_keep": "da también la matriz de rango K más cercana",
    "svd:label_keep": "Rango de la aproximación",
    "full": (
        "A = UΣVᵀ, donde U y V son cuadradas y ortogonales, y Σ tiene el tamaño de A, con esos "
        "valores en la diagonal:"
    ),
    "not_unique": (
        "También es correcto cambiar a la vez el signo de un u y de su v, o elegir otros vectores "
        "ortonormales donde un σ se repite o vale 0."
    ),
    "svd:option_full": "hace cuadradas U y V, de modo que Σ tenga el tamaño de A",
    "svd:label_full": "Forma completa, con U y V cuadradas",
}
