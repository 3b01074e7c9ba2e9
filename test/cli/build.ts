import { execFileSync } from "node:child_process";

function build() {
  execFileSync(process.execPath, ["scripts/build.js", "--code-only"], { stdio: "inherit" });
}

/** The command's tests run the built file, which must never be older than the source. */
export default function setup(project) {
  build();
  project.onTestsRerun(build);
}
