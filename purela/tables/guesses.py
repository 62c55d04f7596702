"""What users of other tools write, and what purela calls it."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from purela.errors import PurelaError

_KEYWORDS = {
    "keep": "n_components ncp rank k components n_comp",
    "scale": "center scale_unit standardize standardise normalize with_std cor rescale_with_std",
    "label": "labels group groups hue color habillage index_col row_names",
    "columns": "usecols features variables",
    "ignore": "drop exclude",
    "missing": "na na_action dropna nan_policy",
    "supplementary": "quanti_sup quali_sup supplementary_columns",
    "supplementary_rows": "ind_sup",
    "divisor": "ddof bias",
    "solver": "svd_solver",
    "degree": "deg order",
    "intercept": "fit_intercept",
    "size": "figsize width height dpi",
    "title": "main",
    "labels": "label annotate",
    "separator": "sep delimiter",
    "skip": "skiprows",
    "sheet": "sheet_name",
}
_ATTRIBUTES = {
    ".eigenvalues": "explained_variance_ explained_variance eigenvalues_ eigenvals eig values",
    ".explained": "explained_variance_ratio_ explained_variance_ratio percentage_of_variance_",
    ".loadings.T": "components_ components",
    ".loadings": "rotation eigenvectors vectors loadings_",
    ".scores": "x factors scores_ row_coordinates fit_transform fit",
    ".mean": "mean_ center",
    ".kept": "n_components_ n_components",
    ".columns": "feature_names_in_",
    "report(result)": "describe",
    "plot.biplot(result)": "plot biplot",
}


class NoAttribute(PurelaError, AttributeError):
    """An attribute of another tool's result."""


def no_attribute(result: object, name: str) -> AttributeError:
    for ours in (ours for ours, theirs in _ATTRIBUTES.items() if name in theirs.split()):
        return NoAttribute("other_attribute", theirs=name, ours=ours)
    return AttributeError(f"{type(result).__name__!r} object has no attribute {name!r}")


def require_known(given: Iterable[str], known: Collection[str], others: str = "") -> None:
    """Refuse a keyword that is not among those `known`. `others` were taken already."""
    every = list(dict.fromkeys([*others.split(), *known]))
    for name in given:
        if name not in known:
            for ours in (ours for ours in every if name in _KEYWORDS.get(ours, "").split()):
                raise PurelaError("other_keyword", name=name, ours=ours)
            raise PurelaError("unknown_keyword", name=name, choices=", ".join(every))
