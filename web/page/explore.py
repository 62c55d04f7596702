"""The second tab: scenes in which the theory moves. Their states travel in a hidden field."""

from __future__ import annotations

import json
from importlib import import_module
from zlib import crc32

from page.markup import tag
from page.request import Answer, Request
from page.words import refusal, word
from purela import PurelaError

_EMPTY = dict.fromkeys(("trouble", "stage-figure", "knobs", "readout"), "")


def answer(request: Request) -> Answer:
    name, start = request.field("scene"), request.field("start")
    scene, key = import_module(f"page.scenes.{name}"), f"{name} {start}"
    saved, data = json.loads(request.field("state") or "{}"), start == "mine" and _data(request)
    is_new = request.action == "reset" or saved.get(key, {}).get("data") != data
    is_other = is_new or saved.get("shown") != key
    try:
        if is_new:
            saved[key] = {**scene.start(request), "data": data}
        if is_other:  # the knobs on the page are still those of the last scene
            fields = {k: v for k, v in request.fields.items() if not k.startswith("knob.")}
            request = request._replace(action="", fields=fields)
        html, values = scene.show(saved[key], request)
    except PurelaError as error:
        where = f" {word('under_analyse', request.lang)}" * (start == "mine")
        trouble = tag("p", refusal(error, request.lang), where, class_="refusal")
        saved.pop(key, None)
        html, values, key = {**_EMPTY, "trouble": trouble}, {}, ""
    if key and not is_other and request.action != "redraw":
        del html["knobs"]  # a knob must not be replaced while it is held
    state = json.dumps({**saved, "shown": key})
    return {"html": {"trouble": "", **html}, "values": {**values, "state": state}}


def _data(request: Request) -> int:
    """A number that changes with the data and options of the first tab."""
    own = ("tab", "view", "scene", "start", "state", "knob.")
    return crc32(repr([x for x in request.fields.items() if not x[0].startswith(own)]).encode())
