/** templates/site/sets/list.html. The visitor's own list is the page of its items, fetched in place. */

import { offerCopying } from "../exhibits/citing";
import { list } from "./store";

const [DOUBLE_CLICK_MS, DOUBLE_CLICK_PX] = [600, 16];
const part = (name: string) => document.querySelector(name) as HTMLElement;

/** The first click of a double one moves the page, so the second would press whatever slid under it. */
function ignoreSecondClicks(page: HTMLElement): void {
  let first: MouseEvent | undefined;
  const onClick = (click: MouseEvent) => {
    if (!click.detail) return; // the keyboard's
    // Not every touch screen counts its taps.
    const repeats =
      first &&
      (click.detail === 2 || click.timeStamp - first.timeStamp < DOUBLE_CLICK_MS) &&
      Math.hypot(click.x - first.x, click.y - first.y) < DOUBLE_CLICK_PX;
    if (repeats) {
      click.preventDefault();
      click.stopPropagation();
    } else first = (click.target as Element).closest(".keep, [data-remove], #list-undo") ? click : undefined;
  };
  page.addEventListener("click", onClick, { capture: true });
}

export function showOwnList(sayFull: () => void): void {
  const [content, undo, failure] = ["#list", "#list-undo", "#list-failed"].map(part);
  let request = new AbortController();
  let shown: string[] | undefined;
  /** What Undo can still bring back, the latest last. */
  let removals: { removed: string[]; former: string[] }[] = [];

  async function fetchList(keys: string[]): Promise<void> {
    const parameters = new URLSearchParams(location.search);
    parameters.set("items", keys.join());
    const response = await fetch(`?${parameters}`, { signal: request.signal });
    // In a template, the page's style element is not put to this page's security policy.
    const page = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
    const found = page.content.querySelector("#list");
    if (!found) throw new Error(response.statusText);
    const hadFocus = content.contains(document.activeElement);
    content.replaceChildren(...found.children);
    if (hadFocus) (undo.hidden ? part("h1") : undo).focus({ preventScroll: true });
    offerCopying();
  }

  function refresh(): void {
    const { keys } = list;
    part("#list-fleeting").hidden = list.lasts;
    if (keys.join() === shown?.join() && failure.hidden) return;
    removals = [...removals, { removed: shown ?? [], former: shown ?? [] }]
      .map(({ removed, former }) => ({ removed: removed.filter((key) => !keys.includes(key)), former }))
      .filter(({ removed }) => removed.length);
    [shown, undo.hidden, failure.hidden] = [keys, !removals.length, true];
    request.abort();
    request = new AbortController();
    fetchList(keys).catch(({ name }) => {
      if (name !== "AbortError") failure.hidden = false;
    });
  }

  list.watch(refresh);
  ignoreSecondClicks(document.body);
  part("#list-failed button").addEventListener("click", refresh);
  undo.addEventListener("click", () => {
    const { removed, former } = removals[removals.length - 1];
    if (!list.bringBack(removed, former)) sayFull();
    if (undo.hidden) part("h1").focus({ preventScroll: true });
  });
  content.addEventListener("click", ({ target }) => {
    const keys = (target as Element).closest<HTMLElement>("[data-remove]")?.dataset.remove;
    if (keys) list.remove(keys.split(","));
  });
}
