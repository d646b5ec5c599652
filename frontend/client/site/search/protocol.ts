/** The shapes of the search API: see docs/api.md. */

import type { Box, Find, Thumbnail } from "../common/boxes";
import type { WireSketch } from "../drawing/strokes";

export interface Card {
  id: number;
  accession: string;
  title: string;
  /** Empty unless the title is a translation. */
  title_language: string;
  date: string;
  maker: string;
  culture: string;
  url: string;
  has_model: boolean;
  sensitive: boolean;
  thumbnail: Thumbnail | null;
  /** In a result whose record matches the words. */
  highlight?: boolean;
  match?: Match | null;
  /** Where a region's motif is on a result, or where an identified exhibit is in the visitor's photograph. */
  box?: Box | null;
  find?: Find | null;
  profile?: Overlay | null;
}

/** A sherd's or a drawing's profile where it fits a vessel's, as SVG paths. */
export interface Overlay {
  width: number;
  height: number;
  axis: number | null;
  vessel: string;
  query: string;
}

export interface Measures {
  rim_diameter: number | null;
  greatest_diameter: number;
  unit: string | null;
  degrees: number;
}

/** Something that a sketch may be. */
export interface Subject {
  key: string;
  label: string;
}

export interface Match {
  exact: boolean;
  title: string[];
  excerpts: { field: string; parts: string[] }[];
}

export interface Reading {
  text: string;
  matched: number | null;
  chips: { kind: string; label: string; negated: boolean; count: number; without: string }[];
  note: string;
  alternative: { text: string; label: string } | null;
}

export interface ById {
  id: number;
}

export interface Filters {
  terms?: number[];
  year_from?: number | null;
  year_to?: number | null;
  size_from_cm?: number | null;
  size_to_cm?: number | null;
  has_model?: boolean;
  makers?: string[];
  places?: string[];
  holders?: string[];
  on_view?: boolean;
  open_licence?: boolean;
}

export interface FacetValue {
  value: number | string | true;
  label: string;
  count: number;
}

export interface Facet {
  slug: string;
  name: string;
  filter: Exclude<keyof Filters, "year_from" | "year_to" | "size_from_cm" | "size_to_cm">;
  total: number;
  among: number;
  terms: { id: number; label: string; count: number }[];
  values: FacetValue[];
}

export interface Reply {
  id: string | null;
  version: number | null;
  share: string | null;
  round: number;
  method: string;
  query: {
    text: string;
    sketch: WireSketch | null;
    exhibit: Card | null;
    crop: Box | null;
    find: Find | null;
    subject: string;
    upload: "image" | "mesh" | null;
    filters: Filters;
    weights: Record<string, number>;
  };
  reading: Reading | null;
  results: Card[];
  more: boolean;
  picks: { relevant: Card[]; irrelevant: Card[] };
  insights: { key: string; label: string }[];
  verdict: "" | "match" | "similar" | "none";
  matches: Card[];
  readings: Subject[];
  profile: { kind: "sherd" | "drawing" | "axisless"; measures: Measures | null } | null;
  notices: ("quota" | "outdated" | "unindexed" | "indexing" | "models")[];
  /** Of the exhibits that the request named, those no longer on show. */
  unavailable: ById[];
  facets?: Facet[];
  preview: string | null;
}

export type Operation = "search" | "feedback" | "undo" | "revise" | "resume" | "share" | "fork";
export type Fields = Record<string, unknown>;

/** The server's answer was no. The message is fit to show, and the code is the error's reason if it has one. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Error {}
