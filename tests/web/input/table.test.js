import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { readTable } from '../../../web/src/input/index.js';
import { checkFileSize, INPUT_LIMITS } from '../../../web/src/shared/input-limits.js';
import {
  generateCsv,
  generateRecords,
  getRatingValues,
  importContent,
  makeProse,
  makeStars,
  parseTable,
} from './helpers.js';

const readFixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const REVIEWS = generateRecords({ text: makeProse, stars: (row) => `${makeStars(row)}` });
const ROWS = REVIEWS.map(Object.values);
const PLAIN_CSV = Papa.unparse(REVIEWS, { newline: '\n' });
const createWorkbook = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

test.each(Object.entries(JSON.parse(readFixture('expected.json'))))(
  '%s',
  async (name, expected) => {
    if (expected.error) {
      return expect(importContent(readFixture(name))).rejects.toThrow(expected.error);
    }
    const result = await importContent(readFixture(name));
    expect(result.table.rows).toHaveLength(expected.rows);
    expect(result.layout.text).toEqual(expected.text);
    expect(result.layout.ratings.map(({ column }) => column)).toEqual(
      Object.keys(expected.ratings),
    );
    expect(result.notes).toContain(expected.note ?? '');
    Object.values(expected.ratings).forEach(({ missing, mean, ...scale }, rating) => {
      const values = getRatingValues(result, rating).filter((value) => value !== null);
      expect(result.layout.ratings[rating]).toMatchObject(scale);
      expect(values).toHaveLength(expected.rows - missing);
      expect(values.reduce((a, b) => a + b) / values.length).toBeCloseTo(mean, 2);
    });
  },
);

const toColumnarJson = (wrapCells) =>
  JSON.stringify({
    text: wrapCells(ROWS.map(([text]) => text)),
    stars: wrapCells(ROWS.map(([, value]) => +value)),
  });

test.each(
  Object.entries({
    'pasted cells': Papa.unparse(REVIEWS, { delimiter: '\t' }),
    'pipe separators': Papa.unparse(REVIEWS, { delimiter: '|' }),
    "Excel's separator line": `sep=;\r\n${Papa.unparse(REVIEWS, { delimiter: ';' })}`,
    'old Mac line endings': PLAIN_CSV.replaceAll('\n', '\r'),
    'mixed line endings': PLAIN_CSV.replace('\n', '\r\n'),
    'a space after each comma': `text, stars\n${ROWS.map(([text, value]) => `"${text}", "${value}"`).join('\n')}`,
    'no quotes around commas': `text,stars\n${ROWS.join('\n')}`,
    'a title': `Guest reviews\n\n${PLAIN_CSV}`,
    'export details': `Report,Spring\nExported,2024-03-01\nReviews,40\n\n${PLAIN_CSV}`,
    'a summary table': `Stars,Count\n${[5, 4, 3, 2, 1].map((stars) => `${stars},8\n`).join('')}\n${PLAIN_CSV}`,
    'a long summary': `Month,Reviews\n${'March,12\n'.repeat(35)}${PLAIN_CSV}`,
    'a second file appended': PLAIN_CSV.replace(/(\n.*){20}/, '$&\ntext,stars'),
    'a total and an average': `${PLAIN_CSV}\n\nTotal,139\nAverage,3.48`,
    'a code fence': `\`\`\`csv\n${PLAIN_CSV}\n\`\`\`\n`,
    'UTF-16': iconv.encode(PLAIN_CSV, 'utf-16'),
    JSON: JSON.stringify(REVIEWS, null, 2),
    'concatenated JSON records': REVIEWS.map((review) => JSON.stringify(review, null, 2)).join(
      '\n',
    ),
    'JSON with a trailing comma': JSON.stringify(REVIEWS).replace(/]$/, ',]'),
    'JSON from an API': JSON.stringify({
      page: { size: 40, links: ['a'] },
      result: { items: REVIEWS },
    }),
    'JSON twelve levels deep': `${'{"data":'.repeat(12)}${JSON.stringify(REVIEWS)}${'}'.repeat(12)}`,
    'JSON in an array of one page': JSON.stringify([{ status: 'ok', items: REVIEWS }]),
    'JSON in pages': JSON.stringify([REVIEWS.slice(0, 9), REVIEWS.slice(9)]),
    'JSON by key': JSON.stringify(
      Object.fromEntries(REVIEWS.map((review, index) => [`r${index}`, review])),
    ),
    'JSON of lists': JSON.stringify([['text', 'stars'], ...ROWS]),
    'JSON of columns': toColumnarJson((cells) => cells),
    "a data frame's JSON": toColumnarJson((cells) => ({ ...cells })),
    "a data frame's split JSON": JSON.stringify({
      columns: ['text', 'stars'],
      index: [],
      data: ROWS,
    }),
    'JSON Lines': REVIEWS.map((review) => JSON.stringify(review)).join('\r\n\r\n'),
  }),
)('reads the same table from %s', async (_, file) => {
  expect(await parseTable(file)).toMatchObject({ columns: ['text', 'stars'], rows: ROWS });
});

