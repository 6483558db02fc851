// A map that can be dragged, pinched and zoomed. Moving it changes one attribute, and redraws nothing.

import { h } from "./dom.js";
import { centre, roam } from "./spots.js";
import { iconButton } from "./widgets.js";
import { isSame } from "./words.js";

/** A pointer that moves further than this many pixels is dragging, not tapping. */
const TAP_SLACK = 8;
const MOST_SCALE = 3;
const STEP = 1.5;
/** Units of the map that are kept clear round what is framed. */
const MARGIN = 40;
const GLIDE_MILLISECONDS = 300;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * @typedef {object} Framing
 * @property {number} [least] pixels to a unit of the map, below which the points are too small to tap
 * @property {number} [best] the scale to zoom in to
 * @property {Point[]} [soon] are framed too if they fit, so that the map need not move again for them
 * @typedef {ReturnType<typeof bounds>} Bounds
 */

/** @param {Point[]} points */
function bounds(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

export class Viewport {
  /** @type {SVGSVGElement | null} */
  #svg = null;
  /** Pixels to a unit of the map. At 0, the whole map fits. */
  #scale = 0;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;
  /** Frames again what was last followed. */
  #reframe = () => {};
  /** The window's width when that was done: 0 if it could not be seen. */
  #framedAt = 0;
  #glide = 0;
  #framed = "";
  #width;
  #height;
  #middle;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.#width = width;
    this.#height = height;
    this.#middle = { x: width / 2, y: height / 2 };
  }

  /** @param {Child} layers @param {Child} caption goes below the map */
  view(layers, caption) {
    const mounted = (/** @type {SVGSVGElement} */ svg) => this.#attach(svg);
    const svg = h("svg", { role: "group", "aria-label": "The map", mounted, onkeydown: roam }, layers);
    return h(
      "div.viewport",
      { vars: { shape: this.#width / this.#height } },
      h("div.window", null, svg),
      h("div.caption", null, caption),
      h(
        "div.zoom",
        { "data-repeats": "" },
        iconButton("plus", "Zoom in", () => this.#zoom(STEP)),
        iconButton("minus", "Zoom out", () => this.#zoom(1 / STEP)),
        iconButton("fit", "Show the whole map", () => this.#zoom(0)),
      ),
    );
  }

  /** Brings points into view, unless they are in it. It does so only when they change, so that it never fights the user.
   * @param {Point[]} points @param {Framing} [framing] */
  follow(points, framing = {}) {
    const occasion = JSON.stringify(points);
    if (occasion === this.#framed || points.length === 0) return;
    const isFirst = !this.#framed;
    this.#framed = occasion;
    queueMicrotask(() => this.#frame(points, framing, isFirst));
  }

  /** @param {Point[]} points @param {Framing} framing @param {boolean} isAtOnce */
  #frame(points, framing, isAtOnce) {
    const box = this.#svg?.getBoundingClientRect();
    [this.#reframe, this.#framedAt] = [() => this.#frame(points, framing, true), box?.width ?? 0];
    if (!box?.width) return;
    const { least = 0, best = least, soon = [] } = framing;
    const fitting = (/** @type {Bounds} */ { left, right, top, bottom }) =>
      Math.min(box.width / (right - left + 2 * MARGIN), box.height / (bottom - top + 2 * MARGIN));
    /** The nearest middle to the present one that has them in view. @param {Bounds} all @param {number} scale */
    const middleFor = ({ left, right, top, bottom }, scale, margin = MARGIN) => {
      const [across, down] = [box.width, box.height].map((pixels) => pixels / scale / 2 - margin);
      const { x, y } = this.#middle;
      return { x: clamp(x, right - across, left + across), y: clamp(y, bottom - down, top + down) };
    };
    const [now, needed, wanted] = [this.#apply(), bounds(points), bounds([...points, ...soon])];
    const isInView = now <= fitting(needed) * 1.1 && isSame(middleFor(needed, now, MARGIN / 2), this.#middle);
    if (isInView && !isAtOnce && now >= Math.min(least, fitting(needed))) return;
    const shown = fitting(wanted) >= least ? wanted : needed;
    const scale = Math.min(Math.max(now, best), fitting(shown));
    this.#glideTo(middleFor(shown, scale), scale, isAtOnce || stillness.matches ? 0 : GLIDE_MILLISECONDS);
  }

  /** @param {Point} to @param {number} scale @param {number} milliseconds */
  #glideTo(to, scale, milliseconds) {
    const [from, before, began] = [this.#middle, this.#apply(), performance.now()];
    const step = () => {
      const done = milliseconds ? Math.min((performance.now() - began) / milliseconds, 1) : 1;
      const between = (/** @type {number} */ start, /** @type {number} */ end) =>
        start + (end - start) * done * (2 - done);
      [this.#scale, this.#middle] = [between(before, scale), { x: between(from.x, to.x), y: between(from.y, to.y) }];
      this.#apply();
      if (done < 1) this.#glide = requestAnimationFrame(step);
    };
    cancelAnimationFrame(this.#glide);
    step();
  }

  /** @param {SVGSVGElement} svg */
  #attach(svg) {
    this.#svg = svg;
    new ResizeObserver(() => {
      const { width } = svg.getBoundingClientRect();
      if (width && width !== this.#framedAt) this.#reframe();
      this.#apply();
    }).observe(svg);
    svg.addEventListener("pointerdown", (event) => {
      cancelAnimationFrame(this.#glide);
      if (event.isPrimary) this.#pointers.clear();
      if (event.isPrimary) this.#travelled = 0;
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    svg.addEventListener("pointermove", (event) => this.#drag(event));
    svg.addEventListener("pointerup", (event) => this.#pointers.delete(event.pointerId));
    svg.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
    svg.addEventListener(
      "click",
      (event) => event.detail && this.#travelled > TAP_SLACK && event.stopPropagation(),
      true,
    );
    svg.addEventListener("focusin", (event) => this.#keepInSight(/** @type {Element} */ (event.target)));
    svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#apply();
  }

  /** A wheel that can zoom out no further scrolls the page. @param {WheelEvent} event */
  #wheel(event) {
    if (event.deltaY > 0 && this.#scale === 0) return;
    event.preventDefault();
    this.#zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400), { x: event.clientX, y: event.clientY });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), { x: event.clientX, y: event.clientY }];
    if (!from || !event.buttons) return;
    const other = [...this.#pointers.values()].find((point) => point !== from);
    this.#pointers.set(event.pointerId, to);
    this.#travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (this.#travelled <= TAP_SLACK) return;
    this.#svg?.setPointerCapture(event.pointerId);
    const gap = (/** @type {Point} */ point) => (other ? Math.hypot(point.x - other.x, point.y - other.y) || 1 : 1);
    if (other) this.#zoom(gap(to) / gap(from), other);
    else this.#pan(from.x - to.x, from.y - to.y);
  }

  /** @param {Element} element */
  #keepInSight(element) {
    if (!this.#svg || !element.matches(":focus-visible")) return;
    const [box, middle, at] = [this.#svg.getBoundingClientRect(), centre(this.#svg), centre(element)];
    const [x, y] = [at.x - middle.x, at.y - middle.y];
    if (Math.abs(x) > box.width * 0.4 || Math.abs(y) > box.height * 0.4) this.#pan(x, y);
  }

  /** @param {number} x @param {number} y in pixels */
  #pan(x, y) {
    const scale = this.#apply();
    this.#middle = { x: this.#middle.x + x / scale, y: this.#middle.y + y / scale };
    this.#apply();
  }

  /** @param {number} factor @param {Point} [fixed] the point of the screen that stays put */
  #zoom(factor, fixed) {
    if (!this.#svg) return;
    cancelAnimationFrame(this.#glide);
    const [before, middle] = [this.#apply(), centre(this.#svg)];
    this.#scale = Math.min(before * factor, MOST_SCALE);
    const ratio = this.#scale / before - 1;
    this.#pan(fixed ? (fixed.x - middle.x) * ratio : 0, fixed ? (fixed.y - middle.y) * ratio : 0);
  }

  /** Keeps the map within the frame, and returns the scale in force. */
  #apply() {
    const box = this.#svg?.getBoundingClientRect();
    if (!box?.width || !box.height) return 1;
    const whole = Math.min(box.width / this.#width, box.height / this.#height);
    if (this.#scale <= whole) this.#scale = 0;
    const scale = this.#scale || whole;
    const [width, height] = [box.width / scale, box.height / scale];
    const within = (/** @type {number} */ at, /** @type {number} */ seen, /** @type {number} */ all) =>
      seen >= all ? all / 2 : clamp(at, seen / 2, all - seen / 2);
    const { x, y } = this.#middle;
    this.#middle = { x: within(x, width, this.#width), y: within(y, height, this.#height) };
    this.#svg?.setAttribute(
      "viewBox",
      `${this.#middle.x - width / 2} ${this.#middle.y - height / 2} ${width} ${height}`,
    );
    this.#svg?.classList.toggle("zoomed", this.#scale > 0);
    return scale;
  }
}
