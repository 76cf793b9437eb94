/** A whole board as a small picture. @import { Scene } from "./scene" */

import { paintScene } from "./paint.js";
import { svgPen } from "./svg-pen.js";
import { Viewport } from "./viewport.js";

const SIZE = 160;

/** @param {Scene} scene */
export function thumbnail(scene) {
  const viewport = new Viewport();
  viewport.setBoard(scene.rows, scene.cols);
  viewport.setSize(SIZE, SIZE, { left: 1, top: 1, rest: 1 });
  viewport.fit();
  const { picture, pen } = svgPen(SIZE, SIZE);
  paintScene(pen, scene, viewport);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
