"""Everything on the page that is words, reading or mathematics. The scripts only carry it.

A request holds the form's fields and what was done. Its answer holds HTML for some regions of the
page, and new values for some fields. Nothing is kept in between, so a worker can be replaced.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from time import monotonic

from page.request import Request
from page.words import in_controls
from purela.support.progress import listening
from purela.words import advising, say


def respond(text: str, tell: Callable[[str, float], None]) -> str:
    """`tell` is given the stage of any long work, and the share of it that is done."""
    request, due = Request(**json.loads(text)), monotonic() + 0.3

    def listen(stage: str, share: float) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + 0.1
            tell(say(f"help.stage_{stage}", request.lang), share)

    if request.tab == "explore":
        from page.explore import answer
    else:
        from page.analyse import answer
    token = advising.set(lambda template: in_controls(template, request.lang))
    try:
        with listening(listen):
            return json.dumps(answer(request))
    finally:
        advising.reset(token)
