// The command line's grammar and its help.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { runBatch } from "./batch.js";
import { ExitCode } from "./exit-code.js";
import { FAMILIES, loadVerb } from "./families.js";
import { faultOf } from "./faults.js";
import { OUTPUT_OPTIONS, PORT_OPTION, SEARCH_OPTIONS } from "./options.js";
import { outputFormatsOf } from "./output/formats.js";
import { writeError, writeOutput } from "./output/standard-streams.js";
import { printable } from "./terminal.js";
import type { OptionSpec, Verb } from "./verb.js";

const EXIT_CODE_HELP = `
Exit codes:
  0  yes, or the result was produced
  1  a definite no
  2  bad input or usage
  3  the budget ran out`;

export async function runProgram(args: readonly string[]): Promise<ExitCode> {
  let exitCode: ExitCode = ExitCode.yes;
  const program = rootCommand();
  const [familyName, verbName] = args.filter((word) => word !== "help" && !word.startsWith("-"));
  for (const [family, { summary, verbs }] of Object.entries(FAMILIES)) {
    const familyCommand = program.command(family).description(summary);
    familyCommand.addHelpText(
      "after",
      `\nExample:\n  gridwright ${family} solve puzzle.txt\n\nFor options: gridwright ${family} <command> --help`,
    );
    for (const [name, listing] of Object.entries(verbs)) {
      const command = familyCommand.command(name).description(listing.summary);
      if (family !== familyName || name !== verbName) continue;
      describeVerb(command, await loadVerb(family, name), `gridwright ${family} ${name}`);
      command.action(async () => {
        exitCode = await runBatch({ family, verb: name, options: command.opts() }, command.args);
      });
    }
  }
  describeStudio(program.command("studio"));
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? ExitCode.yes : ExitCode.badInput;
  }
}

function rootCommand(): Command {
  return new Command("gridwright")
    .description("Make, check and solve grid puzzles.")
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError(
      "Add --help for the options and an example. Put -- before a file whose name starts with a dash.",
    )
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: (text) => void writeOutput(text),
      writeErr: writeError,
      outputError: (message, write) => write(message.split("\n").map(printable).join("\n")),
    })
    .addHelpText("after", "\nExamples:\n  gridwright studio\n  gridwright nonogram solve puzzle.non");
}

function describeStudio(command: Command): void {
  command
    .description("design, play and solve puzzles in a browser")
    .argument("[file]", "a puzzle or a picture to open")
    .addOption(toOption(PORT_OPTION))
    .option("--no-open", "only print the address")
    .addHelpText("after", "\nExample:\n  # Play a puzzle of your own\n  gridwright studio puzzle.non")
    .action(async (file, options) => (await import("./studio/studio.js")).runStudio(file, options));
}

function describeVerb(command: Command, verb: Verb, invocation: string): void {
  for (const [name, description] of verb.input.operands) command.argument(name, description);
  const specs: OptionSpec[] = [
    ...(verb.options ?? []),
    ...verb.input.options,
    ...(verb.outputs ? [formatOption(verb)] : []),
    ...OUTPUT_OPTIONS,
    // Every verb takes these, so that a script can pass the same options to all.
    ...SEARCH_OPTIONS.map((spec) => ({ ...spec, isHidden: !verb.searches })),
  ];
  // A verb's own option takes the place of a shared one.
  for (const spec of specs) {
    if (specs.find(({ flags }) => flags === spec.flags) === spec) command.addOption(toOption(spec));
  }
  const examples = verb.examples.map(([args, meaning]) => `  # ${meaning}\n  ${invocation} ${args}`);
  command.addHelpText("after", `\nExamples:\n${examples.join("\n")}\n${EXIT_CODE_HELP}`);
}

function formatOption(verb: Verb): OptionSpec {
  return {
    flags: "--to <format>",
    description: "the output's format, where no extension tells it",
    choices: Object.entries(outputFormatsOf(verb)).flatMap(([extension, { isAlias }]) =>
      isAlias ? [] : extension.slice(1),
    ),
  };
}

function toOption({ flags, description, parse, choices, isHidden = false }: OptionSpec): Option {
  const option = new Option(flags, description).hideHelp(isHidden);
  if (choices) option.choices(choices);
  if (!parse) return option;
  return option.argParser((text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(faultOf(error).message);
    }
  });
}
