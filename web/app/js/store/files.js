// Games into and out of files, in the command line's formats.

import { Refusal, ask } from "../engine/ask.js";
import { KeptGame } from "./kept-game.js";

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

/** @param {File} file @returns the game, and what reading it skipped or assumed */
export async function importFile(file) {
  const bytes = await bytesOf(file);
  const read = await ask("import", { bytes }).catch((/** @type {Error} */ error) => {
    const line = error instanceof Refusal && error.line ? `, line ${error.line}` : "";
    throw new Error(`In ${file.name}${line}: ${error.message}`);
  });
  const [game, name] = [read.game, file.name.replace(/\.\w+$/, "")];
  if ("saved" in read) {
    return { kept: await KeptGame.create({ game, kind: "play", text: read.saved, title: name }), notes: [] };
  }
  const kept = await KeptGame.create({ game, kind: "notepad", text: read.record, title: read.title ?? name });
  return { kept, notes: read.notes };
}

/** @param {string} title @param {string} record @param {"json" | "text"} to */
export async function exportRecord(title, record, to) {
  download(title, to === "json" ? "json" : "txt", (await ask("export", { record, to })).text);
}

/** The game as it is kept. This needs no engine, so it works whatever else has failed. @param {Row} row */
export const exportAsKept = (row) => download(row.title, "json", row.text);

/** @param {string} title @param {string} extension @param {string} text */
function download(title, extension, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = `${
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 80) ?? "game"
  }.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
