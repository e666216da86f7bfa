import { transform } from "esbuild";

/** Node loads CommonJS in half the time, and reads a file faster if it is ASCII and has no comments. */
export async function quickToLoad(module) {
  const bare = await transform(module, { minifyWhitespace: true });
  const { code } = await transform(bare.code, { format: "cjs", supported: { "dynamic-import": false } });
  return inAscii(withPlainBuiltins(withPlainExports(code)));
}

/** esbuild exports each name through two getters, which V8 has to compile. A value that never changes needs none. */
function withPlainExports(code) {
  const getters = /^var stdin_exports = \{\};\n__export\(stdin_exports, \{\n(.*?)\n\}\);\nmodule\.exports = .*?\n/ms;
  const members = getters.exec(code)?.[1];
  if (!members) return code;
  const assigned = new Set([...code.matchAll(/^\s*([\w$]+)(?: \S*= |\+\+|--)/gm)].map(([, name]) => name));
  const values = members.replace(/\(\) => ([\w$]+)/g, (_, name) => {
    if (assigned.has(name)) throw new Error(`${name} is assigned to, so a chunk cannot export it by value`);
    return name;
  });
  return `${code.replace(getters, "")}module.exports = {\n  __esModule: true,\n${values}\n};\n`;
}

/** esbuild copies all of `fs` for each file that imports it, though only the default export is used. */
function withPlainBuiltins(code) {
  return code.replace(/^var (import_node_\w+) = __toESM\((require\("node:[\w/]+"\))\);$/gm, (line, name, builtin) =>
    new RegExp(`\\b${name}\\b(?!\\.default\\b| = )`).test(code) ? line : `var ${name} = { default: ${builtin} };`,
  );
}

/** esbuild has escaped all but regular expressions. */
const inAscii = (code) =>
  code.replace(/[^\0-\x7f]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
