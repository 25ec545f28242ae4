import './figure.css';
import { plot } from '@observablehq/plot';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { runWithErrorHandler } from '../state/signals.js';
import { downloadFile } from './download.js';
import { Menu } from './menu.jsx';
import { NumberTable } from './number-table.jsx';

/** @import {Chart} from '../../charts/types.js' */

const DOWNLOAD_FORMATS = /** @type {const} */ ([
  ['png', 'Picture (PNG)'],
  ['svg', 'Drawing (SVG)'],
  ['csv', 'Numbers (CSV)'],
]);

/**
 * Renders `chart` at the width of its container.
 * @param {object} props
 * @param {Chart} props.chart
 * @param {(datum: any) => void} [props.onSelect] receives the clicked datum, if its mark has a tip
 */
export function Figure({ chart, onSelect }) {
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [width, setWidth] = useState(0);
  const [hasTable, setHasTable] = useState(false);

  useLayoutEffect(() => {
    const element = /** @type {HTMLDivElement} */ (container.current);
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => setWidth(element.clientWidth)),
    );
    observer.observe(element);
    setWidth(element.clientWidth);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (width === 0) return;
    // Charts are laid out for a 16 px root font size, and scale with the actual one.
    const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    const svg = plot(chart.plot(width / zoom));
    svg.setAttribute('aria-hidden', 'true');
    svg.addEventListener('click', () => svg.value && onSelect?.(svg.value));
    container.current?.replaceChildren(svg);
  }, [chart, width]);

  return (
    <figure class="figure stack">
      <figcaption>
        <div>
          <h3>{chart.title}</h3>
          <p class="muted small">{chart.description}</p>
        </div>
        <ChartMenu chart={chart}>
          <button onClick={() => setHasTable(!hasTable)}>
            {hasTable ? 'Hide' : 'Show'} the numbers
          </button>
        </ChartMenu>
      </figcaption>
      {chart.legend && (
        <ul class="legend row small">
          {chart.legend.map(({ label, colour }) => (
            <li style={{ '--colour': colour }}>{label}</li>
          ))}
        </ul>
      )}
      <div ref={container} role="img" aria-label={chart.description} />
      {hasTable && <NumberTable chart={chart} />}
    </figure>
  );
}

/** @param {{chart: Chart, children: import('preact').ComponentChildren}} props */
function ChartMenu({ chart, children }) {
  /** @param {(typeof DOWNLOAD_FORMATS)[number][0]} type */
  const downloadChart = (type) =>
    runWithErrorHandler(async () => {
      const { CHART_ENCODERS } = await import('./chart-encoders.js');
      downloadFile(`${chart.title}.${type}`, await CHART_ENCODERS[type](chart));
    });
  const icon = (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <title>Download, or show the numbers</title>
      <path d="M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10" />
    </svg>
  );
  return (
    <Menu label={icon} name="Download this chart, or show its numbers">
      {DOWNLOAD_FORMATS.map(([type, label]) => (
        <button onClick={() => downloadChart(type)}>{label}</button>
      ))}
      {children}
    </Menu>
  );
}
