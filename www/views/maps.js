/**
 * Maps of the squares in view.
 * @import { Layer, MarkName, Window } from "../board/scene"
 */

import { mapped } from "../board/layers.js";
import { ask } from "../solver/inquiry.js";

export const ZOOM_IN_FOR_MAP = "Zoom in to see the map.";

/**
 * While the view pans, the last map stays until the next is ready.
 * @param {MarkName} mark
 * @param {"reachMap" | "routeMap" | "distanceMap" | "ruledOutMap"} task
 * @param {string} link
 * @param {Window | null} window
 * @returns {Layer[]} nothing while there is no map
 */
export function askMap(mark, task, link, window) {
  const latest = window && ask(task, [link, window], { label: "Making the map" }).latest;
  if (!latest?.value) return [];
  return mapped(mark, { window: /** @type {Window} */ (latest.key[1]), values: latest.value });
}
