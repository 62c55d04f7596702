"""Long loops say how far they have got, to whoever is listening. By default no one is."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[
    [str, float], None
]  # told the name of a stage, and the share of it that is done

listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def tell(stage: str, share: float) -> None:
    if listen := listener.get():
        listen(stage, share)


def watched(items: Sequence[T], stage: str) -> Iterable[T]:
    """The same items, with progress told on the way through them."""
    return _telling(items, stage) if listener.get() else items


def _telling(items: Sequence[T], stage: str) -> Iterator[T]:
    stride = len(items) // 200 + 1
    for start in range(0, len(items), stride):
        tell(stage, start / len(items))
        yield from items[start : start + stride]


@contextmanager
def listening(listen: Listener | None) -> Iterator[None]:
    """Within this, progress is told to `listen`, or with None to no one."""
    token = listener.set(listen)
    try:
        yield
    finally:
        listener.reset(token)
