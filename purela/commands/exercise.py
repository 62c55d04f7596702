"""What the commands for exercises share: read the problem, call the book, and give its answer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from purela.commands.arguments import Arguments
from purela.commands.definition import FORM, OUTPUT, Call, Command, Outcome
from purela.commands.json_numbers import answer_of
from purela.commands.problem import Problem, problem_of
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.elimination import PIVOT_RULES
from purela.factor.subspaces import SingularError
from purela.support.printing import short

if TYPE_CHECKING:
    from purela.figures.figure import Figure

PIVOT = "pivot=first|largest"
Parts = dict[str, Any]


def called(function: Callable[..., Any], problem: Problem, **keywords: Any) -> Call:
    """That there is no single answer is a result too. A keyword that is None is left out."""
    keywords = {name: value for name, value in keywords.items() if value is not None}
    try:
        result = function(*problem.given.values(), **keywords)
    except SingularError as error:
        result = error
    return Call(function, problem.given, keywords, result)


def pivoting(function: Callable[..., Any]) -> Callable[[Problem, Arguments], Call]:
    """The work of a command whose one choice is --pivot."""

    def work(problem: Problem, arguments: Arguments) -> Call:
        return called(function, problem, pivot=arguments.choice("pivot", PIVOT_RULES))

    return work


def arithmetic_of(arguments: Arguments) -> str | int | None:
    if (text := arguments.arithmetic) in (None, "exact", "float"):
        return text  # type: ignore[no-any-return]
    from purela.arithmetic.digits import MOST_DIGITS

    if not (text.isdecimal() and len(text) < 9 and 1 <= int(text) <= MOST_DIGITS):
        raise PurelaError("arithmetic", value=text[:20], high=MOST_DIGITS)
    return int(text)


def geometry(result: Any, lang: str) -> Iterable[Figure]:
    from purela import plot

    return [plot.geometry(result, lang=lang)]


class Exercise(NamedTuple):
    operands: str
    options: str  # its own
    work: Callable[[Problem, Arguments], Call]
    keys: str  # of its JSON, where they are attributes of the result
    example: Sequence[str]
    more: Callable[..., Parts] = lambda _, **__: {}  # other keys, from the result and the options
    asked: Callable[[Any, Problem, Arguments], Parts] = lambda *_: {}  # options of its report
    figures: Callable[[Any, str], Iterable[Figure]] = geometry
    read: Callable[[Arguments], Problem] = problem_of

    @property
    def command(self) -> Command:
        options = f"{self.options} arithmetic=exact|float|T transpose {FORM} {OUTPUT}"
        return Command(self.operands, options, self.run, self.example)

    def run(self, arguments: Arguments) -> Outcome:
        given = self.read(arguments)
        problem = given.in_arithmetic(arithmetic := arithmetic_of(arguments))
        result = (call := self._worked(problem, arguments)).result
        options = self.asked(result, given, arguments)
        named = {"unknowns": problem.unknowns} if problem.unknowns else {}
        exact = self._unrounded(given, call, arguments) if arithmetic else None

        def data() -> Parts:
            parts = {key: getattr(result, key) for key in self.keys.split()}
            answer = answer_of(result, parts | self.more(result, **options) | named, arguments.lang)
            if exact:
                from purela.analysis.rounding import compared, digits_right

                answer["correct_digits"] = digits_right(*compared(result, exact.result, **options))
            return answer

        return Outcome(
            call,
            data,
            options | named | ({"exact": exact.result} if exact else {}),
            figures=lambda: self.figures(result, arguments.lang),
            inputs=[*arguments.operands, *problem.inputs],
            notes=problem.notes,
            exact=exact,
        )

    def _unrounded(self, problem: Problem, rounded: Call, arguments: Arguments) -> Call | None:
        """The same work on the numbers as they were given, with the same rule for pivots."""
        from purela.analysis.rounding import answers_of, sample_of

        result, arithmetic = rounded.result, arithmetic_of(arguments)
        if arithmetic == "exact":
            if not all(getattr(x, "exact", None) is not None for x in answers_of(result).values()):
                raise PurelaError("stays_inexact")
            return None
        if arithmetic != "float" and not hasattr(sample_of(result), "t"):
            raise PurelaError("only_floats")
        if arithmetic == "float" and not problem.is_exact:
            return None
        arguments = Arguments(
            **vars(arguments) | {"pivot": rounded.keywords.get("pivot", "largest")}
        )
        with suppress(PurelaError):
            return self.work(problem, arguments)
        return None

    def _worked(self, problem: Problem, arguments: Arguments) -> Call:
        """A refusal is an answer too, and shows small matrices as they were read."""
        try:
            call = self.work(problem, arguments)
            if isinstance(call.result, PurelaError) and (arguments.json or not arguments.explain):
                raise call.result
        except PurelaError as error:
            shown = list(map(_typed, problem.given.values()))
            if "choices" in error.facts or not 0 < max(map(len, shown), default=0) < 200:
                raise
            raise PurelaError("as_read", error=error, matrices=shown) from None
        return call


def _typed(x: Any) -> str:
    if isinstance(x, float):
        return short(x)
    if isinstance(x, Vector):
        return f"({', '.join(map(short, x[:200]))})"
    return f"[{'; '.join(' '.join(map(short, row[:200])) for row in list(x)[:200])}]"
