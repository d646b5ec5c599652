/** How an address names an exhibit or a detail: see `Item` in museum/models/sets.py. */

import type { Box } from "./boxes";

interface Keepable {
  id: number;
  box?: Box | null;
  find?: { picture: string } | null;
}

export const KEY = /^\d{1,18}(_[0-9a-f]{12}(_[01](\.\d{1,4})?){4})?$/;

/** In the server's own form, so that the same detail is never listed twice. */
export function keyOf({ id, box, find }: Keepable): string {
  if (!box || !find) return String(id);
  const rounded = (fraction: number) => Number(fraction.toFixed(4));
  const [x, y] = box.map(rounded);
  return [id, find.picture, x, y, rounded(Math.min(box[2], 1 - x)), rounded(Math.min(box[3], 1 - y))].join(
    "_",
  );
}
