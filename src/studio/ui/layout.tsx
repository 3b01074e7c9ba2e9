import { CircleCheck, CircleHelp, CircleX, Info, type LucideIcon, TriangleAlert } from "lucide-preact";
import { type ComponentChildren, createContext, createPortal, type VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Answer } from "../shell/tasks.js";
import { LoneButton, Switch } from "./controls.js";

interface ScreenLayoutProps {
  /** Absent if something in the panel fills it, with `OnStage`. */
  readonly stage?: ComponentChildren;
  readonly tools?: ComponentChildren;
  /** The panel, which stands beside the stage, or below it on a phone. */
  readonly children: ComponentChildren;
  /** Fields to type into. They stand beside the stage; on a phone, one of the two is in front. */
  readonly form?: {
    readonly label: string;
    readonly fields: ComponentChildren;
    readonly isInFront: boolean;
    setInFront(isInFront: boolean): void;
  };
}

const StageElement = createContext<HTMLElement | null>(null);

export function ScreenLayout({ stage, tools, children, form }: ScreenLayoutProps): VNode {
  const [stageElement, setStageElement] = useState<HTMLElement | null>(null);
  const sides = [
    { value: true, label: form?.label ?? "" },
    { value: false, label: "Grid" },
  ];
  return (
    <main class={`screen ${form ? "with-form" : ""} ${form?.isInFront ? "form-in-front" : ""}`}>
      {form && <Switch label="Show" options={sides} value={form.isInFront} onChange={form.setInFront} />}
      {form && <div class="panel form">{form.fields}</div>}
      <div class="stage" ref={setStageElement}>
        {stage}
        {tools && <div class="tools">{tools}</div>}
      </div>
      <div class="panel">
        <StageElement.Provider value={stageElement}>{children}</StageElement.Provider>
      </div>
    </main>
  );
}

/** Lets one part of a panel bring its own stage, so that the rest of the panel stays, and keeps the focus, when it is swapped. */
export function OnStage({ tools, children }: Pick<ScreenLayoutProps, "tools" | "children">): VNode | null {
  const element = useContext(StageElement);
  return (
    element &&
    createPortal(
      <>
        {children}
        {tools && <div class="tools">{tools}</div>}
      </>,
      element,
    )
  );
}

export function Heading({ title, detail }: { readonly title: string; readonly detail?: string }): VNode {
  return (
    <div class="heading">
      <h1 dir="auto">{title}</h1>
      {detail && <p class="quiet">{detail}</p>}
    </div>
  );
}

export function Section({ title, children }: { readonly title: string; readonly children: ComponentChildren }): VNode {
  return (
    <section class="section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export type Tone = "good" | "doubtful" | "bad" | "plain" | "unknown";

/** Each tone has a shape too, so that none rests on colour alone. */
const ICONS: Readonly<Record<Tone, LucideIcon>> = {
  good: CircleCheck,
  doubtful: TriangleAlert,
  bad: CircleX,
  plain: Info,
  unknown: CircleHelp,
};

export interface Finding {
  readonly tone: Tone;
  readonly title: string;
  readonly text?: string;
  /** If it is not the page's. */
  readonly lang?: string;
}

export function Card({
  tone,
  title,
  text,
  lang,
  children,
}: Finding & { readonly children?: ComponentChildren }): VNode {
  const Icon = ICONS[tone];
  return (
    <div class={`card ${tone}`} lang={lang}>
      <Icon aria-hidden="true" />
      <div>
        <strong>{title}</strong>
        {text && <p>{text}</p>}
        {children}
      </div>
    </div>
  );
}

interface AnswerProps<Value> {
  readonly label: string;
  readonly answer: Answer<Value>;
  children?(value: Value): ComponentChildren;
}

/** Shows an answer, or why there is none. One that is out of date fades while the next is on its way. */
export function AnswerView<Value>({ label, answer, children }: AnswerProps<Value>): VNode {
  const { status, latest, fault, retry } = answer;
  return (
    <div class="answer" role="status" aria-label={label} aria-busy={status === "working"}>
      {status === "failed" && <Card tone="bad" title="No answer" text={fault} />}
      {status === "stopped" && (
        <Card tone="unknown" title="Unknown" text="The search was stopped.">
          <LoneButton label="Search again" onClick={retry} />
        </Card>
      )}
      {latest !== undefined && children?.(latest)}
    </div>
  );
}
