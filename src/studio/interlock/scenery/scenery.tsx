import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../../board/grid/canvas.js";
import type { Piece } from "../../../interlock/index.js";
import { useIdleArrows } from "../../shell/shortcuts.js";
import { ZoomButtons } from "../../ui/zoom-buttons.js";
import { colorIndices } from "../colors.js";
import { flatProjector, isometricProjector } from "./drawn.js";
import type { Projector, Shot } from "./shot.js";

interface SceneryProps {
  readonly pieces: readonly Piece[];
  readonly isSolid: boolean;
  readonly shot: Shot;
  /** It stands in a panel, and not on the stage. */
  readonly isPreview?: boolean;
  /** By piece, if they are to differ from the usual. */
  readonly colors?: readonly number[];
}

type Kind = "flat" | "solid" | "isometric";

const LABELS: Readonly<Record<Kind, string>> = {
  flat: "The pieces",
  solid: "The pieces in 3D. Drag or use the arrows to turn them.",
  isometric: "The pieces, from the front, the right and above",
};

/** Pieces on a canvas: flat, in 3D, or where that fails, as an isometric drawing. */
export function Scenery(props: SceneryProps): VNode {
  const [hasFailed, setFailed] = useState(false);
  const kind = props.isSolid ? (hasFailed ? "isometric" : "solid") : "flat";
  // A canvas keeps the first kind of context that it is asked for.
  return <Stage key={kind} {...props} kind={kind} onFailure={() => setFailed(true)} />;
}

function Stage({
  pieces,
  shot,
  colors,
  isPreview,
  kind,
  onFailure,
}: SceneryProps & { readonly kind: Kind; onFailure(): void }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  const compass = useRef<HTMLCanvasElement>(null);
  const isTurnable = kind === "solid" && !isPreview;
  useIdleArrows(element, isTurnable);
  const [projector, setProjector] = useState<Projector | undefined>(undefined);
  const [size, setSize] = useState<Size | undefined>(undefined);
  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(canvas);
    canvas.addEventListener("webglcontextlost", onFailure);
    const loading = projectorFor(kind, canvas, compass.current ?? undefined);
    loading.then(setProjector, onFailure);
    return () => {
      observer.disconnect();
      canvas.removeEventListener("webglcontextlost", onFailure);
      loading.then(
        (loaded) => loaded.dispose?.(),
        () => undefined,
      );
    };
  }, []);
  useLayoutEffect(
    () => projector?.cast(pieces, colors ?? colorIndices(pieces.map(({ name }) => name))),
    [projector, pieces, colors],
  );
  useLayoutEffect(() => {
    if (!projector || !size?.width || !element.current) return;
    projector.show(shot, size);
    // Tests follow the pieces by this.
    element.current.dataset.offsets = JSON.stringify(shot.offsets);
  }, [projector, pieces, colors, shot, size]);
  return (
    <div class="scenery">
      <canvas
        ref={element}
        data-kind={kind}
        role={kind === "solid" ? "application" : "img"}
        aria-label={LABELS[kind]}
        tabIndex={kind === "solid" ? 0 : undefined}
        onKeyDown={(event) =>
          !(event.ctrlKey || event.metaKey || event.altKey) && projector?.press?.(event.key) && event.preventDefault()
        }
      />
      {isTurnable && <canvas ref={compass} class="compass" role="img" aria-label="Which way right, up and front lie" />}
      {isTurnable && (
        <div class="board-foot">
          <ZoomButtons onPress={(key) => projector?.press?.(key)} />
        </div>
      )}
    </div>
  );
}

async function projectorFor(kind: Kind, canvas: HTMLCanvasElement, compass?: HTMLCanvasElement): Promise<Projector> {
  if (kind === "solid") return new (await import("./solid.js")).SolidProjector(canvas, compass);
  return kind === "flat" ? flatProjector(canvas) : isometricProjector(canvas);
}
