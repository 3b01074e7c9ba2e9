// The buttons under the grid.
import { capitalized } from "../../core/words.js";
import { inkOn } from "../../drawing/scene.js";
import { BLACK } from "../../nonogram/internal.js";
import type { Surface } from "../grid/surface.js";
import { hasMarks, hasPencil, inkedIn, noMarks, withoutPencil } from "../play/position.js";
import { colorName } from "../play/readout.js";
import { Buttons, type Control } from "./buttons.js";
import { element } from "./dom.js";
import type { Session } from "./session.js";

type Controls = (Control | false)[];

export class Toolbar {
  private readonly groups = ["colors", "tools", "history", "help"].map(
    (part) => new Buttons({ class: "buttons", part }),
  );
  readonly element = element("div", { part: "toolbar" }, ...this.groups.map((group) => group.element));

  show(session: Session, isReadonly: boolean): void {
    const isOpen = !isReadonly && !session.game.isWon;
    const controls = [
      isOpen && colorsOf(session),
      isOpen && toolsOf(session),
      !isReadonly && historyOf(session),
      isOpen && helpOf(session),
    ];
    this.element.hidden = isReadonly;
    for (const [index, group] of this.groups.entries()) group.show(controls[index] || []);
  }
}

function colorsOf({ player, game: { puzzle, look, language } }: Session): Controls {
  if (look.symbols.length < 2) return [];
  return look.symbols.map((color, index) => ({
    name: `color color-${index + 1}`,
    label: capitalized(colorName(puzzle, color, language.board)),
    swatch: { symbol: color === BLACK ? "" : color, fill: look.palette[color], ink: inkOn(look.palette[color]) },
    shortcut: index < 9 ? String(index + 1) : undefined,
    isPressed: color === player.tools.color,
    act: () => player.pick({ color }),
  }));
}

function toolsOf({ player, game }: Session): Controls {
  const words = game.language.board;
  const { isCrossing, isPencil } = player.tools;
  return (
    [
      ["fill", "M", !isCrossing, { isCrossing: false }],
      ["cross", "M", isCrossing, { isCrossing: true }],
      ["pencil", "P", isPencil, { isPencil: !isPencil }],
    ] as const
  ).map(([name, shortcut, isPressed, tools]) => ({
    name,
    icon: name,
    label: words[name],
    shortcut,
    isPressed,
    act: () => player.pick(tools),
  }));
}

function historyOf(session: Session): Controls {
  const { puzzle, position, language } = session.game;
  const words = language.board;
  const step = (name: "undo" | "redo", steps: number): Control => ({
    name,
    icon: name,
    label: words[name],
    isDisabled: !session.history.canGo(steps),
    act: () => session.go(steps),
  });
  const startOver: Control = {
    name: "start-over",
    icon: "startOver",
    label: words.startOver,
    isDisabled: !hasMarks(position, puzzle),
    act: () => session.play(noMarks(puzzle)),
  };
  return [step("undo", -1), step("redo", 1), startOver];
}

function helpOf({ player, game, isThinking }: Session): Controls {
  const words = game.language.board;
  return [
    isThinking
      ? { name: "hint", label: words.stop, act: () => player.stopThinking() }
      : { name: "hint", label: player.hintLabel, shortcut: "H", act: () => player.hint() },
    {
      name: "check",
      icon: "check",
      label: words.check,
      shortcut: "C",
      isDisabled: isThinking,
      act: () => player.check(),
    },
  ];
}

export function zoomOf({ game }: Session, surface: Surface): Controls {
  return (
    [
      ["zoom-out", "zoomOut", "-"],
      ["zoom-in", "zoomIn", "+"],
      ["fit", "fit", "0"],
    ] as const
  ).map(([name, icon, key]) => ({
    name,
    icon,
    label: game.language.board[icon],
    shortcut: key,
    act: () => surface.zoom(key),
  }));
}

/** What is offered only now and then, below the message. */
export function offersOf(session: Session): Controls {
  const { player, game } = session;
  const words = game.language.board;
  const remedy = player.card?.remedy;
  const pencil = [
    { name: "keep-pencil", label: words.keepPencil, act: () => session.play(inkedIn(game.position)) },
    { name: "erase-pencil", label: words.erasePencil, act: () => session.play(withoutPencil(game.position)) },
  ];
  return [
    ...(remedy ? [{ name: "take-back", label: remedy.label, act: () => player.play(remedy.move) }] : []),
    ...(hasPencil(game.position) ? pencil : []),
  ];
}

/** A screen reader on a phone takes the touches for itself, and there are no keys. These buttons stand in for them. */
export function keypadOf({ game }: Session, surface: Surface, isOpen: boolean): Controls {
  const { moves, markCell } = game.language.board;
  const marking = isOpen ? { enter: markCell } : {};
  const keys = { arrowleft: moves.left, arrowright: moves.right, arrowup: moves.up, arrowdown: moves.down, ...marking };
  return Object.entries(keys).map(([key, label]) => ({ name: `key-${key}`, label, act: () => surface.strike(key) }));
}
