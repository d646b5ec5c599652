import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { t } from "../common/page";
import { typedYear, yearName } from "../common/years";
import { count, toggled } from "./facet";
import { Sheet } from "./part";
import type { Facet, Filters } from "./protocol";
import { isBlank } from "./query";

const OPEN_AT_FIRST = 2;
const FLAGS = ["on_view", "open_licence", "has_model"] as const;

/** Each filter that is on, with the filters as they would be without it. `labels` are the terms'. */
export function applied(filters: Filters, labels: Record<number, string>): [string, Filters][] {
  const chips: [string, Filters][] = [];
  for (const id of filters.terms ?? []) chips.push([labels[id], toggled(filters, "terms", id)]);
  for (const name of ["makers", "places", "holders"] as const) {
    for (const value of filters[name] ?? []) chips.push([value, toggled(filters, name, value)]);
  }
  for (const name of ["year_from", "year_to"] as const) {
    const year = filters[name];
    if (year != null) chips.push([t(name, { year: yearName(year) }), { ...filters, [name]: undefined }]);
  }
  for (const name of ["size_from_cm", "size_to_cm"] as const) {
    const size = filters[name];
    if (size != null) chips.push([t(name, { size }), { ...filters, [name]: undefined }]);
  }
  for (const name of FLAGS) if (filters[name]) chips.push([t(name), toggled(filters, name, true)]);
  return chips;
}

@customElement("search-filters")
export class FilterSheet extends Sheet {
  override open(): void {
    this.session.count(true);
    super.open();
  }

  protected override closed(): void {
    this.session.count(false);
  }

  private renderFacets(facets: Facet[]) {
    const list = (facet: Facet) =>
      html`<search-facet .session=${this.session} .facet=${facet}></search-facet>`;
    const key = ({ filter, slug }: Facet) => `${filter} ${slug}`;
    const flags = facets.filter(({ filter }) => FLAGS.some((name) => name === filter));
    const lists = facets.filter((facet) => !flags.includes(facet));
    const among = Math.min(...facets.map((facet) => facet.among));
    const counted = html`<p class="hint">${t("countedAmong", { number: count.format(among) })}</p>`;
    return html`${facets.length && !isBlank(this.session.query) ? counted : nothing}
      <div class="facet flags">${repeat(flags, key, list)}</div>
      ${repeat(
        lists,
        key,
        (facet, position) => html`<details class="facet" ?open=${position < OPEN_AT_FIRST}>
          <summary>${facet.name}</summary>${list(facet)}
        </details>`,
      )}`;
  }

  private renderYear(name: "year_from" | "year_to", label: string) {
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const year = typedYear(input.value);
      input.setCustomValidity(year === null && input.value.trim() ? t("yearsHint") : "");
      if (input.reportValidity())
        this.session.change({ filters: { ...this.session.query.filters, [name]: year } });
    };
    const year = this.session.query.filters[name];
    return html`<label>${label}<input maxlength="30" aria-describedby="years-hint"
      .value=${year == null ? "" : yearName(year)} @change=${change}></label>`;
  }

  private renderSize(name: "size_from_cm" | "size_to_cm", label: string) {
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      const size = input.value ? input.valueAsNumber : null;
      if (input.reportValidity())
        this.session.change({ filters: { ...this.session.query.filters, [name]: size } });
    };
    return html`<label>${label}<input type="number" min="0" max="1000000" step="any" aria-describedby="sizes-hint"
      .value=${String(this.session.query.filters[name] ?? "")} @change=${change}></label>`;
  }

  protected override render() {
    const { facets } = this.session;
    return this.sheet(
      "side",
      t("filter"),
      html`<div class="sheet-body">
          <div class="years">${this.renderYear("year_from", t("fromYear"))}${this.renderYear("year_to", t("toYear"))}</div>
          <p class="hint" id="years-hint">${t("yearsHint")}</p>
          <div class="sizes">${this.renderSize("size_from_cm", t("fromSize"))}${this.renderSize("size_to_cm", t("toSize"))}</div>
          <p class="hint" id="sizes-hint">${t("sizesHint")}</p>
          ${facets ? this.renderFacets(facets) : html`<p class="hint">${t("loading")}</p>`}
        </div>
        <div class="sheet-foot">
          <button class="button quiet" @click=${() => this.session.change({ filters: {} })}>${t("clearFilters")}</button>
          <button class="button primary" @click=${this.close}>${t("seeResults")}</button>
        </div>`,
    );
  }
}
