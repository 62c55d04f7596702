"""El informe y la lección sobre el ajuste de una circunferencia, en español."""

WORDS = {
    "read_points": "Se leyeron {n:,} puntos de las columnas {names}.",
    "report_title": "Ajuste de una circunferencia",
    "report_radius": "El radio es {radius} ({method}).",
    "radius_error": "El radio es {radius}, con error estándar {error} ({method}).",
    "method_geometric": "ajuste geométrico",
    "method_qr": "algebraico, por QR",
    "method_normal": "algebraico, ecuaciones normales",
    "method_taubin": "ajuste de Taubin",
    "circle_quality": "desviación RMS;de pico a valle;arco cubierto (grados)",
    "method_robust": "geométrico, sin atípicos",
    "without": (
        "Sin {names:el punto atípico|los puntos atípicos} {names} es {radius}, con error estándar "
        "{error} (--method robust)."
    ),
    "radius_head": "radio",
    "center": "centro {axis}",
    "its_errors": "sus errores estándar",
    "diameter": "diámetro",
    "normal": "normal del plano",
    "flatness": "planitud",
    "by_group": "Una circunferencia por cada valor de {name}:",
    "group_heads": ";puntos;radio;error estándar",
    "title": "Ajuste de una circunferencia, paso a paso",
    "system": "De la ecuación de la circunferencia a un sistema lineal",
    "equation": (
        "Un punto (x, y) está en la circunferencia de centro (a, b) y radio r cuando su distancia "
        "al centro es r:"
    ),
    "expand": (
        "Las incógnitas aparecen al cuadrado, lo que complica el problema. Desarrolla los "
        "paréntesis y reúne todos los cuadrados de incógnitas en una incógnita nueva, c. Lo que "
        "queda es lineal en a, b y c:"
    ),
    "first_point": "Cada punto da una ecuación. El primer punto, ({x}, {y}), da:",
    "overdetermined": (
        "Son {n:,} ecuaciones con 3 incógnitas. Tres puntos fijan una circunferencia, y los demás "
        "puntos medidos no caerán exactamente en ella, así que resolvemos por cuadrados mínimos: "
        "hacemos que la suma de los cuadrados de los errores de las ecuaciones sea lo menor "
        "posible."
    ),
    "centring": "Centrar y escalar los puntos",
    "why_centre": (
        "Lejos del origen, x² + y² es enorme y casi igual en todos los puntos, y el redondeo "
        "ocultaría las diferencias que importan. Por eso restamos la media de los puntos y "
        "dividimos por su distancia cuadrática media a ella. Eso traslada y escala la "
        "circunferencia, y lo desharemos al final."
    ),
    "rows": (
        "Escribimos el sistema como Ax = b. Cada punto aporta a A la fila (2u, 2v, 1) y a b la "
        "entrada u² + v². Aquí x y b son vectores, no coordenadas: x contiene las tres incógnitas "
        "en las coordenadas nuevas."
    ),
    "two_ways": "Resolverlo dos veces: ecuaciones normales y QR",
    "radius": "De c al radio",
    "undo": (
        "Las dos primeras incógnitas son el centro y la tercera es c, que da el radio con r = √(c "
        "+ a² + b²). Multiplica por la escala y vuelve a sumar la media al centro:"
    ),
    "own_units": (
        "Al resolver el sistema en las coordenadas originales, como se hace a mano, se obtiene "
        "este mismo centro y c = {c}. Entonces:"
    ),
    "geometric": "El ajuste geométrico, por Gauss-Newton",
    "distances": (
        "Lo que de verdad queremos hacer pequeño es el residuo e de cada punto: su distancia d al "
        "centro, menos el radio."
    ),
    "linearise": (
        "La raíz cuadrada hace que el problema no sea lineal, así que mejoramos una estimación "
        "paso a paso. Al mover un poco el centro, (δa, δb), y el radio, δr, el residuo de un punto "
        "disminuye aproximadamente en la cantidad que da el primer miembro de la ecuación "
        "siguiente. Pedir que eso anule el residuo da una ecuación lineal por punto, y juntas "
        "forman Jδ = e:"
    ),
    "first_equation": (
        "En la circunferencia inicial, que es el paso 0 de la tabla, la ecuación del primer punto "
        "es:"
    ),
    "iterates": (
        "Halla δ por cuadrados mínimos, mueve el centro, toma la distancia media como nuevo radio "
        "y repite. Un paso que empeoraría el ajuste se reduce a la mitad hasta que no lo haga, y "
        "la última columna da la fracción usada. El punto de partida suele ser el ajuste de "
        "Taubin, pariente del algebraico. Tras {n} {n:paso|pasos} solo queda redondeo:"
    ),
    "iterate_heads": "paso;r;a;b;RMS;fracción",
    "why_differ": "Por qué difieren el radio algebraico y el geométrico",
    "wrong_distance": (
        "El error de la ecuación lineal de un punto no es su residuo e, sino d² − r²:"
    ),
    "shrinks": (
        "Así que el ajuste algebraico minimiza la distancia equivocada: el residuo multiplicado "
        "por 2r. Con los mismos residuos, una circunferencia menor sale mejor. Cuando los puntos "
        "rodean la circunferencia la dejan fija, y esto casi no importa. En un arco corto muchos "
        "radios ajustan casi igual de bien, y el ajuste algebraico elige uno demasiado pequeño."
    ),
    "taubin": (
        "El ajuste de Taubin divide la suma de cuadrados por la media de (2d)², lo que elimina ese "
        "factor. Resulta un problema de valores propios de orden 3, sin iteraciones."
    ),
    "try_geometric": (
        "El ajuste geométrico, que es el método predeterminado, minimiza los residuos mismos. "
        "Ejecútalo para comparar."
    ),
    "gap": (
        "Aquí los puntos cubren {arc:.0f} grados. La diferencia entre el radio algebraico y este "
        "es {gap}, una fracción {share} del radio."
    ),
    "trust": "Cuánto fiarse del radio",
    "read_circle": (
        "La figura tiene ejes iguales, así que una pieza redonda se ve redonda. Busca huecos en el "
        "arco y puntos fuera de la línea."
    ),
    "rms": (
        "La desviación RMS es el tamaño de un residuo típico. De pico a valle es el mayor residuo "
        "menos el menor: el ancho de un anillo que contiene todos los puntos."
    ),
    "standard_error": (
        "El error estándar estima cuánto variaría el radio si se midiera la pieza otra vez, con "
        "errores independientes. J tiene una fila ((x − a)/d, (y − b)/d, 1) por punto. Más puntos "
        "reducen el error, y un arco corto lo agranda."
    ),
    "read_residuals": (
        "Según el ángulo, los residuos deberían formar una banda sin ningún patrón en torno a "
        "cero. Dos ondas por vuelta indican una pieza ovalada, y tres, una con tres lóbulos, como "
        "puede dejar un plato de tres mordazas. Un punto aislado lejos de la banda es una medición "
        "que revisar."
    ),
    "first_group": (
        "Todos los grupos se ajustan de la misma manera. Este es el desarrollo para {name}."
    ),
    "plane": "El plano de los puntos",
    "find_plane": (
        "Estos puntos están en el espacio. El plano más cercano pasa por su media m, y el ACP lo "
        "encuentra: su normal n es el vector propio de menor varianza de la matriz de covarianzas. "
        "Elegimos dos vectores ortonormales del plano:"
    ),
    "in_plane": (
        "Cada punto p se proyecta sobre el plano, y de aquí en adelante x e y son sus coordenadas "
        "en él. Al final, el centro (a, b) vuelve al espacio como m + a·e₁ + b·e₂."
    ),
    "outliers": "Valores atípicos",
    "why_robust": (
        "Un punto atípico atrae hacia sí la circunferencia de cuadrados mínimos, y varios pueden "
        "ocultarse entre ellos. Por eso partimos de la circunferencia que mejor se ajusta a la "
        "mitad de los puntos, estén donde estén los demás: cuadrados mínimos recortados. Luego "
        "incorporamos los otros, del más cercano al más lejano, mientras el azar pueda explicar su "
        "distancia."
    ),
    "found": (
        "{n:Queda fuera un punto|Quedan fuera varios puntos}. Los demás se apartan {rms} de su "
        "circunferencia (RMS). Compara:"
    ),
    "outlier_heads": "punto;distancia menos radio;altura sobre el plano",
    "read_polar": (
        "El gráfico polar dispone esos mismos residuos alrededor de la circunferencia y los "
        "amplía. Muestra la forma de la pieza, muy exagerada."
    ),
}
