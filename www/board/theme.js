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

const mixer = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** Any colour as #rrggbb or #rrggbbaa, which both pens can take apart. @param {string} text */
function inHex(text) {
  mixer.fillStyle = text;
  const [, channels, alpha] = mixer.fillStyle.match(/^rgba\((.*), (.*)\)$/) ?? [];
  if (!channels) return mixer.fillStyle;
  const bytes = [...channels.split(",").map(Number), Math.round(Number(alpha) * 255)];
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {string} name a custom property of the style sheet, without its dashes */
export function colour(name) {
  const value =
    known.get(name) ?? inHex(getComputedStyle(document.body).getPropertyValue(`--${name}`));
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
    Array.from({ length: HEAT_STEPS }, (_, step) => inHex(shade(step / HEAT_STEPS)));
  if (mark.heat === "cycle") {
    // Odd and even distances lie side by side, so they differ in lightness as well as in hue.
    const tones = darkness.matches ? ["28% 22%", "30% 33%"] : ["55% 90%", "48% 77%"];
    const palette = steps((share) => {
      const tone = tones[Math.round(share * HEAT_STEPS) % 2];
      return `hsl(${Math.round(45 + 360 * share)} ${tone} / 0.94)`;
    });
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
