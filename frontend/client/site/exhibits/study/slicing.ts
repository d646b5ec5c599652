/** Where a plane meets a model's triangles. */

import { Box2, type Matrix4, Vector2, Vector3 } from "three";
import type { Part } from "../scene";

export interface Profile {
  /** Outlines of solid material. One inside another is a hole. */
  closed: Vector2[][];
  /** Where the surface has an edge, and so no known inside. */
  open: Vector2[][];
  bounds: Box2;
}

/** Nine coordinates for each triangle, after `frame` has moved the model. */
export function cornersOf(parts: Part[], frame: Matrix4): Float64Array[] {
  return parts.map(({ geometry, matrixWorld }) => {
    const [indices, point] = [geometry.index?.array ?? [], new Vector3()];
    const [corners, matrix] = [new Float64Array(3 * indices.length), frame.clone().multiply(matrixWorld)];
    for (let i = 0; i < indices.length; i++) {
      point
        .fromBufferAttribute(geometry.attributes.position, indices[i])
        .applyMatrix4(matrix)
        .toArray(corners, 3 * i);
    }
    return corners;
  });
}

interface Crossing {
  point: Vector2;
  neighbours: Crossing[];
}

/** The profile in the plane z = `level`. */
export function slice(parts: Float64Array[], level: number): Profile {
  // By place and not by vertex, as a texture's seams split vertices.
  const crossings = new Map<string, Crossing>();
  for (const corners of parts) {
    const isBelow = (corner: number) => corners[corner + 2] < level;
    // Always from the lower end, so that both triangles of an edge get exactly the same point.
    const crossing = (one: number, other: number): Crossing => {
      const [low, high] = isBelow(one) ? [one, other] : [other, one];
      const share = (level - corners[low + 2]) / (corners[high + 2] - corners[low + 2]);
      const point = new Vector2().fromArray(corners, low).lerp(new Vector2().fromArray(corners, high), share);
      const key = `${point.x} ${point.y}`;
      if (!crossings.has(key)) crossings.set(key, { point, neighbours: [] });
      return crossings.get(key) as Crossing;
    };
    for (let a = 0; a < corners.length; a += 9) {
      const [b, c] = [a + 3, a + 6];
      if (isBelow(a) === isBelow(b) && isBelow(b) === isBelow(c)) continue;
      const [lone, ...pair] =
        isBelow(a) === isBelow(b) ? [c, a, b] : isBelow(a) === isBelow(c) ? [b, a, c] : [a, b, c];
      const [from, to] = pair.map((corner) => crossing(lone, corner));
      if (from === to) continue;
      from.neighbours.push(to);
      to.neighbours.push(from);
    }
  }
  return chained([...crossings.values()]);
}

function chained(crossings: Crossing[]): Profile {
  const bounds = new Box2().setFromPoints(crossings.map(({ point }) => point));
  // Lines with loose ends go first. All that is left then is loops.
  const open = crossings.flatMap((each) => (each.neighbours.length % 2 ? [follow(each)] : []));
  const closed = crossings.flatMap((each) => (each.neighbours.length ? [follow(each)] : []));
  return { closed, open, bounds };
}

/** Uses up the segments that it walks along. */
function follow(start: Crossing): Vector2[] {
  const line = [start.point];
  for (let here = start, next = here.neighbours.pop(); next; here = next, next = here.neighbours.pop()) {
    next.neighbours.splice(next.neighbours.indexOf(here), 1);
    line.push(next.point);
  }
  return line;
}
