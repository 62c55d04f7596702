"""Inputs that several test files share, and the strategies that generate more."""

import io
import math
import random
import zipfile
from html import escape
from pathlib import Path
from typing import NamedTuple

from hypothesis import strategies as st

from purela import Matrix, read_csv

ROOT = Path(__file__).resolve().parent.parent
IRIS = ROOT / "data" / "iris.csv"
EPS = 2.0**-52

# Covariance eigenvalues 4.5 and 0.5; correlation eigenvalues 1.8 and 0.2.
D = [(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)]
SHORT_ARC = list(
    zip([k / 2 for k in range(-4, 5)], [9.85, 9.8, 10.05, 9.9, 10.1, 9.9, 10.05, 9.8, 9.85])
)

SPECTRA = {  # simulated: two overlapping peaks, in 12 mixtures
    f"{nm} nm": [
        (1 + k % 4) * math.exp(-(((nm - 450) / 30) ** 2)) + k * math.exp(-(((nm - 520) / 40) ** 2))
        for k in range(12)
    ]
    for nm in range(400, 600, 4)
}

seeds = st.integers(0, 2**32)
scales = st.sampled_from([1.0, 1.0, 1e-3, math.pi, 7e5, 1e-120, 1e120])


def gaussian(m, n, seed):
    gauss = random.Random(seed).gauss
    return Matrix([gauss(0, 1) for _ in range(n)] for _ in range(m))


@st.composite
def whole_matrices(draw, rows=st.integers(1, 7), columns=st.integers(1, 7)):
    """Small whole numbers, with many zeros, of any rank. Floats hold them exactly."""
    m, n = draw(rows), draw(columns)
    rank, entry = draw(st.integers(1, min(m, n))), st.integers(-5, 5)
    left = Matrix([draw(entry) for _ in range(rank)] for _ in range(m))
    return left @ Matrix([draw(entry) for _ in range(n)] for _ in range(rank))


@st.composite
def matrices(draw, rows=st.integers(1, 7), columns=st.integers(1, 7)):
    """Of any shape, any rank and any scale."""
    if draw(st.booleans()):
        return draw(whole_matrices(rows, columns)) * draw(scales)
    return gaussian(draw(rows), draw(columns), draw(seeds)) * draw(scales)


@st.composite
def symmetric_matrices(draw):
    n = st.just(draw(st.integers(1, 8)))
    A = draw(matrices(n, n))
    return A + A.T if draw(st.booleans()) else A @ (A.T / (A.norm() or 1))


@st.composite
def tall_matrices(draw):
    """Gaussian, with at least three more rows than columns, and so well conditioned."""
    n = draw(st.integers(1, 5))
    return gaussian(n + draw(st.integers(3, 9)), n, draw(seeds))


def tables():
    """Tall or wide, with dependent and constant columns, but with some variance."""
    return matrices(st.integers(2, 9), st.integers(1, 9)).filter(lambda X: len(set(X)) > 1)


def on_circle(center, radius, angles):
    return [(center[0] + radius * math.cos(t), center[1] + radius * math.sin(t)) for t in angles]


def near(A, B, tolerance):
    """Whether two matrices, or two vectors, are within a distance of each other."""
    return (A - B).norm() <= tolerance


def csv_of(rows, header="a,b"):
    return "\n".join([header, *(",".join(map(str, row)) for row in rows)]) + "\n"


def read(content, **options):
    """The table in a file with this text, or with these bytes."""
    return read_csv(
        io.BytesIO(content.encode() if isinstance(content, str) else content), **options
    )


class Raw(NamedTuple):
    """A cell of a workbook, as XML. Styles 1, 2 and 3 are a date, a time and a percentage."""

    attributes: str
    inside: str


def workbook(sheets, corner=(1, 0)):
    """The bytes of an .xlsx file that has these rows of cells, from this row and column on."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    strings = {}

    def cell(x, i, j):
        if isinstance(x, str):
            x = Raw('t="s"', f"<v>{strings.setdefault(x, len(strings))}</v>")
        attributes, inside = x if isinstance(x, Raw) else ("", f"<v>{x!r}</v>")
        return f'<c r="{chr(65 + j)}{i}" {attributes}>{inside}</c>'

    def row(cells, i):
        filled = (cell(x, i, j) for j, x in enumerate(cells, corner[1]) if x not in (None, ""))
        return f'<row r="{i}">{"".join(filled)}</row>'

    def links(targets):
        each = (f'<Relationship Id="{t}" Type="{office}/{k}" Target="{t}"/>' for k, t in targets)
        return f'<Relationships xmlns="{office}">{"".join(each)}</Relationships>'

    parts, listed, targets = {}, "", [(kind, f"{kind}.xml") for kind in ("styles", "sharedStrings")]
    for k, (name, rows) in enumerate(sheets.items(), 1):
        data = "".join(row(cells, i) for i, cells in enumerate(rows, corner[0]))
        parts[f"xl/sheet{k}.xml"] = f"<worksheet {main}><sheetData>{data}</sheetData></worksheet>"
        listed += f'<sheet name="{name}" r:id="sheet{k}.xml"/>'
        targets.append(("worksheet", f"sheet{k}.xml"))
    formats = '<numFmt numFmtId="164" formatCode="[h]:mm"/>'
    formats += '<numFmt numFmtId="165" formatCode="[Red]0.0% &quot;a day&quot;"/>'
    styles = "".join(f'<xf numFmtId="{k}"/>' for k in (0, 14, 164, 165))
    shared = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    parts |= {
        "_rels/.rels": links([("officeDocument", "xl/workbook.xml")]),
        "xl/_rels/workbook.xml.rels": links(targets),
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{office}">{listed}</workbook>',
        "xl/styles.xml": f"<styleSheet {main}>{formats}<cellXfs>{styles}</cellXfs></styleSheet>",
        "xl/sharedStrings.xml": f"<sst {main}>{shared}</sst>",
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file.getvalue()
