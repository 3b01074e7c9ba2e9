import type { PrintWords } from "../catalogue.js";
import { lineName, plural } from "./grammar.js";

const wrong = (count: number): string =>
  `${plural(count, { one: "# Feld ist", other: "# Felder sind" })} falsch markiert`;

export const print: PrintWords = {
  font: "a Latin font with German letters, such as DejaVu Sans",
  sheetTitle: (width, height) => `Nonogramm, ${width} × ${height}`,
  explanationTitle: (title) => `${title || "Ein Nonogramm"}, Schritt für Schritt`,
  diagramKey:
    "Weiße Felder sind noch offen, graue bleiben leer. Orange umrandet ist, was ein Schritt festlegt. Unter dem Gitter steht die Reihe des Schritts, darunter ihre Blöcke, so weit wie möglich nach beiden Seiten geschoben. Bei einem Versuch steht ? für die Annahme, und die Zahlen geben an, in welcher Reihenfolge sich das Weitere ergibt.",
  lineHeading: (line, clue) => `${lineName(line)}: ${clue}`,
  lastHeading: "Ergebnis",
  afterHeading: ".",
  marksKey: "(■ ausgemalt, × leer, · offen)",
  mistakesKey: "(! diese Markierung zurücknehmen, ? offen)",
  givensHeading: "Bereits eingetragen (? ist offen, . ist leer):",
  wrongMarksFrom: (count, row) => `${wrong(count)}. Sieh dir Zeile ${row + 1} an.`,
  wrongBlanks: (count) =>
    `${wrong(count)}, alle als leer, und kein Feld ist offen. Ein . gilt als leer: Schreibe ?, wo du dich noch nicht entschieden hast.`,
  tryDiagnosing: (command) => `Falls eine Vorgabe vertippt sein könnte, versuche: ${command}`,
};
