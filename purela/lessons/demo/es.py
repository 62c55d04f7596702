"""La demostración, en español."""

WORDS = {
    "demo:name": "Demostración",
    "demo:about": "El radio de una pieza y el ACP de Iris, con gráficos.",
    "demo:examples": "  purela demo\n  purela demo --explain --lang es --output demo.html",
    "title": "purela: una circunferencia y un ACP",
    "part": (
        "¿Cuál es el radio de esta pieza mecanizada? Las mediciones son simuladas y están en "
        "milímetros."
    ),
    "iris": (
        "Se midieron cuatro longitudes en cada una de 150 flores de iris. ¿Bastan dos números por "
        "flor para explicar casi toda la varianza?"
    ),
    "next": (
        'Para continuar: "purela pca --example --explain --lang es" muestra cada paso, y "purela '
        'pca ARCHIVO" analiza tus propios datos.'
    ),
}
