// Import the wheel in the browser's Python, write a lesson, and print the demo's numbers.
const { readFileSync } = require("node:fs");

require("pyodide").loadPyodide().then((python) => {
  python.unpackArchive(new Uint8Array(readFileSync(process.argv[2])), "wheel");
  python.runPython(`
import purela
from purela.cli.program import main

page = purela.explain(purela.pca(purela.example("iris")), lang="es").html()
assert "<math" in page and "<svg" in page and "2.91849782" in page
main(["demo", "--json"])
`);
});
