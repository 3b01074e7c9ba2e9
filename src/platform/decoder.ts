// What the library asks of Node or of a browser. `#image-decoder` in package.json chooses between the two.

/** In reading order, four bytes each: red, green, blue and opacity. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface Decoding {
  /** Such as "PNG". */
  readonly type?: string;
  /** For an SVG alone: the pixels along its longer side, whatever size it declares. */
  readonly vectorSide?: number;
  /** Any other image is scaled down to at most this many pixels along its longer side. */
  readonly longestSide?: number;
  /** True if the header promises so few pixels that there will be no need to stop. */
  readonly isSmall: boolean;
  /** Called as soon as the size before scaling down is known, and throws to refuse it. */
  admit(width: number, height: number): void;
  /** Aborted once the pixels have come, or are not wanted any more. */
  readonly signal: AbortSignal;
}

/**
 * The first frame, upright. Colour profiles are ignored, so that pixel art keeps its exact colours.
 * An error named `NotSupportedError` says that the fault lies with the platform, not with the file.
 */
export type Decoder = (bytes: Uint8Array, decoding: Decoding) => Promise<Pixels>;
