import { z } from 'zod';

export interface Command<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  /** Never set: it carries the reply's type. Replies come from our own typed code, so only inputs are checked. */
  output?: Output;
}

export type CommandTable = Record<string, Command>;

/** `command(schema).returns<Reply>()` */
export function command<Input extends z.ZodType = z.ZodVoid>(
  input: Input = z.void() as z.ZodType as Input,
): { returns<Output>(): Command<Input, Output> } {
  return { returns: () => ({ input }) };
}

export type OutputOf<C> = C extends Command<z.ZodType, infer Output> ? Output : never;

/** One handler for each command of a table, so that a missing one does not compile. */
export type Handlers<Table extends CommandTable> = {
  [Name in keyof Table]: (
    input: z.output<Table[Name]['input']>,
  ) => OutputOf<Table[Name]> | Promise<OutputOf<Table[Name]>>;
};
