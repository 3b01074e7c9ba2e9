import type { PrintWords } from "../catalogue.js";
import { lineName, number } from "./grammar.js";

const wrong = (count: number): string => `間違っているマスが${number(count)}か所あります。`;

export const print: PrintWords = {
  font: "a Japanese font, such as Noto Sans JP or IPAGothic",
  sheetTitle: (width, height) => `ノノグラム ${width} × ${height}`,
  explanationTitle: (title) => `${title ? `「${title}」` : "ノノグラム"}の解き方`,
  diagramKey:
    "白いマスは未確定、灰色のマスは空白です。オレンジの枠は、その手で確定するマスを示します。盤面の下には対象のラインと、ブロックを両側へそれぞれ限界まで寄せた位置を示します。仮定を使う手では、「?」が仮定したマスで、番号はそこから決まっていく順序です。",
  lineHeading: (line, clue) => `${lineName(line)}：${clue}`,
  lastHeading: "結果",
  afterHeading: "。",
  marksKey: "（■ 黒、× 空白、· 未確定）",
  mistakesKey: "（! 取り消す印、? 未確定）",
  givensHeading: "最初から決まっているマス（? は未確定、. は空白）：",
  wrongMarksFrom: (count, row) => `${wrong(count)}${row + 1}行目に注目しましょう。`,
  wrongBlanks: (count) =>
    `${wrong(count)}どれも空白にしたマスで、未確定のマスは1つもありません。「.」は空白として扱われます。まだ決めていないマスには「?」を書いてください。`,
  tryDiagnosing: (command) => `数字の入力ミスが疑われる場合は、次を試してください：${command}`,
};
