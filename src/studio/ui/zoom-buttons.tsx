import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "./controls.js";

/** Each stands for a key. */
export function ZoomButtons({ onPress }: { onPress(key: "-" | "+" | "0"): void }): VNode {
  return (
    <>
      <Button look="icon" icon={ZoomOut} label="Zoom out" shortcut="−" onClick={() => onPress("-")} />
      <Button look="icon" icon={ZoomIn} label="Zoom in" shortcut="+" onClick={() => onPress("+")} />
      <Button look="icon" icon={Maximize} label="Fit in view" shortcut="0" onClick={() => onPress("0")} />
    </>
  );
}
