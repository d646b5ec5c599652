/** One visitor's search. Dispatches "change" when anything is new, "page" when the results are, and "withdrawal". */

import { t } from "../common/page";
import type { Bookmark } from "./bookmark";
import { unavailable } from "./connection";
import { answerOf, type Pick as Choice, marksOf, named, Picks, type Round } from "./picks";
import type { Card, Facet, Fields, Operation, Refusal, Reply } from "./protocol";
import {
  BLANK,
  FOUNDATIONS,
  foundationsOf,
  isBlank,
  ofAnotherThing,
  opening,
  type Query,
  queryOf,
  revisable,
  revision,
} from "./query";
import { Queue } from "./queue";

const PAGE = 24;
const MOST_RESTORED = 480;
/** A model this small is worth sending twice, to be shown before it has been fully described. */
const SMALL_MODEL_BYTES = 3e6;
const PEN_REST_MS = 600;
const TYPING_REST_MS = 300;
const MOST_NAMED = 1000; // the server takes no more
const INDEXING_POLL_MS = 4000;

/** The server's search, as this tab last saw it. */
interface Stored {
  id: string;
  version: number;
  query: Query;
  /** It has changed since, so this tab goes on in a fork. */
  diverged?: boolean;
}

/** What is on the screen, and the server's search behind it. */
type Standing = Pick<Session, "stored" | "query" | "shown" | "reply" | "results" | "served" | "picture">;

export class Session extends EventTarget {
  query = BLANK;
  reply: Reply | null = null;
  results: Card[] = [];
  facets: Facet[] | null = null;
  /** Of the terms that have been offered as filters. */
  labels: Record<number, string> = {};
  /** The query as the server saw it: the object cut out, or the model rendered. */
  picture: string | null = null;
  picks = new Picks();
  readonly seen = new Set<string>();
  readonly queue = new Queue(
    () => this.notify(),
    (refusal) => this.recover(refusal),
  );
  /** While this is pending a finger is on the results, and they must not move. */
  steady = Promise.resolve();
  /** Something that the visitor should know, though nothing was refused. */
  remark = "";
  typing = false;
  /** The exhibit in the detail sheet. */
  opened: Card | null = null;
  /** What Start again put away. */
  cleared: Bookmark | null = null;
  stored: Stored | null = null;
  shown: Query | null = null;
  served = 0;
  /** The search to go back to, until the server has accepted a new upload, example or method. */
  private fallback: Standing | null = null;
  private touched = false;
  private counting = false;
  private rest?: number;
  private poll?: number;

  get bookmark(): Bookmark | null {
    const { stored, picture, results, query: founded } = this.fallback?.stored ? this.fallback : this;
    const upload = founded.upload && { kind: founded.upload.kind };
    const query = { ...this.query, ...foundationsOf(founded), upload };
    const { picks, labels } = this;
    if (!stored && isBlank(query) && !picks.all.length) return null;
    const { id = null, version } = stored ?? {};
    return { id, version, query, ...picks.marking, loaded: results.length, picture, labels };
  }

  /** Whether other results are on their way. */
  get unsettled(): boolean {
    return this.queue.busy || this.rest !== undefined;
  }

  /** Whether a refusal has left nothing to show, or nothing that may be shown. */
  get halted(): boolean {
    const { refusal } = this.queue;
    return refusal !== null && (!this.reply || refusal.code === "forbidden");
  }

  /** Forgets everything. A blank page is stored only once the visitor does something with it. */
  begin(query: Partial<Query> = {}): void {
    this.abandon();
    [this.picks, this.fallback, this.cleared, this.remark] = [new Picks(), null, null, ""];
    this.query = { ...BLANK, ...query };
    if (Object.keys(query).length) this.sync();
    else this.preview();
  }

  /** As `begin`, but the search is kept in `cleared`, with its file. */
  startAgain(query: Partial<Query> = {}): void {
    const { bookmark } = this;
    const { upload } = (this.fallback ?? this).query;
    this.begin(query);
    this.cleared = bookmark && { ...bookmark, query: { ...bookmark.query, upload } };
  }

