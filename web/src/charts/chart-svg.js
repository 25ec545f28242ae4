import { plot } from '@observablehq/plot';
import { sum } from 'd3-array';
import { escapeUTF8 as escape } from 'entities/escape';
import { INVALID_XML_CHARACTERS } from '../shared/xml.js';

/** @import {Chart} from './types.js' */

const WIDTH = 760;
const MARGIN = 20;
const TEXT_COLOUR = '#1b1f2a';
const FONT_FAMILY = "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";
const TITLE = { size: 18, style: 'font-weight="600"' };
const DESCRIPTION = { size: 13, style: 'fill="#586074"' };
const LINE_HEIGHT = 1.45;
const SWATCH_WIDTH = 16;

/**
 * Renders `chart.plot` to SVG markup, without the title, description and legend.
 * @param {Chart} chart
 * @param {number} width
 * @param {Document} document
 */
export function renderPlot(chart, width, document) {
  const svg = plot({ ...chart.plot(width), document });
  svg.setAttribute('font-size', '12');
  svg.setAttribute('font-family', FONT_FAMILY);
  svg.setAttribute('overflow', 'visible');
  for (const element of svg.querySelectorAll('*')) roundAttributes(element);
  return {
    // Presentation software does not resolve CSS variables, and XML does not define &nbsp;.
    markup: svg.outerHTML
      .replaceAll('var(--plot-background)', 'white')
      .replaceAll('&nbsp;', '&#160;'),
    width: Number(svg.getAttribute('width')),
    height: Number(svg.getAttribute('height')),
  };
}

/**
 * Rounds numeric attributes to 3 decimals: the last digits of a logarithm differ between JavaScript
 * engines, and are not visible.
 * @param {Element} element
 */
function roundAttributes(element) {
  for (const { name, value } of [...element.attributes]) {
    if (name.startsWith('aria-')) continue;
    const roundedValue = value.replace(
      /\d+\.\d{4,}(e-\d+)?/g,
      (number) => `${+Number(number).toFixed(3)}`,
    );
    if (roundedValue !== value) element.setAttribute(name, roundedValue);
  }
}

/**
 * Renders `chart` as a standalone SVG document: title, description, legend and plot, on white.
 * @param {Chart} chart
 * @param {Document} document
 */
export function renderChartSvg(chart, document) {
  const renderedPlot = renderPlot(chart, WIDTH, document);
  const innerWidth = Math.max(WIDTH, renderedPlot.width);
  const parts = [];
  let y = 0;
  for (const [text, { size, style }] of /** @type {const} */ ([
    [chart.title, TITLE],
    [chart.description, DESCRIPTION],
  ])) {
    for (const line of wrapLines(
      text.split(' '),
      (word) => estimateTextWidth(`${word} `, size),
      innerWidth,
    )) {
      parts.push(
        `<text y="${y + size}" font-size="${size}" ${style}>${escape(line.join(' '))}</text>`,
      );
      y += Math.round(size * LINE_HEIGHT);
    }
  }

  /** @param {{label: string}} entry */
  const measureEntry = ({ label }) => 2 * SWATCH_WIDTH + estimateTextWidth(label, DESCRIPTION.size);
  y += MARGIN / 2;
  for (const line of wrapLines(chart.legend ?? [], measureEntry, innerWidth)) {
    let x = 0;
    for (const entry of line) {
      parts.push(
        `<rect x="${x}" y="${y + 3}" width="10" height="10" rx="2" fill="${escape(entry.colour)}"/>`,
        `<text x="${x + SWATCH_WIDTH}" y="${y + 12}" font-size="13">${escape(entry.label)}</text>`,
      );
      x += measureEntry(entry);
    }
    y += MARGIN;
  }

  const width = innerWidth + 2 * MARGIN;
  const height = Math.ceil(y + renderedPlot.height + 2 * MARGIN);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT_FAMILY}" color="${TEXT_COLOUR}" fill="${TEXT_COLOUR}">
<rect width="100%" height="100%" fill="white"/>
<g transform="translate(${MARGIN} ${MARGIN})">
${parts.join('\n')}
<g transform="translate(0 ${y})">${renderedPlot.markup}</g>
</g>
</svg>
`;
  return { svg: svg.replace(INVALID_XML_CHARACTERS, ''), width, height };
}

/**
 * Overestimates the width of `text` in pixels, since the viewer's font is unknown.
 * @param {string} text
 * @param {number} size
 */
const estimateTextWidth = (text, size) =>
  Math.ceil(sum(text, (character) => (character < '\u2e80' ? 0.56 : 1)) * size);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 * @param {number} width
 */
function wrapLines(items, measure, width) {
  /** @type {T[][]} */
  const lines = [];
  let lineWidth = Infinity;
  for (const item of items) {
    if (lineWidth + measure(item) > width) {
      lines.push([]);
      lineWidth = 0;
    }
    lines[lines.length - 1].push(item);
    lineWidth += measure(item);
  }
  return lines;
}
