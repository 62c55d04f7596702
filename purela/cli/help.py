"""The text of --help."""

from __future__ import annotations

from purela.commands.arguments import parts_of
from purela.figures.console import wrapped
from purela.lessons.topics import NAMES, definition_of, own_words
from purela.words import catalogue, say


def help_text(command: str | None, lang: str) -> str:
    if command is None:
        commands = [_entry(name, own_words(name, lang)["about"], 17) for name in NAMES]
        return "\n".join([say("help.opening", lang), *commands, say("help.closing", lang)])
    operands, options, *_ = definition_of(command)
    words = catalogue("help", lang) | own_words(command, lang)
    about = [words["about"], *(words.get(f"about_{word.lower()}") for word in operands.split())]
    if others := NAMES[command].replace("/", "").split()[1:]:
        about.append(say("help.other_names", lang, names=others))
    lines = [say("help.usage", lang, usage=f"{command} {operands}".strip()), ""]
    lines += [*wrapped(" ".join(filter(None, about)), 79), "", words["options"]]
    for flag, sign, value in map(parts_of, options.split()):
        usage = f"--{flag} " + (f"[{value}]" if sign == "?" else value)
        lines.append(_entry(usage.strip(), words[f"option_{flag.replace('-', '_')}"], 24))
    return "\n".join([*lines, "", words["examples_title"], words["examples"]])


def _entry(name: str, words: str, indent: int) -> str:
    new_line = "\n" + " " * indent
    first = f"  {name}".ljust(indent) if len(name) + 4 <= indent else f"  {name}{new_line}"
    return first + new_line.join(wrapped(words, 79 - indent))
