"""HTML in which text stays text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from purela.figures.svg import escaped


class Markup(str):
    """Text that is HTML already."""


def joined(parts: Iterable[object]) -> Markup:
    """Whatever is not Markup is escaped. None and False are left out."""
    kept = (part for part in parts if part is not None and part is not False)
    return Markup(
        "".join(part if isinstance(part, Markup) else escaped(str(part)) for part in kept)
    )


def tag(kind: str, /, *children: object, **attributes: object) -> Markup:
    """`class_` and `data_for` stand for class and data-for. True is an attribute with no value."""
    listed = "".join(
        f' {name.strip("_").replace("_", "-")}="{"" if value is True else escaped(str(value))}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    return Markup(f"<{kind}{listed}>" + ("" if kind == "input" else f"{joined(children)}</{kind}>"))


def select(name: str, choices: Mapping[str, str], chosen: str = "", **attributes: object) -> Markup:
    options = (tag("option", text, value=v, selected=v == chosen) for v, text in choices.items())
    return tag("select", *options, name=name, **attributes)


def labelled(text: str, control: Markup, **attributes: object) -> Markup:
    return tag("label", tag("span", text), control, **attributes)


def button(action: str, text: str, **attributes: object) -> Markup:
    return tag("button", text, type="button", data_action=action, **attributes)


def radios(name: str, title: str, choices: Mapping[str, str]) -> Markup:
    each = (
        tag(
            "label",
            tag("input", type="radio", name=name, value=v, checked=not k),
            tag("span", text),
        )
        for k, (v, text) in enumerate(choices.items())
    )
    return tag("div", *each, class_="choices", role="radiogroup", aria_label=title)


def code(lines: Iterable[str]) -> Markup:
    return tag("pre", tag("code", Markup("\n".join(map(escaped, lines)))), tabindex=0)
