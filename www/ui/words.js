/**
 * Gives the page's fixed elements their words. An element names its entry in the catalogues with
 * `data-text`, `data-label` or `data-placeholder`.
 * @import { StartupWords } from "../../generated/page/page.js"
 */

import { DownloadError, download } from "../../module/download.js";
import { all, byId, fill, html, setAttributes } from "./dom.js";
import { settings } from "./storage.js";

/** The few entries that are needed before the wasm is there. The build fills them in. @type {StartupWords[]} */
const LANGUAGES = import.meta.env.STARTUP_WORDS;

/** @type {(id: string) => string | undefined} */
let lookUp = () => undefined;
let shownTag = "";

/** @param {string} id */
export const word = (id) => lookUp(id) ?? "";

/** @type {Record<string, string>} */
const CATALOGUES = import.meta.glob("../../locales/*.ftl", {
  query: "?url",
  import: "default",
  eager: true,
});

/** @param {string} language */
export async function fetchCatalogue(language) {
  const response = await download(CATALOGUES[`../../locales/${language}.ftl`]);
  // Some hosts answer with their front page for a file that they lack.
  if (response.headers.get("content-type")?.includes("html")) throw new DownloadError(404);
  return response.text();
}

/** The user's choice, and then the browser's. */
export const wantedLanguages = () => [settings.get("language") ?? [], navigator.languages].flat();

/** Gives the name of the language that it has chosen. */
export function useStartupWords() {
  const linked = new URLSearchParams(location.hash.split("?")[1]).get("lang");
  const codes = [linked ?? "", ...wantedLanguages()].map((tag) => tag.split("-")[0].toLowerCase());
  const known = codes.flatMap((code) => LANGUAGES.filter((language) => language.code === code));
  const { code, tag, entries } = known[0] ?? LANGUAGES[0];
  lookUp = (id) => entries[id];
  document.documentElement.lang = tag;
  showWords(document);
  const options = LANGUAGES.map(({ code, tag, entries }) =>
    html("option", { value: code, lang: tag }, entries["language-name"]),
  );
  fill(byId("language"), ...options);
  return code;
}

/**
 * @param {string} tag of the language
 * @param {typeof lookUp} catalogue
 */
export function useWords(tag, catalogue) {
  lookUp = catalogue;
  if (tag === shownTag) return;
  shownTag = tag;
  document.documentElement.lang = tag;
  showWords(document);
}

/** @param {ParentNode} root */
export function showWords(root) {
  for (const element of all("[data-text], [data-label], [data-placeholder]", root)) {
    const { text, label, placeholder } = element.dataset;
    if (text) fill(element, word(text));
    if (placeholder) setAttributes(element, { placeholder: word(placeholder) });
    if (label) setAttributes(element, { "aria-label": word(label) });
    if (label && element.matches(".icon")) element.title = word(label);
  }
}
