// Clicks each kind of number, on the second rating and under a selection. The reviews that open,
// and the number itself, are compared with values recomputed from the exports.
import { maxIndex, mean } from 'd3-array';
import { generateSample } from '../../web/src/sample/index.js';
import { formatPercent } from '../../web/src/shared/format.js';
import { toCsv } from '../planted-reviews.js';
import { expect, getMatchCount, getTopicTable, openApp, test } from './fixtures.js';
import { downloadFromMenu, parseCsvRecords } from './persistence.js';

const RATING = 'Service';
/** The sample, with each row's number, a second group column and gaps in RATING. */
const ROWS = parseCsvRecords(generateSample().bytes)
  .slice(0, 1500)
  .map(({ Review, Overall, Service, Hotel, Date }, index) => ({
    Key: `row${index + 2}`,
    Review: Review.replaceAll(/[",\n]/g, ''),
    Overall,
    Service: index % 5 === 0 ? '' : Service,
    Hotel,
    Channel: ['Web', 'Phone', 'Agent'][index % 3],
    Date,
  }));

const exportRecords = async (page, name) =>
  parseCsvRecords((await downloadFromMenu(page, 'Export', name)).buffer);
const filterRated = (rows, column = RATING) => rows.filter((row) => row[column] !== '');
const formatMean = (rows, column = RATING) => mean(rows, (row) => +row[column]).toFixed(1);
const formatCount = (rows) => rows.length.toLocaleString('en');

test('every number opens exactly the reviews that it was computed from', async ({ page }) => {
  test.slow();
  await openApp(page, { name: 'hotels.csv', text: toCsv(ROWS) });
  const mentions = await exportRecords(page, 'Mentions as CSV');
  const topicRecords = await exportRecords(page, 'Topic list as CSV');

  /** Expects `link` to read `text` and to open `rows`, then goes back. */
  async function expectLink(link, rows, text) {
    if (text !== undefined) await expect(link).toHaveText(text);
    await link.click();
    await expect(getMatchCount(page)).toHaveText(new RegExp(`^${formatCount(rows)} reviews?$`));
    const opened = await exportRecords(page, 'Selection as CSV');
    expect(opened.map(({ Key }) => Key)).toEqual(rows.map(({ Key }) => Key));
    await page.goBack();
  }

  await page.getByLabel('Rating', { exact: true }).selectOption(RATING);
  const findings = page.getByRole('region', { name: 'Findings' });
  await expect(findings).toContainText(`for ${RATING}`);
  const topic = maxIndex(topicRecords, ({ complaints, praise }) => Math.min(complaints, praise));
  const tableRow = getTopicTable(page).locator(`tr:has([data-topic="${topic}"])`);
  const getCell = (name) => tableRow.locator(`.${name}-cell`).getByRole('link');
  const impact = topicRecords[topic][`complaint_impact_${RATING}`];
  const displayedImpact = (await getCell('cost').textContent()).replace('−', '-');
  expect(+displayedImpact).toBeCloseTo(+impact, 2);

  await page.getByText('All groups').click();
  await page.getByLabel('Column to group by').selectOption('Channel');
  await page.getByLabel('Web').check();
  await page.getByLabel('Phone').check();
  await page.keyboard.press('Escape');
  const selected = ROWS.filter(({ Channel }) => Channel !== 'Agent');

  function filterMentioning(rows, polarity) {
    const keys = mentions
      .filter(
        (mention) =>
          +mention.topic === topic + 1 && mention.polarity === (polarity ?? mention.polarity),
      )
      .map(({ row }) => `row${row}`);
    return rows.filter(({ Key }) => keys.includes(Key));
  }
  const [mentioning, complaining, praising] = [undefined, 'complaint', 'praise'].map((polarity) =>
    filterMentioning(selected, polarity),
  );

  await test.step('the findings', async () => {
    const rated = filterRated(selected);
    await expectLink(findings.getByRole('link').first(), rated, formatMean(rated));
    const sentence = findings
      .getByRole('listitem')
      .filter({ hasText: 'than for the rest' })
      .first();
    const [, hotel] = /for (.+?) \(/.exec(await sentence.textContent());
    for (const [position, isInGroup] of [true, false].entries()) {
      const side = rated.filter(({ Hotel }) => (Hotel === hotel) === isInGroup);
      await expectLink(sentence.getByRole('link').nth(position), side, formatMean(side));
    }
  });

  await test.step('the table of topics', async () => {
    await expectLink(
      getCell('share'),
      mentioning,
      formatPercent(mentioning.length / selected.length),
    );
    await expectLink(getCell('opinions').first(), complaining, formatCount(complaining));
    await expectLink(getCell('opinions').last(), praising, formatCount(praising));
    await expectLink(getCell('cost'), filterRated(complaining));
    await expectLink(getCell('gain'), filterRated(praising));
    await expectLink(
      getCell('rating'),
      filterRated(mentioning),
      formatMean(filterRated(mentioning)),
    );
  });

  await test.step('a topic’s page', async () => {
    const impactText = await getCell('cost').textContent();
    await tableRow.locator('[data-topic]').click();
    await expectLink(
      page.locator('.topic-share').getByRole('link'),
      mentioning,
      `${formatCount(mentioning)} reviews`,
    );
    const complaintLinks = page.getByRole('region', { name: 'Complaints' }).getByRole('link');
    await expectLink(complaintLinks.nth(0), complaining, `${formatCount(complaining)} reviews`);
    await expectLink(complaintLinks.nth(1), filterRated(complaining), impactText);

    const groupRow = page.getByRole('table', { name: 'By group' }).locator('tbody tr').first();
    const hotel = await groupRow.getByRole('rowheader').textContent();
    const members = selected.filter(({ Hotel }) => Hotel === hotel);
    await expectLink(groupRow.getByRole('link').nth(0), members, formatCount(members));
    const complainingMembers = filterMentioning(members, 'complaint');
    await expectLink(
      groupRow.getByRole('link').nth(1),
      complainingMembers,
      formatPercent(complainingMembers.length / members.length),
    );

    for (const column of ['Overall', RATING]) {
      const links = page
        .getByRole('table', { name: 'Mean ratings' })
        .getByRole('row', { name: column })
        .getByRole('link');
      for (const [position, rows] of [complaining, praising, mentioning, selected].entries()) {
        const rated = filterRated(rows, column);
        await expectLink(links.nth(position), rated, formatMean(rated, column));
      }
    }
  });
});
