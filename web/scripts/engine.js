// The worker, seen from the page: one request at a time, which can be cancelled.

/** @typedef {{ html?: Record<string, string>, values?: Record<string, string>, file?: { name: string, base64: string } }} Answer */

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The files that the page carries, each gzipped and in base64. */
async function unpacked() {
  const scripts = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-file]")]);
  const entries = scripts.map(async (script) => {
    const packed = new Blob([bytesOf(script.textContent ?? "")]).stream();
    const bytes = await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    script.remove();
    return [script.dataset.file, bytes];
  });
  return Object.fromEntries(await Promise.all(entries));
}

export class Engine {
  /** @param {(stage: string, share: number) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
    this.files = unpacked();
    this.isStarted = false;
    /** @type {Promise<Worker> | null} */
    this.worker = null;
    /** @type {Uint8Array | null} */
    this.sent = null;
    /** @type {((answer: Answer | null) => void) | null} */
    this.settle = null;
  }

  /**
   * The answer, or null if it was cancelled.
   * @param {object} request
   * @param {Uint8Array | null} upload
   * @returns {Promise<Answer | null>}
   */
  ask(request, upload) {
    this.worker ??= this.files.then((files) => {
      // From a file, a module worker starts from a data: URL, but not from a blob.
      const source = encodeURIComponent(new TextDecoder().decode(files["worker.js"]));
      const worker = new Worker(`data:text/javascript,${source}`, { type: "module" });
      worker.postMessage({ files });
      return worker;
    });
    return new Promise((resolve, reject) => {
      this.settle = resolve;
      this.worker?.then((worker) => {
        worker.onerror = reject;
        worker.onmessage = ({ data }) => {
          if (data.answer) resolve(data.answer);
          else if (data.failure) reject(new Error(data.failure));
          else if (data.stage) this.onProgress(data.stage, data.share);
          else this.isStarted = Boolean(performance.mark("python"));
        };
        worker.postMessage({ request, upload: upload === this.sent ? null : upload });
        this.sent = upload;
      }, reject);
    });
  }

  /** Python cannot be interrupted here, so its worker is ended. The next request starts another. */
  cancel() {
    this.worker?.then((worker) => worker.terminate(), () => {});
    [this.worker, this.sent, this.isStarted] = [null, null, false];
    this.settle?.(null);
  }
}
