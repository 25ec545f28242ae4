import { quoteText } from '../../shared/wording/input.js';

/**
 * The importer's notes on what it inferred. A column's notes wait until its question is answered.
 * @param {{dataset: import('./data.jsx').DatasetSummary}} props
 */
export function ImportNotes({ dataset: { notes, questions } }) {
  const visibleNotes = notes.filter(
    (note) => !questions.some(({ column }) => note.startsWith(quoteText(column))),
  );
  return visibleNotes.length === 0 ? null : (
    <ul class="notes notice" aria-label="Notes">
      {visibleNotes.map((note) => (
        <li>{note}</li>
      ))}
    </ul>
  );
}
