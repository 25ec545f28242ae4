import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/{web,golden}/**/*.test.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
