"""The text of --help."""

from __future__ import annotations

from purela.cli.arguments import COMMANDS, parts_of
from purela.figures.console import wrapped
from purela.words import catalogue, say


def help_text(command: str | None, lang: str) -> str:
    if command is None:
        commands = [_entry(name, say(f"help.{name}", lang), 15) for name in COMMANDS]
        return "\n".join([say("help.opening", lang), *commands, say("help.closing", lang)])
    operands, options = COMMANDS[command]
    about = say(f"help.{command}", lang)
    if operands:
        about += " " + say(f"help.about_{operands.split()[0].lower()}", lang)
    lines = [say("help.usage", lang, usage=f"{command} {operands}".strip()), ""]
    lines += [*wrapped(about, 79), "", say("help.options", lang)]
    for option in options.split():
        flag, sign, value = parts_of(option)
        name, usage = (
            flag.replace("-", "_"),
            f"--{flag} " + (f"[{value}]" if sign == "?" else value),
        )
        is_own = f"{command}_{name}" in catalogue("help", lang)
        words = say(f"help.{command}_{name}" if is_own else f"help.option_{name}", lang)
        lines.append(_entry(usage.strip(), words, 24))
    return "\n".join(
        [*lines, "", say("help.examples", lang), say(f"help.{command}_examples", lang)]
    )


def _entry(name: str, words: str, indent: int) -> str:
    new_line = "\n" + " " * indent
    first = f"  {name}".ljust(indent) if len(name) + 4 <= indent else f"  {name}{new_line}"
    return first + new_line.join(wrapped(words, 79 - indent))
