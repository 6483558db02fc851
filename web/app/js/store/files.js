// Games into and out of files, in the command line's formats.

import { Refusal, ask } from "../engine/ask.js";

/** The engine's own limit is on the request. This one only spares reading a huge file. */
const MOST_BYTES = 16 << 20;

/** Takes the file out of a chooser, so that it can be chosen again. @param {Event} event @returns {File | undefined} */
export function chosenFile(event) {
  const chooser = /** @type {HTMLInputElement} */ (event.target);
  const [file] = chooser.files ?? [];
  chooser.value = "";
  return file;
}

/** A character for each byte: the engine works out the encoding. @param {File} file */
export async function bytesOf(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large to be a game.`);
  return Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
}

/** @param {File} file @returns {Promise<NewRow>} */
export async function readGame(file) {
  const read = await ask("import", { bytes: await bytesOf(file) }).catch((/** @type {Error} */ error) => {
    const line = error instanceof Refusal && error.line ? `, line ${error.line}` : "";
    throw new Error(`In ${file.name}${line}: ${error.message}`);
  });
  const [game, title] = [read.game, file.name.replace(/\.\w+$/, "")];
  if ("saved" in read) return { game, kind: "play", text: read.saved, title };
  return { game, kind: "notepad", text: read.record, title: read.title ?? title, notes: read.notes };
}

/** A played game's record keeps its own title, which says whether god mode was used.
 * @param {Row} row @param {string} record @param {"json" | "text"} to */
export async function exportRecord({ title, kind }, record, to) {
  const { text } = await ask("export", { record, to, title: kind === "play" ? null : title });
  download(title, to === "json" ? "json" : "txt", text);
}

/** The game as it is kept. This needs no engine, so it works whatever else has failed. @param {Row} row */
export const exportAsKept = (row) => download(row.title, "json", row.text);

/** A saved game's name travels as the file's. @param {string} title @param {string} extension @param {string} text */
export function download(title, extension, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const name = title.replace(/[\p{C}\\/:*?"<>|\s]+/gu, " ").replace(/^[ .]+|[ .]+$/g, "");
  link.download = `${[...name].slice(0, 80).join("") || "game"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
