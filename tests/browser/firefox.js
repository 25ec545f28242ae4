import puppeteer from 'puppeteer-core';
import { findOnPath } from './chromium.js';

export const firefoxPath = findOnPath('firefox-esr', 'firefox');

const UNREGISTER_WORKER_LISTENER = `ChromeUtils.importESModule(
  'chrome://remote/content/shared/js-process-actors/WebDriverWorkerListenerActor.sys.mjs',
).unregisterWebDriverWorkerListenerActor()`;

/**
 * A WebDriver BiDi session listens for new workers, and `new Worker` inside a worker then sometimes
 * never returns. The listener is removed, so workers start as they do for users, and
 * `page.workers()` is empty.
 */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    args: ['--remote-allow-system-access'],
    protocolTimeout: 0,
  });
  const sendCommand = async (method, params) =>
    (await browser.connection.send(method, params)).result;
  const { contexts } = await sendCommand('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const { exceptionDetails } = await sendCommand('script.evaluate', {
    expression: UNREGISTER_WORKER_LISTENER,
    target: { context: contexts[0].context },
    awaitPromise: false,
  });
  if (exceptionDetails) {
    await browser.close();
    throw new Error(`Firefox's worker listener was not removed: ${exceptionDetails.text}`);
  }
  return browser;
}
