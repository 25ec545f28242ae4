import { useId } from 'preact/hooks';
import { runWithErrorHandler, checkProgress, engine } from '../state/signals.js';

/** @import {ComponentChildren} from 'preact' */

/**
 * A card for a model check. Checks refit the model, so they are long-running.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.purpose
 * @param {ComponentChildren} [props.children]
 */
export function CheckCard({ title, purpose, children }) {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <div class="stack tight">
        <h2 id={id}>{title}</h2>
        <p class="muted">{purpose}</p>
      </div>
      {children}
    </section>
  );
}

/**
 * Starts a check. The same button cancels it, so that focus is preserved.
 * @param {object} props
 * @param {import('../../worker/services/evaluation.js').CheckName} props.name
 * @param {string} props.label
 * @param {() => Promise<unknown>} props.onStart
 * @param {ComponentChildren} [props.children] the form's fields
 */
export function CheckForm({ name, label, onStart, children }) {
  const runningCheck = checkProgress.value;
  const isRunning = runningCheck?.name === name;
  return (
    <form
      class="check-form row"
      onSubmit={(event) => {
        event.preventDefault();
        if (!runningCheck) runWithErrorHandler(onStart);
      }}
    >
      {children}
      <button
        disabled={Boolean(runningCheck) && !isRunning}
        onClick={(event) => {
          if (!isRunning) return;
          event.preventDefault();
          engine.cancelCheck();
        }}
      >
        {isRunning ? 'Stop' : label}
      </button>
      {isRunning && <progress value={runningCheck.fraction} aria-label="Progress" />}
    </form>
  );
}
