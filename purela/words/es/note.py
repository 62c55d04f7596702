"""Notas sobre los resultados."""

WORDS = {
    "and": "{items} y {last}",
    "and_more": "{items} y {n:,} más",
    "repeated": (
        "Los valores propios {which} son iguales, así que sus vectores propios no son únicos: "
        "sirven cualesquiera ejes perpendiculares del mismo espacio."
    ),
    "repeated_components": (
        "Las componentes {which} tienen valores propios iguales, así que sus ejes no son únicos: "
        "sirve cualquier rotación de ellos."
    ),
    "empty_components": (
        "{which:La componente|Las componentes} {which} no {which:tiene|tienen} varianza, porque "
        "algunas variables o filas son combinación de otras."
    ),
    "constant": (
        "Los valores de {which:la columna|las columnas} {which} ({names}) son constantes y no "
        "aportan varianza."
    ),
    "checked_components": "Las comprobaciones cubren las primeras {n} componentes.",
    "checked_rows": (
        "Las comprobaciones usan una muestra de {n} filas, y obtienen la covarianza de las "
        "puntuaciones de la de todas las filas."
    ),
    "rows_omitted": (
        "Los resultados por fila se dan hasta {n:,} filas. Añade --full para tenerlos, o --scores "
        "para un archivo CSV."
    ),
    "meanings_omitted": (
        "Con más de {n:,} cargas se omiten las correlaciones, las contribuciones, cos2 y los "
        "resultados por fila. Añade --full para tenerlos, o conserva menos componentes."
    ),
    "covariance_omitted": "La matriz de covarianzas se da hasta {n:,} variables.",
    "three_points": "Tres puntos fijan una circunferencia exacta, así que no hay error estándar.",
    "short_arc": (
        "Los puntos cubren un arco corto, de {arc:.3g} grados. El radio queda mal determinado, y "
        "el ajuste algebraico tiende a achicarlo."
    ),
    "not_round": (
        "Los puntos están lejos de toda circunferencia: la desviación RMS es el {share:.0%} del "
        "radio."
    ),
    "far_points": (
        "{names:El punto|Los puntos} {names} {names:queda|quedan} lejos de la circunferencia y "
        "{names:sigue|siguen} en el ajuste. {names:Revísalo|Revísalos}."
    ),
    "dropped_lines": (
        "Se {n:omitió|omitieron} {n:,} {n:fila|filas} con valores faltantes en {names}: "
        "{where:línea|líneas} {where}."
    ),
    "dropped_rows": (
        "Se {n:omitió|omitieron} {n:,} {n:fila|filas} con valores faltantes en {names}: "
        "{where:fila|filas} {where}."
    ),
    "filled_lines": (
        "Se {n:rellenó|rellenaron} {n:,} {n:valor faltante|valores faltantes} con la media de su "
        "columna: {where:línea|líneas} {where}."
    ),
    "filled_rows": (
        "Se {n:rellenó|rellenaron} {n:,} {n:valor faltante|valores faltantes} con la media de su "
        "columna: {where:fila|filas} {where}."
    ),
    "skipped_lines": (
        "Se omite por ser título, comentario o unidades: {where:línea|líneas} {where}."
    ),
    "total_lines": (
        "Se omite por ser un total o una media de las demás filas: {where:línea|líneas} {where}."
    ),
    "total_rows": (
        "Se omite por ser un total o una media de las demás filas: {where:fila|filas} {where}."
    ),
    "footnotes": "Se omite por ser una nota al pie: {where:línea|líneas} {where}.",
    "text_columns": "Se omite por ser texto: {names}.",
    "empty_columns": "Se omite por no tener valores: {names}.",
    "identifier_columns": "Se omite por ser identificador: {names}.",
    "unchosen_columns": "Se omite por no haberse elegido: {names}.",
    "ignored_columns": "Se omite según lo pedido: {names}.",
    "repeated_identifier": (
        "Se mantiene como variable, porque sus valores se repiten: {names}. Si no es una medida, "
        "usa --ignore o --label."
    ),
}
