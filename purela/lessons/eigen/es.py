"""El informe y la lección sobre los valores propios, en español."""

WORDS = {
    "title": "Valores y vectores propios",
    "values": "Los valores propios, de mayor a menor:",
    "vectors": "Los vectores propios son las columnas de P, en el mismo orden:",
    "solved_jacobi": "Método: Jacobi, con {n:,} {n:rotación|rotaciones}.",
    "solved_tridiagonal": "Método: QR tridiagonal, con {n:,} {n:transformación|transformaciones}.",
    "check": (
        "Comprobaciones: AP = PD con error relativo {residual}, y PᵀP = I con error {orthonormal}."
    ),
    "check_some": (
        "Comprobaciones, con los primeros {n} vectores propios: AP = PD con error relativo "
        "{residual}, y PᵀP = I con error {orthonormal}."
    ),
    "goal": (
        "Un vector propio de A es un vector no nulo p tal que Ap = λp, y el número λ es su valor "
        "propio. Toda matriz simétrica tiene una base ortonormal de vectores propios. Con ellos "
        "como columnas de P y los valores propios en la diagonal de D:"
    ),
    "already": (
        "La matriz ya es diagonal: los valores propios están en su diagonal y los vectores propios "
        "son los de la base canónica."
    ),
    "finally": (
        "La matriz ya es diagonal. En el orden en que quedaron, sus entradas diagonales son "
        "{values}."
    ),
    "reading": "El resultado",
    "read_off": (
        "Los valores propios quedan en la diagonal, y sus vectores propios son las columnas del "
        "producto de todas las transformaciones. Se ordenan de mayor a menor valor propio. Como "
        "sirven tanto p como −p, se elige el signo que hace positiva la entrada de mayor valor "
        "absoluto."
    ),
    "rotation": "Cómo funciona una rotación",
    "jacobi_idea": (
        "Al rotar los ejes cambian las entradas de una matriz, pero no sus valores propios, que en "
        "una matriz diagonal se leen directamente. El método de Jacobi elige como pivote una "
        "entrada (p, q) fuera de la diagonal y rota los ejes p y q, en sentido horario, en el "
        "ángulo θ que la anula. Primero se calcula τ y luego t = tan θ, con el signo de τ "
        "(positivo si τ = 0):"
    ),
    "jacobi_angle": "Con t se obtienen el coseno y el seno:",
    "jacobi_update": (
        "La rotación J coincide con la identidad, salvo en las columnas p y q, donde la fila p "
        "tiene c y s, y la fila q, −s y c. La nueva matriz es JᵀAJ, y solo cambian las filas y "
        "columnas p y q. En el lado derecho van los valores anteriores, y k es cualquier otra fila:"
    ),
    "jacobi_sweeps": (
        "La matriz sigue siendo simétrica, así que cada entrada nueva se copia en la posición "
        "simétrica. Un barrido recorre los pivotes en el orden (1, 2), (1, 3), ..., (2, 3), ..., y "
        "omite los que ya son despreciables. Para los vectores propios, se parte de P = I y en "
        "cada rotación se reemplaza P por PJ: en cada fila, las entradas x e y de las columnas p y "
        "q pasan a ser cx − sy y sx + cy."
    ),
    "rotations": "Las rotaciones, una a una",
    "pivot": (
        "Rotación {k}. El pivote es la entrada ({p}, {q}), que vale {value}. Se marcan las "
        "entradas que cambian."
    ),
    "sweep": "Empieza el barrido {k}.",
    "jacobi_stop": (
        "Una rotación puede alterar un cero anterior, pero la suma de los cuadrados fuera de la "
        "diagonal siempre disminuye en el doble del cuadrado del pivote. El método termina tras "
        "{n:,} {n:rotación|rotaciones} en {sweeps} {sweeps:barrido|barridos}, cuando toda entrada "
        "fuera de la diagonal es despreciable frente a las diagonales de su fila y su columna."
    ),
    "watching": "Convergencia",
    "read_strip": (
        "Cada cuadro muestra la matriz tras ese número de transformaciones. Observa cómo el color "
        "se concentra en la diagonal."
    ),
    "read_convergence_jacobi": (
        "La figura siguiente muestra la raíz de la suma de los cuadrados fuera de la diagonal. En "
        "esta escala, una convergencia lineal se vería como una recta. La curva de Jacobi decrece "
        "cada vez más rápido porque, cerca del final, cada barrido duplica el número de cifras "
        "correctas."
    ),
    "read_convergence_tridiagonal": (
        "La figura siguiente muestra la raíz de la suma de los cuadrados fuera de la diagonal. "
        "Este método obtiene los valores propios de uno en uno, así que el total se mantiene alto "
        "hasta el último y entonces disminuye bruscamente."
    ),
    "band": "Reducción a una matriz tridiagonal",
    "band_idea": (
        "Una reflexión H, aplicada por ambos lados, conserva los valores propios. Como en QR, cada "
        "una hace ceros en una columna, pero desde una fila más abajo, para no perderlos al "
        "multiplicar por la derecha. Solo quedan la diagonal principal y las dos adyacentes."
    ),
    "band_column": (
        "Columna {k}. Sea x su parte bajo la diagonal. En v, ‖x‖ lleva el signo de la primera "
        "entrada de x, para evitar la cancelación, y u es v normalizado."
    ),
    "band_done": "Tras {n:,} {n:reflexión|reflexiones} la matriz es tridiagonal:",
    "shifts": "Pasos QR con desplazamiento",
    "shift_idea": (
        "Como desplazamiento μ se toma el valor propio del último bloque de 2 × 2 más cercano a la "
        "última entrada diagonal. Un paso QR factoriza A − μI = QR y reemplaza A por QᵀAQ. Cuanto "
        "más cerca está μ de un valor propio, más rápido disminuye la última entrada subdiagonal. "
        "Cuando esta es despreciable, la última entrada diagonal es un valor propio, y se continúa "
        "sin esa fila ni esa columna."
    ),
    "bulge": (
        "Q no se calcula explícitamente: es un producto de rotaciones J, de filas (c, s) y (−s, "
        "c), que se aplican como JᵀAJ. La primera crea una entrada no nula fuera de la banda, y "
        "las siguientes la desplazan hacia abajo hasta eliminarla. Cada rotación anula la segunda "
        "coordenada de un par (x, y):"
    ),
    "open_step": (
        "Empieza un paso con desplazamiento {shift}. Se rotan los ejes {p} y {q}. Aquí x es la "
        "entrada diagonal {p} menos el desplazamiento, e y es la entrada de debajo."
    ),
    "chase": (
        "Se rotan los ejes {p} y {q}. Aquí y es la entrada fuera de la banda en la columna "
        "{column}, y x es la de encima."
    ),
    "shifts_done": (
        "En total hacen falta {n:,} {n:paso|pasos} QR y {rotations:,} "
        "{rotations:rotación|rotaciones}. Los desplazamientos se aproximan sucesivamente a los "
        "valores propios: {shifts}."
    ),
    "its_polynomial": "El polinomio característico:",
    "bases": "Una base de cada espacio propio:",
    "value_heads": ";valor;multiplicidad algebraica;geométrica",
    "defective": (
        "A no es diagonalizable. {names} {names:tiene|tienen} multiplicidad geométrica menor que "
        "la algebraica, así que de los {n} vectores propios independientes que requiere P solo hay "
        "{found}."
    ),
    "orthonormal": (
        "A es simétrica, así que A = PDPᵀ, donde las columnas de P son vectores propios "
        "ortonormales, con la entrada de mayor valor absoluto positiva:"
    ),
    "diagonal": (
        "A es diagonalizable: A = PDP⁻¹, con los vectores propios como columnas de P, y sus "
        "valores propios en el mismo orden en D:"
    ),
    "complex_diagonal": (
        "A es diagonalizable sobre los complejos, aunque no sobre los reales: A = PDP⁻¹, con los "
        "vectores propios como columnas de P, y sus valores propios en D:"
    ),
    "form": "Su forma cuadrática xᵀAx es {kind}.",
    "positive_definite": "definida positiva: todos los valores propios son positivos",
    "negative_definite": "definida negativa: todos los valores propios son negativos",
    "positive_semidefinite": (
        "semidefinida positiva: ningún valor propio es negativo, pero 0 es uno de ellos"
    ),
    "negative_semidefinite": (
        "semidefinida negativa: ningún valor propio es positivo, pero 0 es uno de ellos"
    ),
    "indefinite": "indefinida: hay valores propios de ambos signos",
    "zero": "0 para todo x",
    "goal_by_hand": (
        "Un vector propio de A es un vector no nulo p tal que Ap = λp. El número λ es su valor "
        "propio."
    ),
    "the_polynomial": "El polinomio característico",
    "its_roots": "Sus raíces son los valores propios",
    "eigenspaces": "Los vectores propios",
    "diagonalising": "¿Es diagonalizable?",
    "quadratic_form": "La forma cuadrática",
    "why_polynomial": (
        "({name} − λI)p = 0 tiene una solución no nula solo si esa matriz es singular, es decir, "
        "si su determinante es 0. Se resta λ en la diagonal y se desarrolla el determinante."
    ),
    "triangular": "La matriz es triangular, así que su determinante es el producto de la diagonal:",
    "long_expansion": (
        "Para una matriz de este orden el desarrollo es largo, y solo se da el resultado. Como "
        "comprobación, los valores propios deben sumar la traza, {trace}."
    ),
    "quadratic": "La fórmula cuadrática da sus raíces:",
    "complex_pair": "El discriminante es negativo, así que las raíces son complejas conjugadas:",
    "not_neat": (
        "El factor de grado {degree} no tiene raíces sencillas. Sus raíces se aproximan por el "
        "método de Newton."
    ),
    "so_rotate": (
        "El polinomio no se descompone en factores racionales de grado 1 o 2. Como la matriz es "
        "simétrica, los valores y vectores propios se pueden obtener a la vez mediante rotaciones."
    ),
    "for_value": "λ{k} = {value}",
    "decimal_vectors": "En decimales, con la entrada de mayor valor absoluto igual a 1:",
    "null_space": (
        "Los vectores propios están en el espacio nulo de la forma escalonada reducida R, que "
        "tiene {n} {n:incógnita libre|incógnitas libres}. {n:Se le da el valor 1|Se da el valor 1 "
        "a una cada vez y 0 al resto}, se despejan las demás y se eliminan los denominadores:"
    ),
    "enough": (
        "Este valor propio es raíz de multiplicidad {n} y tiene {k} vectores propios "
        "independientes: sus multiplicidades algebraica y geométrica coinciden."
    ),
    "too_few": (
        "Este valor propio es raíz de multiplicidad {n}, pero solo tiene {k} {k:vector propio "
        "independiente|vectores propios independientes}: su multiplicidad geométrica es menor que "
        "la algebraica."
    ),
    "check_by_hand": (
        "Para comprobarlo sin calcular la inversa, cada columna de AP debe ser la de P "
        "multiplicada por su valor propio:"
    ),
    "orthogonal_spaces": (
        "Una matriz simétrica siempre lo es, y los vectores propios asociados a valores propios "
        "distintos son ortogonales."
    ),
    "within": "Los vectores propios de λ{k} no son ortogonales, así que se aplica Gram-Schmidt:",
    "make_unit": "Se divide cada uno por su norma:",
    "new_coordinates": (
        "En las coordenadas y = Pᵀx de la base de vectores propios, la forma cuadrática no tiene "
        "términos cruzados:"
    ),
    "complex_values": "Los valores propios, de mayor a menor parte real:",
    "on_diagonal": (
        "Así, los valores propios de una matriz triangular son las entradas de su diagonal."
    ),
    "zero_root": (
        "No hay término independiente, así que 0 es una raíz. Se saca λ como factor común."
    ),
    "guess_simple": "Se prueban números sencillos hasta que uno lo anule:",
    "reversed": (
        "El opuesto de un vector propio también lo es, y sirven ambos signos. Se cambia el de "
        "{names} para que su mayor entrada sea positiva."
    ),
    "a_basis": "Una base de sus vectores propios:",
    "eigen:name": "Valores y vectores propios",
    "eigen:about": "Valores y vectores propios de cualquier matriz cuadrada.",
    "eigen:examples": (
        '  purela autovalores "2 1; 4 5" --power 10 --explain\n  purela eigen "3x^2 + 4xy + 6y^2" '
        '--lang es\n  purela autovalores "6 5; 1 2" --solver power --start "0 1" --explain\n  '
        'purela autovalores "4 1 2; 1 3 0; 2 0 5" --solver jacobi --explain'
    ),
    "eigen:option_solver": (
        "auto usa el polinomio si la matriz es pequeña y exacta; si no, Jacobi o tridiagonal si "
        "es simétrica, y si no, qr; power solo halla el dominante"
    ),
    "call_it_p": "Un cambio de signo no altera las raíces, así que se buscan las de",
    "divisors": (
        "Los coeficientes son enteros, así que toda raíz entera divide al término independiente, "
        "{constant}. Se prueban sus divisores, con ambos signos:"
    ),
    "divide_out": (
        "Así, {root} es una raíz. Se divide por {factor} con la regla de Ruffini: se baja el "
        "primer coeficiente, se multiplica por la raíz, se suma al siguiente, y así "
        "sucesivamente."
    ),
    "ruffini_rows": "coeficientes;por {root};sumas",
    "quotient": "Se continúa con el cociente, como nuevo p:",
    "last_quotient": "El cociente tiene las demás raíces:",
    "each_minor": "Cada uno de esos menores se desarrolla de la misma forma:",
    "not_unique": (
        "También son correctos otro orden de los valores propios y otra base de cada espacio "
        "propio."
    ),
    "along_axes": (
        "En estas coordenadas, según los vectores propios, la forma no tiene términos cruzados:"
    ),
    "extremes": (
        "Sobre los vectores unitarios, su máximo es {high}, en la primera columna de P, y su "
        "mínimo es {low}, en la última."
    ),
    "dominant": (
        "El valor propio dominante es {value}, tras {n:,} {n:paso|pasos} del método de la "
        "potencia. Un vector propio asociado:"
    ),
    "settled": (
        "El método de la potencia llegó al valor propio {value}, tras {n:,} {n:paso|pasos}. Un "
        "vector propio asociado:"
    ),
    "unit_vectors": (
        "Las columnas de P son vectores propios unitarios, en el mismo orden. También sirve "
        "cualquier múltiplo:"
    ),
    "diagonal_in_floats": (
        "Son independientes, así que A = PDP⁻¹ dentro de la precisión de cálculo, con los valores "
        "propios en la diagonal de D."
    ),
    "solved_qr": (
        "Método: QR con desplazamiento, en punto flotante, con {n:,} {n:paso|pasos}. "
        "Comprobación: Ap = λp con error relativo {error}."
    ),
    "hessenberg": "Primero, la forma de Hessenberg",
    "why_hessenberg": (
        "Dos matrices semejantes, A y S⁻¹AS, tienen los mismos valores propios. Por eso se pueden "
        "reordenar los ejes, cambiar su escala hasta que cada fila mida más o menos lo que su "
        "columna, y reflejar por ambos lados para hacer ceros bajo la primera subdiagonal. Así se "
        "obtiene H:"
    ),
    "qr_steps": "Después, pasos QR con desplazamiento",
    "why_qr": (
        "Cada paso factoriza H − μI y multiplica los factores en el otro orden, lo que da una "
        "matriz semejante. El desplazamiento μ es el valor propio del último bloque de 2 × 2 más "
        "cercano a su esquina, y puede ser complejo."
    ),
    "already_triangular": "H ya es triangular, así que los valores propios están en su diagonal.",
    "read_shifts": (
        "Observa la entrada a la izquierda de la esquina: cerca del final, cada paso la eleva al "
        "cuadrado. Cuando es despreciable, la esquina es un valor propio, y se sigue con una "
        "matriz menor."
    ),
    "shift_heads": "paso;orden;desplazamiento μ;junto a la esquina",
    "more_steps": "{n:Queda|Quedan} {n:,} {n:paso|pasos} más.",
    "inverse_iteration": (
        "Para cada valor propio λ, H − λI es singular salvo por el redondeo. Así, para casi "
        "cualquier b, la solución y de este sistema es enorme y apunta en la dirección del vector "
        "propio. Es la iteración inversa. Al deshacer las reflexiones y la escala, y pasa a ser "
        "un vector propio de A."
    ),
    "power_method": "El método de la potencia",
    "why_power": (
        "Todo vector inicial es combinación de vectores propios, y cada producto por A multiplica "
        "cada parte por su valor propio. Así, la parte del valor propio dominante, el de mayor "
        "módulo, acaba por imponerse."
    ),
    "read_iterates": (
        "Se multiplica x por A y se divide por la entrada de mayor valor absoluto para obtener el "
        "siguiente x. La estimación de λ es la entrada de Ax en la posición donde x vale 1."
    ),
    "iterate_heads": "k;x;Ax;estimación",
    "rate": (
        "Cada cambio de x es unas {ratio} veces el anterior. Es el cociente entre los módulos del "
        "segundo valor propio y del primero."
    ),
    "powers": "Una potencia de A",
    "by_squaring": (
        "No hay una forma diagonal exacta que usar, así que la potencia se obtiene multiplicando: "
        "A², luego A⁴, etc., o las de la inversa si el exponente es negativo."
    ),
    "why_powers": (
        "En un producto de copias de PDP⁻¹, cada P⁻¹P interior se cancela. Así, solo hay que "
        "elevar D, entrada por entrada. Aquí las columnas de P no necesitan ser unitarias:"
    ),
    "any_power": "PDᵏP⁻¹, agrupado por valores propios, da cualquier potencia positiva:",
    "steady": "El estado estacionario",
    "markov": (
        "A es una matriz de Markov: no tiene entradas negativas y cada columna suma 1. Por eso 1 "
        "es un valor propio."
    ),
    "markov_by_rows": (
        "A es una matriz de Markov por filas: no tiene entradas negativas y cada fila suma 1. Por "
        "eso un estado es una fila q, y el siguiente es qA."
    ),
    "solve_steady": "Un estado estacionario cumple Aq = q. Se reduce A − I:",
    "solve_steady_by_rows": "Un estado estacionario cumple qA = q. Se reduce Aᵀ − I:",
    "add_to_one": "Se divide una solución por la suma de sus entradas, para que sumen 1.",
    "steady_state": "El estado estacionario, cuyas entradas suman 1:",
    "steady_states": (
        "La cadena tiene {n} conjuntos cerrados de estados, así que su límite depende del estado "
        "inicial. Todo estado estacionario es una media ponderada de estos:"
    ),
    "settles": (
        "Los demás valores propios tienen módulo menor que 1, así que todo estado inicial tiende "
        "a él."
    ),
    "cycles": (
        "Otro valor propio tiene también módulo 1, así que otros estados iniciales pueden oscilar "
        "sin fin."
    ),
    "eigen:option_start": "el vector inicial del método de la potencia",
    "eigen:option_power": (
        "da también esta potencia de la matriz, mediante su forma diagonal; o k, para la fórmula "
        "de toda potencia"
    ),
    "eigen:label_start": "Vector inicial del método de la potencia",
    "eigen:label_power": "Además, la potencia k",
    "eigen:choice_qr": "QR con desplazamiento",
    "eigen:choice_power": "método de la potencia",
}
