"""The catalogues advise options as the command line spells them. In Python they are keywords.

>>> as_keywords("Give --header yes, or --ignore-rows {name} (--missing).")
'Give header=True, or ignore_rows="{name}" (missing=).'
"""

from __future__ import annotations

import re

OPTION = (
    r"--([a-z][a-z-]*)(?: (\{\w+(?::quoted)?\}|\d(?:,\d)*|(?<=header )(?:yes|no)"
    r"|all|mean|robust|qr|comma|point|cp1252|utf-16|standard)(?!\w))?"
)
_NOT_KEYWORDS = {
    "json": ".to_pandas()",
    "scores": "write_scores",
    "parallel": "parallel_analysis",
    "covariance": "pca_from_covariance in place of pca",
    "full": "full=True",
    "transpose": "transpose=True",
    "no-intercept": "intercept=False",
}


def as_keywords(template: str) -> str:
    """It is given a sentence before its placeholders are filled, so users' text is left alone."""
    return re.sub(OPTION, _keyword, template)


def _keyword(match: re.Match[str]) -> str:
    name, value = match.groups("")
    if name in _NOT_KEYWORDS:
        return _NOT_KEYWORDS[name]
    if value in ("yes", "no"):
        value = str(value == "yes")
    elif "," in value:
        value = f"[{value}]"
    elif value and not value.isdecimal() and name != "skip":
        value = f'"{value.replace(":quoted", "")}"'
    return f"{name.replace('-', '_')}={value}"


def can_be_typed(text: str) -> bool:
    """Whether a shell leaves it alone between double quotes, and it is one item of a list."""
    return bool(re.fullmatch(r'[^-"$`\\%!,][^"$`\\%!,]{0,40}!?', text)) and text.isprintable()


def quoted(text: str) -> str:
    return text if re.fullmatch(r"[\w.,/-]+", text) else f'"{text}"'
