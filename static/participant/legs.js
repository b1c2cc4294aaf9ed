// The 32 leg drawings, as SVG path data. The body is centred on the origin and each leg points
// along +x. So that 16 legs never touch, all ink stays within |y| < x / 5 - 3.

export const BODY_RADIUS = 40;
/** No ink lies further than this from the centre. */
export const REACH = 204;

/**
 * @typedef {object} Drawing
 * @property {string} line Stroked only.
 * @property {string} [solid] Stroked and filled.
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
    return `L${at(x, (i % 2 ? 1 : -1) * (x / 7 - 3))}`;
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
    const x = 170 - (96 * i) / (barbs - 0.6);
    const y = x / 5.2 - 4;
    return mirrored(`M${at(x, 0)}Q${at(x + y * 0.2, y * 0.7)}${at(x + y * 0.85, y)}`);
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
const barb = (x, size) =>
  mirrored(`M${x},0q${-size},${size / 6} ${-1.7 * size},${size}L${x - 1.3 * size},0Z`);

/** @type {(count: number, spread: number) => Drawing} */
const toes = (count, spread) => {
  /** @type {(i: number) => [number, number]} */
  const tip = (i) => {
    const y = spread * ((2 * i) / (count - 1) - 1);
    return [194 - y ** 2 / 36, y];
  };
  return {
    line: stalk(95) + repeat(count, (i) => `M95,0Q150,0 ${at(...tip(i))}`),
    solid: repeat(count, (i) => circle(...tip(i), 4.5)),
  };
};

/** @type {(count: number, size: number) => string} */
const loops = (count, size) =>
  stalk(70) +
  trace((t) => {
    const angle = 2 * Math.PI * count * t;
    const grow = 0.35 + 0.65 * t;
    const swing = (1 - Math.cos(angle)) * 25 * grow;
    return at(70 + 128 * t + size * grow * Math.sin(angle), swing - 24 * t);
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
const JAWS = mirrored("M122,0C128,24 170,40 198,20C172,26 146,18 140,0Z");
const TEETH = mirrored("M154,18 163,5 165,22ZM171,23 180,6 181,24ZM187,23 196,7 197,20Z");
const TENTACLE = stalk(52) + flank(1, 0, 1) + flank(-1, 1, 0);
const BANDS = repeat(3, (i) => {
  const t = 0.2 + 0.23 * i;
  return `M${flank(1, t, t + 0.1).slice(1)}${flank(-1, t + 0.1, t)}Z`;
});
const FAN = stalk(125) + mirrored("M125,0Q165,6 190,32Q200,17 200,0");
const RIBS = `M125,0H200${mirrored("M140,0Q170,3 198,12M150,5Q175,11 195,22")}`;
const PADDLE = `${stalk(198)}M146,-23H198V23H146ZM172,-23V23`;
const POD = `${stalk(108)}M108,0a27,13 0 0 0 54,0a27,13 0 0 0 -54,0M162,0H200`;
const HAIRS = mirrored(
  "M116,9 111,16M126,12 123,19M136,13 137,22M146,12 151,24M155,9 166,20M160,4 174,10",
);

/** Keyed by kind number and variant. @type {Readonly<Record<string, Drawing>>} */
export const LEGS = {
  "1a": { line: RING },
  "1b": { line: RING, solid: circle(173, 0, 13) },
  "2a": { line: zigzag(4) },
  "2b": { line: zigzag(14) },
  "3a": { line: LEAF },
  "3b": { line: LEAF, solid: `${HALF_LEAF}Z` },
  "4a": { line: stalk(160), solid: star(5, 10) },
  "4b": { line: stalk(160), solid: star(13, 11) },
  "5a": { line: LINKS },
  "5b": { line: LINKS, solid: CHAIN },
  "6a": { line: spiral(1.3) },
  "6b": { line: spiral(3.4) },
  "7a": { line: feather(3) },
  "7b": { line: feather(9) },
  "8a": { line: stalk(122), solid: JAWS },
  "8b": { line: stalk(122), solid: JAWS + TEETH },
  "9a": { line: TENTACLE },
  "9b": { line: TENTACLE, solid: BANDS },
  "10a": { line: stalk(171) + flower(3, 0.14, 61) },
  "10b": { line: stalk(171) + flower(7, 0.07, 44) },
  "11a": { line: `${stalk(146)}M146,-23H198V23H146Z` },
  "11b": { line: PADDLE, solid: "M146,0H198V23H172V-23H146Z" },
  "12a": toes(2, 22),
  "12b": toes(5, 26),
  "13a": { line: loops(2, 42) },
  "13b": { line: loops(5, 17) },
  "14a": { line: FAN },
  "14b": { line: FAN + RIBS },
  "15a": { line: stalk(190), solid: barb(201, 21) },
  "15b": { line: stalk(190), solid: barb(201, 21) + barb(163, 17) + barb(130, 13) },
  "16a": { line: POD },
  "16b": { line: POD + HAIRS },
};
