/**
 * A button with the role and style of a link, which navigates to another view.
 * @param {import('preact').ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export const LinkButton = (props) => <button type="button" role="link" class="link" {...props} />;
