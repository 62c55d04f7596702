"""El informe y la lección sobre un ACP, en español."""

WORDS = {
    "some_components": "Se muestran las primeras {shown} de {n:,} componentes (todas en --json).",
    "some_variables": "Se muestran las {shown} variables de más peso, de {n:,} (todas en --json).",
    "read_new": (
        "Puntuaciones de {n:,} {n:fila nueva|filas nuevas}, con las medias, escalas y componentes "
        "ya ajustadas."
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
    "how_many": "Cuántas conservar, según cada regla. {rules}.",
    "share_80": "80% explicado",
    "share_95": "95% explicado",
    "kaiser": "Kaiser",
    "broken_stick": "bastón roto",
    "elbow": "codo",
    "parallel": "análisis paralelo (semilla {seed})",
    "variables": "Escalado: X es cada valor menos su media, dividido por el divisor.",
    "variable_heads": "media;varianza;divisor;fila 1 de X",
    "report_covariance": "Matriz de covarianzas C de las variables escaladas.",
    "loadings": "Cargas P: el peso de cada variable en cada componente.",
    "variable_meanings": (
        "Variables: r es la correlación con una componente; ctr, la parte de la componente debida "
        "a la variable; y cos², la fracción de la variable explicada por la componente."
    ),
    "report_scores": (
        "Puntuaciones T = XP: las filas en los nuevos ejes (más con --full o --scores)."
    ),
    "weighty": "Filas de más peso en {components}: {rows}.",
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
    "error": "error",
    "check_orthonormal": "PᵀP = I",
    "check_trace": "Σλ = traza C",
    "check_score_covariance": "covarianza de T = D",
    "check_reconstruction": "X = TPᵀ + E",
    "idea": (
        "Cuando las variables se mueven juntas, cada fila se puede describir con menos números que "
        "variables. El análisis de componentes principales (ACP) halla ejes nuevos y "
        "perpendiculares: el primero en la dirección en que los datos más varían, el segundo en la "
        "mejor dirección que queda, y así sucesivamente."
    ),
    "scaling": "Centrar y escalar las variables",
    "mean": (
        "El ACP estudia cómo difieren las filas de una fila típica, así que empieza por la media "
        "de cada variable. Para {name}:"
    ),
    "variance": (
        "La varianza s² mide la dispersión en torno a la media, y su raíz s es la desviación "
        "estándar. Dividimos por n − 1, y no por n, porque las desviaciones suman 0 y solo n − 1 "
        "de ellas son libres."
    ),
    "scale_standard": (
        "Para estandarizar, resta la media y divide por s. Así toda variable tiene varianza 1, y "
        "ninguna domina solo por su unidad. La tabla escalada se llama X, y su primera entrada es:"
    ),
    "scale_center": (
        "Aquí las variables solo se centran: restamos la media y dividimos por 1. Las de mayor "
        "dispersión pesarán más, lo que tiene sentido si comparten unidad. La tabla centrada se "
        "llama X, y su primera entrada es:"
    ),
    "scale_minmax": (
        "Aquí cada variable se escala por mín-máx y luego se centra, lo que equivale a restar la "
        "media y dividir por el rango, máx − mín. La tabla escalada se llama X, y su primera "
        "entrada es:"
    ),
    "every_variable": "Se hace lo mismo con cada variable:",
    "read_pairs": (
        "En los diagramas de dispersión, cada panel muestra una variable frente a otra, y la "
        "diagonal muestra la distribución de cada una. Una nube estrecha e inclinada indica que "
        "dos variables dicen casi lo mismo. Esa repetición es lo que el ACP elimina."
    ),
    "covariance": "La matriz de covarianzas",
    "covariance_is": (
        "La covarianza de dos variables es la suma de los productos de sus valores centrados, con "
        "el mismo divisor que la varianza. Es positiva si crecen juntas y negativa si una baja "
        "cuando la otra sube. La matriz C contiene la de cada par, con las varianzas en la "
        "diagonal."
    ),
    "unit_diagonal": (
        "Como las variables están estandarizadas, sus varianzas valen 1 y C es también su matriz "
        "de correlaciones."
    ),
    "pair": "{a} y {b} (r = {r})",
    "pairs": (
        "Una covarianza dividida por ambas desviaciones estándar es la correlación r, entre −1 y "
        "1. El par más fuerte es {strong}. El más débil es {weak}."
    ),
    "only_pair": (
        "Una covarianza dividida por ambas desviaciones estándar es la correlación r, entre −1 y "
        "1. El único par es {strong}."
    ),
    "pairs_among": "Solo se compararon las primeras {n} variables.",
    "semidefinite": (
        "C es simétrica y semidefinida positiva: ninguna dirección tiene varianza negativa, pero "
        "puede tenerla nula, cuando una variable es combinación de otras. En el mapa de calor, "
        "busca bloques de color intenso: son variables que se mueven juntas."
    ),
    "components": "Las componentes son los vectores propios de C",
    "eigenvectors": (
        "La varianza de los datos a lo largo de un vector unitario p es pᵀCp. Es máxima a lo largo "
        "de un vector propio de C, una dirección que C solo estira, y allí es igual al factor λ, "
        "el valor propio. Los vectores propios son las columnas de P, y los valores propios, la "
        "diagonal de D:"
    ),
    "wide": (
        "Esta tabla tiene más variables que filas. Las filas generan solo un espacio pequeño, así "
        "que resolvemos una matriz de orden {order} con los mismos valores propios no nulos que C, "
        "y llevamos sus vectores propios de vuelta a las variables."
    ),
    "by_jacobi": (
        "El método de Jacobi los halla rotando dos ejes cada vez hasta que la matriz es diagonal. "
        "En el desarrollo, la matriz se llama A."
    ),
    "by_tridiagonal": (
        "El algoritmo QR tridiagonal los halla con reflexiones y luego rotaciones que vuelven "
        "diagonal la matriz. En el desarrollo, la matriz se llama A."
    ),
    "working": "El desarrollo: de la matriz a sus valores propios",
    "sorted": (
        "De mayor a menor, los valores propios son {values}. Las columnas de P se ordenan junto "
        "con ellos, y son las componentes principales PC1, PC2, etc. Sus entradas se llaman cargas "
        "(loadings), y hay una por variable:"
    ),
    "signs": (
        "Los signos son arbitrarios: p y −p son el mismo eje, así que un libro u otro programa "
        "puede mostrar una columna invertida. purela hace positiva la entrada de mayor valor "
        "absoluto; para invertir una columna, usa --flip, como en --flip 2. Si dos valores propios "
        "son iguales, ni siquiera los ejes son únicos, pues sirve cualquier rotación de esos dos."
    ),
    "flipped": (
        "Según lo pedido, después se invirtió el signo de {which:la componente|las componentes} "
        "{which}."
    ),
    "rotation": (
        "Con dos variables, PC1 es (cos φ, sen φ), así que los ejes nuevos son los antiguos "
        "girados φ = {angle}° en sentido antihorario, salvo el signo de PC2. No tiene por qué ser "
        "el θ de Jacobi, que es el giro más corto y puede dejar las componentes en el otro orden."
    ),
    "read_axes": (
        "Dibujada sobre las variables, PC1 recorre la nube a lo largo, y PC2, a lo ancho. Con más "
        "de dos variables pueden no verse perpendiculares."
    ),
    "scores": "Las puntuaciones",
    "score_is": (
        "La puntuación (score) de una fila en una componente es su coordenada en ese eje nuevo: el "
        "producto punto de su fila de X con esa columna de P. Así, las puntuaciones son de las "
        "filas, y las cargas, de las variables. Para la primera fila y PC1:"
    ),
    "some_scores": "T tiene una fila por cada una de las {n:,} filas. Entre ellas:",
    "other_tools": (
        "Los programas que estandarizan con el divisor n, como StandardScaler de scikit-learn y "
        "prince, dan puntuaciones algo mayores: aquí, {score} para t₁₁."
    ),
    "read_score_pairs": (
        "En los diagramas de dispersión de las puntuaciones ninguna nube, en su conjunto, está "
        "inclinada: las componentes no están correlacionadas. Lee los números de los ejes y "
        "observa cómo la dispersión disminuye de una componente a la siguiente."
    ),
    "shares": "Varianza explicada y cuántas conservar",
    "share_is": (
        "La varianza total es la traza de C, la suma de su diagonal. Rotar los ejes no la cambia, "
        "así que los valores propios suman lo mismo, y cada componente explica una parte. La "
        "desviación estándar de una componente es √λ."
    ),
    "trace": "traza",
    "rules": (
        "Ninguna regla sobre cuántas conservar es la correcta, así que compara varias. Una regla "
        "de porcentaje conserva el menor número de componentes que lo alcanza. Kaiser conserva las "
        "que tienen más varianza que una variable promedio. El bastón roto, las que superan un "
        "reparto al azar del total. El codo (elbow) es donde la curva acumulada más se aleja de la "
        "recta que une sus extremos. El análisis paralelo (--parallel, que necesita las filas) "
        "conserva las que superan a los datos barajados. Un 0 significa que ninguna componente "
        "destaca."
    ),
    "rule_heads": "regla;componentes",
    "read_scree": (
        "En el gráfico de sedimentación, las barras son la varianza explicada, y la curva de al "
        "lado, la acumulada. Mira dónde cruza el umbral y dónde se aplana: las componentes "
        "posteriores a ese codo aportan poco."
    ),
    "reduction": "La reducción y su error residual",
    "keep": (
        "Conservamos solo {k:la primera columna|las primeras columnas} de P, con ℓ = {k}; un "
        "sombrero marca lo que se calcula así. Esas puntuaciones son la tabla reducida. Al volver "
        "a los ejes originales se obtiene la tabla más cercana a X que tan pocas componentes "
        "pueden dar, y el error residual E es lo que se pierde:"
    ),
    "keep_example": (
        "Si se conservan todas las componentes, no se pierde nada. Para ver una reducción, "
        "conserva solo {k:la primera columna|las primeras columnas} de P, con ℓ = {k}; un sombrero "
        "marca lo que se calcula así (--keep elige cuántas). Esas puntuaciones son la tabla "
        "reducida. Al volver a los ejes originales se obtiene la tabla más cercana a X que tan "
        "pocas componentes pueden dar, y el error residual E es lo que se pierde:"
    ),
    "lost": (
        "La suma de los cuadrados de E debe ser igual a la suma de los valores propios "
        "descartados, multiplicada por el divisor de las varianzas. Estos son los dos lados:"
    ),
    "still_measured": (
        "Conservar {k} {k:componente|componentes} no significa medir solo {k} "
        "{k:variable|variables}. Cada componente mezcla las {m:,}, así que hay que seguir "
        "midiéndolas todas."
    ),
    "checks": "Comprobaciones",
    "why_check": (
        "PᵀP = I dice que cada columna de P tiene longitud 1, y que columnas distintas tienen "
        "producto punto 0. Los valores propios deben sumar la traza. Las puntuaciones no deben "
        "estar correlacionadas, y deben tener los valores propios como varianzas. Si hay filas, "
        "las puntuaciones también deben devolver X. Los errores cercanos a 1e-16 son solo redondeo:"
    ),
    "meaning": "Qué significan las componentes",
    "read_loadings": (
        "Lee las cargas por su tamaño y su signo. Una grande indica que la variable pesa mucho en "
        "la componente. Las variables de igual signo empujan la puntuación en el mismo sentido, y "
        "los signos opuestos hacen de la componente un contraste."
    ),
    "contrast": "PC{k} sube con {up}, y baja con {down}.",
    "rises": "PC{k} sube sobre todo con {up}.",
    "falls": "PC{k} baja sobre todo con {down}.",
    "not_correlations": (
        "Las cargas no son correlaciones. Para obtener la correlación de una variable con una "
        "componente, multiplica su carga por √λ y divide por su desviación estándar s tras "
        "escalar. Para {name} y PC{k}:"
    ),
    "contribution_and_cos2": (
        "La contribución (ctr) es la carga al cuadrado: la parte de la componente que se debe a "
        "esta variable. cos² es la correlación r al cuadrado: la fracción de la varianza de la "
        "variable explicada por la componente."
    ),
    "read_correlation_circle": (
        "El círculo de correlaciones dibuja cada variable según sus dos correlaciones. Una flecha "
        "que se acerca al círculo está bien representada, y una corta está sobre todo en otras "
        "componentes. Compara direcciones solo entre flechas largas."
    ),
    "maps": "Las filas en el plano de dos componentes",
    "read_scores": (
        "Este plano contiene el {share} de la varianza. Las filas alejadas en él de verdad "
        "difieren. Las cercanas aún pueden diferir en las componentes omitidas."
    ),
    "some_apart": (
        "En este plano solo {apart} se {apart:separa|separan} con claridad, mientras que "
        "{together} se superponen. El ACP nunca ve los grupos: busca varianza, no diferencias "
        "entre ellos."
    ),
    "all_apart": (
        "En este plano una recta puede separar cualquier par de grupos, aunque el ACP nunca los "
        "ve: solo busca varianza."
    ),
    "none_apart": (
        "En este plano cada grupo se superpone con otro, al menos un poco. El ACP nunca ve los "
        "grupos: busca varianza, no diferencias entre ellos."
    ),
    "read_biplot": (
        "El biplot añade una flecha por variable. Las filas que quedan lejos en la dirección de "
        "una flecha suelen tener valores altos en esa variable. El coseno del ángulo entre dos "
        "flechas muestra su correlación solo porque las flechas están escaladas por √λ y los ejes "
        "son iguales, y aun así solo de forma aproximada."
    ),
    "angles": (
        "Por ejemplo, {a} y {b} tienen r = {r}. Aquí el coseno entre sus flechas es {good}. Con "
        "los vectores propios unitarios como flechas sería {bad}."
    ),
    "rows": "Filas que más pesan y filas inusuales",
    "row_measures": (
        "Para la fila i y la componente k, la contribución es la parte de la varianza de la "
        "componente que se debe a esa fila. Si una fila aporta mucho, la componente describe sobre "
        "todo a esa fila. cos² es la fracción de la fila representada por la componente. Estas "
        "filas son las más alejadas en el plano:"
    ),
    "two_distances": (
        "Una fila puede ser inusual de dos maneras. Un T² de Hotelling grande indica que sigue el "
        "patrón de las componentes conservadas, pero con valores extremos. Un residuo al cuadrado "
        "Q grande indica que rompe el patrón; Q vale 0 si se conservan todas las componentes. "
        "Ambos son motivo para revisar una fila, no para borrarla."
    ),
    "units": "Las unidades cambian la respuesta",
    "three_scalings": (
        "El ACP sigue a la varianza, y la varianza depende de las unidades. Solo centrar deja que "
        "dominen las variables con números grandes. Estandarizar da a cada una varianza 1. Escalar "
        "por mín-máx no es estandarizar: da a cada una rango 1, así que las varianzas siguen "
        "siendo distintas, y un solo valor extremo puede achicar una variable. Elige con --scale."
    ),
    "scale_heads": "tratamiento;explicada por PC1",
    "name_standard": "estandarizar",
    "name_center": "solo centrar",
    "name_minmax": "mín-máx y centrar",
    "new_rows": "Proyectar filas nuevas",
    "project": (
        "Una fila nueva se escala con las medias y los divisores antiguos, no con los de su propia "
        "tabla, y luego se multiplica por la misma P. Así se ubica entre las filas antiguas sin "
        "mover los ejes."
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
        "Centro y valor test v de cada categoría. Más allá de ±2, se distingue del resto."
    ),
    "extra_rows": "Filas suplementarias: sus puntuaciones y su calidad de representación.",
    "tied": "{name} se asocia con lo siguiente, con p menor que 0.05:",
    "untied": "Nada se asocia con {name} con p menor que 0.05.",
    "strongest_ties": "Se muestran las {shown} asociaciones más fuertes, de {n:,}.",
    "tied_most": "{name} se asocia sobre todo con {ties}.",
    "supplementary": "Columnas y filas suplementarias",
    "why_supplementary": (
        "No intervinieron en el cálculo de las componentes, y por eso son una ayuda independiente "
        "para interpretarlas. Una variable se sitúa según sus correlaciones con las puntuaciones. "
        "Una categoría se sitúa en la puntuación media de sus filas, y su valor test indica a "
        "cuántos errores estándar de 0 queda esa media, si las filas se hubieran elegido al azar. "
        "Una fila se escala como las demás y se multiplica por P."
    ),
    "description": "Descripción de cada componente",
    "how_described": (
        "Una variable se evalúa por su correlación r con las puntuaciones; una variable "
        "categórica, por la fracción η² de la varianza que queda entre sus categorías; y una "
        "categoría, por su valor test v. El valor p es la probabilidad de una asociación tan "
        "fuerte por azar. Como las componentes se construyen con las variables activas, para estas "
        "solo sirve para ordenarlas."
    ),
    "report_checks": "Comprobaciones, cada una con su mayor error relativo.",
}
