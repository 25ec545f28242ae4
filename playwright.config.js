import { defineConfig } from '@playwright/test';
import { chromiumPath } from './tests/browser/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { viewport: { width: 1366, height: 850 }, launchOptions: { executablePath: chromiumPath } },
});
