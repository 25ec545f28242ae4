/** An error that the user can correct. Its message names the cause and is displayed verbatim. */
export class UserError extends Error {
  name = 'UserError';
}
