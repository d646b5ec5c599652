/** A low lamp that casts shadows. It keeps its place beside the viewer, so it grazes whichever side is in view. */

import { DirectionalLight, MathUtils, MeshStandardMaterial, Vector3 } from "three";
import type { ModelScene } from "../scene";
import { find, phrase, type Tool } from "./panel";

const ROOM = 0.06; // how much of the studio's light is left on
const SHADOW_SIDE = 2048;
const PLASTER = {
  color: 0xd9d4cc,
  roughness: 1,
  metalness: 0,
  map: null,
  metalnessMap: null,
  roughnessMap: null,
};

export class RakingLight implements Tool {
  private readonly lamp = new DirectionalLight();
  private readonly surfaces: { own: MeshStandardMaterial; plain: MeshStandardMaterial }[];
  private readonly direction: HTMLInputElement;
  private readonly height: HTMLInputElement;

  constructor(
    private readonly panel: HTMLElement,
    private readonly scene: ModelScene,
  ) {
    [this.direction, this.height] = panel.querySelectorAll<HTMLInputElement>("[type=range]");
    this.surfaces = scene.parts.map(({ material: own }) => ({
      own,
      // Its normal map stays, since that is relief.
      plain: new MeshStandardMaterial().copy(own),
    }));
    for (const { plain } of this.surfaces) plain.setValues({ ...PLASTER, vertexColors: false });
    for (const part of scene.parts) Object.assign(part, { castShadow: true, receiveShadow: true });

    const { center, radius } = scene.ball;
    const { shadow, target } = Object.assign(this.lamp, { castShadow: true, visible: false });
    Object.assign(shadow.camera, {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
      near: radius,
      far: 3 * radius,
    });
    shadow.mapSize.setScalar(SHADOW_SIDE);
    shadow.normalBias = (4 * radius) / SHADOW_SIDE; // two texels, or a grazed surface would shade itself in stripes
    target.position.copy(center);
    scene.world.add(this.lamp, target);
    scene.renderer.shadowMap.enabled = true;

    panel.addEventListener("input", () => this.use(true));
    scene.addEventListener("draw", () => this.place());
  }

  use(on: boolean): void {
    const bare = on && find<HTMLInputElement>(this.panel, "[type=checkbox]").checked;
    this.scene.parts.forEach((part, number) => {
      part.material = this.surfaces[number][bare ? "plain" : "own"];
    });
    this.lamp.visible = on;
    this.scene.world.environmentIntensity = on ? ROOM : 1;
    const hour = Math.round(this.direction.valueAsNumber / 30) || 12;
    this.direction.setAttribute(
      "aria-valuetext",
      phrase(this.direction, "at", { degrees: this.direction.value, hour: String(hour) }),
    );
    this.height.setAttribute("aria-valuetext", `${this.height.value}°`);
    this.scene.redraw();
  }

  private place(): void {
    const [around, up] = [this.direction, this.height].map((input) =>
      MathUtils.degToRad(input.valueAsNumber),
    );
    const { camera, ball } = this.scene;
    const towards = new Vector3(
      Math.sin(around) * Math.cos(up),
      Math.cos(around) * Math.cos(up),
      Math.sin(up),
    );
    this.lamp.position
      .copy(ball.center)
      .addScaledVector(towards.applyQuaternion(camera.quaternion), 2 * ball.radius);
    // Brighter when lower, so that a surface facing the viewer stays a middle grey.
    this.lamp.intensity = 1.2 / (Math.sin(up) + 0.15);
  }
}
