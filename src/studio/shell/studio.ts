// Which view is shown, and how puzzles get into it.
import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { readAddress, routeOf, writeAddress } from "./address.js";
import { SavedWork } from "./autosave.js";
import type { Family, Listing, View } from "./family.js";
import { complain, notify } from "./notices.js";
import { bytesOf, checkSize, pack, unpack } from "./packing.js";
import { type Job, runTask } from "./tasks.js";

/** A view, loaded and with its work. */
export interface Desk {
  readonly route: string;
  readonly listing: Listing;
  readonly family: Family;
  readonly view: View;
  readonly work: SavedWork<unknown>;
}

/** Puts a question to the user, where a file can be opened in more than one way. */
export interface Choice {
  readonly title: string;
  readonly options: readonly string[];
  choose(index: number): void;
}

const BYTES_TO_SNIFF = 4096;

export class Studio {
  readonly families: readonly Listing[];
  readonly desk = signal<Desk | undefined>(undefined);
  /** The one dialog that is open. */
  readonly dialog = signal<ComponentChild>(undefined);
  readonly choice = signal<Choice | undefined>(undefined);
  private readonly desks = new Map<string, Promise<Desk>>();
  private visits = 0;

  constructor(families: readonly Listing[]) {
    this.families = families;
  }

  start(): void {
    addEventListener("hashchange", () => void this.follow(location.hash));
    void this.follow(location.hash);
  }

  showDialog(dialog: ComponentChild): void {
    this.dialog.value = dialog;
  }

  /** Shows a view. A route that names no view leads to the first. */
  async visit(route: string): Promise<Desk | undefined> {
    const visit = ++this.visits;
    const desk = await runTask("Loading", (job) => this.deskAt(job, route), "Cannot load this view");
    if (desk && visit === this.visits) this.show(desk);
    return desk;
  }

  /** Opens a puzzle in a view of its family, by default the one that is shown. */
  async openPuzzle(puzzle: unknown, route = this.route, subject = "Cannot open the puzzle"): Promise<void> {
    const open = async (job: Job): Promise<void> => {
      const desk = await this.deskAt(job, route);
      desk.work.open(await desk.view.fromPuzzle(job, puzzle, desk.work.state));
      this.dialog.value = undefined;
      this.show(desk);
    };
    await runTask("Opening", open, subject);
  }

  /** Opens the work that is shown in another view of its family. */
  async sendTo(viewId: string): Promise<void> {
    const { listing, view, work } = this.desk.value as Desk;
    const puzzle = await runTask("Reading", (job) => view.toPuzzle(job, work.state));
    if (puzzle) await this.openPuzzle(puzzle, `${listing.id}/${viewId}`);
  }

  async openFile(file: File, route?: string): Promise<void> {
    const subject = `Cannot open ${file.name}`;
    const read = async (job: Job): Promise<void> => {
      checkSize(file);
      const target = route || this.routeFor(file.name, await file.slice(0, BYTES_TO_SNIFF).text());
      const family = await this.listingAt(target).load();
      if (await family.takeFile?.(job, this, file)) return;
      const puzzles = await family.parse(job, await bytesOf(file));
      const choose = (index: number): Promise<void> => this.openPuzzle(puzzles[index], target, subject);
      if (puzzles.length === 1) return choose(0);
      const options = puzzles.map((puzzle, index) => `${index + 1}. ${family.describe(puzzle)}`);
      this.choice.value = { title: `Choose a puzzle from ${file.name}`, options, choose };
    };
    await runTask("Reading", read, subject);
  }

  /** Text that was pasted or dropped: a share link, or what a file would hold. */
  async openText(text: string, name: string): Promise<void> {
    const fragment = /^\s*\S*(#[\w/-]*\?v=\S*)\s*$/.exec(text)?.[1];
    await (fragment ? this.openLink(fragment) : this.openFile(new File([text], name)));
  }

  async linkTo(puzzle: unknown, route: string): Promise<string> {
    return location.href.replace(/#.*/s, "") + writeAddress({ route, data: await pack(JSON.stringify(puzzle)) });
  }

  private get route(): string {
    return this.desk.value?.route ?? "";
  }

  private async follow(fragment: string): Promise<void> {
    this.dialog.value = undefined;
    if (!fragment.includes("?")) return void (await this.visit(routeOf(fragment)));
    // The puzzle leaves the address at once, or a reload would open it again over the work done on it.
    if (this.desk.value) this.show(this.desk.value);
    else await this.visit(routeOf(fragment));
    await this.openLink(fragment);
  }

  private async openLink(fragment: string): Promise<void> {
    try {
      const { route, data = "", name = "the link" } = readAddress(fragment);
      if (!route.startsWith(this.listingAt(route).id) && route !== "") {
        return notify("Cannot open the link: it is for a kind of puzzle that this release does not know.", "trouble");
      }
      await this.openFile(new File([await unpack(data)], name), route);
    } catch (error) {
      complain(error, "Cannot open the link");
    }
  }

  private show(desk: Desk): void {
    this.desk.value = desk;
    document.title = `${desk.view.name} · ${desk.listing.name} · Gridwright`;
    history.replaceState(null, "", writeAddress({ route: desk.route }));
  }

  /** A file stays in the view that is shown, unless it is plainly for another family. */
  private routeFor(name: string, start: string): string {
    const claimants = this.families.filter((listing) => listing.claims(name, start));
    return claimants.length === 0 || claimants.includes(this.listingAt(this.route)) ? this.route : claimants[0].id;
  }

  private listingAt(route: string): Listing {
    return this.families.find(({ id }) => id === route.split("/")[0]) ?? this.families[0];
  }

  private async deskAt(job: Job, wanted: string): Promise<Desk> {
    const listing = this.listingAt(wanted);
    const family = await listing.load();
    const view = family.views.find(({ id }) => id === wanted.split("/")[1]) ?? family.views[0];
    const route = `${listing.id}/${view.id}`;
    const desk =
      this.desks.get(route) ??
      SavedWork.load(job, route, view).then((work) => ({ route, listing, family, view, work }));
    this.desks.set(route, desk);
    desk.catch(() => this.desks.delete(route));
    return desk;
  }
}
