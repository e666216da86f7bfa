/** From each old name to its new one. */
type Names = ReadonlyMap<string, string>;

export const renamedWord = (word: string, names: Names): string => names.get(word) ?? word;

/** For text that no grammar reads, such as a case's name or an example in a comment. */
export const renamedText = (text: string, names: Names): string =>
  text.replace(/\w+/g, (word) => renamedWord(word, names));
