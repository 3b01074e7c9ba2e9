import { ArrowRight, Check, Flame, Play } from "lucide-preact";
import type { VNode } from "preact";
import { counted } from "../../../core/words.js";
import { Button } from "../../ui/controls.js";
import { sizeOf } from "../words.js";
import { Art, Riddle } from "./art.js";
import { dateOf, dayOf, streakOf, useToday } from "./calendar.js";
import { artOf, exhibitOn, exhibits, nextAfter } from "./collection.js";
import type { Standing } from "./shelves.js";

const DAYS_BACK = [6, 5, 4, 3, 2, 1, 0];

export function Today({ wins, begun, onPlay }: Standing): VNode {
  const today = useToday();
  const exhibit = exhibitOn(today);
  const { number, title, grade, colors } = exhibit;
  const [isSolved, game] = [wins.has(number), begun.get(number)];
  const facts = [sizeOf(exhibit), grade, game ? `${game.percent}% filled` : colors && "in\u00a0colour"];
  return (
    <div class="welcome">
      <section class="today" aria-label="Today’s puzzle">
        <div>
          <p class="date">
            {dateOf(today).toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" })}
          </p>
          <h1>{isSolved ? title : "Today’s puzzle"}</h1>
          <p>{isSolved ? "Solved. A new puzzle comes at midnight." : facts.filter(Boolean).join(" · ")}</p>
          {isSolved ? (
            <Button icon={ArrowRight} label="Next puzzle" onClick={() => onPlay(nextAfter(number))} />
          ) : (
            <Button icon={Play} label={game ? "Go on" : "Play"} onClick={() => onPlay(exhibit)} />
          )}
        </div>
        {isSolved ? <Art {...artOf(exhibit)} /> : game?.percent ? <Art {...game} /> : <Riddle />}
      </section>
      <Record wins={wins} today={today} />
    </div>
  );
}

function Record({ wins, today }: Pick<Standing, "wins"> & { readonly today: string }): VNode {
  const days = new Set([...wins.values()].flatMap((win) => win.days));
  const streak = streakOf(days, today);
  const solved = exhibits.filter(({ number }) => wins.has(number)).length;
  return (
    <section class="record" aria-label="Your record">
      <p class={streak > 0 ? "streak alight" : "streak"}>
        <Flame class="flame" aria-hidden="true" />
        {streak > 0 ? `${counted(streak, "day")} in a row` : "Start a streak today"}
      </p>
      <ol class="week">
        {DAYS_BACK.map((back) => {
          const date = dateOf(today, back);
          const isWon = days.has(dayOf(date));
          return (
            <li key={back} class={isWon ? "won" : ""}>
              <span class="day">{isWon && <Check role="img" aria-label="Solved on" />}</span>
              {date.toLocaleDateString("en-GB", { weekday: "short" })}
            </li>
          );
        })}
      </ol>
      <label>
        <span>
          <strong>{solved}</strong> of {exhibits.length} pictures
        </span>
        <progress value={solved} max={exhibits.length} />
      </label>
    </section>
  );
}