test.each(['EUC-JP', 'ISO-2022-JP', 'CP932'])('detects %s, and adds a note', async (encoding) => {
  const text = '部屋がとても綺麗で快適でした。朝食も美味しかったです。';
  const { table, notes } = await importContent(
    iconv.encode(generateCsv({ text: () => text, stars: makeStars }), encoding),
  );
  expect(table.rows[0][0]).toBe(text);
  expect(notes).toContain('change the encoding');
});

test.each([
  ['utf-8', 'UTF-8'],
  ['cp1252', 'Windows-1252'],
])('detects %s from a first accent two megabytes into the file', async (encoding, expected) => {
  const text = `text,stars\n${`${makeProse(0).repeat(10)},5\n`.repeat(2000)}A nice café,4\n`;
  const table = await parseTable(iconv.encode(text, encoding));
  expect([table.encoding, table.rows.at(-1)[0]]).toEqual([expected, 'A nice café']);
});

test.each([
  ['cp1250', 'Śniadanie było świetne, obsługa miła i pomocna'],
  ['cp1251', 'Завтрак был холодным, персонал грубый'],
  ['cp1254', 'Odalar temiz değildi ve klima çalışmıyordu. Ürün hızlı geldi, teşekkür ederim.'],
  ['cp874', 'ห้องสะอาดมาก พนักงานบริการดี'],
  ['gbk', '房间很干净，服务态度很好'],
  ['big5', '房間很乾淨，服務態度很好'],
  ['cp949', '방이 깨끗하고 직원들이 친절했어요'],
])('decodes %s', async (encoding, text) => {
  const bytes = iconv.encode(generateCsv({ text: () => text, stars: makeStars }), encoding);
  expect((await parseTable(bytes)).rows[0][0]).toBe(text);
});

test('text that was saved in the wrong encoding gets a note', async () => {
  const { notes } = await importContent(`${PLAIN_CSV}\nA nice cafÃ©,4`);
  expect(notes).toMatch(/wrong encoding.*row 42/);
});

test('an invalid byte in UTF-8 replaces one character', async () => {
  const bytes = Buffer.from(generateCsv({ text: () => 'Schönes Frühstück', stars: makeStars }));
  bytes[bytes.lastIndexOf('ü') + 1] = 0x75;
  const table = await parseTable(bytes);
  expect([table.rows[0][0], table.rows[39][0]]).toEqual([
    'Schönes Frühstück',
    'Schönes Frühst�uck',
  ]);
  expect(table.notes).toEqual([{ text: 'Damaged characters are shown as �: row 41.' }]);
});

test('UTF-8 that ends in the middle of a character is detected as UTF-8', async () => {
  const bytes = Buffer.from(generateCsv({ stars: makeStars, text: () => '部屋が綺麗' })).subarray(
    0,
    -1,
  );
  expect((await parseTable(bytes)).rows.slice(-2).map(([, text]) => text)).toEqual([
    '部屋が綺麗',
    '部屋が綺�',
  ]);
});

test("accepts an explicit encoding, and Python's NaN", async () => {
  const bytes = iconv.encode('[{"text": "Café NaN", "stars": NaN}]', 'macroman');
  expect((await readTable(bytes, { name: 'a', encoding: 'MacRoman' })).rows).toEqual([
    ['Café NaN', ''],
  ]);
});

test('JSON with a list for each product keeps every review', async () => {
  const { columns, rows } = await parseTable(
    JSON.stringify({ Alpha: REVIEWS.slice(0, 30), Beta: REVIEWS.slice(30) }),
  );
  expect(columns).toEqual(['group', 'text', 'stars']);
  expect(rows).toEqual(ROWS.map((row, index) => [index < 30 ? 'Alpha' : 'Beta', ...row]));
});

