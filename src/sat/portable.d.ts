/** AssemblyScript's whole numbers, for `literal.ts` where it runs as TypeScript. */
type i32 = number;
