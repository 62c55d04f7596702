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
    "about_file": (
        "FILE es una tabla de texto, como un CSV, un libro .xlsx, o - para la entrada estándar. "
        'Una tabla pequeña se puede escribir entre comillas dobles, como "x y; 1 2; 2 1; 3 5". Las '
        "columnas y las filas se indican por su nombre o por su número desde 1, con rangos como "
        "2-11."
    ),
    "about_matrix": (
        'Una matriz se lee de un archivo o se escribe entre comillas dobles, como "3 1; 4 2" o '
        '"[[3,1],[4,2]]". Se admiten fracciones, raíces y comas decimales, y también ecuaciones y '
        "formas cuadráticas. Los problemas pequeños con datos exactos se resuelven de forma "
        "exacta."
    ),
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
    "stage_reading": "leyendo",
    "stage_covariance": "covarianzas",
    "stage_factoring": "factorizando",
    "stage_sweep": "un barrido de Jacobi",
    "stage_eigenvalues": "valores propios",
    "stage_vectors": "vectores",
    "stage_scores": "puntuaciones",
    "stage_fitting": "ajustando",
    "stage_shuffling": "análisis paralelo",
    "option_sheet": "la hoja de un libro; por defecto, la primera con una tabla",
    "option_rows": "usa solo estas filas, sean totales o no; o all para todas",
    "option_ignore_rows": "omite estas filas, o estos grupos",
    "option_pivot": (
        "el primero no nulo, como a mano, o pivoteo parcial, que es el predeterminado en punto "
        "flotante"
    ),
    "option_brief": "da solo el desarrollo, listo para entregar",
    "option_sections": "da solo estas partes de la lección, por número o por nombre, como en 1-3",
    "option_na": "más palabras o códigos para un valor faltante, como en NS,-999",
    "examples_title": "Ejemplos:",
    "other_names": "También se llama {names}.",
    "option_transpose": (
        "intercambia filas y columnas, como cuando un libro pone cada observación en una columna"
    ),
    "option_no_transpose": "toma una lista de vectores como las filas",
    "option_arithmetic": (
        "trabaja en punto flotante, o redondea cada operación a T cifras, y cuenta las cifras "
        "perdidas; exact rechaza lo que no puede ser exacto"
    ),
}
