"""A matrix whose columns are worked out when they are first asked for. A first reading can skip it.

A PCA of a million rows can then say T = X @ P, and still spend nothing on scores that no one reads.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from purela.core.kernels import Floats
from purela.core.matrix import Matrix


class Lazy:
    shape: tuple[int, int]

    def work_out(self, which: Sequence[int]) -> Sequence[Floats]:
        """Each kind of lazy matrix says here how these of its columns are found."""
        raise NotImplementedError

    def columns(self, which: Iterable[int]) -> list[Floats]:
        which = list(which)
        if missing := [j for j in which if j not in self._known]:
            self._known.update(zip(missing, self.work_out(missing)))
        return [self._known[j] for j in which]

    def first(self, count: int) -> Matrix:
        """The first few columns, as an ordinary Matrix."""
        return Matrix.from_columns(self.columns(range(count)))

    def __iter__(self) -> Iterator[Floats]:
        return zip(*self.columns(range(self.shape[1])))

    @cached_property
    def _known(self) -> dict[int, Floats]:
        return {}
