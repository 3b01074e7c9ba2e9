import { Pause, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useShortcuts } from "../shell/shortcuts.js";
import { Button, Stepper, Switch } from "./controls.js";

export interface Playback {
  /** In steps, with a fraction while one is under way. */
  readonly time: number;
  readonly controls: VNode;
}

export const PLAYBACK_CONTROLS = [["K, N, B", "Play or pause; the next step; back"]] as const;

const SPEEDS = [1, 2, 8].map((value) => ({ value, label: `${value}×` }));

/**
 * A clock for an animation of `count` steps, with its buttons. It stops at every whole step for at least a frame,
 * and starts again when its `subject` changes.
 */
export function usePlayback(count: number, msOfStep: (step: number) => number, subject: unknown): Playback {
  const [clock, setClock] = useState({ time: 0, target: 0, subject, run: 0 });
  const { run } = clock;
  const { time, target } = clock.subject === subject ? clock : { time: 0, target: 0 };
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  useEffect(() => {
    if (time === target) {
      setPlaying(false);
      return undefined;
    }
    let [now, last] = [time, performance.now()];
    const tick = (): void => {
      const next = target > now ? Math.floor(now) + 1 : Math.ceil(now) - 1;
      const passed = (speed * (performance.now() - last)) / msOfStep(Math.floor(Math.min(now, next)));
      now = next > now ? Math.min(now + passed, next) : Math.max(now - passed, next);
      last = performance.now();
      setClock((latest) => (latest.run === run ? { ...latest, time: now } : latest));
      if (now !== target) request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }, [run, speed, time === target]);
  const step = isPlaying ? Math.ceil(time) : target;
  const startRun = (from: number, to: number): void => setClock({ time: from, target: to, subject, run: run + 1 });
  const goTo = (wanted: number): void => {
    const bounded = Math.max(0, Math.min(wanted, count));
    setPlaying(false);
    // A step that is still under way is cut short, so that the picture keeps up with the counter.
    const near = Math.max(bounded - 1, Math.min(time, bounded + 1));
    startRun(Math.abs(bounded - step) > 1 ? bounded : near, bounded);
  };
  const toggle = (): void => {
    setPlaying(!isPlaying);
    if (isPlaying) startRun(time, Math.ceil(time));
    else startRun(time === count ? 0 : time, count);
  };
  useShortcuts({ k: toggle, n: () => goTo(step + 1), b: () => goTo(step - 1) });
  const controls = (
    <Stepper
      step={step}
      count={count}
      onChange={goTo}
      extra={<Switch label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />}
    >
      <Button
        look="primary"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? "Pause" : "Play"}
        shortcut="K"
        onClick={toggle}
      />
    </Stepper>
  );
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return { time: isStill ? Math.round(time) : time, controls };
}
