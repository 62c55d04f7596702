"""How purela's sentences are filled in, and the catalogues of its refusals, notes and help.

The key "error.too_few_points" is the entry "too_few_points" of `en/error.py` or `es/error.py`.
Lessons and plots keep their catalogues beside their code. A placeholder may choose between singular
and plural, as in "{n} {n:row|rows}".

>>> filled("{n:,} {n:row|rows}", "en", n=1500), say("note.lines", "es", which=[3])
('1,500 rows', 'la línea 3')
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module

from purela.words.advice import as_keywords, quoted

LANGUAGES = ("en", "es")
LONGEST_LIST = 8
advising: ContextVar[Callable[[str], str]] = ContextVar("advising", default=as_keywords)

# Control characters, and the marks that reverse the direction of writing, would let a label
# rewrite a terminal or break an SVG file.
_UNPRINTABLE = dict.fromkeys(
    [*range(32), *range(127, 160), *range(0x2028, 0x202F), *range(0x2066, 0x206A), 0xFFFE, 0xFFFF],
    " ",
)


def say(key: str, lang: str = "en", /, **values: object) -> str:
    """The sentence that `key` stands for, with its placeholders filled."""
    topic, name = key.split(".")
    return filled(catalogue(topic, lang)[name], lang, **values)


def catalogue(topic: str, lang: str) -> dict[str, str]:
    words: dict[str, str] = import_module(f"{__name__}.{lang}.{topic}").WORDS
    return words


def filled(template: str, lang: str, /, **values: object) -> str:
    if "--" in template:
        template = advising.get()(template)
    return template.format_map({slot: _Worded(value, lang) for slot, value in values.items()})


@contextmanager
def without_asides() -> Iterator[None]:
    """Sentences lose their advice in brackets, such as (--header)."""
    advise = advising.get()
    token = advising.set(lambda template: advise(re.sub(r" \(--[^()]*\)", "", template)))
    try:
        yield
    finally:
        advising.reset(token)


def printable(text: str) -> str:
    """`text` with a space for each character that would not print as itself."""
    if text.isprintable():
        return text
    return text.translate(_UNPRINTABLE).encode("utf-8", "replace").decode("utf-8")


class _Worded:
    """A value on its way into a sentence."""

    def __init__(self, value: object, lang: str) -> None:
        self.value, self.lang = value, lang

    def __format__(self, spec: str) -> str:
        value = self.value
        if "|" in spec:
            one, many = spec.split("|")
            return one if (len(value) if isinstance(value, (list, tuple)) else value) == 1 else many
        if hasattr(value, "facts") and hasattr(value, "text"):  # a note or a refusal
            return str(value.text(self.lang))
        if isinstance(value, (list, tuple)):
            return self._listed(
                [format(_Worded(item, self.lang)) for item in value[:9]], len(value)
            )
        if spec == "quoted":
            return quoted(str(value))
        if spec == "," and self.lang == "es":  # a Spanish reader takes 1,500 for one and a half
            return format(value, spec).replace(",", "\N{NO-BREAK SPACE}")
        return printable(format(value, spec))

    def _listed(self, items: list[str], count: int) -> str:
        if count > LONGEST_LIST:
            more = count - LONGEST_LIST
            return say("note.and_more", self.lang, items=", ".join(items[:LONGEST_LIST]), n=more)
        if count < 2:
            return "".join(items)
        sounds_i = items[-1].lower() == "y" or items[-1][:1] in "iíIÍ"  # as in "x e y"
        key = "note.and_i" if sounds_i else "note.and"
        return say(key, self.lang, items=", ".join(items[:-1]), last=items[-1])
