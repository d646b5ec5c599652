/** The straight distance between two points of the surface. A pointer sets them, or a cross that keys move. */

import { MathUtils, Raycaster, Vector2, type Vector3 } from "three";
import { ARROWS } from "../orbit";
import type { ModelScene } from "../scene";
import type { Lengths } from "./lengths";
import { find, phrase, setAttributes, type Tool } from "./panel";

const SLIP = 6; // a press that moves by more pixels than this is turning the model
const [STEP, FINE_STEP] = [10, 1]; // pixels

export class Tape implements Tool {
  private ends: Vector3[] = [];
  /** From -1 to 1, rightwards and upwards. */
  private readonly aim = new Vector2();
  private readonly overlay: HTMLElement;
  private readonly cross: HTMLElement;

  constructor(
    private readonly panel: HTMLElement,
    private readonly scene: ModelScene,
    private readonly lengths: Lengths,
    private readonly firstSeen: (caster: Raycaster) => Vector3 | undefined,
  ) {
    const { canvas } = scene;
    this.overlay = find(canvas.parentElement as HTMLElement, ".tape");
    this.cross = find(this.overlay, ".cross");
    let pressed: PointerEvent | undefined;
    canvas.addEventListener("pointerdown", (event) => {
      pressed = event.isPrimary && event.button === 0 ? event : undefined;
    });
    canvas.addEventListener("pointermove", ({ x, y }) => {
      if (pressed && Math.hypot(x - pressed.x, y - pressed.y) > SLIP) pressed = undefined;
    });
    canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
      if (!pressed || panel.hidden) return;
      this.place(new Vector2((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight));
    });
    this.cross.addEventListener("keydown", this.press);
    find(panel, "button").addEventListener("click", () => this.setEnds([]));
    scene.addEventListener("draw", () => this.draw());
  }

  use(on: boolean, byKeyboard: boolean): void {
    this.overlay.hidden = !on;
    this.setEnds([]);
    if (on && byKeyboard) this.cross.focus();
  }

  private pointAt(place: Vector2): Vector3 | undefined {
    const caster = new Raycaster();
    caster.setFromCamera(place, this.scene.camera);
    return this.firstSeen(caster);
  }

  /** A third point starts a new measurement. */
  private place(place: Vector2): void {
    const point = this.pointAt(place);
    if (point) this.setEnds(this.ends.length === 1 ? [this.ends[0], point] : [point]);
    else find(this.panel, "[role=status]").textContent = phrase(this.panel, "missed");
  }

  private setEnds(ends: Vector3[]): void {
    this.ends = ends;
    const length = ends.length === 2 ? this.lengths.say(ends[0].distanceTo(ends[1])) : "";
    const step = ["first", "second", "distance"][ends.length];
    find(this.panel, "[role=status]").textContent = phrase(this.panel, step, { length });
    find(this.overlay, ".length").textContent = length;
    this.draw();
  }

  private readonly press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") this.place(this.aim);
    else if (arrow) this.move(arrow, event.shiftKey ? FINE_STEP : STEP);
    else return;
    event.preventDefault();
  };

  private move([right, up]: number[], pixels: number): void {
    const { clientWidth, clientHeight } = this.scene.canvas;
    this.aim
      .add({ x: (2 * right * pixels) / clientWidth, y: (2 * up * pixels) / clientHeight })
      .clampScalar(-1, 1);
    Object.assign(this.cross.style, percentages(this.aim));
    const [status, where] = [find(this.overlay, "[role=status]"), this.pointAt(this.aim) ? "on" : "off"];
    if (status.textContent !== phrase(status, where)) status.textContent = phrase(status, where);
  }

  private draw(): void {
    const seen = this.ends.map((end) => end.clone().project(this.scene.camera));
    // A point behind the camera would be projected to the wrong side.
    this.overlay.dataset.ends = String(seen.every(({ z }) => Math.abs(z) < 1) ? seen.length : 0);
    if (!seen.length) return;
    const [from, to = from] = seen.map(percentages);
    setAttributes(find(this.overlay, "line"), { x1: from.left, y1: from.top, x2: to.left, y2: to.top });
    this.overlay.querySelectorAll("circle").forEach((circle, number) => {
      const { left, top } = number ? to : from;
      setAttributes(circle, { cx: left, cy: top });
    });
    const upper = seen.reduce((one, other) => (one.y > other.y ? one : other));
    Object.assign(find(this.overlay, ".length").style, percentages(upper));
  }
}

function percentages({ x, y }: { x: number; y: number }): { left: string; top: string } {
  return {
    left: `${MathUtils.mapLinear(x, -1, 1, 0, 100)}%`,
    top: `${MathUtils.mapLinear(y, 1, -1, 0, 100)}%`,
  };
}
