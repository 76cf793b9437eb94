/**
 * The views, under the names that links give them.
 * @import { Position } from "../state/position"
 * @import { View } from "./view"
 */

import { knightView } from "./knight/index.js";
import { placeView } from "./place/index.js";
import { reachView } from "./reach/index.js";

/** @type {Record<Position["view"], View<any>>} */
export const VIEWS = { reach: reachView, knight: knightView, place: placeView };
