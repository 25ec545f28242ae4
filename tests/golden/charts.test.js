import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { renderChartFiles } from './engine.js';
import { getFixturePath } from './helpers.js';

const chartFiles = await renderChartFiles();

test.for(Object.keys(chartFiles))('%s matches its snapshot', async (fileName) => {
  await expect(chartFiles[fileName]).toMatchFileSnapshot(getFixturePath('charts', fileName));
});

test('every snapshot has a chart', () => {
  expect(Object.keys(chartFiles).sort()).toEqual(readdirSync(getFixturePath('charts')).sort());
});
