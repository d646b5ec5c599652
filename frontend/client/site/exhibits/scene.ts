/** A model in the studio, drawn on a canvas only when something has changed. */

import {
  Box3,
  type BufferGeometry,
  Mesh,
  type MeshStandardMaterial,
  NeutralToneMapping,
  type Object3D,
  PerspectiveCamera,
  type Plane,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import { studio } from "./lighting";

export type Part = Mesh<BufferGeometry, MeshStandardMaterial>;

const FIELD_OF_VIEW = 30;
const EXPOSURE = 1.3;

/** Sends "draw" before each frame. The model's coordinates are metres, if its unit is known. */
export class ModelScene extends EventTarget {
  readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  readonly canvas = this.renderer.domElement;
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  readonly world = new Scene();
  readonly parts: Part[] = [];
  readonly box: Box3;
  readonly ball: Sphere;
  private readonly resizing = new ResizeObserver(() => this.resize());
  private planes: Plane[] = [];
  private frame = 0;

  constructor(model: Object3D) {
    super();
    model.traverse((part) => part instanceof Mesh && this.parts.push(part));
    this.box = new Box3().setFromObject(model);
    this.ball = new Sphere(this.box.getCenter(new Vector3()), 0);
    for (const { geometry, matrixWorld } of this.parts) {
      geometry.computeBoundingSphere();
      const { center, radius } = (geometry.boundingSphere as Sphere).clone().applyMatrix4(matrixWorld);
      this.ball.radius = Math.max(this.ball.radius, radius + center.distanceTo(this.ball.center));
    }
    Object.assign(this.camera, { near: this.ball.radius / 100, far: this.ball.radius * 50 });
    Object.assign(this.renderer, {
      toneMapping: NeutralToneMapping,
      toneMappingExposure: EXPOSURE,
      localClippingEnabled: true,
    });
    this.world.add(model).environment = studio();
    this.canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.resizing.observe(this.canvas);
  }

  redraw(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Only the model is cut, in whichever material it wears. */
  clipBy(planes: Plane[]): void {
    this.planes = planes;
  }

  /** A browser allows only a few contexts, and a kiosk opens models all day. */
  close(): void {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
    this.canvas.remove();
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (!this.canvas.clientWidth) return; // another view is on show
    this.camera.updateMatrixWorld();
    this.dispatchEvent(new Event("draw"));
    for (const { material } of this.parts)
      Object.assign(material, { clippingPlanes: this.planes, clipShadows: true });
    this.renderer.render(this.world, this.camera);
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width || !height) return;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, 2));
    // The field of view spans the shorter side.
    Object.assign(this.camera, { aspect: width / height, zoom: Math.min(1, width / height) });
    this.camera.updateProjectionMatrix();
    this.draw();
  }
}
