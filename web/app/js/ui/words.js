// Small pieces of wording.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** A share in hundredths that never rounds to 0 or 100, because it is not certain. @param {number} share */
export function hundredths(share) {
  const whole = Math.round(share * 100);
  if (whole === 0) return "<1";
  return whole === 100 ? ">99" : String(whole);
}

/** @param {number} share */
export const percent = (share) => `${hundredths(share)}%`;

/** @param {unknown} error */
export function sentence(error) {
  const text = capital(error instanceof Error ? error.message : String(error));
  return /[.?!…]$/.test(text) ? text : `${text}.`;
}

/** The list with an item added, or removed if it was there. @template T @param {T[]} list @param {T} item */
export const toggled = (list, item) => (list.includes(item) ? list.filter((one) => one !== item) : [...list, item]);

/** @param {unknown} one @param {unknown} other plain data */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
