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
        "Si el modelo es adecuado, los residuos se reparten sin patrón en torno a 0. Una curvatura "
        "sugiere que falta un término: prueba un --degree mayor. Si su dispersión crece o decrece, "
        "la varianza no es constante y los errores estándar son solo aproximados."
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
    "regress:about": "Ajusta una recta, un polinomio o varios predictores a una tabla.",
    "regress:examples": (
        '  purela regress "x y; 1 5; 2 7; 3 8; 4 11" --predict 5 --explain\n  purela regress '
        "--example --degree 2\n  purela regress table.csv --y price --x area,rooms"
    ),
    "regress:option_y": "la respuesta; por defecto, la columna y, o la segunda de dos",
    "regress:option_x": "los predictores; por defecto, las demás columnas numéricas",
    "regress:option_degree": "añade las potencias de cada predictor hasta N",
    "regress:option_no_intercept": "hace pasar el ajuste por el origen",
    "regress:option_predict": (
        'predice en estos valores, como "5 6", o en las filas de un archivo'
    ),
    "regress:option_full": "con --json, no omite nada, por grande que sea la tabla",
}
