const FORBIDDEN = /[<>:"/\\|?*\p{Cc}\p{Cf}]|^[. ]|[. ]$/gu;
/** Windows keeps these for devices, whatever follows a dot; archives use the last for their own files. */
const RESERVED = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³]|__macosx) *(\.|$)/i;
/** At up to four bytes each, this leaves room for a suffix within any file system's 255. */
const MOST_CHARACTERS = 50;

/** Turns typed text into names for one folder: legal on every system, and distinct even where case is ignored. */
export class FileNames {
  readonly #given = new Map<string, string>();
  readonly #taken = new Set<string>();

  /** The same key always gets the same name, made from `text`. */
  of(key: string, text = key): string {
    if (!this.#given.has(key)) this.#given.set(key, this.claim(text));
    return this.#given.get(key)!;
  }

  /** A name that has not been given before. */
  claim(text: string): string {
    const wanted = legalName(text);
    let name = wanted;
    for (let copy = 2; this.#taken.has(folded(name)); copy++) name = `${wanted} (${copy})`;
    this.#taken.add(folded(name));
    return name;
  }
}

function legalName(text: string): string {
  const name = [...text].slice(0, MOST_CHARACTERS).join('').replace(FORBIDDEN, '_');
  return RESERVED.test(name) ? `_${name}` : name;
}

function folded(name: string): string {
  return name.toLowerCase().toUpperCase().normalize();
}
