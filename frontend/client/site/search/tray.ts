import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../common/element";
import { settings, t } from "../common/page";
import { mount, Part, titleOf } from "./part";
import type { Pick } from "./picks";

/** The picks so far, and the way to the next round. */
const MOST_COMPARED = 6;

@customElement("search-tray")
export class Tray extends Part {
  private renderPick({ card, mark }: Pick) {
    const label = t(mark === "relevant" ? "removeMore" : "removeLess", { title: titleOf(card) });
    return html`<li><button class="pick ${mark}" title=${label} aria-label=${label}
      @click=${() => this.session.mark(card, "cleared")}>
      ${mount(card, "56px")}<span class="pick-sign">${icon(mark === "relevant" ? "plus" : "minus")}</span>
    </button></li>`;
  }

  private renderCompare() {
    const liked = this.session.picks.all.filter(({ mark }) => mark === "relevant");
    if (liked.length < 2 || settings.outlet !== "site") return nothing;
    const ids = liked
      .slice(0, MOST_COMPARED)
      .map(({ card }) => card.id)
      .reverse();
    return html`<a class="button quiet compare" title=${t("compareLatest")}
      href="/compare/${ids.join("/")}/${settings.linkSuffix}">${icon("compare")}${t("compare")}</a>`;
  }

  protected override render() {
    const { picks, queue } = this.session;
    if (!picks.all.length && !picks.unsent.size) return nothing;
    const ready = picks.unsent.size > 0 && !queue.has("round");
    return html`<section class="tray" id="tray" aria-label=${t("picks")}>
      <ul>${repeat(
        picks.all,
        ({ card }) => card.id,
        (pick) => this.renderPick(pick),
      )}</ul>
      ${this.renderCompare()}
      <button class="button primary" id="next-round" aria-disabled=${!ready}
        @click=${() => ready && this.session.nextRound()}>${t("nextRound")}${icon("forward")}</button>
    </section>`;
  }
}
