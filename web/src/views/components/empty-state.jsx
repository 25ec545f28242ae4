/** @param {{title: string, children: import('preact').ComponentChildren}} props */
export const EmptyState = ({ title, children }) => (
  <div class="card empty stack">
    <h2>{title}</h2>
    <p>{children}</p>
  </div>
);
