import { ExitCode } from "./exit-code.js";
import { describeFault, faultOf } from "./faults.js";
import { writeError } from "./output/standard-streams.js";
import { runProgram } from "./program.js";

runProgram(process.argv.slice(2)).then(
  (exitCode) => {
    process.exitCode = exitCode;
  },
  (error) => {
    writeError(`${describeFault(faultOf(error))}\n`);
    process.exitCode = ExitCode.badInput;
  },
);
