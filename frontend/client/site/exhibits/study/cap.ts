/** The cut face of a model: its profile, painted on a square in the cutting plane. */

import {
  CanvasTexture,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  SRGBColorSpace,
  Vector2,
} from "three";
import { pathOf } from "./drawing";
import type { Profile } from "./slicing";

const SIDE = 1024; // pixels
const COLOUR = "#e8623c";

/** Its parent's xy plane is the cutting plane. */
export class Cap extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  private readonly pen: CanvasRenderingContext2D;
  private readonly texture: CanvasTexture;
  private solid = new Path2D();

  constructor() {
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
    super(
      new PlaneGeometry(),
      new MeshBasicMaterial({ map, transparent: true, side: DoubleSide, toneMapped: false }),
    );
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.texture = map;
  }

  paint({ closed, open, bounds }: Profile): void {
    const side = 1.02 * Math.max(...bounds.getSize(new Vector2()));
    this.visible = side > 0;
    if (!this.visible) return;
    const middle = bounds.getCenter(new Vector2());
    this.position.set(middle.x, middle.y, 0);
    this.scale.set(side, side, 1);

    const traced = (lines: Vector2[][]) =>
      new Path2D(
        pathOf(
          lines.map((line) => line.map((point) => point.clone().sub(middle))),
          SIDE / side,
        ),
      );
    this.solid = traced(closed);
    this.pen.canvas.width = SIDE; // wipes it
    this.pen.translate(SIDE / 2, SIDE / 2);
    Object.assign(this.pen, { fillStyle: COLOUR, strokeStyle: COLOUR, lineWidth: 4, lineJoin: "round" });
    this.pen.fill(this.solid, "evenodd");
    this.pen.stroke(traced(open));
    this.texture.needsUpdate = true;
  }

  /** Whether there is material at these texture coordinates. */
  isSolidAt({ x, y }: Vector2): boolean {
    return this.visible && this.pen.isPointInPath(this.solid, x * SIDE, (1 - y) * SIDE, "evenodd");
  }
}
