import { type Command, Option } from "commander";
import { cancellation } from "../../command/cancellation.ts";
import { invalidError } from "../../core/errors.ts";
import { plural } from "../../core/text.ts";
import { findCheckout } from "../../git/checkout.ts";
import { withStore } from "../../git/store.ts";
import { printable } from "../../report/escape.ts";
import { type PlainOptions, plainCommand, repeated } from "../options.ts";
import { printJson } from "../output.ts";

interface Options extends PlainOptions {
  newKey?: boolean;
  to?: string[];
}

export function addSeal(program: Command): void {
  plainCommand(program, "seal", "Encrypt test cases, so that whoever does the work cannot read them")
    .argument("[id]", "the checkpoint")
    .argument("[file]", "a YAML file of cases, as in verify.yml")
    .option("--to <recipient>", "the public key, age1...; may be repeated", repeated)
    .addOption(new Option("--new-key", "print a new recipient and its secret key").conflicts("to"))
    .action(async (id: string | undefined, file: string | undefined, options: Options) => {
      const { document, lines } =
        options.newKey && id === undefined ? await newKey() : await sealFile(id, file, options.to);
      if (options.json) printJson(document);
      else process.stdout.write(`${lines.map(printable).join("\n")}\n`);
      process.exitCode = 0;
    });
}

async function newKey() {
  const document = await (await import("../../verify/age.ts")).newSealKey();
  const advice =
    "Anyone may seal with the recipient. Keep the key in your CI's secrets, as GAVEL_SEAL_KEY, and out of the maker's reach.";
  return { document, lines: [`recipient  ${document.recipient}`, `key        ${document.key}`, "", advice] };
}

async function sealFile(id?: string, file?: string, recipients?: string[]) {
  if (id === undefined || file === undefined || !recipients) {
    throw invalidError(
      "sealing takes a checkpoint, a file and a recipient",
      "Run `gavel seal ID FILE --to RECIPIENT`, or `gavel seal --new-key` alone.",
    );
  }
  const { seal } = await import("../../freeze/seal.ts");
  const checkout = await findCheckout(process.cwd(), process.env, cancellation(process));
  const document = await withStore(checkout, (store) => seal(store, id, file, recipients));
  const lines = [
    `Sealed ${plural(document.cases, "case")} into ${document.path}.`,
    ...(document.exposed ? [`Move ${file} out of the repository before you commit: it is not encrypted.`] : []),
    `Next: ${document.frozen ? `gavel amend ${id} --because "<why>"` : `gavel freeze ${id}`}`,
  ];
  return { document, lines };
}
