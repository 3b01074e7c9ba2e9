import { counted } from "../../core/words.js";
import type { BookWords } from "../catalogue.js";

export const book: BookWords = {
  title: "Nonograms",
  puzzleCount: (count) => counted(count, "puzzle"),
  allUnique: "Every puzzle in this book has exactly one solution.",
  creditsOn: (page) => `The credits for the pictures are on page ${page}.`,
  contents: "Contents",
  howToSolve: "How to solve",
  rules: [
    "Each puzzle hides a picture. Fill in the right cells, and it appears.",
    "The numbers beside a row, or above a column, give the lengths of its blocks of filled cells, in order. Between two blocks there is at least one blank cell. A 0 means that the whole line is blank.",
    "Start with the large numbers, and cross out the cells that must be blank. Each cell that you settle in a row is a new clue for its column.",
  ],
  colorRule:
    "In a puzzle with colours, each number stands on the colour of its block, and may have that colour’s letter. The key is with the puzzle. Blocks of one colour need a blank between them, but blocks of different colours may touch.",
  tileRule:
    "A very large puzzle takes several pages, and a small square shows where each part belongs. The numbers always count along the whole row or column, through all its parts.",
  example: "An example",
  steps: [
    "The 5 fills the whole of its row.",
    "The outer columns have their 1, so cross out the rest of them. Wherever a 4 goes, it covers the middle three cells of its column.",
    "Three cells are left in each row. The 3 just fits, and so does 1 1, with a blank between.",
    "Both 4s are complete, so the 1 of the top row goes in the middle. It is a house!",
  ],
  grades: { easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert", extreme: "Extreme" },
  puzzles: "Puzzles",
  ungraded: "More puzzles",
  numbered: (numbers, count) => `${count === 1 ? "Puzzle" : "Puzzles"} ${numbers}`,
  answerOn: (page) => `Answer on page ${page}`,
  part: (number, count) => `Part ${number} of ${count}`,
  answers: "Answers",
  page: (page) => `Page ${page}`,
  noSolution: "No solution is known.",
  credits: "Credits",
  adapted: "These puzzles were made from the following works. Pictures may have been changed to suit the grid.",
};
