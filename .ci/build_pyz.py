"""Build purela.pyz, one file that runs as a program and imports from sys.path.

python3 .ci/build_pyz.py [WHERE]

It carries bytecode for the Python that builds it. Any other passes over that, and uses the source.
"""

import shutil
import subprocess
import sys
import tempfile
import zipapp
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    target = Path(sys.argv[1] if sys.argv[1:] else "purela.pyz")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("purela", "data"):
            ignored = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, Path(folder, name), ignore=ignored)
        shutil.copy(ROOT / "purela" / "__main__.py", folder)
        # The columns that a traceback would underline are left out, for they are a sixth of it.
        compiler = [sys.executable, "-X", "no_debug_ranges", "-m", "compileall", "-q", "-b"]
        options = ["--invalidation-mode", "unchecked-hash", "-s", folder]
        subprocess.run([*compiler, *options, folder], check=True)
        zipapp.create_archive(folder, target, "/usr/bin/env python3", compressed=True)
    print(f"Wrote {target} ({target.stat().st_size // 1000} kB)")
