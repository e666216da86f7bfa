import { parse, TomlError, type TomlTable, type TomlValue } from "smol-toml";

export { stringify as writeToml } from "smol-toml";

/** Empty if the text is no TOML. The tool that owns the file reports that better than Gavel could. */
export function readToml(text: string): TomlTable {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    if (thrown instanceof TomlError) return {};
    throw thrown;
  }
}

/** The value under a path of keys, if each key but the last names a table. */
export function tomlValueAt(table: TomlTable, ...keys: string[]): TomlValue | undefined {
  return keys.reduce<TomlValue | undefined>((value, key) => (isTable(value) ? value[key] : undefined), table);
}

const isTable = (value: TomlValue | undefined): value is TomlTable =>
  typeof value === "object" && !Array.isArray(value) && !(value instanceof Date);
