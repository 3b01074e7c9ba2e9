import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import type { BoardWords } from "../../languages/catalogue.js";
import { board as english } from "../../languages/en/board.js";
import { Button } from "./controls.js";

interface Props {
  readonly words?: BoardWords;
  onPress(key: "-" | "+" | "0"): void;
}

/** Each stands for a key. */
export function ZoomButtons({ words = english, onPress }: Props): VNode {
  return (
    <>
      <Button look="icon" icon={ZoomOut} label={words.zoomOut} shortcut="−" onClick={() => onPress("-")} />
      <Button look="icon" icon={ZoomIn} label={words.zoomIn} shortcut="+" onClick={() => onPress("+")} />
      <Button look="icon" icon={Maximize} label={words.fit} shortcut="0" onClick={() => onPress("0")} />
    </>
  );
}
