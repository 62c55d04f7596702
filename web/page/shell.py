"""The page as it opens. It is written when the page is built, so that it shows at once."""

from __future__ import annotations

from collections.abc import Iterator

from page.job import EXAMPLES, READING, options_of, takes_second, takes_table
from page.markup import Markup, button, joined, labelled, radios, select, tag
from page.words import catalogue, word
from purela.lessons.topics import NAMES, own_words

SCENES = ("circle", "axis", "jacobi", "components", "rows")
_MAIN = "scale keep divisor covariance method solver pivot degree no-intercept predict".split()
_HINTS = {"keep": "95%", "flip": "2,3", "axes": "1,2", "predict": "5 6", "color": "cos2"}
_HINTS |= {
    "sections": "1-3",
    "plot": "all",
    "rows": "1-20",
    "ignore-rows": "3,7",
    "arithmetic": "3",
}


def shell(lang: str, notice: dict[str, str]) -> Markup:
    def w(key: str, **values: str) -> str:
        return word(key, lang, **values)

    other = "es" if lang == "en" else "en"
    header = tag(
        "header",
        tag("div", tag("h1", "purela"), tag("p", w("tagline")), class_="brand"),
        radios("tab", w("tabs"), {tab: w(f"tab_{tab}") for tab in ("analyse", "explore")}),
        tag(
            "div",
            tag(
                "button",
                word("language", other),
                type="button",
                id="language",
                value=other,
                lang=other,
            ),
            tag("button", w("theme"), type="button", id="theme"),
            class_="settings",
        ),
    )
    status = tag(
        "div",
        tag("progress", aria_labelledby="stage"),
        tag("span", w("starting"), id="stage", role="status"),
        tag("button", w("cancel"), type="button", id="cancel", hidden=True),
        id="status",
        **{f"data_{key}": w(key) for key in ("starting", "working", "cancelled", "failed")},
    )
    footer = tag("footer", tag("p", w("private")), tag("p", w("licence", **notice)))
    return joined([header, tag("main", status, _analyse(lang), _explore(lang)), footer])


def _analyse(lang: str) -> Markup:
    words = catalogue(lang)
    examples = (button(f"example:{name}", words[f"example_{name}"]) for name in EXAMPLES)
    with_b = list(filter(takes_second, NAMES))
    seconds = (
        tag("span", (words | own_words(name, lang))["second"], data_when=f"command:{name}")
        for name in with_b
    )
    data = _card(
        words["data"],
        tag(
            "label",
            words["drop"],
            tag("b", id="chosen"),
            tag("input", type="file", id="file"),
            class_="drop",
        ),
        labelled(words["paste"], _area("text", 4, "3 1; 4 2", "text")),
        labelled(joined(seconds), _area("b", 2, "", None), data_when=f"command:{' '.join(with_b)}"),
        tag("div", id="aside"),
        tag("div", tag("span", words["examples"]), *examples, class_="chips"),
        *(tag("input", type="hidden", name=k, value=v) for k, v in _HIDDEN.items()),
        tag("div", id="refusal", role="alert"),
        _more(words["reading"], [_control(name, spec, lang) for name, spec in READING.items()]),
    )
    commands = {name: own_words(name, lang)["name"] for name in sorted(NAMES, key=_place)}
    views = {view: words[f"view_{view}"] for view in ("report", "lesson", "brief")}
    task = _card(
        words["task"],
        labelled(words["command"], select("command", commands, "pca")),
        radios("view", words["view"], views),
        *(_options(command, lang) for command in commands),
        button("run", words["run"], class_="primary"),
    )
    output = tag(
        "div", *(tag("div", id=name) for name in ("table", "same", "result")), class_="output"
    )
    return tag("div", tag("div", data, task), output, class_="columns", data_when="tab:analyse")


_HIDDEN = {"source": "example", "example": "iris", "upload": "", "state": ""}
_HIDDEN |= {"aside.text": "", "aside.b": ""}


def _place(command: str) -> int:
    return -1 if command == "pca" else 2 if command == "demo" else not takes_table(command)


def _card(title: str, *children: object) -> Markup:
    return tag("section", tag("h2", title), *children, class_="card")


def _area(name: str, rows: int, hint: str, source: str | None) -> Markup:
    return tag(
        "textarea", name=name, rows=rows, placeholder=hint, spellcheck="false", data_source=source
    )


def _more(title: str, controls: list[Markup]) -> Markup:
    return tag("details", tag("summary", title), tag("div", *controls, class_="options"))


def _options(command: str, lang: str) -> Markup:
    def controls(main: bool) -> Iterator[Markup]:
        for name, spec in options_of(command).items():
            if (name in _MAIN) == main:
                yield _control(name, spec, lang, command)

    return tag(
        "div",
        tag("p", own_words(command, lang)["about"], class_="hint"),
        tag("div", *controls(True), class_="options"),
        _more(word("more", lang), list(controls(False))),
        data_when=f"command:{command}",
        hidden=command != "pca",
    )


def _control(name: str, spec: str, lang: str, command: str = "") -> Markup:
    """A list for an option with choices, a box to tick for one with no value, and else text."""
    words, field = catalogue(lang), f"{command}.{name}"
    own = own_words(command, lang) if command else {}
    title = own.get(f"label_{name}") or words[f"option_{name}"]
    if not spec:
        return tag("label", tag("input", type="checkbox", name=field), title, class_="tick")
    if "|" not in spec or spec[-1].isupper():  # the last of its choices may be any value
        hint = "1" if command == "svd" and name == "keep" else _HINTS.get(name)
        return labelled(
            title, tag("input", type="text", name=field, placeholder=hint, autocomplete="off")
        )
    choices = {c: (words | own).get(f"choice_{c}", c) for c in spec.split("|")}
    if command or name in ("missing", "encoding"):  # the first is the default
        choices = {"": choices.pop(next(iter(choices))), **choices}
    else:
        choices = {"": words["choice_auto"], **choices}
    return labelled(title, select(field, choices))


def _explore(lang: str) -> Markup:
    words = catalogue(lang)
    scenes = radios("scene", words["scenes"], {name: words[f"scene_{name}"] for name in SCENES})
    starts = {start: words[f"start_{start}"] for start in ("example", "other", "mine")}
    stage = tag(
        "section",
        *(
            tag(
                "div",
                tag("h2", words[f"title_{name}"]),
                tag("p", words[f"about_{name}"]),
                data_when=f"scene:{name}",
            )
            for name in SCENES
        ),
        tag(
            "div",
            radios("start", words["start"], starts),
            button("reset", words["reset"]),
            class_="chips",
        ),
        tag("div", id="trouble", role="alert"),
        tag(
            "div",
            tag("div", id="stage-figure"),
            tag("div", tag("div", id="knobs"), tag("div", id="readout")),
            class_="scene",
        ),
        class_="card",
    )
    return tag("div", scenes, stage, data_when="tab:explore", hidden=True)
