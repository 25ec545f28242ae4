import { generateSample } from '../../web/src/sample/index.js';
import { expect, openApp, openEveryTab, openTab } from './fixtures.js';
import { readBuiltFile, DIST, test } from './static-host.js';

const CANARY = 'zqxjmark';
const CANARY_FILE = {
  name: `${CANARY}.csv`,
  text: new TextDecoder()
    .decode(generateSample().bytes)
    .split('\n')
    .slice(0, 400)
    .join('\n')
    .replace(/\b(Review|Rooms|room|Inn)\b/g, `$1${CANARY}`),
};

async function downloadAll(page, menu) {
  const menuElement = page
    .locator('header .menu')
    .filter({ has: page.getByText(menu, { exact: true }) });
  for (const item of await menuElement.locator('.menu-item').all()) {
    await menuElement.locator('summary').click();
    const download = page.waitForEvent('download');
    await item.click();
    await download;
  }
}

test('a complete analysis requests only build outputs, and sends no user data', async ({
  page,
  context,
  host,
}) => {
  const requestedUrls = [];
  const cspViolations = [];
  context.on('request', (request) => requestedUrls.push(request.url()));
  page.on('websocket', (socket) => requestedUrls.push(socket.url()));
  context.on(
    'console',
    (line) => /Content Security/.test(line.text()) && cspViolations.push(line.text()),
  );

  await openApp(page, CANARY_FILE);
  await expect(page.getByRole('main')).toContainText(CANARY);
  await openEveryTab(page);
  await openTab(page, 'Predict');
  await page.getByRole('main').getByRole('textbox').first().fill(`A lovely room${CANARY}`);
  await downloadAll(page, 'Export');
  await downloadAll(page, 'Save');
  await page.locator('[data-offline=stored]').waitFor({ state: 'attached' });

  const networkUrls = requestedUrls.filter((url) => !/^(blob|data):/.test(url));
  expect(networkUrls.filter((url) => !url.startsWith(host.url))).toEqual([]);
  expect(host.requests.length).toBeGreaterThan(20);
  for (const { method, url, name, headers, body } of host.requests) {
    expect({ method, body, isBuildOutput: Boolean(readBuiltFile(name)) }, url).toEqual({
      method: 'GET',
      body: '',
      isBuildOutput: true,
    });
    expect(url).not.toContain('?');
    expect(JSON.stringify(headers)).not.toContain(CANARY);
  }
  expect(page.url()).not.toContain(CANARY);
  expect(await context.cookies()).toEqual([]);
  expect(cspViolations).toEqual([]);
});

const DEPLOYMENTS = {
  'a static host': ({ host }) => host.url,
  'a static host with no service worker': ({ host }) => {
    host.read = (name) => (name === 'service-worker.js' ? undefined : readBuiltFile(name));
    return host.url;
  },
  'the tsam command': ({ serverUrl }) => serverUrl,
  'the single file': () => new URL('tsam.html', DIST).href,
};

for (const [deployment, getUrl] of Object.entries(DEPLOYMENTS)) {
  test(`from ${deployment}, neither the page nor its workers can fetch from another origin`, async ({
    page,
    host,
    serverUrl,
    otherHost,
  }) => {
    const canFetchCrossOrigin = (scope) =>
      scope.evaluate(
        (url) => fetch(url, { mode: 'no-cors' }).then(Boolean, () => false),
        otherHost.url,
      );
    // Control: a page without a Content Security Policy succeeds, so the policy is what blocks the
    // others.
    host.publish({ 'plain.html': '<p>No policy</p>' });
    await page.goto('plain.html');
    expect(await canFetchCrossOrigin(page)).toBe(true);
    otherHost.requests.length = 0;

    const workerResults = [];
    page.on('worker', (worker) => workerResults.push(canFetchCrossOrigin(worker)));

    await page.goto(`${getUrl({ host, serverUrl })}#sample&sweeps=10&fit`);
    // The engine's worker, and the worker that it starts to train the forecaster.
    await expect.poll(() => workerResults.length).toBeGreaterThanOrEqual(2);
    expect(await Promise.all([canFetchCrossOrigin(page), ...workerResults])).not.toContain(true);
    expect(otherHost.requests).toEqual([]);
  });
}
