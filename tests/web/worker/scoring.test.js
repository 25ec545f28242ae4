import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/universal';
import { beforeAll, expect, test } from 'vitest';
import { createXlsxBlob } from '../../../web/src/export/xlsx.js';
import { generatePlantedRows } from '../../planted-reviews.js';
import { fitProject, openProject } from '../project/helpers.js';

let api;
beforeAll(async () => {
  const rows = generatePlantedRows(60).map(({ text }, row) => [text, `${1 + (row % 5)}.0`, 'a']);
  const lines = Papa.unparse([['review', 'stars', 'note'], ...rows], { newline: '\n' });
  ({ api } = await fitProject(`${lines}\nnice;=1+1;ok,4.0,1.10\ngood,5.0,a,last cell\n`));
});

test('the exports quote a formula after a semicolon, and keep every cell of an overlong row', async () => {
  const csv = await (await api.exportFile('reviews.csv')).text();
  expect(csv).toContain('\r\n"nice;=1+1;ok",4.0,');
  expect(csv).toContain('\r\ngood,5.0,"a,last cell",');
});

test('ratings written as "4.0" are numbers in a workbook, and other such cells stay text', async () => {
  const sheet = await readSheet(await api.exportFile('reviews.xlsx'));
  expect(sheet.at(-2).slice(1, 3)).toEqual([4, '1.10']);
});

test('a second file is scored with the chosen sheet and text column, and saved with them', async () => {
  const workbook = await createXlsxBlob({
    North: [
      ['review', 'id'],
      ['a clean room', 1],
      ['rude staff', 2],
      ['cold food', 3],
    ],
    South: [['Comment'], ['a quiet room'], [''], ['a dirty pool']],
  });
  await api.openFileToScore(new File([workbook], 'new.xlsx'));
  const detected = await api.scoreFile();
  expect(detected).toMatchObject({ sheets: ['North', 'South'], scores: { rowCount: 3 } });
  expect(detected.notes.map(({ text }) => text).join()).toContain('South');

  await api.setScoringOptions({ sheet: 'South' });
  expect(await api.scoreFile()).toMatchObject({
    columns: ['Comment'],
    scores: null,
    error: expect.stringContaining('"review"'),
  });

  await api.setScoringOptions({ sheet: 'South', text: ['Comment'] });
  const csv = await (await api.scoreFile()).scores.csv.text();
  expect(Papa.parse(csv.trim()).data.map(([text]) => text)).toEqual([
    'Comment',
    'a quiet room',
    '',
    'a dirty pool',
  ]);

  await expect(api.openFileToScore(new File([''], 'empty.csv'))).rejects.toThrow(/empty/);
  const reopened = await openProject(await api.saveProject());
  expect(await (await reopened.api.scoreFile()).scores.csv.text()).toBe(csv);
});
