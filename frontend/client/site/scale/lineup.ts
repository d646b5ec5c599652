/** `<scale-lineup>`: enlarges all the exhibits of templates/site/scale/lineup.html together. */

import "./bar";
import type { ScaleBar } from "./bar";

const STEP = 1.6;
/** Browsers lay out nothing larger than some millions of pixels. */
const MOST_ZOOM = 2000;
const FILL = 0.7;

class ScaleLineup extends HTMLElement {
  private zoom = 1;

  connectedCallback(): void {
    const frame = this.querySelector<HTMLElement>(".lineup");
    if (!frame) return;
    new ResizeObserver(() => this.measure()).observe(frame);
    this.addEventListener("click", ({ target }) => {
      const asked = (target as Element).closest<HTMLElement>("[data-zoom]")?.dataset.zoom;
      if (asked === "in") this.zoomBy(STEP, frame);
      else if (asked === "out") this.zoomBy(1 / STEP, frame);
      else if (asked === "fit") this.zoomBy(0, frame);
      else if (asked) this.zoomTo(this.querySelector(`#${asked} svg`) as Element, frame);
    });
  }

  private measure(): void {
    const picture = this.querySelector(".lineup svg") as SVGSVGElement;
    const bar = this.querySelector<ScaleBar>("scale-bar");
    bar?.show(picture.getBoundingClientRect().width / picture.viewBox.baseVal.width);
  }

  /** About the middle of the frame's lower edge, as that is where the small ones stand. */
  private zoomBy(factor: number, frame: HTMLElement): void {
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const below = (frame.scrollHeight - frame.scrollTop - frame.clientHeight) / frame.scrollHeight;
    this.zoom = Math.min(Math.max(this.zoom * factor, 1), MOST_ZOOM);
    this.style.setProperty("--zoom", String(this.zoom));
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      (1 - below) * frame.scrollHeight - frame.clientHeight,
    );
    this.measure();
  }

  private zoomTo(picture: Element, frame: HTMLElement): void {
    const { width, height } = picture.getBoundingClientRect();
    this.zoomBy(FILL * Math.min(frame.clientWidth / width, frame.clientHeight / height), frame);
    const [own, outer] = [picture, frame].map((each) => each.getBoundingClientRect());
    frame.scrollBy(
      own.x - outer.x - (frame.clientWidth - own.width) / 2,
      own.y - outer.y - (frame.clientHeight - own.height) / 2,
    );
    frame.scrollIntoView({ block: "nearest" });
  }
}

customElements.define("scale-lineup", ScaleLineup);
