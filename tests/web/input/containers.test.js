import { gzipSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { combineSources, readSourceTable } from '../../../web/src/engine/source.js';
import { getRowSourceName } from '../../../web/src/input/index.js';
import { joinTables } from '../../../web/src/input/join-tables.js';
import { INPUT_LIMITS } from '../../../web/src/shared/input-limits.js';
import { importContent, makeProse, makeStars, parseTable } from './helpers.js';

const HEADER = ['text', 'stars'];
const ROWS = Array.from({ length: 40 }, (_, row) => [makeProse(row), `${makeStars(row)}`]);
const [NORTH, SOUTH] = [ROWS.slice(0, 25), ROWS.slice(25)];
const encodeCsv = (rows, header = HEADER) => strToU8(Papa.unparse([header, ...rows]));
const CSV = encodeCsv(ROWS);

const createWorkbook = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

function editEntry(archive, path, edit) {
  const files = unzipSync(archive);
  return zipSync({ ...files, [path]: strToU8(edit(strFromU8(files[path]))) });
}

const readFiles = async (files) =>
  readSourceTable(
    await combineSources(Object.entries(files).map(([name, bytes]) => ({ name, bytes }))),
    {},
  );

test.each(
  Object.entries({
    gzip: gzipSync(CSV),
    'gzip in two members': Buffer.concat([CSV.slice(0, 99), CSV.slice(99)].map((b) => gzipSync(b))),
    'a ZIP with documentation': zipSync({
      'export/reviews.csv': CSV,
      'export/README.txt': strToU8('"Unclosed, quote'),
      'export/logo.png': Uint8Array.of(1, 2, 3),
      '__MACOSX/export/._reviews.csv': Uint8Array.of(0, 5),
    }),
    'a ZIP with another table': zipSync({
      'items.csv': encodeCsv([['Kettle', '20']], ['item', 'price']),
      'reviews.csv.gz': gzipSync(CSV),
    }),
    'a ZIP of a workbook': zipSync({ 'a.xlsx': await createWorkbook({ A: [HEADER, ...ROWS] }) }),
  }),
)('reads the table in %s', async (_, bytes) => {
  expect(await parseTable(bytes)).toMatchObject({ columns: HEADER, rows: ROWS });
});

test.each([
  ['damaged', gzipSync(CSV).slice(0, 150)],
  ['damaged', zipSync({ 'a.csv': CSV }).slice(0, 150)],
  ['Word document', zipSync({ 'word/document.xml': CSV })],
  ['OpenDocument', zipSync({ mimetype: CSV, 'content.xml': CSV })],
  ['no CSV', zipSync({ 'photo.jpg': CSV })],
  ['nested', [1, 2, 3, 4, 5, 6].reduce((bytes) => gzipSync(bytes), CSV)],
  ['b.csv: Line 2', zipSync({ 'a.csv': CSV, 'b.csv': strToU8('text,stars\n"Open,1\nFine,2') })],
])('rejects a container with the cause: %s', async (message, bytes) => {
  await expect(parseTable(bytes)).rejects.toThrow(message);
});

test('gzip stops at the limit on the unpacked size', async ({ onTestFinished }) => {
  const { megabytes } = INPUT_LIMITS;
  onTestFinished(() => void Object.assign(INPUT_LIMITS, { megabytes }));
  INPUT_LIMITS.megabytes = 1;
  await expect(parseTable(gzipSync(new Uint8Array(2 ** 21)))).rejects.toThrow('unpacks to 2 MB');
});

describe('joining', () => {
  const addSources = (north, south) => [
    ...NORTH.map((cells) => [...cells, north]),
    ...SOUTH.map((cells) => [...cells, south]),
  ];

  test('sheets with the same header are joined, with the sheet as the group', async () => {
    const bytes = await createWorkbook({
      About: [['topic'], ['Exported from the front desk']],
      North: [HEADER, ...NORTH],
      South: [['South branch'], ['Stars ', 'Text'], ...SOUTH.map((cells) => cells.toReversed())],
      Complaints: [HEADER, ...NORTH.filter(([, stars]) => stars === '1')],
      Empty: [[]],
    });
    const { table, layout, notes } = await importContent(bytes);
    expect(table.rows).toEqual(addSources('North', 'South'));
    expect(layout).toMatchObject({ text: ['text'], group: 'Source' });
    expect([getRowSourceName(table, 24), table.rowNumbers[24]]).toEqual(['North', 26]);
    expect([getRowSourceName(table, 25), table.rowNumbers[25]]).toEqual(['South', 3]);
    expect(notes).toContain('"Complaints" (repeats other rows)');
    expect((await parseTable(bytes, 'North')).rows).toEqual(NORTH);
    await expect(parseTable(bytes, 'Empty')).rejects.toThrow('The sheet "Empty" is empty');
  });

  test('selected files are joined, whatever their formats', async () => {
    const table = await readFiles({
      'north.csv.gz': gzipSync(encodeCsv(NORTH)),
      'south.xlsx': await createWorkbook({ Sheet1: [HEADER, ...SOUTH] }),
    });
    expect(table.rows).toEqual(addSources('north.csv.gz', 'south.xlsx'));
  });

  test('a selected file with another header is an error that names it', async () => {
    const files = { 'a.csv': CSV, 'b.csv': encodeCsv([['Kettle', '20']], ['item', 'price']) };
    await expect(readFiles(files)).rejects.toThrow('b.csv: The columns are "item", "price"');
  });

  test('appending to a joined table reuses its source column and keeps its rows', async () => {
    const joined = await readFiles({ north: encodeCsv(NORTH), south: encodeCsv(SOUTH) });
    const added = await parseTable(encodeCsv([['Fine', '3', 'Ann']], [...HEADER, 'author']));
    const { columns, rows } = joinTables([joined, added]);
    expect(columns).toEqual([...HEADER, 'Source', 'author']);
    expect(rows).toEqual([
      ...joined.rows.map((cells) => [...cells, '']),
      ['Fine', '3', 'reviews', 'Ann'],
    ]);
  });
});

describe('workbooks', () => {
  const SHEET_PATH = 'xl/worksheets/sheet1.xml';

  test('hidden sheets and chart sheets are passed over', async () => {
    let bytes = await createWorkbook({ A: [HEADER, ...SOUTH], B: [HEADER, ...NORTH], C: [['x']] });
    bytes = editEntry(bytes, 'xl/workbook.xml', (xml) =>
      xml.replace('name="B"', '$& state="hidden"'),
    );
    bytes = editEntry(bytes, 'xl/_rels/workbook.xml.rels', (xml) =>
      xml.replace(/<Relationship [^>]*sheet3\.xml[^>]*>/, (tag) =>
        tag.replace('relationships/worksheet', 'relationships/chartsheet'),
      ),
    );
    expect(await parseTable(bytes)).toMatchObject({ rows: SOUTH, sheets: ['A', 'B'] });
    expect((await parseTable(bytes, 'B')).rows).toEqual(NORTH);
  });

  test('long ids and times are exact', async () => {
    const times = ROWS.map((_, row) => new Date(Date.UTC(2024, 2, 1, 9, row, row + 1)));
    const rows = times.map((value, row) => [
      9007199254740000 + row,
      { value, format: 'yyyy-mm-dd hh:mm:ss' },
    ]);
    const table = await parseTable(await createWorkbook({ A: [['id', 'time'], ...rows] }));
    expect(table.rows).toEqual(
      rows.map(([id], row) => [`${id}`, times[row].toJSON().slice(0, 19).replace('T', ' ')]),
    );
  });

  test.each(['1', 'true'])('date1904="%s" shifts the epoch', async (flag) => {
    const date = { value: new Date('2020-02-29'), format: 'yyyy-mm-dd' };
    const bytes = editEntry(
      await createWorkbook({ A: [['date'], [date]] }),
      'xl/workbook.xml',
      (xml) =>
        xml
          .replace(/<workbookPr[^>]*>/, '')
          .replace('<sheets', `<workbookPr date1904="${flag}"/>$&`),
    );
    expect((await parseTable(bytes)).rows).toEqual([['2024-03-01']]);
  });

  test('a formula with no saved value gets a note', async () => {
    const bytes = editEntry(await createWorkbook({ A: [HEADER, ...ROWS] }), SHEET_PATH, (xml) =>
      xml.replace(/<c r="B3".*?<\/c>/, '<c r="B3"><f>B2+1</f><v></v></c>'),
    );
    expect((await importContent(bytes)).notes).toContain('Formulas that were saved without');
  });
});
