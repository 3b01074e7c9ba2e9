import type { BookWords } from "../catalogue.js";
import { plural } from "./grammar.js";

export const book: BookWords = {
  title: "Nonogrammes",
  puzzleCount: (count) => plural(count, { one: "# grille", other: "# grilles" }),
  allUnique: "Chaque grille de ce livre a une solution unique.",
  creditsOn: (page) => `Les crédits des illustrations figurent page\u00a0${page}.`,
  contents: "Sommaire",
  howToSolve: "Règle du jeu",
  rules: [
    "Chaque grille cache une image. Noircissez les bonnes cases pour la faire apparaître.",
    "Les nombres placés à côté d’une ligne ou au-dessus d’une colonne donnent, dans l’ordre, la longueur de ses blocs de cases noircies. Deux blocs sont séparés par au moins une case vide. Un 0 signifie que toute la rangée est vide.",
    "Commencez par les grands nombres, et marquez d’une croix les cases qui doivent rester vides. Chaque case trouvée dans une ligne est un nouvel indice pour sa colonne.",
  ],
  colorRule:
    "Dans une grille en couleurs, chaque nombre est inscrit sur la couleur de son bloc, parfois avec la lettre de cette couleur. La légende accompagne la grille. Deux blocs de même couleur sont séparés par au moins une case vide, mais des blocs de couleurs différentes peuvent se toucher.",
  tileRule:
    "Une très grande grille occupe plusieurs pages, et un petit carré montre la place de chaque partie. Les nombres valent toujours pour la ligne ou la colonne entière, à travers toutes ses parties.",
  example: "Un exemple",
  steps: [
    "Le 5 remplit toute sa ligne.",
    "Les colonnes des bords ont déjà leur 1\u00a0: barrez leurs autres cases. Où qu’il soit placé, un 4 couvre les trois cases centrales de sa colonne.",
    "Il reste trois cases dans chaque ligne. Le 3 y tient tout juste, de même que 1\u00a01, avec une case vide au milieu.",
    "Les deux 4 sont complets, donc le 1 de la première ligne va au centre. C’est une maison\u00a0!",
  ],
  grades: { easy: "Facile", medium: "Moyen", hard: "Difficile", expert: "Expert", extreme: "Diabolique" },
  puzzles: "Grilles",
  ungraded: "Autres grilles",
  numbered: (numbers, count) => `${count === 1 ? "Grille" : "Grilles"} ${numbers}`,
  answerOn: (page) => `Solution page ${page}`,
  part: (number, count) => `Partie ${number} sur ${count}`,
  answers: "Solutions",
  page: (page) => `Page ${page}`,
  noSolution: "Aucune solution connue.",
  credits: "Crédits",
  adapted:
    "Ces grilles ont été créées d’après les œuvres suivantes. Les images ont pu être modifiées pour s’adapter au quadrillage.",
};
