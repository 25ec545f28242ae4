// A self-contained HTML report for readers who do not use tsam. It has no scripts and no external
// resources, each section bounds its own size, and the output does not depend on the clock.
import { buildGroupsSection, buildTrendsSection } from './compare.js';
import { createReportContext } from './context.js';
import { renderFirstPage } from './first-page.js';
import { buildForecastSection } from './forecast.js';
import { html, Markup } from './html.js';
import { buildMethodSection } from './method.js';
import { buildPhrasesSection } from './phrases.js';
import { STYLE } from './style.js';
import { buildQuotesSection, buildTopicsSection } from './topics.js';

const APPENDIX_BUILDERS = [
  buildTopicsSection,
  buildQuotesSection,
  buildGroupsSection,
  buildTrendsSection,
  buildPhrasesSection,
  buildForecastSection,
  buildMethodSection,
];

/**
 * @param {import('../../engine/types.js').Analysis} analysis
 * @param {import('../../shared/selection.js').Selection} [selection]
 */
export function renderReport(analysis, selection = {}) {
  const context = createReportContext(analysis, selection);
  const sections = APPENDIX_BUILDERS.flatMap((build) => build(context) ?? []);
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content="default-src 'none'; style-src 'unsafe-inline'"
        />
        <title>What the reviews say: ${analysis.dataset.source.name}</title>
        ${new Markup(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          ${renderFirstPage(context)}
          <section class="appendix">
            <h2>Appendix</h2>
            ${sections.map(({ title, body }) => html`<section><h2>${title}</h2>${body}</section>`)}
          </section>
        </main>
      </body>
    </html>`.source;
}
