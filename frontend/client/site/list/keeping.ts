/** The ways onto the visitor's list. Their words are on its link: see templates/site/parts/list_link.html. */

import type { CropBox } from "../common/crop";
import { keyOf } from "../common/items";
import { showOwnList } from "./page";
import { list } from "./store";

const NOTICE_MS = 5000;
/** A kiosk and a partner's frame have no link, and so no list. */
const link = document.querySelector<HTMLElement>("#my-list");
let fading: number | undefined;

function tell(words = ""): void {
  const notice = document.querySelector("#list-notice") as HTMLElement;
  notice.textContent = words;
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** Gives the words for what happened. */
export function keep(keys: string[]): string {
  const { added = "", full = "", fleeting = "" } = link?.dataset ?? {};
  return !list.add(keys) ? full : list.lasts ? added : fleeting;
}

/** `<keep-button item="12" name="Its title">`, with `worded` to show its words. */
class KeepButton extends HTMLElement {
  static observedAttributes = ["item", "name"];
  private readonly button = document.createElement("button");
  private connection = new AbortController();

  private get key(): string {
    return this.getAttribute("item") ?? "";
  }

  connectedCallback(): void {
    const [{ button }, worded] = [this, this.hasAttribute("worded")];
    button.className = worded ? "button keep" : "keep";
    button.innerHTML = '<svg class="icon" aria-hidden="true"><use href="#icon-bookmark"/></svg>';
    if (worded) button.append(link?.dataset.keep ?? "");
    else button.title = link?.dataset.keep ?? "";
    // By what it shows, so that it does what the visitor meant whatever another tab has done.
    button.onclick = () => (button.ariaPressed === "true" ? list.remove([this.key]) : tell(keep([this.key])));
    this.replaceChildren(button);
    this.connection = new AbortController();
    list.watch(() => this.attributeChangedCallback(), this.connection.signal);
  }

  disconnectedCallback(): void {
    this.connection.abort();
  }

  attributeChangedCallback(): void {
    const name = this.getAttribute("name");
    this.button.ariaPressed = String(list.keys.includes(this.key));
    if (name) this.button.ariaLabel = `${link?.dataset.keep}: ${name}`;
  }
}

/** Of the box that is being drawn over the button. */
function boxedKey(button: HTMLElement): string {
  const figure = button.closest("figure") as HTMLElement;
  const box = figure.querySelector<CropBox>("crop-box")?.crop;
  return keyOf({ id: Number(button.dataset.detailOf), box, find: { picture: figure.dataset.picture ?? "" } });
}

export function offerList(): void {
  if (!link) return;
  customElements.define("keep-button", KeepButton);
  link.hidden = false;
  list.watch(() => link.querySelector(".count")?.replaceChildren(String(list.keys.length || "")));
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-keep-all], [data-detail-of]");
    if (!button) return;
    const { keepAll, fillSet } = button.dataset;
    const keys = keepAll?.split(",") ?? [boxedKey(button)];
    if (fillSet) location.assign(`${fillSet}?items=${keys}`);
    else tell(keep(keys));
  });
  if (document.querySelector(".own-list")) showOwnList(() => tell(link.dataset.full));
}
