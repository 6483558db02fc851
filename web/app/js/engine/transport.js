// Reaches the request function in `sleuth serve`. The static build has a file of its own in this one's place.

/** @param {string} request @param {AbortSignal} [signal] @returns {Promise<string>} */
export async function send(request, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("api", { method: "POST", headers, body: request, signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error("The engine cannot be reached. Is the program that serves this page still running?");
  });
  const reply = await response.text();
  if (response.headers.get("Content-Type") !== headers["Content-Type"]) throw new Error(reply.trim());
  return reply;
}
