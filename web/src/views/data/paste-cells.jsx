import './paste-cells.css';
import { useRef } from 'preact/hooks';
import { openFile } from '../state/actions.js';

/** Opens cells copied from a spreadsheet, or any other table as text. */
export function PasteCellsButton() {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));

  /** @param {import('preact').TargetedSubmitEvent<HTMLFormElement>} event */
  function handleSubmit(event) {
    event.preventDefault();
    openText(String(new FormData(event.currentTarget).get('cells')));
  }

  /**
   * Reads the clipboard directly, since a textarea is slow with many rows.
   * @param {ClipboardEvent} event
   */
  function handlePaste(event) {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!text.trim().includes('\n')) return;
    event.preventDefault();
    openText(text);
  }

  /** @param {string} text */
  function openText(text) {
    dialog.current?.close();
    // The byte order mark declares the encoding as UTF-8.
    openFile(new File(['\ufeff', text], 'Pasted cells'));
  }

  return (
    <>
      <button onClick={() => dialog.current?.showModal()}>Paste cells</button>
      <dialog class="paste-cells card" aria-label="Paste cells" ref={dialog}>
        <form class="stack" onSubmit={handleSubmit}>
          <label class="field">
            <span>Copy the cells in your spreadsheet, with their header, and paste them here</span>
            <textarea name="cells" rows={6} required onPaste={handlePaste} />
          </label>
          <div class="row">
            <button class="primary">Read the cells</button>
            <button type="button" onClick={() => dialog.current?.close()}>
              Cancel
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}