describe('JSON keyed by user id', () => {
  const reviews = generateRecords({ text: makeProse, stars: (row) => `${makeStars(row)}` }, 200);
  const entries = reviews.map((review, index) => [`user${index}`, review]);
  test.each(
    Object.entries({
      'beside a count': { count: 200, ...Object.fromEntries(entries) },
      'one user in each record': entries.map((entry) => Object.fromEntries([entry])),
      'inside a product': [{ name: 'Kettle', reviews: Object.fromEntries(entries) }],
      'a field of votes': entries.map(([id, review]) => ({ ...review, votes: { [id]: 1 } })),
    }),
  )('%s', async (_, document) => {
    const { columns, rows } = await parseTable(JSON.stringify(document));
    expect(columns.length).toBeLessThanOrEqual(3);
    const textColumn = columns.findIndex((name) => name.endsWith('text'));
    expect(rows.map((cells) => cells[textColumn])).toEqual(reviews.map(({ text }) => text));
  });
});

test('long JSON integers keep every digit, and other values are unchanged', async () => {
  const { rows } = await parseTable(
    '[{"id": 76561198000000001, "mean": 0.3333333333333333, "text": "Order, 12345678901234567"}]',
  );
  expect(rows).toEqual([['76561198000000001', '0.3333333333333333', 'Order, 12345678901234567']]);
});

describe('line breaks outside quotes', () => {
  const texts = ROWS.map(([text], row) =>
    row % 5 === 2 ? `${text}\nAlso, it rained.\nWe left, sadly early.` : text,
  );
  test.each([
    ['id,text,stars', (text, row) => [`${100 + row}`, text, `${makeStars(row)}`]],
    [
      'name,day,text,stars,city',
      (text, row) => ['Ann', '2024-03-01', text, `${makeStars(row)}`, 'Ely'],
    ],
    ['name,stars,text', (text, row) => ['Ann', `${makeStars(row)}`, text]],
    ['stars,text', (text, row) => [`${makeStars(row)}`, text]],
  ])('are joined under the header %s', async (header, makeRow) => {
    const rows = texts.map(makeRow);
    expect((await parseTable([header, ...rows].join('\n'))).rows).toEqual(rows);
  });

  test('are joined in the first column if rows end differently', async () => {
    const rows = ROWS.map(([, stars], row) => [texts[row].replaceAll(',', ''), stars]);
    const file = ['text,stars', ...rows].join('\r\n');
    expect((await parseTable(file)).rows).toEqual(rows);
  });

  test('a review with no rating and no separator stays a row', async () => {
    const file = PLAIN_CSV.replace(/(\n.*){9}/, '$&\nNice and quiet.');
    expect((await parseTable(file)).rows).toHaveLength(41);
  });

  test('consecutive rows that omit their last cell stay apart', async () => {
    const rows = ROWS.map(
      ([text, stars], row) => `${row},"${text}"${row % 4 < 2 ? `,${stars}` : ''}`,
    );
    expect((await parseTable(`id,text,stars\n${rows.join('\n')}`)).rows).toHaveLength(40);
  });
});

