import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../common/element";
import { keyOf } from "../common/items";
import { settings, t } from "../common/page";
import { findOrMount, Part, titleOf } from "./part";
import type { Mark } from "./picks";
import { renderOverlay } from "./profile";
import type { Card } from "./protocol";
import { isBlank } from "./query";
import { excerpts, marked, renderReading } from "./reading";

const SIZES = "(max-width: 600px) 46vw, 240px";
const PLACEHOLDERS = 12;
/** A tap's click arrives a little after the finger lifts. */
const CLICK_MS = 150;

/** The grid. Emits "open-exhibit" with a card to show in place. */
@customElement("search-results")
export class Results extends Part {
  private release?: () => void;
  private readonly sight = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) this.session.seen.add((target as HTMLElement).dataset.accession as string);
      }
    },
    { threshold: 0.5 },
  );
  private readonly end = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.session.more(),
    { rootMargin: "400px" },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen(this, "pointerdown", () => {
      this.release?.();
      this.session.steady = new Promise((resolve) => {
        this.release = resolve;
      });
    });
    for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
      this.listen(window, type, () => this.release && setTimeout(this.release, CLICK_MS));
    }
    this.listen(this.session, "page", () => this.scrollTo(0, 0));
  }

  /** Observing afresh reports what is in view already. */
  protected override updated(): void {
    this.sight.disconnect();
    this.end.disconnect();
    for (const card of this.querySelectorAll("[data-accession]")) this.sight.observe(card);
    for (const marker of this.querySelectorAll(".grid-end")) this.end.observe(marker);
  }

  /** A tap on the picture keeps the visitor in the search; the title leads to the exhibit's page. */
  private glance(event: MouseEvent, card: Card): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || !(event.target as Element).closest(".mount"))
      return;
    event.preventDefault();
    this.emit("open-exhibit", card);
  }

  private renderMark(card: Card, mark: Mark, phrase: string, symbol: string) {
    const chosen = this.session.picks.markOf(card) === mark;
    return html`<button class="mark ${mark}" aria-pressed=${chosen} @click=${() => this.session.mark(card, mark)}
      aria-label=${t(`${phrase}Like`, { title: titleOf(card) })}>
      ${icon(chosen ? "check" : symbol)}${t(phrase)}
    </button>`;
  }

  private renderBadge({ id }: Card) {
    const matches = this.session.reply?.matches ?? [];
    const number = matches.findIndex((match) => match.id === id) + 1;
    // The numbers are those on the photograph, which a reload does not keep.
    const several = this.session.shown?.upload?.picture ? t("numberedMatch", { number }) : t("oneOfSeveral");
    const words = matches.length > 1 ? several : t("match");
    return number ? html`<span class="badge found">${words}</span>` : nothing;
  }

  private renderCard(card: Card) {
    const content = html`${findOrMount(card, SIZES)}
      ${renderOverlay(card.profile)}
      ${this.renderBadge(card)}
      ${card.has_model ? html`<span class="badge">3D</span>` : nothing}
      ${card.match?.exact ? html`<span class="badge found">${t("exactNumber")}</span>` : nothing}
      <span class="card-title" lang=${card.title_language || nothing}
        >${card.title && card.match ? marked(card.match.title) : titleOf(card)}</span>
      <span class="card-note">${card.maker || card.culture}</span>
      <span class="card-note">${card.date}</span>
      ${excerpts(card.match)}`;
    return html`<li class="card markable ${this.session.picks.markOf(card)}" data-accession=${card.accession}>
      ${
        settings.outlet === "site"
          ? html`<a class="card-link" href=${card.url + settings.linkSuffix}
            @click=${(event: MouseEvent) => this.glance(event, card)}>${content}</a>`
          : html`<button class="card-link" @click=${() => this.emit("open-exhibit", card)}>${content}</button>`
      }
      <div class="marks">
        ${this.renderMark(card, "relevant", "more", "plus")}${this.renderMark(card, "irrelevant", "less", "minus")}
      </div>
      <keep-button item=${keyOf(card)} name=${titleOf(card)}></keep-button>
    </li>`;
  }

  private renderGrid(cards: Card[]) {
    const { unsettled } = this.session;
    if (!cards.length) return nothing;
    return html`<ol class="grid" aria-busy=${unsettled}>
      ${repeat(
        cards,
        (card) => card.id,
        (card) => this.renderCard(card),
      )}
    </ol>`;
  }

  private renderHighlights() {
    const { results } = this.session;
    const rest = results.filter((card) => !card.highlight);
    return html`${this.renderGrid(results.filter((card) => card.highlight))}
      ${rest.length ? html`<div class="look-alikes"><h2>${t("explore")}</h2></div>` : nothing}
      ${this.renderGrid(rest)}`;
  }

  private renderEnd() {
    const { reply, queue } = this.session;
    return reply?.more
      ? html`<p class="grid-end">${queue.has("more") ? t("loading") : nothing}</p>`
      : nothing;
  }

  private reword(text: string): void {
    this.session.change({ text });
    // The button is about to go, and would take the keyboard's place with it.
    document.querySelector<HTMLElement>("search-summary h2")?.focus({ preventScroll: true });
  }

  private renderEmpty() {
    const { query, reply, picks } = this.session;
    const filtered = Object.values(query.filters)
      .flat()
      .some((value) => value != null && value !== false);
    const unasked = isBlank(query) && !filtered && !picks.all.length;
    const usual = reply?.notices.includes("indexing") ? "preparing" : unasked ? "bare" : "nothing";
    const state = reply?.notices.includes("unindexed") ? "unindexed" : usual;
    return html`<div class="empty">
      ${icon("vase")}<h3>${t(state)}</h3><p>${t(`${state}Advice`)}</p>
      ${filtered ? html`<button class="button" @click=${() => this.session.change({ filters: {} })}>${t("clearFilters")}</button>` : nothing}
    </div>`;
  }

  protected override render() {
    const { reply, results, halted } = this.session;
    if (halted) return nothing;
    if (!reply) {
      const blank = html`<li class="card placeholder"><span class="mount"></span></li>`;
      return html`<ul class="grid" aria-hidden="true">${Array(PLACEHOLDERS).fill(blank)}</ul>`;
    }
    const reading = html`<search-profile .session=${this.session}></search-profile>
      ${reply.reading ? renderReading(reply.reading, (text) => this.reword(text)) : nothing}`;
    if (!results.length) return html`${reading}${this.renderEmpty()}`;
    if (results[0].highlight) return html`${this.renderHighlights()}${this.renderEnd()}`;
    const leading = reply.reading?.matched == null ? results : results.filter((card) => card.match);
    const lookAlikes = results.filter((card) => !leading.includes(card));
    return html`${reading}${this.renderGrid(leading)}
      ${
        lookAlikes.length
          ? html`<div class="look-alikes"><h2>${t("lookAlikes")}</h2><p>${t("lookAlikesNote")}</p></div>`
          : nothing
      }
      ${this.renderGrid(lookAlikes)}
      ${this.renderEnd()}`;
  }
}
