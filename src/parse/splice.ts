/** Text to put in the place of a range. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

export function spliced(text: string, splices: Splice[]): string {
  return splices
    .toSorted((a, b) => b.start - a.start)
    .reduce((edited, splice) => edited.slice(0, splice.start) + splice.text + edited.slice(splice.end), text);
}
