// Drawing: views describe elements, and the document is patched to match. Text is only ever set as text.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Describes an element, as in `h("button.primary", { onclick }, "Save")`. Besides attributes and handlers there are
 * `class` (a name, or names to booleans), `vars` (CSS variables), `key` (a new one makes a new element) and `mounted`.
 * @param {string} selector @param {Attributes | null} [attributes] @param {Child[]} children @returns {VNode}
 */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const given = /** @type {string | Record<string, unknown>} */ (attributes?.class ?? {});
  const chosen = Object.entries(typeof given === "string" ? { [given]: true } : given).flatMap(([name, on]) =>
    on ? [name] : [],
  );
  classes.push(...chosen);
  return { tag, attributes: { ...attributes, class: classes.join(" ") || null }, children: flatten(children) };
}

/** What is absent keeps its place as empty text, so that its neighbours keep their elements.
 * @param {Child} child @returns {(VNode | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return [typeof child === "number" ? String(child) : child || ""];
}

let draw = () => {};
let isDue = false;
/** @type {(error: unknown) => void} */
let report = () => {};
/** @type {(() => void)[]} */
const afterDrawing = [];

/** @param {Element} root @param {View} view @param {typeof report} onError gets what a handler throws */
export function mount(root, view, onError) {
  /** @type {(VNode | string)[]} */
  let shown = [];
  report = onError;
  draw = () => {
    isDue = false;
    const wanted = flatten(view());
    const focused = focusPath();
    patchChildren(root, shown, wanted);
    keepFocus(focused);
    shown = wanted;
    afterDrawing.splice(0).forEach((hook) => hook());
  };
  redraw();
}

/** What the keyboard is on, and all that holds it. */
function focusPath() {
  const path = [];
  for (let one = document.querySelector(":focus-visible"); one; one = one.parentElement) path.push(one);
  return path;
}

/** When what the keyboard was on has gone, it goes to the nearest thing that is left. @param {Element[]} path */
function keepFocus([focused, ...holders]) {
  if (!focused || focused.isConnected || holders.some((holder) => holder.matches("dialog"))) return;
  const near = holders.map((holder) => holder.isConnected && holder.querySelector('[tabindex="0"], button:enabled'));
  /** @type {HTMLElement | undefined} */ (near.find(Boolean))?.focus({ preventScroll: true });
}

/** Every handler is followed by this. Call it when state changes in any other way. */
export function redraw() {
  if (!isDue) queueMicrotask(() => draw());
  isDue = true;
}

/** @param {Element} parent @param {(VNode | string)[]} shown @param {(VNode | string)[]} wanted */
function patchChildren(parent, shown, wanted) {
  const nodes = [...parent.childNodes];
  wanted.forEach((next, index) => {
    const [last, node] = [shown[index], nodes[index]];
    if (last === next) return;
    if (last === undefined) parent.append(create(next, parent));
    else if (typeof last === "string" || typeof next === "string") node.replaceWith(create(next, parent));
    else if (last.tag !== next.tag || last.attributes.key !== next.attributes.key)
      node.replaceWith(create(next, parent));
    else patch(/** @type {HTMLElement} */ (node), last, next);
  });
  nodes.slice(wanted.length).forEach((node) => node.remove());
}

/** @param {VNode | string} wanted @param {Element} parent */
function create(wanted, parent) {
  if (typeof wanted === "string") return document.createTextNode(wanted);
  const { tag, attributes } = wanted;
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  patch(element, { tag, attributes: {}, children: [] }, wanted);
  const { mounted } = attributes;
  if (typeof mounted === "function") afterDrawing.push(() => mounted(element));
  return element;
}

/** Children come first, so that a `select` has its options before it gets its value.
 * @param {HTMLElement | SVGElement} element @param {VNode} last @param {VNode} next */
function patch(element, last, next) {
  patchChildren(element, last.children, next.children);
  for (const name in { ...last.attributes, ...next.attributes }) {
    const value = next.attributes[name];
    if (name === "value" || name === "checked") {
      if (Reflect.get(element, name) !== value) Reflect.set(element, name, value ?? "");
    } else if (value !== last.attributes[name] && name !== "key" && name !== "mounted") {
      set(element, name, value);
    }
  }
}

/** @param {HTMLElement | SVGElement} element @param {string} name @param {unknown} value */
function set(element, name, value) {
  if (name.startsWith("on")) {
    Reflect.set(element, name, typeof value === "function" ? (/** @type {Event} */ event) => run(value, event) : null);
  } else if (name === "vars") {
    for (const [key, one] of Object.entries(/** @type {Record<string, unknown>} */ (value ?? {})))
      element.style.setProperty(`--${key}`, String(one));
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, String(value));
  }
}

/** What is marked `aria-disabled` is about to change, and takes no tap. @param {Function} handler @param {Event} event */
function run(handler, event) {
  if (event.type === "click" && /** @type {Element} */ (event.target).closest("[aria-disabled=true]")) return;
  (async () => handler(event))().catch(report).finally(redraw);
  redraw();
}
