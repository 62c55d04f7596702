// Shows a lesson's moves one at a time. Every frame and word is already on the page.

/** @param {ParentNode} root */
export function addSteppers(root) {
  root.querySelectorAll(".moves").forEach(addStepper);
}

/** @param {Element} moves */
function addStepper(moves) {
  const frames = [...moves.querySelectorAll(".move")];
  const [previous, next, play, pause, all] = moves.querySelectorAll("button");
  const counter = moves.querySelectorAll("output")[0];
  let at = 0;
  let timer = 0;

  /** @param {number} k */
  const show = (k) => {
    at = Math.max(0, Math.min(k, frames.length - 1));
    frames.forEach((frame, i) => frame.classList.toggle("now", i === at));
    counter.value = `${at + 1} / ${frames.length}`;
    previous.ariaDisabled = String(at === 0);
    next.ariaDisabled = String(at === frames.length - 1);
    all.ariaPressed = "false";
    moves.classList.add("stepping");
  };
  /** @param {boolean} on */
  const playing = (on) => {
    const hadFocus = [play, pause].some((button) => button === document.activeElement);
    clearInterval(timer);
    timer = on ? window.setInterval(() => (at < frames.length - 1 ? show(at + 1) : playing(false)), 1800) : 0;
    [play.hidden, pause.hidden] = [on, !on];
    if (hadFocus) (on ? pause : play).focus({ preventScroll: true });
  };

  previous.onclick = () => (playing(false), show(at - 1));
  next.onclick = () => (playing(false), show(at + 1));
  play.onclick = () => (show(at === frames.length - 1 ? 0 : at), playing(true));
  pause.onclick = () => playing(false);
  all.onclick = () => {
    playing(false);
    all.ariaPressed = String(!moves.classList.toggle("stepping"));
  };
  moves.querySelector(".controls")?.removeAttribute("hidden");
  show(0);
}
