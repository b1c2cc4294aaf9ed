// The 32 leg drawings, as SVG path data. The body is centred on the origin and each leg points
// along +x. So that 16 legs never touch, all ink stays 2 units inside a 22.5° wedge,
// which is about |y| < x / 5 - 2.

export const BODY_RADIUS = 40;
/** No ink lies further than this from the centre. */
export const REACH = 203;

/**
 * @typedef {object} Drawing
 * @property {string} line Stroked only.
 * @property {string} [solid] Stroked and filled.
 * @property {number} [weight] A heavier stroke, for drawings that would otherwise look faint.
 */

/** @type {(count: number, part: (i: number) => string) => string} */
const repeat = (count, part) => Array.from({ length: count }, (_, i) => part(i)).join("");

/** @type {(x: number, y: number) => string} */
const at = (x, y) => `${x.toFixed(1)},${y.toFixed(1)} `;

/** A point on a circle around (x, 0); turn 0 faces the body.
 * @type {(x: number, radius: number, turn: number) => string} */
const around = (x, radius, turn) =>
  at(x - radius * Math.cos(2 * Math.PI * turn), radius * Math.sin(2 * Math.PI * turn));

/** A smooth-looking line through point(t), for t from 0 to 1.
 * @type {(point: (t: number) => string) => string} */
const trace = (point) => repeat(161, (i) => `L${point(i / 160)}`);

/** A path and its reflection in the stalk. Points must be written "x,y", and arcs are not handled.
 * @type {(path: string) => string} */
const mirrored = (path) => path + path.replace(/,-?/g, (comma) => (comma === "," ? ",-" : ","));

/** @type {(end: number) => string} */
const stalk = (end) => `M${BODY_RADIUS},0H${end}`;

/** @type {(x: number, y: number, r: number) => string} */
const circle = (x, y, r) => `M${x - r},${y}a${r},${r} 0 0 0 ${2 * r},0a${r},${r} 0 0 0 ${-2 * r},0`;

/** @type {(corners: number) => string} */
const zigzag = (corners) =>
  stalk(72) +
  repeat(corners, (i) => {
    const x = 72 + (128 * (i + 0.5)) / corners;
    return `L${at(x, (i % 2 ? 1 : -1) * (x / 7 - 3.5))}`;
  }) +
  "L200,0";

/** @type {(turns: number) => string} */
const spiral = (turns) =>
  `${stalk(100)}C135,0 142,27 172,27` +
  trace((t) => around(172, 27 - 24 * t ** 1.3, 0.25 + turns * t));

/** @type {(barbs: number) => string} */
const feather = (barbs) =>
  stalk(200) +
  repeat(barbs, (i) => {
    const t = i / (barbs - 1);
    const y = 13 + 14 * Math.sin(2.7 * t + 0.2) - 3 * t;
    return mirrored(`M${at(180 - 88 * t, 0)}l${at(y * 0.9, y)}`);
  });

/** @type {(points: number, core: number) => string} */
const star = (points, core) =>
  `M${repeat(2 * points, (i) => around(171, i % 2 ? 29 : core, i / points / 2))}Z`;

/** @type {(petals: number, spread: number, pull: number) => string} */
const flower = (petals, spread, pull) =>
  repeat(petals, (i) => {
    const turn = (i + 0.5) / petals;
    return `M171,0C${around(171, pull, turn - spread)}${around(171, pull, turn + spread)}171,0`;
  });

/** @type {(x: number, size: number) => string} */
const bow = (x, size) =>
  mirrored(
    `M${x},0L${at(x - size / 2, size * 0.85)}Q${at(x, size * 1.2)}${at(x + size / 2, size)}Z`,
  );

/** @type {(count: number) => Drawing} */
const berries = (count) => {
  let line = stalk(194);
  let solid = circle(194, 0, 6.5);
  for (let i = 1; i < count; i++) {
    const x = Math.round(192 - (76 * i) / (count - 1));
    const y = (i % 2 ? 1 : -1) * Math.round(x / 5 - 11);
    line += `M${x - 20},0Q${x - 6},0 ${x},${y}`;
    solid += circle(x, y, 5.5);
  }
  return { line, solid };
};

