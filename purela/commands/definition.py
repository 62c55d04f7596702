"""A command's definition, and its outcome. The program, its help and the page all read these."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from purela.commands.arguments import Arguments, parsed
from purela.errors import Note, PurelaError

if TYPE_CHECKING:
    from purela.documents.document import Document
    from purela.figures.figure import Figure
    from purela.saving import Output

# Options that many commands share. "name=VALUE" takes a value, and "name?VALUE" may.
OUTPUT = "explain brief sections=LIST lang=en|es output=FILE digits=N json"
FORM = "encoding=NAME separator=S decimal=point|comma header=yes|no skip=N sheet=NAME"
TABLE = (
    "example?NAME columns=LIST ignore=LIST label=COLUMN rows=LIST ignore-rows=LIST "
    f"missing=drop|mean|error na=LIST transpose {FORM}"
)
FIGURES = "svg=DIR plot=LIST"


class Command(NamedTuple):
    operands: str  # as its help shows them, such as "MATRIX B"
    options: str
    run: Callable[[Arguments], Outcome]
    example: Sequence[str] = ()  # its operands, in a problem to start from

    def parsed(self, name: str, words: Sequence[str], lang: str = "en") -> Arguments:
        return parsed(name, self.operands, self.options, words, lang)


class Call(NamedTuple):
    """A call of the library and what it gave, so that it can be shown as Python too."""

    function: Callable[..., Any]
    operands: Mapping[str, Any]
    keywords: Mapping[str, Any]
    result: Any


class Outcome(NamedTuple):
    """Each part is made only if it is asked for."""

    call: Call
    data: Callable[[], dict[str, Any]]  # for --json
    options: Mapping[str, Any] = {}  # of its report or lesson
    figures: Callable[[], Iterable[Figure]] = tuple
    tables: Sequence[Output] = ()
    inputs: Sequence[str] = ()
    notes: Sequence[Note] = ()  # on how the operands were read
    document: Callable[[], Document] | None = None  # in place of the result's own
    exact: Call | None = None  # of the same problem with no rounding, for --arithmetic

    @property
    def result(self) -> Any:
        return self.call.result

    @property
    def refusal(self) -> PurelaError | None:
        """One that is to follow the lesson that explains it."""
        return self.result if isinstance(self.result, PurelaError) else None
