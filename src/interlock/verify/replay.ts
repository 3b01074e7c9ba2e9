// Plays moves by plain geometry: every cell of a moving piece walks its way, and must meet no piece that stays.
import type { Budget } from "../../core/budget.js";
import { quote } from "../../core/errors.js";
import { counted } from "../../core/words.js";
import type { Assembly } from "../assembly.js";
import type { Failure, Move } from "../results.js";
import { axisOf, byAxis, pointAt, signOf, stridesOf, toCell, type Vector } from "../space.js";
import { type Body, bodiesOf } from "./bodies.js";

interface Collision {
  readonly mover: Body;
  readonly blocker: Body;
  readonly room: number;
  readonly point: Vector;
}

export class Replay {
  readonly bodies: readonly Body[];
  /** The assemblies that the moves so far have left. */
  readonly parts: (readonly Body[])[];
  /** By piece: how far it has moved. A piece that is taken away keeps the place from which it left. */
  readonly offsets: Vector[];
  private readonly assembly: Assembly;
  private readonly budget: Budget;

  constructor(assembly: Assembly, budget: Budget) {
    this.assembly = assembly;
    this.budget = budget;
    this.bodies = bodiesOf(assembly, budget);
    this.parts = [this.bodies];
    this.offsets = this.bodies.map(() => [0, 0, 0]);
  }

  partWith(name: string): readonly Body[] | undefined {
    return this.parts.find((part) => part.some((body) => body.name === name));
  }

  /** Makes the move, unless it breaks a rule. */
  play({ pieces, direction, distance }: Move, step: number): Failure | undefined {
    const illegal = (complaint: string): Failure => ({
      kind: "illegal-move",
      message: `Move ${step + 1} ${complaint}.`,
      step,
    });
    const [axis, sign, named] = [axisOf(direction), signOf(direction), new Set(pieces)];
    const stranger = pieces.find((name) => !this.assembly.names.includes(name));
    if (stranger !== undefined) return illegal(`names ${quote(stranger)}, which is no piece of the puzzle`);
    const part = this.partWith(pieces[0]);
    if (!part) return illegal("names no piece");
    if (named.size < pieces.length) return illegal("names a piece twice");
    const movers = part.filter(({ name }) => named.has(name));
    const others = part.filter(({ name }) => !named.has(name));
    if (movers.length < named.size) return illegal("names pieces that are no longer in the same assembly");
    if (others.length === 0 && distance === null) return illegal("takes pieces away, but leaves none behind");
    if (axis >= this.assembly.axisCount) {
      return illegal(`goes ${direction}, but a single layer moves only in its plane unless it is taken as solid`);
    }
    const collision = this.firstCollision(movers, others, axis, sign, distance ?? Infinity);
    if (collision) {
      const { mover, blocker, room } = collision;
      const cell = toCell(collision.point);
      const place = `${this.assembly.axisCount > 2 ? `layer ${cell.layer + 1}, ` : ""}row ${cell.row + 1}, column ${cell.column + 1}`;
      const when = room === 0 ? "at once" : `after ${counted(room, "cell")}`;
      const message = `Move ${step + 1}: going ${direction}, ${mover.name} runs into ${blocker.name} ${when}, at ${place}.`;
      return { kind: "collision", message, step, pieces: [mover.name, blocker.name], room, cell };
    }
    if (distance === null) this.parts.splice(this.parts.indexOf(part), 1, others, movers);
    for (const { piece } of movers) {
      this.offsets[piece] = byAxis(
        (along) => this.offsets[piece][along] + (along === axis ? sign * (distance ?? 0) : 0),
      );
    }
    return undefined;
  }

  /** Pieces that have moved alike still lie as in the puzzle's own grid, so a cell can look for them there. */
  private firstCollision(
    movers: readonly Body[],
    others: readonly Body[],
    axis: number,
    sign: number,
    distance: number,
  ): Collision | undefined {
    const alike: Body[][] = [];
    for (const body of others) {
      const offset = this.offsets[body.piece];
      const set = alike.find(([{ piece }]) => this.offsets[piece].every((cells, along) => cells === offset[along]));
      if (!set?.push(body)) alike.push([body]);
    }
    this.budget.spend(10 * this.bodies.length);
    let first: Collision | undefined;
    for (const blockers of alike) {
      for (const mover of movers)
        first = this.collisionWith(mover, blockers, axis, sign, first?.room ?? distance) ?? first;
    }
    return first;
  }

  private collisionWith(
    mover: Body,
    blockers: readonly Body[],
    axis: number,
    sign: number,
    distance: number,
  ): Collision | undefined {
    const { size, cells } = this.assembly;
    const isBlocker = new Uint8Array(this.bodies.length + 1);
    for (const { piece } of blockers) isBlocker[piece + 1] = 1;
    const offset = this.offsets[mover.piece];
    const shift = byAxis((along) => offset[along] - this.offsets[blockers[0].piece][along]);
    const strides = stridesOf(size);
    const [stride, second, third] = [sign * strides[axis], (axis + 1) % 3, (axis + 2) % 3];
    const isInBox = (point: Vector, along: number, by: number): boolean =>
      point[along] + by >= 0 && point[along] + by < size[along];
    let first: Collision | undefined;
    for (let at = 0; at < mover.cells.length; at++) {
      const cell = mover.cells[at];
      const point = pointAt(cell, size);
      this.budget.spend(1);
      // A cell that follows another of its own piece goes only where that one has been.
      if (isInBox(point, axis, sign) && cells[cell + stride] === mover.piece) continue;
      if (!isInBox(point, second, shift[second]) || !isInBox(point, third, shift[third])) continue;
      const start = point[axis] + shift[axis];
      const lineStart =
        cell - point[axis] * strides[axis] + shift[second] * strides[second] + shift[third] * strides[third];
      const [entry, exit] = sign > 0 ? [-start, size[axis] - 1 - start] : [start - size[axis] + 1, start];
      for (let gone = Math.max(entry, 1); gone <= Math.min(exit, first?.room ?? distance); gone++) {
        const met = cells[lineStart + (start + sign * gone) * strides[axis]];
        this.budget.spend(1);
        if (isBlocker[met + 1]) {
          const where = byAxis((along) => point[along] + offset[along] + (along === axis ? sign * gone : 0));
          first = { mover, blocker: this.bodies[met], room: gone - 1, point: where };
        }
        if (isInBox(point, axis, sign * gone) && cells[cell + gone * stride] === mover.piece) break;
      }
    }
    return first;
  }
}
