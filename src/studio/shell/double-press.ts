// The first half of a double click or double tap may close a dialog or shift a panel. The second half would then hit
// whatever has come to lie under the pointer, so it counts only if that is still the same control.

const CONTROLS = "button, a, label, summary";
const MS_OF_A_DOUBLE_PRESS = 400;
const PIXELS_OF_A_DOUBLE_PRESS = 24;

export function ignoreStraySecondPresses(): void {
  let first: { readonly event: MouseEvent; readonly control: Element; readonly text: string | null } | undefined;
  const controlOf = ({ target }: Event): Element | null =>
    target instanceof Element ? target.closest(CONTROLS) : null;
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const isNearFirst = ({ clientX, clientY }: MouseEvent): boolean =>
    first !== undefined &&
    Math.hypot(clientX - first.event.clientX, clientY - first.event.clientY) < PIXELS_OF_A_DOUBLE_PRESS;
  const onClick = (event: MouseEvent): void => {
    const control = controlOf(event);
    const isSecond = event.detail > 1 && isNearFirst(event);
    if (!isSecond) first = control ? { event, control, text: control.textContent } : undefined;
    else if (control && (control !== first?.control || control.textContent !== first.text)) swallow(event);
  };
  // Boards and backdrops act on the press itself, which does not say that it is a second one.
  const onPress = (event: PointerEvent): void => {
    const isSoon = first !== undefined && event.timeStamp - first.event.timeStamp < MS_OF_A_DOUBLE_PRESS;
    if (isSoon && !controlOf(event) && isNearFirst(event)) swallow(event);
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", onPress, { capture: true });
}
