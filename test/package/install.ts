// Packs the package, which builds it in full, and installs the tarball in an empty folder.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Throws, with all that the program printed, unless it succeeds. */
export function run(command, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    encoding: "utf8",
    timeout: 350_000,
    ...options,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`);
  return stdout;
}

export function installInto(folder, source) {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{"private": true, "type": "module"}');
  const env = {
    ...process.env,
    NODE_EXTRA_CA_CERTS: process.env.CERTIFICATES_FOR_NPM ?? process.env.NODE_EXTRA_CA_CERTS,
  };
  run("npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source], { cwd: folder, env });
  return folder;
}

export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
  run("npm", ["pack", "--pack-destination", scratch]);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  provide("scratch", scratch);
  provide("tarball", tarball);
  provide("installed", installInto(join(scratch, "from tarball"), tarball));
  return () => rmSync(scratch, { recursive: true, force: true });
}
