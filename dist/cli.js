#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RETAINED_FOLDER,
  Readers,
  SWEEP_RECORD,
  SWEEP_RECORD_VERSION,
  TestNames,
  addUp,
  analyseRepository,
  analyseWorkspace,
  buildChanged,
  buildCoverage,
  buildMap,
  buildMutationResults,
  buildReport,
  buildRisk,
  buildShards,
  changedFunctions,
  changedPaths,
  coverageGates,
  digestOf,
  edgesOf,
  extractOptions,
  functionKeys,
  hashesOf,
  isMutmutFolder,
  likeliestRoutes,
  loadJunit,
  matchRun,
  normalisedLines,
  notRunWarning,
  otherLanguagesOf,
  placeBase,
  quickCheckFiles,
  readBaseReport,
  readChange,
  readChanges,
  readChurn,
  readCommitChange,
  readEdits,
  resultsIn,
  runOrder,
  selectTests,
  selectionWarnings,
  statsOf,
  survivorsOf,
  timingsWarning
} from "./chunk-7KTI2F6D.js";
import {
  GraphBuilder,
  NoUsableReportError,
  Resolver,
  buildGraph,
  closestWord,
  commitSnapshot,
  findExtensions,
  functionsIn,
  importedFiles,
  indexFiles,
  isInRepository,
  isInitialiser,
  isProjectFolder,
  isReported,
  isResolvedCall,
  isResolvedOrDispatched,
  isRunnable,
  isSourceFunction,
  linkerOf,
  listIndex,
  loadConfig,
  loadCoverage,
  locationOf,
  mappingsOf,
  nativeLibraryFiles,
  parseOutlinedFiles,
  readWorkspace,
  workTreeSnapshot
} from "./chunk-EDJOXS5B.js";
import {
  allInputs
} from "./chunk-6QZ5PQ5T.js";
import {
  bodyOf
} from "./chunk-SPPNITP7.js";
import "./chunk-T6KOB2BU.js";
import "./chunk-TJENFZP4.js";
import {
  code,
  prose,
  renderBadge,
  renderMarkdown
} from "./chunk-OMAT2PXV.js";
import {
  Report
} from "./chunk-SUCY4TIV.js";
import {
  openRepository
} from "./chunk-CWGPPNTO.js";
import {
  activitiesOf,
  checkRecording,
  defaultRecordingPath,
  findCommits,
  findRecording,
  functionId,
  mergeTests,
  partsOf,
  readRecordings,
  requireCommit,
  requireWritable,
  worstOutcome,
  writeRecording
} from "./chunk-LDZG5FKA.js";
import {
  findNamedFiles,
  git,
  gitFields,
  isFile,
  openDisk,
  orNull,
  pathInside,
  realPath
} from "./chunk-DPWSM5PF.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  commandsWithinLimit,
  filesByRunner,
  shellQuoted,
  shellText,
  withoutRepeats
} from "./chunk-WFZ6ZETF.js";
import {
  MAX_SHARDS,
  NO_COVERAGE,
  TESTS_RUN,
  actionText,
  attributionText,
  branchesText,
  comparisonLists,
  coveredLinesText,
  evidenceText,
  joinParagraphs,
  location,
  logLine,
  makeTempFolder,
  omittedLine,
  pathText,
  percentText,
  printable,
  printableCommand,
  rangesOf,
  recordedRuns,
  recordedText,
  renderChangedText,
  renderCoverageText,
  renderReportText,
  renderRiskText,
  renderWarningsText,
  routeText,
  section,
  selectionVerdict,
  shortened,
  table,
  verdict,
  warningText,
  withTempFolder
} from "./chunk-QV2YYZNC.js";
import {
  Count,
  percent
} from "./chunk-WZQA7M4P.js";
import {
  pluralise,
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  array,
  literal,
  number,
  object,
  parse,
  pick,
  string
} from "./chunk-EIU6KCL5.js";
import {
  LANGUAGES,
  isProjectFile,
  isToolFolder
} from "./chunk-VO3SH2NM.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-HQFU6NM2.js";
import "./chunk-4PPFPJAU.js";
import "./chunk-GESM3EXX.js";
import "./chunk-3TB7KD3J.js";
import "./chunk-LWRRHMMO.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-QQPLXRAB.js";
import {
  Lines
} from "./chunk-GYWXG766.js";
import "./chunk-LDSUQ5DO.js";
import {
  functionUnits
} from "./chunk-BEY46DPR.js";
import {
  definitelyLoaded,
  isPossibleLoad
} from "./chunk-KRGNFNJC.js";
import "./chunk-I7GCMSKV.js";
import {
  stringsOf,
  tableAt
} from "./chunk-72RY2P4V.js";
import {
  parse as parse2
} from "./chunk-QUIRMYCO.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-BIBAEV6M.js";
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  append,
  at,
  compareText,
  getOrCreate,
  groupBy,
  memoize,
  reachableFrom,
  sum,
  unique
} from "./chunk-U2H5QJ53.js";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code2, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code2;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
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
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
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
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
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
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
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
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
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
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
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
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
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
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description) {
          return helper.formatItem(term, termWidth, description, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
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
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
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
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description)) {
          formattedDescription = description;
        } else {
          const wrappedDescription = helper.boxWrap(description, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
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
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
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
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description) {
        this.defaultValue = value;
        this.defaultValueDescription = description;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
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
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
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
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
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
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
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
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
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
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write2) => write2(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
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
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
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
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description) {
        return new Argument2(name, description);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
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
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code2, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code2, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description) {
        return new Option2(flags, description);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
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
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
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
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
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
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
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
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description, parseArg, defaultValue) {
        return this._optionEx({}, flags, description, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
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
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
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
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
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
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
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
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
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
        proc.on("close", (code2) => {
          code2 = code2 ?? 1;
          if (!exitCallback) {
            process2.exit(code2);
          } else {
            exitCallback(
              new CommanderError2(
                code2,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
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
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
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
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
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
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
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
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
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
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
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
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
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
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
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
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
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
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code2 = config.code || "commander.error";
        this._exit(exitCode, code2, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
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
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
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
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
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
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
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
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text = helper.formatHelp(this, helper);
        if (context.hasColors) return text;
        return this._outputConfiguration.stripColor(text);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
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
        const write2 = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write: write2, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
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
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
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
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description ?? "display help for command"
        );
        if (flags || description) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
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
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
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
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description) => new Option2(flags, description);
    exports.createArgument = (name, description) => new Argument2(name, description);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// node_modules/isexe/windows.js
var require_windows = __commonJS({
  "node_modules/isexe/windows.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs = __require("fs");
    function checkPathExt(path, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i = 0; i < pathext.length; i++) {
        var p = pathext[i].toLowerCase();
        if (p && path.substr(-p.length).toLowerCase() === p) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat, path, options) {
      if (!stat.isSymbolicLink() && !stat.isFile()) {
        return false;
      }
      return checkPathExt(path, options);
    }
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, path, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), path, options);
    }
  }
});

// node_modules/isexe/mode.js
var require_mode = __commonJS({
  "node_modules/isexe/mode.js"(exports, module) {
    module.exports = isexe;
    isexe.sync = sync;
    var fs = __require("fs");
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), options);
    }
    function checkStat(stat, options) {
      return stat.isFile() && checkMode(stat, options);
    }
    function checkMode(stat, options) {
      var mod = stat.mode;
      var uid = stat.uid;
      var gid = stat.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o = parseInt("001", 8);
      var ug = u | g;
      var ret = mod & o || mod & g && gid === myGid || mod & u && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});

// node_modules/isexe/index.js
var require_isexe = __commonJS({
  "node_modules/isexe/index.js"(exports, module) {
    var fs = __require("fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module.exports = isexe;
    isexe.sync = sync;
    function isexe(path, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve11, reject) {
          isexe(path, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve11(is);
            }
          });
        });
      }
      core(path, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path, options) {
      try {
        return core.sync(path, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});

// node_modules/which/which.js
var require_which = __commonJS({
  "node_modules/which/which.js"(exports, module) {
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path = __require("path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i) => new Promise((resolve11, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve11(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve11(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve11, reject) => {
        if (ii === pathExt.length)
          return resolve11(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve11(p + ext);
          }
          return resolve11(subStep(p, i, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i = 0; i < pathEnv.length; i++) {
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module.exports = which;
    which.sync = whichSync;
  }
});

// node_modules/path-key/index.js
var require_path_key = __commonJS({
  "node_modules/path-key/index.js"(exports, module) {
    "use strict";
    var pathKey = (options = {}) => {
      const environment = options.env || process.env;
      const platform = options.platform || process.platform;
      if (platform !== "win32") {
        return "PATH";
      }
      return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module.exports = pathKey;
    module.exports.default = pathKey;
  }
});

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = __commonJS({
  "node_modules/cross-spawn/lib/util/resolveCommand.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var which = require_which();
    var getPathKey = require_path_key();
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path.delimiter : void 0
        });
      } catch (e) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module.exports = resolveCommand;
  }
});

// node_modules/cross-spawn/lib/util/escape.js
var require_escape = __commonJS({
  "node_modules/cross-spawn/lib/util/escape.js"(exports, module) {
    "use strict";
    var metaCharsRegExp = /([()\][%!^"`<>&|;, *?])/g;
    function escapeCommand(arg) {
      arg = arg.replace(metaCharsRegExp, "^$1");
      return arg;
    }
    function escapeArgument(arg, doubleEscapeMetaChars) {
      arg = `${arg}`;
      arg = arg.replace(/(?=(\\+?)?)\1"/g, '$1$1\\"');
      arg = arg.replace(/(?=(\\+?)?)\1$/, "$1$1");
      arg = `"${arg}"`;
      arg = arg.replace(metaCharsRegExp, "^$1");
      if (doubleEscapeMetaChars) {
        arg = arg.replace(metaCharsRegExp, "^$1");
      }
      return arg;
    }
    module.exports.command = escapeCommand;
    module.exports.argument = escapeArgument;
  }
});

// node_modules/shebang-regex/index.js
var require_shebang_regex = __commonJS({
  "node_modules/shebang-regex/index.js"(exports, module) {
    "use strict";
    module.exports = /^#!(.*)/;
  }
});

// node_modules/shebang-command/index.js
var require_shebang_command = __commonJS({
  "node_modules/shebang-command/index.js"(exports, module) {
    "use strict";
    var shebangRegex = require_shebang_regex();
    module.exports = (string2 = "") => {
      const match = string2.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = __commonJS({
  "node_modules/cross-spawn/lib/util/readShebang.js"(exports, module) {
    "use strict";
    var fs = __require("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command, "r");
        fs.readSync(fd, buffer, 0, size, 0);
        fs.closeSync(fd);
      } catch (e) {
      }
      return shebangCommand(buffer.toString());
    }
    module.exports = readShebang;
  }
});

// node_modules/cross-spawn/lib/parse.js
var require_parse = __commonJS({
  "node_modules/cross-spawn/lib/parse.js"(exports, module) {
    "use strict";
    var path = __require("path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isCmdShimRegExp = /node_modules[\\/].bin[\\/][^\\/]+\.cmd$/i;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        const needsDoubleEscapeMetaChars = isCmdShimRegExp.test(commandFile);
        parsed.command = path.normalize(parsed.command);
        parsed.command = escape.command(parsed.command);
        parsed.args = parsed.args.map((arg) => escape.argument(arg, needsDoubleEscapeMetaChars));
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse3(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module.exports = parse3;
  }
});

// node_modules/cross-spawn/lib/enoent.js
var require_enoent = __commonJS({
  "node_modules/cross-spawn/lib/enoent.js"(exports, module) {
    "use strict";
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp2, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp2.emit;
      cp2.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp2, "error", err);
          }
        }
        return originalEmit.apply(cp2, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});

// node_modules/cross-spawn/index.js
var require_cross_spawn = __commonJS({
  "node_modules/cross-spawn/index.js"(exports, module) {
    "use strict";
    var cp2 = __require("child_process");
    var parse3 = require_parse();
    var enoent = require_enoent();
    function spawn2(command, args, options) {
      const parsed = parse3(command, args, options);
      const spawned = cp2.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command, args, options) {
      const parsed = parse3(command, args, options);
      const result = cp2.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module.exports = spawn2;
    module.exports.spawn = spawn2;
    module.exports.sync = spawnSync;
    module.exports._parse = parse3;
    module.exports._enoent = enoent;
  }
});

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/cli/output.ts
var EXIT = { input: 1, usage: 2, gate: 3 };
function print(result, format, render) {
  if (format !== "json") process.stderr.write(renderWarningsText(result.warnings));
  process.stdout.write(format === "json" ? `${JSON.stringify(result, null, 2)}
` : render(result));
}
function enforceGates(gates) {
  for (const { message } of gates.filter((gate) => !gate.passed)) {
    console.error(`testreach: ${printable(message)}`);
    process.exitCode = EXIT.gate;
  }
}

// package.json
var package_default = {
  name: "testreach",
  version: "0.1.0",
  description: "Tells a pull request which tests to run, which changed lines ran and which changed functions a test reaches.",
  license: "MIT",
  type: "module",
  bin: {
    testreach: "dist/cli.js"
  },
  files: [
    "dist",
    "docs/report.schema.json"
  ],
  engines: {
    node: ">=20"
  },
  scripts: {
    bundle: "node scripts/bundle.mjs",
    format: "biome check --write",
    lint: "biome ci --error-on-warnings",
    test: "vitest run --project core",
    typecheck: "tsc",
    bench: "node test/bench/run.mjs",
    demo: "node scripts/demo.mjs",
    schema: "node scripts/schema.mjs",
    "test:tools": "node scripts/setup-tools.mjs && node scripts/setup-better-tests-tools.mjs && vitest run --project tools"
  },
  devDependencies: {
    "@actions/artifact": "6.3.1",
    "@actions/core": "3.0.1",
    "@actions/github": "9.1.1",
    "@babel/parser": "7.29.21",
    "@babel/types": "7.29.20",
    "@biomejs/biome": "2.6.11",
    "@jridgewell/sourcemap-codec": "1.6.0",
    "@octokit/rest": "22.0.1",
    "@types/cross-spawn": "6.0.6",
    "@types/node": "20.19.43",
    "@types/picomatch": "4.0.3",
    "@types/shell-quote": "1.7.5",
    "@valibot/to-json-schema": "1.8.1",
    "@vscode/tree-sitter-wasm": "0.3.1",
    ajv: "8.20.0",
    commander: "14.0.3",
    "cross-spawn": "7.0.6",
    esbuild: "0.28.2",
    "fast-check": "4.11.1",
    "fastest-levenshtein": "1.0.16",
    fflate: "0.8.4",
    ini: "6.0.0",
    "js-yaml": "5.6.2",
    "jsonc-parser": "3.3.1",
    "markdown-it": "15.0.3",
    picomatch: "4.0.7",
    "resolve.exports": "2.0.4",
    saxes: "6.0.0",
    "shell-quote": "1.12.0",
    "simple-git": "4.3.0",
    "smol-toml": "1.9.1",
    typescript: "7.1.2",
    valibot: "1.6.0",
    vite: "7.3.8",
    vitest: "4.1.12",
    "web-tree-sitter": "0.27.2",
    yaml: "2.9.1"
  }
};

// src/render/terminal/assertions.ts
var COLUMNS = [
  { title: "Assertion", cell: (row) => row.assertion_location },
  { title: "Type", cell: (row) => row.assertion_type },
  { title: "Effect", cell: (row) => row.side_effect_type },
  { title: "Confidence", cell: (row) => row.confidence, align: "right" },
  { title: "Test", cell: (row) => row.test_function }
];
function renderAssertionsText({ mappings }) {
  const byTarget = groupBy(mappings, (row) => `${row.name} (${location(row)})`);
  const total = mappings.length === 0 ? "No assertion was traced to a function." : `${pluralise(mappings.length, "assertion")} about ${pluralise(byTarget.size, "function")}.`;
  return joinParagraphs([...[...byTarget].map(([target, rows]) => section(target, table(COLUMNS, rows))), [total]]);
}

// src/report/assertions.ts
async function buildAssertions({ graph, warnings }, change) {
  if (!change) return { mappings: mappingsOf(graph, () => true), warnings };
  const [edits, hasAddedLine] = await Promise.all([readEdits(change, graph.workspace), addedLinesOf(change)]);
  const changed = new Set(
    edits.flatMap(({ file, code: code2 }) => code2?.units.map(({ id }) => graph.nodesOf.get(file)?.[id]) ?? [])
  );
  return {
    mappings: mappingsOf(graph, (target, places) => changed.has(target) || places.some(hasAddedLine)),
    warnings
  };
}
async function addedLinesOf({ files, after }) {
  const edited = files.filter(({ status, hunks }) => status !== "deleted" && hunks.length > 0);
  const texts = await after.read(edited.map(({ file }) => file));
  const byPath = new Map(
    edited.flatMap(({ file, hunks }) => {
      const text = texts.get(file);
      return typeof text === "string" ? [[file, { hunks, lines: new Lines(text) }]] : [];
    })
  );
  return ({ file, span }) => {
    const edit = byPath.get(file);
    if (!edit) return false;
    const [first, last] = [edit.lines.lineAt(span[0]), edit.lines.lineAt(span[1] - 1)];
    return edit.hunks.some(
      ({ new_start: start2, new_count: count }) => count > 0 && start2 <= last && first < start2 + count
    );
  };
}

// src/cli/inputs.ts
import { isAbsolute, relative, resolve as resolve2, sep } from "node:path";

// src/cli/named-output.ts
import { fstatSync } from "node:fs";
import { resolve } from "node:path";
var STDOUT = 1;
var STDERR = 2;
function namedOutput(root, patterns, folder) {
  const files = new Set(
    patterns.flatMap((pattern) => orNull(() => findNamedFiles(root, [pattern], "report", "anywhere")) ?? [])
  );
  const output = folder === void 0 ? null : pathInside(root, resolve(root, folder));
  const results = output === null ? null : orNull(() => resultsIn(root, output));
  const isMutationOutput = (path, tracked) => path === results || output !== null && isWithin(path, output) && !isProjectFolder(output, tracked);
  const streams = [STDOUT, STDERR].flatMap((stream) => orNull(() => fstatSync(stream)) ?? []);
  const redirected = streams.filter((stats) => stats.isFile());
  const disk = openDisk(root);
  const isRedirected = (path) => redirected.some(({ dev, ino }) => disk.stat(path)?.ino === ino && disk.stat(path)?.dev === dev);
  return (path, tracked) => files.has(path) || isMutationOutput(path, tracked) || isRedirected(path);
}

// src/cli/progress.ts
var DELAY_MS = 1500;
var MANY_FILES = 3e3;
function progressLine() {
  const { stderr } = process;
  if (!stderr.isTTY) return void 0;
  return (done, total) => {
    if (performance.now() < DELAY_MS) return;
    stderr.cursorTo(0);
    stderr.clearLine(0);
    if (done < total) stderr.write(`Reading ${done} of ${total} files`);
    else if (total >= MANY_FILES) stderr.write(`Read ${total} files. Building the call graph.
`);
  };
}

// src/cli/inputs.ts
async function loadContext({
  config: path,
  detectSpawns,
  cache
}) {
  const repository = await openRepository(process.cwd());
  const config = await loadConfig(repository, path && relativeToRoot(repository, path));
  return {
    repository,
    config: { ...config, detect_spawns: detectSpawns ?? config.detect_spawns },
    cache,
    onProgress: progressLine()
  };
}
function changeOf({ repository }, options) {
  const { baseRef, staged = false, coverage, lcov, junit, timings, mutationResults } = options;
  const named = [
    coverage,
    lcov,
    junit,
    timings,
    mutationResults,
    options.baseReport,
    options.writeBaseReport,
    options.writeBadge,
    options.recording || []
  ].flatMap((patterns2) => patterns2 ?? []);
  const patterns = named.map((pattern) => relativeToRoot(repository, pattern));
  const folder = mutationResults && relativeToRoot(repository, mutationResults);
  return readChange(repository, { baseRef, staged, isOutput: namedOutput(repository.root, patterns, folder) });
}
function coverageOf({ repository }, { files }, options, wanted) {
  const patterns = [...options.coverage ?? [], ...options.lcov ?? []].map(
    (pattern) => relativeToRoot(repository, pattern)
  );
  const sourceRoot = options.sourceRoot === void 0 ? null : relativeToRoot(repository, options.sourceRoot);
  return loadCoverage({ root: repository.root, files, patterns, sourceRoot, wanted, scope: "anywhere" });
}
async function optionalCoverageOf(context, snapshot, options) {
  try {
    return { coverage: await coverageOf(context, snapshot, options), warnings: context.warnings };
  } catch (error) {
    if (error instanceof NoUsableReportError)
      return { coverage: null, warnings: [...context.warnings ?? [], error.warning] };
    throw error;
  }
}
async function withRecording(context, { recording: named = [] }, check) {
  if (named === false) return context;
  const { repository } = context;
  const patterns = named.map((pattern) => relativeToRoot(repository, pattern));
  return { ...context, ...await findRecording(repository, patterns, check) };
}
async function analysisOf(context, options, change) {
  const snapshot = change?.after ?? await workTreeSnapshot(context.repository);
  return analyseRepository({ ...context, ...await optionalCoverageOf(context, snapshot, options) }, snapshot);
}
function gatesOf({ minChangedLineCoverage, failOnMissingCoverage = false }) {
  return { minChangedLineCoverage: minChangedLineCoverage ?? null, failOnMissingCoverage };
}
function relativeToRoot({ prefix }, path) {
  return isAbsolute(path) ? path : joinPath(prefix, path.replaceAll(sep, "/"));
}
function repositoryPath(repository, path) {
  if (!isAbsolute(path)) return relativeToRoot(repository, path);
  return relative(repository.root, realPath(path) ?? resolve2(path)).replaceAll(sep, "/") || ".";
}

// src/cli/options.ts
function withOptions(command, ...groups) {
  for (const option of groups.flatMap((group) => group())) command.addOption(option);
  return command;
}
function formats(...others) {
  return () => [
    new Option("--format <format>", "how to print the result").choices(["text", "json", ...others]).default("text")
  ];
}
var configOption = () => [
  new Option("--config <file>", "the configuration file (default: .github/testreach.yml, if there is one)"),
  new Option("--no-cache", "do not read or write the cache of parsed files")
];
var spawnOption = () => [
  new Option("--detect-spawns", "attribute a program's entry function to the tests that start it"),
  new Option("--no-detect-spawns", "turn --detect-spawns off, even if the configuration turns it on")
];
var changeOptions = () => [
  new Option("--base-ref <ref>", "compare with the merge base of this branch, tag or commit").default("HEAD"),
  new Option("--staged", "analyse the staged files instead of the working tree")
];
var coverageOptions = () => [
  repeatable("--coverage <glob>", "a coverage report in any format", "the usual locations"),
  repeatable("--lcov <glob>", "the same as --coverage"),
  new Option("--source-root <folder>", "the folder that the reports' paths are relative to (default: detected)")
];
var recordingOptions = () => [
  repeatable("--recording <glob>", 'what "record" wrote', "its default file, if there is one"),
  new Option("--no-recording", "use no recording")
];
var gateOptions = () => [
  new Option("--min-changed-line-coverage <percent>", "exit 3 if changed-line coverage is below this").argParser(
    percentage
  ),
  new Option("--fail-on-missing-coverage", "exit 3 if a changed source file has no coverage data")
];
function repeatable(flags, description, fallback) {
  const help = `${description}; repeatable${fallback ? ` (default: ${fallback})` : ""}`;
  return new Option(flags, help).argParser((value, earlier) => [...earlier || [], value]);
}
function wholeNumber(text) {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, 0 or more.");
  return Number(text);
}
function percentage(text) {
  const value = /^\d+(?:\.\d+)?%?$/.test(text) ? Number.parseFloat(text) : Number.NaN;
  if (!(value <= 100)) throw new InvalidArgumentError("Give a number from 0 to 100, such as 80 or 92.5.");
  return value;
}

// src/cli/commands/assertions.ts
function addAssertions(program2) {
  const command = program2.command("assertions").description("what each test asserts, and about which function").option("--changed", "list only the assertions that changed, or are about changed functions");
  withOptions(command, changeOptions, configOption, formats()).action(run);
}
async function run(options) {
  const context = await loadContext(options);
  const change = options.changed || options.staged ? await changeOf(context, options) : void 0;
  const result = await buildAssertions(
    await analysisOf(context, {}, change),
    options.changed ? change ?? null : null
  );
  print(result, options.format, renderAssertionsText);
}

// src/mutation/render/wording.ts
var SCORED = [
  ["killed", "killed"],
  ["timeout", "timed out"],
  ["survived", "survived"],
  ["no_tests", "run by no test"],
  ["suspicious", "suspicious"],
  ["segfault", "crashed"]
];
var UNSCORED = [
  ["skipped", "skipped or not viable"],
  ["check_was_interrupted_by_user", "interrupted"],
  ["not_run", "not run"]
];
var STOP_REASONS = {
  completed: "No candidate with a likely test is left.",
  candidate_limit: "Stopped at --candidate-limit.",
  no_new_findings: "Stopped at a file with no new findings. Add --continue-on-no-new-findings to continue.",
  time_budget: "Stopped at --time-budget-minutes, so the last results are incomplete.",
  fail_fast: "Stopped at the first failure.",
  interrupted: "Interrupted, so the last results are incomplete."
};
function scoreText(stats) {
  if (!stats || stats.score === null) return "no data, as no mutant was tested";
  return `${percentText(stats.score)} of ${pluralise(stats.scored, "mutant")} detected (${countsText(stats, SCORED)})`;
}
function unscoredText(stats) {
  return countsText(stats, UNSCORED);
}
function candidateResultText({ status, stats, error }) {
  if (status === "failed") return `failed: ${error}`;
  return status === "passed" ? scoreText(stats) : `stopped early; ${scoreText(stats)}`;
}
function countsText(stats, labels) {
  return labels.flatMap(([outcome, label]) => stats[outcome] > 0 ? `${stats[outcome]} ${label}` : []).join(", ");
}

// src/mutation/render/results.ts
var SHOWN_SURVIVORS = 50;
var COLUMNS2 = [
  { title: "Location", cell: location },
  { title: "Function", cell: ({ name }) => name ?? "" },
  { title: "Mutation", cell: ({ description }) => description }
];
function renderMutationResultsText(results) {
  const unscored = unscoredText(results);
  return joinParagraphs([
    [
      `Mutation score${results.stale ? " (out of date)" : ""}: ${scoreText(results)}`,
      ...unscored ? [`Not in the score: ${unscored}`] : []
    ],
    survivorsParagraph(results.survivors),
    results.sources.map(sourceText)
  ]);
}
function survivorsParagraph(survivors) {
  return section("Survivors", [
    ...table(COLUMNS2, survivors.slice(0, SHOWN_SURVIVORS)),
    ...omittedLine(survivors.length - SHOWN_SURVIVORS)
  ]);
}
function sourceText({ kind, path, tools, commit }) {
  const retained = `, a retained run${commit ? ` at ${commit.slice(0, 7)}` : ""}`;
  return `From ${path} (${tools.join(", ")}${kind === "live" ? "" : retained})`;
}

// src/mutation/results/gates.ts
var BUDGETS = [
  { name: "mutmut_max_survivors", outcome: "survived", label: "Survivors" },
  { name: "mutmut_max_suspicious", outcome: "suspicious", label: "Suspicious mutants" },
  { name: "mutmut_max_timeouts", outcome: "timeout", label: "Timeouts" }
];
function mutationGates(results, config) {
  const problem = whyUnusable(results);
  if (problem)
    return [{ name: "mutmut_result_ratchet_enabled", passed: false, message: `The ratchet cannot pass: ${problem}.` }];
  const budgets = BUDGETS.map(({ name, outcome, label }) => {
    const passed = results[outcome] <= config[name];
    return {
      name,
      passed,
      message: `${label}: ${results[outcome]}, ${passed ? "within" : "over"} ${name} (${config[name]}).`
    };
  });
  return [...budgets, scoreGate(results, config.mutmut_min_score)];
}
function whyUnusable({ scored, stale, warnings }) {
  if (scored === 0) return "no mutant was tested. Run the mutation tool first";
  if (stale) return "the results are out of date. Run the mutation tool again";
  return warnings.some(({ id }) => id === "mutation-unfinished") ? "the run did not finish. Let the mutation tool finish" : null;
}
function scoreGate({ killed, timeout, scored, score }, minimum) {
  const passed = (killed + timeout) * 100 / scored >= minimum;
  const figure = `The mutation score is ${score}% (${killed + timeout} of ${scored})`;
  return {
    name: "mutmut_min_score",
    passed,
    message: `${figure}, ${passed ? "meeting" : "below"} mutmut_min_score (${minimum}).`
  };
}

// src/cli/commands/better-tests/mutation-results.ts
var NONE_FOUND = 'No mutation results of this code were found in mutants/, reports/mutation/mutation.json, mutants.out/ or .verify-logs/. Run mutmut, Stryker, cargo-mutants or "testreach mutation-sweep --execute", or name the results with --path.';
function addMutationResults(program2) {
  const command = program2.command("mutation-results").description("the score and the surviving mutants that mutmut, Stryker or cargo-mutants found").option("--path <path>", "a results file, a tool's output folder or a glob (default: the usual locations)").option("--ratchet", "exit 3 if the results are over the configuration's budgets");
  withOptions(command, configOption, formats()).action(run2);
}
async function run2(options) {
  const context = await loadContext(options);
  const { repository, config } = context;
  const analysed = await analyseRepository({ ...context, coverage: null }, await workTreeSnapshot(repository));
  const path = options.path === void 0 ? null : relativeToRoot(repository, options.path);
  const results = buildMutationResults(analysed.graph, repository.root, path, "anywhere");
  if (!results.source) throw new InputError([...results.warnings.map(({ message }) => message), NONE_FOUND].join("\n"));
  print(results, options.format, renderMutationResultsText);
  if (options.ratchet || config.mutmut_result_ratchet_enabled) enforceGates(mutationGates(results, config));
}

// src/cli/commands/better-tests/mutation-sweep.ts
import { resolve as resolve5 } from "node:path";

// src/candidates/ranking.ts
function rank(candidates, score) {
  const ranked = { qualified: [], rejected: [] };
  for (const candidate of candidates) {
    const result = score(candidate);
    if (typeof result === "string") ranked.rejected.push({ candidate, reason: result });
    else ranked.qualified.push(result);
  }
  ranked.qualified.sort(bestFirst);
  return ranked;
}
function bestFirst(a, b) {
  return scoreOf(b) - scoreOf(a) || b.candidate.unit.complexity - a.candidate.unit.complexity || compareText(a.candidate.file.path, b.candidate.file.path) || a.candidate.unit.line - b.candidate.unit.line;
}
function scoreOf({ points }) {
  return sum(points.map(([value]) => value));
}
function pointIf(condition, points, reason) {
  return condition ? [[points, reason]] : [];
}

// src/candidates/report.ts
function inScope({ changedOnly }, { qualified }) {
  return qualified.filter(({ candidate }) => candidate.changed || !changedOnly);
}
function withinLimit({ limit }, rows) {
  return rows.slice(0, limit || void 0);
}
function rankingOf(analysis, { rejected }, rows, note) {
  return {
    changed_only: analysis.changedOnly,
    changed_source: analysis.changedSource,
    omitted: analysis.limit > 0 ? Math.max(rows - analysis.limit, 0) : 0,
    left_out: rejected.filter(({ candidate }) => analysis.changedOnly && candidate.changed).map(({ candidate, reason }) => ({ ...locationOf(candidate.node), reason })),
    note,
    warnings: analysis.warnings
  };
}
function rowOf(scored, note) {
  const { node, unit } = scored.candidate;
  return {
    ...locationOf(node),
    end_line: unit.endLine,
    score: scoreOf(scored),
    complexity: unit.complexity,
    reasons: scored.points.map(([, reason]) => reason),
    note
  };
}

// src/candidates/render.ts
function rankingPage(ranking, entries, predicate, ending = []) {
  return joinParagraphs([
    ...entries.length > 0 ? entries : [[`No ${ranking.changed_only ? "changed " : ""}function ${predicate}.`]],
    omittedLine(ranking.omitted, "--limit 0"),
    section(
      "Changed, but left out",
      ranking.left_out.map((row) => `${row.name} (${location(row)}): ${row.reason}`)
    ),
    ending,
    [ranking.note]
  ]);
}
function rankingEntry(row, index, details) {
  return section(`${index + 1}. ${row.name}  ${location(row)}  score ${row.score}`, [
    `Why: ${row.reasons.join("; ")}`,
    ...details
  ]);
}

// src/mutation/render/sweep.ts
function renderPlanText(plan) {
  const entries = plan.candidates.map(
    (candidate, index) => section(`${index + 1}. ${candidate.file}  score ${candidate.score}`, [
      `Why: ${candidate.reasons.join("; ")}`,
      `Mutate: ${namesOf(candidate)}`,
      `Tests: ${shortList(candidate.likely_tests, 3) || "none found in its package, so --execute skips it"}`,
      ...candidate.tool === "mutmut" ? [`To mutate it in every mutmut run: add "${candidate.suggested_only_mutate}" to [tool.mutmut].only_mutate`] : [],
      printableCommand(candidate.suggested_command)
    ])
  );
  return rankingPage(plan, entries, "is worth mutating", section("With --execute, it stops", plan.stop_conditions));
}
function renderStart(candidate, index, total) {
  const tests2 = pluralise(candidate.likely_tests.length, "test file");
  return joinParagraphs([
    [`[${index}/${total}] ${candidate.tool} on ${namesOf(candidate)} in ${candidate.file}, with ${tests2}`]
  ]);
}
function renderProgress({ status, duration_seconds: seconds }) {
  return `      ${status === "passed" ? "done" : status.replace("_", " ")} after ${seconds} s
`;
}
function renderRunText(run12) {
  return joinParagraphs([
    ...run12.results.map(resultParagraph),
    survivorsParagraph(run12.results.flatMap(({ survivors }) => survivors)),
    [
      run12.results.length > 0 ? STOP_REASONS[run12.stopped_reason] : "There was nothing to mutate.",
      `Logs: ${run12.artifact_dir}`
    ]
  ]);
}
function resultParagraph(result) {
  return [
    `${result.candidate.file}: ${candidateResultText(result)}`,
    ...result.status === "failed" ? [`  Log: ${result.run_log}`] : [],
    ...result.worktree_path ? [`  Copy: ${result.worktree_path}`] : []
  ];
}
function namesOf({ targets }) {
  return shortList(
    targets.map(({ name }) => name),
    5
  );
}

// src/candidates/points.ts
var MAX_COMPLEXITY_POINTS = 8;
var BOUNDARY_WORDS = wordSet(`
  bound bounds bounded clamp coerce convert decode encode escape limit normalise normalize parse range sanitise sanitize
  score validate
`);
var DECISION_WORDS = wordSet("is has can should match matches compare choose select decide");
function complexityPoints({ unit: { complexity } }) {
  return pointIf(complexity >= 3, Math.min(complexity, MAX_COMPLEXITY_POINTS), `complexity ${complexity}`);
}
function namePoints({ unit }) {
  const words = wordsOf(unit.name);
  if (words.some((word) => BOUNDARY_WORDS.has(word))) return [[3, "named like a parser, validator or converter"]];
  return pointIf(DECISION_WORDS.has(words[0] ?? ""), 2, "named like a decision");
}
function wordsOf(name) {
  const lastPart = name.slice(name.lastIndexOf(".") + 1);
  return (lastPart.match(new RegExp("\\p{Lu}+(?!\\p{Ll})\\d*|\\p{Lu}?[\\p{Ll}\\p{Lo}\\d]+", "gu")) ?? []).map((word) => word.toLowerCase());
}

// src/mutation/targets/compare-baseline.ts
function baselineOf(graph) {
  return graph.nodes.filter(isSourceFunction).map(({ file, unit }) => ({ file: file.path, name: unit.name, complexity: unit.complexity })).sort((a, b) => compareText(a.file, b.file) || compareText(a.name, b.name) || a.complexity - b.complexity);
}
function compareWith(baseline) {
  const known = groupBy(baseline, ({ file, name }) => `${file}\0${name}`);
  return ({ file, unit }) => {
    const before = known.get(`${file.path}\0${unit.name}`)?.map(({ complexity }) => complexity);
    if (!before) return "new";
    if (before.includes(unit.complexity)) return "unchanged";
    return unit.complexity > Math.min(...before) ? "worsened" : "improved";
  };
}

// src/mutation/targets/rank.ts
var MIN_SCORE = 4;
var RATCHET_POINTS = {
  new: [6, "not in the baseline"],
  worsened: [5, "more complex than in the baseline"],
  unchanged: [2, "as complex as in the baseline"],
  improved: [1, "simpler than in the baseline"]
};
var FOCUS_BY_OPERATOR = [
  [/\s[<>]=?\s/, "values on each side of its comparisons"],
  [/&&|\|\||\s(?:and|or)\s/, "each operand of its conditions"],
  [/\b(?:raise|throw|Err\(|panic!)/, "the errors that it signals"],
  [/\s[-+*/%]=?\s/, "the exact results of its arithmetic"]
];
function rankTargets({ candidates, evidence }, baseline) {
  const statusOf2 = baseline && compareWith(baseline);
  return rank(markEnclosingChanged(candidates), (candidate) => {
    const unsupportedReason2 = candidate.adapter.unsupportedReason(candidate);
    if (unsupportedReason2) return unsupportedReason2;
    const status = statusOf2?.(candidate.node) ?? null;
    const points = [
      ...pointIf(candidate.changed, 4, "changed"),
      ...testPoints(candidate, evidence),
      ...complexityPoints(candidate),
      ...pointIf(candidate.impurity === null, 2, "no I/O found"),
      ...namePoints(candidate),
      ...status ? [RATCHET_POINTS[status]] : []
    ];
    return scoreOf({ points }) >= MIN_SCORE ? { candidate, points, status } : "it has too little logic";
  });
}
function markEnclosingChanged(candidates) {
  const enclosing = /* @__PURE__ */ new Set();
  for (const candidate of candidates.filter((each) => each.changed && each.adapter.unsupportedReason(each))) {
    for (let node = candidate.node.parent; node; node = node.parent) enclosing.add(node);
  }
  return candidates.map((candidate) => enclosing.has(candidate.node) ? { ...candidate, changed: true } : candidate);
}
function testPoints({ node }, { attributed }) {
  const method = attributed.get(node)?.method;
  if (method === "direct_unit") return [[4, "a test calls it"]];
  return pointIf(method !== void 0, 3, `a test reaches it${method === "closure" ? "" : " (inferred)"}`);
}
function focusOf(candidate) {
  const body = bodyOf(candidate);
  const found = FOCUS_BY_OPERATOR.filter(([pattern]) => pattern.test(body)).map(([, focus]) => focus);
  return found.join("; ") || "the exact result of each of its paths";
}

// src/mutation/tools/job.ts
function jobFor(file, functions, likely) {
  const near = likely.filter((test) => test.package === file.package && test.language === file.language);
  const runner = near[0]?.test?.runners[0];
  const tests2 = near.filter(({ test }) => test?.runners[0] === runner).map(({ path }) => path);
  const testCommands = runner?.commands(tests2) ?? [];
  const folder = testCommands[0]?.folder ?? file.package;
  return {
    folder,
    file: relativeTo(folder, file.path),
    units: functions.map(({ unit }) => unit),
    tests: tests2.map((path) => relativeTo(folder, path)),
    runner: runner?.name ?? "",
    testCommands,
    testLine: testCommands.map((command) => shellText({ ...command, folder: "." })).join(" && ")
  };
}

// src/mutation/sweep/plan.ts
var NOTE = "Advisory: no mutation tool was run. Add --execute to run the best candidates in a copy.";
var POINTS = { changed: 12, perTest: 4, maxTests: 12, maxChurn: 10 };
function planSweep(analysis, baseline, targetLimit) {
  const ranked = rankTargets(analysis, baseline);
  const files = [...groupBy(inScope(analysis, ranked), ({ candidate }) => candidate.file)].map(([file, targets]) => planFile(file, targets.slice(0, targetLimit || void 0), analysis)).sort(
    (a, b) => Number(a.job.tests.length === 0) - Number(b.job.tests.length === 0) || b.candidate.score - a.candidate.score || compareText(a.candidate.file, b.candidate.file)
  );
  return { files, ranking: rankingOf(analysis, ranked, files.length, NOTE) };
}
function planFile(file, targets, { evidence, tests: tests2 }) {
  const functions = targets.map(({ candidate: candidate2 }) => candidate2);
  const best = at(targets, 0);
  const { adapter } = best.candidate;
  const job = jobFor(file, functions, tests2.find(functions.map(({ node }) => node)));
  const changed = functions.some((each) => each.changed);
  const coverage = lineCoverageOf(file, evidence);
  const churn = evidence.churn && (evidence.churn.get(file.path) ?? 0);
  const points = [
    [scoreOf(best), `${best.candidate.unit.name}: ${best.points.map(([, reason]) => reason).join(", ")}`],
    ...pointIf(changed, POINTS.changed, "a function to mutate has changed"),
    [Math.min(job.tests.length * POINTS.perTest, POINTS.maxTests), pluralise(job.tests.length, "likely test file")],
    ...pointIf(coverage !== null, Math.floor((coverage ?? 0) / 10), `${coverage}% of its lines covered`),
    ...pointIf(Boolean(churn), Math.min(churn ?? 0, POINTS.maxChurn), pluralise(churn ?? 0, "recent commit"))
  ];
  const candidate = {
    file: file.path,
    tool: adapter.tool,
    score: scoreOf({ points }),
    target_count: functions.length,
    max_complexity: Math.max(...functions.map(({ unit }) => unit.complexity)),
    churn,
    changed,
    coverage_percent: coverage,
    likely_tests: job.tests.map((test) => joinPath(job.folder, test)),
    targets: functions.map(({ node }) => locationOf(node)),
    reasons: points.map(([, reason]) => reason),
    suggested_only_mutate: job.file,
    suggested_command: shellText(adapter.command(job))
  };
  return { candidate, adapter, job };
}
function lineCoverageOf({ path }, { coverage }) {
  const hits = [...coverage?.files.get(path)?.lines.values() ?? []];
  return percent(hits.filter((count) => count > 0).length, hits.length);
}

// src/mutation/sweep/run.ts
import { writeFileSync as writeFileSync4 } from "node:fs";
import { basename as basename2, join as join6 } from "node:path";

// src/execute/process.ts
var import_cross_spawn = __toESM(require_cross_spawn(), 1);
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { setTimeout as delay } from "node:timers/promises";
var IS_WINDOWS = process.platform === "win32";
var INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
var KILL_DELAY_MS = 5e3;
var LAST_OUTPUT_MS = 1e3;
async function runProcess(invocation, output = "inherit") {
  const child = start(invocation, stdioFor(output));
  return forwardingSignals(child, () => waitFor("close", child, invocation));
}
async function runAndRead(invocation, quiet) {
  const child = start(invocation, ["inherit", "pipe", "inherit"]);
  const chunks = [];
  child.stdout?.on("data", (chunk) => {
    chunks.push(chunk);
    if (!quiet) process.stdout.write(chunk);
  });
  const closed = new Promise((resolve11) => child.once("close", resolve11));
  const result = await forwardingSignals(child, () => waitFor("exit", child, invocation));
  await Promise.race([closed, delay(LAST_OUTPUT_MS, null, { ref: false })]);
  child.stdout?.destroy();
  return { ...result, stdout: Buffer.concat(chunks).toString() };
}
async function forwardingSignals(child, wait) {
  let interruption = null;
  const forward = (signal) => {
    interruption = signal;
    signalGroup(child, signal);
  };
  const status = await withInterruptions(forward, wait);
  return { status, interruption };
}
async function runUntil(abort, invocation, output) {
  const child = start(invocation, stdioFor(output));
  let timer;
  const stop = () => {
    signalGroup(child, "SIGTERM");
    timer = setTimeout(signalGroup, KILL_DELAY_MS, child, "SIGKILL");
  };
  abort.addEventListener("abort", stop);
  try {
    return await waitFor("close", child, invocation);
  } finally {
    abort.removeEventListener("abort", stop);
    clearTimeout(timer);
    if (!IS_WINDOWS) signalGroup(child, "SIGKILL");
  }
}
async function withInterruptions(handle, work) {
  for (const signal of INTERRUPTIONS) process.on(signal, handle);
  try {
    return await work();
  } finally {
    for (const signal of INTERRUPTIONS) process.off(signal, handle);
  }
}
function exitStatusOfSignal(signal) {
  return 128 + constants.signals[signal];
}
function start({ args: [program2 = "", ...args], cwd, env }, stdio) {
  const spawnProgram = /\.exe$/i.test(program2) ? spawn : import_cross_spawn.default;
  return spawnProgram(program2, args, { cwd, env, stdio, detached: !IS_WINDOWS });
}
function stdioFor(output) {
  return [output === "inherit" ? output : "ignore", output, output];
}
async function waitFor(event, child, { args }) {
  try {
    const [code2, signal] = await once(child, event);
    return code2 ?? exitStatusOfSignal(signal);
  } catch (error) {
    throw new InputError(`Cannot start ${args[0]}: ${messageOf(error)}. Check that it is installed.`);
  }
}
function signalGroup({ pid }, signal) {
  if (pid === void 0) return;
  if (!IS_WINDOWS) orNull(() => process.kill(-pid, signal));
  else if (signal !== "SIGINT") import_cross_spawn.default.sync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
}

// src/mutation/render/sweep-summary.ts
function renderSweepSummary({ run_id: id, stopped_reason: reason, results }) {
  return `${[`# Mutation sweep ${id}`, prose(STOP_REASONS[reason]), ...results.flatMap(blocksOf)].join("\n\n")}
`;
}
function blocksOf(result) {
  const { candidate, survivors } = result;
  const list = survivors.map(({ file, line, description }) => `- ${code(`${file}:${line}`)}: ${code(description)}`);
  return [
    `## ${code(candidate.file)}`,
    `${candidate.tool}: ${prose(candidateResultText(result))}`,
    ...list.length > 0 ? [list.join("\n")] : []
  ];
}

// src/mutation/sweep/artifacts.ts
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
function createRunFolder(outputFolder) {
  try {
    mkdirSync(outputFolder, { recursive: true });
    const folder = mkdtempSync(join(outputFolder, `${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "")}-`));
    writeFileSync(join(folder, ".gitignore"), "*\n");
    return folder;
  } catch (error) {
    throw new InputError(`Cannot write to ${outputFolder}: ${messageOf(error)}. Give another --output-dir.`);
  }
}
async function digestsOf(snapshot, paths) {
  const texts = await snapshot.read(unique(paths));
  return new Map(
    [...texts].map(([path, text]) => [path, digestOf(normalisedLines(typeof text === "string" ? text : ""))])
  );
}
function writeRecord(folder, results, digests, commit) {
  if (results.length === 0) return null;
  const measured = results.filter(({ stats }) => stats !== null);
  const survivors = measured.flatMap((result) => result.survivors);
  const record = {
    sweep_record_version: SWEEP_RECORD_VERSION,
    commit,
    tools: unique(results.map(({ candidate }) => candidate.tool)),
    unfinished: measured.length === 0 || results.some(({ status }) => status !== "passed"),
    outcomes: addUp(measured.flatMap(({ stats }) => stats ?? [])),
    files: unique(results.flatMap(({ candidate }) => [candidate.file, ...candidate.likely_tests])).map((file) => ({
      file,
      digest: digests.get(file) ?? "",
      mutated: measured.some(({ candidate, stats }) => candidate.file === file && stats?.scored),
      survivors: survivors.filter((survivor) => survivor.file === file).map(({ line, end_line, description }) => ({ line, end_line, description }))
    }))
  };
  return writeJson(join(folder, SWEEP_RECORD), record);
}
function writeJson(path, document) {
  writeFileSync(path, `${JSON.stringify(document, null, 2)}
`);
  return path;
}

// src/mutation/sweep/candidate-result.ts
function resultOf(candidateRun, { graph, root, rules, signal }) {
  const status = statusOf(candidateRun, signal.reason);
  const stats = candidateRun.run && statsOf(candidateRun.run.outcomes);
  return {
    status,
    run_returncode: candidateRun.exitStatus,
    promotion_ready: status === "passed" && stats !== null && isPromotionReady(stats, rules.survivorThreshold),
    stats,
    survivors: candidateRun.run ? survivorsOf(graph, [candidateRun.run]) : [],
    run_log: displayPath(root, candidateRun.log),
    stats_path: candidateRun.report && displayPath(root, candidateRun.report),
    worktree_path: candidateRun.copy,
    error: candidateRun.error
  };
}
function displayPath(root, path) {
  return pathInside(root, path) ?? path;
}
function statusOf({ stopped, error }, stop) {
  if (stopped) return stop === "time_budget" ? "timed_out" : "interrupted";
  return error === null ? "passed" : "failed";
}
function isPromotionReady({ killed, survived, no_tests, suspicious, segfault, timeout }, threshold) {
  return killed > 0 && survived + no_tests <= threshold && suspicious + segfault + timeout === 0;
}

// src/mutation/sweep/run-candidate.ts
import { copyFileSync, mkdirSync as mkdirSync3, readFileSync as readFileSync3, rmSync as rmSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { basename, join as join5 } from "node:path";

// src/mutation/sweep/copy.ts
import { existsSync, mkdirSync as mkdirSync2, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join as join2, posix, sep as sep2 } from "node:path";
var NEVER_COPIED = wordSet(`.git __pycache__ .stryker-tmp mutants.out mutants.out.old ${RETAINED_FOLDER}`);
var DEPENDENCY = /^(?:[^.]|\.bin$|\.pnpm$)/;
var LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
async function copyWorkTree({ repository, staged, signal }, copy) {
  const { root } = repository;
  const ignored = new Set(await gitFields(repository, LIST_IGNORED));
  const installed = [];
  const filter = (source) => {
    const path = pathInside(root, source) ?? ".";
    if (posix.basename(path) !== "node_modules") {
      return !signal.aborted && source !== copy && !ignored.has(`${path}/`) && !isOutput(root, path);
    }
    installed.push(path);
    return false;
  };
  await cp(root, copy, { recursive: true, verbatimSymlinks: true, filter });
  if (staged) await git(repository, ["checkout-index", "--all", "--force", `--prefix=${copy}${sep2}`]);
  const workspacePackages = new Set(installed.flatMap((path) => linkDependencies(root, copy, path)));
  for (const build of [...workspacePackages].flatMap((folder) => buildFoldersOf(root, folder, ignored))) {
    if (existsSync(join2(copy, build))) continue;
    await cp(join2(root, build), join2(copy, build), { recursive: true, verbatimSymlinks: true });
  }
}
function isOutput(root, path) {
  const name = posix.basename(path);
  if (name === "mutants") return isMutmutFolder(root, path);
  return NEVER_COPIED.has(name) || ["pyvenv.cfg", "CACHEDIR.TAG"].some((mark) => existsSync(join2(root, path, mark)));
}
function linkDependencies(root, copy, folder) {
  mkdirSync2(join2(copy, folder), { recursive: true });
  return (orNull(() => readdirSync(join2(root, folder))) ?? []).flatMap((name) => {
    const path = posix.join(folder, name);
    const isPackage = DEPENDENCY.test(name) && orNull(() => statSync(join2(root, path)).isDirectory());
    if (!isPackage || existsSync(join2(copy, path))) return [];
    if (name.startsWith("@")) return linkDependencies(root, copy, path);
    const workspaceFolder = workspaceFolderOf(root, copy, path);
    symlinkSync(
      workspaceFolder === null ? join2(root, path) : join2(copy, workspaceFolder),
      join2(copy, path),
      "junction"
    );
    return workspaceFolder ?? [];
  });
}
function workspaceFolderOf(root, copy, path) {
  const folder = pathInside(realPath(root) ?? root, realPath(join2(root, path)) ?? join2(root, path));
  if (folder === null || folder.split("/").includes("node_modules")) return null;
  return existsSync(join2(copy, folder)) ? folder : null;
}
function buildFoldersOf(root, folder, ignored) {
  const manifest = orNull(() => JSON.parse(readFileSync(join2(root, folder, "package.json"), "utf8")));
  const entries = JSON.stringify([manifest?.main, manifest?.module, manifest?.exports]).match(/[^"]+/g) ?? [];
  const paths = entries.map((entry) => `${posix.join(folder, entry)}/`);
  return [...ignored].filter((build) => build.endsWith("/") && paths.some((path) => path.startsWith(build)));
}

// src/mutation/sweep/run-tool.ts
import { closeSync, openSync, readdirSync as readdirSync2, readFileSync as readFileSync2, rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
import { stripVTControlCharacters } from "node:util";

// src/execute/invocation.ts
import { accessSync, constants as constants2, existsSync as existsSync2, statSync as statSync2 } from "node:fs";
import { delimiter, join as join3, resolve as resolve3 } from "node:path";
var REPOSITORY_VARIABLES = wordSet(`
  GIT_ALTERNATE_OBJECT_DIRECTORIES GIT_COMMON_DIR GIT_CONFIG GIT_CONFIG_PARAMETERS GIT_DIR GIT_GRAFT_FILE
  GIT_IMPLICIT_WORK_TREE GIT_INDEX_FILE GIT_INTERNAL_SUPER_PREFIX GIT_NO_REPLACE_OBJECTS GIT_OBJECT_DIRECTORY
  GIT_PREFIX GIT_REPLACE_REF_BASE GIT_SHALLOW_FILE GIT_WORK_TREE`);
var COMMIT_VARIABLES = wordSet("GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_AUTHOR_DATE GIT_EDITOR GIT_REFLOG_ACTION");
var EXTENSIONS = IS_WINDOWS ? [".exe", ".cmd", ".bat", ""] : [""];
function startOf(root, { folder, launcher = [], args, env }) {
  const cwd = join3(root, folder);
  const projectFolders = projectProgramFolders(root, folder);
  const searchPath = [...projectFolders, ...(process.env.PATH ?? "").split(delimiter)];
  const direct = launchOf(args);
  const attempts = [
    [direct, projectFolders],
    [launchOf([...launcher, ...args]), searchPath],
    [direct, searchPath]
  ];
  for (const [{ programs, args: rest, probe }, folders] of attempts) {
    const program2 = findProgram(programs, /[\\/]/.test(programs[0] ?? "") ? [cwd] : folders);
    const environment = { ...inheritedEnvironment(), PATH: searchPath.join(delimiter), ...env };
    if (program2 !== void 0) return { invocation: { args: [program2, ...rest], cwd, env: environment }, probe };
  }
  throw notInstalled(direct.programs[0] ?? "", folder);
}
async function requireTool({ folder }, { invocation, probe }) {
  if (!probe) return;
  const [program2 = ""] = invocation.args;
  const { status } = await runProcess({ ...invocation, args: [program2, ...probe.args] }, "ignore");
  if (status !== 0) throw notInstalled(`${probe.tool} (for ${program2})`, folder);
}
function launchOf(args) {
  const ofToolchain = LANGUAGES.map(({ toolchain }) => toolchain.launchOf(args)).find(Boolean);
  return ofToolchain ?? { programs: args.slice(0, 1), args: args.slice(1), probe: null };
}
function projectProgramFolders(root, folder) {
  const programFolders = LANGUAGES.flatMap(({ toolchain }) => toolchain.programFolders(process.env));
  const folders = foldersAbove(`${folder}/file`).flatMap((above) => programFolders.map((programs) => resolve3(root, above, programs))).filter((path) => existsSync2(path));
  return unique(folders);
}
function findProgram(names, folders) {
  const files = names.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension));
  return folders.flatMap((folder) => files.map((file) => resolve3(folder, file))).find(isProgram);
}
function isProgram(path) {
  return orNull(() => statSync2(path).isFile()) ?? orNull(() => accessSync(path, constants2.X_OK)) !== null;
}
function inheritedEnvironment() {
  const isCommitHook = process.env.GIT_INDEX_FILE !== void 0;
  const isDropped = (name) => /^path$/i.test(name) || REPOSITORY_VARIABLES.has(name) || isCommitHook && COMMIT_VARIABLES.has(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isDropped(name)));
}
function notInstalled(name, folder) {
  const where = folder === "." ? "the repository" : folder;
  return new InputError(
    `The tests of ${where} need ${name}, which is not installed. Install the project's dependencies, or set test_commands in .github/testreach.yml.`
  );
}

// src/mutation/sweep/run-tool.ts
var QUOTED_LINES = 3;
var QUOTED_LENGTH = 400;
function setUp({ adapter, job }, copy, config) {
  const folder = join4(copy, job.folder);
  const read = (path) => orNull(() => new TextDecoder().decode(readFileSync2(join4(folder, path))));
  const setup = adapter.prepare(job, { entries: readdirSync2(folder), read }, config);
  for (const path of [setup.output, ...Object.keys(setup.files)])
    rmSync(join4(folder, path), { recursive: true, force: true });
  for (const [path, text] of Object.entries(setup.files)) writeFileSync2(join4(folder, path), text);
  return setup;
}
async function runTool(adapter, commands, context) {
  const log2 = openSync(context.log, "a");
  let status = null;
  try {
    for (const command of commands) {
      if (context.signal.aborted || !adapter.finishedCodes.includes(status ?? 0)) break;
      status = await runUntil(context.signal, invocationIn(context, adapter, command), log2);
    }
    return status;
  } finally {
    closeSync(log2);
  }
}
function invocationIn({ root, copy }, { installCommand }, command) {
  try {
    return { ...startOf(root, command).invocation, cwd: join4(copy, command.folder) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${command.args[0]} is not installed where the tests run. To install it: ${installCommand}`);
  }
}
function failureOf({ tool, installCommand }, status, log2) {
  const text = stripVTControlCharacters(readFileSync2(log2, "utf8"));
  if (text.includes("no such command: `mutants`")) return `${tool} is not installed. To install it: ${installCommand}`;
  const lines = text.split(/[\r\n]+/).filter((line) => /\w/.test(line) && !/^\s+at |^Node\.js v/.test(line));
  const ending = lines.slice(-QUOTED_LINES).map((line) => line.trim()).join(" | ").slice(-QUOTED_LENGTH);
  return `${tool} exited with ${status}. Check that the likely tests pass. Its log ends: ${ending}`;
}

// src/mutation/sweep/run-candidate.ts
async function runCandidate(planned, request) {
  const log2 = join5(request.folder, "run.log");
  mkdirSync3(request.folder);
  writeFileSync3(log2, "");
  const copy = makeTempFolder("testreach-sweep-");
  const toolResult = await mutate(planned, request, copy, log2).catch(
    (error2) => ({ error: messageOf(error2) })
  );
  const stopped = request.signal.aborted;
  if (!request.keepCopy) rmSync2(copy, { recursive: true, force: true, maxRetries: 3 });
  const { exitStatus = null, error = null, run: run12 = null, report = null } = toolResult;
  return { exitStatus, stopped, error: stopped ? null : error, run: run12, log: log2, report, copy: request.keepCopy ? copy : null };
}
async function mutate(planned, request, copy, log2) {
  const { adapter, job, candidate } = planned;
  const { repository, signal } = request;
  await copyWorkTree(request, copy);
  signal.throwIfAborted();
  const original = readFileSync3(join5(copy, candidate.file));
  const setup = setUp(planned, copy, request.config);
  const exitStatus = await runTool(adapter, setup.commands, { root: repository.root, copy, log: log2, signal });
  if (exitStatus === null) return {};
  if (!signal.aborted && !adapter.finishedCodes.includes(exitStatus)) {
    return { exitStatus, error: failureOf(adapter, exitStatus, log2) };
  }
  writeFileSync3(join5(copy, candidate.file), original);
  return { exitStatus, ...collect(request, copy, joinPath(job.folder, setup.output)) };
}
function collect({ files, folder }, copy, output) {
  const path = resultsIn(copy, output);
  if (path === null) return {};
  const report = isFile(copy, path) ? join5(folder, basename(path)) : null;
  if (report) copyFileSync(join5(copy, path), report);
  return { report, run: matchRun(copy, indexFiles(copy, files), path) };
}

// src/mutation/sweep/stop.ts
var MAX_DELAY_MS = 2 ** 31 - 1;
function stopConditions(rules) {
  const { timeBudgetMinutes, candidateLimit, survivorThreshold } = rules;
  const clean = survivorThreshold === 0 ? "no survivor" : `at most ${pluralise(survivorThreshold, "survivor")}`;
  return [
    `after ${pluralise(timeBudgetMinutes, "minute")}, even in the middle of a file`,
    ...candidateLimit > 0 ? [`after ${pluralise(candidateLimit, "file")}`] : [],
    ...rules.continueOnNoNewFindings ? [] : [`after a file with no new findings (${clean})`],
    ...rules.failFast ? ["after a file on which the tool fails"] : []
  ];
}
function reasonToStop({ status, promotion_ready: ready }, rules) {
  if (status === "failed" && rules.failFast) return "fail_fast";
  return ready && !rules.continueOnNoNewFindings ? "no_new_findings" : null;
}
async function withStopSignal(rules, work) {
  const controller = new AbortController();
  const stop = (reason) => controller.abort(reason);
  const timer = setTimeout(stop, Math.min(rules.timeBudgetMinutes * 6e4, MAX_DELAY_MS), "time_budget");
  return withInterruptions(stop, () => work(controller.signal)).finally(() => clearTimeout(timer));
}

// src/mutation/sweep/run.ts
async function runSweep(planned, request) {
  const { repository, analysis, rules } = request;
  const runnable = planned.filter(({ job }) => job.tests.length > 0);
  const chosen = runnable.slice(0, rules.candidateLimit || void 0);
  const paths = chosen.flatMap(({ candidate }) => [candidate.file, ...candidate.likely_tests]);
  const [digests, [commit = null]] = await Promise.all([
    digestsOf(analysis.snapshot, paths),
    findCommits(repository, ["HEAD"])
  ]);
  const folder = createRunFolder(request.outputFolder);
  const sweep = await withStopSignal(rules, (signal) => runEach(chosen, request, folder, signal));
  const record = writeRecord(folder, sweep.results, digests, commit);
  const run12 = {
    run_id: basename2(folder),
    artifact_dir: displayPath(repository.root, folder),
    results_path: record && displayPath(repository.root, record),
    stopped_reason: sweep.reason ?? (chosen.length < runnable.length ? "candidate_limit" : "completed"),
    has_failures: sweep.results.some(({ status }) => status === "failed"),
    results: sweep.results,
    warnings: [...analysis.warnings, ...sweep.warnings, ...noTestsWarning(planned, chosen, analysis.changedOnly)]
  };
  writeJson(join6(folder, "manifest.json"), run12);
  writeFileSync4(join6(folder, "summary.md"), renderSweepSummary(run12));
  return { run: run12, exitStatus: sweep.interruption ? exitStatusOfSignal(sweep.interruption) : Number(run12.has_failures) };
}
async function runEach(chosen, request, folder, signal) {
  const { repository, analysis, rules, progress } = request;
  const context = { graph: analysis.graph, root: repository.root, rules, signal };
  const shared = { ...request, config: analysis.config, files: analysis.snapshot.files, signal };
  const sweep = { results: [], warnings: [], reason: null };
  for (const [position, planned] of chosen.entries()) {
    const [index, start2] = [position + 1, performance.now()];
    progress(renderStart(planned.candidate, index, chosen.length));
    const candidateFolder = join6(folder, `candidate-${String(index).padStart(2, "0")}`);
    const candidateRun = await runCandidate(planned, { ...shared, folder: candidateFolder });
    const seconds = Math.round((performance.now() - start2) / 100) / 10;
    const result = {
      candidate: planned.candidate,
      index,
      duration_seconds: seconds,
      ...resultOf(candidateRun, context)
    };
    progress(renderProgress(result));
    sweep.results.push(result);
    if (!candidateRun.stopped) sweep.warnings.push(...candidateRun.run?.warnings ?? []);
    if (signal.reason === "time_budget") return { ...sweep, reason: "time_budget" };
    if (signal.aborted) return { ...sweep, reason: "interrupted", interruption: signal.reason };
    sweep.reason = index < chosen.length ? reasonToStop(result, rules) : null;
    if (sweep.reason) break;
  }
  return sweep;
}
function noTestsWarning(planned, chosen, changedOnly) {
  const files = planned.filter(({ job }) => job.tests.length === 0).map(({ candidate }) => candidate.file);
  if (files.length === 0 || chosen.length > 0 && !changedOnly) return [];
  const problem = `Not mutated, because no likely test was found in the same package: ${shortList(files, 3)}.`;
  return [{ id: "mutation-no-tests", message: `${problem} Write one first.`, file: null }];
}

// src/mutation/targets/baseline-file.ts
import { mkdirSync as mkdirSync4, readFileSync as readFileSync4, writeFileSync as writeFileSync5 } from "node:fs";
import { dirname, join as join7, resolve as resolve4 } from "node:path";
var VERSION = 1;
var Entry = object({ file: string(), name: string(), complexity: Count });
var Versioned = object({ baseline_version: number() });
var Baseline = object({ baseline_version: literal(VERSION), functions: array(Entry) });
function readBaseline(root, path) {
  const file = checkedPath(root, path);
  if (!openDisk(root).stat(file)) return null;
  try {
    const document = JSON.parse(
      new TextDecoder("utf-8", { fatal: true }).decode(readFileSync4(join7(root, file)))
    );
    if (parse(Versioned, document).baseline_version <= VERSION) return parse(Baseline, document).functions;
  } catch (error) {
    throw new InputError(
      `Cannot use the baseline ${path}: ${messageOf(error)}. It must be UTF-8 JSON. Write it again with --write-baseline.`
    );
  }
  throw new InputError(`A later release of testreach wrote the baseline ${path}. Upgrade testreach.`);
}
function writeBaseline(root, path, functions) {
  const file = join7(root, checkedPath(root, path));
  const rows = functions.map((entry) => `
    ${JSON.stringify(entry)}`).join(",");
  try {
    mkdirSync4(dirname(file), { recursive: true });
    writeFileSync5(file, `{
  "baseline_version": ${VERSION},
  "functions": [${rows}
  ]
}
`);
  } catch (error) {
    throw new InputError(`Cannot write the baseline ${path}: ${messageOf(error)}. Check ratchet_baseline_path.`);
  }
}
function checkedPath(root, path) {
  const file = pathInside(root, resolve4(root, path));
  const disk = openDisk(root);
  if (file !== null && ![file, ...foldersAbove(file)].some((part) => disk.stat(part)?.isSymbolicLink())) return file;
  throw new InputError(`The baseline ${path} is outside the repository, or behind a symbolic link. Keep it inside.`);
}

// src/mutation/tools/index.ts
var MUTATION_ADAPTERS = {
  typescript: async () => (await import("./stryker-AAI6J7GX.js")).stryker,
  python: async () => (await import("./mutmut-55U2UPQ6.js")).mutmut,
  rust: async () => (await import("./cargo-mutants-EQGAT27M.js")).cargoMutants
};

// src/candidates/data-methods.ts
var DATA_METHOD = wordPattern(String.raw`
  is(?:alpha|alnum|ascii|decimal|digit|identifier|lower|numeric|printable|space|upper|subset|superset)
  [lr](?:strip|split|just|find|index|partition) partition splitlines expandtabs remove(?:pre|suf)fix translate
  capitalize casefold title center zfill fullmatch findall finditer groups groupdict span union discard
  to(?:Locale)?(?:Lower|Upper)Case toFixed toPrecision toSorted toReversed toISOString char(?:Code)?At codePointAt
  substr(?:ing)? pad(?:Start|End) trim(?:Start|End)? repeat replaceAll matchAll normalize localeCompare search
  hasOwnProperty subarray reduceRight getTime
  (?:as|checked|saturating|wrapping|unwrap|map|trim|strip|split|to_ascii|is_ascii)_\w+ is_(?:some|none|ok|err) abs
  all and_then any bytes chars cloned cmp copied count enumerate eq find first fold last max min ok ok_or parse
  position pow push_str rev skip split (?:starts|ends)_with sum take to_(?:lower|upper)case zip`);
function isDataMethod({ semantics }, name) {
  return semantics.commonMethods.has(name) || DATA_METHOD.test(name);
}

// src/candidates/unknown-calls.ts
var IO_METHOD = wordPattern(String.raw`
  (?:read|write|send|recv|print|fetch|remove_|create_|random)\w* flush open close connect execute query request emit
  save load isatty warn error info debug now l?stat r?glob getsize get[acm]time expanduser cwd home`);
function findUnknownCalls({ workspace, nodesOf }) {
  const calls = new Calls(new Resolver(new GraphBuilder(workspace)));
  const unknown = /* @__PURE__ */ new Map();
  for (const file of workspace.files.values()) {
    for (const { kind, unit, value } of file.role === "test" ? [] : file.facts.sites) {
      const node = at(nodesOf.get(file.path) ?? [], unit);
      if (kind === "call" && !unknown.has(node) && !calls.isKnown([file, value]))
        unknown.set(node, nameOf([file, value]));
    }
  }
  return unknown;
}
var Calls = class {
  #resolver;
  #fromLibrary = /* @__PURE__ */ new Map();
  constructor(resolver) {
    this.#resolver = resolver;
  }
  /** Whether the callee is the repository's code, or a built-in or standard function whose effects we know. */
  isKnown(callee) {
    const [file, id] = callee;
    const { kind } = at(file.facts.values, id);
    if (kind === "external") return true;
    const referents = this.#referentsOf(callee);
    if (referents.length > 0 && referents.every(isInRepository)) return !referents.every(hasNoBody);
    return !this.#mayComeFromLibrary(callee) && this.#isCalledByOwnName(callee);
  }
  /**
   * Whether a function that is not the repository's is called by its own name. Only then was it looked up in the
   * extractor's table of effects, which `ask = input` and `const { random } = Math` hide it from.
   */
  #isCalledByOwnName([file, id]) {
    const value = at(file.facts.values, id);
    switch (value.kind) {
      case "import":
        return true;
      // After a star import, a built-in is one of several options.
      case "first":
        return !IO_METHOD.test(nameOf([file, id]));
      case "variable":
        return file.facts.imported.includes(id) && value.assigned.every(
          (own) => at(file.facts.values, own).kind !== "variable" && this.#isCalledByOwnName([file, own])
        );
      case "member":
        return this.#definitionsOf(file, value.of, value.name).length === 0 && this.#isKnownMethod([file, value.of], value.name);
      default:
        return false;
    }
  }
  /** A method of a built-in or a standard module. On an object of unknown type, only the commonest names count. */
  #isKnownMethod(object2, name) {
    const [file, id] = object2;
    const isAlias = at(file.facts.values, id).kind !== "external" && !file.facts.imported.includes(id);
    if (IO_METHOD.test(name) || name === "log" && isAlias) return false;
    const referents = this.#referentsOf(object2);
    const isStandard = referents.length > 0 && referents.every((own) => own.kind === "external" || own.kind === "list");
    return isStandard || isDataMethod(file.language, name);
  }
  /**
   * Whether any part of the value is from a library that may do I/O: `session.get` after `session = httpx.Client()`.
   */
  #mayComeFromLibrary(located) {
    const [file, id] = located;
    const known = getOrCreate(this.#fromLibrary, file, () => /* @__PURE__ */ new Map());
    if (known.has(id)) return known.get(id) === true;
    known.set(id, false);
    const value = at(file.facts.values, id);
    const found = value.kind === "import" ? at(file.resolutions, value.import).targets.length === 0 && !file.language.semantics.isPureLibrary(at(file.facts.imports, value.import).specifier) : this.#sourcesOf(located).some((source) => this.#mayComeFromLibrary(source));
    known.set(id, found);
    return found;
  }
  /** The values from which this one is directly derived. */
  #sourcesOf([file, id]) {
    const value = at(file.facts.values, id);
    const here = (ids) => ids.map((each) => [file, each]);
    if (value.kind === "variable") return here(value.assigned);
    if (value.kind === "either") return here(value.options);
    if (value.kind === "first") {
      const own = value.options.find((option) => this.#referentsOf([file, option]).some(isInRepository));
      return here(own === void 0 ? value.options : [own]);
    }
    if (value.kind === "member") return [[file, value.of], ...this.#definitionsOf(file, value.of, value.name)];
    if (value.kind !== "result") return "of" in value ? here([value.of]) : [];
    const returned = functionsIn(this.#resolver.resolve(file, value.of)).flatMap(
      (node) => node.unit.returns.map((each) => [node.file, each])
    );
    return [[file, value.of], ...returned];
  }
  /** What the repository assigns to a member of a module, a class or an object: `input` for `self.ask = input`. */
  #definitionsOf(file, object2, name) {
    return this.#resolver.resolve(file, object2).flatMap((referent) => this.#resolver.members.partsOf(referent)).flatMap(
      (part) => part.container.members.flatMap(([own, id]) => own === name ? [[part.file, id]] : [])
    );
  }
  #referentsOf([file, id]) {
    return this.#resolver.resolve(file, id).filter((referent) => !isInitialiser(referent));
  }
};
function hasNoBody(referent) {
  return referent.kind === "code" && referent.node.unit.kind === "signature";
}
function nameOf([file, id]) {
  const value = at(file.facts.values, id);
  if ("name" in value) return value.name;
  if ("options" in value) return nameOf([file, at(value.options, 0)]);
  return "of" in value ? nameOf([file, value.of]) : "";
}

// src/candidates/io.ts
function findImpurities(graph) {
  const withIo = graph.nodes.filter(
    ({ unit, hub, file }) => !hub && (unit.impure || file.facts.spawns.some((spawn2) => file.facts.units[spawn2.unit] === unit))
  );
  const known = withCallers(withIo.map((node) => [node, "it does I/O, itself or through a callee"]));
  const possible = withCallers(
    [...findUnknownCalls(graph)].map(([node, name]) => [
      node,
      `it may do I/O, since it reaches ${name ? `a call of ${name}` : "a call"} that was not resolved`
    ])
  );
  return new Map([...possible, ...known]);
}
function withCallers(direct) {
  const reasons = new Map(direct);
  for (const [{ unit, incoming }, reason] of reasons) {
    if (unit.kind === "variable") continue;
    for (const { from } of incoming.filter(isResolvedOrDispatched)) if (!reasons.has(from)) reasons.set(from, reason);
  }
  return reasons;
}

// src/candidates/likely-tests.ts
var MIN_SHARE_OF_BEST = 1 / 64;
var LikelyTestFinder = class {
  #graph;
  #testNames;
  #testCases;
  constructor(graph) {
    this.#graph = graph;
    this.#testNames = new TestNames(graph);
    this.#testCases = new Set(graph.tests.flatMap(({ cases }) => cases));
  }
  /**
   * The runnable test files: first those named after a function's file, then the rest by weight. A route through a
   * function that the test mocks does not count. Each call searches the graph, so call it only for rows that are used.
   */
  find(functions) {
    const routes = [...likeliestRoutes(functions).values()].filter(
      (route) => this.#testCases.has(route.node) && !edgesOf(route).some(({ to }) => this.#graph.mocked.get(route.node)?.has(to))
    );
    const best = routes.reduce((most, { weight }) => Math.max(most, weight), 0);
    const likely = routes.filter(({ weight }) => weight >= best * MIN_SHARE_OF_BEST);
    const reaching = [...groupBy(likely, ({ node }) => node.file)].map(([file, ofFile]) => ({ file, weight: sum(ofFile.map(({ weight }) => weight)) })).sort((a, b) => b.weight - a.weight || compareText(a.file.path, b.file.path));
    const named = functions.flatMap(({ file }) => this.namedAfter(file));
    return unique([...named, ...reaching.map(({ file }) => file)]).filter(isRunnable);
  }
  namedAfter({ path }) {
    return this.#testNames.namedAfter(path).map(({ file }) => file);
  }
};

// src/candidates/collect.ts
async function collectCandidates(analysis, change, request, table2) {
  const { graph, evidence } = analysis;
  const edits = await readEdits(change, graph.workspace);
  const changed = changedFunctions(graph, edits, evidence);
  const impurities = findImpurities(graph);
  const [modules, adapters] = await Promise.all([readModules(graph, change.after), loadAdapters(graph, table2)]);
  const candidates = graph.nodes.filter(isReported).filter(({ unit }) => !unit.method?.abstract).flatMap((node) => {
    const [module, adapter] = [modules.get(node.file.path), adapters.get(node.file.language)];
    if (!module || !adapter) return [];
    const impurity = impurities.get(node) ?? null;
    return [{ ...module, node, unit: node.unit, adapter, changed: changed.has(node), impurity }];
  });
  return {
    ...analysis,
    ...request,
    snapshot: change.after,
    changedSource: edits.filter(({ role }) => role === "source").map(({ file }) => file),
    candidates,
    tests: new LikelyTestFinder(graph)
  };
}
async function readModules({ workspace }, snapshot) {
  const sources = [...workspace.files.values()].filter(({ role }) => role === "source");
  const texts = await snapshot.read(sources.map(({ path }) => path));
  const modules = /* @__PURE__ */ new Map();
  for (const file of sources) {
    const text = texts.get(file.path);
    const name = workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
    if (typeof text === "string") modules.set(file.path, { file, text, name, open: (path) => modules.get(path) });
  }
  return modules;
}
async function loadAdapters({ workspace }, table2) {
  const languages = [...workspace.linkers.keys()];
  return new Map(
    await Promise.all(languages.map(async (language) => [language, await table2[language.name]?.()]))
  );
}

// src/cli/commands/better-tests/ranking.ts
function withRankingOptions(command, groups = [], limit = 10) {
  const rankingOptions = () => [
    new Option("--changed", "rank only the changed functions"),
    new Option("--limit <count>", "how many to list; 0 lists all").argParser(wholeNumber).default(limit)
  ];
  return withOptions(command, rankingOptions, changeOptions, ...groups, configOption, formats());
}
async function candidateAnalysisOf(context, options, adapters) {
  const change = await changeOf(context, options);
  const request = { changedOnly: options.changed ?? false, limit: options.limit };
  return collectCandidates(await analysisOf(context, options, change), change, request, adapters);
}

// src/cli/commands/better-tests/mutation-sweep.ts
var OUTPUT_FOLDER = ".verify-logs/mutation-sweeps";
function addMutationSweep(program2) {
  const command = program2.command("mutation-sweep").description("plan mutation testing file by file, and with --execute run it in a temporary copy").option("--execute", "run the mutation tool, and so the repository's tests").option("--target-limit <count>", "how many functions of a file to mutate; 0 mutates all", wholeNumber, 3).option("--candidate-limit <count>", "how many files to run; 0 runs all", wholeNumber, 1).option("--time-budget-minutes <minutes>", "stop after this long", minutes, 20).option(
    "--survivor-threshold <count>",
    "how many survivors a file may have and still count as having no new findings",
    wholeNumber,
    0
  ).option("--continue-on-no-new-findings", "continue after a file with no new findings").option("--fail-fast", "stop when the tool fails on a file").option("--output-dir <folder>", `where to keep logs and results (default: ${OUTPUT_FOLDER})`).option("--keep-worktree", "do not delete the copy");
  withRankingOptions(command, [coverageOptions, spawnOption], 5).action(run3);
}
async function run3(options) {
  const context = await loadContext(options);
  const { repository, config } = context;
  const analysis = await candidateAnalysisOf(context, options, MUTATION_ADAPTERS);
  const baseline = readBaseline(repository.root, config.ratchet_baseline_path);
  const { files, ranking } = planSweep(analysis, baseline, options.targetLimit);
  if (!options.execute) {
    const candidates = withinLimit(analysis, files).map(({ candidate }) => candidate);
    return print({ candidates, stop_conditions: stopConditions(options), ...ranking }, options.format, renderPlanText);
  }
  const { run: run12, exitStatus } = await runSweep(files, {
    repository,
    analysis,
    rules: options,
    outputFolder: resolve5(
      repository.root,
      options.outputDir ? relativeToRoot(repository, options.outputDir) : OUTPUT_FOLDER
    ),
    staged: options.staged ?? false,
    keepCopy: options.keepWorktree ?? false,
    progress: (text) => process.stderr.write(text)
  });
  print(run12, options.format, renderRunText);
  process.exitCode = exitStatus;
}
function minutes(text) {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("Give a number of minutes above 0, such as 20 or 0.5.");
}

// src/mutation/render/targets.ts
function renderTargetsText(result) {
  const entries = result.targets.map(
    (target, index) => rankingEntry(target, index, [
      `Tests: ${shortList(target.likely_tests, 3) || "none found, so write one before mutating it"}`,
      `Check: ${target.suggested_focus}`,
      printableCommand(target.suggested_command)
    ])
  );
  return rankingPage(result, entries, "is worth mutating");
}

// src/mutation/targets/mutmut-warnings.ts
import { posix as posix2 } from "node:path";

// src/mutation/targets/mutmut-config.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var LIST_KEYS = wordSet(`
  source_paths paths_to_mutate only_mutate do_not_mutate do_not_mutate_patterns also_copy tests_dir
  pytest_add_cli_args pytest_add_cli_args_test_selection pytest_add_cli_args_clean_run pytest_add_cli_args_stats_run
  type_check_command disable_mutation_types cache_invalidation_files cache_invalidation_exclude preload_modules
`);
var OTHER_KEYS = wordSet(`
  debug max_stack_depth mutate_only_covered_lines timeout_multiplier timeout_constant mutants_dir use_setproctitle
  track_dependencies dependency_tracking_depth on_dependency_change use_git_change_detection process_isolation
  forkserver_warmup max_forkserver_restarts preload_modules_file log_to_file log_file_path
`);
var KEYS = [...LIST_KEYS, ...OTHER_KEYS];
var PATH_KEYS = ["source_paths", "paths_to_mutate", "also_copy", "tests_dir"];
var PATTERN_KEYS = ["only_mutate", "do_not_mutate"];
function checkMutmutConfig(text, files) {
  let table2;
  try {
    table2 = tableAt(parse2(text), "tool", "mutmut");
  } catch (error) {
    const problem = `cannot be read (${messageOf(error).split("\n", 1)[0]}). Fix the file`;
    return { targets: [], problems: text.includes("tool.mutmut") ? [problem] : [] };
  }
  return {
    targets: stringsOf(table2.only_mutate),
    problems: Object.entries(table2).flatMap(([key, value]) => problemsOf(key, value, files))
  };
}
function problemsOf(key, value, files) {
  if (!KEYS.includes(key))
    return [`has the key "${key}", which mutmut ignores. The nearest is "${closestWord(key, KEYS)}"`];
  if (!LIST_KEYS.has(key)) return [];
  if (!Array.isArray(value) || value.some((item) => typeof item !== "string")) {
    return [`needs a list of strings for ${key}, as in ${key} = ["\u2026"]`];
  }
  return stringsOf(value).flatMap((entry) => entryProblem(key, entry, files) ?? []);
}
function entryProblem(key, entry, files) {
  if (PATH_KEYS.includes(key) && !files.some((file) => isWithin(file, joinPath(entry)))) {
    return `names "${entry}" in ${key}, which is not in the repository. Give a file or folder, with no wildcard`;
  }
  if (PATTERN_KEYS.includes(key) && !files.some(fnmatch(entry))) {
    return `names "${entry}" in ${key}, which matches no file. Give a file, or a pattern such as "src/api/*"`;
  }
  return null;
}
function fnmatch(pattern) {
  const flat = (path) => path.replaceAll("/", "\u2215");
  const isMatch = (0, import_picomatch.default)(flat(pattern) || "\u2215", {
    dot: true,
    posix: true,
    nobrace: true,
    noext: true,
    nonegate: true
  });
  return (path) => isMatch(flat(path));
}

// src/mutation/targets/mutmut-warnings.ts
async function mutmutConfigProblems({ snapshot, config, candidates }) {
  const folders = unique([".", ...candidates.map(({ file }) => file.package)]);
  const manifests = new Set(folders.map((folder) => joinPath(folder, "pyproject.toml")));
  const texts = await snapshot.read(snapshot.files.filter((path) => manifests.has(path)));
  const targets = /* @__PURE__ */ new Set();
  const warnings = [];
  for (const [file, text] of texts) {
    const folder = posix2.dirname(file);
    const inside = snapshot.files.filter((path) => isWithin(path, folder)).map((path) => relativeTo(folder, path));
    const checked = checkMutmutConfig(typeof text === "string" ? text : "", inside);
    for (const target of checked.targets) targets.add(joinPath(folder, target));
    for (const problem of checked.problems) {
      warnings.push({ id: "mutmut-config", message: `[tool.mutmut] in ${file} ${problem}.`, file });
    }
  }
  return targets.size < config.mutmut_target_min ? [...warnings, tooFewTargetsWarning(targets.size, config.mutmut_target_min)] : warnings;
}
function tooFewTargetsWarning(count, minimum) {
  const message = `[tool.mutmut].only_mutate has ${pluralise(count, "target")}, below mutmut_target_min (${minimum}). Add targets.`;
  return { id: "mutmut-config", message, file: null };
}

// src/mutation/targets/report.ts
var TARGETS_NOTE = 'Advisory: no mutation tool was run. "testreach mutation-sweep --execute" runs one in a copy.';
function buildMutationTargets(analysis, baseline) {
  const ranked = rankTargets(analysis, baseline);
  const targets = inScope(analysis, ranked);
  return {
    ratchet_enabled: baseline !== null,
    targets: withinLimit(analysis, targets).map((target) => targetRow(analysis, target)),
    ...rankingOf(analysis, ranked, targets.length, TARGETS_NOTE)
  };
}
function targetRow({ tests: tests2 }, target) {
  const { candidate } = target;
  const likely = tests2.find([candidate.node]);
  const { adapter } = candidate;
  const note = likely.length > 0 ? `For ${adapter.tool}.` : "No likely test was found, so write one before mutating it.";
  return {
    ...rowOf(target, note),
    ratchet_status: target.status,
    likely_tests: likely.map(({ path }) => path),
    suggested_focus: focusOf(candidate),
    suggested_command: shellText(adapter.command(jobFor(candidate.file, [candidate], likely)))
  };
}

// src/cli/commands/better-tests/mutation-targets.ts
function addMutationTargets(program2) {
  const command = program2.command("mutation-targets").description("the functions for which mutation testing is most useful").option(
    "--ratchet",
    "favour functions that are new or more complex than in the baseline; exit 3 if [tool.mutmut] is wrong"
  ).option("--write-baseline", "record every function's complexity as it is now");
  withRankingOptions(command, [spawnOption]).action(run4);
}
async function run4(options) {
  const context = await loadContext(options);
  const { ratchet_baseline_path: path, mutmut_target_min: minimum } = context.config;
  const baseline = options.ratchet ? readBaseline(context.repository.root, path) : null;
  const analysis = await candidateAnalysisOf(context, options, MUTATION_ADAPTERS);
  const result = buildMutationTargets(analysis, baseline);
  const problems = await mutmutConfigProblems(analysis);
  const missing = options.ratchet && !baseline && !options.writeBaseline ? [noBaseline(path)] : [];
  if (options.writeBaseline) {
    const functions = baselineOf(analysis.graph);
    writeBaseline(context.repository.root, path, functions);
    console.error(`Wrote ${pluralise(functions.length, "function")} to ${printable(path)}. Commit it.`);
  }
  print({ ...result, warnings: [...result.warnings, ...missing, ...problems] }, options.format, renderTargetsText);
  if (options.ratchet || minimum > 0) {
    const message = `[tool.mutmut] has ${pluralise(problems.length, "problem")}: see the warnings.`;
    enforceGates([{ name: "mutmut-config", passed: problems.length === 0, message }]);
  }
}
function noBaseline(path) {
  const problem = `There is no baseline at ${path}, so --ratchet does not change the order.`;
  return { id: "baseline-missing", message: `${problem} Create it with --write-baseline.`, file: null };
}

// src/property-tests/libraries/index.ts
var PROPERTY_ADAPTERS = {
  typescript: async () => ({ library: (await import("./fast-check-R2H6ITAP.js")).fastCheck }),
  python: async () => ({
    library: (await import("./hypothesis-DFBJKPWB.js")).hypothesis,
    checkContract: (await import("./crosshair-GOQC72FV.js")).checkContract
  }),
  rust: async () => ({ library: (await import("./proptest-CVQBKE3Z.js")).proptest })
};

// src/property-tests/render.ts
function renderPropertiesText(result) {
  const entries = result.candidates.map(
    (candidate, index) => rankingEntry(candidate, index, [
      candidate.note,
      `For ${candidate.library}, in ${candidate.test_file}:`,
      ...candidate.suggested_scaffold.trimEnd().split("\n").map((line) => `  ${line}`)
    ]).map((line) => line.trimEnd())
  );
  return rankingPage(result, entries, "suits a property test");
}
function renderContractsText(result) {
  const entries = result.candidates.map(
    (candidate, index) => rankingEntry(candidate, index, [printableCommand(candidate.suggested_command)])
  );
  return rankingPage(result, entries, "suits CrossHair, which needs small, typed Python with a contract and no I/O");
}

// src/property-tests/rank-contracts.ts
var MAX_DECISIONS = 7;
var MAX_LINES = 45;
var SHORT_LINES = 20;
function rankContracts(candidates) {
  return rank(candidates, (candidate) => {
    const check = candidate.adapter.checkContract?.(candidate) ?? "CrossHair checks only Python";
    if (typeof check === "string") return check;
    const lines = bodyOf(candidate).split("\n").filter((line) => line.trim()).length;
    const { decisions } = candidate.unit;
    const points = [
      ...pointIf(candidate.changed, 3, "changed"),
      ...pointIf(true, 4, `typed, with a contract (${check.contract}) and no I/O found`),
      ...pointIf(decisions > 0, decisions + 1, `cyclomatic complexity ${decisions + 1}`),
      ...pointIf(lines <= SHORT_LINES, 2, "short")
    ];
    return unsupportedReason(candidate, lines) ?? { candidate, points, ...check };
  });
}
function unsupportedReason({ unit: { signature, decisions }, impurity }, lines) {
  if (!signature?.public) return "it is private";
  if (signature.async) return "it is asynchronous";
  if (signature.returns === null || signature.parameters.some(({ type }) => type === null))
    return "it is not fully typed";
  if (impurity) return impurity;
  return decisions > MAX_DECISIONS || lines > MAX_LINES ? "it is too large to explore" : null;
}

// src/property-tests/calls.ts
var RESERVED = ["result", "again", "error", "assert", "fc", "property", "st", "given", "test", "it", "_"];
var STRING_METHOD = [
  "split|[lr]?strip|lower|upper|starts[wW]ith|ends[wW]ith",
  "trim|to(?:Lower|Upper)Case|char(?:Code)?At|substring|replace(?:All)?"
].join("|");
function callOf(candidate) {
  const { library } = candidate.adapter;
  const { signature, name } = candidate.unit;
  if (!signature) return "its signature is unknown";
  if (signature.async) return "it is asynchronous";
  const unsupportedReason2 = library.unsupportedReason(candidate);
  if (unsupportedReason2) return unsupportedReason2;
  const taken = /* @__PURE__ */ new Set([...RESERVED, ...name.split(".")]);
  const inputs = inputsOf(signature.parameters, candidate, taken);
  if (typeof inputs === "string") return inputs;
  if (inputs.length === 0) return "it has no parameter whose values can be generated";
  const receiver = receiverOf(candidate, taken);
  return typeof receiver === "string" ? receiver : { source: candidate, inputs, receiver, executedUnits: unitsExecutedBy(candidate) };
}
function unitsExecutedBy({ node, file, unit }) {
  const callees = ({ outgoing }) => outgoing.filter(({ kind, to }) => isResolvedCall({ kind }) && to.file === file).map(({ to }) => to);
  const constructors = functionUnits(file.facts.units).filter(
    (each) => each.method?.container === unit.method?.container && isConstructor(each, file)
  );
  return [...[...reachableFrom([node], callees)].map((each) => each.unit), ...constructors];
}
function isConstructor({ name }, { language }) {
  return language.semantics.constructors.some((each) => name.endsWith(`.${each}`));
}
function receiverOf(candidate, taken) {
  const parameters = candidate.adapter.library.constructorParameters(candidate);
  if (!Array.isArray(parameters)) return parameters;
  const { file, unit } = candidate;
  const isMutable = functionUnits(file.facts.units).some(
    (each) => each.method?.container === unit.method?.container && !isConstructor(each, file) && each.effects.some(({ type }) => type === "ReceiverMutation")
  );
  const required = parameters.filter(({ optional }) => !optional);
  return isMutable ? "its object has mutable state that a test would have to set up" : inputsOf(required, candidate, taken);
}
function inputsOf(parameters, candidate, taken) {
  const inputs = [];
  for (const [position, parameter] of parameters.entries()) {
    if (parameter.kind === "rest") continue;
    const type = parameter.type ?? inferredType(parameter.name, candidate);
    if (type !== null && candidate.adapter.library.canGenerate(type, candidate)) {
      inputs.push({ parameter, name: freshName(parameter.name, taken), type, position });
    } else if (!parameter.optional) {
      return type === null ? `${parameter.name} has no type` : `no values can be generated for ${parameter.name}`;
    }
  }
  return inputs;
}
function freshName(name, taken) {
  if (taken.has(name)) return freshName(`${name}_`, taken);
  taken.add(name);
  return name;
}
function inferredType(name, candidate) {
  const { text, integer } = candidate.adapter.library.basicTypes;
  const usedWith = (rest) => new RegExp(`(?<![\\w$.])${name.replaceAll("$", "\\$")}${rest}`).test(bodyOf(candidate));
  if (usedWith(`\\.(?:(?:${STRING_METHOD})\\(|indexOf\\(['"])`)) return text;
  return usedWith("\\s*(?:[<>]=?|[-/])\\s*-?\\d") ? integer : null;
}

// src/property-tests/choose-property.ts
var INVERSES = [
  [/^(?:format|stringify|render|print|unparse|seriali[sz]e)$/, /^(?:parse|deseriali[sz]e)$/],
  [/^encode$/, /^decode$/],
  [/^dumps?$/, /^loads?$/],
  [/^to$/, /^from$/],
  [/^escape$/, /^unescape$/],
  [/^quote$/, /^unquote$/],
  [/^pack$/, /^unpack$/],
  [/^marshal$/, /^unmarshal$/],
  [/^compress$/, /^decompress$/]
];
var IDEMPOTENT_WORD = /^(?:normali[sz]e|canonicali[sz]e|saniti[sz]e|clean|trim|slugify|sort|sorted|dedupe?|deduplicate|clamp)$/;
var CLAMPING_WORD = /^(?:clamp|clip|bound|constrain)$/;
var LOWER_BOUND_WORD = /^(?:lo|low|lower|min|minimum|floor)$/;
var UPPER_BOUND_WORD = /^(?:hi|high|upper|max|maximum|ceiling)$/;
function propertyOf(call, siblings, library) {
  for (const other of siblings) {
    if (isInverse(other, call, library)) return roundTrip(call, other);
    if (isInverse(call, other, library)) return roundTrip(other, call);
  }
  const words = wordsOf(call.source.unit.name);
  const [low, high] = [LOWER_BOUND_WORD, UPPER_BOUND_WORD].map((pattern) => boundOf(call, pattern));
  const keepsType = returnTypeMatches(call, call, library) || !call.source.unit.signature?.returns && call.inputs[0]?.position === 0;
  if (keepsType && low && high && words.some((word) => CLAMPING_WORD.test(word)))
    return { kind: "within_bounds", call, low, high };
  return { kind: keepsType && words.some((word) => IDEMPOTENT_WORD.test(word)) ? "idempotent" : "no_crash", call };
}
function roundTrip(call, inverse) {
  const valueOnly = (each) => ({ ...each, inputs: each.inputs.slice(0, 1) });
  return { kind: "round_trip", call: valueOnly(call), inverse: { ...valueOnly(inverse), receiver: call.receiver } };
}
function isInverse(reader, writer, library) {
  const [readName, writeName] = [reader.source.unit.name, writer.source.unit.name];
  const [read, written] = [wordsOf(readName), wordsOf(writeName)];
  const differing = written.flatMap((word, index) => word === read[index] ? [] : [[word, read[index] ?? ""]]);
  const [[writeWord = "", readWord = ""] = []] = differing;
  return read.length === written.length && differing.length === 1 && INVERSES.some(([write2, undo]) => write2.test(writeWord) && undo.test(readWord)) && ownerOf(readName) === ownerOf(writeName) && reader.receiver === null === (writer.receiver === null) && [reader, writer].every(takesOneValue) && returnTypeMatches(writer, reader, library) && returnTypeMatches(reader, writer, library);
}
function ownerOf(name) {
  return name.slice(0, name.lastIndexOf(".") + 1);
}
function takesOneValue({ inputs: [first, ...rest] }) {
  return first?.position === 0 && rest.every(({ parameter }) => parameter.optional);
}
function returnTypeMatches(producer, { inputs: [first] }, { valueType }) {
  const returns = producer.source.unit.signature?.returns;
  return first?.position === 0 && typeof returns === "string" && valueType(returns) === valueType(first.type);
}
function boundOf({ inputs: [value, ...rest] }, pattern) {
  return rest.find(
    ({ parameter, type }) => type === value?.type && wordsOf(parameter.name).some((word) => pattern.test(word))
  )?.name;
}

// src/property-tests/rank-properties.ts
var UNSUITABLE_EFFECTS = {
  GlobalMutation: "it changes global state",
  GeneratorYield: "it is a generator"
};
var BOUNDARY_LOGIC = /\s(?:[<>]=?|[-*/%])\s|\.(?:split|slice|substring|strip|trim|replace|starts_?with|ends_?with|index_?of|find)\(/i;
function rankProperties(candidates) {
  const calls = new Map(candidates.map((candidate) => [candidate, pureCallOf(candidate)]));
  const callable = [...calls.values()].filter((call) => typeof call !== "string");
  const byFile = groupBy(callable, ({ source }) => source.file);
  return rank(candidates, (candidate) => {
    const call = calls.get(candidate);
    if (typeof call === "string") return call;
    const property = propertyOf(call, byFile.get(candidate.file) ?? [], candidate.adapter.library);
    if (property.kind === "no_crash" && !candidate.adapter.library.canCheck(call))
      return "its scaffold could assert nothing, since no result type or expected error is known";
    const logic = [
      ...propertyPoints(property),
      ...pointIf(BOUNDARY_LOGIC.test(bodyOf(candidate)), 2, "numeric or string logic")
    ];
    const shape = [...pointIf(returnsData(candidate), 2, "returns plain data"), ...namePoints(candidate)];
    const branches = complexityPoints(candidate);
    const hasLogic = logic.length > 0 || branches.length > 0 && shape.length > 0;
    if (!hasLogic && !candidate.changed) return "it has too little logic";
    const basics = [typePoint(call), [2, "no I/O found"]];
    return {
      candidate,
      property,
      points: [...pointIf(candidate.changed, 4, "changed"), ...logic, ...shape, ...branches, ...basics]
    };
  });
}
function pureCallOf(candidate) {
  return candidate.impurity ?? whyUnsuitable(candidate) ?? callOf(candidate);
}
function whyUnsuitable(candidate) {
  const { unit, adapter } = candidate;
  if (returnsFunction(candidate)) return "it returns a function, whose logic a call would not run";
  const effects = unit.effects?.filter(({ inClosure }) => !inClosure).map(({ type }) => type) ?? [];
  const returns = unit.signature?.returns;
  const returnsValue = returns ? adapter.library.valueType(returns) !== "" : effects.includes("ReturnValue");
  const validates = effects.includes("ErrorSignal") || effects.includes("ErrorReturn");
  const effect = effects.map((type) => UNSUITABLE_EFFECTS[type]).find(Boolean);
  return effect ?? (returnsValue || validates ? void 0 : "it returns nothing to check");
}
function returnsFunction({ file: { facts }, unit }) {
  const returned = reachableFrom(unit.returns, (id) => {
    const value = facts.values[id];
    return value?.kind === "variable" ? value.assigned : value?.kind === "either" ? value.options : [];
  });
  return [...returned].some((id) => {
    const value = facts.values[id];
    return value?.kind === "unit" && facts.units[value.unit]?.kind !== "variable";
  });
}
function returnsData(candidate) {
  const { library } = candidate.adapter;
  const returns = library.valueType(candidate.unit.signature?.returns ?? "");
  return returns !== "" && library.canGenerate(returns, candidate);
}
function propertyPoints(property) {
  switch (property.kind) {
    case "round_trip":
      return [[8, `${property.inverse.source.unit.name} looks like the inverse of ${property.call.source.unit.name}`]];
    case "within_bounds":
      return [[5, `should stay between ${property.low} and ${property.high}`]];
    case "idempotent":
      return [[4, "should be idempotent"]];
    case "no_crash":
      return [];
  }
}
function typePoint(call) {
  const inferred = allInputs(call).filter(({ parameter }) => parameter.type === null);
  const inferences = inferred.map(({ parameter, type }) => `${parameter.name} is ${type}`);
  return inferred.length === 0 ? [3, "typed"] : [1, `inferred from use: ${inferences.join(", ")}`];
}

// src/property-tests/report.ts
var PROPERTIES_NOTE = "Advisory: a scaffold is a starting point, not a verified contract. If one fails, either the code has a bug or the input cannot occur in practice, in which case narrow the generator.";
var CONTRACTS_NOTE = "Advisory: CrossHair was not run. It executes the code, and a run that finds nothing is not a proof.";
var PROPERTY_NOTES = {
  round_trip: "Reading back what was written should give the same value.",
  within_bounds: "The result should lie within the bounds.",
  idempotent: "Applying it to its own result should change nothing.",
  no_crash: "No stronger property was found than that it raises only expected errors. Add your own assertions."
};
function buildPropertyCandidates(analysis) {
  const ranked = rankProperties(analysis.candidates);
  const all = inScope(analysis, ranked).filter(
    ({ property }, index, others) => property.kind !== "round_trip" || others.findIndex((other) => other.property.call.source === property.call.source) === index
  );
  const rows = withinLimit(analysis, all).map((scored) => {
    const { candidate, property } = scored;
    const { library } = candidate.adapter;
    const { file, code: code2 } = library.scaffold(property, existingTestFor(analysis, candidate));
    const row = rowOf(scored, PROPERTY_NOTES[property.kind]);
    return { ...row, library: library.name, property: property.kind, test_file: file, suggested_scaffold: code2 };
  });
  return { candidates: rows, ...rankingOf(analysis, ranked, all.length, PROPERTIES_NOTE) };
}
function buildContractCandidates(analysis) {
  const ranked = rankContracts(analysis.candidates);
  const all = inScope(analysis, ranked);
  const rows = withinLimit(analysis, all).map((scored) => ({
    ...rowOf(scored, "Run it where the package can be imported."),
    contract: scored.contract,
    suggested_command: shellText(scored.command)
  }));
  return { candidates: rows, ...rankingOf(analysis, ranked, all.length, CONTRACTS_NOTE) };
}
function existingTestFor({ tests: tests2, graph }, { file, node }) {
  const suits = (test) => test.role === "test" && test.package === file.package && test.language === file.language && isRunnable(test);
  return tests2.find([node]).find(suits) ?? graph.tests.map((test) => test.file).find(suits);
}

// src/cli/commands/better-tests/property-tests.ts
function addHypothesisCandidates(program2) {
  const command = program2.command("hypothesis-candidates").description("functions that suit a property test, each with a scaffold for Hypothesis, fast-check or proptest");
  withRankingOptions(command).action(async (options) => {
    const analysis = await candidateAnalysisOf(await loadContext(options), options, PROPERTY_ADAPTERS);
    print(buildPropertyCandidates(analysis), options.format, renderPropertiesText);
  });
}
function addCrosshairCandidates(program2) {
  const command = program2.command("crosshair-candidates").description("Python functions whose contracts CrossHair can check, each with its command");
  withRankingOptions(command).action(async (options) => {
    const analysis = await candidateAnalysisOf(await loadContext(options), options, PROPERTY_ADAPTERS);
    print(buildContractCandidates(analysis), options.format, renderContractsText);
  });
}

// src/cli/commands/better-tests/index.ts
var BETTER_TESTS_COMMANDS = [
  addHypothesisCandidates,
  addCrosshairCandidates,
  addMutationTargets,
  addMutationSweep,
  addMutationResults
];

// src/analysis/selection/outlines-to-parse.ts
function outlinesToParse(workspace, changed, references) {
  const files = [...workspace.files.values()];
  const outlined = files.filter((file) => file.outlined);
  if (outlined.length === 0) return [];
  const readers = new Readers(workspace);
  const referrers = unique([...references.values()].flat());
  const reading = [
    ...changed.flatMap((path) => readers.of(path, workspace.files.has(path), () => true)),
    ...changed.flatMap((path) => readers.thatMayRun(path)),
    ...referrers.flatMap((path) => readers.ofReferrer(path))
  ].map(({ file }) => file.path);
  const mayLoadAnything = files.filter(({ opaque, facts }) => opaque || facts.spawns.length > 0).map(({ path }) => path);
  const dependents = dependentsIn(workspace);
  const reaching = reachableFrom(
    [...changed, ...referrers, ...reading, ...mayLoadAnything],
    (item) => dependents.get(item) ?? []
  );
  const isNeeded = (file) => reaching.has(file.path) || dependents.has(file.path) || importsMustBeExact(workspace, file);
  return outlined.filter(isNeeded).map(({ path }) => path);
}
function dependentsIn(workspace) {
  const dependents = /* @__PURE__ */ new Map();
  const add = (from, to) => {
    if (typeof to !== "string" && !dependents.has(to)) for (const path of to) append(dependents, path, to);
    if (from !== to) append(dependents, to, from);
  };
  const nativeLibraries = nativeLibraryFiles(workspace.linkers.values());
  for (const file of workspace.files.values()) {
    for (const dependency of dependenciesOf(workspace, file)) add(file.path, dependency);
    if (file.test) add(file.path, nativeLibraries);
  }
  for (const [alias, realPath2] of workspace.aliases) add(alias, realPath2);
  for (const [extended, extending] of findExtensions(workspace)) add(extended.path, extending.path);
  return dependents;
}
function dependenciesOf({ linkers }, file) {
  const linker = linkerOf(linkers, file);
  const loads = [...file.resolutions.flatMap((resolution) => resolution.loads), ...file.implicitLoads];
  return [
    ...importedFiles(file),
    ...loads.map((load) => isPossibleLoad(load) ? load.files : load.file),
    ...file.facts.strings.flatMap(([, text]) => linker.resolveString(file.path, text).map((target) => target.file))
  ];
}
function importsMustBeExact(workspace, file) {
  return linkerOf(workspace.linkers, file).tests.importPicksRunner(file.path) || importedFiles(file).some((path) => dependsOnBeingImported(workspace, path));
}
function dependsOnBeingImported({ files, linkers }, path) {
  const file = files.get(path);
  if (!file) return false;
  const isTest = (isImported) => linkerOf(linkers, file).tests.targetOf(path, { isImported, isDeclared: false }) !== null;
  return file.outlined || file.opaque || file.role === "test" && isTest(true) !== isTest(false);
}

// src/report/change-analysis.ts
var OUTLINE_FROM = 30;
async function analyseChange(request, change, outlineFrom = OUTLINE_FROM) {
  const options = { ...extractOptions(request), outlineFrom };
  let [workspace, churn] = await Promise.all([
    readWorkspace(change.after, request.config, options),
    readChurn(request.repository)
  ]);
  const changes = await readChanges(workspace, change, request.recording);
  const needed = changes.flatMap(
    (each) => outlinesToParse(workspace, changedPaths(each.change.files), each.otherFiles.references)
  );
  for (let toParse = unique(needed); ; ) {
    if (toParse.length > 0) workspace = await parseOutlinedFiles(workspace, toParse, options);
    const analysis = analyseWorkspace(request, workspace, churn);
    const selection = await selectTests(analysis, change, changes);
    toParse = selection.affected.tests.flatMap(({ file }) => file.outlined ? file.path : []);
    if (toParse.length === 0) return { analysis, selection };
  }
}

// src/cli/commands/changed.ts
function addChanged(program2) {
  const command = program2.command("changed").description("the changed functions, the likely tests, and every test that the change could break");
  withOptions(command, changeOptions, coverageOptions, spawnOption, recordingOptions, configOption, formats()).action(
    run5
  );
}
async function run5(options) {
  const context = await withRecording(await loadContext(options), options);
  const change = await changeOf(context, options);
  const request = { ...context, ...await optionalCoverageOf(context, change.after, options) };
  const { analysis, selection } = await analyseChange(request, change);
  print(buildChanged(analysis, selection).changed, options.format, renderChangedText);
}

// src/cli/commands/coverage.ts
var NONE_FOUND2 = "No coverage report was found at coverage/lcov.info or the other usual locations. Run your tests with coverage on, or name the report with --coverage.";
function addCoverage(program2) {
  const command = program2.command("coverage").alias("typescript-coverage").description("which changed lines ran, according to a coverage report");
  withOptions(command, changeOptions, coverageOptions, gateOptions, configOption, formats()).action(run6);
}
async function run6(options) {
  const context = await loadContext(options);
  const change = await changeOf(context, options);
  const coverage = await coverageOf(context, change.after, options, new Set(change.files.map(({ file }) => file)));
  if (!coverage) throw new InputError(NONE_FOUND2);
  const result = await buildCoverage(change, context.config, coverage);
  print(result, options.format, renderCoverageText);
  enforceGates(coverageGates(result, gatesOf(options)));
}

// src/render/terminal/map.ts
var SHOWN_TESTS = 10;
var COLUMNS3 = [
  { title: "Test", cell: (test) => test.name },
  { title: "Location", cell: location },
  { title: "Depth", cell: (test) => test.depth, align: "right" },
  { title: "Path", cell: (test) => routeText(test) }
];
function renderMapText({ file, functions, inferred, test_files: testFiles }) {
  const inferredFor = groupBy(inferred, ({ line, name }) => `${line} ${name}`);
  const paragraphs = functions.map((row) => {
    const inferredRows = inferredFor.get(`${row.line} ${row.name}`) ?? [];
    const tests2 = [...row.tests, ...inferredRows.map(({ test }) => test)];
    const lines = [
      ...table(COLUMNS3, tests2.slice(0, SHOWN_TESTS)),
      ...omittedLine(tests2.length - SHOWN_TESTS),
      ...recordedRuns(row, row.recorded_tests)
    ];
    return [`${row.name} (line ${row.line}): ${attributionText(row)}`, ...lines.map((line) => `  ${line}`)];
  });
  const attributed = functions.filter((row) => row.has_test).length;
  const recorded = functions.filter((row) => row.recorded).length;
  const ran = recorded > 0 ? `; ${recorded} ran in the recording` : "";
  return joinParagraphs([
    [`${file}: ${attributed} of ${pluralise(functions.length, "function")} statically attributed to tests${ran}`],
    ...paragraphs,
    section("Test files", testFiles)
  ]);
}

// src/cli/commands/map.ts
function addMap(program2) {
  const command = program2.command("map").description("the tests that reach each function of a file").argument("<file>", "a source file");
  withOptions(command, coverageOptions, spawnOption, recordingOptions, configOption, formats()).action(run7);
}
async function run7(file, options) {
  const context = await withRecording(await loadContext(options), options);
  print(
    buildMap(await analysisOf(context, options), repositoryPath(context.repository, file)),
    options.format,
    renderMapText
  );
}

// src/cli/commands/record.ts
import { resolve as resolve9 } from "node:path";

// src/execute/run-tests.ts
async function runTests(root, steps, onStart) {
  const starts = steps.map((step) => ({ step, start: startOf(root, step) }));
  for (const { step, start: start2 } of starts) await requireTool(step, start2);
  const run12 = { status: 0, failed: [], empty: [] };
  for (const { step, start: start2 } of starts) {
    const args = step.finalArgs?.();
    if (args === null) continue;
    const command = args ? { ...step, args } : step;
    onStart(command);
    const { status, interruption } = await runStep(step, (args ? startOf(root, command) : start2).invocation);
    if (interruption) return { ...run12, status: exitStatusOfSignal(interruption), interrupted: true };
    if (status === command.emptyStatus) run12.empty.push(command);
    else if (status !== 0) {
      run12.failed.push(command);
      run12.status ||= status;
    }
  }
  return run12;
}
async function runStep({ onEnd, quiet = false }, invocation) {
  if (!onEnd) return runProcess(invocation);
  const began = performance.now();
  let { status, stdout, interruption } = await runAndRead(invocation, quiet);
  const seconds = (performance.now() - began) / 1e3;
  const interrupt = (signal) => {
    interruption = signal;
  };
  if (!interruption) await withInterruptions(interrupt, async () => onEnd({ status, stdout, seconds }));
  return { status, interruption };
}

// src/execute/record/checkout.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join8, posix as posix3, resolve as resolve6 } from "node:path";

// src/execute/record/locate.ts
var ENTERED = /* @__PURE__ */ new Set(["function", "closure", "test", "suite", "hook"]);
function functionLocator(units, text) {
  const lines = new Lines(text);
  const keys = functionKeys(units);
  const entered = units.filter(({ kind }) => ENTERED.has(kind));
  const keyOf = (unit) => {
    const key = keys.get(unit);
    return key !== void 0 ? [key] : unit.parent === null ? [] : keyOf(at(units, unit.parent));
  };
  const offsetOf = (line, column) => line > lines.count ? text.length : lines.startOf(Math.max(line, 1)) + column;
  return (position) => {
    const [line] = position;
    const found = position.length === 1 ? onLine(entered, offsetOf(line, 0), offsetOf(line + 1, 0)) : closestTo(entered, offsetOf(line, position[1]), offsetOf(position[2], position[3]));
    return found.flatMap(keyOf);
  };
}
function onLine(units, start2, end) {
  const holding = units.filter(({ span }) => span[0] < end && span[1] > start2);
  const starting = holding.filter(({ span }) => span[0] >= start2);
  return starting.length > 0 ? starting : holding.sort((a, b) => b.span[0] - a.span[0]).slice(0, 1);
}
function closestTo(units, start2, end) {
  const distanceOf = ({ span }) => Math.abs(span[0] - start2) + Math.abs(span[1] - end);
  const overlapping = units.filter(({ span }) => span[0] <= end && span[1] >= start2);
  const holding = overlapping.filter(({ span }) => span[0] <= start2 && start2 < span[1]);
  return unique([
    ...overlapping.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, 1),
    ...holding.sort((a, b) => b.span[0] - a.span[0]).slice(0, 1)
  ]);
}

// src/execute/record/checkout.ts
var MAX_PATH_LENGTH = 4096;
var Checkout = class {
  workspace;
  #root;
  #texts;
  #functionsAt = /* @__PURE__ */ new Map();
  /** `texts` are those of the workspace's files of code. */
  constructor(root, workspace, texts) {
    this.#root = root;
    this.workspace = workspace;
    this.#texts = texts;
  }
  /** The repository paths for a path of a trace: as it is written, and with its links resolved. None for an installed package. */
  pathsOf = memoize((traced) => {
    if (traced.length > MAX_PATH_LENGTH) return [];
    const absolute = resolve6(this.#root, traced);
    const paths = [realPath(absolute) ?? absolute, absolute].flatMap((path) => pathInside(this.#root, path) ?? []);
    return unique(paths).filter((path) => !foldersAbove(`${path}/file`).some(this.#isToolFolder));
  });
  /** Whether the file exists although git ignores it, or a test has created it. No change will ever list it. */
  isUntracked = memoize(
    (path) => !this.workspace.paths.has(path) && existsSync3(join8(this.#root, path))
  );
  functionsAt(path, position) {
    return getOrCreate(
      this.#functionsAt,
      `${position} ${path}`,
      () => this.#locatorOf(path)(position).map((key) => functionId(path, key))
    );
  }
  /** The files of code that no longer have the same text, because a test or the user has edited them. */
  async editedFiles(snapshot) {
    const now = await snapshot.read([...this.#texts.keys()]);
    return [...this.#texts].flatMap(([path, text]) => typeof text === "string" && now.get(path) !== text ? path : []);
  }
  #locatorOf = memoize((path) => {
    const [file, text] = [this.workspace.files.get(path), this.#texts.get(path)];
    return file && typeof text === "string" ? functionLocator(file.facts.units, text) : () => [];
  });
  #isToolFolder = memoize(
    (folder) => folder === ".git" || folder !== "." && isToolFolder(posix3.basename(folder), (inner) => existsSync3(join8(this.#root, folder, inner)))
  );
};

// src/execute/record/jobs.ts
import { mkdtempSync as mkdtempSync4 } from "node:fs";
import { basename as basename3, join as join20 } from "node:path";

// src/recorders/trace.ts
var ROOT_VARIABLE = "TESTREACH_RECORD_ROOT";
var TRACE_FOLDER_VARIABLE = "TESTREACH_RECORD_TRACES";

// src/execute/batches.ts
var MIN_FILES_TO_SPLIT = 20;
var COVERAGE_OPTION = /^--(?:no-)?(?:cov|collect-?coverage)/i;
var THRESHOLD_OPTION = /^--(?:coverage[.-]?threshold|cov-fail-under)/i;
function batchesOf(files, options, scripts = []) {
  const early = [];
  const late = [];
  const byRunner = filesByRunner(files);
  for (const [runner, runnerFiles] of byRunner) {
    const shouldSplit = runner.reorders && runnerFiles.length >= MIN_FILES_TO_SPLIT;
    const first = shouldSplit ? runnerFiles.filter(({ path }) => options.runFirst.has(path)) : [];
    const rest = runnerFiles.filter((file) => !first.includes(file));
    early.push(...runnerCommands(runner, first, options));
    (first.length > 0 ? late : early).push(...runnerCommands(runner, rest, options));
  }
  for (const script of scripts)
    late.push(...script.commands([]).map((each) => addRunnerOptions(script, each, options)));
  return withoutRepeats([...[...byRunner.keys()].flatMap(({ setup = [] }) => setup), ...early, ...late]);
}
function runnerCommands(runner, files, options) {
  return commandsWithinLimit(
    files,
    (paths) => runner.commands(paths, options.cases).map((command) => addRunnerOptions(runner, command, options))
  );
}
function addRunnerOptions(runner, command, options) {
  const added = [...coverageOptions2(runner, options), ...options.runnerArgs];
  if (added.length === 0) return command;
  return { ...command, args: runner.withOptions?.(command.args, added) ?? [...command.args, ...added] };
}
function measuresCoverage({ runnerArgs, coverage }) {
  return coverage === "on" || runnerArgs.some((argument) => COVERAGE_OPTION.test(argument) && !argument.startsWith("--no-"));
}
function coverageOptions2({ name, coverage }, { runnerArgs, coverage: wanted }) {
  if (wanted === "as configured") return [];
  if (wanted === "off")
    return runnerArgs.some((argument) => COVERAGE_OPTION.test(argument)) ? [] : coverage?.off ?? [];
  const isThreshold = (argument) => THRESHOLD_OPTION.test(argument);
  if (coverage) return coverage.on.filter((option) => !(isThreshold(option) && runnerArgs.some(isThreshold)));
  throw new InputError(
    `--with-coverage is not supported for the runner "${name}". Remove it, and either start testreach under a coverage tool or give the coverage option after "--".`
  );
}

// src/execute/recorders/cargo/index.ts
import { writeFileSync as writeFileSync9 } from "node:fs";
import { join as join17 } from "node:path";

// src/execute/recorders/cargo/calls.ts
import { posix as posix4 } from "node:path";

// src/execute/recorders/cargo/user-arguments.ts
var TAKES_VALUE = wordSet(`
  -p --package --exclude -F --features -j --jobs --profile --target --manifest-path --config -Z --color
  --message-format --bin --test --example --bench --test-threads --format --logfile --shuffle-seed
`);
var LEAVES_TESTS_OUT = /^--(?:no-run|list|skip|ignored|exact|exclude-should-panic)(?:=|$)/;
function userArgumentsOf({ runner, files, commandsFor }) {
  for (const file of files) {
    const [own, full] = [runner.commands([file.path])[0]?.args, commandsFor([file])[0]?.args];
    if (own?.[1] !== "test" || !full) continue;
    const start2 = splitAtDashes(own)[0].length;
    const [cargo, harness] = splitAtDashes(full.slice(start2, start2 + full.length - own.length));
    if (optionsNamed(cargo, "--target-dir").length > 0)
      throw new InputError(
        "Recording builds in a folder of its own, so it cannot take --target-dir. Set CARGO_TARGET_DIR instead."
      );
    return { cargo, harness };
  }
  return { cargo: [], harness: [] };
}
function leavesTestsOut({ cargo, harness }) {
  const isFilter = (word, index, words) => LEAVES_TESTS_OUT.test(word) || !(word.startsWith("-") || TAKES_VALUE.has(words[index - 1] ?? ""));
  return cargo.some(isFilter) || harness.some(isFilter) || harness.includes("--bench");
}
function optionsNamed(words, ...names) {
  return words.filter((_, index) => names.some((name) => isPartOf(name, words, index)));
}
function withoutOption(words, name) {
  return words.filter((_, index) => !isPartOf(name, words, index));
}
function splitAtDashes(words) {
  const index = words.indexOf("--");
  return index < 0 ? [[...words], []] : [words.slice(0, index), words.slice(index + 1)];
}
function isPartOf(option, words, index) {
  return words[index]?.split("=")[0] === option || TAKES_VALUE.has(option) && words[index - 1] === option;
}

// src/execute/recorders/cargo/calls.ts
function callsOf(runner, file) {
  return runner.commands([file]).flatMap(({ folder, args: words }) => {
    const [args, filters] = splitAtDashes(words);
    return args[1] === "test" ? { file, folder, args, filters } : [];
  });
}
function targetKey({ folder, args }) {
  return JSON.stringify([folder, args]);
}
function isForDoctests({ args }) {
  return args.includes("--doc");
}
function listedTests(stdout) {
  return stdout.split(/\r?\n/).flatMap((line) => /^(.+): (?:test|bench\w*)$/.exec(line)?.[1] ?? []);
}
function skipsOf(calls, names) {
  const tests2 = names.map((name) => ({ name, ...ownersOf(name, calls) }));
  const skipsFor = (call) => {
    const matched = tests2.filter(({ name }) => matches(call, name));
    const isKept = ({ owners }) => owners.length === 0 || owners.includes(call);
    const kept = matched.filter(isKept);
    const isSafe = (word) => /^\S+$/.test(word) && !kept.some(({ name }) => name.includes(word));
    const others = matched.filter((test) => !isKept(test));
    const safePrefixes = new Set(unique(others.map(({ prefix }) => prefix)).filter(isSafe));
    return unique(others.flatMap(({ name, prefix }) => safePrefixes.has(prefix) ? prefix : isSafe(name) ? name : []));
  };
  return new Map(calls.map((call) => [call, skipsFor(call)]));
}
function ownersOf(name, calls) {
  if (calls.some(isForDoctests)) {
    const [prefix = ""] = name.split(" - ");
    const end = `/${posix4.normalize(prefix.replaceAll("\\", "/"))}`;
    return { owners: calls.filter((call) => `/${call.file}`.endsWith(end) && matches(call, name)), prefix };
  }
  const moduleOf = ({ filters: [filter = ""] }) => filter;
  const modules = calls.map(moduleOf).filter((module) => name.startsWith(module));
  const [innermost] = modules.sort((a, b) => b.length - a.length);
  return { owners: calls.filter((call) => moduleOf(call) === innermost), prefix: innermost ?? "" };
}
function matches({ filters }, name) {
  return filters.length === 0 || filters.some((filter) => name.includes(filter));
}

// src/execute/recorders/cargo/flags.ts
import { mkdirSync as mkdirSync5, mkdtempSync as mkdtempSync2, writeFileSync as writeFileSync6 } from "node:fs";
import { devNull } from "node:os";
import { join as join9 } from "node:path";

// src/execute/recorders/cargo/query.ts
import { execFile } from "node:child_process";
async function query(root, command) {
  const { args, cwd, env } = startOf(root, command).invocation;
  const [program2 = "", ...rest] = args;
  return new Promise((resolve11) => {
    execFile(
      program2,
      rest,
      { cwd, env, maxBuffer: Number.POSITIVE_INFINITY },
      (error, stdout, stderr) => resolve11({ succeeded: !error, stdout, stderr: stderr || (error?.message ?? "") })
    );
  });
}
async function outputOf(root, command) {
  const answer = await query(root, command);
  if (!answer.succeeded) throw failure(command, answer);
  return answer.stdout;
}
function failure({ folder, args }, { stderr }) {
  const name = args.slice(0, 2).map(shellQuoted).join(" ");
  const where = folder === "." ? "" : ` in ${folder}`;
  return new InputError(`Recording needs "${name}", which failed${where}. Fix what it reports:
${stderr.trim()}`);
}

// src/execute/recorders/cargo/flags.ts
var MARKER = "--cfg=testreach_marker";
var EMPTY_MANIFEST = '[package]\nname = "testreach_empty"\nversion = "0.0.0"\nedition = "2018"\n[workspace]\n';
var CURE = 'Run "testreach record" and the coverage tool one after the other.';
function refuseOtherCoverage() {
  const variable = ["CARGO_LLVM_COV", "LLVM_PROFILE_FILE"].find((name) => process.env[name]);
  if (variable)
    throw new InputError(
      `Cannot record cargo's tests while another tool measures their coverage, and ${variable} is set. ${CURE}`
    );
}
async function instrumentationFor({ root, folder, scratch }, host, user) {
  const { rustc, rustdoc } = await commandsForEmptyCrate(root, folder, scratch, user);
  if (/instrument[-_]coverage(?!=(?:no?|off|false)\b)|profile[-_]generate/.test(rustc))
    throw new InputError(
      `Cannot record cargo's tests while the project's rustflags also turn profiles on. Leave -C instrument-coverage and -C profile-generate out of them for this run. ${CURE}`
    );
  const target = /\s--target[ =](\S+)/.exec(rustc)?.[1] ?? host;
  const isContinuous = target.includes("-linux-");
  const flags = ["-Cinstrument-coverage", ...isContinuous ? ["-Cllvm-args=-runtime-counter-relocation"] : []];
  const tableOf = (command) => command === "" || command.includes(MARKER) ? "BUILD" : `TARGET_${target.toUpperCase().replace(/[-.]/g, "_")}`;
  const env = {
    ...withFlags("RUSTFLAGS", tableOf(rustc), flags),
    ...withFlags("RUSTDOCFLAGS", tableOf(rustdoc), flags)
  };
  return { env, target, isContinuous, hasRunner: rustdoc.includes("--test-runtool") };
}
function withFlags(variable, table2, flags) {
  const encoded = `CARGO_ENCODED_${variable}`;
  const name = [encoded, variable].find((each) => process.env[each] !== void 0) ?? `CARGO_${table2}_${variable}`;
  return { [name]: [process.env[name], ...flags].filter(Boolean).join(name === encoded ? "" : " ") };
}
async function commandsForEmptyCrate(root, folder, scratch, user) {
  const crate = mkdtempSync2(join9(scratch, "crate-"));
  mkdirSync5(join9(crate, "src"));
  writeFileSync6(join9(crate, "Cargo.toml"), EMPTY_MANIFEST);
  writeFileSync6(join9(crate, "src/lib.rs"), "//! Empty.\n");
  const options = ["--doc", "--verbose", "--color=never", "--offline", "--manifest-path", join9(crate, "Cargo.toml")];
  const command = {
    folder,
    args: ["cargo", "test", ...options, ...optionsNamed(user.cargo, "--config", "--target")],
    env: {
      ...buildingIn(join9(crate, "target")),
      ...withFlags("RUSTFLAGS", "BUILD", [MARKER]),
      ...withFlags("RUSTDOCFLAGS", "BUILD", [MARKER])
    }
  };
  const answer = await query(root, command);
  const [rustc, rustdoc = ""] = answer.stderr.split("\n").filter((line) => /^\s*Running .*--crate-name testreach_empty/.test(line));
  if (rustc === void 0) throw failure(command, answer);
  return { rustc, rustdoc };
}
function buildingIn(folder) {
  return { CARGO_TARGET_DIR: folder, CARGO_BUILD_BUILD_DIR: folder, LLVM_PROFILE_FILE: devNull };
}

// src/execute/recorders/cargo/observer.ts
import { readdirSync as readdirSync5, statSync as statSync3 } from "node:fs";
import { join as join13, resolve as resolve8 } from "node:path";

// src/execute/recorders/cargo/artifacts.ts
var ARTIFACTS_OPTION = "--message-format=json-render-diagnostics";
function artifactsIn(stdout) {
  return messagesIn(stdout).flatMap((message) => {
    if (message.reason !== "compiler-artifact") return [];
    const { target, profile, filenames, executable } = message;
    const isProcMacro = target.kind.includes("proc-macro");
    const libraries = isProcMacro ? [] : filenames.filter((path) => /\.(?:so|dylib|dll)$/.test(path));
    return {
      name: target.name,
      root: target.src_path,
      isBuildScript: target.kind.includes("custom-build"),
      isProcMacro,
      isProgram: executable !== null && !profile.test,
      binaries: executable === null ? libraries : [executable]
    };
  });
}
function hasBuilt(stdout) {
  return messagesIn(stdout).some(({ reason, success }) => reason === "build-finished" && success);
}
function messagesIn(stdout) {
  return stdout.split("\n").flatMap((line) => line.startsWith("{") && orNull(() => JSON.parse(line)) || []);
}

// src/execute/recorders/cargo/build-time.ts
function filesRunInBuild({ files }, artifacts) {
  return artifacts.flatMap(({ root, isBuildScript, isProcMacro }) => {
    if (!isBuildScript && !isProcMacro) return [];
    const used = [...filesUsedBy(files, root)].flatMap((path) => files.get(path) ?? []);
    const own = isBuildScript ? files.get(root)?.package : void 0;
    const libraries = new Set(used.map((file) => file.package).filter((folder) => folder !== own));
    const isInLibrary = (file) => file.role === "source" && libraries.has(file.package);
    return [...used, ...[...files.values()].filter(isInLibrary)].map(({ path }) => path);
  });
}
function filesUsedBy(files, start2) {
  return reachableFrom([start2], (path) => {
    const file = files.get(path);
    return file ? importedFiles(file) : [];
  });
}

// src/execute/recorders/cargo/children.ts
import { readFileSync as readFileSync5 } from "node:fs";
import { join as join10 } from "node:path";
var STARTING_LIBRARIES = wordSet(`
  trybuild macrotest compiletest_rs ui_test escargot trycmd xshell duct cmd_lib subprocess rexpect expectrl portable_pty
  rusty_fork
`);
var STARTING_SYMBOL = new RegExp([...STARTING_LIBRARIES].map((name) => `Cs[^\\W_]+_${name.length}${name}`).join("|"));
var HIDES_PROFILE = /\benv_clear\b|LLVM_PROFILE_FILE/;
function mayHaveLostChild(root, { files }, observed) {
  const { test, symbols, lines, programs, isContinuous } = observed;
  if (symbols.some((symbol) => STARTING_SYMBOL.test(symbol))) return true;
  const used = filesUsedBy(files, test);
  const mayHaveRun = ({ path, facts: { units } }, spawn2) => {
    if (path === test && at(units, spawn2.unit).testCode) return true;
    const around = unitsAround(units, spawn2.unit);
    const owner = around.find(({ kind }) => kind === "function" || kind === "test");
    if (!owner || around.some(({ kind }) => kind === "variable")) return used.has(path) || lines.has(path);
    return lines.get(path)?.some((line) => line >= owner.line && line <= owner.endLine) ?? false;
  };
  const spawns = [.../* @__PURE__ */ new Set([...used, ...lines.keys()])].flatMap((path) => files.get(path) ?? []).flatMap((file) => file.facts.spawns.filter((spawn2) => mayHaveRun(file, spawn2)));
  if (spawns.length === 0) return false;
  const isOurs = ({ program: program2, words: [first] }) => program2 === "self" || program2 === "named" && programs.some(({ name, root: root2 }) => name === first && lines.has(root2));
  const hidesProfile = (path) => HIDES_PROFILE.test(orNull(() => readFileSync5(join10(root, path), "utf8")) ?? "");
  return !isContinuous || !spawns.every(isOurs) || [test, ...lines.keys()].some(hidesProfile);
}
function unitsAround(units, id) {
  return id === null ? [] : [at(units, id), ...unitsAround(units, at(units, id).parent)];
}

// src/execute/recorders/cargo/outcome.ts
var START = /^running \d+ tests?$/gm;
var END = /^test result: .* (\d+) passed; \d+ failed; (\d+) ignored;/gm;
var ONLY_COMPILED = /^test .* \(line \d+\) - compile(?: fail)? \.\.\. .*ok/gm;
function summaryOf({ status, stdout }, isForDoctests2) {
  const ends = [...stdout.matchAll(END)];
  const total = (group) => sum(ends.map((end) => Number(end[group])));
  const count = (pattern) => stdout.match(pattern)?.length ?? 0;
  const outcomeOf = () => {
    if (status !== 0) return "failed";
    if (count(START) > ends.length) return "partial";
    return total(2) > 0 && !isForDoctests2 ? "skipped" : "passed";
  };
  return { outcome: outcomeOf(), passed: ends.length > 0 ? total(1) : null, compiled: count(ONLY_COMPILED) };
}

// src/execute/recorders/cargo/profiles.ts
import { readdirSync as readdirSync3, writeFileSync as writeFileSync7 } from "node:fs";
import { homedir } from "node:os";
import { join as join11, resolve as resolve7 } from "node:path";
var BINARIES_PER_COMMAND = 32;
function profilePattern({ isContinuous }, folder) {
  return join11(folder, isContinuous ? "%m%c.profraw" : "%m.profraw");
}
async function symbolsThatRan(root, { profdata }, folder) {
  if (readdirSync3(folder).length === 0) return [];
  const args = [profdata, "merge", "--sparse", "--text", "--output=-", folder];
  const { succeeded, stdout, stderr } = await query(root, { folder: ".", args });
  if (!succeeded || stderr !== "") return null;
  return [...stdout.matchAll(/^(.+)\r?\n# Func Hash:/gm)].map(([, symbol = ""]) => symbol);
}
async function functionsIn2(root, { profdata, cov }, scratch, binaries) {
  if (binaries.length === 0) return [];
  const [text, empty] = [join11(scratch, "empty.proftext"), join11(scratch, "empty.profdata")];
  writeFileSync7(text, "");
  await outputOf(root, { folder: ".", args: [profdata, "merge", `--output=${empty}`, text] });
  const options = ["--format=lcov", `--instr-profile=${empty}`, `--ignore-filename-regex=${downloadsPattern()}`];
  const places = [];
  for (let start2 = 0; start2 < binaries.length; start2 += BINARIES_PER_COMMAND) {
    const objects = binaries.slice(start2, start2 + BINARIES_PER_COMMAND).map((path) => `--object=${path}`);
    const command = { folder: ".", args: [cov, "export", ...options, ...objects] };
    const answer = await query(root, command);
    if (!answer.succeeded && !answer.stderr.includes("no coverage data found")) throw failure(command, answer);
    places.push(placesIn(answer.stdout));
  }
  return places.flat();
}
function placesIn(lcov) {
  const places = [];
  let path = "";
  for (const [, file, line, symbol = ""] of lcov.matchAll(/^(?:SF:(.+)|FN:(\d+),(.+))$/gm)) {
    if (file === void 0) places.push({ symbol, path, line: Number(line) });
    else path = file;
  }
  return places;
}
function downloadsPattern() {
  const home = resolve7(process.env.CARGO_HOME || join11(homedir(), ".cargo"));
  return `^${home.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}.(registry.src|git.checkouts)`;
}

// src/execute/recorders/cargo/stray-profiles.ts
import { readdirSync as readdirSync4, rmSync as rmSync3 } from "node:fs";
import { join as join12, posix as posix5 } from "node:path";
var DEFAULT_NAME = /^default_\d+_\d+_\d+\.profraw$/;
var StrayProfiles = class {
  #root;
  #folders;
  /** These are the user's. */
  #earlier;
  /** `paths` are the repository's files. */
  constructor(root, paths) {
    this.#root = root;
    this.#folders = unique([...paths].flatMap(foldersAbove));
    this.#earlier = new Set(this.#findIn(this.#folders));
  }
  /** Returns whether there were any. By default, it looks in every folder of the repository. */
  remove(folders = this.#folders) {
    const found = this.#findIn(folders).filter((path) => !this.#earlier.has(path));
    for (const path of found) rmSync3(join12(this.#root, path), { force: true });
    return found.length > 0;
  }
  #findIn(folders) {
    return folders.flatMap(
      (folder) => (orNull(() => readdirSync4(join12(this.#root, folder))) ?? []).filter((name) => DEFAULT_NAME.test(name)).map((name) => posix5.join(folder, name))
    );
  }
};

// src/execute/recorders/cargo/observer.ts
var Observer = class {
  #root;
  #workspace;
  #scratch;
  #strays;
  /** Those of the repository, with `root` as a path in it. */
  #artifacts = /* @__PURE__ */ new Map();
  #readBinaries = /* @__PURE__ */ new Set();
  #places = /* @__PURE__ */ new Map();
  #entries = [];
  #runs = /* @__PURE__ */ new Map();
  constructor(root, workspace, scratch) {
    this.#root = root;
    this.#workspace = workspace;
    this.#scratch = scratch;
    this.#strays = new StrayProfiles(root, workspace.paths);
  }
  /** The binaries are read at once, since a build with other features puts another at the same path. */
  async noteBuild(setup, { stdout }) {
    const artifacts = artifactsIn(stdout).flatMap((artifact) => {
      const root = this.#pathOf(artifact.root);
      return root === null ? [] : { ...artifact, root };
    });
    for (const artifact of artifacts) this.#artifacts.set(JSON.stringify(artifact), artifact);
    const versionOf = (path) => `${orNull(() => statSync3(path).mtimeMs)} ${path}`;
    const binaries = artifacts.flatMap((each) => each.binaries).filter((path) => !this.#readBinaries.has(versionOf(path)));
    for (const path of binaries) this.#readBinaries.add(versionOf(path));
    for (const place of await this.#functionsIn(setup, binaries)) append(this.#places, place.symbol, place);
  }
  /** `calls` are those that the command stands for. They differ only in their file. */
  async noteRun(setup, calls, outputs, result) {
    const { outcome, passed, compiled } = summaryOf(result, calls.some(isForDoctests));
    const symbols = await symbolsThatRan(this.#root, setup, outputs.profiles);
    const kept = readdirSync5(outputs.binaries).map((name) => join13(outputs.binaries, name));
    const ofExamples = groupBy(await this.#functionsIn(setup, kept), ({ symbol }) => symbol);
    const places = (symbols ?? []).flatMap((symbol) => ofExamples.get(symbol) ?? this.#places.get(symbol) ?? []);
    const isRecorded = symbols !== null && (places.length > 0 || passed === compiled);
    const observed = {
      symbols: symbols ?? [],
      lines: linesOf(places),
      programs: [...this.#artifacts.values()].filter(({ isProgram: isProgram2 }) => isProgram2),
      isContinuous: setup.isContinuous
    };
    const ran = positionsOf(linesOf(places.filter(({ symbol }) => !symbol.startsWith("_RNC"))));
    const leftStrays = this.#strays.remove(
      unique(calls.flatMap(({ file }) => this.#workspace.files.get(file)?.package ?? []))
    );
    for (const call of calls) {
      const { file } = call;
      const context = { kind: "file", file };
      const unfollowed = leftStrays || mayHaveLostChild(this.#root, this.#workspace, { ...observed, test: file });
      this.#entries.push({ context, ran, unfollowed, outcome, seconds: result.seconds / calls.length });
      this.#runs.set(call, { isRecorded, hadTests: passed !== 0 });
    }
  }
  /** `planned` are the calls that were to run. `isFiltered`: the user's arguments leave some tests out of each. */
  finish(planned, isFiltered) {
    const outcomes = [...groupBy(planned, ({ file }) => file)].flatMap(([file, calls]) => {
      const runs = calls.flatMap((call) => this.#runs.get(call) ?? []);
      const context = { kind: "file", file };
      if (runs.length === 0) return [];
      if (isFiltered || runs.filter(({ isRecorded }) => isRecorded).length < calls.length)
        return [{ context, outcome: "partial" }];
      return runs.some(({ hadTests }) => hadTests) ? [] : [{ context, outcome: "skipped" }];
    });
    this.#strays.remove();
    const unobserved = filesRunInBuild(this.#workspace, [...this.#artifacts.values()]);
    return [...this.#entries, ...outcomes, { context: { kind: "start-up" }, unobserved }];
  }
  /** With paths in the repository. The code that a build script generates is left out, since its script is unobserved. */
  async #functionsIn(setup, binaries) {
    const places = await functionsIn2(this.#root, setup, this.#scratch, binaries);
    return [...groupBy(places, ({ path }) => path)].flatMap(([absolute, same]) => {
      const path = pathInside(setup.targetFolder, absolute) === null ? this.#pathOf(absolute) : null;
      return path === null ? [] : same.map((place) => ({ ...place, path }));
    });
  }
  #pathOf = memoize((path) => {
    const real = realPath(resolve8(this.#root, path));
    return real === null ? null : pathInside(this.#root, real);
  });
};
function linesOf(places) {
  const byPath = [...groupBy(places, ({ path }) => path)];
  return new Map(byPath.map(([path, same]) => [path, unique(same.map(({ line }) => line))]));
}
function positionsOf(lines) {
  return Object.fromEntries([...lines].map(([path, same]) => [path, same.map((line) => [line])]));
}

// src/execute/recorders/cargo/setups.ts
import { mkdirSync as mkdirSync6, writeFileSync as writeFileSync8 } from "node:fs";
import { dirname as dirname2, join as join15 } from "node:path";

// src/execute/recorders/cargo/llvm-tools.ts
import { join as join14 } from "node:path";
var PROFDATA = { name: "llvm-profdata", variable: "LLVM_PROFDATA", args: ["merge", "--version"] };
var COV = { name: "llvm-cov", variable: "LLVM_COV", args: ["--version"] };
async function findCompiler(root, folder) {
  const rustc = (...args) => outputOf(root, { folder, args: [process.env.RUSTC || "rustc", ...args] });
  const [version, sysroot] = await Promise.all([rustc("-vV"), rustc("--print", "sysroot")]);
  const host = /^host: (\S+)/m.exec(version)?.[1] ?? "";
  const major = majorVersion(version);
  if (major === void 0)
    throw new InputError('Recording needs a rustc that uses LLVM, and "rustc -vV" names none. Use one from rustup.');
  const ofRustup = join14(sysroot.trim(), "lib/rustlib", host, "bin");
  return {
    host,
    profdata: await findTool(root, PROFDATA, major, ofRustup),
    cov: await findTool(root, COV, major, ofRustup)
  };
}
async function findTool(root, tool, major, ofRustup) {
  const { name, variable, args } = tool;
  const chosen = process.env[variable];
  let problem = chosen ? `${variable} is "${chosen}", which is not that program` : "it is not installed";
  for (const program2 of chosen ? [chosen] : [join14(ofRustup, name), `${name}-${major}`, name]) {
    const answer = await query(root, { folder: ".", args: [program2, ...args] }).catch(() => null);
    const found = majorVersion(answer?.stdout ?? "");
    if (found === major) return program2;
    if (found !== void 0) problem = `${program2} is of LLVM ${found}`;
  }
  throw new InputError(
    `Recording cargo's tests needs ${name} of LLVM ${major}, which rustc uses, and ${problem}. Run "rustup component add llvm-tools"${chosen ? ` and unset ${variable}` : ""}, or set ${variable} to that version.`
  );
}
function majorVersion(text) {
  return /LLVM version:? (\d+)/.exec(text)?.[1];
}

// src/execute/recorders/cargo/setups.ts
async function findSetups(root, scratch, folders, user) {
  const setups = /* @__PURE__ */ new Map();
  for (const folder of folders) {
    if (setups.has(folder)) continue;
    const compiler = await findCompiler(root, folder);
    const args = ["cargo", "metadata", "--no-deps", "--format-version=1"];
    const { packages, target_directory: target } = JSON.parse(await outputOf(root, { folder, args }));
    const instrumentation = await instrumentationFor({ root, folder, scratch }, compiler.host, user);
    const targetFolder = createTargetFolder(join15(target, "testreach"));
    const env = { ...instrumentation.env, ...buildingIn(targetFolder) };
    const setup = { ...compiler, ...instrumentation, env, targetFolder };
    const members = packages.flatMap(({ manifest_path: manifest }) => pathInside(root, dirname2(manifest)) ?? []);
    for (const each of [folder, ...members]) setups.set(each, setup);
  }
  return setups;
}
function createTargetFolder(folder) {
  try {
    mkdirSync6(folder, { recursive: true });
    writeFileSync8(join15(folder, ".gitignore"), "*\n");
    return folder;
  } catch (error) {
    throw new InputError(`Cannot build in ${folder}: ${messageOf(error)}. Set CARGO_TARGET_DIR to a writable folder.`);
  }
}

// src/execute/recorders/cargo/steps.ts
import { mkdirSync as mkdirSync7, mkdtempSync as mkdtempSync3, rmSync as rmSync4 } from "node:fs";
import { join as join16 } from "node:path";

// src/execute/recorders/recorder.ts
import { fileURLToPath } from "node:url";
function recorderPath(name) {
  return fileURLToPath(new URL(`./recorders/${name}`, import.meta.url));
}

// src/execute/recorders/cargo/steps.ts
var Steps = class {
  #setups;
  #user;
  #observer;
  #scratch;
  /** The folders in which a build has failed. As with `cargo test`, no test runs there. */
  #broken = /* @__PURE__ */ new Set();
  #skips = /* @__PURE__ */ new Map();
  constructor(setups, user, observer, scratch) {
    this.#setups = setups;
    this.#user = user;
    this.#observer = observer;
    this.#scratch = scratch;
  }
  /** Builds what `command` would run. It has many targets, which Cargo builds in parallel. */
  build({ folder, args: words }) {
    const [own] = splitAtDashes(words);
    const args = [...own, ...own[1] === "test" ? [...this.#quietOptions(), "--no-run"] : [], ARTIFACTS_OPTION];
    return this.#building(folder, args, () => {
    });
  }
  /**
   * `calls` are all those for one target, in other shards too. A target with `harness = false` has no filters, and
   * might take `--list` for an order to run. Examples are always listed, since only that builds them without running them.
   */
  list(calls) {
    const first = at(calls, 0);
    if (!isForDoctests(first) && (calls.length === 1 || calls.every(({ filters }) => filters.length === 0))) return [];
    const args = [...first.args, ...this.#quietOptions(), ARTIFACTS_OPTION, "--", "--list"];
    const step = this.#building(first.folder, args, (stdout) => {
      for (const [call, skips] of skipsOf(calls, listedTests(stdout))) this.#skips.set(call, skips);
    });
    return [step];
  }
  /** The files of a target with `harness = false` have the same command, which runs once for all of them. */
  runs(calls) {
    const keyOf = (call) => isForDoctests(call) ? `${targetKey(call)} ${call.file}` : `${targetKey(call)} ${call.filters}`;
    return [...groupBy(calls, keyOf).values()].map((same) => this.#run(same));
  }
  /** A target with no tests gets no record. */
  runUnrecorded(call) {
    const { folder } = call;
    const args = this.#argsOf(call, []);
    return { folder, args, env: this.#setupOf(folder).env, finalArgs: () => this.#broken.has(folder) ? null : args };
  }
  #run(calls) {
    const call = at(calls, 0);
    const { folder } = call;
    const setup = this.#setupOf(folder);
    const own = mkdtempSync3(join16(this.#scratch, "run-"));
    const outputs = { profiles: join16(own, "profiles"), binaries: join16(own, "binaries") };
    for (const each of Object.values(outputs)) mkdirSync7(each);
    const profile = profilePattern(setup, outputs.profiles);
    const runner = JSON.stringify([process.execPath, recorderPath("cargo/run-doctest.cjs"), outputs.binaries, profile]);
    const options = isForDoctests(call) && !setup.hasRunner ? [`--config=target.${JSON.stringify(setup.target)}.runner=${runner}`] : [];
    return {
      folder,
      args: this.#argsOf(call, options),
      env: isForDoctests(call) ? setup.env : { ...setup.env, LLVM_PROFILE_FILE: profile },
      finalArgs: () => this.#broken.has(folder) ? null : this.#argsOf(call, options),
      onEnd: async (result) => {
        await this.#observer.noteRun(setup, calls, outputs, result);
        rmSync4(own, { recursive: true, force: true, maxRetries: 3 });
      }
    };
  }
  #argsOf(call, options) {
    const skips = (this.#skips.get(call) ?? []).flatMap((word) => ["--skip", word]);
    const forHarness = [...skips, ...this.#user.harness, ...call.filters];
    return [...call.args, ...this.#user.cargo, ...options, ...forHarness.length > 0 ? ["--", ...forHarness] : []];
  }
  #building(folder, args, read) {
    const setup = this.#setupOf(folder);
    return {
      folder,
      args,
      env: setup.env,
      quiet: true,
      finalArgs: () => this.#broken.has(folder) ? null : args,
      onEnd: async (result) => {
        if (result.status !== 0 && !hasBuilt(result.stdout)) this.#broken.add(folder);
        await this.#observer.noteBuild(setup, result);
        read(result.stdout);
      }
    };
  }
  /** The user's options, without those that Cargo rejects beside ours. */
  #quietOptions() {
    return ["--message-format", "--no-run"].reduce(withoutOption, this.#user.cargo);
  }
  #setupOf(folder) {
    return this.#setups.get(folder);
  }
};

// src/execute/recorders/cargo/index.ts
var cargoRecorder = {
  runners: ["cargo"],
  runtime: { name: "rustc", args: ["rustc", "--version"], version: /\d+\.\d+/ },
  prepare
};
async function prepare(job) {
  refuseOtherCoverage();
  const { root, workspace, runner, files } = job;
  const user = userArgumentsOf(job);
  const scratch = job.newTraceFolder();
  const commands = runner.commands(files.map(({ path }) => path));
  const setups = await findSetups(root, scratch, unique(commands.map(({ folder }) => folder)), user);
  const observer = new Observer(root, workspace, scratch);
  const steps = new Steps(setups, user, observer, scratch);
  const all = allCalls(job);
  const isBuildOnly = new Map(files.map(({ path, test }) => [path, test?.buildOnly === true]));
  const recorded = all.filter(({ file }) => isBuildOnly.get(file) === false);
  const targets = new Set(recorded.map(targetKey));
  const planned = [
    ...commands.filter((command) => !isForDoctests(command)).map((command) => steps.build(command)),
    ...[...groupBy(all, targetKey)].flatMap(([key, calls]) => targets.has(key) ? steps.list(calls) : []),
    ...steps.runs(recorded),
    ...all.filter(({ file }) => isBuildOnly.get(file)).map((call) => steps.runUnrecorded(call))
  ];
  return {
    commands: planned.map((step) => ({ ...step, env: { ...step.env, [TRACE_FOLDER_VARIABLE]: scratch } })),
    async collect() {
      const lines = observer.finish(recorded, leavesTestsOut(user)).map((entry) => `${JSON.stringify(entry)}
`);
      writeFileSync9(join17(scratch, "cargo.jsonl"), lines.join(""));
    }
  };
}
function allCalls({ workspace, runner }) {
  return [...workspace.files.values()].filter(({ test }) => test?.runners.some(({ name }) => name === runner.name)).flatMap(({ path }) => callsOf(runner, path));
}

// src/execute/recorders/node.ts
import { existsSync as existsSync4 } from "node:fs";
import { join as join18 } from "node:path";

// src/recorders/node/variables.ts
var RUNNER_VARIABLE = "TESTREACH_RECORD_RUNNER";
var REFUSAL_FILE = "node-v8-coverage";

// src/execute/recorders/node.ts
var RUNNERS = {
  vitest: "vitest",
  jest: "jest",
  mocha: "mocha",
  "node:test": "node:test",
  tsx: "node:test"
};
var TEST_COVERAGE = "--experimental-test-coverage";
var nodeRecorder = {
  runners: Object.keys(RUNNERS),
  runnerIn: (words) => ["vitest", "jest", "mocha"].find((name) => words.includes(name)) ?? (words.includes("--test") && words.some((word) => word === "node" || word === "tsx") ? "node:test" : void 0),
  runtime: { name: "Node", args: ["node", "--version"], version: /\d+/ },
  prepare: prepare2
};
async function prepare2({ runner, files, commandsFor, newTraceFolder }) {
  const plain = commandsFor(files);
  plain.forEach(requireNoNativeCoverage);
  const folders = plain.map(() => newTraceFolder());
  const commands = plain.map((command, index) => ({
    ...command,
    env: {
      ...command.env,
      // Ours comes first, so that it sees what the project's own preloads run.
      NODE_OPTIONS: `--require ${quoted(recorderPath("node/preload.cjs"))} ${variableOf(command, "NODE_OPTIONS")}`.trim(),
      [RUNNER_VARIABLE]: RUNNERS[runner.name] ?? "",
      [TRACE_FOLDER_VARIABLE]: folders[index] ?? ""
    }
  }));
  const collect3 = async () => {
    if (folders.some((folder) => existsSync4(join18(folder, REFUSAL_FILE))))
      throw refusal(
        "NODE_V8_COVERAGE, which c8 or another part of the test script has set",
        "Take it out of the script"
      );
  };
  return { commands, collect: collect3 };
}
function requireNoNativeCoverage(command) {
  if (variableOf(command, "NODE_V8_COVERAGE") !== "")
    throw refusal("NODE_V8_COVERAGE", "Unset it, or do not start testreach through c8");
  if (command.args.includes(TEST_COVERAGE) || variableOf(command, "NODE_OPTIONS").includes(TEST_COVERAGE))
    throw refusal(TEST_COVERAGE, "Leave out that option and --with-coverage");
}
function refusal(cause, cure) {
  return new InputError(
    `Tests cannot be recorded under ${cause}, because that would alter the coverage report. ${cure}, and measure coverage in a separate run.`
  );
}
function variableOf({ env }, name) {
  return env?.[name] ?? process.env[name] ?? "";
}
function quoted(path) {
  return `"${path.replace(/["\\]/g, "\\$&")}"`;
}

// src/execute/recorders/python.ts
import { cpSync } from "node:fs";
import { delimiter as delimiter2 } from "node:path";

// src/execute/recorders/python-events.ts
import { readdirSync as readdirSync6, readFileSync as readFileSync6, writeFileSync as writeFileSync10 } from "node:fs";
import { join as join19, posix as posix6 } from "node:path";
function traceEvents(folder, paths) {
  const events = readdirSync6(folder).filter((name) => name.endsWith(".events")).flatMap((name) => readFileSync6(join19(folder, name), "utf8").split("\n")).flatMap((line) => orNull(() => JSON.parse(line)) ?? []);
  const ofTests = events.filter((event) => event.kind !== "installed");
  const installed = unique(events.flatMap((event) => event.kind === "installed" ? event.module : []));
  const entries = [
    ...[...groupBy(ofTests, ({ file }) => file)].flatMap(([file, own]) => outcomesOf(file, own)),
    { context: { kind: "start-up" }, unobserved: originalsOf(installed, paths) }
  ];
  writeFileSync10(join19(folder, "events.jsonl"), entries.map((entry) => `${JSON.stringify(entry)}
`).join(""));
}
function outcomesOf(file, events) {
  const collected = events.filter((event) => event.kind === "collected");
  const ended = events.filter((event) => event.kind === "ended");
  const endedKeys = new Set(ended.map(({ key }) => key));
  const unended = collected.flatMap(({ tests: tests2 }) => tests2).filter(({ key }) => !endedKeys.has(key));
  const results = [...ended, ...unended.map(({ name }) => ({ name, outcome: "partial", seconds: 0 }))];
  const hasCases = results.some(({ name }) => name !== void 0);
  const contextOf = (name) => name === void 0 ? { kind: "file", file } : { kind: "case", file, name };
  return [
    { context: contextOf(), sharesProcess: true, seconds: sum(collected.map(({ seconds }) => seconds)) },
    ...results.map(({ name, outcome, seconds }) => ({
      context: contextOf(name),
      outcome,
      seconds,
      // A test with no name has no outcome of its own, and running the file's cases by name would leave it out.
      unfollowed: hasCases && name === void 0 && outcome !== "passed"
    }))
  ];
}
function originalsOf(modules, paths) {
  const code2 = [...paths].filter((path) => path.endsWith(".py"));
  const byName = groupBy(code2, (path) => posix6.basename(path));
  const originals = modules.flatMap(
    (module) => (byName.get(posix6.basename(module)) ?? []).flatMap((path) => {
      const top = foldersAbove(path).find((folder) => joinPath(folder, module) === path);
      if (top === void 0 || paths.has(joinPath(top, "__init__.py"))) return [];
      return joinPath(top, module.replace(/\/.*/s, ""));
    })
  );
  return [...paths].filter((path) => originals.some((original) => isWithin(path, original)));
}

// src/execute/recorders/python.ts
var pythonRecorder = {
  runners: ["pytest", "unittest", "django", "script"],
  runnerIn: (words) => words.some((word) => /^(?:pytest|python[\d.]*|.+\.py)$/.test(word)) ? "script" : void 0,
  runtime: { name: "Python", args: ["python", "--version"], version: /\d+\.\d+/ },
  async prepare({ root, files, commandsFor, newTraceFolder }) {
    const copy = newTraceFolder();
    cpSync(recorderPath("python"), copy, { recursive: true });
    const runs = commandsFor(files).map((command) => ({ command, folder: newTraceFolder() }));
    return {
      commands: runs.map(({ command, folder }) => {
        const ownPath = command.env?.PYTHONPATH ?? process.env.PYTHONPATH;
        const env = {
          PYTHONPATH: ownPath ? `${copy}${delimiter2}${ownPath}` : copy,
          [TRACE_FOLDER_VARIABLE]: folder,
          // Tells the runner from one that a test starts. See `process.py`.
          TESTREACH_RECORD_SUITE: "1"
        };
        return { ...command, env: { ...command.env, ...env } };
      }),
      async collect() {
        const paths = new Set((await listIndex(await openRepository(root))).map(({ path }) => path));
        for (const { folder } of runs) traceEvents(folder, paths);
      }
    };
  }
};

// src/execute/recorders/index.ts
var RECORDERS = [pythonRecorder, nodeRecorder, cargoRecorder];

// src/execute/record/jobs.ts
function recordedAs(runner) {
  const words = runner.name === "configured" ? runner.commands([]).flatMap(({ args }) => args.map((word) => basename3(word))) : [];
  for (const recorder of RECORDERS) {
    const name = recorder.runners.find((known) => known === runner.name) ?? recorder.runnerIn?.(words);
    if (name !== void 0) return { runner: { ...runner, name }, recorder };
  }
  return void 0;
}
async function prepareJobs(root, scratch, workspace, tests2, options) {
  const jobs = [];
  for (const [runner, files] of filesByRunner(tests2)) {
    const traceFolders = [];
    const newTraceFolder = () => {
      const folder = mkdtempSync4(join20(scratch, "traces-"));
      traceFolders.push(folder);
      return folder;
    };
    const commandsFor = (some) => runnerCommands(runner, some, options);
    const withVariables = (command) => {
      const folder = command.env?.[TRACE_FOLDER_VARIABLE] ?? newTraceFolder();
      return { ...command, env: { ...command.env, [ROOT_VARIABLE]: root, [TRACE_FOLDER_VARIABLE]: folder } };
    };
    const known = recordedAs(runner);
    const recorder = known?.recorder;
    const plan = await known?.recorder.prepare({
      root,
      workspace,
      runner: known.runner,
      files,
      commandsFor,
      newTraceFolder
    });
    const commands = plan ? plan.commands.map(withVariables) : commandsFor(files);
    jobs.push({ ...plan, commands, runner, recorder, files, traceFolders });
  }
  return jobs;
}
function commandsOf(jobs) {
  const builds = withoutRepeats(jobs.flatMap(({ runner }) => runner.setup ?? []));
  return [...builds, ...jobs.flatMap(({ commands }) => commands)];
}

// src/execute/record/runtimes.ts
import { execFile as execFile2 } from "node:child_process";
import { promisify } from "node:util";
async function runtimesOf(root, recorders) {
  const byName = new Map(recorders.map(({ runtime }) => [runtime.name, runtime]));
  const found = await Promise.all(
    [...byName.values()].map(async ({ name, args, version: pattern }) => {
      const version = pattern.exec(await outputOf2(root, args).catch(() => ""))?.[0];
      return version === void 0 ? [] : { name, version };
    })
  );
  return found.flat();
}
async function requireSameRuntimes({ root }, { runtimes }) {
  const used = RECORDERS.filter(({ runtime }) => runtimes.some(({ name }) => name === runtime.name));
  for (const { name, version } of await runtimesOf(root, used)) {
    const recorded = runtimes.find((runtime) => runtime.name === name)?.version;
    if (recorded !== version)
      throw new InputError(
        `The recording was made with ${name} ${recorded}, and the tests would run with ${version}. Keep one for each version.`
      );
  }
}
async function outputOf2(root, args) {
  const {
    args: [program2 = "", ...rest],
    cwd,
    env
  } = startOf(root, { folder: ".", args }).invocation;
  return (await promisify(execFile2)(program2, rest, { cwd, env })).stdout;
}

// src/execute/record/traces.ts
import { readdirSync as readdirSync7, readFileSync as readFileSync7 } from "node:fs";
import { join as join21 } from "node:path";
var START_UP = { kind: "start-up" };
function readTraces(folder, checkout, isBuilt) {
  const entries = readEntries(folder).map((entry) => ({ ...entry, context: normalised(entry.context, checkout) }));
  const followed = new Set(entries.flatMap((entry) => entry.followed ?? []));
  const byContext = [...groupBy(entries, ({ context }) => JSON.stringify(context))].sort(
    ([a], [b]) => compareText(a, b)
  );
  const groups = byContext.map(([, same]) => ({
    context: at(same, 0).context,
    entries: same,
    activity: { ...activityOf(same, checkout, isBuilt, followed), loading: [] }
  }));
  const setups = new Map(
    groups.flatMap(({ context, activity }) => context.kind === "setup" ? [[context.id, activity]] : [])
  );
  for (const { context, entries: own, activity } of groups) {
    activity.uses = unique(own.flatMap(({ uses = [] }) => uses)).flatMap((id) => setups.get(id) ?? []);
    if (context.kind === "load") activity.loading = context.modules;
  }
  const startUp = groups.flatMap(({ context, activity }) => context.kind === "start-up" ? activity : []);
  const ofTests = groups.flatMap((group) => "file" in group.context ? { ...group, context: group.context } : []);
  const tests2 = [...groupBy(ofTests, ({ context }) => context.file)].map(([file, parts]) => {
    const own = parts.find(({ context }) => context.kind === "file");
    const activity = own?.activity ?? activityOf([], checkout, isBuilt, followed);
    const cases = parts.flatMap(
      ({ context, entries: same, activity: its }) => context.kind === "case" ? [{ name: context.name, ...resultOf2(same), ...its }] : []
    );
    const all = parts.flatMap((part) => part.entries);
    const { outcome, seconds } = resultOf2(all);
    return {
      file,
      ...activity,
      uses: [...startUp, ...activity.uses],
      outcome: worstOutcome([outcome, ...cases.map((each) => each.outcome)]),
      seconds,
      sharesProcess: all.some(({ sharesProcess }) => sharesProcess),
      byCase: cases.length > 0 && (own?.entries ?? []).every((entry) => (entry.outcome ?? "passed") === "passed"),
      cases
    };
  });
  return {
    shared: groups.flatMap(({ context, activity }) => "file" in context ? [] : activity),
    tests: tests2,
    unobserved: unique(entries.flatMap(({ unobserved = [] }) => unobserved.flatMap(checkout.pathsOf)))
  };
}
function readEntries(folder) {
  const files = readdirSync7(folder).filter((name) => name.endsWith(".jsonl"));
  const lines = files.flatMap((name) => readFileSync7(join21(folder, name), "utf8").split("\n").filter(Boolean));
  return lines.map((line) => orNull(() => JSON.parse(line)) ?? { context: START_UP, unfollowed: true });
}
function normalised(context, { pathsOf, workspace }) {
  if (context.kind === "start-up") return START_UP;
  if (context.kind === "setup") return { kind: "setup", id: context.id };
  if (context.kind === "load") {
    const modules = unique(context.modules.flatMap(pathsOf)).sort(compareText);
    return modules.length > 0 ? { kind: "load", modules } : START_UP;
  }
  const file = pathsOf(context.file).findLast((path) => workspace.files.get(path)?.test);
  if (file === void 0) return START_UP;
  return context.kind === "file" ? { kind: "file", file } : { kind: "case", file, name: context.name };
}
function resultOf2(entries) {
  return {
    outcome: worstOutcome(entries.flatMap(({ outcome }) => outcome ?? [])),
    seconds: sum(entries.map(({ seconds = 0 }) => Math.max(seconds, 0)))
  };
}
function activityOf(entries, checkout, isBuilt, followed) {
  const { workspace, pathsOf, isUntracked } = checkout;
  const pathsIn = (field) => unique(entries.flatMap((entry) => entry[field] ?? []).flatMap(pathsOf));
  const ran = entries.flatMap((entry) => Object.entries(entry.ran ?? {})).flatMap(
    ([traced, positions]) => positions.length > 0 ? pathsOf(traced).slice(0, 1).map((path) => ({ path, positions })) : []
  );
  const isBuildOutput = (path) => !workspace.paths.has(path) || isBuilt && workspace.roles.roleOf(path) === "generated";
  return {
    ran: unique(
      ran.flatMap(({ path, positions }) => positions.flatMap((position) => checkout.functionsAt(path, position)))
    ),
    loaded: pathsIn("loaded"),
    // A file that does not exist is kept, since a change that adds it affects the test that looked for it.
    read: pathsIn("read").filter((path) => !isUntracked(path)),
    listed: pathsIn("listed"),
    uses: [],
    unfollowed: ran.some(({ path }) => isBuildOutput(path)) || entries.some(({ unfollowed, started = [] }) => unfollowed || started.some((id) => !followed.has(id)))
  };
}

// src/execute/record/unobserved.ts
function loadedOutsideTests({ files }, recording) {
  const seen = new Set(
    activitiesOf(recording).flatMap(({ loaded, ran }) => [...loaded, ...ran.map((id) => partsOf(id)[0])])
  );
  const tests2 = recording.tests.flatMap(({ file }) => files.get(file) ?? []);
  const unseen = tests2.filter(({ language }) => language.toolchain.readsAreRecorded).flatMap(({ implicitLoads }) => definitelyLoaded(implicitLoads)).filter((path) => !seen.has(path));
  return [
    ...reachableFrom(unseen, (path) => {
      const file = files.get(path);
      return file ? importedFiles(file) : [];
    })
  ];
}

// src/execute/record/warnings.ts
function requireRecordable(tests2) {
  const runners = [...filesByRunner(tests2).keys()];
  if (runners.length === 0)
    throw new InputError(
      "No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml."
    );
  if (runners.some(recordedAs)) return;
  const known = RECORDERS.flatMap((recorder) => recorder.runners).filter((name) => name !== "script");
  const names = unique(runners.map(({ name }) => name === "configured" ? "in test_commands" : `"${name}"`));
  throw new InputError(
    `The runner ${names.join(" and ")} cannot be recorded. Use run-changed with no recording, or one of these: ${known.join(", ")}.`
  );
}
function recordWarnings({ files }, jobs, recording) {
  const recorded = new Set(recording.tests.map(({ file }) => file));
  const missing = jobs.flatMap((job) => job.files).filter(({ path, test }) => !recorded.has(path) && !test?.buildOnly);
  const ranSource = activitiesOf(recording).some(
    ({ ran }) => ran.some((id) => files.get(partsOf(id)[0])?.role === "source")
  );
  const uncommitted = recording.uncommitted.map(({ file }) => file);
  const warnings = [
    missing.length > 0 && {
      id: "tests-not-recorded",
      message: `These test files left no record, so the static analysis will decide for them: ${shortList(unique(missing.map(({ path }) => path)), 3)}.`,
      file: null
    },
    recorded.size > 0 && !ranSource && {
      id: "source-not-recorded",
      message: 'No test was seen to run a function of the source, so the recording will leave no test out. If the tests use an installed or built copy, have them use the source, as "pip install -e ." does.',
      file: null
    },
    uncommitted.length > 0 && {
      id: "recorded-uncommitted",
      message: `The recording includes uncommitted edits to ${shortList(uncommitted, 3)}. Once those files change again, it is out of date for every test that loads them. To avoid that, commit first.`,
      file: null
    }
  ];
  return warnings.filter((warning) => warning !== false);
}

// src/execute/record/record.ts
async function recordSuite(context, request) {
  const { root } = context.repository;
  const { change, shard } = request;
  const commit = change.baseCommit;
  if (commit === null) throw new InputError("A recording belongs to a commit, and there is none yet. Commit first.");
  const workspace = await readWorkspace(change.after, context.config, extractOptions({ ...context, coverage: null }));
  const all = [...workspace.files.values()].filter(isRunnable);
  requireRecordable(all);
  const paths = all.map(({ path }) => path);
  const inShard = shard && new Set(buildShards(buildGraph(workspace), paths, shard.total, /* @__PURE__ */ new Map()).shards[shard.shard - 1]?.files);
  const files = all.filter(({ path }) => inShard?.has(path) ?? true);
  const checkout = new Checkout(root, workspace, await change.after.read([...workspace.files.keys()]));
  const hashes = await hashesOf(change.after, changedPaths(change.files));
  return withTempFolder(async (scratch) => {
    const jobs = await prepareJobs(root, scratch, workspace, files, request);
    const run12 = await runTests(root, commandsOf(jobs), request.onStart);
    if (run12.interrupted) return { run: run12, recording: null, warnings: [] };
    const traced = await collect2(jobs, run12, checkout);
    if (traced.tests.length === 0 && files.length > 0) return { run: run12, recording: null, warnings: [] };
    const edited = await checkout.editedFiles(change.after);
    const runtimes = await runtimesOf(
      root,
      jobs.flatMap(({ recorder }) => recorder ?? [])
    );
    const recording = { commit, platform: process.platform, runtimes, uncommitted: [], ...traced };
    for (const path of edited) hashes.set(path, "");
    recording.uncommitted = uncommittedFiles(hashes, change, recording, checkout);
    recording.unobserved = unique([...traced.unobserved, ...loadedOutsideTests(workspace, recording)]);
    return { run: run12, recording, warnings: recordWarnings(workspace, jobs, recording) };
  });
}
async function collect2(jobs, run12, checkout) {
  const parts = [];
  const missed = /* @__PURE__ */ new Set();
  for (const job of jobs) {
    await job.collect?.(run12);
    const isBuilt = (job.runner.setup ?? []).length > 0;
    const own = job.traceFolders.map((folder) => readTraces(folder, checkout, isBuilt));
    const recorded = new Set(own.flatMap(({ tests: tests2 }) => tests2.map(({ file }) => file)));
    for (const { path } of job.files) if (!recorded.has(path)) missed.add(path);
    parts.push(...own);
  }
  const withOutcome = (test) => missed.has(test.file) ? { ...test, byCase: false, outcome: worstOutcome([test.outcome, "partial"]) } : test;
  return {
    shared: parts.flatMap(({ shared }) => shared),
    tests: mergeTests(parts.flatMap(({ tests: tests2 }) => tests2)).map(withOutcome),
    unobserved: parts.flatMap(({ unobserved }) => unobserved)
  };
}
function uncommittedFiles(hashes, change, recording, { workspace, pathsOf }) {
  const committed = /* @__PURE__ */ new Set([...change.before.files, ...change.before.links.keys()]);
  const used = new Set(activitiesOf(recording).flatMap(({ read, loaded }) => [...read, ...loaded]));
  const matters = (file) => committed.has(file) || pathsOf(file).length > 0 && (workspace.files.has(file) || used.has(file) || isProjectFile(file));
  return [...hashes].flatMap(([file, hash]) => matters(file) ? { file, hash } : []);
}

// src/cli/running.ts
var SHOWN_COMMAND_LENGTH = 300;
function requireDashes(command) {
  const afterDashes = process.argv.includes("--") ? process.argv.length - process.argv.indexOf("--") - 1 : 0;
  if (command.args.length > afterDashes)
    command.error(`error: unexpected argument '${command.args[0]}'. Put arguments for the runner after "--".`);
}
function parseShard(text) {
  const [shard = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= total && total <= MAX_SHARDS) return { shard, total };
  throw new InvalidArgumentError(`Give a shard and a total of at most ${MAX_SHARDS}, such as 1/4 or 4/4.`);
}
function logStart(command) {
  log(`$ ${shortCommandText(command)}`);
}
function logRun({ empty, failed }, count) {
  for (const command of empty)
    log(
      `The project's own filter or a skip leaves out every selected test, which counts as a pass: ${shortCommandText(command)}`
    );
  if (count > 1 && failed.length > 0) {
    log(`${failed.length} of ${pluralise(count, "command")} failed:`);
    for (const command of failed) log(`  ${shortCommandText(command)}`);
  }
}
function log(line) {
  console.error(logLine(`testreach: ${line}`));
}
function shortCommandText(command) {
  return shortened(shellText(command), SHOWN_COMMAND_LENGTH);
}

// src/cli/commands/record.ts
var recordOptions = () => [
  new Option(
    "--output <file>",
    "where to write the recording (default: in git's folder, where other commands find it)"
  ),
  new Option("--with-coverage", "also turn the runner's coverage on"),
  new Option("--shard <n/total>", "record one part of the suite, such as 2/4").argParser(parseShard),
  new Option("--merge <glob...>", "run nothing, and join these shards' recordings").conflicts([
    "shard",
    "withCoverage"
  ])
];
function addRecord(program2) {
  const command = program2.command("record").description("run the whole suite and note what each test runs, so that later changes select fewer tests").usage("[options] [-- <runner arguments...>]").argument("[runner arguments...]", "passed to each runner");
  withOptions(command, recordOptions, configOption).hook("preAction", requireDashes).action(run8);
}
async function run8(runnerArgs, options) {
  const context = await loadContext(options);
  const { repository } = context;
  const output = options.output === void 0 ? defaultRecordingPath(repository) : resolve9(options.output);
  requireWritable(output);
  if (options.merge) {
    save(
      output,
      readRecordings(
        repository,
        options.merge.map((pattern) => relativeToRoot(repository, pattern))
      )
    );
    return;
  }
  let started = 0;
  const {
    run: testRun,
    recording,
    warnings
  } = await recordSuite(context, {
    change: await changeOf(context, { baseRef: "HEAD", recording: [output] }),
    shard: options.shard,
    runnerArgs,
    coverage: options.withCoverage ? "on" : "as configured",
    onStart(command) {
      started++;
      logStart({ ...command, env: void 0 });
    }
  });
  logRun(testRun, started);
  process.stderr.write(renderWarningsText(warnings));
  process.exitCode = testRun.status;
  if (recording) save(output, recording);
  else if (testRun.status !== 0) log(`The run did not finish, so ${output} was not written.`);
  else
    throw new InputError(
      `No test left a record, so ${output} was not written. Check that the runner's version and mode can be recorded (docs/recording.md). Python must be 3.9 or later.`
    );
}
function save(path, recording) {
  writeRecording(path, recording);
  const { tests: tests2, commit } = recording;
  const incomplete = tests2.filter(({ outcome }) => outcome !== "passed").length;
  log(`Recorded ${pluralise(tests2.length, "test file")} at commit ${commit.slice(0, 7)}, in ${path}`);
  if (incomplete > 0)
    log(
      `${incomplete} of them had a test that failed or did not run. The static analysis will decide for those tests.`
    );
}

// src/render/html/markup.ts
var Markup = class {
  text;
  constructor(text) {
    this.text = text;
  }
};
function html(parts, ...values) {
  return new Markup(String.raw({ raw: parts }, ...values.map(serialise)));
}
function serialise(content) {
  if (content instanceof Markup) return content.text;
  if (content === null || content === false) return "";
  if (typeof content === "object") return content.map(serialise).join("");
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

// src/render/html/listing.ts
var CONTEXT_LINES = 3;
function listing({ source, functions, coverage, likelyTests }) {
  const lines = source.replace(/\r?\n$/, "").split(/\r?\n/);
  const marks = marksOf(coverage);
  const startingAt = groupBy(functions, (row2) => row2.line);
  const row = (number2) => {
    const headers = (startingAt.get(number2) ?? []).map((changed) => functionHeaderRow(changed, likelyTests));
    return html`${headers}${codeRow(number2, lines[number2 - 1] ?? "", marks.get(number2))}`;
  };
  const spans = [
    ...functions.map(({ line, end_line }) => ({ start: line, end: end_line })),
    ...rangesOf([...marks.keys()])
  ];
  const excerpts = rangesOf(spans.flatMap((span) => numbersIn(withContext(span, lines.length))));
  if (excerpts.length === 0) return html`<p class="muted">No function or measured line changed.</p>`;
  const gap = html`<tr class="gap"><td colspan="3">⋯</td></tr>\n`;
  const rows = excerpts.map((range, index) => [index > 0 && gap, numbersIn(range).map(row)]);
  return html`<table class="code">\n${rows}</table>`;
}
function codeRow(number2, text, mark) {
  const cells = html`<th>${number2}</th><td class="mark">${mark?.label ?? ""}</td><td class="text">${text}</td>`;
  return html`<tr class="${mark?.style ?? ""}">${cells}</tr>\n`;
}
function marksOf(coverage) {
  const marks = /* @__PURE__ */ new Map();
  for (const line of coverage?.covered_lines ?? []) marks.set(line, { style: "covered", label: "ran" });
  for (const line of coverage?.missed_lines ?? []) marks.set(line, { style: "missed", label: "missed" });
  for (const { line, taken, total } of coverage?.partial_branches ?? [])
    marks.set(line, { style: "partial", label: `${taken}/${total} branches` });
  return marks;
}
function functionHeaderRow(row, likelyTests) {
  const tests2 = likelyTests.flatMap((test) => testItems(row, test));
  const evidence = [attributionText(row), recordedText(row)].filter(Boolean).join(" \xB7 ");
  const title = html`<strong><code>${row.name}</code></strong> (${row.status}): ${evidence}`;
  return html`<tr class="function"><td colspan="3">${title}${tests2.length > 0 && html`<ul>${tests2}</ul>`}</td></tr>\n`;
}
function testItems(target, { file, cases, reaches, recorded }) {
  const isTarget = (location2) => location2?.file === target.file && location2.line === target.line && location2.name === target.name;
  const items = cases.filter(({ call_path }) => isTarget(call_path.at(-1))).map(({ name, line, call_path, inferred }) => {
    const route = html`<code>${file}:${line}</code> → ${pathText(call_path)}${inferred && " (inferred)"}`;
    return html`<li>${name} <span class="muted">${route}</span></li>`;
  });
  if (recorded?.ran.some(isTarget)) {
    const note = `ran it at commit ${recorded.commit.slice(0, 7)}`;
    return [html`<li><code>${file}</code> <span class="muted">${note}</span></li>`, ...items];
  }
  if (items.length > 0 || !reaches.some(isTarget)) return items;
  return [html`<li><code>${file}</code> <span class="muted">has a path to it, resolved or inferred</span></li>`];
}
function withContext({ start: start2, end }, lineCount) {
  return { start: Math.max(start2 - CONTEXT_LINES, 1), end: Math.min(end + CONTEXT_LINES, lineCount) };
}
function numbersIn({ start: start2, end }) {
  return Array.from({ length: Math.max(end - start2 + 1, 0) }, (_, index) => start2 + index);
}

// src/render/html/style.ts
var STYLE = new Markup(`
:root { color-scheme: light dark; --text: #1f2328; --muted: #59636e; --page: #fff; --panel: #f6f8fa; --rule: #d1d9e0;
  --link: #0969da; --covered: #dafbe1; --missed: #ffebe9; --partial: #fff8c5; }
@media (prefers-color-scheme: dark) {
  :root { --text: #f0f6fc; --muted: #9198a1; --page: #0d1117; --panel: #151b23; --rule: #3d444d;
    --link: #4493f8; --covered: #12361f; --missed: #4a1a1d; --partial: #3b2e0a; }
}
body { max-width: 70rem; margin: 0 auto; padding: 1.5rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--text); background: var(--page); overflow-wrap: anywhere; }
h1 { font-size: 1.35rem; }
h2 { font-size: 1.1rem; margin-top: 2rem; }
a { color: var(--link); }
code, pre, .code { font: 13px/1.55 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace; }
pre { padding: .75rem; white-space: pre-wrap; background: var(--panel); border-radius: 6px; }
table { width: 100%; border-collapse: collapse; }
.list { overflow-wrap: normal; }
:is(h3, strong) > code { font-weight: 600; }
.list :is(th, td) { padding: .35rem .75rem; text-align: left; vertical-align: top;
  border-bottom: 1px solid var(--rule); }
.muted { color: var(--muted); font-weight: normal; }
.failed { padding: .5rem .75rem; background: var(--missed); border-radius: 6px; }
.file { margin: 1.5rem 0; border: 1px solid var(--rule); border-radius: 6px; overflow: hidden; }
.file h3 { margin: 0; padding: .5rem .75rem; font-size: 14px; background: var(--panel); }
.file > p { margin: .5rem .75rem; }
.code th, .code .mark { width: 1%; padding: 0 .6rem; color: var(--muted); font-weight: normal; text-align: right;
  vertical-align: top; white-space: nowrap; user-select: none; }
.code .text { white-space: pre-wrap; tab-size: 4; }
.covered { background: var(--covered); }
.missed { background: var(--missed); }
.partial { background: var(--partial); }
.gap td { padding: 0 .75rem; color: var(--muted); background: var(--panel); }
.function td { padding: .5rem .75rem; font: 14px/1.5 system-ui, sans-serif; border-block: 1px solid var(--rule); }
.function ul { margin: .25rem 0 0; padding-left: 1.25rem; }
`);

// src/render/html/page.ts
var NO_TEXT = html`<p class="muted">Its text is not available.</p>`;
var LIKELY_TESTS_HEADER = html`<tr><th>Likely test</th><th>Confidence</th><th>Why</th></tr>`;
function renderHtml(report, sources) {
  const { changed, commits, gates, warnings } = report;
  const subject = commits.analysed ? `Commit ${commits.analysed.slice(0, 7)}` : "Uncommitted changes";
  const steps = changed.suggested_actions.map(
    (action) => html`<code>${action.file}:${action.line}</code> ${actionText(action)}`
  );
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>testreach: ${verdict(report)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>testreach: ${verdict(report)}</h1>
<p class="muted">${subject}, against <code>${changed.base_ref}</code>. ${coverageNote(report)}</p>
${gates.filter((gate) => !gate.passed).map(failedGate)}
${bulletSection("Next", steps)}
${changedCode(report, sources)}
${comparisonLists(report.comparison).map(([title, items]) => bulletSection(title, items))}
${tests(changed)}
${bulletSection("Warnings", warnings.map(warningText))}
</body>
</html>
`.text;
}
function failedGate({ name, message }) {
  return html`<p class="failed">Failed <code>${name}</code>: ${message}</p>`;
}
function coverageNote({ coverage }) {
  if (!coverage) return NO_COVERAGE;
  return `Only changed lines are marked.${coverage.changed_branches > 0 ? ` ${branchesText(coverage)}.` : ""}`;
}
function changedCode({ changed, coverage }, sources) {
  const functionsIn3 = groupBy(changed.changed_functions, (row) => row.file);
  const coverageOf2 = new Map(coverage?.files.map((entry) => [entry.file, entry]));
  const panels = changed.changed_source.map((file) => {
    const source = sources.get(file);
    const parts = { functions: functionsIn3.get(file) ?? [], coverage: coverageOf2.get(file) };
    return html`<section class="file">
<h3><code>${file}</code> <span class="muted">${coverage && fileNote(parts.coverage)}</span></h3>
${source === void 0 ? NO_TEXT : listing({ source, ...parts, likelyTests: changed.likely_tests })}
</section>\n`;
  });
  return panels.length > 0 && html`<h2>Changed code</h2>\n${panels}`;
}
function fileNote(coverage) {
  return coverage ? `changed lines covered: ${coveredLinesText(coverage)}` : "not in the coverage report";
}
function tests(changed) {
  const rows = changed.likely_tests.map(
    ({ file, confidence, reasons }) => html`<tr><td><code>${file}</code></td><td>${confidence}</td><td>${reasons.join("; ")}</td></tr>\n`
  );
  const files = changed.affected_tests.map((file) => html`<li><code>${file}</code></li>`);
  const fileList = html`<details><summary>All affected test files</summary><ul>${files}</ul></details>`;
  return html`<h2>Tests: ${selectionVerdict(changed)}</h2>
${rows.length > 0 && html`<table class="list">${LIKELY_TESTS_HEADER}\n${rows}</table>`}
${[evidenceText(changed), ...changed.selection_reasons].filter(Boolean).map((reason) => html`<p>${reason}</p>`)}
${files.length > 0 && html`<pre>${changed.test_command}</pre>\n${fileList}`}`;
}
function bulletSection(title, items) {
  return items.length > 0 && html`<h2>${title}</h2>\n<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

// src/cli/base-report.ts
import { mkdirSync as mkdirSync8, writeFileSync as writeFileSync11 } from "node:fs";
import { dirname as dirname3, resolve as resolve10 } from "node:path";
var baseOptions = () => [
  new Option("--base-report <file>", "compare with this base report of an earlier commit"),
  new Option("--write-base-report <file>", "write this commit's base report, for later changes to be compared with"),
  new Option("--write-badge <file>", "write the project's coverage as an SVG badge"),
  new Option("--tests-run <which>", "which tests the coverage is of").choices(TESTS_RUN).default("auto"),
  new Option("--max-coverage-drop <points>", "exit 3 if the project's coverage falls by more than this").argParser(
    percentage
  )
];
async function baseOf(context, change, options) {
  const { baseReport: path } = options;
  if (path === void 0) return void 0;
  const report = readBaseReport(resolve10(path), path);
  return placeBase(context.repository, report, change, (baseRef) => changeOf(context, { ...options, baseRef }));
}
async function requireCommitted(context, change, options) {
  if (options.writeBaseReport === void 0 || change.analysedCommit !== null) return;
  const { files } = await changeOf(context, { ...options, baseRef: "HEAD" });
  const paths = shortList(
    files.map(({ file }) => file),
    3
  );
  throw new InputError(
    `A base report describes a commit, but there are uncommitted changes: ${paths}. Commit, stash or ignore them.`
  );
}
function writeFiles({ report, projectCoverage, baseReportFor }, options) {
  const { analysed } = report.commits;
  if (options.writeBaseReport !== void 0 && analysed !== null)
    write(options.writeBaseReport, `${JSON.stringify(baseReportFor(analysed))}
`);
  if (options.writeBadge !== void 0) write(options.writeBadge, renderBadge(projectCoverage));
}
function write(path, text) {
  try {
    mkdirSync8(dirname3(path), { recursive: true });
    writeFileSync11(path, text);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}. Name another file.`, { cause: error });
  }
}

// src/cli/commands/report.ts
var reportOptions = () => [
  new Option("--require-test-changes", "exit 3 if functions changed while none of their likely tests did"),
  new Option("--mutation-results <path>", "a mutation tool's results, to list surviving mutants in changed lines"),
  repeatable("--junit <glob>", "JUnit XML from a run on this change, to list the failed tests"),
  new Option("--shards <count>", "divide the affected tests between at most this many jobs").argParser(parseShardCount),
  repeatable(
    "--timings <glob>",
    "JUnit XML from an earlier run, to balance the shards and estimate the time saved",
    "--junit"
  )
];
function addReport(program2) {
  const command = program2.command("report").description("everything that the Action reports about the change");
  withOptions(
    command,
    changeOptions,
    coverageOptions,
    gateOptions,
    reportOptions,
    baseOptions,
    spawnOption,
    recordingOptions,
    configOption,
    formats("markdown", "html")
  ).action(run9);
}
async function run9(options) {
  const context = await withRecording(await loadContext(options), options);
  const { repository } = context;
  const change = await changeOf(context, options);
  await requireCommitted(context, change, options);
  const base = await baseOf(context, change, options);
  const { coverage, warnings = [] } = await optionalCoverageOf(context, change.after, options);
  const junit = readJunit(repository, options.junit ?? []);
  const mutationPath = options.mutationResults;
  const timed = options.timings ? readTimings(repository, options.timings) : { timings: junit };
  const full = await buildReport({
    ...context,
    change,
    coverage,
    junit,
    maxShards: options.shards,
    timings: timed.timings,
    mutationResults: mutationPath ? (graph) => buildMutationResults(graph, repository.root, relativeToRoot(repository, mutationPath), "anywhere") : void 0,
    requireTestChanges: options.requireTestChanges,
    base,
    testsRun: options.testsRun,
    maxCoverageDrop: options.maxCoverageDrop,
    gates: gatesOf(options),
    warnings: [...warnings, ...timed.warnings ?? []]
  });
  const { report } = full;
  writeFiles(full, options);
  print(report, options.format, await rendererFor(options.format, report, change.after));
  enforceGates(report.gates);
}
function readJunit(repository, patterns) {
  const rootPatterns = patterns.map((pattern) => relativeToRoot(repository, pattern));
  return loadJunit(repository.root, rootPatterns, "anywhere");
}
function readTimings(repository, patterns) {
  try {
    return { timings: readJunit(repository, patterns) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { warnings: [timingsWarning(error.message)] };
  }
}
function parseShardCount(text) {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_SHARDS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SHARDS}.`);
}
async function rendererFor(format, report, snapshot) {
  if (format !== "html") return format === "markdown" ? renderMarkdown : renderReportText;
  const sources = await readChangedSources(report, snapshot);
  return () => renderHtml(report, sources);
}
async function readChangedSources({ changed }, snapshot) {
  const present = changed.changed_files.filter(({ role, status }) => role === "source" && status !== "deleted");
  const texts = await snapshot.read(present.map(({ file }) => file));
  return new Map([...texts].filter((entry) => typeof entry[1] === "string"));
}

// src/cli/commands/risk.ts
function addRisk(program2) {
  const command = program2.command("risk").description("the riskiest functions that never ran or have no static test attribution").option("--include-tested", "list attributed functions too").option("--limit <count>", "how many functions to list; 0 lists all", wholeNumber, 20).option("--path <path>", "list only the functions in this file or folder");
  withOptions(command, coverageOptions, spawnOption, recordingOptions, configOption, formats()).action(run10);
}
async function run10(options) {
  const context = await withRecording(await loadContext(options), options);
  const { includeTested = false, limit } = options;
  const path = options.path && repositoryPath(context.repository, options.path);
  const request = { includeTested, includeNeverRan: true, limit, path };
  print(buildRisk(await analysisOf(context, options), request), options.format, renderRiskText);
}

// src/execute/plan.ts
import { readFileSync as readFileSync8 } from "node:fs";
var Plan = pick(Report, ["schema_version", "commits", "shards"]);
async function plannedFiles(repository, path, choice) {
  const { commits, shards } = readPlan(path);
  const head = await requireCommit(repository, "HEAD");
  if (commits.analysed !== head) {
    throw new InputError(
      `The plan ${path} is for ${commits.analysed ?? "uncommitted work"}, but ${head} is checked out. Plan and test the same commit.`
    );
  }
  if (shards?.length !== choice.total) {
    throw new InputError(
      `The plan ${path} has ${pluralise(shards?.length ?? 0, "shard")}, not ${choice.total}. Give --shard the total from the plan, which is "total" in the test matrix.`
    );
  }
  return at(shards, choice.shard - 1).files;
}
function readPlan(path) {
  try {
    return parse(Plan, JSON.parse(new TextDecoder().decode(readFileSync8(path))));
  } catch (error) {
    throw new InputError(
      `Cannot use the plan ${path}: ${messageOf(error)}. Give the JSON report that this version of testreach wrote.`
    );
  }
}

// src/execute/push.ts
async function readPush(repository, env) {
  const head = env.PRE_COMMIT_TO_REF ?? env.PRE_COMMIT_LOCAL_BRANCH;
  if (!head) {
    throw new InputError(
      "--pre-push needs PRE_COMMIT_FROM_REF and PRE_COMMIT_TO_REF, which pre-commit sets during a push. Elsewhere, use --base-ref."
    );
  }
  await requireCheckedOut(repository, await requireCommit(repository, head));
  await requireClean(repository);
  const base = env.PRE_COMMIT_FROM_REF || null;
  return readCommitChange(repository, { base, head, baseRef: base?.slice(0, 7) ?? "the start" });
}
async function requireCheckedOut(repository, pushed) {
  if (pushed === await requireCommit(repository, "HEAD")) return;
  throw new InputError(
    `You are pushing ${pushed.slice(0, 7)}, but the tests would run on another commit. Check it out, and push again.`
  );
}
async function requireClean(repository) {
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal", "--ignore-submodules=none"];
  const dirty = (await gitFields(repository, args)).map((entry) => entry.slice("XY ".length));
  if (dirty.length === 0) return;
  throw new InputError(
    `The checkout has uncommitted changes (${shortList(dirty, 3)}), so the tests would not run on what you push. Commit them, or run "git stash --include-untracked".`
  );
}

// src/execute/choice.ts
function chooseTests(context, request) {
  const { plan, shard } = request;
  return plan !== void 0 && shard ? chooseFromPlan(context, plan, shard) : chooseFromChange(context, request);
}
async function chooseFromChange(context, request) {
  const { repository } = context;
  const { baseRef, staged = false, prePush } = request;
  const change = await (prePush ? readPush(repository, process.env) : readChange(repository, { baseRef, staged }));
  const { analysis, selection } = await analyseChange({ ...context, coverage: null }, change);
  const { graph } = analysis;
  const { affected, likely } = selection;
  const affectedPaths = runOrder(
    likely,
    affected.tests.map(({ file }) => file.path)
  );
  const likeliest = quickCheckFiles(graph, selection.impacts, likely).map(({ path }) => path);
  const files = filesWithRunner(graph, applyShardOrLikely(graph, affectedPaths, likeliest, request));
  const withoutRunner = affected.tests.flatMap(({ file }) => isRunnable(file) ? [] : file.path);
  const paths = new Set(files.map(({ path }) => path));
  const cases = request.wholeFiles ? [] : selection.recorded?.cases.filter(({ file }) => paths.has(file)) ?? [];
  return {
    files,
    cases: new Map(cases.map(({ file, names }) => [file, names])),
    scripts: (request.shard?.shard ?? 1) === 1 ? affected.scripts : [],
    likeliest: request.shard ? [] : likeliest,
    untested: untestedFiles(otherLanguagesOf(graph, selection), affected.tests.length > withoutRunner.length),
    notes: [
      ...affected.reasons,
      ...affected.scripts.length > 0 ? [] : [selectionNote(files.length, affectedPaths.length, graph.tests.length)],
      ...casesNote(cases)
    ],
    warnings: [
      ...analysis.warnings,
      ...selectionWarnings(graph, selection),
      ...withoutRunner.length > 0 ? [notRunWarning(withoutRunner, Infinity)] : [],
      ...staged && files.length > 0 ? await unstagedWarnings(repository, graph) : []
    ]
  };
}
function untestedFiles(languages, runsTests) {
  return languages.filter(({ hasTests }) => hasTests || !runsTests).flatMap(({ changedFiles }) => changedFiles);
}
function applyShardOrLikely(graph, affected, likeliest, { likely, shard }) {
  if (shard) return buildShards(graph, affected, shard.total, /* @__PURE__ */ new Map()).shards[shard.shard - 1]?.files ?? [];
  return likely && likeliest.length > 0 ? likeliest : affected;
}
async function chooseFromPlan(context, plan, choice) {
  const { repository } = context;
  const paths = await plannedFiles(repository, plan, choice);
  const snapshot = await commitSnapshot(repository, await requireCommit(repository, "HEAD"));
  const { graph } = await analyseRepository({ ...context, coverage: null }, snapshot);
  const files = filesWithRunner(graph, paths);
  const unknown = paths.filter((path) => filesWithRunner(graph, [path]).length === 0);
  if (unknown.length > 0) {
    throw new InputError(
      `The plan lists tests that have no runner in this checkout: ${shortList(unknown, 3)}. Plan and test with the same configuration.`
    );
  }
  const note = `Shard ${choice.shard} of ${choice.total} has ${pluralise(files.length, "test file")}.`;
  return { files, cases: /* @__PURE__ */ new Map(), scripts: [], likeliest: [], notes: [note], warnings: [], untested: [] };
}
function filesWithRunner({ workspace }, paths) {
  return paths.flatMap((path) => workspace.files.get(path) ?? []).filter(isRunnable);
}
function selectionNote(chosen, affected, total) {
  if (affected === 0) return "No test is affected, so none was run.";
  const part = chosen === affected ? "" : `${chosen} of the `;
  return `Selected ${part}${pluralise(affected, "affected test file")}, of ${total} in all.`;
}
function casesNote(rows) {
  const [chosen, total] = [sum(rows.map(({ names }) => names.length)), sum(rows.map((row) => row.total))];
  return rows.length > 0 ? [`In ${pluralise(rows.length, "file")}, only ${chosen} of ${total} test cases need to run.`] : [];
}
async function unstagedWarnings(repository, { workspace }) {
  const [modified, untracked] = await Promise.all([
    gitFields(repository, ["ls-files", "-z", "--modified"]),
    gitFields(repository, ["ls-files", "-z", "--others", "--exclude-standard"])
  ]);
  const newCode = untracked.filter((path) => ["source", "test"].includes(workspace.roles.roleOf(path)));
  const unstaged = [...modified, ...newCode];
  const stash = `git stash --keep-index${newCode.length > 0 ? " --include-untracked" : ""}`;
  const message = `The tests will run with edits that are not staged, in ${shortList(unstaged, 3)}. To test only the commit, run "${stash}" first.`;
  return unstaged.length > 0 ? [{ id: "edits-not-staged", message, file: null }] : [];
}

// src/cli/commands/run-changed.ts
var runOptions = () => [
  new Option("--dry-run", "print the commands, and run nothing"),
  new Option("--likely", "run only the likeliest test files, at most three").conflicts("shard"),
  new Option("--whole-files", "run every case of each file, even if a recording shows that only some are affected"),
  new Option("--with-coverage", "turn the runner's coverage on (default: off, whatever its configuration says)"),
  new Option("--shard <n/total>", "run one part of the affected tests, such as 2/4").argParser(parseShard),
  new Option("--plan <file>", "take the shards from this JSON report").conflicts(["baseRef", "staged", "prePush"]),
  new Option("--pre-push", "test the commits being pushed, in a pre-push hook").conflicts(["baseRef", "staged"])
];
function addRunChanged(program2) {
  const command = program2.command("run-changed").description("run every test that the change could break, the likeliest first").usage("[options] [-- <runner arguments...>]").argument("[runner arguments...]", "passed to each runner");
  withOptions(command, changeOptions, runOptions, recordingOptions, configOption).hook("preAction", checkUsage).action(run11);
}
async function run11(runnerArgs, options) {
  const { dryRun, withCoverage = false } = options;
  const context = await withRecording(
    await loadContext(options),
    options.plan === void 0 ? options : { recording: false },
    checkForRun
  );
  const runnerOptions = { runnerArgs, coverage: withCoverage ? "on" : "off" };
  const request = { ...options, wholeFiles: options.wholeFiles || measuresCoverage(runnerOptions) };
  const { files, cases, scripts, likeliest, notes, warnings, untested } = await chooseTests(context, request);
  process.stderr.write(renderWarningsText(warnings));
  notes.forEach(log);
  const mayWriteReports = runnerArgs.length > 0 || withCoverage;
  const commands = batchesOf(
    files,
    { ...runnerOptions, cases, runFirst: new Set(mayWriteReports ? [] : likeliest) },
    scripts
  );
  if (dryRun) {
    for (const command of commands) console.log(shellText(command));
    return;
  }
  const testRun = await runTests(context.repository.root, commands, logStart);
  const { status } = testRun;
  logRun(testRun, commands.length);
  process.exitCode = status;
  if (status === 0 && untested.length > 0)
    throw new InputError(
      `The tests of ${shortList(untested, 3)} were not run, because testreach does not analyse their language. Run them in a separate step, and list the files in ignore_changes in .github/testreach.yml.`
    );
}
async function checkForRun(repository, recording) {
  await checkRecording(repository, recording);
  await requireSameRuntimes(repository, recording);
}
function checkUsage(command) {
  const { plan, shard } = command.opts();
  if (plan !== void 0 && !shard) command.error("error: --plan needs --shard. Say which part to run, such as 1/4.");
  requireDashes(command);
}

// src/cli/program.ts
var COMMANDS = [
  addReport,
  addChanged,
  addCoverage,
  addRisk,
  addMap,
  addAssertions,
  addRunChanged,
  addRecord,
  ...BETTER_TESTS_COMMANDS
];
var EPILOGUE = `
The change is your working tree, untracked files included, against the merge base of --base-ref.

Examples:
  testreach changed                           What should I run for my uncommitted edits?
  testreach report --base-ref origin/main     Everything about this branch
  testreach map src/cart.ts                   Which tests reach each function here?

Exit status: 0 success, 1 unusable input, 2 bad usage, 3 a gate that you turned on failed.`;
function createProgram() {
  const program2 = new Command("testreach").description(
    "Which tests to run for a change, which changed lines ran, and which changed functions a test reaches."
  ).version(package_default.version).option("--stdio", "serve Gaze's analyzer protocol on standard input and output").addHelpText("after", EPILOGUE).showHelpAfterError("Add --help for the commands and their options.").exitOverride();
  for (const add of COMMANDS) add(program2);
  return program2;
}

// src/cli/main.ts
process.stdout.on("error", (error) => {
  if (error.code !== "EPIPE") throw error;
});
try {
  await (process.argv[2] === "--stdio" ? serveStdio() : createProgram().parseAsync());
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.usage;
  else if (error instanceof InputError) {
    console.error(`testreach: ${error.message.split("\n").map(printable).join("\n")}`);
    process.exitCode = EXIT.input;
  } else throw error;
}
async function serveStdio() {
  const { serve } = await import("./server-EA6OF6QN.js");
  await serve(
    process.stdin,
    (line) => process.stdout.write(line),
    (message) => console.error(message)
  );
}
