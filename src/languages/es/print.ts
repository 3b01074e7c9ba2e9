import type { PrintWords } from "../catalogue.js";
import { lineLabel, plural } from "./grammar.js";

const wrong = (count: number): string =>
  `Hay ${plural(count, { one: "# marca incorrecta", other: "# marcas incorrectas" })}`;

export const print: PrintWords = {
  font: "a Latin font with Spanish letters, such as DejaVu Sans",
  sheetTitle: (width, height) => `Nonograma, ${width} × ${height}`,
  explanationTitle: (title) => `${title || "Un nonograma"}, paso a paso`,
  diagramKey:
    "Las casillas blancas están sin decidir y las grises, vacías. Los recuadros naranjas señalan lo que decide cada paso. Bajo la cuadrícula está la línea del paso y, debajo, sus bloques desplazados al máximo hacia cada lado. En un tanteo, ? es la suposición y los números indican el orden de sus consecuencias.",
  lineHeading: (line, clue) => `${lineLabel(line)}: ${clue}`,
  lastHeading: "Resultado",
  afterHeading: ".",
  marksKey: "(■ pintada, × vacía, · sin decidir)",
  mistakesKey: "(! marca que hay que quitar, ? sin decidir)",
  givensHeading: "Casillas dadas (? es sin decidir y . es vacía):",
  wrongMarksFrom: (count, row) => `${wrong(count)}. Fíjate en la fila ${row + 1}.`,
  wrongBlanks: (count) =>
    `${wrong(count)}, todas de casillas vacías, y no queda ninguna sin decidir. Un . cuenta como vacía: escribe ? donde aún no hayas decidido.`,
  tryDiagnosing: (command) => `Si puede haber una errata en alguna pista, prueba: ${command}`,
};
