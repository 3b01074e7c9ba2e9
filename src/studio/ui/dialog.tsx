import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Desk, Studio } from "../shell/studio.js";
import { Button } from "./controls.js";
import { Messages } from "./messages.js";

export interface DeskDialogProps {
  readonly studio: Studio;
  readonly desk: Desk;
  onClose(): void;
}

export type PuzzleDialogProps = DeskDialogProps & { readonly puzzle: unknown };

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

export function Dialog({ title, isWide, children, onClose }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const [opened] = useState(performance.now());
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const dialog = element.current;
    dialog?.showModal();
    return () => {
      dialog?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog
      ref={element}
      class={isWide ? "wide" : ""}
      aria-labelledby={titleId}
      onCancel={onClose}
      onPointerDown={({ target }) => target === element.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button look="icon" icon={X} label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      <Messages since={opened} />
    </dialog>
  );
}
