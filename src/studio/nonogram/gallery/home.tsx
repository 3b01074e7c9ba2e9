// The first screen. It needs no solver.
import { Brush, Dices, FolderOpen, Gem, Lightbulb, Puzzle } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { HomeProps } from "../../shell/family.js";
import { isKeptOffline } from "../../shell/installing.js";
import { FileButton } from "../../ui/controls.js";
import { readBegun } from "./begun.js";
import { byNumber, type Exhibit, play } from "./collection.js";
import { Frames, Shelves, type Standing } from "./shelves.js";
import { Today } from "./today.js";
import { readWins } from "./wins.js";

const WAYS = [
  { route: "nonogram/design", label: "Design", icon: Brush, tip: "Draw a nonogram, or make one from a picture" },
  { route: "nonogram/solve", label: "Solve", icon: Lightbulb, tip: "Get help with the clues from a newspaper" },
  {
    route: "nonogram/play",
    label: "Free play",
    icon: Dices,
    tip: "Your last game, the examples and generated puzzles",
  },
  { route: "interlock", label: "Interlock", icon: Puzzle, tip: "Slide pieces apart" },
  { route: "magic-board", label: "Magic Board", icon: Gem, tip: "Take every diamond" },
];
const MOST_TO_GO_ON_WITH = 8;

/** Where the player was, to come back to after a game. */
const place = { scroll: 0, picture: 0 };

const readStanding = (): Omit<Standing, "onPlay"> => ({ wins: readWins(), begun: readBegun() });

export function Home({ studio, openFile }: HomeProps): VNode {
  const [{ wins, begun }, setStanding] = useState(readStanding);
  useLayoutEffect(() => {
    const controller = new AbortController();
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => setStanding(readStanding()), controller);
    document.querySelector<HTMLElement>(`.shelves [data-picture="${place.picture}"]`)?.focus({ preventScroll: true });
    scrollTo(0, place.scroll);
    Object.assign(place, { scroll: 0, picture: 0 });
    return () => controller.abort();
  }, []);
  const onPlay = (exhibit: Exhibit): void => {
    Object.assign(place, { scroll: scrollY, picture: exhibit.number });
    void play(studio, exhibit);
  };
  const standing = { wins, begun, onPlay };
  const unfinished = [...begun.keys()].flatMap((number) => (wins.has(number) ? [] : (byNumber[number - 1] ?? [])));
  return (
    <main class="home">
      <Today {...standing} />
      <nav class="ways" aria-label="Studio">
        {WAYS.map(({ route, label, icon: Icon, tip }) => (
          <a key={route} class="button" href={`#${route}`} title={tip}>
            <Icon aria-hidden="true" />
            {label}
          </a>
        ))}
        <FileButton label="Open a file" icon={FolderOpen} onFiles={([file]) => openFile(file)} />
      </nav>
      {unfinished.length > 0 && (
        <section class="unfinished">
          <h2>Go on with</h2>
          <Frames shown={unfinished.slice(0, MOST_TO_GO_ON_WITH)} {...standing} />
        </section>
      )}
      <Shelves {...standing} />
      <footer class="quiet">
        {[...new Set(byNumber.map(({ copyright, license }) => `${copyright} (${license}).`))].join(" ")}{" "}
        <a href="licenses.txt">Licences</a>
        <p>Your games stay in this browser. {isKeptOffline.value && "Gridwright is ready to work offline."}</p>
      </footer>
    </main>
  );
}