  restore(bookmark: Bookmark): void {
    const { id, version = 0, query, loaded, picture, labels } = bookmark;
    this.abandon();
    [this.query, this.picture, this.labels, this.picks] = [query, picture, labels, new Picks(bookmark)];
    [this.stored, this.cleared] = [id ? { id, version, query } : null, null];
    this.queue.add("restore", async () => {
      if (!this.stored || this.stored.diverged) return this.store();
      const reply = await this.askStored("resume", {
        limit: Math.min(Math.max(loaded, PAGE), MOST_RESTORED),
      });
      // The last stroke may not have reached the server.
      const theirs = queryOf(reply);
      const behind = Object.keys(revision(theirs, this.query)).length > 0;
      this.stored.query = behind ? theirs : this.query;
      this.show(reply, this.stored.query);
      await this.store();
    });
    this.recheck();
  }

  change(changes: Partial<Query>): void {
    if (FOUNDATIONS.some((name) => name in changes)) {
      const { stored, query, shown, reply, results, served, picture } = this;
      this.fallback ??= { stored, query, shown, reply, results, served, picture };
      this.abandon();
    }
    this.query = { ...this.query, ...changes };
    const { kind, file } = changes.upload ?? {};
    if (kind === "mesh" && file && file.size < SMALL_MODEL_BYTES) this.preview();
    this.sync();
  }

  type(text: string): void {
    this.query = { ...this.query, text };
    this.syncAfter(TYPING_REST_MS, true);
  }

  /** Quick results follow each stroke, and the full search when the pen rests. */
  draw(strokes: Query["strokes"]): void {
    const sameDrawing = strokes[0] === this.query.strokes[0];
    this.query = { ...this.query, strokes, subject: sameDrawing ? this.query.subject : undefined };
    // A preview knows nothing of earlier rounds.
    if (this.stored && this.reply?.round) this.sync();
    else {
      this.preview();
      this.syncAfter(PEN_REST_MS);
    }
  }

  /** More is coming, so the full search can wait. */
  hold(): void {
    clearTimeout(this.rest);
    [this.rest, this.typing] = [undefined, false];
  }

  mark(card: Card, mark: Choice["mark"]): void {
    this.picks.toggle(card, mark);
    // The search is stored, without moving the results that are shown.
    this.touched = true;
    this.sync();
  }

  /** Has the server freeze what is on the screen, and passes on the token that opens it. */
  share(receive: (token: string) => void): void {
    this.hold();
    this.touched = true;
    this.queue.add("share", async () => {
      // Storing a preview brings other results, which the visitor has not seen.
      const settled = this.shown === this.query && this.screen;
      await this.store();
      const screen = { ...(settled || this.screen), ...marksOf(this.picks.pending) };
      receive((await this.askStored("share", { limit: 1, ...screen })).share as string);
    });
  }

  /** For a screen that has been waiting, while exhibits may have been withdrawn. */
  async recheck(): Promise<void> {
    const cards = [this.opened ?? [], this.picks.all.map(({ card }) => card), this.results].flat();
    const ids = [this.query.exhibit, ...cards.map(({ id }) => id)].filter((id) => typeof id === "number");
    if (ids.length) this.forget((await unavailable(named(ids.slice(0, MOST_NAMED)))).map(({ id }) => id));
  }

  nextRound(dismissed: string[] = []): void {
    this.queue.add(`round${dismissed}`, async () => {
      await this.store();
      const ids = new Map(this.results.map(({ accession, id }) => [accession, id]));
      const seen = [...this.seen].flatMap((accession) => ids.get(accession) ?? []).slice(-MOST_NAMED);
      await this.send({ picks: this.picks.pending, seen, dismissed, text: this.stored?.query.text }, false);
    });
  }

  redo(): void {
    this.queue.add("redo", async () => {
      await this.store();
      if (!this.picks.redoable) return;
      await this.send({ ...this.picks.redoable, text: this.stored?.query.text }, true);
      await this.restoreWords();
    });
  }

  /** By default, to the round before. */
  backTo(wanted?: number): void {
    this.queue.add("back", async () => {
      await this.store();
      const round = wanted ?? this.picks.rounds.length - 1;
      if (!this.picks.rounds[round]) return;
      const reply = await this.askStored("undo", { round });
      this.picks.backTo(round, this.query.text);
      this.showRound(reply);
      await this.restoreWords();
    });
  }

