import {
  CircleHelp,
  Download,
  FolderOpen,
  LayoutGrid,
  Link,
  MonitorDown,
  Moon,
  Redo2,
  Sun,
  Undo2,
} from "lucide-preact";
import type { FunctionComponent, VNode } from "preact";
import { historyShortcuts } from "../../board/grid/keys.js";
import { HOME_ROUTE } from "../shell/address.js";
import { install } from "../shell/installing.js";
import { Progress } from "../shell/progress.js";
import { useShortcuts } from "../shell/shortcuts.js";
import type { Desk, Studio } from "../shell/studio.js";
import { runTask } from "../shell/tasks.js";
import { isDark, switchTheme } from "../shell/theme.js";
import { Button } from "./controls.js";
import { Dialog, type PuzzleDialogProps } from "./dialog.js";
import { HelpDialog } from "./help-dialog.js";
import { OpenDialog } from "./open-dialog.js";
import { ShareDialog } from "./share-dialog.js";

export function Header({ studio, desk }: { readonly studio: Studio; readonly desk: Desk }): VNode {
  const { listing, family, view, work } = desk;
  const shared = { studio, desk, onClose: () => studio.showDialog(undefined) };
  const showOpen = (): void => studio.showDialog(<OpenDialog {...shared} />);
  const showHelp = (): void => studio.showDialog(<HelpDialog {...shared} />);
  const showWithPuzzle = async (Shown: FunctionComponent<PuzzleDialogProps>, subject: string): Promise<void> => {
    const puzzle = await runTask("Reading", (job) => view.toPuzzle(job, work.state), subject);
    if (puzzle) studio.showDialog(<Shown {...shared} puzzle={puzzle} />);
  };
  const showExport = (): Promise<void> => showWithPuzzle(ExportDialog, "There is nothing to export yet");
  const showShare = (): Promise<void> => showWithPuzzle(ShareDialog, "There is nothing to share yet");
  const [undo, redo] = [() => work.undo(), () => work.redo()];
  useShortcuts({
    ...historyShortcuts(undo, redo),
    "ctrl+o": showOpen,
    "ctrl+s": showExport,
    "?": showHelp,
  });
  return (
    <header class="header">
      <div class="brand">
        <Brand />
        <a class="button bar" href={`#${HOME_ROUTE}`} title="Gallery">
          <LayoutGrid aria-hidden="true" />
          <span class="label">Gallery</span>
        </a>
        <select
          aria-label="Kind of puzzle"
          value={listing.id}
          onChange={({ currentTarget }) => location.assign(`#${currentTarget.value}`)}
        >
          {studio.families.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <nav aria-label="Views">
        {family.views.map(({ id, name }) => (
          <a key={id} href={`#${listing.id}/${id}`} aria-current={id === view.id ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <div class="history">
        <Button look="icon" icon={Undo2} label="Undo" shortcut="Ctrl+Z" isDisabled={!work.canUndo} onClick={undo} />
        <Button look="icon" icon={Redo2} label="Redo" shortcut="Ctrl+Y" isDisabled={!work.canRedo} onClick={redo} />
      </div>
      <div class="actions">
        <Button look="bar" icon={FolderOpen} label="Open" shortcut="Ctrl+O" onClick={showOpen} />
        <Button look="bar" icon={Download} label="Export" shortcut="Ctrl+S" onClick={showExport} />
        <Button look="bar" icon={Link} label="Share" onClick={showShare} />
        <ThemeButton />
        <Button look="icon" icon={CircleHelp} label="Help" shortcut="?" onClick={showHelp} />
      </div>
    </header>
  );
}

export function HomeHeader(): VNode {
  return (
    <header class="header">
      <div class="brand">
        <Brand />
      </div>
      <div class="actions">
        {install.value && <Button icon={MonitorDown} label="Install" onClick={install.value} />}
        <ThemeButton />
      </div>
    </header>
  );
}

function Brand(): VNode {
  return (
    <>
      <img src="icon.svg" alt="" width="26" height="26" />
      <span class="brand-name">Gridwright</span>
    </>
  );
}

function ThemeButton(): VNode {
  const [icon, label] = isDark.value ? [Sun, "Light theme"] : [Moon, "Dark theme"];
  return <Button look="icon" icon={icon} label={label} onClick={switchTheme} />;
}

function ExportDialog({ desk: { family, view, work }, puzzle, onClose }: PuzzleDialogProps): VNode {
  return (
    <Dialog title="Export" onClose={onClose}>
      <Progress.Provider value={view.progressOf?.(work.state)}>
        <family.Export puzzle={puzzle} />
      </Progress.Provider>
    </Dialog>
  );
}
