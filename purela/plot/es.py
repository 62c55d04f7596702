"""Títulos, leyendas y pies de figura."""

WORDS = {
    "circle": "Los puntos y su circunferencia",
    "points": "puntos medidos",
    "fitted": "ajuste, r = {r:.7g}",
    "center": "centro",
    "arc_only": "Solo se dibuja la parte de la circunferencia cercana a los puntos.",
    "residuals": "Residuos radiales según el ángulo",
    "angle": "ángulo desde el centro (grados)",
    "residual": "distancia - radio",
    "on_circle": "sobre la circunferencia",
    "scores": "Puntuaciones",
    "ellipses": "Cada elipse contendría el 95% de un grupo con distribución normal.",
    "biplot": "Biplot: puntuaciones y variables",
    "arrows": "Las flechas son carga x raíz(valor propio), todas ampliadas {factor:g} veces.",
    "longest_arrows": (
        "Se muestran {shown} de {n:,} flechas: las más largas, separadas al menos 10 grados."
    ),
    "correlation_circle": "Círculo de correlaciones",
    "near_circle": (
        "Una variable cuya flecha se acerca al círculo queda bien representada por estas dos "
        "componentes."
    ),
    "component": "PC{k} ({share:.1%})",
    "scree": "Gráfico de sedimentación: varianza explicada",
    "component_number": "componente",
    "share": "varianza explicada (%)",
    "each": "cada componente",
    "cumulative": "acumulada",
    "threshold": "umbral del {share:g}%",
    "first_components": "Se muestran las primeras {shown} de {n:,} componentes.",
    "first_variables": "Se muestran las primeras {shown} de {n:,} variables.",
    "pairs": "Diagramas de dispersión de las variables analizadas (X)",
    "score_pairs": "Diagramas de dispersión de las puntuaciones",
    "histograms": "La diagonal contiene histogramas, cada uno ajustado a su panel.",
    "heat_map": "Matriz de covarianzas",
    "component_axes": "Las componentes como nuevos ejes",
    "two_deviations": (
        "El origen es la media. Cada flecha mide dos desviaciones estándar de su componente."
    ),
    "cloud": "La elipse muestra la forma que tendría la nube de filas.",
    "shadows": (
        "Con {n:,} variables, estas son las sombras de las componentes sobre las dos primeras."
    ),
    "thinned": "Se muestran {shown:,} de {n:,} puntos: una muestra uniforme y los extremos.",
    "merged": "Los {n:,} grupos más pequeños se dibujan como uno solo.",
    "others": "otros {n:,} grupos",
    "no_group": "(sin dato)",
    "convergence": "Lo que queda fuera de la diagonal",
    "off_diagonal": "norma fuera de la diagonal (log)",
    "moves": "transformaciones",
    "some_moves": "Medido tras {shown} de las {n:,} transformaciones.",
    "floor": "El cero, y lo que es mucho menor que el error de redondeo, se dibuja abajo.",
    "heat_strip": "La matriz se vuelve diagonal",
    "corner": "Se muestran las primeras {shown} de {n:,} filas y columnas.",
    "start": "al inicio",
    "after": "tras {n:,}",
    "circles": "Los puntos y sus circunferencias",
    "outliers": "atípicos",
    "without": "sin atípicos, r = {r:.7g}",
    "own_plane": "Los puntos se ven en su propio plano, con origen en su media.",
    "polar": "Gráfico polar de las desviaciones",
    "extremes": "de {low:+.3g} a {high:+.3g}",
    "magnified": "Las desviaciones se dibujan a {factor:,} {factor:vez|veces} su tamaño.",
}
