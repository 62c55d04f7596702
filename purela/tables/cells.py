"""What one cell holds: a number, a missing value or a word.

>>> [number(cell, ",") for cell in ("1,5", "1.234,5", "−2", "n/a", "1.5", "setosa")]
[1.5, 1234.5, -2.0, nan, None, None]
"""

from __future__ import annotations

import re
from math import nan
from unicodedata import normalize

MISSING = {""} | set(
    r". .. ... - -- --- – — ? na nan -nan n/a n.a n.a. #n/a #na <na> nat null none nil missing \N "
    "nd n/d n.d. #n/d s/d neun".lower().split()
)
_SPACES = " \N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}'’"
_SCRIPTS = frozenset("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉")
_GROUPED = r"[+-]?[1-9]\d{0,2}(?P<gap>[%s])\d{3}(?:(?P=gap)\d{3})*(?:[%s]\d*)?"
_UNIT = (
    r"[(\[].*[)\]]|%|°[CFK]?|deg[CF]?|[kcmMGµμndh]?(?:[mgsLlNVAWJ]|Pa|Hz|mol|bar|cal)[²³23]?(?:/\w{1,4})?"
    r"|in|inch|ft|lb|oz|h|min|mmHg|bpm|rpm|pp[mb]|psi|ha|years|días|days|años|USD|EUR"
)
_DECORATED = r"[-+(<>≤≥~=$€£¥'\s]*(?:\d[\d.,\s]*|[.,]\d+)[-)%*°$€£¥\s]*"


def number(cell: str, mark: str = ".") -> float | None:
    """The cell's value, given the decimal mark: NaN if it is missing, and None if it is a word."""
    text = cell.strip()
    if text.lower() in MISSING:
        return nan
    if text[0].isalpha() and text[:3].lower() != "inf":
        return None
    other = "," if mark == "." else "."
    if not text.isascii():
        text = normalize("NFKC", text).replace("−", "-").replace("–", "-")
    if other in text or " " in text or "'" in text or "’" in text:
        if not (grouped := re.fullmatch(_GROUPED % (other + _SPACES, mark), text)):
            return None
        text = text.replace(grouped["gap"], "")
    if "_" in text or not _SCRIPTS.isdisjoint(cell):
        return None  # float would read 2020_01 as 202001, and NFKC makes 10² into 102
    try:
        return float(text.replace(mark, "."))
    except ValueError:
        return None


def is_number(cell: str) -> bool:
    """Whether it is a number under either decimal mark."""
    value = number(cell, ".")
    if value is None and ("," in cell or "." in cell):
        value = number(cell, ",")
    return value is not None and value == value


def is_missing(cell: str) -> bool:
    return cell.strip().lower() in MISSING


def is_word(cell: str) -> bool:
    return not is_number(cell) and not is_missing(cell)


def is_unit(cell: str) -> bool:
    return bool(re.fullmatch(_UNIT, cell.strip()))


def has_unit(word: str) -> bool:
    """Whether a word is a measurement such as "4.1 kg"."""
    rest = word.lstrip(" +-0123456789.,")
    return rest != word.lstrip() and is_unit(rest)


def looks_numeric(word: str) -> bool:
    """Whether a word was meant as a number, as 12%, $5, (3) and <0.1 were."""
    if word.lstrip()[:1].isalpha():
        return False
    dated = re.fullmatch(r"\s*\d+\.\d+\.[\d.]+\s*", word)  # 31.12.2025
    return bool(re.fullmatch(_DECORATED, word)) and not dated


def folded(name: str) -> str:
    """A name as it is compared: without its case or its padding."""
    return " ".join(normalize("NFKC", name).casefold().split())


def shortest(value: float) -> str:
    """A number as a label: 3 for 3.0, and nothing for NaN."""
    return "" if value != value else repr(value).removesuffix(".0")
