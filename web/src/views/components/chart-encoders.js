import { renderChartSvg } from '../../charts/chart-svg.js';
import { formatCsv } from '../../platform/csv.js';

/** @import {Chart} from '../../charts/types.js' */

/** High enough for slides and print. */
const PIXEL_RATIO = 2.5;
/** In pixels. Browsers leave a taller canvas blank. */
const MAX_CANVAS_HEIGHT = 16_000;

/** @type {Record<'svg' | 'png' | 'csv', (chart: Chart) => string | Promise<Blob>>} */
export const CHART_ENCODERS = {
  svg: (chart) => renderChartSvg(chart, document).svg,
  csv: (chart) => formatCsv(chart.rows),

  async png(chart) {
    const { svg, width, height } = renderChartSvg(chart, document);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const ratio = Math.min(PIXEL_RATIO, MAX_CANVAS_HEIGHT / height);
    const canvas = new OffscreenCanvas(width * ratio, height * ratio);
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob();
  },
};
