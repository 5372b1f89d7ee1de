let last = { value: -1, text: '' };

/** "02:00:5e:10:00:01". The last one is remembered, since nearly every frame repeats it. */
export function macAt(view: DataView, at: number): string {
  const value = view.getUint16(at) * 2 ** 32 + view.getUint32(at + 2);
  if (value !== last.value) {
    last = { value, text: value.toString(16).padStart(12, '0').match(/../g)!.join(':') };
  }
  return last.text;
}

export function macBytes(mac: string): number[] {
  return mac.split(':').map((byte) => Number.parseInt(byte, 16));
}
