/** Made by the build, from scripts/pictures/list.csv. */
declare module "#picture-pack" {
  export const pack: readonly Omit<import("./picture.js").Picture, "rows" | "columns">[];
}
