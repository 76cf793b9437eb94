/**
 * Draws on a canvas.
 * @import { Shading } from "../../generated/page/page.js"
 * @import { Ink, Pen } from "./pen"
 */

export const FONT = "system-ui, sans-serif";

/** @type {Map<string, Path2D>} */
const outlines = new Map();
/** Where a map is made into a picture of one pixel a square. */
const scratch = document.createElement("canvas");

/**
 * Sizes and clears `canvas`, and returns a pen that works in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {number} density
 * @returns {Pen}
 */
export function canvasPen(canvas, width, height, density) {
  const context = contextOf(canvas, Math.round(width * density), Math.round(height * density));
  const untransform = () => context.setTransform(density, 0, 0, density, 0, 0);
  untransform();
  context.clearRect(0, 0, width, height);
  Object.assign(context, { lineJoin: "round", lineCap: "round", textBaseline: "middle" });
  let fontSize = 0;

  /**
   * @param {Path2D} path
   * @param {Ink} ink
   */
  function draw(path, { fill, stroke, width = 1, dash }) {
    if (stroke) {
      Object.assign(context, { strokeStyle: stroke, lineWidth: width });
      context.setLineDash(dash ? [dash, dash] : []);
      context.stroke(path);
    }
    if (fill) {
      context.fillStyle = fill;
      context.fill(path, "evenodd");
    }
  }

  return {
    path: (outline, ink) => draw(new Path2D(outline), ink),
    stamp(outline, x, y, size, ink) {
      const path = outlines.get(outline) ?? new Path2D(outline);
      outlines.set(outline, path);
      context.transform(size / 24, 0, 0, size / 24, x, y);
      draw(path, ink);
      untransform();
    },
    rect(x, y, width, height, colour) {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    },
    text(text, x, y, size, colour, set) {
      if (size !== fontSize) context.font = `600 ${size}px ${FONT}`;
      fontSize = size;
      context.fillStyle = colour;
      context.textAlign = set === "end" ? set : "center";
      if (set !== "upward") return context.fillText(text, x, y + size * 0.05);
      context.transform(0, -1, 1, 0, x, y);
      context.fillText(text, 0, 0);
      untransform();
    },
    cells(shading, x, y, size, palette) {
      const { rows, cols } = shading;
      if (rows * cols === 0) return;
      context.imageSmoothingEnabled = false;
      context.drawImage(pictureOf(shading, palette), x, y, cols * size, rows * size);
    },
    clipped(x, y, width, height, drawInside) {
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      drawInside();
      context.restore();
      fontSize = 0;
    },
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
function contextOf(canvas, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {Shading} shading
 * @param {string[]} palette
 */
function pictureOf({ rows, cols, shades }, palette) {
  const bytes = palette.flatMap((hex) => hex.padEnd(9, "f").match(/\w\w/g) ?? []);
  const pixelOf = new Uint32Array(
    Uint8Array.from(bytes, (byte) => Number.parseInt(byte, 16)).buffer,
  );
  const image = new ImageData(cols, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < pixels.length; index++) {
    if (shades[index] > 0) pixels[index] = pixelOf[shades[index] - 1];
  }
  const picture = contextOf(scratch, cols, rows);
  picture.putImageData(image, 0, 0);
  return picture.canvas;
}
