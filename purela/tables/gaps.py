"""What becomes of rows that lack a value: they are dropped, filled with a mean, or refused."""

from __future__ import annotations

from array import array
from itertools import compress
from math import fsum, isnan

from purela.core.errors import Note, PurelaError
from purela.core.kernels import Floats
from purela.core.table import Table
from purela.tables.sheet import Sheet

MISSING_RULES = ("drop", "mean", "error")


def without_gaps(table: Table, sheet: Sheet, rule: str, means: Floats | None) -> Table:
    """`table` still has all of the sheet's rows, with NaN for each missing value."""
    rows, holed = range(len(table)), [sheet.columns[j] for j in table.positions]
    holed = [column for column in holed if column.gaps]
    if not holed:
        return table
    gaps = {i for column in holed for i in compress(rows, map(isnan, column.values))}
    lines = tuple(sheet.lines[i] for i in sorted(gaps))
    if rule == "error":
        name = next(column.name for column in holed if isnan(column.values[min(gaps)]))
        raise PurelaError(f"missing_{sheet.unit}", line=lines[0], column=name)
    if rule == "mean":
        note = Note(f"filled_{sheet.unit}s", n=sum(column.gaps for column in holed), where=lines)
        values = tuple(map(_filled, table.values, means or map(_mean, table.values)))
        return table.replaced(values=values, notes=(*table.notes, note))
    note = Note(f"dropped_{sheet.unit}s", n=len(lines), where=lines, names=[c.name for c in holed])
    complete = table.take([i for i in rows if i not in gaps])
    return complete.replaced(left_out=lines, notes=(*table.notes, note))


def _filled(values: Floats, mean: float) -> Floats:
    return array("d", [mean if isnan(x) else x for x in values])


def _mean(values: Floats) -> float:
    """Measured from one of the values, so that the mean of equal values is exactly that value."""
    present = [x for x in values if not isnan(x)]
    return present[0] + fsum((x - present[0]) / len(present) for x in present)
