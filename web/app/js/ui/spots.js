// The keyboard on a grid or a map: Tab reaches it once, the arrow keys go from spot to spot, and Enter taps one.

/** @type {Record<string, Point | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The attributes of a spot. @param {string} label @param {boolean} isFirst @param {() => unknown} onclick */
export function spot(label, isFirst, onclick) {
  return { role: "button", "data-spot": "", "aria-label": label, tabindex: isFirst ? 0 : -1, onclick };
}

/** @param {Element} element */
export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The `onkeydown` of an element that has spots in it. @param {KeyboardEvent} event */
export function roam(event) {
  const [here, area] = /** @type {Element[]} */ ([event.target, event.currentTarget]);
  const direction = DIRECTIONS[event.key];
  if (!here.matches("[data-spot]") || !(direction || event.key === "Enter" || event.key === " ")) return;
  event.preventDefault();
  if (!direction) {
    here.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    return;
  }
  const from = centre(here);
  let [nearest, least] = [here, Infinity];
  for (const other of area.querySelectorAll("[data-spot]")) {
    const to = centre(other);
    const ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
    const aside = Math.abs((to.x - from.x) * direction.y + (to.y - from.y) * direction.x);
    if (ahead > 2 && ahead + 2 * aside < least) [nearest, least] = [other, ahead + 2 * aside];
  }
  /** @type {HTMLElement} */ (nearest).focus();
}
