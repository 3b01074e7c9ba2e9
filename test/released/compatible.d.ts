// Compares today's types with a release's.

type Opaque = string | number | boolean | null | undefined | Uint8Array | Uint8ClampedArray | ArrayBuffer;

/** The fields to which a later release may add values. */
type OpenField = "kind" | "code" | "technique" | "hardest" | "slip";

/** `T` without the kinds and codes that are not among a release's `Words`. */
export type Known<T, Words> = T extends Opaque
  ? T
  : T extends (...args: infer Args) => infer Result
    ? (...args: Args) => Known<Result, Words>
    : T extends new (
          ...args: infer Args
        ) => infer Instance
      ? Omit<T, "prototype"> & (new (...args: Args) => Known<Instance, Words>)
      : T extends Promise<unknown> | Generator
        ? T
        : T extends { kind: infer Kind }
          ? [Kind & Words] extends [never]
            ? never
            : KnownFields<T, Words>
          : KnownFields<T, Words>;

type KnownFields<T, Words> = {
  [Key in keyof T]: Key extends OpenField ? T[Key] & (Words | undefined) : Known<T[Key], Words>;
};

/** The path of every field and argument in `T`. Assignability alone overlooks the loss of an optional one. */
type Paths<T> = T extends Opaque
  ? never
  : T extends (...args: infer Args) => infer Result
    ? Below<"arguments", Omit<Args, keyof []>> | Below<"result", Awaited<Result>>
    : T extends Iterable<infer Item>
      ? Paths<Item>
      : { [Key in keyof T & string]-?: Below<Key, T[Key]> }[keyof T & string];

type Below<Key extends string, T> = Key | `${Key}.${Paths<T> & string}`;

export type Lost<Released, Today> = Exclude<Paths<Released>, Paths<Today>>;

/** Compiles only for `never`, and otherwise names what it was given. */
export type None<T extends never> = T;
