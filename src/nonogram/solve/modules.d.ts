/** The WebAssembly that the build compiles from `kernel/`. */
declare module "#kernel" {
  const bytes: Uint8Array;
  export default bytes;
}
