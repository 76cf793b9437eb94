/**
 * The board's colours, which the style sheet defines for light and dark.
 * @import { Colours, ValueMap } from "./scene"
 */

const HEAT_STEPS = 12;

/** @type {Map<string, string>} */
const known = new Map();
/** @type {WeakMap<object, Colours>} */
let mapColours = new WeakMap();
export const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.addEventListener("change", () => {
  known.clear();
  mapColours = new WeakMap();
});

/** @param {string} name a custom property of the style sheet, without its dashes */
export function colour(name) {
  const value =
    known.get(name) ?? getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
  known.set(name, value);
  return value;
}

/**
 * A ramp runs from a map's least value to its greatest. A cycle repeats, so that a square keeps
 * its colour however far the view moves.
 * @param {import("./marks.js").Mark} mark
 * @param {ValueMap["values"]} values
 * @returns {Colours}
 */
export function coloursOf(mark, values) {
  let colours = mapColours.get(values);
  if (colours) return colours;
  /** @param {(share: number) => string} shade */
  const steps = (shade) =>
    Array.from({ length: HEAT_STEPS }, (_, step) => shade(step / HEAT_STEPS));
  if (mark.heat === "cycle") {
    const tone = darkness.matches ? "38% 30%" : "62% 80%";
    const palette = steps((share) => `hsl(${Math.round(150 + 360 * share)} ${tone} / 0.88)`);
    colours = { palette, indexOf: (value) => Number(value % BigInt(HEAT_STEPS)) };
  } else if (mark.heat === "ramp") {
    let [least, most] = [-1n, 0n];
    for (let index = 0; index < values.length; index++) {
      const value = values[index];
      if (value >= 0n && (least < 0n || value < least)) least = value;
      if (value > most) most = value;
    }
    const palette = steps((share) =>
      darkness.matches
        ? `hsl(170 45% ${14 + 20 * share}% / 0.9)`
        : `hsl(165 50% ${96 - 42 * share}% / 0.9)`,
    );
    const spread = Number(most - least) || 1;
    colours = {
      palette,
      indexOf: (value) => Math.round(((HEAT_STEPS - 1) * Number(value - least)) / spread),
    };
  } else {
    colours = { palette: [colour(mark.tint ?? "shade")], indexOf: () => 0 };
  }
  mapColours.set(values, colours);
  return colours;
}
