"""El informe y la lección sobre un subespacio generado, en español."""

WORDS = {
    "title": "El subespacio generado por unos vectores",
    "goal": (
        "El subespacio que generan es el conjunto de sus combinaciones lineales c₁v₁ + c₂v₂ + ⋯. "
        "Son linealmente independientes si la única combinación que da 0 tiene todos los "
        "coeficientes nulos."
    ),
    "as_columns": "Los vectores son las columnas de A.",
    "independent": (
        "{n:El vector es linealmente independiente|Los vectores son linealmente independientes}."
    ),
    "dependent": (
        "{n:El vector es linealmente dependiente|Los vectores son linealmente dependientes}:"
    ),
    "is_zero": "El subespacio solo contiene el vector 0, y su dimensión es {k}.",
    "is_all": "Generan todo el espacio, de dimensión {k}.",
    "is_line": "El subespacio es una recta, de dimensión {k}, en un espacio de dimensión {n}.",
    "is_plane": "El subespacio es un plano, de dimensión {k}, en un espacio de dimensión {n}.",
    "is_subspace": "El subespacio tiene dimensión {k}, en un espacio de dimensión {n}.",
    "basis": "Una de sus muchas bases es {names}.",
    "orthonormal": "Una base ortonormal, por Gram-Schmidt:",
    "complement": "El complemento ortogonal tiene dimensión {k}. Una de sus bases:",
    "no_complement": "El complemento ortogonal solo contiene el vector 0, y su dimensión es {k}.",
    "inside": "b pertenece al subespacio:",
    "other_weights": (
        "Como los vectores son dependientes, hay otros coeficientes que también dan b."
    ),
    "outside": "b no pertenece al subespacio. Su distancia a él es {distance}, y su proyección es:",
    "independence": "¿Son independientes?",
    "gram_schmidt": "Una base ortonormal",
    "orthogonal_complement": "El complemento ortogonal",
    "placing": "¿Pertenece b al subespacio?",
    "reduce": "Se escriben los vectores como columnas y se reducen las filas:",
    "reduce_with_b": (
        "Se escriben los vectores como columnas, con b a su lado, y se reducen las filas:"
    ),
    "read_pivots": (
        "Las operaciones por filas conservan las relaciones entre las columnas. Por eso los "
        "vectores con pivote son independientes, y cada uno de los demás es combinación lineal de "
        "ellos, con las entradas de su columna reducida como coeficientes."
    ),
    "subtract": (
        "A cada vector de la base se le resta su proyección sobre los ya obtenidos. Lo que queda "
        "es ortogonal a ellos."
    ),
    "divide": (
        "Solo importa la dirección de cada uno, así que se eliminan los denominadores y se divide "
        "por la norma:"
    ),
    "as_rows": (
        "Un vector x pertenece a él si su producto escalar con cada vector de la base es 0. Se "
        "escribe la base por filas y se resuelve:"
    ),
    "read_weights": (
        "En la forma reducida anterior, la columna de b no tiene pivote, y sus entradas son los "
        "coeficientes."
    ),
    "contradiction": (
        "En la forma reducida anterior, la columna de b tiene pivote, así que ninguna combinación "
        "da b. La más cercana es p, la suma de las proyecciones de b sobre la base ortogonal:"
    ),
    "basis_as_columns": "Sea A la matriz que tiene la base por columnas:",
    "span:name": "Subespacio generado, independencia y Gram-Schmidt",
    "span:about": "El subespacio que generan unos vectores, y si contiene a B.",
    "span:about_vectors": (
        "Dice si son independientes, y da una base, una base ortonormal y el complemento "
        'ortogonal. VECTORS se escribe como "(1,2,0), (1,0,1)", o es una matriz que los tiene por '
        "filas."
    ),
    "span:option_transpose": "los vectores son las columnas de la matriz",
    "span:second": "Un vector b, si se desea",
    "span:examples": (
        '  purela span "(1,2,0), (1,0,1), (3,4,1)" --lang es\n  purela generado "(1,1,0), (0,1,1)" '
        '"(1,2,4)" --explain'
    ),
}
