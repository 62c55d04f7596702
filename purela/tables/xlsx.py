"""The cells of an .xlsx file, which is a zip of XML parts (ECMA-376)."""

from __future__ import annotations

import posixpath
import re
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import cache, cached_property
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers import expat

from purela.errors import PurelaError
from purela.tables.cells import Cell

LARGEST = 250_000_000  # bytes, once unpacked
_DATE_FORMATS = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))  # built in
_MERGED = rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"'
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ParseError, expat.ExpatError, RuntimeError)


class Worksheet(NamedTuple):
    cells: dict[int, dict[int, Cell]]  # by row from 1, and then by column from 0; none is empty
    hidden: list[int]  # rows, as a filter hides them
    sums: set[int]  # the rows with a formula over the cells above it


class Uncalculated(str):
    """A formula that has no value yet, as it is written."""


@contextmanager
def workbook_of(data: bytes, name: str) -> Iterator[Workbook]:
    try:
        yield Workbook(data, name)
    except PurelaError:
        raise
    except (*_DAMAGE, LookupError, ValueError):
        raise PurelaError("workbook", path=name) from None


class Workbook:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self._require_size(len(data))
        self._zip = zipfile.ZipFile(BytesIO(data))
        parts = [part for part in self._zip.infolist() if "/media/" not in part.filename]
        self._require_size(sum(part.file_size for part in parts))
        self._names = {part.filename.lower().replace("\\", "/"): part for part in parts}
        book = dict(self._links("").values())["officeDocument"]
        links = self._links(book)
        self._parts = dict(links.values())
        flags = [each.get("date1904") for each in self._elements(book, "workbookPr")]
        self._epoch = datetime(1904, 1, 1) if {"1", "true"} & set(flags) else datetime(1899, 12, 30)
        flags = [each.get("fullCalcOnLoad") for each in self._elements(book, "calcPr")]
        self._is_stale = bool({"1", "true"} & set(flags))
        sheets = sorted(
            self._elements(book, "sheet"), key=lambda s: s.get("state", "visible") != "visible"
        )
        self.sheets = {  # the part of each, by its name. Hidden ones come last.
            sheet.attrib["name"]: links[link][1]
            for sheet in sheets
            for key, link in sheet.items()
            if key.endswith("}id") and links[link][0] == "worksheet"
        }

    def worksheet(self, sheet: str) -> Worksheet:
        cells, hidden, sums = worksheet = Worksheet({}, [], set())
        i, strings, dates, formulas = 0, self._strings, self._dates, {}
        for row in self._elements(self.sheets[sheet], "row", "sheetData"):
            i, j, found = int(row.get("r", i + 1)), -1, {}
            space = row.tag[:-3]
            for c in row:
                j = _column(place.rstrip("0123456789")) if (place := c.get("r")) else j + 1
                kind, stored, style = c.get("t", "n"), c.findtext(space + "v"), c.get("s", "0")
                if kind == "n" and stored:
                    found[j] = self._date(stored, dates[style]) if style in dates else float(stored)
                elif text := _words(c, kind, stored, space, strings):
                    found[j] = text
                if kind == "n" and (formula := c.findtext(space + "f")) is not None:
                    formulas[i, j] = f"={formula}", stored
            cells |= {i: found} if found else {}
            hidden += [i] * (row.get("hidden") in ("1", "true"))
        # A program that cannot calculate stores nothing, or stores 0 and asks the spreadsheet to.
        are_zero = self._is_stale and all(stored == "0" for _, stored in formulas.values())
        for (i, j), (formula, stored) in formulas.items():
            if are_zero or not stored:
                cells.setdefault(i, {})[j] = Uncalculated(formula)
            elif above := re.search(r"\(\$?([A-Z]{1,3})\$?\d+:\$?\1\$?(\d+)", formula):
                sums |= {i} if _column(above[1]) == j and int(above[2]) < i else set()
        # A number that is merged downwards holds for each of those rows.
        for letters, top, end in re.findall(_MERGED, self._xml(self.sheets[sheet])):
            i, j = int(top), _column(letters.decode())
            value = cells.get(i, {}).get(j)
            while (
                isinstance(value, float) and i < int(end) and j not in cells.get(i := i + 1, (j,))
            ):
                cells[i][j] = value
        return worksheet._replace(cells=dict(sorted(cells.items())))

    def _date(self, serial: str, code: str) -> str:
        """A date, a time or a duration, as words, so that it is never a variable."""
        with suppress(OverflowError):
            seconds = round(float(serial) * 86400)
            if "[" in code or 0 <= seconds < 86400:
                minutes, sign = abs(seconds) // 60, "-" * (seconds < 0)
                return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{abs(seconds) % 60:02}"
            return str(self._epoch + timedelta(seconds=seconds)).removesuffix(" 00:00:00")
        return "#VALUE!"

    @cached_property
    def _strings(self) -> list[str]:
        return list(map(_text, self._elements(self._parts.get("sharedStrings"), "si", "sst")))

    @cached_property
    def _dates(self) -> dict[str, str]:
        """The styles that show a number as a date or a time, with their codes."""
        codes, part = {**dict.fromkeys(_DATE_FORMATS, "d"), 46: "[h]"}, self._parts.get("styles")
        for each in self._elements(part, "numFmt"):
            code = re.sub(r'"[^"]*"|[\\_*].|\[(?![hms]+\])[^]]*\]', "", each.get("formatCode", ""))
            is_date = re.search("[dmyhs]", code, re.IGNORECASE) and "#" not in code
            codes[int(each.attrib["numFmtId"])] = code if is_date else ""
        styles = (
            int(style.get("numFmtId", 0)) for style in next(self._elements(part, "cellXfs"), ())
        )
        return {str(k): codes[style] for k, style in enumerate(styles) if codes.get(style)}

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one points to, by its id."""
        folder, name = posixpath.split(part)
        links = self._elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        return {
            link.attrib["Id"]: (
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in links
        }

    def _elements(self, part: str | None, tag: str, parent: str = "") -> Iterator[Element]:
        """Those with this tag. If they fill a `parent`, each is dropped once it has been seen."""
        if part is None:
            return
        self._require_no_entities(xml := self._xml(part))
        parser: Any = XMLPullParser(["start"])
        top = Element("top")
        for start in range(0, len(xml), 1 << 20):
            parser.feed(xml[start : start + (1 << 20)])
            top.extend([root for _, root in islice(parser.read_events(), 1 - len(top))])
            deque(parser.read_events(), 0)  # only the first event, with the root, is of use
            if parent and (filling := top.find(".//{*}" + parent)) is not None:
                yield from filling[:-1]  # the last may be unfinished
                del filling[:-1]
        parser.close()
        yield from top.iterfind(".//{*}" + tag)

    def _xml(self, part: str) -> bytes:
        with self._zip.open(entry := self._names[part.lower()]) as stream:
            return stream.read(entry.file_size)

    def _require_no_entities(self, xml: bytes) -> None:
        """They can expand without end. They would be declared before the first element."""

        def declared(*_: object) -> None:
            raise PurelaError("entities", path=self.name)

        def begun(*_: object) -> None:
            raise StopIteration

        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler, parser.StartElementHandler = declared, begun
        with suppress(StopIteration):
            parser.Parse(xml, True)

    def _require_size(self, size: int) -> None:
        if size > LARGEST:
            raise PurelaError("workbook_size", path=self.name, limit=LARGEST // 10**6)


def _words(c: Element, kind: str, stored: str | None, space: str, strings: list[str]) -> str:
    """A cell that is no number."""
    if kind == "inlineStr":
        text = "".join(map(_text, c.iterfind(space + "is")))
    else:
        text = strings[int(stored)] if stored and kind == "s" else stored or ""
    return ("FALSE", "TRUE")[text == "1"] if kind == "b" and stored else text.strip()


def _text(element: Element) -> str:
    """The runs of a string, without their guides to pronunciation."""
    runs = (run for child in element if not child.tag.endswith("}rPh") for run in child.iter())
    text = "".join(run.text or "" for run in runs if run.tag.endswith("}t"))
    return re.sub(r"_x00[01][0-9A-F]_", " ", text)  # as control characters are written


@cache
def _column(letters: str) -> int:
    """A is 0, Z is 25, and AA is 26."""
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**k for k, letter in enumerate(letters[::-1])) - 1
