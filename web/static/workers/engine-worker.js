// Runs the engine. The first message is the compiled module, and every other is a request.

import { initSync, respond } from "./engine.js";

addEventListener("message", (/** @type {MessageEvent<WebAssembly.Module | string>} */ { data }) => {
  if (typeof data === "string") postMessage(respond(data));
  else initSync({ module: data });
});
