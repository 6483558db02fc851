// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each gives a `send(command, parameters)`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** Tries until it gives something. */
export async function eventually(what, attempt) {
  let failure = "";
  for (const end = Date.now() + 90_000; Date.now() < end; await pause(100)) {
    const result = await attempt().catch((error) => void (failure = error.message));
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}. ${failure}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Programs that share a home folder, and end together. */
async function workplace() {
  const [home, children] = [await mkdtemp(join(tmpdir(), "browser-")), []];
  function start(program, args, { env, stdio = "ignore" } = {}) {
    const child = spawn(program, args, { stdio, env: { PATH: process.env.PATH, HOME: home, ...env } });
    children.unshift([child, once(child, "exit")]);
    return child;
  }
  async function close() {
    for (const [child, exit] of children) await (child.kill(), exit);
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
  return { home, start, close };
}

/** Firefox speaks WebDriver's commands over a socket of its own: a length, a colon and JSON. */
export async function firefox() {
  const [{ home, start, close }, port] = await Promise.all([workplace(), freePort()]);
  await writeFile(join(home, "user.js"), `user_pref("marionette.port", ${port});`);
  start("firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", home]);
  const socket = await eventually("Firefox", async () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "data").then(() => socket);
  });
  const chunks = socket[Symbol.asyncIterator]();
  async function send(command, parameters = {}) {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    let bytes = Buffer.alloc(0);
    const start = () => bytes.indexOf(":") + 1;
    while (!start() || bytes.length < start() + parseInt(bytes)) {
      bytes = Buffer.concat([bytes, (await chunks.next()).value]);
    }
    const [, , error, result] = JSON.parse(bytes.subarray(start()));
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await send("NewSession");
  return { send, close: () => (socket.destroy(), close()) };
}

export async function webkit() {
  const [{ start, close }, port] = await Promise.all([workplace(), freePort()]);
  const screen = start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(screen.stdout, "data");
  start("WebKitWebDriver", [`--port=${port}`], { env: { DISPLAY: `:${parseInt(display)}` } });
  async function request(path, parameters, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(parameters) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await eventually("WebKit", () => request("", { capabilities: {} }));
  function send(command, { id, ...parameters } = {}) {
    const paths = {
      Navigate: "url",
      Refresh: "refresh",
      ExecuteScript: "execute/sync",
      ElementSendKeys: `element/${id}/value`,
      PerformActions: "actions",
    };
    return request(`/${sessionId}/${paths[command]}`, parameters);
  }
  return { send, close: () => request(`/${sessionId}`, undefined, "DELETE").finally(close) };
}
