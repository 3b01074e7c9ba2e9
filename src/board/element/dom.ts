export type Child = Node | string | false | undefined;

/** A string among the children is always text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(isShown));
  return made;
}

/** Leaves alone what is right already, so that a screen reader does not say it again. */
export function fill(parent: Element, ...children: Child[]): void {
  const wanted = element("div", {}, ...children);
  if (wanted.innerHTML !== parent.innerHTML) parent.replaceChildren(...wanted.childNodes);
}

function isShown(child: Child): child is Node | string {
  return Boolean(child);
}
