import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Controls } from "./controls";
import { Orbit } from "./orbit";
import { ModelScene } from "./scene";
import { offerTools } from "./study/desk";

/** The models on the page turn together, each at its own distance. */
const orbits = new Set<Orbit>();

/** An orbit viewer of the stage's model. Resolves once it can be shown. */
export async function open(stage: HTMLElement): Promise<Controls> {
  const { model = "", label = "" } = stage.dataset;
  const scene = new ModelScene((await new GLTFLoader().loadAsync(model)).scene);
  const orbit = new Orbit(scene, () => {
    for (const other of orbits) if (other !== orbit) other.lookFrom(orbit.angles);
  });
  orbits.add(orbit);

  const [keys, viewpoint] = [".keys", ".viewpoint"].map((name) => stage.querySelector(name) as HTMLElement);
  const sides = viewpoint.dataset.sides?.split("|") ?? [];
  orbit.addEventListener("change", () => {
    if (viewpoint.textContent !== sides[orbit.side]) viewpoint.textContent = sides[orbit.side];
  });
  Object.assign(scene.canvas, { className: "viewer", tabIndex: 0 });
  // As an application, it gets the arrow keys from a screen reader.
  scene.canvas.setAttribute("role", "application");
  scene.canvas.setAttribute("aria-label", `${label}. ${keys.textContent}`);
  stage.prepend(scene.canvas);

  const desk = stage.parentElement?.querySelector<HTMLElement>(".study");
  if (desk) offerTools(desk, scene, orbit);
  return {
    zoom: (steps) => orbit.zoom(steps),
    reset: () => {
      for (const each of orbits) each.reset();
    },
    close: () => {
      orbits.delete(orbit);
      orbit.dispose();
      scene.close();
    },
  };
}
