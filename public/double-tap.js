// Drops the second half of a double tap if the first half has put something else under the finger.

const MILLISECONDS = 350;
const PIXELS = 30;

/** @type {{x: number, y: number, liftedAt: number, control: unknown} | undefined} */
let first;
let isMouse = false;
let isDropping = false;

/**
 * All of a board is one control, and so is all that has the same `data-quick`, so fast play is never dropped.
 * @param {number} x
 * @param {number} y
 */
function controlAt(x, y) {
  const element = document.elementFromPoint(x, y);
  const quick = element?.closest("[role=grid], [data-quick]");
  return quick?.getAttribute("data-quick") ?? quick ?? element?.closest("button, a, label, summary") ?? element;
}

/** @param {MouseEvent} event @param {boolean} isSoon */
function press({ clientX: x, clientY: y }, isSoon) {
  const isSecond = first && isSoon && Math.hypot(x - first.x, y - first.y) < PIXELS;
  isDropping = !!first && !!isSecond && controlAt(first.x, first.y) !== first.control;
  first = isDropping ? undefined : { x, y, liftedAt: -Infinity, control: controlAt(x, y) };
}

/**
 * @template {keyof WindowEventMap} Name
 * @param {Name} name
 * @param {(event: WindowEventMap[Name]) => void} notice
 */
function guard(name, notice = () => {}) {
  /** @param {WindowEventMap[Name]} event */
  const listener = (event) => {
    notice(event);
    if (!isDropping) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  addEventListener(name, listener, { capture: true });
}

guard("pointerdown", (event) => {
  isMouse = event.pointerType === "mouse";
  isDropping = false;
  if (!isMouse) press(event, event.timeStamp - (first?.liftedAt ?? -Infinity) < MILLISECONDS);
});
guard("pointerup", (event) => first && (first.liftedAt = event.timeStamp));
// For a mouse, the system counts the clicks by the player's own setting.
guard("mousedown", (event) => isMouse && press(event, event.detail > 1));
guard("mouseup");
// A click that no pointer made, as by a key or a screen reader, counts no presses.
guard("click", (event) => (isDropping &&= event.detail > 0));

export {};
