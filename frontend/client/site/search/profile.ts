import { html, nothing, svg } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "../common/element";
import { t } from "../common/page";
import { Part } from "./part";
import type { Measures, Overlay } from "./protocol";

const CENTIMETRES: Record<string, number> = { mm: 0.1, cm: 1, m: 100, in: 2.54 };

/** The query's profile, laid over a result's. */
export function renderOverlay(overlay: Overlay | null | undefined) {
  if (!overlay) return nothing;
  const { width, height, axis, vessel, query } = overlay;
  return html`<svg class="profiles" viewBox="0 0 ${width} ${height}" aria-hidden="true">
    ${axis === null ? nothing : svg`<path class="axis" d="M${axis} 0V${height}"></path>`}
    <path class="vessel" d=${vessel}></path><path class="query" d=${query}></path>
  </svg>`;
}

/** Says that the query was taken for a sherd or a profile, and how large its pot was. */
@customElement("search-profile")
export class ProfileNote extends Part {
  /** What the visitor says that their file is in, if it does not say itself. */
  @state() private stated = { of: "", unit: "" };

  private renderSize(measures: Measures) {
    const of = JSON.stringify(measures);
    const unit = measures.unit ?? (this.stated.of === of ? this.stated.unit : "");
    const diameter = measures.rim_diameter ?? measures.greatest_diameter;
    const number = (value: number) =>
      value.toLocaleString(document.documentElement.lang, { maximumSignificantDigits: unit ? 2 : 3 });
    const size = unit
      ? t("inCentimetres", { number: number(diameter * CENTIMETRES[unit]) })
      : t("inFileUnits", { number: number(diameter) });
    const choose = (event: Event) => {
      this.stated = { of, unit: (event.target as HTMLSelectElement).value };
    };
    return html`<p aria-live="polite">
        ${t(measures.rim_diameter === null ? "sherdWidth" : "rimDiameter", { size, degrees: measures.degrees })}
      </p>
      ${
        measures.unit
          ? nothing
          : html`<label>${t("fileUnit")} <select @change=${choose}>
            ${["", ...Object.keys(CENTIMETRES)].map(
              (each) =>
                html`<option value=${each} .selected=${each === unit}>${each || t("unitUnknown")}</option>`,
            )}
          </select></label>`
      }`;
  }

  protected override render() {
    const { reply, results } = this.session;
    if (!reply?.profile) return nothing;
    const { kind, measures } = reply.profile;
    const unfitted = kind === "sherd" && !results.some((card) => card.profile);
    return html`<div class="notice profile-note">${icon("info")}<div>
      <p>${t(unfitted ? "unfittedProfile" : `${kind}Profile`)}</p>
      ${measures ? this.renderSize(measures) : nothing}
    </div></div>`;
  }
}
