// The two ways of hosting the app, each on a free port of this computer.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SLEUTH = process.env.SLEUTH ?? fileURLToPath(new URL("../../../target/release/sleuth", import.meta.url));
const DIST = new URL("../../../dist/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Options for a test of the static build, which only CI insists on. */
export const NEEDS_BUILD = { skip: !process.env.CI && !existsSync(DIST) && "there is no dist/: run `node build.js`" };

/** Runs the command line, and parses each line that it prints. */
export function sleuthLines(args, input) {
  const { status, stdout, stderr } = spawnSync(SLEUTH, args, { input, encoding: "utf8", maxBuffer: Infinity });
  // A record that clashes exits with 1.
  if (status !== 0 && status !== 1) throw new Error(`sleuth exited with ${status}: ${stderr}`);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const sleuth = (command, record, ...flags) => sleuthLines([command, "-", "--json", ...flags], record)[0];

export async function serve(...flags) {
  const child = spawn(SLEUTH, ["serve", "--port", "0", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn");
  const { value: url } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  if (!url) throw new Error("`sleuth serve` printed no address");
  return { url, stop: () => child.kill() };
}

/** A plain host: the app is in a folder, and WebAssembly gets no type of its own. */
export async function staticHost() {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace(/^\/(folder\/)?/, "") || "index.html";
    const body = await readFile(new URL(name, DIST)).catch(() => null);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/folder/`, stop: () => server.close().closeAllConnections() };
}
