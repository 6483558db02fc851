// Small values in the browser's local storage, which is written at once, even as a tab is closing.

const PREFIX = "cardsleuth.";

/** @param {string} key @returns {unknown} null if there is none */
export function readLocal(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value plain data, or null to remove it @returns whether it worked */
export function writeLocal(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. @param {string} start */
export function localNames(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length + start.length));
  } catch {
    return [];
  }
}
