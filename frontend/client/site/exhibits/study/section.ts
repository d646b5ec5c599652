/** A plane that cuts away the model's nearer part, and the profile that it leaves. */

import { Group, MathUtils, Matrix4, Plane, type Raycaster, Vector2, Vector3 } from "three";
import type { Orbit } from "../orbit";
import type { ModelScene } from "../scene";
import { Cap } from "./cap";
import { drawingOf } from "./drawing";
import type { Lengths } from "./lengths";
import { find, phrase, type Tool } from "./panel";
import { cornersOf, type Profile, slice } from "./slicing";

/** Where each plane is seen from, face on: the front, the right, and above. */
const VIEWS: Record<string, { theta: number; phi: number }> = {
  z: { theta: 0, phi: Math.PI / 2 },
  x: { theta: Math.PI / 2, phi: Math.PI / 2 },
  y: { theta: 0, phi: 0 },
};

export class Section implements Tool {
  /** Its x and y are the drawing's, and what has a positive z is cut away. */
  private readonly sheet = new Group();
  private readonly cap = new Cap();
  private readonly plane = new Plane();
  private readonly position: HTMLInputElement;
  private corners: Float64Array[] = [];
  private profile?: Profile;

  constructor(
    private readonly panel: HTMLElement,
    private readonly scene: ModelScene,
    private readonly orbit: Orbit,
    private readonly lengths: Lengths,
  ) {
    this.position = find(panel, "[type=range]");
    this.sheet.add(this.cap).visible = false;
    scene.world.add(this.sheet);
    this.position.addEventListener("input", () => this.cut());
    find(panel, "fieldset").addEventListener("change", () => this.turn());
    panel.querySelector("button")?.addEventListener("click", () => this.download());
  }

  use(on: boolean): void {
    this.sheet.visible = on;
    this.scene.clipBy(on ? [this.plane] : []);
    if (on) this.turn();
  }

  /** The nearest point along a ray, of the cut face or of the surface that is left. */
  firstSeen(caster: Raycaster): Vector3 | undefined {
    const cutting = this.sheet.visible;
    return caster
      .intersectObjects([...this.scene.parts, ...(cutting ? [this.cap] : [])])
      .find(({ object, point, uv }) =>
        object === this.cap
          ? uv && this.cap.isSolidAt(uv)
          : !cutting || this.plane.distanceToPoint(point) >= 0,
      )?.point;
  }

  private get choice(): HTMLInputElement {
    return find(this.panel, "[type=radio]:checked");
  }

  private turn(): void {
    const view = VIEWS[this.choice.value];
    this.sheet.rotation.set(view.phi - Math.PI / 2, view.theta, 0, "YXZ");
    this.corners = cornersOf(
      this.scene.parts,
      new Matrix4().makeRotationFromEuler(this.sheet.rotation).invert(),
    );
    this.orbit.lookFrom(view);
    this.cut();
  }

  private cut(): void {
    const axis = this.choice.value as "x" | "y" | "z";
    const { min, max } = this.scene.box;
    const level = MathUtils.lerp(min[axis], max[axis], this.position.valueAsNumber / 100);
    const normal = Object.assign(new Vector3(), { [axis]: 1 });
    this.sheet.position.copy(normal).multiplyScalar(level);
    this.plane.set(normal.negate(), level);
    this.profile = slice(this.corners, level, this.lengths.longest);
    this.cap.paint(this.profile);
    this.position.setAttribute(
      "aria-valuetext",
      phrase(this.choice, "at", { length: this.lengths.say(level - min[axis]) }),
    );
    this.show(this.profile);
    this.scene.redraw();
  }

  private show(profile: Profile): void {
    const missed = profile.bounds.isEmpty();
    const [width, height] = [...profile.bounds.getSize(new Vector2())].map((side) => this.lengths.say(side));
    find(this.panel, "[role=status]").textContent = phrase(this.panel, missed ? "missed" : "size", {
      width,
      height,
    });
    find(this.panel, ".cut").replaceChildren(...(missed ? [] : [drawingOf(profile, this.lengths)]));
    this.panel.querySelector("button")?.setAttribute("aria-disabled", String(missed));
  }

  private download(): void {
    if (!this.profile || this.profile.bounds.isEmpty()) return;
    const { title = "", credit = "", note = "", file = "" } = this.panel.dataset;
    const captions = [title, this.position.getAttribute("aria-valuetext") ?? "", note, credit].filter(
      Boolean,
    );
    const text = new XMLSerializer().serializeToString(drawingOf(this.profile, this.lengths, captions));
    const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
    Object.assign(document.createElement("a"), { href, download: `${file}-section.svg` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
