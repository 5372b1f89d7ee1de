export const WAVELETS = ['haar', 'db2', 'db4', 'sym4', 'sym5'] as const;
export type Wavelet = (typeof WAVELETS)[number];

interface FilterPair {
  low: Float64Array;
  high: Float64Array;
}

/** An orthogonal wavelet's high-pass filter is its low-pass one reversed, with alternating signs. */
function withMirror(low: number[]): FilterPair {
  const high = low.toReversed().map((tap, index) => (index % 2 ? tap : -tap));
  return { low: Float64Array.from(low), high: Float64Array.from(high) };
}

/** Daubechies's decomposition filters, in the order and with the signs that PyWavelets uses. */
export const FILTERS: Record<Wavelet, FilterPair> = {
  haar: withMirror([Math.SQRT1_2, Math.SQRT1_2]),
  db2: withMirror([-0.12940952255126037, 0.2241438680420134, 0.8365163037378079, 0.48296291314453416]),
  db4: withMirror([
    -0.010597401785069032, 0.0328830116668852, 0.030841381835560764, -0.18703481171909309,
    -0.027983769416859854, 0.6308807679298589, 0.7148465705529157, 0.2303778133088965,
  ]),
  sym4: withMirror([
    -0.07576571478927333, -0.02963552764599851, 0.49761866763201545, 0.8037387518059161, 0.29785779560527736,
    -0.09921954357684722, -0.012603967262037833, 0.0322231006040427,
  ]),
  sym5: withMirror([
    0.027333068345077982, 0.029519490925774643, -0.039134249302383094, 0.1993975339773936, 0.7234076904024206,
    0.6339789634582119, 0.01660210576452232, -0.17532808990845047, -0.021101834024758855,
    0.019538882735286728,
  ]),
};
