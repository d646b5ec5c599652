/** templates/site/sets/list.html. The visitor's own list is the page of its items, fetched in place. */

import { offerCopying } from "../exhibits/citing";
import { list } from "./store";

const part = (name: string) => document.querySelector(name) as HTMLElement;

export function showOwnList(): void {
  const [content, undo, failure] = ["#list", "#list-undo", "#list-failed"].map(part);
  let request = new AbortController();
  let [shown, former, removed]: (string[] | null)[] = [null, null, null];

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
    [former, removed, shown] = [shown, shown?.filter((key) => !keys.includes(key)) ?? [], keys];
    [undo.hidden, failure.hidden] = [!removed.length, true];
    request.abort();
    request = new AbortController();
    fetchList(keys).catch(({ name }) => {
      if (name !== "AbortError") failure.hidden = false;
    });
  }

  list.watch(refresh);
  part("#list-failed button").addEventListener("click", refresh);
  undo.addEventListener("click", () => {
    list.bringBack(removed ?? [], former ?? []);
    part("h1").focus({ preventScroll: true });
  });
  content.addEventListener("click", ({ target }) => {
    const keys = (target as Element).closest<HTMLElement>("[data-remove]")?.dataset.remove;
    if (keys) list.remove(keys.split(","));
  });
}
