import { invalidError } from "../core/errors.ts";

export interface Script {
  kind: "script";
  path: string;
  /** The program and its arguments; the script's path follows them. */
  interpreter: string[];
  text: string;
}

const BY_EXTENSION: Record<string, string[]> = {
  sh: ["sh"],
  js: ["node"],
  mjs: ["node"],
  cjs: ["node"],
  ts: ["node"],
  mts: ["node"],
  py: ["python3"],
};

export function parseScript(path: string, bytes: Buffer): Script {
  const text = bytes.toString();
  if (text.includes("\0"))
    throw invalidError("the verifier is not UTF-8 text", "Save it as UTF-8, not UTF-16.", { path });
  const extension = path.slice(path.lastIndexOf(".") + 1);
  const interpreter = shebangOf(text) ?? (Object.hasOwn(BY_EXTENSION, extension) ? BY_EXTENSION[extension] : undefined);
  if (!interpreter) {
    const fix = `Start it with a line such as #!/usr/bin/env bash, or end its name in ${Object.keys(BY_EXTENSION).join(", ")}.`;
    throw invalidError("nothing says how to run this verifier", fix, { path, line: 1 });
  }
  if (/(^|\/)(ba|da|z|k)?sh$/.test(interpreter[0] ?? "") && /^\uFEFF|^[^\n]*\r|\r\n/.test(text)) {
    const fix =
      "Save it with LF line ends and no byte-order mark. Git stores it so with `* text=auto` in .gitattributes.";
    throw invalidError("a shell cannot run a script that has CRLF line ends or a byte-order mark", fix, {
      path,
      line: 1,
    });
  }
  if (/^c?js$/.test(extension) && text.startsWith("\uFEFF#!")) {
    throw invalidError("Node cannot read a #! line after a byte-order mark", "Save it without the mark.", {
      path,
      line: 1,
    });
  }
  return { kind: "script", path, interpreter, text };
}

/** Gavel reads the line itself, so that the script needs no executable bit and Windows needs no kernel support. */
function shebangOf(text: string): string[] | undefined {
  const words = /^\uFEFF?#!(.*)/.exec(text)?.[1]?.trim().split(/\s+/).filter(Boolean) ?? [];
  const viaEnv = /(^|\/)env$/.test(words[0] ?? "");
  const command = viaEnv ? words.slice(words[1] === "-S" ? 2 : 1) : words;
  if (viaEnv && /^-|=/.test(command[0] ?? "")) return ["env", ...command];
  return command.length > 0 ? command : undefined;
}
