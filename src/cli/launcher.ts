#!/usr/bin/env node
// Starts the command from the bytecode that the build has saved, since compiling it takes longer than a small puzzle
// does. V8 turns down a cache from another of its versions, and then simply compiles.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "command.cjs");
const cachePath = join(__dirname, "command.cache");
const isSaving = process.env.GRIDWRIGHT_SAVE_CODE_CACHE !== undefined;

const script = new Script(`(function(require,module,__dirname){${readFileSync(filename, "utf8")}\n})`, {
  filename,
  cachedData: !isSaving && existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});
if (isSaving) process.on("exit", () => writeFileSync(cachePath, script.createCachedData()));
script.runInThisContext()(require, module, __dirname);