  more(): void {
    if (!this.reply?.more || this.unsettled || this.queue.refusal || this.shown !== this.query) return;
    this.touched = true;
    this.queue.add("more", async () => {
      if (!this.stored || this.stored.diverged) return this.store();
      const reply = await this.askStored("resume", { offset: this.served });
      this.served += PAGE;
      this.append(reply);
    });
  }

  /** Counts cost the server time, so they are asked for only while the filters are open. */
  count(counting: boolean): void {
    this.counting = counting;
    if (!counting) return;
    this.touched = true;
    this.queue.add("count", async () => {
      await this.store();
      await this.askStored("resume", { limit: 1 });
    });
  }

  private get screen(): Fields {
    const results = named(this.results.slice(0, MOST_NAMED).map(({ id }) => id));
    return { results, verdict: this.reply?.verdict };
  }

  private notify(): void {
    this.dispatchEvent(new Event("change"));
  }

  private async ask(operation: Operation, fields: Fields): Promise<Reply> {
    const reply = await this.queue.request(
      operation,
      { limit: PAGE, facets: this.counting, ...fields },
      () => this.steady,
    );
    if (reply.facets?.length || this.counting) this.facets = reply.facets ?? this.facets;
    for (const { id, label } of reply.facets?.flatMap((facet) => facet.terms) ?? []) this.labels[id] = label;
    this.forget(reply.unavailable.map(({ id }) => id));
    return reply;
  }

  /** Of the stored search, which is refused as a conflict unless it is as this tab left it. */
  private async askStored(operation: Operation, fields: Fields = {}): Promise<Reply> {
    const stored = this.stored as Stored;
    const reply = await this.ask(operation, { id: stored.id, version: stored.version, ...fields });
    stored.version = reply.version ?? stored.version;
    return reply;
  }

  private async send(round: Round, redone: boolean): Promise<void> {
    const reply = await this.askStored("feedback", answerOf(round));
    this.picks.advance(round, redone);
    this.showRound(reply);
  }

  private async restoreWords(): Promise<void> {
    const { words: text = this.query.text } = this.picks;
    if (text === this.query.text) return;
    this.query = { ...this.query, text };
    await this.store();
  }

  private abandon(): void {
    this.hold();
    this.queue.cancel();
    this.stored = this.picture = null;
  }

  private recover({ code, message }: Refusal): boolean {
    if (code === "conflict" && this.stored) {
      // A copy of this tab has gone on, or a reply was lost.
      this.stored.diverged = true;
      return true;
    }
    if (code === "not_found" && this.stored) {
      // The search has expired: ask it again from what the browser still has.
      this.stored = null;
      return true;
    }
    if (code === "picture" || (code === "invalid" && this.query.region && !this.stored && !this.fallback)) {
      this.loseRegion(message);
      return true;
    }
    const { stored } = this.fallback ?? this;
    if (code === "quota" && stored && stored.query !== this.query) {
      // Rounds and sharing are free, so the search goes on as it was last accepted.
      if (this.fallback) this.fallBack();
      this.hold();
      [this.query, this.remark] = [stored.query, message];
      return true;
    }
    if (["invalid", "too_large", "not_found"].includes(code) && !this.stored) this.fallBack();
    return false;
  }

  /** The marks were of its motif, so they go with it. */
  private loseRegion(remark: string): void {
    this.begin();
    this.remark = remark;
  }

  /** After a refused upload, example or method, the search before it goes on. */
  private fallBack(): void {
    const { query, fallback } = this;
    const former = fallback?.query ?? BLANK;
    const kept = { ...query, ...foundationsOf(former) };
    Object.assign(this, fallback);
    this.query = fallback && !Object.keys(revision(former, kept)).length ? former : kept;
    this.fallback = null;
  }

