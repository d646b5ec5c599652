/** The tape, the section and the raking light of templates/site/parts/study.html. Any of them work together. */

import type { Orbit } from "../orbit";
import type { ModelScene } from "../scene";
import { Lengths } from "./lengths";
import { find, type Tool } from "./panel";
import { RakingLight } from "./raking";
import { Section } from "./section";
import { Tape } from "./tape";

export function offerTools(desk: HTMLElement, scene: ModelScene, orbit: Orbit): void {
  const panel = (name: string) => find(desk, `[data-panel=${name}]`);
  const lengths = new Lengths(desk, scene.box);
  const section = new Section(panel("section"), scene, orbit, lengths);
  const tools: Record<string, Tool> = {
    tape: new Tape(panel("tape"), scene, lengths, (caster) => section.firstSeen(caster)),
    section,
    light: new RakingLight(panel("light"), scene),
  };
  for (const [name, tool] of Object.entries(tools)) {
    const button = find(desk, `[data-tool=${name}]`);
    button.addEventListener("click", (event) => {
      const on = Boolean(panel(name).hidden);
      panel(name).hidden = !on;
      button.setAttribute("aria-pressed", String(on));
      tool.use(on, event.detail === 0);
      scene.redraw();
    });
  }
}
