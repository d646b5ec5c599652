/** Turning, moving and zooming a model, by pointer, touch and keyboard. */

import { MathUtils, Spherical, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { ModelScene } from "./scene";

const HOME = { theta: MathUtils.degToRad(20), phi: MathUtils.degToRad(78) };
const [TURN, SHIFT, ZOOM] = [Math.PI / 12, 24, 0.75]; // a step of each: radians, pixels, and a ratio
const ZOOM_KEYS: Record<string, number> = { "+": 1, "=": 1, PageUp: 1, "-": -1, PageDown: -1 };
/** Rightwards and upwards. */
export const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export class Orbit extends OrbitControls {
  private readonly home: number;

  /** `onTurn` hears only of the visitor's own moves. */
  constructor(
    private readonly scene: ModelScene,
    private readonly onTurn: () => void,
  ) {
    const { camera, canvas, ball } = scene;
    super(camera, canvas);
    this.home = (1.15 * ball.radius) / Math.sin(MathUtils.degToRad(camera.fov / 2));
    Object.assign(this, {
      minDistance: ball.radius / 4,
      maxDistance: 2 * this.home,
      maxTargetRadius: ball.radius,
    });
    this.cursor.copy(ball.center);
    canvas.style.touchAction = "pan-y"; // so that a swipe still scrolls the page
    canvas.addEventListener("keydown", this.press);
    canvas.addEventListener("pointermove", (event) => event.buttons && onTurn());
    this.addEventListener("change", () => scene.redraw());
    this.reset();
  }

  /** Front, right, back, left, above or below, from 0. */
  get side(): number {
    const height = Math.cos(this.getPolarAngle());
    if (Math.abs(height) > Math.SQRT1_2) return height > 0 ? 4 : 5;
    return (Math.round(this.getAzimuthalAngle() / (Math.PI / 2)) + 4) % 4;
  }

  override reset(): void {
    this.target.copy(this.scene.ball.center);
    this.lookFrom(HOME, this.home);
  }

  lookFrom({ theta, phi }: { theta: number; phi: number }, distance = this.getDistance()): void {
    this.scene.camera.position.setFromSphericalCoords(distance, phi, theta).add(this.target);
    this.update();
  }

  get angles(): Spherical {
    return new Spherical().setFromVector3(new Vector3().subVectors(this.scene.camera.position, this.target));
  }

  zoom(steps: number): void {
    this.lookFrom(this.angles, this.getDistance() * ZOOM ** steps);
  }

  private readonly press = (event: KeyboardEvent): void => {
    const [arrow, steps] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || steps)) return;
    event.preventDefault();
    if (steps) this.zoom(steps);
    else if (event.shiftKey) this.pan(SHIFT * arrow[0], -SHIFT * arrow[1]);
    else {
      this.rotateLeft(TURN * arrow[0]);
      this.rotateUp(-TURN * arrow[1]);
      this.onTurn();
    }
  };
}
