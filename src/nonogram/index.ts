export type { BudgetReason, Effort, Progress, SearchOptions } from "../core/budget.js";
export { type ErrorCode, PuzzleError } from "../core/errors.js";
export type { FileContent, ParseOptions } from "../core/input/parse.js";
export type { PdfOptions } from "../drawing/pdf.js";
export type { Language, LanguageOptions } from "../languages/catalogue.js";
export { inWords } from "../languages/in-words.js";
export type { Why } from "../languages/why.js";
export { book } from "./book/book.js";
export type { BookOptions } from "./book/options.js";
export { type ConvertOptions, convert } from "./convert.js";
export { count } from "./count/count.js";
export { generate, type Order } from "./create/generate.js";
export { type RepairOptions, repair, suggestFixes } from "./create/repair.js";
export type { Cell, Fix, GenerateResult, MakeResult, MakeWarning, RepairResult } from "./create/results.js";
export { daily } from "./daily.js";
export { type ContactSheetEntry, type ContactSheetOptions, contactSheet } from "./draw/contact-sheet.js";
export { type DrawOptions, draw, drawPdf, drawPng, type PngOptions } from "./draw/draw.js";
export { explanationPage, explanationPdf } from "./draw/explanation.js";
export { diagnose } from "./explain/diagnose.js";
export { explain } from "./explain/explain.js";
export { grade } from "./explain/grade.js";
export { hint } from "./explain/hint.js";
export type { Degrees, ExplainResult, Hint, Mark, Step, Technique, Trial } from "./explain/step.js";
export { parse } from "./formats/detect/table.js";
export type { Grade, GradeResult } from "./grades.js";
export { applyMove, type Move } from "./move.js";
export type { Image } from "./picture/image.js";
export { make } from "./picture/make.js";
export type { MakeOptions } from "./picture/options.js";
export type { Style } from "./picture/styles.js";
export { type FinishedBlocks, finishedBlocks, isWin } from "./play.js";
export { formatPuzzle, formatSolution } from "./print.js";
export { verifyProof } from "./proof/verify-proof.js";
export type { Block, Clue, Color, Grid, Line, Marks, Puzzle, PuzzleInput } from "./puzzle.js";
export type {
  CheckOptions,
  CheckResult,
  CountOptions,
  CountResult,
  DiagnoseResult,
  Failure,
  LargeSlip,
  NoSolutionReason,
  Proof,
  ProofFlaw,
  ProofWriter,
  SolveResult,
  Suspect,
  VerifyProofResult,
  VerifyResult,
} from "./results.js";
export type { ScanOptions, ScanResult } from "./scan/results.js";
export { scan } from "./scan/scan.js";
export type { Doubt } from "./scan/stages.js";
export { lineLogic } from "./solve/by-lines.js";
export { check, nonogram, solutions, solve } from "./solve/verbs.js";
export { type Answer, verify } from "./verify.js";
