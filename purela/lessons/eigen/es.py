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
        "Un vector propio p es una dirección que A solo estira: Ap = λp, y el factor λ es su valor "
        "propio. Una matriz simétrica tiene un conjunto completo de vectores propios ortogonales. "
        "Con ellos como columnas de P y los valores propios en la diagonal de D:"
    ),
    "already": (
        "La matriz ya es diagonal, así que su diagonal contiene los valores propios y los ejes son "
        "los vectores propios."
    ),
    "finally": (
        "La matriz ya es diagonal. En el orden en que quedaron, sus entradas diagonales son "
        "{values}."
    ),
    "reading": "Lectura del resultado",
    "read_off": (
        "La diagonal contiene ahora los valores propios, y el producto de todas las "
        "transformaciones contiene sus vectores propios, columna por columna. Los ordenamos de "
        "mayor a menor valor propio. Como p y −p sirven igual, cada uno lleva el signo que hace "
        "positiva su entrada de mayor valor absoluto."
    ),
    "rotation": "Cómo funciona una rotación",
    "jacobi_idea": (
        "Rotar los ejes cambia las entradas de una matriz, pero no sus valores propios, y una "
        "matriz diagonal los deja a la vista. Por eso el método de Jacobi elige una entrada fuera "
        "de la diagonal, el pivote de la fila p y la columna q, y rota los ejes p y q, en sentido "
        "horario, el ángulo θ que la anula. Primero halla τ y, con él, t = tan θ, que lleva el "
        "signo de τ (más, si τ es 0):"
    ),
    "jacobi_angle": "De ahí salen el coseno y el seno:",
    "jacobi_update": (
        "La rotación J es la identidad, salvo que la fila p tiene c y s en las columnas p y q, y "
        "la fila q tiene −s y c. La nueva matriz es JᵀAJ, que solo cambia en las filas y columnas "
        "p y q. Con los valores antiguos a la derecha, y k para cualquier otra fila:"
    ),
    "jacobi_sweeps": (
        "La matriz sigue siendo simétrica, así que copia cada entrada nueva al otro lado de la "
        "diagonal. Un barrido toma los pivotes en el orden (1, 2), (1, 3), ..., (2, 3), ..., y "
        "salta los que ya son despreciables. Para los vectores propios, parte de P = I y reemplaza "
        "P por PJ cada vez: en cada fila, las entradas x e y de las columnas p y q pasan a ser cx "
        "− sy y sx + cy."
    ),
    "rotations": "Las rotaciones, una a una",
    "pivot": (
        "Rotación {k}. El pivote es la entrada ({p}, {q}), que vale {value}. Se marcan las "
        "entradas que cambian."
    ),
    "sweep": "Empieza el barrido {k}.",
    "jacobi_stop": (
        "Una rotación puede estropear un cero anterior, pero la suma de cuadrados fuera de la "
        "diagonal siempre baja, en el doble del cuadrado del pivote. Tras {n:,} "
        "{n:rotación|rotaciones} en {sweeps} {sweeps:barrido|barridos}, toda entrada fuera de la "
        "diagonal es despreciable frente a sus dos entradas diagonales, y nos detenemos."
    ),
    "watching": "Ver cómo converge",
    "read_strip": (
        "Cada cuadrado es la matriz tras ese número de transformaciones. Observa cómo el color "
        "pasa de los lados a la diagonal."
    ),
    "read_convergence_jacobi": (
        "La figura siguiente muestra la raíz de la suma de cuadrados fuera de la diagonal. En este "
        "eje, ganar dígitos a ritmo constante daría una recta. La curva de Jacobi se dobla hacia "
        "abajo, porque cerca del final cada barrido duplica los dígitos correctos."
    ),
    "read_convergence_tridiagonal": (
        "La figura siguiente muestra la raíz de la suma de cuadrados fuera de la diagonal. Este "
        "método termina un valor propio cada vez, así que el total sigue alto hasta que acaba el "
        "último, y entonces cae de golpe."
    ),
    "polynomial": "Comprobación: el polinomio característico",
    "characteristic": (
        "Ap = λp tiene una solución distinta de 0 solo cuando A − λI es singular, es decir, cuando "
        "su determinante es 0. Para una matriz de 2 × 2 eso es una ecuación de segundo grado:"
    ),
    "roots": (
        "Las raíces son {roots}, y la rotación dio {values}. La primera fila de (A − λ₁I)p = 0 "
        "dice que p₁ apunta en la dirección (a₁₂, λ₁ − a₁₁). Divídela por su norma. El otro vector "
        "propio es perpendicular: intercambia las dos entradas y cambia el signo de una."
    ),
    "band": "Primero, hacer tridiagonal la matriz",
    "band_idea": (
        "Una reflexión H, aplicada por ambos lados, conserva los valores propios. Como en QR, cada "
        "una anula una columna, pero empieza una fila más abajo, para que al aplicarla por la "
        "derecha no deshaga el trabajo. Quedan la diagonal y sus dos vecinas."
    ),
    "band_column": (
        "Columna {k}. Sea x su parte bajo la diagonal. En v damos a ‖x‖ el signo de la primera "
        "entrada de x, para que nada se cancele, y u es v normalizado."
    ),
    "band_done": "Tras {n:,} {n:reflexión|reflexiones} la matriz es tridiagonal:",
    "shifts": "Después, pasos QR con desplazamiento",
    "shift_idea": (
        "Elige un desplazamiento μ: el valor propio del último bloque de 2 × 2 más cercano a su "
        "entrada de la esquina. Un paso QR factoriza A − μI y gira A con esa Q. Cuanto más cerca "
        "está μ de un valor propio, más rápido disminuye la última entrada junto a la diagonal. "
        "Cuando es despreciable, la esquina es un valor propio y seguimos con una matriz de un "
        "orden menos."
    ),
    "bulge": (
        "Q nunca se forma. Es una cadena de rotaciones J, cada una con filas (c, s) y (−s, c), "
        "aplicadas como JᵀAJ. La primera crea un bulto justo fuera de la banda, y las demás lo "
        "empujan hacia abajo hasta que sale. Cada una se elige para girar un par (x, y) de modo "
        "que y se anule:"
    ),
    "open_step": (
        "Empieza un paso con desplazamiento {shift}. Rota los ejes {p} y {q}, donde x es la "
        "entrada diagonal {p} menos el desplazamiento, e y es la entrada de debajo."
    ),
    "chase": (
        "Rota los ejes {p} y {q}, donde y es el bulto de la columna {column}, y x es la entrada de "
        "encima."
    ),
    "shifts_done": (
        "En total hacen falta {n:,} {n:paso|pasos} QR y {rotations:,} "
        "{rotations:rotación|rotaciones}. Los desplazamientos se acercan a un valor propio tras "
        "otro: {shifts}."
    ),
    "its_polynomial": "El polinomio característico:",
    "bases": "Una base de los vectores propios de cada uno:",
    "value_heads": ";valor;multiplicidad algebraica;geométrica",
    "defective": (
        "A no es diagonalizable. {names} {names:tiene|tienen} menos vectores propios "
        "independientes que su multiplicidad, así que solo hay {found} de los {n} que necesitaría "
        "P."
    ),
    "orthonormal": (
        "A es simétrica, así que A = PDPᵀ, donde las columnas de P son vectores propios "
        "ortonormales. Cada uno lleva el signo que hace positiva su entrada más grande:"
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
        "Un vector propio p es un vector no nulo al que A solo multiplica por un número: Ap = λp. "
        "Ese número λ es su valor propio."
    ),
    "the_polynomial": "El polinomio característico",
    "its_roots": "Sus raíces son los valores propios",
    "eigenspaces": "Los vectores propios",
    "diagonalising": "¿Es diagonalizable?",
    "quadratic_form": "La forma cuadrática",
    "why_polynomial": (
        "({name} − λI)p = 0 tiene una solución no nula solo si esa matriz es singular, es decir, "
        "si su determinante es 0. Así que resta λ en la diagonal y desarrolla."
    ),
    "triangular": "La matriz es triangular, así que su determinante es el producto de la diagonal:",
    "long_expansion": (
        "En este orden el desarrollo es largo, así que este es su resultado. Como comprobación, "
        "los valores propios deben sumar la traza, {trace}."
    ),
    "guess": (
        "Para hallar esos factores a mano, prueba números pequeños. Con coeficientes enteros, una "
        "raíz entera debe dividir al término independiente. Divide por el factor de cada raíz "
        "(regla de Ruffini) y sigue con lo que queda."
    ),
    "quadratic": "La fórmula cuadrática da dos raíces:",
    "complex_pair": (
        "La fórmula cuadrática tiene un número negativo bajo la raíz, así que da un par de "
        "complejos conjugados:"
    ),
    "not_neat": (
        "El factor de grado {degree} no tiene raíces racionales ni cuadráticas. Sus raíces se "
        "hallan por el método de Newton y se dan en decimales."
    ),
    "so_rotate": (
        "No todas sus raíces son racionales o cuadráticas, así que no basta con factorizar. En una "
        "matriz simétrica, las rotaciones dan a la vez los valores y los vectores propios."
    ),
    "for_value": "λ{k} = {value}",
    "decimal_vectors": "En decimales, y escalado para que la entrada más grande sea 1:",
    "null_space": (
        "Los vectores propios forman el espacio nulo de esta forma reducida R, que tiene {n} "
        "{n:incógnita libre|incógnitas libres}. {n:Dale el valor 1|Da a cada una, por turno, el "
        "valor 1 y a las demás 0}, despeja las otras de R y quita los denominadores:"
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
        "Como comprobación que no necesita la inversa, cada columna de AP es la de P multiplicada "
        "por su valor propio:"
    ),
    "orthogonal_spaces": (
        "Una matriz simétrica siempre lo es, y los vectores propios de valores propios distintos "
        "son ortogonales."
    ),
    "within": "Los de λ{k} no son ortogonales entre sí, así que aplícales Gram-Schmidt:",
    "make_unit": "Divide cada uno por su norma:",
    "new_coordinates": (
        "En las coordenadas y = Pᵀx, según los vectores propios, la forma solo tiene cuadrados:"
    ),
    "complex_values": "Los valores propios, de mayor a menor parte real:",
    "on_diagonal": (
        "Así, los valores propios de una matriz triangular son las entradas de su diagonal."
    ),
    "zero_root": (
        "No hay término independiente, así que λ es factor común y 0 es una raíz. Sácalo y sigue "
        "con lo que queda."
    ),
    "guess_simple": (
        "Para hallar esos factores a mano, prueba números sencillos. Divide por el factor de cada "
        "raíz (regla de Ruffini) y sigue con lo que queda."
    ),
    "reversed": (
        "El opuesto de un vector propio también lo es. Ambos signos son correctos; para P "
        "cambiamos el de {names}."
    ),
}
