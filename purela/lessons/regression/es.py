"""El informe y la lección sobre una regresión, en español."""

WORDS = {
    "title": "Regresión",
    "intercept": "término independiente",
    "heads": ";coeficiente;error estándar;t;p",
    "deviation": "desviación estándar residual",
    "freedom": "grados de libertad",
    "prediction_heads": "error estándar;95% desde;hasta",
    "predictions": (
        "Predicciones, con el error estándar del ajuste en ese punto y el intervalo en que caería "
        "una nueva medición el 95% de las veces."
    ),
    "bare_predictions": "Predicciones.",
    "beyond": "Extrapolación fuera del rango observado: {names}.",
    "design": "El modelo y su matriz de diseño",
    "model": "Buscamos los coeficientes β con los que el modelo se acerca más a los datos:",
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
        "En punto flotante, las ecuaciones normales pueden perder muchas cifras. Aquí las sumas "
        "son exactas y el sistema se resuelve con cifras de sobra. Solo se redondea lo que se "
        "muestra."
    ),
    "residuals": "Residuos y R²",
    "fitted": (
        "Los valores ajustados son Aβ, y cada residuo e es el valor observado menos el ajustado:"
    ),
    "row_heads": "fila;observado;ajustado;residuo",
    "explained": (
        "Sin predictores, la mejor estimación sería la media de y. R² es la fracción de los "
        "errores al cuadrado de esa estimación que el modelo elimina:"
    ),
    "explained_from_zero": (
        "Sin término independiente, R² compara el modelo con estimar 0 en todas las filas:"
    ),
    "errors": "Errores estándar y pruebas de hipótesis",
    "noise": (
        "Con los residuos se estima la desviación estándar s del error. De los n = {n:,} grados de "
        "libertad, los coeficientes han usado p = {p}."
    ),
    "standard_error": (
        "Si los errores son independientes y de igual varianza, la matriz de covarianzas de β es "
        "s²(AᵀA)⁻¹. Las raíces de su diagonal son los errores estándar, y t indica a cuántos de "
        "ellos de 0 está un coeficiente. Para {name}:"
    ),
    "p_is": (
        "El valor p es la probabilidad de obtener un t tan alejado de 0 si el coeficiente "
        "verdadero fuera 0, según la distribución de Student con {freedom:,} "
        "{freedom:grado|grados} de libertad. Un valor pequeño, como menos de 0.05, es indicio de "
        "que el término importa. No prueba causalidad."
    ),
    "pattern": "¿Queda algún patrón en los residuos?",
    "read_residuals": (
        "Si el modelo es adecuado, los residuos se reparten por igual en torno a 0. Una curva pide "
        "otro término, por ejemplo un --degree mayor. Un embudo indica que la varianza no es "
        "constante, y entonces los errores estándar son solo aproximados."
    ),
    "predicting": "Predicciones",
    "predict": (
        "Se escriben los valores nuevos como una fila a de la matriz de diseño. Su apalancamiento "
        "h crece con la distancia a los datos. En ese punto el ajuste tiene error estándar s√h, y "
        "una nueva medición, que añade su propio error, s√(1 + h)."
    ),
    "letters": "La respuesta y es {y}, y {names:el predictor es|los predictores son} {names}.",
}
