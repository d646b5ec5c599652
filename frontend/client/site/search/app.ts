import { html } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { settings, t } from "../common/page";
import { regionIn } from "../common/regions";
import "./asking";
import { closeSheets, closeSheetsOnBack } from "./back";
import { recall, remember } from "./bookmark";
import { pageHeaders } from "./connection";
import "./detail";
import type { DetailSheet } from "./detail";
import "./keeping";
import { likingAll } from "./likes";
import "./options";
import { Part, type Sheet } from "./part";
import type { Card } from "./protocol";
import "./results";
import { Session } from "./session";
import "./sharing";
import "./summary";
import type { Summary } from "./summary";
import "./tray";

/** The whole search. */
@customElement("search-app")
export class App extends Part {
  override session = new Session();
  @state() private announcement = "";
  @state() private visitor = 0;
  @query("search-summary") private summary!: Summary;

  override connectedCallback(): void {
    super.connectedCallback();
    const { session } = this;
    for (const type of ["page", "withdrawal"]) this.listen(session, type, () => this.announce());
    this.listen(session, "round", () => this.turnToResults());
    this.listen(session, "change", () => session.typing || this.remember());
    this.listen(document, "visibilitychange", () => document.hidden || session.recheck());
    this.listen(this, "click", ({ target }) => (target as Element).closest("a") && this.remember(scrollY));
    closeSheetsOnBack(this, (leaving) => this.remember(leaving ? scrollY : 0));
    for (const link of document.querySelectorAll<HTMLAnchorElement>(".language")) {
      this.listen(link, "click", async (event) => {
        // In the same history entry, the search goes on in the other language.
        event.preventDefault();
        if (settings.outlet === "kiosk" && !(await pageHeaders())) return;
        history.replaceState(history.state, "", link.href);
        location.reload();
      });
    }
    const { bookmark, scroll } = recall();
    if (bookmark) {
      session.restore(bookmark);
      session.addEventListener("page", () => setTimeout(() => scroll && window.scrollTo(0, scroll)), {
        once: true,
      });
    } else if (settings.likes?.length) session.restore(likingAll(settings.likes));
    else {
      const given = new URLSearchParams(location.search);
      const asked = {
        text: given.get("q") ?? given.get("text"),
        exhibit: given.get("exhibit"),
        region: regionIn(given),
      };
      session.begin(Object.fromEntries(Object.entries(asked).filter(([, value]) => value)));
    }
  }

  /** Leaves nothing of the last visitor: not the search, an open sheet or a chosen colour. */
  wipe(): void {
    closeSheets(this);
    this.session.count(false);
    this.session.results = [];
    this.session.reply = null;
    this.session.begin();
    this.remember();
    this.visitor++;
    window.scrollTo(0, 0);
  }

  private remember(scroll = 0): void {
    remember({ bookmark: this.session.bookmark, scroll });
  }

  private announce(): void {
    const { results, reply } = this.session;
    const words = [
      this.summary?.heading,
      results.length ? t("announce", { count: results.length, title: results[0].title }) : t("nothing"),
      reply?.insights.length && `${t("pickedUp")} ${reply.insights.map(({ label }) => label).join(", ")}`,
    ];
    this.announcement = words.filter(Boolean).join(". ");
  }

  private turnToResults(): void {
    if (this.querySelector("dialog[open]")) return;
    this.bringResultsIntoView();
    this.summary.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** They may start above the window or, in one column, below the pad. */
  private bringResultsIntoView(): void {
    const answers = this.querySelector(".answers") as HTMLElement;
    const { top, left } = answers.getBoundingClientRect();
    const oneColumn = left === this.querySelector(".asking")?.getBoundingClientRect().left;
    if ((top < 0 || oneColumn) && settings.outlet !== "widget") answers.scrollIntoView();
  }

  /** From any result, one key reaches the next round. */
  private shortcut(event: KeyboardEvent): void {
    if (event.key === "Escape") this.querySelector<HTMLElement>("#next-round")?.focus();
  }

  protected override render() {
    const { session } = this;
    const openSheet = ({ detail }: CustomEvent<string>) => this.querySelector<Sheet>(detail)?.open();
    const openExhibit = ({ detail }: CustomEvent<Card>) =>
      this.querySelector<DetailSheet>("search-detail")?.show(detail);
    return keyed(
      this.visitor,
      html`
        <h1 class="headline">${t("headline")} <span>${t("subhead")}</span></h1>
        <search-asking .session=${session} @words-entered=${this.bringResultsIntoView}
          @open-exhibit=${openExhibit}></search-asking>
        <div class="answers" @open-sheet=${openSheet} @open-exhibit=${openExhibit} @keydown=${this.shortcut}>
          <search-summary .session=${session}></search-summary>
          <p class="key-hint">${t("keyHint")}</p>
          <search-results .session=${session}></search-results>
          <search-tray .session=${session}></search-tray>
        </div>
        <p class="unseen" role="status" id="announcement">${this.announcement}</p>
        <search-filters .session=${session}></search-filters>
        <search-options .session=${session}></search-options>
        <search-keeping .session=${session}></search-keeping>
        <search-sharing .session=${session}></search-sharing>
        <search-detail .session=${session} @region-chosen=${this.turnToResults}></search-detail>`,
    );
  }
}
