// What `sleuth serve` refuses. Every request goes to this computer's loopback address.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { record } from "./support/clue.js";
import { serve } from "./support/hosts.js";

async function started(t, ...flags) {
  const { url, stop } = await serve(...flags);
  t.after(stop);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  const { host, port } = new URL(url);
  const open = async () => {
    const socket = connect(Number(port), "127.0.0.1");
    t.after(() => socket.destroy());
    await once(socket, "connect");
    return socket;
  };
  const send = async (request) => {
    const socket = await open();
    socket.write(request);
    return text(socket);
  };
  const status = async (...lines) => Number((await send(`${lines.join("\r\n")}\r\n\r\n`)).split(" ")[1]);
  return { url, host: `Host: ${host}`, open, send, status };
}

for (const flags of [[], ["--lan"]]) {
  test(`serve ${flags} refuses a foreign Host or Origin, on any method`, async (t) => {
    const { host, status } = await started(t, ...flags);
    assert.equal(await status("GET / HTTP/1.1", host), 200);
    for (const method of ["GET /", "HEAD /", "POST /api", "OPTIONS /api", "PUT /"]) {
      assert.equal(await status(`${method} HTTP/1.1`, "Host: example.com"), 403);
      assert.equal(await status(`${method} HTTP/1.1`, host, "Origin: http://example.com"), 403);
    }
  });
}

test("only the page's own files are served, under a strict policy", async (t) => {
  const { url, host, status } = await started(t);
  const policy = (await fetch(url)).headers.get("Content-Security-Policy");
  assert.match(policy, /^default-src 'none'; script-src 'self';/);
  assert.doesNotMatch(policy, /unsafe/);
  assert.equal(await status("GET /../build.js HTTP/1.1", host), 404);
});

test("a malformed request gets 400, and a wrong method is told the right ones", async (t) => {
  const { host, send, status } = await started(t);
  assert.equal(await status("GET / HTTP/1.1"), 400);
  assert.equal(await status("GET / HTTP/1.1", host, host), 400);
  for (const length of ["ten", "-1", "+2", "", "2\r\nContent-Length: 3", "2\r\nTransfer-Encoding: chunked"]) {
    assert.equal(await status("POST /api HTTP/1.1", host, `Content-Length: ${length}`), 400, length);
  }
  assert.equal(await status("POST /api HTTP/1.1", host, `Content-Length: ${"9".repeat(30)}`), 413);
  assert.match(await send(`GET /api HTTP/1.1\r\n${host}\r\n\r\n`), /^HTTP\/1.1 405.*\r\nAllow: POST\r\n/s);
  assert.match(await send(`POST / HTTP/1.1\r\n${host}\r\n\r\n`), /^HTTP\/1.1 405.*\r\nAllow: GET, HEAD\r\n/s);
});

test("a client that waits to be asked for its body is asked", async (t) => {
  const { host, open } = await started(t);
  const [socket, body] = [await open(), '{"games":{}}'];
  socket.write(`POST /api HTTP/1.1\r\n${host}\r\nExpect: 100-continue\r\nContent-Length: ${body.length}\r\n\r\n`);
  await once(socket, "readable");
  assert.equal(String(socket.read()), "HTTP/1.1 100 Continue\r\n\r\n");
  socket.write(body);
  assert.match(await text(socket), /^HTTP\/1.1 200.*"files"/s);
});

test("silent connections keep nobody out: the oldest makes room, and is sent nothing", async (t) => {
  const { url, open } = await started(t);
  const silent = [];
  while (silent.length < 200) silent.push(await open());
  assert.equal((await fetch(`${url}api`, { method: "POST", body: '{"games":{}}' })).status, 200);
  assert.equal(await text(silent[0]), "");
});

test("requests are limited in size, one that stalls holds up no other, and a connection may be used late", async (t) => {
  const { host, open, send, status } = await started(t);
  const early = await open();
  const stalled = status("POST /api HTTP/1.1", host, "Content-Length: 10");
  assert.match(
    await send(`POST /api HTTP/1.1\r\n${host}\r\nContent-Length: 9000000\r\n\r\n`),
    /^HTTP\/1.1 413.*8 MiB/s,
  );
  assert.equal(await status("POST /api HTTP/1.1", host, "Transfer-Encoding: chunked"), 411);
  assert.equal(await status("GET / HTTP/1.1", host, `Cookie: ${"a".repeat(100_000)}`), 431);
  assert.equal(await status("hello"), 400);
  assert.equal(await status("GET / HTTP/1.1", host), 200);
  assert.equal(await stalled, 408);
  early.write(`GET / HTTP/1.1\r\n${host}\r\n\r\n`);
  assert.match(await text(early), /^HTTP\/1.1 200/);
});

test("a crowd of requests waits its turn", async (t) => {
  const { host, status } = await started(t);
  const request = () => status("POST /api HTTP/1.1", host, "Content-Length: 0");
  const statuses = await Promise.all(Array.from({ length: 100 }, request));
  assert.deepEqual(new Set(statuses), new Set([200]));
});

test("--timeout limits the work on a request, and the server goes on", async (t) => {
  const { url } = await started(t, "--timeout", "0");
  const ask = async (request) => (await fetch(`${url}api`, { method: "POST", body: JSON.stringify(request) })).json();
  assert.equal((await ask({ solve: { record: record(), odds: true } })).error.kind, "gave_up");
  assert.equal((await ask({ outline: { record: record() } })).entries.length, 10);
});
