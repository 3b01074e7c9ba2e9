// Which view is shown, and with what work.
import { batch, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { HOME_ROUTE, writeAddress } from "./address.js";
import { SavedWork } from "./autosave.js";
import { showAddress } from "./back.js";
import type { Family, Home, Listing, Opening, Shell, Summary, View } from "./family.js";
import { notify, withdrawAll } from "./notices.js";
import { canonical } from "./saves.js";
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
  summarize?(job: Job, index: number): Promise<Summary>;
  choose(index: number): void;
}

export class Studio implements Shell {
  readonly families: readonly Listing[];
  /** Undefined until the first view has loaded and while the home is shown, and null if neither could load. */
  readonly desk = signal<Desk | undefined | null>(undefined);
  /** Set while it is shown. */
  readonly home = signal<Home | undefined>(undefined);
  /** The one dialog that is open. */
  readonly dialog = signal<ComponentChild>(undefined);
  readonly choice = signal<Choice | undefined>(undefined);
  private readonly desks = new Map<string, Promise<Desk>>();
  private readonly loadHome: () => Promise<Home>;
  private visits = 0;

  constructor(families: readonly Listing[], loadHome: () => Promise<Home>) {
    this.families = families;
    this.loadHome = loadHome;
  }

  get route(): string {
    return this.desk.value?.route ?? "";
  }

  showDialog(dialog: ComponentChild): void {
    this.dialog.value = dialog;
  }

  async goHome(): Promise<void> {
    const visit = ++this.visits;
    const home = await runTask("Loading", this.loadHome, "Cannot load the gallery");
    if (visit !== this.visits) return;
    if (!home) return this.stay();
    this.desk.value?.work.save();
    batch(() => {
      this.desk.value = undefined;
      this.home.value = home;
    });
    document.title = "Gridwright";
    showAddress(writeAddress({ route: HOME_ROUTE }), false);
  }

  /** Shows a view. A route that names no view leads to the first. */
  async visit(route: string): Promise<void> {
    const visit = ++this.visits;
    const desk = await runTask("Loading", (job) => this.deskAt(job, route), "Cannot load this view");
    if (visit !== this.visits) return;
    if (desk) this.show(desk, false);
    else this.stay();
  }

  async openPuzzle(
    puzzle: unknown,
    {
      route = this.route,
      subject = "Cannot open the puzzle",
      isKept,
      isResumedQuietly,
      title,
      extra,
      progress,
    }: Opening = {},
  ): Promise<void> {
    const open = async (job: Job): Promise<void> => {
      const desk = await this.deskAt(job, route);
      const { view, work } = desk;
      const fresh = Object.assign((await view.fromPuzzle(job, { title, ...(puzzle as object) })) as object, extra);
      const state = progress ? await view.restore(job, { ...fresh, ...progress }) : fresh;
      // A game from a file is its own, unless that very stage of it is here already.
      const begun = work.findEdited(state, progress ? canonical : undefined);
      const isResumed = begun !== undefined && (begun === work.present.id || (await work.resume(begun)));
      if (!isResumed) work.open(state, isKept || progress !== undefined);
      else if (!isResumedQuietly && canonical(work.state) !== canonical(state))
        notify("You had begun this puzzle, so it goes on from there.");
      withdrawAll("Cannot open");
      this.showDialog(undefined);
      this.show(desk, desk.route !== this.route);
    };
    await runTask("Opening", open, subject);
  }

  async sendTo(viewId: string, extra?: object): Promise<void> {
    const { listing, view, work } = this.desk.value as Desk;
    const puzzle = await runTask("Reading", (job) => view.toPuzzle(job, work.state));
    if (puzzle) await this.openPuzzle(puzzle, { route: `${listing.id}/${viewId}`, extra });
  }

  /** Of a puzzle as a view would open it. */
  async summarize(job: Job, route: string, puzzle: unknown): Promise<Summary> {
    const { view } = await this.deskAt(job, route);
    return view.summarize(job, await view.fromPuzzle(job, puzzle));
  }

  listingAt(route: string): Listing {
    return this.families.find(({ id }) => id === route.split("/")[0]) ?? this.families[0];
  }

  /** After a load that has failed, the address goes back to what is still shown. */
  private stay(): void {
    if (this.home.value || this.desk.value) showAddress(writeAddress({ route: this.route || HOME_ROUTE }), false);
    else this.desk.value = null;
  }

  private show(desk: Desk, isNew: boolean): void {
    batch(() => {
      this.desk.value = desk;
      this.home.value = undefined;
    });
    document.title = `${desk.view.name} · ${desk.listing.name} · Gridwright`;
    showAddress(writeAddress({ route: desk.route }), isNew);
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
