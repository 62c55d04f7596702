"""El informe y la lección sobre una regresión, en español."""

WORDS = {
    "title": "Regresión",
    "intercept": "término independiente",
    "heads": ";coeficiente;error estándar;t;p",
    "deviation": "desviación estándar residual",
    "freedom": "grados de libertad",
    "prediction_heads": "error estándar;95% desde;hasta",
    "predictions": (
        "Predicciones, con el error estándar del ajuste y el intervalo de predicción del 95% para "
        "una nueva observación."
    ),
    "bare_predictions": "Predicciones.",
    "beyond": "Extrapolación fuera del rango observado: {names}.",
    "design": "El modelo y su matriz de diseño",
    "model": "Buscamos los coeficientes β con los que el modelo se ajusta mejor a los datos:",
    "rows": (
        "Cada fila (hay {n:,}) da una ecuación, que es lineal en β. Juntas forman Aβ ≈ b, donde b "
        "contiene los valores observados de y, y la matriz de diseño A tiene una columna por "
        "término: {terms}."
    ),
    "ones": (
        "El término independiente multiplica a 1 en todas las ecuaciones, así que su columna es de "
        "unos."
    ),
    "solving": "Cuadrados mínimos",
    "least_squares": (
        "La suma de los errores al cuadrado, ‖b − Aβ‖², es mínima cuando Aβ es la proyección "
        "ortogonal de b sobre el espacio columna de A."
    ),
    "long_numbers": (
        "En punto flotante, con las ecuaciones normales se pueden perder muchas cifras. Aquí las "
        "sumas son exactas y el sistema se resuelve con precisión adicional. Solo se redondea lo "
        "que se muestra."
    ),
    "residuals": "Residuos y R²",
    "fitted": (
        "Los valores ajustados son Aβ, y cada residuo e es el valor observado menos el ajustado:"
    ),
    "row_heads": "fila;observado;ajustado;residuo",
    "explained": (
        "Sin predictores, la mejor estimación sería la media de y. R² es la proporción en que el "
        "modelo reduce la suma de los errores al cuadrado de esa estimación:"
    ),
    "explained_from_zero": (
        "Sin término independiente, R² compara el modelo con el que predice siempre 0:"
    ),
    "errors": "Errores estándar y pruebas de hipótesis",
    "noise": (
        "Con los residuos se estima la desviación estándar s del error. A las n = {n:,} "
        "observaciones se resta un grado de libertad por coeficiente (p = {p})."
    ),
    "standard_error": (
        "Si los errores son independientes y de igual varianza, la matriz de covarianzas de β es "
        "s²(AᵀA)⁻¹. Las raíces de su diagonal son los errores estándar, y el estadístico t es el "
        "coeficiente dividido por su error estándar. Para {name}:"
    ),
    "p_is": (
        "El valor p es la probabilidad de obtener un t al menos tan alejado de 0 si el coeficiente "
        "verdadero fuera 0, según la distribución t de Student con {freedom:,} "
        "{freedom:grado|grados} de libertad. Si es pequeño, por ejemplo menor que 0.05, el término "
        "se considera significativo. Esto no prueba causalidad."
    ),
    "pattern": "Análisis de los residuos",
    "read_residuals": (
        "Si el modelo es adecuado, los residuos se reparten sin patrón en torno a 0. Una "
        "curvatura sugiere que falta un término: prueba una potencia más alta. Si su dispersión "
        "crece o decrece, la varianza no es constante y los errores estándar son solo "
        "aproximados."
    ),
    "predicting": "Predicciones",
    "predict": (
        "Los valores nuevos se escriben como una fila a de la matriz de diseño. Su apalancamiento "
        "(leverage) h crece con la distancia a los datos. En ese punto, el error estándar del "
        "ajuste es s√h, y el de una nueva observación, que tiene además su propio error, s√(1 + h)."
    ),
    "letters": "La respuesta y es {y}, y {names:el predictor es|los predictores son} {names}.",
    "first_interval": (
        "La primera predicción es {y}, con apalancamiento {h}. El valor de la t de Student para el "
        "95% es {t}, así que su intervalo se extiende a cada lado:"
    ),
    "regress:name": "Regresión",
    "regress:about": "Ajusta cualquier modelo lineal en sus coeficientes.",
    "regress:examples": (
        '  purela regresion "x y; 1 5; 2 7; 3 8; 4 11" --predict 5 --explain\n  purela regress "t '
        'N; 0 100; 1 61; 2 37; 3 22" --y "log(N)" --lang es\n  purela regresion --example --y '
        "petal_width --x petal_length,species\n  purela regresion tabla.csv --y precio --x "
        'area,piezas --weights "1/area"'
    ),
    "regress:option_y": (
        'la respuesta: una columna, o una expresión como "log(N)"; por defecto, la columna y, o '
        "la segunda de dos"
    ),
    "regress:option_x": (
        'los predictores: columnas de números, categorías o fechas, o expresiones como "1/t,a*b"; '
        "por defecto, las demás columnas numéricas"
    ),
    "regress:option_degree": "añade las potencias de cada predictor hasta N",
    "regress:option_no_intercept": "hace pasar el ajuste por el origen",
    "regress:option_predict": (
        'predice en estos valores, como "5 6", o en las filas de un archivo'
    ),
    "regress:option_full": "con --json, no omite nada, por grande que sea la tabla",
    "law": "Es decir, {law}",
    "interval_heads": "intervalo del 95%;desde;hasta",
    "adjusted": "R² ajustado",
    "unit_deviation": "desviación estándar con peso 1",
    "f": "F, con {k} y {n:,} grados de libertad",
    "f_p": "p de ese F",
    "undone": (
        "Están en las unidades de {y}. Cada una es una mediana, y su intervalo no es simétrico."
    ),
    "still_linear": (
        "Un término puede ser cualquier función de las mediciones. Los cuadrados mínimos solo "
        "exigen que el modelo sea lineal en sus coeficientes."
    ),
    "weighting": "Los pesos",
    "why_weights": (
        "Una fila precisa debe contar más. Por eso cada una tiene un peso w, proporcional al "
        "inverso de su varianza, y se minimiza Σwe²:"
    ),
    "scale_rows": (
        "Sea W la matriz diagonal de los pesos. Al multiplicar cada ecuación por la raíz de su "
        "peso, queda una suma de cuadrados ordinaria:"
    ),
    "its_normal_equations": "En sus ecuaciones normales, las dos raíces se juntan:",
    "weighted_sums": (
        "Cada entrada es la suma, sobre las filas, del peso por las entradas de dos columnas:"
    ),
    "weighted_mean": "Aquí esa media es la ponderada, Σwy/Σw.",
    "undoing": "Deshacer el logaritmo",
    "raise": (
        "Se eleva {base} a cada lado. La suma pasa a ser un producto: el término constante da un "
        "factor, y un término que es un logaritmo da una potencia."
    ),
    "relative_errors": (
        "Una diferencia de logaritmos es un cociente. Por eso este ajuste hace pequeños los "
        "errores relativos, y una fila de valor pequeño cuenta tanto como una de valor grande. Un "
        "ajuste de las propias diferencias daría otros números."
    ),
    "variance": "La prueba F, por Pitágoras",
    "pythagoras": (
        "Los residuos son ortogonales a cada columna de A y, por tanto, a lo que explica el "
        "modelo. Ambos son los catetos de un triángulo rectángulo, y sus cuadrados suman el "
        "total:"
    ),
    "parts": "explicada;residual;total",
    "part_heads": ";suma de cuadrados;grados de libertad;cuadrado medio",
    "why_f": (
        "Si solo hubiera ruido, se repartiría por igual entre los grados de libertad, y los dos "
        "primeros cuadrados medios serían parecidos. F es su cociente:"
    ),
    "chance_of_f": (
        "Si ningún predictor influyera, la probabilidad de un F tan grande, con {k} y {n:,} "
        "grados de libertad, sería {p}."
    ),
    "why_adjusted": (
        "Todo término nuevo aumenta R². El R² ajustado compara cuadrados medios, y solo aumenta "
        "si el término compensa su grado de libertad:"
    ),
    "interval_is": (
        "Un intervalo del 95% abarca t errores estándar a cada lado, y aquí la t de Student es {t}:"
    ),
    "predict_weighted": (
        "Se escriben los valores nuevos como una fila a de la matriz de diseño. Allí el ajuste "
        "tiene error estándar s√h, y una medición nueva de peso w, que añade su propio ruido, "
        "s√(1/w + h)."
    ),
    "regress:option_weights": (
        'una columna o una expresión, como "1/s^2", proporcional al inverso de la varianza de '
        "cada fila"
    ),
    "regress:label_weights": "Pesos, como 1/s^2",
    "weighted_error": (
        "Si los errores son independientes y cada uno tiene varianza s²/w, la matriz de "
        "covarianzas de β es s²(AᵀWA)⁻¹. Las raíces de su diagonal son los errores estándar, y t "
        "cuenta a cuántos de ellos está un coeficiente de 0. Para {name}:"
    ),
    "weighted_legs": (
        "Con pesos, los vectores son ortogonales una vez que cada fila se multiplica por √w."
    ),
}
