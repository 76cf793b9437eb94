/** The board's colours, which the style sheet defines for light and dark. */

import { isDark, theme } from "../ui/theme.js";

/** How many colours a map has. `crates/page/src/scene/drawing.rs` picks among as many. */
const SHADES = 12;

/** @type {Map<string, string>} */
const known = new Map();
/** @type {Map<string, string[]>} */
const palettes = new Map();
theme.addEventListener("change", () => {
  known.clear();
  palettes.clear();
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

/** The colour of each shade of a map. A ramp deepens with the value, and a cycle repeats. */
const HEAT = {
  /** @param {number} shade */
  ramp: (shade) =>
    isDark()
      ? `hsl(175 42% ${15 + (21 * shade) / SHADES}%)`
      : `hsl(170 48% ${96 - (42 * shade) / SHADES}%)`,
  /** @param {number} shade */
  cycle(shade) {
    // It goes from sand to blue and back, so that there is no seam where it repeats.
    const depth = 1 - Math.abs((2 * shade) / SHADES - 1);
    return isDark()
      ? `hsl(${235 - 70 * depth} 36% ${17 + 17 * depth}%)`
      : `hsl(${50 + 165 * depth} 58% ${94 - 20 * depth}%)`;
  },
};

/** @param {import("./marks.js").Look} look */
export function paletteOf({ heat, shade = "shade" }) {
  if (!heat) return [colour(shade)];
  const palette =
    palettes.get(heat) ?? Array.from({ length: SHADES }, (_, index) => inHex(HEAT[heat](index)));
  palettes.set(heat, palette);
  return palette;
}
