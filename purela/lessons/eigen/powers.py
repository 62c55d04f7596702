"""Aᵏ by a diagonal form, and the steady state of a Markov chain."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.kernels import dots
from purela.documents.blocks import Block, Equation
from purela.errors import PurelaError
from purela.factor.powers import Chain, Power
from purela.factor.spectrum import Spectrum, diagonal_for
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import Numbers
from purela.lessons.elimination.lesson import unknowns
from purela.lessons.elimination.operations import reduction_of


def chain_of(result: Spectrum) -> Chain | None:
    """A matrix of only ones and zeros is seldom meant as a chain."""
    return result.chain if any(0 < a < 1 for row in result.matrix for a in row) else None


def stated(result: Spectrum, k: int | str | None, fmt: Formatter) -> Iterator[Block]:
    if isinstance(k, str):
        yield from _every_power(result, result.raised(1), fmt)
    elif k is not None:
        yield from fmt.in_full(f"A^{{{k}}}", result.power(k))
    if chain := chain_of(result):
        yield fmt.step("eigen.markov_by_rows" if chain.by_rows else "eigen.markov")
        yield from _steady(result, chain, fmt)


def _steady(result: Spectrum, chain: Chain, fmt: Formatter) -> Iterator[Block]:
    if result.steady_state is None:
        yield fmt.answer("eigen.steady_states", n=len(chain.states))
        yield from fmt.basis("Q", chain.states)
        return
    yield fmt.answer("eigen.steady_state")
    yield from fmt.listed("q", result.steady_state)
    if not result.iterates:
        others = sorted(map(abs, map(complex, result.values)))[:-1]
        yield fmt.step("eigen.settles" if max(others, default=0) < 1 - 1e-9 else "eigen.cycles")


def sections(result: Spectrum, k: int | str | None, fmt: Formatter) -> Iterator[Block]:
    if k is not None:
        yield fmt.section("eigen.powers", _power(result, k, fmt))
    if chain := chain_of(result):
        yield fmt.section("eigen.steady", _chain(result, chain, fmt))


def diagonal(entries: Numbers) -> list[Numbers]:
    return [[a if i == j else 0 for j in range(len(entries))] for i, a in enumerate(entries)]


def _power(result: Spectrum, k: int | str, fmt: Formatter) -> Iterator[Block]:
    """For a letter, the formula of every power."""
    power, k = (result.raised(1), "k") if isinstance(k, str) else (result.raised(k), k)
    name, P = f"A^{{{k}}}", result.basis_matrix if power.P_inverse else []
    if power.P_inverse:
        Dk = diagonal([f"{fmt.base(value)}^{{{k}}}" for value in diagonal_for(result.eigenspaces)])
        sides = [fmt.matrix(Dk), *[fmt.matrix(diagonal(power.diagonal))] * (k != "k")]
        yield fmt.p("eigen.why_powers")
        yield Equation(rf"P = {fmt.matrix(P)}, \quad P^{{-1}} = {fmt.matrix(power.P_inverse)}")
        yield Equation(" = ".join([f"D^{{{k}}}", *sides]))
        factors = f"{fmt.matrix(P)} {sides[-1]} {fmt.matrix(power.P_inverse)}"
        yield Equation(f"{name} = P D^{{{k}}} P^{{-1}} = {factors}")
    elif k != "k":
        yield fmt.step("eigen.by_squaring")
    yield from _every_power(result, power, fmt) if k == "k" else fmt.in_full(name, power.value)


def _every_power(result: Spectrum, power: Power, fmt: Formatter) -> Iterator[Block]:
    """PDᵏP⁻¹, gathered by eigenvalue."""
    if not power.P_inverse:
        raise PurelaError("no_general_power")
    first, layers = 0, []
    for value, count, _ in result.eigenspaces:
        part, first = slice(first, first + count), first + count
        layer = [dots(zip(*power.P_inverse[part]), row[part]) for row in result.basis_matrix]
        layers += [f"{fmt.base(value)}^k " * (value != 1) + fmt.matrix(layer)] * (value != 0)
    yield fmt.step("eigen.any_power")
    yield Equation("A^k = " + (" + ".join(layers) or "0"))


def _chain(result: Spectrum, chain: Chain, fmt: Formatter) -> Iterator[Block]:
    yield fmt.step("eigen.markov_by_rows" if chain.by_rows else "eigen.markov")
    yield fmt.step("eigen.solve_steady_by_rows" if chain.by_rows else "eigen.solve_steady")
    yield from reduction_of(chain.reduction, fmt)
    yield from unknowns(chain.reduction, len(result.matrix), fmt, "q")
    yield fmt.step("eigen.add_to_one")
    yield from _steady(result, chain, fmt)
