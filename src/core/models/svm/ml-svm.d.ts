/** What we use of ml-svm 2.1, which ships no types. The protected members are its own working state. */
declare module 'ml-svm' {
  export default class SVM {
    constructor(options: {
      C: number;
      tol: number;
      maxPasses: number;
      maxIterations: number;
      kernel: { compute(): number };
      whitening: boolean;
    });
    train(features: readonly (readonly number[])[], labels: readonly number[]): void;
    protected options: { random(): number };
    protected kernel: { compute(): readonly ArrayLike<number>[] };
    /** One a point while training, then one a support vector. */
    protected alphas: number[];
    protected _marginOnePrecomputed(index: number): number;
  }
}
