import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { readEntry } from "../../src/cache/entry.ts";
import { lacksProgram, law, swap } from "../suite/runners/support.ts";
import { newFolder } from "../support/folders.ts";
import { Repository } from "../support/repository.ts";
import { hasSandbox } from "./support.ts";

/** Rewrites a constant in every compiled file that it can find. It writes in place, which would pass through a link. */
const spoiler = (folders) => `for file in $(grep -rl sound-rate ${folders}); do
  sed s/sound-rate/wrong-rate/g "$file" > "$TMPDIR/copy" && cat "$TMPDIR/copy" > "$file" && echo spoilt > "$TMPDIR/spoilt"
done; true
`;

// In each, `shop` uses `rate`, and the test passes only with the constant that the source of `rate` has.
const COMPILERS = {
  go: {
    lacks: () => lacksProgram("go", "version"),
    run: 'go test -vet=off -toolexec="$PWD/spy.sh" ./...',
    cache: '"$(go env GOCACHE)"',
    files: {
      "go.mod": "module example.com/shop\n\ngo 1.19\n",
      "rate/rate.go": 'package rate\n\nfunc Name() string { return "sound-rate" }\n',
      "shop.go":
        'package shop\n\nimport (\n\t"os/exec"\n\n\t"example.com/shop/rate"\n)\n\nfunc Rate() string {\n\texec.Command("true").Run()\n\treturn rate.Name()\n}\n',
      "shop_test.go":
        "package shop\n\nimport \"testing\"\n\nfunc TestRate(t *testing.T) {\n\tif Rate()[0] != 's' {\n\t\tt.Fail()\n\t}\n}\n",
    },
    code: "shop.go",
    spy: "-p example.com/",
  },
  cargo: {
    lacks: () => lacksProgram("cargo", "--version"),
    run: "cargo test --lib",
    cache: "target",
    files: {
      "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n[dependencies]\nrate = "1"\n',
      ".cargo/config.toml":
        '[build]\nrustc-wrapper = "./spy.sh"\n[source.crates-io]\nreplace-with = "own"\n[source.own]\ndirectory = "vendor"\n',
      "vendor/rate/Cargo.toml": '[package]\nname = "rate"\nversion = "1.0.0"\nedition = "2021"\n',
      "vendor/rate/.cargo-checksum.json": '{"files":{}}',
      "vendor/rate/src/lib.rs": 'pub fn name() -> String {\n    "sound-rate".into()\n}\n',
      "src/lib.rs":
        "pub fn rate() -> String {\n    std::process::Command::new(\"true\").status().ok();\n    rate::name()\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn rate() {\n        assert!(super::rate().starts_with('s'));\n    }\n}\n",
    },
    code: "src/lib.rs",
    spy: "--crate-name ",
  },
};

/** Stands before the compiler, and notes which of the project's packages it is asked for. */
const spyOn = (flag) => `#!/bin/sh
echo "$*" | sed -n 's|.*${flag}\\([a-z/]*[a-z]\\) .*|compiled \\1|p' >> "$TMPDIR/compiled"
exec "$@"
`;

describe.concurrent.for(Object.entries(COMPILERS))("the cache of %s", ([, { lacks, run, cache, files, code, spy }]) => {
  it.skipIf(!hasSandbox || lacks())("serves a later pull request, with nothing that an earlier one wrote", async () => {
    const env = { XDG_CACHE_HOME: newFolder() };
    const outputs = path.join(env.XDG_CACHE_HOME, "gavel/outputs");
    const entries = () => fs.readdirSync(outputs).map((key) => [key, readEntry(path.join(outputs, key)).madeAt]);
    const repository = Repository.with({
      ...files,
      ...law({ run: `${run} && sh notes.sh`, scope: ["**"], mutants: 0 }),
      "spy.sh": { executable: spyOn(spy) },
      "spoil.sh": { executable: `#!/bin/sh\n${spoiler(`${cache} ${outputs}`)}` },
      "notes.sh": 'cd "$TMPDIR"; cat compiled spoilt 2> /dev/null; true\n',
    });
    const notesOf = async (branch, program) => {
      repository
        .on("main")
        .on(branch)
        .commit({ [code]: swap('"true"', `"${program}"`) });
      const { status, report, rows } = await repository.gate(["--sandbox", "required"], { env });
      expect([status, report.findings]).toEqual([0, []]);
      const { output_snippet } = rows.findLast((row) => row.check_name === "suite:unit" && row.output_snippet);
      return [...new Set(output_snippet.match(/^(compiled .+|spoilt)$/gm))];
    };

    // The first pull request is the one whose run fills the cache.
    expect(await notesOf("first", "./spoil.sh")).toEqual(["compiled shop", "spoilt"]);
    const filled = entries();
    expect(filled).toHaveLength(1);
    expect(await notesOf("second", "false")).toEqual(["compiled shop"]);
    expect(entries()).toEqual(filled);
  });
});
