/** `<exhibit-views>`: adds deep zoom, 3D, boxing and switching in place to templates/site/parts/views.html. */

import type { Box, Find } from "../common/boxes";
import "../scale/bar";
import type { Controls } from "./controls";

export class ExhibitViews extends HTMLElement {
  private readonly viewers = new Map<HTMLElement, Promise<Controls>>();
  private readonly finds = new Map<HTMLElement, Box>();

  connectedCallback(): void {
    this.addEventListener("click", this.respond);
    this.addEventListener("keydown", this.escape);
    // An iPhone has no full screen.
    if (!document.fullscreenEnabled) {
      for (const button of this.querySelectorAll("[data-action=expand]")) button.remove();
    }
    this.openIfModel();
  }

  disconnectedCallback(): void {
    for (const viewer of this.viewers.values()) viewer.then((controls) => controls.close()).catch(() => {});
  }

  /** Turns to the photograph that a detail was found on, and outlines it. */
  async point(find: Find, box: Box): Promise<void> {
    const figure = this.querySelector<HTMLElement>(`figure[data-picture="${find.picture}"]`);
    if (!figure) return;
    this.show(figure.dataset.viewId);
    this.finds.set(figure, box);
    (await import("./boxing")).point(figure, find);
  }

  /** The box starts as what the visitor has zoomed in on, or else as the detail that was found. */
  private async box(step: string, figure: HTMLElement): Promise<void> {
    const boxing = await import("./boxing");
    if (step === "search") boxing.search(figure);
    else if (step === "cancel") boxing.cancel(figure);
    else {
      const viewer = await this.viewers.get(this.shown as HTMLElement)?.catch(() => null);
      boxing.begin(figure, viewer?.visible?.() ?? this.finds.get(figure));
    }
  }

  private readonly escape = (event: KeyboardEvent): void => {
    const figure = (event.target as Element).closest("figure");
    if (event.key !== "Escape" || !figure?.querySelector("crop-box")) return;
    event.preventDefault(); // or a sheet would close too
    this.box("cancel", figure);
  };

  private get shown(): HTMLElement | null {
    return this.querySelector("figure:not([hidden]) .stage");
  }

  private readonly respond = (event: MouseEvent): void => {
    const target = event.target as Element;
    const choice = target.closest<HTMLElement>("[data-view]");
    const action = target.closest<HTMLElement>("[data-action]")?.dataset.action;
    const step = target.closest<HTMLElement>("[data-boxing]")?.dataset.boxing;
    if (choice) {
      event.preventDefault();
      this.show(choice.dataset.view);
    } else if (step) this.box(step, target.closest("figure") as HTMLElement);
    else if (action === "expand") {
      if (document.fullscreenElement) document.exitFullscreen();
      else (this.shown?.closest("figure:has(.study)") ?? this.shown)?.requestFullscreen();
      this.operate(() => {});
    } else if (action === "reset") this.operate((controls) => controls.reset());
    else if (action === "out") this.operate((controls) => controls.zoom(-1));
    else if (action === "in" || target.matches(".stage > img")) this.operate((controls) => controls.zoom(1));
  };

  private show(view?: string): void {
    for (const figure of this.querySelectorAll("figure")) figure.hidden = figure.dataset.viewId !== view;
    for (const choice of this.querySelectorAll<HTMLElement>("[data-view]")) {
      choice.ariaCurrent = String(choice.dataset.view === view);
    }
    this.openIfModel();
  }

  private openIfModel(): void {
    if (this.shown?.dataset.model) this.operate(() => {});
  }

  /** Viewers are large, so each is fetched when first needed. If it fails, the still picture stays. */
  private async operate(act: (controls: Controls) => void): Promise<void> {
    const stage = this.shown;
    if (!stage || "still" in stage.dataset) return;
    let viewer = this.viewers.get(stage);
    if (!viewer) {
      stage.dataset.state = "loading";
      viewer = (stage.dataset.model ? import("./model") : import("./zoom")).then(({ open }) => open(stage));
      this.viewers.set(stage, viewer);
    }
    try {
      act(await viewer);
      stage.dataset.state = "live";
    } catch {
      this.viewers.delete(stage);
      stage.querySelector(".viewer")?.remove();
      stage.dataset.state = "failed";
    }
  }
}

customElements.define("exhibit-views", ExhibitViews);
