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
  const attempt = async () => {
    const transaction = (await (opening ??= open())).transaction(STORE, mode);
    const request = begin(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser refused"));
    });
    return request.result;
  };
  // A phone may close the database under a page that has been asleep.
  return attempt().catch(() => {
    opening = null;
    return attempt();
  });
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
 * Writes a row, unless the stored one is no longer at the revision that this tab last saw. One never stored is at 0.
 * @param {Row} row @param {number} seen @returns {Promise<Row | "written" | "deleted">} or what another tab left
 */
export async function put(row, seen) {
  const isAsSeen = (/** @type {Row | undefined} */ stored) => (stored?.revision ?? 0) === seen;
  /** @type {Row | undefined} */
  const stored = await transact("readwrite", (store) => {
    const reading = store.get(row.id);
    reading.onsuccess = () => isAsSeen(reading.result) && store.put(row);
    return reading;
  });
  if (!isAsSeen(stored)) return stored ?? "deleted";
  otherTabs.postMessage(row.id);
  return "written";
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
