// The workbench: a feedback search whose relevant marks are also the selection that gets a term.

import { html, nothing, render } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Box, type Find, renderFind } from "../site/common/boxes";
import { keyOf } from "../site/common/items";
import { boxDetail, type Photograph } from "./workbench/boxing";

interface Card {
  id: number;
  accession: string;
  title: string;
  thumbnail: { src: string; srcset: string } | null;
  box?: Box | null;
  find?: Find | null;
}
interface Reply {
  id: string;
  results: Card[];
  query: { exhibit: Card | null; crop: Box | null; find: Find | null };
  notices: string[];
}
interface StaffRecord {
  draft: boolean;
  terms: string[];
  url: string;
  photographed: boolean;
}
type Mark = "relevant" | "irrelevant";
interface Work {
  searchId: string;
  gathered: Card[];
  results: Card[];
  marks: [number, Mark][];
  text: string;
}

const PAGE = 48;
const SEARCHES = "/api/v1/searches";
const KEPT_AS = `workbench${location.search}`;
const query = document.querySelector("#query") as HTMLFormElement;
const annotate = document.querySelector("#annotate") as HTMLFormElement;
const outcome = document.querySelector("#outcome") as HTMLElement;
const grid = document.querySelector("#tiles") as HTMLElement;

let searchId = "";
let gathered: Card[] = []; // selected in earlier rounds
let results: Card[] = [];
let lastClicked = 0; // an exhibit's id
const waiting: { name: string; work: () => Promise<string> }[] = []; // the first is running
let marks = new Map<number, Mark>(); // of the cards on show
let searchedText = "";
let former: Work | null = null; // the last selection that a new search replaced
const records = new Map<number, StaffRecord>();

const onShow = () => [...gathered, ...results];
const marked = (mark?: Mark, cards = onShow()) => cards.filter((card) => marks.get(card.id) === mark);
const current = (): Work => ({ searchId, gathered, results, marks: [...marks], text: searchedText });
const selectedIn = (work: Work | null) => work?.marks.filter(([, as]) => as === "relevant").length ?? 0;
const ids = (cards: Card[]) => cards.map(({ id }) => ({ id }));

async function post<T>(url: string, body: FormData | object): Promise<T> {
  const headers = new Headers({ "X-CSRFToken": annotate.csrfmiddlewaretoken.value });
  if (!(body instanceof FormData)) headers.set("Content-Type", "application/json");
  const sent = body instanceof FormData ? body : JSON.stringify(body);
  const response = await fetch(url, { method: "POST", headers, body: sent });
  const reply = await response.json().catch(() => null);
  if (reply && response.ok) return reply;
  throw new Error(reply?.error?.message ?? "That did not work. Reload the page, and log in if asked.");
}

function naming(cards: Card[], data = new FormData()) {
  for (const card of cards) data.append("exhibits", String(card.id));
  return data;
}

/** Runs requests one at a time, in order. A double click gives one name twice, and runs once. */
async function enqueue(name: string, work: () => Promise<string>) {
  if (waiting.at(-1)?.name === name || waiting.push({ name, work }) > 1) return;
  for (; waiting.length; waiting.shift()) {
    draw();
    await attempt(waiting[0].work);
  }
  draw();
}

/** Afterwards, shows the records as they now are. */
async function attempt(work: () => Promise<string>) {
  try {
    const message = await work();
    if (onShow().length) {
      const found = await post<Record<string, StaffRecord>>(
        query.dataset.records as string,
        naming(onShow()),
      );
      for (const [id, record] of Object.entries(found)) records.set(Number(id), record);
      const exists = (card: Card) => card.id in found;
      [gathered, results] = [gathered.filter(exists), results.filter(exists)];
    }
    outcome.textContent = message;
    outcome.classList.remove("problem");
  } catch (error) {
    outcome.textContent = (error as Error).message;
    outcome.classList.add("problem");
  }
}

