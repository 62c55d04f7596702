// Dragging handles. The figure is replaced as it is dragged, so the region around it listens.

/**
 * @param {HTMLElement} root
 * @param {(move: { action: string, at?: number[], key?: string }) => void} onMove
 */
export function watchHandles(root, onMove) {
  /** @param {Event} event */
  const handleOf = ({ target }) => /** @type {HTMLElement} */ (target).dataset?.handle;
  /** @type {{ action: string, grip: number[] } | null} */
  let held = null;

  root.addEventListener("pointerdown", (event) => {
    if (handleOf(event) === undefined) return;
    // Handles may overlap, and the nearest is the one that is meant.
    const handles = [...root.querySelectorAll("[data-handle]")].map((handle) => {
      const { x, y, width, height } = handle.getBoundingClientRect();
      const grip = [event.clientX - x - width / 2, event.clientY - y - height / 2];
      return { handle: /** @type {HTMLElement} */ (handle), grip };
    });
    const [{ handle, grip }] = handles.sort((a, b) => Math.hypot(...a.grip) - Math.hypot(...b.grip));
    held = { action: handle.dataset.handle ?? "", grip };
    handle.closest("[id]")?.setPointerCapture(event.pointerId);
    handle.focus({ preventScroll: true });
    event.preventDefault();
  });
  root.addEventListener("pointermove", ({ clientX, clientY }) => {
    const box = root.querySelector(".board")?.getBoundingClientRect();
    if (!held || !box) return;
    const [x, y] = [clientX - held.grip[0] - box.x, clientY - held.grip[1] - box.y];
    onMove({ action: held.action, at: [x / box.width, y / box.height] });
  });
  for (const end of ["pointerup", "pointercancel"]) root.addEventListener(end, () => (held = null));
  root.addEventListener("keydown", (event) => {
    const action = handleOf(event);
    if (action === undefined || !event.key.startsWith("Arrow")) return;
    event.preventDefault();
    onMove({ action, key: event.key });
  });
}
