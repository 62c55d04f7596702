"""El informe y la lección sobre A⁺, en español."""

WORDS = {
    "title": "La pseudoinversa",
    "found": "A tiene rango {rank}. Su pseudoinversa:",
    "goal": (
        "La pseudoinversa A⁺ deshace A hasta donde es posible. Transforma el espacio columna en "
        "el espacio fila, y anula lo que es ortogonal a las columnas."
    ),
    "backwards": "La descomposición, al revés",
    "reciprocals": (
        "A transforma cada v en σu, así que A⁺ debe transformar u en v/σ. Se transpone Σ y se "
        "cambia cada σ no nulo por 1/σ:"
    ),
    "by_rows": "Por reducción de filas",
    "why_rows": (
        "Los valores singulares no son sencillos, pero A⁺ se puede hallar sin ellos. Se escribe A "
        "= CR, donde C tiene las columnas con pivote de A, y R, las filas no nulas de su forma "
        "reducida:"
    ),
    "one_sided": (
        "C tiene columnas independientes y R, filas independientes, así que cada una tiene "
        "inversa por un lado:"
    ),
    "uses": (
        "Para cualquier b, x = A⁺b es la solución de cuadrados mínimos de menor norma de Ax = b. "
        "Como comprobación, AA⁺A = A, y tanto AA⁺ como A⁺A son simétricas."
    ),
    "pseudoinverse:name": "Pseudoinversa",
    "pseudoinverse:about": "La pseudoinversa de cualquier matriz.",
    "pseudoinverse:examples": '  purela pseudoinverse "1 2; 2 4; 3 6" --explain --lang es',
}
