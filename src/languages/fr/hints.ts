import type { HintWords } from "../catalogue.js";
import { asSentences } from "../grammar.js";
import type { CluedLine, Places } from "../why.js";
import {
  au,
  cellIs,
  cellName,
  cellNames,
  cells,
  du,
  feminine,
  LINES,
  le,
  limited,
  lineName,
  masculine,
  number,
  or,
  plural,
  predicate,
  stated,
} from "./grammar.js";

const withClue = (line: CluedLine): string =>
  `la ${lineName(line)} (${line.clue.includes(" ") ? "indices" : "indice"} ${line.clue})`;
const inRest = (within?: Places): string => (within ? ` dans l’espace restant (${cells(within)})` : "");
const CELLS = { one: "# case", other: "# cases" };

export const hints: HintWords = {
  space: " ",
  techniques: {
    "empty-line": "rangée vide",
    "full-line": "rangée pleine",
    "finished-line": "rangée terminée",
    overlap: "chevauchement",
    punctuating: "délimitation",
    "simple-spaces": "cases hors d’atteinte",
    glue: "prolongement",
    forcing: "forçage",
    joining: "jonction",
    splitting: "séparation",
    mercury: "mercure",
    "color-logic": "logique des couleurs",
    "line-logic": "logique de rangée",
    "edge-logic": "logique des bords",
    "two-way": "raisonnement par cas",
    contradiction: "raisonnement par l’absurde",
    search: "recherche par ordinateur",
  },
  findings: {
    "empty-line": () => "l’indice est 0, donc toutes les cases sont vides",
    "block-fills-line": ({ block, kind }) => `${le(block)} occupe toute la ${LINES[kind]}`,
    "blocks-fill-line": ({ length, hasGaps }) =>
      `les blocs${hasGaps ? ", avec les espaces qui doivent les séparer," : ""} occupent les ${number(length)} cases\u00a0; il n’y a donc qu’une façon de les placer`,
    "finished-line": ({ blocks }) =>
      `${blocks > 1 ? "tous les blocs sont complets" : "le bloc est complet"}, donc les autres cases sont vides`,
    overlap: ({ block, within, covers }) => `où qu’on le place${inRest(within)}, ${le(block)} couvre ${cells(covers)}`,
    "only-place": ({ block, within, covers }) =>
      `${le(block)} n’a qu’une position possible${inRest(within)}\u00a0; il couvre donc ${cells(covers)}`,
    complete: ({ blocks, run, fact }) =>
      blocks.length === 1
        ? `${le(blocks[0])} est complet sur ${cells(run)}, donc ${stated([fact])}`
        : `le bloc sur ${cells(run)} est complet, qu’il s’agisse ${or(blocks.map(du))}, donc ${stated([fact])}`,
    "out-of-reach": ({ limits, fact }) =>
      `${limits.map(({ block, limit }) => `${le(block)} ${limited(limit)}`).join(" et ")}, donc ${stated([fact])}`,
    glue: ({ block, run, limit, covers }) =>
      `seul ${le(block)} peut contenir ${cells(run)}, et il ${limited(limit)}\u00a0; il couvre donc aussi ${cells(covers)}`,
    "glue-of-any": ({ blocks, run, shortest, limit, covers }) =>
      `sur ${cells(run)} se trouve ${or(blocks.map(le))}. Il mesure au moins ${plural(shortest, CELLS)} et ${limited(limit)}\u00a0; il couvre donc aussi ${cells(covers)}`,
    squeezed: ({ block, start, end, covers }) =>
      `${le(block)} ${limited(start)} et ${limited(end)}\u00a0; il couvre donc ${cells(covers)}`,
    "small-gap": ({ gap, blocks, hasOthers }) =>
      `l’espace formé par ${cells(gap)} est trop petit pour ${or(blocks.map(le))}${hasOthers ? ", et aucun autre bloc ne peut l’atteindre" : ""}\u00a0; il reste donc vide`,
    joining: ({ block, run, next, covers }) =>
      `${cells(run)} ainsi que ${cells(next)} ne peuvent appartenir qu’${au(block)}, qui couvre donc aussi ${cells(covers)}`,
    splitting: ({ joined, fact }) =>
      `remplir ${cells(fact.places)} formerait un bloc de ${number(joined)}, mais aucun bloc aussi long ne peut se trouver là\u00a0; cette case ${predicate(fact, true, "donc")}`,
    mercury: ({ at, side, blocks, touched }) =>
      `${cells(at)} ne pourrait être que ${side === "start" ? "le début" : "la fin"} ${or(blocks.map(du))}, qui toucherait alors ${touched ? cells(touched) : "une case remplie"} et serait trop long\u00a0; elle est donc vide`,
    "color-absent": ({ color }) =>
      `les indices ne comportent aucun bloc ${masculine(color)}, donc aucune case n’est ${feminine(color, true)}`,
    "color-out-of-reach": ({ color, places }) => `aucun bloc ${masculine(color)} ne peut occuper ${cells(places)}`,
    "with-crossing-clues": ({ facts }) =>
      `compte tenu de ce qu’excluent déjà les rangées qui la croisent, ${stated(facts)}`,
    "try-placements": () => "essayez toutes les façons de placer les blocs qui respectent les cases déjà marquées",
    "in-all-placements": ({ facts }) => `dans chacune, ${stated(facts)}`,
  },
  lineStep: (line, [first, ...others]) => asSentences([`${lineName(line)}\u00a0: ${first}`, ...others]),
  trial: ({ assumption, chain, contradiction }, isFirst) =>
    asSentences([
      `${isFirst ? "hypothèse" : "autre hypothèse"}\u00a0: ${cellIs(assumption)}`,
      ...chain.map(({ line, facts }, link) => `${link === 0 ? "alors, " : ""}dans ${withClue(line)}, ${stated(facts)}`),
      ...(contradiction ? [`${withClue(contradiction)} ne peut plus être complétée`] : []),
    ]),
  afterTrials: (conclusion, isTwoWay) => `${isTwoWay ? "Dans tous les cas" : "Par conséquent"}, ${cellIs(conclusion)}.`,
  search: (conclusion) =>
    `Ici, aucune rangée ni aucune hypothèse ne suffit à déterminer une case. Une recherche par ordinateur montre que, dans toutes les solutions, ${cellIs(conclusion)}.`,
  lookAt: (place) => `Regardez ${"kind" in place ? `la ${lineName(place)}` : cellName(place)}.`,
  use: (technique) => `Utilisez la technique «\u00a0${hints.techniques[technique]}\u00a0».`,
  noTechnique: "Aucune technique ne s’applique ici.",
  settledInLine: (line, facts) => `Dans la ${lineName(line)}, ${stated(facts)}.`,
  settledCell: (fact) => asSentences([cellIs(fact)]),
  endings: {
    solved: () => "L’image respecte tous les indices. La grille est résolue.",
    ambiguous: (open) =>
      `Les indices ne déterminent pas ${plural(open.count, { one: "la case restante", other: "les # cases restantes" })}\u00a0: plusieurs solutions sont compatibles avec vos marques. Vous avez le choix en ${cellNames(open)}.`,
    "partly-ambiguous": (open) =>
      `Plusieurs solutions sont compatibles avec vos marques, et aucune étape suivante n’a été trouvée. Vous avez le choix en ${cellNames(open)}.`,
    "wrong-marks": (marks) =>
      `${plural(marks.count, { one: "# marque est fausse", other: "# marques sont fausses" })}\u00a0: ${cellNames(marks)}.`,
    "clashing-marks": (marks) =>
      `Chaque marque pourrait être juste isolément, mais aucune solution ne les contient toutes. Les autres sont compatibles si vous retirez ${cellNames(marks)}.`,
    explained: ({ steps }) => `Grille résolue en ${plural(steps, { one: "# étape", other: "# étapes" })}.`,
    "several-solutions": () =>
      "La grille a plusieurs solutions, qui diffèrent sur chacune des cases encore indéterminées.",
  },
  noSolution: "Ces indices n’ont pas de solution.",
  unfinished: "L’explication s’arrête ici.",
  obstacles: {
    "clue-too-long": ({ line, needed, available }) =>
      `La ${lineName(line)} compte ${plural(available, CELLS)}, mais il en faut ${number(needed)} pour placer ${line.clue}.`,
    "totals-differ": ({ color, rows, columns }) =>
      `Les indices des lignes totalisent ${plural(rows, CELLS)}${color ? ` ${feminine(color, rows < 2)}` : ""}, mais ceux des colonnes en totalisent ${number(columns)}.`,
    "line-contradiction": ({ line, cells }) =>
      `Une contradiction apparaît\u00a0: ${withClue(line)} est incompatible avec ${cells}`,
    "search-exhausted": () =>
      "Aucune rangée n’est fautive à elle seule, mais toute façon de poursuivre les déductions faites rangée par rangée mène à une contradiction.",
    timeout: ({ seconds }) => `Le délai de ${number(seconds)}\u00a0s est écoulé.`,
    "work-limit": ({ limit }) => `La limite de calcul de ${number(limit)} est atteinte.`,
    "memory-limit": () => "La recherche demanderait plus de mémoire qu’elle ne peut en utiliser.",
    stopped: () => "La recherche a été interrompue.",
  },
};
