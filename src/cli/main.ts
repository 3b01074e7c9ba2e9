import { isMainThread } from "node:worker_threads";
import { ExitCode } from "./exit-code.js";
import { describeFault, faultOf } from "./faults.js";
import { writeError } from "./output/standard-streams.js";

async function runCommand(): Promise<void> {
  try {
    process.exitCode = await (await import("./program.js")).runProgram(process.argv.slice(2));
  } catch (error) {
    writeError(`${describeFault(faultOf(error))}\n`);
    // An input that is still open must not keep the process waiting.
    process.stderr.write("", () => process.exit(ExitCode.badInput));
  }
}

// The threads start from the same file, and so from the same saved bytecode.
void (isMainThread ? runCommand() : import("./threads/worker.js").then(({ takeOrders }) => takeOrders()));
