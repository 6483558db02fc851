// The games that this browser keeps, in IndexedDB, whose transactions hold across tabs.

const STORE = "games";
const otherTabs = new BroadcastChannel("cardsleuth");

/** @type {Promise<IDBDatabase> | null} */
let opening = null;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("cardsleuth", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Resolves to the result of the request that `begin` returns, once the whole transaction has gone through.
 * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest<T>} begin
 * @returns {Promise<T>}
 */
async function transact(mode, begin) {
  try {
    const transaction = (await (opening ??= open())).transaction(STORE, mode);
    const request = begin(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused"));
    });
  } catch (error) {
    // A phone may close the database under a page that has been asleep.
    opening = null;
    throw error;
  }
}

/** The last played first. @returns {Promise<Row[]>} */
export async function list() {
  return (await transact("readonly", (store) => /** @type {IDBRequest<Row[]>} */ (store.getAll()))).sort(
    (one, other) => other.updated - one.updated,
  );
}

/** @param {string} id @returns {Promise<Row | undefined>} */
export const get = (id) => transact("readonly", (store) => store.get(id));

/**
 * Writes a row, unless the stored one is no longer at the revision that this tab last saw.
 * @param {Row} row @param {number} seen @returns {Promise<Row | null>} the other tab's row, if it was there first
 */
export async function put(row, seen) {
  const isNewer = (/** @type {Row | undefined} */ stored) => stored !== undefined && stored.revision !== seen;
  /** @type {Row | undefined} */
  const stored = await transact("readwrite", (store) => {
    const reading = store.get(row.id);
    reading.onsuccess = () => isNewer(reading.result) || store.put(row);
    return reading;
  });
  if (stored && isNewer(stored)) return stored;
  otherTabs.postMessage(row.id);
  return null;
}

/** @param {string} id */
export async function remove(id) {
  await transact("readwrite", (store) => store.delete(id));
  otherTabs.postMessage(id);
}

/** @param {() => void} listener is called when another tab has changed a game */
export function watch(listener) {
  otherTabs.addEventListener("message", listener);
  // A tab that was frozen has missed its messages.
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
