"""Opens a saved page in WebKit, the engine of Safari, and prints what a script finds there.

    xvfb-run /usr/bin/python3 webkit.py FILE SCRIPT

SCRIPT is the body of an async function that returns JSON's kind of value. It needs Debian's own
Python, which has the bindings.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

file, script = sys.argv[1:]
view, window, status = WebKit2.WebView(), Gtk.Window(default_width=1100, default_height=900), 1


def loaded(_, event):
    if event == WebKit2.LoadEvent.FINISHED:
        view.call_async_javascript_function(script, -1, None, None, None, None, answered)


def answered(_, result):
    global status
    try:
        print(view.call_async_javascript_function_finish(result).to_json(0))
        status = 0
    finally:
        Gtk.main_quit()


view.connect("load-changed", loaded)
view.load_uri(Path(file).resolve().as_uri())
window.add(view)
window.show_all()
GLib.timeout_add_seconds(120, Gtk.main_quit)
Gtk.main()
sys.exit(status)
