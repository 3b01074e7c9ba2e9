import { CircleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasUpdate } from "../shell/installing.js";
import { notices, withdraw } from "../shell/notices.js";
import { longTasks, type Task } from "../shell/tasks.js";
import { Button } from "./controls.js";

const MS_BETWEEN_UPDATES = 200;

/** Notices, newest first, and the long tasks begun `since` some time. A dialog has its own, as it shuts out the rest of the page. */
export function Messages({ since = 0 }: { readonly since?: number }): VNode {
  const tasks = longTasks.value.filter(({ started }) => started >= since);
  return (
    <div class="messages" aria-live="polite">
      {tasks.length > 0 && <Activity tasks={tasks} />}
      {hasUpdate.value && <Update />}
      {notices.value.toReversed().map(({ text, tone }) => (
        <div key={text} class={`message ${tone}`} role={tone === "error" ? "alert" : undefined}>
          {tone === "error" && <CircleAlert aria-hidden="true" />}
          <p>{text}</p>
          <Button look="icon" icon={X} label="Dismiss" onClick={() => withdraw(text)} />
        </div>
      ))}
    </div>
  );
}

function Update(): VNode {
  const dismiss = (): void => {
    hasUpdate.value = false;
  };
  return (
    <div class="message">
      <p>A new version is ready.</p>
      <Button look="link" label="Reload" onClick={() => location.reload()} />
      <Button look="icon" icon={X} label="Later" onClick={dismiss} />
    </div>
  );
}

function Activity({ tasks }: { readonly tasks: readonly Task[] }): VNode {
  const [now, setNow] = useState(performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), MS_BETWEEN_UPDATES);
    return () => clearInterval(timer);
  }, []);
  const [{ label, started, progress }] = tasks;
  const stopAll = (): void => {
    for (const task of tasks) task.stop();
  };
  return (
    <div class="message activity">
      <p>
        {label}…{" "}
        <span class="quiet" aria-hidden="true">
          {Math.max(0, (now - started) / 1000).toFixed(0)} s
        </span>
      </p>
      {progress?.settled ? <progress aria-label={label} value={progress.settled} /> : <progress aria-label={label} />}
      <Button label="Stop" onClick={stopAll} />
    </div>
  );
}
