// The components that the report's sections share.
import { parseHTML } from 'linkedom/worker';
import { selectQuotes } from '../../engine/topic-quotes.js';
import { formatPointsMargin, formatImpact } from '../../shared/format.js';
import { renderPlot } from '../../charts/chart-svg.js';
import { createChartMarkup, html } from './html.js';

/** @import {Content} from './html.js' */
/** @import {ReportContext} from './context.js' */

/** @typedef {{title: string, body: Content}} Section */

export const MAX_RATINGS = 8;
const PAGE_WIDTH = 720;
const PHONE_WIDTH = 350;

/** One DOM implementation for workers and Node.js, so that both render the same bytes. */
const { document } = parseHTML('<html></html>');

/**
 * Renders the chart at page width and at phone width, since the report runs no script.
 * @param {import('../../charts/types.js').Chart} chart
 * @param {{isNarrow?: boolean}} [options]
 */
export function renderFigure(chart, { isNarrow } = {}) {
  /** @param {number} width */
  const renderChart = (width) => createChartMarkup(renderPlot(chart, width, document).markup);
  return html`<figure>
    <figcaption><b>${chart.title}.</b> ${chart.description}</figcaption>
    ${
      chart.legend &&
      html`<p class="legend">
        ${chart.legend.map(
          ({ label, colour }) => html`<span><i style="background: ${colour}"></i>${label}</span>`,
        )}
      </p>`
    }
    <div role="img" aria-label="${chart.title}">
      ${
        isNarrow
          ? renderChart(PHONE_WIDTH)
          : html`<div class="wide">${renderChart(PAGE_WIDTH)}</div>
              <div class="narrow">${renderChart(PHONE_WIDTH)}</div>`
      }
    </div>
  </figure>`;
}

/**
 * @param {string} caption
 * @param {Content[]} headings
 * @param {Content[][]} rows each a heading followed by `<td>` elements
 */
export const renderTable = (caption, headings, rows) =>
  html`<div class="scroll">
    <table>
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${headings.map((title) => html`<th scope="col">${title}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([title, ...cells]) =>
            html`<tr>
              <th scope="row">${title}</th>
              ${cells}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

/** @param {Content} content */
export const renderCell = (content) => html`<td>${content}</td>`;

/**
 * An estimate with its 95% margin.
 * @param {import('#core').Effect} effect
 * @param {import('../../input/types.js').Scale} scale
 */
export const renderEffect = ({ value, margin }, scale) =>
  html`${formatImpact(value, scale)}${margin >= 0 && html` <small>± ${formatPointsMargin(margin, scale)}</small>`}`;

/**
 * Quotes typical passages, without their authors.
 * @param {ReportContext} context
 * @param {import('../../shared/selection.js').MentionCondition} condition
 * @param {number} count
 * @param {number} [skipCount] the number of quotes that an earlier section has used
 */
export function renderQuotes(
  { analysis, reviews, scale, ratingIndex },
  condition,
  count,
  skipCount = 0,
) {
  const quotes = selectQuotes(analysis, reviews, condition, skipCount + count).slice(skipCount);
  return quotes.map(({ text, ratings, rowNumber }) => {
    const rating = ratings[ratingIndex];
    return html`<blockquote class="${condition.polarity}">
      <q lang="${analysis.predictor.language}" dir="auto">${text}</q>
      <cite>${scale && Number.isFinite(rating) && `${rating} of ${scale.max}, `}row ${rowNumber}</cite>
    </blockquote>`;
  });
}
