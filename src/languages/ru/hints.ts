import { capitalized } from "../../core/words.js";
import type { HintWords } from "../catalogue.js";
import { asSentences } from "../grammar.js";
import type { CluedLine, Places } from "../why.js";
import {
  cellIs,
  cellName,
  cellNames,
  cells,
  limited,
  lineName,
  block as named,
  number,
  ofBlock,
  ofColor,
  or,
  plural,
  predicate,
  stated,
} from "./grammar.js";

const clueOf = ({ clue }: CluedLine): string => `${clue.includes(" ") ? "числа" : "число"} ${clue}`;
const inRest = (within?: Places): string => (within ? ` на оставшемся участке (${cells(within, "nominative")})` : "");
const covering = (places: Places): string => cells(places, "accusative");
const CELLS = { one: "# клетка", few: "# клетки", other: "# клеток" };
const OF_CELLS = { one: "# клетки", other: "# клеток" };

export const hints: HintWords = {
  space: " ",
  techniques: {
    "empty-line": "пустая линия",
    "full-line": "полная линия",
    "finished-line": "завершённая линия",
    overlap: "наложение крайних позиций",
    punctuating: "ограничение блока",
    "simple-spaces": "недосягаемость",
    glue: "отталкивание от стен",
    forcing: "тесные промежутки",
    joining: "объединение",
    splitting: "разделение",
    mercury: "отступ от стены",
    "color-logic": "исключение цвета",
    "line-logic": "перебор в линии",
    "edge-logic": "проверка у края",
    "two-way": "разбор случаев",
    contradiction: "от противного",
    search: "компьютерный перебор",
  },
  findings: {
    "empty-line": () => "здесь стоит 0, поэтому все клетки пустые",
    "block-fills-line": ({ block, kind }) =>
      `${named(block)} занимает ${kind === "row" ? "всю строку" : "весь столбец"}`,
    "blocks-fill-line": ({ length, hasGaps }) =>
      `блоки ${hasGaps ? "вместе с обязательными промежутками " : ""}занимают всю длину (${plural(length, CELLS)}), поэтому расставить их можно только одним способом`,
    "finished-line": ({ blocks }) =>
      `${blocks > 1 ? "все блоки уже закрашены" : "блок уже закрашен"}, поэтому остальные клетки пустые`,
    overlap: ({ block, within, covers }) =>
      `где бы ни стоял ${named(block)}${inRest(within)}, он занимает ${covering(covers)}`,
    "only-place": ({ block, within, covers }) =>
      `для ${ofBlock(block)}${inRest(within)} есть только одно место, поэтому он занимает ${covering(covers)}`,
    complete: ({ blocks, run, fact }) =>
      blocks.length === 1
        ? `${named(blocks[0])} в ${cells(run, "prepositional")} уже завершён, поэтому ${stated([fact])}`
        : `блок в ${cells(run, "prepositional")} уже завершён, будь то ${or(blocks.map(named))}, поэтому ${stated([fact])}`,
    "out-of-reach": ({ limits, fact }) =>
      `${limits.map(({ block, limit }) => `${named(block)} ${limited(limit)}`).join(", а ")}, поэтому ${stated([fact])}`,
    glue: ({ block, run, limit, covers }) =>
      `в ${cells(run, "prepositional")} может стоять только ${named(block)}. Он ${limited(limit)}, поэтому занимает и ${covering(covers)}`,
    "glue-of-any": ({ blocks, run, shortest, limit, covers }) =>
      `в ${cells(run, "prepositional")} стоит ${or(blocks.map(named))}. Он не короче ${plural(shortest, OF_CELLS)} и ${limited(limit)}, поэтому занимает и ${covering(covers)}`,
    squeezed: ({ block, start, end, covers }) =>
      `${named(block)} ${limited(start)} и ${limited(end)}, поэтому занимает ${covering(covers)}`,
    "small-gap": ({ gap, blocks, hasOthers }) =>
      `промежуток в ${cells(gap, "prepositional")} слишком мал для ${or(blocks.map(ofBlock))}${hasOthers ? ", а другие блоки туда не попадают" : ""}, поэтому он остаётся пустым`,
    joining: ({ block, run, next, covers }) =>
      `как в ${cells(run, "prepositional")}, так и в ${cells(next, "prepositional")} может стоять только ${named(block)}, поэтому он занимает и ${covering(covers)} между ними`,
    splitting: ({ joined, fact }) =>
      `если закрасить ${covering(fact.places)}, получится блок из ${plural(joined, OF_CELLS)}, а такой длинный блок там стоять не может, поэтому эта клетка ${predicate(fact)}`,
    mercury: ({ at, side, blocks, touched }) =>
      `${cells(at, "nominative")} могла бы быть только ${side === "start" ? "началом" : "концом"} ${or(blocks.map(ofBlock))}, но тогда он упёрся бы в ${touched ? covering(touched) : "закрашенную клетку"} и стал бы слишком длинным, поэтому она пустая`,
    "color-absent": ({ color }) => `здесь нет блоков ${ofColor(color)}, поэтому нет и клеток этого цвета`,
    "color-out-of-reach": ({ color, places }) => `ни один блок ${ofColor(color)} не может занять ${covering(places)}`,
    "with-crossing-clues": ({ facts }) => `с учётом того, что уже исключили пересекающие линии, ${stated(facts)}`,
    "try-placements": () => "переберите все расстановки блоков, которые согласуются с отметками",
    "in-all-placements": ({ facts }) => `в каждой из них ${stated(facts)}`,
  },
  lineStep: (line, [first, ...others]) => asSentences([`${lineName(line)}: ${first}`, ...others]),
  trial: ({ assumption, chain, contradiction }, isFirst) =>
    asSentences([
      `${isFirst ? "предположим" : "теперь предположим"}, что ${cellIs(assumption)}`,
      ...chain.map(
        ({ line, facts }, link) =>
          `${link === 0 ? "тогда " : ""}в ${lineName(line, "prepositional")} (${clueOf(line)}) ${stated(facts)}`,
      ),
      ...(contradiction
        ? [`но ${lineName(contradiction, "accusative")} (${clueOf(contradiction)}) теперь заполнить невозможно`]
        : []),
    ]),
  afterTrials: (conclusion, isTwoWay) => `${isTwoWay ? "В любом случае" : "Значит,"} ${cellIs(conclusion)}.`,
  search: (conclusion) =>
    `Здесь ни отдельная линия, ни отдельное предположение не определяют новых клеток. Компьютерный перебор показывает, что в любом решении ${cellIs(conclusion)}.`,
  lookAt: (place) =>
    `Посмотрите на ${"kind" in place ? lineName(place, "accusative") : cellName(place, "accusative")}.`,
  use: (technique) => `Примените приём «${hints.techniques[technique]}».`,
  noTechnique: "Здесь не поможет ни один приём.",
  settledInLine: (line, facts) => `В ${lineName(line, "prepositional")} ${stated(facts)}.`,
  settledCell: (fact) => asSentences([cellIs(fact)]),
  endings: {
    solved: () => "Рисунок соответствует всем числам. Кроссворд решён.",
    ambiguous: (open) =>
      `${plural(open.count, { one: "Осталась # клетка", few: "Остались # клетки", other: "Осталось # клеток" })}, и числа здесь ничего не определяют: к вашим отметкам подходит несколько решений. Выбор за вами: ${cellNames(open)}.`,
    "partly-ambiguous": (open) =>
      `К вашим отметкам подходит несколько решений, а следующий ход найти не удалось. Выбор за вами: ${cellNames(open)}.`,
    "wrong-marks": (marks) =>
      `${plural(marks.count, { one: "# клетка отмечена", few: "# клетки отмечены", other: "# клеток отмечено" })} неверно: ${cellNames(marks)}.`,
    "clashing-marks": (marks) =>
      `По отдельности каждая отметка может быть верной, но ни одно решение не содержит их все. Остальные согласуются, если убрать ${cellNames(marks)}.`,
    explained: ({ steps }) => `Решено за ${plural(steps, { one: "# шаг", few: "# шага", other: "# шагов" })}.`,
    "several-solutions": () => "У кроссворда несколько решений, и они расходятся в каждой из нерешённых клеток.",
  },
  noSolution: "У этого кроссворда нет решения.",
  unfinished: "На этом объяснение обрывается.",
  obstacles: {
    "clue-too-long": ({ line, needed, available }) =>
      `В ${lineName(line, "prepositional")} (${clueOf(line)}) всего ${plural(available, CELLS)}, а нужно ${number(needed)}.`,
    "totals-differ": ({ color, rows, columns }) =>
      `По числам строк получается ${plural(rows, CELLS)}${color ? ` ${ofColor(color)}` : ""}, а по числам столбцов — ${number(columns)}.`,
    "line-contradiction": ({ line, cells }) =>
      `${capitalized(lineName(line))} (${clueOf(line)}) приводит к противоречию: блоки не укладываются в ${cells}`,
    "search-exhausted": () =>
      "Ни одна линия сама по себе не ошибочна, но любое продолжение того, что выводится по линиям, приводит к противоречию.",
    timeout: ({ seconds }) => `Истекло отведённое время (${number(seconds)} с).`,
    "work-limit": ({ limit }) => `Исчерпан лимит вычислений (${number(limit)}).`,
    "memory-limit": () => "Для поиска нужно больше памяти, чем ему отведено.",
    stopped: () => "Поиск был остановлен.",
  },
};
