/** What the visitor is asking, and how it is put to the server. */

import type { Region } from "../common/regions";
import { fromWire, type Stroke, toWire } from "../drawing/strokes";
import type { Fields, Filters, Reply, Subject } from "./protocol";
import type { Upload } from "./uploads";

export interface Query {
  text: string;
  /** Kept, but not sent, while an upload or an exhibit takes the pad's place. */
  strokes: Stroke[];
  upload: Upload | null;
  /** An accession number, until the server has given the exhibit's id. */
  exhibit: string | number | null;
  /** The part of that exhibit that is meant. */
  region?: Region;
  /** What the visitor says that the strokes are. */
  subject?: Subject;
  filters: Filters;
  weights: Record<string, number>;
  method: string;
  /** The method's own default if absent. */
  localFeedback?: boolean;
}

export const BLANK: Query = {
  text: "",
  strokes: [],
  upload: null,
  exhibit: null,
  filters: {},
  weights: {},
  method: "best",
};

/** The server can revise the rest of a search, but not these. */
export const FOUNDATIONS = ["upload", "exhibit", "region", "method", "localFeedback"] as const;

export function foundationsOf(query: Query): Partial<Query> {
  return Object.fromEntries(FOUNDATIONS.map((name) => [name, query[name]]));
}

/** A box that is moved on its photograph goes on with the same search. */
export function ofAnotherThing(from: Query, to: Query): boolean {
  return from.upload !== to.upload || from.exhibit !== to.exhibit || !from.region !== !to.region;
}

export function isBlank({ text, strokes, upload, exhibit }: Query): boolean {
  return !(text.trim() || strokes.length || upload || exhibit);
}

export function revisable({ text, strokes, subject, upload, exhibit, filters, weights }: Query): Fields {
  const drawn = !upload && !exhibit && strokes.some((stroke) => !stroke.erase);
  const { terms = [], year_from = null, year_to = null, has_model = false } = filters;
  const { makers = [], places = [], holders = [], on_view = false, open_licence = false } = filters;
  const { size_from_cm = null, size_to_cm = null } = filters;
  // In one form, so that the server's copy of a query compares equal to ours.
  return {
    text: text.trim(),
    sketch: drawn ? toWire(strokes) : null,
    subject: (drawn && subject?.key) || "",
    filters: {
      terms,
      year_from,
      year_to,
      has_model,
      makers,
      places,
      holders,
      on_view,
      open_licence,
      size_from_cm,
      size_to_cm,
    },
    weights: Object.fromEntries(Object.entries(weights).sort()),
  };
}

export function opening(query: Query): Fields {
  const { upload, exhibit, region, method, localFeedback } = query;
  const file = upload && { [upload.kind]: upload.file, crop: upload.crop };
  // A link is made when the visitor shares, so the server need keep no earlier page.
  const fields = {
    ...revisable(query),
    ...file,
    ...(region && { crop: region.crop, picture: region.picture, view: region.view }),
    exhibit: typeof exhibit === "number" ? { id: exhibit } : exhibit,
    method,
    local_feedback: localFeedback,
    share: false,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value != null && value !== ""));
}

/** Only what differs, since the server describes again whatever it is sent. */
export function revision(from: Query, to: Query): Fields {
  const before = revisable(from);
  const changes = Object.entries(revisable(to));
  return Object.fromEntries(
    changes.filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])),
  );
}

export function queryOf({
  method,
  query: { text, sketch, subject, upload, exhibit, filters, weights },
}: Reply): Query {
  return {
    text,
    strokes: fromWire(sketch),
    subject: subject ? { key: subject, label: subject } : undefined,
    upload: upload && { kind: upload },
    exhibit: exhibit?.id ?? null,
    filters,
    weights,
    method,
  };
}
