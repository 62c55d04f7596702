"""El texto de --help y las etapas de la barra de progreso."""

WORDS = {
    "opening": (
        "Uso: purela COMANDO [opciones]\n"
        "\n"
        "Álgebra lineal, ajuste de circunferencias y ACP, con cada paso a la vista.\n"
        "\n"
        "Comandos:"
    ),
    "closing": (
        "\n"
        "Ejemplos:\n"
        "  purela demo --lang es\n"
        "  purela pca tabla.csv --explain --lang es --output leccion.html\n"
        '  purela eigen "2 1; 1 2" --explain --lang es\n'
        "\n"
        '"purela COMANDO --help --lang es" muestra las opciones de un comando, y\n'
        '"purela --version", la versión.'
    ),
    "usage": "Uso: purela {usage} [opciones]",
    "options": "Opciones:",
    "examples": "Ejemplos:",
    "demo": "El radio de una pieza y el ACP de Iris, con gráficos.",
    "circle": "Ajusta una circunferencia a puntos medidos.",
    "pca": "Componentes principales de una tabla o matriz de covarianzas.",
    "qr": "Factoriza una matriz como QR.",
    "eigen": "Valores y vectores propios.",
    "solve": "Todas las soluciones de Ax = b, por eliminación de Gauss.",
    "lstsq": "Resuelve Ax = b por cuadrados mínimos.",
    "eliminate": "La forma escalonada reducida de una matriz, y su rango.",
    "inverse": "La inversa de una matriz.",
    "determinant": "El determinante de una matriz.",
    "about_file": (
        "FILE es una tabla de texto, como un CSV, un libro .xlsx, o - para la entrada estándar. "
        'Una tabla pequeña se puede escribir entre comillas dobles, como "x y; 1 2; 2 1; 3 5". Las '
        "columnas y las filas se indican por su nombre o por su número desde 1, con rangos como "
        "2-11."
    ),
    "about_matrix": (
        'Una matriz se lee de un archivo o se escribe entre comillas dobles, como "3 1; 4 2" o '
        '"[[3,1],[4,2]]". Se admiten fracciones, raíces y comas decimales. Los problemas pequeños '
        "con datos exactos se resuelven de forma exacta."
    ),
    "circle_method": (
        "geometric (por defecto) minimiza las distancias; robust lo hace sin los puntos atípicos; "
        "qr y normal resuelven el sistema lineal"
    ),
    "qr_method": "por reflexiones (por defecto), o por Gram-Schmidt, modificado o clásico",
    "lstsq_method": "por QR (por defecto), o por las ecuaciones normales",
    "option_explain": "da la lección completa, paso a paso",
    "option_lang": "el idioma",
    "option_output": "escribe en un archivo .html, .tex, .md o .txt",
    "option_digits": "cuántos decimales mostrar",
    "option_json": "imprime un objeto JSON, con toda la precisión",
    "option_svg": "escribe todas las figuras en esta carpeta",
    "option_plot": "las figuras que se muestran: all, none o nombres como scores o geometry",
    "option_encoding": (
        "utf-8 por defecto; el CSV de Excel suele ser cp1252, y el de PowerShell, utf-16"
    ),
    "option_separator": "un carácter, tab o space; por defecto se detecta",
    "option_decimal": "el separador decimal; por defecto se detecta",
    "option_header": "si una línea nombra las columnas; por defecto se detecta",
    "option_skip": "omite las primeras N líneas",
    "option_example": "usa datos incluidos: iris, wine o circle",
    "option_columns": "usa solo estas columnas; o all para todas, incluidos los contadores",
    "option_ignore": "omite estas columnas",
    "option_label": "la columna que agrupa, colorea o nombra las filas",
    "option_missing": "qué hacer con las filas con valores faltantes; drop por defecto",
    "option_scale": "estandarizar (por defecto), solo centrar o mín-máx",
    "option_keep": "una cantidad como 2 o una proporción como 0.95; todas por defecto",
    "option_flip": "invierte el signo de estas componentes, como en 2,3",
    "option_axes": "las dos componentes que se grafican e interpretan; 1,2 por defecto",
    "option_solver": (
        "auto usa el polinomio característico en un ejercicio sencillo; si no, Jacobi, o el método "
        "más rápido si la matriz es grande"
    ),
    "option_parallel": (
        "añade el análisis paralelo a los criterios para elegir el número de componentes"
    ),
    "option_seed": "la semilla del análisis paralelo; 0 por defecto",
    "option_covariance": (
        "analiza esta matriz de covarianzas, o uno de sus triángulos, en vez de un archivo; "
        "--scale standard la convierte en correlaciones"
    ),
    "option_scores": "escribe las puntuaciones",
    "option_reconstruction": "escribe las filas reconstruidas con las componentes conservadas",
    "option_project": "da las puntuaciones de las filas de un segundo archivo",
    "option_projected": "escribe esas puntuaciones",
    "option_full": "con --json, no omite nada, por grande que sea la tabla",
    "stage_reading": "leyendo",
    "stage_covariance": "covarianzas",
    "stage_factoring": "factorizando",
    "stage_sweep": "un barrido de Jacobi",
    "stage_eigenvalues": "valores propios",
    "stage_vectors": "vectores",
    "stage_scores": "puntuaciones",
    "stage_fitting": "ajustando",
    "stage_shuffling": "análisis paralelo",
    "demo_examples": "  purela demo\n  purela demo --explain --lang es --output demo.html",
    "circle_examples": (
        "  purela circle --example\n"
        "  purela circle puntos.csv --columns este,norte --svg figuras\n"
        "  purela circle puntos.csv --method qr --explain --lang es"
    ),
    "pca_examples": (
        "  purela pca --example --flip 2,3,4\n"
        "  purela pca tabla.csv --ignore anio --keep 0.95 --scores puntuaciones.csv\n"
        "  purela pca tabla.csv --explain --lang es --output leccion.html\n"
        '  purela pca --covariance "0,00761 0,00331; 0,00331 0,00840" --lang es'
    ),
    "qr_examples": (
        '  purela qr "3 1; 4 2"\n'
        '  purela qr "[[3,1],[4,2]]" --method gram-schmidt --explain --lang es'
    ),
    "eigen_examples": (
        '  purela eigen "2 1; 4 5" --explain\n'
        '  purela eigen "4 1 2; 1 3 0; 2 0 5" --solver jacobi --explain'
    ),
    "solve_examples": (
        '  purela solve "2 1; 1 3" "3 5"\n  purela solve "1 2 0 | 3; 2 4 1 | 8" --explain'
    ),
    "lstsq_examples": (
        '  purela lstsq "1 0; 1 1; 1 2" "1 2 6"\n  purela lstsq A.csv b.csv --explain --lang es'
    ),
    "eliminate_examples": '  purela eliminate "1 2 3; 4 5 6; 7 8 9" --explain --lang es',
    "inverse_examples": '  purela inverse "3 1; 4 2" --explain --lang es',
    "determinant_examples": '  purela determinant "3 1; 4 2" --explain --lang es',
    "option_sheet": "la hoja de un libro; por defecto, la primera con una tabla",
    "option_rows": "usa solo estas filas, sean totales o no; o all para todas",
    "option_ignore_rows": "omite estas filas, o estos grupos",
    "demo_title": "purela: una circunferencia y un ACP",
    "demo_part": (
        "¿Cuál es el radio de esta pieza mecanizada? Las mediciones son simuladas y están en "
        "milímetros."
    ),
    "demo_iris": (
        "Se midieron cuatro longitudes en cada una de 150 flores de iris. ¿Bastan dos números por "
        "flor para explicar casi toda la varianza?"
    ),
    "demo_next": (
        'Para continuar: "purela pca --example --explain --lang es" muestra cada paso, y "purela '
        'pca ARCHIVO" analiza tus propios datos.'
    ),
    "subspaces": "Una base de cada uno de los cuatro subespacios de una matriz.",
    "lu": "Factoriza una matriz como PA = LU.",
    "cholesky": "El factor de Cholesky de una matriz definida positiva.",
    "svd": "La descomposición en valores singulares.",
    "option_pivot": (
        "el primero no nulo, como a mano, o pivoteo parcial, que es el predeterminado en punto "
        "flotante"
    ),
    "svd_keep": "da también la matriz de rango K más cercana",
    "subspaces_examples": '  purela subspaces "1 2 3; 4 5 6; 7 8 9" --explain',
    "lu_examples": '  purela lu "2 1 -1; 4 5 0; -2 8 11" --explain',
    "cholesky_examples": '  purela cholesky "4 2; 2 3" --explain',
    "svd_examples": '  purela svd "2 2; -1 1" --explain\n  purela svd "3 0; 4 5" --keep 1',
    "regress": "Ajusta una recta, un polinomio o varios predictores a una tabla.",
    "regress_examples": (
        '  purela regress "x y; 1 5; 2 7; 3 8; 4 11" --predict 5 --explain\n'
        "  purela regress --example --degree 2\n"
        "  purela regress table.csv --y price --x area,rooms"
    ),
    "option_y": "la respuesta; por defecto, la columna y, o la segunda de dos",
    "option_x": "los predictores; por defecto, las demás columnas numéricas",
    "option_degree": "añade las potencias de cada predictor hasta N",
    "option_no_intercept": "hace pasar el ajuste por el origen",
    "option_predict": 'predice en estos valores, como "5 6", o en las filas de un archivo',
    "option_divisor": "de las varianzas; n-1 por defecto, o n como en FactoMineR",
    "option_supplementary": (
        "columnas, numéricas o categóricas, que se sitúan en las componentes sin intervenir en su "
        "cálculo"
    ),
    "option_supplementary_rows": "lo mismo, para filas",
    "option_color": "colorea las figuras según cos2, contribution o una columna",
    "pca_full": "muestra las puntuaciones de hasta 50 filas; con --json, no omite nada",
    "option_brief": "da solo el desarrollo, listo para entregar",
    "option_sections": "da solo estas partes de la lección, por número o por nombre, como en 1-3",
    "option_scaled": "escribe X, la tabla centrada y escalada",
    "option_residual": "escribe el error residual E",
    "option_na": "más palabras o códigos para un valor faltante, como en NS,-999",
}
