import { capitalized } from "../../core/words.js";
import type { PrintWords } from "../catalogue.js";
import { lineName, plural } from "./grammar.js";

const wrong = (count: number): string => plural(count, { one: "# marque est fausse", other: "# marques sont fausses" });

export const print: PrintWords = {
  font: "a Latin font with French letters, such as DejaVu Sans",
  sheetTitle: (width, height) => `Nonogramme, ${width} × ${height}`,
  explanationTitle: (title) => `${title || "Un nonogramme"}, pas à pas`,
  diagramKey:
    "Les cases blanches sont indéterminées, les grises sont vides. Les cadres orange signalent ce qu’une étape détermine. Sous la grille figure la rangée concernée, puis ses blocs poussés au maximum de chaque côté. Dans un essai, «\u00a0?\u00a0» marque l’hypothèse et les numéros donnent l’ordre de ses conséquences.",
  lineHeading: (line, clue) => `${capitalized(lineName(line))}\u00a0: ${clue}`,
  lastHeading: "Résultat",
  afterHeading: ".",
  marksKey: "(■ noircie, × vide, · indéterminée)",
  mistakesKey: "(! marque à retirer, ? indéterminée)",
  givensHeading: "Cases données (? indéterminée, . vide)\u00a0:",
  wrongMarksFrom: (count, row) => `${wrong(count)}. Regardez la ligne ${row + 1}.`,
  wrongBlanks: (count) =>
    `${wrong(count)}\u00a0: ce sont toutes des cases vides, et aucune case n’est indéterminée. Un «\u00a0.\u00a0» compte comme une case vide\u00a0; écrivez «\u00a0?\u00a0» là où vous n’avez pas encore décidé.`,
  tryDiagnosing: (command) => `Si un indice a pu être mal saisi, essayez\u00a0: ${command}`,
};
