"""Informes, y las tablas que comparten con las lecciones."""

WORDS = {
    "rows": "{n:,} {n:fila|filas}",
    "row": "fila",
    "note": "Nota: {text}",
    "contents": "Contenido",
    "wrote": "Se {paths:escribió|escribieron} {paths}.",
    "abridged": (
        "Los puntos suspensivos indican entradas omitidas: el tamaño completo es {rows:,} × "
        "{columns:,}."
    ),
    "steps_left_out": (
        "Estas son las primeras {shown} de {n:,} transformaciones. Las demás se omiten aquí; en "
        "Python, steps() las da todas."
    ),
    "some_components": (
        "Se muestran las primeras {shown} de {n:,} componentes; --json las da todas."
    ),
    "some_variables": "Se muestran las primeras {shown} de {n:,} variables; --json las da todas.",
    "best_variables": (
        "Se muestran las {shown} de {n:,} variables mejor representadas por estas componentes."
    ),
    "some_rows": "Se muestran las primeras {shown} de estas {n:,} filas.",
    "read": "Se leyeron {n:,} {n:fila|filas} y {m:,} {m:variable|variables}: {names}.",
    "read_points": "Se leyeron {n:,} puntos de las columnas {names}.",
    "read_new": (
        "Puntuaciones de {n:,} {n:fila nueva|filas nuevas}, con las medias, escalas y componentes "
        "ya ajustadas."
    ),
    "demo": "purela: una circunferencia y un ACP",
    "demo_part": (
        "¿Cuál es el radio de esta pieza mecanizada? Las mediciones son simuladas y están en "
        "milímetros."
    ),
    "demo_iris": (
        "Se midieron cuatro longitudes en cada una de 150 flores de iris. ¿Bastan dos números por "
        "flor para contar casi todo?"
    ),
    "demo_next": (
        'Siguiente paso: "purela pca --example --explain --lang es" muestra cada paso, y "purela '
        'pca ARCHIVO" analiza una tabla tuya.'
    ),
    "circle": "Ajuste de una circunferencia",
    "radius": "El radio es {radius} ({method}).",
    "radius_error": "El radio es {radius}, con error estándar {error} ({method}).",
    "method_geometric": "ajuste geométrico",
    "method_qr": "algebraico, por QR",
    "method_normal": "algebraico, ecuaciones normales",
    "method_taubin": "ajuste de Taubin",
    "circle_quality": "desviación RMS;de pico a valle;arco cubierto (grados)",
    "pca": "Análisis de componentes principales",
    "first": (
        "{k:La primera componente explica|Las dos primeras componentes explican} el {share} de la "
        "varianza."
    ),
    "kept": "Con {k} de {n:,} componentes se explica el {share} de la varianza.",
    "scale_standard": "Variables estandarizadas.",
    "scale_center": "Variables solo centradas.",
    "scale_minmax": "Variables escaladas por mín-máx y centradas.",
    "scale_given": "A partir de una matriz de covarianzas dada.",
    "solver_jacobi": "Método: Jacobi.",
    "solver_tridiagonal": "Método: QR tridiagonal.",
    "trace": "Varianza total (traza): {trace}.",
    "variance_heads": ";valor propio;desv. est.;explicada;acumulada;ΣE² al cortar aquí",
    "how_many": "Cuántas conservar, según cada regla. {rules}.",
    "share_80": "80% explicado",
    "share_95": "95% explicado",
    "kaiser": "Kaiser",
    "broken_stick": "bastón roto",
    "elbow": "codo",
    "parallel": "análisis paralelo (semilla {seed})",
    "variables": "Escalado: X es cada valor menos su media, dividido por el divisor.",
    "variable_heads": "media;varianza;divisor;fila 1 de X",
    "covariance": "Matriz de covarianzas C de X.",
    "loadings": "Cargas P: el peso de cada variable en cada componente.",
    "variable_meanings": (
        "Variables: r es la correlación con una componente; ctr, la parte de la componente debida "
        "a la variable; y cos², la fracción de la variable explicada por la componente."
    ),
    "scores": "Puntuaciones T = XP: las filas en los nuevos ejes (--scores las escribe todas).",
    "weighty": "Las filas que más pesan: ctr y cos² se leen como en las variables.",
    "unusual": (
        "Filas inusuales: {n:,} más allá del límite del 99% de {limits}. Una de cada 100 supera un "
        "límite por azar."
    ),
    "t2_limit": (
        "{limit} para T², la distancia dentro de {k} {k:componente conservada|componentes "
        "conservadas}"
    ),
    "residual_limit": ", o de {limit} para el residuo al cuadrado, la distancia hacia fuera",
    "unusual_undefined": (
        "Con tantas componentes, todas las filas quedan igual de lejos. Para buscar filas "
        "inusuales, conserva menos."
    ),
    "unusual_heads": "fila;T²;residuo al cuadrado",
    "rebuilt": "La fila {name}, reconstruida con {k} {k:componente|componentes}, en sus unidades.",
    "rebuilt_heads": "medido;reconstruido;diferencia",
    "checks": "Comprobaciones, cada una con su mayor error relativo.",
    "error": "error",
    "check_orthonormal": "PᵀP = I",
    "check_trace": "Σλ = traza C",
    "check_score_covariance": "covarianza de T = D",
    "check_reconstruction": "X = TPᵀ + E",
    "method_robust": "geométrico, sin atípicos",
    "without": (
        "Sin {names:el punto atípico|los puntos atípicos} {names} es {radius}, con error estándar "
        "{error} (--method robust)."
    ),
    "radius_head": "radio",
    "center": "centro {axis}",
    "its_errors": "sus errores estándar",
    "diameter": "diámetro",
    "normal": "normal del plano",
    "flatness": "planitud",
    "by_group": "Una circunferencia por cada valor de {name}:",
    "group_heads": ";puntos;radio;error estándar",
}
