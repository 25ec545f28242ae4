import { dot, pointer, ruleX, text, tip } from '@observablehq/plot';
import { sum } from 'd3-array';
import { formatCountWithNoun, formatHeading, formatRating } from '../shared/format.js';
import { NEGATIVE_COLOUR, POSITIVE_COLOUR } from './colours.js';

/** @import {RatedNgram} from '../engine/phrases/ngrams.js' */

const HEIGHT = 440;
const MARGINS = { marginTop: 28, marginRight: 8, marginBottom: 40, marginLeft: 44 };
const FONT_SIZE = 12;
const LINE_HEIGHT = 16;

/**
 * @param {ReturnType<typeof import('../engine/phrases/findings.js').findStrongestPhrases>} strongest
 * @returns {import('./types.js').Chart}
 */
export function createPhraseScaleChart({ scale, mean, low, high }) {
  const phrases = [...low, ...high].sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength));
  const ratings = phrases.map((phrase) => phrase.rating);
  const counts = phrases.map(({ reviewCount }) => reviewCount);
  const margin = (scale.max - scale.min) / 20;
  const xDomain = [Math.min(...ratings) - margin, Math.max(...ratings) + margin];
  const yDomain = [Math.min(...counts) / 1.15, Math.max(...counts) * 1.3];
  return {
    title: 'Phrases along the scale',
    description:
      'Each phrase stands at the mean rating of the reviews that use it. ' +
      'Rare phrases are drawn towards the mean of all.',
    rows: [
      ['phrase', scale.column, 'reviews'],
      ...phrases.map((phrase) => [phrase.text, phrase.rating, phrase.reviewCount]),
    ],
    plot(width) {
      const position = { x: 'rating', y: 'reviewCount' };
      const labels = layOutPhraseLabels(phrases, { xDomain, yDomain, width });
      const labelledIds = new Set(labels.map(({ id }) => id));
      /** @param {RatedNgram} phrase */
      const fill = (phrase) => (phrase.strength < 0 ? NEGATIVE_COLOUR : POSITIVE_COLOUR);
      /** @param {RatedNgram} phrase */
      const title = (phrase) =>
        `${phrase.text}\n${formatRating(phrase.rating, scale)} in ${formatCountWithNoun(phrase.reviewCount, 'review')}`;
      return {
        width,
        height: HEIGHT,
        ...MARGINS,
        x: {
          domain: xDomain,
          label: formatHeading(scale.column),
          labelAnchor: 'center',
          labelArrow: false,
        },
        y: { type: 'log', domain: yDomain, label: 'Reviews', labelArrow: false, tickFormat: ',d' },
        marks: [
          ruleX([mean], { strokeOpacity: 0.3, strokeDasharray: '3 3' }),
          text([mean], { x: Number, frameAnchor: 'top', dy: -16, text: () => 'All reviews' }),
          dot(phrases, {
            ...position,
            r: 3,
            fill,
            fillOpacity: ({ id }) => (labelledIds.has(id) ? 1 : 0.22),
          }),
          ...[true, false].map((isLeft) =>
            text(
              labels.filter((label) => label.isLeft === isLeft),
              {
                ...position,
                text: 'text',
                fontSize: FONT_SIZE,
                textAnchor: isLeft ? 'end' : 'start',
                dx: isLeft ? -6 : 6,
              },
            ),
          ),
          // The pointer selects the nearest dot, or the nearest middle of a label.
          tip(
            [...phrases, ...labels],
            pointer({ x: (datum) => datum.labelRating ?? datum.rating, y: 'reviewCount', title }),
          ),
        ],
      };
    },
  };
}

/**
 * Greedily labels `phrases` in order, each on whichever side of its dot is free.
 * @param {RatedNgram[]} phrases
 * @param {{xDomain: number[], yDomain: number[], width: number}} frame
 */
function layOutPhraseLabels(phrases, { xDomain, yDomain, width }) {
  const frameWidth = width - MARGINS.marginLeft - MARGINS.marginRight;
  const frameHeight = HEIGHT - MARGINS.marginTop - MARGINS.marginBottom;
  /** @type {(RatedNgram & {isLeft: boolean, from: number, to: number, y: number, labelRating: number})[]} */
  const placed = [];
  for (const phrase of phrases) {
    const x = ((phrase.rating - xDomain[0]) / (xDomain[1] - xDomain[0])) * frameWidth;
    const y =
      (Math.log(phrase.reviewCount / yDomain[0]) / Math.log(yDomain[1] / yDomain[0])) * frameHeight;
    const length = estimateTextWidth(phrase.text) + 10;
    const left = { isLeft: true, from: x - length, to: x + 5 };
    const right = { isLeft: false, from: x - 5, to: x + length };
    const side = (phrase.strength < 0 ? [left, right] : [right, left]).find(
      ({ from, to }) =>
        from >= 0 &&
        to <= frameWidth &&
        placed.every(
          (other) => to < other.from || from > other.to || Math.abs(y - other.y) > LINE_HEIGHT,
        ),
    );
    if (!side) continue;
    const labelRating =
      xDomain[0] + ((side.from + side.to) / 2 / frameWidth) * (xDomain[1] - xDomain[0]);
    placed.push({ ...phrase, ...side, y, labelRating });
  }
  return placed;
}

/**
 * Estimates the width in pixels, since charts are also rendered where text cannot be measured.
 * @param {string} label
 */
const estimateTextWidth = (label) =>
  sum(label, (character) => (character >= '\u2e80' ? 1 : 0.56) * FONT_SIZE);
