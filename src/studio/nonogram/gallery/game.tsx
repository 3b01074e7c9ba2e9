// What Play does for a picture from the gallery. Other games never load the pictures.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Grid, Puzzle } from "../../../nonogram/index.js";
import { HOME_ROUTE } from "../../shell/address.js";
import type { Picture, Shell } from "../../shell/family.js";
import { runTask, useAnswer } from "../../shell/tasks.js";
import { language } from "../language.js";
import { Art } from "./art.js";
import { recordWin } from "./wins.js";

const collection = (): Promise<typeof import("./collection.js")> => import("./collection.js");

/** The number of the gallery's picture that a puzzle is, whether it comes from there or from a friend's link. */
export async function pictureIn(puzzle: Puzzle): Promise<number | undefined> {
  const number = Number(/^Picture (\d+)$/.exec(puzzle.title ?? "")?.[1]);
  return number && (await collection()).hasCluesOf(number, puzzle) ? number : undefined;
}

/** Records the win, and from then on gives the picture's title. */
export function useRevealedTitle(picture: number | undefined, marks: Grid, isWon: boolean): string | undefined {
  const [openedWith] = useState(marks);
  useLayoutEffect(() => {
    if (picture && isWon) recordWin(picture, marks !== openedWith);
  }, [isWon]);
  const { value } = useAnswer(
    "Loading",
    async () => (picture ? (await collection()).byNumber[picture - 1]?.title : undefined),
    [picture],
  );
  return isWon ? value : undefined;
}

/** The place of the answer, which the picture takes once it has its title. */
export function Reveal({
  title,
  credit,
  ...picture
}: Picture & { readonly title?: string; readonly credit: string }): VNode {
  const { board: words, code } = language.value;
  return (
    <>
      {title && (
        <div class="row">
          <a class="button plain" href={`#${HOME_ROUTE}`} lang={code}>
            {words.toGallery}
          </a>
        </div>
      )}
      <div class="answer reveal" role="status" aria-label="Picture">
        {title && (
          <div class="card good">
            <Art {...picture} />
            <div>
              <strong>
                <span lang={code}>{words.solved}</span>: {title}
              </strong>
              <p class="quiet">{credit}</p>
            </div>
          </div>
        )}
      </div>
    </>
  );
}

export function playNext(studio: Shell, picture: number): void {
  void runTask("Opening", async () => {
    const { play, nextAfter } = await collection();
    await play(studio, nextAfter(picture));
  });
}