/** The `likes` are its first round. */
function search(fields: Record<string, string | File>, likes: Card[] = []) {
  const name = Object.entries(fields).map(([field, value]) =>
    value instanceof File ? value.name : [field, value],
  );
  return enqueue(name.join(), async () => {
    const data = new FormData();
    data.set("limit", String(PAGE));
    for (const [field, value] of Object.entries(fields)) if (value) data.set(field, value);
    if (likes.length) data.set("rounds", JSON.stringify([{ relevant: ids(likes) }]));
    const reply = await post<Reply>(`${SEARCHES}?scope=staff`, data);
    // A search selects its own example, which is not worth an earlier selection.
    if (selectedIn(current()) > (former ? 1 : 0)) former = current();
    ({ id: searchId, results } = reply);
    searchedText = query.text.value;
    const { exhibit, crop, find } = reply.query;
    gathered = exhibit ? [{ ...exhibit, box: crop, find }] : likes;
    marks.clear();
    for (const card of gathered) marks.set(card.id, "relevant");
    return reply.notices.includes("unindexed")
      ? "That photograph has not been indexed yet. Try again later."
      : "";
  });
}

function searchByDetail(card: Card) {
  enqueue(`detail ${card.id}`, async () => {
    const photographs = await post<Photograph[]>(query.dataset.photographs as string, naming([card]));
    if (!photographs.length) throw new Error("That exhibit no longer has a photograph.");
    boxDetail(
      photographs,
      ({ picture, crop }) => search({ exhibit: card.accession, picture, crop: JSON.stringify(crop) }),
      card.find && card.box ? { picture: card.find.picture, crop: card.box } : undefined,
    );
    return "";
  });
}

async function nextRound() {
  if (marked("relevant").length + PAGE > Number(query.dataset.most)) {
    throw new Error("That is as many as can be selected. Apply the term, and search again.");
  }
  const reply = await post<Reply>(`${SEARCHES}/${searchId}/feedback?scope=staff`, {
    relevant: ids(marked("relevant")),
    irrelevant: ids(marked("irrelevant")),
    cleared: ids(marked(undefined, gathered)),
    seen: ids(results),
    limit: PAGE,
  });
  gathered = marked("relevant");
  // An exhibit that was recognised in a photograph stays among the results.
  results = reply.results.filter(({ id }) => marks.get(id) !== "relevant");
  scrollTo({ top: 0 });
  return "";
}

function mark(cards: Card[], as?: Mark) {
  for (const card of cards) as ? marks.set(card.id, as) : marks.delete(card.id);
  draw();
}

/** With Shift, everything since the last click too, except what has been set aside. */
function select(card: Card, event: MouseEvent) {
  const order = onShow().map((each) => each.id);
  const to = order.indexOf(card.id);
  const from = event.shiftKey && order.includes(lastClicked) ? order.indexOf(lastClicked) : to;
  const run = onShow().slice(Math.min(from, to), Math.max(from, to) + 1);
  lastClicked = card.id;
  mark(
    run.filter((each) => from === to || marks.get(each.id) !== "irrelevant"),
    marks.get(card.id) === "relevant" ? undefined : "relevant",
  );
}

/** In this tab alone, so that a reload or Back finds everything as it was. */
function keep() {
  sessionStorage.setItem(KEPT_AS, JSON.stringify({ ...current(), former }));
}

/** It may be that of a duplicated tab, which goes on with the search. If that has ended, the selection stays. */
async function takeUp(work: Work) {
  ({ searchId, gathered, results, text: searchedText } = work);
  marks = new Map(work.marks);
  query.text.value = searchedText;
  draw();
  try {
    searchId = (await post<Reply>(`${SEARCHES}/${searchId}/fork?scope=staff`, { limit: 1 })).id;
    return "";
  } catch (error) {
    return (error as Error).message;
  }
}

function bringBack(work: Work) {
  enqueue("bring back", () => {
    former = selectedIn(current()) ? current() : null;
    return takeUp(work);
  });
}

