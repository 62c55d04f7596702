"""Build purela.pyz, one file that runs as a program and imports from sys.path.

python3 .ci/build_pyz.py [WHERE]

It carries bytecode for the Python that builds it. Any other passes over that, and uses the source.
To keep the file small, only what an answer needs has any. The rest is compiled when it is used.
"""

import shutil
import subprocess
import sys
import tempfile
import zipapp
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NEEDED = """
import contextlib, io, sys
from purela.cli.program import main
from purela.lessons.topics import NAMES, definition_of
with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")):
    for name in NAMES:
        operands, _, _, example = definition_of(name)
        assert main([name, *(["--example"] if operands == "FILE" else example)]) == 0
print(*(m.__file__ for name, m in sys.modules.items() if name.split(".")[0] == "purela"), sep="\\n")
"""

if __name__ == "__main__":
    target = Path(sys.argv[1] if sys.argv[1:] else "purela.pyz")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("purela", "data"):
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, Path(folder, name), ignore=ignored)
        shutil.copy(ROOT / "purela" / "__main__.py", folder)
        needed = subprocess.check_output(
            [sys.executable, "-BE", "-c", NEEDED], cwd=folder, text=True
        )
        # The columns that a traceback would underline are left out, for they are a sixth of it.
        compiler = [sys.executable, "-X", "no_debug_ranges", "-m", "compileall", "-q", "-b"]
        options = ["--invalidation-mode", "unchecked-hash", "-s", str(Path(folder).resolve())]
        subprocess.run([*compiler, *options, *needed.splitlines()], check=True, cwd=folder)
        zipapp.create_archive(folder, target, "/usr/bin/env python3", compressed=True)
    print(f"Wrote {target} ({target.stat().st_size // 1000} kB)")
