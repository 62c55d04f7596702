// Passes what the user does to Python, and puts its answers on the page.
import { addSteppers } from "../../purela/documents/stepper.js";
import { Engine, bytesOf } from "./engine.js";
import { byId, fill, form, save, setValues, showWhatApplies, values } from "./form.js";
import { watchHandles } from "./pointer.js";

/** @typedef {{ action: string, at?: number[], key?: string }} Deed */

const root = document.documentElement;
const engine = new Engine((stage, share) => report(stage, share));
/** @type {Deed[]} */
const waiting = [];
/** @type {Uint8Array | null} */
let upload = null;
let [isBusy, typing, playing] = [false, 0, 0];

/**
 * @param {string} text
 * @param {number} [share]
 */
function report(text, share) {
  const bar = /** @type {HTMLProgressElement} */ (byId("status").querySelector("progress"));
  if (share === undefined) bar.removeAttribute("value");
  else bar.value = share;
  byId("stage").textContent = text;
  byId("status").hidden = !text;
  bar.hidden = !isBusy;
  byId("cancel").hidden = !isBusy || !engine.isStarted;
}

/** @param {string} key */
const said = (key) => byId("status").dataset[key] ?? "";

/**
 * A drag or a slider that comes again replaces the one that was waiting.
 * @param {Deed} deed
 */
function ask(deed) {
  const isRepeated = deed.at || !deed.action || deed.action.startsWith("knob.");
  if (isRepeated && waiting.at(-1)?.action === deed.action) waiting.pop();
  waiting.push(deed);
  if (!isBusy) work();
}

async function work() {
  isBusy = true;
  form.ariaBusy = "true";
  const patience = setInterval(() => {
    if (byId("status").hidden || engine.isStarted === byId("cancel").hidden) {
      report(said(engine.isStarted ? "working" : "starting"));
    }
  }, 300);
  let outcome = "";
  for (let deed; (deed = waiting.shift()); ) {
    const fields = values();
    const width = byId("stage-figure").clientWidth;
    try {
      const answer = await engine.ask({ ...deed, fields, width, tab: fields.tab, lang: root.lang }, upload);
      if (answer) show(answer, fields);
      if (deed.action === "run" && answer?.html?.result) byId("result").scrollIntoView({ behavior: "smooth" });
      outcome = answer ? "" : "cancelled";
    } catch (error) {
      console.error(error);
      engine.cancel();
      fill({ result: "", same: "" });
      outcome = "failed";
    }
  }
  clearInterval(patience);
  isBusy = false;
  form.ariaBusy = "false";
  report(outcome && said(outcome));
}

/**
 * @param {import("./engine.js").Answer} answer
 * @param {Record<string, string>} asked the fields, as they were then
 */
function show({ html = {}, values: changes = {}, file }, asked) {
  const now = values();
  const since = Object.entries(now).filter(([name, value]) => asked[name] !== value);
  fill(html);
  setValues({ ...changes, ...Object.fromEntries(since) }); // what the user did meanwhile stands
  if (html.result) addSteppers(byId("result"));
  if (html.refusal && !document.activeElement?.matches("textarea, input")) {
    byId("refusal").scrollIntoView({ block: "nearest" });
  }
  if (file) save(file.name, bytesOf(file.base64));
  performance.mark("answer");
}

/** @param {File | undefined} file */
async function take(file) {
  if (!file) return;
  upload = new Uint8Array(await file.arrayBuffer());
  setValues({ source: "file", upload: file.name, tab: "analyse", state: "" });
  ask({ action: "" });
}

/** @param {HTMLElement | null} button the one that keeps pressing another, until that is spent */
function play(button) {
  clearInterval(playing);
  const isOn = button?.ariaPressed === "false";
  for (const each of form.querySelectorAll("[data-repeat]")) each.ariaPressed = "false";
  if (!button || !isOn) return;
  const action = button.dataset.repeat ?? "";
  button.ariaPressed = "true";
  ask({ action });
  playing = window.setInterval(
    () => (form.querySelector(`[data-spent~="${action}"]`) ? play(null) : ask({ action })),
    900,
  );
}

/** @param {string} lang */
function speak(lang) {
  const kept = values();
  play(null);
  root.lang = lang;
  const table = byId("table").innerHTML; // it holds the roles that were chosen
  form.innerHTML = byId(`shell-${lang}`).innerHTML;
  fill({ table });
  setValues(kept);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const control = /** @type {HTMLInputElement} */ (target);
  if (control.type === "file") {
    take(control.files?.[0]);
    control.value = ""; // so that the same file, once corrected, can be picked again
    return;
  }
  if (control.dataset.source) setValues({ source: control.dataset.source });
  showWhatApplies();
  play(null);
  clearTimeout(typing);
  if (control.closest("[data-quiet]")) return;
  const deed = { action: control.type === "range" ? control.name : control.name === "tab" ? "redraw" : "" };
  if (["text", "textarea"].includes(control.type)) typing = window.setTimeout(() => ask(deed), 600);
  else ask(deed);
});
form.addEventListener("keydown", ({ key, target }) => {
  const action = /** @type {HTMLElement} */ (target).dataset.enter;
  if (key === "Enter" && action) ask({ action });
});
form.addEventListener("click", ({ target }) => {
  const button = /** @type {HTMLElement} */ (target).closest("button");
  if (button?.id === "cancel") {
    waiting.length = 0;
    engine.cancel();
  } else if (button?.id === "theme") {
    const isDark = getComputedStyle(root).getPropertyValue("--dark").trim() === "1";
    root.dataset.theme = isDark ? "light" : "dark";
  } else if (button?.id === "language") {
    speak(button.value);
    byId("language").focus();
    ask({ action: "redraw" });
  } else if (button?.dataset.repeat) {
    play(button);
  } else if (button?.dataset.action) {
    play(null);
    ask({ action: button.dataset.action });
  }
});
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  take(event.dataTransfer?.files[0]);
});
let width = innerWidth;
addEventListener("resize", () => {
  if (width !== (width = innerWidth) && values().tab === "explore") ask({ action: "" });
});
watchHandles(form, ask);

if (navigator.language.startsWith("es")) speak("es");
showWhatApplies();
ask({ action: "" });
