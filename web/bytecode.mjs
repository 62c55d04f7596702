// For build.py: runs a Python script in Pyodide, whose bytecode the page must carry.
//   node bytecode.mjs SCRIPT FOLDER      The script sees that folder as /build.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder] = process.argv.slice(2);
const python = await loadPyodide();
python.mountNodeFS("/build", folder);
try {
  python.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message); // uncaught, Node would print all of Pyodide's source
  process.exitCode = 1;
}
