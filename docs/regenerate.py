"""Write the gallery and the sample lesson again: python3 docs/regenerate.py [FOLDER]"""

import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))

import purela  # noqa: E402
from purela.figures.console import Console  # noqa: E402

OPENING = """# Gallery

Every figure is written once, and drawn both as SVG and as terminal text. In a browser, each point
of an SVG has a tooltip. `python3 docs/regenerate.py` writes this page and the
[sample lesson](lesson/README.md).

The data are `iris = pca(example("iris"))`, `wine = pca(example("wine"), supplementary="alcohol")`,
`part = fit_circle(example("circle"))` and
`line = regress(example("iris"), "petal_width", "petal_length")`.
"""
CHARTS = {
    "part": ["circle", "residuals", "polar"],
    "line": ["fit"],
    "iris": ["biplot", "scores", "scree", "pairs", "score_pairs", "component_axes"],
    "wine": ["correlation_circle", "loadings", "contributions", "unusual", "heat_map"],
    "iris.eigen": ["heat_strip", "convergence"],
    "least_squares([[1, 0], [1, 1], [1, 3]], [1, 3, 1])": ["geometry"],
}


def main(folder):
    iris = purela.pca(purela.example("iris"))
    wine = purela.pca(purela.example("wine"), supplementary="alcohol")
    part = purela.fit_circle(purela.example("circle"))
    results, parts = {"part": part, "iris": iris, "wine": wine, "iris.eigen": iris.eigen}, [OPENING]
    results[list(CHARTS)[-1]] = purela.least_squares([[1, 0], [1, 1], [1, 3]], [1, 3, 1])
    results["line"] = purela.regress(purela.example("iris"), "petal_width", "petal_length")
    for data, names in CHARTS.items():
        for name in names:
            figure = getattr(purela.plot, name)(results[data])
            figure.save(folder / "gallery" / f"{figure.name}.svg")
            parts.append(
                f"## `plot.{name}({data})`\n\n![{figure.title}](gallery/{figure.name}.svg)\n\n"
                f"<details>\n<summary>In a terminal</summary>\n\n"
                f"```text\n{figure.text(Console())}\n```\n\n</details>\n"
            )
    (folder / "gallery.md").write_bytes("\n".join(parts).encode())
    covariance = purela.pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]], flip=[2])
    purela.explain(covariance).save(folder / "lesson" / "README.md")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else DOCS)
