import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { compileKernel } from "../../scripts/compile-kernel.js";

// The other builds of the kernel are compiled here, once, so that the tests find them in the cache.
const build = () =>
  Promise.all([
    promisify(execFile)(process.execPath, ["scripts/build.js", "--code-only"]),
    compileKernel("checked").then(() => compileKernel("fast")),
  ]);

/** The command's tests run the built file, which must never be older than the source. */
export default async function setup(project) {
  await build();
  project.onTestsRerun(build);
}
