import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { icon } from "../common/element";
import { settings, t } from "../common/page";
import { applied } from "./filters";
import { Part } from "./part";
import type { Subject } from "./protocol";
import { isBlank } from "./query";
import { matchedHeading } from "./reading";

const ROUNDS_SHOWN = 5;
const RETRIABLE = ["busy", "throttled", "failed"];

/** What stands over the results. Emits "open-sheet" with the name of a sheet's element. */
@customElement("search-summary")
export class Summary extends Part {
  get heading(): string {
    const { query, reply } = this.session;
    if (reply?.reading?.matched != null) return matchedHeading(reply.reading.matched);
    if (reply?.round) return t("round", { number: reply.round + 1 });
    if (reply && reply.matches.length > 1) return t("severalVerdict", { count: reply.matches.length });
    if (reply?.verdict) return t(`${reply.verdict}Verdict`);
    if (this.session.results[0]?.highlight) return t("highlights");
    return t(query.region ? "withDetail" : isBlank(query) ? "explore" : "closest");
  }

  private get begun(): boolean {
    const { query, picks } = this.session;
    return !isBlank(query) || picks.all.length > 0 || picks.rounds.length > 0;
  }

  private renderAction(sheet: string, symbol: string, phrase: string) {
    return html`<button class="button quiet action" title=${t(phrase)} aria-haspopup="dialog"
      @click=${() => this.emit("open-sheet", sheet)}>${icon(symbol)}<span>${t(phrase)}</span></button>`;
  }

  private renderChip(kind: string, label: string, remove: () => void) {
    const click = () => {
      remove();
      // The chip is about to go, and would take the keyboard's place with it.
      this.querySelector("h2")?.focus({ preventScroll: true });
    };
    return html`<li><button class="chip ${kind}" aria-label=${t("remove", { label })} @click=${click}>
      ${label}${icon("close")}</button></li>`;
  }

  /** What the drawing may be. The one that was chosen stays, to be taken back. */
  private renderReadings() {
    const { session } = this;
    const { query, reply } = session;
    if (query.upload || query.exhibit || !query.strokes.length) return [];
    const { subject } = query;
    const offered = reply?.readings ?? [];
    const readings =
      !subject || offered.some(({ key }) => key === subject.key) ? offered : [subject, ...offered];
    const renderReading = ({ key, label }: Subject) => {
      const chosen = key === subject?.key;
      return html`<li><button class="chip guess" aria-pressed=${chosen}
        @click=${() => session.change({ subject: chosen ? undefined : { key, label } })}
        >${chosen ? html`${label}${icon("close")}` : t("guess", { label })}</button></li>`;
    };
    const guide = html`<li class="guide">${t("subject")}</li>`;
    return readings.length ? [guide, repeat(readings, ({ key }) => key, renderReading)] : [];
  }

  private renderChips() {
    const { session } = this;
    const insights = session.reply?.insights ?? [];
    const chips = applied(session.query.filters, session.labels).map(([label, filters]) =>
      this.renderChip("on", label, () => session.change({ filters })),
    );
    const readings = this.renderReadings();
    if (!chips.length && !insights.length && !readings.length) {
      return html`<p class="guide">${t(session.query.region ? "detailGuide" : "guide")}</p>`;
    }
    return html`<ul class="chips">
      ${readings}
      ${chips}
      ${insights.length ? html`<li class="guide">${t("pickedUp")}</li>` : nothing}
      ${insights.map(({ key, label }) => this.renderChip("insight", label, () => session.nextRound([key])))}
    </ul>`;
  }

  private renderStep(symbol: string, phrase: string, act: (() => void) | null) {
    return html`<button class="button quiet step" aria-disabled=${!act} @click=${() => act?.()}>
      ${icon(symbol)}${t(phrase)}</button>`;
  }

  private renderWayBack() {
    const { session } = this;
    const { cleared } = session;
    if (!cleared || (this.begun && !session.query.region)) return nothing;
    const restore = () => {
      session.restore(cleared);
      this.querySelector("h2")?.focus({ preventScroll: true });
    };
    return html`<p class="rounds">${this.renderStep("undo", "bringBack", restore)}</p>`;
  }

  private renderRounds() {
    const { session } = this;
    const { picks } = session;
    const current = picks.rounds.length;
    if (!current && !picks.redoable) return nothing;
    const earlier = Array.from({ length: current }, (_, round) => round).slice(1 - ROUNDS_SHOWN);
    return html`<nav class="rounds" aria-label=${t("rounds")}>
      ${this.renderStep("undo", "undo", current ? () => session.backTo() : null)}
      ${this.renderStep("redo", "redo", picks.redoable && (() => session.redo()))}
      ${earlier.map((round) => {
        const label = t("backTo", { number: round + 1 });
        return html`<button class="round" title=${label} aria-label=${label} @click=${() => session.backTo(round)}>
          ${round + 1}</button>`;
      })}
      <span class="round" aria-current="step">${current + 1}</span>
    </nav>`;
  }

  private renderTrouble() {
    const { queue, halted, remark } = this.session;
    const dismiss = () => {
      [queue.refusal, this.session.remark] = [null, ""];
      this.requestUpdate();
    };
    const close = html`<button @click=${dismiss}>${t("close")}</button>`;
    const toast = (words: string, action: unknown) =>
      html`<p class="toast">${icon("info")}<span>${words}</span>${action}</p>`;
    if (queue.offline) return html`<p class="toast">${icon("offline")}<span>${t("offline")}</span></p>`;
    if (!queue.refusal) return remark ? toast(remark, close) : nothing;
    const { code, message } = queue.refusal;
    const retry = (kind: string) =>
      html`<button class=${kind} @click=${() => queue.retry()}>${t("retry")}</button>`;
    if (halted) {
      return html`<div class="empty">${icon("vase")}<h3>${message}</h3>
        ${RETRIABLE.includes(code) ? retry("button primary") : nothing}</div>`;
    }
    return toast(message, RETRIABLE.includes(code) ? retry("") : close);
  }

  protected override render() {
    const { query, reply, picture, queue, results } = this.session;
    const notice = results.length ? reply?.notices[0] : undefined;
    // A model's picture already fills the pad's place.
    const segmented =
      picture && (query.upload ? query.upload.picture : !query.exhibit && query.strokes.length);
    return html`
      <div class="summary ${queue.busy && !queue.offline ? "working" : ""}">
        ${segmented ? html`<img class="segmented" src=${picture} alt=${t("segmented")} title=${t("segmented")}>` : nothing}
        <h2 tabindex="-1">${this.heading}</h2>
        <div class="actions">
          ${this.renderAction("search-filters", "filter", "filter")}
          ${settings.outlet === "kiosk" ? nothing : this.renderAction("search-options", "sliders", "fineTune")}
          ${settings.outlet === "site" ? this.renderAction("search-keeping", "bookmark", "keep") : nothing}
          ${
            settings.outlet === "kiosk"
              ? this.renderAction("search-sharing", "qr", "takeHome")
              : this.renderAction("search-sharing", "share", "share")
          }
        </div>
        <div class="summary-line">
          <div class="summary-chips">${this.renderChips()}</div>
          ${
            this.begun && settings.outlet !== "kiosk"
              ? this.renderStep("restart", "startAgain", () => this.session.startAgain())
              : nothing
          }
        </div>
      </div>
      ${this.renderWayBack()}
      ${this.renderRounds()}
      ${notice ? html`<p class="notice">${icon("info")}${t(notice)}</p>` : nothing}
      <div role="alert">${this.renderTrouble()}</div>`;
  }
}
