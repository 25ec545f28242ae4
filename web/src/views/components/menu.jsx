/** @import {ComponentChildren} from 'preact' */

/**
 * A dropdown menu, which closes on focus loss, on Escape and when an item is clicked.
 * @param {{label: ComponentChildren, name?: string, hasArrow?: boolean, children: ComponentChildren}} props
 */
export const Menu = ({ label, name, hasArrow, children }) => (
  <details
    class="menu"
    onFocusOut={({ currentTarget: menu, relatedTarget }) => {
      if (!menu.contains(/** @type {Node} */ (relatedTarget))) menu.open = false;
    }}
    onKeyDown={({ currentTarget: menu, key }) => key === 'Escape' && closeMenu(menu)}
  >
    <summary class={hasArrow ? 'button has-arrow' : 'button'} aria-label={name}>
      {label}
    </summary>
    <div
      tabIndex={-1}
      onClick={({ currentTarget, target }) => {
        if (!(/** @type {Element} */ (target).closest('button'))) return;
        closeMenu(/** @type {HTMLDetailsElement} */ (currentTarget.parentElement));
      }}
    >
      {children}
    </div>
  </details>
);

/** @param {HTMLDetailsElement} menu */
function closeMenu(menu) {
  menu.open = false;
  menu.querySelector('summary')?.focus();
}
