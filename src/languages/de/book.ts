import type { BookWords } from "../catalogue.js";
import { plural } from "./grammar.js";

export const book: BookWords = {
  title: "Nonogramme",
  puzzleCount: (count) => plural(count, { other: "# Rätsel" }),
  allUnique: "Jedes Rätsel in diesem Buch hat genau eine Lösung.",
  creditsOn: (page) => `Der Bildnachweis steht auf Seite ${page}.`,
  contents: "Inhalt",
  howToSolve: "So geht’s",
  rules: [
    "In jedem Rätsel steckt ein Bild. Es kommt zum Vorschein, wenn Sie die richtigen Felder ausmalen.",
    "Die Zahlen neben einer Zeile und über einer Spalte geben der Reihe nach an, wie lang die Blöcke aus ausgemalten Feldern sind. Zwischen zwei Blöcken bleibt mindestens ein Feld leer. Bei einer 0 bleibt die ganze Reihe leer.",
    "Beginnen Sie mit den großen Zahlen und markieren Sie Felder, die leer bleiben müssen, mit einem Kreuz. Jedes Feld, das Sie in einer Zeile festlegen, hilft Ihnen in seiner Spalte weiter.",
  ],
  colorRule:
    "In farbigen Rätseln steht jede Zahl auf der Farbe, die ihr Block hat, manchmal zusammen mit einem Buchstaben. Die Legende finden Sie beim Rätsel. Zwischen Blöcken derselben Farbe bleibt mindestens ein Feld leer, Blöcke verschiedener Farben dürfen sich berühren.",
  tileRule:
    "Ein sehr großes Rätsel verteilt sich auf mehrere Seiten. Ein kleines Quadrat zeigt, wohin jeder Teil gehört. Die Zahlen gelten immer für die ganze Zeile oder Spalte, über alle Teile hinweg.",
  example: "Ein Beispiel",
  steps: [
    "Die 5 füllt ihre ganze Zeile.",
    "Die äußeren Spalten haben schon ihre 1, der Rest bekommt Kreuze. Wo eine 4 auch liegt, sie bedeckt die drei mittleren Felder ihrer Spalte.",
    "In jeder Zeile bleiben drei Felder. Die 3 passt genau hinein, ebenso 1 1 mit einer Lücke dazwischen.",
    "Beide 4er-Blöcke sind fertig, also gehört die 1 der obersten Zeile in die Mitte. Es ist ein Haus!",
  ],
  grades: { easy: "Leicht", medium: "Mittel", hard: "Schwer", expert: "Sehr schwer", extreme: "Extrem" },
  puzzles: "Rätsel",
  ungraded: "Weitere Rätsel",
  numbered: (numbers) => `Rätsel ${numbers}`,
  answerOn: (page) => `Lösung auf Seite ${page}`,
  part: (number, count) => `Teil ${number} von ${count}`,
  answers: "Lösungen",
  page: (page) => `Seite ${page}`,
  noSolution: "Keine Lösung bekannt.",
  credits: "Bildnachweis",
  adapted: "Die Rätsel beruhen auf den folgenden Werken. Die Bilder wurden für das Gitter zum Teil verändert.",
};
