#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { enableCompileCache } from 'node:module';
import { program } from 'commander';
import { translateError } from '../src/engine/core.js';
import { UserError } from '../src/shared/errors.js';

enableCompileCache();

/** Imported on demand, since each command needs only a part of the code. */
const COMMAND_LOADERS = {
  serve: async () => (await import('./commands/serve.js')).serveCommand,
  inspect: async () => (await import('./commands/inspect.js')).inspectCommand,
  fit: async () => (await import('./commands/fit.js')).fitCommand,
  predict: async () => (await import('./commands/predict.js')).predictCommand,
  evaluate: async () => (await import('./commands/evaluate.js')).evaluateCommand,
  'choose-k': async () => (await import('./commands/choose-k.js')).chooseKCommand,
};

const manifest = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

program
  .name('tsam')
  .version(manifest.version)
  .description('Topics, ratings and forecasts from customer reviews.');

const loaders = Object.entries(COMMAND_LOADERS);
const requested = loaders.find(([name]) => name === process.argv[2]);
for (const [name, loadCommand] of requested ? [requested] : loaders) {
  const command = await loadCommand();
  program.addCommand(command, { isDefault: name === 'serve' });
  // An unknown command reaches the default command as an excess argument.
  if (name === 'serve') command.allowExcessArguments().hook('preAction', rejectUnknownCommand);
}

/** @param {import('commander').Command} command */
function rejectUnknownCommand({ args: [argument] }) {
  const names = Object.keys(COMMAND_LOADERS).join(', ');
  if (argument)
    throw new UserError(`There is no command "${argument}". The commands are ${names}.`);
}

// `printResult` reports a failure to write a result. A failure to write a note must not stop a fit.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

try {
  await program.parseAsync();
} catch (thrown) {
  const error = translateError(thrown);
  const isExpected = error instanceof UserError || 'syscall' in error;
  console.error(isExpected ? `tsam: ${error.message}` : error);
  process.exitCode = 1;
}
