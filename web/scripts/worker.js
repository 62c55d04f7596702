// Runs Python away from the page. Every file that it needs arrives in the first message.

/** @type {Promise<{ python: any, respond: any }>} */
let ready;

/** @param {Record<string, Blob>} files */
async function start(files) {
  /** @param {string} name */
  const module = (name) =>
    import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    module("pyodide.mjs"),
    module("pyodide.asm.mjs"),
  ]);
  const lockFileContents = { ...JSON.parse(await files["pyodide-lock.json"].text()), packages: {} };
  const python = await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents });
  postMessage({ started: true });
  python.FS.writeFile("/page.zip", new Uint8Array(await files["page.zip"].arrayBuffer()));
  python.FS.mkdirTree("/data/work");
  python.FS.chdir("/data/work");
  python.pyimport("sys").path = python.toPy(["/page.zip", ...python.pyimport("sys").path].filter(Boolean));
  return { python, respond: python.pyimport("page").respond };
}

onmessage = async ({ data }) => {
  if (data.files) {
    ready = start(data.files);
    return;
  }
  try {
    const { python, respond } = await ready;
    if (data.upload) python.FS.writeFile("/data/upload", data.upload);
    /** @type {(stage: string, share: number) => void} */
    const tell = (stage, share) => postMessage({ stage, share });
    postMessage({ answer: JSON.parse(respond(JSON.stringify(data.request), tell)) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
