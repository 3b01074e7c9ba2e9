// What the build makes of imports that are not code.
declare module "*.css";

declare module "*?raw" {
  const text: string;
  export default text;
}

declare module "*?worker&url" {
  /** Where the worker's script is, relative to the page. */
  const address: string;
  export default address;
}
