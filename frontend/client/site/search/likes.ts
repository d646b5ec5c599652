import type { Bookmark } from "./bookmark";
import type { Card } from "./protocol";
import { BLANK } from "./query";

/** "More like all of these": a search to take up, in whose first round they were all liked. */
export function likingAll(cards: Card[]): Bookmark {
  const round = {
    picks: cards.map((card) => ({ card, mark: "relevant" as const })),
    seen: [],
    dismissed: [],
  };
  return { id: null, query: BLANK, picks: [], rounds: [round], loaded: 0, picture: null, labels: {} };
}
