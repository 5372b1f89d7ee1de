import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { z } from 'zod';

/** A small JSON file of conveniences. One that is missing or damaged reads as `fallback`. */
export class SettingsFile<Value> {
  readonly #path: string;
  readonly #schema: z.ZodType<Value>;
  readonly #fallback: Value;

  constructor(path: string, schema: z.ZodType<Value>, fallback: Value) {
    this.#path = path;
    this.#schema = schema;
    this.#fallback = fallback;
  }

  read(): Value {
    try {
      return this.#schema.parse(JSON.parse(readFileSync(this.#path, 'utf8')));
    } catch {
      return this.#fallback;
    }
  }

  write(value: Value): void {
    mkdirSync(dirname(this.#path), { recursive: true });
    writeFileAtomic.sync(this.#path, JSON.stringify(value, null, 2));
  }
}