/** @type {(count: number, size: number) => string} */
const loops = (count, size) =>
  stalk(70) +
  trace((t) => {
    const angle = 2 * Math.PI * count * t;
    const grow = 0.35 + 0.65 * t;
    const swing = (1 - Math.cos(angle)) * 24 * grow;
    return at(70 + 128 * t + size * grow * Math.sin(angle), swing - 24 * (1 - (1 - t) ** 3));
  });

/** One edge of the tentacle, from t = from to t = to.
 * @type {(side: number, from: number, to: number) => string} */
const flank = (side, from, to) =>
  trace((u) => {
    const t = from + (to - from) * u;
    const width = 11 * Math.sin(Math.PI * t ** 1.2) ** 0.8;
    return at(52 + 148 * t, 17 * t * Math.sin(9 * t) + side * width);
  });

const RING = stalk(146) + circle(173, 0, 27);
const CHAIN = mirrored("M78,0 93,12 108,0ZM112,0 131,16 150,0ZM154,0 177,20 200,0Z");
const LINKS = stalk(78) + mirrored("M78,0 93,12 108,0H112L131,16 150,0H154L177,20 200,0");
const HALF_LEAF = "M118,0C128,32 168,28 201,0";
const LEAF = stalk(200) + mirrored(HALF_LEAF);
const CLAW =
  "M126,0C128,-26 176,-40 200,-8C184,-18 160,-15 150,1C160,13 176,17 191,13C172,36 128,22 126,0Z";
const TENTACLE = stalk(52) + flank(1, 0, 1) + flank(-1, 1, 0);
const BANDS = repeat(3, (i) => {
  const t = 0.2 + 0.23 * i;
  return `M${flank(1, t, t + 0.1).slice(1)}${flank(-1, t + 0.1, t)}Z`;
});
const FAN = stalk(125) + mirrored("M125,0Q165,6 190,32Q200,17 200,0");
const RIBS = `M125,0H200${mirrored("M135,0Q170,3 199,11M150,5Q175,11 196,21")}`;
const PADDLE = `${stalk(198)}M146,-23H198V23H146ZM172,-23V23`;
const FIN = `${stalk(80)}C104,-2 112,-12 150,-21Q176,-28 198,-24Q180,-10 190,22Q170,12 154,24Q142,8 120,17Q108,2 80,0`;
const SPOTS =
  circle(172, -12, 6.5) + circle(159, 5, 5.5) + circle(144, -7, 5.5) + circle(125, 0, 5);

/** Keyed by kind number and variant. @type {Readonly<Record<string, Drawing>>} */
export const LEGS = {
  "1a": { line: RING },
  "1b": { line: RING, solid: circle(173, 0, 13) },
  "2a": { line: zigzag(4), weight: 3.6 },
  "2b": { line: zigzag(11), weight: 3.6 },
  "3a": { line: LEAF },
  "3b": { line: LEAF, solid: `${HALF_LEAF}Z` },
  "4a": { line: stalk(160), solid: star(5, 10) },
  "4b": { line: stalk(160), solid: star(13, 11) },
  "5a": { line: LINKS },
  "5b": { line: LINKS, solid: CHAIN },
  "6a": { line: spiral(1.3) },
  "6b": { line: spiral(3.4) },
  "7a": { line: feather(4) },
  "7b": { line: feather(11) },
  "8a": { line: stalk(126) + CLAW },
  "8b": { line: stalk(126), solid: CLAW },
  "9a": { line: TENTACLE },
  "9b": { line: TENTACLE, solid: BANDS },
  "10a": { line: stalk(171) + flower(3, 0.14, 61) },
  "10b": { line: stalk(171) + flower(7, 0.07, 44) },
  "11a": { line: PADDLE },
  "11b": { line: PADDLE, solid: "M146,0H198V23H172V-23H146Z" },
  "12a": berries(3),
  "12b": berries(8),
  "13a": { line: loops(2, 42) },
  "13b": { line: loops(5, 19) },
  "14a": { line: FAN },
  "14b": { line: FAN + RIBS },
  "15a": { line: FIN },
  "15b": { line: FIN, solid: SPOTS },
  "16a": { line: stalk(200), solid: bow(165, 24) },
  "16b": { line: stalk(200), solid: bow(178, 24) + bow(140, 20) + bow(106, 15) },
};
