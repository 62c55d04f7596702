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
        "Sin {names:el punto atípico|los puntos atípicos} {names}, es {radius}, con error estándar "
        "{error} (--method robust)."
    ),
    "radius_head": "radio",
    "center": "centro {axis}",
    "its_errors": "errores estándar",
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
        "Las incógnitas aparecen al cuadrado. Al desarrollar los binomios y agrupar los cuadrados "
        "de las incógnitas en una nueva, c, la ecuación queda lineal en a, b y c:"
    ),
    "first_point": "Cada punto da una ecuación. El primer punto, ({x}, {y}), da:",
    "overdetermined": (
        "Hay más ecuaciones que incógnitas y, en general, los puntos medidos no están exactamente "
        "sobre una circunferencia. Por eso resolvemos por cuadrados mínimos, es decir, minimizamos "
        "la suma de los cuadrados de los errores de las ecuaciones."
    ),
    "centring": "Por qué un computador centra primero los puntos",
    "why_centre": (
        "Lejos del origen, x² + y² es muy grande y casi igual en todos los puntos, y sus "
        "diferencias se perderían al redondear. Por eso el computador resta la media de los puntos "
        "y divide por su distancia cuadrática media a ella. Esto solo traslada y escala la "
        "circunferencia, y se deshace al final."
    ),
    "rows": (
        "Ahora se escribe el sistema Az = h en las coordenadas nuevas. Cada punto aporta a A la "
        "fila (2u, 2v, 1) y a h la entrada u² + v²:"
    ),
    "undo": (
        "Las dos primeras incógnitas son el centro y la tercera es c. Se multiplica por la escala "
        "y se vuelve a sumar la media al centro:"
    ),
    "geometric": "El ajuste geométrico, por Gauss-Newton",
    "distances": (
        "Lo que en realidad interesa minimizar es el residuo e de cada punto: su distancia d al "
        "centro menos el radio."
    ),
    "linearise": (
        "Por la raíz cuadrada, el problema no es lineal y se resuelve por iteración. Si el centro "
        "se desplaza (δa, δb) y el radio varía δr, el lado izquierdo de la ecuación siguiente "
        "aproxima cuánto disminuye el residuo de un punto. Al igualarlo al residuo se obtiene una "
        "ecuación lineal por punto. Juntas forman Jδ = e, donde J es la matriz jacobiana:"
    ),
    "first_equation": (
        "En la circunferencia inicial, que es el paso 0 de la tabla, la ecuación del primer punto "
        "es:"
    ),
    "iterates": (
        "Se halla δ por cuadrados mínimos, se mueve el centro, se toma la distancia media como "
        "nuevo radio y se repite. Si un paso empeora el ajuste, se reduce a la mitad las veces "
        "necesarias; la última columna da la fracción usada. Se suele partir del ajuste de Taubin, "
        "una variante del algebraico. Tras {n} {n:paso|pasos} solo queda error de redondeo:"
    ),
    "iterate_heads": "paso;r;a;b;RMS;fracción",
    "why_differ": "Por qué difieren el radio algebraico y el geométrico",
    "wrong_distance": (
        "El error de la ecuación lineal de un punto no es su residuo e, sino d² − r²:"
    ),
    "shrinks": (
        "Es decir, el ajuste algebraico no minimiza la distancia, sino el residuo multiplicado por "
        "2r, y a igualdad de residuos favorece a la circunferencia más pequeña. Si los puntos "
        "rodean toda la circunferencia, el efecto es mínimo. En un arco corto, muchos radios "
        "ajustan casi igual de bien, y el ajuste algebraico tiende a subestimar el radio."
    ),
    "taubin": (
        "El ajuste de Taubin divide la suma de cuadrados por la media de (2d)², lo que elimina ese "
        "factor. Resulta un problema de valores propios de orden 3, sin iteraciones."
    ),
    "gap": (
        "Aquí los puntos cubren {arc:.0f} grados. El radio algebraico menos este da {gap}, una "
        "diferencia relativa de {share}."
    ),
    "trust": "Precisión del radio",
    "read_circle": (
        "La figura usa la misma escala en ambos ejes, así que una pieza redonda se ve redonda. "
        "Conviene buscar tramos sin puntos y puntos alejados de la curva."
    ),
    "rms": (
        "La desviación RMS (raíz cuadrática media) es el tamaño de un residuo típico. El valor de "
        "pico a valle es el mayor residuo menos el menor: el ancho de una corona que contiene "
        "todos los puntos ajustados."
    ),
    "standard_error": (
        "El error estándar estima cuánto variaría el radio si se volviera a medir la pieza, con "
        "errores independientes. La matriz jacobiana J tiene una fila ((x − a)/d, (y − b)/d, 1) "
        "por punto. El error disminuye con más puntos y aumenta si el arco es corto."
    ),
    "read_residuals": (
        "En función del ángulo, los residuos deberían formar una banda en torno a cero, sin ningún "
        "patrón. Dos ondas por vuelta indican una pieza ovalada, y tres, una pieza con tres "
        "lóbulos, como la que puede dejar un plato de tres mordazas. Un punto aislado lejos de la "
        "banda es una medición que conviene revisar."
    ),
    "first_group": (
        "Todos los grupos se ajustan de la misma manera. Este es el desarrollo para {name}."
    ),
    "plane": "El plano de los puntos",
    "find_plane": (
        "Estos puntos están en el espacio. El plano que mejor se ajusta pasa por su media m y se "
        "obtiene por ACP: su normal w₃ es el vector propio asociado al menor valor propio de la "
        "matriz de covarianzas. Elegimos dos vectores ortonormales del plano:"
    ),
    "in_plane": (
        "Cada punto p se proyecta sobre el plano, y en adelante x e y son sus coordenadas en él. "
        "Al final, el centro (a, b) corresponde al punto m + a·w₁ + b·w₂ del espacio."
    ),
    "outliers": "Valores atípicos",
    "why_robust": (
        "Un valor atípico desplaza la circunferencia de cuadrados mínimos y, si hay varios, pueden "
        "pasar inadvertidos. Por eso se parte de la circunferencia que mejor se ajusta a la mitad "
        "de los puntos, sin considerar el resto (cuadrados mínimos recortados). Luego se agregan "
        "los demás, del más cercano al más lejano, mientras su distancia sea atribuible al azar."
    ),
    "found": (
        "{n:Se excluye un punto|Se excluyen varios puntos}. El residuo RMS de los demás es {rms}. "
        "En comparación:"
    ),
    "outlier_heads": "punto;distancia menos radio;altura sobre el plano",
    "read_polar": (
        "El gráfico polar dispone los residuos alrededor de la circunferencia y los amplía para "
        "mostrar la forma de la pieza."
    ),
    "stacked": (
        "Los {n:,} puntos dan un sistema Az = h, con incógnitas z = (a, b, c). Cada uno aporta "
        "una fila (2x, 2y, 1) a A y una entrada x² + y² a h:"
    ),
    "determined": (
        "Con tres puntos hay tantas ecuaciones como incógnitas, así que la circunferencia pasa por "
        "los tres."
    ),
    "solving": "Las ecuaciones normales y el radio",
    "normal_equations": (
        "La solución de cuadrados mínimos cumple las ecuaciones normales. Cada entrada de AᵀA y "
        "de Aᵀh es el producto escalar de dos columnas:"
    ),
    "eliminate": "Eliminación de Gauss en AᵀA, ampliada con Aᵀh:",
    "back": "Por sustitución hacia atrás se obtienen el centro (a, b) y c, y con ellos el radio:",
    "too_far": (
        "Este sistema está tan mal condicionado que no se puede resolver con los decimales "
        "mostrados. Su solución, obtenida tras centrar los puntos, es:"
    ),
    "conditions": (
        "El número de condición indica cuánto puede amplificar un sistema los errores de redondeo. "
        "El de A es {own} con los datos originales y {centred} en las nuevas coordenadas u y v. El "
        "de AᵀA es su cuadrado."
    ),
    "c_cancels": (
        "Tan lejos del origen, c cancela casi todo a² + b², y sus decimales no bastan para "
        "obtener r. También se ha hallado tras centrar."
    ),
    "circle:name": "Ajustar una circunferencia",
    "circle:about": "Ajusta una circunferencia a puntos medidos.",
    "circle:examples": (
        "  purela circle --example\n  purela circle puntos.csv --columns este,norte --svg figuras"
        "\n  purela circle puntos.csv --method qr --explain --lang es"
    ),
    "circle:option_method": (
        "geometric (por defecto) minimiza las distancias; robust lo hace sin los puntos atípicos; "
        "qr y normal resuelven el sistema lineal"
    ),
    "by_qr": (
        "Se factoriza A = QR, con Q de columnas ortonormales y R triangular. La solución de "
        "cuadrados mínimos cumple Rz = Qᵀh, que se resuelve por sustitución hacia atrás:"
    ),
    "program": "Uso del programa",
    "options": (
        "En purela, --method elige el ajuste: normal y qr se quedan en el sistema lineal; "
        "geometric, el método por defecto, minimiza directamente los residuos; y robust lo hace "
        "sin los valores atípicos. El informe indica qué opción cambia cada decisión sobre la "
        "lectura de los puntos."
    ),
    "refined": "Ese es el ajuste algebraico. El radio por el método pedido ({method}) es {radius}.",
}