  /** Takes exhibits that are no longer on show off the screen, and out of the picks and the query. */
  forget(ids: number[]): void {
    if (!ids.length) return;
    const { reply, results, query, opened } = this;
    this.results = results.filter(({ id }) => !ids.includes(id));
    if (reply) reply.matches = reply.matches.filter(({ id }) => !ids.includes(id));
    if (reply?.verdict === "match" && !reply.matches.length) reply.verdict = "similar";
    // In place, since the server has already stopped searching by it.
    const example = ids.some((id) => id === query.exhibit);
    if (example) query.exhibit = null;
    if (example && query.region) this.loseRegion("");
    if (opened && ids.includes(opened.id)) this.opened = null;
    if (this.picks.forget(ids) || example || opened !== this.opened) this.remark = t("pickWithdrawn");
    if (this.results.length < results.length) this.dispatchEvent(new Event("withdrawal"));
    this.notify();
  }

  private preview(): void {
    this.queue.add("preview", async () => {
      const { query } = this;
      if (this.stored?.query === query) return this.store();
      this.show(await this.ask("search", { ...opening(query), preview: true }), query);
    });
  }

  private syncAfter(delay: number, typing = false): void {
    this.hold();
    this.typing = typing;
    this.rest = setTimeout(() => this.sync(), delay);
    this.notify();
  }

  private sync(): void {
    this.hold();
    this.queue.add("sync", () => this.store());
  }

  /** Brings the server's copy up to date with the query. */
  private async store(): Promise<void> {
    if (!this.stored && this.query.upload && !this.query.upload.file) {
      [this.query, this.picture] = [{ ...this.query, upload: null, method: BLANK.method }, null];
      this.remark = t("uploadNeeded");
    }
    const { query, stored, fallback } = this;
    if (stored?.query === query && !stored.diverged) {
      if (this.shown !== query) this.show(await this.askStored("resume"), query);
      return;
    }
    // Another method or box keeps the rounds, but another upload or example begins at the first.
    const afresh = fallback && ofAnotherThing(fallback.query, query);
    const rounds = afresh ? [] : this.picks.rounds.map(answerOf);
    const changes = stored && revision(stored.query, query);
    let reply: Reply;
    if (!stored) reply = await this.ask("search", { ...opening(query), rounds });
    else if (stored.diverged) reply = await this.ask("fork", { id: stored.id, ...revisable(query), rounds });
    else reply = await this.askStored("revise", { ...changes });
    [this.stored, this.fallback] = [
      { id: reply.id as string, version: reply.version as number, query },
      null,
    ];
    if (afresh) this.picks.unsettle(reply.matches);
    if (changes && "sketch" in changes) this.picture = null;
    if (this.shown === query && (this.touched || stored?.diverged)) {
      this.served = PAGE;
      this.append(reply);
    } else this.show(reply, query);
  }

  private take(reply: Reply): void {
    const { query } = this;
    this.reply = reply;
    this.picture = reply.preview ?? this.picture;
    if (!reply.id) return;
    if (query.exhibit) query.exhibit = reply.query.exhibit?.id ?? query.exhibit;
    if (query.region) {
      query.region.accession = reply.query.exhibit?.accession ?? query.region.accession;
      query.region.picture ??= reply.query.find?.picture;
    }
    const example = typeof query.exhibit === "number" && !reply.query.exhibit ? [query.exhibit] : [];
    this.forget([...this.picks.settle(reply), ...example]);
  }

  private append(reply: Reply): void {
    this.take(reply);
    const present = new Set(this.results.map((card) => card.id));
    this.results = [...this.results, ...reply.results.filter((card) => !present.has(card.id))];
  }

  private show(reply: Reply, query: Query): void {
    this.take(reply);
    [this.results, this.served, this.shown, this.touched] = [
      reply.results,
      reply.results.length,
      query,
      false,
    ];
    this.seen.clear();
    this.dispatchEvent(new Event("page"));
    clearTimeout(this.poll);
    // A page that is short because exhibits are still arriving fills up by itself.
    if (reply.notices.includes("indexing") && reply.results.length < PAGE) {
      this.poll = setTimeout(() => this.queue.refusal || this.refresh(), INDEXING_POLL_MS);
    }
  }

  private showRound(reply: Reply): void {
    this.show(reply, this.stored?.query ?? this.query);
    this.dispatchEvent(new Event("round"));
  }

  /** Shows the collection as it is now, unless the visitor has begun on this page. */
  refresh(): void {
    if (this.queue.busy || this.touched) return;
    if (this.stored) this.shown = null;
    this.preview();
  }
}
