"""Numbers as colours: a few classes between round limits, from light to dark."""

from __future__ import annotations

from bisect import bisect
from math import isfinite

from purela.core.kernels import Floats
from purela.figures.marks import GREY, RAMP, Key
from purela.figures.scales import round_ticks
from purela.plot.chart import Chart


def classes_of(values: Floats, title: str, chart: Chart) -> tuple[list[int], list[Key]]:
    """The colour of each value, and a legend for them."""
    known = list(filter(isfinite, values))
    low, high = min(known, default=0.0), max(known, default=0.0)
    ticks = round_ticks(low, high, len(RAMP) - 1) if high - low > 1e-9 * abs(high) + 1e-300 else ()
    cuts = [(at, text) for at, text in ticks if low < at < high]
    colours = [RAMP[round(k * (len(RAMP) - 1) / (len(cuts) or 1))] for k in range(len(cuts) + 1)]
    limits, texts = [at for at, _ in cuts], [text for _, text in cuts]
    names = [chart.say("between", low=a, high=b) for a, b in zip(texts, texts[1:])]
    names = [f"< {texts[0]}", *names, f"≥ {texts[-1]}"] if cuts else [f"{low:.4g}"]
    legend = [Key(f"{title}:", "words"), *(Key(name, group=g) for name, g in zip(names, colours))]
    legend += [Key(chart.say("no_group"), group=GREY)] * (len(known) < len(values))
    return [colours[bisect(limits, x)] if isfinite(x) else GREY for x in values], legend
