/** The Print button of a checklist or a plate, which is no use without script. */

export function offerPrinting(): void {
  for (const button of document.querySelectorAll<HTMLElement>(
    ".checklist [data-print], .plate-controls [data-print]",
  )) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
}
