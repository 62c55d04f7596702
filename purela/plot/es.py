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
    "arrows": "Flechas: cargas de cada variable × √λ, ampliadas {factor:g} veces.",
    "longest_arrows": (
        "Se muestran {shown} de {n:,} flechas: las más largas, separadas al menos 10 grados."
    ),
    "correlation_circle": "Círculo de correlaciones",
    "near_circle": (
        "Si su flecha se acerca a la circunferencia, la variable está bien representada en este "
        "plano."
    ),
    "component": "PC{k} ({share:.1%})",
    "scree": "Gráfico de sedimentación: varianza explicada",
    "component_number": "componente",
    "share": "varianza explicada (%)",
    "each": "cada componente",
    "cumulative": "acumulada",
    "threshold": "umbral del {share:g}%",
    "first_components": "Se muestran las primeras {shown} de {n:,} componentes.",
    "pairs": "Diagramas de dispersión de las variables analizadas (X)",
    "score_pairs": "Diagramas de dispersión de las puntuaciones",
    "histograms": "La diagonal contiene histogramas, cada uno ajustado a su panel.",
    "heat_map": "Matriz de covarianzas",
    "component_axes": "Las componentes como nuevos ejes",
    "two_deviations": (
        "El origen es la media. Cada flecha mide dos desviaciones estándar de su componente."
    ),
    "cloud": "La elipse muestra la forma que tendría la nube de puntos.",
    "shadows": (
        "Con {n:,} variables, estas son las proyecciones de las componentes sobre dos de ellas."
    ),
    "thinned": "Se muestran {shown:,} de {n:,} puntos: una muestra uniforme y los extremos.",
    "merged": "Los {n:,} grupos más pequeños se dibujan como uno solo.",
    "others": "otros {n:,} grupos",
    "no_group": "(sin dato)",
    "convergence": "Convergencia a una matriz diagonal",
    "off_diagonal": "norma fuera de la diagonal (log)",
    "moves": "transformaciones",
    "some_moves": "Medido tras {shown} de las {n:,} transformaciones.",
    "floor": (
        "El cero y los valores muy inferiores al error de redondeo se dibujan en el borde inferior."
    ),
    "heat_strip": "Diagonalización de la matriz",
    "corner": "Se muestran las primeras {shown} de {n:,} filas y columnas.",
    "start": "al inicio",
    "after": "tras {n:,}",
    "circles": "Los puntos y sus circunferencias",
    "outliers": "atípicos",
    "without": "sin atípicos, r = {r:.7g}",
    "own_plane": "Los puntos se muestran en su plano, con origen en su media.",
    "polar": "Gráfico polar de las desviaciones",
    "extremes": "de {low:+.3g} a {high:+.3g}",
    "magnified": "Las desviaciones se dibujan a escala {factor:,}:1.",
    "some_variables": "Se muestran las {shown} variables de más peso, de {n:,}.",
    "correlations": "Matriz de correlaciones",
    "between": "{low} a {high}",
    "contribution": "contribución (%)",
    "centres": "centro de una categoría",
    "aside": "fila suplementaria",
    "new": "fila nueva",
    "some_new": "Se muestran {shown:,} de {n:,} filas nuevas.",
    "supplementary": "variable suplementaria",
    "by_chance": "por azar (análisis paralelo)",
    "components_kept": "n.º de componentes",
    "cumulative_share": "acumulada (%)",
    "contributions": "Contribuciones de las variables",
    "row_contributions": "Contribuciones de las filas",
    "largest": "Se muestran las {shown} mayores de {n:,}.",
    "contribution_to": "% de PC{k}",
    "if_equal": "si fueran iguales: {share:.3g}%",
    "loadings": "Cargas",
    "loading": "carga",
    "from_to": "de {first} a {last}",
    "unusual": "Filas atípicas: T² y residuo al cuadrado",
    "with_kept": "Con {k} {k:componente conservada|componentes conservadas}.",
    "limits": "límite del 99%",
    "within": "T²: distancia en las componentes",
    "outside": "residuo al cuadrado",
    "fit": "Los puntos y el ajuste",
    "perfect": "ajuste perfecto",
    "fitted_y": "{y} ajustado",
    "predicted": "predicción",
    "the_fit": "ajuste",
    "band": "banda de confianza del 95%",
    "fit_residuals": "Residuos",
    "y_residual": "observado − ajustado",
    "lines": "Cada ecuación es una recta",
    "planes": "Cada ecuación es un plano",
    "equation": "ecuación {k}",
    "meet_one": "La solución es el único punto común.",
    "meet_many_solutions": "Tienen más de un punto en común, así que hay infinitas soluciones.",
    "meet_no_solution": "Ningún punto cumple todas las ecuaciones, así que no hay solución.",
    "projection": "b y su proyección ortogonal",
    "column_space": "espacio columna de A",
    "projects": (
        "p es el punto del espacio columna más cercano a b, y por eso el residuo e es ortogonal a "
        "ese espacio."
    ),
    "already_in": "b está en el espacio columna, así que es su propia proyección.",
    "gram_schmidt": "El último paso de Gram-Schmidt",
    "its_projection": "proyección",
    "subtracts": (
        "v{k} es a{k} menos su proyección ortogonal sobre el subespacio que generan las columnas "
        "anteriores."
    ),
    "reflection": "La primera reflexión de Householder",
    "hyperplane": "hiperplano de la reflexión",
    "reflects": (
        "x es la columna {k}, desde la diagonal hacia abajo, vista en el plano de x y e₁. La "
        "reflexión conserva su norma."
    ),
    "stretch": "Cómo transforma A los vectores unitarios",
    "singular": "Los vectores singulares",
    "unit": "vectores de norma 1",
    "image": "sus imágenes por A",
    "keep_their_lines": "Un vector propio p conserva su dirección: A solo lo multiplica por λ.",
    "all_turn": "Ningún vector conserva su dirección, así que no hay valores propios reales.",
    "semi_axes": (
        "A transforma los vectores ortonormales v en los semiejes σu de la imagen. Cada panel "
        "tiene su propia escala."
    ),
    "vectors": "Los vectores",
    "unit_square": "el cuadrado unitario",
    "column": "columna {j}",
    "unit_square_under": "Qué le hace {name} al cuadrado unitario",
    "square_goes": (
        "Los lados del cuadrado se transforman en las columnas de {name}. El área pasa de 1 a "
        "{area:.4g}, el valor absoluto del determinante."
    ),
    "parallelogram": "La suma es la diagonal del paralelogramo.",
    "difference": (
        "La diferencia va, por la línea discontinua, del extremo del segundo vector al del primero."
    ),
    "drops": (
        "La diferencia entre el vector y su proyección es la línea discontinua, que es ortogonal "
        "a ella."
    ),
    "its_image": "su imagen",
    "days": "{name}, en días desde {start}",
    "seconds": "{name}, en segundos",
    "weighted_residual": "residuo × √peso",
}
