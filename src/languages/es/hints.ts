import { capitalized } from "../../core/words.js";
import type { HintWords } from "../catalogue.js";
import { asSentences } from "../grammar.js";
import type { CluedLine, Places } from "../why.js";
import {
  al,
  cellIs,
  cellName,
  cellNames,
  cells,
  del,
  el,
  LINES,
  limited,
  lineLabel,
  lineName,
  number,
  ofColor,
  or,
  plural,
  predicate,
  stated,
} from "./grammar.js";

const withClue = (line: CluedLine): string => `${lineName(line)} (pista ${line.clue})`;
const inRest = (within?: Places): string => (within ? ` en el tramo que queda (${cells(within)})` : "");
const CELLS = { one: "# casilla", other: "# casillas" };

export const hints: HintWords = {
  space: " ",
  techniques: {
    "empty-line": "línea vacía",
    "full-line": "línea completa",
    "finished-line": "línea terminada",
    overlap: "solapamiento",
    punctuating: "delimitación",
    "simple-spaces": "casillas inalcanzables",
    glue: "prolongación",
    forcing: "forzado",
    joining: "unión",
    splitting: "separación",
    mercury: "mercurio",
    "color-logic": "lógica de colores",
    "line-logic": "lógica de línea",
    "edge-logic": "lógica de bordes",
    "two-way": "análisis de casos",
    contradiction: "contradicción",
    search: "búsqueda automática",
  },
  findings: {
    "empty-line": () => "la pista es 0, así que todas las casillas quedan vacías",
    "block-fills-line": ({ block, kind }) => `${el(block)} ocupa toda ${LINES[kind]}`,
    "blocks-fill-line": ({ length, hasGaps }) =>
      `los bloques${hasGaps ? ", con los espacios que necesitan entre sí," : ""} ocupan las ${number(length)} casillas, así que solo hay una forma de colocarlos`,
    "finished-line": ({ blocks }) =>
      `${blocks > 1 ? "todos los bloques están completos" : "el bloque está completo"}, así que las demás casillas quedan vacías`,
    overlap: ({ block, within, covers }) => `vaya donde vaya${inRest(within)}, ${el(block)} cubre ${cells(covers)}`,
    "only-place": ({ block, within, covers }) =>
      `${el(block)} solo tiene una posición posible${inRest(within)}, así que cubre ${cells(covers)}`,
    complete: ({ blocks, run, fact }) =>
      blocks.length === 1
        ? `${el(blocks[0])} ya está completo en ${cells(run)}, así que ${stated([fact])}`
        : `el bloque de ${cells(run)} ya está completo, sea ${or(blocks.map(el))}, así que ${stated([fact])}`,
    "out-of-reach": ({ limits, fact }) =>
      `${limits.map(({ block, limit }) => `${el(block)} no puede ${limited(limit)}`).join(" y ")}, así que ${stated([fact])}`,
    glue: ({ block, run, limit, covers }) =>
      `solo ${el(block)} puede contener ${cells(run)}, y no puede ${limited(limit)}, así que también cubre ${cells(covers)}`,
    "glue-of-any": ({ blocks, run, shortest, limit, covers }) =>
      `en ${cells(run)} está ${or(blocks.map(el))}. Mide al menos ${plural(shortest, CELLS)} y no puede ${limited(limit)}, así que también cubre ${cells(covers)}`,
    squeezed: ({ block, start, end, covers }) =>
      `${el(block)} no puede ${limited(start)} ni ${limited(end)}, así que cubre ${cells(covers)}`,
    "small-gap": ({ gap, blocks, hasOthers }) =>
      `el hueco de ${cells(gap)} es demasiado pequeño para ${or(blocks.map(el))}${hasOthers ? ", y ningún otro bloque llega hasta ahí" : ""}, así que queda vacío`,
    joining: ({ block, run, next, covers }) =>
      `tanto ${cells(run)} como ${cells(next)} solo pueden pertenecer ${al(block)}, así que este también cubre ${cells(covers)}`,
    splitting: ({ joined, fact }) =>
      `al pintar ${cells(fact.places)} se formaría un bloque de ${number(joined)}, y ahí no puede ir ninguno tan largo, así que esa casilla ${predicate(fact)}`,
    mercury: ({ at, side, blocks, touched }) =>
      `${cells(at)} solo podría ser el ${side === "start" ? "principio" : "final"} ${or(blocks.map(del))}, que entonces tocaría ${touched ? cells(touched) : "una casilla pintada"} y sería demasiado largo, así que queda vacía`,
    "color-absent": ({ color }) =>
      `la pista no tiene bloques ${ofColor(color)}, así que ninguna casilla es de ese color`,
    "color-out-of-reach": ({ color, places }) => `ningún bloque ${ofColor(color)} puede ocupar ${cells(places)}`,
    "with-crossing-clues": ({ facts }) => `con lo que ya descartan las líneas que la cruzan, ${stated(facts)}`,
    "try-placements": () => "prueba todas las formas de colocar los bloques que respeten lo ya marcado",
    "in-all-placements": ({ facts }) => `en todas ellas, ${stated(facts)}`,
  },
  lineStep: (line, [first, ...others]) => asSentences([`${lineLabel(line)}: ${first}`, ...others]),
  trial: ({ assumption, chain, contradiction }, isFirst) =>
    asSentences([
      `supongamos${isFirst ? "" : ", en cambio,"} que ${cellIs(assumption)}`,
      ...chain.map(
        ({ line, facts }, link) => `${link === 0 ? "entonces, " : ""}en ${withClue(line)}, ${stated(facts)}`,
      ),
      ...(contradiction ? [`ahora ${withClue(contradiction)} ya no se puede completar`] : []),
    ]),
  afterTrials: (conclusion, isTwoWay) => `${isTwoWay ? "En cualquier caso" : "Por tanto"}, ${cellIs(conclusion)}.`,
  search: (conclusion) =>
    `Aquí ninguna línea ni ninguna suposición por sí sola decide una casilla. Una búsqueda automática demuestra que, en todas las soluciones, ${cellIs(conclusion)}.`,
  lookAt: (place) => `Fíjate en ${"kind" in place ? lineName(place) : cellName(place)}.`,
  use: (technique) => `Usa la técnica de ${hints.techniques[technique]}.`,
  noTechnique: "Aquí no sirve ninguna técnica.",
  settledInLine: (line, facts) => `En ${lineName(line)}, ${stated(facts)}.`,
  settledCell: (fact) => asSentences([cellIs(fact)]),
  endings: {
    solved: () => "El dibujo cumple todas las pistas. El nonograma está resuelto.",
    ambiguous: (open) =>
      `Las pistas no deciden ${plural(open.count, { one: "la casilla que queda", other: "las # casillas que quedan" })}: hay más de una solución que encaja con tus marcas. Puedes elegir en ${cellNames(open)}.`,
    "partly-ambiguous": (open) =>
      `Hay más de una solución que encaja con tus marcas, y no se ha encontrado un paso siguiente. Puedes elegir en ${cellNames(open)}.`,
    "wrong-marks": (marks) =>
      `Hay ${plural(marks.count, { one: "# marca incorrecta", other: "# marcas incorrectas" })}: ${cellNames(marks)}.`,
    "clashing-marks": (marks) =>
      `Cada marca podría ser correcta por separado, pero ninguna solución las tiene todas. Las demás encajan si quitas ${cellNames(marks)}.`,
    explained: ({ steps }) => `Resuelto en ${plural(steps, { one: "# paso", other: "# pasos" })}.`,
    "several-solutions": () =>
      "El nonograma tiene varias soluciones, que difieren en todas las casillas que siguen sin decidir.",
  },
  noSolution: "Estas pistas no tienen solución.",
  unfinished: "La explicación se detiene aquí.",
  obstacles: {
    "clue-too-long": ({ line, needed, available }) =>
      `${capitalized(lineName(line))} tiene ${plural(available, CELLS)}, pero su pista ${line.clue} necesita ${number(needed)}.`,
    "totals-differ": ({ color, rows, columns }) =>
      `Las pistas de las filas suman ${plural(rows, CELLS)}${color ? ` ${ofColor(color)}` : ""}, pero las de las columnas suman ${number(columns)}.`,
    "line-contradiction": ({ line, cells }) =>
      `En ${lineName(line)} aparece una contradicción: su pista ${line.clue} no encaja con ${cells}`,
    "search-exhausted": () =>
      "El fallo no está en una sola línea, pero cualquier forma de continuar lo que se deduce línea a línea acaba en una contradicción.",
    timeout: ({ seconds }) => `Se agotó el límite de tiempo de ${number(seconds)} s.`,
    "work-limit": ({ limit }) => `Se agotó el límite de cálculo de ${number(limit)}.`,
    "memory-limit": () => "La búsqueda necesitaría más memoria de la permitida.",
    stopped: () => "Se interrumpió la búsqueda.",
  },
};
