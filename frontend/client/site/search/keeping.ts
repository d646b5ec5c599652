import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyOf } from "../common/items";
import { settings, t } from "../common/page";
import { keep } from "../list/keeping";
import { MOST } from "../list/store";
import { Sheet } from "./part";

/** Takes the picks, the results or the detail out of the search: to the visitor's list or, for staff, a set. */
@customElement("search-keeping")
export class KeepSheet extends Sheet {
  @state() private outcome = "";

  protected override closed(): void {
    this.outcome = "";
  }

  private renderChoice(phrase: string, keys: string[]) {
    if (!keys.length) return nothing;
    const add = () => {
      this.outcome = keep(keys);
    };
    const address = `${settings.fillSet}?items=${keys}`;
    return html`<div class="keepable" role="group" aria-labelledby=${phrase}>
      <h3 id=${phrase}>${t(phrase, { count: keys.length })}</h3>
      <p class="row">
        <button class="button" @click=${add}>${t("addToList")}</button>
        ${settings.fillSet ? html`<a class="button" href=${address} target="_blank">${t("addToSet")}</a>` : nothing}
      </p>
    </div>`;
  }

  protected override render() {
    const { picks, results, reply } = this.session;
    const liked = picks.all.filter(({ mark }) => mark === "relevant").map(({ card }) => card);
    const { exhibit, crop: box, find } = reply?.query ?? {};
    const content = html`<div class="sheet-body">
      <p class="hint">${t("listNote")}</p>
      ${this.renderChoice("keepPicks", liked.reverse().map(keyOf))}
      ${this.renderChoice("keepDetail", exhibit && find ? [keyOf({ id: exhibit.id, box, find })] : [])}
      ${this.renderChoice("keepResults", results.slice(0, MOST).map(keyOf))}
      <p role="status">${this.outcome}</p>
    </div>`;
    return this.sheet("small", t("keep"), content);
  }
}
