const MB = 1024 * 1024;

export const LIMITS = {
  /** A state, config or contract file that Gavel parses. */
  fileBytes: 10 * MB,
  nesting: 100,
  globExpansions: 10_000,
  checkpoints: 2_000,
  reportBytes: 100 * MB,
  treeFiles: 1_000_000,
  changedFiles: 200_000,
  /** Of one run. A history holds any number of runs. */
  ledgerRows: 500_000,
} as const;

export const megabytes = (bytes: number): string => `${Math.ceil((bytes / MB) * 10) / 10} MB`;

/** Such as `1,000,000`. `toLocaleString` would first load its tables. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");
