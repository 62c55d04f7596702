import json
import shlex
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from purela.cli.program import main
from purela.words import advising

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
# For a longer hunt: python3 tests/run.py --hypothesis-profile=hunt
settings.register_profile(
    "hunt", settings.get_profile("seeded"), max_examples=3000, derandomize=False
)
settings.load_profile("seeded")


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, which must be one line on standard error, with exit status 2."""
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1)
        return self.err

    @property
    def answers(self):
        """The options that a question offers, as a shell would split them. It has three lines."""
        _, *answers = self.err.splitlines()
        assert (self.status, self.out, len(answers)) == (2, "", 2), self.err
        return [shlex.split(line[line.index(": --") + 2 :]) for line in answers]


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)

    def run(*words):
        status = main(list(map(str, words)))
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def command_line_advice():
    """Messages spell their options as --decimal, and not as keywords."""
    token = advising.set(str)
    yield
    advising.reset(token)


@pytest.fixture
def saved(tmp_path):
    """Saves text, exactly as given, and returns the file's path."""

    def saved(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return saved
