import type { Position } from "../play/position.js";

const MOST_UNDOS = 1000;

/** The positions of a game, and which of them stands. They share the rows that they have in common. */
export class History {
  private positions: readonly Position[];
  private index = 0;

  constructor(first: Position) {
    this.positions = [first];
  }

  get present(): Position {
    return this.positions[this.index];
  }

  add(position: Position): void {
    this.positions = [...this.positions.slice(0, this.index + 1).slice(-MOST_UNDOS), position];
    this.index = this.positions.length - 1;
  }

  canGo(steps: number): boolean {
    return this.index + steps in this.positions;
  }

  go(steps: number): void {
    if (this.canGo(steps)) this.index += steps;
  }
}
