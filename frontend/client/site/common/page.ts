/** What the server tells the script about this page: see frontend/pages/searching.py. */

import type { Card } from "../search/protocol";

interface Settings {
  outlet: "site" | "kiosk" | "widget";
  /** The query string that carries the scope and the language to the server. */
  parameters: string;
  /** The query string that carries a chosen language to other pages; often empty. */
  linkSuffix: string;
  /** The museum's address as others reach it. */
  origin: string;
  /** Differs once the page is out of date. */
  edition: string;
  meshSuffixes: string[];
  largestBytes: { image: number; mesh: number };
  idleSeconds: number;
  /** On the site: the exhibits to begin with, and for staff the address that adds to a set. */
  likes?: Card[];
  fillSet?: string | false;
  phrases: Record<string, string>;
}

export const settings: Settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");

/** A phrase of frontend/pages/phrases.py in the visitor's language, with its {blanks} filled. */
export function t(key: string, blanks: Record<string, string | number> = {}): string {
  return settings.phrases[key].replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));
}

export function scoped(path: string, extra: Record<string, unknown> = {}): string {
  const parameters = new URLSearchParams(settings.parameters);
  for (const [name, value] of Object.entries(extra)) parameters.set(name, String(value));
  return `${path}?${parameters}`;
}
