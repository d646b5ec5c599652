import { type Box3, Vector3 } from "three";
import { phrase } from "./panel";

/** The size of model, in metres, from which each unit is used, and how many of it make a metre. */
const UNITS: [number, string, number][] = [
  [10, "meter", 1],
  [0.2, "centimeter", 100],
  [0, "millimeter", 1000],
];

/** A model's lengths in words. Without a unit, they are shares of its longest side. */
export class Lengths {
  readonly known: boolean;
  readonly longest: number;

  constructor(
    private readonly desk: HTMLElement,
    box: Box3,
  ) {
    this.known = "metres" in desk.dataset;
    this.longest = Math.max(...box.getSize(new Vector3()));
  }

  say(length: number): string {
    if (!this.known) {
      const share = format(length / this.longest, { style: "percent", maximumFractionDigits: 1 });
      return phrase(this.desk, "share", { share });
    }
    const [, unit, toMetre] = UNITS.find(([least]) => this.longest >= least) ?? UNITS[2];
    // The display model is true to about a thousandth of its size, so finer digits would be noise.
    const digits = Math.max(0, Math.round(3 - Math.log10(this.longest * toMetre)));
    return format(length * toMetre, { style: "unit", unit, maximumFractionDigits: digits });
  }
}

function format(value: number, options: Intl.NumberFormatOptions): string {
  return value.toLocaleString(document.documentElement.lang, options);
}
