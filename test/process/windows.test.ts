import { describe, expect, it } from "vitest";
import { findGitBash, windowsLaunch } from "../../src/process/windows.ts";

const BASH = "D:\\Git\\bin\\bash.exe";
const machine = (files, env = {}) => ({
  cwd: "C:\\work",
  env: { Path: 'C:\\Windows\\System32;"C:\\node js";D:\\Git\\cmd', ...env },
  isProgram: (file) => files.includes(file),
});

describe("on Windows", () => {
  it("finds Git Bash beside git, and never WSL's bash", () => {
    const files = ["C:\\Windows\\System32\\bash.exe", "D:\\Git\\cmd\\git.exe", "D:\\Git\\mingw64\\bin\\git.exe", BASH];
    expect(findGitBash(machine(files))).toBe(BASH);
    expect(findGitBash(machine(files, { Path: "D:\\Git\\mingw64\\bin" }))).toBe(BASH);
    expect(findGitBash(machine([BASH], { PROGRAMFILES: "D:\\" }))).toBe(BASH);
    expect(() => findGitBash(machine(files.slice(0, 1)))).toThrow("cannot find Git Bash");
  });

  it("quotes every argument of the shell", () => {
    const launch = windowsLaunch(["/bin/sh", "*", 'a\\"b', "c\\", ""], machine(["D:\\Git\\cmd\\git.exe", BASH]));
    expect(launch).toEqual({ file: BASH, args: ['"*"', '"a\\\\\\"b"', '"c\\\\"', '""'], verbatim: true });
  });

  it("runs a .cmd shim through cmd.exe, with its arguments kept as text", () => {
    const search = machine(["C:\\node js\\npm", "C:\\node js\\npm.cmd"]);
    expect(windowsLaunch(["npm", "a&b"], search)).toEqual({
      file: "cmd.exe",
      args: ["/d", "/s", "/c", '"C:\\node^ js\\npm.cmd ^^^"a^^^&b^^^""'],
      verbatim: true,
    });
    expect(() => windowsLaunch(["npm", "a\nb"], search)).toThrow(/line break/);
  });

  it("takes python for python3, and no program from the working directory", () => {
    const search = machine(["C:\\node js\\python.exe", "C:\\work\\node.exe"]);
    expect(windowsLaunch(["python3", "a"], search)).toEqual({ file: "C:\\node js\\python.exe", args: ["a"] });
    expect(windowsLaunch(["node"], search)).toBeUndefined();
  });
});
