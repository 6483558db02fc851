// The two ways of hosting the app, each on a free port of this computer.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const SLEUTH = process.env.SLEUTH ?? fileURLToPath(new URL("../../../target/release/sleuth", import.meta.url));
const DIST = new URL("../../../dist/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Runs the command line, and parses each line that it prints. */
export function sleuthLines(args, input) {
  const output = execFileSync(SLEUTH, args, { input, encoding: "utf8", maxBuffer: Infinity });
  return output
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
