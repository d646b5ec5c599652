/** A profile as SVG: on the page, and as a file that prints at true size. */

import { Vector2 } from "three";
import type { Lengths } from "./lengths";
import { setAttributes } from "./panel";
import type { Profile } from "./slicing";

const SVG = "http://www.w3.org/2000/svg";
/** The side of a model without a unit, in the drawing's own units. */
const NOMINAL = 1000;

/** SVG's y runs downwards. */
export function pathOf(lines: Vector2[][], scale: number): string {
  const pair = ({ x, y }: Vector2) => `${+(x * scale).toFixed(3)} ${+(-y * scale).toFixed(3)}`;
  return lines.map((line) => `M${line.map(pair).join(" ")}`).join("");
}

function add(parent: Element, name: string, attributes: Record<string, string | number>, text = ""): Element {
  const element = parent.appendChild(document.createElementNS(SVG, name));
  setAttributes(element, attributes);
  element.textContent = text.replace(/\p{Cc}/gu, " "); // XML forbids control characters
  return element;
}

/** The greatest of 1, 2, 5, 10, 20 and so on that is at most `length`. */
function roundDown(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return Number((([5, 2].find((step) => step * power <= length) ?? 1) * power).toPrecision(1));
}

/** With a known unit, one unit of the drawing is a millimetre and it has a scale bar. `captions` go below. */
export function drawingOf(profile: Profile, lengths: Lengths, captions: string[] = []): SVGSVGElement {
  const scale = lengths.known ? 1000 : NOMINAL / lengths.longest;
  const size = profile.bounds.getSize(new Vector2()).multiplyScalar(scale);
  const span = Math.max(size.x, size.y, (lengths.longest * scale) / 20);
  const em = span / (captions.length ? 36 : 12);
  const [left, top] = [profile.bounds.min.x * scale, -profile.bounds.max.y * scale];

  const svg = document.createElementNS(SVG, "svg");
  const pen = { stroke: "currentColor", "stroke-width": em / 16, "stroke-linejoin": "round" };
  const outlines = add(svg, "g", { id: "profile", ...pen });
  // Not stroked, which would thicken the walls.
  add(outlines, "path", { d: pathOf(profile.closed, scale), stroke: "none", "fill-rule": "evenodd" });
  add(outlines, "path", { d: pathOf(profile.open, scale), fill: "none" });

  let [width, bottom] = [size.x, top + size.y];
  const write = (text: string, x: number) => {
    add(svg, "text", { x, y: bottom }, text);
    // A generous guess, since the reader's font is not known. Chinese characters are square.
    const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : 0.62), 0);
    width = Math.max(width, x - left + ems * em);
  };
  bottom += em / 2;
  if (lengths.known) {
    const bar = roundDown(span / 2);
    bottom += 1.5 * em;
    add(svg, "rect", { id: "scale-bar", x: left, y: bottom - em / 2, width: bar, height: em / 3 });
    write(`${bar} mm`, left + bar + em / 2);
  }
  for (const caption of captions) {
    bottom += 1.5 * em;
    write(caption, left);
  }

  const box = [left - em, top - em, width + 2 * em, bottom - top + 2 * em].map((value) => +value.toFixed(3));
  setAttributes(svg, {
    viewBox: box.join(" "),
    fill: "currentColor",
    "font-family": "sans-serif",
    "font-size": em,
  });
  if (lengths.known) setAttributes(svg, { width: `${box[2]}mm`, height: `${box[3]}mm` });
  return svg;
}
