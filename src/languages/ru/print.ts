import { capitalized } from "../../core/words.js";
import type { PrintWords } from "../catalogue.js";
import { lineName, plural } from "./grammar.js";

const wrong = (count: number): string =>
  `${plural(count, { one: "# клетка отмечена", few: "# клетки отмечены", other: "# клеток отмечено" })} неверно`;

export const print: PrintWords = {
  font: "a Cyrillic font, such as DejaVu Sans",
  sheetTitle: (width, height) => `Японский кроссворд, ${width} × ${height}`,
  explanationTitle: (title) => `${title || "Японский кроссворд"}: решение по шагам`,
  diagramKey:
    "Белые клетки ещё не решены, серые — пустые. Оранжевой рамкой обведено то, что определяет шаг. Под сеткой показана линия этого шага, а под ней — её блоки, сдвинутые до упора в обе стороны. Знак ? отмечает предположение, а номера — порядок его следствий.",
  lineHeading: (line, clue) => `${capitalized(lineName(line))}: ${clue}`,
  lastHeading: "Итог",
  afterHeading: ".",
  marksKey: "(■ закрашена, × пустая, · не решена)",
  mistakesKey: "(! отметку нужно убрать, ? не решена)",
  givensHeading: "Заданные клетки (? — не решена, . — пустая):",
  wrongMarksFrom: (count, row) => `${wrong(count)}. Посмотрите на строку ${row + 1}.`,
  wrongBlanks: (count) =>
    `${wrong(count)}, причём все как пустые, а нерешённых клеток нет. Точка означает пустую клетку: ставьте ? там, где вы ещё не решили.`,
  tryDiagnosing: (command) => `Если в числах может быть опечатка, попробуйте: ${command}`,
};
