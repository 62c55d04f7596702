"""The report on a calculation."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from math import degrees

from purela.calculator.calculation import Calculation, Operation
from purela.calculator.operations import as_vector, is_number
from purela.documents.blocks import Block, Equation
from purela.lessons.calc.notation import Notation
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.given import named, rows_of
from purela.lessons.common.notation import as_text, signed_sum

LONGEST_NAME = 40  # characters of an expression that can head a table


def report(result: Calculation, fmt: Formatter) -> Written:
    return fmt.say("calc.title"), list(stated(result, formatter_for(result, fmt)))


def given(result: Calculation, fmt: Formatter) -> list[Block]:
    name = Notation(result, fmt).name
    return named({name(text): value for text, value in result.given.items()}, fmt)


def formatter_for(result: Calculation, fmt: Formatter) -> Formatter:
    rows = [row for value in result.given.values() for row in rows_of(value)]
    fmt = fmt.for_problem(rows or [[]])._replace(most_terms=8)
    has_points = any("." in node.text for node in result.tree.walk() if node.kind == "number")
    return fmt._replace(in_decimals=fmt.in_decimals or has_points)


def stated(result: Calculation, fmt: Formatter) -> Iterator[Block]:
    name, value = Notation(result, fmt)(result.tree), result.value
    if result.is_angle:
        yield Equation(f"{name} {angle(result.operations[-1], fmt)}")
    elif is_number(value):
        yield Equation(f"{name} = {fmt.final(value)}")
    elif fmt.fits(rows := rows_of(value)) or len(as_text(name)) <= LONGEST_NAME:
        yield from fmt.in_full(name, rows)
    else:
        yield from [Equation(f"X = {name}"), *fmt.in_full("X", rows)]
    if result.tree.kind == "projection":
        y, x = (as_text(Notation(result, fmt)(part)) for part in result.tree.parts)
        yield fmt.step("calc.which_on_which", y=y, x=x)
    yield from fmt.notes(result.notes)


def angle(operation: Operation, fmt: Formatter) -> str:
    """In radians and degrees, after its sign. It is neat if 4cos²θ is a whole number."""
    x, y, theta = *map(as_vector, operation.operands), operation.value
    square = (x @ y) ** 2 / (x @ x) / (y @ y) if x and y and x.is_exact else None
    if square is not None and any(4 * square == k for k in range(5)):
        whole = round(degrees(theta))
        top, bottom = Fraction(whole, 180).as_integer_ratio()
        turns = signed_sum([(str(top), r"\pi")])
        turns = rf"\frac{{{turns}}}{{{bottom}}}" if bottom > 1 else turns
        return rf"= {turns} = {whole}^\circ"
    return rf"\approx {fmt.number(theta, 4)} \approx {fmt.number(degrees(theta))}^\circ"
