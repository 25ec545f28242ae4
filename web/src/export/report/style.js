// A string rather than a .css file, because Node.js imports it too.
import { NEGATIVE_COLOUR, POSITIVE_COLOUR } from '../../charts/colours.js';

export const STYLE = `
* { box-sizing: border-box; }
html { color-scheme: only light; background: #fff; color: #1b1f2a; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { max-width: 820px; margin: auto; padding: 48px 20px; font: 15px/1.5 system-ui, 'Segoe UI', sans-serif; overflow-wrap: break-word; }
h1 { margin: 0 0 4px; font-size: 32px; line-height: 1.15; letter-spacing: -0.02em; }
h2 { margin: 28px 0 8px; font-size: 18px; break-after: avoid; }
h3 { margin: 0; font-size: 15px; }
h1, h2, h3, b { font-weight: 600; }
p, li { margin: 0 0 6px; }
ul { margin: 0; padding-left: 18px; }
small, cite, caption, figcaption, header p, .note, .legend, thead th { color: #586074; font-size: 12px; font-style: normal; font-weight: 400; line-height: 1.4; }
header p { margin-bottom: 18px; font-size: 14px; }
.lead { font-size: 19px; line-height: 1.4; }
.caution { padding: 6px 12px; border-radius: 6px; background: #f1f2f6; }
li, .appendix p:not([class]) { font-size: 13.5px; }
h2 small { margin-left: 6px; }
.first-page .note { margin-top: 24px; }
.appendix > h2 { margin-top: 56px; padding-top: 16px; border-top: 2px solid; font-size: 24px; }

.complaint { --colour: ${NEGATIVE_COLOUR}; }
.praise { --colour: ${POSITIVE_COLOUR}; }
.finding, article { display: grid; grid-template-columns: 1fr 2fr; gap: 4px 20px; padding: 8px 0; border-top: 1px solid #dfe2ea; }
article { grid-template-columns: 2fr 5fr 5fr; padding: 6px 0; }
article h3 { font-size: 13px; }
.finding > *, article > * { min-width: 0; }
.finding h3 { display: flex; justify-content: space-between; gap: 8px; }
.finding h3 span + span { white-space: nowrap; }
.finding i { display: block; height: 7px; margin: 4px 0 2px; border-radius: 2px; background: var(--colour); }
blockquote { margin: 0; font-size: 13px; line-height: 1.4; }
blockquote + blockquote { margin-top: 5px; }
article blockquote { margin: 0; padding-left: 8px; border-left: 2px solid var(--colour, #dfe2ea); font-size: 12px; }
cite { font-size: 11px; white-space: nowrap; }
.command { padding: 10px 12px; border-radius: 6px; background: #f1f2f6; font: 12px/1.6 ui-monospace, Consolas, monospace; }
.command span { display: inline-block; max-width: 100%; white-space: pre-wrap; }

.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(210px, 100%), 1fr)); gap: 0 24px; }
figure { margin: 16px 0; }
figcaption { margin-bottom: 8px; }
figcaption b { color: #1b1f2a; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; }
.legend i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; }
.wide svg { width: 100%; }
.narrow { display: none; }

.scroll { margin: 8px 0 16px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
caption { margin-bottom: 6px; text-align: start; }
th, td { padding: 3px 6px; text-align: center; }
td { white-space: nowrap; }
thead th { vertical-align: bottom; }
th:first-child { min-width: 150px; padding-left: 0; font-weight: 400; text-align: start; }
tbody tr { border-top: 1px solid #dfe2ea; }

@media screen and (width < 640px) {
  body { padding-top: 28px; }
  .wide { display: none; }
  .narrow { display: block; }
  .finding, article, .columns { grid-template-columns: minmax(0, 1fr); }
  caption { position: sticky; left: 0; max-width: calc(100vw - 40px); }
}

@page { margin: 14mm; @bottom-right { content: counter(page); color: #586074; font: 9pt system-ui, sans-serif; } }
@media print {
  body { max-width: none; padding: 0; zoom: 0.76; }
  /* Bounds the height of the first page. */
  .finding blockquote { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  .appendix { break-before: page; }
  .appendix > h2 { margin: 0; padding: 0; border: 0; }
  .scroll { overflow: visible; }
  p, figure, article, table, .finding { break-inside: avoid; }
  caption, h2 + p { break-after: avoid; }
}
`;
