import type { BookWords } from "../catalogue.js";
import { plural } from "./grammar.js";

export const book: BookWords = {
  title: "Nonogramas",
  puzzleCount: (count) => plural(count, { one: "# pasatiempo", other: "# pasatiempos" }),
  allUnique: "Todos los nonogramas de este libro tienen una única solución.",
  creditsOn: (page) => `Los créditos de las imágenes figuran en la página ${page}.`,
  contents: "Índice",
  howToSolve: "Cómo se juega",
  rules: [
    "Cada nonograma esconde un dibujo. Pinta las casillas correctas y lo verás aparecer.",
    "Los números que hay junto a cada fila y sobre cada columna indican, en orden, la longitud de sus bloques de casillas pintadas. Entre dos bloques queda al menos una casilla vacía. Un 0 significa que toda la línea queda vacía.",
    "Empieza por los números grandes y tacha las casillas que deban quedar vacías. Cada casilla que decidas en una fila es una nueva pista para su columna.",
  ],
  colorRule:
    "En los nonogramas de colores, cada número aparece sobre el color de su bloque y puede llevar la letra de ese color. La leyenda acompaña a cada nonograma. Los bloques del mismo color se separan con al menos una casilla vacía, pero los de distinto color pueden tocarse.",
  tileRule:
    "Un nonograma muy grande ocupa varias páginas, y un cuadrado pequeño indica dónde va cada parte. Los números se refieren siempre a la fila o columna entera, a través de todas sus partes.",
  example: "Un ejemplo",
  steps: [
    "El 5 ocupa toda su fila.",
    "Las columnas de los extremos ya tienen su 1, así que tacha el resto. Vaya donde vaya, un 4 cubre las tres casillas centrales de su columna.",
    "Quedan tres casillas en cada fila. El 3 cabe justo, y también 1 1, con una casilla vacía en medio.",
    "Los dos 4 están completos, así que el 1 de la primera fila va en el centro. ¡Es una casa!",
  ],
  grades: { easy: "Fácil", medium: "Medio", hard: "Difícil", expert: "Experto", extreme: "Extremo" },
  puzzles: "Nonogramas",
  ungraded: "Más nonogramas",
  numbered: (numbers, count) => `${count === 1 ? "Nonograma" : "Nonogramas"} ${numbers}`,
  answerOn: (page) => `Solución en la página ${page}`,
  part: (number, count) => `Parte ${number} de ${count}`,
  answers: "Soluciones",
  page: (page) => `Página ${page}`,
  noSolution: "Sin solución conocida.",
  credits: "Créditos",
  adapted:
    "Estos nonogramas se han creado a partir de las siguientes obras. Las imágenes pueden haberse modificado para adaptarlas a la cuadrícula.",
};
