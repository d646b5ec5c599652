/** The visitor's marks, round by round. The tab holds them all, so it can ask its search again. */

import type { ById, Card, Fields, Reply } from "./protocol";

export type Mark = "relevant" | "irrelevant";
export interface Pick {
  card: Card;
  mark: Mark | "cleared";
}

/** What the visitor said of one page of results. */
export interface Round {
  picks: Pick[];
  seen: number[];
  dismissed: string[];
  /** The words that it answered: it counts for less once they have changed. */
  text?: string;
}

export interface Marking {
  /** Those made since the last round. */
  picks: Pick[];
  rounds?: Round[];
  undone?: Round[];
}

/** Not by accession number, which staff may change meanwhile. */
export const named = (ids: number[]): ById[] => ids.map((id) => ({ id }));

const keyed = (picks: Pick[]) => new Map(picks.map((pick) => [pick.card.id, pick]));

export function marksOf(picks: Pick[]): Record<Pick["mark"], ById[]> {
  const marks = { relevant: [] as ById[], irrelevant: [] as ById[], cleared: [] as ById[] };
  for (const { card, mark } of picks) marks[mark].push({ id: card.id });
  return marks;
}

export function answerOf({ picks, seen, dismissed, text }: Round): Fields {
  return { ...marksOf(picks), seen: named(seen), dismissed, text };
}

export class Picks {
  unsent: Map<number, Pick>;
  /** Those that the server has. */
  rounds: Round[] = [];
  /** After an undo: the page that is shown, and each later one that the visitor had reached. */
  private undone: Round[];
  private settled = new Map<number, Pick>();

  constructor({ picks, rounds = [], undone = [] }: Marking = { picks: [] }) {
    [this.unsent, this.undone] = [keyed(picks), undone];
    this.setRounds(rounds);
  }

  get marking(): Marking {
    return { picks: this.pending, rounds: this.rounds, undone: this.undone };
  }

  get pending(): Pick[] {
    return [...this.unsent.values()];
  }

  /** Newest first. */
  get all(): Pick[] {
    const latest = new Map([...this.settled, ...this.unsent]);
    return [...latest.values()].filter(({ mark }) => mark !== "cleared").reverse();
  }

  /** The round that Redo would send, with the marks as they are now. */
  get redoable(): Round | null {
    return this.undone.length > 1 ? { ...this.undone[0], picks: this.pending } : null;
  }

  markOf({ id }: Card): Pick["mark"] {
    return (this.unsent.get(id) ?? this.settled.get(id))?.mark ?? "cleared";
  }

  /** Giving an exhibit the mark that it has takes the mark away. */
  toggle(card: Card, wanted: Pick["mark"]): void {
    this.unsent.set(card.id, { card, mark: this.markOf(card) === wanted ? "cleared" : wanted });
    this.dropSettled();
  }

  /** A new round replaces those that were undone. */
  advance(round: Round, redone: boolean): void {
    this.undone = redone ? this.undone.slice(1) : [];
    this.unsent = keyed([...this.pending, ...(this.undone[0]?.picks ?? [])]);
    this.setRounds([...this.rounds, round]);
  }

  /** The words of the page that Undo or Redo has come to. */
  get words(): string | undefined {
    return this.undone[0]?.text;
  }

  /** The marks that were made on that page are unsent again. `text` is the words of the page that is left. */
  backTo(round: number, text: string): void {
    const [shown = { seen: [], dismissed: [] }, ...later] = this.undone;
    const pages = [...this.rounds, { ...shown, picks: this.pending, text }, ...later];
    [this.unsent, this.undone] = [keyed(pages[round].picks), pages.slice(round)];
    this.setRounds(pages.slice(0, round));
  }

  /** For a search of something else, which begins at the first round. No old dislike hides what it recognised. */
  unsettle(recognised: Card[]): void {
    const outdated = ({ card, mark }: Pick) =>
      mark === "irrelevant" && recognised.some(({ id }) => id === card.id);
    [this.unsent, this.undone] = [keyed(this.all.reverse().filter((pick) => !outdated(pick))), []];
    this.setRounds([]);
  }

  /** Takes the server's cards, and gives the ids of the picks that it no longer shows. */
  settle({ picks }: Reply): number[] {
    const cards = new Map([...picks.relevant, ...picks.irrelevant].map((card) => [card.id, card]));
    const marked = [...this.settled.values()].filter(({ mark }) => mark !== "cleared");
    // A pick keeps the detail that it was made for.
    for (const pick of marked) pick.card = { ...pick.card, ...cards.get(pick.card.id) };
    return marked.map(({ card }) => card.id).filter((id) => !cards.has(id));
  }

  /** Says whether any of them was a pick. */
  forget(ids: number[]): boolean {
    const chosen = this.all.some(({ card }) => ids.includes(card.id));
    const others = (picks: Pick[]) => picks.filter(({ card }) => !ids.includes(card.id));
    const without = (rounds: Round[]) => rounds.map((round) => ({ ...round, picks: others(round.picks) }));
    [this.unsent, this.undone] = [keyed(others(this.pending)), without(this.undone)];
    this.setRounds(without(this.rounds));
    return chosen;
  }

  private setRounds(rounds: Round[]): void {
    [this.rounds, this.settled] = [rounds, keyed(rounds.flatMap(({ picks }) => picks))];
    this.dropSettled();
  }

  private dropSettled(): void {
    for (const [id, { mark }] of this.unsent) {
      if (mark === (this.settled.get(id)?.mark ?? "cleared")) this.unsent.delete(id);
    }
  }
}
