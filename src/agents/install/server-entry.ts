// The MCP server's entry. One that is called `gavel` and runs something else is the user's, and stays as it is.
import { isDeepStrictEqual } from "node:util";
import { parse, TomlError, type TomlTable } from "smol-toml";
import { invalidError } from "../../core/errors.ts";
import type { Source } from "../../parse/source.ts";
import { tomlValueAt, writeToml } from "../../parse/toml.ts";
import { callsServer, type ServerCommand } from "../commands.ts";
import type { JsonSettings } from "./json-settings.ts";
import { type Block, withBlock, withoutBlock } from "./text-blocks.ts";

const IN_JSON = ["mcpServers", "gavel"];
const IN_TOML = ["mcp_servers", "gavel"];

/** Gavel's table with the tables below it, up to the last line that is no comment. */
const TABLE = /^\[mcp_servers\.gavel\].*(?:(?:\r?\n[ \t]*(?:#.*)?)*\r?\n[ \t]*(?:\[mcp_servers\.gavel\.|[^\s[#]).*)*/m;

export function addServer(settings: JsonSettings, server: ServerCommand, defaults: object = {}): void {
  const old = settings.get(IN_JSON);
  if (old === undefined) settings.set(IN_JSON, { ...defaults, ...server });
  else if (callsServer(old)) settings.set(IN_JSON, { ...(old as object), ...server });
}

export function removeServer(settings: JsonSettings): void {
  if (callsServer(settings.get(IN_JSON))) settings.remove(IN_JSON);
}

export function withServerTable(source: Source, server: ServerCommand, defaults: object = {}): string {
  const old = tomlValueAt(parseToml(source), ...IN_TOML) as TomlTable | undefined;
  const entry = old === undefined ? { ...server, ...defaults } : { ...old, ...server };
  if (old !== undefined && (!callsServer(old) || isDeepStrictEqual({ ...old }, entry))) return source.text;
  const table = writeToml({ mcp_servers: { gavel: entry } }).trim();
  return checked(source, withBlock(source.text, findTable(source.text), table));
}

export function withoutServerTable(source: Source): string {
  const table = callsServer(tomlValueAt(parseToml(source), ...IN_TOML)) ? findTable(source.text) : undefined;
  return table ? checked(source, withoutBlock(source.text, table)) : source.text;
}

function findTable(text: string): Block | undefined {
  const found = TABLE.exec(text);
  return found ? { start: found.index, end: found.index + found[0].length } : undefined;
}

/** TOML has other ways to write a table, beside which Gavel's cannot stand. */
function checked(source: Source, text: string): string {
  const others = (toml: string) => {
    const { mcp_servers: servers, ...rest } = parse(toml, { integersAsBigInt: "asNeeded" });
    return [rest, { ...(servers as object), gavel: undefined }];
  };
  try {
    if (isDeepStrictEqual(others(source.text), others(text))) return text;
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown;
  }
  const fix = "Write each server as a table of its own, as in [mcp_servers.NAME].";
  throw invalidError("Gavel's server cannot be changed without changing the rest", fix, { path: source.path });
}

function parseToml({ path, text }: Source): TomlTable {
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown;
    const [cause = ""] = thrown.message.replace(/^Invalid TOML document: /, "").split("\n");
    throw invalidError(`not valid TOML: ${cause}`, "Fix the syntax.", { path, line: thrown.line });
  }
}
