"""El efecto del redondeo, en español."""

WORDS = {
    "in_digits": (
        "Cada número, y el resultado de cada operación, se redondea a {t} {t:cifra "
        "significativa|cifras significativas}; si la cifra siguiente es 5, se aumenta el valor "
        "absoluto. Aquí = significa igual tras ese redondeo."
    ),
    "in_floats": (
        "Se trabaja en punto flotante, que redondea cada operación a unas 16 cifras significativas."
    ),
    "beside": "Comparación con el resultado exacto",
    "exactly": "Sin redondeo: {text}",
    "rank": "El redondeo ha cambiado el rango: salió {ours}, y en realidad es {exact}.",
    "no_answer": "Sin redondeo, la respuesta es de otro tipo, así que ninguna cifra es correcta.",
    "exact_is": "Sin redondeo:",
    "columns": (
        "La peor columna de {name} tiene {n} {n:cifra correcta|cifras correctas} de {t}, respecto "
        "de su mayor entrada."
    ),
    "heads": ";redondeado;exacto;cifras correctas",
    "worst": "La peor componente tiene {n} {n:cifra correcta|cifras correctas} de {t}.",
    "only": "Tiene {n} {n:cifra correcta|cifras correctas} de {t}.",
    "counting": "Un número tiene n cifras correctas si su error relativo no supera 5 × 10⁻ⁿ.",
    "where": "Dónde se perdieron las cifras",
    "finishing": (
        "Para juzgar un paso, se termina el problema desde ahí sin redondear más, y se cuentan "
        "las cifras correctas de ese resultado."
    ),
    "stage_heads": "tras;cifras que quedan;",
    "stage_data": "redondear los datos",
    "stage_normal": "formar AᵀA y Aᵀb",
    "stage_end": "las últimas operaciones",
    "projecting": "quitar a a{j} su parte según q{i}",
    "normalising": "normalizar q{j}",
    "reflecting": "reflejar la columna {j}",
    "zeroing": "tomar como 0 el error de redondeo",
    "here": "Aquí es donde se pierden cifras.",
    "went": "Se perdieron cifras en este paso: {step}.",
    "none_went": "Ningún paso perdió más de lo que el redondeo hace inevitable.",
    "why_data": (
        "El problema está mal condicionado: solo con redondear los datos, la respuesta ya cambia "
        "así. Ningún método puede recuperar esas cifras."
    ),
    "why_multiplier": (
        "El pivote es pequeño, así que un multiplicador llega a {factor}. Ese múltiplo de la fila "
        "del pivote domina a la fila de la que se resta, cuyos propios números se pierden al "
        "redondear. Es como perder una ecuación."
    ),
    "why_move": (
        "Se restan números casi iguales, aquí o más adelante. Sus primeras cifras se cancelan, y "
        "los errores de redondeo de este paso son grandes frente a lo que queda."
    ),
    "why_end": (
        "Las últimas restas cancelan las primeras cifras, y lo que queda es en buena parte error "
        "de redondeo."
    ),
    "why_normal": (
        "Lo que distingue a las columnas es pequeño, y en AᵀA queda al cuadrado, más allá de la "
        "última cifra."
    ),
    "exactly_it_is": "Sin redondeo:",
    "but_rounded": "Tal como se calculó:",
    "why_parallel": (
        "Las columnas son casi paralelas, así que queda poco tras restar una proyección. El error "
        "de redondeo de este paso es grande frente a ese poco."
    ),
    "why_classical": (
        "El método clásico usa el producto escalar de q{i} con el a{j} original. Eso solo vale si "
        "q{i} es exactamente ortogonal a los q anteriores, y el redondeo lo ha estropeado. El "
        "método modificado usa lo que queda de a{j}, y así elimina también los errores ya "
        "cometidos."
    ),
    "other_ways": "Comparación de los métodos",
    "methods": "Con los mismos números y la misma aritmética:",
    "method_heads": "método;cifras correctas",
    "qr_heads": "método;cifras correctas;máximo de QᵀQ − I",
    "fails": "sin resultado",
    "first": "el primer pivote",
    "largest": "pivoteo parcial",
    "normal": "ecuaciones normales",
    "qr": "QR",
    "classical": "Gram-Schmidt clásico",
    "modified": "Gram-Schmidt modificado",
    "householder": "reflexiones",
    "about_first": (
        "El pivoteo parcial toma como pivote la mayor entrada de la columna, así que ningún "
        "multiplicador supera 1 en valor absoluto. Por eso lo usan los computadores."
    ),
    "about_normal": (
        "El número de condición de AᵀA es el cuadrado del de A, así que las ecuaciones normales "
        "pueden perder el doble de cifras que QR, que nunca forma ese producto."
    ),
    "about_classical": (
        "En teoría los tres dan la misma Q. Con redondeo, su pérdida de ortogonalidad crece con "
        "el cuadrado del número de condición en el método clásico, con el propio número de "
        "condición en el modificado, y no crece con las reflexiones."
    ),
}
