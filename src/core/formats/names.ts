export const FORMAT_NAMES = {
  'paper-csv': 'Paper CSV',
  atheros: 'Atheros',
  esp32: 'ESP32',
  intel: 'Intel 5300',
  nexmon: 'Nexmon',
  study: 'Walkwave study',
} as const;

export type Format = keyof typeof FORMAT_NAMES;
export type CaptureFormat = Exclude<Format, 'study'>;
