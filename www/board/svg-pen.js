/** Draws as SVG elements. @import { Ink, Pen } from "./pen" */

import { svg } from "../ui/dom.js";
import { FONT } from "./canvas-pen.js";

/**
 * @param {number} width
 * @param {number} height
 * @returns {{picture: SVGElement, pen: Pen}}
 */
export function svgPen(width, height) {
  const picture = svg("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT,
    "font-weight": 600,
    "fill-rule": "evenodd",
    "paint-order": "stroke",
    "stroke-linejoin": "round",
    "stroke-linecap": "round",
  });
  let parent = picture;

  /** @param {Ink} ink */
  const paint = ({ fill = "none", stroke, width, dash }) => ({
    ...withOpacity("fill", fill),
    ...(stroke && withOpacity("stroke", stroke)),
    "stroke-width": width,
    "stroke-dasharray": dash || undefined,
  });

  /** @type {Pen} */
  const pen = {
    path: (d, ink) => parent.append(svg("path", { d, ...paint(ink) })),
    stamp(d, x, y, size, ink) {
      const transform = `translate(${x} ${y}) scale(${size / 24})`;
      parent.append(svg("path", { d, transform, ...paint(ink) }));
    },
    rect: (x, y, width, height, fill) =>
      parent.append(svg("rect", { x, y, width, height, ...withOpacity("fill", fill) })),
    text(text, x, y, size, fill, set) {
      const place = {
        x,
        y: y + size * 0.35,
        transform: set === "upward" && `rotate(-90 ${x} ${y})`,
      };
      const type = { fill, "font-size": size, "text-anchor": set === "end" ? set : "middle" };
      parent.append(svg("text", { ...place, ...type }, text));
    },
    cells({ cols, shades }, x, y, size, palette) {
      const outlines = palette.map(() => "");
      for (const [index, shade] of shades.entries()) {
        if (shade > 0)
          outlines[shade - 1] += `M${index % cols} ${Math.floor(index / cols)}h1v1h-1z`;
      }
      for (const [index, d] of outlines.entries())
        pen.stamp(d, x, y, size * 24, { fill: palette[index] });
    },
    clipped(x, y, width, height, drawInside) {
      const viewBox = `${x} ${y} ${width} ${height}`;
      parent = picture.appendChild(svg("svg", { x, y, width, height, viewBox }));
      drawInside();
      parent = picture;
    },
  };
  return { picture, pen };
}

/**
 * Drawing programs read plain colours only, so any opacity is set apart.
 * @param {"fill" | "stroke"} use
 * @param {string} colour
 */
function withOpacity(use, colour) {
  const [, plain = colour, alpha] = colour.match(/^(#\w{6})(\w\w)$/) ?? [];
  return {
    [use]: plain,
    [`${use}-opacity`]: alpha && (Number.parseInt(alpha, 16) / 255).toFixed(2),
  };
}
