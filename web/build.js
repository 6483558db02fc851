// `node web/build.js` builds the static web app in dist/: the page, with the engine as WebAssembly.
// It needs cargo with the target wasm32-unknown-unknown, and no npm package.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const web = fileURLToPath(new URL(".", import.meta.url));
const dist = join(web, "..", "dist");

function buildEngine() {
  const built = join(web, "..", "target", "web");
  const options = { cwd: join(web, "wasm"), stdio: "inherit", env: { ...process.env, CARGO_TARGET_DIR: built } };
  const cargo = (...args) => execFileSync("cargo", args, options);
  cargo("build", "--package", "engine", "--release", "--target", TARGET);
  cargo("run", "--package", "bind", "--example", "bind", "--", join(built, TARGET, "release", "engine.wasm"), dist);
}

/** Writes `from` to `to` with one piece of it replaced. */
function fillIn(from, to, piece, filling) {
  const text = readFileSync(join(web, from), "utf8");
  if (!text.includes(piece)) throw new Error(`${from} no longer has ${piece}`);
  writeFileSync(
    join(dist, to),
    text.replace(piece, () => filling),
  );
}

function files() {
  const all = readdirSync(dist, { recursive: true }).filter((name) => statSync(join(dist, name)).isFile());
  return all.map((name) => name.replaceAll(sep, "/")).sort();
}

const read = (name) => readFileSync(join(dist, name));

function copyPage() {
  cpSync(join(web, "app"), dist, { recursive: true });
  cpSync(join(web, "static", "transport.js"), join(dist, "js", "engine", "transport.js"));
  cpSync(join(web, "static", "workers", "engine-worker.js"), join(dist, "engine-worker.js"));
  for (const name of ["install.js", "manifest.json", "icon-192.png", "icon-512.png"]) {
    cpSync(join(web, "static", name), join(dist, name));
  }
  // Modules that are announced load together, and not one import after another.
  const modules = files().filter((name) => name.startsWith("js/"));
  const preloads = modules.map((name) => `<link rel="modulepreload" href="${name}" />\n`);
  const head = readFileSync(join(web, "static", "head.html"), "utf8") + preloads.join("");
  fillIn("app/index.html", "index.html", "<title>", `${head}<title>`);
}

function writeServiceWorker() {
  const version = files()
    .reduce((hash, name) => hash.update(read(name)), createHash("sha256"))
    .digest("hex");
  const build = { version, files: files().map((name) => (name === "index.html" ? "./" : name)) };
  fillIn("static/workers/service-worker.js", "service-worker.js", '{ version: "", files: [] }', JSON.stringify(build));
}

rmSync(dist, { recursive: true, force: true });
try {
  buildEngine();
} catch {
  console.error(`The engine did not build. If its target is missing: rustup target add ${TARGET}`);
  process.exit(1);
}
copyPage();
writeServiceWorker();

const kilobytes = (compress) => Math.round(files().reduce((sum, name) => sum + compress(read(name)).length, 0) / 1000);
console.log(`${dist}: ${kilobytes(brotliCompressSync)} kB with Brotli, ${kilobytes(gzipSync)} kB with gzip`);
