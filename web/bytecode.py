"""Runs in Pyodide. It packs the page's Python as bytecode, since compiling would delay its start.

The archives are not compressed, because the page gzips each as a whole.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

SOURCE = Path("/build/source")
NEEDLESS = tuple(  # unless importing the package loads them
    "email/ http/ multiprocessing/ pydoc unittest/ xmlrpc/ _pyrepl/ _pydecimal _pydatetime _pyio "
    "doctest pdb bdb pickletools optparse tarfile mailbox imaplib smtplib ftplib poplib wsgiref/ "
    "xml/dom/ xml/sax/ dbm/ tomllib/ plistlib configparser".split()
)
ALSO = "fractions json html csv base64 random encodings.cp437 encodings.cp1252 encodings.utf_16"


def add(archive, name, source, as_bytecode):
    if as_bytecode:
        code = compile(source, name, "exec", dont_inherit=True, optimize=2)
        name, source = name + "c", MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), source)


sys.dont_write_bytecode = True
sys.path.insert(0, str(SOURCE))
names = sorted(path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.*"))
modules = [name[:-3].replace("/", ".") for name in names if name.endswith(".py")]
for module in [*modules, *ALSO.split()]:
    if not module.endswith("__main__"):
        import_module(module.removesuffix(".__init__"))

with ZipFile("/build/page.zip", "w") as archive:
    for name in names:
        add(archive, name, (SOURCE / name).read_bytes(), name.endswith(".py"))

library = next(path for path in sys.path if path.endswith(".zip"))
used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
with ZipFile(library) as old, ZipFile("/build/python_stdlib.zip", "w") as new:
    for name in old.namelist():
        if (is_used := f"{library}/{name}" in used) or not name.startswith(NEEDLESS):
            add(new, name, old.read(name), is_used and name.endswith(".py"))
