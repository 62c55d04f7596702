"""El informe y la lección sobre un ACP, en español."""

WORDS = {
    "some_components": (
        "Se muestran las primeras {shown} de {n:,} componentes (--json las da todas)."
    ),
    "some_variables": (
        "Se muestran las {shown} variables de más peso, de {n:,} (--json las da todas)."
    ),
    "read_new": (
        "Puntuaciones de {n:,} {n:fila nueva|filas nuevas}, con las medias, escalas y componentes "
        "ya calculadas."
    ),
    "report_title": "Análisis de componentes principales",
    "first": (
        "{k:La primera componente explica|Las dos primeras componentes explican} el {share} de la "
        "varianza."
    ),
    "kept": "Con {k} de {n:,} componentes se explica el {share} de la varianza.",
    "report_scale_standard": "Variables estandarizadas.",
    "report_scale_center": "Variables solo centradas.",
    "report_scale_minmax": "Variables escaladas por mín-máx y centradas.",
    "report_scale_given": "A partir de una matriz de covarianzas dada.",
    "solver_jacobi": "Método: Jacobi.",
    "solver_tridiagonal": "Método: QR tridiagonal.",
    "report_trace": "Varianza total (traza): {trace}.",
    "variance_heads": ";valor propio;desv. est.;explicada;acumulada;ΣE² al cortar aquí",
    "how_many": "Número de componentes según cada criterio. {rules}.",
    "share_80": "80% explicado",
    "share_95": "95% explicado",
    "kaiser": "Kaiser",
    "broken_stick": "bastón roto",
    "elbow": "codo",
    "parallel": "análisis paralelo (semilla {seed})",
    "variables": "Escalado: X = (valor − media)/escala.",
    "variable_heads": "media;varianza;escala;fila 1 de X",
    "report_covariance": "Matriz de covarianzas C de las variables escaladas.",
    "loadings": "Cargas P: el peso de cada variable en cada componente.",
    "variable_meanings": (
        "Variables: r es la correlación con una componente; ctr, la contribución de la variable a "
        "ella; y cos², la fracción de la varianza de la variable que explica."
    ),
    "report_scores": (
        "Puntuaciones T = XP: las filas en los nuevos ejes (--full o --scores dan más)."
    ),
    "weighty": "Filas de más peso en {components}: {rows}.",
    "unusual": (
        "Hay {n:,} {n:fila atípica, que supera|filas atípicas, que superan} un límite (por azar lo "
        "supera 1 de cada 100)."
    ),
    "t2_limit": "Con {k} {k:componente|componentes}, el límite del 99% para T² es {limit}.",
    "residual_limit": "El del residuo al cuadrado es {limit}.",
    "unusual_undefined": (
        "Con tan pocas filas para las componentes conservadas, T² es igual en todas y ninguna "
        "puede considerarse atípica."
    ),
    "unusual_heads": "fila;T²;residuo al cuadrado",
    "rebuilt": (
        "Fila {name} reconstruida con {k} {k:componente|componentes}, en las unidades originales."
    ),
    "rebuilt_heads": "observado;reconstruido;diferencia",
    "error": "error",
    "check_orthonormal": "PᵀP = I",
    "check_trace": "Σλ = traza C",
    "check_score_covariance": "covarianza de T = D",
    "check_reconstruction": "X = TPᵀ + E",
    "idea": (
        "Si las variables están correlacionadas, cada fila se puede describir con menos números "
        "que variables. El análisis de componentes principales (ACP) busca nuevos ejes "
        "ortogonales: el primero, en la dirección de máxima varianza; el segundo, en la de máxima "
        "varianza entre las ortogonales al primero; y así sucesivamente."
    ),
    "scaling": "Centrar y escalar las variables",
    "mean": (
        "El ACP estudia cuánto se aparta cada fila del promedio, así que primero se calcula la "
        "media de cada variable."
    ),
    "variance": (
        "La varianza s² mide la dispersión en torno a la media, y su raíz s es la desviación "
        "estándar. Se divide por n − 1, y no por n, porque las desviaciones suman 0 y solo hay n − "
        "1 grados de libertad."
    ),
    "scale_standard": (
        "Para estandarizar se resta la media y se divide por s, de modo que ninguna variable "
        "domine solo por su unidad de medida."
    ),
    "scale_center": (
        "Aquí las variables solo se centran. Las de mayor dispersión pesarán más, lo que tiene "
        "sentido si están en la misma unidad."
    ),
    "scale_minmax": "Centrar el resultado equivale a restar la media y dividir por el rango:",
    "every_variable": "Lo mismo para cada variable:",
    "read_pairs": (
        "En la matriz de diagramas de dispersión, cada panel muestra un par de variables, y la "
        "diagonal, la distribución de cada una. Una nube estrecha e inclinada indica que dos "
        "variables son casi redundantes; el ACP aprovecha esa redundancia."
    ),
    "covariance": "La matriz de covarianzas",
    "covariance_is": (
        "La covarianza de dos variables es la suma de los productos de sus valores centrados, con "
        "el mismo divisor que la varianza. Es positiva si tienden a crecer juntas y negativa si "
        "una decrece cuando la otra crece. La matriz C contiene la covarianza de cada par, con las "
        "varianzas en la diagonal."
    ),
    "unit_diagonal": (
        "Como las variables están estandarizadas, sus varianzas valen 1 y C es también su matriz "
        "de correlaciones."
    ),
    "pair": "{names} (r = {r})",
    "pairs": "La correlación más fuerte se da entre {strong}, y la más débil, entre {weak}.",
    "only_pair": "La única correlación es la de {strong}.",
    "pairs_among": "Solo se compararon las primeras {n} variables.",
    "semidefinite": (
        "C es simétrica y semidefinida positiva: la varianza no es negativa en ninguna dirección, "
        "aunque es nula en alguna si una variable es constante o es combinación lineal de otras."
    ),
    "components": "Las componentes son los vectores propios de C",
    "eigenvectors": (
        "Toda matriz simétrica tiene una base ortonormal de vectores propios p. Los de C son las "
        "componentes principales y forman las columnas de P. Sus valores propios λ, de mayor a "
        "menor, forman la diagonal de D:"
    ),
    "wide": (
        "Esta tabla tiene más variables que filas. Como las filas generan un subespacio de "
        "dimensión menor, se diagonaliza una matriz de orden {order} con los mismos valores "
        "propios no nulos que C, y de sus vectores propios se obtienen los de C."
    ),
    "by_jacobi": (
        "El método de Jacobi rota dos ejes cada vez hasta que la matriz queda diagonal. Esta "
        "sección puede leerse aparte y tiene su propia notación: la matriz es A."
    ),
    "by_tridiagonal": (
        "El algoritmo QR tridiagonal diagonaliza la matriz mediante reflexiones y rotaciones. "
        "Esta sección puede leerse aparte y tiene su propia notación: la matriz es A."
    ),
    "working": "Cálculo de los valores propios",
    "sorted": (
        "De mayor a menor, los valores propios son {values}. Las columnas de P, en el mismo orden:"
    ),
    "signs": (
        "Las entradas de P son las cargas (loadings). Los signos son arbitrarios, pues p y −p "
        "definen el mismo eje, así que un libro u otro programa puede mostrar una columna con el "
        "signo opuesto. Aquí la entrada de mayor valor absoluto es positiva."
    ),
    "flipped": (
        "Tal como se pidió, se cambió el signo de {which:la componente|las componentes} {which}."
    ),
    "rotation": (
        "PC1 forma un ángulo de {angle}° con el eje de la primera variable, en sentido antihorario."
    ),
    "scores": "Las puntuaciones",
    "score_is": (
        "La puntuación (score) de una fila en una componente es su coordenada en ese nuevo eje: el "
        "producto escalar de su fila de X por esa columna de P. Así, las puntuaciones corresponden "
        "a las filas, y las cargas, a las variables."
    ),
    "other_tools": (
        "Los programas que estandarizan con el divisor n, como FactoMineR y StandardScaler de "
        "scikit-learn, obtienen {score} para t₁₁."
    ),
    "read_score_pairs": (
        "En los diagramas de dispersión de las puntuaciones ninguna nube, en su conjunto, está "
        "inclinada, porque las componentes no están correlacionadas. La escala de cada eje indica "
        "su dispersión."
    ),
    "shares": "Varianza explicada y número de componentes",
    "share_is": (
        "Por tanto, cada componente explica una parte del total. Su desviación estándar es √λ."
    ),
    "trace": "traza",
    "rules": (
        "No hay un único criterio para decidir cuántas componentes conservar, así que conviene "
        "comparar varios. El del porcentaje conserva las mínimas necesarias para alcanzarlo. El "
        "de Kaiser, las de varianza mayor que el promedio de las variables. El del bastón roto, "
        "las que explican más que en un reparto al azar del total. El codo (elbow) es el punto en "
        "que la curva acumulada más se aleja de la recta que une sus extremos. El análisis "
        "paralelo conserva las que explican más que con los datos permutados al azar. Si ninguna "
        "componente destaca, el criterio no decide."
    ),
    "read_scree": (
        "En el gráfico de sedimentación, las barras indican la varianza explicada, y la curva, la "
        "acumulada. Observa dónde cruza el umbral y dónde se aplana: las componentes posteriores a "
        "ese codo aportan poco."
    ),
    "reduction": "La reducción y su error residual",
    "keep": "Se {k:conserva|conservan} ℓ = {k} {k:componente|componentes}.",
    "keep_example": (
        "Si se conservan todas las componentes, no se pierde nada. Para ver una reducción, tomamos "
        "ℓ = {k}."
    ),
    "lost": (
        "La suma de los cuadrados de las entradas de E debe ser igual a la suma de los valores "
        "propios descartados, multiplicada por el divisor de las varianzas. Se calculan ambos "
        "lados:"
    ),
    "still_measured": (
        "Conservar {k} {k:componente|componentes} no significa medir solo {k} "
        "{k:variable|variables}: PC1 ya es una combinación lineal de las {m:,}."
    ),
    "checks": "Comprobaciones",
    "meaning": "Interpretación de las componentes",
    "read_loadings": "La figura muestra las cargas de las primeras componentes.",
    "contrast": "PC{k} aumenta con {up}, y disminuye con {down}.",
    "rises": "PC{k} aumenta sobre todo con {up}.",
    "falls": "PC{k} disminuye sobre todo con {down}.",
    "not_correlations": (
        "Las cargas no son correlaciones. La correlación de una variable con una componente es su "
        "carga multiplicada por √λ y dividida por su desviación estándar ya escalada: la raíz de "
        "su entrada en la diagonal de C. Para {name} y PC{k}:"
    ),
    "contribution_and_cos2": (
        "La contribución (ctr) es la carga al cuadrado: la parte de la componente que se debe a "
        "esta variable. cos² es la correlación r al cuadrado: la fracción de la varianza de la "
        "variable explicada por la componente."
    ),
    "read_correlation_circle": (
        "En el círculo de correlaciones, las coordenadas de cada variable son sus correlaciones "
        "con las dos componentes. Si su flecha se acerca a la circunferencia, está bien "
        "representada; si es corta, la explican sobre todo otras componentes. Compara direcciones "
        "solo entre flechas largas."
    ),
    "maps": "Las filas en el plano de dos componentes",
    "read_scores": (
        "El gráfico de puntuaciones tiene un punto por fila. Dos filas alejadas en él son "
        "realmente distintas."
    ),
    "some_apart": (
        "En este plano solo {apart} se {apart:separa|separan} con claridad, mientras que "
        "{together} se superponen. El ACP no usa los grupos: maximiza la varianza, no las "
        "diferencias entre ellos."
    ),
    "all_apart": (
        "En este plano, cada par de grupos se puede separar con una recta, aunque el ACP no usa "
        "los grupos: solo maximiza la varianza."
    ),
    "none_apart": (
        "En este plano cada grupo se superpone con otro, al menos en parte. El ACP no usa los "
        "grupos: maximiza la varianza, no las diferencias entre ellos."
    ),
    "read_biplot": (
        "El biplot añade una flecha por variable. Las filas más alejadas en el sentido de una "
        "flecha suelen tener valores altos en esa variable. El coseno del ángulo entre dos flechas "
        "aproxima su correlación, pero solo porque están multiplicadas por √λ y ambos ejes tienen "
        "la misma escala."
    ),
    "angles": (
        "Por ejemplo, {names} tienen r = {r}. Aquí el coseno del ángulo entre sus flechas es "
        "{good}. Con los vectores propios unitarios como flechas sería {bad}."
    ),
    "rows": "Filas influyentes y filas atípicas",
    "row_measures": (
        "La contribución de la fila i a la componente k es la fracción de la varianza de la "
        "componente que se debe a esa fila. Si es muy alta, la componente describe sobre todo esa "
        "fila. cos² mide la calidad de representación de la fila en la componente. Estas son las "
        "filas más alejadas del origen en el plano:"
    ),
    "two_distances": (
        "Una fila puede ser atípica de dos maneras. Un T² de Hotelling grande indica que sigue el "
        "patrón de las componentes conservadas, pero con valores extremos. Un residuo al cuadrado "
        "Q grande indica que no sigue ese patrón. Ambos son motivo para revisar la fila, no para "
        "eliminarla."
    ),
    "units": "El efecto de las unidades",
    "three_scalings": (
        "El ACP se basa en la varianza, que depende de las unidades. Si solo se centra, dominan "
        "las variables de mayor dispersión. Al estandarizar se divide por la desviación estándar, "
        "lo que iguala las dispersiones. Escalar por mín-máx no es estandarizar: iguala los "
        "rangos, así que un solo valor extremo puede restarle peso a una variable."
    ),
    "scale_heads": "escalado;explicada por PC1",
    "name_standard": "estandarizar",
    "name_center": "solo centrar",
    "name_minmax": "mín-máx y centrar",
    "new_rows": "Proyección de filas nuevas",
    "project": (
        "Una fila nueva se escala con las medias y las escalas de la tabla original, no con los "
        "de la suya, y se multiplica por la misma P. Así se ubica entre las filas originales sin "
        "cambiar los ejes."
    ),
    "weightiest_rows": "Se muestran las {shown} filas de más peso, de {n:,}.",
    "farthest_rows": "Se muestran las {shown} más alejadas de estas {n:,} filas.",
    "divisor_n": "Divisor n.",
    "variance_n": (
        "La varianza s² mide la dispersión en torno a la media, y su raíz s es la desviación "
        "estándar. Aquí se divide por n, como se pidió; la otra convención es n − 1."
    ),
    "extra_variables": "Variables suplementarias: sus correlaciones con las componentes.",
    "extra_columns": (
        "Variables categóricas suplementarias: η² es la parte de la componente que explican."
    ),
    "extra_categories": (
        "Centro y valor test v de cada categoría. Si |v| > 2, se distingue del resto."
    ),
    "extra_rows": "Filas suplementarias: sus puntuaciones y su calidad de representación.",
    "tied": "Asociaciones significativas (p < 0.05) con {name}:",
    "untied": "{name} no tiene asociaciones significativas (p < 0.05).",
    "strongest_ties": "Se muestran las {shown} asociaciones más fuertes, de {n:,}.",
    "tied_most": "{name} se asocia sobre todo con {ties}.",
    "supplementary": "Columnas y filas suplementarias",
    "why_supplementary": (
        "No intervienen en el cálculo de las componentes, por lo que ayudan a interpretarlas de "
        "forma independiente. Una variable se sitúa según sus correlaciones con las puntuaciones. "
        "Una categoría se sitúa en la puntuación media de sus filas, y su valor test es esa media "
        "dividida por el error estándar que tendría con filas elegidas al azar. Una fila se escala "
        "como las demás y se multiplica por P."
    ),
    "description": "Descripción de cada componente",
    "how_described": (
        "Una variable se evalúa por su correlación r con las puntuaciones; una variable "
        "categórica, por la fracción η² de la varianza que explican sus categorías; y una "
        "categoría, por su valor test v. El valor p es la probabilidad de obtener por azar una "
        "asociación al menos tan fuerte. En las variables activas, con las que se construyen las "
        "componentes, p solo sirve para ordenarlas."
    ),
    "report_checks": "Comprobaciones, cada una con su mayor error relativo.",
    "none_unusual": "Ninguna fila es atípica.",
    "keep_fewer": "Para buscar filas atípicas hay que conservar menos componentes.",
    "no_verdict": "no decide",
    "first_components": "Se muestran las primeras {shown} de {n:,} componentes.",
    "the_data": "Los datos tienen n = {n:,} filas y m = {m:,} {m:variable|variables}:",
    "for_variable": "Para {name}:",
    "centred": "Al restar a cada valor su media se obtiene la tabla centrada:",
    "centred_is_x": "Al restar a cada valor su media se obtiene la tabla centrada X:",
    "constant_stays": (
        "Una variable constante no se divide, pues su dispersión es nula, y queda en 0."
    ),
    "this_is_x": "La tabla X que se analiza:",
    "this_is_e": "El error residual E:",
    "diagonal_known": "La diagonal contiene las varianzas, y C es simétrica:",
    "to_correlations": "Cada covarianza dada se divide por las dos desviaciones estándar:",
    "correlation_is": (
        "Al dividir la covarianza por las dos desviaciones estándar se obtiene la correlación r, "
        "que está entre −1 y 1."
    ),
    "equal_pairs": "Todas las correlaciones tienen el mismo valor absoluto que la de {strong}.",
    "read_heat_map": (
        "En el mapa de calor, un color intenso fuera de la diagonal indica una relación fuerte, "
        "directa o inversa, entre dos variables."
    ),
    "by_polynomial": "Los valores propios son las raíces del polinomio característico:",
    "cubic": (
        "Sus coeficientes son, con signos alternados, la traza, la suma de los tres menores "
        "principales de orden 2 y el determinante:"
    ),
    "roots_neat": "El polinomio se puede factorizar, y sus raíces son:",
    "roots_numerically": "Sus raíces, calculadas numéricamente, son:",
    "solve_for_p": (
        "Para cada valor propio se halla una solución v de (C − λI)v = 0 y se divide por su norma:"
    ),
    "why_first": (
        "¿Por qué el primer vector propio tiene la mayor varianza? La varianza en la dirección de "
        "un vector unitario u es uᵀCu. Si se escribe u = Pw, en la base de vectores propios, w "
        "también tiene norma 1, y la varianza es un promedio ponderado de los valores propios:"
    ),
    "why_next": (
        "El máximo λ₁ se alcanza con u = p₁. Si u es ortogonal a p₁, entonces w₁ = 0 y el máximo "
        "es λ₂, y así sucesivamente."
    ),
    "read_component_axes": (
        "La figura muestra las componentes en el plano de las variables. PC1 es una dirección de "
        "máxima dispersión de los datos."
    ),
    "uncorrelated": (
        "Las puntuaciones no están correlacionadas, y sus varianzas son los valores propios. Para "
        "verlo, se sustituye T = XP en su matriz de covarianzas y se usa que C = PDPᵀ y PᵀP = I:"
    ),
    "why_trace": (
        "La varianza total es la traza de C, es decir, la suma de su diagonal. Coincide con la "
        "suma de los valores propios, porque AB y BA tienen la misma traza:"
    ),
    "hats": (
        "P̂ contiene las primeras ℓ columnas de P, y T̂ es la tabla reducida. Al volver a los "
        "ejes originales se obtiene X̂, la proyección ortogonal de cada fila sobre esas "
        "componentes. El error residual E es lo que queda sin explicar:"
    ),
    "check_length": "La componente tiene norma 1:",
    "check_lengths": (
        "Las columnas de P son ortonormales: cada una tiene norma 1 y el producto escalar de dos "
        "distintas es 0."
    ),
    "check_sum": "Los valores propios suman la traza, {trace}:",
    "check_turned": "En los nuevos ejes, la matriz de covarianzas es D:",
    "check_back": "Con las puntuaciones se recupera la tabla, pues X = TPᵀ:",
    "signs_and_sizes": (
        "Las cargas se interpretan por su magnitud y su signo. Una carga grande indica que la "
        "variable pesa mucho en la componente. Las variables con el mismo signo mueven la "
        "puntuación en el mismo sentido; si hay signos opuestos, la componente es un contraste."
    ),
    "read_contributions": (
        "Una variable que supera la línea discontinua contribuye más que el promedio."
    ),
    "read_row_contributions": (
        "Una fila que supera la línea discontinua contribuye más que el promedio."
    ),
    "read_unusual": (
        "En la figura, las filas a la derecha del límite vertical son extremas, y las que superan "
        "el horizontal no siguen el patrón."
    ),
    "plane_holds": (
        "Este plano explica el {share} de la varianza. Dos filas cercanas en él pueden diferir en "
        "las demás componentes."
    ),
    "fewer_components": (
        "{n} filas centradas generan un espacio de dimensión {k} como máximo, así que solo hay {k} "
        "{k:componente|componentes}. Los demás valores propios son 0 y se omiten."
    ),
    "choose_orthogonal": "Si un valor propio se repite, se eligen soluciones ortogonales entre sí.",
    "constant_uncorrelated": (
        "La correlación de una variable constante no está definida, y en las tablas figura como 0."
    ),
    "solver_characteristic": "Método: polinomio característico.",
    "pca:name": "Componentes principales (ACP)",
    "pca:about": "Componentes principales de una tabla o matriz de covarianzas.",
    "pca:examples": (
        "  purela pca --example --flip 2,3,4\n  purela pca tabla.csv --ignore anio --keep 0.95 "
        "--scores puntuaciones.csv\n  purela pca tabla.csv --explain --lang es --output "
        'leccion.html\n  purela pca --covariance "0,00761 0,00331; 0,00331 0,00840" --lang es'
    ),
    "pca:option_full": "muestra las puntuaciones de hasta 50 filas; con --json, no omite nada",
    "pca:option_scale": "estandarizar (por defecto), solo centrar o mín-máx",
    "pca:option_keep": "una cantidad como 2 o una proporción como 0.95; todas por defecto",
    "pca:option_flip": "invierte el signo de estas componentes, como en 2,3",
    "pca:option_axes": "las dos componentes que se grafican e interpretan; 1,2 por defecto",
    "pca:option_parallel": (
        "añade el análisis paralelo a los criterios para elegir el número de componentes"
    ),
    "pca:option_seed": "la semilla del análisis paralelo; 0 por defecto",
    "pca:option_covariance": (
        "analiza esta matriz de covarianzas, o uno de sus triángulos, en vez de un archivo; "
        "--scale standard la convierte en correlaciones"
    ),
    "pca:option_scores": "escribe las puntuaciones",
    "pca:option_reconstruction": "escribe las filas reconstruidas con las componentes conservadas",
    "pca:option_project": "da las puntuaciones de las filas de un segundo archivo",
    "pca:option_projected": "escribe esas puntuaciones",
    "pca:option_divisor": "de las varianzas; n-1 por defecto, o n como en FactoMineR",
    "pca:option_supplementary": (
        "columnas, numéricas o categóricas, que se sitúan en las componentes sin intervenir en su "
        "cálculo"
    ),
    "pca:option_supplementary_rows": "lo mismo, para filas",
    "pca:option_color": "colorea las figuras según cos2, contribution o una columna",
    "pca:option_scaled": "escribe X, la tabla centrada y escalada",
    "pca:option_residual": "escribe el error residual E",
    "pca:option_solver": (
        "auto usa el polinomio característico en un ejercicio sencillo; si no, Jacobi, o el "
        "método más rápido si la matriz es grande"
    ),
    "as_equations": "Cada componente Y, en función de {names}, con el centrado y la escala usados:",
    "table_is": (
        "Los datos forman una tabla de n filas, una por individuo, y m columnas, una por "
        "variable. La columna j es dⱼ, y su valor en la fila i es dᵢⱼ:"
    ),
    "min_max": "El escalado mín-máx lleva cada variable al intervalo de 0 a 1:",
    "by_scaling": "Con estos datos:",
    "rotations": "Los valores propios, mediante rotaciones",
    "program": "Uso del programa",
    "options": (
        "En purela, --flip cambia el signo de las componentes que se le indiquen, para seguir los "
        "de un libro, y --keep elige cuántas conservar. --json da las entradas que aquí se "
        "omiten en las tablas. En Python, result.eigen.steps() da todas las rotaciones."
    ),
    "options_for_rows": (
        "El escalado se elige con --scale, y el divisor de las varianzas, con --divisor. "
        "--parallel agrega el análisis paralelo, y --scores escribe T en un archivo. El informe "
        "indica qué opción cambia cada decisión sobre la lectura de la tabla."
    ),
}
