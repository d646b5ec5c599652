/** The Print button of templates/site/plate.html. */

export function offerPlate(): void {
  const button = document.querySelector<HTMLElement>(".plate-controls [data-print]");
  if (!button) return;
  button.hidden = false;
  button.addEventListener("click", () => print());
}
