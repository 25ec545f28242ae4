const LINE_HEIGHT = 14;
/**
 * The minimum distance in pixels from a label to any other dot, so that its owner is unambiguous.
 */
const CLEARANCE = 6;
/** Candidate gaps in pixels between a dot and its label. All but the first need a leader line. */
const GAPS = [3, 12, 22, 34, 48, 64, 82];
/**
 * Candidate directions, in sixteenths of a turn from the right: horizontal, vertical, then
 * diagonal.
 */
const DIRECTIONS = [0, 8, 12, 4, 14, 2, 10, 6, 15, 1, 9, 7, 13, 3, 11, 5]
  .map((sixteenths) => (sixteenths * Math.PI) / 8)
  .map((angle) => ({ x: Math.cos(angle), y: Math.sin(angle) }));

/** @typedef {{left: number, top: number}} Point in pixels */
/** @typedef {Point & {width: number, height: number}} Box `left` and `top` locate its centre */

/**
 * Greedily assigns each label the nearest position that overlaps no dot, label or leader line. An
 * anchor with no such position is omitted.
 * @template {Point & {width: number}} Anchor
 * @param {Anchor[]} anchors each with its label's width, the most important first
 * @param {number} radius
 * @param {{width: number, height: number}} frame
 * @returns {{anchor: Anchor, box: Box, lineEnd: Point | null}[]}
 */
export function layOutLabels(anchors, radius, frame) {
  const dots = anchors.map((anchor) => createSquare(anchor, 2 * radius));
  /** The labels placed so far, and sample points along their leader lines. @type {Box[]} */
  const obstacles = [];
  return anchors.flatMap((anchor, index) => {
    const others = dots.toSpliced(index, 1);
    for (const gap of GAPS) {
      for (const { x, y } of DIRECTIONS) {
        const getPointAt = (/** @type {number} */ distance) => ({
          left: anchor.left + x * distance,
          top: anchor.top + y * distance,
        });
        const labelDistance = radius + gap;
        const toCentre = Math.min(anchor.width / Math.abs(x), LINE_HEIGHT / Math.abs(y)) / 2;
        const box = {
          ...getPointAt(labelDistance + toCentre),
          width: anchor.width,
          height: LINE_HEIGHT,
        };
        if (!isInside(box, frame) || overlapsAny(box, obstacles) || overlapsAny(box, dots))
          continue;
        const padded = {
          ...box,
          width: box.width + 2 * CLEARANCE,
          height: box.height + 2 * CLEARANCE,
        };
        if (overlapsAny(padded, others)) continue;
        const line = Array.from({ length: gap }, (_, step) =>
          createSquare(getPointAt(radius + step), 1),
        );
        const needsLeaderLine = gap > GAPS[0];
        if (
          line.some(
            (point) =>
              overlapsAny(point, obstacles) || (needsLeaderLine && overlapsAny(point, others)),
          )
        )
          continue;
        obstacles.push(box, ...line);
        return {
          anchor,
          box,
          lineEnd: needsLeaderLine ? getPointAt(labelDistance) : null,
        };
      }
    }
    return [];
  });
}

/** @type {(centre: Point, side: number) => Box} */
const createSquare = ({ left, top }, side) => ({ left, top, width: side, height: side });

/** @type {(box: Box, others: Box[]) => boolean} */
const overlapsAny = (box, others) => others.some((other) => overlaps(box, other));

/** @type {(box: Box, frame: {width: number, height: number}) => boolean} */
const isInside = ({ left, top, width, height }, frame) =>
  Math.min(left, frame.width - left) >= width / 2 &&
  Math.min(top, frame.height - top) >= height / 2;

/**
 * @param {Box} a
 * @param {Box} b
 */
const overlaps = (a, b) =>
  2 * Math.abs(a.left - b.left) < a.width + b.width &&
  2 * Math.abs(a.top - b.top) < a.height + b.height;