test('arbitrary cells round-trip through delimited text', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab é"",,;|\t\n') }).map((text) => `x${text}y`);
  const property = fc.asyncProperty(
    fc.array(cell, { minLength: 1 }),
    fc.constantFrom(...',;\t|'),
    async (texts, delimiter) => {
      // Such a cell is indistinguishable from two unquoted rows.
      fc.pre(delimiter !== '\t' || !texts.some((text) => /\t.*\n|\n.*\t/s.test(text)));
      const rows = texts.map((text, row) => [text, `${makeStars(row)}`]);
      expect(
        (await parseTable(`\ufeff${Papa.unparse([['text', 'stars'], ...rows], { delimiter })}`))
          .rows,
      ).toEqual(rows);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

describe('quotes that are not doubled', () => {
  const readTexts = async (file) => (await parseTable(file)).rows.map(([text]) => text);
  test.each([
    ['text,stars\n"They said "no" twice",1\nFine,3', ['They said "no" twice', 'Fine']],
    ['text,stars\n"They said \\"no\\", twice",1\nFine,3', ['They said "no", twice', 'Fine']],
    ['text,stars\n"Suite" my foot,1\nFine,3', ['"Suite" my foot', 'Fine']],
    ['text\tstars\n"Never again\t1\nA TV of 32"\t3', ['"Never again', 'A TV of 32"']],
  ])('%j', async (file, expected) => {
    expect(await readTexts(file)).toEqual(expected);
  });
});

describe('headers', () => {
  test('repeated and empty names are made unique', async () => {
    expect((await parseTable('note,note,,note\nGood,4,x,5')).columns).toEqual([
      'note',
      'note (2)',
      'Column 3',
      'note (3)',
    ]);
  });

  test("R's row numbers get a column", async () => {
    const { columns } = await parseTable(
      `text\tstars\n${ROWS.map((row, index) => [index + 1, ...row].join('\t')).join('\n')}`,
    );
    expect(columns).toEqual(['Column 1', 'text', 'stars']);
  });

  test.each([
    ['review\n', 'review'],
    ['', 'Column 1'],
  ])('one review per line, with the header %j', async (header, column) => {
    const lines = ROWS.map(([text]) => [text]);
    expect(await parseTable(header + lines.join('\n'))).toMatchObject({
      columns: [column],
      rows: lines,
    });
  });

  test('commas outside quotes add no columns to a file with no header', async () => {
    const rows = ROWS.map((cells) => cells.toReversed());
    expect((await parseTable(rows.join('\n'))).rows).toEqual(rows);
  });

  test('a first review without a rating is not a header', async () => {
    expect(
      (await parseTable(`Nice and quiet,\n${Papa.unparse(ROWS, { newline: '\n' })}`)).rows,
    ).toHaveLength(41);
  });

  test('headerRow overrides detection', async () => {
    const readWithHeaderRow = (headerRow) =>
      readTable(strToU8(`\n${PLAIN_CSV}`), { name: 'a', headerRow });
    expect(await readWithHeaderRow(undefined)).toMatchObject({ headerRow: 2, rows: ROWS });
    expect((await readWithHeaderRow(0)).rows).toHaveLength(41);
    expect(await readWithHeaderRow(3)).toMatchObject({ columns: ROWS[0], rows: ROWS.slice(1) });
    await expect(readWithHeaderRow(1)).rejects.toThrow('cannot be in row 1');
  });

  test('rows keep the numbers that a spreadsheet shows', async () => {
    expect([
      ...(await parseTable('Title\n\ntext,stars\n"Two\nlines",4\n,\nOne,5')).rowNumbers,
    ]).toEqual([4, 6]);
  });
});

describe('workbooks', () => {
  const sheets = {
    About: [
      ['topic', 'detail'],
      ['Source', 'Front desk'],
    ],
    Reviews: [
      ['Guest reviews'],
      [],
      ['text', 'stars', 'date'],
      ...ROWS.map(([text, value]) => [
        text,
        +value,
        { value: new Date('2024-03-04'), format: 'dd/mm/yyyy' },
      ]),
    ],
  };

  test('the sheet with the most text is read, unless another is named', async () => {
    const { table, notes } = await importContent(await createWorkbook(sheets));
    expect(table).toMatchObject({ sheets: ['About', 'Reviews'], sheet: 'Reviews', headerRow: 3 });
    expect(table.rows[0]).toEqual([...ROWS[0], '2024-03-04']);
    expect(notes).toContain('"Reviews" is read');
    expect((await parseTable(await createWorkbook(sheets), 'About')).rows).toEqual([
      ['Source', 'Front desk'],
    ]);
    await expect(parseTable(await createWorkbook(sheets), 'Other')).rejects.toThrow(
      '"About", "Reviews"',
    );
  });

  test('a workbook over the unpacked size limit is rejected before decompression', async () => {
    // Deflate compresses at most about 1000:1, so a declared 900 MB needs a megabyte of data.
    const bytes = Buffer.from(zipSync({ 'xl/workbook.xml': randomBytes(2 ** 20) }));
    bytes.writeUInt32LE(900 * 2 ** 20, bytes.lastIndexOf('PK\x01\x02') + 24);
    await expect(parseTable(bytes)).rejects.toThrow('unpacks to 900 MB');
  });

  test('a workbook whose last cell exceeds the cell limit is rejected', async () => {
    const files = unzipSync(await createWorkbook(sheets));
    files['xl/worksheets/sheet1.xml'] = strToU8(
      '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
    );
    await expect(parseTable(zipSync(files))).rejects.toThrow('40,000,000 cells');
  });
});

test.each([
  ['', 'empty'],
  [' \n,,\n', 'empty'],
  ['[]', 'empty'],
  ['{"text": "Good"}\n{"text": ', 'Line 2 is not valid JSON'],
  ['<!DOCTYPE html><table></table>', 'web page'],
  ['%PDF-1.7', 'PDF'],
  ["{'text': 'Good'}", 'Python'],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), '.xls'],
  [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01', 'latin1'), 'not a table'],
])('rejects non-tabular input with a specific message (%#)', async (file, message) => {
  await expect(parseTable(file)).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringContaining(message),
  });
});

test('rejects a file over the limits', async () => {
  expect(() => checkFileSize(250 * 2 ** 20)).not.toThrow();
  expect(() => checkFileSize(2 ** 30)).toThrow('1,024 MB, over the limit of 300 MB');
  await expect(parseTable('1\n'.repeat(INPUT_LIMITS.rows + 2))).rejects.toThrow('2,000,000 rows');
});
