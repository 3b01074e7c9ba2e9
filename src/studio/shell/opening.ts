// How files, pasted text and links find their view.
import { batch } from "@preact/signals";
import type { PuzzleError } from "../../core/errors.js";
import {
  type Address,
  BYTES_TO_SNIFF,
  decoded,
  HOME_ROUTE,
  linkWordsIn,
  readAddress,
  routeOf,
  writeAddress,
} from "./address.js";
import { closeOnBack } from "./back.js";
import type { Listing, Opening, Summary } from "./family.js";
import { complain, notify } from "./notices.js";
import { bytesOf, checkSize, pack, unpack } from "./packing.js";
import { progressIn } from "./progress.js";
import type { Studio } from "./studio.js";
import { type Job, runTask } from "./tasks.js";

/** Shows what the page's address names, now and whenever it changes. Settles once the first is shown. */
export function followAddress(studio: Studio): Promise<void> {
  const follow = async (): Promise<void> => {
    const fragment = decoded(location.hash);
    const isLink = fragment.includes("?");
    studio.showDialog(undefined);
    if (!isLink && ["", HOME_ROUTE].includes(routeOf(fragment))) return studio.goHome();
    // This takes the puzzle out of the address, or a reload would open it again over the work done on it.
    await studio.visit((isLink && studio.route) || routeOf(fragment));
    if (isLink) await openLink(studio, [fragment]);
  };
  closeOnBack(
    () => Boolean(studio.dialog.value || studio.choice.value),
    () =>
      batch(() => {
        studio.showDialog(undefined);
        studio.choice.value = undefined;
      }),
  );
  addEventListener("hashchange", follow);
  return follow();
}

export async function linkTo(puzzle: unknown, route: string): Promise<string> {
  return location.href.replace(/#.*/s, "") + writeAddress({ route, data: await pack(JSON.stringify(puzzle)) });
}

/** Without a route, a file stays in the view that is shown, unless it is plainly for another family. */
export async function openFile(studio: Studio, file: File, opening: Opening = {}): Promise<void> {
  const subject = `Cannot open ${file.name}`;
  const read = async (job: Job): Promise<void> => {
    checkSize(file);
    const route = opening.route ?? routeFor(studio, await claimantsOf(studio, file));
    const family = await studio.listingAt(route).load();
    if (await family.takeFile?.(job, studio, file)) return;
    const content = await bytesOf(file);
    const puzzles = await family.parse(job, content, file.name);
    const progress = progressIn(content);
    if (progress) return studio.openPuzzle(puzzles[0], { route: studio.listingAt(route).id, subject, progress });
    const choose = (index: number): Promise<void> => studio.openPuzzle(puzzles[index], { ...opening, route, subject });
    if (puzzles.length === 1) return choose(0);
    const summarize = (job: Job, index: number): Promise<Summary> => studio.summarize(job, route, puzzles[index]);
    const options = puzzles.map((puzzle, index) => `${index + 1}. ${family.describe(puzzle)}`);
    studio.choice.value = { title: `Choose a puzzle from ${file.name}`, options, summarize, choose };
  };
  await runTask("Reading", read, subject);
}

/** Text that was pasted or dropped: a share link, or what a file would hold. */
export function openText(studio: Studio, text: string, name: string): Promise<void> {
  const words = linkWordsIn(text);
  return words ? openLink(studio, words) : openFile(studio, new File([text], name), { isKept: true });
}

/** A link may have been broken over lines, with a sentence after it. So words are added until it is whole. */
async function wholeLink(words: readonly string[]): Promise<Address & { readonly content: Blob }> {
  for (let count = 1; ; count++) {
    try {
      const address = readAddress(words.slice(0, count).join(""));
      return { ...address, content: await unpack(address.data ?? "") };
    } catch (error) {
      if (count === words.length || (error as PuzzleError).code !== "syntax") throw error;
    }
  }
}

async function openLink(studio: Studio, words: readonly string[]): Promise<void> {
  try {
    const { route, content, name = "the link" } = await wholeLink(words);
    if (route !== "" && route.split("/")[0] !== studio.listingAt(route).id) {
      return notify("Cannot open the link: it is for a kind of puzzle that this release does not know.", "error");
    }
    const file = new File([content], name);
    await (route ? openFile(studio, file, { route }) : openUnplaced(studio, file));
  } catch (error) {
    complain(error, "Cannot open the link");
  }
}

/** A file from the command has no view to go by, so if it reads as more than one kind of puzzle, the user says which. */
async function openUnplaced(studio: Studio, file: File): Promise<void> {
  const readers = await claimantsOf(studio, file);
  const findReaders = async (job: Job): Promise<void> => {
    for (const listing of studio.families) {
      const puzzles = await (await listing.load()).parse(job, await bytesOf(file), file.name).catch(() => undefined);
      if (puzzles) readers.push(listing);
    }
  };
  if (readers.length === 0) await runTask("Reading", findReaders, `Cannot open ${file.name}`);
  const choose = (index: number): Promise<void> => openFile(studio, file, { route: readers[index]?.id });
  if (readers.length < 2) return choose(0);
  studio.choice.value = { title: `Open ${file.name} as`, options: readers.map(({ name }) => name), choose };
}

async function claimantsOf({ families }: Studio, file: File): Promise<Listing[]> {
  const start = await file.slice(0, BYTES_TO_SNIFF).text();
  return families.filter((listing) => listing.claims(file.name, start));
}

function routeFor(studio: Studio, claimants: readonly Listing[]): string {
  return claimants.length === 0 || claimants.includes(studio.listingAt(studio.route)) ? studio.route : claimants[0].id;
}
