/** The chess pieces, each in a 24 x 24 box: a silhouette, and the lines that are cut into it. */

/** @type {(x: number, y: number, radius: number) => string} */
export const circle = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const PLINTH = "h.6q1.2 0 1.2 1.2v1.3H4.9v-1.3q0-1.2 1.2-1.2h.6";
const PEARLS = [
  [3.5, 7.2],
  [7.4, 4.7],
  [12, 3.7],
  [16.6, 4.7],
  [20.5, 7.2],
];

export const QUEEN = {
  outline: `M6.1 14.9 3.7 8.6l.5-.3 3.5 4.1-.4-6.4.6-.1 2.3 5.8L11.7 5h.6l1.5 6.7 2.3-5.8.6.1-.4 6.4 3.5-4.1.5.3-2.4 6.3q-1.3 1.1-1.3 2.2 0 .9.7 1.7${PLINTH}q.7-.8.7-1.7 0-1.1-1.3-2.2z${PEARLS.map(([x, y]) => circle(x, y, 1.25)).join("")}`,
  carving: "M7.2 14.7q4.8-1.5 9.6 0M8.2 16.9q3.8-.9 7.6 0M7 19h10",
};

export const ROOK = {
  outline: `M6 3.3h2.7v1.9h1.9V3.3h2.8v1.9h1.9V3.3H18V8l-2 1.7.3 6.3 1 1.2v1.6${PLINTH}v-1.6l1-1.2.3-6.3L6 8z`,
  carving: "M7 7.6h10M8.7 9.8h6.6M8.4 16.2h7.2M7 19h10",
};

export const BISHOP = {
  outline: `M12 4.5c3 2 4.9 4.4 4.9 6.9q0 2.2-2 3.2l.8 1.7-1.3.7q.6 1.5 2.9 1.8${PLINTH}q2.3-.3 2.9-1.8l-1.3-.7.8-1.7q-2-1-2-3.2C7.1 8.9 9 6.5 12 4.5z${circle(12, 3.3, 1.2)}`,
  carving: "M14 7.6 11.9 11.4M9.7 14.6h4.6M9.9 16.7h4.2M7 19h10",
};

export const KNIGHT = {
  outline: `M7.6 18.8c-.2-3.5 3.9-4.4 4-7.3-1.3 1.3-3.3 1.2-4.3 2.2-.5.6-1.1 1.2-2 .9-1.1-.4-1.9-1.3-1.4-2.4C5.5 9.3 5.9 7.6 7.7 6l.1-3 1.9 1.7 1.2-2.2 1.1 2.3c5.3.6 7.2 6.2 6.5 14q1.2.1 1.2 1.2v1.3H5.5V20q0-1.2 1.2-1.2z`,
  carving: `M12.9 6.3c3.3 1.1 4.4 5.6 4.1 10.7M7.6 19h10.2M5.3 12.9l.3-.4${circle(8.7, 8.3, 0.3)}`,
};
