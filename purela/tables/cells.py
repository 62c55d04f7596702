"""What one cell holds: a number, a missing value or a word.

>>> [number(cell, ",") for cell in ("1,5", "1.234,5", "−2", "n/a", "1.5", "setosa")]
[1.5, 1234.5, -2.0, nan, None, None]
>>> unit_of("-$1,200.50"), number("-$1,200.50", ".", "$")
('$', -1200.5)
"""

from __future__ import annotations

import re
from collections import Counter
from math import nan
from typing import Union
from unicodedata import normalize

Cell = Union[str, float]  # a workbook or a DataFrame may have stored it as a number

MISSING = {""} | set(
    r". .. ... - -- --- – — ? na nan -nan n/a n.a n.a. #n/a #na <na> nat null none nil missing \N "
    "nd n/d n.d. #n/d s/d neun".lower().split()
)
OTHER_MARK = {".": ",", ",": "."}
_SCRIPTS = frozenset("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉")
_GROUPED = r"[+-]?[1-9]\d{0,2}(?P<gap>[%s '’])\d{3}(?:(?P=gap)\d{3})*(?:[%s]\d*)?"
_SIGN = r"[A-Z]{0,2}\$|S/\.?|[%‰€£¥₹]|[°º][CFK]?"
_UNIT = (
    rf"{_SIGN}|deg[CF]?|[kcmMGµμndh]?(?:[mgsLlNVAWJ]|Pa|Hz|mol|bar|cal)[²³23]?(?:/[kcmd]?(?:[mgshlLd]|min|mol)[²³23]?)?"
    r"|in|inch|ft|lb|oz|h|min|mmHg|bpm|rpm|pp[mb]|psi|ha|years|días|days|años|USD|EUR"
)


def number(cell: Cell, mark: str = ".", unit: str = "") -> float | None:
    """The cell's value, given the decimal mark: NaN if it is missing, and None if it is a word."""
    if not isinstance(cell, str):
        return cell
    text = cell.strip()
    if text.lower() in MISSING:
        return nan
    if unit:
        shared = unit_of(text) == unit
        return number("".join(map(str.strip, text.split(unit))), mark) if shared else None
    if text[0].isalpha() and text[:3].lower() != "inf":
        return None
    if not text.isascii():
        text = normalize("NFKC", text).replace("−", "-").replace("–", "-")
    if OTHER_MARK[mark] in text or " " in text or "'" in text or "’" in text:
        if not (grouped := re.fullmatch(_GROUPED % (OTHER_MARK[mark], mark), text)):
            return None
        text = text.replace(grouped["gap"], "")
    if "_" in text or not _SCRIPTS.isdisjoint(cell):
        return None  # float would read 2020_01 as 202001, and NFKC makes 10² into 102
    try:
        return float(text.replace(mark, "."))
    except ValueError:
        return None


def unit_of(cell: str) -> str:
    """The sign or unit beside a number, as in $5, 12% and 4.1 kg. A code such as 4A has none."""
    if not (text := cell.strip()).strip("+-.,0123456789") or not any(map(str.isdigit, text)):
        return ""
    parts = re.fullmatch(r"[-+−]?([^\d\s+−-]*?)\s*[-+−]?[.,]?\d(?:[\d.,\s]*\d)?(\s*)(\D.*)?", text)
    if not parts or bool(parts[1]) == bool(parts[3]):
        return ""
    is_short = len(unit := parts[1] or parts[3]) == 1 and not parts[2]
    return unit if re.fullmatch(_SIGN if parts[1] or is_short else _UNIT, unit) else ""


def is_number(cell: str, unit: str | None = None) -> bool:
    """Whether it is a number under either decimal mark, in this unit or else in any."""
    unit = unit_of(cell) if unit is None else unit
    value = number(cell, ".", unit)
    if value is None and ("," in cell or "." in cell):
        value = number(cell, ",", unit)
    return value is not None and value == value


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in MISSING


def is_unit(cell: str) -> bool:
    return bool(re.fullmatch(_UNIT, cell.strip()))


def looks_numeric(word: str) -> bool:
    """Whether a word was meant as a number, as 1.2.3, (3) and <0.1 were. A date was not."""
    if re.fullmatch(r"\s*\d\d?\.\d\d?\.\d{2,4}\s*", word):
        return False
    decorated = r"[-+(<>≤≥~=$€£¥'\s]*(?:\d[\d.,\s]*|[.,]\d+)[-)%*$€£¥]*\s*"
    return bool(re.fullmatch(decorated, word) or unit_of(word))


def folded(name: str) -> str:
    """A name as it is compared: without its case or its padding."""
    return " ".join(normalize("NFKC", name).casefold().split())


def meaning_of(cell: Cell) -> Cell:
    """What is the same however it is written: -99.0 and -99,00 are one, and so are DK and dk."""
    value = number(cell) if number(cell) is not None else number(cell, ",")
    return folded(str(cell)) if value is None else value


def as_text(cell: Cell) -> str:
    """A cell as a label: 3 for 3.0, and nothing for NaN."""
    return cell if isinstance(cell, str) else "" if cell != cell else repr(cell).removesuffix(".0")


def usual_spellings(cells: list[str]) -> dict[str, str]:
    """Of the slips among the names of a few groups. In a code such as Aa, the case may count.

    >>> usual_spellings(["Setosa", "setosa", "setosa.", "setosa", "Aa", "aa"])
    {'Setosa': 'setosa', 'setosa.': 'setosa'}
    """
    spellings: dict[str, list[str]] = {}
    if len(set(cells)) < min(len(cells), 100):
        for cell, _ in Counter(cells).most_common():
            spellings.setdefault(folded(cell).rstrip(".,; "), []).append(cell)
    return {slip: usual for key, (usual, *slips) in spellings.items() if key[2:] for slip in slips}
