// Reading and writing the page.

export const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const controls = () => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]")]);

/** @returns {Record<string, string>} */
export const values = () =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** @param {Record<string, string>} changes */
export function setValues(changes) {
  for (const control of controls().filter(({ name }) => name in changes)) {
    const value = changes[control.name];
    if (["radio", "checkbox"].includes(control.type)) control.checked = control.value === value;
    else control.value = value;
  }
  showWhatApplies();
}

/** An element with data-when="name:a b" is shown while that field is a or b. */
export function showWhatApplies() {
  const now = values();
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-when]"))) {
    const [name, wanted] = (element.dataset.when ?? "").split(":");
    element.hidden = !wanted.split(" ").includes(now[name]);
  }
}

/**
 * Replace what regions hold, and keep the focus, the scrolling and what was unfolded.
 * @param {Record<string, string>} regions
 */
export function fill(regions) {
  const focused = document.activeElement;
  const key = ["name", "data-handle", "data-action"].find((each) => focused?.hasAttribute(each));
  for (const [id, html] of Object.entries(regions)) {
    const region = byId(id);
    const left = region.querySelector(".scrolls")?.scrollLeft ?? 0;
    const isOpen = Boolean(region.querySelector("details[id][open]"));
    region.innerHTML = html;
    region.querySelector(".scrolls")?.scrollTo({ left });
    region.querySelector("details[id]")?.toggleAttribute("open", isOpen);
  }
  if (key && focused && !focused.isConnected) {
    const twin = form.querySelector(`[${key}="${CSS.escape(focused.getAttribute(key) ?? "")}"]`);
    /** @type {HTMLElement | null} */ (twin)?.focus({ preventScroll: true });
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
