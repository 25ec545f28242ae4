/**
 * A visually hidden file input, with `children` as its visible label.
 * @param {object} props
 * @param {string} props.label
 * @param {(...files: File[]) => void} props.onFile
 * @param {boolean} [props.multiple]
 * @param {string} [props.class]
 * @param {import('preact').ComponentChildren} props.children
 */
export const FileField = ({ label, onFile, multiple, class: className = 'button', children }) => (
  <label class={`file-field ${className}`}>
    <input
      type="file"
      multiple={multiple}
      class="visually-hidden"
      aria-label={label}
      onChange={({ currentTarget: input }) => {
        if (input.files?.length) onFile(...input.files);
        // Otherwise selecting the same file again, perhaps after editing it, fires no change event.
        input.value = '';
      }}
    />
    {children}
  </label>
);
