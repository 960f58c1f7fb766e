export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings among the children become text nodes. Nothing on this page is built from HTML text. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(action: () => void, ...children: (Node | string)[]): HTMLButtonElement {
  // Enter in a form's field would press a button of the default type.
  const element = Object.assign(create('button', '', ...children), { type: 'button' });
  element.addEventListener('click', action);
  return element;
}

/** Sets the text that is in force, so that `holdsDraft` can tell when more is typed. */
export function setText(field: HTMLInputElement | HTMLTextAreaElement, text: string): void {
  field.defaultValue = field.value = text;
}

export function holdsDraft(target: unknown): boolean {
  const isText =
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === 'text');
  return isText && target.value !== target.defaultValue;
}
