declare module "#image-decoder" {
  export const decode: import("./decoder.js").Decoder;
}

declare module "#threads" {
  export const CORES: number;
  export const startThread: import("./threads.js").ThreadStarter;
}
