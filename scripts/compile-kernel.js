import asc from "assemblyscript/asc";

/** Compiles AssemblyScript that manages its own memory, and returns the WebAssembly. */
export async function compileKernel(entry) {
  let binary;
  const flags = [
    "-O3",
    "--enable",
    "simd",
    "--runtime",
    "stub",
    "--noAssert",
    "--uncheckedBehavior",
    "always",
    "--use",
    "abort=",
    "--outFile",
    "kernel.wasm",
  ];
  const { error, stderr } = await asc.main([entry, ...flags], {
    writeFile(_name, contents) {
      binary = contents;
    },
  });
  if (error) throw new Error(stderr.toString());
  return binary;
}
