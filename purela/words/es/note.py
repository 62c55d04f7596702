"""Notas sobre los resultados."""

WORDS = {
    "and": "{items} y {last}",
    "and_more": "{items} y {n:,} más",
    "repeated": (
        "Los valores propios n.º {which} (de mayor a menor) son iguales, así que sus vectores "
        "propios no son únicos: sirve cualquier base ortonormal del mismo espacio propio."
    ),
    "repeated_components": (
        "Las componentes {which} tienen valores propios iguales, así que sus ejes no son únicos: "
        "sirve cualquier rotación de ellos."
    ),
    "empty_components": (
        "{which:La componente|Las componentes} {which} no {which:tiene|tienen} varianza, porque "
        "algunas variables son constantes o son combinación lineal de otras."
    ),
    "constant": (
        "Los valores de {which:la columna|las columnas} {which} ({names}) son constantes y no "
        "aportan varianza."
    ),
    "checked_components": "Las comprobaciones se limitan a las primeras {n} componentes.",
    "checked_rows": (
        "Las comprobaciones usan una muestra de {n} filas; la covarianza de las puntuaciones se "
        "deduce de la de la tabla completa."
    ),
    "rows_omitted": (
        "Los resultados por fila se omiten con más de {n:,} filas. Añade --full para obtenerlos, o "
        "--scores para un archivo CSV."
    ),
    "meanings_omitted": (
        "Con más de {n:,} cargas se omiten las correlaciones, las contribuciones, cos2 y los "
        "resultados por fila. Añade --full para obtenerlos, o conserva menos componentes."
    ),
    "covariance_omitted": "La matriz de covarianzas se omite con más de {n:,} variables.",
    "three_points": (
        "Tres puntos determinan una única circunferencia, así que no hay error estándar."
    ),
    "short_arc": (
        "Los puntos cubren un arco corto, de {arc:.3g} grados. El radio queda mal determinado, y "
        "el ajuste algebraico tiende a subestimarlo."
    ),
    "not_round": (
        "Los puntos no se ajustan bien a una circunferencia: la desviación RMS es el {share:.0%} "
        "del radio."
    ),
    "footnotes": "Se omite por ser una nota al pie: {where}.",
    "text_columns": "Se omite por ser texto: {names}.",
    "empty_columns": (
        "Se omite por no tener valores, o por ser anotaciones junto a la tabla: {names}."
    ),
    "identifier_columns": (
        "No {names:es variable|son variables}, porque su encabezado y sus números identifican las "
        "filas: {names} (--columns {names:la|las} conserva)."
    ),
    "unchosen_columns": "Se omite por no haberse elegido: {names}.",
    "ignored_columns": "Se omite según lo pedido: {names}.",
    "outliers": (
        "{names:El punto|Los puntos} {names} {names:es atípico y sigue|son atípicos y siguen} en "
        "el ajuste. Sin {names:él|ellos} el radio es {radius:.8g} (--method robust)."
    ),
    "outliers_left_out": (
        "{names:El punto|Los puntos} {names} {names:es atípico y queda|son atípicos y quedan} "
        "fuera del ajuste."
    ),
    "oval": (
        "Los residuos no son aleatorios: un patrón de {k} ondas por vuelta explica el {share:.0%} "
        "de su suma de cuadrados. La pieza parece ovalada."
    ),
    "lobes": (
        "Los residuos no son aleatorios: un patrón de {k} ondas por vuelta explica el {share:.0%} "
        "de su suma de cuadrados. La pieza parece tener lóbulos."
    ),
    "not_flat": (
        "Los puntos no se ajustan bien a un plano: el error de planitud es el {share:.0%} del "
        "radio. Si la tercera coordenada es la altura en un cilindro, indica las otras dos con "
        "--columns."
    ),
    "level": "Los puntos no varían en {names}, así que se ajustan en las otras dos coordenadas.",
    "separate": (
        "Los grupos no están sobre una misma circunferencia. Para unirlos de todos modos, usa "
        "--ignore {name}."
    ),
    "in_group": "Grupo {name}: {note}",
    "of": "{name}: {note}",
    "lines": "{which:la línea|las líneas} {which}",
    "rows": "{which:la fila|las filas} {which}",
    "column": "la columna {k}",
    "sheet": "Se leyó la hoja {name}. El libro también tiene {others} (--sheet).",
    "skipped": "Se omite por ser título, comentario o unidades: {where} (--skip, --header).",
    "no_header": (
        "La primera fila es de datos, así que las columnas se llaman x1, x2, ... (--header)."
    ),
    "numeric_header": "Los números de la primera fila dan nombre a las columnas (--header).",
    "totals": (
        "Se omite por ser un resumen de otras filas, marcado como tal: {where} (--rows all "
        "{n:la|las} conserva)."
    ),
    "doubtful_totals": (
        "Se conserva como dato, aunque su nombre es el de un resumen, porque los números no lo "
        "son: {where}. Para {n:omitirla|omitirlas}: --ignore-rows {name}."
    ),
    "ignored_rows": "Se omite según lo pedido: {where}.",
    "dropped": (
        "Se {n:omitió|omitieron} {n:,} {n:fila|filas} con valores faltantes en {names}: {where} "
        "(--missing)."
    ),
    "filled": (
        "Se {n:rellenó|rellenaron} {n:,} {n:valor faltante|valores faltantes} con la media de su "
        "columna: {where}."
    ),
    "point": "El separador decimal es el punto, en números como {cell} (--decimal).",
    "comma": "El separador decimal es la coma, en números como {cell} (--decimal).",
    "units": "Se leyó como {names:unidad|unidades} de {names}: {units}.",
    "doubtful_identifiers": (
        "Se conserva como variable, porque de identificador solo tiene el encabezado: {names} "
        "(--ignore, --label)."
    ),
    "names": "La columna {name} da nombre a las filas (--label).",
    "groups": "La columna {name} separa las filas en {n:,} {n:grupo|grupos} (--label).",
    "matrix_words": (
        "Queda fuera de la matriz por ser encabezado, título o comentario: {where} (--header)."
    ),
    "matrix_names": "Quedan fuera de la matriz por ser los nombres de sus filas: {names}.",
    "and_i": "{items} e {last}",
    "blocks": "Cada celda de {names} vale también para las vacías que tiene debajo (--ignore).",
    "contents": "Contenido",
    "wrote": "Se {paths:escribió|escribieron} {paths}.",
    "unplaced": "Se {n:omite|omiten} {n} {n:nombre|nombres} por falta de espacio.",
    "working_rank": (
        "A precisión de máquina, el rango es {rank}: el resto de la matriz no supera los errores "
        "de redondeo."
    ),
    "working_precision": ", a precisión de máquina",
    "shortest": (
        "Las columnas son linealmente dependientes (el rango es {rank}), así que la solución no es "
        "única. Esta es la de norma mínima: las demás se obtienen sumándole vectores del espacio "
        "nulo, de dimensión {free}."
    ),
    "table_size": "{n:,} {n:fila|filas} y {m:,} {m:variable|variables}.",
    "gradient": "Las filas se colorean según el valor de {name} (--label).",
    "supplementary_columns": "{names:Columna suplementaria|Columnas suplementarias}: {names}.",
    "supplementary_rows": "{n:Fila suplementaria|Filas suplementarias}: {where}.",
    "response": "Se toma {name} como respuesta (--y).",
    "perfect_fit": (
        "El ajuste pasa por todos los puntos, así que los errores estándar son 0 y no hay t."
    ),
    "no_freedom": (
        "Con tantos coeficientes como filas, el ajuste pasa necesariamente por todos los puntos, "
        "así que no hay errores estándar."
    ),
    "constant_response": "{name} es constante, así que no hay varianza que explicar, ni R².",
    "no_intercept": (
        "Sin término independiente, R² mide la variación de la respuesta respecto de 0 y no de su "
        "media. No es comparable con el de un modelo que lo tenga."
    ),
    "collinear": (
        "Los demás predictores explican más del 99% de {names} (colinealidad), así que {names:su "
        "coeficiente es difícil|sus coeficientes son difíciles} de interpretar, aunque el ajuste "
        "en sí es válido."
    ),
    "residuals_omitted": (
        "Los resultados por fila se omiten con más de {n:,} filas. Añade --full para obtenerlos."
    ),
    "row_head": "fila",
    "names_head": "nombre",
    "stepper": "Anterior;Siguiente;Reproducir;Pausa;Mostrar todo",
    "counter_yes": "Sí, se midió o se fijó",
    "counter_no": "No, solo da nombre a las filas",
    "summary_yes": "Sí, es casualidad",
    "summary_no": "No, {n:es un total o una media|son totales o medias}",
    "beside_yes": "Sí, con algunos valores faltantes",
    "beside_no": "No, usa solo {first}",
    "covariance_yes": "Sí",
    "covariance_no": "No, sus filas son observaciones",
    "decimal_yes": "Sí, tres",
    "decimal_no": "No, es {whole}",
    "header_yes": "Sí",
    "header_no": "No, son datos",
    "spellings": (
        "Se leyó {others} como {names}, porque solo cambian las mayúsculas o un signo final."
    ),
    "hidden_rows": "El libro oculta o filtra {where}, pero se lee todo (--ignore-rows).",
    "of_new_rows": "En las filas nuevas: {note}",
    "below_yes": "Sí",
    "below_no": "No, también {n:es un resumen|son resúmenes}",
    "outgrown": (
        "Los números exactos de este problema crecieron demasiado, o pedían la raíz de una raíz. "
        "Por eso se ha resuelto todo en punto flotante."
    ),
    "a_number": "un número",
    "a_matrix": "una matriz de {shape}",
    "a_vector": "un vector de {n} componentes ({shape})",
    "is": "{part} es {what}",
    "rule_number_and_matrix": (
        "No se puede sumar un número a una matriz o a un vector. Un múltiplo de la identidad se "
        "escribe como 2I."
    ),
    "rule_same_shape": "Para sumar, los tamaños deben ser iguales.",
    "rule_inner": "El primer factor debe tener tantas columnas como filas el segundo.",
    "rule_two_vectors": (
        "Escribe u.v para el producto escalar, vectorial(u, v) para el vectorial, o uv' para la "
        "columna por la fila."
    ),
    "rule_divisor": (
        "Solo se puede dividir por un número. Pon todo el divisor entre paréntesis o, si es una "
        "matriz, multiplica por su inversa, como en A^-1."
    ),
    "rule_vectors": "Esa operación es para vectores.",
    "rule_in_space": "El producto vectorial requiere dos vectores de 3 componentes.",
    "rule_same_length": "Deben tener el mismo número de componentes.",
    "rule_square": "Hace falta una matriz cuadrada.",
    "rule_numbers": "Ahí solo puede haber números.",
    "vector_list_yes": "Sí, se quieren ortonormalizar",
    "vector_list_no": "No, son sus filas",
    "left_sides": "No se usan los términos independientes.",
    "turned_lines": "{which:la columna|las columnas} {which} del original",
    "few_rows": (
        "Hay más variables que filas. Si cada columna es una observación, indica --transpose."
    ),
    "doubtful_diagonal": (
        "En punto flotante no se puede saber si A es diagonalizable. Hay valores propios iguales "
        "o casi iguales, con vectores propios insuficientes o casi paralelos. Esos valores pueden "
        "tener pocas cifras correctas, y uno real puede parecer un par complejo. Con entradas "
        "exactas, hasta el orden 8, sí se puede decidir."
    ),
    "not_dominant": (
        "Este no es el valor propio dominante: el vector inicial no tiene componente en la "
        "dirección de su vector propio. Prueba con otro."
    ),
    "no_weight": "Se {n:omitió|omitieron} {n:,} {n:fila|filas} de peso 0: {where}.",
    "in_days": "{name} se cuenta en días desde {start}.",
    "in_seconds": "{name} se cuenta en segundos desde 0:00:00.",
    "indicators": (
        "{name} se convierte en una columna de unos y ceros para {levels}, y {levels:su "
        "coeficiente es una diferencia|sus coeficientes son diferencias} respecto de {first}."
    ),
    "every_level": (
        "{name} se convierte en una columna de unos y ceros para cada nivel, y estas hacen de "
        "término constante."
    ),
    "weighted": (
        "Cada residuo al cuadrado tiene el peso {weights}, que se toma como proporcional al "
        "inverso de la varianza de su fila."
    ),
    "of_logarithms": (
        "Los residuos que se minimizaron son los de {y}, es decir, los errores relativos de "
        "{name} y no sus diferencias. R² también es el de {y}."
    ),
    "unit_weight": (
        "Las filas nuevas no tienen pesos, así que sus intervalos son los de una medición de peso "
        "1."
    ),
}
