import { Palette } from "lucide-preact";
import type { VNode } from "preact";
import { capitalized } from "../../../core/words.js";
import { Select, Switch } from "../../ui/controls.js";
import { sizeOf } from "../words.js";
import { Art } from "./art.js";
import type { Begun } from "./begun.js";
import { artOf, type Exhibit, exhibits, type Filter, filter, matching } from "./collection.js";
import { GRADE_OPTIONS, optionsOf, THEME_OPTIONS } from "./options.js";

/** How far the player has come, by the pictures' numbers. */
export interface Standing {
  readonly wins: ReadonlyMap<number, { readonly days: readonly string[] }>;
  readonly begun: ReadonlyMap<number, Begun>;
  onPlay(exhibit: Exhibit): void;
}

const SIZE_OPTIONS = optionsOf("All", [...new Set(exhibits.map(({ size }) => size))]);

export function Shelves(standing: Standing): VNode {
  const chosen = filter.value;
  const choose = (change: Filter): void => {
    const wanted = { ...chosen, ...change };
    // A grade or a theme that this size lacks is shown in the sizes that have it.
    filter.value = "size" in change || matching(wanted).length > 0 ? wanted : { ...wanted, size: undefined };
  };
  const shelves = Map.groupBy(matching(chosen), ({ size, grade }) => `${capitalized(grade)}, up to ${size} × ${size}`);
  return (
    <section class="shelves" aria-label="Gallery">
      <div class="filters">
        <h2>Gallery</h2>
        <div class="field">
          <span aria-hidden="true">Size</span>
          <Switch label="Size" options={SIZE_OPTIONS} value={chosen.size} onChange={(size) => choose({ size })} />
        </div>
        <Select label="Grade" options={GRADE_OPTIONS} value={chosen.grade} onChange={(grade) => choose({ grade })} />
        <Select label="Theme" options={THEME_OPTIONS} value={chosen.theme} onChange={(theme) => choose({ theme })} />
      </div>
      {Array.from(shelves, ([name, shelf]) => (
        <div key={name}>
          <h3>
            {name}{" "}
            <span class="quiet">
              {shelf.filter(({ number }) => standing.wins.has(number)).length} of {shelf.length} solved
            </span>
          </h3>
          <Frames shown={shelf} {...standing} />
        </div>
      ))}
      {shelves.size === 0 && <p class="quiet">There is no picture of this size, grade and theme.</p>}
    </section>
  );
}

export function Frames({ shown, wins, begun, onPlay }: Standing & { readonly shown: readonly Exhibit[] }): VNode {
  const frame = (exhibit: Exhibit): VNode => {
    const { number, title, grade, colors } = exhibit;
    const isSolved = wins.has(number);
    const game = isSolved ? undefined : begun.get(number);
    const caption = isSolved ? title : game ? `${game.percent}% filled` : sizeOf(exhibit);
    const facts = [isSolved ? `${title}, solved` : game && caption, sizeOf(exhibit), grade, colors && "in colour"];
    return (
      <li key={number}>
        <button
          type="button"
          class={`frame ${grade} ${isSolved ? "solved" : ""}`}
          data-picture={number}
          aria-label={[`Picture ${number}`, ...facts].filter(Boolean).join(", ")}
          onClick={() => onPlay(exhibit)}
        >
          <span class="canvas">
            {isSolved ? <Art {...artOf(exhibit)} /> : game ? <Art {...game} /> : number}
            {game && <progress value={game.percent} max={100} />}
            {!isSolved && !game && colors && <Palette class="colourful" aria-hidden="true" />}
          </span>
          <span class="caption">{caption}</span>
        </button>
      </li>
    );
  };
  return <ul class="frames">{shown.map(frame)}</ul>;
}
