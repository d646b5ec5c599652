/** The visitor's list: keys of items, in the browser alone. Dispatches "change", also for another tab's. */

import { KEY } from "../common/items";

export const MOST = 100; // as in frontend/pages/sets/lists.py
const NAME = "vitrine list";
/** Where storage is denied or full, the window's name holds the list, for as long as the tab stays on the site. */
const IN_TAB = `${NAME} `;

class List extends EventTarget {
  get lasts(): boolean {
    return !window.name.startsWith(IN_TAB);
  }

  /** Read afresh each time, so that a change never overwrites another tab's. */
  get keys(): string[] {
    const keys = (this.lasts ? stored() : window.name.slice(IN_TAB.length)).split(",");
    return [...new Set(keys.filter((key) => KEY.test(key)))].slice(0, MOST);
  }

  /** As many as fit. Says whether all did. */
  add(keys: string[]): boolean {
    const all = [...new Set([...this.keys, ...keys])];
    this.write(all.slice(0, MOST));
    return all.length <= MOST;
  }

  remove(keys: string[]): void {
    this.write(this.keys.filter((key) => !keys.includes(key)));
  }

  /** Puts those that were removed back where `former` had them. Says whether all fitted. */
  bringBack(removed: string[], former: string[]): boolean {
    const keys = this.keys;
    for (const [place, key] of former.entries()) {
      if (removed.includes(key) && !keys.includes(key) && keys.length < MOST) keys.splice(place, 0, key);
    }
    this.write(keys);
    return removed.every((key) => keys.includes(key));
  }

  /** Calls back now, and after each change. */
  watch(listener: () => void, signal?: AbortSignal): void {
    this.addEventListener("change", listener, { signal });
    listener();
  }

  private write(keys: string[]): void {
    try {
      if (keys.length) localStorage.setItem(NAME, keys.join());
      else localStorage.removeItem(NAME);
      if (!this.lasts) window.name = "";
    } catch {
      window.name = IN_TAB + keys.join();
    }
    announce();
  }
}

function stored(): string {
  try {
    return localStorage.getItem(NAME) ?? "";
  } catch {
    return "";
  }
}

export const list = new List();
const announce = () => list.dispatchEvent(new Event("change"));

addEventListener("storage", announce);
// A page that Back returns to has missed what happened meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && announce());
