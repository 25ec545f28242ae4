import * as fc from 'fast-check';
import { strFromU8 } from 'fflate';
import Papa from 'papaparse';
import { readSheet } from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import { formatCsv, createCsvBlob } from '../../../web/src/platform/csv.js';
import { createXlsxBlob } from '../../../web/src/export/xlsx.js';
import { readBytes, fitProject, createSampleCsv, unzip } from '../project/helpers.js';

const FORMULAS = ['=1+1', '+A1', '-2+3+cmd|x', '@SUM(A1)', '\t=1', '=1\n+1'];
const parseCsv = (csv) => Papa.parse(csv.trimEnd(), { delimiter: ',' }).data;
const renderSheetXml = async (rows) =>
  strFromU8((await unzip(await createXlsxBlob({ rows })))['xl/worksheets/sheet1.xml']);

test('CSV starts with a byte order mark, and escapes formulas', async () => {
  const file = await createCsvBlob([FORMULAS, ['-1.5', -2, NaN, 'très 駅', '-', 'a,"b"']]);
  expect([...(await readBytes(file.slice(0, 3)))]).toEqual([0xef, 0xbb, 0xbf]);
  expect(parseCsv(await file.text())).toEqual([
    FORMULAS.map((cell) => `'${cell}`),
    ['-1.5', '-2', '', 'très 駅', '-', 'a,"b"'],
  ]);
});

test('streamed CSV equals CSV formatted in one call', async () => {
  const rows = Array.from({ length: 2000 }, (_, row) => [row, `line\n${row}`]);
  expect(`\uFEFF${await (await createCsvBlob(rows)).text()}`).toBe(formatCsv(rows));
});

test('a cell becomes a number or a date only if the conversion is lossless', async () => {
  const asText = [
    '007',
    '1.50',
    '1234567890123456',
    '1e5',
    '2024-02-30',
    '1850-01-01',
    ...FORMULAS,
  ];
  const rows = [['5'], ['5', '-0.25', 0.5, '', '2024-02-29', ...asText]];
  const [header, cells] = await readSheet(await createXlsxBlob({ rows }), { trim: false });
  expect(header[0]).toBe('5');
  expect(cells).toEqual([5, -0.25, 0.5, null, new Date('2024-02-29'), ...asText]);
  expect(await renderSheetXml(rows)).not.toContain('<f');
});

test('any text round-trips through a workbook', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.string({ unit: 'grapheme' }), { minLength: 30, maxLength: 60 }),
      async (texts) => {
        const cells = texts.map((text) => `<${text}&`);
        expect(
          (await readSheet(await createXlsxBlob({ rows: [['a'], cells] }), { trim: false }))[1],
        ).toEqual(cells);
      },
    ),
    { seed: 1, numRuns: 20 },
  ));

test('forbidden characters are escaped, and overlong cells are marked as truncated', async () => {
  const xml = await renderSheetXml([['a\u0001b _x0041_ \ud800', 'y'.repeat(40_000)]]);
  expect(xml).toContain('a_x0001_b _x005F_x0041_ _xD800_');
  expect(xml.match(/>(y+ \[cut[^<]*)</)[1]).toHaveLength(32_767);
});

test('too many columns for Excel are rejected, with advice to export CSV', () =>
  expect(createXlsxBlob({ rows: [Array(16_385).fill('a')] })).rejects.toThrow(
    /Export CSV instead/,
  ));

test('every row is exported in order, including skipped rows and the columns of an earlier export', async () => {
  const rows = Array.from({ length: 30 }, (_, id) =>
    id === 7
      ? [`${id}`, '', '']
      : [
          `${id}`,
          `The café was ${id % 2 ? 'clean and quiet' : 'dirty and loud'}`,
          id % 2 ? '5' : '1',
        ],
  );
  const exportReviews = async (csv) =>
    (await (await fitProject(csv, { topics: 2 })).api.exportFile('reviews.csv')).text();
  const csv = await exportReviews(Papa.unparse([['id', 'review', 'stars'], ...rows]));
  const [header, ...body] = parseCsv(csv);
  expect(header).toEqual(expect.arrayContaining(['predicted_stars', 'likely_stars']));
  expect(body.map((cells) => cells.slice(0, 3))).toEqual(rows);
  expect(body[7].slice(3).join('')).toBe('');
  const shares = header.flatMap((name, index) =>
    /^topic_\d/.test(name) ? [Number(body[8][index])] : [],
  );
  expect(shares[0] + shares[1]).toBeCloseTo(1, 3);

  const [secondHeader] = parseCsv(await exportReviews(csv));
  expect(secondHeader).toContain('earlier_predicted_stars');
  expect(new Set(secondHeader).size).toBe(secondHeader.length);
});

test("the workbook gives each review's main topic by its edited name, and lists the topics", async () => {
  const { api } = await fitProject(
    createSampleCsv(80, [',5,5,5,5,5,5,Foxglove Inn,2024-03-01,Ann']),
  );
  await api.editTopic(0, { name: '=Café' });
  await api.editTopic(1, { isHidden: true });
  const workbook = await api.exportFile('reviews.xlsx');
  const [reviews, topics] = await Promise.all(
    ['Reviews', 'Topics'].map(async (sheet) => {
      const [header, ...rows] = await readSheet(workbook, sheet);
      return rows.map((cells) =>
        Object.fromEntries(header.map((name, index) => [name, cells[index]])),
      );
    }),
  );
  expect(topics[0].name).toBe('=Café');
  expect(topics.map(({ hidden }) => hidden)).toEqual([0, 1, 0, 0]);
  expect(reviews.pop()).toMatchObject({ main_topic: null, main_topic_name: null });
  for (const review of reviews) {
    const shares = topics.map(({ topic }) => review[`topic_${topic}`]);
    expect(shares[review.main_topic - 1]).toBe(Math.max(...shares));
    expect(review.main_topic_name).toBe(topics[review.main_topic - 1].name);
  }
});
