type Child = Node | string | false | null | undefined;

/** Makes an element. A string child is only ever text, so nothing that a user wrote becomes markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  for (const child of children) if (child) element.append(child);
  return element;
}

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Runs an action, and shows in `status` that it is busy, or why it failed. */
export async function attempt(
  status: HTMLElement,
  busy: string,
  action: () => Promise<unknown>,
): Promise<void> {
  Object.assign(status, { textContent: busy, className: '' });
  try {
    await action();
    status.textContent = '';
  } catch (error) {
    Object.assign(status, { textContent: (error as Error).message, className: 'fault' });
  }
}
