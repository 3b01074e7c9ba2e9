declare module "#image-decoder" {
  export const decode: import("./decoder.js").Decoder;
}
