"""The page's own words, and the library's advice in terms of its controls."""

from __future__ import annotations

import re
from importlib import import_module

from purela import PurelaError
from purela.words import filled
from purela.words.advice import OPTION


def catalogue(lang: str) -> dict[str, str]:
    return import_module(f"page.{lang}").WORDS


def word(key: str, lang: str, /, **values: object) -> str:
    return filled(catalogue(lang)[key], lang, **values)


def in_controls(template: str, lang: str) -> str:
    """ "--decimal comma" becomes the name of that control, with that choice."""
    words = catalogue(lang)

    def control(match: re.Match[str]) -> str:
        name, value = (part.replace(":quoted", "") for part in match.groups(""))
        choice = f": {words.get(f'choice_{value}', value)}" if value else ""
        return words["quoted"].replace("{name}", words.get(f"option_{name}", name) + choice)

    return re.sub(OPTION, control, template)


def refusal(error: PurelaError, lang: str) -> str:
    """Some refusals have the option itself among their facts, with or without its dashes."""
    facts = dict(error.facts)
    for slot in {"name", "other", "option"} & set(facts) if error.key in _OF_OPTIONS else ():
        facts[slot] = in_controls("--" + str(facts[slot]).removeprefix("--"), lang)
    if f"error_{error.key}" in catalogue(lang):
        return word(f"error_{error.key}", lang, **facts)
    return (PurelaError(error.key, **facts) if error.key in _OF_OPTIONS else error).text(lang)


_OF_OPTIONS = ("choice", "whole_number", "needs_option", "not_with", "no_component", "option_value")
