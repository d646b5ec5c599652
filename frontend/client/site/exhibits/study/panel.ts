/** What the tools have in common. Their words come from the template, which translates them. */

export interface Tool {
  use(on: boolean, byKeyboard: boolean): void;
}

export function find<Found extends Element = HTMLElement>(within: Element, selector: string): Found {
  return within.querySelector(selector) as Found;
}

/** The phrase in one of the element's data attributes, with its {blanks} filled. */
export function phrase(holder: HTMLElement, key: string, blanks: Record<string, string> = {}): string {
  return (holder.dataset[key] ?? "").replace(/\{(\w+)\}/g, (_, name) => blanks[name]);
}

export function setAttributes(element: Element, values: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(values)) element.setAttribute(name, String(value));
}
