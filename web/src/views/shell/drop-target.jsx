import { useState } from 'preact/hooks';
import { getDroppedFiles } from '../components/dropped-files.js';
import { openFile } from '../state/actions.js';
import { runWithErrorHandler } from '../state/signals.js';

/**
 * Opens the files dropped anywhere on the page, unless a descendant has handled the drop.
 * @param {{children: import('preact').ComponentChildren}} props
 */
export function DropTarget({ children }) {
  const [isDraggedOver, setDraggedOver] = useState(false);
  return (
    <div
      class={isDraggedOver ? 'page is-dragged-over' : 'page'}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        setDraggedOver(!event.defaultPrevented);
        event.preventDefault();
      }}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={(event) => {
        setDraggedOver(false);
        if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
        event.preventDefault();
        runWithErrorHandler(async () => void openFile(...getDroppedFiles(event.dataTransfer)));
      }}
    >
      {children}
    </div>
  );
}
