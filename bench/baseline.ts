import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const CACHE = join(import.meta.dirname, "../.baselines");

/** The folder of a built checkout: the one that is named, or else that of a commit of ours, which is built on first use. */
export function checkoutOf(folderOrCommit: string): string {
  if (existsSync(join(folderOrCommit, "dist"))) return resolve(folderOrCommit);
  const commit = execFileSync("git", ["rev-parse", "--verify", `${folderOrCommit}^{commit}`], {
    encoding: "utf8",
  }).trim();
  const folder = join(CACHE, commit);
  const receipt = join(folder, "built");
  if (existsSync(receipt)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-x", "-C", folder], {
    input: execFileSync("git", ["archive", commit], { maxBuffer: 2 ** 30 }),
  });
  execFileSync("npm", ["ci"], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  writeFileSync(receipt, "");
  return folder;
}

export function commandOf(folderOrCommit: string): string {
  return `${process.execPath} ${join(checkoutOf(folderOrCommit), "dist/gridwright.cjs")}`;
}
