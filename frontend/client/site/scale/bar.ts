/** `<scale-bar>`: a round length, drawn at the scale of what it lies beside. Lengths are millimetres. */

const LONGEST = 140; // pixels

/** As in frontend/pages/specimens.py. */
function lengthName(length: number): string {
  const [unit, size] = length >= 1000 ? ["m", 1000] : length >= 10 ? ["cm", 10] : ["mm", 1];
  return `${Number((length / size).toPrecision(3))} ${unit}`;
}

export class ScaleBar extends HTMLElement {
  private readonly watcher = new ResizeObserver(() => this.fit());
  /** The width in pixels at which a viewer shows the whole picture, once one has taken over. */
  private zoomed = 0;

  /** On a stage it has its picture's size, and follows that picture by itself. */
  connectedCallback(): void {
    const stage = this.parentElement;
    if (!this.dataset.width || !stage) return;
    this.watcher.observe(stage);
    stage.addEventListener("picture-width", (event) => {
      this.zoomed = (event as CustomEvent<number>).detail;
      this.fit();
    });
  }

  disconnectedCallback(): void {
    this.watcher.disconnect();
  }

  show(pixelsPerMillimetre: number): void {
    const room = Math.min(LONGEST, (this.parentElement?.clientWidth ?? 0) / 3) / pixelsPerMillimetre;
    if (!(room > 0)) return;
    const power = 10 ** Math.floor(Math.log10(room));
    const length = ([5, 2].find((step) => step * power <= room) ?? 1) * power;
    this.style.setProperty("--drawn", `${length * pixelsPerMillimetre}px`);
    this.querySelector("b")?.replaceChildren(lengthName(length));
  }

  private fit(): void {
    const { clientWidth, clientHeight } = this.parentElement as HTMLElement;
    const [width, height] = [Number(this.dataset.width), Number(this.dataset.height)];
    this.show(this.zoomed / width || Math.min(clientWidth / width, clientHeight / height));
  }
}

customElements.define("scale-bar", ScaleBar);
