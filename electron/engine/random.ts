/** The engine's only source of chance, always passed in. */
export interface Random {
  /** A uniform whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}
