const MB = 1024 * 1024;

export const LIMITS = {
  /** A state, config or contract file that Gavel parses. */
  fileBytes: 10 * MB,
  nesting: 100,
  globExpansions: 10_000,
  checkpoints: 2_000,
  reportBytes: 100 * MB,
} as const;

export const megabytes = (bytes: number): string => `${Math.ceil((bytes / MB) * 10) / 10} MB`;
