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

/** Of the model's longest side: wider than the crack that rounding leaves at a seam, and too fine to measure. */
const HAIR = 1e-4;

/** The level within a hair of `wanted` that is farthest from any vertex, and so in no seam. */
function clearOfVertices(parts: Float64Array[], wanted: number, hair: number): number {
  const near = [wanted - hair, wanted + hair];
  for (const corners of parts) {
    for (let z = 2; z < corners.length; z += 3)
      if (Math.abs(corners[z] - wanted) < hair) near.push(corners[z]);
  }
  near.sort((one, other) => one - other);
  let widest = 1;
  for (let i = 2; i < near.length; i++)
    if (near[i] - near[i - 1] > near[widest] - near[widest - 1]) widest = i;
  return (near[widest - 1] + near[widest]) / 2;
}

/** The profile in the plane z = `wanted`, of a model whose longest side is `longest`. */
export function slice(parts: Float64Array[], wanted: number, longest: number): Profile {
  const level = clearOfVertices(parts, wanted, HAIR * longest);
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
  joinSeams([...crossings.values()], HAIR * longest);
  return chained([...crossings.values()]);
}

/** Joins loose ends that are within a hair of each other, so that a solid with a seam is still filled. */
function joinSeams(crossings: Crossing[], hair: number): void {
  const isLoose = ({ neighbours }: Crossing) => neighbours.length === 1;
  const ends = crossings.filter(isLoose).sort((one, other) => one.point.x - other.point.x);
  for (const [place, end] of ends.entries()) {
    for (let i = place + 1; isLoose(end) && i < ends.length && ends[i].point.x - end.point.x < hair; i++) {
      if (!isLoose(ends[i]) || end.neighbours[0] === ends[i] || end.point.distanceTo(ends[i].point) > hair)
        continue;
      end.neighbours.push(ends[i]);
      ends[i].neighbours.push(end);
    }
  }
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
