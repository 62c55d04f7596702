"""Virtual environments for the tests and the benchmarks, made on first use."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def environment(purpose, packages):
    """The Python of an environment that has these packages. There is one for each interpreter."""
    folder = ROOT / f".venv-{purpose}-{sys.implementation.cache_tag}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    record, wanted = folder / "installed.txt", "\n".join(packages)
    if not (python.exists() and record.exists() and record.read_text() == wanted):
        print(f"Installing {', '.join(packages)} in {folder.name}", flush=True)
        venv.create(folder, with_pip=True, clear=True, symlinks=os.name != "nt")
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, *packages], check=True)
        record.write_text(wanted)
    return python
