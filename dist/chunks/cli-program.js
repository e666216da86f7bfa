var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  buildProgram: () => buildProgram,
  runProgram: () => runProgram
});
module.exports = __toCommonJS(stdin_exports);
var import_cli_run_and_print_shared = require("./cli-run-and-print.shared.js");
var import_agents_names_shared = require("./agents-names.shared.js");
var import_cli_output_shared = require("./cli-output.shared.js");
var import_runtime_shared = require("./runtime.shared.js");
var import_node_fs = __toESM(require("node:fs"));
var import_node_path = __toESM(require("node:path"));
var import_node_path2 = __toESM(require("node:path"));
var import_node_path3 = __toESM(require("node:path"));
var require_error = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/lib/error.js"(exports2) {
  var CommanderError2 = class extends Error {
    constructor(exitCode, code, message) {
      super(message);
      Error.captureStackTrace(this, this.constructor);
      this.name = this.constructor.name;
      this.code = code;
      this.exitCode = exitCode;
      this.nestedError = void 0;
    }
  };
  var InvalidArgumentError2 = class extends CommanderError2 {
    constructor(message) {
      super(1, "commander.invalidArgument", message);
      Error.captureStackTrace(this, this.constructor);
      this.name = this.constructor.name;
    }
  };
  exports2.CommanderError = CommanderError2;
  exports2.InvalidArgumentError = InvalidArgumentError2;
} });
var require_argument = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/lib/argument.js"(exports2) {
  var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
  var Argument2 = class {
    constructor(name, description) {
      this.description = description || "";
      this.variadic = false;
      this.parseArg = void 0;
      this.defaultValue = void 0;
      this.defaultValueDescription = void 0;
      this.argChoices = void 0;
      switch (name[0]) {
        case "<":
          this.required = true;
          this._name = name.slice(1, -1);
          break;
        case "[":
          this.required = false;
          this._name = name.slice(1, -1);
          break;
        default:
          this.required = true;
          this._name = name;
          break;
      }
      if (this._name.endsWith("...")) {
        this.variadic = true;
        this._name = this._name.slice(0, -3);
      }
    }
    name() {
      return this._name;
    }
    _collectValue(value, previous) {
      if (previous === this.defaultValue || !Array.isArray(previous)) {
        return [value];
      }
      previous.push(value);
      return previous;
    }
    default(value, description) {
      this.defaultValue = value;
      this.defaultValueDescription = description;
      return this;
    }
    argParser(fn) {
      this.parseArg = fn;
      return this;
    }
    choices(values) {
      this.argChoices = values.slice();
      this.parseArg = (arg, previous) => {
        if (!this.argChoices.includes(arg)) {
          throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`);
        }
        if (this.variadic) {
          return this._collectValue(arg, previous);
        }
        return arg;
      };
      return this;
    }
    argRequired() {
      this.required = true;
      return this;
    }
    argOptional() {
      this.required = false;
      return this;
    }
  };
  function humanReadableArgName(arg) {
    const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
    return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
  }
  exports2.Argument = Argument2;
  exports2.humanReadableArgName = humanReadableArgName;
} });
var require_help = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/lib/help.js"(exports2) {
  var { humanReadableArgName } = require_argument();
  var Help2 = class {
    constructor() {
      this.helpWidth = void 0;
      this.minWidthToWrap = 40;
      this.sortSubcommands = false;
      this.sortOptions = false;
      this.showGlobalOptions = false;
    }
    prepareContext(contextOptions) {
      this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
    }
    visibleCommands(cmd) {
      const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
      const helpCommand = cmd._getHelpCommand();
      if (helpCommand && !helpCommand._hidden) {
        visibleCommands.push(helpCommand);
      }
      if (this.sortSubcommands) {
        visibleCommands.sort((a, b) => {
          return a.name().localeCompare(b.name());
        });
      }
      return visibleCommands;
    }
    compareOptions(a, b) {
      const getSortKey = (option) => {
        return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
      };
      return getSortKey(a).localeCompare(getSortKey(b));
    }
    visibleOptions(cmd) {
      const visibleOptions = cmd.options.filter((option) => !option.hidden);
      const helpOption = cmd._getHelpOption();
      if (helpOption && !helpOption.hidden) {
        const removeShort = helpOption.short && cmd._findOption(helpOption.short);
        const removeLong = helpOption.long && cmd._findOption(helpOption.long);
        if (!removeShort && !removeLong) {
          visibleOptions.push(helpOption);
        } else if (helpOption.long && !removeLong) {
          visibleOptions.push(cmd.createOption(helpOption.long, helpOption.description));
        } else if (helpOption.short && !removeShort) {
          visibleOptions.push(cmd.createOption(helpOption.short, helpOption.description));
        }
      }
      if (this.sortOptions) {
        visibleOptions.sort(this.compareOptions);
      }
      return visibleOptions;
    }
    visibleGlobalOptions(cmd) {
      if (!this.showGlobalOptions) return [];
      const globalOptions = [];
      for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
        const visibleOptions = ancestorCmd.options.filter((option) => !option.hidden);
        globalOptions.push(...visibleOptions);
      }
      if (this.sortOptions) {
        globalOptions.sort(this.compareOptions);
      }
      return globalOptions;
    }
    visibleArguments(cmd) {
      if (cmd._argsDescription) {
        cmd.registeredArguments.forEach((argument) => {
          argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
        });
      }
      if (cmd.registeredArguments.find((argument) => argument.description)) {
        return cmd.registeredArguments;
      }
      return [];
    }
    subcommandTerm(cmd) {
      const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
      return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + (args ? " " + args : "");
    }
    optionTerm(option) {
      return option.flags;
    }
    argumentTerm(argument) {
      return argument.name();
    }
    longestSubcommandTermLength(cmd, helper) {
      return helper.visibleCommands(cmd).reduce((max, command) => {
        return Math.max(max, this.displayWidth(helper.styleSubcommandTerm(helper.subcommandTerm(command))));
      }, 0);
    }
    longestOptionTermLength(cmd, helper) {
      return helper.visibleOptions(cmd).reduce((max, option) => {
        return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
      }, 0);
    }
    longestGlobalOptionTermLength(cmd, helper) {
      return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
        return Math.max(max, this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option))));
      }, 0);
    }
    longestArgumentTermLength(cmd, helper) {
      return helper.visibleArguments(cmd).reduce((max, argument) => {
        return Math.max(max, this.displayWidth(helper.styleArgumentTerm(helper.argumentTerm(argument))));
      }, 0);
    }
    commandUsage(cmd) {
      let cmdName = cmd._name;
      if (cmd._aliases[0]) {
        cmdName = cmdName + "|" + cmd._aliases[0];
      }
      let ancestorCmdNames = "";
      for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
        ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
      }
      return ancestorCmdNames + cmdName + " " + cmd.usage();
    }
    commandDescription(cmd) {
      return cmd.description();
    }
    subcommandDescription(cmd) {
      return cmd.summary() || cmd.description();
    }
    optionDescription(option) {
      const extraInfo = [];
      if (option.argChoices) {
        extraInfo.push(`choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
      }
      if (option.defaultValue !== void 0) {
        const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
        if (showDefault) {
          extraInfo.push(`default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`);
        }
      }
      if (option.presetArg !== void 0 && option.optional) {
        extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
      }
      if (option.envVar !== void 0) {
        extraInfo.push(`env: ${option.envVar}`);
      }
      if (extraInfo.length > 0) {
        const extraDescription = `(${extraInfo.join(", ")})`;
        if (option.description) {
          return `${option.description} ${extraDescription}`;
        }
        return extraDescription;
      }
      return option.description;
    }
    argumentDescription(argument) {
      const extraInfo = [];
      if (argument.argChoices) {
        extraInfo.push(`choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`);
      }
      if (argument.defaultValue !== void 0) {
        extraInfo.push(`default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`);
      }
      if (extraInfo.length > 0) {
        const extraDescription = `(${extraInfo.join(", ")})`;
        if (argument.description) {
          return `${argument.description} ${extraDescription}`;
        }
        return extraDescription;
      }
      return argument.description;
    }
    formatItemList(heading, items, helper) {
      if (items.length === 0) return [];
      return [helper.styleTitle(heading), ...items, ""];
    }
    groupItems(unsortedItems, visibleItems, getGroup) {
      const result = /* @__PURE__ */ new Map();
      unsortedItems.forEach((item) => {
        const group = getGroup(item);
        if (!result.has(group)) result.set(group, []);
      });
      visibleItems.forEach((item) => {
        const group = getGroup(item);
        if (!result.has(group)) {
          result.set(group, []);
        }
        result.get(group).push(item);
      });
      return result;
    }
    formatHelp(cmd, helper) {
      const termWidth = helper.padWidth(cmd, helper);
      const helpWidth = helper.helpWidth ?? 80;
      function callFormatItem(term, description) {
        return helper.formatItem(term, termWidth, description, helper);
      }
      let output = [`${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`, ""];
      const commandDescription = helper.commandDescription(cmd);
      if (commandDescription.length > 0) {
        output = output.concat([helper.boxWrap(helper.styleCommandDescription(commandDescription), helpWidth), ""]);
      }
      const argumentList = helper.visibleArguments(cmd).map((argument) => {
        return callFormatItem(helper.styleArgumentTerm(helper.argumentTerm(argument)), helper.styleArgumentDescription(helper.argumentDescription(argument)));
      });
      output = output.concat(this.formatItemList("Arguments:", argumentList, helper));
      const optionGroups = this.groupItems(cmd.options, helper.visibleOptions(cmd), (option) => option.helpGroupHeading ?? "Options:");
      optionGroups.forEach((options, group) => {
        const optionList = options.map((option) => {
          return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
        });
        output = output.concat(this.formatItemList(group, optionList, helper));
      });
      if (helper.showGlobalOptions) {
        const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
          return callFormatItem(helper.styleOptionTerm(helper.optionTerm(option)), helper.styleOptionDescription(helper.optionDescription(option)));
        });
        output = output.concat(this.formatItemList("Global Options:", globalOptionList, helper));
      }
      const commandGroups = this.groupItems(cmd.commands, helper.visibleCommands(cmd), (sub) => sub.helpGroup() || "Commands:");
      commandGroups.forEach((commands, group) => {
        const commandList = commands.map((sub) => {
          return callFormatItem(helper.styleSubcommandTerm(helper.subcommandTerm(sub)), helper.styleSubcommandDescription(helper.subcommandDescription(sub)));
        });
        output = output.concat(this.formatItemList(group, commandList, helper));
      });
      return output.join("\n");
    }
    displayWidth(str) {
      return stripColor(str).length;
    }
    styleTitle(str) {
      return str;
    }
    styleUsage(str) {
      return str.split(" ").map((word) => {
        if (word === "[options]") return this.styleOptionText(word);
        if (word === "[command]") return this.styleSubcommandText(word);
        if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
        return this.styleCommandText(word);
      }).join(" ");
    }
    styleCommandDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleOptionDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleSubcommandDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleArgumentDescription(str) {
      return this.styleDescriptionText(str);
    }
    styleDescriptionText(str) {
      return str;
    }
    styleOptionTerm(str) {
      return this.styleOptionText(str);
    }
    styleSubcommandTerm(str) {
      return str.split(" ").map((word) => {
        if (word === "[options]") return this.styleOptionText(word);
        if (word[0] === "[" || word[0] === "<") return this.styleArgumentText(word);
        return this.styleSubcommandText(word);
      }).join(" ");
    }
    styleArgumentTerm(str) {
      return this.styleArgumentText(str);
    }
    styleOptionText(str) {
      return str;
    }
    styleArgumentText(str) {
      return str;
    }
    styleSubcommandText(str) {
      return str;
    }
    styleCommandText(str) {
      return str;
    }
    padWidth(cmd, helper) {
      return Math.max(helper.longestOptionTermLength(cmd, helper), helper.longestGlobalOptionTermLength(cmd, helper), helper.longestSubcommandTermLength(cmd, helper), helper.longestArgumentTermLength(cmd, helper));
    }
    preformatted(str) {
      return /\n[^\S\r\n]/.test(str);
    }
    formatItem(term, termWidth, description, helper) {
      const itemIndent = 2;
      const itemIndentStr = " ".repeat(itemIndent);
      if (!description) return itemIndentStr + term;
      const paddedTerm = term.padEnd(termWidth + term.length - helper.displayWidth(term));
      const spacerWidth = 2;
      const helpWidth = this.helpWidth ?? 80;
      const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
      let formattedDescription;
      if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
        formattedDescription = description;
      } else {
        const wrappedDescription = helper.boxWrap(description, remainingWidth);
        formattedDescription = wrappedDescription.replace(/\n/g, "\n" + " ".repeat(termWidth + spacerWidth));
      }
      return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
    }
    boxWrap(str, width) {
      if (width < this.minWidthToWrap) return str;
      const rawLines = str.split(/\r\n|\n/);
      const chunkPattern = /[\s]*[^\s]+/g;
      const wrappedLines = [];
      rawLines.forEach((line) => {
        const chunks = line.match(chunkPattern);
        if (chunks === null) {
          wrappedLines.push("");
          return;
        }
        let sumChunks = [chunks.shift()];
        let sumWidth = this.displayWidth(sumChunks[0]);
        chunks.forEach((chunk) => {
          const visibleWidth = this.displayWidth(chunk);
          if (sumWidth + visibleWidth <= width) {
            sumChunks.push(chunk);
            sumWidth += visibleWidth;
            return;
          }
          wrappedLines.push(sumChunks.join(""));
          const nextChunk = chunk.trimStart();
          sumChunks = [nextChunk];
          sumWidth = this.displayWidth(nextChunk);
        });
        wrappedLines.push(sumChunks.join(""));
      });
      return wrappedLines.join("\n");
    }
  };
  function stripColor(str) {
    const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
    return str.replace(sgrPattern, "");
  }
  exports2.Help = Help2;
  exports2.stripColor = stripColor;
} });
var require_option = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/lib/option.js"(exports2) {
  var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
  var Option2 = class {
    constructor(flags, description) {
      this.flags = flags;
      this.description = description || "";
      this.required = flags.includes("<");
      this.optional = flags.includes("[");
      this.variadic = /\w\.\.\.[>\]]$/.test(flags);
      this.mandatory = false;
      const optionFlags = splitOptionFlags(flags);
      this.short = optionFlags.shortFlag;
      this.long = optionFlags.longFlag;
      this.negate = false;
      if (this.long) {
        this.negate = this.long.startsWith("--no-");
      }
      this.defaultValue = void 0;
      this.defaultValueDescription = void 0;
      this.presetArg = void 0;
      this.envVar = void 0;
      this.parseArg = void 0;
      this.hidden = false;
      this.argChoices = void 0;
      this.conflictsWith = [];
      this.implied = void 0;
      this.helpGroupHeading = void 0;
    }
    default(value, description) {
      this.defaultValue = value;
      this.defaultValueDescription = description;
      return this;
    }
    preset(arg) {
      this.presetArg = arg;
      return this;
    }
    conflicts(names) {
      this.conflictsWith = this.conflictsWith.concat(names);
      return this;
    }
    implies(impliedOptionValues) {
      let newImplied = impliedOptionValues;
      if (typeof impliedOptionValues === "string") {
        newImplied = { [impliedOptionValues]: true };
      }
      this.implied = Object.assign(this.implied || {}, newImplied);
      return this;
    }
    env(name) {
      this.envVar = name;
      return this;
    }
    argParser(fn) {
      this.parseArg = fn;
      return this;
    }
    makeOptionMandatory(mandatory = true) {
      this.mandatory = !!mandatory;
      return this;
    }
    hideHelp(hide = true) {
      this.hidden = !!hide;
      return this;
    }
    _collectValue(value, previous) {
      if (previous === this.defaultValue || !Array.isArray(previous)) {
        return [value];
      }
      previous.push(value);
      return previous;
    }
    choices(values) {
      this.argChoices = values.slice();
      this.parseArg = (arg, previous) => {
        if (!this.argChoices.includes(arg)) {
          throw new InvalidArgumentError2(`Allowed choices are ${this.argChoices.join(", ")}.`);
        }
        if (this.variadic) {
          return this._collectValue(arg, previous);
        }
        return arg;
      };
      return this;
    }
    name() {
      if (this.long) {
        return this.long.replace(/^--/, "");
      }
      return this.short.replace(/^-/, "");
    }
    attributeName() {
      if (this.negate) {
        return camelcase(this.name().replace(/^no-/, ""));
      }
      return camelcase(this.name());
    }
    helpGroup(heading) {
      this.helpGroupHeading = heading;
      return this;
    }
    is(arg) {
      return this.short === arg || this.long === arg;
    }
    isBoolean() {
      return !this.required && !this.optional && !this.negate;
    }
  };
  var DualOptions = class {
    constructor(options) {
      this.positiveOptions = /* @__PURE__ */ new Map();
      this.negativeOptions = /* @__PURE__ */ new Map();
      this.dualOptions = /* @__PURE__ */ new Set();
      options.forEach((option) => {
        if (option.negate) {
          this.negativeOptions.set(option.attributeName(), option);
        } else {
          this.positiveOptions.set(option.attributeName(), option);
        }
      });
      this.negativeOptions.forEach((value, key) => {
        if (this.positiveOptions.has(key)) {
          this.dualOptions.add(key);
        }
      });
    }
    valueFromOption(value, option) {
      const optionKey = option.attributeName();
      if (!this.dualOptions.has(optionKey)) return true;
      const preset = this.negativeOptions.get(optionKey).presetArg;
      const negativeValue = preset !== void 0 ? preset : false;
      return option.negate === (negativeValue === value);
    }
  };
  function camelcase(str) {
    return str.split("-").reduce((str2, word) => {
      return str2 + word[0].toUpperCase() + word.slice(1);
    });
  }
  function splitOptionFlags(flags) {
    let shortFlag;
    let longFlag;
    const shortFlagExp = /^-[^-]$/;
    const longFlagExp = /^--[^-]/;
    const flagParts = flags.split(/[ |,]+/).concat("guard");
    if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
    if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
    if (!shortFlag && shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
    if (!shortFlag && longFlagExp.test(flagParts[0])) {
      shortFlag = longFlag;
      longFlag = flagParts.shift();
    }
    if (flagParts[0].startsWith("-")) {
      const unsupportedFlag = flagParts[0];
      const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
      if (/^-[^-][^-]/.test(unsupportedFlag)) throw new Error(`${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`);
      if (shortFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many short flags`);
      if (longFlagExp.test(unsupportedFlag)) throw new Error(`${baseError}
- too many long flags`);
      throw new Error(`${baseError}
- unrecognised flag format`);
    }
    if (shortFlag === void 0 && longFlag === void 0) throw new Error(`option creation failed due to no flags found in '${flags}'.`);
    return { shortFlag, longFlag };
  }
  exports2.Option = Option2;
  exports2.DualOptions = DualOptions;
} });
var require_suggestSimilar = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/lib/suggestSimilar.js"(exports2) {
  var maxDistance = 3;
  function editDistance(a, b) {
    if (Math.abs(a.length - b.length) > maxDistance) return Math.max(a.length, b.length);
    const d = [];
    for (let i = 0; i <= a.length; i++) {
      d[i] = [i];
    }
    for (let j = 0; j <= b.length; j++) {
      d[0][j] = j;
    }
    for (let j = 1; j <= b.length; j++) {
      for (let i = 1; i <= a.length; i++) {
        let cost = 1;
        if (a[i - 1] === b[j - 1]) {
          cost = 0;
        } else {
          cost = 1;
        }
        d[i][j] = Math.min(d[i - 1][j] + 1, d[i][j - 1] + 1, d[i - 1][j - 1] + cost);
        if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
          d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
        }
      }
    }
    return d[a.length][b.length];
  }
  function suggestSimilar(word, candidates) {
    if (!candidates || candidates.length === 0) return "";
    candidates = Array.from(new Set(candidates));
    const searchingOptions = word.startsWith("--");
    if (searchingOptions) {
      word = word.slice(2);
      candidates = candidates.map((candidate) => candidate.slice(2));
    }
    let similar = [];
    let bestDistance = maxDistance;
    const minSimilarity = 0.4;
    candidates.forEach((candidate) => {
      if (candidate.length <= 1) return;
      const distance = editDistance(word, candidate);
      const length = Math.max(word.length, candidate.length);
      const similarity = (length - distance) / length;
      if (similarity > minSimilarity) {
        if (distance < bestDistance) {
          bestDistance = distance;
          similar = [candidate];
        } else if (distance === bestDistance) {
          similar.push(candidate);
        }
      }
    });
    similar.sort((a, b) => a.localeCompare(b));
    if (searchingOptions) {
      similar = similar.map((candidate) => `--${candidate}`);
    }
    if (similar.length > 1) {
      return `
(Did you mean one of ${similar.join(", ")}?)`;
    }
    if (similar.length === 1) {
      return `
(Did you mean ${similar[0]}?)`;
    }
    return "";
  }
  exports2.suggestSimilar = suggestSimilar;
} });
var require_command = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/lib/command.js"(exports2) {
  var EventEmitter = (0, import_runtime_shared.__require)("node:events").EventEmitter;
  var childProcess = (0, import_runtime_shared.__require)("node:child_process");
  var path4 = (0, import_runtime_shared.__require)("node:path");
  var fs2 = (0, import_runtime_shared.__require)("node:fs");
  var process2 = (0, import_runtime_shared.__require)("node:process");
  var { Argument: Argument2, humanReadableArgName } = require_argument();
  var { CommanderError: CommanderError2 } = require_error();
  var { Help: Help2, stripColor } = require_help();
  var { Option: Option2, DualOptions } = require_option();
  var { suggestSimilar } = require_suggestSimilar();
  var Command2 = class _Command extends EventEmitter {
    constructor(name) {
      super();
      this.commands = [];
      this.options = [];
      this.parent = null;
      this._allowUnknownOption = false;
      this._allowExcessArguments = false;
      this.registeredArguments = [];
      this._args = this.registeredArguments;
      this.args = [];
      this.rawArgs = [];
      this.processedArgs = [];
      this._scriptPath = null;
      this._name = name || "";
      this._optionValues = {};
      this._optionValueSources = {};
      this._storeOptionsAsProperties = false;
      this._actionHandler = null;
      this._executableHandler = false;
      this._executableFile = null;
      this._executableDir = null;
      this._defaultCommandName = null;
      this._exitCallback = null;
      this._aliases = [];
      this._combineFlagAndOptionalValue = true;
      this._description = "";
      this._summary = "";
      this._argsDescription = void 0;
      this._enablePositionalOptions = false;
      this._passThroughOptions = false;
      this._lifeCycleHooks = {};
      this._showHelpAfterError = false;
      this._showSuggestionAfterError = true;
      this._savedState = null;
      this._outputConfiguration = { writeOut: (str) => process2.stdout.write(str), writeErr: (str) => process2.stderr.write(str), outputError: (str, write) => write(str), getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0, getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0, getOutHasColors: () => useColor2() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()), getErrHasColors: () => useColor2() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()), stripColor: (str) => stripColor(str) };
      this._hidden = false;
      this._helpOption = void 0;
      this._addImplicitHelpCommand = void 0;
      this._helpCommand = void 0;
      this._helpConfiguration = {};
      this._helpGroupHeading = void 0;
      this._defaultCommandGroup = void 0;
      this._defaultOptionGroup = void 0;
    }
    copyInheritedSettings(sourceCommand) {
      this._outputConfiguration = sourceCommand._outputConfiguration;
      this._helpOption = sourceCommand._helpOption;
      this._helpCommand = sourceCommand._helpCommand;
      this._helpConfiguration = sourceCommand._helpConfiguration;
      this._exitCallback = sourceCommand._exitCallback;
      this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
      this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
      this._allowExcessArguments = sourceCommand._allowExcessArguments;
      this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
      this._showHelpAfterError = sourceCommand._showHelpAfterError;
      this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
      return this;
    }
    _getCommandAndAncestors() {
      const result = [];
      for (let command = this; command; command = command.parent) {
        result.push(command);
      }
      return result;
    }
    command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
      let desc = actionOptsOrExecDesc;
      let opts = execOpts;
      if (typeof desc === "object" && desc !== null) {
        opts = desc;
        desc = null;
      }
      opts = opts || {};
      const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
      const cmd = this.createCommand(name);
      if (desc) {
        cmd.description(desc);
        cmd._executableHandler = true;
      }
      if (opts.isDefault) this._defaultCommandName = cmd._name;
      cmd._hidden = !!(opts.noHelp || opts.hidden);
      cmd._executableFile = opts.executableFile || null;
      if (args) cmd.arguments(args);
      this._registerCommand(cmd);
      cmd.parent = this;
      cmd.copyInheritedSettings(this);
      if (desc) return this;
      return cmd;
    }
    createCommand(name) {
      return new _Command(name);
    }
    createHelp() {
      return Object.assign(new Help2(), this.configureHelp());
    }
    configureHelp(configuration) {
      if (configuration === void 0) return this._helpConfiguration;
      this._helpConfiguration = configuration;
      return this;
    }
    configureOutput(configuration) {
      if (configuration === void 0) return this._outputConfiguration;
      this._outputConfiguration = { ...this._outputConfiguration, ...configuration };
      return this;
    }
    showHelpAfterError(displayHelp = true) {
      if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
      this._showHelpAfterError = displayHelp;
      return this;
    }
    showSuggestionAfterError(displaySuggestion = true) {
      this._showSuggestionAfterError = !!displaySuggestion;
      return this;
    }
    addCommand(cmd, opts) {
      if (!cmd._name) {
        throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
      }
      opts = opts || {};
      if (opts.isDefault) this._defaultCommandName = cmd._name;
      if (opts.noHelp || opts.hidden) cmd._hidden = true;
      this._registerCommand(cmd);
      cmd.parent = this;
      cmd._checkForBrokenPassThrough();
      return this;
    }
    createArgument(name, description) {
      return new Argument2(name, description);
    }
    argument(name, description, parseArg, defaultValue) {
      const argument = this.createArgument(name, description);
      if (typeof parseArg === "function") {
        argument.default(defaultValue).argParser(parseArg);
      } else {
        argument.default(parseArg);
      }
      this.addArgument(argument);
      return this;
    }
    arguments(names) {
      names.trim().split(/ +/).forEach((detail) => {
        this.argument(detail);
      });
      return this;
    }
    addArgument(argument) {
      const previousArgument = this.registeredArguments.slice(-1)[0];
      if (previousArgument?.variadic) {
        throw new Error(`only the last argument can be variadic '${previousArgument.name()}'`);
      }
      if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
        throw new Error(`a default value for a required argument is never used: '${argument.name()}'`);
      }
      this.registeredArguments.push(argument);
      return this;
    }
    helpCommand(enableOrNameAndArgs, description) {
      if (typeof enableOrNameAndArgs === "boolean") {
        this._addImplicitHelpCommand = enableOrNameAndArgs;
        if (enableOrNameAndArgs && this._defaultCommandGroup) {
          this._initCommandGroup(this._getHelpCommand());
        }
        return this;
      }
      const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
      const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
      const helpDescription = description ?? "display help for command";
      const helpCommand = this.createCommand(helpName);
      helpCommand.helpOption(false);
      if (helpArgs) helpCommand.arguments(helpArgs);
      if (helpDescription) helpCommand.description(helpDescription);
      this._addImplicitHelpCommand = true;
      this._helpCommand = helpCommand;
      if (enableOrNameAndArgs || description) this._initCommandGroup(helpCommand);
      return this;
    }
    addHelpCommand(helpCommand, deprecatedDescription) {
      if (typeof helpCommand !== "object") {
        this.helpCommand(helpCommand, deprecatedDescription);
        return this;
      }
      this._addImplicitHelpCommand = true;
      this._helpCommand = helpCommand;
      this._initCommandGroup(helpCommand);
      return this;
    }
    _getHelpCommand() {
      const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
      if (hasImplicitHelpCommand) {
        if (this._helpCommand === void 0) {
          this.helpCommand(void 0, void 0);
        }
        return this._helpCommand;
      }
      return null;
    }
    hook(event, listener) {
      const allowedValues = ["preSubcommand", "preAction", "postAction"];
      if (!allowedValues.includes(event)) {
        throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
      }
      if (this._lifeCycleHooks[event]) {
        this._lifeCycleHooks[event].push(listener);
      } else {
        this._lifeCycleHooks[event] = [listener];
      }
      return this;
    }
    exitOverride(fn) {
      if (fn) {
        this._exitCallback = fn;
      } else {
        this._exitCallback = (err) => {
          if (err.code !== "commander.executeSubCommandAsync") {
            throw err;
          } else {
          }
        };
      }
      return this;
    }
    _exit(exitCode, code, message) {
      if (this._exitCallback) {
        this._exitCallback(new CommanderError2(exitCode, code, message));
      }
      process2.exit(exitCode);
    }
    action(fn) {
      const listener = (args) => {
        const expectedArgsCount = this.registeredArguments.length;
        const actionArgs = args.slice(0, expectedArgsCount);
        if (this._storeOptionsAsProperties) {
          actionArgs[expectedArgsCount] = this;
        } else {
          actionArgs[expectedArgsCount] = this.opts();
        }
        actionArgs.push(this);
        return fn.apply(this, actionArgs);
      };
      this._actionHandler = listener;
      return this;
    }
    createOption(flags, description) {
      return new Option2(flags, description);
    }
    _callParseArg(target, value, previous, invalidArgumentMessage) {
      try {
        return target.parseArg(value, previous);
      } catch (err) {
        if (err.code === "commander.invalidArgument") {
          const message = `${invalidArgumentMessage} ${err.message}`;
          this.error(message, { exitCode: err.exitCode, code: err.code });
        }
        throw err;
      }
    }
    _registerOption(option) {
      const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
      if (matchingOption) {
        const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
        throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
      }
      this._initOptionGroup(option);
      this.options.push(option);
    }
    _registerCommand(command) {
      const knownBy = (cmd) => {
        return [cmd.name()].concat(cmd.aliases());
      };
      const alreadyUsed = knownBy(command).find((name) => this._findCommand(name));
      if (alreadyUsed) {
        const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
        const newCmd = knownBy(command).join("|");
        throw new Error(`cannot add command '${newCmd}' as already have command '${existingCmd}'`);
      }
      this._initCommandGroup(command);
      this.commands.push(command);
    }
    addOption(option) {
      this._registerOption(option);
      const oname = option.name();
      const name = option.attributeName();
      if (option.negate) {
        const positiveLongFlag = option.long.replace(/^--no-/, "--");
        if (!this._findOption(positiveLongFlag)) {
          this.setOptionValueWithSource(name, option.defaultValue === void 0 ? true : option.defaultValue, "default");
        }
      } else if (option.defaultValue !== void 0) {
        this.setOptionValueWithSource(name, option.defaultValue, "default");
      }
      const handleOptionValue = (val, invalidValueMessage, valueSource) => {
        if (val == null && option.presetArg !== void 0) {
          val = option.presetArg;
        }
        const oldValue = this.getOptionValue(name);
        if (val !== null && option.parseArg) {
          val = this._callParseArg(option, val, oldValue, invalidValueMessage);
        } else if (val !== null && option.variadic) {
          val = option._collectValue(val, oldValue);
        }
        if (val == null) {
          if (option.negate) {
            val = false;
          } else if (option.isBoolean() || option.optional) {
            val = true;
          } else {
            val = "";
          }
        }
        this.setOptionValueWithSource(name, val, valueSource);
      };
      this.on("option:" + oname, (val) => {
        const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
        handleOptionValue(val, invalidValueMessage, "cli");
      });
      if (option.envVar) {
        this.on("optionEnv:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "env");
        });
      }
      return this;
    }
    _optionEx(config, flags, description, fn, defaultValue) {
      if (typeof flags === "object" && flags instanceof Option2) {
        throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");
      }
      const option = this.createOption(flags, description);
      option.makeOptionMandatory(!!config.mandatory);
      if (typeof fn === "function") {
        option.default(defaultValue).argParser(fn);
      } else if (fn instanceof RegExp) {
        const regex = fn;
        fn = (val, def) => {
          const m = regex.exec(val);
          return m ? m[0] : def;
        };
        option.default(defaultValue).argParser(fn);
      } else {
        option.default(fn);
      }
      return this.addOption(option);
    }
    option(flags, description, parseArg, defaultValue) {
      return this._optionEx({}, flags, description, parseArg, defaultValue);
    }
    requiredOption(flags, description, parseArg, defaultValue) {
      return this._optionEx({ mandatory: true }, flags, description, parseArg, defaultValue);
    }
    combineFlagAndOptionalValue(combine = true) {
      this._combineFlagAndOptionalValue = !!combine;
      return this;
    }
    allowUnknownOption(allowUnknown = true) {
      this._allowUnknownOption = !!allowUnknown;
      return this;
    }
    allowExcessArguments(allowExcess = true) {
      this._allowExcessArguments = !!allowExcess;
      return this;
    }
    enablePositionalOptions(positional = true) {
      this._enablePositionalOptions = !!positional;
      return this;
    }
    passThroughOptions(passThrough = true) {
      this._passThroughOptions = !!passThrough;
      this._checkForBrokenPassThrough();
      return this;
    }
    _checkForBrokenPassThrough() {
      if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
        throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`);
      }
    }
    storeOptionsAsProperties(storeAsProperties = true) {
      if (this.options.length) {
        throw new Error("call .storeOptionsAsProperties() before adding options");
      }
      if (Object.keys(this._optionValues).length) {
        throw new Error("call .storeOptionsAsProperties() before setting option values");
      }
      this._storeOptionsAsProperties = !!storeAsProperties;
      return this;
    }
    getOptionValue(key) {
      if (this._storeOptionsAsProperties) {
        return this[key];
      }
      return this._optionValues[key];
    }
    setOptionValue(key, value) {
      return this.setOptionValueWithSource(key, value, void 0);
    }
    setOptionValueWithSource(key, value, source) {
      if (this._storeOptionsAsProperties) {
        this[key] = value;
      } else {
        this._optionValues[key] = value;
      }
      this._optionValueSources[key] = source;
      return this;
    }
    getOptionValueSource(key) {
      return this._optionValueSources[key];
    }
    getOptionValueSourceWithGlobals(key) {
      let source;
      this._getCommandAndAncestors().forEach((cmd) => {
        if (cmd.getOptionValueSource(key) !== void 0) {
          source = cmd.getOptionValueSource(key);
        }
      });
      return source;
    }
    _prepareUserArgs(argv, parseOptions) {
      if (argv !== void 0 && !Array.isArray(argv)) {
        throw new Error("first parameter to parse must be array or undefined");
      }
      parseOptions = parseOptions || {};
      if (argv === void 0 && parseOptions.from === void 0) {
        if (process2.versions?.electron) {
          parseOptions.from = "electron";
        }
        const execArgv = process2.execArgv ?? [];
        if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
          parseOptions.from = "eval";
        }
      }
      if (argv === void 0) {
        argv = process2.argv;
      }
      this.rawArgs = argv.slice();
      let userArgs;
      switch (parseOptions.from) {
        case void 0:
        case "node":
          this._scriptPath = argv[1];
          userArgs = argv.slice(2);
          break;
        case "electron":
          if (process2.defaultApp) {
            this._scriptPath = argv[1];
            userArgs = argv.slice(2);
          } else {
            userArgs = argv.slice(1);
          }
          break;
        case "user":
          userArgs = argv.slice(0);
          break;
        case "eval":
          userArgs = argv.slice(1);
          break;
        default:
          throw new Error(`unexpected parse option { from: '${parseOptions.from}' }`);
      }
      if (!this._name && this._scriptPath) this.nameFromFilename(this._scriptPath);
      this._name = this._name || "program";
      return userArgs;
    }
    parse(argv, parseOptions) {
      this._prepareForParse();
      const userArgs = this._prepareUserArgs(argv, parseOptions);
      this._parseCommand([], userArgs);
      return this;
    }
    async parseAsync(argv, parseOptions) {
      this._prepareForParse();
      const userArgs = this._prepareUserArgs(argv, parseOptions);
      await this._parseCommand([], userArgs);
      return this;
    }
    _prepareForParse() {
      if (this._savedState === null) {
        this.saveStateBeforeParse();
      } else {
        this.restoreStateBeforeParse();
      }
    }
    saveStateBeforeParse() {
      this._savedState = { _name: this._name, _optionValues: { ...this._optionValues }, _optionValueSources: { ...this._optionValueSources } };
    }
    restoreStateBeforeParse() {
      if (this._storeOptionsAsProperties) throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
      this._name = this._savedState._name;
      this._scriptPath = null;
      this.rawArgs = [];
      this._optionValues = { ...this._savedState._optionValues };
      this._optionValueSources = { ...this._savedState._optionValueSources };
      this.args = [];
      this.processedArgs = [];
    }
    _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
      if (fs2.existsSync(executableFile)) return;
      const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
      const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
      throw new Error(executableMissing);
    }
    _executeSubCommand(subcommand, args) {
      args = args.slice();
      let launchWithNode = false;
      const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
      function findFile(baseDir, baseName) {
        const localBin = path4.resolve(baseDir, baseName);
        if (fs2.existsSync(localBin)) return localBin;
        if (sourceExt.includes(path4.extname(baseName))) return void 0;
        const foundExt = sourceExt.find((ext) => fs2.existsSync(`${localBin}${ext}`));
        if (foundExt) return `${localBin}${foundExt}`;
        return void 0;
      }
      this._checkForMissingMandatoryOptions();
      this._checkForConflictingOptions();
      let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
      let executableDir = this._executableDir || "";
      if (this._scriptPath) {
        let resolvedScriptPath;
        try {
          resolvedScriptPath = fs2.realpathSync(this._scriptPath);
        } catch {
          resolvedScriptPath = this._scriptPath;
        }
        executableDir = path4.resolve(path4.dirname(resolvedScriptPath), executableDir);
      }
      if (executableDir) {
        let localFile = findFile(executableDir, executableFile);
        if (!localFile && !subcommand._executableFile && this._scriptPath) {
          const legacyName = path4.basename(this._scriptPath, path4.extname(this._scriptPath));
          if (legacyName !== this._name) {
            localFile = findFile(executableDir, `${legacyName}-${subcommand._name}`);
          }
        }
        executableFile = localFile || executableFile;
      }
      launchWithNode = sourceExt.includes(path4.extname(executableFile));
      let proc;
      if (process2.platform !== "win32") {
        if (launchWithNode) {
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
        } else {
          proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
        }
      } else {
        this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
        args.unshift(executableFile);
        args = incrementNodeInspectorPort(process2.execArgv).concat(args);
        proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
      }
      if (!proc.killed) {
        const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
        signals.forEach((signal) => {
          process2.on(signal, () => {
            if (proc.killed === false && proc.exitCode === null) {
              proc.kill(signal);
            }
          });
        });
      }
      const exitCallback = this._exitCallback;
      proc.on("close", (code) => {
        code = code ?? 1;
        if (!exitCallback) {
          process2.exit(code);
        } else {
          exitCallback(new CommanderError2(code, "commander.executeSubCommandAsync", "(close)"));
        }
      });
      proc.on("error", (err) => {
        if (err.code === "ENOENT") {
          this._checkForMissingExecutable(executableFile, executableDir, subcommand._name);
        } else if (err.code === "EACCES") {
          throw new Error(`'${executableFile}' not executable`);
        }
        if (!exitCallback) {
          process2.exit(1);
        } else {
          const wrappedError = new CommanderError2(1, "commander.executeSubCommandAsync", "(error)");
          wrappedError.nestedError = err;
          exitCallback(wrappedError);
        }
      });
      this.runningCommand = proc;
    }
    _dispatchSubcommand(commandName, operands, unknown) {
      const subCommand = this._findCommand(commandName);
      if (!subCommand) this.help({ error: true });
      subCommand._prepareForParse();
      let promiseChain;
      promiseChain = this._chainOrCallSubCommandHook(promiseChain, subCommand, "preSubcommand");
      promiseChain = this._chainOrCall(promiseChain, () => {
        if (subCommand._executableHandler) {
          this._executeSubCommand(subCommand, operands.concat(unknown));
        } else {
          return subCommand._parseCommand(operands, unknown);
        }
      });
      return promiseChain;
    }
    _dispatchHelpCommand(subcommandName) {
      if (!subcommandName) {
        this.help();
      }
      const subCommand = this._findCommand(subcommandName);
      if (subCommand && !subCommand._executableHandler) {
        subCommand.help();
      }
      return this._dispatchSubcommand(subcommandName, [], [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]);
    }
    _checkNumberOfArguments() {
      this.registeredArguments.forEach((arg, i) => {
        if (arg.required && this.args[i] == null) {
          this.missingArgument(arg.name());
        }
      });
      if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
        return;
      }
      if (this.args.length > this.registeredArguments.length) {
        this._excessArguments(this.args);
      }
    }
    _processArguments() {
      const myParseArg = (argument, value, previous) => {
        let parsedValue = value;
        if (value !== null && argument.parseArg) {
          const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
          parsedValue = this._callParseArg(argument, value, previous, invalidValueMessage);
        }
        return parsedValue;
      };
      this._checkNumberOfArguments();
      const processedArgs = [];
      this.registeredArguments.forEach((declaredArg, index) => {
        let value = declaredArg.defaultValue;
        if (declaredArg.variadic) {
          if (index < this.args.length) {
            value = this.args.slice(index);
            if (declaredArg.parseArg) {
              value = value.reduce((processed, v) => {
                return myParseArg(declaredArg, v, processed);
              }, declaredArg.defaultValue);
            }
          } else if (value === void 0) {
            value = [];
          }
        } else if (index < this.args.length) {
          value = this.args[index];
          if (declaredArg.parseArg) {
            value = myParseArg(declaredArg, value, declaredArg.defaultValue);
          }
        }
        processedArgs[index] = value;
      });
      this.processedArgs = processedArgs;
    }
    _chainOrCall(promise, fn) {
      if (promise?.then && typeof promise.then === "function") {
        return promise.then(() => fn());
      }
      return fn();
    }
    _chainOrCallHooks(promise, event) {
      let result = promise;
      const hooks = [];
      this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
        hookedCommand._lifeCycleHooks[event].forEach((callback) => {
          hooks.push({ hookedCommand, callback });
        });
      });
      if (event === "postAction") {
        hooks.reverse();
      }
      hooks.forEach((hookDetail) => {
        result = this._chainOrCall(result, () => {
          return hookDetail.callback(hookDetail.hookedCommand, this);
        });
      });
      return result;
    }
    _chainOrCallSubCommandHook(promise, subCommand, event) {
      let result = promise;
      if (this._lifeCycleHooks[event] !== void 0) {
        this._lifeCycleHooks[event].forEach((hook) => {
          result = this._chainOrCall(result, () => {
            return hook(this, subCommand);
          });
        });
      }
      return result;
    }
    _parseCommand(operands, unknown) {
      const parsed = this.parseOptions(unknown);
      this._parseOptionsEnv();
      this._parseOptionsImplied();
      operands = operands.concat(parsed.operands);
      unknown = parsed.unknown;
      this.args = operands.concat(unknown);
      if (operands && this._findCommand(operands[0])) {
        return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
      }
      if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
        return this._dispatchHelpCommand(operands[1]);
      }
      if (this._defaultCommandName) {
        this._outputHelpIfRequested(unknown);
        return this._dispatchSubcommand(this._defaultCommandName, operands, unknown);
      }
      if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
        this.help({ error: true });
      }
      this._outputHelpIfRequested(parsed.unknown);
      this._checkForMissingMandatoryOptions();
      this._checkForConflictingOptions();
      const checkForUnknownOptions = () => {
        if (parsed.unknown.length > 0) {
          this.unknownOption(parsed.unknown[0]);
        }
      };
      const commandEvent = `command:${this.name()}`;
      if (this._actionHandler) {
        checkForUnknownOptions();
        this._processArguments();
        let promiseChain;
        promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
        promiseChain = this._chainOrCall(promiseChain, () => this._actionHandler(this.processedArgs));
        if (this.parent) {
          promiseChain = this._chainOrCall(promiseChain, () => {
            this.parent.emit(commandEvent, operands, unknown);
          });
        }
        promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
        return promiseChain;
      }
      if (this.parent?.listenerCount(commandEvent)) {
        checkForUnknownOptions();
        this._processArguments();
        this.parent.emit(commandEvent, operands, unknown);
      } else if (operands.length) {
        if (this._findCommand("*")) {
          return this._dispatchSubcommand("*", operands, unknown);
        }
        if (this.listenerCount("command:*")) {
          this.emit("command:*", operands, unknown);
        } else if (this.commands.length) {
          this.unknownCommand();
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      } else if (this.commands.length) {
        checkForUnknownOptions();
        this.help({ error: true });
      } else {
        checkForUnknownOptions();
        this._processArguments();
      }
    }
    _findCommand(name) {
      if (!name) return void 0;
      return this.commands.find((cmd) => cmd._name === name || cmd._aliases.includes(name));
    }
    _findOption(arg) {
      return this.options.find((option) => option.is(arg));
    }
    _checkForMissingMandatoryOptions() {
      this._getCommandAndAncestors().forEach((cmd) => {
        cmd.options.forEach((anOption) => {
          if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
            cmd.missingMandatoryOptionValue(anOption);
          }
        });
      });
    }
    _checkForConflictingLocalOptions() {
      const definedNonDefaultOptions = this.options.filter((option) => {
        const optionKey = option.attributeName();
        if (this.getOptionValue(optionKey) === void 0) {
          return false;
        }
        return this.getOptionValueSource(optionKey) !== "default";
      });
      const optionsWithConflicting = definedNonDefaultOptions.filter((option) => option.conflictsWith.length > 0);
      optionsWithConflicting.forEach((option) => {
        const conflictingAndDefined = definedNonDefaultOptions.find((defined) => option.conflictsWith.includes(defined.attributeName()));
        if (conflictingAndDefined) {
          this._conflictingOption(option, conflictingAndDefined);
        }
      });
    }
    _checkForConflictingOptions() {
      this._getCommandAndAncestors().forEach((cmd) => {
        cmd._checkForConflictingLocalOptions();
      });
    }
    parseOptions(args) {
      const operands = [];
      const unknown = [];
      let dest = operands;
      function maybeOption(arg) {
        return arg.length > 1 && arg[0] === "-";
      }
      const negativeNumberArg = (arg) => {
        if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
        return !this._getCommandAndAncestors().some((cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short)));
      };
      let activeVariadicOption = null;
      let activeGroup = null;
      let i = 0;
      while (i < args.length || activeGroup) {
        const arg = activeGroup ?? args[i++];
        activeGroup = null;
        if (arg === "--") {
          if (dest === unknown) dest.push(arg);
          dest.push(...args.slice(i));
          break;
        }
        if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
          this.emit(`option:${activeVariadicOption.name()}`, arg);
          continue;
        }
        activeVariadicOption = null;
        if (maybeOption(arg)) {
          const option = this._findOption(arg);
          if (option) {
            if (option.required) {
              const value = args[i++];
              if (value === void 0) this.optionMissingArgument(option);
              this.emit(`option:${option.name()}`, value);
            } else if (option.optional) {
              let value = null;
              if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                value = args[i++];
              }
              this.emit(`option:${option.name()}`, value);
            } else {
              this.emit(`option:${option.name()}`);
            }
            activeVariadicOption = option.variadic ? option : null;
            continue;
          }
        }
        if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
          const option = this._findOption(`-${arg[1]}`);
          if (option) {
            if (option.required || option.optional && this._combineFlagAndOptionalValue) {
              this.emit(`option:${option.name()}`, arg.slice(2));
            } else {
              this.emit(`option:${option.name()}`);
              activeGroup = `-${arg.slice(2)}`;
            }
            continue;
          }
        }
        if (/^--[^=]+=/.test(arg)) {
          const index = arg.indexOf("=");
          const option = this._findOption(arg.slice(0, index));
          if (option && (option.required || option.optional)) {
            this.emit(`option:${option.name()}`, arg.slice(index + 1));
            continue;
          }
        }
        if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
          dest = unknown;
        }
        if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
          if (this._findCommand(arg)) {
            operands.push(arg);
            unknown.push(...args.slice(i));
            break;
          } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
            operands.push(arg, ...args.slice(i));
            break;
          } else if (this._defaultCommandName) {
            unknown.push(arg, ...args.slice(i));
            break;
          }
        }
        if (this._passThroughOptions) {
          dest.push(arg, ...args.slice(i));
          break;
        }
        dest.push(arg);
      }
      return { operands, unknown };
    }
    opts() {
      if (this._storeOptionsAsProperties) {
        const result = {};
        const len = this.options.length;
        for (let i = 0; i < len; i++) {
          const key = this.options[i].attributeName();
          result[key] = key === this._versionOptionName ? this._version : this[key];
        }
        return result;
      }
      return this._optionValues;
    }
    optsWithGlobals() {
      return this._getCommandAndAncestors().reduce((combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()), {});
    }
    error(message, errorOptions) {
      this._outputConfiguration.outputError(`${message}
`, this._outputConfiguration.writeErr);
      if (typeof this._showHelpAfterError === "string") {
        this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
      } else if (this._showHelpAfterError) {
        this._outputConfiguration.writeErr("\n");
        this.outputHelp({ error: true });
      }
      const config = errorOptions || {};
      const exitCode = config.exitCode || 1;
      const code = config.code || "commander.error";
      this._exit(exitCode, code, message);
    }
    _parseOptionsEnv() {
      this.options.forEach((option) => {
        if (option.envVar && option.envVar in process2.env) {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(this.getOptionValueSource(optionKey))) {
            if (option.required || option.optional) {
              this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
            } else {
              this.emit(`optionEnv:${option.name()}`);
            }
          }
        }
      });
    }
    _parseOptionsImplied() {
      const dualHelper = new DualOptions(this.options);
      const hasCustomOptionValue = (optionKey) => {
        return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
      };
      this.options.filter((option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(this.getOptionValue(option.attributeName()), option)).forEach((option) => {
        Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
          this.setOptionValueWithSource(impliedKey, option.implied[impliedKey], "implied");
        });
      });
    }
    missingArgument(name) {
      const message = `error: missing required argument '${name}'`;
      this.error(message, { code: "commander.missingArgument" });
    }
    optionMissingArgument(option) {
      const message = `error: option '${option.flags}' argument missing`;
      this.error(message, { code: "commander.optionMissingArgument" });
    }
    missingMandatoryOptionValue(option) {
      const message = `error: required option '${option.flags}' not specified`;
      this.error(message, { code: "commander.missingMandatoryOptionValue" });
    }
    _conflictingOption(option, conflictingOption) {
      const findBestOptionFromValue = (option2) => {
        const optionKey = option2.attributeName();
        const optionValue = this.getOptionValue(optionKey);
        const negativeOption = this.options.find((target) => target.negate && optionKey === target.attributeName());
        const positiveOption = this.options.find((target) => !target.negate && optionKey === target.attributeName());
        if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
          return negativeOption;
        }
        return positiveOption || option2;
      };
      const getErrorMessage = (option2) => {
        const bestOption = findBestOptionFromValue(option2);
        const optionKey = bestOption.attributeName();
        const source = this.getOptionValueSource(optionKey);
        if (source === "env") {
          return `environment variable '${bestOption.envVar}'`;
        }
        return `option '${bestOption.flags}'`;
      };
      const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
      this.error(message, { code: "commander.conflictingOption" });
    }
    unknownOption(flag) {
      if (this._allowUnknownOption) return;
      let suggestion = "";
      if (flag.startsWith("--") && this._showSuggestionAfterError) {
        let candidateFlags = [];
        let command = this;
        do {
          const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
          candidateFlags = candidateFlags.concat(moreFlags);
          command = command.parent;
        } while (command && !command._enablePositionalOptions);
        suggestion = suggestSimilar(flag, candidateFlags);
      }
      const message = `error: unknown option '${flag}'${suggestion}`;
      this.error(message, { code: "commander.unknownOption" });
    }
    _excessArguments(receivedArgs) {
      if (this._allowExcessArguments) return;
      const expected = this.registeredArguments.length;
      const s = expected === 1 ? "" : "s";
      const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
      const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
      this.error(message, { code: "commander.excessArguments" });
    }
    unknownCommand() {
      const unknownName = this.args[0];
      let suggestion = "";
      if (this._showSuggestionAfterError) {
        const candidateNames = [];
        this.createHelp().visibleCommands(this).forEach((command) => {
          candidateNames.push(command.name());
          if (command.alias()) candidateNames.push(command.alias());
        });
        suggestion = suggestSimilar(unknownName, candidateNames);
      }
      const message = `error: unknown command '${unknownName}'${suggestion}`;
      this.error(message, { code: "commander.unknownCommand" });
    }
    version(str, flags, description) {
      if (str === void 0) return this._version;
      this._version = str;
      flags = flags || "-V, --version";
      description = description || "output the version number";
      const versionOption = this.createOption(flags, description);
      this._versionOptionName = versionOption.attributeName();
      this._registerOption(versionOption);
      this.on("option:" + versionOption.name(), () => {
        this._outputConfiguration.writeOut(`${str}
`);
        this._exit(0, "commander.version", str);
      });
      return this;
    }
    description(str, argsDescription) {
      if (str === void 0 && argsDescription === void 0) return this._description;
      this._description = str;
      if (argsDescription) {
        this._argsDescription = argsDescription;
      }
      return this;
    }
    summary(str) {
      if (str === void 0) return this._summary;
      this._summary = str;
      return this;
    }
    alias(alias) {
      if (alias === void 0) return this._aliases[0];
      let command = this;
      if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
        command = this.commands[this.commands.length - 1];
      }
      if (alias === command._name) throw new Error("Command alias can't be the same as its name");
      const matchingCommand = this.parent?._findCommand(alias);
      if (matchingCommand) {
        const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
        throw new Error(`cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`);
      }
      command._aliases.push(alias);
      return this;
    }
    aliases(aliases) {
      if (aliases === void 0) return this._aliases;
      aliases.forEach((alias) => this.alias(alias));
      return this;
    }
    usage(str) {
      if (str === void 0) {
        if (this._usage) return this._usage;
        const args = this.registeredArguments.map((arg) => {
          return humanReadableArgName(arg);
        });
        return [].concat(this.options.length || this._helpOption !== null ? "[options]" : [], this.commands.length ? "[command]" : [], this.registeredArguments.length ? args : []).join(" ");
      }
      this._usage = str;
      return this;
    }
    name(str) {
      if (str === void 0) return this._name;
      this._name = str;
      return this;
    }
    helpGroup(heading) {
      if (heading === void 0) return this._helpGroupHeading ?? "";
      this._helpGroupHeading = heading;
      return this;
    }
    commandsGroup(heading) {
      if (heading === void 0) return this._defaultCommandGroup ?? "";
      this._defaultCommandGroup = heading;
      return this;
    }
    optionsGroup(heading) {
      if (heading === void 0) return this._defaultOptionGroup ?? "";
      this._defaultOptionGroup = heading;
      return this;
    }
    _initOptionGroup(option) {
      if (this._defaultOptionGroup && !option.helpGroupHeading) option.helpGroup(this._defaultOptionGroup);
    }
    _initCommandGroup(cmd) {
      if (this._defaultCommandGroup && !cmd.helpGroup()) cmd.helpGroup(this._defaultCommandGroup);
    }
    nameFromFilename(filename) {
      this._name = path4.basename(filename, path4.extname(filename));
      return this;
    }
    executableDir(path5) {
      if (path5 === void 0) return this._executableDir;
      this._executableDir = path5;
      return this;
    }
    helpInformation(contextOptions) {
      const helper = this.createHelp();
      const context = this._getOutputContext(contextOptions);
      helper.prepareContext({ error: context.error, helpWidth: context.helpWidth, outputHasColors: context.hasColors });
      const text = helper.formatHelp(this, helper);
      if (context.hasColors) return text;
      return this._outputConfiguration.stripColor(text);
    }
    _getOutputContext(contextOptions) {
      contextOptions = contextOptions || {};
      const error = !!contextOptions.error;
      let baseWrite;
      let hasColors;
      let helpWidth;
      if (error) {
        baseWrite = (str) => this._outputConfiguration.writeErr(str);
        hasColors = this._outputConfiguration.getErrHasColors();
        helpWidth = this._outputConfiguration.getErrHelpWidth();
      } else {
        baseWrite = (str) => this._outputConfiguration.writeOut(str);
        hasColors = this._outputConfiguration.getOutHasColors();
        helpWidth = this._outputConfiguration.getOutHelpWidth();
      }
      const write = (str) => {
        if (!hasColors) str = this._outputConfiguration.stripColor(str);
        return baseWrite(str);
      };
      return { error, write, hasColors, helpWidth };
    }
    outputHelp(contextOptions) {
      let deprecatedCallback;
      if (typeof contextOptions === "function") {
        deprecatedCallback = contextOptions;
        contextOptions = void 0;
      }
      const outputContext = this._getOutputContext(contextOptions);
      const eventContext = { error: outputContext.error, write: outputContext.write, command: this };
      this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
      this.emit("beforeHelp", eventContext);
      let helpInformation = this.helpInformation({ error: outputContext.error });
      if (deprecatedCallback) {
        helpInformation = deprecatedCallback(helpInformation);
        if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
          throw new Error("outputHelp callback must return a string or a Buffer");
        }
      }
      outputContext.write(helpInformation);
      if (this._getHelpOption()?.long) {
        this.emit(this._getHelpOption().long);
      }
      this.emit("afterHelp", eventContext);
      this._getCommandAndAncestors().forEach((command) => command.emit("afterAllHelp", eventContext));
    }
    helpOption(flags, description) {
      if (typeof flags === "boolean") {
        if (flags) {
          if (this._helpOption === null) this._helpOption = void 0;
          if (this._defaultOptionGroup) {
            this._initOptionGroup(this._getHelpOption());
          }
        } else {
          this._helpOption = null;
        }
        return this;
      }
      this._helpOption = this.createOption(flags ?? "-h, --help", description ?? "display help for command");
      if (flags || description) this._initOptionGroup(this._helpOption);
      return this;
    }
    _getHelpOption() {
      if (this._helpOption === void 0) {
        this.helpOption(void 0, void 0);
      }
      return this._helpOption;
    }
    addHelpOption(option) {
      this._helpOption = option;
      this._initOptionGroup(option);
      return this;
    }
    help(contextOptions) {
      this.outputHelp(contextOptions);
      let exitCode = Number(process2.exitCode ?? 0);
      if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
        exitCode = 1;
      }
      this._exit(exitCode, "commander.help", "(outputHelp)");
    }
    addHelpText(position, text) {
      const allowedValues = ["beforeAll", "before", "after", "afterAll"];
      if (!allowedValues.includes(position)) {
        throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
      }
      const helpEvent = `${position}Help`;
      this.on(helpEvent, (context) => {
        let helpStr;
        if (typeof text === "function") {
          helpStr = text({ error: context.error, command: context.command });
        } else {
          helpStr = text;
        }
        if (helpStr) {
          context.write(`${helpStr}
`);
        }
      });
      return this;
    }
    _outputHelpIfRequested(args) {
      const helpOption = this._getHelpOption();
      const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
      if (helpRequested) {
        this.outputHelp();
        this._exit(0, "commander.helpDisplayed", "(outputHelp)");
      }
    }
  };
  function incrementNodeInspectorPort(args) {
    return args.map((arg) => {
      if (!arg.startsWith("--inspect")) {
        return arg;
      }
      let debugOption;
      let debugHost = "127.0.0.1";
      let debugPort = "9229";
      let match;
      if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
        debugOption = match[1];
      } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
        debugOption = match[1];
        if (/^\d+$/.test(match[3])) {
          debugPort = match[3];
        } else {
          debugHost = match[3];
        }
      } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
        debugOption = match[1];
        debugHost = match[3];
        debugPort = match[4];
      }
      if (debugOption && debugPort !== "0") {
        return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
      }
      return arg;
    });
  }
  function useColor2() {
    if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false") return false;
    if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0) return true;
    return void 0;
  }
  exports2.Command = Command2;
  exports2.useColor = useColor2;
} });
var require_commander = (0, import_runtime_shared.__commonJS)({ "node_modules/commander/index.js"(exports2) {
  var { Argument: Argument2 } = require_argument();
  var { Command: Command2 } = require_command();
  var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
  var { Help: Help2 } = require_help();
  var { Option: Option2 } = require_option();
  exports2.program = new Command2();
  exports2.createCommand = (name) => new Command2(name);
  exports2.createOption = (flags, description) => new Option2(flags, description);
  exports2.createArgument = (name, description) => new Argument2(name, description);
  exports2.Command = Command2;
  exports2.Option = Option2;
  exports2.Argument = Argument2;
  exports2.Help = Help2;
  exports2.CommanderError = CommanderError2;
  exports2.InvalidArgumentError = InvalidArgumentError2;
  exports2.InvalidOptionArgumentError = InvalidArgumentError2;
} });
var import_index = (0, import_runtime_shared.__toESM)(require_commander(), 1);
var { program, createCommand, createArgument, createOption, CommanderError, InvalidArgumentError, InvalidOptionArgumentError, Command, Argument, Option, Help } = import_index.default;
function plainCommand(parent, name, description) {
  return parent.command(name).description(description).option("--json", "print one JSON document and nothing else");
}
function judgingCommand(parent, name, description) {
  return plainCommand(parent, name, description).option("--out <dir>", "where report.json, ledger.jsonl and summary.md go (default: under .git/gavel/)").option("--jobs <n>", "how many test runs go at once (default: one for each core)", count).addOption(new Option("--sandbox <mode>", "whether to confine the tests with bubblewrap; auto does so if it is installed").choices(["auto", "required", "off"]).default("auto"));
}
function changeCommand(parent, name, description) {
  return judgingCommand(parent, name, description).addOption(baseOption()).option("--head <ref>", "the commit to judge (default: the working tree, with uncommitted files)").option("--author <login>", "the author's GitHub login; an exempt author's changed tests only warn").option("--branch <name>", "the change's branch; a name such as claude/fix marks it as an agent's (default: that of --head)").option("--approve <digest>", "approve intended changes, by the hash that an earlier run printed; may be repeated", repeated);
}
var baseOption = () => new Option("--base <ref>", "the branch whose tests and settings are trusted (default: origin's default branch, else main or master)");
var presetOption = () => new Option("--preset <name>", "run this agent and read its token use").choices(["claude", "codex", "copilot", "gemini"]);
function count(typed) {
  if (/^[1-9]\d{0,5}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}
function amount(typed) {
  if (/^\d{1,6}$/.test(typed)) return Number(typed);
  throw new InvalidArgumentError("Give a whole number, 0 or more.");
}
var repeated = (value, earlier = []) => [...earlier, value];
async function inProject(body) {
  const { withProject } = await Promise.resolve().then(() => __toESM(require("./project-project.js")));
  return withProject({ cwd: process.cwd(), env: process.env }, body);
}
async function scaffoldAndPrint(options, work) {
  const outcome = await inProject(async (project) => withIgnoredNote(project, await work(project)));
  const { written, kept, moved, notes, next } = outcome;
  const files = [...written.map((file) => `wrote  ${file}`), ...moved.map(({ from, to }) => `moved  ${from} to ${to}`), ...kept.map((file) => `kept   ${file}`)];
  printPlain(options, outcome, [files, notes, stepLines(next)]);
}
async function withIgnoredNote(project, outcome) {
  const made = [...outcome.written, ...outcome.moved.map(({ to }) => to)];
  const ignored = await project.ignored(made.filter((file) => file.startsWith(`${import_cli_output_shared.LAW_DIR}/`)));
  if (ignored.length === 0) return outcome;
  const note = `Git ignores ${(0, import_cli_output_shared.formatList)(ignored)}, and so will Gavel. Add a line such as !${import_cli_output_shared.LAW_DIR}/** to .gitignore.`;
  return { ...outcome, notes: [...outcome.notes, note] };
}
function printPlain({ json }, document, paragraphs, status = 0) {
  const shown = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.map(import_cli_output_shared.oneLine).join("\n"));
  if (json) (0, import_cli_output_shared.printJson)({ version: 1, ...document });
  else process.stdout.write(`${shown.join("\n\n")}
`);
  process.exitCode = status;
}
function stepLines(steps) {
  const lines = steps.flatMap(({ text, command }, index) => [steps.length > 1 ? `  ${index + 1}. ${text}` : `  ${text}`, ...(command?.split("\n") ?? []).map((line) => `       ${line}`)]);
  return ["Next:", ...lines];
}
var NAMES = `the agents: ${import_agents_names_shared.AGENT_NAMES.join(", ")}`;
function addAgent(program2) {
  const agent = program2.command("agent").description("Have a coding agent run Gavel before it stops, or undo that");
  const load = () => Promise.resolve().then(() => __toESM(require("./agents-install-install.js")));
  const where = () => ({ cwd: process.cwd(), env: process.env });
  plainCommand(agent, "install", "Add a stop hook, an edit hook, the MCP server and a passage of AGENTS.md").argument("<name...>", NAMES).addOption(baseOption()).option("--timeout <seconds>", `how long the agent waits for the stop hook (default: ${import_agents_names_shared.STOP_SECONDS})`, count).action(async (names, options) => printChanges(options, await (await load()).installAgents(where(), names, options)));
  plainCommand(agent, "uninstall", "Take out what install added, and leave the rest").argument("<name...>", NAMES).action(async (names, options) => printChanges(options, await (await load()).uninstallAgents(where(), names)));
}
function printChanges(options, result) {
  const { written, removed, next } = result;
  const files = [...written.map((file) => `wrote    ${file}`), ...removed.map((file) => `removed  ${file}`)];
  printPlain(options, result, [files.length > 0 ? files : ["No file needed a change."], next.length > 0 ? stepLines(next) : []]);
}
function addHook(program2) {
  program2.command("hook").description("Answer an agent's hook: read its JSON on standard input, print the answer, and exit 0").addArgument(new Argument("<event>", "what the agent is about to do").choices(import_agents_names_shared.HOOK_EVENTS)).addArgument(new Argument("<agent>", "whose format to answer in").choices(import_agents_names_shared.AGENT_NAMES)).addOption(baseOption()).option("--timeout <seconds>", "how long the agent waits; the hook gives up before that", count).action(async (event, agent, options) => {
    const host = (0, import_cli_run_and_print_shared.processHost)();
    const { answerHook } = await Promise.resolve().then(() => __toESM(require("./agents-hooks-hook.js")));
    const { json, notice } = await answerHook(host, { ...options, event, agent }, process.stdin);
    if (notice) process.stderr.write(`${notice}
`);
    process.stdout.write(`${JSON.stringify(json)}
`);
    process.exitCode = 0;
  });
}
function addMcp(program2) {
  program2.command("mcp").description("Serve check, gate, verify, status and brief to an agent, over MCP on standard input and output").addOption(baseOption()).action(async ({ base }) => {
    const host = (0, import_cli_run_and_print_shared.processHost)();
    (await Promise.resolve().then(() => __toESM(require("./mcp-server.js")))).serveTools({ ...host, base });
    process.exitCode = 0;
  });
}
function addAmend(program2) {
  judgingCommand(program2, "amend", "Change frozen contracts, with a written reason").argument("<id...>", "the checkpoints").requiredOption("--because <text>", "what was wrong with the contract").option("--base <ref>", "prove against the protected ref, as the gate will").addOption(new Option("--reopen", "mark the checkpoint as not done, so that the work must be done again").conflicts("retire")).option("--retire", "remove the checkpoint, with its contract, lock and state").addHelpText("after", '\nAmend a contract because it is wrong. "The work is hard" is no reason.').action(async (ids, options) => {
    const { report } = await (0, import_cli_run_and_print_shared.runAndPrint)("amend", options, async (context) => {
      const act = options.retire ? (await Promise.resolve().then(() => __toESM(require("./freeze-retire.js")))).retire : (await Promise.resolve().then(() => __toESM(require("./freeze-amend.js")))).amend;
      await act(context, { ...options, ids });
    });
    const done = `${options.retire ? "Retired" : "Amended"} ${ids.join(", ")}. Commit .loop-cycle/, and have a person approve the pull request.`;
    const unsure = !options.base && report.findings.some(({ code }) => code === "weak-proof");
    const caveat = unsure ? ["Unless it is done on the protected ref too, the gate will refuse this weak proof. Check with --base."] : [];
    (0, import_cli_run_and_print_shared.printNotes)(report.verdict === "pass" ? [done, ...caveat] : ["Nothing was written."], options);
  });
}
function addAppeal(program2) {
  judgingCommand(program2, "appeal", "Have the model judges weigh new evidence, as advice to the approver").argument("<id>", "a model-judged checkpoint").requiredOption("--evidence <file>", "a text file with the facts that the judges lacked").option("--concern <role>", "the role whose concern it answers; may be repeated (default: all under the threshold)", repeated).action(async (id, options) => {
    const request = { id, evidence: options.evidence, concerns: options.concern ?? [] };
    await (0, import_cli_run_and_print_shared.runAndPrint)("appeal", options, async (context) => (await Promise.resolve().then(() => __toESM(require("./freeze-appeal.js")))).appeal(context, request));
  });
}
function addAudit(program2) {
  judgingCommand(program2, "audit", "List every change to a frozen contract, with its commit, author and reason").option("--ref <ref>", "where the history ends (default: HEAD)").action(async ({ json = false, ref = "HEAD", ...options }) => {
    const result = await (0, import_cli_output_shared.runCommand)({ ...options, ...(0, import_cli_run_and_print_shared.processHost)(), mode: "audit" }, async (context) => {
      const { audit } = await Promise.resolve().then(() => __toESM(require("./audit-audit.js")));
      await audit(context, await (0, import_cli_output_shared.resolveCommit)(context.store.checkout, ref));
    });
    const { rows, report } = result;
    const { events = [] } = report;
    if (!json && (events.length > 0 || report.verdict === "pass")) {
      process.stdout.write(`${events.map(import_cli_output_shared.describeEvent).join("\n") || "No contract has been frozen."}

`);
    }
    await (0, import_cli_output_shared.printReport)(report, rows, json);
    (0, import_cli_output_shared.printOtherFolder)(result);
  });
}
function addCheck(program2) {
  changeCommand(program2, "check", "Run the base branch's tests on a change, and report those that it broke, changed or removed").option("--test <command>", "the command that runs the tests (default: detected from the project's files)").option("--mutants <n>", "the most faults to inject into a copy of the code, to see whether the tests notice; 0 for none (default: as in loop.yml, or 20)", amount).action(async (options) => {
    const { checkCommand } = await Promise.resolve().then(() => __toESM(require("./api-check.js")));
    await (0, import_cli_run_and_print_shared.hostAndPrint)(options, (host) => checkCommand({ ...options, ...host }));
  });
}
function addCollect(program2) {
  judgingCommand(program2, "collect", "Join the results of gate --shard into one verdict").argument("<dir...>", "the --out folder of each shard").action(async (folders, options) => {
    const { out } = options;
    if (out !== void 0 && folders.some((folder) => import_node_path.default.resolve(folder) === import_node_path.default.resolve(out))) {
      throw (0, import_cli_output_shared.invalidError)("--out is a shard's folder, whose ledger would be lost", "Give --out a folder of its own.");
    }
    await (0, import_cli_run_and_print_shared.runAndPrint)("collect", options, async (context) => (await Promise.resolve().then(() => __toESM(require("./gate-collect.js")))).collect(context, folders));
  });
}
function addDemo(program2) {
  plainCommand(program2, "demo", "See Gavel catch a changed test and enforce a contract, in a temporary repository").action(async ({ json }) => {
    const [{ demo }, { renderTerminal }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./demo-demo.js"))), Promise.resolve().then(() => __toESM(require("./report-terminal.js")))]);
    const steps = [];
    await demo((0, import_cli_run_and_print_shared.processHost)(), ({ title, command, report, rows }) => {
      steps.push({ title, command, report });
      if (!json) process.stdout.write(`${steps.length}. ${title}.

$ ${command}
${renderTerminal(report, rows, { color: (0, import_cli_output_shared.useColor)() })}
`);
    });
    if (json) (0, import_cli_output_shared.printJson)({ steps });
    process.exitCode = 0;
  });
}
function addFreeze(program2) {
  judgingCommand(program2, "freeze", "Prove that contracts fail without the work, and lock them").argument("[id...]", "the checkpoints (default: every draft whose prerequisites are done)").option("--base <ref>", "prove against the protected ref, when the work is on this branch already").action(async (ids, options) => {
    const { report, rows } = await (0, import_cli_run_and_print_shared.runAndPrint)("freeze", options, async (context) => (await Promise.resolve().then(() => __toESM(require("./freeze-freeze.js")))).freeze(context, { ids, base: options.base }));
    const wasDraft = (id) => report.checkpoints.some((known) => known.id === id && known.state === "draft");
    const locked = rows.flatMap((row) => row.check_name === "lock" && row.passed && wasDraft(row.checkpoint) ? [row.checkpoint] : []);
    if (locked.length > 0 && report.verdict === "pass") (0, import_cli_run_and_print_shared.printNotes)(["Commit .loop-cycle/ and merge it into the base branch. The gate enforces it from then on."], options);
    else if (locked.length > 0) (0, import_cli_run_and_print_shared.printNotes)([`Only ${locked.join(", ")} got a lock. Run gavel freeze again for the others.`], options);
    else if (report.verdict === "pass") (0, import_cli_run_and_print_shared.printNotes)(["No draft was ready to be frozen, so nothing was written."], options);
  });
}
function addGate(program2) {
  changeCommand(program2, "gate", "Do all that check does, and enforce the settings and contracts in .loop-cycle/").option("--static", "check only which files changed, and run no code").option("--shard <i/n>", "run one share of the checkpoints, such as 2/4; gavel collect joins the results").action(async (options) => {
    await (0, import_cli_run_and_print_shared.hostAndPrint)(options, (host) => (0, import_cli_output_shared.gateCommand)({ ...options, ...host }));
  });
}
function addHarden(program2) {
  judgingCommand(program2, "harden", "Put small bugs (mutants) into finished work, and report those that its contract misses").argument("[id...]", "the checkpoints (default: all that are done)").option("--min-score <percent>", "fail if a checkpoint's verifier catches a smaller share of its mutants", percent).option("--max-mutants <n>", "the most mutants for each checkpoint", count, 100).option("--minutes <n>", "start no more mutants after this long", minutes, 10).option("--seed <text>", "decides which mutants run, and in what order", "1").option("--mutant <id>", "run only this mutant; may be repeated", repeated).option("--promote", "save each checkpoint's first missed mutant, or those named with --mutant, as a fixture").action(async (ids, options) => {
    const onProgress = options.json || (0, import_cli_output_shared.useColor)(process.stderr) ? void 0 : logProgress;
    const { rows, files } = await (0, import_cli_run_and_print_shared.runAndPrint)("harden", options, async (context) => (await Promise.resolve().then(() => __toESM(require("./harden-harden.js")))).harden(context, { ...options, ids, only: options.mutant, onProgress }));
    const scores = rows.filter((row) => row.check_name === "score");
    (0, import_cli_run_and_print_shared.printNotes)(scores.map((row) => `${row.checkpoint}  ${row.output_snippet}`), options);
    if (options.promote && scores.length > 0) (0, import_cli_run_and_print_shared.printNotes)(promotionNotes(rows), options);
    else if (files && rows.some((row) => row.mutant?.status === "survived")) (0, import_cli_run_and_print_shared.printNotes)([`Every mutant is in ${files.report}. To keep a survivor as a fixture, add --promote.`], options);
  });
}
function logProgress(done, total2) {
  const tenths = (count2) => Math.floor(10 * count2 / total2);
  if (done === 1 || tenths(done) > tenths(done - 1)) process.stderr.write(`mutant ${done} of ${total2}
`);
}
function promotionNotes(rows) {
  const promoted = rows.filter((row) => row.check_name === "promote");
  if (promoted.length === 0) return ["No mutant survived, so none was promoted."];
  const ids = [...new Set(promoted.map((row) => row.checkpoint))].join(" ");
  return [...promoted.map((row) => `kept as  ${row.output_snippet}`), `Next, add a case that fails on it, and run: gavel amend ${ids} --because "<why>"`, "The amendment is refused while the verifier accepts the fixture. If it behaves just as the work does, delete it."];
}
var DECIMAL = /^\d+(\.\d+)?$/;
function percent(typed) {
  const digits = typed.replace(/%$/, "");
  if (DECIMAL.test(digits) && Number(digits) <= 100) return Number(digits);
  throw new InvalidArgumentError("Give a number from 0 to 100.");
}
function minutes(typed) {
  if (DECIMAL.test(typed) && Number(typed) > 0) return Number(typed);
  throw new InvalidArgumentError("Give a number over 0, such as 5 or 0.5.");
}
var PHASES = ["baseline", "after", "review", "proof", "control", "mutation"];
var FILE = "a ledger.jsonl (default: the history in refs/notes/gavel)";
function addLedger(program2) {
  const ledger = program2.command("ledger").description("Check, query and export the record of a run, or of all recorded runs");
  plainCommand(ledger, "verify", "Check that no row of a ledger was edited, dropped or moved").argument("[file]", FILE).option("--head <hex>", "the hash that it must end with (default: that in the report.json beside it)", hash).action(async (file, options) => (await Promise.resolve().then(() => __toESM(require("./cli-ledgers.js")))).verifyLedgers(file, options));
  plainCommand(ledger, "show", "Print a ledger as a table, an HTML report or another format").argument("[file]", FILE).addOption(new Option("--phase <phase>", "only the rows of this phase").choices(PHASES)).option("--checkpoint <id>", "only the rows of this checkpoint").option("--failed", "only the rows whose check did not pass").addOption(new Option("--format <format>", "what to print, if not a table").choices(Object.keys(import_cli_output_shared.FORMATS))).action(async (file, options) => (await Promise.resolve().then(() => __toESM(require("./cli-ledgers.js")))).showLedgers(file, options));
}
function hash(typed) {
  if (/^[0-9a-f]{64}$/i.test(typed)) return typed.toLowerCase();
  throw new InvalidArgumentError("Give the 64 hex digits of the report's ledger_head.");
}
function addPlan(program2) {
  judgingCommand(program2, "plan", "Have an agent turn a goal into contracts, on a new branch").argument("<goal>", "the goal in words, or a file that holds it").option("--planner <command>", "the agent: a shell command that reads its brief on standard input").addOption(presetOption()).option("--model <name>", "the planner's model; a preset is told to use it").action(async (goal, options) => {
    const { json = false, out, jobs, sandbox } = options;
    const host = (0, import_cli_run_and_print_shared.processHost)();
    const [{ planCommand }, { makerOf }, { formatEvent }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./api-plan.js"))), Promise.resolve().then(() => __toESM(require("./loop-maker-presets.js"))), Promise.resolve().then(() => __toESM(require("./loop-output-progress-line.js")))]);
    const planner = makerOf({ ...options, maker: options.planner });
    const onEvent = json ? void 0 : (event) => process.stderr.write(`${formatEvent(event, "planner")}
`);
    const result = await planCommand({ goal, planner, onEvent }, { ...host, out, jobs, sandbox });
    await (0, import_cli_output_shared.printReport)(result.report, result.rows, json);
    (0, import_cli_output_shared.printOtherFolder)(result);
    (0, import_cli_run_and_print_shared.printNotes)(result.notes, options);
  });
}
function addReproduce(program2) {
  judgingCommand(program2, "reproduce", "Run a commit's suites and done checkpoints again, or repeat a recorded run").addOption(new Option("--ref <ref>", "the commit (default: HEAD)").conflicts("ledger")).option("--times <n>", "how often to run it (default: 2, or 1 with --ledger)", count).option("--ledger <file>", "judge this ledger's commits again, and compare the results").option("--record", "append the ledger to the commit's note in refs/notes/gavel").action(async (options) => {
    const original = await originalOf(options);
    const notes = [];
    const { rows } = await (0, import_cli_run_and_print_shared.runAndPrint)("reproduce", options, async (context) => {
      if (original instanceof import_cli_output_shared.GavelError) throw original;
      const commit = await reproduceOrReplay(context, options, original);
      if (options.record) notes.push(`Recorded on ${commit.slice(0, 12)} in refs/notes/gavel. See: gavel ledger show`);
    });
    const replays = rows.filter((row) => row.check_name === "replay");
    if (replays[0] && replays.every(({ passed }) => passed)) notes.unshift(replays[0].output_snippet);
    (0, import_cli_run_and_print_shared.printNotes)(notes, options);
  });
}
async function originalOf({ ledger, out }) {
  if (ledger === void 0) return void 0;
  if (out !== void 0 && import_node_path2.default.resolve(out, "ledger.jsonl") === import_node_path2.default.resolve(ledger)) {
    throw (0, import_cli_output_shared.invalidError)("--out is the folder of the ledger to replay, which would be lost", "Give --out a folder of its own.");
  }
  const { loadOriginal } = await Promise.resolve().then(() => __toESM(require("./reproduce-original.js")));
  return (0, import_cli_output_shared.valueOrError)(() => loadOriginal(ledger));
}
async function reproduceOrReplay(context, options, original) {
  const { store, ledger } = context;
  const { appendRecord, localNotes } = await Promise.resolve().then(() => __toESM(require("./ledger-record.js")));
  const notesStore = localNotes(store);
  const common = { times: options.times, notes: await notesStore.tip() };
  const commit = original?.subject.head ?? await (0, import_cli_output_shared.resolveCommit)(store.checkout, options.ref ?? "HEAD");
  if (original) await (await Promise.resolve().then(() => __toESM(require("./reproduce-replay.js")))).replay(context, { ...common, original });
  else await (await Promise.resolve().then(() => __toESM(require("./reproduce-reproduce.js")))).reproduce(context, { ...common, commit });
  if (options.record) await appendRecord(store, notesStore, commit, ledger.rows);
  return commit;
}
function addRun(program2) {
  judgingCommand(program2, "run", "Have an agent do the work of each checkpoint, within a budget, on a new branch").argument("[id...]", "the checkpoints, with all that they need (default: all that are not done)").option("--maker <command>", "the agent: a shell command that reads its brief on standard input").addOption(presetOption()).option("--model <name>", "the agent's model; a preset is told to use it").option("--resume", "go on with the last run, and with what is left of its budget").option("--reviewed <id>", "let the agent start this irreversible checkpoint, which you have reviewed; may be repeated", repeated).option("--dry-run", "print the order, the budget and the most that it can cost, and run nothing").action(async (ids, options) => {
    const { makerOf } = await Promise.resolve().then(() => __toESM(require("./loop-maker-presets.js")));
    const requested = { ids, reviewed: options.reviewed ?? [], maker: makerOf(options) };
    await (options.dryRun ? dryRun : run)(await (0, import_cli_output_shared.findCheckout)(process.cwd(), process.env), requested, options);
  });
}
async function dryRun(checkout, requested, { json, resume = false, sandbox = "auto" }) {
  const { preview, previewLines } = await Promise.resolve().then(() => __toESM(require("./loop-start-dry-run.js")));
  const plan = await preview(checkout, { env: process.env, sandbox, signal: new AbortController().signal }, requested, resume);
  if (json) (0, import_cli_output_shared.printJson)(plan);
  else process.stdout.write(`${previewLines(plan).map(import_cli_output_shared.printable).join("\n")}
`);
  process.exitCode = 0;
}
async function run(checkout, requested, options) {
  const { json = false, resume = false, out, jobs, sandbox } = options;
  const host = (0, import_cli_run_and_print_shared.processHost)();
  const [{ loopCommand }, { formatEvent }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./api-loop.js"))), Promise.resolve().then(() => __toESM(require("./loop-output-progress-line.js")))]);
  const onEvent = json ? void 0 : (event) => process.stderr.write(`${formatEvent(event)}
`);
  const result = await loopCommand(checkout, { ...requested, resume, onEvent }, { ...host, out, jobs, sandbox });
  await (0, import_cli_output_shared.printReport)(result.report, result.rows, json);
  (0, import_cli_run_and_print_shared.printNotes)(result.notes, options);
}
function addSeal(program2) {
  plainCommand(program2, "seal", "Encrypt test cases, so that whoever does the work cannot read them").argument("[id]", "the checkpoint").argument("[file]", "a YAML file of cases, as in verify.yml").option("--to <recipient>", "the public key, age1...; may be repeated", repeated).addOption(new Option("--new-key", "print a new recipient and its secret key").conflicts("to")).action(async (id, file, options) => {
    const { document, lines } = options.newKey && id === void 0 ? await newKey() : await sealFile(id, file, options.to);
    if (options.json) (0, import_cli_output_shared.printJson)(document);
    else process.stdout.write(`${lines.map(import_cli_output_shared.printable).join("\n")}
`);
    process.exitCode = 0;
  });
}
async function newKey() {
  const document = await (await Promise.resolve().then(() => __toESM(require("./verify-age.js")))).newSealKey();
  const advice = "Anyone may seal with the recipient. Keep the key in your CI's secrets, as GAVEL_SEAL_KEY, and out of the maker's reach.";
  return { document, lines: [`recipient  ${document.recipient}`, `key        ${document.key}`, "", advice] };
}
async function sealFile(id, file, recipients) {
  if (id === void 0 || file === void 0 || !recipients) {
    throw (0, import_cli_output_shared.invalidError)("sealing takes a checkpoint, a file and a recipient", "Run `gavel seal ID FILE --to RECIPIENT`, or `gavel seal --new-key` alone.");
  }
  const { seal } = await Promise.resolve().then(() => __toESM(require("./freeze-seal.js")));
  const checkout = await (0, import_cli_output_shared.findCheckout)(process.cwd(), process.env, (0, import_cli_output_shared.cancellation)(process));
  const document = await (0, import_cli_output_shared.withStore)(checkout, (store) => seal(store, id, file, recipients));
  const lines = [`Sealed ${(0, import_cli_output_shared.plural)(document.cases, "case")} into ${document.path}.`, ...document.exposed ? [`Move ${file} out of the repository before you commit: it is not encrypted.`] : [], `Next: ${document.frozen ? `gavel amend ${id} --because "<why>"` : `gavel freeze ${id}`}`];
  return { document, lines };
}
function addVerify(program2) {
  judgingCommand(program2, "verify", "Run contracts and test suites in a fresh copy of the working tree").argument("[id...]", "the checkpoints (default: all that are done, and the suites)").action(async (ids, options) => {
    const { report, rows } = await (0, import_cli_run_and_print_shared.hostAndPrint)(options, (host) => (0, import_cli_output_shared.verifyCommand)({ ...options, ...host, ids }));
    if (report.verdict !== "pass") return;
    if (report.suites.length > 0) {
      (0, import_cli_run_and_print_shared.printNotes)(["This shows that the tests pass as they are now. `gavel gate` also shows what a change did to them."], options);
    } else if (!rows.some((row) => row.check_name === "verifier")) {
      (0, import_cli_run_and_print_shared.printNotes)(["No checkpoint is done, so nothing ran. Name one to try it."], options);
    }
  });
}
function addWatch(program2) {
  plainCommand(program2, "watch", "Show what gavel run has done so far, and follow it to its end").argument("[run]", "the run's id (default: the latest)").option("--after <seq>", "leave out the events up to this number", (typed) => typed === "0" ? 0 : count(typed)).action(async (id, { json, after }) => {
    const [{ watch }, { formatEvent }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./loop-output-watch.js"))), Promise.resolve().then(() => __toESM(require("./loop-output-progress-line.js")))]);
    const watched = await watch(await (0, import_cli_output_shared.findCheckout)(process.cwd(), process.env), { id, after }, (event) => {
      if (!json) process.stdout.write(`${formatEvent(event)}
`);
    });
    if (json) (0, import_cli_output_shared.printJson)({ version: 1, ...watched });
    else if (watched.state === "crashed") process.stdout.write("The run's process is gone. Go on with: gavel run --resume\n");
    process.exitCode = 0;
  });
}
function addCache(program2) {
  const cache = program2.command("cache").description("Show, fill or clear what Gavel keeps between runs");
  cache.command("show", { isDefault: true }).description("Show what is in the cache, and its limit").option("--json", "print one JSON document and nothing else").action((options) => showCache(options, false));
  plainCommand(cache, "clear", "Empty the cache, except for what a run is using").action((options) => showCache(options, true));
  judgingCommand(cache, "warm", "Fill the cache from the base branch").addOption(baseOption()).action(async (options) => {
    const [{ warmCommit }, { resolveEnds }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./api-warm.js"))), Promise.resolve().then(() => __toESM(require("./git-refs.js")))]);
    await (0, import_cli_run_and_print_shared.runAndPrint)("warm", options, async (context) => warmCommit(context, (await resolveEnds(context.store.checkout, options.base, "HEAD")).base));
  });
}
async function showCache(options, clears) {
  const [{ cacheLimit, cacheParts, removeParts }, { cacheHome }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./cache-contents.js"))), Promise.resolve().then(() => __toESM(require("./cache-home.js")))]);
  const [folder, limit] = [cacheHome(process.env), cacheLimit(process.env)];
  if (!folder) throw (0, import_cli_output_shared.environmentError)("this user has no folder for a cache", "Set HOME or XDG_CACHE_HOME.");
  const before = cacheParts(folder);
  const parts = clears ? await removeParts(folder, before) : before;
  const [bytes, freed] = [total(parts), total(before) - total(parts)];
  const inUse = parts.length > 0 ? ` A run is using ${(0, import_cli_output_shared.plural)(parts.length, "part")}: clear it again when that has ended.` : "";
  printPlain(options, { folder, limit, bytes, freed, parts }, [clears ? [`Removed ${megabytes(freed)}.${inUse}`] : [], [`${folder} holds ${megabytes(bytes)}, and may hold ${megabytes(limit)}.`], parts.map(({ bytes: bytes2, name, command, project }) => {
    const what = command === void 0 ? name : `${(0, import_cli_output_shared.clip)(command.replace(/\s+/g, " "), 60)}  (${project})`;
    return `${megabytes(bytes2).padStart(10)}  ${what}`;
  })]);
}
var total = (parts) => parts.reduce((sum, { bytes }) => sum + bytes, 0);
var megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
function addDoctor(program2) {
  plainCommand(program2, "doctor", "Check this machine, the settings, the workflows and the branch's rules on GitHub").action(async (options) => {
    const { diagnose } = await Promise.resolve().then(() => __toESM(require("./doctor-doctor.js")));
    const checks = await inProject((project) => diagnose(project, process.env, () => askGitHub(project)));
    const ok = checks.every(({ status }) => status !== "fail");
    printPlain(options, { ok, checks }, [checks.flatMap(linesOf)], ok ? 0 : 1);
  });
}
async function askGitHub({ store }) {
  const [{ Client }, { clientOptionsOf, readMergeRules }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./github-api-client.js"))), Promise.resolve().then(() => __toESM(require("./github-api-merge-rules.js")))]);
  const { stdout } = await store.tryGit(["config", "--get", "remote.origin.url"]);
  const options = clientOptionsOf(process.env, stdout.toString().trim());
  return "unasked" in options ? options : readMergeRules(new Client(options));
}
function linesOf({ name, status, message, fix, path: path4 }) {
  const head = `${(status === "fail" ? "FAIL" : status).padEnd(6)}${name.padEnd(13)}`;
  return [`${head}${path4 ? `${path4}: ` : ""}${message}`, ...fix ? [" ".repeat(head.length) + fix] : []];
}
function addFixture(program2) {
  const auto = new Option("--auto", "put faults into work that exists, and save a few that the verifier rejects");
  plainCommand(program2, "fixture", "Save a wrong version of the work, which the contract must reject").argument("<id>", "the checkpoint").argument("[name]", "what is wrong with it, such as off-by-one").option("--from <ref>", "take the scope as it is at this commit (default: as edited in the working tree)").addOption(new Option("--restore", "then put the edited files back as they are at HEAD").conflicts("from")).addOption(auto.conflicts(["from", "restore"])).action((id, name, options, command) => {
    if (options.auto) return name === void 0 ? saveFaults(id, options) : command.error("error: --auto takes no name");
    if (name === void 0) return command.error("error: missing required argument 'name'");
    return scaffoldAndPrint(options, async (project) => (await Promise.resolve().then(() => __toESM(require("./setup-fixture-fixture.js")))).saveFixture(project, { ...options, id, name }));
  });
}
async function saveFaults(id, { json }) {
  const { printNotes: printNotes2, runAndPrint: runAndPrint2 } = await Promise.resolve().then(() => __toESM(require("./cli-run-and-print.js")));
  const options = { json, sandbox: "auto" };
  const { report, rows } = await runAndPrint2("fixture", options, async (context) => (await Promise.resolve().then(() => __toESM(require("./harden-auto-fixtures.js")))).saveAutoFixtures(context, id));
  const written = rows.filter((row) => row.check_name === "promote").map((row) => `wrote  ${row.output_snippet}`);
  const isDraft = report.checkpoints.some((checkpoint) => checkpoint.id === id && checkpoint.state === "draft");
  const next = isDraft ? `gavel freeze ${id}` : `gavel amend ${id} --because "<why>"`;
  if (written.length > 0) printNotes2([...written, `Next, run: ${next}`], options);
}
function addInit(program2) {
  plainCommand(program2, "init", "Write Gavel's settings (.loop-cycle/loop.yml) and GitHub workflows, and overwrite nothing").option("--strict", "hold people to the same rules as bots, and allow only changes that a contract covers").addOption(new Option("--from <dir>", "start from the settings and contracts that `gavel template` wrote there").conflicts("strict")).option("--action <uses>", "how the workflows name the Action, as OWNER/gavel@COMMIT_SHA").action((options) => scaffoldAndPrint(options, async (project) => (await Promise.resolve().then(() => __toESM(require("./setup-init-init.js")))).init(project, options)));
}
function addNew(program2) {
  plainCommand(program2, "new", "Add a checkpoint (a task) and write its contract").argument("<id>", "letters, digits, - and _").requiredOption("--scope <glob>", "files that the work may touch, from the root; may be repeated", repeated).requiredOption("--deliverable <text>", "what the work delivers, in a line").option("--test <command>", "the command that tests it, run from the root (default: a verifier to fill in)").option("--needs <id>", "a checkpoint that must be done first; may be repeated", repeated).option("--adopt", "the work exists already, so mark the checkpoint as done").action((id, options) => scaffoldAndPrint(options, async (project) => (await Promise.resolve().then(() => __toESM(require("./setup-new-new.js")))).newCheckpoint(project, { ...options, id })));
}
function addStatus(program2) {
  plainCommand(program2, "status", "Show the test suites, the checkpoints and the next step").action(async (options) => {
    const [{ statusCommand }, { drawTree }] = await Promise.all([Promise.resolve().then(() => __toESM(require("./api-status.js"))), Promise.resolve().then(() => __toESM(require("./setup-status-draw-tree.js")))]);
    const status = await statusCommand({ cwd: process.cwd(), env: process.env });
    const overlaps = status.overlaps.map(({ checkpoints, paths }) => `The scopes of ${(0, import_cli_output_shared.formatList)(checkpoints)} overlap in ${(0, import_cli_output_shared.formatList)(paths, 3)}`);
    const picture = drawTree(status.checkpoints);
    printPlain(options, status, [[status.goal.trim()], status.suites.map(suiteLine), picture, (0, import_cli_output_shared.truncateList)(overlaps, 10), stepLines([status.next])]);
  });
}
function suiteLine({ id, run: run2, dir, scope }) {
  const remarks = [dir !== "." && `in ${dir}`, scope.length > 0 ? `scope ${(0, import_cli_output_shared.formatList)(scope)}` : "no scope"];
  return `suite ${id}  ${run2.trim()}  (${remarks.filter(Boolean).join("; ")})`;
}
function addTemplate(program2) {
  plainCommand(program2, "template", "Copy the settings and contracts, as drafts, to start another project").argument("<dir>", "the folder to write; nothing in it is overwritten").action((dir, options) => scaffoldAndPrint(options, async (project) => {
    const { lawOf } = await Promise.resolve().then(() => __toESM(require("./setup-project-law.js")));
    const { alreadyThere, exists, writeAll } = await Promise.resolve().then(() => __toESM(require("./project-write-files.js")));
    const { LAW_DIR: LAW_DIR2 } = await Promise.resolve().then(() => __toESM(require("./law-paths.js")));
    const { templateOf } = await Promise.resolve().then(() => __toESM(require("./setup-template-export.js")));
    const { files, notes } = await templateOf(project.store, await lawOf(project));
    const folder = import_node_path3.default.resolve(dir);
    if (exists(folder, LAW_DIR2)) throw alreadyThere(import_node_path3.default.join(dir, LAW_DIR2));
    writeAll(folder, files);
    const next = [{ text: "In the new project, run:", command: `gavel init --from ${(0, import_cli_output_shared.shellQuote)(folder)}` }];
    return { written: files.map((file) => import_node_path3.default.join(dir, file.path)), kept: [], moved: [], notes, next };
  }));
}
var COMMANDS = { "Protect your tests:": [addCheck, addDemo, addInit, addGate, addStatus, addDoctor], "Write the tests first, as contracts:": [addNew, addFixture, addFreeze, addVerify, addAmend, addSeal, addAppeal, addHarden, addTemplate], "Work with coding agents:": [addAgent, addPlan, addRun, addWatch, addHook, addMcp], "Records and upkeep:": [addLedger, addReproduce, addAudit, addCollect, addCache] };
function buildProgram(groups = COMMANDS) {
  const program2 = new Command("gavel").description("Catches tests that were changed to fit the code. To start, run `gavel check` on a branch.").version(import_cli_output_shared.package_default.version).addHelpText("after", "\nExit status: 0 pass, 1 fail, 2 could not judge, 3 the agent loop halted.").configureOutput({ outputError: () => {
  } }).exitOverride();
  for (const [heading, commands] of Object.entries(groups)) {
    program2.commandsGroup(heading);
    for (const add of commands) add(program2);
  }
  return program2.helpCommand(true);
}
async function runProgram(args) {
  const program2 = buildProgram(args[0] === "gate" ? { "Commands:": [addGate] } : COMMANDS);
  const command = program2.commands.find((known) => known.name() === args[0]);
  try {
    await program2.parseAsync(args, { from: "user" });
  } catch (thrown) {
    const misused = thrown instanceof CommanderError;
    if (misused && (thrown.exitCode === 0 || askedForHelp(program2, args))) {
      process.exitCode = 0;
      return;
    }
    const out = outFolderIn(args);
    if (misused && out) (0, import_cli_output_shared.clearIdleFolder)(out);
    const fault = misused ? misuse(thrown, program2, command, args) : thrown;
    await (0, import_cli_output_shared.printFailure)(fault, command?.name() ?? "usage", args.includes("--json"), out);
  }
}
function askedForHelp({ commands }, [first, topic]) {
  return first === "help" && (topic === void 0 || commands.some((known) => known.name() === topic));
}
function outFolderIn(args) {
  const out = args.map((arg, at) => arg === "--out" ? args[at + 1] : /^--out=(.+)/.exec(arg)?.[1]).findLast(Boolean);
  return out && import_node_fs.default.existsSync(out) && import_node_fs.default.statSync(out).isDirectory() ? out : void 0;
}
function misuse({ code, message }, program2, command, args) {
  const see = `See: gavel ${command ? `${command.name()} ` : ""}--help`;
  if (code === "commander.help") {
    const topic = args[0] === "help" ? args[1] : void 0;
    const names = program2.commands.map((known) => known.name());
    return topic ? (0, import_cli_output_shared.invalidError)(`unknown command '${topic}'`, (0, import_cli_output_shared.didYouMean)(topic, names) + see) : (0, import_cli_output_shared.invalidError)("no command was given", see);
  }
  const flags = command?.options.flatMap(({ long }) => long ?? []) ?? [];
  const typo = args.find((arg) => /^--[\w-]+$/.test(arg) && !flags.includes(arg));
  if (code === "commander.missingMandatoryOptionValue" && typo) return (0, import_cli_output_shared.invalidError)(`unknown option '${typo}'`, (0, import_cli_output_shared.didYouMean)(typo, flags) + see);
  const [problem = "", hint] = message.replace(/^error: /, "").split("\n");
  return (0, import_cli_output_shared.invalidError)(problem, `${hint ? `${hint.replace(/^\(|\)$/g, "")} ` : ""}${see}`);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  buildProgram,
  runProgram
});
