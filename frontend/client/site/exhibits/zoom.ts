import OpenSeadragon from "openseadragon";
import type { Controls } from "./controls";

const ZOOM_STEP = 1.8;

/** Deep zoom over the stage's IIIF image. Resolves once there is something to see. */
export function open(stage: HTMLElement): Promise<Controls> {
  const element = document.createElement("div");
  element.className = "viewer";
  stage.prepend(element);
  const viewer = OpenSeadragon({
    element,
    tileSources: stage.dataset.iiif,
    drawer: "canvas",
    showNavigationControl: false,
    maxZoomPixelRatio: 3 * devicePixelRatio,
    minZoomImageRatio: 1,
    visibilityRatio: 1,
    animationTime: matchMedia("(prefers-reduced-motion)").matches ? 0 : 0.6,
  });
  viewer.canvas.role = "application";
  viewer.canvas.ariaLabel = stage.dataset.label ?? "";
  const tellWidth = () => {
    const detail = viewer.viewport.getZoom(true) * viewer.viewport.getContainerSize().x;
    stage.dispatchEvent(new CustomEvent("picture-width", { detail })); // for the scale bar
  };
  viewer.addHandler("update-viewport", tellWidth);
  const controls: Controls = {
    zoom: (steps) => viewer.viewport.zoomBy(ZOOM_STEP ** steps).applyConstraints(),
    reset: () => viewer.viewport.goHome(),
    visible: () => {
      const picture = viewer.world.getHomeBounds();
      const { x, y, width, height } = viewer.viewport.getBounds().intersection(picture) ?? picture;
      return [x, y / picture.height, width, height / picture.height];
    },
    close: () => viewer.destroy(),
  };
  return new Promise((resolve, reject) => {
    viewer.addOnceHandler("tile-loaded", () => resolve(controls));
    viewer.addOnceHandler("tile-load-failed", reject);
    viewer.addOnceHandler("open-failed", reject);
  });
}
