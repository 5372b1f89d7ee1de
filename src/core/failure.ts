export type FailureCode =
  | 'bad-input'
  | 'not-found'
  | 'conflict'
  | 'limit'
  | 'unreachable'
  | 'refused'
  | 'storage'
  | 'corrupt'
  | 'cancelled'
  | 'internal';

/** An error meant for users: `message` names the cause and `hint` says what to do. */
export class Failure extends Error {
  override readonly name = 'Failure';
  readonly code: FailureCode;
  readonly hint: string | undefined;

  constructor(code: FailureCode, message: string, hint?: string) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}
