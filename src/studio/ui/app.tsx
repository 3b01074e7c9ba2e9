import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { openFile, openText } from "../shell/opening.js";
import type { Desk, Studio } from "../shell/studio.js";
import { applyTheme } from "../shell/theme.js";
import { ChoiceDialog } from "./choice-dialog.js";
import { LoneButton } from "./controls.js";
import { DropZone } from "./drop-zone.js";
import { Header, HomeHeader } from "./header.js";
import { Card } from "./layout.js";
import { Messages } from "./messages.js";

export function App({ studio }: { readonly studio: Studio }): VNode {
  useLayoutEffect(applyTheme, []);
  const [desk, dialog, choice] = [studio.desk.value, studio.dialog.value, studio.choice.value];
  const Home = studio.home.value;
  const closeChoice = (): void => {
    studio.choice.value = undefined;
  };
  return (
    <>
      {Home && <HomeHeader />}
      {Home && <Home studio={studio} openFile={(file) => openFile(studio, file)} />}
      {desk && <Header studio={studio} desk={desk} />}
      {desk && <GuardedScreen key={`${desk.route}:${desk.work.present.id}`} studio={studio} desk={desk} />}
      {desk === null && <NotLoaded />}
      {choice ? <ChoiceDialog {...choice} onClose={closeChoice} /> : dialog}
      {!choice && !dialog && <Messages />}
      <DropZone studio={studio} />
    </>
  );
}

/** If a view breaks, the header still works, so that the work can be exported or left. */
function GuardedScreen({ studio, desk: { view, work } }: { readonly studio: Studio; readonly desk: Desk }): VNode {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error)
    return (
      <view.Screen
        work={work}
        studio={studio}
        openFile={(file) => openFile(studio, file)}
        openText={(text, name) => openText(studio, text, name)}
      />
    );
  const text = `Your work is still there: export it, or open something else. Please report this. (${error})`;
  return (
    <main class="panel">
      <Card tone="bad" title="Gridwright has a bug" text={text} />
    </main>
  );
}

function NotLoaded(): VNode {
  return (
    <main class="panel">
      <Card tone="unknown" title="The studio has not loaded">
        <LoneButton label="Try again" onClick={() => location.reload()} />
      </Card>
    </main>
  );
}