function resume() {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const state = JSON.parse(sessionStorage.getItem(KEPT_AS) ?? "null");
  if (visit?.type === "navigate" || !state?.searchId) return false;
  former = state.former ?? null;
  enqueue("resume", () => takeUp(state));
  return true;
}

function tile(card: Card) {
  const { accession, title, thumbnail, find } = card;
  const whole = thumbnail && html`<img src=${thumbnail.src} srcset=${thumbnail.srcset} sizes="160px" alt="">`;
  const [state, record] = [marks.get(card.id), records.get(card.id)];
  return html`<li class="tile ${state ?? ""}">
    <button class="thumbnail" aria-label="Select ${accession}" aria-pressed=${state === "relevant"}
      @click=${(event: MouseEvent) => select(card, event)}>
      ${find ? renderFind(find) : (whole ?? "No picture")}
    </button>
    <button class="aside" aria-label="Set aside ${accession}" title="Not this" aria-pressed=${state === "irrelevant"}
      @click=${() => mark([card], state === "irrelevant" ? undefined : "irrelevant")}>×</button>
    ${
      record?.photographed
        ? html`<button class="by-detail" aria-label="Search by a detail of ${accession}" title="Search by a detail"
          @click=${() => searchByDetail(card)}><svg viewBox="0 0 24 24"><path d="M7 3v14h14M3 7h14v14"/></svg></button>`
        : nothing
    }
    ${record?.draft ? html`<span class="pill">Draft</span>` : nothing}
    <a href=${record?.url ?? nothing} target="_blank" title=${accession}>${title || accession}</a>
    <span class="quiet terms" title=${record?.terms.join(", ") ?? ""}>${record?.terms.join(", ") || "No terms"}</span>
  </li>`;
}

const tiles = (cards: Card[], kind: string) =>
  html`<ul class="tiles ${kind}">${repeat(cards, (card) => card.id, tile)}</ul>`;

function draw() {
  const busy = waiting.length > 0;
  grid.ariaBusy = String(busy);
  annotate.more.disabled = busy || !searchId;
  if (annotate.keep) annotate.keep.disabled = !marked("relevant").length;
  render(
    html`<p class="row">
        <strong class="grow">${marked("relevant").length} selected</strong>
        ${
          former
            ? html`<button class="button" @click=${() => former && bringBack(former)}
              >Bring back the earlier ${selectedIn(former)}</button>`
            : nothing
        }
        <button class="button" @click=${() => mark(marked(undefined, results), "relevant")}>Select the rest</button>
        <button class="button" @click=${() => mark(onShow())}>Clear</button>
      </p>
      ${gathered.length ? tiles(gathered, "gathered") : nothing}
      ${results.length || busy ? tiles(results, "results") : html`<p class="empty">Nothing more was found.</p>`}`,
    grid,
  );
  keep();
}

query.addEventListener("submit", (event) => {
  event.preventDefault();
  search({ text: query.text.value.trim() });
});

query.image.addEventListener("change", () => {
  search({ image: query.image.files[0] });
  query.reset();
});

annotate.more.addEventListener("click", () => enqueue("round", nextRound));

annotate.keep?.addEventListener("click", () => {
  const set = new URLSearchParams(location.search).get("set") ?? "";
  location.assign(
    `${annotate.keep.value}?set=${encodeURIComponent(set)}&items=${marked("relevant").map(keyOf)}`,
  );
});

annotate.addEventListener("submit", (event) => {
  event.preventDefault();
  const data = naming(marked("relevant"), new FormData(annotate, event.submitter));
  enqueue([...data].join(), async () => (await post<{ message: string }>(annotate.action, data)).message);
});

if (!resume()) {
  const likes = JSON.parse(document.querySelector("#likes")?.textContent ?? "[]");
  search({ exhibit: new URLSearchParams(location.search).get("exhibit") ?? "" }, likes);
}
