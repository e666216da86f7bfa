/** The state of the recurring reproduction, as of one record. */
export interface Standing {
  last_run: string;
}
