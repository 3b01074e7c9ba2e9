import type { HintWords } from "../catalogue.js";
import type { CluedLine, Places } from "../why.js";
import {
  cellName,
  cellNames,
  cells,
  LINES,
  limited,
  lineName,
  block as named,
  number,
  or,
  stated,
  valueName,
} from "./grammar.js";

const withClue = (line: CluedLine): string => `${lineName(line)}（数字 ${line.clue}）`;
const inRest = (within?: Places): string => (within ? `残りの範囲（${cells(within)}）の` : "");
const sentences = (clauses: readonly string[]): string => `${clauses.join("。")}。`;

export const hints: HintWords = {
  space: "",
  techniques: {
    "empty-line": "0のライン",
    "full-line": "ぴったり埋まるライン",
    "finished-line": "塗り終えたライン",
    overlap: "重なり",
    punctuating: "両端の区切り",
    "simple-spaces": "届かないマス",
    glue: "端からの延長",
    forcing: "狭いすき間",
    joining: "連結",
    splitting: "分断",
    mercury: "端からの押し出し",
    "color-logic": "色の絞り込み",
    "line-logic": "ライン内の総当たり",
    "edge-logic": "辺の仮置き",
    "two-way": "場合分け",
    contradiction: "背理法",
    search: "コンピューター探索",
  },
  findings: {
    "empty-line": () => "数字が0なので、すべてのマスが空白になります",
    "block-fills-line": ({ block, kind }) => `${named(block)}だけでこの${LINES[kind]}全体が埋まります`,
    "blocks-fill-line": ({ length, hasGaps }) =>
      `${hasGaps ? "ブロックとその間に必要な空白を" : "ブロックをすべて"}合わせるとちょうど${number(length)}マスなので、置き方は1通りしかありません`,
    "finished-line": ({ blocks }) =>
      `ブロックは${blocks > 1 ? "すべて" : "もう"}完成しているので、残りのマスは空白になります`,
    overlap: ({ block, within, covers }) =>
      `${named(block)}を${inRest(within)}どこに置いても、${cells(covers)}は必ず塗られます`,
    "only-place": ({ block, within, covers }) =>
      `${within ? `${inRest(within)}中で` : ""}${named(block)}を置ける場所は1か所だけなので、${cells(covers)}を塗れます`,
    complete: ({ blocks, run, fact }) =>
      blocks.length === 1
        ? `${named(blocks[0])}は${cells(run)}で完成しているので、${stated([fact])}`
        : `${cells(run)}のブロックは、${or(blocks.map(named))}の${blocks.length > 2 ? "どれ" : "どちら"}であっても完成しているので、${stated([fact])}`,
    "out-of-reach": ({ limits, fact }) =>
      `${limits.map(({ block, limit }) => `${named(block)}は、${limited(limit)}届きません。`).join("")}よって、${stated([fact])}`,
    glue: ({ block, run, limit, covers }) =>
      `${cells(run)}に当たるのは${named(block)}だけです。このブロックは、${limited(limit)}届かないので、${cells(covers)}も塗れます`,
    "glue-of-any": ({ blocks, run, shortest, limit, covers }) =>
      `${cells(run)}のブロックは${or(blocks.map(named))}です。長さは${number(shortest)}以上で、${limited(limit)}届かないので、${cells(covers)}も塗れます`,
    squeezed: ({ block, start, end, covers }) =>
      `${named(block)}は、${limited(start)}届きません。また、${limited(end)}届きません。よって、${cells(covers)}を塗れます`,
    "small-gap": ({ gap, blocks, hasOthers }) =>
      `${cells(gap)}のすき間は${or(blocks.map(named))}を入れるには${hasOthers ? "狭く、ほかのブロックも届かない" : "狭すぎる"}ので、空白になります`,
    joining: ({ block, run, next, covers }) =>
      `${cells(run)}も${cells(next)}も${named(block)}の一部でしかありえないので、間の${cells(covers)}も塗れます`,
    splitting: ({ joined, fact }) =>
      `${cells(fact.places)}を塗ると${number(joined)}マスつながりますが、そこまで長いブロックはここに置けないので、${stated([fact])}`,
    mercury: ({ at, side, blocks, touched }) =>
      `${cells(at)}を塗るなら${or(blocks.map(named))}の${side === "start" ? "先頭" : "末尾"}しかありませんが、それでは${touched ? cells(touched) : "塗ってあるマス"}とつながって長くなりすぎます。よって、${cells(at)}は空白になります`,
    "color-absent": ({ color }) => `${valueName(color)}の数字がないので、どのマスも${valueName(color)}にはなりません`,
    "color-out-of-reach": ({ color, places }) =>
      `${cells(places)}には、${valueName(color)}のブロックをどれも置けません`,
    "with-crossing-clues": ({ facts }) => `交差するラインで除外済みの色と合わせると、${stated(facts)}`,
    "try-placements": () => "確定済みのマスに合うブロックの置き方を、すべて試してみましょう",
    "in-all-placements": ({ facts }) => `どの置き方でも、${stated(facts)}`,
  },
  lineStep: (line, clauses) => `${lineName(line)}：${sentences(clauses)}`,
  trial: ({ assumption, chain, contradiction }, isFirst) =>
    sentences([
      `${isFirst ? "" : "今度は、"}${cellName(assumption)}のマスが${valueName(assumption.value)}だと仮定します`,
      ...chain.map(({ line, facts }, link) => `${link === 0 ? "すると、" : ""}${withClue(line)}で、${stated(facts)}`),
      ...(contradiction ? [`これでは${withClue(contradiction)}が成り立ちません`] : []),
    ]),
  afterTrials: (conclusion, isTwoWay) => `${isTwoWay ? "いずれの場合も" : "したがって"}、${stated([conclusion])}。`,
  search: (conclusion) =>
    `ここでは、1本のラインからも1回の仮定からもマスが決まりません。コンピューターで探索すると、どの解でも${stated([conclusion])}。`,
  lookAt: (place) => `${"kind" in place ? lineName(place) : `${cellName(place)}のマス`}に注目しましょう。`,
  use: (technique) => `「${hints.techniques[technique]}」の考え方を使いましょう。`,
  noTechnique: "ここで使えるテクニックはありません。",
  settledInLine: (line, facts) => `${lineName(line)}の${stated(facts)}。`,
  settledCell: (fact) => `${stated([fact])}。`,
  endings: {
    solved: () => "絵がすべての数字と合っています。パズルは完成です。",
    ambiguous: (open) =>
      `残りの${number(open.count)}マスは数字からは決まりません。今の盤面に合う解が複数あります。次のマスのどれかを好きなように決めてください：${cellNames(open)}。`,
    "partly-ambiguous": (open) =>
      `今の盤面に合う解が複数あり、次の一手は見つかりませんでした。次のマスのどれかを好きなように決めてください：${cellNames(open)}。`,
    "wrong-marks": (marks) => `間違っているマスが${number(marks.count)}か所あります：${cellNames(marks)}。`,
    "clashing-marks": (marks) =>
      `どの印も単独なら正しい可能性がありますが、すべてを満たす解はありません。${cellNames(marks)}の印を消せば、残りは矛盾しません。`,
    explained: ({ steps }) => `${number(steps)}手で解けました。`,
    "several-solutions": () => "このパズルには解が複数あり、未確定のマスはどれも解によって異なります。",
  },
  noSolution: "この数字を満たす解はありません。",
  unfinished: "解説はここまでです。",
  obstacles: {
    "clue-too-long": ({ line, needed, available }) =>
      `${withClue(line)}には${number(needed)}マス必要ですが、${number(available)}マスしかありません。`,
    "totals-differ": ({ color, rows, columns }) =>
      `${color ? `${valueName(color)}の` : ""}数字の合計が、行では${number(rows)}マス、列では${number(columns)}マスで、一致しません。`,
    "line-contradiction": ({ line, cells }) =>
      `${withClue(line)}で矛盾が生じます。数字が次の並びに合いません：${cells}`,
    "search-exhausted": () =>
      "特定のラインに誤りは見つかりませんが、ラインごとに決まるマスから先は、どう進めても矛盾します。",
    timeout: ({ seconds }) => `制限時間（${number(seconds)}秒）を過ぎました。`,
    "work-limit": ({ limit }) => `計算量の上限（${number(limit)}）に達しました。`,
    "memory-limit": () => "探索に必要なメモリが上限を超えます。",
    stopped: () => "探索は中止されました。",
  },
};
