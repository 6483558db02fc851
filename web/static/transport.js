// Reaches the request function as WebAssembly, in workers. It takes the place of app/js/engine/transport.js.
// Each request has a worker to itself, so that a long one holds up nothing, and can be stopped by ending its worker.

const TIMEOUT_MILLISECONDS = 60_000;
/** A cancelled request gets this long to finish, which is cheaper than starting another worker. */
const GRACE_MILLISECONDS = 200;
const MOST_IDLE = 3;

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | null} */
let compiling = null;

async function compile() {
  try {
    const response = await fetch("engine_bg.wasm");
    // Not every static host gives the type that compiling from a stream requires.
    const headers = { "Content-Type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(response.body, { headers }));
  } catch {
    compiling = null;
    throw new Error("The engine could not be loaded. Check the connection, and try again.");
  }
}

async function hire() {
  const module = await (compiling ??= compile());
  const worker = new Worker("engine-worker.js", { type: "module" });
  worker.onerror = () => idle.splice(0).forEach((one) => one.terminate());
  worker.postMessage(module);
  return worker;
}

/** @param {string} request @param {AbortSignal} [signal] @returns {Promise<string>} */
export async function send(request, signal) {
  const worker = idle.pop() ?? (await hire());
  return new Promise((resolve, reject) => {
    /** @param {string} message */
    function dismiss(message) {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      worker.terminate();
      reject(new Error(message));
    }
    function cancel() {
      reject(signal?.reason);
      clearTimeout(timer);
      timer = setTimeout(dismiss, GRACE_MILLISECONDS, "");
    }
    let timer = setTimeout(dismiss, TIMEOUT_MILLISECONDS, "The engine gave up: this would take too long.");
    worker.onerror = () => dismiss("The engine failed, perhaps for lack of memory. Your game is as it was.");
    worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      if (idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      resolve(data);
    };
    worker.postMessage(request);
    if (signal?.aborted) cancel();
    else signal?.addEventListener("abort", cancel);
  });
}

// The first tap should not have to wait for the engine.
hire().then(
  (worker) => idle.push(worker),
  () => {},
);
