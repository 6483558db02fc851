// The labels of the decks that come with the engine.

/** @type {Record<string, string>} */
export const EDITIONS = {
  Classic: "classic",
  "UK Cluedo": "uk",
  "Dr Orchid": "orchid",
  "Master Detective": "master-detective",
  DVD: "dvd",
  Manor: "manor",
};
