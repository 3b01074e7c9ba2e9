/** The WebAssembly that the build compiles from `kernel/`. */
declare module "#belief-kernel" {
  const bytes: Uint8Array;
  export default bytes;
}
