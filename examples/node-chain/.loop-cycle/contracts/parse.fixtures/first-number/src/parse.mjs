export const parse = (text) => Number.parseInt(text, 10);
