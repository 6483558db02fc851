// Runs the engine. The first message is the compiled module, and every other is a request.

import { initSync, respond } from "./engine.js";

let starting = true;

addEventListener("message", ({ data }) => {
  if (starting) initSync({ module: data });
  else postMessage(respond(data));
  starting = false;
});
