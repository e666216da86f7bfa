import { code, prose, table } from "./markdown.mjs";

/** An index, and a section for each command that does something. */
export function commandSections(program) {
  const commands = leavesOf(program);
  const link = (command) => `[${code(nameOf(command))}](#${nameOf(command).replaceAll(" ", "-")})`;
  const rows = commands.map((command) => [link(command), command.description()]);
  return [table(["Command", "Does"], rows), ...commands.map(sectionFor)].join("\n\n");
}

function leavesOf(command) {
  const below = command.commands.filter((child) => command.createHelp().visibleCommands(command).includes(child));
  return below.length === 0 ? [command] : below.flatMap(leavesOf);
}

const nameOf = (command) => (command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name());

function sectionFor(command) {
  const help = command.createHelp();
  const options = help.visibleOptions(command).filter((option) => option.long !== "--help");
  const rows = [
    ...help.visibleArguments(command).map((one) => [code(help.argumentTerm(one)), help.argumentDescription(one)]),
    ...options.map((one) => [code(one.flags), help.optionDescription(one) + (one.mandatory ? " (required)" : "")]),
  ];
  return [
    `## ${nameOf(command)}`,
    `${prose(command.description())}.`,
    `\`\`\`text\n${help.commandUsage(command)}\n\`\`\``,
    rows.length > 0 && table(["Argument or flag", "Meaning"], rows),
    noteOf(command),
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** What `--help` prints after the flags. Indented lines, such as examples, keep their layout. */
function noteOf(command) {
  let printed = "";
  command.configureOutput({ writeOut: (text) => (printed += text), getOutHasColors: () => false }).outputHelp();
  const note = printed.replace(command.helpInformation(), "").trim();
  return /^ /m.test(note) ? `\`\`\`text\n${note}\n\`\`\`` : prose(note);
}
