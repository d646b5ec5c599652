/** The checklist's Print button, which is no use without script. */

export function offerPrinting(): void {
  for (const button of document.querySelectorAll<HTMLElement>(".checklist [data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => print());
  }
}
