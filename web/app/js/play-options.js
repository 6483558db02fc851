// The questions that several games ask before a game against the computer.

/** @type {PlayOption} */
export const LEVEL = {
  label: "The computer's level",
  initial: "Medium",
  choices: { Easy: { level: ["easy"] }, Medium: { level: ["medium"] }, Hard: { level: ["hard"] } },
};

/** @param {number} least @param {number} most @returns {PlayOption} */
export function playerCounts(least, most) {
  const counts = Array.from({ length: most - least + 1 }, (/** @type {unknown} */ _, index) => String(least + index));
  const choices = Object.fromEntries(counts.map((count) => [count, { players: [count] }]));
  return { label: "Players, you included", initial: "4", choices };
}

/** @param {"On" | "Off"} initial @returns {PlayOption} */
export function notepadHelp(initial) {
  return {
    label: "The notepad, which does the deducing for you",
    initial,
    choices: { On: {}, Off: { "no-notepad": [] } },
  };
}
