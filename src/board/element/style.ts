import { INK_DECLARATIONS } from "./theme.js";

/** The view sets `--shape`, and the heights of the grid with its smallest and its largest cells. */
export const STYLE = `
:host { display: block; width: min(100%, 40rem); }
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
p { margin: 0; }

.board {
  ${INK_DECLARATIONS}
  --soft: color-mix(in srgb, var(--ink) 78%, var(--paper));
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 6px;
  height: 100%;
  padding: 6px;
  container-type: inline-size;
  contain-intrinsic-inline-size: 18rem;
  border-radius: var(--gridwright-radius, 8px);
  background: var(--gridwright-background, var(--paper));
  color: var(--ink);
  font: 0.9375rem / 1.4 var(--gridwright-font, system-ui, sans-serif);
  text-align: start;
  overflow-wrap: anywhere;
  -webkit-tap-highlight-color: transparent;
}

.stage {
  position: relative;
  flex: 1 1 auto;
  height: min(clamp(var(--lowest), 100cqw * var(--shape), var(--highest)), max(100svh - var(--below, 19rem), 15rem));
  min-height: 5rem;
}
canvas {
  position: absolute;
  width: 100%;
  height: 100%;
  outline-offset: -2px;
  touch-action: pan-x pan-y;
  user-select: none;
  -webkit-touch-callout: none;
}
:focus-visible { outline: 2px solid var(--accent); }

.foot { display: flex; align-items: center; }
.foot .buttons { gap: 0; }
.foot button { border-color: transparent; background: none; color: var(--soft); }
[part~="readout"] { flex: 1; max-height: 2.8em; overflow: hidden; color: var(--soft); font-size: 0.8125rem; }
[part~="readout"] > * { display: inline-block; margin-inline: 0.3em; }
[part~="readout"] strong::first-letter { text-transform: uppercase; }
@container (min-width: 30rem) { .stage { --below: 14rem; } }

[part~="toolbar"], .buttons { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px 14px; }
.buttons { gap: 4px; }
button {
  min-width: 40px;
  min-height: 40px;
  padding: 0 10px;
  border: 1px solid color-mix(in srgb, var(--ink) 25%, var(--paper));
  border-radius: var(--gridwright-radius, 8px);
  background: var(--paper);
  color: var(--ink);
  font: inherit;
  outline-offset: 1px;
  cursor: pointer;
  touch-action: manipulation;
  user-select: none;
}
.icon, .swatch { display: grid; place-items: center; padding: 0; }
.swatch { border-color: var(--quiet); font-weight: 700; }
.swatch[aria-pressed="true"] { box-shadow: inset 0 0 0 3px var(--accent), inset 0 0 0 5px var(--paper); }
.icon[aria-pressed="true"] { border-color: var(--accent); background: var(--accent); color: var(--paper); }
[aria-disabled] { opacity: 0.4; cursor: default; }
/* As wide as its longest label, so that it stays under a finger that asks for more. */
[part~="hint"] { min-width: 10.5em; border-color: var(--accent); font-weight: 600; }
svg { width: 22px; height: 22px; fill: none; stroke: currentColor; stroke-width: 2.1; stroke-linecap: round; stroke-linejoin: round; }
@media (forced-colors: active) {
  [aria-pressed="true"] { border-width: 4px; }
  canvas, .swatch, .probes { forced-color-adjust: none; }
  canvas { background: var(--paper); }
}

[part~="message"]:not(:empty), [part~="error"]:not(:empty) {
  padding: 8px 12px;
  border-inline-start: 4px solid var(--tone, var(--accent));
  border-radius: var(--gridwright-radius, 8px);
  background: color-mix(in srgb, var(--tone, var(--accent)) 10%, var(--paper));
}
[part~="message"]:empty, [part~="error"]:empty { position: absolute; }
[part~="error"], [data-tone="bad"] { --tone: var(--fault); }
[data-tone="plain"], [data-tone="doubtful"] { --tone: var(--hint); }
[part~="title"] { font-size: 1.35em; font-weight: 700; }
[part~="credit"] { color: var(--soft); font-size: 0.8125rem; }

.unseen, .probes { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.probes i { transition: color 1ms; }
`;
