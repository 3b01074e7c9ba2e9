// Clauses as text, in the way of DIMACS CNF and of DRAT: a line of literals that ends in 0.

/** Literals whose values are known. Negation swaps them, as it does a variable's two. */
export const [ALWAYS, NEVER] = [2 ** 30 - 1, 1 - 2 ** 30];

const PIECE_LENGTH = 2 ** 14;
/** "d ", or a literal with its sign and its space. */
const LONGEST_WORD = 12;
const [NEWLINE, SPACE, MINUS, ZERO, DELETION] = Array.from("\n -0d", (character) => character.charCodeAt(0));

export type ClauseSink = (literals: readonly number[]) => void;

/** Leaves out clauses that always hold, and literals that never do. */
export function withoutConstants(sink: ClauseSink): ClauseSink {
  return (literals) => {
    if (literals.includes(ALWAYS)) return;
    sink(literals.includes(NEVER) ? literals.filter((literal) => literal !== NEVER) : literals);
  };
}

/** It gathers character codes, since joining a string for each number would take longer than finding a proof does. */
export class DimacsWriter {
  private readonly onText: (text: string) => void;
  private readonly codes = new Uint8Array(PIECE_LENGTH + 2 * LONGEST_WORD);
  private length = 0;

  constructor(onText: (text: string) => void) {
    this.onText = onText;
  }

  add(literals: readonly number[], isDeleted = false): void {
    if (isDeleted) this.endWord(DELETION, SPACE);
    for (const literal of literals) this.addLiteral(literal);
    this.endWord(ZERO, NEWLINE);
  }

  flush(): void {
    const text = Reflect.apply(String.fromCharCode, undefined, this.codes.subarray(0, this.length));
    this.length = 0;
    this.onText(text);
  }

  private addLiteral(literal: number): void {
    if (literal < 0) this.codes[this.length++] = MINUS;
    const variable = Math.abs(literal);
    for (let power = 10; power <= variable; power *= 10) this.length++;
    for (let rest = (variable / 10) | 0, at = this.length - 1; rest > 0; rest = (rest / 10) | 0) {
      this.codes[at--] = ZERO + (rest % 10);
    }
    this.endWord(ZERO + (variable % 10), SPACE);
  }

  private endWord(last: number, separator: number): void {
    this.codes[this.length++] = last;
    this.codes[this.length++] = separator;
    if (this.length >= PIECE_LENGTH) this.flush();
  }
}
