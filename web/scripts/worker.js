// Runs Python away from the page. Every file that it needs arrives in the first message.

/** @type {Promise<{ python: any, respond: any }>} */
let ready;

/**
 * In WebKit, a worker that came from a data: URL can neither read a Blob nor import from one.
 * @param {Record<string, ArrayBuffer>} files
 */
async function start(files) {
  /** @param {string} name */
  const text = (name) => new TextDecoder().decode(files[name]);
  /** @param {string} name */
  const module = (name) => import(`data:text/javascript,${encodeURIComponent(text(name))}`);
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop() ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    module("pyodide.mjs"),
    module("pyodide.asm.mjs"),
  ]);
  const lockFileContents = { ...JSON.parse(text("pyodide-lock.json")), packages: {} };
  const python = await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents });
  postMessage({ started: true });
  python.FS.writeFile("/page.zip", new Uint8Array(files["page.zip"]));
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
