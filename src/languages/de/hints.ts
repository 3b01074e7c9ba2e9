import { capitalized } from "../../core/words.js";
import type { HintWords } from "../catalogue.js";
import { asSentences } from "../grammar.js";
import type { CluedLine, Places } from "../why.js";
import {
  cellIs,
  cellName,
  cellNames,
  cells,
  colored,
  den,
  der,
  inverted,
  isCell,
  LINES,
  limited,
  lineName,
  number,
  onCells,
  or,
  plural,
  predicate,
} from "./grammar.js";

const withClue = (line: CluedLine): string => `${lineName(line)} (Vorgabe ${line.clue})`;
const inRest = (within?: Places): string =>
  within ? ` im offenen Abschnitt (${cells(within).replace("die ", "")})` : "";
const CELLS = { one: "# Feld", other: "# Felder" };

export const hints: HintWords = {
  space: " ",
  techniques: {
    "empty-line": "leere Reihe",
    "full-line": "volle Reihe",
    "finished-line": "fertige Reihe",
    overlap: "Überlappung",
    punctuating: "Abgrenzen",
    "simple-spaces": "unerreichbare Felder",
    glue: "Verlängern",
    forcing: "Erzwingen",
    joining: "Verbinden",
    splitting: "Trennen",
    mercury: "Abrücken vom Rand",
    "color-logic": "Farblogik",
    "line-logic": "Reihenlogik",
    "edge-logic": "Randlogik",
    "two-way": "Fallunterscheidung",
    contradiction: "Widerspruch",
    search: "Computersuche",
  },
  findings: {
    "empty-line": () => "die Vorgabe ist 0, also bleiben alle Felder leer",
    "block-fills-line": ({ block, kind }) => `${der(block)} füllt die ganze ${LINES[kind]}`,
    "blocks-fill-line": ({ length, hasGaps }) =>
      `die Blöcke brauchen ${hasGaps ? "samt den nötigen Lücken " : ""}alle ${number(length)} Felder, also gibt es nur eine Anordnung`,
    "finished-line": ({ blocks }) =>
      `${blocks > 1 ? "alle Blöcke sind" : "der Block ist"} vollständig, also bleiben die übrigen Felder leer`,
    overlap: ({ block, within, covers }) =>
      `egal, wo ${der(block)}${inRest(within)} liegt, er bedeckt immer ${cells(covers)}`,
    "only-place": ({ block, within, covers }) =>
      `${der(block)} passt${inRest(within)} nur an eine Stelle, also bedeckt er ${cells(covers)}`,
    complete: ({ blocks, run, fact }) =>
      blocks.length === 1
        ? `${der(blocks[0])} ${onCells(run)} ist vollständig, also ${inverted([fact])}`
        : `der Block ${onCells(run)} ist vollständig, ob er nun ${or(blocks.map(der))} ist, also ${inverted([fact])}`,
    "out-of-reach": ({ limits, fact }) =>
      `${limits.map(({ block, limit }) => `${der(block)} ${limited(limit)}`).join(", und ")}, also ${inverted([fact])}`,
    glue: ({ block, run, limit, covers }) =>
      `für ${cells(run)} kommt nur ${der(block)} infrage. Er ${limited(limit)}, also bedeckt er auch ${cells(covers)}`,
    "glue-of-any": ({ blocks, run, shortest, limit, covers }) =>
      `${onCells(run)} liegt ${or(blocks.map(der))}. Er ist mindestens ${plural(shortest, CELLS)} lang und ${limited(limit)}, also bedeckt er auch ${cells(covers)}`,
    squeezed: ({ block, start, end, covers }) =>
      `${der(block)} ${limited(start)} und ${limited(end)}, also bedeckt er ${cells(covers)}`,
    "small-gap": ({ gap, blocks, hasOthers }) =>
      `die Lücke ${onCells(gap)} ist zu klein für ${or(blocks.map(den))}${hasOthers ? ", und kein anderer Block kommt dorthin" : ""}, also bleibt sie leer`,
    joining: ({ block, run, next, covers }) =>
      `sowohl für ${cells(run)} als auch für ${cells(next)} kommt nur ${der(block)} infrage, also bedeckt er auch ${cells(covers)} dazwischen`,
    splitting: ({ joined, fact }) =>
      `würde man ${cells(fact.places)} ausmalen, entstünde ein Block aus ${number(joined)} Feldern. Ein so langer Block kann dort nicht liegen, also ${predicate(fact).join(" das Feld ")}`,
    mercury: ({ at, side, blocks, touched }) =>
      `${onCells(at)} könnte nur ${or(blocks.map(der))} ${side === "start" ? "beginnen" : "enden"}. Dann stieße er aber an ${touched ? cells(touched) : "ein ausgemaltes Feld"} und wäre zu lang, also bleibt ${cells(at)} leer`,
    "color-absent": ({ color }) =>
      `die Vorgabe enthält keinen ${colored("Block", color, "en")}, also hat hier kein Feld diese Farbe`,
    "color-out-of-reach": ({ color, places }) => `${onCells(places)} kann kein ${colored("Block", color, "er")} liegen`,
    "with-crossing-clues": ({ facts }) => `nach dem, was die kreuzenden Reihen schon ausschließen, ${inverted(facts)}`,
    "try-placements": () => "probiere alle Anordnungen der Blöcke durch, die zu den Markierungen passen",
    "in-all-placements": ({ facts }) => `in jeder davon ${inverted(facts)}`,
  },
  lineStep: (line, clauses) => `${lineName(line)}: ${asSentences(clauses)}`,
  trial: ({ assumption, chain, contradiction }, isFirst) =>
    asSentences([
      `${isFirst ? "angenommen" : "nimm stattdessen an"}, ${cellIs(assumption)}`,
      ...chain.map(
        ({ line, facts }, link) =>
          `in ${withClue(line)} ${link === 0 ? inverted(facts).replace(" ", " dann ") : inverted(facts)}`,
      ),
      ...(contradiction ? [`nun geht ${withClue(contradiction)} nicht mehr auf`] : []),
    ]),
  afterTrials: (conclusion, isTwoWay) => `${isTwoWay ? "In jedem Fall" : "Also"} ${isCell(conclusion)}.`,
  search: (conclusion) =>
    `Hier legt weder eine Reihe noch eine einzelne Annahme ein Feld fest. Eine Computersuche zeigt: In jeder Lösung ${isCell(conclusion)}.`,
  lookAt: (place) => `Sieh dir ${"kind" in place ? lineName(place) : `das Feld in ${cellName(place)}`} an.`,
  use: (technique) => `Nutze die Technik „${capitalized(hints.techniques[technique])}“.`,
  noTechnique: "Hier hilft keine Technik weiter.",
  settledInLine: (line, facts) => `In ${lineName(line)} ${inverted(facts)}.`,
  settledCell: (fact) => asSentences([cellIs(fact)]),
  endings: {
    solved: () => "Das Bild passt zu allen Vorgaben. Das Rätsel ist gelöst.",
    ambiguous: (open) =>
      `Die Vorgaben legen ${plural(open.count, { one: "das letzte Feld", other: "die übrigen # Felder" })} nicht fest: Zu deinen Markierungen passt mehr als eine Lösung. Du hast die Wahl bei ${cellNames(open)}.`,
    "partly-ambiguous": (open) =>
      `Zu deinen Markierungen passt mehr als eine Lösung, und es wurde kein nächster Schritt gefunden. Du hast die Wahl bei ${cellNames(open)}.`,
    "wrong-marks": (marks) =>
      `${plural(marks.count, { one: "# Feld ist", other: "# Felder sind" })} falsch markiert: ${cellNames(marks)}.`,
    "clashing-marks": (marks) =>
      `Jede Markierung könnte für sich stimmen, aber keine Lösung enthält sie alle. Ohne ${cellNames(marks)} passen die übrigen zusammen.`,
    explained: ({ steps }) => `In ${plural(steps, { one: "einem Schritt", other: "# Schritten" })} gelöst.`,
    "several-solutions": () =>
      "Das Rätsel hat mehrere Lösungen, und sie unterscheiden sich in jedem Feld, das noch offen ist.",
  },
  noSolution: "Zu diesen Vorgaben gibt es keine Lösung.",
  unfinished: "Die Erklärung bricht hier ab.",
  obstacles: {
    "clue-too-long": ({ line, needed, available }) =>
      `${lineName(line)} hat ${plural(available, CELLS)}, aber ihre Vorgabe ${line.clue} braucht ${number(needed)}.`,
    "totals-differ": ({ color, rows, columns }) =>
      `Die Vorgaben der Zeilen ergeben ${number(rows)} ${rows === 1 ? colored("Feld", color, "es") : colored("Felder", color, "e")}, die der Spalten aber ${number(columns)}.`,
    "line-contradiction": ({ line, cells }) =>
      `In ${lineName(line)} entsteht ein Widerspruch: Die Vorgabe ${line.clue} passt nicht zu ${cells}`,
    "search-exhausted": () =>
      "Es liegt an keiner einzelnen Reihe, aber jede Fortsetzung dessen, was die Reihenlogik ergibt, endet in einem Widerspruch.",
    timeout: ({ seconds }) => `Das Zeitlimit von ${number(seconds)} s ist abgelaufen.`,
    "work-limit": ({ limit }) => `Das Rechenlimit von ${number(limit)} ist erreicht.`,
    "memory-limit": () => "Die Suche bräuchte mehr Speicher, als ihr zusteht.",
    stopped: () => "Die Suche wurde abgebrochen.",
  },
};
