/**
 * Says what the marks on the board mean.
 * @import { MarkName, Scene } from "../board/scene"
 */

import { MARKS } from "../board/marks.js";
import { swatch } from "../board/thumbnail.js";
import { byId, fill, html } from "./dom.js";

/**
 * @param {Scene} scene
 * @param {MarkName[]} [fixed] marks to list in any case, so that the legend holds still during play
 */
export function showLegend(scene, fixed = []) {
  const shown = scene.layers.filter((layer) => !layer.isEmpty).map((layer) => layer.mark);
  const entries = [...new Set([...fixed, ...shown])].map((name) => {
    const text = MARKS[name].legend ?? MARKS[name].name;
    return text && html("li", {}, swatch(name), text);
  });
  fill(byId("legend"), ...entries);
}
