import { extname } from 'node:path';
import { headOf, type InputFile } from './input-file.ts';

export type FileKind = 'archive' | 'study' | 'capture';

/** Documents and code can quote lines of a capture, so they are never looked into. */
const NEVER_CAPTURES =
  /^(readme|licen[cs]e|changelog)\b|\.(md|rst|ipynb|py|m|r|c|h|sh|js|ts|html?|json|ya?ml|pdf|png|jpe?g|svg|gif|mp4)$/i;
const CLUTTER = /^(\..*|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)$/i;

const SIGNATURES: [string, FileKind][] = [
  ['PK\x03\x04', 'archive'],
  ['SQLite format 3\0', 'study'],
];

/** Zip archives by birth, but nothing that we could read is in them. */
const DOCUMENTS = new Set(['.xlsx', '.ods', '.docx', '.npz']);

/** What systems and tools leave behind. It is not even reported. */
export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

export function cannotBeCapture(name: string): boolean {
  return NEVER_CAPTURES.test(name);
}

export function kindByName(name: string): FileKind {
  const extension = extname(name).toLowerCase();
  if (extension === '.zip') return 'archive';
  return extension === '.walkwave' ? 'study' : 'capture';
}

export async function kindByContent(name: string, file: InputFile): Promise<FileKind> {
  if (DOCUMENTS.has(extname(name).toLowerCase())) return 'capture';
  const head = Buffer.from(await headOf(file, 16)).toString('latin1');
  return SIGNATURES.find(([signature]) => head.startsWith(signature))?.[1] ?? 'capture';
}
