// Buttons, chips, fields and notices.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {Child} label @param {() => unknown} onclick @param {Attributes} [more] */
export const button = (label, onclick, more) => h("button.button", { type: "button", onclick, ...more }, label);

/** @param {Child} label @param {() => unknown} onclick @param {Attributes} [more] */
export const primary = (label, onclick, more) => button(label, onclick, { class: "primary", ...more });

/** @param {import("./icons.js").IconName} name @param {string} label @param {() => unknown} onclick
 * @param {Attributes} [more] */
export function iconButton(name, label, onclick, more) {
  return h("button.icon-button", { type: "button", "aria-label": label, title: label, onclick, ...more }, icon(name));
}

export const homeLink = () => h("a.icon-button", { href: "#/", "aria-label": "All games" }, icon("back"));

/** @param {Child[]} buttons */
export const actions = (...buttons) => h("div.actions", null, buttons);

/** @param {Child} label @param {boolean} isOn @param {() => unknown} onclick @param {Attributes} [more] */
export function chip(label, isOn, onclick, more) {
  return h("button.chip", { type: "button", "aria-pressed": isOn, onclick, ...more }, label);
}

/** @param {string} legend @param {Child[]} children */
export const group = (legend, ...children) => h("fieldset", null, h("legend", null, legend), children);

/**
 * A labelled set of chips.
 * @template {string} T
 * @param {string} legend @param {readonly T[]} options @param {T | null | undefined | T[]} chosen
 * @param {(option: T) => unknown} pick @param {(option: T) => Attributes} [more]
 */
export function chips(legend, options, chosen, pick, more) {
  const isOn = (/** @type {T} */ option) => (Array.isArray(chosen) ? chosen.includes(option) : chosen === option);

  const each = options.map((option) => chip(option, isOn(option), () => pick(option), more?.(option)));
  return group(legend, chipRows(options, each));
}

/** Lays chips out in even rows, as many to a row as fit a phone. @param {readonly string[]} labels @param {Child} each */
export function chipRows(labels, each) {
  const longest = Math.max(0, ...labels.map((label) => label.length));
  const most = [Infinity, Infinity, 20, 13, 8, 6, 4].findLastIndex((letters) => longest <= letters) || 1;
  const columns = Math.ceil(labels.length / Math.ceil(labels.length / most));
  return h("div.chips", { vars: { columns } }, each);
}

/** A handler that is given a control's value. @param {(value: string) => unknown} take */
export const withValue = (take) => (/** @type {Event} */ event) =>
  take(/** @type {HTMLInputElement} */ (event.target).value);

/** Names and cards are not words for a phone to mend. */
const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @param {string} value @param {(value: string) => unknown} set @param {Attributes} [more] */
export function input(value, set, more) {
  return h("input", { value, oninput: withValue(set), ...AS_TYPED, ...more });
}

/** @param {string} value @param {(value: string) => unknown} set @param {Attributes} [more] */
export function textArea(value, set, more) {
  return h("textarea", { value, oninput: withValue(set), ...AS_TYPED, rows: 4, ...more });
}

/** @param {(string | [value: string, label: string])[]} options @param {string} value
 * @param {(value: string) => unknown} set @param {Attributes} [more] */
export function select(options, value, set, more) {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const each = pairs.map(([value, label]) => h("option", { key: value, value }, label));
  return h("select", { value, onchange: withValue(set), ...more }, each);
}

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label.field", null, h("span", null, label), control);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
export function checkbox(label, checked, set) {
  return h("label.check", null, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);
}

/** @param {() => unknown} submit @param {Child[]} children */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h("form", { onsubmit }, children);
}

/** Of many questions: Enter in a box goes on to the next, and only the button ends it. @param {Child[]} children */
export function longForm(...children) {
  /** @param {KeyboardEvent} event */
  function onkeydown({ key, isComposing, target, currentTarget }) {
    if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement) || target.form) return;
    const next = target.closest("fieldset") ?? /** @type {Element} */ (currentTarget);
    const boxes = [...next.querySelectorAll("input")];
    target.blur();
    boxes.at(boxes.indexOf(target) + 1)?.focus();
  }
  return h("div.long-form", { onkeydown }, children);
}

/** The foot of a long form. @param {Child} progress @param {string} label @param {() => unknown} finish @param {boolean} isReady */
export function finishBar(progress, label, finish, isReady) {
  return h("div.finish", null, hint(progress), primary(label, finish, { disabled: !isReady }));
}

/** @param {Child} label @param {Attributes} [more] */
export const submit = (label, more) => h("button.button", { type: "submit", class: "primary", ...more }, label);

/** @param {string} summary @param {Child[]} children */
export const details = (summary, ...children) => h("details", null, h("summary", null, summary), children);

/** @param {Child[]} children */
export const hint = (...children) => h("p.hint", null, children);

/** @param {Element} element */
export const reveal = (element) => element.scrollIntoView({ block: "nearest" });

/** @param {string | null} message */
export function problem(message) {
  return message && h("p.problem", { role: "alert", key: message }, icon("warning"), h("span", null, message));
}

/** A map must stay where it is. @param {Element} element */
const revealOffMap = (element) => element.closest(".board:has(> .viewport)") || reveal(element);

/** It scrolls into sight as it appears. @param {"good" | "warning" | "bad" | "plain"} tone @param {Child[]} children */
export function notice(tone, ...children) {
  return h(
    "div.notice",
    { class: tone, role: tone === "bad" || tone === "good" ? "alert" : "status", mounted: revealOffMap },
    children,
  );
}

/** @param {() => unknown} cancel */
export function working(cancel) {
  return h("div.working", { role: "status" }, h("span.spinner"), "Thinking…", button("Cancel", cancel));
}
