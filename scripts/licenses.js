import { readdirSync, readFileSync } from "node:fs";

/** The licences of the packages that some bundled files belong to, and of the others named. */
export function licensesOf(files, others = []) {
  const folders = files.flatMap((path) => /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  return [...new Set([...folders, ...others.map((name) => `node_modules/${name}`)])].sort().map(licenseIn).join("\n\n");
}

function licenseIn(folder) {
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((item) => /^licen[cs]e/i.test(item));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8") : `${license} licence. By ${author?.name ?? author}.\n`;
  return `This folder includes ${name}:\n\n${text}`;
}
