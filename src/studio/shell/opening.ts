// How files, pasted text and links find their view.
import { BYTES_TO_SNIFF, readAddress, routeOf, writeAddress } from "./address.js";
import type { Listing, Opening } from "./family.js";
import { complain, notify } from "./notices.js";
import { bytesOf, checkSize, pack, unpack } from "./packing.js";
import type { Studio } from "./studio.js";
import { type Job, runTask } from "./tasks.js";

/** Shows what the page's address names, now and whenever it changes. */
export function followAddress(studio: Studio): void {
  const follow = async (): Promise<void> => {
    const fragment = location.hash;
    const isLink = fragment.includes("?");
    studio.showDialog(undefined);
    // This takes the puzzle out of the address, or a reload would open it again over the work done on it.
    await studio.visit((isLink && studio.route) || routeOf(fragment));
    if (isLink) await openLink(studio, fragment);
  };
  addEventListener("hashchange", follow);
  void follow();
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
    const puzzles = await family.parse(job, await bytesOf(file), file.name);
    const choose = (index: number): Promise<void> => studio.openPuzzle(puzzles[index], { ...opening, route, subject });
    if (puzzles.length === 1) return choose(0);
    const options = puzzles.map((puzzle, index) => `${index + 1}. ${family.describe(puzzle)}`);
    studio.choice.value = { title: `Choose a puzzle from ${file.name}`, options, choose };
  };
  await runTask("Reading", read, subject);
}

/** Text that was pasted or dropped: a share link, or what a file would hold. */
export function openText(studio: Studio, text: string, name: string): Promise<void> {
  const fragment = /^[^\s#]*(#[\w/-]*\?v=\S*)$/.exec(text.trim())?.[1];
  return fragment ? openLink(studio, fragment) : openFile(studio, new File([text], name), { isKept: true });
}

async function openLink(studio: Studio, fragment: string): Promise<void> {
  try {
    const { route, data = "", name = "the link" } = readAddress(fragment);
    if (route !== "" && route.split("/")[0] !== studio.listingAt(route).id) {
      return notify("Cannot open the link: it is for a kind of puzzle that this release does not know.", "error");
    }
    const file = new File([await unpack(data)], name);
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
