"""Errores."""

WORDS = {
    "choice": "'{value}' no es un valor válido para {name}. Elige entre: {choices}",
    "whole_number": "{name} debe ser un número entero entre {low:,} y {high:,}, no '{value}'.",
    "not_numbers": "Se esperaba una secuencia de números, no {value}.",
    "not_finite": (
        "La entrada {entry} es NaN, infinita o demasiado grande para un número de punto flotante."
    ),
    "not_rows": "Se esperaban filas de números, como [[1, 2], [3, 4]], no {value}.",
    "row_not_numbers": "La fila {row} no es una secuencia de números: {value}.",
    "row_not_finite": (
        "La fila {row}, columna {entry} es NaN, infinita o demasiado grande para un número de "
        "punto flotante."
    ),
    "empty_matrix": "Una matriz necesita al menos una fila y una columna.",
    "ragged": (
        "La fila {row} tiene {found} {found:entrada|entradas}, pero la fila 1 tiene {expected}."
    ),
    "lengths": "x {sign} y necesita vectores de igual longitud, no {left} y {right}.",
    "shapes": "A {sign} B necesita matrices de igual tamaño, no {left} y {right}.",
    "product": (
        "No se puede multiplicar {left} por {right}: la primera debe tener tantas columnas como "
        "filas la segunda."
    ),
    "use_matmul": (
        "* y / solo admiten un escalar. Para el producto de matrices o el producto escalar, "
        "escribe A @ B."
    ),
    "divide_by_zero": "No se puede dividir por cero.",
    "not_square": "La matriz debe ser cuadrada, pero es de {shape}.",
    "not_symmetric": (
        "La matriz no es simétrica: la entrada ({i}, {j}) es {upper:.15g}, pero la ({j}, {i}) es "
        "{lower:.15g}."
    ),
    "right_side": (
        "A es de {left}, así que b debe ser una columna de {rows} {rows:número|números}, pero es "
        "de {right}."
    ),
    "order": (
        "El problema es de orden {order} (el menor entre filas y columnas) y el límite es "
        "{limit:,}."
    ),
    "not_lower": "La matriz no es triangular inferior: revisa la fila {row}.",
    "not_upper": "La matriz no es triangular superior: revisa la fila {row}.",
    "zero_diagonal": "La matriz triangular es singular: la fila {row} tiene un 0 en la diagonal.",
    "not_definite": (
        "La matriz no es definida positiva: el pivote de la columna {column} es {pivot:.3g}."
    ),
    "no_solution": (
        "El sistema no tiene solución{precision}: A tiene rango {rank}, pero [A | b] tiene rango "
        "{more}. La mejor aproximación se obtiene por cuadrados mínimos (lstsq)."
    ),
    "many_solutions": (
        "El sistema tiene infinitas soluciones{precision}: A tiene rango {rank} y hay {n} "
        "{n:incógnita|incógnitas}, así que {free} {free:es libre|son libres}. general_solution las "
        "da todas."
    ),
    "no_inverse": (
        "La matriz es singular{precision}, y no tiene inversa: tiene rango {rank}, no {n}."
    ),
    "determinant_range": (
        "El determinante es del orden de 1e{power} y no se puede representar en punto flotante. "
        "Cambia la escala de la matriz."
    ),
    "dependent": (
        "Las columnas son linealmente dependientes: la columna {column} es combinación de las "
        "anteriores."
    ),
    "zero_column": "Las columnas son linealmente dependientes: la columna {column} es nula.",
    "too_wide": (
        "A es de {shape}: como tiene más columnas que filas, sus columnas son linealmente "
        "dependientes."
    ),
    "use_qr": (
        "Con las ecuaciones normales se perderían casi todas las cifras, porque elevan al cuadrado "
        "el número de condición. Usa QR: least_squares, o --method qr."
    ),
    "no_convergence": "{method} no convergió en el máximo de {limit:,} iteraciones.",
    "out_of_range": (
        "Los valores son demasiado grandes o pequeños para un número de punto flotante. Cambia su "
        "unidad."
    ),
    "variance_range": (
        "Una varianza es demasiado grande o pequeña para un número de punto flotante. Estandariza "
        "o cambia la unidad."
    ),
    "too_few_points": "Una circunferencia necesita al menos 3 puntos, y hay {n}.",
    "one_point": "Todos los puntos son iguales, así que no determinan una circunferencia.",
    "collinear": "Los puntos están sobre una recta, así que no determinan una circunferencia.",
    "line_is_better": (
        "Una recta se ajusta a los puntos tan bien como cualquier circunferencia, así que no se "
        "puede determinar un radio."
    ),
    "too_few_rows": "El ACP necesita al menos 2 filas completas, y hay {n}.",
    "too_many_gaps": (
        "El ACP necesita al menos 2 filas completas. {note} Prueba --ignore con una columna casi "
        "vacía, o --missing mean."
    ),
    "no_variance": "Todas las variables son constantes: no hay varianza que analizar.",
    "not_covariance": (
        "No es una matriz de covarianzas: no es semidefinida positiva, pues tiene un valor propio "
        "(una varianza) igual a {value:.4g}."
    ),
    "covariance_size": (
        "La matriz de covarianzas de {m:,} variables supera el límite de orden {limit:,}. El "
        "análisis no la necesita."
    ),
    "keep": "keep debe ser una cantidad entre 1 y {n} o una proporción como 0.8, no '{value}'.",
    "keep_form": (
        "--keep recibe una cantidad como 2, o una proporción como 0.8 u 80%, no '{value}'."
    ),
    "no_complete_rows": "{path} no tiene ninguna fila con todas las variables.",
    "in_file": "En {path}: {error}",
    "no_component": "{option}: no existe la componente {value}. Se numeran de 1 a {n}.",
    "two_axes": "Esta figura necesita como ejes dos componentes o variables distintas.",
    "needs_rows": (
        "Para esto se necesitan las filas de la tabla; no basta la matriz de covarianzas."
    ),
    "wrong_result": "Se esperaba el resultado de {expected}, no un {found}.",
    "new_width": (
        "Cada fila nueva necesita {names:un valor|valores} de {names}, pero tiene {found}."
    ),
    "row_width": (
        "Se {expected:esperaba|esperaban} {expected} {expected:variable|variables}, pero hay "
        "{found}."
    ),
    "score_width": (
        "Cada fila debe tener {expected} {expected:puntuación|puntuaciones}, una por componente "
        "conservada, pero tiene {found}."
    ),
    "absent_columns": (
        "A las filas nuevas les {names:falta la columna|faltan las columnas} {names}."
    ),
    "column_length": (
        "La columna '{column}' tiene {found} valores, pero la primera tiene {expected}."
    ),
    "use_read_csv": (
        "Se esperaba una tabla, no el texto '{value}'. Para leer un archivo, usa read_csv(ruta)."
    ),
    "too_many_cells": "La tabla supera el límite de 50 millones ({limit:,}) de celdas.",
    "no_column": (
        "No existe la columna '{name}'. Las {n:,} columnas, numeradas desde 1, son {names}."
    ),
    "one_label": "--label recibe una sola columna.",
    "no_variables": (
        "No hay columnas numéricas que analizar entre {names}. Si las celdas se separaron mal, "
        "indica --separator o --decimal."
    ),
    "not_numeric": "La columna {title} no contiene números, así que no puede ser una variable.",
    "two_columns": (
        "Una circunferencia necesita dos columnas numéricas, o x, y, z, y hay {n} entre {names}. "
        "Indica dos o tres con --columns, como en --columns 2,3."
    ),
    "stray_top": (
        "En {where}, columna {title}: '{cell}' no es un número finito. Si esa fila nombra las "
        "columnas, indica --header yes. Si no, corrige la celda o déjala vacía."
    ),
    "decimal": "'{cell}' se puede leer de dos maneras. ¿Tiene decimales?",
    "separator": "--separator recibe un carácter, o tab, space, comma o semicolon, no '{value}'.",
    "header": "La línea {line} ({cells}) es distinta de las siguientes. ¿Da nombre a las columnas?",
    "header_width": (
        "El encabezado de la línea {line} tiene {found} {found:nombre|nombres}, pero las filas "
        "tienen {expected} celdas. Si las comas o los espacios son parte de los números, indica "
        "--separator y --decimal. Si la línea es un título, indica --skip {line}."
    ),
    "row_length": (
        "La línea {line} tiene {found} {found:celda|celdas}, pero las demás filas tienen "
        "{expected}. Corrígela, omítela con --ignore-rows, o indica --separator si las celdas se "
        "separaron mal."
    ),
    "open_quote": (
        'Unas comillas (") de la línea {line} no se cierran y abarcan las filas siguientes.'
    ),
    "empty_file": "El archivo está vacío.",
    "no_data": (
        "El archivo no tiene filas con números. Si las celdas se separaron mal, indica --separator."
    ),
    "brackets": (
        "Las filas están entre paréntesis o corchetes. Quítalos, para que cada línea quede como 5, "
        "0"
    ),
    "workbook": (
        "{path} no es texto ni un libro .xlsx legible: puede ser un archivo .xls u .ods, estar "
        "dañado o tener contraseña. Ábrelo en una hoja de cálculo y guárdalo como .xlsx o CSV."
    ),
    "encoding": (
        "{path} no se puede decodificar como texto {encoding}. Si Excel lo guardó como CSV, indica "
        '--encoding cp1252. Si lo escribió PowerShell con > u Out-File, o Excel como "texto '
        'Unicode", indica --encoding utf-16.'
    ),
    "is_utf8": "{path} está marcado como UTF-8. Omite --encoding.",
    "unknown_encoding": (
        "'{encoding}' no es una codificación de texto. Las habituales son utf-8, cp1252 y utf-16."
    ),
    "not_csv": (
        '{path} no es una tabla de texto. Puede ser binario, tener comillas (") sin cerrar o '
        "necesitar --encoding utf-16."
    ),
    "is_folder": "{path} es una carpeta, no un archivo.",
    "read_absent": "No se puede leer {path}: el archivo no existe.",
    "read_denied": "No se puede leer {path}: no hay permiso.",
    "read_failed": "No se puede leer {path}: {reason}.",
    "write_absent": "No se puede escribir {path}: no se puede crear su carpeta.",
    "write_denied": (
        "No se puede escribir {path}: es de solo lectura o está abierto en otro programa."
    ),
    "write_failed": "No se puede escribir {path}: {reason}.",
    "replaces_input": (
        "{path} es un archivo de entrada y no se puede sobrescribir. Elige otro nombre."
    ),
    "same_output": "Dos salidas se escribirían en {path}. Da a cada una su propio nombre.",
    "extension": "No se reconoce el formato de {path}. Su nombre debe terminar en: {choices}",
    "typed_entry": (
        '\'{cell}\' no es un número. Escribe la matriz como "3 1; 4 2" o "[[3,1],[4,2]]", o indica '
        "un archivo."
    ),
    "typed_commas": (
        "Las comas de '{cell}' se pueden leer de dos formas. Separa las entradas con espacios y "
        "las filas con punto y coma, o indica --decimal comma o --decimal point."
    ),
    "unknown_command": "'{name}' no es un comando. Elige entre: {choices}",
    "unknown_option": "{command} no tiene la opción {name}. Consulta purela {command} --help.",
    "option_value": "A la opción {name} le falta su valor, o tiene uno que no admite.",
    "operands": (
        'Se esperaba: purela {usage}. Las matrices se escriben entre comillas dobles, como "3 1; 4 '
        '2". Consulta purela {command} --help.'
    ),
    "one_file": (
        "Se esperaba un archivo, una tabla escrita entre comillas dobles, - o --example. Consulta "
        "purela {command} --help."
    ),
    "needs_option": "{name} requiere también {other}.",
    "not_with": "{name} no se puede usar con {other}.",
    "memory": "No hay memoria suficiente para esta tabla.",
    "no_file_name": (
        "Una salida necesita un nombre de archivo, y '{path}' es una carpeta o está vacío."
    ),
    "none_written": "{error} No se escribió ninguna salida.",
    "some_written": "{error} Ya se {paths:escribió|escribieron}: {paths}.",
    "only_robust": (
        "{error} Sin {names:el punto atípico|los puntos atípicos} {names}, el radio es "
        "{radius:.8g}: indica --method robust."
    ),
    "several_circles": (
        "Los grupos {names} están sobre circunferencias distintas. Cada uno tiene su ajuste, en "
        ".groups[nombre]."
    ),
    "too_many_columns": "La tabla supera el límite de {limit:,} columnas.",
    "no_row": (
        "No existe la fila '{name}'. Las {n:,} filas, numeradas desde 1 bajo el encabezado, son "
        "{names}."
    ),
    "no_sheet": "No existe la hoja '{name}'. El libro tiene {n:,}: {names}.",
    "stray": (
        "En {where}, columna {title}: '{cell}' no es un número finito. Corrígelo; o, si marca un "
        "valor faltante, indica --na {words:quoted}; u omítelo con --ignore o --ignore-rows."
    ),
    "stray_unit": (
        "En {where}, columna {title}: '{cell}' no tiene la misma unidad que el primer número de la "
        "columna. Usa una sola unidad, u omite la columna con --ignore."
    ),
    "stray_mark": (
        "En {where}, columna {title}: '{cell}' usa otro separador decimal. Corrígelo, indica "
        "--decimal point o --decimal comma, u omite la columna con --ignore."
    ),
    "missing": "En {where}, columna {title}: falta un valor.",
    "two_marks": (
        "Una columna usa punto decimal, como en '{point}', y otra, coma decimal, como en "
        "'{comma}'. Omite con --ignore la que no contenga mediciones, o indica --decimal point o "
        "--decimal comma para ver qué celdas corregir."
    ),
    "workbook_size": (
        "{path} supera el límite de {limit} MB para un libro descomprimido. Guarda la hoja como "
        "CSV."
    ),
    "entities": (
        "{path} se rechaza porque declara entidades XML, que las hojas de cálculo no generan."
    ),
    "not_workbook": "--sheet es para libros .xlsx, y {path} es un archivo de texto.",
    "no_sheet_with_numbers": "{path} no tiene ninguna hoja con números. Tiene {names}.",
    "matrix_width": (
        "En {where} la matriz tiene {found} {found:entrada|entradas}, pero su primera fila tiene "
        "{expected}."
    ),
    "matrix_entry": (
        "En {where}, columna {k}: '{cell}' no es un número, una fracción ni una raíz cuadrada, y "
        "en una matriz no pueden faltar entradas. Si la línea no es parte de ella, indica --header "
        "yes o --skip."
    ),
    "other_unit": (
        "La columna '{name}' está en {found}, pero en la tabla original estaba en {expected}."
    ),
    "power": (
        "A ** k requiere un entero k no negativo, no {value}. Para una potencia negativa, escribe "
        "inverse(A) ** k."
    ),
    "nearly_dependent": (
        "Las columnas son linealmente dependientes, a precisión de máquina: la columna {column} es "
        "combinación de las anteriores."
    ),
    "barely_definite": (
        "La matriz no es definida positiva, a precisión de máquina: el pivote de la columna "
        "{column} es solo error de redondeo."
    ),
    "lu_solve": (
        "Para resolver por LU, la matriz debe ser invertible, y esta es de {shape} y de rango "
        "{rank}. El comando solve, o general_solution en Python, admite cualquier sistema."
    ),
    "solver_needs_symmetry": (
        "{error} Ese método requiere una matriz simétrica. Sin --solver se admite cualquier "
        "matriz cuadrada."
    ),
    "typed_bar": (
        'La barra debe estar en el mismo lugar en todas las filas, como en "1 2 | 3; 4 5 | 6".'
    ),
    "no_name": "No existe el nombre '{name}'. Los nombres son {names}.",
    "no_pandas": "to_pandas necesita pandas, que no está instalado. tolist devuelve listas.",
    "no_unpacking": (
        "Este resultado no se puede desempaquetar, porque el orden y la forma de sus partes "
        "cambian de un programa a otro. Usa sus nombres: {names}."
    ),
    "other_keyword": "No existe {name}=. Escribe {ours}= en su lugar.",
    "unknown_keyword": "No existe {name}=. Elige entre: {choices}",
    "other_attribute": "No existe .{theirs}. Escribe {ours} en su lugar.",
    "pairs_wanted": (
        "fit_circle recibe una sola tabla de puntos. Escribe fit_circle(list(zip(x, y)))."
    ),
    "one_response": "--y recibe una sola columna.",
    "own_predictor": "{name} no puede ser a la vez la respuesta y un predictor.",
    "which_response": (
        "¿Qué columna se quiere predecir? Indícala con --y. Las columnas son {names}."
    ),
    "two_numeric": (
        "Una regresión necesita una respuesta y un predictor, ambos numéricos y no de texto, y las "
        "columnas son {names}. Si las celdas se separaron mal, indica --separator."
    ),
    "rows_for_terms": (
        "Para {p:,} {p:coeficiente|coeficientes} se necesita al menos ese número de filas "
        "completas, y hay {n:,}. Elige menos predictores con --x, o un --degree menor."
    ),
    "too_many_terms": (
        "El modelo tiene {p:,} coeficientes, y el límite es {limit}. Elige menos predictores con "
        "--x."
    ),
    "few_values": (
        "{name} solo toma {n} {n:valor distinto|valores distintos}, muy pocos para un polinomio de "
        "grado {degree}. Indica un --degree menor."
    ),
    "dependent_predictor": (
        "Los predictores son linealmente dependientes: {name} es función lineal de {others}, así "
        "que no se pueden separar sus efectos. Excluye uno con --ignore o --x."
    ),
    "constant_predictor": (
        "El predictor {name} es constante, así que no se puede medir su efecto. Exclúyelo con "
        "--ignore o --x."
    ),
    "color": (
        'color recibe "cos2", "contribution" o el nombre de una columna. Para colorear según una '
        "lista propia, pásala a pca como label=."
    ),
    "size": (
        "size es un ancho y un alto en píxeles, cada uno entre 200 y 4000, como (800, 600), y no "
        "{value}."
    ),
    "no_picture": (
        "Este problema no tiene figura. Solo se dibujan problemas no triviales en dos o tres "
        "dimensiones."
    ),
    "no_section": (
        "No existe la sección '{name}'. Esta lección tiene {n}, numeradas desde 1: {all}."
    ),
    "counter": "La columna {title} cuenta las filas, de {low} a {high}. ¿Es una variable?",
    "summary": (
        "En {where}, los números resumen las demás filas ({cells}). ¿{n:Es un dato|Son datos}?"
    ),
    "beside": (
        "Tras una columna vacía, {names} {names:ocupa|ocupan} otras filas que {first}. ¿Es una "
        "sola tabla?"
    ),
    "covariance": (
        "La tabla es de {n} x {n} y simétrica. ¿Es una matriz de covarianzas o de correlaciones?"
    ),
    "stray_formula": (
        "En {where}, columna {title}: '{cell}' es una fórmula que nunca se calculó. Abre el libro "
        "en una hoja de cálculo y guárdalo."
    ),
    "new_unit": (
        "La columna '{name}' está en {found}, pero en la tabla original no tenía unidad. Escribe "
        "solo los números, en la unidad del ajuste."
    ),
    "unpaired": (
        "Las filas no se pueden emparejar por su índice: uno es {left} y el otro, {right}. "
        "Alinéalas, o pasa .to_numpy() para emparejarlas por posición."
    ),
    "as_read": "{error} Se leyó {matrices}.",
    "below": (
        "En {where}, los números están debajo de un resumen de las demás filas ({cells}). ¿{n:Es "
        "un dato|Son datos}?"
    ),
    "negative_root": "{value} es negativo, y no tiene raíz cuadrada real.",
    "too_long": "Una expresión puede tener {limit:,} caracteres como máximo.",
    "too_deep": (
        "Los paréntesis, los signos y las funciones se pueden anidar {limit} niveles como máximo."
    ),
    "too_many_operations": "Una expresión puede tener {limit} operaciones como máximo.",
    "whole_power": (
        "El exponente debe ser un entero entre -{limit} y {limit}. Una raíz cuadrada se escribe "
        "como sqrt(2)."
    ),
    "unfinished": "'{typed}' está incompleta: falta un término o cerrar un paréntesis.",
    "unexpected": "No se esperaba '{found}' al final de '{typed}'.",
    "divides_what": (
        "En '{typed}', lo que sigue al divisor puede estar en el numerador o en el denominador. "
        "Añade paréntesis."
    ),
    "not_arithmetic": "'{part}' no es una suma ni un producto de números e incógnitas.",
    "not_expression": 'La expresión debe ser un texto, como "A\'A - 2B".',
    "bad_name": "'{name}' no sirve como nombre. Usa letras y cifras, como en A o v1.",
    "unknown_name": "Nada se llama '{name}'. Solo se dio {names}.",
    "no_names": (
        "Nada se llama '{name}'. Da un nombre a cada matriz o vector, como en A=\"1 2; 3 4\"."
    ),
    "named_twice": "'{name}' se dio dos veces.",
    "order_of_identity": "No se puede deducir el orden de I. Escríbelo como en I3.",
    "arguments": "{part} requiere {n} {n:argumento|argumentos, separados por una coma}.",
    "mismatch": "En {part}, {shapes}. {rule}",
    "in_part": "En {part}: {error}",
    "no_direction": "El vector 0 no tiene dirección.",
    "not_exact": (
        "Este problema no se puede resolver de forma exacta. Para eso hacen falta enteros, "
        "fracciones, raíces o decimales de hasta 14 cifras, y un tamaño de {order} por {length} "
        "como máximo."
    ),
    "calc_operands": (
        "Escribe una expresión entre comillas dobles y después sus matrices y vectores: purela "
        'calc "2A - I" A="1 2; 3 4".'
    ),
    "one_equals": (
        "'{typed}' debe tener un solo signo =. Separa las ecuaciones con punto y coma, como en \"x "
        '+ y = 5; x - y = 1".'
    ),
    "not_linear": (
        "'{typed}' no es lineal: tiene el producto {term}. Cada coeficiente debe ser un número. Si "
        "dos letras nombran una sola incógnita, únelas como en F_x."
    ),
    "not_polynomial": (
        "En '{typed}' hay una incógnita bajo una raíz, en un denominador o en un término de grado "
        "demasiado alto."
    ),
    "not_a_form": (
        "'{typed}' no es una forma cuadrática, en la que todos los términos son de grado 2, como "
        "en 3x^2 + 4xy + 6y^2."
    ),
    "no_unknowns": "No hay ninguna incógnita, como x o y.",
    "too_many_equations": (
        "Puede haber {limit:,} ecuaciones como máximo, de {length:,} caracteres cada una."
    ),
    "vector_list": "Es una lista de {n} vectores. ¿Son las columnas de A?",
    "turned_width": (
        "Para transponer la tabla, sus filas deben tener la misma longitud. Pero {where} tiene "
        "{found} {found:celda|celdas}, y no {expected}."
    ),
    "not_linear_system": (
        'Eso es una forma cuadrática, y este comando requiere ecuaciones lineales, como "2x + 3y '
        '= 5; x - y = 1".'
    ),
    "transpose_system": (
        "--transpose es para una matriz sola, no para ecuaciones ni para una matriz ampliada."
    ),
    "unknowns": "unknowns= requiere un nombre para cada una de las {n} columnas de A, como x o v1.",
    "span_length": (
        "Los vectores tienen {n} {n:componente|componentes}, así que b debe ser un solo vector de "
        "{n}."
    ),
    "start_needs_power": (
        "El vector inicial es solo para el método de la potencia. Elígelo con --solver."
    ),
    "no_dominant": (
        "El método de la potencia no converge en {limit:,} pasos. Requiere un valor propio de "
        "módulo claramente mayor que los demás, y no un par como 2 y −2, ni uno complejo. Sin "
        "--solver se obtienen todos."
    ),
    "singular_normal": (
        "El redondeo ha vuelto singular a AᵀA, aunque las columnas de A son independientes. Usa "
        "QR: least_squares, o --method qr."
    ),
    "arithmetic": (
        "--arithmetic es exact, float o un número de cifras entre 1 y {high}, no '{value}'."
    ),
    "only_floats": (
        "Este problema requiere un método que solo funciona en punto flotante, y no con un número "
        "elegido de cifras."
    ),
    "stays_inexact": (
        "Este problema no se puede terminar de forma exacta: su respuesta solo se conoce en "
        "decimales."
    ),
    "unlike_results": "exact= debe ser el resultado del mismo problema, resuelto de forma exacta.",
    "typed_mark": (
        "La coma de '{cell}' puede ser decimal o separar miles. Quita los separadores de miles, o "
        "indica --decimal comma o --decimal point."
    ),
    "no_general_power": (
        "A no tiene una forma diagonal exacta, así que no hay una fórmula que dar para toda "
        "potencia. Indica un número, como en --power 10."
    ),
    "one_weight": "--weights recibe una sola columna o una sola expresión.",
    "negative_weight": "En {where}, el peso es {value:.15g}. Ningún peso puede ser negativo.",
    "not_a_term": (
        "'{typed}' no es una columna ni una expresión como log(N), 1/t o a*b. Las columnas son "
        "{names}."
    ),
    "domain": "En {where}, {term} no tiene valor, porque {there}.",
    "levels": (
        "{name} tiene {n:,} {n:valor distinto|valores distintos} en estas filas. Como variable "
        "categórica, necesita entre 2 y {limit}."
    ),
    "category_in_term": "{name} es texto, así que en {term} solo puede multiplicar al resto.",
    "no_level": (
        "En {where}, {name} es '{cell}', que no apareció en el ajuste. Sus niveles son {levels}."
    ),
    "not_a_time": (
        "En {where}, {name} es '{cell}', que no es una fecha ni una duración como las demás."
    ),
    "hours_or_minutes": (
        "En {name}, '{cell}' puede indicar horas y minutos, o minutos y segundos. Escribe las "
        "tres partes, como en 0:01:30."
    ),
    "day_or_month": (
        "En {name}, las fechas como '{cell}' pueden empezar por el día o por el mes. Escribe "
        "primero el año, como en 2024-03-01."
    ),
}
