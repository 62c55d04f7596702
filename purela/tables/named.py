"""A Matrix and a Vector that know the names of their rows and columns.

Arithmetic on them gives a plain Matrix or Vector, and so does indexing by number.

>>> A = named_matrix([[1, 2], [3, 4]], ["Ana", "Eva"], ["PC1", "PC2"])
>>> A
     PC1  PC2
Ana    1    2
Eva    3    4
>>> A["Eva", "PC1"], A["PC2"]["Ana"], A[0]
(3.0, 2.0, Vector([1.0, 2.0]))
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, TypeVar

from purela.core.matrix import Matrix, Rows
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.support import printing
from purela.support.conversion import held
from purela.support.result import Result
from purela.tables import display

Names = Sequence[str]
Kind = TypeVar("Kind", bound="NamedVector")


def named_matrix(rows: Rows, row_names: Names, column_names: Names) -> NamedMatrix:
    A = held(NamedMatrix, Matrix.of(rows))
    vars(A).update(row_names=row_names, column_names=column_names)
    return A


def component_names(which: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"PC{k + 1}" for k in which)


class NamedVector(Vector):
    names: Names

    __setattr__ = __delattr__ = Result.__setattr__

    @classmethod
    def named(cls: type[Kind], values: Iterable[float], names: Names) -> Kind:
        vector = held(cls, Vector.of(values))
        vars(vector).update(names=names)
        return vector

    def __getitem__(self, index: Any) -> Any:
        return super().__getitem__(place_of(index, self.names))

    def to_pandas(self) -> Any:
        """A Series."""
        return pandas().Series(list(self), index=index_of(self.names))

    def _cells(self) -> list[list[str]]:
        return display.labelled([self], self.names, [""], turned=True)[1:]

    def __repr__(self) -> str:
        return display.plain_table(self._cells())

    __str__ = __repr__

    def _repr_html_(self) -> str:
        return display.html_table(self._cells(), headed=False)


class PerComponent(NamedVector):
    """A number for each component. Their order names them, so `print` keeps them on one line."""

    __str__ = Vector.__str__


class NamedMatrix(Matrix):
    row_names: Names
    column_names: Names

    __setattr__ = __delattr__ = Result.__setattr__

    @property
    def T(self) -> NamedMatrix:
        return named_matrix(super().T, self.column_names, self.row_names)

    def __getitem__(self, index: Any) -> Any:
        """A["PC1"] is a column if one has that name, and otherwise a row. A["Eva", "PC1"] too."""
        if isinstance(index, str):
            if index not in self.column_names and index not in self.row_names:
                raise Absent("no_name", name=index, names=[*self.column_names, *self.row_names[:9]])
            index = (slice(None), index) if index in self.column_names else (index, slice(None))
        if not isinstance(index, tuple) or str not in map(type, index):
            return super().__getitem__(index)
        i, j = place_of(index[0], self.row_names), place_of(index[1], self.column_names)
        part = super().__getitem__((i, j))
        if isinstance(i, slice):
            return NamedVector.named(part, self.row_names[i])
        return NamedVector.named(part, self.column_names[j]) if isinstance(j, slice) else part

    def to_pandas(self) -> Any:
        """A DataFrame."""
        index, columns = index_of(self.row_names), index_of(self.column_names)
        return pandas().DataFrame(self.tolist(), index=index, columns=columns)

    def _cells(self) -> list[list[str]]:
        return display.labelled(self, self.row_names, self.column_names)

    def __repr__(self) -> str:
        return display.plain_table(self._cells()) + printing.shape_if_abridged(self, "\n")

    __str__ = __repr__

    def _repr_html_(self) -> str:
        return display.html_table(self._cells()) + printing.shape_if_abridged(self, "")


class Absent(PurelaError, KeyError):
    """A name that nothing has."""


def place_of(index: Any, names: Names) -> Any:
    """The number of a name. Any other index is left as it is."""
    if not isinstance(index, str):
        return index
    if index not in names:
        raise Absent("no_name", name=index, names=list(names))
    return names.index(index)


def index_of(names: Names) -> Any:
    return names.for_pandas() if hasattr(names, "for_pandas") else list(names)


def pandas() -> Any:
    try:
        return import_module("pandas")
    except ImportError:
        raise PurelaError("no_pandas") from None
