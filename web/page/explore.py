"""The second tab: scenes in which the theory moves. A scene's state travels in a hidden field."""

from __future__ import annotations

import json
from importlib import import_module

from page.markup import tag
from page.request import Answer, Request
from page.words import refusal
from purela import PurelaError

_EMPTY = dict.fromkeys(("trouble", "stage-figure", "knobs", "readout"), "")


def answer(request: Request) -> Answer:
    name = request.field("scene")
    scene, origin = import_module(f"page.scenes.{name}"), [name, request.field("start")]
    saved = json.loads(request.field("state") or "{}")
    try:
        is_new = request.action == "reset" or saved.get("origin") != origin
        state = {**scene.start(request), "origin": origin} if is_new else saved
        if is_new:  # the knobs on the page are still those of the last scene
            request = request._replace(
                action="", fields={k: v for k, v in request.fields.items() if k[:5] != "knob."}
            )
        html, values = scene.show(state, request)
    except PurelaError as error:
        trouble = tag("p", refusal(error, request.lang), class_="refusal")
        return {"html": {**_EMPTY, "trouble": trouble}, "values": {"state": ""}}
    if not is_new and request.action != "redraw":  # a knob must not be replaced while it is held
        del html["knobs"]
    return {"html": {"trouble": "", **html}, "values": {**values, "state": json.dumps(state)}}
