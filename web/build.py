"""Build purela.html, one page that needs no Python and no network. Building needs Node and npm.

python3 web/build.py [WHERE]
"""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT, PYODIDE = WEB.parent, WEB / "node_modules" / "pyodide"
sys.path[:0] = [str(ROOT), str(WEB)]

from page.shell import shell  # noqa: E402

from purela.documents.style import STYLE  # noqa: E402

# Whatever the page holds or is given, it can fetch nothing and send nothing.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; "
    "style-src 'unsafe-inline'; img-src data:; form-action 'none'; base-uri 'none'"
)
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# What is fetched and then carried or run, and the SHA-256 of those files, one after another. A new
# version in package.json needs a new hash. Under Node, Pyodide imports ws.
FETCHED = (*(f"pyodide/{name}" for name in (*RUNTIME, "*.zip")), "ws/**/*js", "ws/package.json")
SHA256 = "2bc6c1ac788a100cb9dafbbe628beff772e16f774c42809483306488f8e7fab2"
MODULES = ("./engine.js", "./form.js", "./pointer.js", "../../purela/documents/stepper.js")


def json_in(path):
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def installed_version():
    wanted, modules = json_in(WEB / "package.json")["dependencies"], WEB / "node_modules"
    if any(
        json_in(modules / name / "package.json").get("version") != wanted[name] for name in wanted
    ):
        options = ["--silent", "--omit=dev", "--no-package-lock", "--ignore-scripts"]
        subprocess.run([shutil.which("npm") or "npm", "install", *options], cwd=WEB, check=True)
    require_hash(modules)
    return wanted["pyodide"]


def require_hash(modules):
    files = (path.read_bytes() for pattern in FETCHED for path in sorted(modules.glob(pattern)))
    if (found := sha256(b"".join(files)).hexdigest()) != SHA256:
        sys.exit(
            f"What was fetched into {modules} has the SHA-256 {found}, and not that in build.py."
        )


def carried():
    """The files that the worker needs, by name."""
    with tempfile.TemporaryDirectory() as folder:
        for source in (ROOT / "purela", ROOT / "data", WEB / "page"):
            ignored = shutil.ignore_patterns("__pycache__", "*.md")
            shutil.copytree(source, Path(folder, "source", source.name), ignore=ignored)
        subprocess.run(["node", WEB / "bytecode.mjs", WEB / "bytecode.py", folder], check=True)
        paths = [PYODIDE / name for name in RUNTIME]
        paths += [*sorted(Path(folder).glob("*.zip")), WEB / "scripts" / "worker.js"]
        return {path.name: path.read_bytes() for path in paths}


def page():
    notice = {"version": installed_version()}
    main, imports = (WEB / "scripts" / "main.js").read_text(encoding="utf-8"), {}
    for path in MODULES:  # under a bare name, which means the same wherever the page is kept
        main, source = main.replace(path, Path(path).stem), (WEB / "scripts" / path).read_bytes()
        imports[Path(path).stem] = f"data:text/javascript;base64,{b64encode(source).decode()}"
    shells = {lang: shell(lang, notice) for lang in ("en", "es")}
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<title>purela</title>\n<link rel="icon" href="data:,">',
        f"<style>{STYLE}{(WEB / 'style.css').read_text(encoding='utf-8')}</style>",
        f'<script type="importmap">{json.dumps({"imports": imports})}</script>',
        f'</head>\n<body>\n<form autocomplete="off">{shells["en"]}</form>',
        *(f'<template id="shell-{lang}">{html}</template>' for lang, html in shells.items()),
        f'<script type="module">\n{main}</script>',
    ]
    for name, content in carried().items():
        packed = b64encode(gzip.compress(content, mtime=0)).decode()
        parts.append(f'<script type="application/gzip" data-file="{name}">{packed}</script>')
    return "\n".join([*parts, "</body>\n</html>\n"])


if __name__ == "__main__":
    target = Path(sys.argv[1] if sys.argv[1:] else "purela.html")
    target.write_bytes(page().encode())
    print(f"Wrote {target} ({target.stat().st_size / 1e6:.1f} MB)")
