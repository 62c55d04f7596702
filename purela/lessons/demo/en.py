"""The demonstration, in English."""

WORDS = {
    "demo:name": "Demonstration",
    "demo:about": "The radius of a part and the PCA of Iris, with plots.",
    "demo:examples": "  purela demo\n  purela demo --explain --output demo.html",
    "title": "purela: a circle and a PCA",
    "part": (
        "What is the radius of this machined part? The measurements are simulated, in millimetres."
    ),
    "iris": (
        "Four lengths were measured on each of 150 iris flowers. Can two numbers a flower tell "
        "most of the story?"
    ),
    "next": (
        'Next: "purela pca --example --explain" shows every step, and "purela pca FILE" analyses '
        "a table of your own."
    ),
}
