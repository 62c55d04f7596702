"""The English and the Spanish say the same things, and every key in the source is in them."""

import re
import runpy
import string

import pytest
from examples import ROOT

PACKAGE = ROOT / "purela"
ENGLISH = {path.parent.name: path for path in PACKAGE.rglob("en.py")}
ENGLISH |= {path.stem: path for path in (PACKAGE / "words" / "en").glob("[!_]*.py")}


def words(topic, lang):
    parts = [
        {"en": lang, "en.py": f"{lang}.py"}.get(part, part) for part in ENGLISH[topic].parts[-2:]
    ]
    return runpy.run_path(str(ENGLISH[topic].parent.parent.joinpath(*parts)))["WORDS"]


def placeholders(template):
    return {name for _, name, _, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("topic", sorted(ENGLISH))
def test_the_catalogues_are_in_step(topic):
    english, spanish = words(topic, "en"), words(topic, "es")
    assert list(english) == list(spanish)
    assert english != spanish
    for key in english:
        assert placeholders(english[key]) == placeholders(spanish[key]), key
        assert "heads" not in key or english[key].count(";") == spanish[key].count(";")


def test_no_fact_of_a_refusal_hides_one_of_its_attributes():
    for template in words("error", "en").values():
        assert not placeholders(template) & {"text", "key", "facts", "args"}, template


def test_every_key_that_the_source_spells_out_is_in_the_catalogue():
    source = "".join(path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py"))
    used = set(re.findall(rf'"({"|".join(ENGLISH)})\.(\w+)"', source))
    used |= {("error", key) for key in re.findall(r'(?:Purela|Singular)Error\(\s*"(\w+)"', source)}
    used |= {("note", key) for key in re.findall(r'Note\(\s*"(\w+)"', source)}
    used |= {("plot", key) for key in re.findall(r'chart\.(?:say|note)\(\s*"(\w+)"', source)}
    catalogues = {topic: words(topic, "en") for topic in ENGLISH}
    assert not [(topic, key) for topic, key in used if key not in catalogues[topic]]
