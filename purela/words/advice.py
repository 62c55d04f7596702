"""The catalogues advise options as the command line spells them. In Python they are keywords.

>>> as_keywords("Give --header yes, or --ignore-rows {name} (--missing).")
'Give header=True, or ignore_rows="{name}" (missing=).'
"""

from __future__ import annotations

import re

OPTION = (
    r"--([a-z][a-z-]*)(?: (\{\w+\}|\d(?:,\d)*|(?<=header )(?:yes|no)"
    r"|all|mean|robust|qr|comma|point|cp1252|utf-16|standard)(?!\w))?"
)
_NOT_KEYWORDS = {
    "json": ".to_pandas()",
    "scores": "write_scores",
    "parallel": "parallel_analysis",
    "full": "full=True",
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
        value = f'"{value}"'
    return f"{name.replace('-', '_')}={value}"
