"""Run the tests, in an environment of their own. Any arguments are passed on to pytest."""

import subprocess
import sys

from environments import ROOT, environment

if __name__ == "__main__":
    python = environment("tests", ["pytest", "hypothesis"])
    sys.exit(subprocess.call([str(python), "-m", "pytest", "-q", *sys.argv[1:]], cwd=ROOT))
