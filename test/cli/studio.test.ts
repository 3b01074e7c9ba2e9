import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { UNIQUE, workspace } from "./command.js";

async function serve(folder, args = "") {
  const { child, ended } = folder.start(`studio ${args} --port 0 --no-open`);
  const [line] = await once(createInterface(child.stdout), "line");
  return { child, ended, address: new URL(line) };
}

function titledWith(noiseBytes) {
  return JSON.stringify({ title: randomBytes(noiseBytes).toString("base64"), board: ["#"] });
}

/** Unlike `fetch`, this sends the path as it is written. */
async function statusOf({ hostname, port }, path, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method }).end(), "response");
  return response.resume().statusCode;
}

test("it serves its own files on loopback, and nothing else", async () => {
  const { address, child, ended } = await serve(workspace({ "mine.json": UNIQUE }), "mine.json");
  expect(address.hostname).toBe("127.0.0.1");
  expect(address.hash).toMatch(/^#\?v=1&name=mine.json&data=/);
  expect(await (await fetch(address)).text()).toContain("<title>Gridwright");
  for (const path of ["/mine.json", "/../command.cjs", "/%2e%2e/command.cjs", "/%", "//", "/constructor"]) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect(await statusOf(address, "/", "POST")).toBe(405);
  child.kill("SIGINT");
  expect((await ended).signal).toBe("SIGINT");
});

test("a port that is taken, a bad port and a missing file are explained", async () => {
  const folder = workspace();
  const { address } = await serve(folder);
  const failure = (pattern) => ({ status: 2, stdout: "", stderr: expect.stringMatching(pattern) });
  expect(folder.run(`studio --port ${address.port} --no-open`)).toEqual(failure(/Port \d+ cannot be used/));
  expect(folder.run("studio --port 70000 --no-open")).toEqual(failure(/from 0 to 65535/));
  expect(folder.run("studio absent.non --port 0 --no-open")).toEqual(failure(/^absent.non: No such file/));
});

test("a file that the page could not open is reported here", () => {
  const folder = workspace({ "a.json": '{"board":["#","##"]}', "b.png": Buffer.from("\x89PNG\r\n\x1a\n", "latin1") });
  for (const name of ["a.json", "b.png"]) {
    const failure = { status: 2, stdout: "", stderr: expect.stringMatching(`^${name}:`) };
    expect(folder.run(`studio ${name} --port 0 --no-open`)).toEqual(failure);
  }
});

test("a long address is reached through a short one, which cannot be guessed", async () => {
  const { address } = await serve(workspace({ "a.json": titledWith(20_000) }), "a.json");
  expect(address.href.length).toBeLessThan(100);
  expect(await (await fetch(address)).text()).toContain("url=/#?v=1&amp;name=a.json&amp;data=");
  expect(await statusOf(address, "/open/")).toBe(404);
});

test("a file that is too large for an address is left to be dropped on the page", async () => {
  const { address, child, ended } = await serve(workspace({ "a.json": titledWith(800_000) }), "a.json");
  expect(address.hash).toBe("");
  child.kill();
  expect((await ended).stderr).toContain("a.json: warning: It is too large");
});
