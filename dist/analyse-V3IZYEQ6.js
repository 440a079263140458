import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  globMatcher,
  setV8Flag
} from "./chunk-DAJV2P2N.js";
import {
  RECORDED_RUNNERS
} from "./chunk-FKHQ2JCB.js";
import {
  parseYaml,
  parseYamlDocument
} from "./chunk-TJENFZP4.js";
import {
  definitelyLoaded,
  isPossibleLoad,
  possibleLoads
} from "./chunk-KRGNFNJC.js";
import {
  MutationTool,
  Outcomes,
  SCHEMA_VERSION
} from "./chunk-QCSSZTJE.js";
import {
  analysesOwnRef,
  isCacheFolderShared,
  openCheckout,
  resolveCommits
} from "./chunk-NENLBKY3.js";
import {
  MAX_COMMITS_BEHIND,
  PUSH_AGAIN,
  activitiesOf,
  baseBranchOf,
  emptyObjectId,
  expandGlob,
  fetchAndCheck,
  fetchFirstParents,
  findCommits,
  findKeptRecording,
  findNamedFiles,
  findRecording,
  functionId,
  git,
  gitBytes,
  gitFailure,
  gitFields,
  gitPipeline,
  isAncestor,
  isFile,
  isFromPush,
  isInHistoryOf,
  isShallow,
  linkTarget,
  listBaseArtifacts,
  listMissingObjects,
  openDisk,
  orNull,
  partsOf,
  pathInside,
  readBlobs,
  readKept,
  realPath,
  requireCommit,
  resolveInRepository,
  resolveNamed,
  splitFields,
  supportsArtifacts,
  tryGit
} from "./chunk-MHHOMVBZ.js";
import "./chunk-HGLNYLFR.js";
import {
  commandLine,
  filesByRunner,
  wholeSuiteLine
} from "./chunk-LLLAOTZ3.js";
import {
  BASE_REPORT_FILE,
  Count,
  EFFECT_TYPES,
  INDEX_FILE,
  Line,
  MAX_TREND_POINTS,
  Path,
  Sha,
  Trend,
  baseArtifactName,
  connect,
  downloadBytes,
  downloadFile,
  effectWords,
  explainFailure,
  filesWithoutData,
  isNameTaken,
  log,
  makeTempFolder,
  percent,
  toRepositoryPath,
  uploadQuietly,
  withTempFolder
} from "./chunk-Z7IUYIXN.js";
import {
  pluralise,
  shortList
} from "./chunk-GOLOGGA3.js";
import {
  array,
  boolean,
  check,
  config,
  excludes,
  finite,
  getDotPath,
  integer,
  is,
  isValiError,
  literal,
  maxLength,
  maxValue,
  minLength,
  minValue,
  nonEmpty,
  nullable,
  nullish,
  number,
  object,
  optional,
  parse,
  picklist,
  pipe,
  record,
  regex,
  safeParse,
  strictObject,
  string,
  transform,
  trim,
  tuple,
  tupleWithRest,
  union,
  unknown
} from "./chunk-MTOUDO3T.js";
import {
  AUTO_IMPORTS_HINT,
  COLUMN,
  GENERATED_HINT,
  KIND_MASK,
  LANGUAGES,
  MANIFESTS,
  ROW_LENGTH,
  TRAITS,
  UNIT_KINDS,
  combine,
  combineAll,
  containerKeysOf,
  dottedMemberOf,
  effectsOf,
  emptyFacts,
  extractFile,
  hashText,
  hintsIn,
  importTerm,
  isDeclarationFile,
  isProjectFile,
  languageOf,
  lastName,
  lastPartOf,
  methodOf,
  opaqueLanguageOf,
  pack,
  release,
  runJob,
  shorten,
  summarise,
  unitKeyOf,
  unpack,
  withoutWildcard
} from "./chunk-LWGRZLYM.js";
import "./chunk-RNNFKIPT.js";
import "./chunk-PKT3RB3A.js";
import "./chunk-WP3LD3WZ.js";
import "./chunk-NG5NPPKI.js";
import "./chunk-J6K66VJZ.js";
import {
  NO_CONTENT_ID,
  SOURCE_LIMIT_BYTES,
  WHY_UNREADABLE,
  fileText,
  isUndecoded,
  textOf
} from "./chunk-GMSFM54Q.js";
import {
  InputError,
  messageOf
} from "./chunk-SJOSDGVD.js";
import "./chunk-NEU3BHUA.js";
import "./chunk-U67CV5G5.js";
import {
  argumentsOf,
  parseModFile
} from "./chunk-4DU6XX7I.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
import {
  toolTable
} from "./chunk-744IS5T3.js";
import "./chunk-4HM2YVRR.js";
import {
  CACHE_NAME,
  chainOf,
  rootOf
} from "./chunk-IMYLT23B.js";
import "./chunk-LDSUQ5DO.js";
import {
  Lines
} from "./chunk-T3VQHATD.js";
import {
  EXTERNAL,
  MODULE_CONTAINER,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-VWE7J33Q.js";
import {
  append,
  at,
  compareText,
  fastFlatMap,
  getOrCreate,
  groupBy,
  lazy,
  memoize,
  reachableFrom,
  sum,
  unique
} from "./chunk-R64VFNBZ.js";
import "./chunk-RLGHJ2GA.js";
import {
  anyOf,
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";
import {
  __commonJS,
  __toESM
} from "./chunk-VA35IVHB.js";

// node_modules/xmlchars/xml/1.0/ed5.js
var require_ed5 = __commonJS({
  "node_modules/xmlchars/xml/1.0/ed5.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CHAR = "	\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";
    exports.S = " 	\r\n";
    exports.NAME_START_CHAR = ":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
    exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
    exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
    exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
    exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
    exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    exports.S_LIST = [SPACE, NL, CR, TAB];
    function isChar(c) {
      return c >= SPACE && c <= 55295 || c === NL || c === CR || c === TAB || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isChar = isChar;
    function isS(c) {
      return c === SPACE || c === NL || c === CR || c === TAB;
    }
    exports.isS = isS;
    function isNameStartChar(c) {
      return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNameStartChar = isNameStartChar;
    function isNameChar(c) {
      return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
    }
    exports.isNameChar = isNameChar;
  }
});

// node_modules/xmlchars/xml/1.1/ed2.js
var require_ed2 = __commonJS({
  "node_modules/xmlchars/xml/1.1/ed2.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.CHAR = "-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}";
    exports.RESTRICTED_CHAR = "-\b\v\f-\x7F-\x84\x86-\x9F";
    exports.S = " 	\r\n";
    exports.NAME_START_CHAR = ":A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
    exports.RESTRICTED_CHAR_RE = new RegExp("^[" + exports.RESTRICTED_CHAR + "]$", "u");
    exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
    exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
    exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
    exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
    exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    exports.S_LIST = [SPACE, NL, CR, TAB];
    function isChar(c) {
      return c >= 1 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isChar = isChar;
    function isRestrictedChar(c) {
      return c >= 1 && c <= 8 || c === 11 || c === 12 || c >= 14 && c <= 31 || c >= 127 && c <= 132 || c >= 134 && c <= 159;
    }
    exports.isRestrictedChar = isRestrictedChar;
    function isCharAndNotRestricted(c) {
      return c === 9 || c === 10 || c === 13 || c > 31 && c < 127 || c === 133 || c > 159 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
    }
    exports.isCharAndNotRestricted = isCharAndNotRestricted;
    function isS(c) {
      return c === SPACE || c === NL || c === CR || c === TAB;
    }
    exports.isS = isS;
    function isNameStartChar(c) {
      return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNameStartChar = isNameStartChar;
    function isNameChar(c) {
      return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
    }
    exports.isNameChar = isNameChar;
  }
});

// node_modules/xmlchars/xmlns/1.0/ed3.js
var require_ed3 = __commonJS({
  "node_modules/xmlchars/xmlns/1.0/ed3.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.NC_NAME_START_CHAR = "A-Z_a-z\xC0-\xD6\xD8-\xF6\xF8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD\u{10000}-\u{EFFFF}";
    exports.NC_NAME_CHAR = "-" + exports.NC_NAME_START_CHAR + ".0-9\xB7\u0300-\u036F\u203F-\u2040";
    exports.NC_NAME_START_CHAR_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "]$", "u");
    exports.NC_NAME_CHAR_RE = new RegExp("^[" + exports.NC_NAME_CHAR + "]$", "u");
    exports.NC_NAME_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "][" + exports.NC_NAME_CHAR + "]*$", "u");
    function isNCNameStartChar(c) {
      return c >= 65 && c <= 90 || c === 95 || c >= 97 && c <= 122 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8204 && c <= 8205 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
    }
    exports.isNCNameStartChar = isNCNameStartChar;
    function isNCNameChar(c) {
      return isNCNameStartChar(c) || (c === 45 || c === 46 || c >= 48 && c <= 57 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256);
    }
    exports.isNCNameChar = isNCNameChar;
  }
});

// node_modules/saxes/saxes.js
var require_saxes = __commonJS({
  "node_modules/saxes/saxes.js"(exports) {
    "use strict";
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.SaxesParser = exports.EVENTS = void 0;
    var ed5 = require_ed5();
    var ed2 = require_ed2();
    var NSed3 = require_ed3();
    var isS = ed5.isS;
    var isChar10 = ed5.isChar;
    var isNameStartChar = ed5.isNameStartChar;
    var isNameChar = ed5.isNameChar;
    var S_LIST = ed5.S_LIST;
    var NAME_RE = ed5.NAME_RE;
    var isChar11 = ed2.isChar;
    var isNCNameStartChar = NSed3.isNCNameStartChar;
    var isNCNameChar = NSed3.isNCNameChar;
    var NC_NAME_RE = NSed3.NC_NAME_RE;
    var XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
    var XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
    var rootNS = {
      // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unsafe-assignment
      __proto__: null,
      xml: XML_NAMESPACE,
      xmlns: XMLNS_NAMESPACE
    };
    var XML_ENTITIES = {
      // eslint-disable-next-line @typescript-eslint/no-explicit-any, @typescript-eslint/no-unsafe-assignment
      __proto__: null,
      amp: "&",
      gt: ">",
      lt: "<",
      quot: '"',
      apos: "'"
    };
    var EOC = -1;
    var NL_LIKE = -2;
    var S_BEGIN = 0;
    var S_BEGIN_WHITESPACE = 1;
    var S_DOCTYPE = 2;
    var S_DOCTYPE_QUOTE = 3;
    var S_DTD = 4;
    var S_DTD_QUOTED = 5;
    var S_DTD_OPEN_WAKA = 6;
    var S_DTD_OPEN_WAKA_BANG = 7;
    var S_DTD_COMMENT = 8;
    var S_DTD_COMMENT_ENDING = 9;
    var S_DTD_COMMENT_ENDED = 10;
    var S_DTD_PI = 11;
    var S_DTD_PI_ENDING = 12;
    var S_TEXT = 13;
    var S_ENTITY = 14;
    var S_OPEN_WAKA = 15;
    var S_OPEN_WAKA_BANG = 16;
    var S_COMMENT = 17;
    var S_COMMENT_ENDING = 18;
    var S_COMMENT_ENDED = 19;
    var S_CDATA = 20;
    var S_CDATA_ENDING = 21;
    var S_CDATA_ENDING_2 = 22;
    var S_PI_FIRST_CHAR = 23;
    var S_PI_REST = 24;
    var S_PI_BODY = 25;
    var S_PI_ENDING = 26;
    var S_XML_DECL_NAME_START = 27;
    var S_XML_DECL_NAME = 28;
    var S_XML_DECL_EQ = 29;
    var S_XML_DECL_VALUE_START = 30;
    var S_XML_DECL_VALUE = 31;
    var S_XML_DECL_SEPARATOR = 32;
    var S_XML_DECL_ENDING = 33;
    var S_OPEN_TAG = 34;
    var S_OPEN_TAG_SLASH = 35;
    var S_ATTRIB = 36;
    var S_ATTRIB_NAME = 37;
    var S_ATTRIB_NAME_SAW_WHITE = 38;
    var S_ATTRIB_VALUE = 39;
    var S_ATTRIB_VALUE_QUOTED = 40;
    var S_ATTRIB_VALUE_CLOSED = 41;
    var S_ATTRIB_VALUE_UNQUOTED = 42;
    var S_CLOSE_TAG = 43;
    var S_CLOSE_TAG_SAW_WHITE = 44;
    var TAB = 9;
    var NL = 10;
    var CR = 13;
    var SPACE = 32;
    var BANG = 33;
    var DQUOTE = 34;
    var AMP = 38;
    var SQUOTE = 39;
    var MINUS = 45;
    var FORWARD_SLASH = 47;
    var SEMICOLON = 59;
    var LESS = 60;
    var EQUAL = 61;
    var GREATER = 62;
    var QUESTION = 63;
    var OPEN_BRACKET = 91;
    var CLOSE_BRACKET = 93;
    var NEL = 133;
    var LS = 8232;
    var isQuote = (c) => c === DQUOTE || c === SQUOTE;
    var QUOTES = [DQUOTE, SQUOTE];
    var DOCTYPE_TERMINATOR = [...QUOTES, OPEN_BRACKET, GREATER];
    var DTD_TERMINATOR = [...QUOTES, LESS, CLOSE_BRACKET];
    var XML_DECL_NAME_TERMINATOR = [EQUAL, QUESTION, ...S_LIST];
    var ATTRIB_VALUE_UNQUOTED_TERMINATOR = [...S_LIST, GREATER, AMP, LESS];
    function nsPairCheck(parser, prefix, uri) {
      switch (prefix) {
        case "xml":
          if (uri !== XML_NAMESPACE) {
            parser.fail(`xml prefix must be bound to ${XML_NAMESPACE}.`);
          }
          break;
        case "xmlns":
          if (uri !== XMLNS_NAMESPACE) {
            parser.fail(`xmlns prefix must be bound to ${XMLNS_NAMESPACE}.`);
          }
          break;
        default:
      }
      switch (uri) {
        case XMLNS_NAMESPACE:
          parser.fail(prefix === "" ? `the default namespace may not be set to ${uri}.` : `may not assign a prefix (even "xmlns") to the URI ${XMLNS_NAMESPACE}.`);
          break;
        case XML_NAMESPACE:
          switch (prefix) {
            case "xml":
              break;
            case "":
              parser.fail(`the default namespace may not be set to ${uri}.`);
              break;
            default:
              parser.fail("may not assign the xml namespace to another prefix.");
          }
          break;
        default:
      }
    }
    function nsMappingCheck(parser, mapping) {
      for (const local of Object.keys(mapping)) {
        nsPairCheck(parser, local, mapping[local]);
      }
    }
    var isNCName = (name) => NC_NAME_RE.test(name);
    var isName = (name) => NAME_RE.test(name);
    var FORBIDDEN_START = 0;
    var FORBIDDEN_BRACKET = 1;
    var FORBIDDEN_BRACKET_BRACKET = 2;
    exports.EVENTS = [
      "xmldecl",
      "text",
      "processinginstruction",
      "doctype",
      "comment",
      "opentagstart",
      "attribute",
      "opentag",
      "closetag",
      "cdata",
      "error",
      "end",
      "ready"
    ];
    var EVENT_NAME_TO_HANDLER_NAME = {
      xmldecl: "xmldeclHandler",
      text: "textHandler",
      processinginstruction: "piHandler",
      doctype: "doctypeHandler",
      comment: "commentHandler",
      opentagstart: "openTagStartHandler",
      attribute: "attributeHandler",
      opentag: "openTagHandler",
      closetag: "closeTagHandler",
      cdata: "cdataHandler",
      error: "errorHandler",
      end: "endHandler",
      ready: "readyHandler"
    };
    var SaxesParser2 = class {
      /**
       * @param opt The parser options.
       */
      constructor(opt) {
        this.opt = opt !== null && opt !== void 0 ? opt : {};
        this.fragmentOpt = !!this.opt.fragment;
        const xmlnsOpt = this.xmlnsOpt = !!this.opt.xmlns;
        this.trackPosition = this.opt.position !== false;
        this.fileName = this.opt.fileName;
        if (xmlnsOpt) {
          this.nameStartCheck = isNCNameStartChar;
          this.nameCheck = isNCNameChar;
          this.isName = isNCName;
          this.processAttribs = this.processAttribsNS;
          this.pushAttrib = this.pushAttribNS;
          this.ns = Object.assign({ __proto__: null }, rootNS);
          const additional = this.opt.additionalNamespaces;
          if (additional != null) {
            nsMappingCheck(this, additional);
            Object.assign(this.ns, additional);
          }
        } else {
          this.nameStartCheck = isNameStartChar;
          this.nameCheck = isNameChar;
          this.isName = isName;
          this.processAttribs = this.processAttribsPlain;
          this.pushAttrib = this.pushAttribPlain;
        }
        this.stateTable = [
          /* eslint-disable @typescript-eslint/unbound-method */
          this.sBegin,
          this.sBeginWhitespace,
          this.sDoctype,
          this.sDoctypeQuote,
          this.sDTD,
          this.sDTDQuoted,
          this.sDTDOpenWaka,
          this.sDTDOpenWakaBang,
          this.sDTDComment,
          this.sDTDCommentEnding,
          this.sDTDCommentEnded,
          this.sDTDPI,
          this.sDTDPIEnding,
          this.sText,
          this.sEntity,
          this.sOpenWaka,
          this.sOpenWakaBang,
          this.sComment,
          this.sCommentEnding,
          this.sCommentEnded,
          this.sCData,
          this.sCDataEnding,
          this.sCDataEnding2,
          this.sPIFirstChar,
          this.sPIRest,
          this.sPIBody,
          this.sPIEnding,
          this.sXMLDeclNameStart,
          this.sXMLDeclName,
          this.sXMLDeclEq,
          this.sXMLDeclValueStart,
          this.sXMLDeclValue,
          this.sXMLDeclSeparator,
          this.sXMLDeclEnding,
          this.sOpenTag,
          this.sOpenTagSlash,
          this.sAttrib,
          this.sAttribName,
          this.sAttribNameSawWhite,
          this.sAttribValue,
          this.sAttribValueQuoted,
          this.sAttribValueClosed,
          this.sAttribValueUnquoted,
          this.sCloseTag,
          this.sCloseTagSawWhite
          /* eslint-enable @typescript-eslint/unbound-method */
        ];
        this._init();
      }
      /**
       * Indicates whether or not the parser is closed. If ``true``, wait for
       * the ``ready`` event to write again.
       */
      get closed() {
        return this._closed;
      }
      _init() {
        var _a;
        this.openWakaBang = "";
        this.text = "";
        this.name = "";
        this.piTarget = "";
        this.entity = "";
        this.q = null;
        this.tags = [];
        this.tag = null;
        this.topNS = null;
        this.chunk = "";
        this.chunkPosition = 0;
        this.i = 0;
        this.prevI = 0;
        this.carriedFromPrevious = void 0;
        this.forbiddenState = FORBIDDEN_START;
        this.attribList = [];
        const { fragmentOpt } = this;
        this.state = fragmentOpt ? S_TEXT : S_BEGIN;
        this.reportedTextBeforeRoot = this.reportedTextAfterRoot = this.closedRoot = this.sawRoot = fragmentOpt;
        this.xmlDeclPossible = !fragmentOpt;
        this.xmlDeclExpects = ["version"];
        this.entityReturnState = void 0;
        let { defaultXMLVersion } = this.opt;
        if (defaultXMLVersion === void 0) {
          if (this.opt.forceXMLVersion === true) {
            throw new Error("forceXMLVersion set but defaultXMLVersion is not set");
          }
          defaultXMLVersion = "1.0";
        }
        this.setXMLVersion(defaultXMLVersion);
        this.positionAtNewLine = 0;
        this.doctype = false;
        this._closed = false;
        this.xmlDecl = {
          version: void 0,
          encoding: void 0,
          standalone: void 0
        };
        this.line = 1;
        this.column = 0;
        this.ENTITIES = Object.create(XML_ENTITIES);
        (_a = this.readyHandler) === null || _a === void 0 ? void 0 : _a.call(this);
      }
      /**
       * The stream position the parser is currently looking at. This field is
       * zero-based.
       *
       * This field is not based on counting Unicode characters but is to be
       * interpreted as a plain index into a JavaScript string.
       */
      get position() {
        return this.chunkPosition + this.i;
      }
      /**
       * The column number of the next character to be read by the parser.  *
       * This field is zero-based. (The first column in a line is 0.)
       *
       * This field reports the index at which the next character would be in the
       * line if the line were represented as a JavaScript string.  Note that this
       * *can* be different to a count based on the number of *Unicode characters*
       * due to how JavaScript handles astral plane characters.
       *
       * See [[column]] for a number that corresponds to a count of Unicode
       * characters.
       */
      get columnIndex() {
        return this.position - this.positionAtNewLine;
      }
      /**
       * Set an event listener on an event. The parser supports one handler per
       * event type. If you try to set an event handler over an existing handler,
       * the old handler is silently overwritten.
       *
       * @param name The event to listen to.
       *
       * @param handler The handler to set.
       */
      on(name, handler) {
        this[EVENT_NAME_TO_HANDLER_NAME[name]] = handler;
      }
      /**
       * Unset an event handler.
       *
       * @parma name The event to stop listening to.
       */
      off(name) {
        this[EVENT_NAME_TO_HANDLER_NAME[name]] = void 0;
      }
      /**
       * Make an error object. The error object will have a message that contains
       * the ``fileName`` option passed at the creation of the parser. If position
       * tracking was turned on, it will also have line and column number
       * information.
       *
       * @param message The message describing the error to report.
       *
       * @returns An error object with a properly formatted message.
       */
      makeError(message) {
        var _a;
        let msg = (_a = this.fileName) !== null && _a !== void 0 ? _a : "";
        if (this.trackPosition) {
          if (msg.length > 0) {
            msg += ":";
          }
          msg += `${this.line}:${this.column}`;
        }
        if (msg.length > 0) {
          msg += ": ";
        }
        return new Error(msg + message);
      }
      /**
       * Report a parsing error. This method is made public so that client code may
       * check for issues that are outside the scope of this project and can report
       * errors.
       *
       * @param message The error to report.
       *
       * @returns this
       */
      fail(message) {
        const err = this.makeError(message);
        const handler = this.errorHandler;
        if (handler === void 0) {
          throw err;
        } else {
          handler(err);
        }
        return this;
      }
      /**
       * Write a XML data to the parser.
       *
       * @param chunk The XML data to write.
       *
       * @returns this
       */
      // We do need object for the type here. Yes, it often causes problems
      // but not in this case.
      write(chunk) {
        if (this.closed) {
          return this.fail("cannot write after close; assign an onready handler.");
        }
        let end = false;
        if (chunk === null) {
          end = true;
          chunk = "";
        } else if (typeof chunk === "object") {
          chunk = chunk.toString();
        }
        if (this.carriedFromPrevious !== void 0) {
          chunk = `${this.carriedFromPrevious}${chunk}`;
          this.carriedFromPrevious = void 0;
        }
        let limit = chunk.length;
        const lastCode = chunk.charCodeAt(limit - 1);
        if (!end && // A trailing CR or surrogate must be carried over to the next
        // chunk.
        (lastCode === CR || lastCode >= 55296 && lastCode <= 56319)) {
          this.carriedFromPrevious = chunk[limit - 1];
          limit--;
          chunk = chunk.slice(0, limit);
        }
        const { stateTable } = this;
        this.chunk = chunk;
        this.i = 0;
        while (this.i < limit) {
          stateTable[this.state].call(this);
        }
        this.chunkPosition += limit;
        return end ? this.end() : this;
      }
      /**
       * Close the current stream. Perform final well-formedness checks and reset
       * the parser tstate.
       *
       * @returns this
       */
      close() {
        return this.write(null);
      }
      /**
       * Get a single code point out of the current chunk. This updates the current
       * position if we do position tracking.
       *
       * This is the algorithm to use for XML 1.0.
       *
       * @returns The character read.
       */
      getCode10() {
        const { chunk, i } = this;
        this.prevI = i;
        this.i = i + 1;
        if (i >= chunk.length) {
          return EOC;
        }
        const code = chunk.charCodeAt(i);
        this.column++;
        if (code < 55296) {
          if (code >= SPACE || code === TAB) {
            return code;
          }
          switch (code) {
            case NL:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL;
            case CR:
              if (chunk.charCodeAt(i + 1) === NL) {
                this.i = i + 2;
              }
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL_LIKE;
            default:
              this.fail("disallowed character.");
              return code;
          }
        }
        if (code > 56319) {
          if (!(code >= 57344 && code <= 65533)) {
            this.fail("disallowed character.");
          }
          return code;
        }
        const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
        this.i = i + 2;
        if (final > 1114111) {
          this.fail("disallowed character.");
        }
        return final;
      }
      /**
       * Get a single code point out of the current chunk. This updates the current
       * position if we do position tracking.
       *
       * This is the algorithm to use for XML 1.1.
       *
       * @returns {number} The character read.
       */
      getCode11() {
        const { chunk, i } = this;
        this.prevI = i;
        this.i = i + 1;
        if (i >= chunk.length) {
          return EOC;
        }
        const code = chunk.charCodeAt(i);
        this.column++;
        if (code < 55296) {
          if (code > 31 && code < 127 || code > 159 && code !== LS || code === TAB) {
            return code;
          }
          switch (code) {
            case NL:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL;
            case CR: {
              const next = chunk.charCodeAt(i + 1);
              if (next === NL || next === NEL) {
                this.i = i + 2;
              }
            }
            /* yes, fall through */
            case NEL:
            // 0x85
            case LS:
              this.line++;
              this.column = 0;
              this.positionAtNewLine = this.position;
              return NL_LIKE;
            default:
              this.fail("disallowed character.");
              return code;
          }
        }
        if (code > 56319) {
          if (!(code >= 57344 && code <= 65533)) {
            this.fail("disallowed character.");
          }
          return code;
        }
        const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
        this.i = i + 2;
        if (final > 1114111) {
          this.fail("disallowed character.");
        }
        return final;
      }
      /**
       * Like ``getCode`` but with the return value normalized so that ``NL`` is
       * returned for ``NL_LIKE``.
       */
      getCodeNorm() {
        const c = this.getCode();
        return c === NL_LIKE ? NL : c;
      }
      unget() {
        this.i = this.prevI;
        this.column--;
      }
      /**
       * Capture characters into a buffer until encountering one of a set of
       * characters.
       *
       * @param chars An array of codepoints. Encountering a character in the array
       * ends the capture. (``chars`` may safely contain ``NL``.)
       *
       * @return The character code that made the capture end, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      captureTo(chars) {
        let { i: start } = this;
        const { chunk } = this;
        while (true) {
          const c = this.getCode();
          const isNLLike = c === NL_LIKE;
          const final = isNLLike ? NL : c;
          if (final === EOC || chars.includes(final)) {
            this.text += chunk.slice(start, this.prevI);
            return final;
          }
          if (isNLLike) {
            this.text += `${chunk.slice(start, this.prevI)}
`;
            start = this.i;
          }
        }
      }
      /**
       * Capture characters into a buffer until encountering a character.
       *
       * @param char The codepoint that ends the capture. **NOTE ``char`` MAY NOT
       * CONTAIN ``NL``.** Passing ``NL`` will result in buggy behavior.
       *
       * @return ``true`` if we ran into the character. Otherwise, we ran into the
       * end of the current chunk.
       */
      captureToChar(char) {
        let { i: start } = this;
        const { chunk } = this;
        while (true) {
          let c = this.getCode();
          switch (c) {
            case NL_LIKE:
              this.text += `${chunk.slice(start, this.prevI)}
`;
              start = this.i;
              c = NL;
              break;
            case EOC:
              this.text += chunk.slice(start);
              return false;
            default:
          }
          if (c === char) {
            this.text += chunk.slice(start, this.prevI);
            return true;
          }
        }
      }
      /**
       * Capture characters that satisfy ``isNameChar`` into the ``name`` field of
       * this parser.
       *
       * @return The character code that made the test fail, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      captureNameChars() {
        const { chunk, i: start } = this;
        while (true) {
          const c = this.getCode();
          if (c === EOC) {
            this.name += chunk.slice(start);
            return EOC;
          }
          if (!isNameChar(c)) {
            this.name += chunk.slice(start, this.prevI);
            return c === NL_LIKE ? NL : c;
          }
        }
      }
      /**
       * Skip white spaces.
       *
       * @return The character that ended the skip, or ``EOC`` if we hit
       * the end of the chunk. The return value cannot be NL_LIKE: NL is returned
       * instead.
       */
      skipSpaces() {
        while (true) {
          const c = this.getCodeNorm();
          if (c === EOC || !isS(c)) {
            return c;
          }
        }
      }
      setXMLVersion(version) {
        this.currentXMLVersion = version;
        if (version === "1.0") {
          this.isChar = isChar10;
          this.getCode = this.getCode10;
        } else {
          this.isChar = isChar11;
          this.getCode = this.getCode11;
        }
      }
      // STATE ENGINE METHODS
      // This needs to be a state separate from S_BEGIN_WHITESPACE because we want
      // to be sure never to come back to this state later.
      sBegin() {
        if (this.chunk.charCodeAt(0) === 65279) {
          this.i++;
          this.column++;
        }
        this.state = S_BEGIN_WHITESPACE;
      }
      sBeginWhitespace() {
        const iBefore = this.i;
        const c = this.skipSpaces();
        if (this.prevI !== iBefore) {
          this.xmlDeclPossible = false;
        }
        switch (c) {
          case LESS:
            this.state = S_OPEN_WAKA;
            if (this.text.length !== 0) {
              throw new Error("no-empty text at start");
            }
            break;
          case EOC:
            break;
          default:
            this.unget();
            this.state = S_TEXT;
            this.xmlDeclPossible = false;
        }
      }
      sDoctype() {
        var _a;
        const c = this.captureTo(DOCTYPE_TERMINATOR);
        switch (c) {
          case GREATER: {
            (_a = this.doctypeHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
            this.text = "";
            this.state = S_TEXT;
            this.doctype = true;
            break;
          }
          case EOC:
            break;
          default:
            this.text += String.fromCodePoint(c);
            if (c === OPEN_BRACKET) {
              this.state = S_DTD;
            } else if (isQuote(c)) {
              this.state = S_DOCTYPE_QUOTE;
              this.q = c;
            }
        }
      }
      sDoctypeQuote() {
        const q = this.q;
        if (this.captureToChar(q)) {
          this.text += String.fromCodePoint(q);
          this.q = null;
          this.state = S_DOCTYPE;
        }
      }
      sDTD() {
        const c = this.captureTo(DTD_TERMINATOR);
        if (c === EOC) {
          return;
        }
        this.text += String.fromCodePoint(c);
        if (c === CLOSE_BRACKET) {
          this.state = S_DOCTYPE;
        } else if (c === LESS) {
          this.state = S_DTD_OPEN_WAKA;
        } else if (isQuote(c)) {
          this.state = S_DTD_QUOTED;
          this.q = c;
        }
      }
      sDTDQuoted() {
        const q = this.q;
        if (this.captureToChar(q)) {
          this.text += String.fromCodePoint(q);
          this.state = S_DTD;
          this.q = null;
        }
      }
      sDTDOpenWaka() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        switch (c) {
          case BANG:
            this.state = S_DTD_OPEN_WAKA_BANG;
            this.openWakaBang = "";
            break;
          case QUESTION:
            this.state = S_DTD_PI;
            break;
          default:
            this.state = S_DTD;
        }
      }
      sDTDOpenWakaBang() {
        const char = String.fromCodePoint(this.getCodeNorm());
        const owb = this.openWakaBang += char;
        this.text += char;
        if (owb !== "-") {
          this.state = owb === "--" ? S_DTD_COMMENT : S_DTD;
          this.openWakaBang = "";
        }
      }
      sDTDComment() {
        if (this.captureToChar(MINUS)) {
          this.text += "-";
          this.state = S_DTD_COMMENT_ENDING;
        }
      }
      sDTDCommentEnding() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        this.state = c === MINUS ? S_DTD_COMMENT_ENDED : S_DTD_COMMENT;
      }
      sDTDCommentEnded() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        if (c === GREATER) {
          this.state = S_DTD;
        } else {
          this.fail("malformed comment.");
          this.state = S_DTD_COMMENT;
        }
      }
      sDTDPI() {
        if (this.captureToChar(QUESTION)) {
          this.text += "?";
          this.state = S_DTD_PI_ENDING;
        }
      }
      sDTDPIEnding() {
        const c = this.getCodeNorm();
        this.text += String.fromCodePoint(c);
        if (c === GREATER) {
          this.state = S_DTD;
        }
      }
      sText() {
        if (this.tags.length !== 0) {
          this.handleTextInRoot();
        } else {
          this.handleTextOutsideRoot();
        }
      }
      sEntity() {
        let { i: start } = this;
        const { chunk } = this;
        loop:
          while (true) {
            switch (this.getCode()) {
              case NL_LIKE:
                this.entity += `${chunk.slice(start, this.prevI)}
`;
                start = this.i;
                break;
              case SEMICOLON: {
                const { entityReturnState } = this;
                const entity = this.entity + chunk.slice(start, this.prevI);
                this.state = entityReturnState;
                let parsed;
                if (entity === "") {
                  this.fail("empty entity name.");
                  parsed = "&;";
                } else {
                  parsed = this.parseEntity(entity);
                  this.entity = "";
                }
                if (entityReturnState !== S_TEXT || this.textHandler !== void 0) {
                  this.text += parsed;
                }
                break loop;
              }
              case EOC:
                this.entity += chunk.slice(start);
                break loop;
              default:
            }
          }
      }
      sOpenWaka() {
        const c = this.getCode();
        if (isNameStartChar(c)) {
          this.state = S_OPEN_TAG;
          this.unget();
          this.xmlDeclPossible = false;
        } else {
          switch (c) {
            case FORWARD_SLASH:
              this.state = S_CLOSE_TAG;
              this.xmlDeclPossible = false;
              break;
            case BANG:
              this.state = S_OPEN_WAKA_BANG;
              this.openWakaBang = "";
              this.xmlDeclPossible = false;
              break;
            case QUESTION:
              this.state = S_PI_FIRST_CHAR;
              break;
            default:
              this.fail("disallowed character in tag name");
              this.state = S_TEXT;
              this.xmlDeclPossible = false;
          }
        }
      }
      sOpenWakaBang() {
        this.openWakaBang += String.fromCodePoint(this.getCodeNorm());
        switch (this.openWakaBang) {
          case "[CDATA[":
            if (!this.sawRoot && !this.reportedTextBeforeRoot) {
              this.fail("text data outside of root node.");
              this.reportedTextBeforeRoot = true;
            }
            if (this.closedRoot && !this.reportedTextAfterRoot) {
              this.fail("text data outside of root node.");
              this.reportedTextAfterRoot = true;
            }
            this.state = S_CDATA;
            this.openWakaBang = "";
            break;
          case "--":
            this.state = S_COMMENT;
            this.openWakaBang = "";
            break;
          case "DOCTYPE":
            this.state = S_DOCTYPE;
            if (this.doctype || this.sawRoot) {
              this.fail("inappropriately located doctype declaration.");
            }
            this.openWakaBang = "";
            break;
          default:
            if (this.openWakaBang.length >= 7) {
              this.fail("incorrect syntax.");
            }
        }
      }
      sComment() {
        if (this.captureToChar(MINUS)) {
          this.state = S_COMMENT_ENDING;
        }
      }
      sCommentEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === MINUS) {
          this.state = S_COMMENT_ENDED;
          (_a = this.commentHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
          this.text = "";
        } else {
          this.text += `-${String.fromCodePoint(c)}`;
          this.state = S_COMMENT;
        }
      }
      sCommentEnded() {
        const c = this.getCodeNorm();
        if (c !== GREATER) {
          this.fail("malformed comment.");
          this.text += `--${String.fromCodePoint(c)}`;
          this.state = S_COMMENT;
        } else {
          this.state = S_TEXT;
        }
      }
      sCData() {
        if (this.captureToChar(CLOSE_BRACKET)) {
          this.state = S_CDATA_ENDING;
        }
      }
      sCDataEnding() {
        const c = this.getCodeNorm();
        if (c === CLOSE_BRACKET) {
          this.state = S_CDATA_ENDING_2;
        } else {
          this.text += `]${String.fromCodePoint(c)}`;
          this.state = S_CDATA;
        }
      }
      sCDataEnding2() {
        var _a;
        const c = this.getCodeNorm();
        switch (c) {
          case GREATER: {
            (_a = this.cdataHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.text);
            this.text = "";
            this.state = S_TEXT;
            break;
          }
          case CLOSE_BRACKET:
            this.text += "]";
            break;
          default:
            this.text += `]]${String.fromCodePoint(c)}`;
            this.state = S_CDATA;
        }
      }
      // We need this separate state to check the first character fo the pi target
      // with this.nameStartCheck which allows less characters than this.nameCheck.
      sPIFirstChar() {
        const c = this.getCodeNorm();
        if (this.nameStartCheck(c)) {
          this.piTarget += String.fromCodePoint(c);
          this.state = S_PI_REST;
        } else if (c === QUESTION || isS(c)) {
          this.fail("processing instruction without a target.");
          this.state = c === QUESTION ? S_PI_ENDING : S_PI_BODY;
        } else {
          this.fail("disallowed character in processing instruction name.");
          this.piTarget += String.fromCodePoint(c);
          this.state = S_PI_REST;
        }
      }
      sPIRest() {
        const { chunk, i: start } = this;
        while (true) {
          const c = this.getCodeNorm();
          if (c === EOC) {
            this.piTarget += chunk.slice(start);
            return;
          }
          if (!this.nameCheck(c)) {
            this.piTarget += chunk.slice(start, this.prevI);
            const isQuestion = c === QUESTION;
            if (isQuestion || isS(c)) {
              if (this.piTarget === "xml") {
                if (!this.xmlDeclPossible) {
                  this.fail("an XML declaration must be at the start of the document.");
                }
                this.state = isQuestion ? S_XML_DECL_ENDING : S_XML_DECL_NAME_START;
              } else {
                this.state = isQuestion ? S_PI_ENDING : S_PI_BODY;
              }
            } else {
              this.fail("disallowed character in processing instruction name.");
              this.piTarget += String.fromCodePoint(c);
            }
            break;
          }
        }
      }
      sPIBody() {
        if (this.text.length === 0) {
          const c = this.getCodeNorm();
          if (c === QUESTION) {
            this.state = S_PI_ENDING;
          } else if (!isS(c)) {
            this.text = String.fromCodePoint(c);
          }
        } else if (this.captureToChar(QUESTION)) {
          this.state = S_PI_ENDING;
        }
      }
      sPIEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === GREATER) {
          const { piTarget } = this;
          if (piTarget.toLowerCase() === "xml") {
            this.fail("the XML declaration must appear at the start of the document.");
          }
          (_a = this.piHandler) === null || _a === void 0 ? void 0 : _a.call(this, {
            target: piTarget,
            body: this.text
          });
          this.piTarget = this.text = "";
          this.state = S_TEXT;
        } else if (c === QUESTION) {
          this.text += "?";
        } else {
          this.text += `?${String.fromCodePoint(c)}`;
          this.state = S_PI_BODY;
        }
        this.xmlDeclPossible = false;
      }
      sXMLDeclNameStart() {
        const c = this.skipSpaces();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          return;
        }
        if (c !== EOC) {
          this.state = S_XML_DECL_NAME;
          this.name = String.fromCodePoint(c);
        }
      }
      sXMLDeclName() {
        const c = this.captureTo(XML_DECL_NAME_TERMINATOR);
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.name += this.text;
          this.text = "";
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (!(isS(c) || c === EQUAL)) {
          return;
        }
        this.name += this.text;
        this.text = "";
        if (!this.xmlDeclExpects.includes(this.name)) {
          switch (this.name.length) {
            case 0:
              this.fail("did not expect any more name/value pairs.");
              break;
            case 1:
              this.fail(`expected the name ${this.xmlDeclExpects[0]}.`);
              break;
            default:
              this.fail(`expected one of ${this.xmlDeclExpects.join(", ")}`);
          }
        }
        this.state = c === EQUAL ? S_XML_DECL_VALUE_START : S_XML_DECL_EQ;
      }
      sXMLDeclEq() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (isS(c)) {
          return;
        }
        if (c !== EQUAL) {
          this.fail("value required.");
        }
        this.state = S_XML_DECL_VALUE_START;
      }
      sXMLDeclValueStart() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (isS(c)) {
          return;
        }
        if (!isQuote(c)) {
          this.fail("value must be quoted.");
          this.q = SPACE;
        } else {
          this.q = c;
        }
        this.state = S_XML_DECL_VALUE;
      }
      sXMLDeclValue() {
        const c = this.captureTo([this.q, QUESTION]);
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          this.text = "";
          this.fail("XML declaration is incomplete.");
          return;
        }
        if (c === EOC) {
          return;
        }
        const value = this.text;
        this.text = "";
        switch (this.name) {
          case "version": {
            this.xmlDeclExpects = ["encoding", "standalone"];
            const version = value;
            this.xmlDecl.version = version;
            if (!/^1\.[0-9]+$/.test(version)) {
              this.fail("version number must match /^1\\.[0-9]+$/.");
            } else if (!this.opt.forceXMLVersion) {
              this.setXMLVersion(version);
            }
            break;
          }
          case "encoding":
            if (!/^[A-Za-z][A-Za-z0-9._-]*$/.test(value)) {
              this.fail("encoding value must match /^[A-Za-z0-9][A-Za-z0-9._-]*$/.");
            }
            this.xmlDeclExpects = ["standalone"];
            this.xmlDecl.encoding = value;
            break;
          case "standalone":
            if (value !== "yes" && value !== "no") {
              this.fail('standalone value must match "yes" or "no".');
            }
            this.xmlDeclExpects = [];
            this.xmlDecl.standalone = value;
            break;
          default:
        }
        this.name = "";
        this.state = S_XML_DECL_SEPARATOR;
      }
      sXMLDeclSeparator() {
        const c = this.getCodeNorm();
        if (c === QUESTION) {
          this.state = S_XML_DECL_ENDING;
          return;
        }
        if (!isS(c)) {
          this.fail("whitespace required.");
          this.unget();
        }
        this.state = S_XML_DECL_NAME_START;
      }
      sXMLDeclEnding() {
        var _a;
        const c = this.getCodeNorm();
        if (c === GREATER) {
          if (this.piTarget !== "xml") {
            this.fail("processing instructions are not allowed before root.");
          } else if (this.name !== "version" && this.xmlDeclExpects.includes("version")) {
            this.fail("XML declaration must contain a version.");
          }
          (_a = this.xmldeclHandler) === null || _a === void 0 ? void 0 : _a.call(this, this.xmlDecl);
          this.name = "";
          this.piTarget = this.text = "";
          this.state = S_TEXT;
        } else {
          this.fail("The character ? is disallowed anywhere in XML declarations.");
        }
        this.xmlDeclPossible = false;
      }
      sOpenTag() {
        var _a;
        const c = this.captureNameChars();
        if (c === EOC) {
          return;
        }
        const tag = this.tag = {
          name: this.name,
          attributes: /* @__PURE__ */ Object.create(null)
        };
        this.name = "";
        if (this.xmlnsOpt) {
          this.topNS = tag.ns = /* @__PURE__ */ Object.create(null);
        }
        (_a = this.openTagStartHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        this.sawRoot = true;
        if (!this.fragmentOpt && this.closedRoot) {
          this.fail("documents may contain only one root.");
        }
        switch (c) {
          case GREATER:
            this.openTag();
            break;
          case FORWARD_SLASH:
            this.state = S_OPEN_TAG_SLASH;
            break;
          default:
            if (!isS(c)) {
              this.fail("disallowed character in tag name.");
            }
            this.state = S_ATTRIB;
        }
      }
      sOpenTagSlash() {
        if (this.getCode() === GREATER) {
          this.openSelfClosingTag();
        } else {
          this.fail("forward-slash in opening tag not followed by >.");
          this.state = S_ATTRIB;
        }
      }
      sAttrib() {
        const c = this.skipSpaces();
        if (c === EOC) {
          return;
        }
        if (isNameStartChar(c)) {
          this.unget();
          this.state = S_ATTRIB_NAME;
        } else if (c === GREATER) {
          this.openTag();
        } else if (c === FORWARD_SLASH) {
          this.state = S_OPEN_TAG_SLASH;
        } else {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribName() {
        const c = this.captureNameChars();
        if (c === EQUAL) {
          this.state = S_ATTRIB_VALUE;
        } else if (isS(c)) {
          this.state = S_ATTRIB_NAME_SAW_WHITE;
        } else if (c === GREATER) {
          this.fail("attribute without value.");
          this.pushAttrib(this.name, this.name);
          this.name = this.text = "";
          this.openTag();
        } else if (c !== EOC) {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribNameSawWhite() {
        const c = this.skipSpaces();
        switch (c) {
          case EOC:
            return;
          case EQUAL:
            this.state = S_ATTRIB_VALUE;
            break;
          default:
            this.fail("attribute without value.");
            this.text = "";
            this.name = "";
            if (c === GREATER) {
              this.openTag();
            } else if (isNameStartChar(c)) {
              this.unget();
              this.state = S_ATTRIB_NAME;
            } else {
              this.fail("disallowed character in attribute name.");
              this.state = S_ATTRIB;
            }
        }
      }
      sAttribValue() {
        const c = this.getCodeNorm();
        if (isQuote(c)) {
          this.q = c;
          this.state = S_ATTRIB_VALUE_QUOTED;
        } else if (!isS(c)) {
          this.fail("unquoted attribute value.");
          this.state = S_ATTRIB_VALUE_UNQUOTED;
          this.unget();
        }
      }
      sAttribValueQuoted() {
        const { q, chunk } = this;
        let { i: start } = this;
        while (true) {
          switch (this.getCode()) {
            case q:
              this.pushAttrib(this.name, this.text + chunk.slice(start, this.prevI));
              this.name = this.text = "";
              this.q = null;
              this.state = S_ATTRIB_VALUE_CLOSED;
              return;
            case AMP:
              this.text += chunk.slice(start, this.prevI);
              this.state = S_ENTITY;
              this.entityReturnState = S_ATTRIB_VALUE_QUOTED;
              return;
            case NL:
            case NL_LIKE:
            case TAB:
              this.text += `${chunk.slice(start, this.prevI)} `;
              start = this.i;
              break;
            case LESS:
              this.text += chunk.slice(start, this.prevI);
              this.fail("disallowed character.");
              return;
            case EOC:
              this.text += chunk.slice(start);
              return;
            default:
          }
        }
      }
      sAttribValueClosed() {
        const c = this.getCodeNorm();
        if (isS(c)) {
          this.state = S_ATTRIB;
        } else if (c === GREATER) {
          this.openTag();
        } else if (c === FORWARD_SLASH) {
          this.state = S_OPEN_TAG_SLASH;
        } else if (isNameStartChar(c)) {
          this.fail("no whitespace between attributes.");
          this.unget();
          this.state = S_ATTRIB_NAME;
        } else {
          this.fail("disallowed character in attribute name.");
        }
      }
      sAttribValueUnquoted() {
        const c = this.captureTo(ATTRIB_VALUE_UNQUOTED_TERMINATOR);
        switch (c) {
          case AMP:
            this.state = S_ENTITY;
            this.entityReturnState = S_ATTRIB_VALUE_UNQUOTED;
            break;
          case LESS:
            this.fail("disallowed character.");
            break;
          case EOC:
            break;
          default:
            if (this.text.includes("]]>")) {
              this.fail('the string "]]>" is disallowed in char data.');
            }
            this.pushAttrib(this.name, this.text);
            this.name = this.text = "";
            if (c === GREATER) {
              this.openTag();
            } else {
              this.state = S_ATTRIB;
            }
        }
      }
      sCloseTag() {
        const c = this.captureNameChars();
        if (c === GREATER) {
          this.closeTag();
        } else if (isS(c)) {
          this.state = S_CLOSE_TAG_SAW_WHITE;
        } else if (c !== EOC) {
          this.fail("disallowed character in closing tag.");
        }
      }
      sCloseTagSawWhite() {
        switch (this.skipSpaces()) {
          case GREATER:
            this.closeTag();
            break;
          case EOC:
            break;
          default:
            this.fail("disallowed character in closing tag.");
        }
      }
      // END OF STATE ENGINE METHODS
      handleTextInRoot() {
        let { i: start, forbiddenState } = this;
        const { chunk, textHandler: handler } = this;
        scanLoop:
          while (true) {
            switch (this.getCode()) {
              case LESS: {
                this.state = S_OPEN_WAKA;
                if (handler !== void 0) {
                  const { text } = this;
                  const slice = chunk.slice(start, this.prevI);
                  if (text.length !== 0) {
                    handler(text + slice);
                    this.text = "";
                  } else if (slice.length !== 0) {
                    handler(slice);
                  }
                }
                forbiddenState = FORBIDDEN_START;
                break scanLoop;
              }
              case AMP:
                this.state = S_ENTITY;
                this.entityReturnState = S_TEXT;
                if (handler !== void 0) {
                  this.text += chunk.slice(start, this.prevI);
                }
                forbiddenState = FORBIDDEN_START;
                break scanLoop;
              case CLOSE_BRACKET:
                switch (forbiddenState) {
                  case FORBIDDEN_START:
                    forbiddenState = FORBIDDEN_BRACKET;
                    break;
                  case FORBIDDEN_BRACKET:
                    forbiddenState = FORBIDDEN_BRACKET_BRACKET;
                    break;
                  case FORBIDDEN_BRACKET_BRACKET:
                    break;
                  default:
                    throw new Error("impossible state");
                }
                break;
              case GREATER:
                if (forbiddenState === FORBIDDEN_BRACKET_BRACKET) {
                  this.fail('the string "]]>" is disallowed in char data.');
                }
                forbiddenState = FORBIDDEN_START;
                break;
              case NL_LIKE:
                if (handler !== void 0) {
                  this.text += `${chunk.slice(start, this.prevI)}
`;
                }
                start = this.i;
                forbiddenState = FORBIDDEN_START;
                break;
              case EOC:
                if (handler !== void 0) {
                  this.text += chunk.slice(start);
                }
                break scanLoop;
              default:
                forbiddenState = FORBIDDEN_START;
            }
          }
        this.forbiddenState = forbiddenState;
      }
      handleTextOutsideRoot() {
        let { i: start } = this;
        const { chunk, textHandler: handler } = this;
        let nonSpace = false;
        outRootLoop:
          while (true) {
            const code = this.getCode();
            switch (code) {
              case LESS: {
                this.state = S_OPEN_WAKA;
                if (handler !== void 0) {
                  const { text } = this;
                  const slice = chunk.slice(start, this.prevI);
                  if (text.length !== 0) {
                    handler(text + slice);
                    this.text = "";
                  } else if (slice.length !== 0) {
                    handler(slice);
                  }
                }
                break outRootLoop;
              }
              case AMP:
                this.state = S_ENTITY;
                this.entityReturnState = S_TEXT;
                if (handler !== void 0) {
                  this.text += chunk.slice(start, this.prevI);
                }
                nonSpace = true;
                break outRootLoop;
              case NL_LIKE:
                if (handler !== void 0) {
                  this.text += `${chunk.slice(start, this.prevI)}
`;
                }
                start = this.i;
                break;
              case EOC:
                if (handler !== void 0) {
                  this.text += chunk.slice(start);
                }
                break outRootLoop;
              default:
                if (!isS(code)) {
                  nonSpace = true;
                }
            }
          }
        if (!nonSpace) {
          return;
        }
        if (!this.sawRoot && !this.reportedTextBeforeRoot) {
          this.fail("text data outside of root node.");
          this.reportedTextBeforeRoot = true;
        }
        if (this.closedRoot && !this.reportedTextAfterRoot) {
          this.fail("text data outside of root node.");
          this.reportedTextAfterRoot = true;
        }
      }
      pushAttribNS(name, value) {
        var _a;
        const { prefix, local } = this.qname(name);
        const attr = { name, prefix, local, value };
        this.attribList.push(attr);
        (_a = this.attributeHandler) === null || _a === void 0 ? void 0 : _a.call(this, attr);
        if (prefix === "xmlns") {
          const trimmed = value.trim();
          if (this.currentXMLVersion === "1.0" && trimmed === "") {
            this.fail("invalid attempt to undefine prefix in XML 1.0");
          }
          this.topNS[local] = trimmed;
          nsPairCheck(this, local, trimmed);
        } else if (name === "xmlns") {
          const trimmed = value.trim();
          this.topNS[""] = trimmed;
          nsPairCheck(this, "", trimmed);
        }
      }
      pushAttribPlain(name, value) {
        var _a;
        const attr = { name, value };
        this.attribList.push(attr);
        (_a = this.attributeHandler) === null || _a === void 0 ? void 0 : _a.call(this, attr);
      }
      /**
       * End parsing. This performs final well-formedness checks and resets the
       * parser to a clean state.
       *
       * @returns this
       */
      end() {
        var _a, _b;
        if (!this.sawRoot) {
          this.fail("document must contain a root element.");
        }
        const { tags } = this;
        while (tags.length > 0) {
          const tag = tags.pop();
          this.fail(`unclosed tag: ${tag.name}`);
        }
        if (this.state !== S_BEGIN && this.state !== S_TEXT) {
          this.fail("unexpected end.");
        }
        const { text } = this;
        if (text.length !== 0) {
          (_a = this.textHandler) === null || _a === void 0 ? void 0 : _a.call(this, text);
          this.text = "";
        }
        this._closed = true;
        (_b = this.endHandler) === null || _b === void 0 ? void 0 : _b.call(this);
        this._init();
        return this;
      }
      /**
       * Resolve a namespace prefix.
       *
       * @param prefix The prefix to resolve.
       *
       * @returns The namespace URI or ``undefined`` if the prefix is not defined.
       */
      resolve(prefix) {
        var _a, _b;
        let uri = this.topNS[prefix];
        if (uri !== void 0) {
          return uri;
        }
        const { tags } = this;
        for (let index = tags.length - 1; index >= 0; index--) {
          uri = tags[index].ns[prefix];
          if (uri !== void 0) {
            return uri;
          }
        }
        uri = this.ns[prefix];
        if (uri !== void 0) {
          return uri;
        }
        return (_b = (_a = this.opt).resolvePrefix) === null || _b === void 0 ? void 0 : _b.call(_a, prefix);
      }
      /**
       * Parse a qname into its prefix and local name parts.
       *
       * @param name The name to parse
       *
       * @returns
       */
      qname(name) {
        const colon = name.indexOf(":");
        if (colon === -1) {
          return { prefix: "", local: name };
        }
        const local = name.slice(colon + 1);
        const prefix = name.slice(0, colon);
        if (prefix === "" || local === "" || local.includes(":")) {
          this.fail(`malformed name: ${name}.`);
        }
        return { prefix, local };
      }
      processAttribsNS() {
        var _a;
        const { attribList } = this;
        const tag = this.tag;
        {
          const { prefix, local } = this.qname(tag.name);
          tag.prefix = prefix;
          tag.local = local;
          const uri = tag.uri = (_a = this.resolve(prefix)) !== null && _a !== void 0 ? _a : "";
          if (prefix !== "") {
            if (prefix === "xmlns") {
              this.fail('tags may not have "xmlns" as prefix.');
            }
            if (uri === "") {
              this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
              tag.uri = prefix;
            }
          }
        }
        if (attribList.length === 0) {
          return;
        }
        const { attributes } = tag;
        const seen = /* @__PURE__ */ new Set();
        for (const attr of attribList) {
          const { name, prefix, local } = attr;
          let uri;
          let eqname;
          if (prefix === "") {
            uri = name === "xmlns" ? XMLNS_NAMESPACE : "";
            eqname = name;
          } else {
            uri = this.resolve(prefix);
            if (uri === void 0) {
              this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
              uri = prefix;
            }
            eqname = `{${uri}}${local}`;
          }
          if (seen.has(eqname)) {
            this.fail(`duplicate attribute: ${eqname}.`);
          }
          seen.add(eqname);
          attr.uri = uri;
          attributes[name] = attr;
        }
        this.attribList = [];
      }
      processAttribsPlain() {
        const { attribList } = this;
        const attributes = this.tag.attributes;
        for (const { name, value } of attribList) {
          if (attributes[name] !== void 0) {
            this.fail(`duplicate attribute: ${name}.`);
          }
          attributes[name] = value;
        }
        this.attribList = [];
      }
      /**
       * Handle a complete open tag. This parser code calls this once it has seen
       * the whole tag. This method checks for well-formeness and then emits
       * ``onopentag``.
       */
      openTag() {
        var _a;
        this.processAttribs();
        const { tags } = this;
        const tag = this.tag;
        tag.isSelfClosing = false;
        (_a = this.openTagHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        tags.push(tag);
        this.state = S_TEXT;
        this.name = "";
      }
      /**
       * Handle a complete self-closing tag. This parser code calls this once it has
       * seen the whole tag. This method checks for well-formeness and then emits
       * ``onopentag`` and ``onclosetag``.
       */
      openSelfClosingTag() {
        var _a, _b, _c;
        this.processAttribs();
        const { tags } = this;
        const tag = this.tag;
        tag.isSelfClosing = true;
        (_a = this.openTagHandler) === null || _a === void 0 ? void 0 : _a.call(this, tag);
        (_b = this.closeTagHandler) === null || _b === void 0 ? void 0 : _b.call(this, tag);
        const top = this.tag = (_c = tags[tags.length - 1]) !== null && _c !== void 0 ? _c : null;
        if (top === null) {
          this.closedRoot = true;
        }
        this.state = S_TEXT;
        this.name = "";
      }
      /**
       * Handle a complete close tag. This parser code calls this once it has seen
       * the whole tag. This method checks for well-formeness and then emits
       * ``onclosetag``.
       */
      closeTag() {
        const { tags, name } = this;
        this.state = S_TEXT;
        this.name = "";
        if (name === "") {
          this.fail("weird empty close tag.");
          this.text += "</>";
          return;
        }
        const handler = this.closeTagHandler;
        let l = tags.length;
        while (l-- > 0) {
          const tag = this.tag = tags.pop();
          this.topNS = tag.ns;
          handler === null || handler === void 0 ? void 0 : handler(tag);
          if (tag.name === name) {
            break;
          }
          this.fail("unexpected close tag.");
        }
        if (l === 0) {
          this.closedRoot = true;
        } else if (l < 0) {
          this.fail(`unmatched closing tag: ${name}.`);
          this.text += `</${name}>`;
        }
      }
      /**
       * Resolves an entity. Makes any necessary well-formedness checks.
       *
       * @param entity The entity to resolve.
       *
       * @returns The parsed entity.
       */
      parseEntity(entity) {
        if (entity[0] !== "#") {
          const defined = this.ENTITIES[entity];
          if (defined !== void 0) {
            return defined;
          }
          this.fail(this.isName(entity) ? "undefined entity." : "disallowed character in entity name.");
          return `&${entity};`;
        }
        let num = NaN;
        if (entity[1] === "x" && /^#x[0-9a-f]+$/i.test(entity)) {
          num = parseInt(entity.slice(2), 16);
        } else if (/^#[0-9]+$/.test(entity)) {
          num = parseInt(entity.slice(1), 10);
        }
        if (!this.isChar(num)) {
          this.fail("malformed character entity.");
          return `&${entity};`;
        }
        return String.fromCodePoint(num);
      }
    };
    exports.SaxesParser = SaxesParser2;
  }
});

// src/repo/differences.ts
var RENAME_LIMIT = 5e3;
var RAW_DIFF_OPTIONS = [
  "--raw",
  "-z",
  "--no-abbrev",
  "--find-renames",
  `-l${RENAME_LIMIT}`,
  "--ignore-submodules=untracked"
];
function compareTrees(repository, from, to) {
  return runRawDiff(repository, ["diff-tree", "-r", ...RAW_DIFF_OPTIONS, from, to, "--"]);
}
async function runRawDiff(context, args) {
  const fields = await gitFields(context, args);
  const differences = [];
  for (let next = 0; next < fields.length; ) {
    const [oldMode = "", newMode = "", oldId = "", newId = "", status = ""] = at(fields, next++).slice(1).split(" ");
    const oldPath2 = at(fields, next++);
    const newPath = status.startsWith("R") ? at(fields, next++) : oldPath2;
    differences.push({
      before: status === "A" ? null : { path: oldPath2, mode: oldMode, id: oldId },
      after: status === "D" ? null : { path: newPath, mode: newMode, id: newId }
    });
  }
  return differences;
}

// src/repo/runner-output.ts
var REPORT_START = anyOf(
  // JUnit, Cobertura and Clover, after any declaration, document type and comments.
  /^(?:<[?!][^<>]*>\s*)*<(?:testsuites?|coverage)[\s/>]/,
  /^(?:<\?[^<>]*>\s*)?<!DOCTYPE report PUBLIC "-\/\/JACOCO/,
  /^mode: (?:set|count|atomic)\s/,
  // SimpleCov's results, and its JSON formatter's.
  /^\{\s*"[^"]+":\s*\{\s*"coverage":\s*\{\s*"[^"]+\.rb"/,
  /^\{[^{}]*"meta":\s*\{[^{}]*"simplecov_version"/,
  /^(?:TN:.*\s+)?SF:/,
  // coverage.py's JSON.
  /^\{\s*"meta":\s*\{[^{}]*"branch_coverage"/,
  // Istanbul's JSON, and the `--json` of jest and vitest.
  /^\{\s*"[^"]+":\s*\{\s*"path":[^{}]*"statementMap"/,
  /^\{\s*"num(?:Failed|Total)TestSuites"/,
  // Our own recording.
  /^\{\s*"recording_version":/,
  // Our own report, which is also the plan of the shards.
  /^\{\s*"schema_version":\s*\d+,\s*"commits":\s*\{\s*"base"/
);

// src/repo/entries.ts
var LINK_MODE = "120000";
var MODE_LENGTH = LINK_MODE.length;
var LINK_START = `${LINK_MODE} blob `;
function isFileMode(mode) {
  return mode.startsWith("100");
}
async function listCommit(repository, commit) {
  const output = await gitBytes(repository, ["ls-tree", "-r", "-z", commit]);
  const entries = () => splitFields(output.toString()).map(parseTreeEntry);
  const links = [];
  for (let start = output.indexOf(LINK_START); start >= 0; start = output.indexOf(LINK_START, start + 1)) {
    const isRecordStart = start === 0 || output[start - 1] === 0;
    if (isRecordStart) links.push(parseTreeEntry(output.toString("utf8", start, output.indexOf(0, start))));
  }
  return { links, files: () => entries().filter(({ mode }) => isFileMode(mode)) };
}
function listingOf(entries) {
  return {
    links: entries.filter(({ mode }) => mode === LINK_MODE),
    files: () => entries.filter(({ mode }) => isFileMode(mode))
  };
}
function parseTreeEntry(record2) {
  const tab = record2.indexOf("	");
  const id = record2.slice(record2.indexOf(" ", MODE_LENGTH + 1) + 1, tab);
  return { path: record2.slice(tab + 1), mode: record2.slice(0, MODE_LENGTH), id };
}

// src/repo/hunks.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
var DIFF = ["diff", "--no-index", "--unified=0", "--text", "--no-renames", "--no-ext-diff", "before", "after"];
var NO_CONFIGURATION = {
  GIT_DIR: "none",
  GIT_WORK_TREE: void 0,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_CONFIG_GLOBAL: void 0,
  GIT_CONFIG_COUNT: void 0,
  GIT_CONFIG_PARAMETERS: void 0
};
var FILE_HEADER = /^diff --git a\/before\/(\d+) /;
var HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
async function findHunks(pairs) {
  const hunks = pairs.map(() => []);
  const edited = /* @__PURE__ */ new Map();
  for (const [index, { before, after }] of pairs.entries()) {
    if (before.equals(after)) continue;
    if (before.length > 0 && after.length > 0) edited.set(index, { before, after });
    else hunks[index] = [wholeFileHunk(countLines(before), countLines(after))];
  }
  if (edited.size === 0) return hunks;
  let current = [];
  for (const line of (await diffCopies(edited)).split("\n")) {
    const file = FILE_HEADER.exec(line);
    const hunk = HUNK_HEADER.exec(line);
    if (file) current = at(hunks, Number(file[1]));
    else if (hunk) current.push(parseHunk(hunk));
  }
  return hunks;
}
function diffCopies(pairs) {
  return withTempFolder(async (root) => {
    for (const side of ["before", "after"]) {
      mkdirSync(join(root, side));
      for (const [index, pair] of pairs) writeFileSync(join(root, side, `${index}`), withLineFeeds(pair[side]));
    }
    const result = await tryGit({ root, env: { ...NO_CONFIGURATION, HOME: root, XDG_CONFIG_HOME: root } }, DIFF);
    if (result.status !== 0 && (result.status !== 1 || result.stdout.length === 0)) throw gitFailure(DIFF, result);
    return result.stdout.toString("latin1");
  });
}
function withLineFeeds(bytes) {
  return Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
}
function parseHunk([, oldStart, oldCount = "1", newStart, newCount = "1"]) {
  return {
    old_start: Number(oldStart),
    old_count: Number(oldCount),
    new_start: Number(newStart),
    new_count: Number(newCount)
  };
}
function wholeFileHunk(oldCount, newCount) {
  return {
    old_start: Math.min(oldCount, 1),
    old_count: oldCount,
    new_start: Math.min(newCount, 1),
    new_count: newCount
  };
}
function countLines(bytes) {
  const lines = bytes.toString("latin1").split("\n");
  return lines.at(-1) === "" ? lines.length - 1 : lines.length;
}

// src/repo/file-changes.ts
var EMPTY = Buffer.alloc(0);
async function describeFiles(repository, differences, disk) {
  const { versions, oldBlobs } = await readVersions(repository, differences, disk);
  const hunks = await findHunks(versions);
  const files = differences.map((difference, index) => ({
    ...nameAndStatus(difference),
    isText: at(versions, index).isText,
    hunks: at(hunks, index)
  })).sort((a, b) => compareText(a.file, b.file));
  return { files, oldBlobs };
}
function nameAndStatus({ before, after }) {
  const file = (after ?? before)?.path ?? "";
  const previousFile = before && before.path !== file ? before.path : null;
  let status = previousFile ? "renamed" : "modified";
  if (!before) status = "added";
  if (!after) status = "deleted";
  return { file, previousFile, status };
}
async function readVersions(repository, differences, disk) {
  const onDisk = new Set(differences.flatMap(({ after }) => after && disk?.stat(after.path) ? [after] : []));
  const stored = differences.flatMap(({ before, after }) => [before, after]).flatMap((side) => side && isFileMode(side.mode) && !onDisk.has(side) ? [side.id] : []);
  const blobs = await readBlobs(repository, stored);
  function textBytes(side) {
    if (!side || !isFileMode(side.mode)) return null;
    const content = onDisk.has(side) ? disk?.read(side.path) : blobs.get(side.id);
    return Buffer.isBuffer(content) ? content : null;
  }
  const oldBlobs = /* @__PURE__ */ new Map();
  const versions = differences.map((difference) => {
    const [before, after] = [textBytes(difference.before), textBytes(difference.after)];
    if (difference.before && before) oldBlobs.set(difference.before.path, { id: difference.before.id, bytes: before });
    if (!(difference.after ? after : before)) return { isText: false, before: EMPTY, after: EMPTY };
    return { isText: true, before: before ?? EMPTY, after: after ?? EMPTY };
  });
  return { versions, oldBlobs };
}

// src/repo/stored-snapshot.ts
async function commitSnapshot(repository, commit) {
  return withoutMissingIds(await baseSnapshot(repository, commit), repository, commit);
}
async function baseSnapshot(repository, commit) {
  return storedSnapshot(repository, commit ? await listCommit(repository, commit) : listingOf([]), commit);
}
async function withoutMissingIds(snapshot, repository, commit) {
  const missing = commit ? await listMissingObjects(repository, commit) : /* @__PURE__ */ new Set();
  if (missing.size === 0) return snapshot;
  return { ...snapshot, idOf: (path) => missing.has(snapshot.idOf(path)) ? NO_CONTENT_ID : snapshot.idOf(path) };
}
async function storedSnapshot(repository, listing, commit) {
  const { links } = listing;
  const targets = await readBlobs(
    repository,
    links.map((link) => link.id)
  );
  let ids;
  let files;
  function allIds() {
    ids ??= new Map(listing.files().map(({ path, id }) => [path, id]));
    return ids;
  }
  return {
    source: "git",
    get files() {
      files ??= [...allIds().keys()].sort(compareText);
      return files;
    },
    links: new Map(links.map(({ path, id }) => [path, linkTarget(repository.root, path, targets.get(id))])),
    idOf: (path) => (isUndecoded(path) ? void 0 : allIds().get(path)) ?? NO_CONTENT_ID,
    async read(paths, limitBytes) {
      const listed = paths.flatMap((path) => allIds().get(path) ?? []);
      const missing = commit && listed.length > 0 ? await listMissingObjects(repository, commit) : null;
      const wanted = listed.filter((id) => !missing?.has(id));
      const blobs = await readBlobs(repository, wanted, limitBytes);
      return new Map(paths.map((path) => [path, fileText(path, blobs.get(allIds().get(path) ?? ""))]));
    }
  };
}
function withReadBlobs(snapshot, known) {
  return {
    source: snapshot.source,
    get files() {
      return snapshot.files;
    },
    links: snapshot.links,
    idOf: (path) => (isUndecoded(path) ? void 0 : known.get(path)?.id) ?? snapshot.idOf(path),
    async read(paths, limitBytes = SOURCE_LIMIT_BYTES) {
      const isKnown = (path) => (known.get(path)?.bytes.length ?? Infinity) <= limitBytes;
      const others = await snapshot.read(
        paths.filter((path) => !isKnown(path)),
        limitBytes
      );
      return new Map(paths.map((path) => [path, others.get(path) ?? fileText(path, known.get(path)?.bytes)]));
    }
  };
}

// src/repo/change.ts
async function readCommitChange(repository, { base, head, baseRef }) {
  const baseCommit = base === null ? null : await requireCommit(repository, base);
  const analysedCommit = await requireCommit(repository, head);
  const [{ files, oldBlobs }, before, after] = await Promise.all([
    diffTrees(repository, baseCommit ?? emptyObjectId(repository, "tree"), analysedCommit),
    baseSnapshot(repository, baseCommit),
    commitSnapshot(repository, analysedCommit)
  ]);
  const since = (commit) => readCommitChange(repository, { base: commit, head: analysedCommit, baseRef: commit });
  return {
    baseRef,
    staged: false,
    baseCommit,
    analysedCommit,
    files,
    before: withReadBlobs(before, oldBlobs),
    after,
    since
  };
}
async function diffCommits(repository, from, to) {
  return (await diffTrees(repository, await requireCommit(repository, from), await requireCommit(repository, to))).files;
}
async function diffTrees(repository, from, to) {
  return describeFiles(repository, await compareTrees(repository, from, to), null);
}

// src/repo/config.ts
import { readFileSync, statSync } from "node:fs";
import { join as join2, resolve } from "node:path";

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// src/repo/closest-word.ts
function closestWord(word, choices) {
  return closest(word.toLowerCase(), choices);
}

// src/repo/config.ts
var CONFIG_LIMIT_BYTES = 256 * 1024;
var DEFAULT_PATHS = [".github/testreach.yml", ".github/testreach.yaml"];
var Text = pipe(
  string("must be a string or a list of strings"),
  trim(),
  nonEmpty("must not contain an empty entry"),
  excludes("\uFFFD", "contains text that is not UTF-8. Save the file as UTF-8")
);
var Glob = pipe(
  Text,
  // A file matches a list if it matches any glob, so `!src/a.ts` would match nearly every file instead of excluding
  // one. The extglob `!(a|b)` is allowed.
  check((glob) => !/^!(?!\()/.test(glob), 'cannot contain a glob that starts with "!". List only what should match'),
  transform((glob) => glob.replace(/^\.?\//, ""))
);
function listOf(item) {
  return nullish(
    pipe(
      unknown(),
      transform((value) => [value].flat()),
      array(item)
    ),
    []
  );
}
var Globs = pipe(
  unknown(),
  transform((value) => [value].flat()),
  array(Glob)
);
var TestTrigger = strictObject({ files: Globs, tests: Globs }, 'needs exactly "files" and "tests" in each entry');
var ComputedLoad = strictObject({ files: Globs, loads: Globs }, 'needs exactly "files" and "loads" in each entry');
var TestCommand = strictObject(
  {
    tests: Globs,
    /** The command. The test files are appended to it as arguments. */
    run: pipe(
      union([Text, array(Text)], 'needs a command under "run"'),
      check(
        (run) => typeof run !== "string" || !/["'|&;<>$]/.test(run),
        'does not use a shell: give "run" as a list of arguments'
      ),
      transform((run) => typeof run === "string" ? run.split(/\s+/) : run),
      minLength(1, 'needs a command under "run"')
    ),
    folder: nullish(Text, "."),
    /** How the test files are given to the command: `tests/test_cart.py`, `tests.test_cart`, `./tests`, or not at all. */
    files_as: nullish(
      picklist(["paths", "labels", "folders", "none"], 'needs paths, labels, folders or none under "files_as"'),
      "paths"
    )
  },
  'needs "tests" and "run" in each entry, and may also have "folder" and "files_as"'
);
var Budget = nullish(
  config(pipe(number(), integer(), minValue(0)), { message: "must be a whole number, 0 or more" }),
  0
);
var Percentage = config(pipe(number(), minValue(0), maxValue(100)), {
  message: "must be a number from 0 to 100"
});
var Config = object({
  /** If empty, source is recognised by the conventions in workspace/file-roles.ts. */
  source_roots: listOf(Text),
  test_roots: listOf(Text),
  test_patterns: listOf(Glob),
  exclude: listOf(Glob),
  generated: listOf(Glob),
  /** Changed files that select no test. */
  ignore_changes: listOf(Glob),
  /** Changed files that select the given tests, besides any that the analysis finds. */
  test_triggers: nullish(array(TestTrigger, 'must be a list of entries with "files" and "tests"'), []),
  /** All that the computed imports, workers and started programs of some files can load. */
  computed_loads: nullish(array(ComputedLoad, 'must be a list of entries with "files" and "loads"'), []),
  /** Commands that replace the detected runner for some test files. */
  test_commands: nullish(array(TestCommand, 'must be a list of entries with "tests" and "run"'), []),
  detect_spawns: nullish(boolean("must be true or false"), false),
  /** Limits that mutation results must meet. Despite their names, these five keys apply to every mutation tool. */
  mutmut_result_ratchet_enabled: nullish(boolean("must be true or false"), false),
  mutmut_max_survivors: Budget,
  mutmut_max_suspicious: Budget,
  mutmut_max_timeouts: Budget,
  mutmut_min_score: nullish(Percentage, 0),
  /** The fewest entries that `[tool.mutmut].only_mutate` may have. */
  mutmut_target_min: Budget,
  /** The arguments that a sweep passes to mutmut, before the names of the mutants. */
  mutmut_args: nullish(
    config(tupleWithRest([literal("run")], string()), {
      message: 'must be a list of strings that starts with "run"'
    }),
    ["run"]
  ),
  ratchet_baseline_path: nullish(pipe(string("must be a path"), Text), ".github/testreach-baseline.json")
});
var defaultConfig = parse(Config, {});
async function loadConfig({ root }, path) {
  const file = path ?? findDefault(root);
  if (file === void 0) return defaultConfig;
  try {
    const config2 = validate(parseStrictly(readText(root, file)));
    return {
      ...config2,
      test_commands: config2.test_commands.map((entry) => ({
        ...entry,
        folder: checkFolder(root, "test_commands", entry.folder)
      })),
      source_roots: config2.source_roots.map((folder) => checkFolder(root, "source_roots", folder)),
      test_roots: config2.test_roots.map((folder) => checkFolder(root, "test_roots", folder))
    };
  } catch (error) {
    throw new InputError(`Cannot use the configuration ${file}: ${messageOf(error)}`, { cause: error });
  }
}
function findDefault(root) {
  const found = DEFAULT_PATHS.filter((path) => realPath(join2(root, path)));
  if (found.length > 1) throw new InputError(`Both ${found.join(" and ")} exist. Remove one.`);
  return found[0];
}
function readText(root, file) {
  const real = realPath(resolve(root, file));
  if (!real) throw new Error("it does not exist. Give its path from the repository root.");
  if (!pathInside(realPath(root) ?? root, real)) throw new Error("it is outside the repository. Move it inside.");
  const stats = statSync(real);
  if (!stats.isFile()) throw new Error("it is not a file.");
  if (stats.size > CONFIG_LIMIT_BYTES)
    throw new Error(`it is larger than the limit of ${CONFIG_LIMIT_BYTES / 1024} KiB.`);
  const text = new TextDecoder().decode(readFileSync(real));
  if (text.includes("\0")) throw new Error("it is not UTF-8 text. Save it as UTF-8.");
  return text;
}
function parseStrictly(text) {
  const document = parseYamlDocument(text);
  try {
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    return document.toJS() ?? {};
  } catch (error) {
    const hint = /alias/i.test(messageOf(error)) ? " Put a glob that starts with * in quotes." : "";
    throw new Error(`it is not valid YAML. ${messageOf(error).replace(/:\n.*/s, "")}.${hint}`);
  }
}
function validate(data) {
  const keys = Object.keys(Config.entries);
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw new Error('it must consist of lines of the form "key: value".');
  }
  const unknown2 = Object.keys(data).find((key) => !keys.includes(key));
  if (unknown2 !== void 0) {
    throw new Error(
      `unknown key "${unknown2}". Did you mean "${closestWord(unknown2, keys)}"? The keys are ${keys.join(", ")}.`
    );
  }
  const result = safeParse(Config, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${issue.path?.[0].key} ${issue.message}.`);
}
function checkFolder(root, key, folder) {
  const path = pathInside(root, join2(root, folder.replaceAll("\\", "/")));
  if (path === null) throw new Error(`${key} names "${folder}", which is outside the repository.`);
  if (!realPath(join2(root, path))) {
    throw new Error(`${key} names "${folder}", which does not exist. Give a folder's path from the repository root.`);
  }
  return path;
}

// src/workspace/module-names.ts
import { posix } from "node:path";
var LAYOUT_FOLDER = /^(?:src|lib|source|tests?|__tests__|specs?|unit|\.)$/;
function moduleStem({ path, language }) {
  const { name } = posix.parse(path);
  return language.files.folderModules.includes(name) ? subjectFolders(path).at(-1) ?? name : name;
}
function subjectFolders(path) {
  return posix.dirname(path).split("/").filter((folder) => !LAYOUT_FOLDER.test(folder));
}
function displayName(file, name) {
  const [first, ...rest] = name.split(".");
  return first === file.language.semantics.anonymousExport ? [moduleStem(file), ...rest].join(".") : name;
}

// src/graph/types.ts
function isStep({ kind, testCode }) {
  return !testCode && (kind === "function" || kind === "variable" || kind === "class");
}
function isFunction(node) {
  return node.kind === "function";
}
function isSourceFunction(node) {
  return isFunction(node) && node.file.role === "source" && !node.testCode && !node.unit.inMacro;
}
function isReported(node) {
  return isSourceFunction(node) && !node.unit.skipCoverage;
}
function locationOf({ file, unit, testCode }) {
  const name = testCode ? unit.name : displayName(file, unit.name);
  return { file: file.path, line: unit.line, name: name || "(top level)" };
}
function simpleName({ unit }) {
  return lastName(unit.name);
}
function ownerOf(node) {
  return node.kind === "closure" && node.parent ? ownerOf(node.parent) : node;
}

// src/graph/edge-kinds.ts
var EDGE_KINDS = {
  /** A call whose target is known: `total(cart)`. */
  call: { attribution: "resolved", likely: true, affected: "definite", needsOwnerClass: false },
  /** A known function that is passed to a call: `carts.map(total)`. */
  callback: { attribution: "resolved", likely: true, affected: "definite", needsOwnerClass: false },
  /** To code that runs as part of the source: its closures, the constants that it reads, a test's hooks and helpers. */
  inline: { attribution: "resolved", likely: true, affected: "definite", needsOwnerClass: false },
  /** From a call through an interface, trait or base class to an implementation: `shape.area()` to `Circle.area`. */
  dispatch: { attribution: "trait_resolved", likely: true, affected: "definite", needsOwnerClass: true },
  /** From a test's call on a value of unknown type to the only type that it imports with a method of that name. */
  public_api: { attribution: "public_api", likely: true, affected: "definite", needsOwnerClass: true },
  /** From a test that starts one of the repository's programs to that program's entry function. */
  spawn: { attribution: "cli_entry", likely: true, affected: "definite", needsOwnerClass: false },
  /** From a test that starts a program to the code of a subcommand that it names: `run("sort")` to `cmd/sort.rs`. */
  subcommand: { attribution: null, likely: true, affected: "definite", needsOwnerClass: false },
  /** From a test's request, such as `client.get("/items")`, to the handler of that URL. */
  request: { attribution: null, likely: true, affected: "definite", needsOwnerClass: false },
  /** To code that a framework calls or builds for the source: an injected dependency, a provider, a metaclass. */
  framework: { attribution: null, likely: true, affected: "definite", needsOwnerClass: false },
  /** A call that could mean any of several functions: `x.save()` on an unknown `x`, to each method called `save`. */
  guessed_call: { attribution: null, likely: true, affected: "definite", needsOwnerClass: true },
  /** The source stores or names the target without calling it: `const handlers = [total]`. */
  reference: { attribution: null, likely: true, affected: "definite", needsOwnerClass: false },
  /** From a class to a method that can run although no code names it, such as `__eq__`, or to an `impl` block. */
  implicit_member: { attribution: null, likely: true, affected: "definite", needsOwnerClass: false },
  /** From a class to any other method. The code that names the method has a `same_name` edge to it. */
  named_member: { attribution: null, likely: true, affected: null, needsOwnerClass: false },
  /** From code that uses a name, as in `x.save` or `"save"`, to every method of that name. */
  same_name: { attribution: null, likely: false, affected: "definite", needsOwnerClass: true },
  /** An import, which runs the top-level code of its target. */
  load: { attribution: null, likely: true, affected: "definite", needsOwnerClass: false },
  /** To modules that may be loaded: by a computed import, by an unknown program, or by a file that does not parse. */
  possible_load: { attribution: null, likely: false, affected: "possible", needsOwnerClass: false }
};
function isResolvedCall({ kind }) {
  return EDGE_KINDS[kind].attribution === "resolved";
}
function isResolvedOrDispatched({ kind }) {
  const { attribution } = EDGE_KINDS[kind];
  return attribution === "resolved" || attribution === "trait_resolved";
}
function isAttributableCall(edge) {
  return isResolvedOrDispatched(edge) || EDGE_KINDS[edge.kind].attribution === "public_api";
}
function isDefiniteOrPossible({ kind }) {
  return EDGE_KINDS[kind].affected !== null;
}
function isDefinite({ kind }) {
  return EDGE_KINDS[kind].affected === "definite";
}

// src/graph/search/test-sets.ts
var [MASKED, GATED] = [1, 2];
var Variable = class {
  node;
  value = 0n;
  /** The step at which `value` last grew, and the one at which the inputs were last looked at. */
  grewAt = 0;
  visitedAt = -1;
  /** Where its inputs are in the solver's list. `start` is -1 until its equation is known. */
  start = -1;
  end = 0;
  /** The union of the gated inputs so far, since the gate may let more of it through later. */
  waiting = 0n;
  gate = null;
  mask = 0n;
  constructor(node) {
    this.node = node;
  }
};
var PAGE_SIZE = 1024;
function solveTestSets(equations) {
  const solver = new Solver(equations);
  return (node) => solver.solve(node);
}
var Solver = class {
  #equations;
  #pages = [];
  /** The inputs of the variables that are being solved. */
  #inputs = [];
  #modes = [];
  #step = 0;
  constructor(equations) {
    this.#equations = equations;
  }
  solve(node) {
    const wanted = this.#variableOf(node);
    if (wanted.start >= 0) return wanted.value;
    const unsolved = this.#inputsFirst(wanted);
    for (let hasGrown = true; hasGrown; ) {
      hasGrown = false;
      for (const variable of unsolved) if (this.#update(variable)) hasGrown = true;
    }
    [this.#inputs, this.#modes] = [[], []];
    return wanted.value;
  }
  #variableOf(node) {
    const number2 = Math.floor(node.id / PAGE_SIZE);
    this.#pages[number2] ??= new Array(PAGE_SIZE);
    const page = this.#pages[number2];
    page[node.id % PAGE_SIZE] ??= new Variable(node);
    return page[node.id % PAGE_SIZE];
  }
  /** The unsolved variables that `wanted` depends on. Outside cycles, each comes after its inputs. */
  #inputsFirst(wanted) {
    const order = [];
    const [stack, positions] = [[this.#expand(wanted)], [wanted.start]];
    for (let top = 0; top >= 0; top = stack.length - 1) {
      const variable = stack[top];
      const position = positions[top]++;
      const next = position < variable.end ? this.#inputs[position] : variable.gate;
      if (position > variable.end) {
        order.push(variable);
        stack.pop();
        positions.pop();
      } else if (next && next.start < 0) {
        stack.push(this.#expand(next));
        positions.push(next.start);
      }
    }
    return order;
  }
  #expand(variable) {
    const { node } = variable;
    let modes = 0;
    variable.start = this.#inputs.length;
    this.#equations.listInputs(node, (input, mode) => {
      this.#inputs.push(this.#variableOf(input));
      this.#modes.push(mode);
      modes |= mode;
    });
    variable.end = this.#inputs.length;
    variable.value = this.#equations.ownTestsOf(node);
    if (modes & GATED) variable.gate = this.#variableOf(node.ownerClass);
    if (modes & MASKED) variable.mask = this.#equations.maskOf(node);
    return variable;
  }
  /** Returns whether the variable's set grew. */
  #update(variable) {
    const { gate, mask, visitedAt, end } = variable;
    let [free, masked, gated, both] = [0n, 0n, 0n, 0n];
    let isStale = gate !== null && gate.grewAt >= visitedAt;
    for (let position = variable.start; position < end; position++) {
      const { grewAt, value: value2 } = this.#inputs[position];
      if (grewAt < visitedAt) continue;
      const mode = this.#modes[position];
      if (mode === 0) free = union2(free, value2);
      else if (mode === MASKED) masked = union2(masked, value2);
      else if (mode === GATED) gated = union2(gated, value2);
      else both = union2(both, value2);
      isStale = true;
    }
    variable.visitedAt = ++this.#step;
    if (!isStale) return false;
    if (gate) variable.waiting = union2(variable.waiting, union2(gated, both & mask));
    const value = union2(union2(variable.value, free), union2(masked & mask, gate ? variable.waiting & gate.value : 0n));
    if (value === variable.value) return false;
    variable.value = value;
    variable.grewAt = this.#step;
    return true;
  }
};
function union2(a, b) {
  return a === 0n ? b : b === 0n || a === b ? a : a | b;
}

// src/graph/search/reachability.ts
function needsOwnerClass({ kind, to }) {
  return to.kind === "function" && EDGE_KINDS[kind].needsOwnerClass;
}
function findReachingTests(tests2, follows, loadedBy) {
  if (tests2.length === 0) return () => 0n;
  const testOf2 = testsByFile(tests2);
  const rootsOf = memoize(({ roots }) => new Set(roots));
  return solveTestSets({
    ownTestsOf(node) {
      const test = testOf2(node);
      return test && rootsOf(test).has(node) ? test.bit : 0n;
    },
    listInputs(node, add) {
      for (const edge of node.incoming) {
        if (!follows(edge)) continue;
        const entersFile = !node.hub && (node.file !== edge.from.file || edge.from.hub);
        add(edge.from, (entersFile ? MASKED : 0) + (needsOwnerClass(edge) ? GATED : 0));
      }
    },
    maskOf: loadedBy
  });
}
function findLoaders(tests2, follows) {
  const testOf2 = testsByFile(tests2);
  const loaders = solveTestSets({
    ownTestsOf(module) {
      const test = testOf2(module);
      return test?.roots[0] === module ? test.bit : 0n;
    },
    listInputs(module, add) {
      for (const edge of module.incoming)
        if ((edge.kind === "load" || edge.kind === "possible_load") && follows(edge)) add(edge.from.module, 0);
    },
    maskOf: () => 0n
  });
  return (node) => loaders(node.module);
}
function findTypesInUse(tests2, loadedBy) {
  const follows = ({ kind, runs, to }) => runs && kind !== "named_member" && kind !== "guessed_call" && (kind !== "implicit_member" || to.kind === "class");
  return findReachingTests(tests2, follows, loadedBy);
}
function testsIn(tests2, nodes, testsOf) {
  const set = nodes.reduce((all, node) => all | testsOf(node), 0n);
  return set === 0n ? [] : tests2.filter(({ bit }) => (set & bit) !== 0n);
}
function nodesLeadingTo(targets, follows) {
  return reachableFrom(targets, (node) => {
    const edges = node.incoming.filter(follows);
    const sources = edges.map(({ from }) => from);
    return edges.some(needsOwnerClass) ? [...sources, node.ownerClass] : sources;
  });
}
function testsByFile(tests2) {
  const byFile = lazy(() => new Map(tests2.map((test) => [test.file, test])));
  return ({ file }) => file.links.isTest ? byFile().get(file) : void 0;
}

// src/workspace/workspace.ts
function linkerOf(linkers, { language }) {
  return linkers.get(language);
}
function isRunnable({ test }) {
  return test !== null && test.runners.length > 0;
}
function isEndToEnd({ path, test }) {
  return /(?:^|[/._-])(?:e2e|end[-_]to[-_]end)[/._-]/.test(path) || test?.runners.some(({ endToEnd }) => endToEnd) === true;
}
function isLoadable({ links, role }) {
  return !links.isTest || role === "source";
}
function entryPointsOf(linkers, kind) {
  return [...linkers].flatMap(
    ({ entryPoints }) => entryPoints.filter((entry) => entry.kind === kind)
  );
}
function nativeLibraryFiles(linkers) {
  return entryPointsOf(linkers, "native_library").map(({ file }) => file);
}

// src/analysis/change/import-effects.ts
function importsChangeEffects(graph, file, former, needed) {
  if (file.language.semantics.libraryOf === null) return false;
  const [before, after] = [specifiersOf(former), specifiersOf(file.facts.imports)];
  const preloaded = new Set(definitelyLoaded(file.implicitLoads));
  const loadedBy = (specifiers) => findLoaded(graph, file, specifiers, preloaded);
  const known = new Set(before);
  if (loadedBy([...needed, ...after.filter((specifier) => !known.has(specifier))]).files.has(file.path)) return true;
  if (before.join("\0") === after.join("\0")) return false;
  const [old, current] = [loadedBy(before), loadedBy(after)];
  const submodules = [...linkerOf(graph.workspace.linkers, file).submodules(file.path).values()];
  const dropsSubmodule = submodules.some((path) => old.files.has(path) && !current.files.has(path));
  return dropsSubmodule || old.effects.join() !== current.effects.join();
}
function specifiersOf(imports) {
  return unique(
    imports.flatMap(({ kind, unit, specifier }) => kind === "module" && unit === MODULE_UNIT ? specifier : [])
  );
}
function findLoaded({ workspace, nodesOf }, importer, specifiers, preloaded) {
  const [files, effects] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  const load = (from, specifier) => {
    const request = { kind: "module", specifier, unit: MODULE_UNIT };
    const { targets, loads } = linkerOf(workspace.linkers, from).resolve(from.path, request);
    const isUnknown = targets.length === 0 || loads.some(isPossibleLoad);
    const library = isUnknown ? from.language.semantics.libraryOf?.(specifier) : null;
    if (library) effects.add(library);
    return [...targets.map(({ file }) => file), ...definitelyLoaded(loads).filter((path) => !preloaded.has(path))];
  };
  for (const specifier of specifiers) {
    reachableFrom(load(importer, specifier), (path) => {
      const file = workspace.files.get(path);
      if (files.has(path)) return [];
      files.add(path);
      if (!file || file === importer) return [];
      if (file.facts.runsOnLoad !== false || registersClass(nodesOf.get(path)?.[0])) effects.add(path);
      return specifiersOf(file.facts.imports).flatMap((each) => load(file, each));
    });
  }
  return { files, effects: importer.language.semantics.ignoresImportOrder ? [...effects].sort() : [...effects] };
}
function registersClass(module) {
  if (!module?.file.language.semantics.basesSeeSubclasses) return false;
  return module.outgoing.some(({ kind, to }) => kind === "reference" && to.parent === module && to.kind === "class");
}

// src/analysis/change/method-sets.ts
function typesWithOtherInterfaces({ workspace }, nodes, { units }) {
  const declared = lazy(() => {
    const containers = workspace.filesWith("protocol").flatMap(({ facts }) => facts.containers);
    return new Set(containers.flatMap(({ structural, members }) => structural ? members.map(([name]) => name) : []));
  });
  const types = units.flatMap(({ id, hasNewSignature }) => {
    const node = at(nodes, id);
    const method = methodOf(node.unit);
    if (!hasNewSignature || !method?.interfaceTypes || !declared().has(simpleName(node))) return [];
    return at(nodes, at(node.file.facts.containers, method.container).unit);
  });
  return unique(types);
}

// src/analysis/change/name-users.ts
function findNameUsers(graph, nodes, edit) {
  const module = at(nodes, 0);
  const reexported = edit.exportedModules.flatMap((specifier) => graph.exports.namesOf(module.file, specifier));
  const names = unique([...edit.exports, ...reexported]);
  const elsewhere = graph.exports.usesOf(module.file, names, edit.removedExports).map(userOf);
  const inFile = edit.users.map((id) => at(nodes, id));
  const isUnused = names.length > 0 && elsewhere.length + inFile.length === 0;
  const computedLoads = isUnused ? module.incoming.flatMap(({ from }) => from.hub ? from : []) : [];
  const definitions = edit.definitions.flatMap((id) => standInsFor(at(nodes, id)));
  return unique([...definitions, ...inFile, ...elsewhere, ...computedLoads, ...codeNaming(graph, edit.removedExports)]);
}
function standInsFor(definition) {
  if (definition.kind !== "variable") return [definition];
  return definition.incoming.flatMap(({ from }) => from.hub || from.file !== definition.file ? from : []);
}
function userOf({ node, inspects }) {
  return inspects && runsOnLoad(node) ? node.module : node;
}
function runsOnLoad({ kind, parent }) {
  return parent === null || (kind === "variable" || kind === "class") && runsOnLoad(parent);
}
function codeNaming({ workspace, nodesOf }, names) {
  const removed = new Set(names);
  const files = names.flatMap((name) => [
    ...workspace.filesWith(`string ${name}`),
    ...workspace.filesWith(importTerm(name))
  ]);
  return unique(files).flatMap(({ path, facts }) => {
    const dotted = facts.strings.filter(([, text]) => removed.has(dottedMemberOf(text) ?? ""));
    const fixtures = facts.imports.filter(({ kind, specifier }) => kind === "fixture" && removed.has(specifier));
    const units = [...dotted.map(([unit]) => unit), ...fixtures.map(({ unit }) => unit)];
    return units.map((unit) => at(nodesOf.get(path) ?? [], unit));
  });
}

// src/analysis/change/code-impact.ts
function findCodeImpact(graph, edit) {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  const [module] = nodes;
  const { code } = edit;
  const topLevel = code && module ? topLevelEditOf(graph, module, code) : "effects";
  const names = topLevel === "effects" ? null : topLevel;
  return {
    bodies: code?.units.map(({ id }) => at(nodes, id)) ?? [],
    declarations: topLevel ? changedDeclarations(edit, nodes) : [],
    modules: nodes.slice(0, topLevel === "effects" ? 1 : 0),
    rebound: nodes.slice(0, names ? 1 : 0),
    users: code && names ? [...findNameUsers(graph, nodes, names), ...typesWithOtherInterfaces(graph, nodes, code)] : [],
    documented: code?.documented.map((id) => at(nodes, id)) ?? []
  };
}
function topLevelEditOf(graph, module, code) {
  const { file } = module;
  const { topLevel, harmless, formerImports } = code;
  if (topLevel === "effects") return "effects";
  if (importsChangeEffects(graph, file, formerImports, topLevel?.neededModules ?? [])) return "effects";
  const mayChangeTypes = topLevel !== null || harmless.includes("types");
  if (mayChangeTypes && isLoadedWithTypes(graph, module)) return "effects";
  return topLevel && graph.exports.hasBrokenImport(file) ? "effects" : topLevel;
}
function isLoadedWithTypes({ workspace, tests: tests2, loadedBy }, module) {
  return testsIn(tests2, [module], loadedBy).some(
    ({ file }) => linkerOf(workspace.linkers, file).usesTypes?.(file.path)
  );
}
function lineOwners(nodes) {
  const owners = new Array((nodes[0]?.unit.endLine ?? 0) + 2);
  for (const node of nodes.slice(1)) {
    const { kind, line, endLine } = node.unit;
    if (kind === "function" || owners[line]?.unit.kind !== "function") owners.fill(node, line, endLine + 1);
  }
  return owners;
}
function changedDeclarations({ code, hunks }, nodes) {
  const owners = lineOwners(nodes);
  const withAddedLine = (code?.lines ?? []).map((line) => owners[line]);
  const withDeletedLine = hunks.filter((hunk) => hunk.new_count === 0).map(({ new_start: line }) => owners[line] === owners[line + 1] ? owners[line] : void 0);
  return unique([...withAddedLine, ...withDeletedLine]).filter(
    (node) => node !== void 0 && ["variable", "class", "closure"].includes(node.kind)
  );
}

// src/analysis/change/former-importers.ts
import { posix as posix4 } from "node:path";

// src/graph/edges/spawns.ts
import { posix as posix2 } from "node:path";

// src/workspace/file-links.ts
var listHashes = /* @__PURE__ */ new WeakMap();
function linkAllFiles(files, linking) {
  const positions = new Map(linking.paths.map((path, index) => [path, index]));
  const positionsOf = (paths) => Int32Array.from(paths.flatMap((path) => positions.get(path) ?? []));
  const [imported, plugins] = [findImported(files), findPlugins(files)];
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const file of files) {
    const isImported3 = imported.has(file.path);
    const flags = { isImported: isImported3, isPlugin: plugins.has(file.path), isTest: linking.testOf(file, isImported3) !== null };
    const [imports, preloads] = [positionsOf(targetFiles(file)), positionsOf(definitelyLoaded(file.implicitLoads))];
    file.links = { ...flags, imports, preloads, hash: hashOfLinks(file, flags, linking, byPath) };
  }
  for (const { facts } of files) release(facts);
}
function hashOfLinks(file, { isTest: isTest2, isPlugin }, { linkers, aliases }, files) {
  const { path, facts, resolutions, implicitLoads, declaredLoads } = file;
  const linker = linkerOf(linkers, file);
  const ofTargets = (targets) => combineAll(targets.map((target) => hashOfTarget(target, files)));
  const ofString = memoize((text) => ofTargets(linker.resolveString(path, text)));
  return combineAll([
    Number(isTest2),
    Number(isPlugin),
    hashText(aliases.get(path) ?? ""),
    ...resolutions.map(({ targets, loads }) => combine(ofTargets(targets), hashOfLoads(loads))),
    hashOfLoads(implicitLoads),
    declaredLoads ? hashOfLoads(declaredLoads) : 0,
    hashOfLoads(isTest2 ? linker.unparsedTestLoads?.(path) ?? [] : []),
    hashText([...linker.submodules(path)].join()),
    combineAll(facts.strings.map(([, text]) => ofString(text))),
    combineAll(
      facts.http.map(
        (fact) => fact.kind === "mount" && typeof fact.mounted === "string" ? ofString(fact.mounted) : 0
      )
    )
  ]);
}
function hashOfList(paths) {
  const hash = listHashes.get(paths) ?? combineAll(paths.map(hashText));
  listHashes.set(paths, hash);
  return hash;
}
function indexImporters(files, paths) {
  let importers;
  return (path) => {
    if (!importers) {
      importers = /* @__PURE__ */ new Map();
      for (const file of files) for (const index of new Set(file.links.imports)) append(importers, paths[index], file);
    }
    return importers.get(path) ?? [];
  };
}
function hashOfTarget({ file, unit, members = [] }, files) {
  const owner = unit === void 0 ? void 0 : files.get(file);
  const key = owner ? combine(fileKeyOf(owner), unitKeyOf(owner.summary.units, unit ?? 0)) : 0;
  return combine(hashText(`${file} ${members}`), key);
}
function hashOfLoads(loads) {
  return combineAll(
    loads.map(
      (load) => combine(hashText(load.kind), isPossibleLoad(load) ? hashOfList(load.files) : hashText(load.file))
    )
  );
}
function fileKeyOf({ path, role, package: folder }) {
  return hashText(`${role} ${folder} ${path}`);
}
function targetFiles({ resolutions }) {
  return resolutions.flatMap(({ targets }) => targets.map((target) => target.file));
}
function findImported(files) {
  const imported = /* @__PURE__ */ new Set();
  for (const file of files) {
    for (const path of [...targetFiles(file), ...definitelyLoaded(file.implicitLoads)])
      if (path !== file.path) imported.add(path);
  }
  return imported;
}
function findPlugins(files) {
  const lists = /* @__PURE__ */ new Set();
  for (const { resolutions } of files)
    for (const { loads } of resolutions)
      for (const load of loads) if (load.kind === "possible_by_name") lists.add(load.files);
  return new Set([...lists].flat());
}

// src/graph/resolve/referents.ts
var ANY_EXTERNAL = { kind: "external", name: "", id: hashText("") };
var EMPTY_LIST = { kind: "list", item: null, id: 1 };
var UNRESOLVED = [];
var EXTERNAL_ONLY = [ANY_EXTERNAL];
var ReferentTable = class {
  #nodes;
  #code = /* @__PURE__ */ new Map();
  #exact = /* @__PURE__ */ new Map();
  #declared = /* @__PURE__ */ new Map();
  #fileKeyOf = memoize(fileKeyOf);
  constructor(nodes) {
    this.#nodes = nodes;
  }
  external = memoize(
    (name) => name === "" ? ANY_EXTERNAL : { kind: "external", name, id: hashText(name) }
  );
  list = memoize((item) => ({ kind: "list", item, id: combine(item.id, 2) }));
  /** A module's id is the hash of its path, so that it is the same whatever its file's role. */
  containersOf = memoize((file) => {
    const { containers } = file.facts;
    const keys = containerKeysOf(containers, file.summary.units);
    return containers.map((container, index) => {
      const node = this.#nodes.unit(file, container.unit);
      const id = index === MODULE_CONTAINER ? hashText(file.path) : combine(this.idOf(node), at(keys, index));
      return { kind: "container", file, container, node, id };
    });
  });
  container(file, id) {
    return at(this.containersOf(file), id);
  }
  code(node) {
    return getOrCreate(this.#code, node, () => ({ kind: "code", node, returns: null, id: this.idOf(node) }));
  }
  instance(of, isKnownExactly) {
    if (of.kind !== "container" && of.kind !== "code") return of;
    const exact = isKnownExactly || isFinalClass(of);
    const create = () => ({ kind: "instance", of, exact, id: combine(of.id, Number(exact)) });
    return getOrCreate(exact ? this.#exact : this.#declared, of, create);
  }
  /** The id of the node's code. */
  idOf(node) {
    return combine(this.#fileKeyOf(node.file), node.unitKey);
  }
  /** The container or the code that has this address. */
  at([path, id]) {
    return this.#byId(this.#nodes.module(path).file).get(id);
  }
  #byId = memoize((file) => {
    const all = [...this.containersOf(file), ...this.#nodes.of(file).map((node) => this.code(node))];
    return new Map(all.map((referent) => [referent.id, referent]));
  });
};
function isFinalClass(type) {
  return type.kind === "container" && type.container.kind === "class" && type.file.language.semantics.classesAreFinal === true;
}
function addressOf({ node, id }) {
  return [node.file.path, id];
}
function hashOfReferents(referents) {
  return combineAll(referents.map(({ id }) => id));
}
var MAX_REFERENTS = 500;
function normalised(referents) {
  return referents.length > 1 ? unique(referents).sort(compareReferents).slice(0, MAX_REFERENTS) : referents;
}
var KIND_ORDER = { code: 0, container: 1, instance: 2, external: 3, list: 4 };
function compareReferents(a, b) {
  if (a.kind !== b.kind) return KIND_ORDER[a.kind] - KIND_ORDER[b.kind];
  if (isInitialiser(a) !== isInitialiser(b)) return isInitialiser(a) ? -1 : 1;
  const [first, second] = [typeOf(a), typeOf(b)];
  if (!("node" in first && "node" in second)) return a.id - b.id;
  const byPath = compareText(first.node.file.path, second.node.file.path);
  return byPath || compareText(first.node.unit.name, second.node.unit.name) || a.id - b.id;
}
function typeOf(referent) {
  return referent.kind === "instance" ? referent.of : referent;
}
function isModule(referent) {
  return referent.kind === "container" && referent.container.kind === "module";
}
function isInRepository(referent) {
  return referent.kind !== "external";
}
function isInitialiser(referent) {
  return referent.kind === "code" && referent.node.kind === "variable";
}
function functionsIn(referents) {
  const nodes = [];
  for (const referent of referents) {
    if (referent.kind === "code" && (referent.node.kind === "function" || referent.node.kind === "closure"))
      nodes.push(referent.node);
  }
  return nodes;
}

// src/graph/rows.ts
var ROW = { type: 0, from: 1, to: 2, detail: 3, length: 4 };
var KINDS = Object.keys(EDGE_KINDS);
var KIND_CODES = Object.fromEntries(KINDS.map((kind, code) => [kind, code]));
var RUNS = 32;
var FIRST_NOTE = 2 * RUNS;
var NOTE = {
  /** See `Node.called`. */
  called: FIRST_NOTE,
  /** See `Node.overrides`. */
  overrides: FIRST_NOTE + 1,
  /** It is a method of a class that has subclasses, none of which inherits it. */
  neverInherited: FIRST_NOTE + 2,
  /** It is the hub of a method name that some code uses. */
  usedName: FIRST_NOTE + 3,
  /** See `Graph.spawnedEntries`. */
  spawnedEntry: FIRST_NOTE + 4,
  /** `from` replaces `to` with a test double. If `to` is a module, that is all of its code. */
  mocks: FIRST_NOTE + 5,
  /** `from` starts the module `to` as a program, or may do so. The detail is the weight. */
  startsModule: FIRST_NOTE + 6,
  mayStartModule: FIRST_NOTE + 7,
  /** Some test loads both modules, or none does. Requests were matched on that assumption. */
  loadedTogether: FIRST_NOTE + 8,
  neverLoadedTogether: FIRST_NOTE + 9,
  /** The three parts of `Callees`, for the site whose index is the detail. */
  siteCalls: FIRST_NOTE + 10,
  siteInherits: FIRST_NOTE + 11,
  sitePasses: FIRST_NOTE + 12
};
function notesIn(rows, first, last = first) {
  const found = [];
  for (let row = 0; row < rows.length; row += ROW.length) {
    const type = rows[row];
    if (type >= first && type <= last) {
      const [from, to] = [rows[row + ROW.from], rows[row + ROW.to]];
      found.push({ type, from, to, detail: rows[row + ROW.detail] });
    }
  }
  return found;
}
var float = new Float32Array(1);
var bits = new Int32Array(float.buffer);
function detailOfWeight(weight) {
  float[0] = weight;
  return bits[0];
}
function weightOfDetail(detail) {
  bits[0] = detail;
  return float[0];
}

// src/graph/edges/weights.ts
var WEIGHTS = {
  /** Below 1, so that a test with a shorter path comes first. */
  call: 0.96,
  /** A function that is passed to a call. */
  callback: 0.8,
  /** A closure that is stored or returned, and not passed to a call. */
  closure: 0.5,
  /** Test code that other test code calls or defines. */
  withinTest: 0.98,
  dispatch: 0.85,
  publicApi: 0.8,
  /** A call on a value of unknown type, shared between the methods of that name. */
  guess: 0.6,
  /** Multiplies `guess` for a name that the standard library has too, such as `get`. */
  commonName: 0.15,
  /** A function that is stored: `const handlers = [total]`. */
  reference: 0.35,
  /** Multiplies `reference` for a function that is only defined or named here. */
  mention: 0.5,
  /** A method runs because its class is in use. */
  member: 0.08,
  /** The same, if the class extends a library's, which may call the method. */
  libraryMember: 0.3,
  /** The same, if the method overrides one of the repository's. */
  override: 0.45,
  load: 0.9,
  /** A module that a string names. */
  namedInString: 0.8,
  spawn: 0.8,
  /** Above `spawn`, since a test that names a subcommand is surer to run it than one that only starts the program. */
  subcommand: 0.9,
  /** A test's request whose URL matches the handler's. */
  request: 0.9,
  /** A dependency that a framework calls or builds. */
  framework: 0.9
};
function sharedWeight(weight, targets) {
  return weight / Math.sqrt(Math.max(targets, 1));
}

// src/graph/edges/spawns.ts
var SHELLS = /^(?:(?:ba|z)?sh|cmd|pwsh|env|make|just|docker)$/;
function connectSpawns(context, file) {
  for (const spawn of file.facts.spawns) connectSpawn(context, context.builder.node(file, spawn.unit), spawn);
}
function connectStartedModule(builder, { type, from, to, detail }) {
  const kind = type === NOTE.startsModule ? "spawn" : "reference";
  for (const node of calledOnLoad(builder.nodes.at(to)))
    connectEntry(builder, builder.nodes.at(from), node, kind, weightOfDetail(detail));
}
function mayRunAnyCode({ program, words: [command = ""] }, isTestCode) {
  return program === "named" ? isLauncher(command) : isTestCode || program === "self";
}
function connectSpawn(context, from, spawn) {
  const { program, words } = spawn;
  const programs = context.entryPoints.programs();
  const [command = ""] = words;
  const direct = programs.filter(({ name }) => program === "named" && name === posix2.basename(command));
  const isUnidentified = direct.length === 0 && (program !== "named" || isLauncher(command));
  const strings = isUnidentified ? [...words, ...from.file.facts.strings.map(([, text]) => text)] : [];
  const named = programs.filter((candidate) => strings.some((text) => namesProgram(text, candidate)));
  for (const started of [...direct, ...named]) connectProgram(context, from, started, "spawn", WEIGHTS.spawn);
  const { declaredLoads } = from.file;
  for (const load of declaredLoads?.filter(isPossibleLoad) ?? []) context.possibleLoads.add(from, load);
  if (declaredLoads) return;
  if (!isUnidentified || !mayRunAnyCode(spawn, from.testCode)) return;
  for (const candidate of programs)
    connectProgram(context, from, candidate, "reference", sharedWeight(WEIGHTS.guess, programs.length));
  for (const folder of packagesOfScripts(context, from, strings))
    context.possibleLoads.add(from, { kind: "possible", files: context.entryPoints.modulesOfPackage(folder) });
}
function connectProgram({ builder, resolver }, from, { entry }, kind, weight) {
  const module = builder.nodes.module(entry.file);
  builder.connect(from, module, "load", weight);
  const referents = resolver.target(entry);
  if (referents.some(isModule))
    builder.note(kind === "spawn" ? NOTE.startsModule : NOTE.mayStartModule, from, module, detailOfWeight(weight));
  else for (const node of functionsIn(referents)) connectEntry(builder, from, node, kind, weight);
}
function connectEntry(builder, from, entry, kind, weight) {
  if (from.testCode) builder.note(NOTE.spawnedEntry, entry, entry);
  builder.connect(from, entry, from.testCode ? kind : "reference", weight);
}
function calledOnLoad(module) {
  const reached = reachableFrom(
    [module],
    (node) => isFunction(node) ? [] : node.outgoing.filter(isResolvedCall).map(({ to }) => to)
  );
  return [...reached].filter(isFunction);
}
function packagesOfScripts({ builder }, from, strings) {
  const scripts = strings.flatMap(
    (text) => foldersAbove(from.file.path).flatMap((folder) => builder.workspace.files.get(joinPath(folder, text)) ?? [])
  );
  return unique([from.file, ...scripts].map((file) => file.package));
}
function isLauncher(command) {
  const name = command.replace(/\.exe$/, "");
  return /[/\\]/.test(name) || SHELLS.test(name) || LANGUAGES.some(({ toolchain }) => toolchain.launchers.test(name));
}
function namesProgram(text, { name, aliases, entry }) {
  const stem = (path) => posix2.parse(path).name;
  const namesScript = /\.[a-z]+$/.test(text) && stem(text) === stem(entry.file);
  return namesScript || posix2.basename(text) === name || aliases.includes(text);
}

// src/workspace/symbolic-links.ts
import { posix as posix3 } from "node:path";
var MAX_HOPS = 8;
var FEW_LINKS = 16;
function followLinks(links, path, hops = MAX_HOPS) {
  if (links.size === 0 || hops === 0) return path;
  const candidates = links.size <= FEW_LINKS ? [...links.keys()] : [path, ...foldersAbove(path)];
  const link = candidates.find((candidate) => isWithin(path, candidate) && links.get(candidate));
  return link ? followLinks(links, joinPath(links.get(link) ?? "", path.slice(link.length)), hops - 1) : path;
}
function withLinkedCode(snapshot) {
  const aliases = findAliases(snapshot);
  if (aliases.size === 0) return { snapshot, aliases };
  const realPath2 = (path) => aliases.get(path) ?? path;
  const read = async (paths, limitBytes) => {
    const texts = await snapshot.read([...new Set(paths.map(realPath2))], limitBytes);
    return new Map(paths.map((path) => [path, texts.get(realPath2(path)) ?? { reason: "unreadable" }]));
  };
  const files = [...snapshot.files, ...aliases.keys()].sort(compareText);
  return { snapshot: { ...snapshot, files, idOf: (path) => snapshot.idOf(realPath2(path)), read }, aliases };
}
function findAliases({ files, links }) {
  const aliases = /* @__PURE__ */ new Map();
  const followed = Array.from(links.keys(), (link) => ({ link, target: followLinks(links, link) })).filter(
    ({ link, target }) => !isWithin(link, target)
  );
  if (followed.length === 0) return aliases;
  const filesAt = filesWithin(files, new Set(followed.map(({ target }) => target)));
  for (const { link, target } of followed) {
    for (const file of filesAt.get(target)?.filter(languageOf) ?? []) {
      const alias = link + file.slice(target.length);
      if (languageOf(alias) === languageOf(file)) aliases.set(alias, file);
    }
  }
  return aliases;
}
function filesWithin(files, targets) {
  const targetsAround = memoize((folder) => [folder, ...foldersAbove(folder)].filter((it) => targets.has(it)));
  const found = /* @__PURE__ */ new Map();
  for (const file of files) {
    if (targets.has(file)) append(found, file, file);
    for (const target of targetsAround(posix3.dirname(file))) append(found, target, file);
  }
  return found;
}

// src/analysis/change/former-importers.ts
function formerImporters(graph, edits, linkers) {
  const { files, roles } = graph.workspace;
  const removed = removedPaths(edits);
  const removedFrom = groupBy(removed, roles.packageOf);
  const projectFiles = changedProjectFiles(edits);
  const projectFilesIn = groupBy(projectFiles, (path) => foldersAbove(path)[0]);
  const projectFilesAbove = memoize(
    (path) => foldersAbove(path).flatMap((folder) => projectFilesIn.get(folder) ?? [])
  );
  const importers = new Map([...removed, ...projectFiles].map((path) => [path, []]));
  const realPathOf = removedWithAliases(graph.workspace, edits);
  for (const file of files.values()) {
    const linker = linkers.get(file.language);
    if (!linker) continue;
    const former = file.facts.imports.map((request) => linker.resolve(file.path, request));
    const lost = former.flatMap((resolution, index) => lostFiles(resolution, at(file.resolutions, index)));
    const loaded = removed.length > 0 ? pathsLoadedBy(file, former, linker, removedFrom.get(file.package) ?? []) : [];
    for (const path of [...loaded.flatMap((each) => realPathOf.get(each) ?? []), ...lost.flatMap(projectFilesAbove)])
      importers.get(path)?.push(at(graph.nodesOf.get(file.path) ?? [], MODULE_UNIT));
  }
  return importers;
}
function formerAutoImporters({ workspace, nodesOf }, { file, previousFile, lostExports }) {
  const path = previousFile ?? file;
  const language = lostExports.length > 0 ? languageOf(path) : void 0;
  const users = language && workspace.linkers.get(language)?.autoImportersOf?.(path, lostExports);
  return (users ?? []).map((user) => at(nodesOf.get(user) ?? [], MODULE_UNIT));
}
function removedPaths(edits) {
  return edits.flatMap(
    ({ status, file, previousFile, leavesPackage }) => status === "deleted" || leavesPackage ? file : previousFile ?? []
  );
}
function removedWithAliases({ snapshot }, edits) {
  const files = removedPaths(edits);
  return new Map([...files.map((path) => [path, path]), ...findAliases({ files, links: snapshot.links })]);
}
function changedProjectFiles(edits) {
  const paths = edits.flatMap(({ file, previousFile }) => [file, previousFile ?? file]);
  return paths.filter((path) => path.includes("/") && isProjectFile(path));
}
function lostFiles(former, current) {
  const filesOf2 = ({ targets, loads }) => [
    ...targets.map(({ file }) => file),
    ...loads.flatMap((load) => isPossibleLoad(load) ? load.files.slice(0, 1) : load.file)
  ];
  const kept = filesOf2(current);
  return filesOf2(former).filter((path) => !kept.includes(path));
}
function pathsLoadedBy({ path, role, facts, opaque }, resolutions, linker, removedFromPackage) {
  const loads = resolutions.flatMap((resolution) => resolution.loads);
  const targets = [
    ...resolutions.flatMap((resolution) => resolution.targets),
    ...facts.strings.flatMap(([, text]) => linker.resolveString(path, text))
  ];
  const startsOurCode = (spawn) => role !== "source" || at(facts.units, spawn.unit).testCode || mayRunAnyCode(spawn, false) || namesProgram2(spawn, linker, removedFromPackage);
  const loadsUnknownCode = opaque || facts.spawns.some(startsOurCode) || loads.some(isPossibleLoad);
  return [
    ...targets.map(({ file }) => file),
    ...definitelyLoaded([...loads, ...linker.implicitLoads(path)]),
    ...loadsUnknownCode ? removedFromPackage : []
  ];
}
function namesProgram2({ words }, linker, removed) {
  const names = [
    ...entryPointsOf([linker], "program").map(({ name }) => name),
    ...removed.flatMap((path) => path.split(/[/.]/))
  ];
  return words.some((word) => names.includes(posix4.parse(word).name));
}

// src/analysis/change/checkers.ts
import { posix as posix5 } from "node:path";

// src/workspace/term-index.ts
var FEW_SEARCHES = 100;
function indexTerms(files) {
  let searches = 0;
  let table;
  return memoize((term) => {
    const wanted = shorten(hashText(term));
    if (searches++ < FEW_SEARCHES) return files.filter(({ summary }) => includes(summary.terms, wanted));
    table ??= tableOf(files);
    return table.get(wanted) ?? [];
  });
}
function hasTerm(term) {
  const wanted = shorten(hashText(term));
  return ({ summary }) => includes(summary.terms, wanted);
}
function tableOf(files) {
  const table = /* @__PURE__ */ new Map();
  for (const file of files) for (const term of new Set(file.summary.terms)) append(table, term, file);
  return table;
}
function includes(ascending, wanted) {
  let [low, high] = [0, ascending.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (ascending[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return ascending[low] === wanted;
}

// src/analysis/change/checkers.ts
var CHECKERS = wordSet(`
  typescript tsc vue-tsc tsd ts-morph prettier eslint biome mypy pyright black ruff flake8 pylint pycodestyle
  rustfmt clippy`);
function findCheckers({ files }) {
  const signs = [hasTerm("spawns"), ...[...CHECKERS].map((name) => hasTerm(importTerm(name)))];
  return [...files.values()].filter((file) => file.role === "test" && signs.some((isFoundIn) => isFoundIn(file))).flatMap((file) => {
    const { spawns, imports } = file.facts;
    const started = spawns.filter(({ words }) => words.some((word) => CHECKERS.has(posix5.basename(word))));
    const imported = imports.filter(
      ({ kind, specifier }) => kind === "module" && CHECKERS.has(specifier.split(".")[0] ?? "")
    );
    return [...started, ...imported].map(({ unit }) => ({ file, unit }));
  });
}

// src/analysis/change/importers.ts
function findImporters({ importersOf: importersOf2 }) {
  const direct = (path) => importersOf2(path).flatMap((file) => isLoadable(file) ? file.path : []);
  return memoize((path) => [...reachableFrom([path], direct)]);
}

// src/analysis/change/path-strings.ts
import { posix as posix6 } from "node:path";
function findPathStrings(workspace) {
  const stringsIn = memoize(pathStringsIn);
  const endingIn = (part) => workspace.filesWith(`string ${part}`).flatMap((file) => stringsIn(file).get(part) ?? []);
  const byBaseName = lazy(() => groupBy(workspace.paths, (path) => posix6.basename(path)));
  const namesakesOf = (path) => byBaseName().get(posix6.basename(path)) ?? [];
  return (path, isCode3) => {
    const isData = !isCode3 && !LANGUAGES.some(({ files }) => files.snapshots && path.endsWith(files.snapshots.extension));
    const byName = endingIn(posix6.basename(path)).filter(
      (string2) => namesFile(string2, path) && !namesNearerFile(string2, path, namesakesOf(path))
    );
    const byFolder = foldersAbove(path).slice(0, -1).flatMap((folder) => endingIn(posix6.basename(folder)).filter((string2) => namesFolder(string2, folder))).filter((string2) => (isData || isInTestCode(string2)) && mayReachRead(string2));
    const byExtension = isData ? endingIn(posix6.extname(path)).filter((string2) => mayScanFor(string2, path)) : [];
    return [...byName, ...byFolder, ...byExtension].filter(
      ({ file }) => file.path !== path && !(isCode3 && isSettings(file))
    );
  };
}
function isSettings({ role, path }) {
  return role === "excluded" && isProjectFile(path);
}
function pathStringsIn(file) {
  const byLastPart = /* @__PURE__ */ new Map();
  for (const [unit, written] of file.facts.strings)
    append(byLastPart, lastPartOf(written), {
      file,
      unit,
      text: withoutWildcard(written),
      isWord: !written.includes("/")
    });
  return byLastPart;
}
function namesFile({ text }, path) {
  return text.includes(".") && `/${path}`.endsWith(`/${text.replace(/^(?:\.{0,2}\/)+/, "")}`);
}
function namesNearerFile(string2, path, namesakes) {
  const folders = foldersAbove(string2.file.path);
  const isSpelt = (other) => folders.some((folder) => joinPath(folder, string2.text) === other);
  if (isSpelt(path)) return false;
  const distanceTo = (other) => folders.findIndex((folder) => isWithin(other, folder));
  const isNearer = (other) => distanceTo(other) < distanceTo(path) || distanceTo(other) === distanceTo(path) && isSpelt(other);
  return namesakes.some((other) => namesFile(string2, other) && isNearer(other));
}
function mayReachRead({ file: { facts }, unit, text, isWord }) {
  if (!isWord || facts.reads.length + facts.spawns.length > 0) return true;
  return facts.passedWords.includes(text) || at(facts.units, unit).kind === "variable";
}
function namesFolder({ file, text }, folder) {
  return foldersAbove(file.path).some((start) => joinPath(start, text) === folder);
}
function mayScanFor(string2, path) {
  return string2.text !== "" && (isInTestCode(string2) || isWithin(path, posix6.dirname(string2.file.path)));
}
function isInTestCode({ file, unit }) {
  return file.role === "test" || at(file.facts.units, unit).testCode;
}

// src/analysis/change/read-paths.ts
import { posix as posix7 } from "node:path";
var MAX_NAMES = 3;
function resolvePath(workspace, file, path, names = 0) {
  const { base, pattern } = path;
  const from = (starts) => unique(starts.map((start) => joinPath(start, pattern)));
  switch (base.kind) {
    case "file":
      return from([file.path]);
    case "package":
      return from([file.package]);
    case "cwd":
      return pattern.startsWith("/") ? [] : from([file.package, "."]);
    case "module": {
      const request = { kind: "module", specifier: base.specifier, unit: MODULE_UNIT };
      const { targets } = linkerOf(workspace.linkers, file).resolve(file.path, request);
      return from(targets.flatMap((target) => filesOfTarget(workspace, target, pattern)));
    }
    case "name":
      return names < MAX_NAMES ? from(pathsNamed(workspace, file, base.name, names + 1)) : [];
    case "unknown":
      return [];
  }
}
function guessPath(file, { base, pattern }) {
  const startsWithFolder = (base.kind === "name" || base.kind === "unknown") && /^\/?\w[^*/]*\//.test(pattern);
  return startsWithFolder ? foldersAbove(file.path).map((folder) => joinPath(folder, pattern)) : [];
}
function surrounds(pattern, file) {
  return isWithin(file.path, pattern.includes("*") ? posix7.dirname(`${pattern.split("*", 1)[0]}x`) : pattern);
}
function visibleFiles({ files }, file) {
  const paths = unique([file.path, ...file.importedPaths, ...file.preloadedPaths]);
  return paths.flatMap((path) => files.get(path) ?? []);
}
function pathsNamed(workspace, file, name, names) {
  return visibleFiles(workspace, file).flatMap(
    (owner) => owner.facts.namedPaths.flatMap(([each, path]) => each === name ? resolvePath(workspace, owner, path, names) : [])
  );
}
function filesOfTarget({ files }, { file, members = [] }, pattern) {
  const [member] = members;
  if (member === void 0) return [file];
  const inSubfolder = pattern === "" ? [] : [joinPath(posix7.dirname(file), ...members, posix7.basename(file))];
  const imported = reachableFrom([file], (path) => {
    const each = files.get(path);
    return each ? each.importedPaths : [];
  });
  return [
    ...inSubfolder,
    ...[...imported].filter((path) => files.get(path)?.facts.units.some(({ name }) => name === member))
  ];
}

// src/analysis/change/readers.ts
var Readers = class {
  #reads;
  #running;
  #checkers;
  #stringsFor;
  #importersOf;
  #packageOf;
  constructor(workspace) {
    this.#reads = workspace.filesWith("reads").flatMap((file) => file.facts.reads.flatMap((read) => resolveRead(workspace, file, read)));
    this.#running = this.#reads.filter(({ useOfCode }) => useOfCode === "run");
    this.#checkers = findCheckers(workspace);
    this.#stringsFor = findPathStrings(workspace);
    this.#packageOf = workspace.roles.packageOf;
    this.#importersOf = findImporters(workspace);
  }
  /** The code that reads a path which fits the file, that names it in a string, or that checks its package. */
  of(path, isCode3, isAddedOrRemoved) {
    const checkers = this.#checkers.filter(
      ({ file }) => file.language === languageOf(path) && isWithin(path, file.package)
    );
    return [...this.#stringsFor(path, isCode3), ...this.#readsOf(path, isCode3, isAddedOrRemoved), ...checkers];
  }
  /**
   * For a file that only names a changed one, a string with its folder or its extension is too little evidence, and so
   * is a bare name such as `index.html` in another package.
   */
  ofReferrer(path) {
    const folder = this.#packageOf(path);
    const named = this.#stringsFor(path, false).filter(
      (string2) => namesFile(string2, path) && (string2.text.includes("/") || string2.file.package === folder)
    );
    return [...named, ...this.#readsOf(path, false, () => false)];
  }
  /** The code that may run the file, or one that imports it, from its path: `exec(profile.read_text())`. */
  thatMayRun(path) {
    return this.#running.filter(({ pattern }) => this.#importersOf(path).some((each) => matchesPattern(pattern, each)));
  }
  #readsOf(path, isCode3, isAddedOrRemoved) {
    const sees = (read) => {
      const entry = entrySeenBy(read, path);
      if (entry !== path || isCode3 && read.useOfCode === "name") return isAddedOrRemoved(entry);
      return !isCode3 || read.useOfCode !== "none";
    };
    return this.#reads.filter((read) => matchesPattern(read.pattern, path) && sees(read));
  }
};
function entrySeenBy({ pattern, isShallow: isShallow2 }, path) {
  const entry = path.split("/", pattern.split("/").length).join("/");
  return isShallow2 && matchesPattern(pattern, entry) ? entry : path;
}
function runsUnknownFiles(workspace, file) {
  return hasRead(file, "evaluation") && hasOpenRead(workspace, file, "text");
}
function resolveRead(workspace, file, read) {
  const known = resolvePath(workspace, file, read.path);
  const patterns = known.length > 0 ? known : guessPath(file, read.path);
  const mayBeElsewhere = known.length === 0 || read.path.base.kind === "cwd" && !isInTestCode2(file, read);
  const isShallow2 = read.kind === "entries" && !isInTestCode2(file, read);
  return patterns.filter((pattern) => !(mayBeElsewhere && surrounds(pattern, file))).flatMap(
    (pattern) => usesOf(workspace, file, read, pattern).map((use) => ({ file, unit: read.unit, isShallow: isShallow2, ...use }))
  );
}
function usesOf(workspace, file, read, pattern) {
  const ofText = hasRead(file, "evaluation") ? "run" : "text";
  switch (read.kind) {
    case "text":
      return [
        {
          pattern,
          useOfCode: ofText === "text" && pattern.endsWith("*") && surrounds(pattern, file) ? "none" : ofText
        }
      ];
    case "listing":
    case "entries":
      return [{ pattern, useOfCode: isInTestCode2(file, read) || hasRead(file, "text") ? ofText : "name" }];
    case "argument": {
      const isListed = goesToListing(workspace, file, read);
      if (!isListed && (surrounds(pattern, file) || file.role === "excluded")) return [];
      const useOfCode = isListed ? ofText : "run";
      return [pattern, pattern === "." ? "*" : `${pattern}/*`].map((each) => ({ pattern: each, useOfCode }));
    }
    case "evaluation":
      return [];
  }
}
function goesToListing(workspace, file, { callee }) {
  return visibleFiles(workspace, file).some(
    (owner) => (hasOpenRead(workspace, owner, "listing") || hasOpenRead(workspace, owner, "entries")) && owner.facts.units.some(({ name }) => name.split(".").at(-1) === callee)
  );
}
function hasRead({ facts }, kind) {
  return facts.reads.some((read) => read.kind === kind);
}
function hasOpenRead(workspace, file, kind) {
  return file.facts.reads.some((read) => read.kind === kind && resolvePath(workspace, file, read.path).length === 0);
}
function isInTestCode2({ role, facts }, { unit }) {
  return role === "test" || at(facts.units, unit).testCode;
}

// src/analysis/change/impact.ts
function findImpacts(graph, edits, formerLinkers2, references) {
  const importers = formerLinkers2 ? formerImporters(graph, edits, formerLinkers2) : /* @__PURE__ */ new Map();
  const readers = new Readers(graph.workspace);
  const isAddedOrRemoved = findAddedOrRemoved(graph.workspace.paths, edits);
  const nodesAt = (places) => unique(places.map(({ file, unit }) => at(graph.nodesOf.get(file.path) ?? [], unit)));
  const referrerAt = memoize(
    (path) => ({
      path,
      modules: graph.nodesOf.get(path) ?? [],
      readers: nodesAt(readers.ofReferrer(path))
    })
  );
  return edits.map((edit) => {
    const own2 = findCodeImpact(graph, edit);
    const paths = unique([edit.file, edit.previousFile ?? edit.file]);
    const isCode3 = edit.role !== "prose" && edit.role !== "other";
    const changesBehaviour = !edit.code || edit.code.topLevel !== null || changesCode(own2);
    const places = paths.flatMap((path) => [
      ...readers.of(path, isCode3, isAddedOrRemoved),
      ...changesBehaviour ? readers.thatMayRun(path) : []
    ]);
    const including = paths.flatMap((path) => codeIncluding(graph, path));
    return {
      ...own2,
      including,
      edit,
      modules: unique([
        ...own2.modules,
        ...paths.flatMap((path) => importers.get(path) ?? []),
        ...formerAutoImporters(graph, edit)
      ]),
      readers: unique([...nodesAt(places), ...including]),
      referrers: changesBehaviour ? unique(paths.flatMap((path) => references.get(path) ?? [])).map(referrerAt) : []
    };
  });
}
function codeIncluding({ workspace, nodesOf }, path) {
  const targets = [...workspace.linkers.values()].flatMap((linker) => linker.codeIncluding?.(path) ?? []);
  return targets.flatMap(({ file, unit = MODULE_UNIT }) => nodesOf.get(file)?.[unit] ?? []);
}
function specificReaders({ readers, including }) {
  const byPlace = new Set(including.filter(({ kind }) => kind === "module"));
  return readers.filter((node) => !byPlace.has(node));
}
function editedNodes({ bodies, modules, rebound }) {
  return [...modules, ...rebound, ...bodies];
}
function changesCode(impact) {
  return editedNodes(impact).length > 0;
}
function changesTests({ edit, bodies }) {
  return edit.role === "test" || bodies.some((node) => node.testCode);
}
function findAddedOrRemoved(paths, edits) {
  const added = new Set(edits.flatMap(({ status, file }) => status === "modified" ? [] : file));
  const kept = lazy(() => [...paths].filter((path) => !added.has(path)));
  return memoize((entry) => !kept().some((path) => isWithin(path, entry)));
}

// src/analysis/advice/unchanged-tests.ts
function sourceWithUnchangedTests({ workspace }, impacts, changedTests, testNames) {
  const edited = new Set(
    impacts.filter((impact) => changesCode(impact) && changesTests(impact)).map(({ edit }) => edit.file)
  );
  const imported = new Set(
    [...edited].flatMap((path) => workspace.files.get(path) ?? []).flatMap((file) => file.importedPaths)
  );
  const hasChangedTest = ({ edit: { file }, bodies }) => edited.has(file) || imported.has(file) || bodies.some((node) => changedTests.reachOf(node) !== null) || testNames.namedAfter(file).some((test) => edited.has(test.file.path));
  return impacts.filter((impact) => impact.bodies.some(isReported) && !hasChangedTest(impact)).map(({ edit }) => edit.file);
}
function unchangedTestsWarnings(files, coverage) {
  const allRan = new Set(coverage?.files.filter((row) => row.missed_changed_lines === 0).map(({ file }) => file));
  const rest = files.filter((file) => !allRan.has(file));
  return rest.length === 0 ? [] : [{ id: "tests-unchanged", message: describe(rest), file: null }];
}
function testChangesGate({ source_without_test_changes: files, unanalysed_files: others }) {
  const unchecked = others.filter(({ role }) => role === "source").map(({ file }) => file);
  const passed = unchecked.length > 0 ? `No analysed source file lacks a changed test. Not analysed, and so not checked: ${shortList(unchecked, 3)}.` : "Each changed source file has a changed test.";
  const message = files.length === 0 ? passed : describe(files);
  return { name: "require-test-changes", passed: files.length === 0, message };
}
function describe(files) {
  return `Functions changed in ${shortList(files, 3)}, but none of their tests did. If the behaviour is new, extend one.`;
}

// src/languages/family.ts
var SLASH_COMMENT = /^(?:\/\/|(?:\/\*|\*(?=\s|$))(?:(?!\*\/).)*(?:\*\/)?$|\*+\/$)/;
function withoutCommentLines({ comment }, text) {
  let isInBlock = false;
  return text.split("\n").map((line) => {
    const trimmed = line.trim();
    const isComment = comment?.test(trimmed) === true && (isInBlock || !trimmed.startsWith("*"));
    const [opening, closing] = [line.lastIndexOf("/*"), line.lastIndexOf("*/")];
    if (closing > opening) isInBlock = false;
    else if (opening >= 0 && (isComment || /\s\/\*/.test(line))) isInBlock = true;
    return isComment ? "" : line.trimEnd();
  });
}
var TEST_NAME = /(?:^|\/)test[_-][^/]*$|(?:[_.-](?:(?:unit)?test|spec)s?|[a-z\d](?:Tests?|Spec))\.\w+$/;

// src/languages/go/family.ts
var FUNCTION = /^func\b|\bfunc\(.*\{/m;
var goFamily = {
  languages: { Go: "go" },
  manifest: /^go\.mod$/,
  // `go test` has no default, so these are common names.
  reports: [["coverage.out", "cover.out", "coverage.txt", "c.out", "profile.cov"]],
  howToMeasure: 'For Go, run "go test -coverpkg=./... -coverprofile=coverage.out ./...".',
  comment: SLASH_COMMENT,
  isUsuallyUnmeasured: (_, text) => !FUNCTION.test(text),
  qualifiedPathOf(path, read) {
    for (const folder of foldersAbove(path)) {
      const text = read(joinPath(folder, "go.mod"));
      if (text === null) continue;
      const module = argumentsOf(parseModFile(text), "module")[0]?.[0];
      return module === void 0 ? null : `${module}/${relativeTo(folder, path)}`;
    }
    return null;
  }
};

// src/languages/unparsed/families.ts
var HASH_COMMENT = /^#/;
var CAPITALISED_TEST_FOLDER = /(?:^|\/)(?:\w*Tests|Test)\//;
var FUNCTION_BODY = /\)[^;{}()]*\{/;
var dotnet = {
  languages: { "C#": "cs", "F#": "fs fsx", "Visual Basic": "vb" },
  manifest: /\.(?:cs|fs|vb)proj$/,
  reports: [["TestResults/*/coverage.cobertura.xml", "coverage.cobertura.xml", "coverage.info"]],
  howToMeasure: `For .NET, run 'dotnet test --collect "XPlat Code Coverage"'.`,
  // Tests have a project of their own, such as `Shop.Tests` or `Shop.UnitTests`, so `LabTest.cs` elsewhere is source.
  tests: anyOf(CAPITALISED_TEST_FOLDER, /\.(?:\w*Tests?|Specs)(?:\.[\w.]+)?\//),
  generated: /\.(?:g|g\.i|[Dd]esigner)\.\w+$|(?:^|\/)obj\//,
  comment: SLASH_COMMENT,
  // An interface or an enum has no code. A class or a record may have some in an accessor or an initialiser.
  isUsuallyUnmeasured: (path, text) => path.endsWith(".cs") && /^[\w \t]*\b(?:interface|enum) /m.test(text) && !FUNCTION_BODY.test(text) && !/=>|^[\w \t]*\b(?:class|struct|record) /m.test(text)
};
var native = {
  languages: { "C or C++": "c h cc cpp cxx hh hpp hxx inl ipp tpp cu", "Objective-C": "m mm" },
  reports: [["coverage.info", "build/coverage.info", "build/coverage.xml", "build/meson-logs/coverage.xml"]],
  howToMeasure: 'For C or C++, compile with --coverage, and run "gcovr --xml coverage.xml" after the tests.',
  tests: anyOf(TEST_NAME, CAPITALISED_TEST_FOLDER, /(?:^|\/)(?:unit_?tests?\/|tests?\.\w+$)/),
  generated: /\.pb\.\w+$/,
  comment: SLASH_COMMENT,
  isUsuallyUnmeasured: (path, text) => /\.h\w*$/.test(path) && !FUNCTION_BODY.test(text)
};
var ruby = {
  languages: { Ruby: "rb" },
  manifest: /^Gemfile$|\.gemspec$/,
  reports: [["coverage/coverage.json", "coverage/.resultset.json"]],
  howToMeasure: "For Ruby, call SimpleCov.start before the tests load any code.",
  // `app/models/lab_test.rb` is a model.
  tests: /(?:^|\/)features\/(?:step_definitions|support)\/|_spec\.rb$|^(?!(?:.*\/)?(?:app|lib)\/).*_test\.rb$/,
  generated: /(?:^|\/)db\/\w*schema\.rb$|_pb\.rb$/,
  comment: HASH_COMMENT,
  // SimpleCov's profile for Rails filters the first two. Bundler loads `version.rb` before SimpleCov can start.
  isUsuallyUnmeasured: (path) => /^(?:config|db)\/|(?:^|\/)version\.rb$/.test(path)
};
var php = {
  languages: { PHP: "php" },
  manifest: /^composer\.json$/,
  reports: [["build/logs/clover.xml", "clover.xml", "coverage.xml"]],
  howToMeasure: 'For PHP, run "phpunit --coverage-clover clover.xml".',
  tests: anyOf(CAPITALISED_TEST_FOLDER, /^(?!(?:.*\/)?app\/).*(?:Test|Cest)\.php$/),
  // `#[` starts an attribute.
  comment: anyOf(SLASH_COMMENT, /^#(?!\[)/),
  // Laravel's and Symfony's settings for PHPUnit measure only `app/` and `src/`.
  isUsuallyUnmeasured: (path) => /^(?:bootstrap|config|database|lang|migrations|public|resources|routes)\/|^\./.test(path)
};
var tests = anyOf(TEST_NAME, CAPITALISED_TEST_FOLDER);
function withComments(comment, ...families) {
  return families.map((languages) => ({ languages, comment, tests }));
}
var REMAINING = [
  ...withComments(SLASH_COMMENT, { Dart: "dart" }, { Solidity: "sol" }, { Swift: "swift" }, { Zig: "zig" }),
  ...withComments(HASH_COMMENT, { Crystal: "cr" }, { Elixir: "ex exs" }, { Julia: "jl" }, { Nim: "nim" }),
  ...withComments(HASH_COMMENT, { Perl: "pl pm" }, { R: "r" }),
  ...withComments(/^--/, { Elm: "elm" }, { Haskell: "hs" }, { Lua: "lua" }),
  ...withComments(/^;/, { Clojure: "clj cljs cljc" }),
  ...withComments(/^%/, { Erlang: "erl hrl" }),
  ...withComments(/^!/, { Fortran: "f90 f95" }),
  { languages: { OCaml: "ml mli" }, tests },
  { languages: { Shell: "sh bash" }, comment: HASH_COMMENT, tests, isScript: true },
  { languages: { PowerShell: "ps1 psm1" }, comment: HASH_COMMENT, tests: /\.Tests\.ps1$/, isScript: true }
];

// src/languages/unparsed/jvm.ts
import { posix as posix8 } from "node:path";
var SOURCE_ROOT = /(?:^|\/)src\/[\w-]+\/(?:java|kotlin|scala|groovy)[\w.-]*\//;
var PREAMBLE = /\s+|\/\/.*|\/\*[\s\S]*?\*\/|@[\w.:]+(?:\s*\((?:"[^"\n]*"|[^")])*\)|\[[^\]]*\])?/y;
var PACKAGE = /package\s+(?!object\b)([\p{L}\p{N}_$.`]+);?/uy;
var jvm = {
  languages: { Java: "java", Kotlin: "kt", Scala: "scala", Groovy: "groovy" },
  manifest: /^(?:pom\.xml|build\.gradle(?:\.kts)?|build\.sbt)$/,
  reports: [
    ["target/site/jacoco-aggregate/jacoco.xml"],
    ["build/reports/jacoco/testCodeCoverageReport/testCodeCoverageReport.xml"],
    [
      "target/site/jacoco/jacoco.xml",
      "build/reports/jacoco/test/jacocoTestReport.xml",
      "build/reports/kover/report.xml",
      "target/site/clover/clover.xml"
    ]
  ],
  howToMeasure: 'For JaCoCo, run "mvn jacoco:report" after the tests, or "gradle jacocoTestReport" with its XML report turned on.',
  tests: anyOf(
    // Gradle's and Android's source sets: `testFixtures`, `androidTestDebug`, `commonTest`.
    /(?:^|\/)src\/(?:it|jmh|test\w*|\w+Test\w*|[\w-]+-tests?)\/(?:java|kotlin|scala|groovy)[\w.-]*\//,
    // With no source set, as in an Ant build, only the name tells.
    new RegExp(String.raw`^(?!.*${SOURCE_ROOT.source}).*[a-z\d](?:Tests?|Spec|IT)\.\w+$`)
  ),
  comment: SLASH_COMMENT,
  withoutNamespace(path) {
    const root = SOURCE_ROOT.exec(path);
    return root ? path.slice(0, root.index) + root[0] + posix8.basename(path) : path;
  },
  isUsuallyUnmeasured: (path) => /(?:^|\/)(?:package|module)-info\.java$|(?:^|\/)(?:buildSrc|build-logic)\//.test(path),
  // The folder is no guide, since Kotlin and Scala let it differ from the package.
  qualifiedPathOf: (path, read) => [...packageOf(read(path) ?? ""), posix8.basename(path)].join("/")
};
function packageOf(text) {
  const parts = [];
  for (let offset = 0; ; ) {
    PREAMBLE.lastIndex = offset;
    PACKAGE.lastIndex = offset;
    const found = PREAMBLE.exec(text) ?? PACKAGE.exec(text);
    if (!found) return parts;
    parts.push(...found[1]?.replaceAll("`", "").split(".") ?? []);
    offset += found[0].length;
  }
}

// src/languages/other-languages.ts
var FAMILIES = [goFamily, jvm, dotnet, native, ruby, php, ...REMAINING];
var BY_EXTENSION = new Map(
  FAMILIES.flatMap(
    (family) => Object.entries(family.languages).flatMap(
      ([name, extensions]) => [...wordSet(extensions)].map((extension) => [`.${extension}`, { name, family }])
    )
  )
);
var FIXTURE_FOLDER = /(?:^|\/)(?:_*fixtures?_*|testdata|test[-_]data|_*snapshots_*|src\/test\/resources)\//;
function familyOf(path) {
  return rowOf(path)?.family;
}
function otherLanguageOf(path) {
  const row = rowOf(path);
  return !row || languageOf(path) || opaqueLanguageOf(path) || FIXTURE_FOLDER.test(path) ? void 0 : row;
}
function rowOf(path) {
  return BY_EXTENSION.get(path.slice(path.lastIndexOf(".")).toLowerCase());
}

// src/analysis/comparison/unrun-code.ts
function findUnrunCode(graph, files, coverage) {
  return files.filter(({ unrun }) => unrun.length > 0).flatMap(({ file, isMeasured, unrun }) => {
    const nodes = graph.nodesOf.get(file) ?? [];
    const owners = lineOwners(nodes);
    const ownerOf2 = (line) => {
      const owner = owners[line];
      return owner && isFunction(owner) ? owner : nodes[0];
    };
    return [...groupBy(unrun, ownerOf2)].map(([node, lines]) => {
      const isWhole = node !== void 0 && isFunction(node) && lines.some((line) => line > node.unit.line);
      return { file, isMeasured, node, lines, isWhole: isWhole && !hasRun(node, coverage) };
    });
  });
}
function hasRun({ file, unit }, coverage) {
  const hits = coverage.files.get(file.path)?.lines;
  for (let line = Math.min(unit.line + 1, unit.endLine); line <= unit.endLine; line++) if (hits?.get(line)) return true;
  return false;
}

// src/analysis/comparison/extent.ts
var CERTAIN_CALL = 0.9;
function findExtent(run, base) {
  const { graph, declared, affected, recorded } = run;
  const lost = base.unrun.flatMap(({ node, isWhole }) => isWhole && node ? node : []);
  const lostSet = new Set(lost);
  const groupOf = ({ file }) => `${file.package}\0${file.language.name}`;
  const reported = new Set(graph.tests.filter(({ file }) => recorded && base.recorded.has(file.path)).map(groupOf));
  const isEvidence2 = (test, callee) => lostSet.has(callee) && !(reported.has(groupOf(test)) && base.isExplained(callee));
  const callsLostCode = (test) => !base.changedFiles.has(test.file.path) && certainCallees(graph, test).some((callee) => isEvidence2(test, callee));
  const skipped = graph.tests.filter(
    (test) => isRunnable(test.file) && !recorded?.has(test) && (recorded && base.recorded.has(test.file.path) || callsLostCode(test))
  );
  const missing = skipped.filter((test) => declared === "all" || affected.has(test));
  if (declared !== "auto") return { missing, isPartial: declared === "affected" && !isEverythingAffected(run) };
  return { missing, isPartial: skipped.length > missing.length || !recorded && hasUnexplainedLoss(run, base, lost) };
}
function isEverythingAffected({ graph, affected, coverage }) {
  return affected.size === graph.tests.length && ![...coverage.files.keys()].some(otherLanguageOf);
}
function hasUnexplainedLoss({ graph, affected, runs }, base, lost) {
  const tests2 = [...affected];
  const isRunByOthers = (node) => runs?.testsThatRan(node).files.some((test) => !affected.has(test)) ?? false;
  const isUnexplained = (node) => isRunByOthers(node) || testsIn(tests2, [node], graph.reachedBy).length === 0 && !base.isExplained(node);
  return affected.size < graph.tests.length && lost.some(isUnexplained);
}
function seemsWhole(run) {
  const { graph, coverage, declared, affected, recorded } = run;
  if (declared !== "auto") return declared === "all" || isEverythingAffected(run);
  const outcomes = graph.tests.filter((test) => isRunnable(test.file)).flatMap((test) => {
    if (recorded?.has(test)) return { test, share: 1 };
    const callees = unique(certainCallees(graph, test));
    const measured = callees.filter(({ file }) => coverage.files.has(file.path));
    const share = measured.filter((callee) => hasRun(callee, coverage)).length / Math.max(measured.length, 1);
    return callees.length > 0 ? { test, share } : [];
  });
  const unaffected = outcomes.filter(({ test }) => !affected.has(test));
  const allVotes = sum(outcomes.map(({ share }) => share > 0.5 ? 1 : -1));
  const unaffectedVotes = sum(unaffected.map(({ share }) => share === 1 ? 1 : -1));
  return outcomes.length === 0 || allVotes > 0 && unaffectedVotes >= 0;
}
function certainCallees({ mocksOf }, { cases }) {
  const isCertain = ({ kind, weight, to }) => kind === "call" && weight >= CERTAIN_CALL && isSourceFunction(to);
  return cases.flatMap(
    (each) => each.outgoing.filter(isCertain).flatMap(({ to }) => mocksOf(each)?.has(to) ? [] : to)
  );
}

// src/analysis/comparison/extra-test-code.ts
function extraTestCode({ graph, coverage }, base, addedFiles) {
  const { roles, files } = graph.workspace;
  const onBase = new Set(base.map(({ file }) => file));
  const tests2 = graph.tests.flatMap(({ file }) => file.role === "test" && !addedFiles.has(file.path) ? file : []);
  const packagesIn = (measured) => new Set(tests2.flatMap((file) => measured.has(file.path) ? file.package : []));
  const [before, now] = [packagesIn(onBase), packagesIn(coverage.files)];
  const isExtra = (path) => files.get(path)?.role === "test" && !onBase.has(path) && now.has(roles.packageOf(path)) && !before.has(roles.packageOf(path));
  return new Set([...coverage.files.keys()].filter(isExtra));
}

// src/analysis/comparison/figures.ts
var STEP = 0.01;
function percentOf(counts) {
  return percent(sum(counts.map(({ covered }) => covered)), sum(counts.map(({ executable }) => executable)));
}
function figuresOf(base, head, missing) {
  const [before, after] = [groupBy(base, (row) => row.package), groupBy(head, (row) => row.package)];
  const folders = unique([...before.keys(), ...after.keys()]).sort(compareText);
  const packages = folders.map((folder) => ({
    package: folder,
    ...changeOf(before.get(folder) ?? [], missing.includes(folder) ? [] : after.get(folder) ?? [])
  }));
  return { ...changeOf(base, missing.length > 0 ? [] : head), packages: packages.length > 1 ? packages : [] };
}
function changeOf(base, head) {
  const shareOf = (counts) => sum(counts.map(({ covered }) => covered)) / sum(counts.map(({ executable }) => executable));
  const points = (shareOf(head) - shareOf(base)) * 100;
  const rounded = Math.sign(points) * Math.max(Math.round(Math.abs(points) * 100) / 100, STEP);
  return {
    base_coverage: percentOf(base),
    head_coverage: percentOf(head),
    coverage_change: Number.isNaN(points) ? null : rounded
  };
}

// src/support/line-sets.ts
function encodeLines(lines) {
  const bytes = Buffer.alloc(Math.ceil(lines.reduce((last, line) => Math.max(last, line), 0) / 8));
  for (const line of lines) bytes[line - 1 >> 3] = (bytes[line - 1 >> 3] ?? 0) | 1 << (line - 1 & 7);
  return bytes.toString("base64url");
}
function decodeLines(text) {
  const lines = [];
  for (const [index, byte] of Buffer.from(text, "base64url").entries())
    for (let bit = 0; byte >> bit !== 0; bit++) if (byte >> bit & 1) lines.push(index * 8 + bit + 1);
  return lines;
}

// src/analysis/comparison/lines.ts
function keptFiles(files, changes) {
  const byOldPath = new Map(
    changes.flatMap((change) => change.status === "added" ? [] : [[change.previousFile ?? change.file, change]])
  );
  return files.flatMap((base) => {
    const change = byOldPath.get(base.file);
    return change?.status === "deleted" ? [] : { file: change?.file ?? base.file, base, change };
  });
}
function compareLines(files, coverage) {
  return files.flatMap(({ file, base: { lines }, change }) => {
    if (!lines || change?.isText === false) return [];
    const [ran = [], missed = []] = [lines.ran, lines.missed].map((set) => untouched(decodeLines(set), change));
    const hits = coverage.files.get(file)?.lines;
    const unrun = hits ? ran.filter((line) => hits.get(line) === 0) : ran;
    return { file, isMeasured: hits !== void 0, unrun, executable: ran.length + missed.length };
  });
}
function untouched(lines, change) {
  if (!change) return lines;
  const { hunks } = change;
  let [next, shift] = [0, 0];
  return lines.flatMap((line) => {
    for (let hunk = hunks[next]; hunk; hunk = hunks[++next]) {
      if (line < hunk.old_start + Math.max(hunk.old_count, 1))
        return hunk.old_count > 0 && line >= hunk.old_start ? [] : line + shift;
      shift += hunk.new_count - hunk.old_count;
    }
    return line + shift;
  });
}
function countBase({ lines }) {
  const [covered = 0, missed = 0] = [lines?.ran, lines?.missed].map((set) => decodeLines(set ?? "").length);
  return { covered, executable: covered + missed };
}
function countMeasured({ lines }) {
  let covered = 0;
  for (const hits of lines.values()) if (hits > 0) covered++;
  return { covered, executable: lines.size };
}

// src/analysis/comparison/compare-coverage.ts
var MAX_CAUSES = 10;
function compareCoverage(run, base) {
  const { measuredPackageOf: packageOf2 } = run.graph.workspace.roles;
  const absent = absentPackages(run, base);
  const unrun = base.unrun.filter(({ file }) => !absent.includes(packageOf2(file)));
  const isExplained = (code) => base.causesOf(code).length > 0;
  const { missing, isPartial } = findExtent(run, { ...base, unrun, isExplained });
  const before = base.report.files.flatMap((file) => file.lines ? { package: file.package, ...countBase(file) } : []);
  if (missing.length > 0) {
    const tests2 = shortList(
      missing.map(({ file }) => file.path),
      2
    );
    return notCompared(
      "missing_data",
      `${tests2} did not run, or stopped early. Check that every shard passed and that its report is included.`,
      before
    );
  }
  const tested = new Set([...run.affected].map(({ file }) => file.package));
  const lacking = absent.filter((folder) => !isPartial || tested.has(folder));
  const candidates = base.unrun.filter(({ file }) => !lacking.includes(packageOf2(file)));
  const carried = isPartial ? carriedForward(run, candidates) : /* @__PURE__ */ new Set();
  const lost = candidates.filter((code) => !carried.has(code) && isLoss(run, base, code));
  const extra = extraTestCode(run, base.files, base.addedFiles);
  const after = [...measuredCounts(run, extra), ...isPartial ? carriedCounts(run, base, carried) : []];
  const count = sum([...carried].map(({ lines }) => lines.length));
  const { status, note } = statusOf(lacking, isPartial, count);
  return {
    status,
    note: extra.size > 0 ? `${note ?? ""} Test files are left out, as in the base's coverage.`.trim() : note,
    ...figuresOf(before, after, lacking),
    carried_forward_lines: count,
    indirect_losses: lossesOf(base, lost)
  };
}
function notCompared(status, note, base = []) {
  return { status, note, ...figuresOf(base, [], []), packages: [], carried_forward_lines: 0, indirect_losses: [] };
}
function measuredCounts({ graph, coverage }, leftOut) {
  return [...coverage.files].filter(([file]) => !leftOut?.has(file)).map(([file, data]) => ({
    package: graph.workspace.roles.measuredPackageOf(file),
    ...countMeasured(data)
  }));
}
function statusOf(lacking, isPartial, carried) {
  if (lacking.length > 0)
    return {
      status: "missing_data",
      note: `There is no coverage report for ${shortList(lacking, 3)}, which had one on the base. Include it.`
    };
  if (!isPartial) return { status: "compared", note: null };
  const lines = pluralise(carried, "line");
  return {
    status: "carried_forward",
    note: `Only some tests ran, so the base's result stands for ${lines} that the others can run.`
  };
}
function absentPackages({ graph, coverage }, { files }) {
  const { measuredPackageOf: packageOf2 } = graph.workspace.roles;
  const present = new Set([...coverage.files.keys()].map(packageOf2));
  const isLoaded = ({ file }) => {
    const module = graph.nodesOf.get(file)?.[0];
    return module === void 0 || graph.loadedBy(module) !== 0n;
  };
  return unique(
    files.filter((each) => !present.has(packageOf2(each.file)) && isLoaded(each)).map(({ file }) => packageOf2(file))
  );
}
function carriedForward({ graph, affected, recorded }, unrun) {
  const others = graph.tests.filter((test) => isRunnable(test.file) && !affected.has(test) && !recorded?.has(test));
  const mayRun = (node) => testsIn(others, [node], isFunction(node) ? graph.reachedBy : graph.loadedBy).length > 0;
  return new Set(unrun.filter(({ node }) => node === void 0 || node.file.role === "test" || mayRun(node)));
}
function carriedCounts({ graph }, { files }, carried) {
  const byFile = groupBy(carried, ({ file }) => file);
  return files.map(({ file, isMeasured, executable }) => ({
    package: graph.workspace.roles.measuredPackageOf(file),
    covered: sum((byFile.get(file) ?? []).map(({ lines }) => lines.length)),
    executable: isMeasured ? 0 : executable
  }));
}
function isLoss({ graph }, { causesOf }, { isMeasured, node }) {
  if (node?.testCode) return false;
  return isMeasured || node !== void 0 && graph.definitelyLoadedBy(node) === 0n && causesOf(node).length > 0;
}
function lossesOf({ causesOf }, lost) {
  return [...groupBy(lost, ({ file }) => file)].map(([file, parts]) => ({
    file,
    lines: parts.flatMap(({ lines }) => lines).sort((a, b) => a - b),
    functions: parts.map(({ node, lines }) => {
      const causes = node ? causesOf(node) : [];
      return {
        name: node && isFunction(node) ? locationOf(node).name : null,
        lines,
        causes: causes.slice(0, MAX_CAUSES),
        omitted_causes: Math.max(causes.length - MAX_CAUSES, 0)
      };
    })
  }));
}

// src/analysis/comparison/gate.ts
function coverageDropGate(comparison, maximum, hasTestsToRun) {
  const { status, note, coverage_change: change, base_coverage: before, head_coverage: after } = comparison;
  const name = "max-coverage-drop";
  if (change === null)
    return {
      name,
      passed: status === "no_base" || !hasTestsToRun,
      message: `Not checked. ${note ?? "No line is executable."}`
    };
  const passed = -change <= maximum;
  const limit = `${passed ? "within" : "more than"} the allowed drop of ${pluralise(maximum, "point")}`;
  return {
    name,
    passed,
    message: `Project coverage went from ${before}% to ${after}%, ${limit}.${note ? ` ${note}` : ""}`
  };
}

// src/analysis/coverage/gates.ts
var NO_REPORT = {
  passed: false,
  message: "There is no coverage report to check. Run the tests with coverage first, or name the report."
};
var NO_MATCH = {
  passed: false,
  message: "No path in the coverage report matches a file in the repository. Set the source root, or name another report."
};
function coverageGates(result, settings) {
  const minimum = settings.minChangedLineCoverage;
  const gates = [];
  if (minimum !== null) {
    gates.push({ name: "min-changed-line-coverage", ...result ? checkMinimum(result, minimum) : NO_REPORT });
  }
  if (settings.failOnMissingCoverage) {
    gates.push({ name: "fail-on-missing-coverage", ...result ? checkMissing(result) : NO_REPORT });
  }
  return gates;
}
function checkMinimum(result, minimum) {
  const { covered_changed_lines: covered, executable_changed_lines: executable } = result;
  const missing = filesWithoutData(result).length;
  if (missing > 0 && noReportMatches(result)) return NO_MATCH;
  const missingNote = missing > 0 ? ` That leaves out ${pluralise(missing, "changed file")} with no data.` : "";
  if (executable === 0)
    return { passed: true, message: `The report lists no changed line as executable.${missingNote}` };
  const passed = covered * 100 / executable >= minimum;
  const figure = `Changed-line coverage is ${result.changed_line_coverage}% (${covered} of ${executable})`;
  const rounding = !passed && (result.changed_line_coverage ?? 0) >= minimum ? " before rounding" : "";
  return {
    passed,
    message: `${figure}, ${passed ? "meeting" : "below"} the minimum of ${minimum}%${rounding}.${missingNote}`
  };
}
function noReportMatches({ artifact_paths: reports, warnings }) {
  return reports.every((report) => warnings.some(({ id, file }) => id === "coverage-no-match" && file === report));
}
function checkMissing(result) {
  const missing = result.missing_from_report;
  if (missing.length === 0) {
    const others = filesWithoutData(result);
    const note = others.length > 0 ? ` It has no file in the language of ${shortList(others, 3)}, so that is not checked.` : "";
    return { passed: true, message: `No changed source file is missing from the report.${note}` };
  }
  const files = `${pluralise(missing.length, "changed file")}: ${shortList(missing, 3)}`;
  return {
    passed: false,
    message: `The report has no data for ${files}. Configure the coverage tool to include all source files.`
  };
}

// src/graph/search/shortest.ts
function shortestPaths(starts, { direction, maxDepth, follows }) {
  const visits = /* @__PURE__ */ new Map();
  const levels = [];
  const reach = (node, from) => {
    const depth = (from?.depth ?? 0) + Number(isStep(node));
    if (depth > maxDepth || visits.has(node)) return;
    const visit = { node, depth, start: from?.start ?? node, from };
    visits.set(node, visit);
    levels[depth] ??= [];
    levels[depth].push(visit);
  };
  for (const node of starts) reach(node, null);
  for (const level of levels) {
    for (const visit of level ?? []) {
      for (const edge of direction === "forward" ? visit.node.outgoing : visit.node.incoming) {
        if (follows(edge)) reach(direction === "forward" ? edge.to : edge.from, visit);
      }
    }
  }
  return visits;
}
function pathToStart(visit) {
  const nodes = [];
  for (let step = visit; step; step = step.from) nodes.push(step.node);
  return nodes;
}

// src/results/paths/normalise.ts
import { posix as posix9 } from "node:path";
function normalise(spelling) {
  const url = /^file:\/\/(?:\/(?=[a-z]:))?(.*)/i.exec(spelling)?.[1];
  const path = url === void 0 ? spelling : orNull(() => decodeURIComponent(url)) ?? url;
  const slashed = path.replaceAll("\\", "/").replace(/^\/\/\?\//, "");
  return posix9.normalize(slashed.replace(/^[a-z]:\//, (drive) => drive.toUpperCase())).normalize();
}
function isAbsolute(path) {
  return /^([A-Z]:)?\//.test(path);
}
function isDependency(path) {
  return LANGUAGES.some(({ toolchain }) => toolchain.dependencyPaths?.test(path));
}
function installedPath(path) {
  const prefix = LANGUAGES.map(({ toolchain }) => toolchain.installedPrefix?.exec(path)?.[0]).find(Boolean);
  return prefix ? path.slice(prefix.length) : null;
}
function suffixesOf(path) {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(slash.index + 1));
}

// src/analysis/runs/suite-locator.ts
function suiteLocator(tests2) {
  const all = tests2.flatMap((test) => test.cases.map((node) => ({ test, node })));
  const byName = groupBy(all, ({ node }) => node.unit.name.replace(/^[^/.]+\./, "/"));
  return ({ name, trace }) => {
    const names = [name, ...foldersAbove(name)].flatMap((each) => [each, each.replace(/^[^/]+/, "")]);
    const found = names.map((each) => byName.get(each)).find(Boolean) ?? [];
    const isInTrace = ({ file }) => trace.includes(`${file.path.split("/").at(-1)}:`);
    const candidates = found.length > 0 ? [...new Set(found.map(({ test: test2 }) => test2))] : tests2;
    const starter = byName.get(name.split("/", 1)[0] ?? "")?.[0]?.test;
    const narrowed = [candidates, candidates.filter(isInTrace), candidates.filter((test2) => test2 === starter)];
    const test = narrowed.find(({ length }) => length === 1)?.[0] ?? starter;
    return test ? { test, cases: found.flatMap((each) => each.test === test ? each.node : []) } : null;
  };
}

// src/analysis/runs/test-locator.ts
var TestLocator = class {
  /** By each suffix of the path, with and without its extension: `tests/a.py`, `a.py`, `tests/a` and `a`. */
  #bySuffix = /* @__PURE__ */ new Map();
  #byTitle = /* @__PURE__ */ new Map();
  #bySuite = /* @__PURE__ */ new Map();
  #locatorIn = memoize(suiteLocator);
  #packageOf;
  constructor({ tests: tests2, workspace }) {
    const packages = new Set(tests2.map(({ file }) => file.package).filter((folder) => folder !== "."));
    this.#packageOf = memoize((report) => packageOfReport(report, packages));
    for (const test of tests2) {
      const suite = linkerOf(workspace.linkers, test.file).tests.suiteNameOf?.(test.file.path);
      if (suite !== void 0) append(this.#bySuite, suite, test);
      const path = `/${test.file.path.normalize()}`;
      for (const suffix of [path, withoutExtension(path)].flatMap(suffixesOf)) append(this.#bySuffix, suffix, test);
      for (const title of unique(test.cases.flatMap(({ unit }) => titlesOf(unit.name))))
        append(this.#byTitle, title, test);
    }
  }
  /** `report` is the path of the JUnit file, which often shows the package whose tests it describes. */
  locate(record2, report) {
    const inSuite = this.#bySuite.get(record2.classname) ?? this.#bySuite.get(record2.suites.at(-1) ?? "");
    if (inSuite) return this.#locatorIn(inSuite)(record2);
    const titles = recordTitles(record2);
    const withTitle = titles.map((title) => this.#byTitle.get(title)).find(Boolean) ?? [];
    const filters = [
      (test2) => withTitle.includes(test2),
      ({ file }) => file.package === this.#packageOf(report),
      ({ file }) => record2.trace.replaceAll("\\", "/").includes(`/${file.path}`),
      ({ file }) => modulesOf(record2).includes(moduleStem(file))
    ];
    const candidates = this.#filesNamedBy(record2) ?? (namesAFile(record2) ? [] : withTitle);
    const [test, ...others] = filters.reduce(narrowBy, candidates);
    if (!test || others.length > 0) return null;
    const casesCalled = (title) => test.cases.filter(({ unit }) => titlesOf(unit.name).includes(title));
    return { test, cases: titles.map(casesCalled).find((cases) => cases.length > 0) ?? [] };
  }
  /**
   * The files that the record names: by a path, perhaps from another machine (`/ci/shop/test/cart.test.js`), or as a
   * dotted module, perhaps followed by a class (`tests.test_cart.TestTotal`). The longest match is used.
   */
  #filesNamedBy({ file, classname, suites, name }) {
    const paths = [file, classname, ...suites, name].filter((text) => /\.\w+$/.test(text)).map(normalise);
    const isWholePath = (suffix) => this.#bySuffix.get(suffix)?.some(({ file: file2 }) => file2.path.normalize() === suffix) ?? false;
    const suffixes = paths.flatMap((path) => [
      path,
      ...suffixesOf(path).filter((suffix) => suffix.includes("/") || isWholePath(suffix))
    ]);
    const parts = (classname || name).split(".");
    const modules = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("/"));
    const hasDottedName = (test) => test.file.language.toolchain.dottedTestNames;
    return [
      ...suffixes.map((suffix) => this.#bySuffix.get(suffix)),
      ...modules.map((module) => this.#bySuffix.get(module)?.filter(hasDottedName))
    ].find((tests2) => tests2?.length);
  }
};
function packageOfReport(report, packages) {
  const packagesAbove = (path) => foldersAbove(path).filter((folder) => packages.has(folder));
  const inPath = suffixesOf(report).flatMap(packagesAbove);
  return packagesAbove(report)[0] ?? inPath.sort((a, b) => b.length - a.length)[0];
}
function namesAFile({ file, classname }) {
  return file !== "" || /^\S+\/\S+\.\w+$/.test(classname);
}
function narrowBy(tests2, accepts) {
  const accepted = tests2.length > 1 ? tests2.filter(accepts) : [];
  return accepted.length > 0 ? accepted : tests2;
}
function titlesOf(name) {
  const lastPart = name.includes(" ") ? name.split(" > ").at(-1) : name.split(/::|\./).at(-1);
  return unique([name, lastPart ?? name].map(normaliseTitle)).filter(Boolean);
}
function recordTitles({ name, classname, suites }) {
  const withoutParameters = name.replace(/(?<=^\w+)\[.*\]$/s, "");
  const qualified = [
    [...suites, name],
    [classname, name],
    [classname.split(".").at(-1), withoutParameters]
  ];
  return [
    ...qualified.map((parts) => parts.join(" ")),
    name,
    withoutParameters,
    /^\w+(?:::\w+)+$/.test(name) ? name.split("::").at(-1) ?? "" : ""
  ].map(normaliseTitle);
}
function normaliseTitle(title) {
  return title.normalize().replace(/ > |::|[.\s]/g, " ").replace(/ +/g, " ").trim();
}
function modulesOf({ classname, name }) {
  return `${classname}::${name}`.split("::");
}
function withoutExtension(path) {
  return path.replace(/\.\w+$/, "");
}

// src/analysis/runs/failures.ts
var MAX_MESSAGE_LENGTH = 300;
function testResults(graph, reports, changed) {
  const locator = new TestLocator(graph);
  const targets = changed.flatMap(
    ({ file, line, name }) => (graph.nodesOf.get(file) ?? []).filter((node) => node.unit.line === line && locationOf(node).name === name)
  );
  const failures = reports.flatMap(
    ({ path, records }) => records.filter(({ outcome }) => outcome === "failed").map((record2) => failureOf(graph, record2, locator.locate(record2, path), targets))
  );
  const count = (wanted) => reports.flatMap(({ records }) => records).filter(({ outcome }) => outcome === wanted).length;
  return {
    reports: reports.map(({ path }) => path),
    passed: count("passed"),
    skipped: count("skipped"),
    failures: failures.sort(compareFailures)
  };
}
function failureOf(graph, record2, match, targets) {
  const [firstLine = ""] = (record2.message || record2.trace).trim().split(/[\r\n]/, 1);
  const row = { name: record2.name.trim(), message: firstLine.slice(0, MAX_MESSAGE_LENGTH) };
  if (!match) return { file: null, line: null, ...row, matched: "none", reaches: null };
  const { test, cases } = match;
  return {
    file: test.file.path,
    line: cases.length === 1 ? cases[0]?.unit.line ?? null : null,
    ...row,
    matched: cases.length === 1 ? "case" : "file",
    reaches: reachedFunctions(graph, cases.length > 0 ? cases : test.roots, targets)
  };
}
function reachedFunctions({ mocksOf }, starts, targets) {
  const isMocked = (node) => starts.every((start) => mocksOf(start)?.has(node));
  const search2 = (follows, inferred) => {
    const rules = {
      direction: "forward",
      maxDepth: Infinity,
      follows: (edge) => follows(edge) && !isMocked(edge.to)
    };
    const visits = shortestPaths(starts, rules);
    return targets.flatMap((target) => visits.get(target) ?? []).map((visit) => ({
      ...locationOf(visit.node),
      inferred,
      call_path: pathToStart(visit).reverse().filter(isStep).map(locationOf)
    }));
  };
  const resolved = search2(isResolvedCall, false);
  const isNew = ({ file, line }) => !resolved.some((row) => row.file === file && row.line === line);
  return [...resolved, ...search2(({ runs }) => runs, true).filter(isNew)];
}
function compareFailures(a, b) {
  const rank = ({ reaches }) => reaches?.some(({ inferred }) => !inferred) ? 0 : reaches?.length ? 1 : 2;
  return rank(a) - rank(b) || compareText(a.file ?? "", b.file ?? "") || (a.line ?? 0) - (b.line ?? 0) || compareText(a.name, b.name);
}

// src/analysis/runs/timings.ts
var MIN_SECONDS = 0.01;
var MIN_TIMED_SHARE = 0.8;
function timingsOf(graph, reports) {
  const timings = /* @__PURE__ */ new Map();
  const locator = reports.length > 0 ? new TestLocator(graph) : null;
  for (const { path, records } of reports) {
    for (const record2 of records) {
      const test = locator?.locate(record2, path)?.test;
      if (test) timings.set(test, (timings.get(test) ?? 0) + record2.seconds);
    }
  }
  return timings;
}
function durationEstimator(timings) {
  const caseCount = ({ cases }) => Math.max(cases.length, 1);
  const perCase = timings.size > 0 ? sum(timings.values()) / sum([...timings.keys()].map(caseCount)) : 1;
  return (test) => Math.max(timings.get(test) ?? caseCount(test) * perCase, MIN_SECONDS);
}
function estimateTime({ tests: tests2 }, affected, timings) {
  const runs = ({ file }) => isRunnable(file);
  if (timings.size === 0 || timings.size < MIN_TIMED_SHARE * tests2.filter(runs).length) return null;
  const durationOf = durationEstimator(timings);
  const secondsOf = (some) => Math.round(sum(some.filter(runs).map(durationOf)) * 100) / 100;
  return { affected_seconds: secondsOf(affected), total_seconds: secondsOf(tests2) };
}
function withEarlierTimings({ tests: tests2 }, timings, earlier) {
  return new Map(
    tests2.flatMap((test) => {
      const seconds = timings.get(test) ?? earlier.get(test.file.path);
      return seconds === void 0 ? [] : [[test, seconds]];
    })
  );
}

// src/analysis/comparison/attribution.ts
function attributionByName(nodes, attributed) {
  const functions = nodes.filter(isReported);
  const names = new Set(functions.flatMap((node) => attributed.has(node) ? node.unit.name : []));
  return {
    attributed: [...names],
    unattributed: unique(functions.flatMap(({ unit }) => names.has(unit.name) ? [] : unit.name))
  };
}
function compareAttribution(graph, attributed, files) {
  const changes = files.map(({ file, base }) => {
    const nodes = graph.nodesOf.get(file) ?? [];
    const now = attributionByName(nodes, attributed);
    const inBoth = (before, after) => {
      const earlier = new Set(before);
      const names = new Set(after.filter((name) => earlier.has(name)));
      return names.size > 0 ? nodes.filter((node) => isReported(node) && names.delete(node.unit.name)) : [];
    };
    return { lost: inBoth(base.attributed, now.unattributed), gained: inBoth(base.unattributed, now.attributed) };
  });
  return {
    lost_attribution: changes.flatMap(({ lost }) => lost).map(locationOf),
    gained_attribution: changes.flatMap(({ gained }) => gained).map(locationOf)
  };
}

// src/schema/base-report.ts
var BASE_REPORT_VERSION = 1;
var MAX_LINE = 2 ** 21;
var LineSet = pipe(string(), maxLength(Math.ceil(MAX_LINE / 6)), regex(/^[\w-]*$/));
var BaseFile = object({
  file: Path,
  package: Path,
  /** Absent if the coverage report has no data for the file. */
  lines: optional(object({ ran: LineSet, missed: LineSet })),
  /** The names of its functions, by whether a test has a static path to them. */
  attributed: array(string()),
  unattributed: array(string())
});
var Timing = object({
  file: Path,
  seconds: pipe(number(), finite(), minValue(0)),
  /** The time is from an earlier run, so it does not show that the file ran for this commit. */
  is_earlier: optional(literal(true))
});
var BaseReport = object({
  base_report_version: literal(BASE_REPORT_VERSION),
  commit: Sha,
  /** If false, its lines are those of only some tests, and are not compared. */
  whole_suite: boolean(),
  files: array(BaseFile),
  timings: array(Timing),
  /** The oldest first. The last is this commit, if it has a figure. */
  trend: Trend
});

// src/report/base-report.ts
function buildBaseReport({ graph, evidence }, run) {
  const { commit, isWhole, coverage, timings, earlierTimings, earlierTrend } = run;
  const paths = unique([...graph.nodesOf.keys(), ...evidence.coverage?.files.keys() ?? []]).sort(compareText);
  const attributed = evidence.attribute(graph.nodes);
  const files = paths.map((file) => {
    const measured = evidence.coverage?.files.get(file);
    return {
      file,
      package: graph.workspace.roles.measuredPackageOf(file),
      lines: measured && lineSetsOf(measured),
      ...attributionByName(graph.nodesOf.get(file) ?? [], attributed)
    };
  });
  const own2 = isWhole && coverage !== null ? [{ commit, coverage }] : [];
  return {
    base_report_version: BASE_REPORT_VERSION,
    commit,
    whole_suite: isWhole,
    files: files.filter(({ lines, attributed: attributed2, unattributed }) => lines || attributed2.length + unattributed.length > 0),
    timings: [...new Map([...earlierTimings, ...timings])].map(([test, seconds]) => ({
      file: test.file.path,
      seconds: Math.round(seconds * 1e3) / 1e3,
      is_earlier: !timings.has(test) || void 0
    })).sort((a, b) => compareText(a.file, b.file)),
    trend: [...earlierTrend.filter((point) => point.commit !== commit), ...own2].slice(-MAX_TREND_POINTS)
  };
}
function lineSetsOf({ lines }) {
  const [ran, missed] = [[], []];
  for (const [line, hits] of lines) if (line >= 1 && line <= MAX_LINE) (hits > 0 ? ran : missed).push(line);
  return { ran: encodeLines(ran), missed: encodeLines(missed) };
}

// src/analysis/advice/suggested-test-file.ts
import { posix as posix10 } from "node:path";

// src/analysis/advice/test-kinds.ts
var FIXTURE_FOLDER2 = /(?:^|\/)(?:_*fixtures?_*|testdata|_*mocks_*)\//;
var TEST_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e|snapshots?)_*\//;
var BENCHMARK = /(?:^|[/._-])bench(?:es|marks?)?[/._-]/;
function isInFixtureFolder(path) {
  return FIXTURE_FOLDER2.test(path);
}
function isInTestFolder(path) {
  return TEST_FOLDER.test(path) || isInFixtureFolder(path);
}
function checksBehaviour({ path, test }) {
  return !BENCHMARK.test(path) && !test?.typesOnly;
}
function drivesBrowser({ test }) {
  return test?.runners.some(({ endToEnd }) => endToEnd) === true;
}

// src/analysis/advice/suggested-test-file.ts
var TEST_NAME2 = /^(?<prefix>tests?[_-])?(?<subject>.+?)(?<suffix>[._-](?:test|spec)s?)?$/;
function testFileFor(graph, node, row, { testNames, likely }) {
  const { file } = node;
  const isUsable = (test) => isRunnable(test) && test.language === file.language && !isEndToEnd(test) && checksBehaviour(test) && !isInFixtureFolder(test.path);
  const named = testsIn(testNames.namedAfter(file.path), [node], graph.loadedBy).map((test) => test.file.path);
  const reaching = testsThatCall(likely, ({ file: path, line }) => path === row.file && line === row.line);
  const ofNeighbours = testsThatCall(likely, (step) => step.file === row.file);
  const existing = [...named, ...row.test ? [row.test.file] : [], ...reaching, ...ofNeighbours].flatMap((path) => graph.workspace.files.get(path) ?? []).find(isUsable);
  return existing?.path ?? newTestFile(graph, file, graph.tests.map((test) => test.file).filter(isUsable));
}
function testsThatCall(likely, matches) {
  return likely.filter(({ cases }) => cases.some(({ inferred, call_path: path }) => !inferred && path.some(matches))).map((test) => test.file);
}
function newTestFile(graph, source, tests2) {
  const usual = source.language.files.testFileFor(source.path, source.package);
  if (usual === source.path) return usual;
  const inPackage = tests2.filter((test) => test.package === source.package);
  const models = inPackage.length > 0 ? inPackage : tests2;
  if (models.length === 0) return null;
  const folder = folderLike(graph, source, models);
  const { subject = "" } = nameParts(usual);
  const isNearSource = [folder, posix10.dirname(folder)].includes(posix10.dirname(source.path));
  return joinPath(
    folder,
    nameLike(isNearSource || subject !== posix10.parse(source.path).name ? subject : moduleStem(source), source, models)
  );
}
function nameLike(subject, source, models) {
  const template = commonest(
    models.map(({ path }) => nameParts(path)).map(({ prefix = "", suffix = "" }) => `${prefix}*${suffix}`)
  );
  const extensions = models.map(({ path }) => posix10.extname(path));
  const [own2, usual] = [posix10.extname(source.path), commonest(extensions)];
  const extension = extensions.includes(own2) || own2.startsWith(usual) ? own2 : usual;
  return template.replace("*", () => subject) + extension;
}
function folderLike({ workspace }, source, models) {
  const sourceFolders = new Set(
    [...workspace.files.values()].filter(({ role }) => role === "source").map(({ path }) => posix10.dirname(path))
  );
  const habitOf = ({ path, package: folder }) => {
    const [own2 = ".", parent = "."] = foldersAbove(path);
    if (sourceFolders.has(own2)) return "beside .";
    if (parent !== folder && sourceFolders.has(parent)) return `beside ${posix10.basename(own2)}`;
    return `under ${own2 === folder ? "." : relativeTo(folder, path).split("/", 1)[0]}`;
  };
  const [, habit, name = "."] = /^(\w+) (.*)$/s.exec(commonest(models.map(habitOf))) ?? [];
  if (habit === "beside") return joinPath(posix10.dirname(source.path), name);
  const top = joinPath(source.package, name);
  const inUse = new Set(models.map(({ path }) => posix10.dirname(path)));
  const parallel = joinPath(top, ...subjectFolders(relativeTo(source.package, source.path)), "file");
  return foldersAbove(parallel).find((folder) => folder === top || inUse.has(folder)) ?? top;
}
function nameParts(path) {
  return TEST_NAME2.exec(posix10.parse(path).name)?.groups ?? {};
}
function commonest(values) {
  return [...groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? "";
}

// src/analysis/advice/testable.ts
var MIGRATION_FOLDER = /(?:^|\/)(?:migrations?|migrate|alembic)\//;
function isMigration(node) {
  return MIGRATION_FOLDER.test(node.file.path) && !isImported(node);
}
function isLeftToEndToEndTest({ file, execution, may_run }, testNames) {
  const named = testNames.namedAfter(file);
  return execution === "never_ran" && may_run && named.length > 0 && named.every((test) => isEndToEnd(test.file));
}
function isTestable(graph, node) {
  return hasSuiteFor(graph, node) && !isRunByScript(node);
}
function hasSuiteFor({ tests: tests2 }, { file }) {
  if (tests2.length === 0) return true;
  const ofLanguage = tests2.map((test) => test.file).filter(({ language }) => language === file.language);
  const ofPackage = ofLanguage.filter((test) => test.package === file.package);
  return !(ofPackage.length > 0 ? ofPackage : ofLanguage).every(drivesBrowser);
}
function isRunByScript(node) {
  if (isImported(node)) return false;
  const callers = reachableFrom(
    [node],
    ({ incoming }) => incoming.filter((edge) => isResolvedCall(edge) && edge.runs).map(({ from }) => from)
  );
  return callers.has(node.module);
}
function isImported({ module, file }) {
  return module.incoming.some(({ kind, from }) => kind === "load" && from.file !== file);
}

// src/analysis/advice/next-steps.ts
var MAX_ACTIONS = 5;
var ADVISERS = [explainNeverRan, addTest, coverLines, killMutants, coverBranch, assertEffect];
function suggestActions(graph, functions, gaps, tests2) {
  const actions = [];
  for (const [node, row] of functions) {
    if (isMigration(node) || isLeftToEndToEndTest(row, tests2.testNames)) continue;
    const inside = ({ file, line }) => file === row.file && line >= row.line && line <= row.end_line;
    const own2 = {
      branches: gaps.branches.filter(inside),
      survivors: gaps.survivors.filter(inside)
    };
    const step = ADVISERS.map((advise) => advise(row, node, own2, graph)).find((found) => found !== null);
    const isRepeat = actions.some(
      ({ file, line, kind }) => file === row.file && line === step?.line && kind === step.kind
    );
    if (step && !isRepeat)
      actions.push({ file: row.file, name: row.name, ...step, test_file: testFileFor(graph, node, row, tests2) });
    if (actions.length === MAX_ACTIONS) break;
  }
  return actions;
}
function explainNeverRan({ name, line, end_line, has_test, execution }) {
  const message = `Find out why ${name} never ran, although a test has a path to it`;
  return has_test && execution === "never_ran" ? { kind: "never_ran", line, end_line, message } : null;
}
function addTest(row, node, _gaps, graph) {
  const { name, line, end_line, execution } = row;
  const mayBeTested = execution === null ? row.may_run || row.changed_test !== null || row.recorded !== null : execution === "ran";
  if (mayBeTested || node.unit.emptyBody || execution === null && !isTestable(graph, node)) return null;
  const isUsed = node.incoming.some(({ from, runs }) => runs && !from.hub && !from.testCode);
  return { kind: "add_test", line, end_line, message: `Add a test that ${isUsed ? "runs" : "calls"} ${name}` };
}
function coverLines({ name, coverage }, { unit }) {
  const missed = coverage?.missed_lines ?? [];
  if (missed.length === 0) return null;
  const thrown = unit.effects.find(({ type, line }) => type === "ErrorSignal" && missed.includes(line));
  if (thrown)
    return {
      kind: "cover_lines",
      line: thrown.line,
      end_line: thrown.line,
      message: `Add a test for the ${thrown.detail ?? "error"} that ${name} throws`
    };
  return {
    kind: "cover_lines",
    line: at(missed, 0),
    end_line: at(missed, missed.length - 1),
    message: `Add a test that runs the missed ${missed.length === 1 ? "line" : "lines"} of ${name}`
  };
}
function killMutants({ name }, _node, { survivors }) {
  const [first] = survivors;
  const message = `Add a test that catches ${pluralise(survivors.length, "surviving mutant")} of ${name}`;
  return first ? { kind: "kill_mutant", line: first.line, end_line: first.end_line, message } : null;
}
function coverBranch({ name }, _node, { branches: [first] }) {
  return first ? {
    kind: "cover_branch",
    line: first.line,
    end_line: first.line,
    message: `Add a test that takes the other branch in ${name}`
  } : null;
}
function assertEffect({ name, assertions }) {
  const [effect] = assertions?.unasserted ?? [];
  if (!effect) return null;
  const what = effect.type === "ErrorSignal" ? `the ${effect.detail ?? "error"} that ${name} throws` : `the ${effectWords(effect.type).replace(/ it \w+$/, "")} of ${name}`;
  return { kind: "assert_effect", line: effect.line, end_line: effect.line, message: `Assert ${what}` };
}

// src/analysis/advice/unanalysed-lines.ts
import { posix as posix11 } from "node:path";
var MAX_ACTIONS2 = 3;
var TEST_AFFIX = /^test_|(?:[_.-](?:(?:unit)?test|spec)s?|Tests?|Spec)$/;
function coverUnanalysedLines(workspace, coverage) {
  const unanalysed = new Set(coverage?.unanalysed_source.map(({ file }) => file));
  return (coverage?.files ?? []).filter((row) => unanalysed.has(row.file) && row.missed_changed_lines > 0).sort((a, b) => b.missed_changed_lines - a.missed_changed_lines).slice(0, MAX_ACTIONS2).map((row) => {
    const lines = longestMiss(row);
    return {
      kind: "cover_lines",
      file: row.file,
      line: at(lines, 0),
      end_line: at(lines, lines.length - 1),
      name: null,
      test_file: testNamedAfter(workspace, row),
      message: `Add a test that runs the missed ${lines.length === 1 ? "line" : "lines"}`
    };
  });
}
var MAX_GAP = 5;
function longestMiss({ missed_lines: missed }) {
  const runs = [];
  for (const line of missed) {
    const run = runs.at(-1);
    if (run && line - at(run, run.length - 1) <= MAX_GAP) run.push(line);
    else runs.push([line]);
  }
  return runs.reduce((longest, run) => run.length > longest.length ? run : longest);
}
function testNamedAfter({ paths, roles }, { file, package: folder }) {
  const [family, { name }] = [familyOf(file), posix11.parse(file)];
  const tests2 = [...paths].filter(
    (path) => path.includes(name) && familyOf(path) === family && posix11.parse(path).name.replace(TEST_AFFIX, "") === name && roles.isUnanalysedTest(path)
  );
  const own2 = tests2.filter((path) => isWithin(path, folder));
  const best = own2.length > 0 ? own2 : tests2;
  return best.length === 1 ? at(best, 0) : null;
}

// src/analysis/change/other-languages.ts
function changedLanguages(edits, graph) {
  const byLanguage = groupBy(edits.filter(isUnanalysedCode), ({ unanalysed }) => unanalysed.language);
  const tested = byLanguage.size > 0 ? languagesWithTests(graph).map(({ family }) => family) : [];
  return [...byLanguage].map(([name, ofLanguage]) => ({
    name,
    changedFiles: ofLanguage.map(({ file }) => file),
    // Tests in Kotlin or Groovy run Java's code too.
    hasTests: tested.some((family) => name in family.languages)
  }));
}
function changesToUnknownTests(graph, impacts) {
  if (graph.tests.length > 0 || languagesWithTests(graph).length === 0) return [];
  return impacts.filter(({ edit }) => edit.role !== "prose").map(({ edit }) => edit.file);
}
function isUnanalysedCode(edit) {
  return edit.unanalysed !== null && !familyOf(edit.file)?.isScript;
}
function languagesWithTests({ tests: tests2, workspace: { paths, roles } }) {
  const found = /* @__PURE__ */ new Set();
  for (const path of paths) {
    const language = otherLanguageOf(path);
    if (!language || found.has(language) || language.family.isScript) continue;
    if ((tests2.length === 0 || TEST_NAME.test(path)) && roles.isUnanalysedTest(path)) found.add(language);
  }
  return [...found];
}

// src/analysis/selection/quick-check.ts
var MAX_FILES = 3;
function quickCheckFiles({ workspace }, impacts, likely) {
  const changed = impacts.filter(changesCode).flatMap(({ edit }) => workspace.files.get(edit.file) ?? []);
  const languages = new Set(changed.map(({ language }) => language));
  const packages = new Set(changed.map((file) => file.package));
  const preferences = [
    ({ file }) => languages.has(file.language),
    ({ confidence }) => confidence !== "low",
    ({ file }) => checksBehaviour(file),
    ({ file }) => !isEndToEnd(file),
    ({ file }) => packages.has(file.package)
  ];
  const all = likely.flatMap(({ file: path, confidence }) => {
    const file = workspace.files.get(path);
    return file && isRunnable(file) ? [{ file, confidence }] : [];
  });
  const preferred = preferences.reduce((picks, prefers) => picks.some(prefers) ? picks.filter(prefers) : picks, all);
  return preferred.slice(0, MAX_FILES).map(({ file }) => file);
}

// src/workspace/warnings.ts
function invalidProjectFileWarnings(invalidFiles) {
  return [...invalidFiles].sort(([a], [b]) => compareText(a, b)).map(([file, problem]) => ({
    id: "broken-manifest",
    message: `${file} is not valid (${problem}), so imports and test commands that rely on it may be wrong. Fix the file.`,
    file
  }));
}
function unparsedFileWarnings(files) {
  return files.filter(({ facts }) => facts.problem !== void 0).filter(({ role, links }) => role === "source" || links.isTest || links.isImported).map(unparsedWarning);
}
function unparsedWarning({ path, facts }) {
  const message = `${path} was not fully analysed: ${facts.problem?.replace(/\.$/, "")}. Its functions may be missing here, and tests that load it count as affected by any change.`;
  return { id: "unparsed-source", message, file: path };
}
function unanalysedTestsWarnings(linkers) {
  return [...linkers.values()].flatMap(({ tests: tests2 }) => tests2.unanalysed).map(({ folder, option }) => ({
    id: "tests-not-analysed",
    file: null,
    message: `The tests that ${option} adds in ${folder === "." ? "the repository" : folder} are never selected. Run them in a step of their own.`
  }));
}

// src/graph/search/cases.ts
function casesAmong(tests2, nodes) {
  const wanted = /* @__PURE__ */ new Set();
  const files = /* @__PURE__ */ new Set();
  for (const node of nodes) {
    if (!node.file.links.isTest) continue;
    wanted.add(node);
    files.add(node.file);
  }
  return tests2.filter(({ file }) => files.has(file)).map((test) => ({ test, bit: test.bit, cases: test.cases.filter((node) => wanted.has(node)) })).filter(({ cases }) => cases.length > 0);
}

// src/analysis/advice/call-paths.ts
function findCallPaths(graph, tests2, targets) {
  const callers = reachableFrom(targets, ({ incoming }) => incoming.filter(isResolvedCall).map(({ from }) => from));
  const best = /* @__PURE__ */ new Map();
  const cases = /* @__PURE__ */ new Set();
  for (const { starts, follows } of groupByMocks(graph, tests2, callers)) {
    const forward = shortestPaths(starts, { direction: "forward", maxDepth: Infinity, follows });
    for (const visit of targets.flatMap((target) => forward.get(target) ?? []))
      if (visit.depth < (best.get(visit.node)?.depth ?? Infinity)) best.set(visit.node, visit);
    const backward = shortestPaths(targets, { direction: "backward", maxDepth: Infinity, follows });
    for (const start of starts) if (backward.has(start)) cases.add(start);
  }
  const stepsOf3 = (visit) => pathToStart(visit).reverse().filter(isStep);
  return { pathTo: new Map([...best].map(([target, visit]) => [target, stepsOf3(visit)])), cases };
}
function groupByMocks(graph, tests2, callers) {
  const relevantMocks = memoize(
    (mocked) => [...mocked ?? []].flatMap((node) => callers.has(node) ? node.id : []).join()
  );
  const cases = casesAmong(tests2, callers).flatMap((test) => test.cases);
  return [...groupBy(cases, (node) => relevantMocks(graph.mocksOf(node))).values()].map((starts) => {
    const mocked = starts[0] && graph.mocksOf(starts[0]);
    const follows = (edge) => isResolvedCall(edge) && !edge.to.alwaysOverridden && callers.has(edge.to) && !mocked?.has(edge.to);
    return { starts, follows };
  });
}

// src/analysis/selection/whole-package.ts
import { posix as posix12 } from "node:path";
function selectsWholePackage(graph, impact) {
  const { edit, modules, including } = impact;
  if (edit.role === "prose" || isDeclarationFile(edit.file) || snapshotOwners(graph, edit.file).length > 0)
    return false;
  if (edit.code && !changesCode(impact)) return false;
  if (isProjectFile(edit.file)) return true;
  if (including.some(({ file }) => file.package === edit.package)) return false;
  if (edit.role === "excluded")
    return posix12.dirname(edit.file) === edit.package && !languageOf(edit.file)?.semantics.loadsWholeFolders;
  if (isCompiledWithTests(edit.file)) return false;
  const module = graph.nodesOf.get(edit.file)?.[0];
  const imported = module ? isImported2(module) : modules.length > 0;
  const isData = edit.role === "other" || edit.role === "test" && !module?.file.test && !edit.heldTests;
  return isData && !imported;
}
function isCompiledWithTests(path) {
  const language = languageOf(path);
  return language?.semantics.loadsWholeFolders === true && language.files.roleOf(posix12.basename(path), []) === "test";
}
function packageFolderOf({ workspace }, { edit }) {
  if (edit.role !== "other" || isProjectFile(edit.file) || edit.previousFile) return edit.package;
  const folders = [...workspace.linkers.values()].flatMap((linker) => linker.packageFolderOf?.(edit.file) ?? []);
  return folders.find((folder) => isWithin(folder, edit.package)) ?? edit.package;
}
function isImported2({ incoming, file }) {
  const extension = posix12.extname(file.path);
  const spellsExtension = ({ from }) => from.file.facts.imports.some(
    ({ kind, specifier }) => kind === "computed" && posix12.extname(specifier) === extension
  );
  return incoming.some(
    ({ kind, from }) => kind === "load" && (!from.hub || extension !== "" && from.incoming.some(spellsExtension))
  );
}
function testsOfPackages(graph, folder, impacts) {
  const files = impacts.map(({ edit }) => edit.file);
  return [folder, ...packagesNaming(graph.workspace, files)].flatMap((each) => testsOfPackage(graph, each));
}
function snapshotOwners({ tests: tests2 }, path) {
  const owners = LANGUAGES.flatMap(({ files }) => files.snapshots?.ownerOf(path) ?? []);
  return owners.length > 0 ? tests2.filter(({ file }) => owners.includes(file.path)) : [];
}
function packagesNaming(workspace, files) {
  const endings = files.map((file) => file.split("/").slice(-2).join("/")).filter((ending) => ending.includes("/")).map((ending) => ending.replace(/\.json$/, ""));
  const naming = [...workspace.projectTexts].filter(([, text]) => endings.some((ending) => text.includes(ending)));
  return unique(naming.map(([path]) => workspace.roles.packageOf(path)));
}
function testsOfPackage(graph, folder) {
  if (folder === ".") return graph.tests;
  const modules = [...graph.nodesOf.keys()].filter((path) => isWithin(path, folder)).flatMap((path) => graph.nodesOf.get(path)?.[0] ?? []);
  return testsIn(graph.tests, modules, graph.loadedBy);
}

// src/analysis/advice/may-run.ts
import { posix as posix13 } from "node:path";
function findMayRun(graph, tests2, targets, accepts = () => true) {
  if (targets.length === 0 || tests2.length === 0) return /* @__PURE__ */ new Set();
  const untested = subcommandsThatNoTestNames(graph);
  const mockedIn = filesThatAlwaysMock(graph, tests2);
  const reaching = findReachingTests(
    tests2.map((test) => ({ ...test, roots: test.cases })),
    (edge) => isEvidence(edge) && accepts(edge) && !(untested.has(edge.to.file) && isCallFromOutside(edge)),
    (node) => graph.loadedBy(node) & ~(mockedIn.get(node) ?? 0n)
  );
  return new Set(targets.filter((target) => reaching(target) !== 0n));
}
function isEvidence(edge) {
  const { kind, runs, to } = edge;
  if (leadsToLibraryType(edge)) return true;
  if (!runs || !isDefinite(edge) || to.hub && kind !== "dispatch" || to.alwaysOverridden) return false;
  if (kind !== "implicit_member" || to.testCode || to.kind === "class") return true;
  return to.overrides || to.has(TRAITS.implicit);
}
function leadsToLibraryType({ kind, from, to }) {
  if (to.kind !== "class") return false;
  return kind === "implicit_member" ? isInterface(from) : kind === "reference" && isInterface(to);
}
function isInterface({ file, unitId }) {
  return file.facts.containers.some(({ kind, unit }) => kind === "interface" && unit === unitId);
}
function subcommandsThatNoTestNames({ subcommandHandlers, workspace }) {
  const named = new Set(subcommandHandlers.map(({ file }) => file));
  if (named.size === 0) return named;
  const sources = [...workspace.files.values()].filter(({ role }) => role === "source");
  const folders = [...groupBy(sources, ({ path }) => posix13.dirname(path)).values()];
  const mostlyNamed = folders.filter(
    (files) => files.filter((file) => named.has(file)).length > Math.max(files.length / 2, 1)
  );
  return new Set(mostlyNamed.flat().filter((file) => !named.has(file)));
}
function isCallFromOutside({ from, to, kind }) {
  return kind !== "load" && !from.testCode && posix13.dirname(from.file.path) !== posix13.dirname(to.file.path);
}
function filesThatAlwaysMock({ mocksOf }, tests2) {
  const files = /* @__PURE__ */ new Map();
  for (const { cases, bit } of tests2) {
    const [first = [], ...others] = new Set(cases.map((node) => mocksOf(node)));
    for (const node of first) if (others.every((set) => set?.has(node))) files.set(node, (files.get(node) ?? 0n) | bit);
  }
  return files;
}

// src/analysis/advice/changed-tests.ts
function findChangedTests(graph, impacts, targets) {
  const files = changedCases(graph, impacts);
  const resolved = findCallPaths(graph, files, targets);
  const reaching = findReachingTests(files, isDefiniteOrPossible, graph.loadedBy);
  const inferred = findMayRun(graph, files, targets, (edge) => !guessesMethod(edge));
  const possible = sum(
    testsIn(files, targets, reaching).map(({ cases }) => cases.filter((node) => !resolved.cases.has(node)).length)
  );
  return {
    files,
    counts: { total: sum(files.map(({ cases }) => cases.length)), reach: resolved.cases.size, may_reach: possible },
    reachOf(target) {
      if (resolved.pathTo.has(target)) return "reaches";
      if (inferred.has(target)) return "may_reach";
      return reaching(target) !== 0n ? "not_ruled_out" : null;
    }
  };
}
function guessesMethod({ kind, to }) {
  return kind === "same_name" || kind === "guessed_call" || kind === "implicit_member" && isSourceFunction(to);
}
function changedCases(graph, impacts) {
  const changed = impacts.flatMap((impact) => changedTestCode(graph, impact));
  const users = reachableFrom(
    changed,
    ({ incoming }) => incoming.filter(({ from, kind }) => from.testCode && kind === "inline").map(({ from }) => from)
  );
  const files = new Set([...users].map(({ file }) => file));
  return graph.tests.flatMap((test) => {
    const cases = (files.has(test.file) ? writtenCases(test) : []).filter((node) => users.has(node));
    return cases.length > 0 ? { ...test, cases, roots: cases } : [];
  });
}
function writtenCases({ file, cases, roots }) {
  const ignored = file.role === "source" || cases.length === 0 ? roots.filter(({ unit }) => unit.kind === "test") : [];
  return unique([...cases, ...ignored.filter(({ unit }) => file.role === "source" || !unit.disabled)]);
}
function changedTestCode(graph, impact) {
  const { edit, bodies, declarations, modules } = impact;
  if (!edit.code)
    return [
      ...snapshotOwners(graph, edit.file).flatMap(({ cases }) => cases),
      ...isTestData(impact) ? specificReaders(impact).filter(({ testCode }) => testCode) : []
    ];
  if (!changesCode(impact)) return [];
  const own2 = [...bodies, ...declarations].filter(({ testCode }) => testCode);
  const specific = own2.filter(({ unit }) => unit.kind !== "suite" && unit.kind !== "class");
  if (specific.length > 0) return specific;
  return own2.length > 0 ? own2 : modules.filter(({ testCode }) => testCode);
}
function isTestData({ edit, readers }) {
  return edit.role === "other" && (isInTestFolder(edit.file) || readers.every(({ testCode }) => testCode));
}

// src/analysis/recording/evidence.ts
function recordedFunction(runs, node) {
  const count = runs?.testsOf(runs.ranNode(node)).files.length ?? 0;
  return runs && count > 0 ? { commit: runs.recording.commit, test_files: count } : null;
}
function changedFunctionsRun(runs, impacts) {
  const byTest = /* @__PURE__ */ new Map();
  for (const node of impacts.flatMap(({ bodies }) => bodies).filter(isSourceFunction))
    for (const test of runs?.testsThatRan(node).files ?? []) append(byTest, test, node);
  return byTest;
}
var POOR_SELECTION = { files: 10, share: 0.5 };
function recordingMayHelp({ tests: tests2 }, impacts, affected, select) {
  const recordable = affected.filter(({ file }) => file.test?.runners.some(({ name }) => RECORDED_RUNNERS.has(name)));
  const isPoor = (count) => count >= POOR_SELECTION.files && count >= POOR_SELECTION.share * tests2.length;
  if (!isPoor(recordable.length)) return false;
  const others = select(
    impacts.map(
      (impact) => impact.edit.role === "source" ? { ...impact, bodies: [], users: [], rebound: [] } : impact
    )
  );
  return isPoor(recordable.length - others.length);
}

// src/analysis/attribution/risk.ts
var RISK_FACTOR = {
  direct_unit: 0.1,
  closure: 0.4,
  trait_resolved: 0.5,
  public_api: 0.6,
  cli_entry: 0.7,
  none: 1
};
var CALLS = /* @__PURE__ */ new Set(["call", "callback", "public_api"]);
var EXECUTION_ORDER = ["never_ran", null, "ran"];
function riskRows(nodes, evidence) {
  const attributed = evidence.attribute(nodes);
  return (node) => riskRow(node, attributed.get(node), evidence);
}
function riskRow(node, attribution, { churn, coverage, runs }) {
  const method = attribution?.method ?? "none";
  const location = locationOf(node);
  const fanIn = countCallers(node);
  const commits = churn && (churn.get(location.file) ?? 0);
  const risk = (node.unit.complexity + 1) * (fanIn + 1) * RISK_FACTOR[method] * (commits ? Math.log2(commits + 1) : 1);
  return {
    id: `${location.file}:${location.line}:${location.name}`,
    ...location,
    end_line: node.unit.endLine,
    bucket: attribution ? "attributed" : fanIn > 0 ? "reachable_unattributed" : "orphan_entry",
    has_test: attribution !== void 0,
    attribution_method: method,
    attribution_depth: attribution?.test ? attribution.path.length : null,
    test: attribution?.test ? locationOf(attribution.test) : null,
    call_path: attribution?.path.map(locationOf) ?? [],
    execution: executionOf(node, coverage),
    recorded: recordedFunction(runs, node),
    complexity: node.unit.complexity,
    fan_in: fanIn,
    churn: commits,
    risk: Math.round(risk * 100) / 100
  };
}
function riskiestFirst(a, b) {
  return b.risk - a.risk || compareText(a.file, b.file) || a.line - b.line || compareText(a.name, b.name);
}
function neverRanFirst(a, b) {
  const rankOf = ({ execution, recorded }) => EXECUTION_ORDER.indexOf(execution ?? (recorded && "ran"));
  return rankOf(a) - rankOf(b) || riskiestFirst(a, b);
}
function countCallers(node) {
  const callers = new Set(node.incoming.filter(({ kind }) => CALLS.has(kind)).map(({ from }) => ownerOf(from)));
  callers.delete(node);
  return callers.size;
}
function executionOf({ file, unit }, coverage) {
  const measured = coverage?.files.get(file.path);
  if (!measured) return null;
  const entered = measured.functions.get(unit.line);
  const hits = [];
  for (let line = unit.line + 1; line <= unit.endLine; line++) {
    const count = measured.lines.get(line);
    if (count !== void 0) hits.push(count);
  }
  if (hits.length === 0 && entered !== void 0) hits.push(entered);
  if (hits.length === 0) return null;
  return hits.some((count) => count > 0) ? "ran" : "never_ran";
}

// src/graph/direct-edges.ts
function directCallees({ outgoing }, follows) {
  const callees = [];
  for (const { kind, to } of outgoing.filter(follows)) {
    if (kind === "dispatch" && to.hub) for (const method of directCallees(to, follows)) callees.push(method);
    else callees.push(to);
  }
  return callees;
}
function directCallers(node, follows) {
  return edgesTo(node).filter(follows).map(({ from }) => from);
}
function edgesTo(node) {
  const edges = [];
  for (const edge of node.incoming) {
    if (edge.kind !== "dispatch" || !edge.from.hub) edges.push(edge);
    else for (const call of edge.from.incoming) edges.push({ ...call, to: node });
  }
  return edges;
}

// src/analysis/assertions/run-by-tests.ts
function runByTests(isTest2) {
  const known = /* @__PURE__ */ new Map();
  const isKnownToRun = (node) => known.get(node) ?? isTest2(node);
  const search2 = (start) => {
    const runs = /* @__PURE__ */ new Map();
    const pending = [start];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (known.has(node)) continue;
      known.set(node, false);
      for (const edge of node.incoming) {
        if (!edge.runs || !isDefiniteOrPossible(edge)) continue;
        if (isKnownToRun(edge.from)) {
          for (const reached of reachableFrom([node], (from) => runs.get(from) ?? [])) known.set(reached, true);
          return true;
        }
        append(runs, edge.from, node);
        pending.push(edge.from);
      }
    }
    return false;
  };
  return (node) => isKnownToRun(node) || !known.has(node) && search2(node);
}

// src/analysis/assertions/callers.ts
var MAX_CALLERS = 400;
function findCallers(graph, targets) {
  const testFiles = new Map(graph.tests.map((test) => [test.file, test]));
  const casesOf = memoize((file) => new Set(testFiles.get(file)?.cases));
  const isCase = (node) => node.file.links.isTest && casesOf(node.file).has(node);
  const loading = new Set(testsIn(graph.tests, targets, graph.loadedBy).map(({ file }) => file));
  const isRun = runByTests(
    (node) => (!node.file.links.isTest || loading.has(node.file)) && (node.kind === "test" || isCase(node))
  );
  const searchCallers = (target, follows) => {
    const nodes = /* @__PURE__ */ new Set([target]);
    let complete = true;
    for (const node of nodes) {
      complete &&= !mayHaveUnknownCallers(node);
      for (const edge of edgesTo(node)) {
        const { from } = edge;
        const isFollowed = follows(edge);
        const hasRoom = nodes.size < MAX_CALLERS || from.testCode;
        if (complete && (allowsIndirectCall(edge) || isFollowed && !hasRoom) && isRun(from)) complete = false;
        if (isFollowed && hasRoom && isRun(from)) nodes.add(from);
      }
    }
    const tests2 = [...nodes].filter((node) => isCase(node) && !graph.mocksOf(node)?.has(target));
    const inactiveTests = [...nodes].filter((node) => node.kind === "test" && !isCase(node));
    return { nodes, tests: tests2, inactiveTests, complete: complete && tests2.every(({ kind }) => kind === "test") };
  };
  return (target) => {
    const known = searchCallers(target, isAttributableCall);
    if (known.tests.length === 0) return null;
    if (!known.complete) return known;
    const possible = searchCallers(target, (edge) => isAttributableCall(edge) || edge.kind === "guessed_call");
    return possible.complete ? possible : { ...known, complete: false };
  };
}
function allowsIndirectCall({ kind, from, to, runs }) {
  return kind === "spawn" || kind === "subcommand" || kind === "reference" && runs && !from.hub && from !== to.parent;
}
function mayHaveUnknownCallers(node) {
  const { kind, overrides, testCode, parent, called, file } = node;
  if (parent?.kind === "class" && file.language.semantics.constructors.includes(simpleName(node)))
    return parent.incoming.some(allowsIndirectCall);
  if (overrides || node.has(TRAITS.implicit | TRAITS.decorated)) return true;
  return !testCode && kind === "closure" && !called;
}

// src/analysis/assertions/spans.ts
function isSameSpan(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}
function contains(outer, inner) {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}
function byStart(a, b) {
  return a.span[0] - b.span[0];
}
function itemsWithin(items, [start, end]) {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = low + high >>> 1;
    if (at(items, middle).span[0] < start) low = middle + 1;
    else high = middle;
  }
  const found = [];
  for (let item = items[low]; item && item.span[0] < end; item = items[++low])
    if (item.span[1] <= end) found.push(item);
  return found;
}

// src/analysis/assertions/helpers.ts
var Helpers = class {
  #graph;
  #codeOf;
  #nodesByStart = memoize(
    (file) => this.#nodesOf(file).map((node) => ({ node, span: node.unit.span })).sort(byStart)
  );
  /** By depth, the helpers that a unit has an edge to and that may have assertions within that many levels. */
  #assertingCallees = memoize((depth) => {
    const mayAssert = memoize(
      (helper) => this.#codeOf(helper).assertionsIn(helper.unit.span).length > 0 || this.mayAssertFor(helper, depth - 1)
    );
    return memoize((node) => directCallees(node, isAttributableCall).filter(isHelper).filter(mayAssert));
  });
  /** The files that may call a helper of a file. */
  #helperUsers = memoize(
    (file) => testCodeFilesOf(
      this.#nodesOf(file).filter(isHelper).flatMap((helper) => directCallers(helper, isAttributableCall))
    )
  );
  constructor(graph, codeOf2) {
    this.#graph = graph;
    this.#codeOf = codeOf2;
  }
  /** Whether the text of a test or helper may call a helper outside it that has assertions, within `depth` levels. */
  mayAssertFor(caller, depth) {
    if (depth === 0) return false;
    const calleesOf = this.#assertingCallees(depth);
    const callsOne = (node) => calleesOf(node).some((helper) => !isDefinedIn(helper, caller));
    for (let node = caller; node; node = node.parent) if (callsOne(node)) return true;
    return itemsWithin(this.#nodesByStart(caller.file), caller.unit.span).some(({ node }) => callsOne(node));
  }
  /**
   * For each file of tests, the files in which a trace can find a resolved call of `target`: itself, and those whose
   * helpers it uses. It goes by file because a trace follows a variable to set-up code anywhere in its file.
   */
  callingFilesOf(target) {
    const callingFiles = /* @__PURE__ */ new Map();
    for (const file of testCodeFilesOf(directCallers(target, isResolvedOrDispatched)))
      for (const user of reachableFrom([file], this.#helperUsers)) append(callingFiles, user, file);
    return callingFiles;
  }
  #nodesOf({ path }) {
    return this.#graph.nodesOf.get(path) ?? [];
  }
};
function isHelper(node) {
  return node.testCode && (node.kind === "function" || node.kind === "variable");
}
function isDefinedIn(helper, { file, unit }) {
  return helper.file === file && contains(unit.span, helper.unit.span);
}
function testCodeFilesOf(nodes) {
  return unique(nodes.filter(({ testCode }) => testCode).map(({ file }) => file));
}

// src/analysis/assertions/origins.ts
function asInput(origin) {
  return { ...origin, relation: "input" };
}
function resultAsInput(origin) {
  return origin.relation === "result" ? asInput(origin) : origin;
}
function resultAsError(origin) {
  return origin.relation === "result" ? { ...origin, relation: "error" } : origin;
}

// src/analysis/assertions/test-code.ts
var TRACED_KINDS = ["call", "pass", "read"];
var ASSERTION_LIKE_NAME = /^_?(?:assert|expect|check|verify|fail)/;
var SPY_FACTORY_NAME = /^(?:fn|spy|spyOn|stub|\w*Mock|mock[A-Z]\w*)$/;
var TestCode = class {
  #facts;
  #receiverNames;
  // Each of these is built on first use, since most files are only asked for their assertions.
  #sites;
  #assertions;
  #assignments;
  #callsByVariable;
  #imported;
  /** Each span is written as a string, so that it is compared by value. */
  #errorSpans;
  constructor({ facts, language }) {
    this.#receiverNames = language.semantics.receiverNames;
    this.#facts = facts;
  }
  get sites() {
    this.#sites ??= this.#facts.sites.filter((site) => site.span !== void 0 && TRACED_KINDS.includes(site.kind)).sort(compareSites);
    return this.#sites;
  }
  sitesIn(span) {
    return itemsWithin(this.sites, span);
  }
  assertionsIn(span) {
    this.#assertions ??= this.#facts.assertions.toSorted(byStart);
    return itemsWithin(this.#assertions, span);
  }
  /** Also true of a call such as `verifyCart(cart)`, which may be an assertion of a library that we do not know. */
  mayAssertIn(span) {
    const isNamedLikeAssertion = (site) => site.kind === "call" && ASSERTION_LIKE_NAME.test(this.nameOf(site.value));
    return this.assertionsIn(span).length > 0 || this.sitesIn(span).some(isNamedLikeAssertion);
  }
  /** The sites in `span` that are not inside another: in `f(g(x)) + h()`, the calls of `f` and `h`. */
  outermostIn(span) {
    return outermost(this.sitesIn(span));
  }
  /** The sites directly inside a site: in `f(g(x), y)`, the call of `g` and the use of `y`. */
  childrenOf({ span }) {
    return outermost(this.sitesIn(span).filter((site) => !isSameSpan(site.span, span)));
  }
  variablesPassedTo(call) {
    return this.childrenOf(call).map(({ kind, value }) => kind === "call" ? null : this.variableOf(value)).filter((variable) => variable !== null);
  }
  /** The calls in `span` that have the variable as their receiver or as an argument. */
  callsGiven(variable, span) {
    this.#callsByVariable ??= this.#groupCallsByVariable();
    return itemsWithin(this.#callsByVariable.get(variable) ?? [], span);
  }
  /**
   * The variable that a value is, or is part of: `cart` for `cart.items[0]`. `self.cart` counts as a variable of its
   * own, keyed by its name, so that a test's `self.cart` matches the one that `setUp` assigns.
   */
  variableOf(id) {
    const value = at(this.#facts.values, id);
    if (value.kind === "variable") return String(id);
    if (value.kind !== "member" && value.kind !== "element") return null;
    const object2 = at(this.#facts.values, value.of);
    return value.kind === "member" && object2.kind === "variable" && this.#receiverNames.includes(object2.name) ? `.${value.name}` : this.variableOf(value.of);
  }
  /** Whether a value taken from the span is a caught error: `f().unwrap_err()`, or `with raises(E) as caught: f()`. */
  evaluatesToError(span) {
    this.#errorSpans ??= new Set(
      this.#facts.assertions.filter(({ type }) => type === "error_check").flatMap((check2) => [check2.span, ...blocksOf(check2)].map(String))
    );
    return this.#errorSpans.has(String(span));
  }
  isMember(id) {
    return at(this.#facts.values, id).kind === "member";
  }
  isImported(variable) {
    this.#imported ??= new Set(this.#facts.imported.map(String));
    return this.#imported.has(variable);
  }
  /** Whether it is Testing Library's `screen`, which shows whatever was last rendered. */
  isScreen(variable) {
    return variable !== null && this.isImported(variable) && this.nameOf(Number(variable)) === "screen";
  }
  /** If the unit's signature was not recorded, as is usual in test code, any variable that is not imported may be. */
  mayBeParameter(variable, unit) {
    const signature = unit.kind === "function" ? unit.signature : null;
    const value = this.#facts.values[Number(variable)];
    if (value?.kind !== "variable" || this.isImported(variable)) return false;
    return signature?.parameters.some(({ name }) => name === value.name) ?? true;
  }
  /** Whether the expression creates a spy, which records how it is called: `vi.fn()`, `Mock()`. */
  createsSpy(span) {
    const [site] = this.outermostIn(span);
    return site !== void 0 && SPY_FACTORY_NAME.test(this.nameOf(site.value));
  }
  /**
   * The assignment that gives the variable its value at `offset` of a test. That is the test's own latest one. If it
   * has none, it is one in set-up code, such as `beforeEach`: the nearest above the test, or else the nearest below.
   */
  assignmentAt(variable, test, offset) {
    this.#assignments ??= groupBy(this.#facts.assignments, ({ target }) => this.variableOf(target));
    const assignments = this.#assignments.get(variable) ?? [];
    const inSetup = assignments.filter(({ unit }) => !this.#isInTest(unit));
    return assignments.findLast(({ source }) => source[0] >= test[0] && source[1] <= offset) ?? inSetup.findLast(({ source }) => source[1] <= test[0]) ?? inSetup.find(({ source }) => source[0] >= test[1]);
  }
  /** The last name in an expression, `fn` for `vi.fn`, or '' if it has none. */
  nameOf(id) {
    const value = at(this.#facts.values, id);
    if (value.kind === "first") return value.options.map((option) => this.nameOf(option)).find(Boolean) ?? "";
    return "name" in value ? value.name : "";
  }
  /** Every name in a chain: `request` and `get` for `request(app).get`. */
  namesOf(id) {
    const names = [];
    for (let next = id; next !== void 0; ) {
      const value = at(this.#facts.values, next);
      if ("name" in value) names.unshift(value.name);
      next = "of" in value ? value.of : "options" in value ? value.options[0] : void 0;
    }
    return names;
  }
  #groupCallsByVariable() {
    const calls = /* @__PURE__ */ new Map();
    for (const call of this.sites.filter(({ kind }) => kind === "call")) {
      for (const variable of [this.variableOf(call.value), ...this.variablesPassedTo(call)]) {
        if (variable !== null && calls.get(variable)?.at(-1) !== call) append(calls, variable, call);
      }
    }
    return calls;
  }
  #isInTest(id) {
    if (id === null) return false;
    const { kind, parent } = at(this.#facts.units, id);
    return kind === "test" || this.#isInTest(parent);
  }
};
function blocksOf({ span, subjects }) {
  return subjects.filter(([start]) => start >= span[1]);
}
function compareSites(a, b) {
  return a.span[0] - b.span[0] || b.span[1] - a.span[1] || TRACED_KINDS.indexOf(a.kind) - TRACED_KINDS.indexOf(b.kind);
}
function outermost(sites) {
  let end = -1;
  return sites.filter(({ span }) => {
    if (span[1] <= end) return false;
    end = span[1];
    return true;
  });
}

// src/analysis/assertions/traced-assertions.ts
var MAX_HELPER_DEPTH = 3;
function assertionsOf(tracer, test) {
  return assertionsIn(tracer, { node: test, caller: null }, MAX_HELPER_DEPTH).sort((a, b) => a.offset - b.offset);
}
var TracedAssertion = class {
  #tracer;
  #frame;
  #assertion;
  /** The other assertions of a helper that this one stands for. */
  #merged;
  constructor(tracer, frame, assertion) {
    this.#tracer = tracer;
    this.#frame = frame;
    this.#assertion = assertion;
  }
  get type() {
    return this.#assertion.type;
  }
  /** It checks the length or the items of a collection. */
  get ofContents() {
    return this.#assertion.ofContents;
  }
  /** See `Assertion.expectsSuccess`. */
  get expectsSuccess() {
    return this.#assertion.expectsSuccess === true;
  }
  /** It checks the block that follows it, as `#[should_panic]` does. */
  get ofBlock() {
    return blocksOf(this.#assertion).length > 0;
  }
  /** Its position in the test. For an assertion in a helper, that of the test's call to the helper. */
  get line() {
    return (callInTest(this.#frame) ?? this.#assertion).line;
  }
  get offset() {
    return (callInTest(this.#frame) ?? this.#assertion).span[0];
  }
  /** Where it is written. For an assertion in a helper, also each call on the way from the test. */
  get places() {
    const places = [{ file: this.#frame.node.file.path, span: this.#assertion.span }];
    for (let { caller } = this.#frame; caller; caller = caller.frame.caller)
      places.push({ file: caller.frame.node.file.path, span: caller.call.span });
    return places.concat(this.#merged?.flatMap((other) => other.places) ?? []);
  }
  /** The functions that produced or changed the checked value, the likeliest first. */
  get origins() {
    const { subjects } = this.#assertion;
    const found = fastFlatMap(subjects, (subject) => this.#trace(subject));
    return found[0]?.relation === "input" && subjects.length > 1 ? found.map(asInput) : found;
  }
  /** The function of the first of `origins`. The later operands are traced only if the earlier ones have no origin. */
  get likeliestFunction() {
    for (const subject of this.#assertion.subjects) {
      const [origin] = this.#trace(subject);
      if (origin) return origin.target;
    }
    return void 0;
  }
  /** It checks a local variable or a call's result, and no origin was found: `let runs = 0; expect(runs)`. */
  get unknownOrigin() {
    const hasNothingToTrace = (subject) => this.#tracer.hasNothingToTrace(this.#frame, subject);
    return this.origins.length === 0 && !this.#assertion.subjects.every(hasNothingToTrace);
  }
  /** An operand is a variable with no origin, which may hold an expected error: `odd` in `assert_eq!(half(1), odd)`. */
  get hasUntracedVariable() {
    const code = this.#tracer.codeOf(this.#frame.node);
    return this.#assertion.subjects.some(
      (subject) => code.outermostIn(subject).some(({ kind }) => kind !== "call") && this.#trace(subject).length === 0
    );
  }
  merge(other) {
    this.#merged ??= [];
    this.#merged.push(other);
  }
  #trace(subject) {
    return this.#tracer.trace(this.#frame, subject, this.type === "error_check");
  }
};
function assertionsIn(tracer, frame, depth) {
  const { node } = frame;
  const code = tracer.codeOf(node);
  const sites = tracer.helpers.mayAssertFor(node, depth) ? code.sitesIn(node.unit.span) : [];
  const helperCalls = sites.filter((call) => tracer.helpersOf(node, call).length > 0).map((call) => ({ call, assertions: helperAssertions(tracer, frame, call, depth) })).filter(({ assertions }) => assertions.length > 0);
  return code.assertionsIn(node.unit.span).filter((assertion) => !helperCalls.some(({ call }) => isSameSpan(call.span, assertion.span))).map((assertion) => new TracedAssertion(tracer, frame, assertion)).concat(helperCalls.flatMap(({ assertions }) => assertions));
}
function helperAssertions(tracer, frame, call, depth) {
  const helpers = tracer.helpersOf(frame.node, call).filter((helper) => !isDefinedIn(helper, frame.node));
  const assertions = helpers.flatMap((node) => assertionsIn(tracer, { node, caller: { frame, call } }, depth - 1));
  const byType = groupBy(assertions, ({ type }) => type);
  const firstOf = /* @__PURE__ */ new Map();
  for (const assertion of assertions) {
    const { type, expectsSuccess } = assertion;
    const key = byType.get(type)?.length === 1 ? type : `${type} ${expectsSuccess} ${assertion.likeliestFunction?.id}`;
    const first = firstOf.get(key);
    if (first) first.merge(assertion);
    else firstOf.set(key, assertion);
  }
  return [...firstOf.values()];
}
function callInTest({ caller }) {
  return caller ? callInTest(caller.frame) ?? caller.call : void 0;
}

// src/analysis/assertions/harnesses.ts
import { posix as posix14 } from "node:path";

// src/analysis/assertions/commands.ts
var Commands = class {
  #graph;
  #all = memoize(
    ({ nodes }) => nodes.filter(isFunction).flatMap((node) => node.unit.decorators.flatMap((id) => commandOf(node, id) ?? []))
  );
  constructor(graph) {
    this.#graph = graph;
  }
  /**
   * The commands that `program`, a function or a variable, runs for the strings in `callers`. Strings have no position,
   * so a test that names two commands of the product gives none.
   */
  runBy(program, callers) {
    const all = this.#all(this.#graph);
    const registered = all.filter((command) => isRegisteredOn(command, program));
    const isGroup = registered.length > 0 || all.some((command) => command.node === program && command.isGroup);
    if (isFunction(program) && !isGroup) return [program];
    const paths = new Set(program.testCode ? [] : [program.file.path, ...program.file.importedPaths]);
    const words = new Set(callers.flatMap(stringsOf));
    const named = all.filter((command) => !command.isGroup && (registered.includes(command) || paths.has(command.node.file.path))).map(({ node }) => node).filter((node) => words.has(simpleName(node).replace(/_(?:command|cmd)$/, "")));
    if (named.length > 0) return named.length === 1 || program.testCode ? named : [];
    return !isFunction(program) && registered.length === 1 ? [at(registered, 0).node] : [];
  }
};
function commandOf(node, decorator) {
  const { values } = node.file.facts;
  const value = at(values, decorator);
  if (value.kind === "result") return commandOf(node, value.of);
  if (!("name" in value) || value.name !== "command" && value.name !== "group") return null;
  const object2 = value.kind === "member" ? at(values, value.of) : null;
  return { node, registry: object2?.kind === "variable" ? object2.name : null, isGroup: value.name === "group" };
}
function isRegisteredOn({ node, registry }, program) {
  if (registry !== simpleName(program)) return false;
  if (node.file === program.file) return node.parent === program.parent;
  return node.testCode === program.testCode && node.file.importedPaths.includes(program.file.path);
}
function stringsOf({ file: { facts }, unit }) {
  return facts.strings.filter(([id]) => facts.units[id] === unit).map(([, text]) => text.replaceAll("-", "_"));
}

// src/analysis/assertions/harnesses.ts
var RUNNER = /^invoke$/;
var RENDERER = /^(?:render|mount|shallow)(?:[A-Z]\w*)?$|[a-z](?:Render|Mount)$/;
var CLIENT = /client|request|agent|supertest|api|server/i;
var RENDERED = /^(?:use)?[A-Z]/;
var TESTING_MODULE = /(?:^|\/)(testing|test[-_]?(?:utils?|helpers?|client))[/.]/i;
var MAX_DEPTH = 3;
var Harnesses = class {
  #graph;
  #codeOf;
  #commands;
  #testCallers = memoize(({ incoming }) => incoming.filter(({ from }) => from.testCode).length);
  constructor(graph, codeOf2) {
    this.#graph = graph;
    this.#codeOf = codeOf2;
    this.#commands = new Commands(graph);
  }
  /** The product functions that the call hands to a harness, the likeliest first. Null if it is not a harness's. */
  codeRunBy(call) {
    const { test, node, site } = call;
    const kind = this.#kindOf(call);
    if (!kind) return null;
    const callees = this.#graph.calleesOf(node.file, site).nodes.filter(isSourceFunction);
    if (!callees.every((callee) => isHarnessCode(callee, test.file))) return null;
    const isOurs = callees.length > 0;
    const used = kind === "runner" ? this.#usedByCommand(call, isOurs) : kind === "client" ? this.#usedByHandler(call) : this.#rendered(call);
    const targets = unique(used).filter((target) => isSourceFunction(target) && !isHarnessCode(target, test.file));
    return targets.length > 0 || isOurs ? this.#likeliestFirst(targets, test) : null;
  }
  #kindOf({ node, site }) {
    if (site.kind !== "call") return null;
    const code = this.#codeOf(node);
    const name = code.nameOf(site.value);
    if (RUNNER.test(name)) return "runner";
    if (RENDERER.test(name)) return "renderer";
    const isClient = code.namesOf(site.value).some((part) => CLIENT.test(part));
    return isClient && node.file.facts.http.some((fact) => isRequestAt(fact, site)) ? "client" : null;
  }
  /** The handler of the request's route. For one that the test defines, the code that it uses and the test names. */
  #usedByHandler({ test, node, site }) {
    const handler = this.#graph.requestsOf(node).find(({ span }) => isSameSpan(span, site.span))?.handler;
    if (!handler?.testCode) return handler ? [handler] : [];
    return this.#productCodeOf(handler, MAX_DEPTH).filter((used) => mentions(titleOf(test), simpleName(used)));
  }
  /** The command that a runner is given as its first argument. For one that the test defines, the code that it uses. */
  #usedByCommand({ test, node, site }, isOurs) {
    const program = this.#argumentsOf(node, site)[0];
    if (!program) return [];
    const { passed } = this.#graph.calleesOf(node.file, program);
    if (passed.length === 0) return isOurs ? this.#usedIn(node, program.span, MAX_DEPTH) : [];
    return passed.flatMap((entry) => {
      const commands = this.#commands.runBy(entry, [test, node]);
      const own2 = entry.testCode && (isOurs || isFunction(entry)) ? [entry] : [];
      return [...commands, ...own2].flatMap((command) => this.#productCodeOf(command, MAX_DEPTH));
    });
  }
  #rendered({ test, node, site }) {
    const element = this.#argumentsOf(node, site)[0];
    const given = element ? this.#usedIn(node, [element.span[0], site.span[1]], MAX_DEPTH) : [];
    const ofHelper = this.#graph.calleesOf(node.file, site).nodes.flatMap((callee) => this.#productCodeOf(callee, MAX_DEPTH)).filter((used) => mentions(titleOf(test), outerName(used)));
    return [...given, ...ofHelper].filter((used) => RENDERED.test(simpleName(used))).flatMap((used) => used.unit.kind === "class" ? this.#renderMethodOf(used) : used);
  }
  /** The sites directly inside a call, without that of its receiver: `CliRunner()` in `CliRunner().invoke(cli)`. */
  #argumentsOf(node, call) {
    return this.#codeOf(node).childrenOf(call).filter(({ span }) => span[0] > call.span[0]);
  }
  /**
   * The product code that a span of test code calls or passes, itself or through the test's functions and variables.
   */
  #usedIn(node, span, depth) {
    if (depth === 0) return [];
    const code = this.#codeOf(node);
    return code.sitesIn(span).flatMap((site) => {
      const { nodes, passed } = this.#graph.calleesOf(node.file, site);
      const variable = site.kind === "pass" && passed.length === 0 ? code.variableOf(site.value) : null;
      const assigned = variable === null ? void 0 : code.assignmentAt(variable, node.unit.span, site.span[0]);
      return [
        // A nested function, such as the one that a decorator factory returns, is a detail of the function around it.
        ...[...nodes, ...passed].filter(({ testCode, parent }) => testCode || parent?.kind !== "function").flatMap((used) => this.#productCodeOf(used, depth - 1)),
        ...assigned ? this.#usedIn(node, assigned.source, depth - 1) : []
      ];
    });
  }
  #productCodeOf(node, depth) {
    if (!node.testCode) return [node];
    return node.kind === "module" ? [] : this.#usedIn(node, node.unit.span, depth);
  }
  #renderMethodOf(type) {
    const nodes = this.#graph.nodesOf.get(type.file.path) ?? [];
    return nodes.filter((node) => isFunction(node) && node.ownerClass === type && simpleName(node) === "render");
  }
  /**
   * First what the test's name mentions, and then what its file's name does. The rest are ordered by how few tests use
   * them, since what most tests use, such as `@command()` or `<ThemeProvider>`, is set-up.
   */
  #likeliestFirst(targets, test) {
    const inName = (target) => Number(mentions(test.unit.name, outerName(target)));
    const inPath = (target) => Number(mentions(test.file.path, outerName(target)));
    return targets.sort(
      (a, b) => inName(b) - inName(a) || inPath(b) - inPath(a) || this.#testCallers(a) - this.#testCallers(b)
    );
  }
};
function isHarnessCode({ file }, test) {
  const module = TESTING_MODULE.exec(file.path)?.[1];
  if (!module) return false;
  return !test.path.split("/").includes(module) && !posix14.basename(test.path).includes(moduleStem(file));
}
function isRequestAt(fact, site) {
  return fact.kind === "request" && "url" in fact.target && isSameSpan(fact.span, site.span);
}
function titleOf({ file, unit }) {
  return `${file.path} ${unit.name}`;
}
function outerName({ unit }) {
  return unit.name.split(".", 1)[0] ?? "";
}
function mentions(text, name) {
  const [words, wanted] = [spaced(text), spaced(name).trim()];
  return words.includes(` ${wanted} `) || words.includes(` ${wanted}s `);
}
function spaced(text) {
  return ` ${text.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, " ").toLowerCase()} `;
}

// src/analysis/assertions/tracing.ts
var MAX_HOPS2 = 6;
var MAX_ORIGINS = 12;
var ARGUMENT_EFFECTS = [
  "PointerArgMutation",
  "ContainerMutation",
  "WriterOutput",
  "CallbackInvocation"
];
var Tracer = class {
  helpers;
  #graph;
  #harnesses;
  #code = memoize((file) => new TestCode(file));
  #resolvedCallees = memoize((node) => new Set(directCallees(node, isResolvedOrDispatched)));
  constructor(graph) {
    this.#graph = graph;
    this.helpers = new Helpers(graph, (node) => this.codeOf(node));
    this.#harnesses = new Harnesses(graph, (node) => this.codeOf(node));
  }
  codeOf({ file }) {
    return this.#code(file);
  }
  /**
   * The functions outside test code that a site may call, including those guessed from a method's name. Here and below,
   * the node is any in the site's file.
   */
  targetsOf({ file }, site) {
    return this.#graph.calleesOf(file, site).nodes.filter((node) => !node.testCode && node.kind === "function");
  }
  /** `targetsOf` without the guesses. */
  resolvedTargetsOf(node, site) {
    return this.targetsOf(node, site).filter(
      (target) => this.#resolvedCallees(at(this.#graph.nodesOf.get(node.file.path) ?? [], site.unit)).has(target)
    );
  }
  /** The test code that a site calls. */
  helpersOf({ file }, site) {
    return site.kind === "call" ? this.#graph.calleesOf(file, site).nodes.filter(isHelper) : [];
  }
  /**
   * The origins of the value of `span`, the likeliest first. `lastFirst` is for code that is expected to fail, where
   * earlier calls are usually set-up: in `() => { const c = make(); c.pay(); }`, `pay` comes first.
   */
  trace(frame, span, lastFirst, hops = MAX_HOPS2) {
    return this.#traceSites(frame, this.codeOf(frame.node).outermostIn(span), lastFirst, hops);
  }
  /**
   * The relations that a trace could give `target` from the sites of a file, other than `input` and `harness`. The call
   * that an operator makes gives none.
   */
  possibleRelations(file, target) {
    const code = this.#code(file);
    const isLocal = (variable) => variable !== null && !code.isImported(variable);
    const relations = /* @__PURE__ */ new Set();
    for (const site of code.sites) {
      if (!this.#graph.calleesOf(file, site).nodes.includes(target)) continue;
      relations.add("result").add("error");
      if (isLocal(code.variableOf(site.value))) relations.add("receiver");
      if (code.variablesPassedTo(site).some(isLocal)) relations.add("argument").add("spy");
    }
    return relations;
  }
  /** Whether `span` has only literals, built-ins and imported names, as in `len(settings.HOSTS)`. */
  hasNothingToTrace({ node }, span) {
    const code = this.codeOf(node);
    return code.sitesIn(span).every((site) => {
      if (site.kind === "call") return site.value === EXTERNAL;
      const variable = code.variableOf(site.value);
      return variable === null || code.isImported(variable);
    });
  }
  #traceSites(frame, sites, lastFirst, hops) {
    return fastFlatMap(lastFirst ? sites.toReversed() : sites, (site) => this.#traceSite(frame, site, lastFirst, hops));
  }
  /** Each use of a variable leads back to the same sites, so the results are kept. */
  #traceSite(frame, site, lastFirst, hops) {
    frame.traced ??= /* @__PURE__ */ new Map();
    const known = getOrCreate(frame.traced, site, () => []);
    const options = 2 * hops + Number(lastFirst);
    known[options] ??= this.#originsOf(frame, site, lastFirst, hops);
    return known[options];
  }
  #originsOf(frame, site, lastFirst, hops) {
    const handed = this.#handedToHarness(frame, site);
    if (handed) return handed;
    const code = this.codeOf(frame.node);
    const resolved = this.resolvedTargetsOf(frame.node, site).map((target) => originOf(frame, target, "result"));
    const helper = this.helpersOf(frame.node, site).find(({ kind }) => kind === "function");
    if (helper && resolved.length === 0)
      return this.#traceHelperResult({ node: helper, caller: { frame, call: site } }, hops);
    const variable = code.variableOf(site.value);
    const ofVariable = code.isScreen(variable) ? this.#lastHarnessCall(frame, site.span[0], hops) : this.#traceVariable(frame, variable, site.span[0], hops);
    const children = code.childrenOf(site);
    const ofChildren = this.#traceSites(frame, children, lastFirst, hops);
    const ofParts = [...ofVariable, ...ofChildren];
    const isChained = children[0]?.span[0] === site.span[0];
    const ofReceiver = isChained ? ofChildren : ofVariable;
    const isOfHarness = resolved.every(({ target }) => isHarnessCode(target, testOf(frame).file));
    const isHarnessGetter = resolved.length > 0 && site.kind !== "call";
    if (isOfHarness && (isHarnessGetter || ofReceiver[0]?.relation === "harness")) return ofReceiver;
    if (resolved.length > 0) return [...resolved, ...ofParts.map(resultAsInput)];
    if (site.kind !== "call") return ofParts;
    if (code.evaluatesToError(site.span)) return ofParts.map(resultAsError);
    const guessed = this.targetsOf(frame.node, site).map((target) => originOf(frame, target, "result"));
    if (guessed.length > 0 || !this.#preservesValue(frame, site)) return [...guessed, ...ofParts].map(asInput);
    const isOnLocal = variable !== null && !code.isImported(variable);
    return isOnLocal ? [...ofVariable, ...ofChildren.map(asInput)] : ofParts;
  }
  /** Null if the site is not a call of a harness. */
  #handedToHarness(frame, site) {
    const targets = this.#harnesses.codeRunBy({ test: testOf(frame), node: frame.node, site });
    return targets?.map((target) => originOf(frame, target, "harness")) ?? null;
  }
  /** What the last harness call before `offset` was given. It may be in a helper, or in a hook that runs first. */
  #lastHarnessCall(frame, offset, hops) {
    const own2 = this.#lastHarnessCallIn(frame, offset, hops);
    if (own2) return own2;
    if (frame.caller) return this.#lastHarnessCall(frame.caller.frame, frame.caller.call.span[0], hops);
    for (let suite = frame.node.parent; suite; suite = suite.parent) {
      const hooks = (this.#graph.nodesOf.get(suite.file.path) ?? []).filter(
        ({ kind, parent }) => kind === "hook" && parent === suite
      );
      for (const node of hooks.reverse()) {
        const found = this.#lastHarnessCallIn({ node, caller: null }, node.unit.span[1], hops);
        if (found) return found;
      }
    }
    return [];
  }
  #lastHarnessCallIn(frame, offset, hops) {
    const sites = hops > 0 ? this.codeOf(frame.node).sitesIn([frame.node.unit.span[0], offset]) : [];
    for (const call of sites.reverse()) {
      const helper = this.helpersOf(frame.node, call).find(({ kind }) => kind === "function");
      const found = this.#handedToHarness(frame, call) ?? (helper && this.#lastHarnessCallIn({ node: helper, caller: { frame, call } }, helper.unit.span[1], hops - 1));
      if (found) return found;
    }
    return null;
  }
  /**
   * Whether the result of a call to code outside the repository is taken to show the value that went in. That is
   * assumed of built-ins and methods: `len(x)`, `Ok(x)`, `x.json()`. It is not of an imported function, `render(x)`, or
   * of a method that our class inherits from a library, since either may run other code of ours.
   */
  #preservesValue(frame, site) {
    const { kind } = at(frame.node.file.facts.values, site.value);
    if (this.#graph.calleesOf(frame.node.file, site).inherited) return false;
    return kind === "member" || kind === "external" || kind === "first";
  }
  /** A helper is assumed to return its last expression that is not discarded: `def load(): return parse(TEXT)`. */
  #traceHelperResult(frame, hops) {
    if (hops === 0) return [];
    const sites = this.codeOf(frame.node).outermostIn(frame.node.unit.span);
    const returned = sites.findLast(({ discarded }) => !discarded);
    return returned ? this.#traceSite(frame, returned, false, hops - 1) : [];
  }
  /** The calls that changed the variable before `offset`, the latest first, then the origins of its assigned value. */
  #traceVariable(frame, variable, offset, hops) {
    if (variable === null || hops === 0) return [];
    const code = this.codeOf(frame.node);
    const { span } = frame.node.unit;
    const assigned = code.assignmentAt(variable, span, offset)?.source;
    let origins = assigned ? this.#traceAssigned(frame, assigned, hops - 1) : this.#traceParameter(frame, variable, hops - 1);
    const since = assigned && assigned[1] <= offset ? Math.max(assigned[1], span[0]) : span[0];
    const isSpy = assigned !== void 0 && code.createsSpy(assigned);
    for (const call of code.isImported(variable) ? [] : code.callsGiven(variable, [since, offset])) {
      if (origins[0]?.relation === "harness") break;
      if (this.#isUnresolvedChange(frame, variable, call)) origins = origins.map(asInput);
      else origins = [...this.#changesTo(frame, variable, call, isSpy), ...origins].slice(0, MAX_ORIGINS);
    }
    return origins.slice(0, MAX_ORIGINS);
  }
  /** Traces the right side of an assignment. After `let e = f().unwrap_err()`, `e` is the error of `f` alone. */
  #traceAssigned(frame, source, hops) {
    const isError = this.codeOf(frame.node).evaluatesToError(source);
    const origins = this.trace(frame, source, isError, hops);
    return isError ? origins.slice(0, 1).map(resultAsError) : origins;
  }
  /**
   * Traces a helper's parameter to every argument of the call, since arguments are not matched by position. A function
   * that is passed without being called, as in `check(total)`, is only an input.
   */
  #traceParameter({ node, caller }, variable, hops) {
    if (!caller || !this.codeOf(node).mayBeParameter(variable, node.unit)) return [];
    const args = this.codeOf(caller.frame.node).childrenOf(caller.call);
    return args.flatMap((argument) => {
      const origins = this.#traceSite(caller.frame, argument, false, hops);
      return argument.kind === "pass" && this.targetsOf(caller.frame.node, argument).length > 0 ? origins.map(asInput) : origins;
    });
  }
  /** Whether the call is a statement such as `cart.fill();`, whose method is neither resolved nor an assertion. */
  #isUnresolvedChange({ node }, variable, call) {
    const code = this.codeOf(node);
    const isOnVariable = code.isMember(call.value) && code.variableOf(call.value) === variable;
    if (!isOnVariable || !call.discarded) return false;
    return this.resolvedTargetsOf(node, call).length === 0 && code.assertionsIn(call.span).length === 0;
  }
  /**
   * The functions by which a call changes the variable, which must be its receiver or an argument. A function counts if
   * it has an effect of that kind, or if its result is discarded, as in `fill(cart);`.
   */
  #changesTo(frame, variable, call, isSpy) {
    const code = this.codeOf(frame.node);
    const targets = this.resolvedTargetsOf(frame.node, call);
    if (targets.length === 0) return [];
    const receiver = code.variableOf(call.value);
    const isReceiver = receiver === variable;
    const changesOtherObject = !isReceiver && !isSpy && receiver !== null && !code.isImported(receiver) && code.isMember(call.value);
    const isAssumedToChange = call.discarded === true && !changesOtherObject;
    const effects = isReceiver ? ["ReceiverMutation"] : ARGUMENT_EFFECTS;
    return targets.filter(({ unit }) => isAssumedToChange || effectsOf(unit).some(({ type }) => effects.includes(type))).map((target) => originOf(frame, target, isReceiver ? "receiver" : isSpy ? "spy" : "argument"));
  }
};
function testOf({ node, caller }) {
  return caller ? testOf(caller.frame) : node;
}
function originOf({ caller }, target, relation) {
  return { target, relation, viaHelper: caller !== null };
}

// src/analysis/assertions/mappings.ts
var TOP_PRIORITY_EFFECTS = EFFECT_TYPES.slice(0, EFFECT_TYPES.indexOf("ErrorSignal") + 1);
var FAILURE_EFFECTS = ["ErrorReturn", "ErrorSignal", "SentinelError", "Panic", "ProcessExit"];
var RESULT_EFFECTS = [...TOP_PRIORITY_EFFECTS, "GeneratorYield", "AsyncGeneratorYield"];
var CAPTURED_EFFECTS = ["ReturnValue", "StdoutWrite", "WriterOutput", "StderrWrite", "ProcessExit"];
var EXTERNAL_STATE_EFFECTS = [
  "GlobalMutation",
  "EnvVarMutation",
  "StdoutWrite",
  "StderrWrite",
  "LogWrite",
  "FileSystemWrite",
  "FileSystemDelete",
  "FileSystemMeta"
];
function effectChecked({ type, ofContents, ofBlock }, { target, relation }) {
  const has = (effect) => effectsOf(target.unit).some((own2) => own2.type === effect);
  if (type === "error_check" || relation === "error")
    return ofBlock && has("Panic") ? "Panic" : FAILURE_EFFECTS.find(has) ?? "ErrorReturn";
  if (relation === "receiver") return "ReceiverMutation";
  if (relation === "harness") return CAPTURED_EFFECTS.find(has) ?? "ReturnValue";
  if (relation === "spy") return "CallbackInvocation";
  if (relation === "argument") return ARGUMENT_EFFECTS.find(has) ?? "PointerArgMutation";
  const preferred = relation === "external_state" ? EXTERNAL_STATE_EFFECTS : ofContents ? ["ContainerMutation"] : [];
  return [...preferred, ...type === "generic" ? EFFECT_TYPES : RESULT_EFFECTS].find(has) ?? "ReturnValue";
}

// src/analysis/assertions/checked-effects.ts
var RESULTS = ["ReturnValue", "GeneratorYield", "AsyncGeneratorYield"];
var CHECKING_RELATIONS = ["result", "error", "receiver", "argument", "spy"];
function checkedEffects(tracer, target, tests2, assertionsIn2) {
  const unchecked = new Set(effectsOf(target.unit).map(({ type }) => type));
  const checked = /* @__PURE__ */ new Set();
  const callingFiles = tracer.helpers.callingFilesOf(target);
  const relationsIn = memoize((file) => tracer.possibleRelations(file, target));
  const mayAddEffect = (assertion, files) => CHECKING_RELATIONS.some(
    (relation) => effectsShown(assertion, target, relation).some((type) => unchecked.has(type)) && files.some((file) => relationsIn(file).has(relation))
  );
  for (const test of tests2) {
    const files = callingFiles.get(test.file);
    if (!files || unchecked.size === 0) continue;
    for (const assertion of assertionsIn2(test)) {
      if (assertion.expectsSuccess || !mayAddEffect(assertion, files)) continue;
      for (const type of effectsCheckedBy(assertion, target)) if (unchecked.delete(type)) checked.add(type);
    }
  }
  return checked;
}
function effectsCheckedBy(assertion, target) {
  return (assertion.type === "error_check" ? assertion.origins.slice(0, 1) : assertion.origins).filter((origin) => origin.target === target && CHECKING_RELATIONS.includes(origin.relation)).flatMap(({ relation }) => effectsShown(assertion, target, relation));
}
function effectsShown(assertion, target, relation) {
  const effect = effectChecked(assertion, { target, relation });
  return relation === "result" && assertion.type !== "error_check" ? [effect, ...RESULTS] : [effect];
}

// src/analysis/assertions/asserted.ts
var ERRORS = /* @__PURE__ */ new Set(["ErrorReturn", "ErrorSignal", "SentinelError", "Panic"]);
var REPORTABLE = /* @__PURE__ */ new Set([...ERRORS, ...RESULTS, "ReceiverMutation", "PointerArgMutation"]);
function assertedOf(graph, targets) {
  const tracer = new Tracer(graph);
  const callersOf = findCallers(graph, targets);
  const assertionsIn2 = memoize((test) => assertionsOf(tracer, test));
  return (target) => {
    const callers = callersOf(target);
    if (!callers) return null;
    const checked = checkedEffects(tracer, target, callers.tests, assertionsIn2);
    return classifyEffects(tracer, target, callers, checked, callers.tests.flatMap(assertionsIn2));
  };
}
function classifyEffects(tracer, target, callers, checked, assertions) {
  const effects = effectsOf(target.unit);
  const assertsNothing = callers.complete && assertions.length === 0 && !mayAssertIndirectly(tracer, callers);
  const isUnasserted = (effect) => ERRORS.has(effect.type) ? isErrorUnasserted(tracer, target, effect, callers, assertions) : assertsNothing || effect.type === "ReturnValue" && isResultAlwaysDiscarded(tracer, target, callers);
  const candidates = effects.filter(({ type, inClosure }) => REPORTABLE.has(type) && !checked.has(type) && !inClosure);
  const unasserted = callers.complete ? candidates.filter(isUnasserted) : [];
  return {
    asserted: EFFECT_TYPES.filter((type) => checked.has(type)),
    unasserted: unasserted.map(({ type, line, detail }) => ({ type, line, detail })),
    assertions: assertsNothing ? 0 : assertions.length || null
  };
}
function mayAssertIndirectly(tracer, { nodes, tests: tests2, inactiveTests }) {
  const runsAtLoad = ({ testCode, kind }) => !testCode && kind !== "function" && kind !== "closure";
  if ([...nodes].some(runsAtLoad)) return true;
  const usedTestCode = reachableFrom(
    [...tests2, ...inactiveTests],
    ({ outgoing }) => outgoing.filter(({ kind, to }) => kind !== "load" && !to.hub && to.testCode).map(({ to }) => to)
  );
  return [...usedTestCode].some((node) => tracer.codeOf(node).mayAssertIn(node.unit.span));
}
function isErrorUnasserted(tracer, target, error, callers, assertions) {
  if (error.detail === null) return false;
  const others = [...callers.nodes].filter((node) => node !== target);
  if (others.some(mayHandleErrors)) return false;
  const assertionsIn2 = (node) => tracer.codeOf(node).assertionsIn(node.unit.span);
  const helpers = others.filter(({ testCode, kind }) => testCode && kind !== "test");
  if ([...helpers, ...callers.inactiveTests].flatMap(assertionsIn2).some(expectsError)) return false;
  if (callers.inactiveTests.some((test) => assertionsIn2(test).length === 0)) return false;
  const mayCheckError = (assertion) => expectsError(assertion) || error.type === "ErrorReturn" && assertion.hasUntracedVariable;
  return assertions.every((assertion) => !mayCheckError(assertion) || checksOnlyUnrelatedCode(assertion, callers));
}
function expectsError({ type, expectsSuccess }) {
  return type === "error_check" && !expectsSuccess;
}
function mayHandleErrors({ unit, testCode, parent }) {
  const isNested = unit.kind === "closure" || unit.kind === "function" && parent?.kind === "test";
  return unit.catchesErrors || testCode && isNested;
}
function checksOnlyUnrelatedCode({ origins }, { nodes }) {
  return origins.length > 0 && origins.every(({ target, viaHelper, relation }) => !viaHelper && relation !== "harness" && !nodes.has(target));
}
function isResultAlwaysDiscarded(tracer, target, { nodes }) {
  const callers = [...nodes].filter((node) => node !== target);
  const hasSideEffects = effectsOf(target.unit).some(({ type }) => type !== "ReturnValue" && !ERRORS.has(type));
  if (hasSideEffects || callers.some(({ testCode }) => !testCode)) return false;
  const calls = callers.flatMap(
    (node) => tracer.codeOf(node).sitesIn(node.unit.span).filter((site) => tracer.targetsOf(node, site).includes(target))
  );
  return calls.length > 0 && calls.every(({ discarded }) => discarded);
}

// src/analysis/change/changed-functions.ts
function changedFunctions(graph, edits, evidence) {
  const rows = /* @__PURE__ */ new Map();
  const asserted = assertedOf(
    graph,
    edits.flatMap(({ file }) => graph.nodesOf.get(file)?.[0] ?? [])
  );
  const changed = edits.flatMap(
    ({ file, code }) => code?.units.map(({ id }) => at(graph.nodesOf.get(file) ?? [], id)) ?? []
  );
  const riskRow2 = riskRows(changed, evidence);
  for (const { file, code, package: folder } of edits) {
    const nodes = graph.nodesOf.get(file) ?? [];
    const owners = lineOwners(nodes);
    const linesOf2 = groupBy(code?.lines ?? [], (line) => owners[line]);
    const hits = evidence.coverage?.files.get(file)?.lines;
    for (const { id, status } of code?.units ?? []) {
      const node = at(nodes, id);
      if (!isReported(node)) continue;
      const coverage = hits ? coverageOf(linesOf2.get(node) ?? [], hits) : null;
      rows.set(node, { ...riskRow2(node), package: folder, status, assertions: asserted(node), coverage });
    }
  }
  return rows;
}
function coverageOf(lines, hits) {
  const executable = lines.filter((line) => hits.has(line));
  const missed = executable.filter((line) => hits.get(line) === 0);
  return {
    executable_changed_lines: executable.length,
    covered_changed_lines: executable.length - missed.length,
    missed_lines: missed
  };
}

// src/report/changed-functions.ts
function buildFunctionRows({ graph, evidence }, { edits, impacts, affected }) {
  const rows = [...changedFunctions(graph, edits, evidence)].sort(([, a], [, b]) => riskiestFirst(a, b));
  const declarations = impacts.flatMap((impact) => impact.declarations).filter(({ testCode, file }) => !testCode && file.role === "source");
  const changedTests = findChangedTests(graph, impacts, rows.length > 0 ? rows.map(([node]) => node) : declarations);
  const unattributed = rows.flatMap(([node, row]) => row.has_test ? [] : node);
  const { pathTo } = findCallPaths(graph, affected.tests, unattributed);
  const mayRun = findMayRun(graph, affected.tests, unattributed);
  const functions = rows.map(([node, row]) => [
    node,
    {
      ...row,
      long_call_path: pathTo.get(node)?.map(locationOf) ?? [],
      may_run: row.has_test || pathTo.has(node) || mayRun.has(node),
      changed_test: changedTests.reachOf(node)
    }
  ]);
  return { functions, changedTests };
}

// src/analysis/change/code-lines.ts
function linesWithoutComments({ text, facts }) {
  const pieces = [];
  let offset = 0;
  for (const [start, end] of facts.comments) {
    pieces.push(text.slice(offset, start), text.slice(start, end).replace(/[^\n]/g, " "));
    offset = end;
  }
  return [...pieces, text.slice(offset)].join("").split("\n");
}
function differsInLayout(before, after) {
  const layoutOf = (version) => linesWithoutComments(version).filter((line) => line.trim() !== "").map((line) => line.trimEnd().replace(/(?<=\S) {4,}/g, "")).join("\n");
  return layoutOf(before) !== layoutOf(after);
}
function differsInComments(before, after) {
  const commentsOf = ({ text, facts }) => facts.comments.map((span) => text.slice(...span).trimEnd()).join("\n");
  return commentsOf(before) !== commentsOf(after);
}

// src/analysis/change/name-edits.ts
function findNameEdit(before, after, edits) {
  const redefined = redefinedFunctions(edits);
  const changed = [...edits.removed, ...edits.added].filter((statement) => !redefined.has(statement));
  const added = new Set(edits.added);
  const names = changed.flatMap((each) => added.has(each) && each.memberOf && each.isFunction ? [] : namesOf(each));
  const { affected, users } = followNames(after, names);
  const defining = /* @__PURE__ */ new Set([...affected, ...edits.added]);
  const stillExported = new Set(after.statements.flatMap(({ exports }) => exports));
  return {
    definitions: unitsOf(after, defining),
    users,
    exports: unique([...changed, ...affected].flatMap(({ exports }) => exports)),
    removedExports: unique(before.statements.flatMap(({ exports }) => exports)).filter(
      (name) => !stillExported.has(name)
    ),
    redeclared: edits.removed.flatMap((each) => redefined.has(each) || each.loads !== void 0 ? [] : each.names),
    exportedModules: edits.added.flatMap(({ exportsAll, loads }) => exportsAll && loads ? loads : []),
    neededModules: neededModules(before, after, edits.added)
  };
}
function neededModules(before, after, added) {
  const wasRead = new Set(before.statements.flatMap(({ reads }) => reads));
  const read = new Set(added.flatMap(({ reads }) => reads.filter((name) => !wasRead.has(name))));
  return after.statements.flatMap(({ loads, names }) => loads && names.some((name) => read.has(name)) ? loads : []);
}
function redefinedFunctions({ removed, added }) {
  const keyOf2 = ({ names, exports }) => `${names} ${exports}`;
  const [old, current] = [groupBy(removed, keyOf2), groupBy(added, keyOf2)];
  const pairs = [...current].map(([key, statements]) => [statements, old.get(key) ?? []]);
  const isRedefinition = ([now, then]) => now.length === then.length && [...now, ...then].every(({ isFunction: isFunction2 }) => isFunction2);
  return new Set(pairs.filter(isRedefinition).flat(2));
}
function namesOf({ names, memberOf }) {
  return memberOf === void 0 ? names : [memberOf];
}
function followNames(code, changed) {
  const usesOf3 = groupBy(
    code.tokens.filter(({ kind }) => kind === "name"),
    ({ text }) => text
  );
  const binding = /* @__PURE__ */ new Map();
  for (const statement of code.statements) for (const name of statement.names) append(binding, name, statement);
  const [names, affected, users] = [new Set(changed), /* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const name of names) {
    for (const statement of binding.get(name) ?? []) affected.add(statement);
    for (const { offset } of usesOf3.get(name) ?? []) {
      const [unit, statement] = [code.unitAt(offset), code.statementAt(offset)];
      if (unit !== MODULE_UNIT) users.add(unit);
      if (!code.isTopLevel(offset) || !statement) continue;
      if (mayFailWith(statement, name)) users.add(MODULE_UNIT);
      else if (!statement.isFunction) {
        affected.add(statement);
        for (const next of namesOf(statement)) names.add(next);
      }
    }
  }
  return { affected, users: [...users] };
}
function mayFailWith({ onLoad, reads }, name) {
  return onLoad === "runs" || onLoad === "inspects" && reads.includes(name);
}
function unitsOf(code, statements) {
  return code.units.flatMap(({ span: [start], kind }, id) => {
    const statement = code.statementAt(start);
    return ["function", "class", "variable"].includes(kind) && statement && statements.has(statement) ? id : [];
  });
}

// src/analysis/change/statement-edits.ts
function compareStatements(before, after) {
  if (before.rest !== after.rest || runningCode(before) !== runningCode(after)) return null;
  if (isLoadMoved(before.statements, after.statements)) return null;
  const wasUnbound = unboundReads(before.statements);
  if ([...unboundReads(after.statements)].some((name) => !wasUnbound.has(name))) return null;
  const [oldKeys, newKeys] = [keysOf(before), keysOf(after)];
  const [removed, added] = [unmatched(oldKeys, newKeys), unmatched(newKeys, oldKeys)];
  const declarationOf = ({ names, declaration }) => `${names} ${declaration}`;
  const declared = new Set(added.map(declarationOf));
  const breaksDeclaration = removed.some((old) => old.declaration !== void 0 && !declared.has(declarationOf(old)));
  return breaksDeclaration ? null : { removed, added };
}
function unmatched(items, others) {
  const available = groupBy(others.values(), (key) => key);
  return [...items].flatMap(([item, key]) => available.get(key)?.pop() === void 0 ? [item] : []);
}
function runningCode({ ofStatement }) {
  return JSON.stringify(
    [...ofStatement].flatMap(([{ onLoad, memberOf }, code]) => onLoad === "runs" ? [memberOf, code] : [])
  );
}
function isLoadMoved(before, after) {
  const old = loadPositions(before);
  return [...loadPositions(after)].some(([specifier, position]) => (old.get(specifier) ?? position) !== position);
}
function loadPositions(statements) {
  const positions = /* @__PURE__ */ new Map();
  let ran = 0;
  for (const { loads, hoisted, onLoad } of statements) {
    if (loads !== void 0 && !positions.has(loads)) positions.set(loads, hoisted ? 0 : ran);
    if (onLoad === "runs") ran++;
  }
  return positions;
}
function unboundReads(statements) {
  const bound = new Set(statements.flatMap(({ hoisted, names }) => hoisted ? names : []));
  const unbound = /* @__PURE__ */ new Set();
  for (const { reads, names, memberOf } of statements) {
    for (const name of reads) if (!bound.has(name) || name === memberOf) unbound.add(`${names} ${name}`);
    for (const name of names) bound.add(name);
  }
  return unbound;
}
function keysOf({ ofStatement, statements }) {
  const bindings = /* @__PURE__ */ new Map();
  const bind = ({ names }) => {
    for (const name of names) bindings.set(name, (bindings.get(name) ?? 0) + 1);
  };
  const keys = /* @__PURE__ */ new Map();
  let ran = 0;
  for (const statement of [...statements].sort((a, b) => Number(b.hoisted ?? false) - Number(a.hoisted ?? false))) {
    const { names, reads, exports, loads, context, hoisted, onLoad } = statement;
    const earlier = [...names, ...reads].map((name) => bindings.get(name) ?? 0);
    keys.set(
      statement,
      JSON.stringify([names, exports, loads, context, hoisted || ran, earlier, ofStatement.get(statement)])
    );
    bind(statement);
    if (onLoad === "runs") ran++;
  }
  return keys;
}

// src/analysis/change/unit-edits.ts
function compareUnits(old, current) {
  const keyOf2 = ([{ kind, name }]) => `${kind} ${name}`;
  const oldByName = groupBy(old, keyOf2);
  const changed = /* @__PURE__ */ new Map();
  const gone = [];
  for (const [key, sameName] of groupBy(current, keyOf2)) {
    const earlier = oldByName.get(key) ?? [];
    oldByName.delete(key);
    const isPaired = earlier.length === sameName.length;
    const differing = isPaired ? sameName.flatMap(([unit, code], index) => code === at(earlier, index)[1] ? [] : unit) : unmatched(new Map(sameName), new Map(earlier));
    const left = isPaired ? differing : unmatched(new Map(earlier), new Map(sameName));
    for (const [index, unit] of differing.entries()) changed.set(unit, index < left.length ? "modified" : "added");
    gone.push(...left.slice(differing.length));
  }
  const unnamed = [...oldByName.values()].flat().map(([unit]) => unit);
  return { changed, gone: [...gone, ...unnamed].sort((a, b) => a.line - b.line) };
}

// src/analysis/change/versions.ts
var PLACEHOLDER = "\u2026";
var VersionCode = class {
  units;
  statements;
  /** The tokens that have an effect when the code runs. */
  tokens;
  /** The code of each function, test and suite, without the bodies of those inside it. */
  ofUnit;
  /** The code of each statement, without the bodies of its functions and without the statements that are part of it. */
  ofStatement;
  /** The code outside all statements, such as `'use strict'`. */
  rest;
  /** For each function, its name, whether a `yield` makes it a generator, and the tokens before its body. */
  signatures;
  /** The docstring of each function that has one. */
  documentation;
  #unitAt;
  #statementAt;
  constructor({ text, facts: { units }, structure: { tokens, statements } }) {
    this.units = units;
    this.statements = statements;
    this.tokens = tokens.filter(isCode);
    this.#unitAt = innermostAt(
      text.length,
      units.map((unit) => hasOwnBody(unit) ? unit.span : null)
    );
    this.#statementAt = innermostAt(
      text.length,
      statements.map(({ span }) => span)
    );
    const { byUnit, byStatement, rest, signatures, generators } = this.#divide();
    const codeOf2 = (texts) => texts?.join("\0") ?? "";
    this.ofUnit = new Map(
      units.flatMap((unit, id) => id > 0 && hasOwnBody(unit) ? [[unit, codeOf2(byUnit[id])]] : [])
    );
    this.ofStatement = new Map(statements.map((statement) => [statement, codeOf2(byStatement.get(statement))]));
    this.rest = codeOf2(rest);
    this.signatures = new Map(
      [...signatures].map(([unit, texts]) => [unit, `${unit.name}\0${generators.has(unit)}\0${codeOf2(texts)}`])
    );
    this.documentation = new Map(
      tokens.filter(({ kind }) => kind === "documentation").map(({ offset, text: text2 }) => [at(units, this.unitAt(offset)), text2])
    );
  }
  /** The innermost function, test or suite at this offset, or else the module. */
  unitAt(offset) {
    return Math.max(this.#unitAt[offset] ?? MODULE_UNIT, MODULE_UNIT);
  }
  statementAt(offset) {
    return this.statements[this.#statementAt[offset] ?? -1];
  }
  /** Whether the offset is outside the body of every function and test. */
  isTopLevel(offset) {
    let id = this.unitAt(offset);
    while (offset < at(this.units, id).bodyStart) id = this.#outerOf(id);
    return id === MODULE_UNIT;
  }
  #divide() {
    const { units } = this;
    const division = {
      byUnit: units.map(() => void 0),
      byStatement: /* @__PURE__ */ new Map(),
      rest: [],
      signatures: /* @__PURE__ */ new Map(),
      generators: /* @__PURE__ */ new Set()
    };
    this.tokens.forEach(({ offset, text }) => {
      let id = this.unitAt(offset);
      const unit = units[id];
      if (id !== MODULE_UNIT && !division.byUnit[id]) this.#add(division, this.#outerOf(id), offset, PLACEHOLDER);
      if (text === "yield") division.generators.add(unit);
      this.#add(division, id, offset, text);
      if (offset >= unit.bodyStart) return;
      append(division.signatures, unit, text);
      while (offset < at(units, id).bodyStart) {
        id = this.#outerOf(id);
        this.#add(division, id, offset, text);
      }
    });
    return division;
  }
  #add({ byUnit, byStatement, rest }, id, offset, text) {
    if (id !== MODULE_UNIT) {
      byUnit[id] ??= [];
      byUnit[id].push(text);
      return;
    }
    const statement = this.statementAt(offset);
    if (statement) append(byStatement, statement, text);
    else if (text !== PLACEHOLDER) rest.push(text, this.#subjectAt(offset)?.names.join() ?? "");
  }
  #outerOf(id) {
    const parent = at(this.units, id).parent ?? MODULE_UNIT;
    return hasOwnBody(at(this.units, parent)) ? parent : this.#outerOf(parent);
  }
  /** A comment that a tool obeys applies to the statement below it. Above them all, `'use strict'` is the file's. */
  #subjectAt(offset) {
    if (offset < (this.statements[0]?.span[0] ?? 0)) return void 0;
    let next = offset;
    while (this.#statementAt[next] === -1) next++;
    return this.statementAt(next);
  }
};
function isCode({ kind }) {
  return kind === "code" || kind === "name";
}
function hasOwnBody({ kind }) {
  return kind === "module" || kind === "function" || kind === "test" || kind === "suite";
}
function innermostAt(length, spans) {
  const indexes = new Int32Array(length).fill(-1);
  for (const [index, span] of spans.entries()) if (span) indexes.fill(index, ...span);
  return indexes;
}

// src/analysis/change/edits.ts
var NO_CODE = /* @__PURE__ */ new Map();
function compareVersions(change, before, after) {
  const [old, current] = [before && new VersionCode(before), after && new VersionCode(after)];
  const { changed, gone } = compareUnits(old?.ofUnit ?? NO_CODE, current?.ofUnit ?? NO_CODE);
  const removed = after?.facts.problem === void 0 ? gone.filter((unit) => unit.kind === "function" && !unit.testCode) : [];
  const kept = new Set(change.previousFile ? [] : exportsOf(after));
  const lostExports = exportsOf(before).flatMap((name) => kept.has(name) ? [] : name.replace(/^\*.*/, "*"));
  if (!after || !current) return { code: null, removed, lostExports };
  const { units } = after.facts;
  const isComparable = change.status !== "renamed" && change.hunks.length > 0 && !after.facts.problem && !before?.facts.problem;
  const testLines = outermostTestCode(units).map(({ line, endLine }) => [line, endLine]);
  const documented = old ? documentedUnits(old, current) : [];
  const newSignatures = new Set(unmatched(current.signatures, old?.signatures ?? NO_CODE));
  const code = {
    units: units.flatMap(
      (unit, id) => changed.has(unit) ? { id, status: changed.get(unit) ?? "added", hasNewSignature: newSignatures.has(unit) } : []
    ),
    topLevel: old && isComparable ? compareTopLevels(old, current) : "effects",
    formerImports: before?.facts.imports ?? [],
    documented,
    harmless: before ? harmlessEdits(before, after) : [],
    lines: productLines(change, after, testLines),
    lineCount: at(units, 0).endLine,
    testLines
  };
  return { code, removed, lostExports };
}
function exportsOf(version) {
  if (!version) return [];
  const stars = version.structure.statements.flatMap(({ exportsAll, loads }) => exportsAll ? `*${loads}` : []);
  return [...at(version.facts.containers, MODULE_CONTAINER).members.map(([name]) => name), ...stars];
}
function compareTopLevels(old, current) {
  const edits = compareStatements(old, current);
  if (!edits || areTestsReordered(old, current)) return "effects";
  return edits.added.length + edits.removed.length > 0 ? findNameEdit(old, current, edits) : null;
}
function areTestsReordered(old, current) {
  const [before = [], after = []] = [old, current].map(
    ({ units }) => units.flatMap(({ kind, name }) => kind === "test" ? name : [])
  );
  return before.join() !== after.join() && before.toSorted().join() === after.toSorted().join();
}
function documentedUnits(old, current) {
  const docstringsOf = ({ ofUnit, documentation }) => new Map([...ofUnit.keys()].map((unit) => [unit, documentation.get(unit) ?? ""]));
  const { changed } = compareUnits(docstringsOf(old), docstringsOf(current));
  return current.units.flatMap((unit, id) => changed.get(unit) === "modified" ? id : []);
}
function harmlessEdits(before, after) {
  const differing = withoutCommonEnds(before.structure.tokens, after.structure.tokens);
  const differsIn = (counts) => {
    const [old = [], current = []] = differing.map((tokens) => tokens.filter(counts));
    return old.length !== current.length || old.some(({ text }, index) => text !== current[index]?.text);
  };
  const isMoved = differsIn(isCode);
  const found = {
    comments: differsInComments(before, after),
    formatting: !differsIn(() => true) && differsInLayout(before, after),
    docstrings: differsIn(({ kind }) => kind === "documentation"),
    // A type can also move: from `(a: A, b)` to `(a, b: A)`.
    types: differsIn(({ kind }) => isMoved ? kind === "type" : kind !== "documentation"),
    "the order of definitions": isMoved
  };
  return Object.keys(found).filter((kind) => found[kind]);
}
function withoutCommonEnds(old, current) {
  const isSame2 = (a, b) => a?.text === b?.text && a?.kind === b?.kind;
  const shortest = Math.min(old.length, current.length);
  let start = 0;
  while (start < shortest && isSame2(old[start], current[start])) start++;
  let end = 0;
  while (start + end < shortest && isSame2(old[old.length - 1 - end], current[current.length - 1 - end])) end++;
  return [old, current].map((tokens) => tokens.slice(start, tokens.length - end));
}
function outermostTestCode(units) {
  return units.filter(({ testCode, parent }) => testCode && (parent === null || !at(units, parent).testCode));
}
function addedLines({ hunks }) {
  return hunks.flatMap(
    ({ new_start: start, new_count: count }) => Array.from({ length: count }, (_, index) => start + index)
  );
}
function productLines(change, after, testLines) {
  if (holdsOnlyTypes(after)) return [];
  const holdsCode = linesWithoutComments(after).map((line) => line.trim() !== "");
  for (const [first, last] of testLines) holdsCode.fill(false, first - 1, last);
  return addedLines(change).filter((line) => after.text === "" || holdsCode[line - 1]);
}
function holdsOnlyTypes({ facts, structure: { tokens, statements } }) {
  const isBlank = ({ hoisted, names, exports, exportsAll, onLoad }) => hoisted === true && onLoad === "nothing" && !exportsAll && names.length + exports.length === 0;
  return facts.problem === void 0 && tokens.some(({ kind }) => kind === "type") && statements.every(isBlank);
}

// src/analysis/coverage/changed-coverage.ts
var NOTE2 = "Only changed lines that the report lists as executable count, weighted by line. Files that are missing from the report are not counted.";
function changedCoverage(coverage, change, sources) {
  const isMeasured = measuresLanguageOf(coverage);
  const all = sources.toSorted((a, b) => compareText(a.file, b.file));
  const sorted = all.filter((source) => !source.unanalysed || isMeasured(source.file));
  const needsData = (source) => source.changedLines.length > 0 && !source.mayLackCoverage;
  const measured = sorted.flatMap((source) => {
    const data = coverage.files.get(source.file);
    return data ? [{ source, data, wholeFile: countWholeFile(source, data) }] : [];
  });
  const missing = sorted.filter((source) => needsData(source) && !coverage.files.has(source.file));
  const files = measured.map(fileCoverageOf);
  return {
    artifact_path: at(coverage.reports, 0),
    artifact_paths: coverage.reports,
    source_root: coverage.sourceRoot,
    base_ref: change.baseRef,
    staged: change.staged,
    changed_source: sorted.map((source) => source.file),
    ...totalsOf(
      sum(files.map((file) => file.covered_changed_lines)),
      sum(files.map((file) => file.missed_changed_lines)),
      files.map((file) => ({ taken: file.covered_changed_branches, total: file.changed_branches }))
    ),
    changed_source_file_coverage: percent(
      sum(measured.map(({ wholeFile: wholeFile2 }) => wholeFile2.covered)),
      sum(measured.map(({ wholeFile: wholeFile2 }) => wholeFile2.executable))
    ),
    matched_file_count: files.length,
    files,
    missing_from_report: missing.map((source) => source.file),
    unanalysed_source: all.flatMap((source) => {
      const { file, unanalysed: language, package: folder } = source;
      const isListed = isMeasured(file) || needsData(source) && !familyOf(file)?.isScript;
      return language && isListed ? [{ file, language, package: folder, is_language_measured: isMeasured(file) }] : [];
    }),
    note: NOTE2,
    warnings: [...coverage.warnings, ...measured.flatMap(staleWarning)]
  };
}
function measuresLanguageOf({ described }) {
  const families = new Set([...described].map(familyOf));
  return (file) => families.has(familyOf(file)) || described.size === 0 && !familyOf(file)?.isScript;
}
function fileCoverageOf({ source, data, wholeFile: wholeFile2 }) {
  const changed = unique(source.changedLines).sort((a, b) => a - b);
  const ran = (line) => (data.lines.get(line) ?? 0) > 0;
  const covered = changed.filter(ran);
  const missed = changed.filter((line) => data.lines.get(line) === 0);
  const branches = changed.flatMap((line) => {
    const found = data.branches.get(line);
    return found ? [{ line, ...found }] : [];
  });
  const isPartial = ({ line, taken, total }) => taken < total && (data.lines.has(line) ? ran(line) : taken > 0);
  return {
    file: source.file,
    package: source.package,
    ...totalsOf(covered.length, missed.length, branches),
    covered_lines: covered,
    missed_lines: missed,
    partial_branches: branches.filter(isPartial),
    file_coverage: percent(wholeFile2.covered, wholeFile2.executable)
  };
}
function totalsOf(covered, missed, branches) {
  const taken = sum(branches.map((branch) => branch.taken));
  const total = sum(branches.map((branch) => branch.total));
  return {
    executable_changed_lines: covered + missed,
    covered_changed_lines: covered,
    missed_changed_lines: missed,
    changed_line_coverage: percent(covered, covered + missed),
    changed_branches: total,
    covered_changed_branches: taken,
    changed_branch_coverage: percent(taken, total)
  };
}
function countWholeFile({ testLines = [] }, data) {
  const inTests = /* @__PURE__ */ new Set();
  for (const [first, last] of testLines) for (let line = first; line <= last; line++) inTests.add(line);
  const lines = [...data.lines].filter(([line]) => !inTests.has(line));
  return { covered: lines.filter(([, hits]) => hits > 0).length, executable: lines.length };
}
function staleWarning({ source: { file, lineCount }, data }) {
  const last = [...data.lines.keys()].reduce((most, line) => Math.max(most, line), 0);
  if (last <= Math.max(lineCount, 1)) return [];
  const evidence = `it lists line ${last} of ${file}, which has ${pluralise(lineCount, "line")}`;
  const message = `The coverage report looks stale: ${evidence}. Run the tests again on this version of the code.`;
  return [{ id: "coverage-stale", message, file }];
}

// src/workspace/extraction/v8-flags.ts
var FEW_FILES = 20;
var MANY_FILES = 1500;
function setV8Flags(fileCount, total = fileCount) {
  setFeature("wasm-dynamic-tiering", fileCount >= FEW_FILES);
  setFeature("wasm-tier-up", fileCount >= FEW_FILES);
  setFeature("turbo-inlining", total >= MANY_FILES);
  if (fileCount < FEW_FILES && total < MANY_FILES && process.version.startsWith("v20."))
    setV8Flag("--interrupt-budget=1500000", "--interrupt-budget=67584");
  setFeature("allocation-site-pretenuring", false);
  if (fileCount >= MANY_FILES) setV8Flag("--heap-growing-percent=20", "--heap-growing-percent=0");
}
function setFeature(name, isOn) {
  setV8Flag(isOn ? `--${name}` : `--no-${name}`, `--${name}`);
}

// src/workspace/file-roles.ts
import { posix as posix15 } from "node:path";
var TEST_FOLDER_NAMES = [
  "tests?",
  "testdata",
  "\\w+[-_]tests",
  ...LANGUAGES.flatMap(({ files }) => files.testFolders)
];
var TEST_FOLDER2 = new RegExp(`(?:^|/)(?:${TEST_FOLDER_NAMES.join("|")})/`);
var TOP_TEST_FOLDER = /^(?:specs?|e2e|fixtures|cypress)\//;
var TOP_EXCLUDED_FOLDER = /^(?:examples?|samples?|demos?|bench|benches|benchmarks?|scripts|docs?|vendor|third[-_]party|fuzz|\.[^/]+)\//;
var TOP_OUTPUT_FOLDER = /^(?:dist|build|out|target|coverage)\//;
var OUR_OUTPUT_FOLDER = /(?:^|\/)\.verify-logs\//;
var GENERATED_NAME = /(?:^|\/)(?:__generated__|generated)\/|[._](?:generated|gen)\.\w+$/;
var PROSE = anyOf(
  /\.(?:md|markdown|rst|adoc)$/,
  /(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGES|CHANGELOG|README|CODEOWNERS)(?:[-_][A-Z\d]+)?(?:\.txt)?$/
);
var DOCS_ASSET = /^docs?\/.*\.(?:png|jpe?g|gif|svg|webp|txt)$/;
var NO_PROJECT = { isTestFile: () => false, isAlias: () => false, hasAutoImports: () => false };
var FileRoles = class {
  #files;
  #config;
  #project;
  #matches;
  constructor(files, config2, project = NO_PROJECT) {
    this.#project = project;
    this.#files = files;
    this.#config = config2;
    this.#matches = {
      exclude: globMatcher(config2.exclude),
      generated: globMatcher(config2.generated),
      test_patterns: globMatcher(config2.test_patterns)
    };
  }
  /** The nearest folder with a manifest of the file's language. For a file that is not code, any manifest counts. */
  packageOf = memoize((path) => {
    const manifests = languageOf(path)?.files.manifests ?? MANIFESTS;
    const hasManifest = (folder) => manifests.some((name) => this.#files.has(joinPath(folder, name)));
    const isOutput = (folder) => {
      const builtFrom = /^(.*?)(?:^|\/)(?:dist|build|out)(?:\/|$)/.exec(folder)?.[1];
      return builtFrom !== void 0 && hasManifest(builtFrom || ".");
    };
    return foldersAbove(path).find((folder) => hasManifest(folder) && !isOutput(folder)) ?? ".";
  });
  /**
   * The package that a file's coverage counts for. In a language that we do not analyse, its own manifests decide, such
   * as `pom.xml`. Those make no package for selecting tests, since we know of no tests in them.
   */
  measuredPackageOf = (path) => {
    const manifest = otherLanguageOf(path)?.family.manifest;
    const own2 = manifest && foldersAbove(path).find((folder) => this.#foldersWith(manifest).has(folder));
    return own2 ?? this.packageOf(path);
  };
  #foldersWith = memoize(
    (name) => new Set([...this.#files].filter((path) => name.test(posix15.basename(path))).map(posix15.dirname))
  );
  /** The role that a file in a language which we do not analyse has for coverage. `roleOf` gives it `other`. */
  unanalysedRoleOf(path, hints = []) {
    const family = familyOf(path);
    const short = family?.withoutNamespace?.(path) ?? path;
    const isGenerated = family?.generated?.test(short) || hints.includes(GENERATED_HINT);
    const own2 = family?.tests?.test(short) ? "test" : isGenerated ? "generated" : null;
    return this.#configuredRole(path) ?? this.#conventionalRole(path, this.measuredPackageOf(path), () => own2, short);
  }
  isUnanalysedTest(path) {
    return otherLanguageOf(path) !== void 0 && this.unanalysedRoleOf(path) === "test";
  }
  /** `hints` let a header mark the file as generated, and a language check that a test's name is not a coincidence. */
  roleOf(path, hints = []) {
    const language = languageOf(path);
    if (!language) return this.#isProse(path) ? "prose" : "other";
    const own2 = () => this.#project.isTestFile(path, hints) ? "test" : language.files.roleOf(this.#inPackage(path), hints);
    const role = this.#configuredRole(path) ?? this.#conventionalRole(path, this.packageOf(path), own2);
    const isGenerated = this.#project.isAlias(path) || hints.includes(GENERATED_HINT);
    return role === "source" && isGenerated ? "generated" : role;
  }
  /** Installed packages and bundles are never read, since they are large and no result lists them. */
  isSkipped(path) {
    if (this.#configuredRole(path) === "test" || this.#inSourceRoot(path)) return false;
    return this.#isCopy(path) || isBundled(this.#inPackage(path)) || /\.min\.\w+$/.test(path);
  }
  /** See `ProjectModel.hasAutoImports`. */
  hasAutoImports(path) {
    return this.#project.hasAutoImports(path);
  }
  /** Whether the file matches `test_patterns` in our configuration. */
  isDeclaredTest(path) {
    return this.#matches.test_patterns(path);
  }
  #configuredRole(path) {
    if (this.#matches.exclude(path)) return "excluded";
    if (this.#matches.generated(path)) return "generated";
    const { source_roots: sources, test_roots: tests2 } = this.#config;
    const inTestRoot = tests2.some(
      (root) => isWithin(path, root) && !sources.some((source) => isWithin(source, root) && isWithin(path, source))
    );
    return inTestRoot || this.#matches.test_patterns(path) ? "test" : null;
  }
  /** `own` gives the role by the language's rules. Those that all languages share look at `short`. */
  #conventionalRole(path, folder, own2, short = path) {
    if (this.#isCopy(path)) return "excluded";
    const root = this.#config.source_roots.find((each) => isWithin(path, each));
    const relativePaths = root && root !== "." ? [relativeTo(root, short)] : [relativeTo(folder, short), short];
    const [inner = path] = relativePaths;
    if (isBundled(inner)) return "generated";
    const byLanguage = own2();
    if (byLanguage) return byLanguage;
    if (relativePaths.some((each) => TEST_FOLDER2.test(each) || TOP_TEST_FOLDER.test(each))) return "test";
    if (GENERATED_NAME.test(inner)) return "generated";
    if (root && root !== ".") return "source";
    const isApart = TOP_OUTPUT_FOLDER.test(inner) || relativePaths.some((each) => TOP_EXCLUDED_FOLDER.test(each));
    if (isApart && !isInSourceFolder(inner)) return "excluded";
    return root || this.#config.source_roots.length === 0 ? "source" : "excluded";
  }
  /** In a test folder, a text file such as `tests/cases/table.md` is test data. A README there is still prose. */
  #isProse(path) {
    const inner = this.#inPackage(path);
    const amongTests = TEST_FOLDER2.test(path) || TOP_TEST_FOLDER.test(inner) || this.#configuredRole(path) === "test";
    return (PROSE.test(path) || DOCS_ASSET.test(inner)) && (!amongTests || posix15.basename(path).startsWith("README"));
  }
  #isCopy(path) {
    return OUR_OUTPUT_FOLDER.test(path) || LANGUAGES.some(({ files }) => files.isCopy(path, this.#files));
  }
  #inSourceRoot(path) {
    return this.#config.source_roots.some((root) => root !== "." && isWithin(path, root));
  }
  #inPackage(path) {
    return relativeTo(this.packageOf(path), path);
  }
};
function isBundled(pathInPackage) {
  return pathInPackage.startsWith("dist/") && !isInSourceFolder(pathInPackage);
}
function isInSourceFolder(pathInPackage) {
  return languageOf(pathInPackage)?.files.sourceFolders?.test(pathInPackage) === true;
}

// src/workspace/project-models.ts
async function readProjects(snapshot, roles, projectTexts) {
  const paths = new Set(snapshot.files);
  const present = new Set(snapshot.files.map((path) => languageOf(path) ?? opaqueLanguageOf(path)));
  const projects = /* @__PURE__ */ new Map();
  const invalidFiles = /* @__PURE__ */ new Map();
  for (const language of LANGUAGES.filter((each) => present.has(each))) {
    const own2 = snapshot.files.filter((path) => language.files.isProjectFile(path) && !roles.isSkipped(path));
    const files = {
      files: paths,
      // A file that cannot be read is empty and not absent: a `pytest.ini` means something by being there.
      texts: new Map(own2.map((path) => [path, projectTexts.get(path) ?? ""])),
      follow: (path) => followLinks(snapshot.links, path),
      packageOf: roles.packageOf,
      warn(path, problem) {
        const isFixture = roles.roleOf(`${path}${language.files.extensions[0]}`) === "test";
        if (!isFixture && !invalidFiles.has(path)) invalidFiles.set(path, problem);
      }
    };
    for (const [path, problem] of await findUndecoded(snapshot, own2, projectTexts)) files.warn(path, problem);
    const read = (wanted) => readTexts(
      snapshot,
      wanted.filter((path) => paths.has(path))
    );
    projects.set(language, { files, model: await language.readProject(files, read) });
  }
  return { projects, invalidFiles };
}
async function findUndecoded(snapshot, paths, texts) {
  const suspects = paths.filter(
    (path) => !texts.has(path) || !languageOf(path) && isUndecoded(texts.get(path) ?? "")
  );
  return [...await snapshot.read(suspects)].map(([path, text]) => [
    path,
    WHY_UNREADABLE[typeof text === "string" ? "binary" : text.reason]
  ]);
}
async function readTexts(snapshot, paths) {
  const texts = await snapshot.read(paths);
  return new Map([...texts].filter((entry) => typeof entry[1] === "string"));
}

// src/workspace/inventory.ts
async function takeInventory(regularFiles, config2) {
  const { snapshot, aliases } = withLinkedCode(regularFiles);
  const paths = new Set(snapshot.files);
  const conventional = new FileRoles(paths, config2);
  const projectFiles = snapshot.files.filter((path) => isProjectFile(path) && !conventional.isSkipped(path));
  const projectTexts = await readTexts(snapshot, projectFiles);
  const { projects, invalidFiles } = await readProjects(snapshot, conventional, projectTexts);
  const modelOf = (path) => {
    const language = languageOf(path);
    return language && projects.get(language)?.model;
  };
  const roles = new FileRoles(paths, config2, {
    isTestFile: (path, hints) => modelOf(path)?.isTestFile(path, hints) === true,
    hasAutoImports: (path) => modelOf(path)?.hasAutoImports?.(path) === true,
    isAlias: (path) => aliases.has(path)
  });
  return { snapshot, config: config2, paths, aliases, roles, projectTexts, projects, invalidFiles };
}

// src/workspace/read-workspace.ts
import { createHash } from "node:crypto";

// src/workspace/declared-loads.ts
function findDeclaredLoads({
  config: config2,
  paths
}) {
  const entries = config2.computed_loads.map(({ files, loads }) => ({
    matches: globMatcher(files),
    loads: possibleLoads([...paths].filter(globMatcher(loads)))
  }));
  return memoize((file) => {
    const matching = entries.filter(({ matches }) => matches(file));
    return matching.length > 0 ? matching.flatMap(({ loads }) => loads) : null;
  });
}

// src/workspace/extraction/worker-pool.ts
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";

// src/workspace/extraction/build-id.ts
var BUILD_ID = true ? "c542f1270a1c9a2a" : null;

// src/workspace/extraction/worker-pool.ts
var MAX_THREADS = 8;
var CHARACTERS_PER_THREAD = 4e6;
var CHARACTERS_PER_MESSAGE = 1e5;
var MESSAGES_AHEAD = 3;
var PACK_FROM_CHARACTERS = 8e6;
var STACK_MB = 1.15;
var WorkerPool = class {
  #workers = [];
  #characters = 0;
  /** Calls `onResult` once for each job, in no fixed order. */
  async run(jobs, onResult) {
    this.#characters += sum(jobs.map(sizeOf));
    this.#grow(jobs.length);
    const waiting = jobs.toReversed();
    await Promise.all([
      ...this.#workers.map((worker) => runIn(worker, waiting, onResult)),
      this.#runHere(waiting, onResult)
    ]);
  }
  async close() {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
  /** When running from source, there is no `worker.js` to start. */
  #grow(jobCount) {
    const worthwhile = Math.min(availableParallelism(), Math.floor(this.#characters / CHARACTERS_PER_THREAD));
    const threads = Math.min(Number(process.env.TESTREACH_THREADS) || worthwhile, MAX_THREADS, jobCount);
    const options = { resourceLimits: { stackSizeMb: STACK_MB } };
    while (BUILD_ID !== null && this.#workers.length < threads - 1)
      this.#workers.push(new Worker(new URL("./worker.js", import.meta.url), options));
  }
  async #runHere(waiting, onResult) {
    for (let job = waiting.pop(); job; job = waiting.pop()) {
      const { extracted, summary } = await runJob(job);
      onResult(job, {
        extracted: this.#characters < PACK_FROM_CHARACTERS ? extracted : unpack(pack(extracted)),
        summary
      });
      if (this.#workers.length > 0) await setImmediate();
    }
  }
};
function runIn(worker, waiting, onResult) {
  const sent = [];
  return new Promise((resolve6, reject) => {
    const send = () => {
      while (sent.length < MESSAGES_AHEAD && waiting.length > 0) {
        const jobs = takeJobs(waiting);
        sent.push(jobs);
        worker.postMessage(jobs);
      }
      if (sent.length === 0) resolve6();
    };
    worker.on("error", reject).on("message", (results) => {
      for (const [index, job] of (sent.shift() ?? []).entries()) {
        const { bytes, summary } = at(results, index);
        onResult(job, { extracted: unpack(bytes), summary });
      }
      send();
    });
    send();
  }).finally(() => worker.removeAllListeners("message").removeAllListeners("error"));
}
function takeJobs(waiting) {
  const jobs = [];
  for (let size = 0; size < CHARACTERS_PER_MESSAGE && waiting.length > 0; ) {
    const job = waiting.pop();
    jobs.push(job);
    size += sizeOf(job);
  }
  return jobs;
}
function sizeOf({ text }) {
  return typeof text === "string" ? text.length : 0;
}

// src/workspace/extraction/extract-files.ts
var FILES_PER_BATCH = 1e3;
var NOT_PARSED = "-";
async function extractRepository(inventory, earlier, onProgress) {
  const found = inventory.snapshot.files.map((path) => fileWithoutReading(inventory, path, earlier));
  const unread = inventory.snapshot.files.filter((_, index) => found[index] === void 0);
  setV8Flags(unread.length, found.length);
  const parsed = await extractFiles(inventory, unread, onProgress);
  return inventory.snapshot.files.map((path, index) => found[index] ?? parsed.get(path)).filter((file) => file !== void 0);
}
function fileWithoutReading({ snapshot, roles }, path, earlier) {
  const known = earlier?.files.get(path);
  if (earlier?.hasSameLayout) {
    if (!known) return null;
    return known.id === NOT_PARSED || isUnchanged(known, snapshot) ? known : void 0;
  }
  const language = languageOf(path) ?? opaqueLanguageOf(path);
  if (!language) return null;
  if (!languageOf(path) || roles.isSkipped(path))
    return unparsedFile(path, language, roles.roleOf(path), roles.packageOf(path));
  if (!known || !isUnchanged(known, snapshot) || roles.roleOf(path, known.facts.hints) !== known.ownRole)
    return void 0;
  if (known.facts.hints.includes(AUTO_IMPORTS_HINT) !== roles.hasAutoImports(path)) return void 0;
  return { ...known, package: roles.packageOf(path) };
}
function isUnchanged({ id, path }, snapshot) {
  return id !== NO_CONTENT_ID && id === snapshot.idOf(path);
}
async function extractFiles({ snapshot, roles }, paths, onProgress) {
  const files = /* @__PURE__ */ new Map();
  if (paths.length === 0) return files;
  const ids = new Map(paths.map((path) => [path, snapshot.idOf(path)]));
  const add = ({ path, text, role }, { extracted, summary }) => {
    const id = typeof text !== "string" && text.reason === "unreadable" ? NO_CONTENT_ID : ids.get(path);
    const language = languageOf(path);
    files.set(path, { path, id, language, ownRole: role, package: roles.packageOf(path), facts: extracted, summary });
    onProgress?.(files.size, paths.length);
  };
  const pool = new WorkerPool();
  try {
    for (let start = 0; start < paths.length; start += FILES_PER_BATCH) {
      const texts = await snapshot.read(paths.slice(start, start + FILES_PER_BATCH));
      const jobs = [...texts].map(([path, text]) => {
        const hints = [...hintsIn(path, text), ...roles.hasAutoImports(path) ? [AUTO_IMPORTS_HINT] : []];
        return { path, text, hints, role: roles.roleOf(path, hints) };
      });
      await pool.run(jobs, add);
    }
  } finally {
    await pool.close();
  }
  return files;
}
function unparsedFile(path, language, ownRole, folder) {
  const { extracted, summary } = summarise(emptyFacts(), []);
  return { path, id: NOT_PARSED, language, ownRole, package: folder, facts: extracted, summary };
}

// src/workspace/find-tests.ts
import { posix as posix16 } from "node:path";
var FILE_ARGUMENTS = {
  // The program would take a path that starts with a dash for an option.
  paths: (path) => [path.replace(/^(?=-)/, "./")],
  labels: (path) => [path.replace(/\.\w+$/, "").replaceAll("/", ".")],
  folders: (path) => [`./${posix16.dirname(path)}`.replace(/^\.\/(?=\.\.?(?:\/|$))/, "")],
  none: () => []
};
function testFinderFor({ config: config2, roles }, linkers) {
  const configured = config2.test_commands.map((entry) => ({
    matches: globMatcher(entry.tests),
    runner: configuredRunner(entry)
  }));
  return (file, isImported3) => {
    const { tests: tests2 } = linkerOf(linkers, file);
    if (file.role === "generated" && !tests2.compilationsOf) return null;
    const context = { isImported: isImported3, isDeclared: roles.isDeclaredTest(file.path) };
    const target = tests2.targetOf(file.path, context);
    if (!target || !(target.buildOnly || target.isProgram || mayHoldTests(file))) return null;
    if (file.role === "generated" && !target.buildOnly) return null;
    if (isUndecoded(file.path)) return { ...target, runners: [] };
    const replacement = configured.find(({ matches }) => matches(file.path))?.runner;
    return replacement && !target.buildOnly ? { ...target, runners: [replacement] } : target;
  };
}
function mayHoldTests({ role, facts }) {
  return role !== "excluded" || facts.linkFacts.units.some((unit) => unit.testCode);
}
function configuredRunner({ run, folder, files_as: form }) {
  const argumentsFor = (files) => unique(files.flatMap((file) => FILE_ARGUMENTS[form](relativeTo(folder, file))));
  return { name: "configured", commands: (files) => [{ folder, args: [...run, ...argumentsFor(files)] }] };
}

// src/workspace/link.ts
async function findRoles(inventory, files) {
  const roles = new Map(files.map(({ path, ownRole }) => [path, ownRole]));
  for (const [language, { model }] of inventory.projects) {
    const found = model.findTestOnlyFiles?.(await linkInputFor(language, inventory, files, roles));
    for (const path of found ?? []) if (roles.get(path) === "source") roles.set(path, "test");
  }
  return roles;
}
async function createLinkers(inventory, files, roles) {
  const linkers = /* @__PURE__ */ new Map();
  for (const [language, { model }] of inventory.projects)
    linkers.set(language, await model.link(await linkInputFor(language, inventory, files, roles)));
  return linkers;
}
async function linkInputFor(language, { snapshot, paths, roles, projects }, files, knownRoles) {
  const roleOf = (path) => knownRoles.get(path) ?? roles.roleOf(path);
  const { templates: pattern } = language.files;
  const templates = pattern ? snapshot.files.filter((path) => pattern.test(path) && !roles.isSkipped(path)) : [];
  const own2 = files.filter((file) => file.language === language);
  const filesWith = indexTerms(own2);
  return {
    ...projects.get(language).files,
    files: paths,
    facts: new FactsByPath(own2),
    mayImport: (specifier) => filesWith(importTerm(specifier)).map(({ path }) => path),
    templates: await readTexts(snapshot, templates),
    isSource: (path) => roleOf(path) === "source" || roleOf(path) === "generated" && !roles.isSkipped(path) || opaqueLanguageOf(path) !== void 0,
    isTestCode: (path) => roleOf(path) === "test"
  };
}
var FactsByPath = class {
  #files = /* @__PURE__ */ new Map();
  constructor(files) {
    for (const file of files) this.#files.set(file.path, file);
  }
  has(path) {
    return this.#files.has(path);
  }
  get(path) {
    return this.#files.get(path)?.facts.linkFacts;
  }
  keys() {
    return this.#files.keys();
  }
  *[Symbol.iterator]() {
    for (const [path, { facts }] of this.#files) yield [path, facts.linkFacts];
  }
};

// src/workspace/source-file.ts
var NO_LINKS = {
  hash: 0,
  imports: new Int32Array(),
  preloads: new Int32Array(),
  isTest: false,
  isImported: false,
  isPlugin: false
};
function fileWithoutCode({ roles, linkers }, path) {
  const [language] = linkers.keys();
  const file = unparsedFile(path, language, "other", roles.packageOf(path));
  const unlinked = {
    resolutions: [],
    declaredLoads: null,
    implicitLoads: [],
    importedPaths: [],
    preloadedPaths: [],
    test: null
  };
  return { ...file, ...unlinked, role: "other", opaque: false, links: NO_LINKS };
}
var hasProblem = hasTerm("problem");
var LazySourceFile = class {
  path;
  id;
  language;
  ownRole;
  role;
  package;
  facts;
  summary;
  links = NO_LINKS;
  #linking;
  #resolutions;
  #implicitLoads;
  #test;
  constructor(file, role, linking) {
    this.path = file.path;
    this.id = file.id;
    this.language = file.language;
    this.ownRole = file.ownRole;
    this.role = role;
    this.package = file.package;
    this.facts = file.facts;
    this.summary = file.summary;
    this.#linking = linking;
  }
  get opaque() {
    return this.id === NOT_PARSED || hasProblem(this);
  }
  get declaredLoads() {
    return this.#linking.declaredLoadsOf(this.path);
  }
  get resolutions() {
    this.#resolutions ??= this.facts.linkFacts.imports.map((request) => {
      const loads = request.kind === "computed" && this.declaredLoads;
      return loads ? { targets: [], loads } : linkerOf(this.#linking.linkers, this).resolve(this.path, request);
    });
    return this.#resolutions;
  }
  get implicitLoads() {
    this.#implicitLoads ??= linkerOf(this.#linking.linkers, this).implicitLoads(this.path);
    return this.#implicitLoads;
  }
  get importedPaths() {
    return Array.from(this.links.imports, (index) => at(this.#linking.paths, index));
  }
  get preloadedPaths() {
    return Array.from(this.links.preloads, (index) => at(this.#linking.paths, index));
  }
  get test() {
    this.#test ??= this.links.isTest ? this.#linking.testOf(this, this.links.isImported) : null;
    return this.#test;
  }
};

// src/workspace/tracked-reads.ts
function trackReads(snapshot) {
  let seen = null;
  const read = async (paths, limitBytes) => {
    const own2 = seen;
    for (const path of own2 ? paths : []) own2?.add(`${path} ${snapshot.idOf(path)}`);
    const texts = await snapshot.read(paths, limitBytes);
    for (const [path, text] of texts) if (typeof text !== "string") own2?.add(`${path} ${text.reason}`);
    return texts;
  };
  return {
    snapshot: { ...snapshot, read },
    async during(stage) {
      const own2 = /* @__PURE__ */ new Set();
      seen = own2;
      const result = await stage();
      seen = null;
      return [result, [...own2].sort(compareText).join("\0")];
    }
  };
}

// src/workspace/read-workspace.ts
async function readWorkspace(regularFiles, config2, { earlier = null, onProgress } = {}) {
  const reads = trackReads(regularFiles);
  const [inventory, projectFiles] = await reads.during(() => takeInventory(reads.snapshot, config2));
  const { snapshot } = inventory;
  const layout = digest(JSON.stringify([config2, [...snapshot.links]]), snapshot.files.join("\0"), projectFiles);
  const hasSameLayout = layout === earlier?.inputs.layout;
  const extracted = await extractRepository(inventory, earlier && { files: earlier.files, hasSameLayout }, onProgress);
  const [{ roles, linkers }, linkerFiles] = await reads.during(async () => {
    const found = await findRoles(inventory, extracted);
    return { roles: found, linkers: await createLinkers(inventory, extracted, found) };
  });
  const linkHashes = Float64Array.from(extracted, ({ summary }) => summary.linkHash);
  const inputs = { layout, linkers: digest(layout, linkerFiles, [...roles.values()].join(), linkHashes) };
  const linking = {
    paths: snapshot.files,
    aliases: inventory.aliases,
    linkers,
    declaredLoadsOf: findDeclaredLoads(inventory),
    testOf: testFinderFor(inventory, linkers)
  };
  const list = extracted.map((file) => new LazySourceFile(file, roles.get(file.path), linking));
  const files = new Map(list.map((file) => [file.path, file]));
  if (inputs.linkers === earlier?.inputs.linkers) {
    keepLinks(files, earlier, linking);
    for (const [path, problem] of earlier.invalidFiles) inventory.invalidFiles.set(path, problem);
  } else linkAllFiles(list, linking);
  const filesWith = indexTerms(list);
  const warnings = [
    ...invalidProjectFileWarnings(inventory.invalidFiles),
    ...unparsedFileWarnings(filesWith("problem")),
    ...unanalysedTestsWarnings(linkers)
  ];
  return {
    ...inventory,
    files,
    filesWith,
    importersOf: indexImporters(list, snapshot.files),
    linkers,
    warnings,
    inputs
  };
}
function keepLinks(files, earlier, linking) {
  for (const file of files.values()) {
    const { summary, links } = earlier.files.get(file.path);
    file.links = summary === file.summary ? links : { ...links, hash: hashOfLinks(file, links, linking, files) };
  }
}
function digest(...pieces) {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece).update("\0");
  return hash.digest("hex");
}

// src/report/edits.ts
async function readEdits(change, { roles, files }) {
  const code = change.files.filter(({ file }) => languageOf(file) && !roles.isSkipped(file));
  const oldPaths = code.filter(({ status }) => status !== "added").map(oldPath);
  const newPaths = code.map(({ file }) => file);
  const present = new Set(change.after.files);
  const otherPaths = change.files.map(({ file }) => file).filter((file) => present.has(file) && otherLanguageOf(file));
  const [oldVersions, newVersions, otherTexts] = await Promise.all([
    readVersions2(change.before, oldPaths, { roles, files: /* @__PURE__ */ new Map() }),
    readVersions2(change.after, newPaths, { roles, files }),
    change.after.read(otherPaths)
  ]);
  const regularFiles = /* @__PURE__ */ new Set([...change.before.files, ...change.after.files]);
  const edits = [];
  for (const file of change.files) {
    const current = newVersions.get(file.file);
    const old = file.status === "added" ? await versionBeforeAdding(current) : oldVersions.get(oldPath(file));
    const before = await withStructure(old, []);
    const after = await withStructure(current, addedLines(file));
    const role = files.get(file.file)?.role ?? roles.roleOf(file.file, hintsIn(file.file, (after ?? before)?.text));
    edits.push({
      ...file,
      // A symbolic link or a submodule is not code, even if it is called `chart.js`.
      role: regularFiles.has(file.file) ? role : "other",
      package: roles.packageOf(file.file),
      heldTests: before?.facts.units.some((unit) => unit.kind === "test") ?? false,
      leavesPackage: old !== void 0 && old.role !== "excluded" && current?.role === "excluded" && file.status === "modified",
      ...compareVersions(file, before, after),
      ...conventionsOf(file, after?.text ?? otherTexts.get(file.file), roles)
    });
  }
  return edits;
}
async function versionBeforeAdding(added) {
  if (!added || !languageOf(added.path)?.semantics.loadsWholeFolders) return void 0;
  return { ...added, text: "", facts: await extractFile(added.path, "", added.role) };
}
function conventionsOf(change, content, roles) {
  const { file } = change;
  const [family, language] = [familyOf(file), roles.isSkipped(file) ? void 0 : otherLanguageOf(file)];
  if (!family) return { unanalysed: null, mayLackCoverage: false };
  const text = typeof content === "string" ? content : null;
  const folder = roles.measuredPackageOf(file);
  const lines = text === null ? void 0 : withoutCommentLines(family, text);
  return {
    unanalysed: language ? {
      language: language.name,
      role: roles.unanalysedRoleOf(file, hintsIn(file, text)),
      package: folder,
      lineCount: text === null ? Number.POSITIVE_INFINITY : new Lines(text).count
    } : null,
    mayLackCoverage: lines !== void 0 && (addedLines(change).every((line) => !lines[line - 1]) || (family.isUsuallyUnmeasured?.(relativeTo(folder, file), lines.join("\n")) ?? false))
  };
}
async function withStructure(file, added) {
  if (!file) return null;
  const { path, role, facts } = file;
  const text = typeof file.text === "string" ? file.text : "";
  const read = facts.problem && facts.units.length === 1 ? void 0 : await languageOf(path)?.loadStructureReader();
  const structure = read?.(path, markEditedBytes(text, added), facts, role === "test");
  return { text, facts, structure: structure ?? { tokens: [], statements: [] } };
}
function markEditedBytes(text, added) {
  if (!text.includes("\uFFFD")) return text;
  const lines = text.split("\n");
  for (const line of added) lines[line - 1] = lines[line - 1]?.replaceAll("\uFFFD", "\uFFFC") ?? "";
  return lines.join("\n");
}
function oldPath({ file, previousFile }) {
  return previousFile ?? file;
}
async function readVersions2(snapshot, paths, { roles, files }) {
  const present = new Set(snapshot.files);
  const versions = /* @__PURE__ */ new Map();
  for (const [path, text] of await snapshot.read(paths.filter((wanted) => present.has(wanted)))) {
    const parsed = files.get(path);
    const role = parsed?.ownRole ?? roles.roleOf(path, hintsIn(path, text));
    const facts = parsed?.facts ?? await extractFile(path, text, role, roles.hasAutoImports(path));
    versions.set(path, { path, text, role, facts });
  }
  return versions;
}

// src/report/coverage.ts
function coverageOfEdits(change, edits, coverage) {
  return changedCoverage(coverage, change, edits.flatMap(sourceOf));
}
function sourceOf(edit) {
  const { file, role, code, unanalysed, mayLackCoverage } = edit;
  if (unanalysed?.role === "source" && edit.status !== "deleted") {
    const { language, package: folder, lineCount: lineCount2 } = unanalysed;
    return [
      { file, package: folder, unanalysed: language, mayLackCoverage, changedLines: addedLines(edit), lineCount: lineCount2 }
    ];
  }
  if (role !== "source" || !code) return [];
  const { lines, lineCount, testLines } = code;
  return [{ file, package: edit.package, mayLackCoverage, changedLines: lines, lineCount, testLines }];
}

// src/report/selection-warnings.ts
function selectionWarnings(graph, selection) {
  const runners = filesByRunner(selection.affected.tests.map(({ file }) => file)).keys();
  const caveats = unique([...runners, ...selection.affected.scripts].flatMap(({ caveat }) => caveat ?? []));
  return [
    ...otherLanguagesOf(graph, selection).map((language) => notAnalysedWarning(language, graph.tests.length > 0)),
    ...caveats.map((message) => ({ id: "runner-not-understood", message, file: null }))
  ];
}
function otherLanguagesOf(graph, { impacts }) {
  return changedLanguages(
    impacts.map(({ edit }) => edit),
    graph
  );
}
function notAnalysedWarning({ name, changedFiles }, hasAnalysedTests) {
  const cure = hasAnalysedTests ? "Run those tests in a separate step, and list the files in ignore_changes once you do." : "Run the tests as usual.";
  return {
    id: "language-not-analysed",
    message: `${name} functions and tests are not analysed, so no ${name} test is selected for ${shortList(changedFiles, 3)}. ${cure}`,
    file: changedFiles.length === 1 ? changedFiles[0] ?? null : null
  };
}

// src/report/warnings.ts
function mergeWarnings(...lists) {
  return [...new Map(lists.flat().map((warning) => [warning.message, warning])).values()];
}

// src/report/changed.ts
function buildChanged(analysis, selection, survivors = []) {
  const { graph, evidence } = analysis;
  const { change, edits } = selection;
  const coverage = evidence.coverage && coverageOfEdits(change, edits, evidence.coverage);
  const { functions, changedTests } = buildFunctionRows(analysis, selection);
  const summary = coverageFields(coverage);
  const gaps = { branches: summary.branch_coverage_gaps ?? [], survivors: inChangedLines(survivors, edits) };
  const withoutTestChanges = sourceWithUnchangedTests(graph, selection.impacts, changedTests, selection.testNames);
  const changed = {
    base_ref: change.baseRef,
    staged: change.staged,
    changed_files: edits.map(({ file, previousFile, status, role, package: folder }) => ({
      file,
      previous_file: previousFile,
      status,
      role,
      package: folder
    })),
    changed_source: edits.filter(({ role }) => role === "source").map(({ file }) => file),
    unanalysed_files: edits.filter(isUnanalysedCode).map(({ file, unanalysed: { language, role } }) => ({ file, language, role })),
    changed_functions: functions.map(([, row]) => row),
    removed_functions: edits.flatMap(removedFunctions),
    source_without_test_changes: withoutTestChanges,
    changed_tests: changedTests.counts,
    ...testFields(graph, selection),
    coverage: summary,
    suggested_actions: [
      ...suggestActions(graph, functions, gaps, selection),
      ...coverUnanalysedLines(graph.workspace, coverage)
    ],
    warnings: mergeWarnings(
      analysis.warnings,
      selectionWarnings(graph, selection),
      unparsedEdits(graph, edits),
      coverage?.warnings ?? [],
      unchangedTestsWarnings(withoutTestChanges, coverage)
    )
  };
  const mutableFiles = edits.filter(({ role, code }) => role === "source" && code?.lines.length).map(({ file }) => file);
  return { changed, coverage, survivors: gaps.survivors, mutableFiles };
}
function testFields(graph, { affected, likely, impacts, recorded, recordingMayHelp: recordingMayHelp2 }) {
  const files = affected.tests.map(({ file }) => file);
  const quick = quickCheckFiles(graph, impacts, likely);
  const isNone = files.length === 0 && changesToUnknownTests(graph, impacts).length === 0;
  return {
    likely_tests: likely,
    quick_check: quick.length > 0 ? { files: quick.map(({ path }) => path), command: commandLine(quick) } : null,
    affected_tests: files.map(({ path }) => path),
    total_test_files: graph.tests.length,
    unanalysed_test_languages: languagesWithTests(graph).map(({ name }) => name),
    selection: isNone ? "none" : files.length === graph.tests.length ? "all" : "some",
    selection_reasons: affected.reasons,
    recording: recorded,
    recording_may_help: recordingMayHelp2,
    whole_suite_cause: files.length === graph.tests.length && files.length > 1 ? affected.mainCause : null,
    test_command: commandLine(files, affected.scripts),
    suite_command: files.length === graph.tests.length ? wholeSuiteLine(files) : null
  };
}
function coverageFields(coverage) {
  return {
    changed_source_file_coverage: coverage?.changed_source_file_coverage ?? null,
    changed_line_coverage: coverage?.changed_line_coverage ?? null,
    branch_coverage_gaps: coverage?.files.flatMap(({ file, partial_branches }) => partial_branches.map((gap) => ({ file, ...gap }))) ?? null
  };
}
function inChangedLines(survivors, edits) {
  const linesOf2 = new Map(edits.map(({ file, code }) => [file, code?.lines ?? []]));
  return survivors.filter(
    ({ file, line, end_line }) => linesOf2.get(file)?.some((changed) => changed >= line && changed <= end_line)
  );
}
function removedFunctions({ file, previousFile, role, removed }) {
  const [path, language] = [previousFile ?? file, languageOf(file)];
  if (role !== "source" || !language) return [];
  return removed.map(({ line, name }) => ({ file: path, line, name: displayName({ path, language }, name) }));
}
function unparsedEdits(graph, edits) {
  const files = edits.flatMap(({ file }) => graph.workspace.files.get(file) ?? []);
  return files.filter(({ facts }) => facts.problem !== void 0).map(unparsedWarning);
}

// src/analysis/comparison/causes.ts
var MAX_DEPTH2 = 6;
function findCauses(graph, { calls, formerImports }) {
  const byCallee = /* @__PURE__ */ new Map();
  for (const each of calls) for (const name of each.callees) append(byCallee, name, each);
  const loadedFrom = memoize((file) => formerlyLoaded(graph, file, formerImports.get(file) ?? []));
  const removedTests = calls.filter(({ kind }) => kind === "deleted_test" || kind === "skipped_test");
  const callersIn = memoize(
    (path) => memoize(
      (callee) => (byCallee.get(callee) ?? []).filter(({ file }) => loadedFrom(file).has(path)).map((each) => causeOf(each, callee))
    )
  );
  const loadersOf2 = memoize(
    (path) => removedTests.filter(({ file }) => loadedFrom(file).has(path)).map((each) => causeOf(each, null))
  );
  return memoize((code) => {
    if (calls.length === 0) return [];
    const callers = shortestPaths([code], { direction: "backward", maxDepth: MAX_DEPTH2, follows: ({ runs }) => runs });
    for (const { node } of [...callers.values()].sort((a, b) => a.depth - b.depth)) {
      const found = callersIn(node.file.path)(simpleName(node));
      if (found.length > 0) return found;
    }
    return loadersOf2(code.file.path);
  });
}
function causeOf({ kind, file, line, name }, callee) {
  return { kind, file, line, name, callee };
}
function formerlyLoaded({ workspace }, file, imports) {
  const language = languageOf(file);
  const linker = language && workspace.linkers.get(language);
  const direct = [
    ...imports.flatMap((request) => linker?.resolve(file, request).targets.map((target) => target.file) ?? []),
    ...definitelyLoaded(linker?.implicitLoads(file) ?? [])
  ];
  return reachableFrom([file, ...direct], (path) => {
    const each = workspace.files.get(path);
    return each ? each.importedPaths : [];
  });
}

// src/analysis/comparison/removed-calls.ts
function findRemovedCalls(file, before, after) {
  const current = after ? callsByUnit(after) : /* @__PURE__ */ new Map();
  return [...callsByUnit(before)].flatMap(([key, { unit, callees }]) => {
    const now = current.get(key);
    const isSkipped = now?.unit.disabled === true;
    const gone = new Set([...callees].filter((name) => isSkipped || !now?.callees.has(name)));
    const kind = unit.kind !== "test" || now && !isSkipped ? "removed_call" : now ? "skipped_test" : "deleted_test";
    if (unit.disabled || gone.size === 0 && kind === "removed_call") return [];
    return {
      kind: kind === "removed_call" && !after ? "deleted_file" : kind,
      file,
      line: unit.line,
      name: unit.name || "(top level)",
      callees: gone
    };
  });
}
function callsByUnit({ units, sites, values }) {
  const ownerOf2 = (id) => {
    const unit = at(units, id);
    return unit.kind === "closure" ? ownerOf2(unit.parent ?? 0) : unit;
  };
  const keyOf2 = (unit) => unit.parent === null ? "" : `${keyOf2(ownerOf2(unit.parent))}\0${unit.name}`;
  const calls = /* @__PURE__ */ new Map();
  const calleesOf = (unit) => getOrCreate(calls, keyOf2(unit), () => ({ unit, callees: /* @__PURE__ */ new Set() })).callees;
  const namesOf4 = (id) => {
    const value = at(values, id);
    const origins = value.kind === "variable" ? value.assigned.map((each) => at(values, each)) : [];
    return [value, ...origins].flatMap((each) => each.kind === "member" || each.kind === "variable" ? each.name : []);
  };
  for (const unit of units) if (unit.kind === "test") calleesOf(unit);
  for (const { kind, unit, value } of sites)
    if (kind === "call" || kind === "pass") for (const name of namesOf4(value)) calleesOf(ownerOf2(unit)).add(name);
  return calls;
}

// src/report/comparison.ts
async function buildComparison(analysis, run, base) {
  if (!("report" in base)) {
    const nothing = {
      base_commit: null,
      commits_behind: null,
      lost_attribution: [],
      gained_attribution: [],
      trend: []
    };
    return { ...notCompared("no_base", base.note), ...nothing };
  }
  const { changeSince, commitsBehind } = base;
  const { roles } = analysis.graph.workspace;
  const report = { ...base.report, files: base.report.files.filter(({ file }) => !roles.isUnanalysedTest(file)) };
  const files = keptFiles(report.files, changeSince.files);
  return {
    ...await coverageComparison(analysis, run, { ...base, report }, files),
    base_commit: report.commit,
    commits_behind: commitsBehind,
    ...compareAttribution(analysis.graph, analysis.evidence.attribute(analysis.graph.nodes), files),
    trend: report.trend
  };
}
async function coverageComparison(analysis, run, base, kept) {
  const { report, changeSince } = base;
  if (!report.files.some(({ lines }) => lines))
    return notCompared("no_base", "The base report has no coverage. Measure coverage on the base branch too.");
  if (!report.whole_suite)
    return notCompared(
      "no_base",
      'The base report is of only some tests. Run the whole suite on the base branch, or if it does run there, set "tests-run" to "all".'
    );
  if (!run) return notCompared("missing_data", "This run has no coverage report. Run the tests with coverage first.");
  const files = compareLines(kept, run.coverage);
  const unrun = findUnrunCode(run.graph, files, run.coverage);
  const removals = await readRemovals(analysis, unrun.length > 0 ? changeSince : { ...changeSince, files: [] });
  const recorded = report.timings.filter(({ is_earlier }) => !is_earlier);
  return compareCoverage(run, {
    report,
    files,
    unrun,
    recorded: new Set(timingsSince(recorded, changeSince).keys()),
    changedFiles: new Set(changeSince.files.map(({ file }) => file)),
    addedFiles: new Set(changeSince.files.flatMap(({ file, status }) => status === "added" ? file : [])),
    causesOf: findCauses(run.graph, removals)
  });
}
function timingsSince(timings, changeSince) {
  const renamed = new Map(changeSince.files.map(({ file, previousFile }) => [previousFile, file]));
  return new Map(timings.map(({ file, seconds }) => [renamed.get(file) ?? file, seconds]));
}
async function readRemovals({ graph }, change) {
  const { roles, files } = graph.workspace;
  const edited = change.files.filter(
    ({ file, status }) => status !== "added" && languageOf(file) && !roles.isSkipped(file)
  );
  const newPaths = new Map(edited.map(({ file, previousFile }) => [previousFile ?? file, file]));
  const versions = await readVersions2(change.before, [...newPaths.keys()], { roles, files: /* @__PURE__ */ new Map() });
  const old = [...newPaths].flatMap(([path, file]) => {
    const [before, after] = [versions.get(path)?.facts, files.get(file)?.facts];
    return before && !after?.problem ? { path, before, after } : [];
  });
  return {
    calls: old.flatMap(({ path, before, after }) => findRemovedCalls(path, before, after)),
    formerImports: new Map(old.map(({ path, before }) => [path, before.imports]))
  };
}

// src/analysis/attribution/attribute.ts
var ATTRIBUTION_DEPTH = 3;
function attributor(graph, options) {
  const asked = /* @__PURE__ */ new Set();
  const attributed = /* @__PURE__ */ new Map();
  return (targets) => {
    let rest = targets.filter((node) => isSourceFunction(node) && !asked.has(node));
    for (const node of rest) asked.add(node);
    for (const tier of tiersFor(options)) {
      for (const [node, visit] of bestVisits(graph, rest, tier))
        attributed.set(node, attributionOf(tier, pathToStart(visit).reverse()));
      rest = rest.filter((node) => !attributed.has(node));
    }
    for (const node of rest)
      if (isFunction(node) && node.unit.testedBy)
        attributed.set(node, { method: "cli_entry", test: null, path: [node] });
    return attributed;
  };
}
function bestVisits(graph, targets, tier) {
  const near = search(targets, "backward", tier.follows);
  const wanted = new Set(targets);
  const found = /* @__PURE__ */ new Map();
  for (const { cases, follows } of groupCases(graph, casesAmong(graph.tests, near.keys()), tier)) {
    for (const [node, visit] of search(cases, "forward", (edge) => near.has(edge.to) && follows(edge)))
      if (wanted.has(node) && isBetter(visit, found.get(node))) found.set(node, visit);
  }
  return found;
}
function tiersFor({ detectSpawns }) {
  const startsProgram = (edge) => EDGE_KINDS[edge.kind].attribution === "cli_entry" || isResolvedCall(edge) && edge.to.testCode;
  return [
    { method: null, follows: isResolvedCall },
    { method: "trait_resolved", follows: isResolvedOrDispatched },
    { method: "public_api", follows: isAttributableCall },
    ...detectSpawns ? [{ method: "cli_entry", follows: startsProgram }] : []
  ];
}
function groupCases(graph, tests2, tier) {
  const files = tier.method === null ? [{ bit: 0n, cases: tests2.flatMap(({ cases }) => cases) }] : tests2;
  return files.flatMap(
    ({ bit, cases: all }) => [...groupBy(all, (testCase) => graph.mocksOf(testCase))].map(([mocked, cases]) => ({
      cases,
      follows: (edge) => tier.follows(edge) && !mocked?.has(edge.to) && isClassInUse(graph, edge, bit)
    }))
  );
}
function isClassInUse({ usedBy }, { kind, to }, tests2) {
  return kind !== "dispatch" || to.hub || (usedBy(to.ownerClass ?? to) & tests2) !== 0n;
}
function isBetter(visit, known) {
  if (known?.depth !== visit.depth) return visit.depth < (known?.depth ?? Number.POSITIVE_INFINITY);
  return visit.start.id < known.start.id;
}
function search(starts, direction, follows) {
  return shortestPaths(starts, { direction, maxDepth: ATTRIBUTION_DEPTH, follows });
}
function attributionOf({ method }, fromTest) {
  const path = fromTest.filter(isStep);
  return { method: method ?? (path.length === 1 ? "direct_unit" : "closure"), test: at(fromTest, 0), path };
}

// src/analysis/recording/function-keys.ts
function functionKeys(units) {
  const functions = units.filter(({ kind }) => kind === "function");
  return new Map(
    [...groupBy(functions, ({ name }) => name)].flatMap(
      ([name, same]) => same.map((unit, index) => [unit, same.length === 1 ? name : `${name}#${index + 1}/${same.length}`])
    )
  );
}

// src/analysis/recording/test-parts.ts
var TestParts = class {
  #cases = /* @__PURE__ */ new Map();
  /** With no case, it adds the whole file. */
  add(test, testCase) {
    const known = testCase && getOrCreate(this.#cases, test, () => /* @__PURE__ */ new Set());
    if (!testCase) this.#cases.set(test, "all");
    else if (known !== "all") known?.add(testCase);
  }
  addAll(other, accepts = () => true) {
    for (const [test, cases] of other.#cases)
      if (accepts(test)) for (const testCase of cases === "all" ? [void 0] : cases) this.add(test, testCase);
  }
  has(test) {
    return this.#cases.has(test);
  }
  get files() {
    return [...this.#cases.keys()];
  }
  /** Null for a whole file, and for one that is not in the set. */
  casesOf(test) {
    const cases = this.#cases.get(test);
    return cases === void 0 || cases === "all" ? null : [...cases];
  }
};

// src/analysis/recording/recorded-runs.ts
var RecordedRuns = class {
  graph;
  recording;
  /** For each path, the activities that loaded it, read it or listed it. */
  loaded;
  read;
  listed;
  #ran = /* @__PURE__ */ new Map();
  #functionsIn;
  #users;
  #records = /* @__PURE__ */ new Map();
  #owners = /* @__PURE__ */ new Map();
  #unobserved;
  /** The test files that shared a process with others. */
  #sharing;
  #keysOf = memoize(({ facts }) => functionKeys(facts.units));
  #nodesIn = memoize(
    (path) => new Map(this.graph.nodesOf.get(path)?.map((node) => [this.idOf(node), node]))
  );
  constructor(graph, recording) {
    this.graph = graph;
    this.recording = recording;
    const all = activitiesOf(recording);
    for (const activity of all) for (const id of activity.ran) append(this.#ran, id, activity);
    this.#functionsIn = groupBy(this.#ran.keys(), (id) => partsOf(id)[0]);
    this.loaded = lookupBy(all, ({ loaded }) => loaded);
    this.read = lookupBy(all, ({ read }) => read);
    this.listed = lookupBy(all, ({ listed }) => listed);
    this.#users = lookupBy(all, ({ uses }) => uses);
    this.#unobserved = new Set(recording.unobserved);
    const byPath = new Map(recording.tests.map((record2) => [record2.file, record2]));
    for (const test of graph.tests) {
      const record2 = byPath.get(test.file.path);
      if (!record2) continue;
      this.#records.set(test, record2);
      this.#owners.set(record2, { test });
      for (const testCase of record2.cases) this.#owners.set(testCase, { test, testCase });
    }
    this.#sharing = graph.tests.filter((test) => this.recordOf(test)?.sharesProcess);
  }
  recordOf(test) {
    return this.#records.get(test);
  }
  /** Null unless the node is a named function. */
  idOf({ file, unit, hub }) {
    const key = hub || unit.kind !== "function" ? void 0 : this.#keysOf(file).get(unit);
    return key === void 0 ? null : functionId(file.path, key);
  }
  /** The activities that entered the function. */
  ran(id) {
    return id !== null && this.#ran.get(id) || [];
  }
  ranNode(node) {
    return this.ran(this.idOf(node));
  }
  /** The functions that the activity ran and that still exist. */
  functionsRunBy({ ran }) {
    return ran.flatMap((id) => this.#nodesIn(partsOf(id)[0]).get(id) ?? []);
  }
  /** Whether it is shared code, or the collection of a file whose cases are recorded. */
  servesSeveral(activity) {
    const owner = this.#owners.get(activity);
    return !owner || owner.testCase === void 0 && (this.recordOf(owner.test)?.cases.length ?? 0) > 0;
  }
  /** The functions that ran in a file, by the keys that they had then. */
  functionsIn(path) {
    return this.#functionsIn.get(path) ?? [];
  }
  /** The activities that loaded the file or ran any of its functions. */
  using(path) {
    return [...this.loaded(path), ...this.functionsIn(path).flatMap((id) => this.ran(id))];
  }
  isObserved(path) {
    return !this.#unobserved.has(path);
  }
  /**
   * Whether the recording shows every run of the node. A function that was never seen to run may be one that the
   * recorder cannot see, as when numba compiles it or the tests use an installed copy.
   */
  knows(node) {
    return this.ranNode(node).length > 0 && this.isObserved(node.file.path);
  }
  /** Whether it is a function of a module that was seen to load, and was not seen to run. */
  knowsNeverRan(node) {
    const { path } = node.file;
    return this.idOf(node) !== null && this.ranNode(node).length === 0 && this.isObserved(path) && this.loaded(path).length > 0;
  }
  /** Whether a later test could find what the activity left in its modules. */
  isFollowedByOthers(activity) {
    const owner = this.#owners.get(activity);
    return !owner || owner.testCase !== void 0 || this.recordOf(owner.test)?.sharesProcess === true;
  }
  /** The tests that these activities count for. Shared code counts for every test that uses it or loads its module. */
  testsOf(activities, loadedBy = this.graph.loadedBy) {
    const parts = new TestParts();
    const modules = /* @__PURE__ */ new Set();
    const all = reachableFrom(activities, (activity) => {
      const fresh = modulesLoadedBy(activity).filter((path) => !modules.has(path));
      for (const path of fresh) modules.add(path);
      return [...this.#users(activity), ...fresh.flatMap((path) => this.using(path))];
    });
    for (const activity of all) {
      const owner = this.#owners.get(activity);
      if (owner) parts.add(owner.test, owner.testCase);
    }
    const nodes = [...modules].flatMap((path) => this.graph.nodesOf.get(path)?.slice(0, 1) ?? []);
    for (const test of testsIn(this.#sharing, nodes, loadedBy)) parts.add(test);
    return parts;
  }
  /** The tests that entered the function themselves or in a fixture, and not only while a module was being loaded. */
  testsThatRan(node) {
    return this.testsOf(this.ranNode(node).filter((each) => modulesLoadedBy(each).length === 0));
  }
};
function lookupBy(activities, keysOf3) {
  const index = /* @__PURE__ */ new Map();
  for (const activity of activities) for (const key of keysOf3(activity)) append(index, key, activity);
  return (key) => index.get(key) ?? [];
}
function modulesLoadedBy(activity) {
  return "loading" in activity ? activity.loading : [];
}

// src/index/encoding.ts
import { createHash as createHash2 } from "node:crypto";
import { endianness } from "node:os";

// src/index/blocks.ts
var ALIGNMENT = 8;
var [NO_INTEGERS, NO_FLOATS] = [new Int32Array(), new Float64Array()];
function blocksOf2(arrays, offset) {
  const bytes = Buffer.alloc(offset + sum(arrays.map(({ byteLength }) => blockSize(byteLength))));
  let position = offset;
  for (const { buffer, byteOffset, byteLength } of arrays) {
    bytes.writeDoubleLE(byteLength, position);
    if (byteLength > 0) bytes.set(new Uint8Array(buffer, byteOffset, byteLength), position + ALIGNMENT);
    position += blockSize(byteLength);
  }
  return bytes;
}
var BlockReader = class {
  #buffer;
  #view;
  /** In `#buffer`, where the content of the block that was last read starts, and where the next block does. */
  #start = 0;
  #next;
  /** `bytes` must be aligned, as those from `Buffer.alloc` and `readFileSync` are. */
  constructor(bytes, offset) {
    this.#buffer = bytes.buffer;
    this.#view = new DataView(bytes.buffer);
    this.#next = bytes.byteOffset + offset;
  }
  bytes() {
    const length = this.#advance();
    return new Uint8Array(this.#buffer, this.#start, length);
  }
  integers() {
    const count = this.#advance() / Int32Array.BYTES_PER_ELEMENT;
    return count === 0 ? NO_INTEGERS : new Int32Array(this.#buffer, this.#start, count);
  }
  floats() {
    const count = this.#advance() / Float64Array.BYTES_PER_ELEMENT;
    return count === 0 ? NO_FLOATS : new Float64Array(this.#buffer, this.#start, count);
  }
  #advance() {
    const length = this.#view.getFloat64(this.#next, true);
    this.#start = this.#next + ALIGNMENT;
    this.#next += blockSize(length);
    return length;
  }
};
function blockSize(byteLength) {
  return ALIGNMENT + Math.ceil(byteLength / ALIGNMENT) * ALIGNMENT;
}

// src/index/encoding.ts
var FORMAT_VERSION = 1;
var WRITER = `testreach index ${FORMAT_VERSION} ${BUILD_ID} ${endianness()}`;
var CHECKSUM_BYTES = 16;
var FLAG = { isTest: 1, isImported: 2, isPlugin: 4, hasRoutes: 8 };
function encodeIndex({ inputs, invalidFiles, files, repository, extras }) {
  const all = [...files.values()];
  const header = {
    inputs,
    invalidFiles: [...invalidFiles],
    files: all.map(rowOf2),
    extras: extras.map(({ key, part }) => part && key)
  };
  const arrays = [
    Buffer.from(JSON.stringify(header)),
    repository,
    ...all.flatMap(arraysOf),
    ...extras.flatMap(({ part }) => part ? [part.rows, part.reads] : [])
  ];
  const bytes = blocksOf2(arrays, CHECKSUM_BYTES);
  bytes.set(checksumOf(bytes));
  return bytes;
}
function decodeIndex(bytes) {
  if (!checksumOf(bytes).equals(bytes.subarray(0, CHECKSUM_BYTES))) return null;
  const reader = new BlockReader(bytes, CHECKSUM_BYTES);
  const header = JSON.parse(new TextDecoder().decode(reader.bytes()));
  const repository = reader.floats();
  const files = /* @__PURE__ */ new Map();
  for (const row of header.files) files.set(row[0], fileOf(row, reader));
  const extras = header.extras.map((key) => ({ key: key ?? "", part: key === null ? null : partOf(reader) }));
  return { inputs: header.inputs, invalidFiles: new Map(header.invalidFiles), files, repository, extras };
}
function rowOf2({ path, id, language, ownRole, role, package: folder, summary, links, linked }) {
  const flags = (links.isTest ? FLAG.isTest : 0) + (links.isImported ? FLAG.isImported : 0) + (links.isPlugin ? FLAG.isPlugin : 0) + (linked.hasRoutes ? FLAG.hasRoutes : 0);
  return [path, id, LANGUAGES.indexOf(language), ownRole, role, folder, summary.linkHash, links.hash, flags];
}
function arraysOf({ facts, summary, links, linked }) {
  const { extensions, extensionReads, meanings, subtypes, code, requests } = linked;
  return [
    ...[pack(facts), summary.units, summary.terms, links.imports, links.preloads],
    ...[extensions, extensionReads, meanings, subtypes],
    ...[code.rows, code.reads, requests.rows, requests.reads]
  ];
}
function fileOf(row, reader) {
  const [path, id, language, ownRole, role, folder, linkHash, hash, flags] = row;
  return {
    path,
    id,
    language: at(LANGUAGES, language),
    ownRole,
    role,
    package: folder,
    facts: unpack(reader.bytes()),
    summary: { units: reader.floats(), terms: reader.integers(), linkHash },
    links: {
      imports: reader.integers(),
      preloads: reader.integers(),
      hash,
      isTest: (flags & FLAG.isTest) !== 0,
      isImported: (flags & FLAG.isImported) !== 0,
      isPlugin: (flags & FLAG.isPlugin) !== 0
    },
    linked: {
      extensions: reader.floats(),
      extensionReads: reader.integers(),
      meanings: reader.floats(),
      subtypes: reader.floats(),
      hasRoutes: (flags & FLAG.hasRoutes) !== 0,
      code: partOf(reader),
      requests: partOf(reader)
    }
  };
}
function partOf(reader) {
  return { rows: reader.integers(), reads: reader.integers() };
}
function checksumOf(bytes) {
  return createHash2("sha1").update(WRITER).update(bytes.subarray(CHECKSUM_BYTES)).digest().subarray(0, CHECKSUM_BYTES);
}

// src/index/store.ts
import { createHash as createHash3, randomUUID } from "node:crypto";
import { mkdirSync as mkdirSync2, readdirSync, readFileSync as readFileSync2, renameSync, rmSync, statSync as statSync2, utimesSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname, join as join4 } from "node:path";

// src/repo/cache-home.ts
import { homedir } from "node:os";
import { join as join3 } from "node:path";
function cacheHome() {
  const { TESTREACH_CACHE_DIR: own2, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return own2 || join3(XDG_CACHE_HOME || LOCALAPPDATA || join3(homedir(), ".cache"), "testreach");
}

// src/index/store.ts
var OUR_NAME = /^(?:index|facts)-[\da-f]{32}(?:\.[\da-f-]{36})?$/;
var UNUSED_MS = 30 * 864e5;
function defaultIndexPath(root, { source }) {
  const name = createHash3("sha256").update(`${source} ${root}`).digest("hex").slice(0, 32);
  return BUILD_ID === null ? null : join4(cacheHome(), `index-${name}`);
}
function readIndexFile(path) {
  const bytes = orNull(() => readFileSync2(path));
  if (bytes) orNull(() => utimesSync(path, /* @__PURE__ */ new Date(), statSync2(path).mtime));
  return bytes;
}
function writeIndexFile(path, serialise) {
  const temporary = `${path}.${randomUUID()}`;
  orNull(() => {
    mkdirSync2(dirname(path), { recursive: true, mode: 448 });
    writeFileSync2(temporary, serialise(), { mode: 384 });
    renameSync(temporary, path);
    removeUnused(dirname(path));
  });
  orNull(() => rmSync(temporary));
}
function removeUnused(home) {
  for (const name of readdirSync(home).filter((entry) => OUR_NAME.test(entry))) {
    const path = join4(home, name);
    const stats = statSync2(path);
    const usedAt = stats.isFile() ? Math.max(stats.atimeMs, stats.mtimeMs) : stats.mtimeMs;
    if (Date.now() - usedAt > UNUSED_MS) rmSync(path, { recursive: true, force: true });
  }
}

// src/graph/edge-table.ts
function buildEdgeTable(parts, nodeCount) {
  const flags = new Uint8Array(nodeCount);
  const [outCounts, inCounts] = [new Int32Array(nodeCount + 2), new Int32Array(nodeCount + 2)];
  for (const rows of parts) countRows(rows, outCounts, inCounts, flags);
  const table = { outgoing: adjacencyFor(outCounts), incoming: adjacencyFor(inCounts), flags };
  for (const adjacency of ["outgoing", "incoming"]) {
    const [own2, other] = adjacency === "outgoing" ? [ROW.from, ROW.to] : [ROW.to, ROW.from];
    const details = new Int32Array(table[adjacency].weights.buffer);
    for (const rows of parts) placeRows(rows, table[adjacency], details, own2, other);
  }
  markUnnamedMethods(table);
  return table;
}
function targetsOfKind({ outgoing: { types, others } }, kind) {
  const [type, targets] = [KIND_CODES[kind] + RUNS, /* @__PURE__ */ new Set()];
  for (let edge = types.indexOf(type); edge >= 0; edge = types.indexOf(type, edge + 1))
    targets.add(others[edge]);
  return [...targets];
}
function flagOf(note) {
  return 1 << note - FIRST_NOTE;
}
function countRows(rows, outCounts, inCounts, flags) {
  for (let row = 0; row < rows.length; row += ROW.length) {
    const type = rows[row];
    const to = rows[row + ROW.to];
    if (type < FIRST_NOTE) {
      outCounts[rows[row + ROW.from] + 2]++;
      inCounts[to + 2]++;
    } else if (type <= NOTE.spawnedEntry) flags[to] |= flagOf(type);
  }
}
function adjacencyFor(starts) {
  for (let id = 1; id < starts.length; id++) starts[id] += starts[id - 1];
  const count = starts[starts.length - 1];
  return { starts, others: new Int32Array(count), types: new Uint8Array(count), weights: new Float32Array(count) };
}
function placeRows(rows, { starts, others, types }, details, own2, other) {
  for (let row = 0; row < rows.length; row += ROW.length) {
    const type = rows[row];
    if (type >= FIRST_NOTE) continue;
    const position = starts[rows[row + own2] + 1]++;
    others[position] = rows[row + other];
    types[position] = type;
    details[position] = rows[row + ROW.detail];
  }
}
function markUnnamedMethods({ outgoing, incoming, flags }) {
  const [named, implicit] = [KIND_CODES.named_member + RUNS, KIND_CODES.implicit_member + RUNS];
  const isNamed = (method) => {
    for (let edge = incoming.starts[method]; edge < incoming.starts[method + 1]; edge++)
      if (flags[incoming.others[edge]] & flagOf(NOTE.usedName)) return true;
    return false;
  };
  for (let edge = outgoing.types.indexOf(named); edge >= 0; edge = outgoing.types.indexOf(named, edge + 1)) {
    const method = outgoing.others[edge];
    if (isNamed(method)) continue;
    outgoing.types[edge] = implicit;
    incoming.types[incoming.types.indexOf(named, incoming.starts[method])] = implicit;
  }
}

// src/graph/http/url-index.ts
var PARAMETER = /^:|[*<{]/;
var ANY = "*";
var UrlIndex = class {
  #root = trieNode();
  /** Only the part of each path after its last computed prefix is used. */
  constructor(items) {
    for (const item of items) {
      let node = this.#root;
      for (const segment of knownSegments(item.path).reverse())
        node = getOrCreate(node.before, PARAMETER.test(segment) ? ANY : segment, trieNode);
      node.starting.push(item);
    }
  }
  /**
   * The accepted items that match the most literal segments of the URL, so `/items/new` prefers itself to `/items/:id`.
   * A path with no literal segment, such as `/:id`, matches only a whole URL.
   */
  find(url, accepts) {
    const segments = segmentsOf(url.replace(/^\*|[?#].*/gs, ""));
    let best = { score: -1, items: [] };
    const visit = (node, left, literals) => {
      const items = literals > 0 || left === 0 ? node.starting.filter(accepts) : [];
      const score = literals * (segments.length + 1) + segments.length - left;
      if (items.length > 0 && score >= best.score)
        best = { score, items: score === best.score ? [...best.items, ...items] : items };
      const segment = segments[left - 1];
      if (segment === void 0) return;
      const literal2 = segment === ANY ? void 0 : node.before.get(segment);
      if (literal2) visit(literal2, left - 1, literals + 1);
      const parameter = node.before.get(ANY);
      if (parameter) visit(parameter, left - 1, literals);
    };
    visit(this.#root, segments.length, 0);
    return best.items;
  }
};
function displayPath(path) {
  return `/${knownSegments(path).join("/")}`;
}
function knownSegments(path) {
  const segments = segmentsOf(path);
  return segments.slice(
    segments.findLastIndex((text, index) => text === ANY && (index === 0 || index < segments.length - 1)) + 1
  );
}
function segmentsOf(path) {
  return path.split("/").filter(Boolean);
}
function trieNode() {
  return { before: /* @__PURE__ */ new Map(), starting: [] };
}

// src/graph/edges/framework-calls.ts
function frameworkTargets({ resolver: { members } }, referents) {
  return referents.flatMap((referent) => {
    if (referent.kind === "code") return referent.node;
    const type = typeOf(referent);
    if (type.kind !== "container" || type.container.kind !== "class") return [];
    const constructors = type.file.language.semantics.constructors.flatMap((name) => members.lookup(type, name));
    const callOperator = referent.kind === "instance" ? members.callOperatorOf(referent) : [];
    return [type.node, ...functionsIn(constructors), ...callOperator];
  });
}

// src/graph/edges/requests.ts
function connectRequests(context, file) {
  const { builder, endpoints, loadedBy } = context;
  const module = builder.node(file, MODULE_UNIT);
  const isVisible = memoize((other) => {
    const answer = areLoadedTogether(loadedBy, module, other);
    builder.note(answer ? NOTE.loadedTogether : NOTE.neverLoadedTogether, module, other);
    return answer;
  });
  for (const request of requestsIn(file)) {
    const from = builder.node(file, request.unit);
    const matches = endpoints.find(from, request, isVisible);
    for (const target of describeMatch(context, request, matches).targets.keys())
      builder.connect(from, target, "request", sharedWeight(WEIGHTS.request, matches.length));
  }
}
function matchedRequestsOf(context, from) {
  const isVisible = (other) => areLoadedTogether(context.loadedBy, from, other);
  return requestsIn(from.file).flatMap((request) => {
    const matches = request.unit === from.unitId ? context.endpoints.find(from, request, isVisible) : [];
    return matches.length > 0 ? describeMatch(context, request, matches) : [];
  });
}
function areLoadedTogether(loadedBy, first, second) {
  return (loadedBy(first) & loadedBy(second)) !== 0n;
}
function requestsIn({ facts }) {
  return facts.http.filter((fact) => fact.kind === "request");
}
function describeMatch(context, { span, method }, matches) {
  const handlers = unique(matches.flatMap((mounted) => handlersOf(context, mounted, method)));
  const targets = /* @__PURE__ */ new Map();
  for (const mounted of matches.filter(({ owner }) => !owner.testCode)) {
    const { owner, endpoint } = mounted;
    const registered = context.resolver.resolveAll(owner.file, [endpoint.handler, ...endpoint.used]);
    for (const target of [...handlersOf(context, mounted, method), ...frameworkTargets(context, registered)])
      targets.set(target, labelOf(mounted, method));
  }
  return { span, handler: handlers.length === 1 ? at(handlers, 0) : null, targets };
}
function labelOf({ endpoint, path }, requested) {
  const method = requested ?? (endpoint.methods.length === 1 ? at(endpoint.methods, 0) : "");
  return `${method.toUpperCase()} ${displayPath(path)}`.trimStart();
}
function handlersOf({ resolver }, { owner, endpoint }, method) {
  const referents = resolver.resolve(owner.file, endpoint.handler);
  const views = referents.filter((referent) => referent.kind === "container" && referent.container.kind === "class");
  const methods = (method ? [method] : ["get", "post"]).flatMap((name) => functionsIn(resolver.read(views, name)));
  const functions = functionsIn(referents);
  const named = functions.filter(isFunction);
  const own2 = named.find(({ parent }) => parent?.kind !== "function") ?? named[0] ?? functions[0];
  return own2 ? [own2] : methods;
}

// src/graph/search/exports.ts
var Exports = class {
  #nodes;
  #resolver;
  constructor(nodes, resolver) {
    this.#nodes = nodes;
    this.#resolver = resolver;
  }
  usesOf(file, names, removed) {
    const nodes = this.#nodes;
    const changed = /* @__PURE__ */ new Map([[file, new Set(names)]]);
    const removedNames = new Set(removed);
    const pending = names.map((name) => ({ file, name, isRemoved: removedNames.has(name) }));
    const uses = [];
    for (const { file: exporter, name, isRemoved } of pending) {
      for (const { file: user, id, value } of this.#membersMeaning(exporter, name)) {
        const { same, derived } = this.#valuesFrom(user, id);
        const { sitesOf: sitesOf2, exportsOf: exportsOf2 } = this.#usesIn(user);
        for (const site of [...derived].flatMap((each) => sitesOf2.get(each) ?? []))
          uses.push({ node: nodes.unit(user, site.unit), inspects: !same.has(site.value) });
        const receiver = at(user.facts.values, value.of);
        if (isRemoved && receiver.kind === "import") {
          const { kind, unit } = at(user.facts.imports, receiver.import);
          if (kind === "module") uses.push({ node: nodes.unit(user, unit), inspects: true });
        }
        const known = getOrCreate(changed, user, () => /* @__PURE__ */ new Set());
        for (const [next] of [...derived].flatMap((each) => exportsOf2.get(each) ?? []))
          if (!known.has(next) && known.add(next)) pending.push({ file: user, name: next, isRemoved: false });
      }
    }
    const hubs = [...changed].flatMap(
      ([each, own2]) => own2.size > 0 ? nodes.connectedExtra(["members", ...addressOf(this.#module(each))]) ?? [] : []
    );
    return [...uses, ...hubs.map((node) => ({ node, inspects: false }))];
  }
  namesOf(file, specifier) {
    const { values, imports, containers } = file.facts;
    const imported = at(containers, MODULE_CONTAINER).bases.filter((id) => {
      const value = at(values, id);
      return value.kind === "import" && at(imports, value.import).specifier === specifier;
    });
    const modules = this.#resolver.resolveAll(file, imported).flatMap((each) => [...this.#withBases(each)]);
    return modules.flatMap((each) => each.kind === "container" ? each.container.members.map(([name]) => name) : "*");
  }
  hasBrokenImport(file) {
    const resolver = this.#resolver;
    return file.facts.values.some((value, id) => {
      if (value.kind !== "member" || value.name === "default" || value.name.includes(".")) return false;
      if (at(file.facts.values, value.of).kind !== "import" || this.#isGuess(file, id)) return false;
      const modules = resolver.resolve(file, value.of).filter(isModule);
      return modules.length > 0 && !modules.some((module) => this.#mayExport(module, value.name));
    });
  }
  /** Whether it starts one of several paths that are tried in turn. Rust's `use std::io` also tries `crate::std::io`. */
  #isGuess(file, id) {
    const next = (each) => this.#dependentsIn(file).get(each) ?? [];
    const kindOf = (each) => at(file.facts.values, each).kind;
    const paths = reachableFrom([id], (each) => next(each).filter((longer) => kindOf(longer) === "member"));
    return [...paths].flatMap(next).some((each) => kindOf(each) === "first");
  }
  #mayExport(module, name) {
    const { members } = this.#resolver;
    const has = (each) => each.kind === "external" || members.declares(each, name);
    return members.submodulesOf(module).has(name) || [...this.#withBases(module)].some(has);
  }
  /** The values `x.name` in which `x` is the file's module, one that re-exports all of it, or a module that is unknown. */
  #membersMeaning(file, name) {
    const resolver = this.#resolver;
    const module = this.#module(file);
    return this.#membersNamed(name).filter((member) => {
      const receivers = resolver.resolve(member.file, member.value.of);
      if (receivers.length === 0) return file.links.isPlugin;
      return receivers.some((receiver) => isModule(receiver) && this.#withBases(receiver).has(module));
    });
  }
  #membersNamed = memoize(
    (name) => this.#nodes.workspace.filesWith(`name ${name}`).flatMap((file) => this.#membersIn(file).get(name) ?? [])
  );
  #membersIn = memoize((file) => {
    const byName = /* @__PURE__ */ new Map();
    for (const [id, value] of file.facts.values.entries())
      if (value.kind === "member") append(byName, value.name, { file, id, value });
    return byName;
  });
  /** The values that are `id` under another name, and those that are computed from it, which include the former. */
  #valuesFrom(file, id) {
    const dependents = this.#dependentsIn(file);
    const next = (each) => dependents.get(each) ?? [];
    const isAlias = (each) => !("of" in at(file.facts.values, each));
    return { same: reachableFrom([id], (each) => next(each).filter(isAlias)), derived: reachableFrom([id], next) };
  }
  #dependentsIn = memoize(({ facts }) => {
    const dependents = /* @__PURE__ */ new Map();
    for (const [id, value] of facts.values.entries())
      for (const input of inputsOf(value)) append(dependents, input, id);
    return dependents;
  });
  #usesIn = memoize(({ facts }) => ({
    sitesOf: groupBy(facts.sites, ({ value }) => value),
    exportsOf: groupBy(at(facts.containers, MODULE_CONTAINER).members, ([, value]) => value)
  }));
  #withBases = memoize(
    (module) => reachableFrom([module], (each) => each.kind === "external" ? [] : this.#resolver.members.basesOf(each))
  );
  #module(file) {
    return this.#resolver.container(file, MODULE_CONTAINER);
  }
};
function inputsOf(value) {
  if (value.kind === "variable") return value.assigned;
  if ("options" in value) return value.options;
  return "of" in value ? [value.of] : [];
}

// src/graph/search/mocks.ts
function findMocks(nodes, rowsOf) {
  const mocksIn = memoize((file) => groupBy(notesIn(rowsOf(file), NOTE.mocks), ({ from }) => from));
  const replacedBy = (mocker) => (mocksIn(mocker.file).get(mocker.id) ?? []).map(({ to }) => nodes.at(to)).flatMap((node) => node.kind === "module" ? nodes.of(node.file) : node);
  const testCodeRunBy = memoize(
    ({ outgoing }) => outgoing.filter(({ to, kind }) => to.testCode && (kind === "inline" || kind === "load")).map(({ to }) => to)
  );
  const sets = /* @__PURE__ */ new Map();
  return memoize((testCase) => {
    if (nodes.workspace.filesWith("mocks").length === 0) return void 0;
    const mockers = [...reachableFrom([testCase], testCodeRunBy)].filter(({ file, id }) => mocksIn(file).has(id));
    if (mockers.length === 0) return void 0;
    return getOrCreate(sets, mockers.map(({ id }) => id).join(), () => new Set(mockers.flatMap(replacedBy)));
  });
}

// src/graph/build/assemble.ts
var NO_CALLEES = { nodes: [], inherited: false, passed: [] };
function assembleGraph({ nodes, tests: tests2, loadedBy, rowsOf, context }) {
  const definitelyLoadedBy = findLoaders(tests2, isDefinite);
  const all = lazy(() => nodes.files.flatMap((file) => nodes.of(file)));
  const calleesIn = memoize((file) => calleesBySite(nodes, file, rowsOf(file)));
  return {
    workspace: nodes.workspace,
    get nodes() {
      return all();
    },
    nodesOf: nodesByPath(nodes),
    tests: tests2,
    loadedBy,
    definitelyLoadedBy,
    reachedBy: findReachingTests(tests2, isDefiniteOrPossible, loadedBy),
    definitelyReachedBy: findReachingTests(tests2, isDefinite, definitelyLoadedBy),
    usedBy: findTypesInUse(tests2, loadedBy),
    calleesOf: (file, site) => calleesIn(file).get(site) ?? NO_CALLEES,
    get spawnedEntries() {
      return all().filter(({ id }) => at(nodes.edges.flags, id) & flagOf(NOTE.spawnedEntry));
    },
    get subcommandHandlers() {
      return targetsOfKind(nodes.edges, "subcommand").map((id) => nodes.at(id));
    },
    requestsOf: memoize((node) => matchedRequestsOf(context, node)),
    resolver: context.resolver,
    exports: new Exports(nodes, context.resolver),
    mocksOf: findMocks(nodes, rowsOf)
  };
}
function nodesByPath(nodes) {
  const { files } = nodes.workspace;
  const get = (path) => {
    const file = files.get(path) ?? nodes.connectedExtra(["data", path])?.file;
    return file && nodes.of(file);
  };
  const dataFiles = lazy(
    () => nodes.extraKeys.map((_, index) => nodes.extraAt(nodes.unitCount + index)).flatMap(([kind, path]) => kind === "data" && nodes.connectedExtra([kind, path]) ? path : [])
  );
  return { get, keys: () => [...files.keys(), ...dataFiles().toSorted()] };
}
function calleesBySite(nodes, { facts: { sites } }, rows) {
  const bySite = /* @__PURE__ */ new Map();
  const behindHub = memoize(
    (hub) => hub.outgoing.flatMap(({ kind, to }) => kind === "dispatch" ? to : []).reverse()
  );
  for (const { type, to, detail } of notesIn(rows, NOTE.siteCalls, NOTE.sitePasses)) {
    const callees = getOrCreate(bySite, at(sites, detail), () => ({ nodes: [], inherited: false, passed: [] }));
    const node = nodes.at(to);
    if (type === NOTE.siteInherits) callees.inherited = true;
    else if (type === NOTE.sitePasses) callees.passed.push(node);
    else if (node.hub) callees.nodes = callees.nodes.concat(behindHub(node));
    else callees.nodes.push(node);
  }
  return bySite;
}

// src/graph/dependencies.ts
var TOPIC = {
  /** Of a type or a module: its bases, its metaclass, its extensions and its submodules. */
  shape: 1,
  /** Of a container: all of its own members. Of a table of names: all names. */
  all: 2,
  /** Of a type: which types derive from it, and their shapes. */
  subtypes: 3,
  /** Of a function: what it returns. */
  returns: 4,
  /** Of a path: anything about that file. */
  content: 5,
  // The rest are topics of `REPOSITORY`.
  protocols: 6,
  routes: 7,
  entryPoints: 8,
  /** Which files of code there are, in which package, and whether other code may load them. */
  modules: 9
};
var REPOSITORY = 0;
var nameScopesOf = memoize(
  ({ name }) => ({
    methods: hashText(`methods of ${name}`),
    functions: hashText(`functions of ${name}`)
  })
);
function dependencyKey(scope, topic) {
  return shorten(combine(scope, topic));
}
var Reads = class {
  /** The keys of whatever is being worked out. */
  current = null;
  #byFile = /* @__PURE__ */ new Map();
  add(scope, topic) {
    this.current?.add(dependencyKey(scope, topic));
  }
  /** For a search of many types, whose caller records one read that covers them all. */
  ignoring(search2) {
    const outer = this.current;
    this.current = null;
    const result = search2();
    this.current = outer;
    return result;
  }
  /** A value is resolved only once, whichever file needs it first, so what it reads counts for its own file. */
  of(file) {
    return getOrCreate(this.#byFile, file, () => /* @__PURE__ */ new Set());
  }
  /** The file's keys, once it is linked and can read nothing more. */
  take(file) {
    const keys = Int32Array.from(this.of(file));
    this.#byFile.delete(file);
    return keys;
  }
};

// src/graph/http/endpoints.ts
var MAX_PREFIXES = 8;
var ROUTER_SUFFIX = /(?<=.)(?:\..*|[_-]?route[rs]?)$/i;
function hashOfRoutes(nodes, resolver, file) {
  const facts = file.facts.http.filter((fact) => fact.kind !== "request");
  const isShared = (fact) => fact.kind === "endpoint" ? !nodes.unit(file, fact.unit).testCode : keysOf2(nodes, resolver, file, fact.kind === "mount" ? fact.mounted : fact.router).some(
    (key) => typeof key !== "string"
  );
  if (!facts.some(isShared)) return null;
  const locals = /* @__PURE__ */ new Map();
  const ofKey = (key) => typeof key === "string" ? getOrCreate(locals, key, () => locals.size) : key.id;
  const ofRouter = (router) => keysOf2(nodes, resolver, file, router).map(ofKey);
  const ofValue = (id) => hashOfReferents(resolver.resolve(file, id));
  const described = facts.map((fact) => {
    const router = ofRouter(fact.router);
    if (fact.kind !== "endpoint") return { ...fact, router, mounted: fact.kind === "mount" && ofRouter(fact.mounted) };
    const unit = resolver.referents.idOf(nodes.unit(file, fact.unit));
    return { ...fact, router, unit, handler: ofValue(fact.handler), used: fact.used.map(ofValue) };
  });
  return combine(hashText(file.path), hashText(JSON.stringify(described)));
}
function withGuesses(prefix, file) {
  if (!/\*\/*$/.test(prefix) || file.role !== "source") return [prefix];
  const subject = moduleStem(file).replace(ROUTER_SUFFIX, "").replaceAll("_", "-").toLowerCase();
  const plural = subject.endsWith("s") ? subject : `${subject.replace(/(?<![aeiou])y$/, "ie")}s`;
  return [prefix, ...unique([subject, plural]).map((name) => `*/${name}`)];
}
var Routers = class {
  #nodes;
  #resolver;
  #files = /* @__PURE__ */ new Set();
  #ownPrefixes = /* @__PURE__ */ new Map();
  #mounts = /* @__PURE__ */ new Map();
  /** `files` must include all that mount a router or give it a prefix, unless that is a local variable. */
  constructor(nodes, resolver, files) {
    this.#nodes = nodes;
    this.#resolver = resolver;
    for (const file of files) this.#add(file);
  }
  endpointsIn(file) {
    this.#add(file);
    const prefixesOf = memoize(
      (router) => this.#prefixesOf(file, router, /* @__PURE__ */ new Map()).flatMap((prefix) => withGuesses(prefix, file))
    );
    return file.facts.http.flatMap((endpoint) => {
      if (endpoint.kind !== "endpoint") return [];
      const owner = this.#nodes.unit(file, endpoint.unit);
      return prefixesOf(endpoint.router).map((prefix) => ({ owner, endpoint, path: `${prefix}/${endpoint.path}` }));
    });
  }
  #add(file) {
    if (this.#files.has(file)) return;
    this.#files.add(file);
    for (const fact of file.facts.http) {
      if (fact.kind === "prefix")
        for (const key of this.#keysOf(file, fact.router)) this.#ownPrefixes.set(key, fact.prefix);
      if (fact.kind === "mount")
        for (const key of this.#keysOf(file, fact.mounted)) append(this.#mounts, key, { file, mount: fact });
    }
  }
  /**
   * A router that nothing is known to mount may be the application, or be mounted in a way that we cannot follow.
   * `known` serves one search only, since in a cycle of routers the result depends on where the search starts.
   */
  #prefixesOf(file, router, known) {
    const keys = this.#keysOf(file, router);
    if (keys.length === 0) return ["*"];
    const above = keys.flatMap((key) => this.#mounts.get(key) ?? []).flatMap(({ file: parent, mount }) => {
      if (!known.has(mount)) {
        known.set(mount, ["*"]);
        known.set(
          mount,
          this.#prefixesOf(parent, mount.router, known).map((outer) => `${outer}/${mount.prefix}`)
        );
      }
      return known.get(mount) ?? [];
    });
    const [own2 = ""] = keys.flatMap((key) => this.#ownPrefixes.get(key) ?? []);
    return unique((above.length > 0 ? above : ["*"]).map((outer) => `${outer}/${own2}`)).slice(0, MAX_PREFIXES);
  }
  #keysOf(file, router) {
    return keysOf2(this.#nodes, this.#resolver, file, router);
  }
};
function keysOf2({ workspace }, resolver, file, router) {
  if (router === UNKNOWN || router === EXTERNAL) return [];
  if (typeof router === "string") {
    const [target] = linkerOf(workspace.linkers, file).resolveString(file.path, router);
    return target ? [...resolver.target({ file: target.file })] : [];
  }
  const referents = resolver.resolve(file, router);
  const shared = referents.some(isInitialiser) ? referents.filter(isInitialiser) : referents.filter(isModule);
  return shared.length > 0 ? shared : [`${file.path}:${router}`];
}

// src/graph/name-index.ts
var NameIndex = class {
  /** The node of each entry, in ascending order, and the hash of its name. */
  ids = [];
  #names = [];
  /** Each bucket's first entry, and the entry after each one in its bucket. -1 ends a bucket. */
  #first;
  #next;
  constructor({ files, firstIds }, language, wanted) {
    let firstId = 0;
    const add = (table, name, unit) => {
      if (table !== wanted) return;
      this.ids.push(firstId + unit);
      this.#names.push(name);
    };
    files.forEach((file, position) => {
      firstId = at(firstIds, position);
      if (file.language === language) forEachNamedUnit(file, add);
    });
    this.#first = new Int32Array(this.ids.length + 1).fill(-1);
    this.#next = new Int32Array(this.ids.length);
    for (let entry = this.ids.length - 1; entry >= 0; entry--) {
      const bucket = this.#bucketOf(this.#names[entry]);
      this.#next[entry] = this.#first[bucket];
      this.#first[bucket] = entry;
    }
  }
  /** The ids of the nodes that have the name, in ascending order. */
  idsOf = memoize((name) => {
    const ids = [];
    for (let entry = at(this.#first, this.#bucketOf(name)); entry >= 0; entry = at(this.#next, entry))
      if (this.#names[entry] === name) ids.push(at(this.ids, entry));
    return ids;
  });
  #bucketOf(name) {
    return (name >>> 1) % this.#first.length;
  }
};
function forEachNamedUnit({ summary: { units }, links }, visit) {
  for (let row = 0; row < units.length; row += ROW_LENGTH) {
    const traits = units[row + COLUMN.traits];
    const kind = UNIT_KINDS[traits & KIND_MASK];
    if (kind !== "function" && kind !== "class") continue;
    const name = units[row + COLUMN.name];
    const isMethod = (traits & TRAITS.method) !== 0;
    if (!isMethod) visit("functions", name, row / ROW_LENGTH);
    if (isMethod || links.isPlugin && units[row + COLUMN.parent] === MODULE_UNIT)
      visit("methods", name, row / ROW_LENGTH);
  }
}

// src/graph/resolve/relations.ts
var LINK_LENGTH = 3;
var NOT_LISTED = -1;
function indexRelation(files, linksOf) {
  let byType;
  const build = () => {
    const index = /* @__PURE__ */ new Map();
    files.forEach((file, position) => {
      const links = linksOf(position);
      for (let row = 0; row < links.length; row += LINK_LENGTH) {
        const container = at(links, row + 2);
        if (container !== NOT_LISTED) append(index, at(links, row), { id: at(links, row + 1), file, container });
      }
    });
    return index;
  };
  return (type) => {
    byType ??= build();
    return byType.get(type) ?? [];
  };
}

// src/graph/build/declarations.ts
var MEANING_LENGTH = 3;
var NAME_SCOPES = new Set(LANGUAGES.flatMap((language) => Object.values(nameScopesOf(language))));
var Declarer = class {
  #nodes;
  #resolver;
  constructor(nodes, resolver) {
    this.#nodes = nodes;
    this.#resolver = resolver;
  }
  declare(file) {
    const resolver = this.#resolver;
    const { referents, reads } = resolver;
    reads.current = reads.of(file);
    const [meanings, subtypes] = [[], []];
    referents.containersOf(file).forEach((part, index) => {
      this.#addMembers(part, meanings);
      for (const [base, type, isListed] of this.#linksOf(part)) {
        subtypes.push(base.id, type.id, isListed ? index : NOT_LISTED);
        if (isListed) meanings.push(base.id, TOPIC.subtypes, type.id);
      }
    });
    const nodes = this.#nodes.of(file);
    for (const node of nodes) {
      const returned = isFunction(node) || node.unit.returns.length > 0 ? reads.ignoring(() => resolver.returnsOf(referents.code(node))) : [];
      if (returned.length > 0) meanings.push(referents.idOf(node), TOPIC.returns, hashOfReferents(returned));
    }
    const scopes = nameScopesOf(file.language);
    let methods = 0;
    forEachNamedUnit(file, (table, name, unit) => {
      const id = referents.idOf(at(nodes, unit));
      meanings.push(scopes[table], name, id);
      if (table === "methods") methods = combine(methods, id);
    });
    if (methods !== 0) meanings.push(scopes.methods, TOPIC.all, methods);
    const routes = hashOfRoutes(this.#nodes, resolver, file);
    if (routes !== null) meanings.push(REPOSITORY, TOPIC.routes, routes);
    release(file.facts);
    return { meanings: Float64Array.from(meanings), subtypes: Float64Array.from(subtypes), hasRoutes: routes !== null };
  }
  #addMembers(part, meanings) {
    const resolver = this.#resolver;
    const { file, container, id } = part;
    const { members, bases, metaclass, structural } = container;
    let all = 0;
    for (const [name, value] of members) {
      const [topic, meaning] = [hashText(name), hashOfReferents(resolver.resolve(file, value))];
      meanings.push(id, topic, meaning);
      all = combine(combine(all, topic), meaning);
    }
    if (members.length > 0) meanings.push(id, TOPIC.all, all);
    if (structural) meanings.push(REPOSITORY, TOPIC.protocols, combine(id, hashText(namesOf2(part).join())));
    if (isModule(part))
      meanings.push(
        id,
        TOPIC.shape,
        combine(fileKeyOf(file), hashText([...resolver.members.submodulesOf(part)].join()))
      );
    if (bases.length > 0) meanings.push(id, TOPIC.shape, hashOfReferents(resolver.resolveAll(file, bases)));
    if (metaclass !== void 0)
      meanings.push(id, TOPIC.shape, combine(0, hashOfReferents(resolver.resolve(file, metaclass))));
  }
  /** `impl Shape for Circle` makes `Circle` a subtype of `Shape`, and gives the block itself the members of `Shape`. */
  *#linksOf(part) {
    const { file, container } = part;
    const extended = container.extends === void 0 ? null : this.#resolver.members.extendedBy(part);
    for (const base of this.#resolver.resolveAll(file, container.bases).map(typeOf)) {
      const isListed = container.kind !== "module" && isInRepository(base);
      yield [base, part, isListed && !extended];
      for (const type of extended ?? []) yield [base, type, isListed];
    }
    if (container.kind === "class" && !extended)
      for (const protocol of this.#protocolsOf(part)) yield [protocol, part, true];
  }
  /** A class implements a protocol if it declares one of its members, and has or inherits the others. */
  #protocolsOf(type) {
    const { members, reads } = this.#resolver;
    reads.add(REPOSITORY, TOPIC.protocols);
    const { all, byRarestName } = this.#protocolsIn(type.file.language);
    if (all.size === 0) return [];
    const namesIn = (each) => {
      reads.add(each.id, TOPIC.all);
      return members.partsOf(each).flatMap(namesOf2);
    };
    const own2 = new Set(namesIn(type));
    if (![...own2].some((name) => all.has(name))) return [];
    const had = new Set([...reachableFrom([type], (base) => members.basesOf(base))].flatMap(namesIn));
    const fits = (names) => names.every((name) => had.has(name)) && names.some((name) => own2.has(name));
    return [...had].flatMap((name) => byRarestName.get(name) ?? []).filter((protocol) => fits(namesOf2(protocol)));
  }
  /** Each protocol is filed under one name, so that the many which have `Close` are not tried for each type that has it. */
  #protocolsIn = memoize((language) => {
    const files = this.#nodes.workspace.filesWith("protocol").filter((file) => file.language === language);
    const protocols = files.flatMap(this.#resolver.referents.containersOf).filter(({ container }) => container.structural);
    const all = groupBy(protocols.flatMap(namesOf2), (name) => name);
    const countOf = (name) => all.get(name)?.length ?? 0;
    return {
      all,
      byRarestName: groupBy(protocols, (each) => namesOf2(each).sort((a, b) => countOf(a) - countOf(b))[0])
    };
  });
};
function declareRepository({ files, linkers }) {
  const entryPoints = hashText(JSON.stringify([...linkers].map(([{ name }, linker]) => [name, linker.entryPoints])));
  const modules = combineAll(
    Array.from(files.values(), (file) => combine(fileKeyOf(file), Number(isLoadable(file))))
  );
  return Float64Array.of(REPOSITORY, TOPIC.entryPoints, entryPoints, REPOSITORY, TOPIC.modules, modules);
}
function declarationCounter(all) {
  const counts = lazy(() => {
    const byTopic2 = /* @__PURE__ */ new Map();
    for (const meanings of all())
      for (let row = 0; row < meanings.length; row += MEANING_LENGTH)
        if (!NAME_SCOPES.has(at(meanings, row)))
          byTopic2.set(at(meanings, row + 1), (byTopic2.get(at(meanings, row + 1)) ?? 0) + 1);
    return byTopic2;
  });
  return (name) => counts().get(hashText(name)) ?? 0;
}
function namesOf2({ container }) {
  return container.members.map(([name]) => name);
}

// src/graph/edges/possible-loads.ts
var PossibleLoads = class {
  #loads = /* @__PURE__ */ new Map();
  #builder;
  #references;
  constructor(builder, references) {
    this.#builder = builder;
    this.#references = references;
  }
  add(from, load) {
    if (load.files.length === 0) return;
    const hub = this.#builder.nodes.extra([load.kind, hashOfList(load.files)]);
    this.#loads.set(hub, load);
    this.#builder.connectReference(from, hub, "possible_load");
  }
  /** The edges depend on nothing but the list, so a hub is filled only in the run that first adds it. */
  fillHub(hub) {
    const { kind, files } = this.#loads.get(hub);
    for (const path of files) {
      const module = this.#builder.nodes.module(path);
      this.#builder.connectReference(hub, module, "load");
      if (kind === "possible") this.#references.addExports(hub, module.file);
    }
  }
};
function connectUnreferencedPlugins(builder, hubs) {
  const isUnreferenced = (node) => node.parent === node.module && node.kind !== "variable" && node.incoming.length === 0;
  const unreferencedIn = memoize((module) => builder.nodes.of(module.file).filter(isUnreferenced));
  for (const hub of hubs)
    for (const node of hub.outgoing.flatMap(({ to }) => unreferencedIn(to)))
      builder.connectReference(hub, node, "possible_load");
}

// src/graph/edges/subcommands.ts
function connectSubcommands(builder) {
  const { nodes } = builder;
  const packages = lazy(() => groupBy(nodes.files.filter(isLoadable), (file) => file.package));
  const modulesIn = memoize(
    (folder) => groupBy(packages().get(folder) ?? [], (file) => normalised2(moduleStem(file)))
  );
  const handlersIn = memoize((file) => nodes.of(file).filter(isHandler));
  for (const file of testsThatStartPrograms(builder)) {
    for (const [unit, word] of wordsIn(file)) {
      for (const handler of modulesIn(file.package).get(word)?.flatMap(handlersIn) ?? [])
        builder.connect(builder.node(file, unit), handler, "subcommand", WEIGHTS.subcommand);
    }
  }
}
function wordsIn({ facts }) {
  const inCommands = facts.spawns.flatMap(({ unit, words }) => words.map((word) => [unit, word]));
  const all = [...facts.strings, ...inCommands].map(([unit, word]) => [unit, normalised2(word)]);
  return [...new Map(all.map((entry) => [entry.join(), entry])).values()];
}
function testsThatStartPrograms({ workspace, nodes }) {
  const starters = workspace.filesWith("spawns").filter(({ role, facts }) => role === "test" && facts.spawns.length > 0);
  if (starters.length === 0) return [];
  const users = reachableFrom(
    starters.flatMap((file) => nodes.of(file)),
    (node) => node.testCode ? node.incoming.flatMap(({ from, kind }) => kind === "inline" && !from.hub ? from : []) : []
  );
  const files = /* @__PURE__ */ new Set([
    ...starters.flatMap(({ path }) => workspace.importersOf(path)),
    ...[...users].map(({ file }) => file)
  ]);
  return nodes.files.filter((file) => file.links.isTest && files.has(file));
}
function isHandler(node) {
  if (!isFunction(node) || node.testCode) return false;
  const { file } = node;
  const incoming = edgesTo(node);
  const isUsedElsewhere = incoming.some(({ from }) => !from.hub && from.file !== file);
  return isUsedElsewhere || !incoming.some(isResolvedCall) && !isStandardMethod(node);
}
function isStandardMethod(node) {
  return node.has(TRAITS.method) && node.file.language.semantics.commonMethods.has(simpleName(node));
}
function normalised2(name) {
  return name.replaceAll("-", "_");
}

// src/graph/build/derived-edges.ts
function deriveEdges(builder, rowsOf, hubIds) {
  const { workspace, nodes } = builder;
  for (const file of workspace.filesWith("spawns"))
    for (const row of notesIn(rowsOf(file), NOTE.startsModule, NOTE.mayStartModule)) connectStartedModule(builder, row);
  connectSubcommands(builder);
  connectUnreferencedPlugins(builder, nodes.ofKind("possible_by_name", hubIds));
  return builder.takeRows();
}

// src/graph/resolve/choice.ts
var Choice = class {
  /** The chosen option's referents, after those of any earlier option that is in a cycle with this choice. */
  result = UNRESOLVED;
  /** Whether the option just tried may still change. */
  mayChange = false;
  #solver;
  constructor(solver) {
    this.#solver = solver;
  }
  tryOption(evaluate) {
    const before = this.#solver.pendingUses;
    const option = evaluate();
    this.mayChange = this.#solver.pendingUses > before;
    return option;
  }
  /** Whether no option after the one just tried is needed, given what it resolved to and whether that is enough. */
  endsWith(referents, isEnough) {
    const isInCycle = this.mayChange && this.#solver.isReleased;
    if (isEnough || isInCycle) this.result = this.result.length === 0 ? referents : [...this.result, ...referents];
    return isEnough ? !isInCycle : this.mayChange && this.#solver.mustWait();
  }
};

// src/graph/resolve/ancestry.ts
var Ancestry = class {
  /** Whether one of the types so far is a library's. */
  hasLibraryType;
  reader;
  levels;
  #seen;
  constructor(type, reader) {
    this.reader = reader;
    this.levels = [[type]];
    this.#seen = /* @__PURE__ */ new Set([type]);
    this.hasLibraryType = !isInRepository(type);
  }
  /** The types that declare the name, for each level that has any, the nearest first. */
  *declaring(name) {
    for (let level = this.levels[0] ?? []; level.length > 0; level = this.addLevel()) {
      const types = level.filter((type) => this.reader.declares(type, name));
      if (types.length > 0) yield types;
    }
  }
  addLevel() {
    const level = [];
    for (const type of this.levels.at(-1) ?? []) {
      if (!isInRepository(type) && this.levels.length > 1) continue;
      for (const base of this.reader.basesOf(type)) if (!this.#seen.has(base) && this.#seen.add(base)) level.push(base);
    }
    this.hasLibraryType ||= !level.every(isInRepository);
    this.levels.push(level);
    return level;
  }
};
var IndexedAncestry = class extends Ancestry {
  #byName = /* @__PURE__ */ new Map();
  constructor(type, reader) {
    super(type, reader);
    for (let level = [type]; level.length > 0; level = this.addLevel()) {
      const declaring = /* @__PURE__ */ new Map();
      for (const each of level) for (const name of new Set(reader.namesOf(each))) append(declaring, name, each);
      for (const [name, types] of declaring) append(this.#byName, name, types);
    }
  }
  declaring(name) {
    return this.#byName.get(name) ?? [];
  }
};

// src/graph/resolve/members.ts
var FEW = 16;
var memberIndexes = /* @__PURE__ */ new WeakMap();
var Members = class {
  #resolver;
  #extensions;
  #linkers;
  #found = /* @__PURE__ */ new Map();
  #bases = /* @__PURE__ */ new Map();
  #shared = /* @__PURE__ */ new Map();
  #barrels = /* @__PURE__ */ new Map();
  #reader = {
    basesOf: (type) => this.#basesOf(type),
    declares: (type, name) => this.#declares(type, name),
    namesOf: (type) => this.#partsOf(type).flatMap(({ container }) => container.members.map(([name]) => name))
  };
  constructor(resolver, extensions, linkers) {
    this.#resolver = resolver;
    this.#extensions = extensions;
    this.#linkers = linkers;
  }
  /** What a container of the file that is being linked adds its members to, if it is an extension. */
  extendedBy({ file, container }) {
    if (container.extends === void 0) return [];
    const targets = this.#resolver.resolve(file, container.extends).map(typeOf);
    return targets.filter((target) => target !== ANY_EXTERNAL && target.kind !== "list" && !isInitialiser(target));
  }
  /** The containers that hold a referent's own members: its definition and its extensions. */
  partsOf(referent) {
    return this.#partsOf(this.#reading(referent));
  }
  basesOf(referent) {
    return this.#basesOf(this.#reading(referent));
  }
  metaclassOf(type) {
    const { metaclass } = type.container;
    this.#reading(type);
    return metaclass === void 0 ? UNRESOLVED : this.#resolver.resolve(type.file, metaclass);
  }
  submodulesOf(module) {
    const { file } = module;
    this.#reading(module);
    if (module !== this.#resolver.referents.container(file, MODULE_CONTAINER)) return /* @__PURE__ */ new Map();
    if (file.role !== "other") return linkerOf(this.#linkers, file).submodules(file.path);
    return new Map([...this.#linkers.values()].flatMap((linker) => [...linker.submodules(file.path)]));
  }
  /** The member of this name, whether it is the referent's own or inherited. */
  lookup(referent, name) {
    if (referent.kind === "list" || referent === ANY_EXTERNAL) return EXTERNAL_ONLY;
    const type = this.#reading(referent, hashText(name));
    const { referents, hasLibraryType } = this.#find(type, name, this.#skipSingleBases);
    if (hasLibraryType === void 0) return referents;
    const submodule = isModule(type) ? this.submodulesOf(type).get(name) : void 0;
    const otherwise = submodule ? this.#resolver.target({ file: submodule }) : hasLibraryType ? EXTERNAL_ONLY : UNRESOLVED;
    return referents.length === 0 ? otherwise : [...referents, ...otherwise];
  }
  /** Whether the referent has this member without inheriting it. */
  declares(referent, name) {
    return this.#declares(this.#reading(referent, hashText(name)), name);
  }
  /** The member of this name, ignoring inherited ones. */
  own(referent, name) {
    return this.#own(this.#reading(referent, hashText(name)), name);
  }
  /** The values of all of a referent's own members. */
  allOwn(referent) {
    return this.#partsOf(this.#reading(referent, TOPIC.all)).flatMap(
      ({ file, container }) => container.members.flatMap(([, id]) => this.#resolver.resolve(file, id))
    );
  }
  /** The method that runs when the object is called: `__call__`. */
  callOperatorOf(referent) {
    const type = typeOf(referent);
    const name = type.kind === "container" ? type.file.language.semantics.callOperator : null;
    return name === null ? [] : functionsIn(this.lookup(referent, name));
  }
  /** Records a read of the referent's type, and returns that type. */
  #reading(referent, topic) {
    const type = typeOf(referent);
    this.#resolver.reads.add(type.id, TOPIC.shape);
    if (type.kind === "container" && type.file.role === "other") this.#resolver.reads.add(REPOSITORY, TOPIC.modules);
    if (topic !== void 0) this.#resolver.reads.add(type.id, topic);
    return type;
  }
  #caching(cache, key, compute) {
    const before = this.#resolver.solver.pendingUses;
    const value = compute();
    if (this.#resolver.solver.pendingUses === before) cache.set(key, value);
    return value;
  }
  #partsOf = memoize((type) => {
    const { referents } = this.#resolver;
    const extensions = this.#extensions(type.id).map(({ file, container }) => referents.container(file, container));
    return type.kind === "container" ? [type, ...extensions] : extensions;
  });
  #basesOf(type) {
    const find = () => fastFlatMap(this.#partsOf(type), ({ file, container }) => this.#resolver.resolveAll(file, container.bases)).filter((base) => !isInitialiser(base)).map(typeOf);
    const bases = this.#bases.get(type) ?? this.#caching(this.#bases, type, find);
    return this.#bases.has(type) || !this.#resolver.solver.mustWait() ? bases : [];
  }
  #find(type, name, search2) {
    const byName = getOrCreate(this.#found, type, () => /* @__PURE__ */ new Map());
    return byName.get(name) ?? this.#caching(byName, name, () => search2(type, name));
  }
  /** A type that only passes on one base's member shares that base's result, which keeps a long chain linear. */
  #skipSingleBases = (start, name) => {
    const skipped = /* @__PURE__ */ new Set();
    for (let type = start; ; ) {
      const bases = type.kind === "container" && !this.#declares(type, name) ? this.#basesOf(type) : [];
      const [base] = bases;
      skipped.add(type);
      if (bases.length !== 1 || base?.kind !== "container" || isModule(base) !== isModule(type) || skipped.has(base))
        return this.#find(type, name, this.#search);
      const known = this.#found.get(base)?.get(name);
      if (known) return known;
      type = base;
    }
  };
  /** The nearest definition. */
  #search = (type, name) => {
    const ancestry = this.#ancestryOf(type);
    const choice = new Choice(this.#resolver.solver);
    const isChosen = (types) => {
      const referents = choice.tryOption(() => this.#ownOfAll(types, name));
      const mayBeReplacing = choice.mayChange && isModule(type) && types[0] === type && this.#isInherited(type, name);
      return choice.endsWith(referents, referents.length > 0 && !mayBeReplacing);
    };
    for (const declaring of ancestry.declaring(name)) {
      const isFound = isModule(type) ? isChosen(declaring) : declaring.some((each) => isChosen([each]));
      if (isFound || !isModule(type)) return { referents: choice.result };
    }
    return { referents: choice.result, hasLibraryType: ancestry.hasLibraryType };
  };
  /** In Python, every module of a barrel that imports a name from it also exports that name. */
  #ownOfAll(types, name) {
    const find = () => fastFlatMap(types, (each) => this.#own(each, name));
    if (types.length <= FEW) return find();
    return getOrCreate(this.#shared, types, () => this.#resolver.solver.share(() => normalised(find())))();
  }
  #isInherited(type, name) {
    return [...this.#ancestryOf(type).declaring(name)].some(([nearest]) => nearest !== type);
  }
  #ancestryOf(type) {
    if (type.kind !== "container" || type.container.bases.length <= FEW) return new Ancestry(type, this.#reader);
    return this.#barrels.get(type) ?? this.#caching(this.#barrels, type, () => new IndexedAncestry(type, this.#reader));
  }
  #declares(type, name) {
    return this.#partsFor(type, name).some(({ container }) => valuesOf(container, name).length > 0);
  }
  /** The parts that may have the member. A generated client can have a file, and so a part, for each of its methods. */
  #partsFor(type, name) {
    const parts = this.#partsOf(type);
    return parts.length > FEW ? this.#partsByName(type).get(name) ?? [] : parts;
  }
  #partsByName = memoize((type) => {
    const byName = /* @__PURE__ */ new Map();
    for (const part of this.#partsOf(type))
      for (const name of new Set(part.container.members.map(([each]) => each))) append(byName, name, part);
    return byName;
  });
  #own(type, name) {
    return fastFlatMap(
      this.#partsFor(type, name),
      ({ file, container }) => this.#resolver.resolveAll(file, valuesOf(container, name))
    );
  }
};
function valuesOf(container, name) {
  const { members } = container;
  if (members.length > FEW && !memberIndexes.has(container))
    memberIndexes.set(
      container,
      groupBy(members, (member) => member[0])
    );
  const named = members.length > FEW ? memberIndexes.get(container)?.get(name) : members.filter((member) => member[0] === name);
  return named?.map((member) => member[1]) ?? [];
}

// src/graph/resolve/solver.ts
var Pending = class {
  referents = UNRESOLVED;
  /** The values that have used `referents`. */
  users = null;
  /** How often it has used a result that may still change. */
  pendingUses = 0;
  /** See `Solver.mustWait`. */
  state = "ready";
  changes = 0;
  slots;
  id;
  constructor(slots, id) {
    this.slots = slots;
    this.id = id;
  }
};
var MAX_DEPTH3 = 200;
var MAX_CHANGES = 1e3;
var Solver2 = class {
  #evaluate;
  #slots = /* @__PURE__ */ new Map();
  #queue = /* @__PURE__ */ new Set();
  #unsettled = [];
  #current = null;
  #depth = 0;
  /** `evaluate` must give equal results in the same order. */
  constructor(evaluate) {
    this.#evaluate = evaluate;
  }
  /** It grows whenever the value that is being evaluated uses a result that may still change. */
  get pendingUses() {
    return this.#current?.pendingUses ?? 0;
  }
  /**
   * For a rule that tries something else if a result is empty, when that result may still change. If this is true, the
   * rule must give nothing yet, and is run again later. It is false if the result depends on the rule itself. The rule
   * must then give both the result and the alternative, since the program could get either.
   */
  mustWait() {
    const value = this.#current;
    if (value.state === "ready") value.state = "waiting";
    return value.state === "waiting";
  }
  /** Whether `mustWait` is false for the value that is being evaluated. */
  get isReleased() {
    return this.#current?.state === "released";
  }
  get(file, id) {
    return this.#get(this.#slots.get(file) ?? this.#addFile(file), id);
  }
  /** Makes a value of work that many others need, so that in a cycle it is not done again for each of them. */
  share(evaluate) {
    const slots = { evaluate, results: [] };
    return () => this.#get(slots, 0);
  }
  #get(slots, id) {
    const result = slots.results[id] ?? this.#start(slots, id);
    if (!(result instanceof Pending)) return result;
    if (this.#current) {
      this.#current.pendingUses++;
      result.users ??= /* @__PURE__ */ new Set();
      result.users.add(this.#current);
    } else this.#settle();
    return result.referents;
  }
  #addFile(file) {
    const slots = { evaluate: (id) => this.#evaluate(file, id), results: new Array(file.facts.values.length) };
    this.#slots.set(file, slots);
    return slots;
  }
  #start(slots, id) {
    const value = new Pending(slots, id);
    slots.results[id] = value;
    if (this.#depth >= MAX_DEPTH3) this.#queue.add(value);
    else {
      this.#update(value);
      if (value.pendingUses === 0) {
        slots.results[id] = value.referents;
        return value.referents;
      }
    }
    this.#unsettled.push(value);
    return value;
  }
  #update(value) {
    const outer = this.#current;
    this.#current = value;
    if (value.state === "waiting") value.state = "ready";
    this.#depth++;
    const referents = value.slots.evaluate(value.id);
    this.#depth--;
    this.#current = outer;
    const known = value.referents;
    if (referents.length === known.length && referents.every((referent, index) => referent === known[index])) return;
    value.referents = referents;
    if (value.users && value.changes++ < MAX_CHANGES) for (const user of value.users) this.#queue.add(user);
  }
  #settle() {
    while (this.#unsettled.length > 0) {
      for (const value of this.#queue) {
        this.#queue.delete(value);
        this.#update(value);
      }
      const waiting = this.#unsettled.filter(({ state }) => state === "waiting");
      const mayChange = withUsers(waiting);
      if (mayChange.size === this.#unsettled.length) for (const value of lowestOf(waiting)) value.state = "released";
      for (const value of this.#unsettled) if (!mayChange.has(value)) value.slots.results[value.id] = value.referents;
      this.#unsettled = this.#unsettled.filter((value) => mayChange.has(value));
      for (const value of waiting) this.#queue.add(value);
    }
  }
};
function withUsers(values) {
  return reachableFrom(values, ({ users }) => users ?? []);
}
function lowestOf(values) {
  const usersOf = memoize((value) => withUsers([value]));
  return values.filter((value) => values.every((other) => !usersOf(other).has(value) || usersOf(value).has(other)));
}

// src/graph/resolve/resolver.ts
var MAX_LIST_DEPTH = 3;
var ACCESSOR = TRAITS.getter | TRAITS.setter;
var Resolver = class {
  referents;
  members;
  reads;
  #nodes;
  solver = new Solver2((file, id) => this.#evaluateFor(file, id));
  #importedFiles = /* @__PURE__ */ new Set();
  constructor(nodes, referents, extensions, reads) {
    this.#nodes = nodes;
    this.referents = referents;
    this.reads = reads;
    this.members = new Members(this, extensions, nodes.workspace.linkers);
  }
  /** The files to which it has followed an import. */
  get importedFiles() {
    return this.#importedFiles;
  }
  /** Linking a file may call this only for that file's values, since the use of a value is not recorded. */
  resolve(file, id) {
    return this.solver.get(file, id);
  }
  resolveAll(file, ids) {
    return fastFlatMap(ids, (id) => this.solver.get(file, id));
  }
  container(file, id) {
    return this.referents.container(file, id);
  }
  /** What the target of an import refers to. */
  target({ file: path, unit, members = [] }) {
    const { file } = this.#nodes.module(path);
    this.#importedFiles.add(file);
    const start = unit === void 0 ? this.container(file, MODULE_CONTAINER) : this.referents.code(this.#nodes.unit(file, unit));
    return members.reduce((referents, name) => this.read(referents, name), [start]);
  }
  returnsOf(code) {
    this.reads.add(code.id, TOPIC.returns);
    code.returns ??= code.node.unit.returns;
    return this.resolveAll(code.node.file, code.returns);
  }
  /** The value of `receiver.name`. For a getter, that is what the getter returns. */
  read(receivers, name) {
    const members = fastFlatMap(receivers, (receiver) => this.members.lookup(receiver, name));
    if (!members.some(isAccessor)) return members;
    return fastFlatMap(members, (member) => {
      if (!isAccessor(member)) return [member];
      return member.node.has(TRAITS.getter) ? this.returnsOf(member) : UNRESOLVED;
    });
  }
  #evaluateFor(file, id) {
    const { reads } = this;
    const outer = reads.current;
    reads.current = reads.of(file);
    const referents = this.#evaluate(file, at(file.facts.values, id));
    reads.current = outer;
    return normalised(referents);
  }
  #evaluate(file, value) {
    switch (value.kind) {
      case "unknown":
        return UNRESOLVED;
      case "external":
        return [this.referents.external(value.name)];
      case "variable":
        return this.resolveAll(file, value.assigned);
      case "either":
        return this.resolveAll(file, value.options);
      case "first":
        return this.#first(file, value.options);
      case "unit":
        return [this.referents.code(this.#nodes.unit(file, value.unit))];
      case "container":
        return [this.container(file, value.container)];
      case "import": {
        const { targets, loads } = at(file.resolutions, value.import);
        const isLibrary = targets.length === 0 && !loads.some(isPossibleLoad);
        return isLibrary ? EXTERNAL_ONLY : fastFlatMap(targets, (target) => this.target(target));
      }
      case "member":
        return this.read(this.resolve(file, value.of), value.name);
      case "list":
        return [EMPTY_LIST, ...this.resolve(file, value.of).filter(isKeptInList).map(this.referents.list)];
      default:
        return fastFlatMap(this.resolve(file, value.of), (referent) => this.#derive(value.kind, referent));
    }
  }
  /** The first option that is in the repository, or else the first library value, preferring one with a name. */
  #first(file, options) {
    let fallback = UNRESOLVED;
    const choice = new Choice(this.solver);
    for (const option of options) {
      const referents = choice.tryOption(() => this.resolve(file, option));
      if (choice.endsWith(referents, referents.some(isInRepository))) return choice.result;
      if (referents.length > 0 && (fallback.length === 0 || fallback[0] === ANY_EXTERNAL)) fallback = referents;
    }
    return [...choice.result, ...fallback];
  }
  #derive(kind, referent) {
    if (isInitialiser(referent)) return UNRESOLVED;
    switch (kind) {
      case "result":
        return this.#resultOf(referent);
      case "bases":
        return this.members.basesOf(referent).map((base) => this.referents.instance(base, true));
      case "element":
        return referent.kind === "list" && referent.item ? [referent.item] : UNRESOLVED;
      default:
        return [this.referents.instance(referent, kind === "new")];
    }
  }
  #resultOf(referent) {
    switch (referent.kind) {
      case "code":
        return this.returnsOf(referent);
      case "container":
        return referent.container.kind === "class" ? [this.referents.instance(referent, true)] : UNRESOLVED;
      case "instance":
        return this.members.callOperatorOf(referent).flatMap((method) => this.#resultOf(this.referents.code(method)));
      default:
        return EXTERNAL_ONLY;
    }
  }
};
function isAccessor(referent) {
  return referent.kind === "code" && referent.node.has(ACCESSOR);
}
function isKeptInList(item) {
  return item.kind !== "code" && listDepthOf(item) < MAX_LIST_DEPTH;
}
function listDepthOf(referent) {
  return referent?.kind === "list" ? 1 + listDepthOf(referent.item) : 0;
}

// src/graph/build/extensions.ts
function findExtensions(nodes, referents, file) {
  const resolver = new Resolver(nodes, referents, () => [], new Reads());
  const links = referents.containersOf(file).flatMap(
    (part, index) => resolver.members.extendedBy(part).flatMap((target) => addsMembers(part, target) ? [target.id, part.id, index] : [])
  );
  return {
    extensions: Float64Array.from(links),
    extensionReads: Int32Array.from(resolver.importedFiles, ({ path }) => dependencyKey(hashText(path), TOPIC.content))
  };
}
function addsMembers(part, target) {
  if (part.container.kind !== "object") return true;
  const isOwn = "node" in target && target.node.testCode && (!part.file.links.isTest || target.node.file === part.file);
  const isInterface2 = target.kind === "container" && target.container.kind === "interface";
  return (isOwn || !part.node.testCode) && !isInterface2;
}

// src/graph/build/graph-builder.ts
var REPEAT_SHARE = 0.5;
var GraphBuilder = class {
  workspace;
  nodes;
  /** As `Rows`, except that a weight is a plain number. */
  #rows = [];
  /** The position of each edge, by its source, and then by its target and kind together. */
  #positions = /* @__PURE__ */ new Map();
  #callees = null;
  constructor(nodes) {
    this.workspace = nodes.workspace;
    this.nodes = nodes;
  }
  node(file, unit) {
    return this.nodes.unit(file, unit);
  }
  /** Adds an edge along which `from` is expected to run `to`. */
  connect(from, to, kind, weight) {
    if (this.#callees && from !== to && isAttributableCall({ kind })) this.#callees.push(to);
    this.#add(from, to, KIND_CODES[kind], RUNS, weight);
  }
  /**
   * Adds an edge along which `from` only refers to `to`. It can put a test in the affected set, and does nothing else.
   */
  connectReference(from, to, kind) {
    this.#add(from, to, KIND_CODES[kind], 0, 0);
  }
  note(type, from, to, detail = 0) {
    this.#rows.push(type, from.id, to.id, detail);
  }
  /** The targets of the call edges that `addEdges` adds, the last one first. */
  collectCallees(addEdges) {
    const nodes = [];
    this.#callees = nodes;
    addEdges();
    this.#callees = null;
    return nodes.reverse();
  }
  /** The targets of the edges from a node so far. */
  targetsOf(from) {
    return [...this.#positions.get(from)?.values() ?? []].map((row) => this.nodes.at(at(this.#rows, row + ROW.to)));
  }
  /** Ends the part. */
  takeRows() {
    const rows = Int32Array.from(this.#rows);
    for (let row = 0; row < rows.length; row += ROW.length)
      if (at(rows, row) < FIRST_NOTE) rows[row + ROW.detail] = detailOfWeight(at(this.#rows, row + ROW.detail));
    this.#rows = [];
    this.#positions.clear();
    return rows;
  }
  /** Edges of one kind between the same two nodes are merged into one, which is heavier than either. */
  #add(from, to, code, runs, weight) {
    if (from === to) return;
    let positions = this.#positions.get(from);
    if (!positions) {
      positions = /* @__PURE__ */ new Map();
      this.#positions.set(from, positions);
    }
    const [rows, key] = [this.#rows, to.id * KINDS.length + code];
    const row = positions.get(key);
    if (row === void 0) {
      positions.set(key, rows.length);
      rows.push(code + runs, from.id, to.id, weight);
      return;
    }
    const known = rows[row + ROW.detail];
    const heavier = Math.max(known, weight);
    rows[row + ROW.detail] = heavier + (1 - heavier) * Math.min(known, weight) * REPEAT_SHARE;
    rows[row] |= runs;
  }
};

// src/graph/edges/aliases.ts
function connectAlias({ builder, resolver }, file) {
  const { aliases, files } = builder.workspace;
  const real = files.get(aliases.get(file.path) ?? "");
  if (!real) return;
  resolver.reads.add(hashText(real.path), TOPIC.content);
  const module = builder.node(file, MODULE_UNIT);
  builder.connect(module, builder.node(real, MODULE_UNIT), "load", 1);
  const bySpan = new Map(builder.nodes.of(file).map((node) => [node.unit.span.join(), node]));
  for (const node of builder.nodes.of(real).slice(1))
    builder.connect(bySpan.get(node.unit.span.join()) ?? module, node, "inline", 1);
}

// src/graph/edges/decorators.ts
function connectDecorators({ builder, resolver, references }, file) {
  for (const node of builder.nodes.of(file).filter(isFunction)) {
    for (const value of node.unit.decorators) {
      const decorators = functionsIn(resolver.resolve(file, value));
      const wrapping = decorators.filter((decorator) => decorator.has(TRAITS.onlyCallsArgument));
      for (const decorator of wrapping) {
        const wrappers = functionsIn(resolver.returnsOf(resolver.referents.code(decorator)));
        for (const target of [decorator, ...wrappers]) builder.connect(node, target, "call", WEIGHTS.call);
      }
      if (wrapping.length === 0 || wrapping.length < decorators.length)
        references.addMention(definingCode(node), resolver.referents.code(node));
    }
  }
}
function definingCode({ parent }) {
  const outer = parent;
  return outer.kind === "class" ? definingCode(outer) : outer;
}

// src/graph/edges/classes.ts
function connectClasses(context, file) {
  const { builder, resolver } = context;
  for (const type of resolver.referents.containersOf(file)) {
    if (type.container.extends !== void 0 && type.node.kind === "class") connectExtension(context, type);
    if (!file.language.semantics.basesSeeSubclasses) continue;
    if (mayBeRegisteredByBase(context, type)) builder.connectReference(type.node.module, type.node, "reference");
    connectInheritedMetaclass(context, type);
  }
  for (const node of builder.nodes.of(file).filter(isFunction)) {
    const { method } = node.unit;
    const type = method && resolver.container(file, method.container);
    if (method && type && (type.node.kind === "class" || !method.implicit)) connectMethod(context, type, node, method);
  }
}
function connectMethod(context, type, node, { implicit, interfaceTypes }) {
  const { builder } = context;
  if (node.testCode) {
    builder.connect(type.node, node, "implicit_member", WEIGHTS.callback);
    return;
  }
  const { hasLibraryBase, overrides } = inheritanceOf(context, type, simpleName(node));
  const libraryMayCall = interfaceTypes ? !context.resolver.resolveAll(type.file, interfaceTypes).some(({ kind: kind2 }) => kind2 === "container") : hasLibraryBase || !implicit && isMixedWithLibraryClass(context, type);
  const isInTemplate = context.entryPoints.templateCalls(node.file.language).has(simpleName(node));
  const kind = implicit || libraryMayCall || isInTemplate ? "implicit_member" : "named_member";
  const weight = overrides ? WEIGHTS.override : libraryMayCall ? WEIGHTS.libraryMember : WEIGHTS.member;
  if (overrides || libraryMayCall) builder.note(NOTE.overrides, node, node);
  if (isNeverInherited(context, type, node)) builder.note(NOTE.neverInherited, node, node);
  builder.connect(type.node, node, kind, weight);
}
function isNeverInherited({ resolver, hierarchy }, type, method) {
  const subtypes = type.container.extends === void 0 ? hierarchy.directSubtypesOf(type) : [];
  const name = simpleName(method);
  const inherits = (subtype) => functionsIn(resolver.members.lookup(subtype, name)).includes(method);
  return subtypes.length > 0 && !subtypes.some(inherits) && !hierarchy.subtypesOf(type).some(inherits);
}
function inheritanceOf({ resolver, hierarchy }, type, name) {
  const { members } = resolver;
  const direct = resolver.resolveAll(type.file, type.container.bases).map(typeOf);
  const isExtension = type.container.extends !== void 0;
  const hasUnknownBase = type.container.bases.some((base) => resolver.resolve(type.file, base).length === 0);
  const isOfLibrary2 = (base) => isExtension ? base.kind === "external" : hierarchy.isOfLibrary(base);
  const overrides = isExtension ? direct.some((base) => base.kind !== "external" && members.declares(base, name)) : hierarchy.isDeclaredAbove(type, direct, name);
  return { hasLibraryBase: hasUnknownBase || direct.some(isOfLibrary2), overrides };
}
function isMixedWithLibraryClass({ hierarchy }, type) {
  return type.container.extends === void 0 && type.container.kind === "class" && hierarchy.isMixedWithLibrary(type);
}
function mayBeRegisteredByBase({ resolver, hierarchy }, type) {
  const { node } = type;
  return node.kind === "class" && !node.has(TRAITS.holdsTests) && resolver.members.basesOf(type).some(hierarchy.seesSubclasses);
}
function connectInheritedMetaclass(context, type) {
  const { builder, resolver, hierarchy } = context;
  const basesOf = (own2) => resolver.members.basesOf(own2).filter(hierarchy.hasMetaclass);
  for (const base of reachableFrom(basesOf(type), basesOf)) {
    for (const target of base.kind === "container" ? frameworkTargets(context, resolver.members.metaclassOf(base)) : [])
      builder.connect(definingCode(type.node), target, "framework", WEIGHTS.framework);
  }
}
function connectExtension({ builder, resolver }, block) {
  const extended = resolver.members.extendedBy(block).flatMap((type) => type.kind === "container" ? type.node : []);
  for (const type of extended) builder.connect(type, block.node, "implicit_member", 1);
  if (extended.length > 0) return;
  const named = builder.targetsOf(block.node).filter(({ kind }) => kind === "class");
  for (const from of named.length > 0 ? named : [builder.node(block.file, MODULE_UNIT)])
    builder.connectReference(from, block.node, "implicit_member");
}

// src/graph/edges/loads.ts
function connectLoads(context, file) {
  const { builder, possibleLoads: possibleLoads2, names, entryPoints } = context;
  const module = builder.node(file, MODULE_UNIT);
  for (const load of file.implicitLoads) connectLoad(context, module, load);
  for (const [index, { loads }] of file.resolutions.entries()) {
    const from = builder.node(file, at(file.facts.imports, index).unit);
    for (const load of loads) connectLoad(context, from, load);
  }
  for (const [unit, text] of file.facts.strings) connectString(context, builder.node(file, unit), text);
  if (file.opaque) possibleLoads2.add(module, { kind: "possible", files: entryPoints.modulesOfLanguage(file.language) });
  if (file.links.isTest) {
    possibleLoads2.add(module, { kind: "possible", files: entryPoints.nativeLibrariesFor(file.language) });
    connectUnparsedTests(context, file);
  }
  if (file.implicitLoads.some(isPossibleLoad) || file.facts.problem !== void 0) names.addMemberName(module, "*");
}
function connectUnparsedTests(context, file) {
  const { builder, names } = context;
  const loads = linkerOf(builder.workspace.linkers, file).unparsedTestLoads?.(file.path) ?? [];
  if (loads.length === 0) return;
  const hub = builder.nodes.extra(["unparsed tests", file.path]);
  for (const load of loads) connectLoad(context, hub, load);
  names.addMemberName(hub, "*");
}
function connectLoad({ builder, references, possibleLoads: possibleLoads2 }, from, load) {
  if (isPossibleLoad(load)) {
    possibleLoads2.add(from, load);
    return;
  }
  const module = builder.nodes.module(load.file);
  builder.connect(from, module, "load", WEIGHTS.load);
  if (load.kind === "top_level_and_exports") references.addExports(from, module.file);
}
function connectString({ builder, references, names, resolver }, from, text) {
  if (!text.includes("*")) names.addMemberName(from, text);
  for (const target of linkerOf(builder.workspace.linkers, from.file).resolveString(from.file.path, text)) {
    builder.connect(from, builder.nodes.module(target.file), "load", WEIGHTS.namedInString * WEIGHTS.load);
    for (const referent of resolver.target(target)) {
      if (isModule(referent)) builder.connect(from, references.allMembersOf(referent), "reference", WEIGHTS.guess);
      else references.addUse(from, referent, 1);
    }
  }
}

// src/graph/edges/calls.ts
var MAX_RESOLVED_TARGETS = 3;
function connectCall(context, from, callee, kind, weight) {
  const targets = preferInherentMethods(functionsIn(callee));
  for (const referent of callee) {
    if (isInitialiser(referent) || referent.kind === "external") context.references.addUse(from, referent, weight);
    else if (referent.kind === "instance") targets.push(...context.resolver.members.callOperatorOf(referent));
    else if (referent.kind === "container" && referent.container.kind === "class")
      connectConstruction(context, from, referent, weight);
  }
  const ambiguous = targets.length > MAX_RESOLVED_TARGETS || targets.length > 1 && targets.some(isFromTrait);
  for (const target of targets)
    connectFunction(context, from, target, ambiguous ? "guessed_call" : kind, sharedWeight(weight, targets.length));
}
function connectFunction(context, from, target, kind, weight) {
  const { builder } = context;
  if (kind === "callback" && isDecorated(target) || isReplacedPlaceholder(context, target))
    builder.connect(from, target, "reference", weight * WEIGHTS.reference);
  else if (target.testCode && from.testCode) builder.connect(from, target, "inline", WEIGHTS.withinTest);
  else if (target.kind !== "closure") builder.connect(from, target, kind, weight);
  else connectClosure(context, from, target, kind, weight);
}
function connectClosure({ builder }, from, closure, kind, weight) {
  const owner = ownerOf(closure);
  builder.note(NOTE.called, closure, closure);
  if (owner === ownerOf(from)) builder.connect(from, closure, "inline", weight);
  else {
    builder.connect(from, closure, "reference", weight);
    if (isFunction(owner)) builder.connect(from, owner, kind, weight);
  }
}
function connectConstruction(context, from, type, weight) {
  context.builder.connect(from, type.node, "inline", weight);
  for (const name of type.file.language.semantics.constructors) {
    for (const method of functionsIn(context.resolver.members.lookup(type, name)))
      connectFunction(context, from, method, "call", weight);
  }
}
function preferInherentMethods(methods) {
  const inherent = methods.filter((method) => !isFromTrait(method));
  return inherent.length > 0 ? inherent : methods;
}
function isFromTrait(method) {
  return method.has(TRAITS.fromTrait);
}
function isDecorated(node) {
  return node.has(TRAITS.decorated) && !node.testCode;
}
function isReplacedPlaceholder({ resolver, dispatch }, node) {
  const method = node.has(TRAITS.abstract) ? methodOf(node.unit) : null;
  return method !== null && dispatch.isOverridden(resolver.container(node.file, method.container), simpleName(node));
}

// src/graph/edges/member-uses.ts
function connectMemberChain(context, from, site) {
  const { values } = from.file.facts;
  let { kind } = site;
  for (let value = at(values, site.value); value.kind === "member"; value = at(values, value.of)) {
    connectMember(context, { from, receiver: value.of, name: value.name, kind, weight: site.chance });
    if (kind === "implicit") break;
    if (kind !== "mention") kind = "read";
  }
}
function connectMember(context, use) {
  const receivers = context.resolver.resolve(use.from.file, use.receiver);
  const found = receivers.map((receiver) => connectMemberOf(context, use, receiver)).includes(true);
  if (use.kind === "implicit" || receivers.length > 0 && receivers.every(isModule)) return;
  context.names.addMemberName(use.from, use.name);
  if (found || use.kind === "mention") return;
  const objects = receivers.filter((receiver) => !isInitialiser(receiver));
  guessMember(context, use, objects);
}
function connectMemberOf(context, { from, name, kind, weight }, receiver) {
  const { resolver, references, dispatch } = context;
  const members = resolver.members.lookup(receiver, name);
  const found = members.some(isInRepository);
  if (isModule(receiver)) {
    if (!found && !resolver.members.declares(receiver, name)) connectUnknownExport(context, from, receiver, name);
  } else if (kind === "mention") references.addMention(from, receiver);
  else if (kind !== "implicit") references.addUse(from, receiver, weight);
  if (kind === "mention") return found;
  const accessors = functionsIn(members).filter((member) => accessorOf(member) === accessorFor(kind));
  for (const accessor of accessors) connectFunction(context, from, accessor, "call", WEIGHTS.call * weight);
  const calls = kind === "call" || kind === "implicit" || accessors.length > 0;
  return calls && dispatch.connect(from, receiver, name, weight) || found;
}
function connectUnknownExport({ references, names }, from, module, name) {
  if (module.file !== from.file) references.addMention(from, module);
  names.addFunctionName(from, name);
}
function guessMember({ names, publicApi }, use, receivers) {
  const { from, name, kind, weight } = use;
  const fits = (method) => accessorOf(method) ? accessorOf(method) === accessorFor(kind) : kind === "call";
  const untyped = receivers.length === 0 || receivers.every((receiver) => receiver === ANY_EXTERNAL) && isCallResult(use);
  if (untyped && publicApi.connect(from, name, weight, fits)) return;
  if (receivers.every((receiver) => isInRepository(receiver) && receiver.kind !== "list"))
    names.addGuessedCalls(from, name, weight, fits);
}
function isCallResult({ from, receiver }) {
  const { values } = from.file.facts;
  const isResult = (id) => {
    const value = at(values, id);
    return value.kind === "result" || "options" in value && value.options.some(isResult);
  };
  const variable = at(values, receiver);
  return variable.kind === "variable" && variable.assigned.some(isResult);
}
function accessorOf(node) {
  return node.has(TRAITS.getter) ? "get" : node.has(TRAITS.setter) ? "set" : null;
}
function accessorFor(kind) {
  return kind === "write" ? "set" : "get";
}

// src/graph/edges/mocks.ts
function noteMocks(context, from, mocked) {
  for (const node of replacedCode(context, mocked)) context.builder.note(NOTE.mocks, from, node);
}
function replacedCode({ resolver: { members } }, mocked) {
  const membersOf = (referent) => {
    if (isModule(referent))
      return [...members.allOwn(referent).filter((member) => !isModule(member)), ...members.basesOf(referent)];
    return referent.kind === "container" ? members.allOwn(referent).filter((member) => member.kind === "code") : [];
  };
  const all = [...reachableFrom(mocked, membersOf)];
  const classes = all.flatMap(
    (referent) => referent.kind === "container" && referent.node.kind === "class" ? referent.node : []
  );
  const components = all.flatMap(
    (referent) => referent.kind === "code" && referent.node.unit.name === referent.node.file.language.semantics.anonymousExport ? referent.node : []
  );
  return [...functionsIn(all), ...classes, ...components, ...mocked.filter(isModule).map(({ node }) => node)];
}

// src/graph/edges/sites.ts
function connectSites(context, file) {
  const { builder, resolver, names } = context;
  const imported = new Set(file.facts.imported);
  for (const [index, site] of file.facts.sites.entries()) {
    const from = builder.node(file, site.unit);
    const referents = resolver.resolve(file, site.value);
    const addEdges = () => {
      if (site.kind !== "mock") connectMemberChain(context, from, site);
      connectSite(context, from, site, referents);
    };
    if (site.span) noteCallees(context, from, index, builder.collectCallees(addEdges));
    else addEdges();
    const value = at(file.facts.values, site.value);
    if (referents.length === 0 && value.kind === "variable" && imported.has(site.value))
      names.addFunctionName(from, value.name);
  }
}
function noteCallees({ builder, resolver }, from, index, nodes) {
  const { file } = from;
  const site = at(file.facts.sites, index);
  const value = at(file.facts.values, site.value);
  const onOurObject = value.kind === "member" && resolver.resolve(file, value.of).some(({ kind }) => kind === "instance");
  const inherited = site.kind === "call" && onOurObject && resolver.resolve(file, site.value).some(({ kind }) => kind === "external");
  for (const node of nodes) builder.note(NOTE.siteCalls, from, node, index);
  if (inherited) builder.note(NOTE.siteInherits, from, from, index);
  if (site.kind !== "pass") return;
  for (const own2 of resolver.resolve(file, site.value))
    if ("node" in own2) builder.note(NOTE.sitePasses, from, own2.node, index);
}
function connectSite(context, from, { kind, chance }, referents) {
  const { builder, hierarchy, references } = context;
  switch (kind) {
    case "call":
    case "implicit":
      connectCall(context, from, referents, "call", WEIGHTS.call * chance);
      break;
    case "pass": {
      const functions = referents.filter((referent) => referent.kind === "code");
      connectCall(context, from, functions, "callback", WEIGHTS.callback * chance);
      for (const referent of referents) if (referent.kind !== "code") references.addUse(from, referent, chance);
      break;
    }
    case "setup":
      for (const referent of referents)
        if (referent.kind === "code") builder.connect(from, referent.node, "inline", chance);
      break;
    case "framework":
      for (const target of frameworkTargets(context, referents))
        builder.connect(from, target, "framework", WEIGHTS.framework * chance);
      break;
    case "read":
      for (const referent of referents) references.addUse(from, referent, chance);
      break;
    case "mention":
      for (const referent of referents) references.addMention(from, typeOf(referent));
      break;
    case "reflect":
      for (const type of referents.flatMap((own2) => [typeOf(own2), ...hierarchy.subtypesOf(own2)]))
        if ("node" in type)
          builder.connect(from, references.allMembersOf(type), "reference", WEIGHTS.libraryMember * chance);
      break;
    case "mock":
      noteMocks(context, from, referents);
      break;
  }
}

// src/graph/edges/tests.ts
function testFilesOf(nodes) {
  return nodes.files.filter(({ links }) => links.isTest).map((file, index) => {
    const own2 = lazy(() => nodes.of(file).filter((node) => isTestOrSuite(node) || node.parent === null));
    const roots = lazy(() => [nodes.connectedExtra(["unparsed tests", file.path]) ?? [], own2()].flat());
    const cases = lazy(() => isRunnable(file) && !file.test?.typesOnly ? casesAmong2(own2()) : []);
    return {
      file,
      bit: 1n << BigInt(index),
      get roots() {
        return roots();
      },
      get cases() {
        return cases();
      }
    };
  });
}
function connectTests(context, file) {
  const { builder } = context;
  if (file.links.isTest) connectInheritedTests(context, file);
  for (const node of builder.nodes.of(file)) {
    const { parent } = node;
    if (!parent) continue;
    if (node.kind === "hook") builder.connect(parent, node, "inline", 1);
    if (!isTestOrSuite(node)) continue;
    const helper = declaringHelper(node);
    if (helper) builder.connect(helper, node, "inline", 1);
    const suite = ownerOf(parent);
    if (suite === helper) continue;
    if (suite.testCode) builder.connect(node, suite, "inline", 1);
    if (parent !== suite) builder.connect(node, parent, "inline", 1);
  }
}
function connectInheritedTests({ builder, resolver }, file) {
  const { members } = resolver;
  for (const id of file.facts.containers.keys()) {
    const type = resolver.container(file, id);
    if (!type.node.has(TRAITS.holdsTests)) continue;
    const ancestors = reachableFrom([type], (base) => members.basesOf(base));
    for (const member of [...ancestors].flatMap((base) => members.allOwn(base))) {
      if (member.kind === "code" && member.node.kind === "test" && member.node.file !== file)
        builder.connect(type.node, member.node, "inline", 1);
    }
  }
}
function casesAmong2(roots) {
  const declared = roots.filter((node) => declaringHelper(node) === null);
  const enclosing = new Set(declared.filter(isTestOrSuite).flatMap(ancestorsOf));
  return declared.filter(
    (node) => !node.has(TRAITS.disabled) && (node.kind === "test" || node.testCode && !enclosing.has(node))
  );
}
function declaringHelper(node) {
  const isHelper3 = ({ kind, parent, file }) => kind === "function" || kind === "variable" || parent === null && !file.links.isTest;
  return ancestorsOf(node).find(isHelper3) ?? null;
}
function ancestorsOf({ parent }) {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
function isTestOrSuite(node) {
  return node.kind === "test" || node.kind === "suite" || node.has(TRAITS.holdsTests);
}

// src/graph/build/link-parts.ts
var EMPTY_PART = { rows: new Int32Array(), reads: new Int32Array() };
var RULES = [
  connectSites,
  connectDecorators,
  connectTests,
  connectLoads,
  connectAlias,
  connectSpawns,
  connectClasses
];
function linkCode(context, file) {
  const { reads } = context.resolver;
  reads.current = reads.of(file);
  for (const connect2 of RULES) connect2(context, file);
  release(file.facts);
  return { rows: context.builder.takeRows(), reads: reads.take(file) };
}
function linkRequests(context, file) {
  return linkPart(context, () => connectRequests(context, file));
}
function linkHub(context, hub) {
  return linkPart(context, () => fillHub(context, hub));
}
function fillHub({ builder, resolver, names, references, dispatch, possibleLoads: possibleLoads2 }, hub) {
  const extra = builder.nodes.extraAt(hub.id);
  switch (extra[0]) {
    case "methods":
    case "functions":
      names.fillHub(hub, extra[0], languageNamed(extra[1]), extra[2]);
      break;
    case "pattern":
      names.fillPatternHub(hub, languageNamed(extra[1]), extra[2]);
      break;
    case "members":
      references.fillHub(hub, resolver.referents.at([extra[1], extra[2]]));
      break;
    case "dispatch":
      dispatch.fillHub(hub, resolver.referents.at([extra[1], extra[2]]), extra[3], extra[4]);
      break;
    case "possible":
    case "possible_by_name":
      possibleLoads2.fillHub(hub);
      break;
  }
}
function linkPart({ resolver, builder }, connect2) {
  const keys = /* @__PURE__ */ new Set();
  resolver.reads.current = keys;
  connect2();
  resolver.reads.current = null;
  return { rows: builder.takeRows(), reads: Int32Array.from(keys) };
}
function languageNamed(name) {
  return LANGUAGES.find((language) => language.name === name);
}

// src/graph/edges/dispatch.ts
var MAX_DIRECT = 32;
var Dispatch = class {
  #builder;
  #resolver;
  #hierarchy;
  #known = /* @__PURE__ */ new Map();
  constructor(builder, resolver, hierarchy) {
    this.#builder = builder;
    this.#resolver = resolver;
    this.#hierarchy = hierarchy;
  }
  /** Adds the edges for one call of `receiver.name`. Returns whether it added any. */
  connect(from, receiver, name, weight) {
    if (receiver.kind !== "instance" || receiver.exact || !("node" in receiver.of)) return false;
    const { inProduct, inTests } = this.#implementations(receiver.of, name);
    const own2 = inTests.get(from.file) ?? [];
    const count = inProduct.length + own2.length;
    const share = sharedWeight(WEIGHTS.dispatch * weight, Math.sqrt(count));
    const folder = from.file.package;
    if (inProduct.length > MAX_DIRECT) {
      const hub = this.#builder.nodes.extra(["dispatch", ...addressOf(receiver.of), name, folder]);
      this.#builder.connect(from, hub, "dispatch", share);
    } else this.#connectAll(from, inProduct, folder, share);
    this.#connectAll(from, own2, folder, share);
    return count > 0;
  }
  fillHub(hub, type, name, folder) {
    this.#connectAll(hub, this.#implementations(type, name).inProduct, folder, 1);
  }
  isOverridden(type, name) {
    return this.#implementations(type, name).isDeclared;
  }
  #connectAll(from, methods, folder, weight) {
    for (const method of methods)
      this.#builder.connect(from, method, method.file.package === folder ? "dispatch" : "guessed_call", weight);
  }
  #implementations(type, name) {
    const { members, reads } = this.#resolver;
    for (const topic of [TOPIC.shape, TOPIC.subtypes, hashText(name)]) reads.add(type.id, topic);
    const find = () => {
      const declaring = this.#hierarchy.subtypesDeclaring(type, name);
      const methods = declaring.flatMap((subtype) => functionsIn(members.own(subtype, name)));
      const inTests = groupBy(
        methods.filter(({ testCode }) => testCode),
        ({ file }) => file
      );
      return { isDeclared: declaring.length > 0, inProduct: methods.filter(({ testCode }) => !testCode), inTests };
    };
    const byName = getOrCreate(this.#known, type, () => /* @__PURE__ */ new Map());
    return getOrCreate(byName, name, () => reads.ignoring(find));
  }
};

// src/graph/edges/entry-points.ts
var EntryPoints = class {
  #workspace;
  #reads;
  constructor(workspace, reads) {
    this.#workspace = workspace;
    this.#reads = reads;
  }
  programs() {
    this.#reads.add(REPOSITORY, TOPIC.entryPoints);
    return this.#programs();
  }
  /** The method names that templates use. */
  templateCalls(language) {
    this.#reads.add(REPOSITORY, TOPIC.entryPoints);
    return this.#templateCalls(language);
  }
  /** The libraries that other languages build for this one, as a PyO3 crate is for Python. */
  nativeLibrariesFor(language) {
    this.#reads.add(REPOSITORY, TOPIC.entryPoints);
    return this.#nativeLibrariesFor(language);
  }
  /** The files of a language that other code may load. */
  modulesOfLanguage(language) {
    this.#reads.add(REPOSITORY, TOPIC.modules);
    return this.#modulesOfLanguage(language);
  }
  modulesOfPackage(folder) {
    this.#reads.add(REPOSITORY, TOPIC.modules);
    return this.#modulesOfPackage(folder);
  }
  #programs = lazy(() => entryPointsOf(this.#workspace.linkers.values(), "program"));
  #templateCalls = memoize((language) => {
    const linkers = [...this.#workspace.linkers].flatMap(([other, linker]) => other === language ? linker : []);
    return new Set(entryPointsOf(linkers, "template_call").map(({ name }) => name));
  });
  #nativeLibrariesFor = memoize(
    (language) => nativeLibraryFiles([...this.#workspace.linkers].flatMap(([other, linker]) => other === language ? [] : linker))
  );
  #modules = lazy(() => [...this.#workspace.files.values()].filter(isLoadable));
  #byPackage = lazy(() => groupBy(this.#modules(), (file) => file.package));
  #modulesOfLanguage = memoize(
    (language) => this.#modules().flatMap((file) => file.language === language ? file.path : [])
  );
  #modulesOfPackage = memoize(
    (folder) => this.#byPackage().get(folder)?.map(({ path }) => path) ?? []
  );
};

// src/graph/edges/names.ts
var MAX_GUESSES = 12;
var MAX_DEFINITIONS = 20 * MAX_GUESSES;
var Names = class {
  #builder;
  #reads;
  #hubs = /* @__PURE__ */ new Map();
  /** The file for which each hub was last noted as used. */
  #lastUser = /* @__PURE__ */ new Map();
  constructor(builder, reads) {
    this.#builder = builder;
    this.#reads = reads;
  }
  /** `from` uses this member name, so it may use any method of that name. A `*` in the name stands for any text. */
  addMemberName(from, name) {
    const builder = this.#builder;
    const { file } = from;
    const isPattern = name.includes("*");
    const hub = isPattern ? builder.nodes.extra(["pattern", file.language.name, name]) : this.#hubOf("methods", file.language, name);
    if (!hub) return;
    builder.connectReference(from, hub, "same_name");
    const showsCaller = !isPattern && !(from.testCode && file.language.semantics.librariesCallAnyObject);
    if (!showsCaller || this.#lastUser.get(hub) === file) return;
    this.#lastUser.set(hub, file);
    builder.note(NOTE.usedName, hub, hub);
  }
  /** `from` uses a name that could not be resolved, so it may use any function or class of that name. */
  addFunctionName(from, name) {
    const hub = this.#hubOf("functions", from.file.language, name);
    if (hub) this.#builder.connectReference(from, hub, "same_name");
  }
  /** `from` calls or reads this member of a receiver of unknown type. `fits` says which methods that use can run. */
  addGuessedCalls(from, name, weight, fits) {
    const { language } = from.file;
    const definitions = this.#definitionsOf("methods", language, hashText(name));
    if (definitions.length === 0) return;
    const byOwner = this.#byOwner(definitions);
    const [inSource = [], inOwnFile = []] = [byOwner.get(null), byOwner.get(from.file)];
    if (inSource.length + inOwnFile.length > MAX_DEFINITIONS) return;
    const candidates = inSource.concat(inOwnFile).filter(fits);
    if (candidates.length > MAX_GUESSES) return;
    const share = WEIGHTS.guess * (language.semantics.commonMethods.has(name) ? WEIGHTS.commonName : 1) / candidates.length;
    for (const candidate of candidates) this.#builder.connect(from, candidate, "guessed_call", share * weight);
  }
  fillHub(hub, table, language, name) {
    for (const node of this.#nodesOf(this.#definitionsOf(table, language, name)).filter(mustBeNamed))
      this.#builder.connectReference(hub, node, "same_name");
  }
  fillPatternHub(hub, language, pattern) {
    this.#reads.add(nameScopesOf(language).methods, TOPIC.all);
    for (const node of this.#nodesOf(this.#indexOf(language)("methods").ids))
      if (pattern === "*" || matchesPattern(pattern, simpleName(node)))
        this.#builder.connectReference(hub, node, "same_name");
  }
  #hubOf(table, language, name) {
    const hash = hashText(name);
    const definitions = this.#definitionsOf(table, language, hash);
    if (definitions.length === 0) return null;
    const { nodes } = this.#builder;
    if (!this.#hubs.has(definitions))
      this.#hubs.set(
        definitions,
        definitions.some((id) => mustBeNamed(nodes.at(id))) ? nodes.extra([table, language.name, hash]) : null
      );
    return this.#hubs.get(definitions) ?? null;
  }
  #definitionsOf(table, language, name) {
    this.#reads.add(nameScopesOf(language)[table], name);
    return this.#indexOf(language)(table).idsOf(name);
  }
  #nodesOf(ids) {
    return ids.map((id) => this.#builder.nodes.at(id));
  }
  /** Those in test code by their files, and the others under null. */
  #byOwner = memoize(
    (definitions) => groupBy(this.#nodesOf(definitions), ({ testCode, file }) => testCode ? file : null)
  );
  #indexOf = memoize(
    (language) => memoize((table) => new NameIndex(this.#builder.nodes, language, table))
  );
};
function mustBeNamed(node) {
  return !node.has(TRAITS.implicit);
}

// src/graph/edges/public-api.ts
var PublicApi = class {
  #builder;
  #resolver;
  #last;
  constructor(builder, resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }
  /** Adds the edge for one call, if the heuristic applies. Returns whether it did. */
  connect(from, name, weight, fits) {
    if (!from.testCode || from.file.language.semantics.commonMethods.has(name)) return false;
    const methods = this.#importedMethods(from.file)(name).filter(fits);
    const [method] = methods;
    if (!method || methods.length > 1 || method.testCode) return false;
    this.#builder.connect(from, method, "public_api", WEIGHTS.publicApi * weight);
    return true;
  }
  /** Files are linked one after another, so only the last one's types are kept. */
  #importedMethods(file) {
    if (this.#last?.file !== file) {
      const types = this.#importedTypes(file);
      const methodsNamed = (name) => unique(types.flatMap((type) => functionsIn(this.#resolver.members.lookup(type, name))));
      this.#last = { file, methodsNamed: memoize(methodsNamed) };
    }
    return this.#last.methodsNamed;
  }
  /** `import * as shop` counts as importing every type that the module exports. */
  #importedTypes(file) {
    const { members } = this.#resolver;
    const imported = file.facts.imported.flatMap((value) => this.#resolver.resolve(file, value));
    const modules = reachableFrom(
      imported.filter(isModule),
      (module) => members.basesOf(module).filter(isModule)
    );
    const referents = [...imported, ...[...modules].flatMap((module) => members.allOwn(module))];
    return unique(referents.map(typeOf)).filter(
      (type) => !isModule(type) && type.kind !== "external" && members.partsOf(type).length > 0
    );
  }
};

// src/graph/edges/references.ts
var References = class {
  #builder;
  #resolver;
  constructor(builder, resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }
  /** `from` reads the value at run time: `total` in `const handlers = [total]`. */
  addUse(from, referent, weight) {
    if (isModule(referent))
      this.#builder.connect(from, this.allMembersOf(referent), "reference", weight * WEIGHTS.member);
    else if (referent.kind === "external") {
      for (const { node } of this.#resolver.members.partsOf(referent))
        if (node.kind === "class") this.#useCode(from, node, weight);
    } else {
      const node = codeOf(referent);
      if (node) this.#useCode(from, node, weight);
    }
  }
  /** `from` names or defines the value, and does not use it: `Cart` in `let cart: Cart`. */
  addMention(from, referent) {
    const node = codeOf(referent);
    if (isModule(referent)) this.#builder.connectReference(from, this.allMembersOf(referent), "reference");
    else if (node) this.#mentionCode(from, node);
  }
  /** `from` may use anything that the file exports. */
  addExports(from, file) {
    this.addMention(from, this.#resolver.container(file, MODULE_CONTAINER));
  }
  /** A hub that leads to every member of the referent, for code that picks one in a way that we cannot follow. */
  allMembersOf = memoize(
    (type) => this.#builder.nodes.extra(["members", ...addressOf(type)])
  );
  fillHub(hub, referent) {
    const { members } = this.#resolver;
    if (!isModule(referent)) this.addMention(hub, referent);
    for (const member of members.allOwn(referent)) {
      if (member.kind === "code") this.#builder.connect(hub, member.node, "reference", 1);
      else this.addUse(hub, member, 1);
    }
    const related = [...members.basesOf(referent), ...isModule(referent) ? this.#submodules(referent) : []];
    for (const other of related)
      if ("node" in other) this.#builder.connect(hub, this.allMembersOf(other), "reference", 1);
  }
  #submodules(module) {
    const paths = [...this.#resolver.members.submodulesOf(module).values()];
    return paths.flatMap((file) => this.#resolver.target({ file }));
  }
  #useCode(from, node, weight) {
    if (this.#connectIfPartOf(from, node, weight)) return;
    if (node.kind === "class") this.#builder.connect(from, node, "reference", WEIGHTS.callback * weight);
    else if (node.kind === "variable") this.#builder.connect(from, node, "inline", WEIGHTS.call * weight);
    else this.#builder.connect(from, node, "reference", WEIGHTS.reference * weight);
  }
  #mentionCode(from, node) {
    if (this.#connectIfPartOf(from, node, 1)) return;
    if (node.kind === "class") this.#builder.connectReference(from, node, "reference");
    else this.#builder.connect(from, node, "reference", WEIGHTS.reference * WEIGHTS.mention);
  }
  /** A closure is part of the code around it, and a helper is part of the test that uses it. */
  #connectIfPartOf(from, node, weight) {
    if (node.testCode && from.testCode) this.#builder.connect(from, node, "inline", WEIGHTS.withinTest);
    else if (node.kind === "closure" && node.parent === from)
      this.#builder.connect(from, node, "inline", WEIGHTS.closure * weight);
    else return false;
    return true;
  }
};
function codeOf(referent) {
  if (referent.kind === "code") return referent.node.kind === "signature" ? null : referent.node;
  if (referent.kind !== "container") return null;
  return referent.node.kind === "variable" || referent.node.kind === "class" ? referent.node : null;
}

// src/graph/edges/context.ts
function createEdgeContext(builder, resolver, hierarchy) {
  const entryPoints = new EntryPoints(builder.workspace, resolver.reads);
  const references = new References(builder, resolver);
  return {
    builder,
    resolver,
    hierarchy,
    entryPoints,
    references,
    possibleLoads: new PossibleLoads(builder, references),
    names: new Names(builder, resolver.reads),
    dispatch: new Dispatch(builder, resolver, hierarchy),
    publicApi: new PublicApi(builder, resolver)
  };
}

// src/graph/http/endpoint-finder.ts
var EndpointFinder = class {
  #resolver;
  #routers;
  #ofProduct;
  /** A file's endpoints, by the unit that declares them. */
  #byOwner = memoize((file) => groupBy(this.#routers().endpointsIn(file), ({ owner }) => owner));
  #byUrl = memoize((endpoints) => new UrlIndex(endpoints));
  #byName = memoize((endpoints) => groupBy(endpoints, ({ endpoint }) => endpoint.name));
  /** `routeFiles` are those with routes that other files can use. */
  constructor(nodes, resolver, routeFiles) {
    this.#resolver = resolver;
    this.#routers = lazy(() => new Routers(nodes, resolver, routeFiles));
    this.#ofProduct = lazy(
      () => routeFiles.flatMap((file) => this.#routers().endpointsIn(file)).filter(({ owner }) => !owner.testCode)
    );
  }
  /** A test that declares endpoints is taken to send its requests to those. `isVisible` is given an endpoint's module. */
  find(from, { target, method }, isVisible) {
    this.#resolver.reads.add(REPOSITORY, TOPIC.routes);
    const endpoints = from.testCode && this.#byOwner(from.file).get(from) || this.#ofProduct();
    const accepts = ({ owner, endpoint: { methods } }) => (method === null || methods.length === 0 || methods.includes(method)) && isVisible(owner.module);
    if ("url" in target) return this.#byUrl(endpoints).find(target.url, accepts);
    const [name = "", namespace = ""] = target.name.split(/[:.]/).reverse();
    const named = (this.#byName(endpoints).get(name) ?? []).filter(accepts);
    const inNamespace = named.filter(({ owner }) => owner.file.path.split(/[/.]/).includes(namespace));
    return inNamespace.length > 0 ? inNamespace : named;
  }
};

// src/graph/node.ts
var GraphNode = class {
  id;
  file;
  unitId;
  hub;
  kind;
  parent;
  module;
  testCode;
  #table;
  #traits;
  #alwaysOverridden;
  /** The unit's parent must have its node already. */
  constructor(table, id, file, unitId, hub) {
    this.id = id;
    this.file = file;
    this.unitId = unitId;
    this.hub = hub;
    this.#table = table;
    this.#traits = this.#column(COLUMN.traits) | 0;
    this.kind = UNIT_KINDS[this.#traits & KIND_MASK];
    this.parent = this.#nodeIn(COLUMN.parent);
    this.module = this.parent?.module ?? this;
    this.testCode = !hub && (file.role === "test" || this.has(TRAITS.testCode));
  }
  has(trait) {
    return (this.#traits & trait) !== 0;
  }
  get unit() {
    return at(this.file.facts.units, this.unitId);
  }
  get unitKey() {
    return this.#column(COLUMN.key);
  }
  get nameHash() {
    return this.#column(COLUMN.name);
  }
  get ownerClass() {
    return this.#nodeIn(COLUMN.owner);
  }
  get overrides() {
    return this.#hasFlag(NOTE.overrides);
  }
  get called() {
    return this.#hasFlag(NOTE.called);
  }
  get alwaysOverridden() {
    this.#alwaysOverridden ??= this.#hasFlag(NOTE.neverInherited) && !isInstantiated(this.ownerClass) && !this.incoming.some(({ from }) => !from.hub && ownerOf(from).nameHash === this.nameHash);
    return this.#alwaysOverridden;
  }
  get incoming() {
    return this.#edges(this.#table.edges.incoming, false);
  }
  get outgoing() {
    return this.#edges(this.#table.edges.outgoing, true);
  }
  #edges({ starts, others, types, weights }, isOutgoing) {
    const edges = [];
    const end = starts[this.id + 1] ?? 0;
    for (let position = starts[this.id] ?? 0; position < end; position++) {
      const other = this.#table.at(others[position]);
      const type = types[position];
      edges.push({
        from: isOutgoing ? this : other,
        to: isOutgoing ? other : this,
        kind: KINDS[type & ~RUNS],
        runs: type >= RUNS,
        weight: weights[position]
      });
    }
    return edges;
  }
  #column(column) {
    return this.file.summary.units[this.unitId * ROW_LENGTH + column];
  }
  #nodeIn(column) {
    const unit = this.#column(column) | 0;
    return unit < 0 ? null : this.#table.at(this.id - this.unitId + unit);
  }
  #hasFlag(note) {
    return ((this.#table.edges.flags[this.id] ?? 0) & flagOf(note)) !== 0;
  }
};
function isInstantiated({ incoming }) {
  return incoming.some(({ kind }) => kind === "inline" || kind === "framework" || kind === "request");
}

// src/graph/node-table.ts
var NodeTable = class {
  workspace;
  files;
  /** The id of each file's module, and then that of the first extra node. */
  firstIds;
  unitCount;
  /** What each extra node stands for, as JSON. */
  extraKeys;
  /** Empty until the files are linked. */
  edges = buildEdgeTable([], 0);
  #extraIds;
  #nodes;
  #nodesOf = /* @__PURE__ */ new Map();
  #fileWithoutCode = memoize((path) => fileWithoutCode(this.workspace, path));
  constructor(workspace, extraKeys) {
    this.workspace = workspace;
    this.files = [...workspace.files.values()];
    this.firstIds = firstIdsOf(this.files);
    this.unitCount = at(this.firstIds, this.files.length);
    this.extraKeys = [...extraKeys];
    this.#extraIds = new Map(extraKeys.map((key, index) => [key, this.unitCount + index]));
    this.#nodes = new Array(this.size);
  }
  get size() {
    return this.unitCount + this.extraKeys.length;
  }
  at(id) {
    return this.#nodes[id] ?? this.#create(id);
  }
  /** The nodes of a file, in the order of its units. */
  of(file) {
    return this.#nodesOf.get(file) ?? this.#createAll(this.positionOf(file));
  }
  unit(file, unit) {
    return at(this.of(file), unit);
  }
  /** The node of a file's top-level code. One is added for a file with no code, such as JSON. */
  module(path) {
    const file = this.workspace.files.get(path);
    return file ? this.unit(file, MODULE_UNIT) : this.extra(["data", path]);
  }
  extra(extra) {
    const key = JSON.stringify(extra);
    if (!this.#extraIds.has(key)) {
      this.#extraIds.set(key, this.size);
      this.extraKeys.push(key);
    }
    return this.at(this.#extraIds.get(key));
  }
  /** The extra node, if it has any edge. One that has none may be left from an earlier run. */
  connectedExtra(extra) {
    const id = this.#extraIds.get(JSON.stringify(extra));
    const node = id === void 0 ? void 0 : this.at(id);
    return node && node.incoming.length + node.outgoing.length > 0 ? node : void 0;
  }
  /** Those of these extra nodes that are of one kind. */
  ofKind(kind, ids) {
    return ids.filter((id) => at(this.extraKeys, id - this.unitCount).startsWith(`["${kind}"`)).map((id) => this.at(id));
  }
  extraAt(id) {
    return JSON.parse(at(this.extraKeys, id - this.unitCount));
  }
  /** Its index in `files`. */
  positionOf({ path }) {
    return lastIndexWhere(this.files.length, (index) => at(this.files, index).path <= path);
  }
  #create(id) {
    if (id < this.unitCount) {
      this.#createAll(lastIndexWhere(this.files.length, (index) => at(this.firstIds, index) <= id));
      return this.at(id);
    }
    const [kind, path] = this.extraAt(id);
    const file = kind === "unparsed tests" ? this.workspace.files.get(path) : this.#fileWithoutCode(kind === "data" ? path : "");
    const node = new GraphNode(this, id, file, MODULE_UNIT, kind !== "data");
    if (kind === "data") this.#nodesOf.set(file, [node]);
    this.#nodes[id] = node;
    return node;
  }
  #createAll(position) {
    const [file, first] = [at(this.files, position), at(this.firstIds, position)];
    const nodes = new Array(at(this.firstIds, position + 1) - first);
    for (let unit = 0; unit < nodes.length; unit++) {
      const node = new GraphNode(this, first + unit, file, unit, false);
      nodes[unit] = node;
      this.#nodes[node.id] = node;
    }
    this.#nodesOf.set(file, nodes);
    return nodes;
  }
};
function firstIdsOf(files) {
  const ids = new Int32Array(files.length + 1);
  files.forEach(({ summary }, index) => {
    ids[index + 1] = at(ids, index) + summary.units.length / ROW_LENGTH;
  });
  return ids;
}
function lastIndexWhere(count, holds) {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = low + high + 1 >>> 1;
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

// src/support/some-reachable.ts
function someReachable(next, test) {
  const known = /* @__PURE__ */ new Map();
  return (start) => {
    const cameFrom = /* @__PURE__ */ new Map([[start, void 0]]);
    for (const item of cameFrom.keys()) {
      if (known.get(item) ?? test(item)) {
        for (let step = item; step !== void 0; step = cameFrom.get(step)) known.set(step, true);
        return true;
      }
      if (!known.has(item)) {
        for (const other of next(item)) if (!cameFrom.has(other)) cameFrom.set(other, item);
      }
    }
    for (const item of cameFrom.keys()) known.set(item, false);
    return false;
  };
}

// src/graph/resolve/hierarchy.ts
var MANY_TYPES = 50;
var Hierarchy = class {
  #resolver;
  #subtypes;
  /** How many times the whole repository declares a member of this name. It only saves time, so it is not a read. */
  #countDeclarations;
  constructor(resolver, subtypes, countDeclarations) {
    this.#countDeclarations = countDeclarations;
    this.#resolver = resolver;
    this.#subtypes = subtypes;
  }
  /** The types that extend or implement the referent, directly or not. */
  subtypesOf(referent) {
    const type = typeOf(referent);
    this.#resolver.reads.add(type.id, TOPIC.subtypes);
    return [...reachableFrom([type], this.#directSubtypesOf)].slice(1);
  }
  directSubtypesOf(type) {
    this.#resolver.reads.add(type.id, TOPIC.subtypes);
    return this.#directSubtypesOf(type);
  }
  /** Whether the type is a library's, or derives from one. */
  isOfLibrary = this.#someAbove(({ kind }) => kind === "external");
  /** Whether defining a subclass may run code: the type or a base is a library's, or has `__init_subclass__`. */
  seesSubclasses = this.#someAbove((type) => !("node" in type) || type.node.has(TRAITS.watchesSubclasses));
  hasMetaclass = this.#someAbove(
    (type) => type.kind === "container" && type.container.metaclass !== void 0
  );
  /** Whether another of the repository's types declares a member of `type`, at or above one of `bases`. */
  isDeclaredAbove(type, bases, name) {
    const { members, reads } = this.#resolver;
    for (const { id } of bases) for (const topic of [TOPIC.shape, hashText(name)]) reads.add(id, topic);
    return reads.ignoring(() => {
      const ancestors = new Set(bases);
      for (const base of ancestors) {
        if (!isInRepository(base)) continue;
        if (base !== type && members.declares(base, name)) return true;
        if (ancestors.size > MANY_TYPES && this.#countDeclarations(name) <= 1) break;
        for (const next of members.basesOf(base)) ancestors.add(next);
      }
      return false;
    });
  }
  /** The subtypes that declare a member. A change to a subtype's member counts as one to that member of its bases. */
  subtypesDeclaring(type, name) {
    const { members, reads } = this.#resolver;
    reads.add(type.id, TOPIC.subtypes);
    const inherited = members.lookup(type, name).filter(isInRepository);
    const isOnlyInherited = () => this.#countDeclarations(name) <= Math.min(inherited.length, 1);
    return reads.ignoring(() => {
      const subtypes = /* @__PURE__ */ new Set([type]);
      for (const each of subtypes) {
        if (subtypes.size > MANY_TYPES && isOnlyInherited()) return [];
        for (const subtype of this.#directSubtypesOf(each)) subtypes.add(subtype);
      }
      const isNew = (subtype) => {
        const own2 = members.own(subtype, name).filter(isInRepository);
        return own2.length === 0 || own2.some((each) => !inherited.includes(each));
      };
      return [...subtypes].slice(1).filter((subtype) => members.declares(subtype, name) && isNew(subtype));
    });
  }
  /** Whether some subtype also has a library's class as a base. */
  isMixedWithLibrary(type) {
    return this.directSubtypesOf(type).some(this.#leadsDownToLibrary);
  }
  #directSubtypesOf = memoize((type) => {
    const { referents, members } = this.#resolver;
    return this.#subtypes(type.id).flatMap(({ id, file, container }) => {
      const part = referents.container(file, container);
      return part.id === id ? part : members.extendedBy(part).find((extended) => extended.id === id) ?? [];
    });
  });
  #leadsDownToLibrary = someReachable(
    this.#directSubtypesOf,
    (type) => this.#resolver.members.basesOf(type).some(({ kind }) => kind === "external")
  );
  #someAbove(test) {
    const search2 = someReachable((type) => this.#resolver.members.basesOf(type), test);
    return (type) => {
      this.#resolver.reads.add(type.id, TOPIC.shape);
      return this.#resolver.reads.ignoring(() => search2(type));
    };
  }
};

// src/index/changes.ts
var FILTER_SIZE = 2 ** 16;
var Changes = class {
  #keys = /* @__PURE__ */ new Set();
  #filter = new Uint8Array(FILTER_SIZE);
  #steps;
  /** For each topic, the scopes whose change has been passed on to subtypes, and to bases. */
  #passedOn = /* @__PURE__ */ new Map();
  constructor(earlier) {
    this.#steps = lazy(() => typeStepsOf(earlier));
  }
  /** It grows with each change. */
  get size() {
    return this.#keys.size;
  }
  affect(reads) {
    if (this.#keys.size === 0) return false;
    for (let index = 0; index < reads.length; index++) {
      const key = reads[index];
      if (this.#filter[key % FILTER_SIZE] && this.#keys.has(key)) return true;
    }
    return false;
  }
  addFile(path) {
    this.#addKey(hashText(path), TOPIC.content);
  }
  /** An extension is part of the shape of the type that it extends. */
  compareExtensions(before, after) {
    const asMeanings = (links) => links.map((number2, index) => [number2, TOPIC.shape, links[index - 1]][index % LINK_LENGTH]);
    this.compareMeanings(asMeanings(before), asMeanings(after));
  }
  compareMeanings(before, after) {
    const [old, current] = [byTopic(before), byTopic(after)];
    for (const [key, { scope, topic }] of [...old, ...current])
      if (old.get(key)?.hash !== current.get(key)?.hash) this.#add(scope, topic);
  }
  /**
   * A member of an extension is one of the extended type. A member is also found by a look-up on any subtype, and by a
   * call through any base.
   */
  #add(scope, topic) {
    const { toExtended, toSubtypes, toBases } = this.#steps();
    const types = [...reachableFrom([scope], (part) => toExtended.get(part) ?? [])];
    for (const type of types) this.#addKey(type, topic);
    if (topic === TOPIC.all || topic === TOPIC.returns) return;
    if (topic !== TOPIC.subtypes) this.#passOn(types, topic, "down", [toSubtypes, toExtended]);
    this.#passOn(types, topic === TOPIC.shape ? TOPIC.subtypes : topic, "up", [toBases]);
  }
  #passOn(types, topic, direction, steps) {
    const seen = getOrCreate(this.#passedOn, topic, () => ({ down: /* @__PURE__ */ new Set(), up: /* @__PURE__ */ new Set() }))[direction];
    const next = (type) => seen.has(type) ? [] : steps.flatMap((step) => step.get(type) ?? []);
    for (const type of reachableFrom(types, next)) {
      seen.add(type);
      this.#addKey(type, topic);
    }
  }
  #addKey(scope, topic) {
    const key = dependencyKey(scope, topic);
    this.#keys.add(key);
    this.#filter[key % FILTER_SIZE] = 1;
  }
};
function byTopic(meanings) {
  const found = /* @__PURE__ */ new Map();
  for (let row = 0; row < meanings.length; row += MEANING_LENGTH) {
    const [scope, topic] = [at(meanings, row), at(meanings, row + 1)];
    const meaning = getOrCreate(found, combine(scope, topic), () => ({ scope, topic, hash: 0 }));
    meaning.hash = combine(meaning.hash, at(meanings, row + 2));
  }
  return found;
}
function typeStepsOf(earlier) {
  const steps = { toExtended: /* @__PURE__ */ new Map(), toSubtypes: /* @__PURE__ */ new Map(), toBases: /* @__PURE__ */ new Map() };
  for (const { linked } of earlier?.files.values() ?? []) {
    const { extensions, subtypes } = linked;
    for (let row = 0; row < extensions.length; row += LINK_LENGTH)
      append(steps.toExtended, at(extensions, row + 1), at(extensions, row));
    for (let row = 0; row < subtypes.length; row += LINK_LENGTH) {
      append(steps.toSubtypes, at(subtypes, row), at(subtypes, row + 1));
      append(steps.toBases, at(subtypes, row + 1), at(subtypes, row));
    }
  }
  return steps;
}

// src/index/renumber.ts
var GONE = -1;
function renumber(earlier, nodes) {
  const ids = newIds(earlier, nodes);
  const broken = /* @__PURE__ */ new Set();
  if (ids.every((id, index) => id === index)) return broken;
  const update = (part) => {
    if (part && !renumberRows(part.rows, ids)) broken.add(part);
  };
  for (const { linked } of earlier.files.values()) {
    update(linked.code);
    update(linked.requests);
  }
  for (const { part } of earlier.extras) update(part);
  return broken;
}
function hasSamePlace(before, file) {
  return before.role === file.role && before.package === file.package;
}
function newIds({ files, extras }, nodes) {
  const oldFiles = [...files.values()];
  const oldFirstIds = firstIdsOf(oldFiles);
  const unitCount = at(oldFirstIds, oldFiles.length);
  const ids = new Int32Array(unitCount + extras.length).fill(GONE);
  let position = 0;
  oldFiles.forEach((before, oldPosition) => {
    while (position < nodes.files.length && at(nodes.files, position).path < before.path) position++;
    const file = nodes.files[position];
    if (file?.path === before.path)
      mapUnits(before, file, ids, at(oldFirstIds, oldPosition), at(nodes.firstIds, position));
  });
  let next = nodes.unitCount;
  for (const [index, { part }] of extras.entries()) if (part) ids[unitCount + index] = next++;
  return ids;
}
function mapUnits(before, file, ids, oldFirst, first) {
  ids[oldFirst + MODULE_UNIT] = first + MODULE_UNIT;
  if (!hasSamePlace(before, file)) return;
  const [old, current] = [before.summary.units, file.summary.units];
  if (old === current) {
    for (let unit = 0; unit < old.length / ROW_LENGTH; unit++) ids[oldFirst + unit] = first + unit;
    return;
  }
  const byKey = /* @__PURE__ */ new Map();
  for (let unit = 0; unit < current.length / ROW_LENGTH; unit++) byKey.set(unitKeyOf(current, unit), first + unit);
  for (let unit = 0; unit < old.length / ROW_LENGTH; unit++)
    ids[oldFirst + unit] = byKey.get(unitKeyOf(old, unit)) ?? GONE;
}
function renumberRows(rows, ids) {
  let isWhole = true;
  for (let row = 0; row < rows.length; row += ROW.length) {
    const [from, to] = [ids[rows[row + ROW.from]], ids[rows[row + ROW.to]]];
    rows[row + ROW.from] = from;
    rows[row + ROW.to] = to;
    if (from === GONE || to === GONE) isWhole = false;
  }
  return isWhole;
}

// src/index/relink.ts
var NONE = new Float64Array();
var UNLINKED = {
  extensions: NONE,
  extensionReads: EMPTY_PART.reads,
  meanings: NONE,
  subtypes: NONE,
  hasRoutes: false,
  code: EMPTY_PART,
  requests: EMPTY_PART
};
var MAX_ROUNDS = 50;
function relink(workspace, earlier) {
  return new Relinker(workspace, earlier).run();
}
var Relinker = class {
  #earlier;
  #nodes;
  #changes;
  #broken;
  /** By each file's position. */
  #linked;
  /** The positions of the files to link anew. */
  #stale = /* @__PURE__ */ new Set();
  /** By each extra node's id less that of the first. */
  #earlierHubs;
  constructor(workspace, earlier) {
    const extras = earlier?.extras.filter(({ part }) => part) ?? [];
    this.#earlier = earlier;
    this.#nodes = new NodeTable(
      workspace,
      extras.map(({ key }) => key)
    );
    this.#changes = new Changes(earlier);
    this.#broken = earlier ? renumber(earlier, this.#nodes) : /* @__PURE__ */ new Set();
    this.#linked = this.#nodes.files.map(({ path }) => earlier?.files.get(path)?.linked ?? UNLINKED);
    this.#earlierHubs = extras.map(({ part }) => part);
  }
  run() {
    const nodes = this.#nodes;
    const repository = this.#compareFiles();
    const referents = new ReferentTable(nodes);
    this.#updateExtensions(referents);
    const extensions = indexRelation(nodes.files, (position) => at(this.#linked, position).extensions);
    const resolver = new Resolver(nodes, referents, extensions, new Reads());
    this.#updateDeclarations(new Declarer(nodes, resolver));
    const subtypes = indexRelation(nodes.files, (position) => at(this.#linked, position).subtypes);
    const counter = declarationCounter(() => this.#linked.map(({ meanings }) => meanings));
    const context = createEdgeContext(new GraphBuilder(nodes), resolver, new Hierarchy(resolver, subtypes, counter));
    const stale = [...this.#stale].sort((a, b) => a - b);
    for (const position of stale) this.#update(position, { code: linkCode(context, at(nodes.files, position)) });
    const hubs = this.#updateHubs(context);
    const graph = this.#finish(context, hubs);
    return {
      graph,
      relinked: stale.map((position) => at(nodes.files, position)),
      toIndex: () => this.#toIndex(repository, hubs)
    };
  }
  /** Finds the files that are stale in themselves, and returns the meanings that belong to no file. */
  #compareFiles() {
    const [earlier, changes] = [this.#earlier, this.#changes];
    const { files, workspace } = this.#nodes;
    files.forEach((file, position) => {
      const before = earlier?.files.get(file.path);
      if (before?.summary !== file.summary || before.links.hash !== file.links.hash || !hasSamePlace(before, file)) {
        this.#stale.add(position);
        changes.addFile(file.path);
      } else if (this.#broken.has(before.linked.code)) this.#stale.add(position);
    });
    if (earlier?.inputs.linkers === workspace.inputs.linkers) return earlier.repository;
    for (const { path, linked } of earlier?.files.values() ?? []) {
      if (workspace.files.has(path)) continue;
      changes.addFile(path);
      changes.compareExtensions(linked.extensions, NONE);
      changes.compareMeanings(linked.meanings, NONE);
    }
    const repository = declareRepository(workspace);
    changes.compareMeanings(earlier?.repository ?? NONE, repository);
    return repository;
  }
  #updateExtensions(referents) {
    const hasExtension = hasTerm("extension");
    this.#nodes.files.forEach((file, position) => {
      const before = at(this.#linked, position);
      if (!this.#stale.has(position) && !this.#changes.affect(before.extensionReads)) return;
      const { extensions, extensionReads } = hasExtension(file) ? findExtensions(this.#nodes, referents, file) : UNLINKED;
      if (this.#earlier) this.#changes.compareExtensions(before.extensions, extensions);
      this.#update(position, { extensions, extensionReads });
    });
  }
  /** A file is stale if it read a meaning that changed. Its own meanings may then change too. */
  #updateDeclarations(declarer) {
    const changes = this.#changes;
    let pending = [...this.#stale];
    for (let round = 0, seen = 0; pending.length > 0 || changes.size > seen; round++) {
      for (const position of pending) {
        const declarations = declarer.declare(at(this.#nodes.files, position));
        if (this.#earlier) changes.compareMeanings(at(this.#linked, position).meanings, declarations.meanings);
        this.#update(position, declarations);
      }
      if (changes.size === seen) return;
      seen = changes.size;
      pending = [...this.#linked.keys()].filter(
        (position) => !this.#stale.has(position) && (round >= MAX_ROUNDS || changes.affect(at(this.#linked, position).code.reads))
      );
      for (const position of pending) this.#stale.add(position);
    }
  }
  /** The parts of the extra nodes that some row refers to, by their ids. Filling one hub can add others. */
  #updateHubs(context) {
    const { unitCount } = this.#nodes;
    const hubs = /* @__PURE__ */ new Map();
    const ids = /* @__PURE__ */ new Set();
    for (const { code } of this.#linked) addExtraIds(code.rows, unitCount, ids);
    for (const id of ids) {
      const before = this.#earlierHubs[id - unitCount];
      const part = before && !this.#isStale(before) ? before : linkHub(context, this.#nodes.at(id));
      hubs.set(id, part);
      addExtraIds(part.rows, unitCount, ids);
    }
    return hubs;
  }
  /** Adds the edges that depend on others. */
  #finish(edgeContext, hubs) {
    const nodes = this.#nodes;
    const keyOf2 = (id) => at(nodes.extraKeys, id - nodes.unitCount);
    const hubIds = [...hubs.keys()].sort((a, b) => compareText(keyOf2(a), keyOf2(b)));
    const parts = [...this.#linked.map(({ code }) => code.rows), ...hubIds.map((id) => hubs.get(id).rows)];
    nodes.edges = buildEdgeTable(parts, nodes.size);
    const rowsOf = (file) => (file.role === "other" ? EMPTY_PART : at(this.#linked, nodes.positionOf(file)).code).rows;
    const tests2 = testFilesOf(nodes);
    const loadedBy = findLoaders(tests2, isDefiniteOrPossible);
    const routeFiles = nodes.files.filter((_, position) => at(this.#linked, position).hasRoutes);
    const context = {
      ...edgeContext,
      loadedBy,
      endpoints: new EndpointFinder(nodes, edgeContext.resolver, routeFiles)
    };
    const late = [deriveEdges(context.builder, rowsOf, hubIds), ...this.#updateRequests(context)].filter(
      (rows) => rows.length > 0
    );
    if (late.length > 0) nodes.edges = buildEdgeTable([...parts, ...late], nodes.size);
    return assembleGraph({ nodes, tests: tests2, loadedBy, rowsOf, context });
  }
  #updateRequests(context) {
    const nodes = this.#nodes;
    const stillHolds = ({ rows }) => notesIn(rows, NOTE.loadedTogether, NOTE.neverLoadedTogether).every(
      ({ type, from, to }) => areLoadedTogether(context.loadedBy, nodes.at(from), nodes.at(to)) === (type === NOTE.loadedTogether)
    );
    const hasRequests = hasTerm("requests");
    return nodes.files.map((file, position) => {
      const { requests } = at(this.#linked, position);
      if (this.#stale.has(position) || requests.reads.length > 0 && (this.#isStale(requests) || !stillHolds(requests)))
        this.#update(position, { requests: hasRequests(file) ? linkRequests(context, file) : EMPTY_PART });
      return at(this.#linked, position).requests.rows;
    });
  }
  #isStale(part) {
    return this.#broken.has(part) || this.#changes.affect(part.reads);
  }
  #update(position, results) {
    this.#linked[position] = { ...at(this.#linked, position), ...results };
  }
  #toIndex(repository, hubs) {
    const { workspace, files, extraKeys, unitCount } = this.#nodes;
    return {
      inputs: workspace.inputs,
      invalidFiles: workspace.invalidFiles,
      files: new Map(files.map((file, position) => [file.path, { ...file, linked: at(this.#linked, position) }])),
      repository,
      extras: extraKeys.map((key, index) => ({ key, part: hubs.get(unitCount + index) ?? null }))
    };
  }
};
function addExtraIds(rows, firstExtraId, ids) {
  for (let row = 0; row < rows.length; row += ROW.length) {
    if (rows[row + ROW.from] >= firstExtraId) ids.add(rows[row + ROW.from]);
    if (rows[row + ROW.to] >= firstExtraId) ids.add(rows[row + ROW.to]);
  }
}

// src/index/update.ts
var STORING_COST = { files: 5, share: 5e-3 };
async function updateIndex(snapshot, config2, previous, onProgress) {
  const earlier = previous && decodeIndex(previous);
  const workspace = await readWorkspace(snapshot, config2, { earlier, onProgress });
  const { graph, relinked, toIndex } = relink(workspace, earlier);
  const extracted = relinked.filter(({ path, summary }) => earlier?.files.get(path)?.summary !== summary);
  const hasSameLinks = earlier?.inputs.linkers === workspace.inputs.linkers;
  return {
    graph,
    work: { extracted: extracted.map(({ path }) => path), relinked: relinked.map(({ path }) => path) },
    isWorthStoring: !hasSameLinks || relinked.length > STORING_COST.files + STORING_COST.share * workspace.files.size,
    serialise: () => encodeIndex(toIndex())
  };
}

// src/repo/history.ts
var SECONDS_PER_DAY = 86400;
var LIST_FILES = ["diff-tree", "--stdin", "-r", "-z", "--root", "--no-commit-id", "--name-only", "--no-renames"];
var DEFAULT_DAYS = 90;
var prefetched = /* @__PURE__ */ new WeakMap();
function readChurn(repository, days = DEFAULT_DAYS) {
  return days === DEFAULT_DAYS && prefetched.get(repository) || countCommits(repository, days);
}
async function countCommits(repository, days) {
  if (isShallow(repository)) return null;
  const churn = /* @__PURE__ */ new Map();
  const latest = await git(repository, ["rev-list", "--timestamp", "-1", "--ignore-missing", "HEAD", "--"]);
  const [headTime, head] = latest.trim().split(" ");
  if (!head) return churn;
  const since = Math.max(Number(headTime) - days * SECONDS_PER_DAY, 0);
  const files = await gitPipeline(repository, ["rev-list", `--max-age=${since}`, head, "--"], LIST_FILES);
  for (const file of splitFields(files)) churn.set(file, (churn.get(file) ?? 0) + 1);
  return churn;
}

// src/report/repository-analysis.ts
async function analyseRepository(request, snapshot) {
  const [graph, churn] = await Promise.all([readGraph(request, snapshot), readChurn(request.repository)]);
  return analyseGraph(request, graph, churn);
}
function analyseGraph(request, graph, churn) {
  const { config: config2, recording, warnings = [] } = request;
  const { roles } = graph.workspace;
  const coverage = request.coverage && {
    ...request.coverage,
    files: new Map([...request.coverage.files].filter(([file]) => !roles.isUnanalysedTest(file)))
  };
  const options = { detectSpawns: config2.detect_spawns };
  const runs = recording ? new RecordedRuns(graph, recording) : null;
  return {
    graph,
    config: config2,
    options,
    evidence: { attribute: attributor(graph, options), churn, coverage, runs },
    warnings: mergeWarnings(warnings, graph.workspace.warnings, coverage?.warnings ?? [])
  };
}
async function readGraph(request, snapshot) {
  const path = indexPathFor(request, snapshot);
  const previous = path === null ? null : readIndexFile(path);
  const { graph, isWorthStoring, serialise } = await updateIndex(
    snapshot,
    request.config,
    previous,
    request.onProgress
  );
  if (path !== null && isWorthStoring) writeIndexFile(path, serialise);
  return graph;
}
function indexPathFor({ cache, repository }, snapshot) {
  return cache === true ? defaultIndexPath(repository.root, snapshot) : cache || null;
}

// src/analysis/attribution/summary.ts
var NOTE3 = "coverage_pct is the share of functions statically attributed to tests. It is a lower bound: tests also reach code in ways that syntax does not show (see known_undercount).";
function summarise2(graph, rows) {
  const all = [...rows.values()];
  const inBucket = (bucket) => all.filter((row) => row.bucket === bucket).length;
  const byMethod = (method) => all.filter((row) => row.attribution_method === method).length;
  const attributed = inBucket("attributed");
  const top = all.find((row) => !row.has_test)?.name ?? null;
  const isExcluded = ({ unit, file, testCode }) => unit.kind === "function" && !testCode && file.role !== "source";
  return {
    total_functions: all.length,
    skipped: graph.nodes.filter((node) => isSourceFunction(node) && node.unit.skipCoverage).length,
    coverage_pct: percent(attributed, all.length, 0),
    top_risk_untested: top,
    top_risk_unattributed: top,
    attribution: {
      depth: ATTRIBUTION_DEPTH,
      direct_unit_attributed: byMethod("direct_unit"),
      closure_attributed: byMethod("closure"),
      trait_resolved_attributed: byMethod("trait_resolved"),
      public_api_attributed: byMethod("public_api"),
      cli_entry_attributed: byMethod("cli_entry"),
      total_attributed: attributed
    },
    buckets: {
      attributed,
      reachable_unattributed: inBucket("reachable_unattributed"),
      orphan_entry: inBucket("orphan_entry"),
      excluded: graph.nodes.filter(isExcluded).length
    },
    confidence: "static_lower_bound",
    confidence_note: NOTE3,
    known_undercount: undercount(
      graph,
      [...rows].flatMap(([node, row]) => row.has_test ? [] : node)
    )
  };
}
function undercount(graph, unattributed) {
  const called = (node) => node.outgoing.filter(isResolvedOrDispatched).map(({ to }) => to);
  const spawned = reachableFrom(graph.spawnedEntries, called);
  const native2 = new Set(nativeLibraryFiles(graph.workspace.linkers.values()));
  return [
    { category: "trait_dispatch", count: unattributed.filter((node) => node.overrides).length },
    { category: "subprocess_cli", count: unattributed.filter((node) => spawned.has(node)).length },
    { category: "cross_language", count: unattributed.filter((node) => native2.has(node.file.path)).length }
  ];
}

// src/report/risk.ts
function buildRisk({ graph, evidence, warnings }, { includeTested, includeNeverRan = false, limit, path = "." }) {
  if (![...graph.workspace.paths].some((file) => isWithin(file, path)) && path !== ".") throw notTracked(path);
  const functions = graph.nodes.filter(isReported);
  const riskRow2 = riskRows(functions, evidence);
  const rows = functions.map((node) => [node, riskRow2(node)]).sort(([, a], [, b]) => riskiestFirst(a, b));
  const wanted = rows.map(([, row]) => row).filter((row) => includeTested || !row.has_test || includeNeverRan && row.execution === "never_ran").filter((row) => isWithin(row.file, path)).sort(neverRanFirst);
  const risks = limit > 0 ? wanted.slice(0, limit) : wanted;
  return { risks, omitted: wanted.length - risks.length, summary: summarise2(graph, new Map(rows)), warnings };
}
function notTracked(path) {
  return new InputError(`The repository has no file ${path}. Check the spelling, and that git does not ignore it.`);
}

// src/analysis/runs/shards.ts
function planShards(tests2, maxShards, timings) {
  const weightOf = durationEstimator(timings);
  const groups = groupByCommand(tests2);
  const bins = balance(groups, maxShards, (group) => sum(group.map(weightOf)));
  return bins.map((bin, index) => {
    const inShard = new Set(bin.flat());
    const files = tests2.filter((test) => inShard.has(test)).map(({ file }) => file);
    return {
      shard: index + 1,
      files: files.map(({ path }) => path),
      estimated_seconds: timings.size > 0 ? Math.round(sum([...inShard].map(weightOf)) * 100) / 100 : null,
      command: commandLine(files)
    };
  });
}
function balance(items, maxBins, weightOf) {
  const count = Math.max(Math.min(maxBins, items.length), 1);
  const bins = Array.from({ length: count }, () => ({ items: [], weight: 0 }));
  const weighed = items.map((item) => ({ item, weight: weightOf(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = bins.reduce((best, bin) => bin.weight < best.weight ? bin : best);
    lightest.items.push(item);
    lightest.weight += weight;
  }
  return bins.map((bin) => bin.items);
}
function groupByCommand(tests2) {
  return [...groupBy(tests2, ({ file }) => commandLine([file])).values()];
}

// src/report/runs.ts
function runOrder(likely, affected) {
  return unique([...likely.map(({ file }) => file), ...affected]);
}
function buildShards(graph, paths, maxShards, timings) {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const tests2 = paths.flatMap((path) => byPath.get(path) ?? []);
  const leftOut = tests2.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  const warnings = leftOut.length > 0 ? [notRunWarning(leftOut)] : [];
  return {
    shards: planShards(
      tests2.filter(({ file }) => isRunnable(file)),
      maxShards,
      timings
    ),
    warnings
  };
}
function notRunWarning(files, shown = 10) {
  const message = `Affected but not run, because no runner collects them: ${shortList(files, shown)}. Run them yourself, or set test_commands in .github/testreach.yml.`;
  return { id: "tests-not-run", message, file: null };
}
function unmatchedTimingsWarnings(reports, timings) {
  const sources = reports.map(({ path }) => path);
  if (sources.length === 0 || timings.size > 0) return [];
  return [timingsWarning(`No test in ${shortList(sources, 3)} matches a test file.`)];
}
function timingsWarning(problem) {
  return { id: "timings-unusable", message: `${problem} The shards are balanced by test count.`, file: null };
}

// src/analysis/change/file-references.ts
import { posix as posix17 } from "node:path";
var STYLE_SHEET = /\.(?:css|pcss|s[ac]ss|less|styl)$/;
var TEMPLATE = /\.(?:html?|jinja2?|j2|mako|njk|hbs|handlebars|mustache|ejs|pug|liquid|twig|tera|te?mpl|tpl)$/;
var SETTINGS = /\.(?:ini|cfg|conf|toml|ya?ml|json[c5]?|xml|properties)$/;
var OTHER_DATA = /\.(?:graphql|gql|proto|sql|xsd|glsl|wgsl)$/;
var TEXT = /\.(?:md|markdown|rst|adoc|txt)$/;
var INCLUDING_LINE = /\{[%{]|include::|@include\b|^-[rc] /;
var LOCKFILE = /[.-]lock\.\w+$/;
var WORD = /[\p{L}\p{N}_@~./-]+(?::[A-Za-z_][\w.]*)?/gu;
var MAX_FILES2 = 2e3;
var MAX_LENGTH = 2e5;
async function findFileReferences(workspace, changed) {
  const texts = await readTexts(workspace.snapshot, filesToSearch(workspace, changed));
  if (texts.size === 0) return /* @__PURE__ */ new Map();
  const importersOf2 = findImporters(workspace);
  const usersOf = (path) => languageOf(path) ? importersOf2(path) : [path];
  const wanted = unique([...changed.flatMap(usersOf), ...texts.keys()]);
  const direct = directReferrers(workspace, texts, wanted);
  return new Map(
    changed.map((path) => {
      const counts = (referrer) => !isCode2(path) || isSettingsFile(referrer);
      const first = usersOf(path).flatMap((each) => direct.get(each) ?? []);
      const found = reachableFrom(first.filter(counts), (each) => direct.get(each)?.filter(counts) ?? []);
      return [path, [...found].filter((each) => each !== path)];
    })
  );
}
function isStyleSheetOrTemplate(path) {
  return STYLE_SHEET.test(path) || TEMPLATE.test(path);
}
function isSettingsFile(path) {
  return SETTINGS.test(path);
}
function isCode2(path) {
  return (languageOf(path) ?? opaqueLanguageOf(path)) !== void 0;
}
function filesToSearch({ snapshot, roles, linkers }, changed) {
  const hasData = !changed.every(isCode2);
  const formats = hasData ? [SETTINGS, TEMPLATE, STYLE_SHEET, OTHER_DATA, TEXT] : [SETTINGS];
  const packages = new Set(changed.map(roles.packageOf));
  const distance2 = (path) => Number(!packages.has(roles.packageOf(path)));
  return (changed.length > 0 ? snapshot.files : []).filter((path) => formats.some((format) => format.test(path))).filter((path) => !LOCKFILE.test(path) && !isProjectFile(path) && !roles.isSkipped(path)).filter((path) => ![...linkers.values()].some(({ inheritedSettings }) => inheritedSettings?.has(path))).sort((a, b) => distance2(a) - distance2(b)).slice(0, MAX_FILES2);
}
function directReferrers(workspace, texts, wanted) {
  const byStem = groupBy(wanted, stemOf);
  const styleSheetsIn = groupBy(
    wanted.filter((path) => STYLE_SHEET.test(path)),
    (path) => posix17.basename(workspace.roles.packageOf(path))
  );
  const linkers = unique(wanted.map(languageOf)).flatMap(
    (language) => (language && workspace.linkers.get(language)) ?? []
  );
  const stemOfWord = memoize(stemOf);
  const referrers = /* @__PURE__ */ new Map();
  for (const [referrer, text] of texts) {
    const named = wordsIn2(referrer, text).flatMap((word) => [
      ...(byStem.get(stemOfWord(word)) ?? []).filter((path) => namesPath(workspace, referrer, word, path)),
      // `@import '@shop/theme'` may mean any style sheet of that package, depending on its manifest.
      ...STYLE_SHEET.test(referrer) && /^[@~].*\//.test(word) ? styleSheetsIn.get(word.split("/")[1] ?? "") ?? [] : [],
      ...linkers.flatMap((linker) => modulesNamed(workspace, linker, referrer, word))
    ]);
    for (const path of unique(named)) append(referrers, path, referrer);
  }
  return referrers;
}
function wordsIn2(path, text) {
  if (text.length > MAX_LENGTH) return [];
  const lines = text.split("\n");
  const searched = TEXT.test(path) ? lines.filter((line) => INCLUDING_LINE.test(line)) : lines;
  const mayBeBare = (line) => isStyleSheetOrTemplate(path) && /@(?:import|use|forward)\b|\{\{#?>|\b(?:include|extends|render)\b/.test(line);
  return unique(
    searched.flatMap((line) => {
      const words = line.match(WORD) ?? [];
      return mayBeBare(line) ? words : words.filter((word) => /[./]/.test(word));
    })
  );
}
function stemOf(path) {
  return posix17.basename(withoutOptionalParts(path));
}
function withoutOptionalParts(path) {
  return path.replace(/(?<=[^./])\.\w+$/, "").replace(/(?<=^|\/)_(?=[^/]*$)/, "").replace(/\/index$/, "");
}
function namesPath({ roles }, referrer, word, path) {
  const extension = posix17.extname(word);
  const isShortened = extension === "" && (word.includes("/") || posix17.extname(referrer) === posix17.extname(path));
  if (extension !== posix17.extname(path) && !isShortened) return false;
  const [written, actual] = [withoutOptionalParts(word), withoutOptionalParts(path)];
  if (foldersAbove(referrer).some((folder) => joinPath(folder, written) === actual)) return true;
  const isSamePackage = roles.packageOf(referrer) === roles.packageOf(path);
  const rest = written.replace(/^(?:~?@[^/]*\/|~\/?|\.?\/)/, "");
  return `/${actual}`.endsWith(`/${rest}`) && (isSamePackage || rest.includes("/") || TEMPLATE.test(referrer));
}
function modulesNamed({ files }, linker, referrer, word) {
  return linker.resolveString(referrer, word).flatMap(({ file, members: [member] = [] }) => {
    const containers = files.get(file)?.facts.containers;
    const exists = member === void 0 || containers && at(containers, 0).members.some(([name]) => name === member);
    return exists || word.split(/[.:]/).indexOf(member) > 1 ? file : [];
  });
}

// src/analysis/project-files/imported-manifests.ts
function narrowToChangedFields(impact, { differences, described, ecosystems, texts }) {
  const { file } = impact.edit;
  const own2 = impact.modules.find((node) => node.file.path === file);
  const [changed] = own2 && described.has(file) ? differences.flatMap((each) => each.file === file && each.kind === "fields" ? [each.fields] : []) : [];
  if (!own2 || !changed || own2.incoming.some(({ from }) => from.hub)) return impact;
  const maySeeChange = ({ file: { path, language } }) => {
    const packaging = ecosystems.find((each) => each.language === language)?.packaging;
    return packaging?.importedFields?.(texts.get(path) ?? "")?.some((field) => changed.includes(field)) ?? true;
  };
  const importers = unique(own2.incoming.map(({ from }) => from.module));
  return {
    ...impact,
    modules: unique([...impact.modules.filter((node) => node !== own2), ...importers.filter(maySeeChange)]),
    readers: impact.readers.filter((reader) => !importers.includes(reader.module) || maySeeChange(reader))
  };
}

// src/analysis/project-files/project-change.ts
import { posix as posix21 } from "node:path";

// src/analysis/project-files/common-tools.ts
var COMMON_TOOLS = toolTable({
  GitHub: {
    files: `.github/ISSUE_TEMPLATE/* .github/PULL_REQUEST_TEMPLATE/* .github/DISCUSSION_TEMPLATE/* .github/FUNDING.yml
      .github/release.yml .github/settings.yml .github/codeql/* .github/secret_scanning.yml CITATION.cff`,
    words: ""
  },
  "a bot": {
    files: `.github/dependabot.y*ml renovate.json* .renovaterc* .github/renovate.json* .github/labeler.y*ml
      .github/labels.y*ml .github/stale.yml .github/lock.yml .github/release-drafter.yml .github/auto_assign.yml
      .mergify.yml .github/mergify.yml .kodiak.toml .coderabbit.y*ml .all-contributorsrc .github/zizmor.yml
      .github/actionlint.y*ml release-please-config.json .release-please-manifest.json`,
    words: ""
  },
  "a service that reports on code": {
    files: `codecov.y*ml .codecov.y*ml .github/codecov.y*ml .coveralls.yml .codeclimate.yml .deepsource.toml .snyk
      sonar-project.properties`,
    words: ""
  },
  "an editor": { files: ".vscode/* .idea/* .zed/* .cursor/* .cursorrules *.code-workspace .gitpod.yml", words: "" },
  // Formatters read it too.
  EditorConfig: { files: ".editorconfig", words: "prettier editorconfig editorconfig-checker" },
  // Not `.gitattributes` or `.gitmodules`, which decide what a checkout holds.
  git: { files: ".gitignore .mailmap .git-blame-ignore-revs", words: "" },
  "Read the Docs": { files: ".readthedocs.y*ml readthedocs.y*ml", words: "" },
  yamllint: { files: ".yamllint .yamllint.y*ml" },
  typos: { files: "typos.toml _typos.toml .typos.toml", keys: "tool.typos" },
  Vale: { files: ".vale.ini" },
  lychee: { files: "lychee.toml .lycheeignore" },
  "git-cliff": { files: "cliff.toml" }
});

// src/analysis/project-files/tools.ts
function toolOfFile(tools, roles, path) {
  const inner = relativeTo(roles.packageOf(path), path);
  return tools.find(({ files }) => files.some((file) => matchesPattern(file, inner) || matchesPattern(file, path)));
}
function toolOfPackage(tools, name) {
  return tools.find(({ packages }) => packages.some((pattern) => matchesPattern(pattern, name)));
}
function toolOfKey(tools, key) {
  const prefixes = key.map((_, index) => key.slice(0, index + 1).join("."));
  return tools.find(({ keys }) => keys.some((pattern) => prefixes.some((prefix) => matchesPattern(pattern, prefix))));
}

// src/analysis/project-files/manifest-uses.ts
function siblingUses(ecosystem, manifests, { packageOf: packageOf2 }) {
  const byName = groupBy(manifests.keys(), (path) => manifests.get(path)?.name);
  return [...manifests].flatMap(
    ([path, { dependencies }]) => dependencies.flatMap((dependency) => {
      const providers = byName.get(dependency.name)?.map(packageOf2) ?? [];
      const folder = packageOf2(path);
      return providers.flatMap((provider) => provider === folder ? [] : { ecosystem, folder, dependency, provider });
    })
  );
}
function installedPlugins({ packaging }, manifests, { packageOf: packageOf2 }) {
  const isPlugin = (name) => packaging.isImplicit(name) && !toolOfPackage(packaging.tools, name);
  return [...manifests].map(([file, { dependencies }]) => {
    const names = dependencies.map(({ name }) => name);
    return { file, folder: packageOf2(file), text: names.filter(isPlugin).join(" ") };
  });
}

// src/analysis/project-files/differences.ts
function quoted(name) {
  return `\`${name}\``;
}
function notCompared2(file, folder, error) {
  const [why = ""] = messageOf(error).split("\n", 1);
  return { kind: "setting", file, folder, what: `${file}, which could not be compared (${why.slice(0, 100)}),` };
}

// src/analysis/project-files/requests.ts
import { posix as posix18 } from "node:path";
var WIDEST_FIRST = ["build", "runtime", "unknown", "development", "tool"];
function pairRequests(packaging, before, after, packageOf2) {
  const [summaryBefore, summaryAfter] = [summariser(packaging, before), summariser(packaging, after)];
  const byName = (manifest) => groupBy(manifest?.dependencies ?? [], ({ name, alias }) => `${name} ${alias}`);
  return unique([...after.keys(), ...before.keys()]).flatMap((file) => {
    const [old, current] = [byName(before.get(file)), byName(after.get(file))];
    return unique([...current.keys(), ...old.keys()]).map((key) => {
      const sides = { before: old.get(key) ?? [], after: current.get(key) ?? [] };
      const all = [...sides.after, ...sides.before];
      const dependency = at(
        all.sort((a, b) => WIDEST_FIRST.indexOf(a.scope) - WIDEST_FIRST.indexOf(b.scope)),
        0
      );
      const isChanged = summaryBefore(sides.before) !== summaryAfter(sides.after);
      return { file, folder: packageOf2(file), dependency, ...sides, isChanged };
    });
  });
}
function fileOfRange({ file, before: [old], after: [current] }) {
  return (old?.inherits === current?.inherits ? current?.rangeFile : void 0) ?? file;
}
function describeRequest({ dependency, before, after }) {
  const rangesOf = (side) => side.length > 0 ? unique(side.map(({ range }) => range.replace(/--hash.*/, ""))).join(", ") : void 0;
  return describeUpdate(dependency.name, rangesOf(before), rangesOf(after));
}
function describeUpdate(name, before, after) {
  const sideOnly = `${before ?? after} (${before === void 0 ? "added" : "removed"})`;
  const both = before === after ? `${after} (changed in another way)` : `${before || "any"} \u2192 ${after || "any"}`;
  return `${quoted(name)} ${(before === void 0 || after === void 0 ? sideOnly : both).trim()}`;
}
function summariser(packaging, manifests) {
  const versions = new Map([...manifests].map(([path, { name }]) => [name, versionOf(manifests, path)]));
  const rangeOf = ({ name, range }) => versions.has(name) && packaging.accepts(range, versions.get(name) ?? "") ? "our own" : range;
  return (entries) => unique(entries.map((entry) => `${entry.scope} ${entry.group} ${rangeOf(entry)}`)).sort().join("\n");
}
function versionOf(manifests, path) {
  const above = foldersAbove(path).map((folder) => manifests.get(joinPath(folder, posix18.basename(path))));
  return above.find((manifest) => manifest?.version !== void 0)?.version;
}

// src/analysis/project-files/build-updates.ts
function isInBuild({ file }, { before, after }) {
  return (after.get(file) ?? before.get(file))?.build !== void 0;
}
function buildUpdates(declared, sources) {
  const { ecosystem } = declared;
  const builds = [...declared.before.values(), ...declared.after.values()].flatMap(({ build }) => build ?? []);
  const requests = groupBy(
    declared.requests.filter((request) => isInBuild(request, declared)),
    ({ folder }) => folder
  );
  const testedWith = memoize((folder) => packagesBuilding(folder, builds));
  const causes = [
    ...changedRequests(declared),
    ...changedChecksums(declared, sources),
    ...changedCopies(declared, sources)
  ];
  const updateOf2 = ({ file, what, folder, dependency: { name } }, dependency) => {
    const place2 = { folder, testedIn: testedWith(folder), reaches: () => true };
    return { kind: "update", file, what, cause: name, ecosystem, dependency, isDirect: true, ...place2 };
  };
  const byFolder = groupBy(
    firstOfEach(causes, ({ folder, dependency }) => `${folder}\0${dependency.name}`),
    ({ folder }) => folder
  );
  const guesses = [...byFolder].flatMap(([folder, own2]) => {
    const names = new Set(own2.map(({ dependency }) => dependency.name));
    const listed = [...testedWith(folder)].flatMap((each) => requests.get(each) ?? []).map(({ dependency }) => dependency);
    return firstOfEach(listed, ({ name }) => name).flatMap((user) => {
      const used = own2.find(
        ({ dependency, mayBeShared }) => mayBeShared && ecosystem.packaging.mayUse(user, dependency)
      );
      return used && !names.has(user.name) ? { ...updateOf2(used, user), isGuess: true } : [];
    });
  });
  return [...[...byFolder.values()].flat().map((cause) => updateOf2(cause, cause.dependency)), ...guesses];
}
function vendoredFiles({ packaging }, { changed, roles }) {
  return [...changed].flatMap((file) => {
    const inner = relativeTo(roles.packageOf(file), file);
    const path = packaging.vendoredPath?.(inner);
    return path === void 0 || packaging.manifestReader(inner) ? [] : { file, path };
  });
}
function packagesBuilding(folder, builds) {
  const including = builds.filter(({ main, others }) => main.includes(folder) || others.includes(folder));
  return /* @__PURE__ */ new Set([folder, ...including.flatMap(({ main }) => main)]);
}
function changedRequests(declared) {
  const changed = declared.requests.filter((request) => request.isChanged && isInBuild(request, declared));
  const listings = groupBy(declared.requests, ({ dependency }) => dependency.name);
  return changed.map((request) => {
    const { file, folder, dependency } = request;
    const isComplete = [declared.before, declared.after].every((side) => side.get(file)?.build?.isComplete ?? true);
    const isKept = listings.get(dependency.name)?.some((each) => each.before.length > 0 && each.after.length > 0) ?? false;
    const mayBeShared = isKept || !isComplete;
    return { file, what: describeRequest(request), folder, dependency, mayBeShared };
  });
}
function changedChecksums({ before, after, requests }, { changed, roles }) {
  return [...changed].flatMap((file) => {
    const [old, current] = [before.get(file)?.checksums, after.get(file)?.checksums];
    if (!old || !current) return [];
    const folder = roles.packageOf(file);
    const differing = unique([...old.keys(), ...current.keys()]).filter(
      (source) => old.get(source) !== current.get(source)
    );
    const own2 = requests.filter((request) => request.folder === folder);
    const bySource = new Map(own2.flatMap((request) => request.after).map((each) => [each.source, each]));
    const names = new Set(own2.map(({ dependency }) => dependency.name));
    const isComplete = own2.every((request) => after.get(request.file)?.build?.isComplete);
    return differing.flatMap((source) => {
      const [name = ""] = source.split(" ");
      const dependency = bySource.get(source) ?? (isComplete || names.has(name) ? void 0 : unlisted(name));
      return dependency ? { file, what: `${quoted(dependency.name)} (its entry in ${file})`, folder, dependency, mayBeShared: true } : [];
    });
  });
}
function changedCopies({ ecosystem, requests }, sources) {
  const listed = new Map(requests.map(({ folder, dependency }) => [`${folder}\0${dependency.name}`, dependency]));
  return vendoredFiles(ecosystem, sources).map(({ file, path }) => {
    const folder = sources.roles.packageOf(file);
    const names = foldersAbove(path);
    const dependency = names.map((name) => listed.get(`${folder}\0${name}`)).find(Boolean) ?? unlisted(names[0] ?? path);
    return { file, what: `${quoted(dependency.name)} (its vendored copy)`, folder, dependency, mayBeShared: true };
  });
}
function unlisted(name) {
  return { name, range: "", scope: "unknown" };
}
function firstOfEach(items, keyOf2) {
  return [...groupBy(items, keyOf2).values()].flatMap((same) => same.slice(0, 1));
}

// src/analysis/project-files/changed-keys.ts
var MAX_DEPTH4 = 6;
function changedKeys(before, after, key = []) {
  const [old, current] = [before === void 0 ? {} : before, after === void 0 ? {} : after];
  if (!isTable(old) || !isTable(current) || key.length >= MAX_DEPTH4) return isSame(before, after) ? [] : [key];
  const names = unique([...Object.keys(old), ...Object.keys(current)]);
  if (names.length === 0) return isSame(before, after) ? [] : [key];
  return [
    ...names.flatMap((name) => changedKeys(own(old, name), own(current, name), [...key, name])),
    ...(key.length > 0 ? movedNames(old, current) : []).map((name) => [...key, name])
  ];
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
function isSame(before, after) {
  return JSON.stringify(before) === JSON.stringify(after);
}
function own(table, name) {
  return Object.hasOwn(table, name) ? table[name] : void 0;
}
function movedNames(old, current) {
  const order = Object.keys(old).filter((name) => Object.hasOwn(current, name));
  const kept = Object.keys(current).filter((name) => Object.hasOwn(old, name));
  return kept.filter((name, index) => name !== order[index]);
}

// src/analysis/project-files/manifest-keys.ts
function compareManifests(ecosystem, { file, folder }, before, after) {
  const tools = [...ecosystem.packaging.tools, ...COMMON_TOOLS];
  const purposeOf = (key) => toolOfKey(tools, key) ?? (before.purposeOf(key) && after.purposeOf(key));
  const keys = changedKeys(before.settings, after.settings).map((key) => ({ key, purpose: purposeOf(key) }));
  const groups = groupBy(keys, ({ purpose }) => typeof purpose === "object" ? purpose.name : purpose);
  return [...groups.values()].map((group) => {
    const what = describeKeys(
      group.map(({ key }) => key),
      file
    );
    const purpose = group[0]?.purpose;
    if (purpose === void 0) return { kind: "setting", file, what, folder };
    if (typeof purpose === "object") return { kind: "tool", file, what, tool: purpose };
    return { kind: "metadata", file, what, ecosystem, metadata: purpose, packageName: after.name };
  });
}
function changedFields(file, before, after) {
  const keys = changedKeys(before.fields, after.fields);
  const fields = unique(keys.flatMap((key) => key.slice(0, 1)));
  return fields.length > 0 ? [{ kind: "fields", file, what: describeKeys(keys, file), fields }] : [];
}
function describeKeys(keys, file) {
  return `${shortList(unique(keys.map((key) => quoted(key.slice(0, 4).join(".")))), 3)} in ${file}`;
}

// src/analysis/project-files/shared-ranges.ts
import { posix as posix19 } from "node:path";
function moveSharedRanges(before, after) {
  const taken = /* @__PURE__ */ new Set();
  const [old, current] = [withInherited(before, taken), withInherited(after, taken)];
  const withoutTaken = (manifests) => mapDependencies(
    manifests,
    (entry, file) => taken.has(keyOf(posix19.dirname(file), entry.offeredAs)) ? [] : [entry]
  );
  return [withoutTaken(old), withoutTaken(current)];
}
function withInherited(manifests, taken) {
  const all = [...manifests].flatMap(
    ([file, { dependencies }]) => dependencies.flatMap((entry) => entry.offeredAs === void 0 ? [] : [{ file, entry }])
  );
  const offers = groupBy(all, ({ file, entry }) => keyOf(posix19.dirname(file), entry.offeredAs));
  return mapDependencies(manifests, (own2, file) => {
    const keys = own2.inherits === void 0 ? [] : foldersAbove(file).map((folder) => keyOf(folder, own2.inherits));
    const key = keys.find((each) => offers.has(each)) ?? "";
    const offer = offers.get(key)?.[0];
    if (!offer) return [own2];
    taken.add(key);
    return [{ ...own2, name: offer.entry.name, range: offer.entry.range, rangeFile: offer.file }];
  });
}
function keyOf(folder, name = "") {
  return `${folder}\0${name}`;
}
function mapDependencies(manifests, replace) {
  return new Map(
    [...manifests].map(([file, manifest]) => [
      file,
      { ...manifest, dependencies: manifest.dependencies.flatMap((entry) => replace(entry, file)) }
    ])
  );
}

// src/analysis/project-files/lock-comparison.ts
var MAX_PAIRS = 5e5;
var LockComparison = class {
  #locks;
  #rules;
  #pairs = /* @__PURE__ */ new Map();
  #unexplored = [];
  #seen = /* @__PURE__ */ new Set();
  constructor(before, after, rules) {
    this.#locks = { before, after };
    this.#rules = rules;
  }
  /** Pairs what a dependency of the project resolves to, and everything below that. */
  addRoot(name, before, after) {
    const roots = this.#pair(name, before, after);
    for (let pair = this.#unexplored.pop(); pair; pair = this.#unexplored.pop()) this.#explore(pair);
    return roots;
  }
  /** Adds as roots the packages that no root leads to. Those that nothing needs come first, and then any cycles. */
  addRemainingRoots() {
    const needed = new Set(
      ["before", "after"].flatMap(
        (side) => this.#unseen(side).flatMap(([, { needs }]) => [...needs.values()].flat().map((id) => `${side} ${id}`))
      )
    );
    return [this.#addUnseen((key) => !needed.has(key)), this.#addUnseen(() => true)].flat();
  }
  /** For each pair that differs or needs one that does, the nearest that differs. `forced` count as differing. */
  causes(forced) {
    const differing = [...this.#pairs.values()].filter((pair) => differs(pair) && !this.#isOurs(pair));
    const causes = new Map([...differing, ...forced].map((pair) => [pair, pair]));
    for (const [pair, cause] of causes) for (const user of pair.users) if (!causes.has(user)) causes.set(user, cause);
    return causes;
  }
  #addUnseen(isWanted) {
    const ids = /* @__PURE__ */ new Map();
    for (const side of ["before", "after"])
      for (const [id, { name }] of this.#unseen(side).filter(([each]) => isWanted(`${side} ${each}`)))
        getOrCreate(ids, name, () => ({ before: [], after: [] }))[side].push(id);
    return [...ids].flatMap(([name, { before, after }]) => this.addRoot(name, before, after));
  }
  #unseen(side) {
    return [...this.#locks[side].packages].filter(([, each]) => !this.#seen.has(each) && !this.#rules.isOurs(each));
  }
  #explore(pair) {
    const { before, after } = pair;
    this.#seen.add(before).add(after);
    if (this.#isOurs(pair)) return;
    for (const name of unique([...before?.needs.keys() ?? [], ...after?.needs.keys() ?? []]))
      for (const needed of this.#pair(name, before?.needs.get(name) ?? [], after?.needs.get(name) ?? []))
        if (!this.#rules.isInert(name)) needed.users.push(pair);
  }
  /** Several versions of one name are paired in order. A wrong pairing can only add differences. */
  #pair(name, before, after) {
    const [old, current] = [this.#sorted("before", before), this.#sorted("after", after)];
    if (this.#pairs.size > MAX_PAIRS) throw new Error("its two versions differ too much to compare");
    return Array.from(
      { length: Math.max(old.length, current.length) },
      (_, index) => getOrCreate(this.#pairs, `${name}\0${old[index]}\0${current[index]}`, () => {
        const pair = {
          name,
          before: this.#at("before", old[index]),
          after: this.#at("after", current[index]),
          users: []
        };
        this.#unexplored.push(pair);
        return pair;
      })
    );
  }
  #sorted(side, ids) {
    return [...ids].sort((a, b) => compareText(identityOf(this.#at(side, a)), identityOf(this.#at(side, b))));
  }
  #at(side, id) {
    return id === void 0 ? void 0 : this.#locks[side].packages.get(id);
  }
  #isOurs({ before, after }) {
    return before !== void 0 && after !== void 0 && this.#rules.isOurs(before) && this.#rules.isOurs(after);
  }
};
function identityOf(locked) {
  return locked ? `${locked.name}\0${locked.version}\0${locked.content}` : "";
}
function differs({ before, after }) {
  return identityOf(before) !== identityOf(after);
}

// src/analysis/project-files/locked-requests.ts
import { posix as posix20 } from "node:path";
function addRequests(comparison, lock, declared) {
  const idsOf = (request, side) => {
    const [manifest, folder] = [declared[side].get(request.file), relativeTo(lock.folder, request.folder)];
    return manifest ? unique(request[side].flatMap((each) => lock[side].resolve(each, folder, manifest))) : [];
  };
  const within = declared.requests.filter(({ folder }) => isWithin(folder, lock.folder));
  return within.map((request) => ({
    request,
    pairs: comparison.addRoot(request.dependency.name, idsOf(request, "before"), idsOf(request, "after"))
  }));
}
function findUnaffected(roots, isChanged, hasOwnLock) {
  const keyOf2 = ({ request }) => `${request.folder}\0${request.dependency.name}`;
  const affected = roots.filter(
    ({ request, pairs }) => pairs.length > 0 ? pairs.some(isChanged) : !hasOwnLock(request.folder)
  );
  const [askedKeys, affectedKeys] = [new Set(roots.map(keyOf2)), new Set(affected.map(keyOf2))];
  return (path, name) => {
    const keys = foldersAbove(path).map((folder) => `${folder}\0${name}`);
    const nearest = keys.find((key) => askedKeys.has(key));
    return nearest !== void 0 && !affectedKeys.has(nearest);
  };
}
function hasNearerLock(lock, folder, paths) {
  const between = [folder, ...foldersAbove(folder)].filter((each) => !isWithin(lock.folder, each));
  return between.map((each) => joinPath(each, posix20.basename(lock.file))).some((path) => paths.has(path) && path !== lock.file);
}

// src/analysis/project-files/locked-updates.ts
function lockedUpdates(lock, declared) {
  const comparison = newComparison(lock, declared);
  const roots = addRequests(comparison, lock, declared);
  const strays = new Set(comparison.addRemainingRoots());
  const changedRanges = pairsOfChangedRanges(roots);
  const causes = comparison.causes([...changedRanges.keys()]);
  const hasOwnLock = memoize((folder) => hasNearerLock(lock, folder, declared.paths));
  const isUnaffected = findUnaffected(roots, (pair) => causes.has(pair), hasOwnLock);
  const updateOf2 = (pair, dependency, folder, isDirect) => {
    const cause = causes.get(pair);
    const reaches = (path) => isWithin(path, folder) && !isUnaffected(path, pair.name);
    const update = { kind: "update", ecosystem: declared.ecosystem, dependency, folder, isDirect, reaches };
    return cause ? [{ ...update, ...describeCause(cause, changedRanges.get(cause), lock.file) }] : [];
  };
  const asked = roots.flatMap(
    ({ request, pairs }) => pairs.flatMap((pair) => updateOf2(pair, request.dependency, request.folder, true))
  );
  const brought = withoutMoved([...causes.keys()], lock).flatMap(
    (pair) => updateOf2(pair, { name: pair.name, range: "", scope: "unknown" }, lock.folder, strays.has(pair))
  );
  return {
    updates: [...asked, ...brought],
    locked: roots.flatMap(({ request, pairs }) => pairs.length > 0 ? request : [])
  };
}
function newComparison({ before, after }, declared) {
  const ours = new Set([...declared.before.values(), ...declared.after.values()].map(({ name }) => name));
  return new LockComparison(before, after, {
    isOurs: ({ name, isLocal }) => isLocal && ours.has(name),
    isInert: declared.ecosystem.packaging.isTypesOnly
  });
}
function pairsOfChangedRanges(roots) {
  const changed = roots.filter(({ request }) => request.isChanged);
  return new Map(changed.flatMap(({ request, pairs }) => pairs.map((pair) => [pair, request])));
}
function withoutMoved(pairs, lock) {
  const identitiesIn = ({ packages }) => new Set([...packages.values()].map(identityOf));
  const [old, current] = [identitiesIn(lock.before), identitiesIn(lock.after)];
  return pairs.filter(
    ({ before, after }) => before ? after || !current.has(identityOf(before)) : !old.has(identityOf(after))
  );
}
function describeCause({ name, before, after }, request, lockFile) {
  return request && identityOf(before) === identityOf(after) ? { file: fileOfRange(request), what: describeRequest(request), cause: name } : { file: lockFile, what: describeUpdate(name, before?.version, after?.version), cause: name };
}

// src/analysis/project-files/updates.ts
function findUpdates(locks, declared) {
  const locked = /* @__PURE__ */ new Set();
  const inLocks = locks.flatMap((lock) => {
    try {
      const { updates, locked: requests } = lockedUpdates(lock, declared);
      for (const request of requests) locked.add(request);
      const sharing = lock.after.lacksEdges ? possibleUsers(updates, declared) : [];
      const isOwn = ({ cause, dependency, isDirect }) => Number(isDirect && cause === dependency.name);
      return [...changedSettings(lock), ...updates.sort((a, b) => isOwn(b) - isOwn(a)), ...sharing];
    } catch (error) {
      return [notCompared2(lock.file, lock.folder, error)];
    }
  });
  const unlocked = declared.requests.filter((request) => request.isChanged && !locked.has(request) && !isInBuild(request, declared)).map((request) => updateOf(request, declared));
  return [...inLocks, ...unlocked, ...possibleUsers(unlocked, declared)];
}
function changedSettings({ file, folder, before, after }) {
  const keys = changedKeys(before.settings, after.settings);
  return keys.length > 0 ? [{ kind: "setting", file, folder, what: describeKeys(keys, file) }] : [];
}
function updateOf(request, { ecosystem }) {
  const { folder, dependency } = request;
  const file = fileOfRange(request);
  const reaches = (path) => isWithin(path, folder);
  const what = describeRequest(request);
  return { kind: "update", file, what, cause: dependency.name, ecosystem, dependency, folder, isDirect: true, reaches };
}
function possibleUsers(updates, declared) {
  const { packaging } = declared.ecosystem;
  const isChore = ({ dependency: { name, scope } }) => scope === "tool" || scope !== "runtime" && toolOfPackage(packaging.tools, name) !== void 0;
  const shared = updates.filter((update) => update.isDirect && !isChore(update));
  return declared.requests.flatMap((request) => {
    const used = shared.find(
      ({ folder: folder2, dependency }) => (isWithin(request.folder, folder2) || isWithin(folder2, request.folder)) && dependency.name !== request.dependency.name && packaging.mayUse(request.dependency, dependency)
    );
    if (!used) return [];
    const folder = isWithin(request.folder, used.folder) ? request.folder : used.folder;
    const { file, what, cause } = used;
    return { ...updateOf(request, declared), file, what, cause, folder, isGuess: true };
  });
}

// src/analysis/project-files/versions.ts
var LIMIT_MIB = 16;
function isParsed(versions) {
  return [versions.before, versions.after].every((version) => version && !(version instanceof Error));
}
async function readVersions3({ before, after, roles, changed }, paths, readerOf) {
  const readers = new Map(paths.map((path) => [path, readerOf(relativeTo(roles.packageOf(path), path))]));
  const wanted = paths.filter((path) => readers.get(path));
  const [old, current] = await Promise.all([
    readExisting(
      before,
      wanted.filter((path) => changed.has(path))
    ),
    readExisting(after, wanted)
  ]);
  return wanted.map((file) => {
    const parse2 = (texts) => parseWith(readers.get(file), file, texts.get(file));
    const parsed = parse2(current);
    return { file, folder: roles.packageOf(file), before: changed.has(file) ? parse2(old) : parsed, after: parsed };
  });
}
function readExisting(snapshot, paths) {
  const existing = new Set(snapshot.files);
  return snapshot.read(
    paths.filter((path) => existing.has(path)),
    LIMIT_MIB * 2 ** 20
  );
}
function parseWith(reader, path, text) {
  if (typeof text === "object")
    return new Error(text.reason === "too-large" ? `it is larger than ${LIMIT_MIB} MiB` : WHY_UNREADABLE[text.reason]);
  try {
    return text === void 0 ? void 0 : reader?.(text, path);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

// src/analysis/project-files/read-ecosystem.ts
async function compareEcosystem(ecosystem, sources) {
  const { packaging } = ecosystem;
  const manifests = await readVersions3(sources, sources.candidates, packaging.manifestReader);
  const declared = declaredIn(manifests, ecosystem, sources);
  const changedIn = declared.requests.filter(({ isChanged }) => isChanged).map(({ folder }) => folder);
  const isNeeded = (path) => sources.changed.has(path) || changedIn.some((folder) => isWithin(folder, sources.roles.packageOf(path)));
  const locks = await readVersions3(sources, sources.candidates.filter(isNeeded), packaging.lockReader);
  const edited = [...manifests, ...locks].filter(
    ({ file, before, after }) => sources.changed.has(file) && before && after
  );
  return [
    ...edited.map(({ file, folder, before, after }) => {
      const error = [after, before].find((version) => version instanceof Error);
      return error ? notCompared2(file, folder, error) : unused(file);
    }),
    ...vendoredFiles(ecosystem, sources).map(({ file }) => unused(file)),
    ...manifests.flatMap((each) => isParsed(each) ? compareManifests(ecosystem, each, each.before, each.after) : []),
    ...manifests.flatMap((each) => isParsed(each) ? changedFields(each.file, each.before, each.after) : []),
    ...findUpdates(
      locks.filter((each) => isParsed(each)),
      declared
    ),
    ...buildUpdates(declared, sources)
  ];
}
function unused(file) {
  return { kind: "inert", file, what: `${file} (nothing that a test run uses)` };
}
function isVendored({ packaging }, roles, path) {
  return roles.isSkipped(path) && packaging.vendoredPath?.(relativeTo(roles.packageOf(path), path)) !== void 0;
}
function isRead({ packaging }, roles, path) {
  const inner = relativeTo(roles.packageOf(path), path);
  return (packaging.manifestReader(inner) ?? packaging.lockReader(inner)) !== void 0;
}
async function readManifests(ecosystem, sources) {
  const current = { ...sources, changed: /* @__PURE__ */ new Set() };
  return sideOf(await readVersions3(current, sources.candidates, ecosystem.packaging.manifestReader), "after");
}
function declaredIn(manifests, ecosystem, { roles, after: snapshot }) {
  const valid = manifests.filter(({ before: before2, after: after2 }) => !(before2 instanceof Error || after2 instanceof Error));
  const [before, after] = moveSharedRanges(sideOf(valid, "before"), sideOf(valid, "after"));
  const requests = pairRequests(ecosystem.packaging, before, after, roles.packageOf);
  return { ecosystem, before, after, requests, paths: new Set(snapshot.files) };
}
function sideOf(manifests, side) {
  return new Map(
    manifests.flatMap(({ file, [side]: version }) => version && !(version instanceof Error) ? [[file, version]] : [])
  );
}

// src/analysis/project-files/test-runs.ts
async function readTestRuns({ projects, snapshot, roles }, { language, packaging }) {
  const own2 = projects.get(language)?.files;
  if (!own2) return [];
  const project = { ...own2, warn: () => {
  } };
  const texts = await packaging.testRuns(project, (paths) => readTexts(snapshot, paths));
  return [...texts].map(([file, text]) => ({ file, folder: roles.packageOf(file), text }));
}
function toolPattern(words) {
  return new RegExp(`(?<!\\w)(?:${words.map(escaped).join("|") || "(?!)"})(?!\\w)`);
}
function namePattern(name) {
  return new RegExp(`(?<![\\w@-])${escaped(name)}(?![\\w-])`);
}
function escaped(text) {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

// src/analysis/project-files/workflow-jobs.ts
var TEST_WORD = wordPattern(String.raw`
  \w*tests? testing unit e2e spec integration jest vitest mocha ava karma playwright cypress tox nox nextest tarpaulin
  miri cibuildwheel gotestsum ginkgo testreach`);
var SHORT_TEST_COMMAND = /\bp?npm (?:t|tst|c?it)(?!\S)/;
var OTHER_PURPOSE = wordPattern(String.raw`
  lint\w* format\w* fmt rustfmt clippy style prettier eslint ruff mypy pyright typing types typecheck spell\w* typos
  commit docs? documentation pages release\w* publish\w* deploy\w* changelog codeql scorecards? zizmor audit security
  stale lock label\w* triage autofix dependabot size golangci staticcheck vet gofmt govulncheck goreleaser`);
var GENERAL_PURPOSE = wordPattern(String.raw`\w*tests? ci build checks? main and`);
var CHORE_SESSION = /\b[tn]ox(?: run| r)? -[es] ?(?:lint|docs?|typing|types|mypy|style|format|pre-commit)\w*(?=\s|$)/g;
var REPORTING_COMMAND = anyOf(
  /^(?:echo|exit|ls|cat|mkdir|mv|cp|gh|jq|lcov|genhtml|codecov|coveralls)\b/,
  /^(?:sudo )?apt(?:-get)? |^find .*\blcov\b|^(?:python -\w*m )?coverage (?:combine|report|xml|html)\b/,
  /^go tool (?:cover|covdata)\b/
);
function testJobs(workflow) {
  const jobs = tableOf2(workflow.jobs);
  const running = Object.keys(jobs).filter((id) => mayRunTests(id, tableOf2(jobs[id]), workflow));
  return reachableFrom(running, (id) => {
    const { needs, if: _condition, ...rest } = tableOf2(jobs[id]);
    const usesResults = /needs[.[]|download-artifact|actions\/cache|"container"|"uses":"\.\//.test(
      JSON.stringify(rest)
    );
    return usesResults || rest.uses ? [needs].flat().filter((other) => typeof other === "string") : [];
  });
}
function tableOf2(value) {
  return isTable(value) ? value : {};
}
function stepsOf(job) {
  return Array.isArray(job.steps) ? job.steps.map(tableOf2) : [];
}
function mayRunTests(id, job, workflow) {
  const steps = stepsOf(job);
  const commands = [...linesOf(job.uses), ...steps.flatMap(commandsOf)];
  const names = steps.filter((step) => commandsOf(step).some(doesWork)).map(({ name }) => name);
  const actions = steps.map(({ uses }) => uses);
  const doing = [id, job.name, ...names, ...actions, ...commands, JSON.stringify(job.strategy)].join("\n");
  if (SHORT_TEST_COMMAND.test(doing)) return true;
  if (hasWord(doing.replace(CHORE_SESSION, "").replace(/test.?pypi/gi, ""), TEST_WORD)) return true;
  const workflowName = hasWord(String(workflow.name), GENERAL_PURPOSE) ? "" : workflow.name;
  const hasOtherPurpose = hasWord([id, job.name, workflowName].join(" "), OTHER_PURPOSE);
  return !hasOtherPurpose && commands.some(doesWork);
}
function doesWork(command) {
  return !REPORTING_COMMAND.test(command);
}
function commandsOf({ run, uses, with: inputs }) {
  const names = String(uses).startsWith("actions/github-script") ? [] : ["run", "command", "cmd", "args", "script"];
  const given = names.map((name) => tableOf2(inputs)[name]);
  return [run, ...given, /^(?:\.\/|docker:)/.test(String(uses)) ? uses : ""].flatMap(linesOf);
}
function linesOf(script) {
  const commands = String(script ?? "").split(/\n|&&|\|\||(?<!\\);/);
  return commands.map((command) => command.trim()).filter((command) => command !== "" && !command.startsWith("#"));
}
function hasWord(text, pattern) {
  const words = text.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.some((word) => word !== "latest" && word !== "attest" && pattern.test(word));
}

// src/analysis/project-files/workflows.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
var SCHEDULING = ["name", "run-name", "permissions", "concurrency", "timeout-minutes", "continue-on-error"];
var REPORTING_ACTION = /^(?:actions\/upload-artifact|codecov\/|coverallsapp\/)/;
var REF_IS_INPUT = anyOf(/^dtolnay\/(?:rust-toolchain|install)@|^docker:/, /^taiki-e\/install-action@(?!v\d|\w{40})/);
async function changedWorkflows({ before, after }, files) {
  const changed = files.filter(({ file, previousFile }) => WORKFLOW.test(file) && WORKFLOW.test(previousFile ?? file));
  const [old, current] = await Promise.all([
    readTexts(
      before,
      changed.map(({ file, previousFile }) => previousFile ?? file)
    ),
    readTexts(
      after,
      changed.map(({ file }) => file)
    )
  ]);
  return changed.map(({ file, previousFile, status }) => {
    const oldText = status === "added" ? null : old.get(previousFile ?? file) ?? "";
    try {
      return compareWorkflows(file, oldText, status === "deleted" ? null : current.get(file) ?? "");
    } catch (error) {
      return notCompared2(file, ".", error);
    }
  });
}
function compareWorkflows(file, before, after) {
  const versions = [before, after].map(parseWorkflow);
  const ids = unique(versions.flatMap((workflow) => [...testJobs(workflow)]));
  const [old, current] = versions.map((workflow) => ids.length > 0 ? howTestsRun(workflow, ids) : {});
  const keys = unique(changedKeys(old, current).map((key) => quoted(key.slice(0, 3).join("."))));
  return keys.length > 0 ? { kind: "setting", file, folder: ".", what: `${shortList(keys, 3)} in ${file}` } : { kind: "inert", file, what: `${file} (${ids.length > 0 ? "not how it runs tests" : "which runs no tests"})` };
}
function parseWorkflow(text) {
  const workflow = text === null ? { jobs: {} } : parseYaml(text);
  if (!isTable(workflow) || !isTable(workflow.jobs)) throw new Error("it has no `jobs`");
  return workflow;
}
function howTestsRun(workflow, ids) {
  const jobs = ids.flatMap((id) => isTable(tableOf2(workflow.jobs)[id]) ? id : []);
  const inputsOf2 = (event) => {
    const inputs = Object.entries(without(tableOf2(tableOf2(workflow.on)[event]).inputs));
    return Object.fromEntries(inputs.map(([name, input]) => [name, without(input, "description")]));
  };
  return {
    ...without(workflow, ...SCHEDULING),
    on: { workflow_call: inputsOf2("workflow_call"), workflow_dispatch: inputsOf2("workflow_dispatch") },
    jobs: Object.fromEntries(jobs.map((id) => [id, howJobRuns(tableOf2(tableOf2(workflow.jobs)[id]))]))
  };
}
function howJobRuns(job) {
  const steps = stepsOf(job).filter(({ uses }) => !REPORTING_ACTION.test(String(uses)));
  return {
    ...without(job, ...SCHEDULING, "needs", "if", "strategy", "steps"),
    strategy: isTable(job.strategy) || !job.strategy ? without(job.strategy, "fail-fast", "max-parallel") : job.strategy,
    steps: steps.map(howStepRuns)
  };
}
function howStepRuns(step) {
  const action = String(step.uses ?? "");
  return {
    ...without(step, ...SCHEDULING, "uses", "with", "run"),
    run: typeof step.run === "string" ? withoutComments(step.run) : step.run,
    uses: REF_IS_INPUT.test(action) ? action : action.replace(/@.*/, ""),
    with: without(step.with, "persist-credentials")
  };
}
function withoutComments(script) {
  const lines = script.split("\n");
  const code = lines.filter((line) => !/^\s*(?:#(?!!|.*\$\{\{)|$)/.test(line));
  const mayBeData = code.some((line) => /<<|['"]/.test(line.replace(/(['"])(?!\1\1).*?\1/g, "")));
  return mayBeData || /\\\n\s*[#\n]/.test(script) ? script : code.join("\n");
}
function without(table, ...names) {
  const kept = Object.keys(tableOf2(table)).filter((name) => !names.includes(name));
  return Object.fromEntries(kept.sort().map((name) => [name, tableOf2(table)[name]]));
}

// src/analysis/project-files/project-change.ts
var NO_PROJECT_CHANGE = {
  differences: [],
  described: /* @__PURE__ */ new Set(),
  ecosystems: [],
  tools: [],
  runs: [],
  siblings: [],
  texts: /* @__PURE__ */ new Map()
};
async function readProjectChange(workspace, change) {
  const { roles } = workspace;
  const isIgnored = globMatcher(workspace.config.ignore_changes);
  const edited = change.files.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const possible = edited.filter(
    ({ file }) => (roles.isSkipped(file) || mayBeProjectFile(roles, file)) && !change.after.links.has(file)
  );
  if (possible.length === 0) return NO_PROJECT_CHANGE;
  const ecosystems = await loadEcosystems();
  const files = possible.filter(({ file }) => !isForeign(ecosystems, roles, file));
  const tools = [...COMMON_TOOLS, ...ecosystems.flatMap(({ packaging }) => packaging.tools)];
  const sources = sourcesOf({ ...change, files: edited }, ecosystems, tools, roles);
  const changed = ecosystems.filter(
    (each) => [...sources.changed].some((path) => isRead(each, roles, path) || isVendored(each, roles, path))
  );
  const whole = [...files.flatMap((file) => toolFile(tools, roles, file)), ...await changedWorkflows(change, files)];
  const inParts = (await Promise.all(changed.map((each) => compareEcosystem(each, sources)))).flat();
  const differences = [...whole, ...inParts];
  const compared = new Set([...whole, ...inParts.filter(({ kind }) => kind !== "update")].map(({ file }) => file));
  const described = new Set(files.map(({ file }) => file).filter((file) => compared.has(file)));
  const needsCode = differences.some(({ kind }) => kind !== "inert" && kind !== "setting");
  const uses = needsCode ? await readUses(workspace, ecosystems, sources) : NO_PROJECT_CHANGE;
  return { ...uses, differences, described, ecosystems, tools };
}
async function readUses(workspace, ecosystems, sources) {
  const [runs, siblings] = [[], []];
  for (const ecosystem of ecosystems) {
    const manifests = await readManifests(ecosystem, sources);
    runs.push(await readTestRuns(workspace, ecosystem), installedPlugins(ecosystem, manifests, workspace.roles));
    siblings.push(siblingUses(ecosystem, manifests, workspace.roles));
  }
  const texts = await readTexts(workspace.snapshot, [...workspace.files.keys()]);
  return { runs: runs.flat(), siblings: siblings.flat(), texts };
}
async function loadEcosystems() {
  const loaded = await Promise.all(
    LANGUAGES.map(async (language) => ({ language, packaging: await language.loadPackaging?.() }))
  );
  return loaded.filter((each) => each.packaging !== void 0);
}
function mayBeProjectFile(roles, path) {
  const role = roles.roleOf(path);
  if (role === "other") return roles.roleOf(posix21.join(path, "../file.js")) !== "test";
  return role === "excluded" || role === "source" && posix21.dirname(path) === roles.packageOf(path);
}
function isForeign(ecosystems, roles, path) {
  return roles.isSkipped(path) && !ecosystems.some((each) => isVendored(each, roles, path));
}
function sourcesOf({ before, after, files }, ecosystems, tools, roles) {
  const touched = new Set(files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
  const candidates = unique([...after.files, ...touched]).filter(
    (path) => !languageOf(path) && ecosystems.some((each) => isRead(each, roles, path)) && !isForeign(ecosystems, roles, path) && !toolOfFile(tools, roles, path)
  );
  const vendored = [...touched].filter((path) => ecosystems.some((each) => isVendored(each, roles, path)));
  const changed = /* @__PURE__ */ new Set([...candidates.filter((path) => touched.has(path)), ...vendored]);
  return { before, after, roles, candidates, changed };
}
function toolFile(tools, roles, { file, previousFile }) {
  const tool = toolOfFile(tools, roles, file);
  if (!tool || tool !== toolOfFile(tools, roles, previousFile ?? file)) return [];
  return [
    {
      kind: "tool",
      file,
      what: `${file} (for ${tool.name})`,
      tool: { ...tool, words: [...tool.words, posix21.basename(file)] }
    }
  ];
}

// src/analysis/recording/recorded-impact.ts
import { posix as posix23 } from "node:path";

// src/analysis/recording/unit-facts.ts
var INDEXES = /* @__PURE__ */ new WeakMap();
function sitesOf({ file, unit }) {
  return indexOf(file).sites.get(unit) ?? [];
}
function storesOf({ file, unit }) {
  return indexOf(file).stores.get(unit) ?? [];
}
function namesOf3({ facts: { values } }, id) {
  const chain = chainOf(values, id).map((each) => at(values, each));
  return chain.flatMap((value) => "name" in value ? value.name : []).reverse();
}
function indexOf(file) {
  const { units, sites, stores } = file.facts;
  const unitOf = ({ unit }) => at(units, unit);
  const index = INDEXES.get(file) ?? {
    sites: groupBy(
      sites.map((site, place2) => ({ ...site, index: place2 })),
      unitOf
    ),
    stores: groupBy(stores, unitOf)
  };
  INDEXES.set(file, index);
  return index;
}

// src/analysis/recording/lazy-stores.ts
var WRITER2 = /^(?:add|put|read|register|save|set|store|write)(?![a-z])/;
function lazyStoresOf(node) {
  const { file, outgoing } = node;
  const guarded = (store, write) => {
    const computedBy = namesUnderGuard(node, store.target, write);
    return computedBy.length > 0 ? [{ store, computedBy }] : [];
  };
  const own2 = storesOf(node).filter((store) => mayOutliveCall(node, store));
  const callees = outgoing.flatMap(
    ({ kind, to }) => kind === "call" && to.file === file && !isConstructor(to) ? to : []
  );
  const ofCallees = callees.flatMap((callee) => {
    const calls = sitesOf(node).filter(
      ({ kind, value }) => kind === "call" && namesOf3(file, value).at(-1) === simpleName(callee)
    );
    const stores = storesOf(callee).filter(({ holder }) => holder !== "closure" && holder !== "given");
    return stores.flatMap((store) => calls.flatMap((call) => guarded(store, call)));
  });
  return [...own2.flatMap((store) => store.ifUnset ? { store } : guarded(store, store)), ...ofCallees];
}
function mayOutliveCall(node, { holder, target, changesContents, ifUnset = false }) {
  if (holder === "instance") return changesContents || !isConstructor(node);
  if (holder === "closure") return !isArgument(node);
  if (holder === "module") return changesContents || !isOfLibrary(node.file, target);
  if (holder !== "given" || ifUnset) return true;
  const { values } = node.file.facts;
  const stored = chainOf(values, target).slice(0, -1);
  return node.unit.returns.some((id) => chainOf(values, id).some((part) => stored.includes(part)));
}
function isOfLibrary({ facts: { values }, resolutions }, target) {
  const root = at(values, rootOf(values, target));
  const sources = root.kind === "variable" ? root.assigned.map((id) => at(values, rootOf(values, id))) : [];
  return sources.some((source) => source.kind === "import" && resolutions[source.import]?.targets.length === 0);
}
function fillsThroughMethod(node) {
  const { file, unit } = node;
  const { values } = file.facts;
  const parameters = unit.kind === "function" && unit.signature?.parameters.map(({ name }) => name) || [];
  const isKept = (target, method) => {
    const id = rootOf(values, target);
    const root = at(values, id);
    if (root.kind !== "variable" || [...parameters, ...file.language.semantics.receiverNames].includes(root.name))
      return false;
    const kinds = root.assigned.map((assigned) => at(values, assigned).kind);
    return file.facts.imported.includes(id) || kinds.includes("unit") || kinds.includes("result") && method !== "set";
  };
  return sitesOf(node).some((site) => {
    const method = at(values, site.value);
    return site.kind === "call" && method.kind === "member" && WRITER2.test(method.name) && isKept(method.of, method.name) && namesUnderGuard(node, method.of, site).length > 0;
  });
}
function callsUnknownInBranch(node) {
  const { values } = node.file.facts;
  const isLookedUp = (id) => {
    const value = at(values, id);
    if (value.kind === "either") return value.options.some(isLookedUp);
    return value.kind === "element" || at(values, rootOf(values, id)).kind === "bases";
  };
  return sitesOf(node).some(({ kind, value, chance }) => {
    const callee = at(values, value);
    return kind === "call" && chance < 1 && (isLookedUp(value) || callee.kind === "variable" && callee.assigned.some(isLookedUp));
  });
}
function isConstructor(node) {
  const { file, unit } = node;
  if (file.language.semantics.constructors.includes(simpleName(node))) return true;
  return unit.kind === "function" && unit.method === null && storesOf(node).some(({ holder }) => holder === "instance");
}
function namesUnderGuard(node, target, write) {
  const { file, unit } = node;
  const { values, strings, units } = file.facts;
  const name = namesOf3(file, target).at(-1) ?? "";
  const sites = sitesOf(node);
  const use = sites.find(
    ({ kind, value, index, chance }) => kind !== "write" && index < write.index && chance > write.chance && namesOf3(file, value).includes(name)
  );
  const isNamed = write.chance < 1 && strings.some(([id, text]) => text === name && units[id] === unit);
  if (!use && !isNamed) return [];
  const end = sites.find(({ index, chance }) => index >= write.index && chance > write.chance)?.index ?? Infinity;
  const under = sites.filter(({ index, chance }) => index >= (use?.index ?? 0) && index < end && chance < 1);
  const isOwn = (value) => at(values, rootOf(values, value)).kind !== "external";
  if (!under.some(({ kind, value }) => kind === "call" && isOwn(value))) return [];
  return under.map(({ value }) => namesOf3(file, value).at(-1) ?? "");
}
function isArgument({ file: { facts }, unit, parent }) {
  const passed = (parent ? sitesOf(parent) : []).flatMap(
    ({ kind, value }) => kind === "pass" ? at(facts.values, value) : []
  );
  return passed.some((value) => value.kind === "unit" && facts.units[value.unit] === unit);
}

// src/analysis/recording/caches.ts
function cachesOf(graph, node, sources) {
  if (node.hub) return [];
  const { unit } = node;
  const isCalled = unit.kind === "function" || unit.kind === "closure";
  const constructors = node.ownerClass ? nodesIn(graph, node).filter(
    (each) => (each.ownerClass === node.ownerClass || each === node.ownerClass) && isConstructor(each)
  ) : [];
  const isPerObject = (store) => store.holder === "instance" && (!store.changesContents || constructors.some((each) => assigns(each, namesOf3(node.file, store.target).at(-1))));
  const lazy2 = (isCalled ? lazyStoresOf(node) : []).filter((each) => mayComeFrom(node, each, sources));
  const isCachedProperty = unit.kind === "function" && unit.accessor === "get" && unit.hasCacheDecorator === true;
  return [
    ...storesOf(node).map((store) => ({ users: readersOf(graph, node, store), constructors: [] })),
    ...lazy2.map(({ store }) => ({
      users: [node],
      constructors: isPerObject(store) ? constructors : []
    })),
    ...isCalled && (callsCache(graph, node) || fillsThroughMethod(node)) ? [{ users: [node], constructors: [] }] : [],
    ...isWrapped(graph, node) ? [{ users: usesOf2(node), constructors: isCachedProperty ? constructors : [] }] : []
  ].filter(({ users }) => users.length > 0);
}
function mayComeFrom(node, { computedBy }, sources) {
  if (!computedBy || sources.length === 0) return true;
  const used = new Set(sitesOf(node).map(({ value }) => namesOf3(node.file, value).at(-1)));
  const namesFor = ({ unit }) => unit.name.split(".").slice(-2).filter((name) => name !== "" && used.has(name));
  return sources.map(namesFor).some((names) => names.length === 0 || names.some((name) => computedBy.includes(name)));
}
function mayCacheAnyCode(graph, node) {
  const isProperty = node.unit.kind === "function" && node.unit.accessor !== null;
  return isWrapped(graph, node) && !isProperty || lazyStoresOf(node).length > 0 && callsUnknownInBranch(node);
}
function isWrapped(graph, node) {
  const { unit, parent } = node;
  if (unit.kind === "variable") return callsCache(graph, node);
  if (unit.kind !== "function") return false;
  if (unit.hasCacheDecorator || unit.decorators.length > 0 && callsMemoiser(graph, node)) return true;
  return (parent?.kind === "class" || parent?.kind === "variable") && callsCache(graph, parent);
}
function callsCache(graph, node) {
  const sites = sitesOf(node);
  if (sites.some(({ kind, value }) => kind === "call" && CACHE_NAME.test(namesOf3(node.file, value).join("."))))
    return true;
  return (node.kind === "class" || sites.some(({ kind }) => kind === "pass")) && callsMemoiser(graph, node);
}
function callsMemoiser(graph, { outgoing }) {
  return outgoing.some(({ kind, to }) => kind === "call" && isMemoiser(graph, to));
}
function isMemoiser(graph, node) {
  const inner = nodesIn(graph, node).filter((each) => isInside(each, node));
  const parameters = [node, ...inner].flatMap(
    ({ unit }) => unit.kind === "function" && unit.signature?.parameters || []
  );
  const isParameter = ([first, method = "call", ...rest]) => parameters.some(({ name }) => name === first) && ["call", "apply"].includes(method) && rest.length === 0;
  const callsParameter = (each) => sitesOf(each).some(({ kind, value }) => kind === "call" && isParameter(namesOf3(node.file, value)));
  return [node, ...inner].some((each) => lazyStoresOf(each).length > 0 && callsParameter(each));
}
function readersOf(graph, node, { holder, target }) {
  const { values, sites, imported } = node.file.facts;
  const root = rootOf(values, target);
  if (holder !== "module" || imported.includes(root)) return [];
  const nodes = nodesIn(graph, node);
  const names = namesOf3(node.file, target);
  const variables = nodes.filter((each) => each.unit.kind === "variable" && names.includes(simpleName(each)));
  const inFile = sites.filter(({ value }) => rootOf(values, value) === root).map(({ unit }) => at(nodes, unit));
  return [...inFile, ...variables.flatMap(usesOf2)].filter(
    ({ hub, unit }) => hub || !["module", "variable", "class"].includes(unit.kind)
  );
}
function usesOf2({ incoming, parent }) {
  return incoming.flatMap(({ from }) => from === parent && parent.unit.kind !== "function" ? [] : from);
}
function assigns(node, name) {
  return storesOf(node).some(
    ({ target, changesContents }) => !changesContents && namesOf3(node.file, target).at(-1) === name
  );
}
function nodesIn({ nodesOf }, { file, hub }) {
  return !hub && nodesOf.get(file.path) || [];
}
function isInside({ parent }, outer) {
  return parent !== null && (parent === outer || isInside(parent, outer));
}

// src/analysis/recording/recorded-reads.ts
import { posix as posix22 } from "node:path";
var READER = /read|load|open|parse|render|template/i;
function hasKnownReaders(runs, { edit: { file, status, code } }) {
  const isSettings2 = isProjectFile(file) || posix22.basename(file).startsWith(".");
  return !code && status === "modified" && !isSettings2 && isSeenRead(runs, file);
}
function unseenReaders(runs, impact) {
  const { edit, readers } = impact;
  if (hasKnownReaders(runs, impact)) return readers.filter((node) => isUnrecorded(node) || mayBeBundled(node));
  if (!edit.code || edit.status !== "modified") return readers;
  return readers.filter((node) => isUnrecorded(node) || mayUseTool(node, edit.file));
}
function unseenReferrers(runs, impact) {
  const { edit, referrers } = impact;
  if (!hasKnownReaders(runs, impact)) return referrers;
  return referrers.filter(
    ({ path, modules }) => modules.length > 0 || !(isSeenRead(runs, path) || posix22.extname(path) === posix22.extname(edit.file))
  );
}
function functionsThatRead(runs, { edit, readers }) {
  const naming = new Set(readers);
  const callsReader = (node) => sitesOf(node).some(({ kind, value }) => kind === "call" && READER.test(namesOf3(node.file, value).at(-1) ?? ""));
  const ran = unique(runs.read(edit.file).flatMap((activity) => runs.functionsRunBy(activity)));
  return ran.filter((node) => node.unit.impure || naming.has(node) || callsReader(node));
}
function isUnrecorded(node) {
  const { readsAreRecorded, missesEarlyReads = false } = node.file.language.toolchain;
  return !readsAreRecorded || missesEarlyReads && !isInTest(node);
}
function isInTest({ kind, parent }) {
  return kind === "test" || parent !== null && isInTest(parent);
}
function isSeenRead(runs, path) {
  return runs.isObserved(path) && runs.read(path).length > 0;
}
function mayBeBundled(node) {
  const { facts } = node.file;
  const isImport = node.parent === null || node.kind === "variable" || ownFacts(node, facts.imports).length > 0;
  return isImport && ownFacts(node, facts.reads).some(({ kind }) => kind === "text");
}
function mayUseTool(node, path) {
  const { reads, spawns, imports, strings, units } = node.file.facts;
  const namesFile2 = strings.some(
    ([id, text]) => units[id] === node.unit && posix22.basename(text) === posix22.basename(path)
  );
  const located = reads.filter(
    ({ kind, path: { base } }) => kind !== "argument" || !["cwd", "unknown"].includes(base.kind)
  );
  return namesFile2 || ownFacts(node, [...located, ...spawns, ...imports]).length > 0;
}
function ownFacts({ file, unit }, facts) {
  return facts.filter((fact) => file.facts.units[fact.unit] === unit);
}

// src/analysis/recording/caller-edges.ts
function edgeFilterFor(runs, impact) {
  const { edit, bodies, users, declarations, rebound } = impact;
  const isSeen = runs.isObserved(edit.file) && runs.functionsIn(edit.file).length > 0;
  const isCompiled = bodies.some((node) => isFunction(node) && node.unit.exposesBody);
  if (!edit.code || !isSeen || isCompiled || unseenReaders(runs, impact).length > 0) return isDefiniteOrPossible;
  const resigned = withNewSignature(runs, impact);
  if (rebound.length + resigned.length === 0) return isBelowTopLevel;
  const isNew = (node) => !node.hub && !runs.knows(node) && (resigned.includes(node) || !isFunction(node));
  const addsOnlyHelpers = [...bodies, ...users].filter(isNew).every(isHelper2) && declarations.length + edit.removed.length === 0;
  return addsOnlyHelpers ? isNoFrameworkLookup : isDefiniteOrPossible;
}
function withNewSignature({ graph }, { edit }) {
  const nodes = graph.nodesOf.get(edit.file) ?? [];
  return edit.code?.units.flatMap(({ id, hasNewSignature }) => hasNewSignature ? at(nodes, id) : []) ?? [];
}
function isHelper2({ unit, incoming }) {
  return unit.kind === "function" && unit.method === null && unit.decorators.length === 0 && incoming.some(({ kind }) => kind === "call");
}
function isBelowTopLevel(edge) {
  return isDefiniteOrPossible(edge) && (edge.from.hub || edge.from.parent !== null);
}
function isNoFrameworkLookup(edge) {
  const { kind, from, to } = edge;
  const isTopLevel = !from.hub && ["module", "variable", "class"].includes(from.kind);
  if (!isTopLevel || !to.hub || kind === "dispatch") return isDefiniteOrPossible(edge);
  const { imported } = from.file.facts;
  return kind === "reference" && sitesOf(from).some((site) => site.kind !== "call" && imported.includes(site.value));
}

// src/analysis/recording/recorded-callers.ts
function findRecordedCallers(runs, code, search2 = {}) {
  const { tests: tests2, loadedBy, definitelyLoadedBy } = runs.graph;
  const { passed = [], follows = isDefiniteOrPossible } = search2;
  const [isPassed, isEdited] = [new Set(passed), new Set(search2.edited)];
  const isKnown = (node) => !isPassed.has(node) && !isRunUnseen(node) && (runs.knows(node) || !isEdited.has(node) && runs.knowsNeverRan(node));
  const reached = reachableFrom(
    code,
    (node) => isKnown(node) || isModule2(node) ? [] : node.incoming.filter(follows).map(({ from }) => from)
  );
  const nodes = [...reached];
  const entering = tests2.filter(({ roots }) => roots.some((root) => reached.has(root)));
  const loadersOf2 = (module) => (module.testCode && module.file.test ? definitelyLoadedBy : loadedBy)(module);
  return {
    functions: nodes.filter((node) => runs.knows(node)),
    tests: [...entering, ...testsIn(tests2, nodes.filter(isModule2), loadersOf2)]
  };
}
function isRunUnseen({ unit }) {
  return unit.kind === "function" && unit.exposesBody === true;
}
function isModule2({ hub, parent }) {
  return !hub && parent === null;
}

// src/analysis/recording/cached-results.ts
function findCacheUsers(runs, functions) {
  const shared = new Set(sharedRunsOf(runs, functions));
  const mayHaveRun = (node) => runs.knows(node) ? runs.ranNode(node).some((each) => shared.has(each)) : passesOn(node);
  const callers = reachableFrom(
    functions.filter(mayHaveRun),
    ({ incoming }) => incoming.flatMap((edge) => mayCall(edge) && mayHaveRun(edge.from) ? edge.from : [])
  );
  const changed = new Set(functions);
  const sourcesOf2 = (node) => changed.has(node) ? [] : directCallees(node, mayCall).filter((callee) => callers.has(callee));
  const caches = [.../* @__PURE__ */ new Set([...callers, ...hiddenCallers(runs, callers, shared)])].flatMap(
    (node) => cachesOf(runs.graph, node, sourcesOf2(node))
  );
  const parts = new TestParts();
  for (const [isUsedByName, some] of groupBy(caches, ({ users }) => users.some(({ hub }) => !hub))) {
    for (const ofClass of groupBy(some, ({ constructors }) => constructors[0]).values()) {
      const users = ofClass.flatMap((cache) => cache.users);
      const callers2 = findRecordedCallers(runs, users, isUsedByName ? { follows: isNoFrameworkLookup } : {});
      parts.addAll(testsUsing(runs, callers2, at(ofClass, 0).constructors));
    }
  }
  return parts;
}
function hiddenCallers(runs, callers, shared) {
  const hasKnownCaller = ({ incoming }) => incoming.some(({ kind, from }) => kind === "call" && (callers.has(from) || from.testCode));
  const entered = [...callers].filter(
    (node) => runs.knows(node) && !node.testCode && (isConstructor(node) || !hasKnownCaller(node))
  );
  const mayCache = memoize((node) => mayCacheAnyCode(runs.graph, node));
  return entered.flatMap((node) => {
    const own2 = runs.ranNode(node).filter((activity) => shared.has(activity));
    const candidates = (own2[0] ? runs.functionsRunBy(own2[0]) : []).filter(mayCache);
    return candidates.filter((candidate) => {
      const theirs = new Set(runs.ranNode(candidate));
      return own2.every((activity) => theirs.has(activity));
    });
  });
}
function testsUsing(runs, { functions, tests: tests2 }, constructors) {
  const using = sharedRunsOf(runs, functions);
  const building = new Set(constructors.flatMap((node) => runs.ranNode(node)));
  const withSharedObject = runs.testsOf(
    [...building].filter((activity) => runs.servesSeveral(activity)),
    (module) => importersOf(runs.graph, module)
  );
  const parts = runs.testsOf(using.filter((activity) => !building.has(activity)));
  parts.addAll(runs.testsOf(using), (test) => withSharedObject.has(test));
  for (const test of tests2)
    if (runs.recordOf(test)?.sharesProcess && mayLackOwnObject(runs, test, building, withSharedObject)) parts.add(test);
  return parts;
}
function importersOf({ tests: tests2 }, module) {
  const modules = reachableFrom(
    [module],
    ({ incoming }) => incoming.flatMap(
      ({ kind, from }) => kind === "load" && !from.hub && (from.parent === null || from.testCode) ? from.module : []
    )
  );
  return tests2.reduce((set, { roots, bit }) => roots.some((root) => modules.has(root)) ? set | bit : set, 0n);
}
function mayLackOwnObject(runs, test, building, withSharedObject) {
  const record2 = runs.recordOf(test);
  return withSharedObject.has(test) || !(record2 ? [record2, ...record2.cases] : []).some((each) => building.has(each));
}
function sharedRunsOf(runs, functions) {
  return functions.flatMap((node) => runs.ranNode(node)).filter((activity) => runs.isFollowedByOthers(activity));
}
function mayCall({ kind, runs, from, to }) {
  const { affected, likely } = EDGE_KINDS[kind];
  return affected === "definite" && likely && kind !== "implicit_member" && (runs || from.kind === "variable" || to.kind === "variable");
}
function passesOn({ hub, unit }) {
  return hub || unit.kind === "closure" || unit.kind === "variable";
}

// src/analysis/recording/recorded-impact.ts
function findRecordedImpact(runs, impacts) {
  const isAddedOrRemoved = findAddedOrRemoved(
    runs.graph.workspace.paths,
    impacts.map(({ edit }) => edit)
  );
  const seen = runs.testsOf(impacts.flatMap((impact) => activitiesMeeting(runs, impact, isAddedOrRemoved)));
  for (const impact of impacts) addUnknownLoaders(runs, impact, seen);
  const narrowed = new Set(impacts.filter((impact) => canNarrow(runs, impact)));
  const data = [...narrowed].filter((impact) => hasKnownReaders(runs, impact));
  const ran = impacts.flatMap(({ bodies }) => bodies).filter((node) => runs.knows(node));
  const changed = /* @__PURE__ */ new Set([...ran, ...data.flatMap((impact) => functionsThatRead(runs, impact))]);
  const inferred = testsOfCallers(runs, [...narrowed], changed);
  if (data.length > 0) {
    for (const test of runs.graph.tests) if (!test.file.language.toolchain.readsAreRecorded) inferred.add(test);
  }
  const rest = (impact) => ({
    ...impact,
    bodies: [],
    users: [],
    rebound: [],
    readers: [],
    referrers: unseenReferrers(runs, impact)
  });
  return {
    seen,
    cached: findCacheUsers(runs, [...changed]),
    inferred,
    remaining: impacts.map((impact) => narrowed.has(impact) ? rest(impact) : impact),
    narrowedData: data.map(({ edit }) => edit.file)
  };
}
function testsOfCallers(runs, impacts, changed) {
  const edited = impacts.flatMap(({ bodies }) => bodies);
  const passed = impacts.flatMap((impact) => withNewSignature(runs, impact));
  const found = [...groupBy(impacts, (impact) => edgeFilterFor(runs, impact))].map(
    ([follows, same]) => findRecordedCallers(
      runs,
      same.flatMap((impact) => [...impact.bodies, ...impact.users, ...unseenReaders(runs, impact)]),
      { edited, passed, follows }
    )
  );
  const [functions, tests2] = [found.flatMap((each) => each.functions), found.flatMap((each) => each.tests)];
  const parts = runs.testsOf(functions.flatMap((node) => runs.ranNode(node)));
  parts.addAll(
    findCacheUsers(
      runs,
      functions.filter((node) => !changed.has(node))
    )
  );
  for (const test of [...tests2, ...testsInOtherLanguages(runs.graph, functions)]) parts.add(test);
  return parts;
}
function testsInOtherLanguages({ tests: tests2, loadedBy }, functions) {
  return [...groupBy(functions, ({ file }) => file.language)].flatMap(
    ([language, nodes]) => testsIn(tests2, nodes, loadedBy).filter(({ file }) => file.language !== language)
  );
}
function activitiesMeeting(runs, { edit, bodies, modules }, isAddedOrRemoved) {
  const paths = unique([edit.file, edit.previousFile ?? edit.file]);
  const differsWhole = !edit.code || modules.some(({ file }) => file.path === edit.file);
  const names = new Set([...bodies.map(({ unit }) => unit), ...edit.removed].map(({ name }) => name));
  const current = new Set(runs.graph.nodesOf.get(edit.file)?.map((node) => runs.idOf(node)));
  const gone = runs.functionsIn(edit.file).filter((id) => !current.has(id) && names.has(partsOf(id)[1].replace(/#\d+\/\d+$/, "")));
  const newEntries = edit.status === "modified" ? [] : paths.flatMap((path) => [path, ...foldersAbove(path).filter(isAddedOrRemoved)]);
  return [
    ...[...bodies.map((node) => runs.idOf(node)), ...gone].flatMap((id) => runs.ran(id)),
    ...differsWhole ? paths.flatMap((path) => runs.using(path)) : [],
    ...[...paths, ...newEntries].flatMap((path) => runs.read(path)),
    ...newEntries.flatMap((entry) => runs.listed(posix23.dirname(entry)))
  ];
}
function addUnknownLoaders(runs, { edit, rebound: [module] }, seen) {
  if (module) seen.addAll(runs.testsOf(runs.using(edit.file)), ({ bit }) => (runs.graph.loadedBy(module) & bit) === 0n);
}
function canNarrow({ graph }, impact) {
  const { code, file, role } = impact.edit;
  return !(role === "test" && graph.workspace.files.get(file)?.test) && !(code && selectsWholePackage(graph, impact));
}

// src/analysis/recording/single-cases.ts
function casesToRun(runs, test, wanted) {
  const record2 = runs.recordOf(test);
  if (!record2?.byCase || mayDependOnOrder(runs, test)) return null;
  const pending = /* @__PURE__ */ new Set([...sharingFixture(runs, record2.cases), ...sharingVariable(runs, record2.cases)]);
  const needed = reachableFrom(wanted, (each) => {
    const groups = [...pending].filter((group) => group.has(each));
    for (const group of groups) pending.delete(group);
    return groups.flatMap((group) => [...group]);
  });
  const cases = record2.cases.filter((each) => needed.has(each));
  return cases.length < record2.cases.length ? cases : null;
}
function sharingFixture(runs, cases) {
  const isAskedFor = (setup) => runs.functionsRunBy(setup).some((node) => isFunction(node) && node.unit.fixture?.automatic === false);
  const mayHoldState = (setup) => isAskedFor(setup) || setup.ran.length > 0 && runs.testsOf([setup]).files.length === 1;
  const uses = groupBy(
    cases.flatMap((each) => each.uses.map((setup) => ({ each, setup }))),
    ({ setup }) => setup
  );
  return [...uses].flatMap(([setup, users]) => mayHoldState(setup) ? new Set(users.map(({ each }) => each)) : []);
}
function sharingVariable(runs, cases) {
  const writers = unique(cases.flatMap((each) => runs.functionsRunBy(each))).filter(
    (node) => storesOf(node).length > 0
  );
  return writers.flatMap((writer) => {
    const lazy2 = lazyStoresOf(writer).map(({ store }) => store);
    const readers = storesOf(writer).flatMap(
      (store) => lazy2.includes(store) ? [] : readersOf(runs.graph, writer, store)
    );
    if (readers.length === 0) return [];
    const using = new Set([writer, ...readers].flatMap((node) => runs.ranNode(node)));
    const isReadInTest = readers.some(({ unit }) => unit.kind === "test");
    return new Set(cases.filter((each) => isReadInTest || using.has(each)));
  });
}
function mayDependOnOrder({ graph }, { file }) {
  const { stores, values, imported, ordersTests = false } = file.facts;
  const variables = new Set(
    graph.nodesOf.get(file.path)?.filter(({ unit }) => unit.kind === "variable").map(simpleName)
  );
  const isShared = ({ holder, target, changesContents }) => holder === "module" ? !imported.includes(rootOf(values, target)) : changesContents && holder === "instance" && variables.has(namesOf3(file, target)[1] ?? "");
  return ordersTests || stores.some(isShared);
}

// src/analysis/recording/recorded-selection.ts
function selectWithRecording(runs, select, change, sinceRecording) {
  const { seen, cached, all: meeting, staticTests } = testsMeeting(runs, select, change);
  const incomplete = incompleteTests(runs);
  const outOfDate = sinceRecording ? testsMeeting(runs, select, sinceRecording).all : new TestParts();
  const parts = new TestParts();
  parts.addAll(meeting);
  for (const doubted2 of [incomplete, outOfDate]) parts.addAll(doubted2, (test) => staticTests.has(test));
  const { commit } = runs.recording;
  const name = `the recording of commit ${commit.slice(0, 7)}`;
  const affected = select(change, {
    selected: [
      [seen.files, `ran, loaded or read what changed, in ${name}`],
      [cached.files, "may use a result of the changed code that another test left in a cache or a variable"]
    ],
    mayBeAffected: (test) => parts.has(test),
    loadersOf: ({ file }) => runs.testsOf(runs.using(file.path), () => 0n).files
  });
  const selected = new Set(affected.tests);
  const count = (counts) => runs.graph.tests.filter(counts).length;
  const doubted = (test) => parts.has(test) && !meeting.has(test);
  const summary = {
    commit,
    by_recording: seen.files.length,
    by_analysis: selected.size - seen.files.length,
    left_out: count((test) => staticTests.has(test) && !selected.has(test)),
    out_of_date: count((test) => doubted(test) && !incomplete.has(test)),
    cases: affected.tests.flatMap((test) => casesRow(runs, test, parts))
  };
  const notes = notesOn(
    summary,
    count((test) => doubted(test) && incomplete.has(test)),
    name
  );
  const reasons = [
    ...selected.size === 0 && summary.left_out > 0 && affected.scripts.length === 0 ? [] : affected.reasons,
    ...notes
  ];
  return { affected: { ...affected, reasons }, summary };
}
function testsMeeting(runs, select, differences) {
  const { impacts, project } = differences;
  const { seen, cached, inferred, remaining, narrowedData } = findRecordedImpact(runs, impacts);
  const staticTests = new Set(select(differences).tests);
  const all = new TestParts();
  all.addAll(seen);
  all.addAll(cached);
  all.addAll(inferred, (test) => staticTests.has(test));
  const described = /* @__PURE__ */ new Set([...project.described, ...narrowedData]);
  for (const test of select({ impacts: remaining, project: { ...project, described } }).tests)
    if (staticTests.has(test)) all.add(test);
  return { seen, cached, all, staticTests };
}
function incompleteTests(runs) {
  const parts = runs.testsOf(activitiesOf(runs.recording).filter(({ unfollowed }) => unfollowed));
  for (const test of runs.graph.tests) {
    const record2 = runs.recordOf(test);
    if (record2?.outcome === "passed") continue;
    if (!record2?.byCase) parts.add(test);
    else for (const testCase of record2.cases) if (testCase.outcome !== "passed") parts.add(test, testCase);
  }
  return parts;
}
function casesRow(runs, test, parts) {
  const wanted = parts.casesOf(test);
  const cases = wanted && casesToRun(runs, test, wanted);
  const total = runs.recordOf(test)?.cases.length ?? 0;
  return cases ? [{ file: test.file.path, names: cases.map(({ name }) => name), total }] : [];
}
function notesOn({ left_out: leftOut, out_of_date: outOfDate }, incomplete, name) {
  const files = (count) => pluralise(count, "test file");
  return [
    leftOut > 0 && `${files(leftOut)} left out: nothing that changed was run, loaded or read, in ${name}.`,
    incomplete > 0 && `${files(incomplete)} not narrowed: the record is missing, or has a failure, a skip or a process that was not followed.`,
    outOfDate > 0 && `${files(outOfDate)} not narrowed: the record is out of date, because of other changes since that commit.`
  ].filter((note) => note !== false);
}

// src/analysis/project-files/effects.ts
import { posix as posix26 } from "node:path";

// src/analysis/project-files/effect-finder.ts
import { posix as posix25 } from "node:path";

// src/analysis/project-files/package-users.ts
import { posix as posix24 } from "node:path";
var ANY_NAME = "<any>";
var PackageUsers = class {
  #files;
  #change;
  #indexOf = memoize((ecosystem) => this.#index(ecosystem));
  #byProgram = /* @__PURE__ */ new Map();
  constructor({ files, roles, paths }, change) {
    this.#files = [...files.values()].filter(
      ({ path, language }) => !roles.isSkipped(path) || !language.files.isCopy(path, paths)
    );
    this.#change = change;
    for (const file of this.#files) {
      const words = file.facts.spawns.flatMap((spawn) => spawn.words).flatMap((word) => word.split(/\s+/));
      for (const program of unique(words.map((word) => posix24.basename(word)))) append(this.#byProgram, program, file);
    }
  }
  importing(ecosystem, name) {
    return this.#lookUp(ecosystem, "imported", name);
  }
  /** The files that have its name in a string, or in a command that they start. */
  naming(ecosystem, name) {
    return unique([...this.#lookUp(ecosystem, "named", name), ...this.#byProgram.get(name) ?? []]);
  }
  /** The files that import the tool or start it, and so may make it read its settings. */
  ofTool(tool) {
    const owners = this.#change.ecosystems.filter(
      ({ packaging }) => packaging.tools.some(({ name }) => name === tool.name)
    );
    return unique([
      ...owners.flatMap((ecosystem) => tool.packages.flatMap((name) => this.importing(ecosystem, name))),
      ...tool.words.flatMap((word) => this.#byProgram.get(word) ?? [])
    ]);
  }
  readingMetadata({ language, packaging }, kind) {
    return this.#files.filter((file) => file.language === language && packaging.readsMetadata(this.textOf(file), kind));
  }
  textOf({ path }) {
    return this.#change.texts.get(path) ?? "";
  }
  #lookUp(ecosystem, how, name) {
    const index = this.#indexOf(ecosystem)[how];
    const own2 = ecosystem.packaging.importNames(name).flatMap((each) => index.get(each) ?? []);
    return unique([...own2, ...index.get(ANY_NAME) ?? []]);
  }
  #index({ language, packaging }) {
    const index = { imported: /* @__PURE__ */ new Map(), named: /* @__PURE__ */ new Map() };
    for (const file of this.#files.filter((each) => each.language === language)) {
      const isParsed3 = !file.opaque && file.facts.problem === void 0;
      const { imported, named } = packaging.referencesIn(isParsed3 ? file.facts : null, this.textOf(file));
      for (const name of unique(imported)) append(index.imported, name, file);
      for (const name of unique(named)) append(index.named, name, file);
      if (!this.#change.texts.has(file.path)) append(index.named, ANY_NAME, file);
    }
    return index;
  }
};

// src/analysis/project-files/effect-finder.ts
function placeOf(folder) {
  return folder === "." ? "the repository" : folder;
}
var EffectFinder = class {
  graph;
  users;
  #change;
  #setUpBy;
  #packagesLoading = memoize(
    (folder) => new Set(testsOfPackage(this.graph, folder).map(({ file }) => file.package))
  );
  constructor(graph, change) {
    this.graph = graph;
    this.#change = change;
    this.users = new PackageUsers(graph.workspace, change);
    const importersOf2 = findImporters(graph.workspace);
    const isSetup = memoize((file) => this.#isSetup(file));
    this.#setUpBy = memoize(
      ({ path }) => importersOf2(path).flatMap((each) => graph.workspace.files.get(each) ?? []).find(isSetup)
    );
  }
  /** `start` is the reason up to the list of files. Code that sets tests up affects them without being loaded by them. */
  ofUsers(difference, start, found) {
    const users = found.filter((file) => !this.#isOnlyForTool(file));
    if (users.length === 0) return [];
    const setups = new Set(users.flatMap((user) => this.#setUpBy(user) ?? []));
    const loadedFirst = [...users].sort((a, b) => Number(this.isLoaded(b)) - Number(this.isLoaded(a)));
    return [
      {
        difference,
        users,
        reason: `${start} ${shortList(
          loadedFirst.map(({ path }) => path),
          3
        )}`
      },
      ...[...setups].map(({ path, package: folder }) => ({
        difference,
        folder,
        reason: `${start} ${path} or what that imports, which can affect any test of ${placeOf(folder)}`
      }))
    ];
  }
  /** A tool of the package in `folder` affects the tests whose run names it, and the code that uses it. */
  ofTool(difference, subject, tool, folder) {
    const users = this.users.ofTool(tool).filter(({ path }) => isWithin(path, folder) || tool.packages.length === 0);
    return [
      ...this.ofRuns(difference, subject, toolPattern(tool.words), folder, tool.followsImports),
      ...this.ofUsers(difference, `${subject} may be used by`, users)
    ];
  }
  /** The test runs in or around `folder` whose text matches. With `followsImports`, also those that load its code. */
  ofRuns(difference, subject, pattern, folder, followsImports = false) {
    return this.#change.runs.flatMap((run) => {
      const inner = isWithin(run.folder, folder) ? run.folder : folder;
      const isAround = isWithin(inner, run.folder);
      const word = isAround || followsImports ? pattern.exec(run.text)?.[0] : void 0;
      if (word === void 0 || !(isAround || this.#packagesLoading(folder).has(run.folder))) return [];
      const why = `the test run in ${run.file} names ${quoted(word)}`;
      return {
        difference,
        folder: inner,
        reason: `${subject} can affect any test of ${placeOf(inner)}, because ${why}`
      };
    });
  }
  isLoaded({ path }) {
    const module = this.graph.nodesOf.get(path)?.[0];
    return module !== void 0 && this.graph.loadedBy(module) !== 0n;
  }
  /** Those of `files` that a test of one of the packages can load. */
  loadedIn(packages, files) {
    const { nodesOf, loadedBy } = this.graph;
    return files.filter(
      ({ path }) => nodesOf.get(path)?.slice(0, 1).some((module) => (loadedBy(module) & this.#testsIn(packages)) !== 0n)
    );
  }
  #testsIn = memoize(
    (packages) => this.graph.tests.reduce((set, { file, bit }) => packages.has(file.package) ? set | bit : set, 0n)
  );
  /** A computed import could load `eslint.config.js`, but it is not there for that. */
  #isOnlyForTool({ path }) {
    const module = this.graph.nodesOf.get(path)?.[0];
    const isToolFile = toolOfFile(this.#change.tools, this.graph.workspace.roles, path) !== void 0;
    return isToolFile && (!module || this.graph.definitelyLoadedBy(module) === 0n);
  }
  /** A configuration at the top of a package, as `babel.config.js` is, or a script that a test command starts. */
  #isSetup({ path, role, package: folder }) {
    if (role !== "excluded" || toolOfFile(this.#change.tools, this.graph.workspace.roles, path)) return false;
    if (posix25.dirname(path) === folder) return true;
    const pattern = namePattern(relativeTo(folder, path).replace(/(?:\/index)?\.\w+$/, ""));
    return this.#change.runs.some((run) => isWithin(path, run.folder) && pattern.test(run.text));
  }
};

// src/analysis/project-files/update-effects.ts
function effectsOfUpdate(update, finder) {
  if (update.testedIn) return effectsInBuild(update, update.testedIn, finder);
  const { ecosystem, dependency, folder, isDirect, reaches } = update;
  const { packaging } = ecosystem;
  const name = dependency.alias ?? dependency.name;
  const subject = subjectOf(update);
  const mayBeTool = dependency.scope !== "runtime" || packaging.isTypesOnly(name);
  const tool = mayBeTool ? toolOfPackage(packaging.tools, dependency.name) : void 0;
  const importers = finder.users.importing(ecosystem, name).filter(({ path }) => reaches(path));
  const naming = finder.users.naming(ecosystem, name).filter((file) => reaches(file.path) && (isDirect && !tool || !isParsed2(file)));
  const loaders = packaging.isLoadedByName?.(name) ? naming.filter((file) => isLoadedCode(file, finder)) : [];
  const why = whyAnyTest(
    update,
    tool !== void 0,
    loaders.length > 0 || importers.some((file) => explainsUse(update, file, finder))
  );
  return [
    ...finder.ofUsers(update, `${subject} is imported by`, importers),
    ...finder.ofUsers(
      update,
      `${subject} is named in`,
      naming.filter((file) => !importers.includes(file))
    ),
    ...why ? [
      {
        difference: update,
        folder,
        reason: `${subject} in ${update.file} can affect any test of ${placeOf(folder)}, because ${why}`
      }
    ] : [],
    ...isDirect ? finder.ofRuns(update, subject, namePattern(name), folder) : [],
    ...tool && (isDirect || packaging.isTypesOnly(name)) ? finder.ofTool(update, subject, tool, folder) : []
  ];
}
function effectsInBuild(update, packages, finder) {
  const { ecosystem, dependency } = update;
  const effects = (how, users) => finder.ofUsers(update, `${subjectOf(update)} is ${how}`, finder.loadedIn(packages, users)).filter((effect) => effect.users);
  return [
    ...effects("imported by", finder.users.importing(ecosystem, dependency.name)),
    ...effects("named in", finder.users.naming(ecosystem, dependency.name))
  ];
}
function subjectOf({ what, cause, dependency, isGuess }) {
  if (cause === dependency.name) return what;
  return `${what} (${isGuess ? "perhaps " : ""}through ${quoted(dependency.name)})`;
}
function whyAnyTest({ ecosystem, dependency, isDirect }, isTool, isExplained) {
  const { name, scope } = dependency;
  const implicit = `a test run uses ${quoted(name)} without importing it`;
  if (ecosystem.packaging.isPlugin(name)) return implicit;
  if (!isDirect || isTool || scope === "tool") return null;
  if (scope === "build") return `the build uses ${quoted(name)}`;
  if (ecosystem.packaging.isImplicit(name)) return implicit;
  return isExplained ? null : `no import shows what uses ${quoted(name)}`;
}
function explainsUse({ dependency }, file, finder) {
  if (dependency.scope === "development" || finder.isLoaded(file)) return true;
  const isCompiled = linkerOf(finder.graph.workspace.linkers, file).tests.compilationsOf !== void 0;
  return file.role !== "excluded" && !isCompiled;
}
function isLoadedCode(file, finder) {
  return isParsed2(file) && !file.test && finder.isLoaded(file);
}
function isParsed2({ opaque, facts }) {
  return !opaque && facts.problem === void 0;
}

// src/analysis/project-files/sibling-effects.ts
function siblingEffects(effects, uses, finder) {
  const usesOf3 = groupBy(uses, ({ provider }) => provider);
  const updated = /* @__PURE__ */ new Map();
  const add = (update) => {
    const isPassedOn = update.isDirect && !update.testedIn && !["development", "tool"].includes(update.dependency.scope);
    if (isPassedOn && !updated.has(update.folder)) updated.set(update.folder, update);
  };
  for (const { difference } of effects) if (difference.kind === "update") add(difference);
  const found = [];
  for (const [provider, cause] of updated) {
    for (const { folder, dependency, ecosystem } of usesOf3.get(provider) ?? []) {
      const update = { ...cause, folder, dependency, ecosystem, reaches: (path) => isWithin(path, folder) };
      add(update);
      found.push(...effectsOfUpdate(update, finder).filter(({ users }) => !users));
    }
  }
  return found;
}

// src/analysis/project-files/effects.ts
function findEffects(graph, change) {
  if (change.differences.length === 0) return [];
  const finder = new EffectFinder(graph, change);
  const effects = change.differences.flatMap((difference) => effectsOf2(difference, finder));
  return [...effects, ...siblingEffects(effects, change.siblings, finder)];
}
function effectsOf2(difference, finder) {
  const { file, what } = difference;
  const { workspace } = finder.graph;
  const folders = (own2) => [own2, ...packagesNaming(workspace, [file])];
  switch (difference.kind) {
    case "inert":
    case "fields":
      return [];
    case "setting":
      return folders(difference.folder).map((folder) => ({
        difference,
        folder,
        reason: `${what} can affect any test of ${placeOf(folder)}`
      }));
    case "tool":
      return folders(workspace.roles.packageOf(file)).flatMap(
        (folder) => finder.ofTool(difference, what, difference.tool, folder)
      );
    case "metadata": {
      const { ecosystem, metadata, packageName } = difference;
      const mayMeanIt = (reader) => isWithin(reader.path, posix26.dirname(file)) || packageName !== void 0 && finder.users.naming(ecosystem, packageName).includes(reader);
      return finder.ofUsers(
        difference,
        `${what} may be read by`,
        finder.users.readingMetadata(ecosystem, metadata).filter(mayMeanIt)
      );
    }
    case "update":
      return effectsOfUpdate(difference, finder);
  }
}

// src/analysis/selection/causes.ts
function knownUse(file) {
  return { file, remedy: null };
}
function unknownEffect(file) {
  return { file, remedy: { condition: "If no test depends on that file", line: `ignore_changes: [${globFor(file)}]` } };
}
function computedLoad(file, loader) {
  const line = `computed_loads: [{ files: ${globFor(loader)}, loads: [] }]`;
  return { file, remedy: { condition: `To list what ${loader} loads by a computed name`, line } };
}
function globFor(path) {
  return JSON.stringify(path.replace(/[\\*?[\]{}()!+@|]/g, "\\$&"));
}

// src/analysis/selection/compilation.ts
function compileChecks(graph, impacts, selected) {
  const byPath = new Map(graph.tests.map((test) => [test.file.path, test]));
  const added = /* @__PURE__ */ new Set();
  for (const paths of unique(impacts.flatMap((impact) => compilationsOf(graph, impact)))) {
    const candidates = paths.flatMap((path) => byPath.get(path) ?? []);
    const [first] = candidates;
    if (first && !candidates.some((test) => selected.has(test) || added.has(test))) added.add(first);
  }
  return [...added];
}
function buildOnlyReasons(tests2) {
  const paths = tests2.filter(({ file }) => file.test?.buildOnly).map(({ file }) => file.path);
  return paths.length > 0 ? [`Only built, with no test to run: ${shortList(paths, 3)}.`] : [];
}
function compilationsOf({ workspace }, impact) {
  const redeclared = redeclaredBy(impact);
  return [...impact.bodies, ...impact.rebound, ...impact.including].flatMap(({ file, unit, testCode }) => {
    const isTopLevel = unit.kind === "module";
    const exposesBody = isTopLevel || unit.kind === "function" && unit.exposesBody === true;
    return linkerOf(workspace.linkers, file).tests.compilationsOf?.(file.path, {
      testCode,
      exposesBody,
      isTopLevel,
      redeclared
    }) ?? [];
  });
}
function redeclaredBy({ edit: { code }, bodies, users }) {
  const signatures = (code?.units ?? []).flatMap(
    ({ status, hasNewSignature }, index) => status === "modified" && hasNewSignature ? bodies[index]?.unit.name ?? [] : []
  );
  const names = code?.topLevel && code.topLevel !== "effects" ? code.topLevel.redeclared : [];
  const using = names.length > 0 ? users.filter(({ kind }) => kind === "variable" || kind === "class") : [];
  return [...signatures, ...names, ...using.map(({ unit }) => unit.name)];
}

// src/analysis/selection/docstrings.ts
function docstringReaders(graph, functions) {
  if (functions.length === 0) return [];
  const holders = functions.flatMap(
    ({ incoming }) => incoming.flatMap(({ kind, from }) => kind === "callback" || kind === "reference" ? from : [])
  );
  const readers = codeThatReadsDocstrings(graph);
  const { tests: tests2, reachedBy } = graph;
  const reachingAny = (nodes) => nodes.reduce((all, node) => all | reachedBy(node), 0n);
  const selected = reachingAny(holders) | reachingAny(functions) & reachingAny(readers);
  return tests2.filter(({ bit }) => (selected & bit) !== 0n);
}
function codeThatReadsDocstrings({ workspace, nodesOf }) {
  const names = [...workspace.linkers.keys()].flatMap(({ semantics }) => semantics.docstringReaders);
  return unique(names.flatMap((name) => workspace.filesWith(`name ${name}`))).flatMap(
    ({ path, facts, language }) => facts.sites.flatMap(({ kind, unit, value: id }) => {
      const value = at(facts.values, id);
      const reads = kind !== "write" && "name" in value && language.semantics.docstringReaders.includes(value.name);
      return reads ? at(nodesOf.get(path) ?? [], unit) : [];
    })
  );
}

// src/analysis/selection/load-checks.ts
function loadingTests(graph, modules, selected, recordedLoaders = () => []) {
  if (modules.length === 0) return [];
  const byFile = new Map(graph.tests.map((test) => [test.file, test]));
  const added = /* @__PURE__ */ new Set();
  for (const module of modules) {
    const importers = [...reachableFrom([module], topLevelImporters)];
    const byImport = importers.flatMap(({ file }) => byFile.get(file) ?? []).filter((test) => isRunnable(test.file) && !mocksAny(graph, test, importers));
    const loaders = [...byImport, ...recordedLoaders(module)];
    if (loaders.some((test) => selected.has(test) || added.has(test))) continue;
    const chosen = loaders.find(({ file }) => !isEndToEnd(file)) ?? loaders[0];
    for (const test of chosen ? [chosen] : testsIn(graph.tests, [module], graph.loadedBy)) added.add(test);
  }
  return [...added];
}
function topLevelImporters({ incoming }) {
  return incoming.flatMap(({ kind, from }) => kind === "load" && from.parent === null && !from.hub ? from : []);
}
function mocksAny({ mocksOf }, { cases }, modules) {
  const sets = new Set(cases.flatMap((testCase) => mocksOf(testCase) ?? []));
  return [...sets].some((set) => modules.some((module) => set.has(module)));
}

// src/analysis/selection/possible-loads.ts
import { posix as posix27 } from "node:path";
function describePossibleLoads(graph, tests2, targets) {
  const leading = nodesLeadingTo(targets, isDefiniteOrPossible);
  const all = tests2.reduce((set, { bit }) => set | bit, 0n);
  const isReached = (node) => (graph.reachedBy(node) & all) !== 0n;
  const loadersOf2 = (node) => node.incoming.filter(({ kind, from }) => kind === "possible_load" && !from.hub).map(({ from }) => from);
  const countOf = (node) => testsIn(tests2, [node], graph.reachedBy).length;
  const places = unique([...leading].filter((node) => node.hub && isReached(node)).flatMap(loadersOf2)).filter(isReached).sort((a, b) => a.id - b.id).map((node) => ({ count: countOf(node), ...placeOf2(node) })).sort((a, b) => b.count - a.count);
  const list = shortList(unique(places.map(({ description }) => description)), 3);
  return { description: list || "code that cannot be followed", loader: places[0]?.loader };
}
function placeOf2({ file, unit }) {
  const { path, facts, opaque } = file;
  const isOwn = (fact) => at(facts.units, fact.unit) === unit;
  const load = facts.imports.find((each) => each.kind === "computed" && isOwn(each));
  const spawn = facts.spawns.find(isOwn);
  if (load) return { description: `the computed load at ${path}:${load.line}`, loader: path };
  if (spawn) return { description: `the program started at ${path}:${spawn.line}`, loader: path };
  return { description: opaque ? `${path}, which cannot be analysed` : `what a framework or server loads for ${path}` };
}
function findScriptsThatMayRun({ workspace }) {
  const users = lazy(() => [...workspace.files.values()].filter(({ role }) => role !== "excluded"));
  const isStarted = memoize((path) => {
    const { name, base } = posix27.parse(path);
    const tasks = [...workspace.projectTexts.values()].flatMap(
      (text) => text.split("\n").filter((line) => line.includes(base))
    );
    return users().some(
      ({ facts }) => facts.strings.some(([, text]) => posix27.parse(text).name === name) || facts.spawns.some(
        ({ words }) => words.some((word) => word.includes(name) || tasks.some((line) => line.includes(`"${word}"`)))
      )
    );
  });
  const isScript = ({ file, module }) => file.role === "excluded" && module.incoming.every(({ from }) => from.hub && from.incoming.every((edge) => mayLoadAnything(edge.from)));
  return (code) => !isScript(code) || isStarted(code.file.path);
}
function mayLoadAnything({ file: { facts, implicitLoads, declaredLoads } }) {
  const hasPattern = facts.imports.some(({ kind, specifier }) => kind === "computed" && specifier !== "*");
  return !hasPattern && declaredLoads === null && !implicitLoads.some(isPossibleLoad);
}

// src/analysis/selection/type-builds.ts
function testsThatBuild(graph, impacts, selected) {
  const edited = impacts.filter(({ edit }) => edit.code?.harmless.includes("types"));
  if (edited.length === 0) return [];
  const buildsOf = ({ file }) => file.test?.runners.filter(({ setup = [] }) => setup.length > 0) ?? [];
  const building = new Map(
    graph.tests.filter((test) => buildsOf(test).length > 0).map((test) => [test.file.path, test])
  );
  if (building.size === 0) return [];
  const importersOf2 = (path) => graph.workspace.importersOf(path).map((file) => file.path);
  const built = new Set([...selected].flatMap(buildsOf));
  return edited.flatMap(({ edit }) => {
    const nearestFirst = [...reachableFrom([edit.file], importersOf2)];
    const test = building.get(nearestFirst.find((path) => building.has(path)) ?? "");
    if (!test || buildsOf(test).every((runner) => built.has(runner))) return [];
    for (const runner of buildsOf(test)) built.add(runner);
    return test;
  });
}

// src/analysis/selection/code-rules.ts
function* definiteUsers(graph, impacts) {
  const edited = impacts.filter(({ modules, bodies }) => modules.length + bodies.length > 0);
  const running = testsByImpact(graph, edited, "definite", ({ bodies }) => bodies);
  for (const [impact, tests2] of running)
    running.set(impact, unique([...tests2, ...testsIn(graph.tests, impact.modules, graph.definitelyLoadedBy)]));
  yield selectedBy(running, `can load or run what changed in ${filesOf(edited)}`, knownUse);
  const rebound = impacts.filter(({ users }) => users.length > 0);
  yield selectedBy(
    nameUsers(graph, rebound, "definite"),
    `can use a top-level name that changed in ${filesOf(rebound)}`,
    knownUse
  );
  const read = impacts.filter(({ readers }) => readers.length > 0);
  yield selectedBy(
    testsByImpact(graph, read, "definite", ({ readers }) => readers),
    `may read ${filesOf(read)}, because code that they can run names the file, its folder or its extension`,
    unknownEffect
  );
  const documented = impacts.filter((impact) => impact.documented.length > 0);
  const functions = documented.flatMap((impact) => impact.documented);
  const cause = documented[0] && knownUse(documented[0].edit.file);
  yield [docstringReaders(graph, functions), `may read a docstring that changed in ${filesOf(documented)}`, cause];
}
function* possibleUsers2(graph, impacts, selectedSoFar) {
  const mayRun = findScriptsThatMayRun(graph);
  const codeOf2 = ({ modules, bodies, readers }) => [...modules, ...bodies, ...readers.filter(mayRun)];
  const [running, using] = [testsByImpact(graph, impacts, "possible", codeOf2), nameUsers(graph, impacts, "possible")];
  for (const [impact, tests3] of running)
    running.set(
      impact,
      [...tests3, ...using.get(impact) ?? []].filter((test) => !selectedSoFar.has(test))
    );
  const tests2 = unique([...running.values()].flat());
  if (tests2.length === 0) return;
  const { description, loader } = describePossibleLoads(
    graph,
    tests2,
    impacts.flatMap((each) => [...codeOf2(each), ...each.users])
  );
  yield selectedBy(
    running,
    `may run the changed code through ${description}`,
    (file) => loader === void 0 ? unknownEffect(file) : computedLoad(file, loader)
  );
}
function* loadChecks(graph, impacts, selectedSoFar, recordedLoaders) {
  yield [compileChecks(graph, impacts, selectedSoFar), "so that the change is at least compiled"];
  yield [testsThatBuild(graph, impacts, selectedSoFar), "so that the build which comes first checks the changed types"];
  const interpreted = impacts.filter(({ rebound }) => rebound.some(({ file }) => file.language.semantics.libraryOf));
  const modules = interpreted.flatMap(({ rebound }) => rebound);
  yield [
    loadingTests(graph, modules, selectedSoFar, recordedLoaders),
    `to check that ${filesOf(interpreted)} can still be loaded`
  ];
}
function testsReaching(graph, modules, code, certainty) {
  const { tests: tests2 } = graph;
  const { loadedBy, reachedBy } = searchesOf(graph, certainty);
  return [...testsIn(tests2, modules, loadedBy), ...testsIn(tests2, code, reachedBy)];
}
function testsByImpact(graph, impacts, certainty, codeOf2) {
  const { reachedBy } = searchesOf(graph, certainty);
  return new Map(impacts.map((impact) => [impact, testsIn(graph.tests, codeOf2(impact), reachedBy)]));
}
function nameUsers(graph, impacts, certainty) {
  const { loadedBy } = searchesOf(graph, certainty);
  const reaching = testsByImpact(graph, impacts, certainty, ({ users }) => users);
  return new Map([...reaching].map(([impact, tests2]) => [impact, testsIn(tests2, impact.rebound, loadedBy)]));
}
function selectedBy(byImpact, reason, causeOf2) {
  const [widest] = [...byImpact].sort(([, a], [, b]) => b.length - a.length);
  return [[...byImpact.values()].flat(), reason, widest && causeOf2(widest[0].edit.file)];
}
function searchesOf(graph, certainty) {
  return certainty === "definite" ? { loadedBy: graph.definitelyLoadedBy, reachedBy: graph.definitelyReachedBy } : graph;
}
function filesOf(impacts) {
  const files = impacts.map(({ edit }) => edit.file);
  return shortList(files, 3);
}

// src/analysis/selection/project-rules.ts
var MAX_SENTENCES = 3;
function* usersOfProjectFiles(graph, effects, selected) {
  const rest = [];
  let sentences = 0;
  for (const effect of effects.filter(({ users }) => users)) {
    const tests2 = testsLoading(graph, [effect]);
    if (tests2.every((test) => selected.has(test))) continue;
    if (sentences++ < MAX_SENTENCES) yield [tests2, effect.reason, knownUse(effect.difference.file)];
    else rest.push(effect);
  }
  const changes = unique(rest.map(({ difference }) => difference.what));
  yield [
    testsLoading(graph, rest),
    `can load code that uses ${shortList(changes, 3)}`,
    rest[0] && knownUse(rest[0].difference.file)
  ];
}
function packagesOfProjectFiles(graph, effects) {
  const groups = [...groupBy(effects, ({ folder }) => folder)];
  const depth = (folder = "") => folder === "." ? 0 : folder.split("/").length;
  return groups.sort(([a], [b]) => depth(a) - depth(b)).flatMap(
    ([folder, [first]]) => folder && first ? [[testsOfPackage(graph, folder), first.reason, unknownEffect(first.difference.file)]] : []
  );
}
function findUpdatedImports(effects) {
  const names = /* @__PURE__ */ new Map();
  for (const { difference, users = [] } of effects)
    if (difference.kind === "update" && !difference.isGuess)
      for (const { path } of users) getOrCreate(names, path, () => difference.dependency.name);
  return ({ file }) => {
    const user = [file.path, ...file.importedPaths].find((path) => names.has(path));
    return user === void 0 ? void 0 : { name: names.get(user) ?? "", through: user === file.path ? null : user };
  };
}
function testsLoading({ tests: tests2, nodesOf, loadedBy }, effects) {
  const byPackages = groupBy(
    effects,
    ({ difference }) => difference.kind === "update" ? difference.testedIn : void 0
  );
  return [...byPackages].flatMap(([packages, same]) => {
    const modules = same.flatMap(({ users = [] }) => users).flatMap(({ path }) => nodesOf.get(path)?.slice(0, 1) ?? []);
    return testsIn(tests2, modules, loadedBy).filter(({ file }) => packages?.has(file.package) ?? true);
  });
}
function harmlessDifferencesOf({ described, differences }, file) {
  if (!described.has(file)) return null;
  const own2 = differences.filter((difference) => difference.file === file);
  const updates = own2.filter((each) => each.kind === "update");
  const named = [...groupBy(updates, ({ what }) => what).values()].flatMap((same) => same.slice(0, 1).map(subjectOf));
  const others = own2.filter(({ kind }) => !["update", "inert", "fields"].includes(kind)).map(({ what }) => what);
  const phrases = [...others, ...named.length > 0 ? [`${shortList(named, 2)} in ${file}`] : []];
  const fallback = own2.find(({ kind }) => kind === "fields") ?? own2[0];
  return phrases.length > 0 || !fallback ? phrases : [fallback.what];
}

// src/analysis/selection/reason-for-none.ts
var MAX_PHRASES = 4;
var CHECKS = /* @__PURE__ */ new Map([
  ["types", "the type checker"],
  ["formatting", "the formatter's check"]
]);
function reasonForNone(graph, impacts, project) {
  if (impacts.length === 0) return "Nothing changed, or only what ignore_changes lists.";
  if (graph.tests.length === 0) return reasonForNoTests(graph, impacts);
  const phrases = new Map(impacts.map((impact) => [impact, harmlessPhrasesOf(impact, project)]));
  const others = impacts.filter((impact) => phrases.get(impact) === null);
  if (others.length === 0) return onlyChanged(unique([...phrases.values()].flatMap((each) => each ?? [])));
  const doubt = doubtAboutNone(graph, others);
  return doubt ? `No test file is known to run the changed code, but ${doubt}.` : "No test file can run the changed code.";
}
function reasonForNoTests(graph, impacts) {
  const names = languagesWithTests(graph).map(({ name }) => name);
  if (names.length === 0)
    return "No test files were found. If there are some, set test_roots or test_patterns in .github/testreach.yml.";
  if (changesToUnknownTests(graph, impacts).length === 0) return onlyChanged(["prose"]);
  return `The tests are in ${listOf2(names)}, so they are not analysed, and any of them may be affected.`;
}
function onlyChanged(phrases) {
  const checks = phrases.flatMap((phrase) => CHECKS.get(phrase) ?? []);
  return `Only ${listOf2(phrases)} changed.${checks.length > 0 ? ` Run ${checks.join(" and ")} instead of the tests.` : ""}`;
}
function harmlessPhrasesOf(impact, project) {
  const { role, code, file } = impact.edit;
  if (role === "prose") return ["prose"];
  if (isDeclarationFile(file)) return ["types"];
  if (code && !changesCode(impact)) return code.harmless.length > 0 ? code.harmless : ["formatting"];
  return harmlessDifferencesOf(project, file);
}
function listOf2(phrases) {
  const sorted = [
    ...phrases.filter((each) => !each.includes(" ")).sort(),
    ...phrases.filter((each) => each.includes(" "))
  ];
  if (sorted.length > MAX_PHRASES) return shortList(sorted, MAX_PHRASES);
  return [sorted.slice(0, -1).join(", "), sorted.at(-1)].filter(Boolean).join(" and ");
}
function doubtAboutNone({ workspace }, impacts) {
  const isAnalysed = ({ edit }) => languageOf(edit.file) !== void 0 && edit.role !== "other";
  const others = impacts.filter((impact) => !isAnalysed(impact));
  if (others.length > 0) return `the effect of ${filesOf(others)} is not analysed`;
  const [tests2] = [...workspace.linkers.values()].flatMap((linker) => linker.tests.unanalysed);
  return tests2 ? `the tests that ${tests2.option} adds are not analysed` : null;
}

// src/analysis/selection/unknown-loads.ts
import { posix as posix28 } from "node:path";
var TOOL_FOLDER = /(?:^|\/)(?:\.[^/]+|docs?|examples?)\//;
function findUnknownLoads(graph, impacts) {
  const unloaded = impacts.filter((impact) => isCodeThatNoTestLoads(graph, impact));
  return [
    ...throughSettings(graph, unloaded),
    ...throughEvaluation(graph, unloaded),
    ...throughUnreadFiles(graph, impacts, new Set(unloaded))
  ];
}
function isCodeThatNoTestLoads(graph, impact) {
  const { edit } = impact;
  if (!languageOf(edit.file) || edit.role === "other" || edit.heldTests || isDeclarationFile(edit.file)) return false;
  const isEdited = edit.status === "deleted" || changesCode(impact);
  return isEdited && editedNodes(impact).every((node) => graph.definitelyLoadedBy(node) === 0n);
}
function throughSettings(graph, unloaded) {
  const { linkers, invalidFiles } = graph.workspace;
  const invalidIn = ({ files }) => [...invalidFiles.keys()].filter(files.isProjectFile).sort(compareText).map((path) => ({ folder: posix28.dirname(path), description: `a setting in ${path}` }));
  return [...linkers].flatMap(
    ([language, { unknownLoaders: unknownLoaders2 }]) => [...unknownLoaders2, ...invalidIn(language)].flatMap(({ folder, description }) => {
      const loaded = unloaded.filter(({ edit }) => languageOf(edit.file) === language && isWithin(edit.file, folder));
      return loaded.length > 0 ? { description, loaded, tests: testsOfPackage(graph, folder) } : [];
    })
  );
}
function throughEvaluation(graph, unloaded) {
  const { workspace, tests: tests2, nodesOf, loadedBy } = graph;
  return (unloaded.length > 0 ? workspace.filesWith("reads") : []).flatMap((file) => {
    if (!runsUnknownFiles(workspace, file)) return [];
    const loaded = unloaded.filter(
      ({ edit }) => edit.package === file.package && languageOf(edit.file) === file.language
    );
    const description = `the text that ${file.path} runs as code`;
    const module = nodesOf.get(file.path)?.slice(0, 1) ?? [];
    return loaded.length > 0 ? { description, loaded, tests: testsIn(tests2, module, loadedBy) } : [];
  });
}
function throughUnreadFiles(graph, impacts, unloaded) {
  const mayLoad = (impact, { path, modules, readers }) => {
    if (modules.length + readers.length > 0 || TOOL_FOLDER.test(path)) return false;
    if (!languageOf(impact.edit.file)) return isStyleSheetOrTemplate(path);
    const isBesideCode = posix28.dirname(path) !== graph.workspace.roles.packageOf(path);
    return unloaded.has(impact) && impact.edit.role === "source" && isSettingsFile(path) && isBesideCode;
  };
  return unique(impacts.flatMap(({ referrers }) => referrers)).flatMap((referrer) => {
    const loaded = impacts.filter((impact) => impact.referrers.includes(referrer) && mayLoad(impact, referrer));
    if (loaded.length === 0) return [];
    const { path } = referrer;
    return { description: path, loaded, tests: testsOfPackage(graph, graph.workspace.roles.packageOf(path)) };
  });
}

// src/analysis/selection/unknown-scripts.ts
function scriptsWithoutTests({ workspace, tests: tests2 }, impacts) {
  const changed = impacts.filter(
    (impact) => impact.edit.role !== "prose" && (!impact.edit.code || changesCode(impact))
  );
  return [...workspace.linkers.values()].flatMap((linker) => linker.tests.unknownScripts ?? []).filter(({ folder }) => changed.some(({ edit }) => isWithin(edit.file, folder))).filter(({ folder }) => !tests2.some(({ file }) => isWithin(file.path, folder) && isRunnable(file))).map(({ runner }) => runner);
}

// src/analysis/selection/affected-tests.ts
function affectedTests(graph, impacts, testNames, triggers, project = NO_PROJECT_CHANGE, recorded) {
  const effects = findEffects(graph, project);
  const selected = /* @__PURE__ */ new Set();
  const reasons = [];
  let main = { count: 0, cause: null };
  const add = ([tests3, reason, cause]) => {
    const added = unique(tests3).filter((test) => !selected.has(test));
    if (added.length > 0)
      reasons.push(`${pluralise(added.length, selected.size > 0 ? "more test file" : "test file")}: ${reason}.`);
    for (const test of added) selected.add(test);
    if (added.length > main.count) main = { count: added.length, cause: cause ?? null };
  };
  recorded?.selected.forEach(add);
  for (const [tests3, ...why] of applyRules(graph, impacts, testNames, triggers, { ...project, effects }, selected)) {
    add([recorded ? tests3.filter(recorded.mayBeAffected) : tests3, ...why]);
    if (selected.size === graph.tests.length) break;
  }
  for (const check2 of loadChecks(graph, impacts, selected, recorded?.loadersOf)) add(check2);
  const tests2 = graph.tests.filter((test) => selected.has(test));
  reasons.push(...buildOnlyReasons(tests2));
  const withoutRunner = tests2.filter(({ file }) => !isRunnable(file)).map(({ file }) => file.path);
  if (withoutRunner.length > 0)
    reasons.push(
      `No command runs ${shortList(withoutRunner, 3)}, which the runner's configuration leaves out. Set test_commands if it should.`
    );
  const scripts = scriptsWithoutTests(graph, impacts);
  if (scripts.length > 0) reasons.push("A test script is run whole, because none of its test files was recognised.");
  if (reasons.length === 0) reasons.push(reasonForNone(graph, impacts, project));
  return { tests: tests2, reasons, scripts, mainCause: main.cause, effects };
}
function* applyRules(graph, impacts, testNames, triggers, { described, effects }, selectedSoFar) {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedSource = edited.filter(({ edit }) => edit.role === "source");
  yield [graph.tests.filter(({ file }) => editedFiles.has(file.path) && file.role === "test"), "changed"];
  yield* definiteUsers(graph, impacts);
  yield testsUsingReferrers(graph, impacts);
  yield [impacts.flatMap(({ edit }) => snapshotOwners(graph, edit.file)), "a snapshot changed"];
  yield* triggers.map((trigger) => triggeredTests(graph, impacts, trigger));
  yield* usersOfProjectFiles(graph, effects, selectedSoFar);
  yield* packagesOfProjectFiles(graph, effects);
  yield* wholePackages(
    graph,
    impacts.filter(({ edit }) => !described.has(edit.file))
  );
  yield* possibleUsers2(graph, impacts, selectedSoFar);
  yield* unknownLoaders(graph, impacts);
  yield [editedSource.flatMap(({ edit }) => testNames.namedAfter(edit.file)), "named after a changed file"];
}
function testsUsingReferrers(graph, impacts) {
  const isUsed = ({ modules: modules2, readers: readers2 }) => modules2.length + readers2.length > 0;
  const named = impacts.filter(({ referrers }) => referrers.some(isUsed));
  const used = unique(named.flatMap(({ referrers }) => referrers.filter(isUsed)));
  const [modules, readers] = [used.flatMap((each) => each.modules), used.flatMap((each) => each.readers)];
  const paths = used.map(({ path }) => path);
  return [
    testsReaching(graph, modules, readers, "possible"),
    `may use ${filesOf(named)} through ${shortList(paths, 3)}`,
    named[0] && unknownEffect(named[0].edit.file)
  ];
}
function unknownLoaders(graph, impacts) {
  return findUnknownLoads(graph, impacts).map(({ tests: tests2, loaded, description }) => [
    tests2,
    `${filesOf(loaded)} may be loaded through ${description}, which cannot be followed`,
    loaded[0] && unknownEffect(loaded[0].edit.file)
  ]);
}
function triggeredTests(graph, impacts, { files, tests: tests2 }) {
  const [isTrigger, isTriggered] = [globMatcher(files), globMatcher(tests2)];
  const triggering = impacts.filter(({ edit }) => isTrigger(edit.file) || isTrigger(edit.previousFile ?? edit.file));
  const triggered = triggering.length > 0 ? graph.tests.filter(({ file }) => isTriggered(file.path)) : [];
  return [
    triggered,
    `test_triggers selects them for ${filesOf(triggering)}`,
    triggering[0] && knownUse(triggering[0].edit.file)
  ];
}
function wholePackages(graph, impacts) {
  const broad = impacts.filter((impact) => selectsWholePackage(graph, impact));
  return [...groupBy(broad, (impact) => packageFolderOf(graph, impact))].map(([folder, own2]) => [
    testsOfPackages(graph, folder, own2),
    `${filesOf(own2)} can affect any test of ${folder === "." ? "the repository" : folder} in ways that imports do not show`,
    own2[0] && unknownEffect(own2[0].edit.file)
  ]);
}

// src/graph/search/likeliest.ts
var BUCKETS_PER_HALVING = 64;
var MIN_WEIGHT = 2 ** -20;
function likeliestRoutes(targets, weightOf = (edge) => edge.weight) {
  const best = /* @__PURE__ */ new Map();
  const buckets = [];
  const enqueue = (route) => {
    best.set(route.node, route);
    const bucket = Math.floor(-Math.log2(route.weight) * BUCKETS_PER_HALVING) + 1;
    buckets[bucket] ??= [];
    buckets[bucket].push(route);
  };
  for (const node of targets) enqueue({ node, weight: 1, next: null });
  for (const bucket of buckets) {
    for (const route of bucket ?? []) {
      if (best.get(route.node) !== route) continue;
      for (const edge of route.node.incoming) {
        const weight = route.weight * weightOf(edge);
        if (EDGE_KINDS[edge.kind].likely && weight > (best.get(edge.from)?.weight ?? MIN_WEIGHT))
          enqueue({ node: edge.from, weight, next: { edge, route } });
      }
    }
  }
  return best;
}
function edgesOf(route) {
  const edges = [];
  for (let { next } = route; next; next = next.route.next) edges.push(next.edge);
  return edges;
}
function likeliestFirst(a, b) {
  return b.weight - a.weight || a.node.id - b.node.id;
}

// src/analysis/selection/ranking-signals.ts
import { posix as posix30 } from "node:path";

// src/analysis/selection/routes.ts
var MAX_SEARCHES = 32;
var UNUSED_CLASS = 0.1;
var LOAD_OF_CONSTANT = 0.1;
function routesToChange(graph, impacts) {
  const targets = targetsOf(impacts);
  const perSearch = Math.ceil(targets.length / MAX_SEARCHES);
  const byTest = /* @__PURE__ */ new Map();
  for (let start = 0; start < targets.length; start += perSearch) {
    const found = routesTo(targets.slice(start, start + perSearch));
    for (const { test, cases } of casesAmong(graph.tests, found.keys())) {
      const adjusted = cases.flatMap((node) => adjustedFor(graph, test, found.get(node)) ?? []);
      if (adjusted.length > 0) append(byTest, test, adjusted.sort(likeliestFirst));
    }
  }
  return byTest;
}
function routesTo(targets) {
  const loadFactor = targets.every(({ unit }) => unit.kind === "variable") ? LOAD_OF_CONSTANT : 1;
  return likeliestRoutes(targets, ({ kind, weight }) => kind === "load" ? weight * loadFactor : weight);
}
function targetsOf(impacts) {
  const changed = impacts.flatMap(({ bodies, declarations }) => [...bodies, ...declarations]).filter((node) => !(node.testCode && node.file.test));
  const readers = impacts.flatMap((impact) => impact.edit.code ? [] : specificReaders(impact));
  return unique([...changed, ...readers]);
}
function adjustedFor(graph, { bit }, route) {
  const mocked = graph.mocksOf(route.node);
  let { weight } = route;
  for (const edge of edgesOf(route)) {
    const { to } = edge;
    if (mocked?.has(to)) return null;
    if (needsOwnerClass(edge) && to.has(TRAITS.method) && (graph.usedBy(to.ownerClass) & bit) === 0n)
      weight *= UNUSED_CLASS;
  }
  return { ...route, weight };
}

// src/analysis/selection/title-similarity.ts
import { posix as posix29 } from "node:path";
var IN_TITLE = 0.6;
function titleSimilarity(names, tests2, suiteSize) {
  const wanted = new Set(names.flatMap(wordsOf));
  if (wanted.size === 0) return () => 0;
  const mayMatch = new RegExp([...wanted].map((word) => [...word.slice(0, 3)].join("[^a-z]*")).join("|"), "i");
  const weightsOf = new Map(tests2.map((test) => [test, weightsIn(test, mayMatch)]));
  const rarityOf = memoize((word) => {
    const files = tests2.filter((test) => weightsOf.get(test)?.has(word)).length;
    return files === 0 ? 0 : Math.log(1 + suiteSize / files);
  });
  const similarities = names.map((name) => {
    const words = unique(wordsOf(name));
    const total = sum(words.map(rarityOf));
    return (test) => total === 0 ? 0 : sum(words.map((word) => rarityOf(word) * (weightsOf.get(test)?.get(word) ?? 0))) / total;
  });
  return (test) => Math.max(0, ...similarities.map((similarity) => similarity(test)));
}
function weightsIn({ roots, file }, mayMatch) {
  const names = roots.map(({ unit }) => unit.name).filter((name) => mayMatch.test(name));
  const titles = unique(names.flatMap((name) => name.split(" > "))).filter((title) => mayMatch.test(title));
  const weights = new Map(titles.flatMap(wordsOf).map((word) => [word, IN_TITLE]));
  for (const word of wordsOf(posix29.parse(file.path).name)) weights.set(word, 1);
  return weights;
}
function wordsOf(text) {
  const words = (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map(
    (word) => word.toLowerCase().replace(/(?<=...)s$/, "")
  );
  return [...words, ...words.slice(1).map((word, index) => words[index] + word)];
}

// src/analysis/selection/ranking-signals.ts
var MAX_COMPARED_NAMES = 32;
function collectSignals(graph, impacts, affected, testNames, effects) {
  const edited = impacts.filter(changesCode);
  const editedFiles = new Set(edited.map(({ edit }) => edit.file));
  const editedTests = new Set(edited.filter(changesTests).map(({ edit }) => edit.file));
  const folders = new Set([...editedFiles].map((file) => posix30.dirname(file)));
  const subjects = new Set([...editedFiles].map((file) => subjectFolders(file).join("/")));
  const namedAfter = sourcesByTestName(edited, testNames);
  const deletedImports = deletedFilesByImporter(edited);
  const loaders = loadersOf(graph, edited, affected);
  const routes = routesToChange(graph, impacts);
  const similarityOf = similarityToChange(graph, edited, affected);
  const updatedImportOf = findUpdatedImports(effects);
  return (test) => {
    const { path } = test.file;
    const imported = test.file.importedPaths.filter((file) => editedFiles.has(file) && file !== path);
    const isUnchanged2 = !editedFiles.has(path);
    return {
      edited: editedTests.has(path),
      namedAfter: namedAfter.get(test) ?? [],
      imports: unique([...imported, ...deletedImports.get(path) ?? []]),
      updated: updatedImportOf(test),
      loads: isUnchanged2 && loaders.get(test) || null,
      sameFolder: isUnchanged2 && folders.has(posix30.dirname(path)),
      parallelFolder: subjects.has(subjectFolders(path).join("/")),
      titleSimilarity: similarityOf(test),
      routes: routes.get(test) ?? []
    };
  };
}
function sourcesByTestName(edited, testNames) {
  const sources = /* @__PURE__ */ new Map();
  for (const { edit } of edited)
    for (const test of edit.role === "source" ? testNames.namedAfter(edit.file) : []) append(sources, test, edit.file);
  return sources;
}
function deletedFilesByImporter(edited) {
  const deleted = /* @__PURE__ */ new Map();
  for (const { edit, modules } of edited)
    for (const { file } of modules)
      if (file.path !== edit.file) append(deleted, file.path, edit.previousFile ?? edit.file);
  return deleted;
}
function loadersOf(graph, edited, affected) {
  const changed = edited.flatMap(editedNodes);
  const loaders = /* @__PURE__ */ new Map();
  for (const test of testsIn(affected, changed, graph.loadedBy)) loaders.set(test, "possibly");
  for (const test of testsIn(affected, changed, graph.definitelyLoadedBy)) loaders.set(test, "definitely");
  return loaders;
}
function similarityToChange(graph, edited, affected) {
  const functions = edited.flatMap(({ edit, bodies }) => [
    ...bodies.filter(isSourceFunction).map(({ unit }) => unit),
    ...edit.removed
  ]);
  const names = functions.slice(0, MAX_COMPARED_NAMES).map(({ name }) => name);
  return titleSimilarity(names, affected, graph.tests.length);
}

// src/analysis/selection/score.ts
var AFFINITY = { namedAfter: 1.5, titleSimilarity: 1.5, imports: 0.1, sameFolder: 0.1 };
var UNSEEN_PATH = 0.05;
var EDITED = 4;
var CASE_DECAY = 2.5;
function scoreOf({
  edited,
  namedAfter,
  imports,
  updated,
  sameFolder,
  titleSimilarity: titleSimilarity2,
  routes
}) {
  const reach = sum(routes.map((found) => sum(found.map(({ weight }, index) => weight / (index + 1) ** CASE_DECAY))));
  const affinity = sum([
    AFFINITY.namedAfter * Math.sign(namedAfter.length),
    AFFINITY.titleSimilarity * titleSimilarity2,
    AFFINITY.imports * Number(imports.length > 0 || updated !== void 0),
    AFFINITY.sameFolder * Number(sameFolder)
  ]);
  return reach * (1 + affinity) + UNSEEN_PATH * affinity + Number(edited) * EDITED;
}

// src/analysis/selection/likely-tests.ts
var MAX_CASES = 10;
var MIN_SHARE_OF_BEST = 0.25;
var INTEREST = {
  /** Most tests of an application read its changed `config`, and only a few request the changed handler. */
  general: 0.25,
  /** `prisma.test.ts` is more likely about `prisma.ts` than about `mongoose.ts`, if it may reach both. */
  ownFile: 2
};
var LOAD_REASONS = { definitely: "imports a changed file indirectly", possibly: "may load a changed file" };
function likelyTests(graph, impacts, { tests: affected, effects }, testNames, runs) {
  const ranBy = changedFunctionsRun(runs, impacts);
  const signalsOf = collectSignals(graph, impacts, affected, testNames, effects);
  const scored = affected.flatMap((test) => {
    const signals = signalsOf(test);
    const ran = ranBy.get(test)?.map(locationOf);
    const recorded = runs && ran ? { commit: runs.recording.commit, ran } : null;
    const reasons = [...recorded ? [describeRun(recorded)] : [], ...reasonsFor(graph, signals)];
    return reasons.length > 0 && !test.file.test?.buildOnly ? { row: rowFor(test, signals, reasons, recorded), score: scoreOf(signals), signals } : [];
  });
  const isKnown = ({ row, signals }) => row.recorded !== null || runs !== null && signals.edited;
  scored.sort(
    (a, b) => Number(a.row.command === null) - Number(b.row.command === null) || Number(isKnown(b)) - Number(isKnown(a)) || b.score - a.score || Number(b.signals.parallelFolder) - Number(a.signals.parallelFolder) || compareText(a.row.file, b.row.file)
  );
  return scored.map(({ row }) => row);
}
function rowFor({ file }, signals, reasons, recorded) {
  const routes = signals.routes.flat().sort(likeliestFirst);
  const bestOfEachCase = [...groupBy(routes, ({ node }) => node).values()].map((found) => at(found, 0));
  const listed = bestOfEachCase.filter(
    (route) => route.weight >= at(routes, 0).weight * MIN_SHARE_OF_BEST && !startsWithImport(route)
  );
  const reached = unique(routes.filter((route) => !startsWithImport(route)).map(targetOf));
  return {
    file: file.path,
    package: file.package,
    confidence: recorded ? "high" : confidenceOf(signals),
    reasons,
    reaches: reached.filter(isStep).map(locationOf),
    cases: listed.slice(0, MAX_CASES).map(caseOf),
    omitted_cases: Math.max(listed.length - MAX_CASES, 0),
    recorded,
    command: isRunnable(file) ? commandLine([file]) : null
  };
}
function describeRun({ commit, ran }) {
  const names = unique(ran.map(({ name }) => name));
  return `ran ${shortList(names, 2)} at commit ${commit.slice(0, 7)}`;
}
function caseOf(route) {
  const { line, name } = locationOf(route.node);
  return { line, name, call_path: stepsOf2(route).map(locationOf), inferred: !isResolved(route) };
}
function confidenceOf({ edited, namedAfter, imports, updated, routes }) {
  const all = routes.flat();
  if (edited || all.some(isResolved) || namedAfter.some((file) => imports.includes(file))) return "high";
  if (updated) return "medium";
  return namedAfter.length + imports.length > 0 || all.some((route) => !startsWithImport(route)) ? "medium" : "low";
}
function reasonsFor(graph, { edited, namedAfter, imports, updated, loads, sameFolder, routes }) {
  const best = routes.map((found) => at(found, 0)).sort((a, b) => interestOf(b, namedAfter) - interestOf(a, namedAfter) || likeliestFirst(a, b));
  return [
    ...edited ? ["changed"] : [],
    ...unique(best.slice(0, 3).map((route) => describe2(graph, route))),
    ...namedAfter.length > 0 ? [`named after ${shortList(namedAfter, 2)}`] : [],
    ...imports.length > 0 ? [`imports ${shortList(imports, 2)}`] : loads ? [LOAD_REASONS[loads]] : [],
    ...updated ? [`imports ${updated.through ? `${updated.through}, which uses ` : ""}${updated.name}`] : [],
    ...sameFolder ? ["in the same folder as a changed file"] : []
  ];
}
function interestOf(route, namedAfter) {
  const { unit, file } = targetOf(route);
  const isGeneral = unit.kind !== "function" || startsWithImport(route);
  return route.weight * (isGeneral ? INTEREST.general : 1) * (namedAfter.includes(file.path) ? INTEREST.ownFile : 1);
}
function describe2(graph, route) {
  const names = stepsOf2(route).map((node) => locationOf(node).name);
  const target = targetOf(route);
  const endpoint = requestedEndpoint(graph, route);
  if (endpoint) return `requests ${shortPath([endpoint, ...names])} (inferred)`;
  if (names.length === 0) {
    if (target.file === route.node.file) return "names a changed file";
    return target.kind === "function" ? `uses ${locationOf(target).name} in ${target.file.path}` : `uses ${target.file.path}`;
  }
  if (startsWithImport(route)) return `loads a module that uses ${names.at(-1)}`;
  const path = shortPath(names);
  if (!isResolved(route)) return `may reach ${path} (inferred)`;
  return `${names.length > 1 ? "reaches" : target.kind === "function" ? "calls" : "uses"} ${path}`;
}
function requestedEndpoint({ requestsOf }, route) {
  const edge = edgesOf(route).find(({ kind }) => kind === "request");
  return edge && requestsOf(edge.from).flatMap(({ targets }) => targets.get(edge.to) ?? [])[0];
}
function shortPath(names) {
  return (names.length > 4 ? [names[0], "\u2026", ...names.slice(-2)] : names).join(" \u2192 ");
}
function targetOf(route) {
  return edgesOf(route).at(-1)?.to ?? route.node;
}
function stepsOf2(route) {
  return edgesOf(route).map(({ to }) => to).filter(isStep);
}
function isResolved(route) {
  return edgesOf(route).every(isResolvedCall);
}
function startsWithImport(route) {
  const first = edgesOf(route).find(({ to }) => !to.testCode);
  return first?.kind === "load" && first.from.kind === "module";
}

// src/analysis/selection/test-names.ts
import { posix as posix31 } from "node:path";
var FOLDER_SUBJECTS = /* @__PURE__ */ new Set(["", ...LANGUAGES.flatMap(({ files }) => files.folderModules).map(subjectOfName)]);
var TestNames2 = class {
  #graph;
  #testsBySubject;
  /** For each subject, the folders of each source file that has it. */
  #sourceFolders = /* @__PURE__ */ new Map();
  constructor(graph) {
    this.#graph = graph;
    this.#testsBySubject = groupBy(graph.tests, ({ file }) => subjectOf2(file.path));
    for (const { path, role } of graph.workspace.files.values())
      if (role === "source") append(this.#sourceFolders, subjectOf2(path), subjectFolders(path));
  }
  /** Given `src/api/user.ts` and `src/db/user.ts`, `test/db/user.test.ts` is named after the second only. */
  namedAfter = memoize((source) => {
    const subject = subjectOf2(source);
    if (subject === "") return [];
    const language = this.#graph.workspace.files.get(source)?.language;
    const folders = subjectFolders(source);
    return (this.#testsBySubject.get(subject) ?? []).filter(
      (test) => (language === void 0 || language === test.file.language) && test.file.role === "test" && folderSimilarity(folders, subjectFolders(test.file.path)) >= this.#bestSimilarity(test)
    );
  });
  #bestSimilarity = memoize(({ file }) => {
    const folders = subjectFolders(file.path);
    const sources = this.#sourceFolders.get(subjectOf2(file.path)) ?? [];
    return sources.reduce((best, source) => Math.max(best, folderSimilarity(source, folders)), -1);
  });
};
function subjectOf2(path) {
  const subject = subjectOfName(posix31.basename(path));
  if (!FOLDER_SUBJECTS.has(subject)) return subject;
  return (subjectFolders(path).at(-1) ?? subject).replace(/[-_]/g, "").toLowerCase();
}
function subjectOfName(name) {
  const words = (name.split(".", 1)[0] ?? "").split(/[-_]/);
  return words.filter((word) => !/^(?:tests?|spec)$/.test(word)).join("").toLowerCase();
}
function folderSimilarity(source, test) {
  const shared = source.filter((folder) => test.includes(folder)).length;
  return shared - (source.length - shared) / 100;
}

// src/repo/hashes.ts
import { createHash as createHash4 } from "node:crypto";
async function hashesOf(snapshot, paths) {
  const present = /* @__PURE__ */ new Set([...snapshot.files, ...snapshot.links.keys()]);
  const texts = await snapshot.read(paths);
  return new Map(
    paths.map((path) => {
      const text = texts.get(path);
      if (!present.has(path)) return [path, null];
      return [
        path,
        typeof text === "string" && !isUndecoded(text) ? createHash4("sha256").update(text).digest("hex") : ""
      ];
    })
  );
}

// src/report/since-recording.ts
async function changeSinceRecording(change, { commit, uncommitted }) {
  if (commit === change.baseCommit && uncommitted.length === 0) return null;
  const [since, hashes] = await Promise.all([
    change.since(commit),
    hashesOf(
      change.after,
      uncommitted.map(({ file }) => file)
    )
  ]);
  const differing = uncommitted.filter(({ file, hash }) => hash === "" || hash !== hashes.get(file));
  const isRecordedAsCommitted = (path) => !hashes.has(path);
  const others = since.files.flatMap((each) => {
    const { file, previousFile } = each;
    const committed = [file, previousFile ?? file].filter(isRecordedAsCommitted);
    return committed.length === 2 ? [each] : committed.map((path) => wholeFile(path, path === file));
  });
  return { ...since, files: [...others, ...differing.map(({ file }) => wholeFile(file, hashes.get(file) !== null))] };
}
function wholeFile(file, exists) {
  return { file, previousFile: null, status: exists ? "added" : "deleted", isText: true, hunks: [] };
}

// src/report/selection.ts
async function selectTests(analysis, change) {
  const { graph, config: config2, evidence } = analysis;
  const { runs } = evidence;
  const { edits, ...differences } = await findDifferences(analysis, change);
  const since = runs && await changeSinceRecording(change, runs.recording);
  const { impacts } = differences;
  const testNames = new TestNames2(graph);
  const select = (some, recorded) => affectedTests(graph, some.impacts, testNames, config2.test_triggers, some.project, recorded);
  const { affected, summary = null } = runs ? selectWithRecording(runs, select, differences, since ? await findDifferences(analysis, since) : null) : { affected: select(differences) };
  const likely = likelyTests(graph, impacts, affected, testNames, runs);
  const mayHelp = !runs && recordingMayHelp(graph, impacts, affected.tests, (some) => select({ ...differences, impacts: some }).tests);
  return { change, edits, impacts, testNames, affected, likely, recorded: summary, recordingMayHelp: mayHelp };
}
async function findDifferences({ graph, config: config2 }, change) {
  const [references, project, edits] = await Promise.all([
    findFileReferences(graph.workspace, changedPaths(change.files)),
    readProjectChange(graph.workspace, change),
    readEdits(change, graph.workspace)
  ]);
  const isIgnored = globMatcher(config2.ignore_changes);
  const relevant = edits.filter(({ file, previousFile }) => !isIgnored(file) || !isIgnored(previousFile ?? file));
  const found = findImpacts(graph, relevant, await formerLinkers(graph.workspace, change, relevant), references);
  return { edits, impacts: found.map((impact) => narrowToChangedFields(impact, project)), project };
}
function changedPaths(files) {
  return unique(files.flatMap(({ file, previousFile }) => [file, previousFile ?? file]));
}
async function formerLinkers(workspace, change, edits) {
  const removed = [...removedWithAliases(workspace, edits).keys()];
  const changesProject = changedProjectFiles(edits).length > 0;
  if (removed.length === 0 && !changesProject) return null;
  const inventory = changesProject ? await takeInventory(change.before, workspace.config) : workspace;
  const paths = /* @__PURE__ */ new Set([...workspace.paths, ...removed]);
  const left = new Set(edits.flatMap(({ file, leavesPackage }) => leavesPackage ? file : []));
  const files = [...workspace.files.values()].filter(({ path }) => !left.has(path));
  return createLinkers({ ...inventory, paths }, files, new Map(files.map(({ path, role }) => [path, role])));
}

// src/report/full.ts
var TOP_RISKS = 10;
var NO_BASE = { note: "No base report was given." };
async function buildReport(request) {
  const { repository, change, junit = [], maxShards, timings: earlier = [], testsRun = "auto" } = request;
  const analysis = await analyseRepository(request, change.after);
  const { graph } = analysis;
  const { coverage } = analysis.evidence;
  const mutants = request.mutationResults?.(graph) ?? null;
  const selection = await selectTests(analysis, change);
  const results = buildChanged(analysis, selection, mutants?.survivors);
  const { changed } = results;
  const measured = timingsOf(graph, junit);
  const recorded = junit.length > 0 ? new Set(measured.keys()) : null;
  const run = coverage && {
    graph,
    coverage,
    declared: testsRun,
    affected: new Set(selection.affected.tests),
    recorded,
    runs: analysis.evidence.runs
  };
  const base = request.base ?? (request.maxCoverageDrop === void 0 ? void 0 : NO_BASE);
  const comparison = base ? await buildComparison(analysis, run, base) : null;
  const given = timingsOf(graph, earlier);
  const ofBase = base && "report" in base ? timingsSince(base.report.timings, base.changeSince) : [];
  const ofRecording = request.recording?.tests.map(({ file, seconds }) => [file, seconds]) ?? [];
  const timings = withEarlierTimings(graph, given, new Map([...ofRecording, ...ofBase]));
  const order = runOrder(changed.likely_tests, changed.affected_tests);
  const plan = maxShards === void 0 ? null : buildShards(graph, order, maxShards, timings);
  const head = request.headCommit ?? change.analysedCommit;
  const report = {
    schema_version: SCHEMA_VERSION,
    commits: { base: change.baseCommit, analysed: change.analysedCommit, head },
    head_lines: await headLines(repository, change, head),
    changed,
    coverage: results.coverage,
    comparison,
    risk: buildRisk(analysis, { includeTested: false, limit: TOP_RISKS }),
    shards: plan?.shards ?? null,
    time_estimate: estimateTime(graph, selection.affected.tests, timings),
    test_results: junit.length > 0 ? testResults(graph, junit, changed.changed_functions) : null,
    mutation: mutants && mutationSummary(mutants, results),
    gates: gatesOf(request, results, comparison),
    warnings: mergeWarnings(
      changed.warnings,
      plan ? [...plan.warnings, ...unmatchedTimingsWarnings(earlier, timings)] : [],
      mutants?.warnings ?? []
    )
  };
  return { report, ...whatToKeep(analysis, run, comparison, { timings: measured, earlierTimings: timings }) };
}
function whatToKeep(analysis, run, comparison, times) {
  const status = comparison?.status ?? "no_base";
  const isWhole = run !== null && (status === "no_base" ? seemsWhole(run) : status === "compared");
  const coverage = isWhole ? percentOf(measuredCounts(run)) : comparison?.head_coverage ?? null;
  const earlierTrend = comparison?.trend ?? [];
  return {
    projectCoverage: coverage,
    baseReportFor: (commit) => buildBaseReport(analysis, { commit, isWhole, coverage, ...times, earlierTrend })
  };
}
function gatesOf(request, { changed, coverage }, comparison) {
  const { gates, requireTestChanges, maxCoverageDrop } = request;
  const hasTestsToRun = changed.selection !== "none" || coverage !== null;
  return [
    ...coverageGates(coverage, gates),
    ...requireTestChanges ? [testChangesGate(changed)] : [],
    ...comparison && maxCoverageDrop !== void 0 ? [coverageDropGate(comparison, maxCoverageDrop, hasTestsToRun)] : []
  ];
}
function mutationSummary(mutants, { survivors, mutableFiles }) {
  return {
    score: mutants.score,
    stale: mutants.stale,
    survivors,
    other_survivors: Math.max(mutants.survived, mutants.survivors.length) - survivors.length,
    no_tests: mutants.no_tests,
    unmutated_files: mutableFiles.filter((file) => mutants.mutated_files?.includes(file) === false)
  };
}
async function headLines(repository, { analysedCommit, files }, head) {
  if (analysedCommit === null || head === null || head === analysedCommit) return [];
  const changed = new Set(files.map(({ file }) => file));
  return (await diffCommits(repository, analysedCommit, head)).map(({ file, previousFile, hunks }) => ({ file: previousFile ?? file, head_file: file, hunks })).filter(({ file }) => changed.has(file));
}

// src/action/find-base.ts
import { resolve as resolve2 } from "node:path";

// src/report/place-base.ts
async function placeBase(repository, report, change, readChangeSince) {
  const { commit } = report;
  const name = commit.slice(0, 7);
  if (commit === change.baseCommit) return { report, changeSince: change, commitsBehind: 0 };
  const [found] = await findCommits(repository, [commit]);
  if (!found) {
    const cure = isShallow(repository) ? 'Run "git fetch --unshallow", or use' : "Fetch it, or use";
    throw new InputError(
      `The base report is of commit ${name}, which this repository lacks. ${cure} a report of this repository.`
    );
  }
  const base = change.baseCommit;
  if (!base || !await isAncestor(repository, commit, base))
    return {
      note: `The base report is of commit ${name}, which is not an ancestor of the change's base. Merge that commit, or use an older report.`
    };
  const count = await git(repository, ["rev-list", "--count", "--first-parent", `${commit}..${base}`, "--"]);
  return { report, changeSince: await readChangeSince(commit), commitsBehind: Number(count) };
}

// src/results/base-report.ts
import { readFileSync as readFileSync3, statSync as statSync3 } from "node:fs";
var MAX_MEBIBYTES = 32;
var WRITE_AGAIN = 'Write it again with "testreach report --write-base-report".';
var Versioned = object({ base_report_version: number() });
function readBaseReport(path, label) {
  try {
    if (statSync3(path).size > MAX_MEBIBYTES * 2 ** 20)
      throw new InputError(`It is larger than the limit of ${MAX_MEBIBYTES} MiB. Check the path.`);
    return parseBaseReport(new TextDecoder().decode(readFileSync3(path)));
  } catch (error) {
    const cause = error instanceof InputError ? error.message : `${messageOf(error)}. Check the path.`;
    throw new InputError(`Cannot use the base report ${label}. ${cause}`, { cause: error });
  }
}
function parseBaseReport(text) {
  const data = parseJson(text);
  if (!is(Versioned, data)) throw new InputError(`It is another kind of JSON file. ${WRITE_AGAIN}`);
  if (data.base_report_version > BASE_REPORT_VERSION)
    throw new InputError(
      `Its format is version ${data.base_report_version}, and this release reads ${BASE_REPORT_VERSION}. Update testreach.`
    );
  const result = safeParse(BaseReport, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new InputError(`It is damaged: the first error is at ${getDotPath(result.issues[0])}. ${WRITE_AGAIN}`);
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`It is not JSON in UTF-8, or it is cut short. ${WRITE_AGAIN}`);
  }
}

// src/action/find-base.ts
var MAX_DOWNLOADS = 5;
var CURES = { missing: PUSH_AGAIN, tooLarge: 'Set "base-report: none".' };
async function findBase2(search2) {
  const { repository, change, inputs, run } = search2;
  const source = inputs["base-report"];
  if (source === "none") return void 0;
  if (!change.baseCommit) return { note: "There is no earlier commit." };
  if (source !== "auto") {
    const report = readBaseReport(resolve2(repository.root, toRepositoryPath(repository.prefix, source)), source);
    if (report.commit !== change.baseCommit) await fetchFirstParents(repository, change.baseCommit, MAX_COMMITS_BEHIND);
    return place(search2, report);
  }
  if (!supportsArtifacts(run.serverUrl))
    return {
      note: 'Enterprise Server cannot keep the base report as an artifact. Store it yourself, and set "base-report" to its path.'
    };
  const token = inputs["github-token"];
  try {
    return await fromArtifacts(connect(token, run.repo), search2, change.baseCommit);
  } catch (error) {
    return { note: `Cannot get the base report. ${await explainFailure(error, "actions: read", token, run.repo)}` };
  }
}
async function fromArtifacts(github, search2, base) {
  const branch = baseBranchOf(search2.event);
  const artifacts = await listBaseArtifacts(github, baseArtifactName(search2.inputs), branch, base);
  const download = async (artifact) => parseBaseReport(await downloadFile(github, artifact, BASE_REPORT_FILE, CURES));
  const incomplete = [];
  let hasExpired = false;
  for await (const report of readKept({ github, repository: search2.repository, artifacts, base, download })) {
    if (report?.whole_suite || report && !search2.hasCoverage) return place(search2, report);
    if (!report) hasExpired = true;
    else if (incomplete.push(report) === MAX_DOWNLOADS) break;
  }
  if (incomplete[0]) return place(search2, incomplete[0]);
  return {
    note: hasExpired ? `The base report of ${branch} has expired. Push to ${branch}, or run its last workflow again.` : `No base report of ${branch} was found for this change. Run testreach on "push" to ${branch} too.`
  };
}
function place({ repository, change }, report) {
  const head = change.analysedCommit ?? "HEAD";
  return placeBase(repository, report, change, (base) => readCommitChange(repository, { base, head, baseRef: base }));
}

// src/action/index-file.ts
import { join as join5 } from "node:path";

// src/action/kept-index.ts
import { statSync as statSync4 } from "node:fs";
var ARTIFACT_NAME = `testreach-index-${BUILD_ID}`;
var MIN_CODE_BYTES = 4 * 2 ** 20;
var MAX_INDEX_BYTES = 2 ** 30;
var RETENTION_DAYS = 7;
var DAY_MS = 864e5;
var REPLACED = "A push to the default branch replaces it once it is a day old.";
var LIMITS = { maxBytes: MAX_INDEX_BYTES, missing: REPLACED, tooLarge: REPLACED };
async function findKeptIndex({
  repository,
  snapshot,
  inputs,
  run,
  event,
  base
}) {
  const found = { content: null, isDue: false };
  if (!supportsArtifacts(run.serverUrl) || !hasMuchCode(repository, snapshot)) return found;
  const token = inputs["github-token"];
  try {
    const github = { ...connect(token, run.repo), retry: (request) => request() };
    const listed = await listBaseArtifacts(github, ARTIFACT_NAME, event.defaultBranch, base ?? event.head);
    const artifacts = listed.filter(({ isExpired }) => !isExpired);
    found.isDue = !artifacts.some(({ time }) => Date.now() - time < DAY_MS);
    const artifact = base && await newestTrusted(github, artifacts, base);
    if (artifact) found.content = Buffer.from(await downloadBytes(github, artifact, INDEX_FILE, LIMITS));
    log(
      artifact ? `Restored the index of commit ${artifact.commit.slice(0, 7)}.` : `No index was found for this change. Running testreach on "push" to ${event.defaultBranch} keeps one.`
    );
  } catch (error) {
    log(
      `Cannot get the kept index, which only saves time. ${await explainFailure(error, "actions: read", token, run.repo)}`
    );
  }
  return found;
}
function hasMuchCode({ root }, { files }) {
  const disk = openDisk(root);
  let bytes = 0;
  for (const path of files) {
    if (languageOf(path)) bytes += disk.stat(path)?.size ?? 0;
    if (bytes >= MIN_CODE_BYTES) return true;
  }
  return false;
}
async function newestTrusted(github, artifacts, base) {
  for (const artifact of artifacts.slice(0, RETENTION_DAYS))
    if (await isFromPush(github, artifact) && await isInHistoryOf(github, artifact, base)) return artifact;
  return null;
}
async function keepIndex(path) {
  try {
    if (statSync4(path).size > MAX_INDEX_BYTES)
      return log(`Did not keep the index, because it is larger than ${MAX_INDEX_BYTES / 2 ** 20} MiB.`);
    await uploadQuietly(ARTIFACT_NAME, path, RETENTION_DAYS);
    log(`Uploaded the index as the artifact ${ARTIFACT_NAME}.`);
  } catch (error) {
    log(
      isNameTaken(error) ? "Another job of this run has kept the index." : `Cannot keep the index, which only saves time. ${messageOf(error)}`
    );
  }
}

// src/action/index-file.ts
async function chooseIndex(search2, analysed) {
  const { repository, snapshot, inputs, event } = search2;
  const { content, isDue } = await findKeptIndex(search2);
  const cached = isCacheFolderShared() ? null : defaultIndexPath(repository.root, snapshot);
  const isOwn = analysesOwnRef(event, analysed);
  const keeps = isDue && isOwn && inputs.artifact && event.kind === "push" && event.isDefaultBranch;
  if (!content && !keeps && isOwn) return { cache: cached ?? false, save: async () => {
  } };
  const path = join5(makeTempFolder("testreach-index-", process.env.RUNNER_TEMP), INDEX_FILE);
  if (content) writeIndexFile(path, () => content);
  else if (cached && !keeps) copyIndex(cached, path);
  return {
    cache: path,
    async save() {
      if (cached && isOwn) copyIndex(path, cached);
      if (keeps) await keepIndex(path);
    }
  };
}
function copyIndex(from, to) {
  const bytes = readIndexFile(from);
  if (bytes) writeIndexFile(to, () => bytes);
}

// src/action/recording.ts
var NONE2 = { recording: null, isLocal: false, gates: [], warnings: [] };
async function chooseRecording(search2) {
  const { repository, inputs, base } = search2;
  if (inputs.recording === "none") return NONE2;
  const patterns = inputs.recording.map((pattern) => toRepositoryPath(repository.prefix, pattern));
  try {
    const local = await findRecording(repository, patterns, fetchAndCheck);
    if (local.recording || local.warnings.length > 0) return { ...NONE2, ...local, isLocal: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...NONE2, gates: [{ name: "recording", passed: false, message: error.message }] };
  }
  if (base === null) return NONE2;
  const { notSearched, ...kept } = await findKeptRecording({ ...search2, base });
  if (notSearched) log(notSearched);
  return { ...NONE2, ...kept };
}

// src/mutation/results/load.ts
import { isAbsolute as isAbsolute3, join as join8, posix as posix38, resolve as resolve3 } from "node:path";

// src/results/paths/file-index.ts
import { posix as posix32 } from "node:path";
function indexFiles(root, files) {
  const byPath = lazy(() => new Map(files.map((file) => [file.normalize(), file])));
  const packages = new Set(
    files.filter((file) => MANIFESTS.includes(file.slice(file.lastIndexOf("/") + 1))).map(posix32.dirname)
  );
  function baseFoldersOf(path) {
    const importRoots = languageOf(path)?.toolchain.importRootsOf(path, (other) => byPath().has(other)) ?? [];
    return foldersAbove(path).filter((folder) => packages.has(folder) || importRoots.includes(folder));
  }
  const byShortPath = lazy(() => {
    const index = /* @__PURE__ */ new Map();
    for (const [path, file] of byPath())
      for (const base of baseFoldersOf(path)) if (base !== ".") append(index, path.slice(base.length + 1), file);
    return index;
  });
  return {
    root: normalise(`${root}/`),
    packages,
    fileAt: (path) => byPath().get(path.normalize()),
    filesKnownAs: (path) => byShortPath().get(path) ?? []
  };
}

// src/mutation/results/files.ts
import { readdirSync as readdirSync2, readFileSync as readFileSync4, statSync as statSync5 } from "node:fs";
import { join as join6 } from "node:path";
var RESULTS_FILE = "mutation results file";
var RESULTS_LIMIT_BYTES = 256 * 1024 * 1024;
function readText2(root, path) {
  const file = resolveInRepository(root, path, RESULTS_FILE);
  if (file === null || !isFile(root, file)) return null;
  if (statSync5(join6(root, file)).size > RESULTS_LIMIT_BYTES) {
    throw new InputError(
      `${path} is larger than the limit of ${RESULTS_LIMIT_BYTES / 2 ** 20} MiB. Mutate fewer files.`
    );
  }
  return new TextDecoder().decode(readFileSync4(join6(root, file)));
}
function listFiles(folder) {
  return readdirSync2(folder, { withFileTypes: true }).flatMap(
    (entry) => entry.isDirectory() ? listFiles(join6(folder, entry.name)).map((path) => `${entry.name}/${path}`) : entry.name
  );
}

// src/mutation/results/formats/index.ts
import { posix as posix35 } from "node:path";

// src/results/json.ts
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function parseEntry(schema, path, entry) {
  const result = safeParse(schema, entry, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(
    `the entry for ${path} is malformed at "${getDotPath(issue) ?? ""}" (${issue.message}). Write the report again.`
  );
}

// src/mutation/results/formats/cargo-mutants.ts
import { posix as posix33 } from "node:path";

// src/mutation/results/outcomes.ts
var OUTCOMES = Object.keys(Outcomes.entries);
function outcomesBy(count) {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, count(outcome)]));
}
function tally(outcomes) {
  return outcomesBy((wanted) => outcomes.filter((outcome) => outcome === wanted).length);
}
function addUp(parts) {
  return outcomesBy((outcome) => sum(parts.map((part) => part[outcome])));
}
function statsOf(outcomes) {
  const { killed, timeout, survived, no_tests, suspicious, segfault } = outcomes;
  const scored = killed + timeout + survived + no_tests + suspicious + segfault;
  return { ...outcomes, total: sum(Object.values(outcomes)), scored, score: percent(killed + timeout, scored) };
}

// src/mutation/results/source-text.ts
var EXCERPT_LENGTH = 80;
function normalisedLines(text) {
  return text.replace(/^\uFEFF/, "").trimEnd().split("\n").map((line) => line.trimEnd());
}
function occursAt(lines, index, wanted) {
  return wanted.every((line, offset) => lines[index + offset] === line);
}
function describeEdit(before, after) {
  const [old, changed] = [oneLine(before), oneLine(after)];
  let shared = 0;
  while (shared < old.length && old[shared] === changed[shared]) shared++;
  const start = shared > EXCERPT_LENGTH - 20 ? shared - 20 : 0;
  return changed.length === 0 ? `remove ${excerpt(old, 0)}` : `replace ${excerpt(old, start)} with ${excerpt(changed, start)}`;
}
function oneLine(code) {
  return [...code.trim().replace(/\s*\n\s*/g, " ")];
}
function excerpt(code, start) {
  const end = start + EXCERPT_LENGTH;
  return `\u201C${start > 0 ? "\u2026" : ""}${code.slice(start, end).join("")}${code.length > end ? "\u2026" : ""}\u201D`;
}

// src/mutation/results/formats/cargo-mutants.ts
var OUTCOMES2 = {
  CaughtMutant: "killed",
  MissedMutant: "survived",
  Timeout: "timeout",
  Unviable: "skipped",
  Failure: "suspicious",
  // With --check, a mutant is built and never tested.
  Success: "not_run"
};
var Mutant = object({
  name: optional(string()),
  file: string(),
  span: object({ start: object({ line: Line }), end: object({ line: Line }) }),
  replacement: string()
});
var Report = object({
  /** Null until the run ends. Older releases do not have it. */
  end_time: nullish(string()),
  outcomes: array(
    object({
      scenario: union([literal("Baseline"), object({ Mutant })]),
      summary: picklist(Object.keys(OUTCOMES2)),
      diff_path: nullish(string())
    })
  )
});
function readCargoMutants(document, path, root) {
  const report = parse(Report, document);
  const tried = report.outcomes.flatMap(
    ({ scenario, summary, diff_path: diff }) => scenario === "Baseline" ? [] : { ...scenario.Mutant, outcome: OUTCOMES2[summary], diff }
  );
  const diffText = (diff) => (diff && readText2(root, posix33.join(posix33.dirname(path), diff.replaceAll("\\", "/")))) ?? "";
  return {
    tools: ["cargo-mutants"],
    outcomes: tally(tried.map(({ outcome }) => outcome)),
    files: [...groupBy(tried, ({ file }) => file)].map(([file, mutants]) => ({
      path: file,
      survivorsIn: (lines) => mutants.every(({ span, diff }) => span.end.line <= lines.length && applies(diffText(diff), lines)) ? mutants.filter(({ outcome }) => outcome === "survived").map(survivorOf) : null
    })),
    basePath: path,
    unfinished: report.end_time === null
  };
}
function applies(diff, lines) {
  return diff.split(/^@@ -/m).slice(1).every((hunk) => {
    const [header = "", ...body] = hunk.split("\n");
    const before = body.filter((line) => /^[ -]/.test(line)).map((line) => line.slice(1));
    return occursAt(lines, Number.parseInt(header, 10) - 1, normalisedLines(before.join("\n")));
  });
}
function survivorOf({ name, span, replacement }) {
  const description = name?.replace(/^.*?:\d+:\d+: /, "") ?? (replacement ? `replace with ${replacement}` : "remove");
  return { line: span.start.line, end_line: span.end.line, description };
}

// src/mutation/results/formats/mutmut.ts
import { join as join7, posix as posix34 } from "node:path";

// src/mutation/results/formats/mutmut-survivors.ts
var COPY_NAME = /x(?:_|ǁ(?<owner>[^(]+)ǁ)(?<name>[^\s([]+)__mutmut_(?:orig|\d+)/u;
var COPY_DEFINITION = new RegExp(`(?<=^\\s*(?:async )?def +)${COPY_NAME.source}`, "u");
var BETWEEN_COPIES = /^\s*(?:[#@]|$)/;
function locateSurvivors(byMutant, mutated, source) {
  const copies = copiesIn(mutated);
  const tried = [...byMutant.keys()].filter((key) => byMutant.get(key) !== "not_run");
  const survivors = [];
  for (const [originalKey, keys] of groupBy(tried, (key) => key.replace(/\d+$/, "orig"))) {
    const original = copies.get(originalKey);
    if (!original) continue;
    const start = findFunction(source, original, COPY_NAME.exec(originalKey)?.groups?.owner);
    if (start === -1) return null;
    const survived = keys.filter((key) => byMutant.get(key) === "survived");
    survivors.push(...survived.map((key) => survivorOf2(original, copies.get(key) ?? [], start)));
  }
  return survivors;
}
function copiesIn(mutated) {
  const starts = mutated.flatMap((line, index) => {
    const key = line.includes("__mutmut_") ? COPY_DEFINITION.exec(line)?.[0] : void 0;
    return key === void 0 ? [] : { key, index };
  });
  return new Map(
    starts.map(({ key, index }, rank) => {
      const lines = mutated.slice(index, starts[rank + 1]?.index);
      const end = lines.findLastIndex((line) => !BETWEEN_COPIES.test(line)) + 1;
      return [key, [at(lines, 0).replace(COPY_DEFINITION, "$<name>"), ...lines.slice(1, end)]];
    })
  );
}
function findFunction(source, original, owner) {
  const className = owner?.split(/[ǁ.]/).at(-1);
  const from = className ? source.findIndex((line) => /^\s*class\s+([^\s(:[]+)/.exec(line)?.[1] === className) : 0;
  return from === -1 ? -1 : source.findIndex((_, index) => index >= from && occursAt(source, index, original));
}
function survivorOf2(original, mutant, start) {
  const offset = Math.max(
    original.findIndex((line2, index) => line2 !== mutant[index]),
    0
  );
  const isRemoved = offset + 1 < original.length && occursAt(mutant, offset, original.slice(offset + 1));
  const line = start + offset + 1;
  return {
    line,
    end_line: line,
    description: describeEdit(at(original, offset), isRemoved ? "" : mutant[offset] ?? "")
  };
}

// src/mutation/results/formats/mutmut.ts
var MUTMUT_EXPORT = "mutmut-cicd-stats.json";
var EXPORT_AGAIN = 'Run "mutmut export-cicd-stats" again';
var EXIT_CODES = [
  ["survived", [0]],
  ["killed", [1, 3]],
  ["check_was_interrupted_by_user", [2]],
  ["no_tests", [5, 33]],
  ["skipped", [34, 37]],
  ["timeout", [36, 24, -24, 152, 255]],
  ["segfault", [-9, -11]],
  ["not_run", [null]]
];
var Export = record(string(), unknown());
var Meta = object({ exit_code_by_key: record(string(), nullable(number())) });
function readMutmutExport(document, path, root) {
  const outcomes = exportedOutcomes(parse(Export, document));
  const folder = posix34.dirname(path);
  if (!isMutmutFolder(root, folder)) return { tools: ["mutmut"], outcomes, files: [], basePath: folder };
  const run = readMutmutFolder(root, folder);
  const agree = run.outcomes.killed === outcomes.killed && run.outcomes.survived === outcomes.survived;
  const inconsistency = `mutmut has run since they were exported. ${EXPORT_AGAIN}`;
  return { ...run, outcomes, ...agree ? {} : { inconsistency } };
}
function isMutmutFolder(root, folder) {
  return readText2(root, posix34.join(folder, "mutmut-stats.json")) !== null;
}
function readMutmutFolder(root, folder) {
  const textOf2 = (path) => readText2(root, posix34.join(folder, path));
  const files = listFiles(join7(root, folder)).filter((path) => path.endsWith(".py.meta")).map((path) => path.replace(/\.meta$/, "")).sort(compareText).map((path) => ({ path, byMutant: outcomesByMutant(textOf2(`${path}.meta`) ?? "") }));
  return {
    tools: ["mutmut"],
    outcomes: tally(files.flatMap(({ byMutant }) => [...byMutant.values()])),
    files: files.filter(({ byMutant }) => [...byMutant.values()].some((outcome) => outcome !== "not_run")).map(({ path, byMutant }) => ({
      path,
      survivorsIn: (lines) => locateSurvivors(byMutant, normalisedLines(textOf2(path) ?? ""), lines)
    })),
    // The folder holds copies of the source, so paths are resolved from above it: `shop/a.py`, not `mutants/shop/a.py`.
    basePath: folder
  };
}
function outcomesByMutant(meta) {
  return new Map(
    Object.entries(parse(Meta, JSON.parse(meta)).exit_code_by_key).map(([key, code]) => [
      key.slice(key.lastIndexOf(".") + 1),
      EXIT_CODES.find(([, codes]) => codes.includes(code))?.[0] ?? "suspicious"
    ])
  );
}
function exportedOutcomes(exported) {
  const count = (key, fallback) => {
    const value = key in exported ? exported[key] : fallback;
    if (is(Count, value)) return value;
    throw new InputError(`"${key}" is ${JSON.stringify(value)}, not a whole number. ${EXPORT_AGAIN}.`);
  };
  const outcomes = outcomesBy((outcome) => outcome === "not_run" ? 0 : count(outcome, 0));
  const tried = sum(Object.values(outcomes));
  const total = count("total", tried);
  if (total < tried) {
    throw new InputError(`the counts add up to ${tried}, more than the total of ${total}. ${EXPORT_AGAIN}.`);
  }
  return { ...outcomes, not_run: total - tried };
}

// src/mutation/results/formats/stryker.ts
var OUTCOMES3 = {
  Killed: "killed",
  Survived: "survived",
  NoCoverage: "no_tests",
  Timeout: "timeout",
  RuntimeError: "suspicious",
  CompileError: "skipped",
  Ignored: "skipped",
  Pending: "not_run"
};
var Position = object({ line: Line, column: Count });
var Mutant2 = object({
  mutatorName: string(),
  status: picklist(Object.keys(OUTCOMES3)),
  location: object({ start: Position, end: Position }),
  replacement: optional(string())
});
var Report2 = object({ files: record(string(), object({ source: string(), mutants: array(Mutant2) })) });
function readStryker(document, path) {
  const files = Object.entries(parse(Report2, document).files);
  return {
    tools: ["stryker"],
    outcomes: tally(files.flatMap(([, { mutants }]) => mutants.map(({ status }) => OUTCOMES3[status]))),
    files: files.map(([file, { source, mutants }]) => mutatedFile(file, normalisedLines(source), mutants)),
    basePath: path
  };
}
function mutatedFile(path, source, mutants) {
  return {
    path,
    survivorsIn: (lines) => lines.length === source.length && occursAt(lines, 0, source) ? mutants.filter(({ status }) => status === "Survived").map((mutant) => survivorOf3(mutant, source)) : null
  };
}
function survivorOf3({ location: { start, end }, replacement, mutatorName }, source) {
  const original = source.slice(start.line - 1, end.line).map((line, index, all) => index === all.length - 1 ? line.slice(0, end.column - 1) : line).join("\n").slice(start.column - 1);
  const description = replacement === void 0 ? mutatorName : describeEdit(original, replacement);
  return { line: start.line, end_line: end.line, description };
}

// src/mutation/results/formats/sweep-record.ts
import { createHash as createHash5 } from "node:crypto";
var SWEEP_RECORD = "results.json";
var SWEEP_RECORD_VERSION = 1;
var SweepRecord = object({
  sweep_record_version: literal(SWEEP_RECORD_VERSION),
  commit: nullable(string()),
  tools: array(MutationTool),
  /** Whether a tool failed or was stopped, on any file. */
  unfinished: boolean(),
  outcomes: Outcomes,
  files: array(
    object({
      file: Path,
      digest: string(),
      /** False for a test, and for a file on which the tool left no results. */
      mutated: optional(boolean(), true),
      survivors: array(object({ line: Line, end_line: Line, description: string() }))
    })
  )
});
function digestOf(lines) {
  return createHash5("sha256").update(lines.join("\n")).digest("hex");
}
function readSweepRecord(document) {
  if (Number(document.sweep_record_version) > SWEEP_RECORD_VERSION) {
    throw new InputError("a later release of testreach wrote it. Upgrade testreach.");
  }
  const { commit, unfinished, tools, outcomes, files } = parse(SweepRecord, document);
  return {
    tools,
    outcomes,
    files: files.map(({ file, digest: digest2, mutated, survivors }) => ({
      path: file,
      digestOnly: !mutated,
      survivorsIn: (lines) => digestOf(lines) === digest2 ? survivors : null
    })),
    // The record's paths are relative to the repository root, wherever the record is stored.
    basePath: SWEEP_RECORD,
    unfinished,
    sweep: { commit }
  };
}

// src/mutation/results/formats/index.ts
var FORMATS = [
  { matches: (document) => "sweep_record_version" in document, read: readSweepRecord },
  { matches: (document) => "schemaVersion" in document && "files" in document, read: readStryker },
  { matches: (document) => "outcomes" in document, read: readCargoMutants },
  {
    matches: (document) => "killed" in document || "survived" in document || Object.keys(document).length === 0,
    read: readMutmutExport
  }
];
var FILES_IN_FOLDER = [MUTMUT_EXPORT, "mutation.json", "outcomes.json", SWEEP_RECORD];
var EXPECTED = `Give mutmut's ${MUTMUT_EXPORT}, Stryker's mutation.json, cargo-mutants' outcomes.json or a sweep's ${SWEEP_RECORD}.`;
function resultsIn(root, folder) {
  const file = FILES_IN_FOLDER.map((name) => posix35.join(folder, name)).find((path) => isFile(root, path));
  return file ?? (isMutmutFolder(root, folder) ? folder : null);
}
function readRun(root, path) {
  try {
    return parseRun(root, path);
  } catch (error) {
    throw new InputError(`Cannot use the mutation results ${path}: ${reasonOf(error)}`, { cause: error });
  }
}
function parseRun(root, path) {
  const text = readText2(root, path);
  if (text === null && isMutmutFolder(root, path)) return readMutmutFolder(root, path);
  if (text === null) throw new InputError(`the folder holds no results. ${EXPECTED}`);
  if (text.includes("\0")) throw new InputError("it is not UTF-8 text. Save it as UTF-8.");
  const document = JSON.parse(text);
  const format = isObject(document) && FORMATS.find(({ matches }) => matches(document));
  if (!format) throw new InputError(`its format is unrecognised. ${EXPECTED}`);
  return format.read(document, path, root);
}
function reasonOf(error) {
  if (error instanceof InputError) return error.message;
  if (error instanceof SyntaxError) return `it is malformed JSON, or was cut short (${error.message}). ${EXPECTED}`;
  if (!isValiError(error)) throw error;
  return `it is malformed at "${getDotPath(error.issues[0]) ?? ""}" (${error.message}). Run the tool again.`;
}

// src/mutation/results/match.ts
import { basename, dirname as dirname2, isAbsolute as isAbsolute2 } from "node:path";

// src/results/paths/match.ts
import { posix as posix37 } from "node:path";

// src/results/paths/checkouts.ts
import { posix as posix36 } from "node:path";
function findCheckouts(fileIndex, paths, folders) {
  const counters = /* @__PURE__ */ new Map();
  const candidatesByPath = paths.map((path) => {
    const candidates = suffixesOf(path).flatMap(
      (ending) => folders.flatMap((folder) => {
        const file = fileIndex.fileAt(posix36.join(folder, ending));
        if (file === void 0) return [];
        const prefix = path.slice(0, -ending.length);
        const counter = getOrCreate(counters, `${prefix}\0${folder}`, () => ({ votes: 0 }));
        counter.votes++;
        return [{ file, prefix, counter, isFileNameOnly: !ending.includes("/") }];
      })
    );
    return { path, candidates };
  });
  const matches = /* @__PURE__ */ new Map();
  const votesByPrefix = /* @__PURE__ */ new Map();
  for (const { path, candidates } of candidatesByPath) {
    const [best] = candidates.filter(({ isFileNameOnly, counter }) => !isFileNameOnly || counter.votes > 1).sort((a, b) => b.counter.votes - a.counter.votes);
    if (!best) continue;
    matches.set(path, { file: best.file, prefix: best.prefix, votes: best.counter.votes });
    votesByPrefix.set(best.prefix, Math.max(votesByPrefix.get(best.prefix) ?? 0, best.counter.votes));
  }
  function votesAround(path) {
    const prefixes = suffixesOf(path).map((ending) => ending ? path.slice(0, -ending.length) : "");
    return prefixes.reduce((most, prefix) => Math.max(most, votesByPrefix.get(prefix) ?? 0), 0);
  }
  return { matchOf: (path) => matches.get(path), votesAround };
}

// src/results/paths/match.ts
var KINDS2 = ["exact", "checkout", "installed", "package"];
function matchPaths(fileIndex, report) {
  const context = contextOf(fileIndex, report);
  const hasKnownRoot = report.roots.some((root) => isAbsolute(root) && !isForeign2(fileIndex, `${root}/`));
  function matchUnderRoots(path) {
    const withoutRoot = matchPath(context, path);
    if (isAbsolute(path) || report.roots.length === 0) return withoutRoot;
    if (report.sourceRoot !== null && withoutRoot?.kind === "exact") return withoutRoot;
    const matches2 = strongest(joinToRoots(path, report.roots).flatMap((full) => matchPath(context, full) ?? []));
    if (matches2[0]) return { ...matches2[0], files: unique(matches2.flatMap((match) => match.files)) };
    return hasKnownRoot ? void 0 : withoutRoot;
  }
  const matches = /* @__PURE__ */ new Map();
  for (const path of report.paths) {
    const match = matchUnderRoots(path);
    if (match) matches.set(path, match);
  }
  return matches;
}
function strongest(matches) {
  const kind = KINDS2.find((candidate) => matches.some((match) => match.kind === candidate));
  return matches.filter((match) => match.kind === kind);
}
function contextOf(fileIndex, { report, paths, roots, sourceRoot }) {
  const joined = unique(paths.flatMap((path) => joinToRoots(path, roots)));
  const relative = [...joined, ...paths].filter((path) => !isAbsolute(path));
  const above = isAbsolute(report) ? ["."] : foldersAbove(report);
  const folders = unique(
    sourceRoot === null ? [...originalPackages(fileIndex, report, relative), ...above] : [sourceRoot, "."]
  );
  const foreign = joined.filter((path) => isAbsolute(path) && isForeign2(fileIndex, path));
  return {
    fileIndex,
    base: sourceRoot ?? likeliestBase(fileIndex, folders, relative),
    reportPackage: sourceRoot ?? folders.find((folder) => fileIndex.packages.has(folder)) ?? ".",
    checkouts: findCheckouts(fileIndex, foreign, folders)
  };
}
function originalPackages(fileIndex, report, paths) {
  const packagesAbove = (path) => foldersAbove(path).filter((folder) => folder !== "." && fileIndex.packages.has(folder));
  if (packagesAbove(report).length > 0) return [];
  const known = paths.filter((path) => fileIndex.fileAt(path) ?? fileIndex.filesKnownAs(path)[0]);
  const countIn = (folder) => known.filter((path) => fileIndex.filesKnownAs(path).some((file) => isWithin(file, folder))).length;
  return suffixesOf(report).flatMap(packagesAbove).filter((folder) => countIn(folder) > known.length / 2).sort((a, b) => b.length - a.length);
}
function joinToRoots(path, roots) {
  return isAbsolute(path) || roots.length === 0 ? [path] : roots.map((root) => normalise(`${root}/${path}`));
}
function isForeign2(fileIndex, path) {
  return !path.startsWith(fileIndex.root) && !isDependency(path) && installedPath(path) === null;
}
function likeliestBase(fileIndex, folders, paths) {
  const counts = folders.map((folder) => paths.filter((path) => exactFile(fileIndex, folder, path)).length);
  return folders[counts.indexOf(Math.max(...counts))] ?? ".";
}
function exactFile(fileIndex, base, path) {
  const absolute = isAbsolute(path) ? path : posix37.join(fileIndex.root, base.normalize(), path);
  return absolute.startsWith(fileIndex.root) ? fileIndex.fileAt(absolute.slice(fileIndex.root.length)) : void 0;
}
function matchPath(context, path) {
  const exact = exactFile(context.fileIndex, context.base, path);
  if (exact !== void 0) return matchOf("exact", [exact]);
  const installed = installedPath(path);
  if (installed !== null) return matchInstalled(context, installed);
  if (!isAbsolute(path)) return matchInPackage(context, [path]);
  return isForeign2(context.fileIndex, path) ? matchForeign(context, path) : void 0;
}
function matchForeign(context, path) {
  const { checkouts } = context;
  const match = checkouts.matchOf(path);
  if (!match) return checkouts.votesAround(path) > 0 ? void 0 : matchInPackage(context, suffixesOf(path));
  if (checkouts.votesAround(match.prefix) >= match.votes) return void 0;
  return { kind: "checkout", files: [match.file], votes: match.votes };
}
function matchInstalled({ fileIndex, reportPackage }, path) {
  if (!path.includes("/")) return void 0;
  const atRoot = fileIndex.fileAt(path);
  const files = atRoot === void 0 ? fileIndex.filesKnownAs(path) : [atRoot];
  const inReportPackage = files.filter((file) => isWithin(file, reportPackage));
  return matchOf("installed", inReportPackage.length > 0 ? inReportPackage : files);
}
function matchInPackage({ fileIndex, reportPackage }, paths) {
  const candidates = paths.filter((path) => path.includes("/")).map((path) => fileIndex.filesKnownAs(path).filter((file) => isWithin(file, reportPackage)));
  return matchOf("package", candidates.find((files) => files.length > 0) ?? []);
}
function matchOf(kind, files) {
  return files.length > 0 ? { kind, files, votes: 1 } : void 0;
}

// src/mutation/results/match.ts
var RETAINED_FOLDER = ".verify-logs";
function matchRun(root, fileIndex, path) {
  const run = isAbsolute2(path) ? readRun(dirname2(path), basename(path)) : readRun(root, path);
  const files = locateFiles(root, fileIndex, run);
  const survivors = files.flatMap(({ file, survivors: survivors2 }) => survivors2?.map((survivor) => ({ file, ...survivor })) ?? []);
  const changed = files.filter(({ survivors: survivors2 }) => survivors2 === null).map(({ file }) => file);
  const staleness = changed.length > 0 ? changedSince(changed) : run.inconsistency;
  const isRetained = run.sweep !== void 0 || path.startsWith(`${RETAINED_FOLDER}/`);
  return {
    source: { kind: isRetained ? "run-artifact" : "live", path, tools: run.tools, commit: run.sweep?.commit ?? null },
    outcomes: run.outcomes,
    survivors,
    mutated: files.length > 0 ? files.filter(({ digestOnly }) => !digestOnly).map(({ file }) => file) : null,
    stale: staleness !== void 0,
    warnings: [
      ...staleness ? [staleWarning2(path, staleness)] : countsOnlyWarning(path, run, survivors.length),
      ...unfinishedWarning(path, run)
    ]
  };
}
function locateFiles(root, fileIndex, run) {
  const disk = openDisk(root);
  const paths = run.files.map(({ path }) => normalise(path));
  const matches = matchPaths(fileIndex, { report: run.basePath, paths, roots: [], sourceRoot: null });
  return run.files.map(({ path, survivorsIn, digestOnly = false }) => {
    const [file, ...otherMatches] = matches.get(normalise(path))?.files ?? [];
    const text = file === void 0 || otherMatches.length > 0 ? null : textOf(disk.read(file));
    return {
      file: file ?? path,
      survivors: typeof text === "string" ? survivorsIn(normalisedLines(text)) : null,
      digestOnly
    };
  });
}
function changedSince(files) {
  return `${shortList(files, 3)} changed since the run or cannot be found, so no survivors are listed there. Run the tool again`;
}
function staleWarning2(path, reason) {
  return { id: "mutation-stale", message: `The results in ${path} are out of date: ${reason}.`, file: path };
}
function unfinishedWarning(path, run) {
  const message = `The run in ${path} did not finish, so more mutants may survive than it shows. Run the tool again.`;
  return run.unfinished || run.outcomes.check_was_interrupted_by_user > 0 ? [{ id: "mutation-unfinished", message, file: path }] : [];
}
function countsOnlyWarning(path, { outcomes, files }, listed) {
  const unlisted2 = outcomes.survived - listed;
  if (unlisted2 <= 0 && (files.length > 0 || outcomes.killed === 0)) return [];
  const lost = unlisted2 > 0 ? `${pluralise(unlisted2, "survivor")} cannot be located, and ` : "";
  const problem = `${path} holds only counts, so ${lost}there is no way to check that it describes the current code.`;
  return [{ id: "mutation-counts-only", message: `${problem} Keep it with the rest of mutmut's folder.`, file: path }];
}

// src/mutation/results/load.ts
var TOOL_OUTPUT_FOLDERS = ["mutants", "reports/mutation", "mutants.out"];
function loadRuns(givenRoot, files, named, scope = "repository") {
  const root = realPath(givenRoot) ?? givenRoot;
  const fileIndex = indexFiles(root, files);
  const paths = named === null ? findToolOutput(root, fileIndex) : findNamed(root, named, scope);
  if (paths.length === 0) return loadRetained(root, fileIndex);
  return { runs: paths.map((path) => matchRun(root, fileIndex, path)), warnings: [] };
}
function findNamed(root, named, scope) {
  const path = resolveNamed(root, named, RESULTS_FILE, scope);
  if (path === null || isFile(root, path)) return findNamedFiles(root, [named], RESULTS_FILE, scope);
  return [isAbsolute3(path) ? posix38.join(path, resultsIn(resolve3(path), ".") ?? ".") : resultsIn(root, path) ?? path];
}
function findToolOutput(root, { packages }) {
  const disk = openDisk(root);
  return unique([".", ...[...packages].sort(compareText)]).flatMap((folder) => TOOL_OUTPUT_FOLDERS.map((output) => posix38.join(folder, output))).filter((folder) => disk.stat(folder)?.isDirectory()).flatMap((folder) => resultsIn(root, folder) ?? []);
}
function loadRetained(root, fileIndex) {
  const warnings = [];
  for (const path of findRetained(root)) {
    const run = matchRun(root, fileIndex, path);
    if (!run.stale) return { runs: [run], warnings };
    if (warnings.length === 0) warnings.push(...run.warnings);
  }
  return { runs: [], warnings };
}
function findRetained(root) {
  if (!openDisk(root).stat(RETAINED_FOLDER)?.isDirectory()) return [];
  const paths = listFiles(join8(root, RETAINED_FOLDER)).map((path) => posix38.join(RETAINED_FOLDER, path)).sort((a, b) => compareText(b, a));
  const records = paths.filter((path) => path.includes("/mutation-sweeps/") && path.endsWith(`/${SWEEP_RECORD}`));
  const sweeps = new Set(records.map((path) => posix38.dirname(path)));
  const exports = paths.filter(
    (path) => path.endsWith(`/${MUTMUT_EXPORT}`) && !foldersAbove(path).some((folder) => sweeps.has(folder))
  );
  return [...records, ...exports];
}

// src/mutation/results/report.ts
function buildMutationResults(graph, root, path, scope) {
  const { runs, warnings } = loadRuns(root, [...graph.workspace.paths], path, scope);
  const sources = runs.map(({ source }) => source);
  return {
    ...statsOf(addUp(runs.map(({ outcomes }) => outcomes))),
    survivors: survivorsOf(graph, runs),
    mutated_files: runs.every(({ mutated }) => mutated) ? unique(runs.flatMap(({ mutated }) => mutated ?? [])).sort(compareText) : null,
    stale: runs.some(({ stale }) => stale),
    source: sources[0] ?? null,
    sources,
    warnings: mergeWarnings(warnings, ...runs.map((run) => run.warnings))
  };
}
function survivorsOf(graph, runs) {
  const nameAt = (file, first, last) => graph.workspace.files.get(file)?.facts.units.findLast(({ kind, line, endLine }) => kind === "function" && line <= first && last <= endLine)?.name ?? null;
  return runs.flatMap(({ survivors }) => survivors).map(({ file, line, end_line, description }) => ({
    file,
    line,
    end_line,
    name: nameAt(file, line, end_line),
    description
  })).sort((a, b) => compareText(a.file, b.file) || a.line - b.line || compareText(a.description, b.description));
}

// src/results/coverage/load.ts
import { posix as posix43 } from "node:path";

// src/results/paths/qualified.ts
import { posix as posix39 } from "node:path";
function qualifiedMatcher(files, read) {
  const byName = lazy(() => groupBy(files, (file) => posix39.basename(file).normalize()));
  const known = lazy(() => new Set(files));
  const modules = lazy(() => new Set(files.filter(isManifest).map(posix39.dirname)));
  const moduleOf = (file) => foldersAbove(file).find((folder) => modules().has(folder)) ?? ".";
  const readManifest = memoize((file) => known().has(file) ? read(file) : null);
  const byQualifiedPath = memoize(
    (name) => groupBy(
      byName().get(name) ?? [],
      (file) => familyOf(file)?.qualifiedPathOf?.(file, (path) => path === file ? read(path) : readManifest(path))?.normalize()
    )
  );
  return (path, origin) => {
    const candidates = familyOf(path)?.qualifiedPathOf && byQualifiedPath(posix39.basename(path)).get(path);
    return candidates && { kind: "exact", files: likeliest(candidates, origin, moduleOf), votes: 1 };
  };
}
function likeliest(files, { report, sourceRoot, group }, moduleOf) {
  const around = group === void 0 ? foldersAbove(report) : [];
  const signs = [
    (file) => sourceRoot !== null && isWithin(file, sourceRoot),
    (file) => !isTest(file),
    (file) => group !== void 0 && posix39.basename(moduleOf(file)) === group,
    ...around.flatMap((folder) => [
      (file) => isWithin(file, folder),
      (file) => moduleOf(file) === folder
    ])
  ];
  return signs.reduce((left, holds) => left.some(holds) ? left.filter(holds) : left, files);
}
function isManifest(file) {
  return FAMILIES.some(({ manifest }) => manifest?.test(posix39.basename(file)));
}
function isTest(file) {
  const family = familyOf(file);
  return family?.tests?.test(family.withoutNamespace?.(file) ?? file) ?? false;
}

// src/results/coverage/locations.ts
import { join as join9, posix as posix41 } from "node:path";

// src/results/coverage/warnings.ts
import { posix as posix40 } from "node:path";
var SOURCE_ROOT_HINT = "Set the source root to the folder that its paths start from.";
function noMatch(report, paths, files) {
  const byName = groupBy(files, (file) => posix40.basename(file));
  const reportPath = paths.find((path) => byName.has(posix40.basename(path))) ?? at(paths, 0);
  const repositoryPath = byName.get(posix40.basename(reportPath))?.[0] ?? files.find((file) => file.endsWith(posix40.extname(reportPath))) ?? files[0];
  const comparison = repositoryPath ? `, and the repository has paths like "${repositoryPath}"` : "";
  const examples = `It has paths like "${reportPath}"${comparison}.`;
  return {
    id: "coverage-no-match",
    message: `No path in ${report} matches a file in the repository. ${examples} ${SOURCE_ROOT_HINT}`,
    file: report
  };
}
function ambiguousPaths(report, candidates) {
  const [path, files] = at([...candidates], 0);
  const problem = `${report} has ${pluralise(candidates.size, "ambiguous path")}, which cannot be used`;
  const hint = `${SOURCE_ROOT_HINT} Or keep each report in its package's folder.`;
  return {
    id: "coverage-ambiguous-path",
    message: `${problem}: "${path}" matches ${shortList(files, 3)}. ${hint}`,
    file: report
  };
}
function competingPaths(report, file, records) {
  const paths = shortList(
    records.map(({ path }) => `"${path}"`),
    3
  );
  return {
    id: "coverage-ambiguous-path",
    message: `${report} has different records that all match ${file}, so none is used: ${paths}. Leave other projects' files out of the report.`,
    file
  };
}
function undecodedPath(report, path) {
  return {
    id: "coverage-not-utf8",
    message: `${report} has a path that is not UTF-8, so it matches no file: "${path}". Write the report as UTF-8.`,
    file: report
  };
}
function severalRuns(reports) {
  return {
    id: "coverage-unusable",
    message: `These coverage reports may be of different runs, so none is read: ${shortList(reports, 3)}. Delete the old ones, or name the reports to merge them.`,
    file: null
  };
}

// src/results/coverage/locations.ts
var TEST_FOLDER3 = /(^|\/)(_*fixtures?_*|testdata|tests?|__tests__)\//;
function findUsualReports(context, warn) {
  const { root, files, fileIndex, sourceRoot } = context;
  const searched = (packages) => unique([".", ...sourceRoot === null ? packages : [sourceRoot]]);
  const locationsIn = /* @__PURE__ */ new Map();
  for (const folder of searched(fileIndex.packages).filter((each) => !TEST_FOLDER3.test(each)))
    for (const { toolchain } of LANGUAGES) append(locationsIn, folder, toolchain.coverageReports);
  const present = new Set(files.map(familyOf));
  for (const family of FAMILIES.filter((each) => present.has(each)))
    for (const folder of searched(packagesOf(family, files)))
      for (const locations of family.reports ?? []) append(locationsIn, folder, locations);
  function firstIn(folder, locations) {
    const found = locations.map((path) => reportsAt(root, folder, path)).find(({ length }) => length > 0) ?? [];
    if (found.length > 1) warn(severalRuns(found));
    return found.length > 1 ? [] : found;
  }
  return [...locationsIn].sort(([a], [b]) => Number(b === ".") - Number(a === ".") || compareText(a, b)).map(([folder, lists]) => unique(lists.flatMap((locations) => firstIn(folder, locations))));
}
function packagesOf({ manifest }, files) {
  if (!manifest) return [];
  return files.filter((file) => manifest.test(posix41.basename(file)) && !FIXTURE_FOLDER.test(file)).map(posix41.dirname);
}
function reportsAt(root, folder, location) {
  const path = posix41.join(folder, location);
  if (location.includes("*")) return orNull(() => expandGlob(root, path, "coverage report", "repository")) ?? [];
  return isFile(root, path) && pathInside(root, realPath(join9(root, path)) ?? "") !== null ? [path] : [];
}

// src/results/coverage/report.ts
import { posix as posix42, resolve as resolve4 } from "node:path";

// src/results/coverage/formats.ts
import { closeSync, openSync, readSync, statSync as statSync6 } from "node:fs";

// src/results/coverage/coverage-py.ts
var Lines2 = array(number());
var Arcs = optional(array(tuple([number(), number()])), []);
var Region = object({ executed_lines: Lines2, missing_lines: Lines2, start_line: optional(number()) });
var Entry = object({
  executed_lines: Lines2,
  missing_lines: Lines2,
  excluded_lines: optional(Lines2, []),
  executed_branches: Arcs,
  missing_branches: Arcs,
  functions: optional(record(string(), Region), {})
});
function isCoveragePy(report) {
  return isObject(report.meta) && isObject(report.files);
}
function readCoveragePy(report, collector) {
  for (const [path, entry] of Object.entries(report.files)) {
    const tally2 = collector.open(path);
    if (tally2) readEntry(tally2, parseEntry(Entry, path, entry));
  }
}
function readEntry(tally2, entry) {
  const excluded = new Set(entry.excluded_lines);
  for (const line of entry.executed_lines) if (!excluded.has(line)) tally2.lines.add(line, 1);
  for (const line of entry.missing_lines) tally2.lines.add(line, 0);
  for (const [name, { start_line, executed_lines, missing_lines }] of Object.entries(entry.functions)) {
    if (name === "" || !start_line || executed_lines.length + missing_lines.length === 0) continue;
    tally2.functions.add(start_line, Math.min(executed_lines.length, 1));
  }
  tally2.addBranches(() => [...outcomesOf(entry.executed_branches, true), ...outcomesOf(entry.missing_branches, false)]);
}
function outcomesOf(arcs, taken) {
  return arcs.map(([from, to]) => ({ line: from, label: `${to}`, taken }));
}

// src/results/coverage/text-lines.ts
var LINE_LIMIT_CHARACTERS = 1024 * 1024;
function* inWholeLines(chunks) {
  let rest = "";
  for (const chunk of chunks) {
    const joined = rest + chunk;
    const text = joined.includes("\r") ? joined.replace(/\r\n|\r(?!$)/g, "\n") : joined;
    const end = text.lastIndexOf("\n") + 1;
    yield text.slice(0, end);
    rest = text.slice(end);
    if (rest.length > LINE_LIMIT_CHARACTERS) {
      throw new InputError(
        `a line is longer than the limit of ${LINE_LIMIT_CHARACTERS} characters. Write the report again.`
      );
    }
  }
  yield `${rest}
`;
}
function malformedLine(format, number2, line, problem) {
  const quoted2 = JSON.stringify(line.slice(0, 60));
  return new InputError(
    `line ${number2}, ${quoted2}, ${problem}. The ${format} is malformed or cut short: write it again.`
  );
}

// src/results/coverage/go-profile.ts
var MODE = /^mode: (?:set|count|atomic)$/;
var BLOCK = /^(.+):(\d+)\.(\d+),(\d+)\.(\d+) (\d+) (\d+)$/;
function isGoProfile(start) {
  return start.startsWith("mode:");
}
function* goBlocks(chunks) {
  let number2 = 0;
  for (const text of inWholeLines(chunks)) {
    for (const untrimmed of text.split("\n").slice(0, -1)) {
      number2++;
      const line = untrimmed.trim();
      const fields = BLOCK.exec(line);
      if (fields) yield blockOf(fields);
      else if (line !== "" && !MODE.test(line)) {
        throw malformedLine(
          "Go profile",
          number2,
          line,
          "is not <file>:<line>.<column>,<line>.<column> <statements> <count>"
        );
      }
    }
  }
}
function blockOf([
  ,
  path = "",
  startLine,
  startColumn,
  endLine,
  endColumn,
  statements,
  count
]) {
  return {
    path,
    startLine: Number(startLine),
    startColumn: Number(startColumn),
    endLine: Number(endLine),
    endColumn: Number(endColumn),
    statements: Number(statements),
    count: Number(count)
  };
}

// src/results/coverage/go-lines.ts
var COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?/g;
var ONLY_PUNCTUATION = /^(?:[ \t\r{}(),;]|else\b)*$/;
function readGoProfile(chunks, collector) {
  const blocksOf3 = memoize((tally2) => {
    const blocks = /* @__PURE__ */ new Map();
    tally2.addFromSource((text) => addLines(tally2, blocks.values(), text));
    return blocks;
  });
  for (const block of goBlocks(chunks)) {
    const tally2 = collector.open(block.path);
    if (!tally2 || block.statements === 0) continue;
    const key = `${block.startLine}.${block.startColumn},${block.endLine}.${block.endColumn}`;
    getOrCreate(blocksOf3(tally2), key, () => ({ ...block, path: "", count: 0 })).count += block.count;
  }
}
function addLines(tally2, blocks, text) {
  const lines = linesWithoutComments2(text);
  const hits = /* @__PURE__ */ new Map();
  for (const { startLine, startColumn, endLine, endColumn, count } of blocks) {
    for (let line = startLine; line <= Math.min(endLine, lines.length); line++) {
      const part = lines[line - 1]?.slice(
        line === startLine ? startColumn - 1 : 0,
        line === endLine ? endColumn - 1 : void 0
      );
      if (!ONLY_PUNCTUATION.test(part ?? "")) hits.set(line, Math.max(hits.get(line) ?? 0, count));
    }
    if (endLine > lines.length) hits.set(endLine, count);
  }
  for (const [line, count] of hits) tally2.lines.add(line, count);
}
function linesWithoutComments2(text) {
  return Buffer.from(text.replace(/\n$/, "")).toString("latin1").replace(COMMENT_OR_LITERAL, (token) => token.startsWith("/") ? token.replace(/[^\n]/g, " ") : token).split("\n");
}

// src/results/coverage/istanbul.ts
var OptionalNumber = nullish(number());
var Range = optional(object({ start: object({ line: OptionalNumber }) }));
var Entry2 = object({
  statementMap: record(string(), Range),
  s: record(string(), OptionalNumber),
  fnMap: optional(record(string(), object({ decl: Range, loc: Range })), {}),
  f: optional(record(string(), OptionalNumber), {}),
  branchMap: optional(record(string(), object({ loc: Range, line: OptionalNumber })), {}),
  b: optional(record(string(), array(OptionalNumber)), {})
});
function isIstanbul(report) {
  const [first] = entriesOf(report);
  return isObject(first?.[1]) && "statementMap" in first[1];
}
function readIstanbul(report, collector) {
  for (const [key, entry] of entriesOf(report)) {
    const path = isObject(entry) && typeof entry.path === "string" ? entry.path : key;
    const tally2 = collector.open(path);
    if (tally2) readEntry2(tally2, parseEntry(Entry2, path, entry));
  }
}
function entriesOf(report) {
  const files = isObject(report.coverageMap) ? report.coverageMap : report;
  return Object.entries(files).map(([key, entry]) => [key, isObject(entry) && entry.data ? entry.data : entry]);
}
function readEntry2(tally2, entry) {
  const lines = /* @__PURE__ */ new Map();
  for (const [id, range] of Object.entries(entry.statementMap)) {
    const line = range?.start.line ?? 0;
    lines.set(line, Math.max(lines.get(line) ?? 0, entry.s[id] ?? 0));
  }
  for (const [line, hits] of lines) tally2.lines.add(line, hits);
  for (const [id, { decl, loc }] of Object.entries(entry.fnMap)) {
    tally2.functions.add(decl?.start.line ?? loc?.start.line ?? 0, entry.f[id] ?? 0);
  }
  tally2.addBranches(() => outcomesOf2(entry));
}
function outcomesOf2({ branchMap, b }) {
  return Object.entries(branchMap).flatMap(
    ([id, { loc, line }]) => (b[id] ?? []).map((hits, index) => ({
      line: loc?.start.line ?? line ?? 0,
      label: `${id},${index}`,
      taken: (hits ?? 0) > 0
    }))
  );
}

// src/results/coverage/lcov-section.ts
var FUNCTION_LINES = [
  { into: "functionStarts", pattern: /^FN:(?<number>[^,]*),(?:\s*\d+\s*,)?(?<key>.*)/ },
  { into: "functionHits", pattern: /^FNDA:(?<number>[^,]*),(?<key>.*)/ },
  // Since lcov 2.2, a function has an index, and a count for each of its aliases.
  { into: "functionStarts", pattern: /^FNL:(?<key>[^,]*),(?<number>[^,]*)/ },
  { into: "functionHits", pattern: /^FNA:(?<key>[^,]*),(?<number>[^,]*)/ }
];
function openSection(tally2) {
  return { tally: tally2, functionStarts: /* @__PURE__ */ new Map(), functionHits: /* @__PURE__ */ new Map(), branchLines: [] };
}
function readBranchOrFunction(section, line) {
  if (line.startsWith("BRDA:")) {
    section.branchLines.push(line);
    return;
  }
  for (const { into, pattern } of FUNCTION_LINES) {
    const fields = pattern.exec(line)?.groups;
    if (!fields) continue;
    append(section[into], fields.key, Number(fields.number));
    return;
  }
}
function closeSection({ tally: tally2, functionStarts, functionHits, branchLines }) {
  if (branchLines.length > 0) tally2.addBranches(branchRecord(branchLines.join("\n")));
  for (const [key, starts] of functionStarts) {
    for (const [index, hits] of (functionHits.get(key) ?? []).entries()) {
      tally2.functions.add(starts[index] ?? starts.at(-1) ?? 0, hits);
    }
  }
}
function branchRecord(text) {
  return () => text.split("\n").map(parseBranch);
}
function parseBranch(text) {
  const fields = text.slice("BRDA:".length).split(",");
  return { line: Number(fields[0]), label: fields.slice(1, -1).join(), taken: Number(fields.at(-1)) > 0 };
}

// src/results/coverage/lcov.ts
var END = "end_of_record";
var [ZERO, NINE, COMMA] = [48, 57, 44];
var HIT_LINE_RUNS = [16, 4, 1].map((count) => ({
  count,
  pattern: new RegExp(String.raw`(?:DA:\d+,\d+\n){${count}}`, "y")
}));
function readLcov(chunks, collector) {
  const reader = {
    collector,
    lineNumber: 0,
    isInRecord: false,
    hasTotal: false,
    section: null,
    hasLineData: false
  };
  for (const text of inWholeLines(chunks)) readWholeLines(reader, text);
  if (!reader.hasLineData) {
    throw new InputError("it has no line records (DA:). Check that the test run measured some files.");
  }
  if (reader.isInRecord && !reader.hasTotal) {
    throw new InputError(`its last record has no ${END}. The LCOV is cut short: write it again.`);
  }
  closeRecord(reader);
}
function readWholeLines(reader, text) {
  let start = 0;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
    reader.lineNumber++;
    if (!readPlainHits(reader, text, start, end)) readLine(reader, text.slice(start, end).trim());
    start = reader.section || !reader.isInRecord ? end + 1 : skipPlainHits(reader, text, end + 1);
  }
}
function skipPlainHits(reader, text, start) {
  let end = start;
  for (const { count, pattern } of HIT_LINE_RUNS) {
    for (pattern.lastIndex = end; pattern.test(text); end = pattern.lastIndex) reader.lineNumber += count;
  }
  reader.hasLineData ||= end > start;
  return end;
}
function readPlainHits(reader, text, start, end) {
  if (!reader.isInRecord || text[start] !== "D" || text[start + 1] !== "A" || text[start + 2] !== ":") return false;
  let line = -1;
  let number2 = -1;
  for (let index = start + 3; index < end; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= NINE) {
      number2 = Math.max(number2, 0) * 10 + code - ZERO;
    } else if (code === COMMA && line < 0 && number2 >= 0) {
      line = number2;
      number2 = -1;
    } else return false;
  }
  if (line < 0 || number2 < 0) return false;
  addHits(reader, line, number2);
  return true;
}
function readLine(reader, line) {
  if (line.startsWith("DA:")) {
    readHits(reader, line);
  } else if (line.startsWith("SF:") || line.startsWith("KF:")) {
    closeRecord(reader);
    const tally2 = reader.collector.open(line.slice(3));
    reader.isInRecord = true;
    reader.section = tally2 && openSection(tally2);
  } else if (line.startsWith(END)) {
    closeRecord(reader);
    readLine(reader, line.replace(/^(end_of_record\s*)+/, ""));
  } else if (line.startsWith("LF:")) {
    reader.hasTotal = true;
  } else if (reader.section) {
    readBranchOrFunction(reader.section, line);
  }
}
function readHits(reader, text) {
  const [line = Number.NaN, hits = Number.NaN] = text.slice(3).split(",", 2).map((field) => Number(field.trim() || Number.NaN));
  if (!reader.isInRecord) throw malformedLine("LCOV", reader.lineNumber, text, "has no SF: line before it");
  if (!Number.isInteger(line) || Number.isNaN(hits))
    throw malformedLine("LCOV", reader.lineNumber, text, "is not DA:<line>,<hits>");
  addHits(reader, line, hits);
}
function addHits(reader, line, hits) {
  reader.hasLineData = true;
  reader.section?.tally.lines.add(line, hits);
}
function closeRecord(reader) {
  if (reader.section) closeSection(reader.section);
  reader.isInRecord = false;
  reader.hasTotal = false;
  reader.section = null;
}

// src/results/coverage/simplecov-comments.ts
var NO_COV = /^\s*#\s*:nocov:/;
var DIRECTIVE = /#\s*simplecov\s*:\s*(disable|enable)\b(?:\s+((?:(?:line|branch|method)\b[\s,]*)+))?/;
function skippedLines(text) {
  const lines = text.split("\n");
  return { line: skippedOfKind(lines, "line"), branch: skippedOfKind(lines, "branch") };
}
function skippedOfKind(lines, kind) {
  const skipped = /* @__PURE__ */ new Set();
  let [isInNoCov, isDisabled] = [false, false];
  for (const [index, line] of lines.entries()) {
    if (NO_COV.test(line)) isInNoCov = !isInNoCov;
    const [, mode, kinds] = DIRECTIVE.exec(line) ?? [];
    const applies2 = mode !== void 0 && (kinds?.includes(kind) ?? true);
    if (applies2 && line.trimStart().startsWith("#")) isDisabled = mode === "disable";
    if (isInNoCov || isDisabled || applies2 && mode === "disable") skipped.add(index + 1);
  }
  return skipped;
}

// src/results/coverage/simplecov.ts
var Hits = union([number(), literal("ignored")]);
var Lines3 = array(nullable(Hits));
var FormattedBranch = object({
  type: string(),
  start_line: number(),
  report_line: optional(number()),
  coverage: Hits
});
var RawBranches = record(string(), record(string(), number()));
var Entry3 = object({ lines: Lines3, branches: nullish(union([array(FormattedBranch), RawBranches]), []) });
function isSimpleCov(report) {
  return entriesOf2(report) !== null;
}
function readSimpleCov(report, collector) {
  const entriesByFile = /* @__PURE__ */ new Map();
  for (const [path, entry] of entriesOf2(report) ?? []) {
    if (isObject(entry) && !("lines" in entry))
      throw new InputError(`it has no line records for ${path}. Turn on SimpleCov's line coverage.`);
    const tally2 = collector.open(path);
    if (tally2) append(entriesByFile, tally2, parseEntry(Entry3, path, Array.isArray(entry) ? { lines: entry } : entry));
  }
  for (const [tally2, entries] of entriesByFile) tally2.addFromSource((text) => addEntries(tally2, entries, text));
}
function entriesOf2(report) {
  const { meta, coverage, files } = report;
  if (isObject(meta) && "simplecov_version" in meta && isObject(coverage)) return Object.entries(coverage);
  if ("command_name" in report && Array.isArray(files))
    return files.map((file) => [String(file?.filename), file?.coverage]);
  const suites = Object.values(report);
  if (suites.length === 0 || !suites.every(isSuite)) return null;
  return suites.sort((a, b) => b.timestamp - a.timestamp).flatMap((suite) => Object.entries(suite.coverage));
}
function isSuite(value) {
  return isObject(value) && isObject(value.coverage) && typeof value.timestamp === "number";
}
function addEntries(tally2, entries, text) {
  const skipped = skippedLines(text);
  const current = entries.filter(({ lines }) => lines.length === entries[0]?.lines.length);
  for (const index of current[0]?.lines.keys() ?? []) {
    const counts = current.map(({ lines }) => lines[index]).filter((hits) => typeof hits === "number");
    const total = counts.reduce((a, b) => a + b, 0);
    if ((total > 0 || counts.length === current.length) && !skipped.line.has(index + 1))
      tally2.lines.add(index + 1, total);
  }
  for (const { branches } of current) tally2.addBranches(() => outcomesOf3(branches, skipped.branch));
}
function outcomesOf3(branches, skipped) {
  if (Array.isArray(branches)) {
    return branches.flatMap(
      ({ type, start_line, report_line, coverage }, index) => coverage === "ignored" ? [] : { line: report_line ?? start_line, label: `${index},${type}`, taken: coverage > 0 }
    );
  }
  return Object.entries(branches).flatMap(
    ([condition, hits]) => Object.entries(hits).filter(([branch]) => !skipped.has(startLineOf(branch))).map(([label, count]) => ({ line: startLineOf(condition), label, taken: count > 0 }))
  );
}
function startLineOf(key) {
  return Number(key.split(",")[2]);
}

// src/results/coverage/types.ts
var FORMATS2 = "The formats are LCOV, Go's cover profile, the XML of Cobertura, JaCoCo and Clover, and the JSON of coverage.py, Istanbul and SimpleCov.";

// src/results/xml.ts
var import_saxes = __toESM(require_saxes(), 1);
var MAX_DEPTH5 = 100;
function xmlParser(onText, tolerated) {
  const parser = new import_saxes.SaxesParser();
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("error", ({ message }) => {
    if (!tolerated?.test(message)) throw new InputError(`it is malformed XML, at ${message} Write the report again.`);
  });
  return parser;
}
function checkDepth(openTags) {
  if (openTags.length < MAX_DEPTH5) return;
  throw new InputError(`it is nested too deeply (the limit is ${MAX_DEPTH5} elements). Write the report again.`);
}

// src/results/coverage/clover.ts
function cloverReader(collector) {
  let tally2 = null;
  const conditions = /* @__PURE__ */ new Map();
  function readLine2({ attributes, number: number2 }) {
    const line = number2("num");
    const isCondition = attributes.type === "cond";
    if (isCondition && !("count" in attributes)) {
      const { taken, total } = conditions.get(line) ?? { taken: 0, total: 0 };
      const outcomes = [number2("truecount"), number2("falsecount")].filter((runs) => runs > 0);
      conditions.set(line, { taken: taken + outcomes.length, total: total + 2 });
      return;
    }
    const hits = number2("count");
    (attributes.type === "method" ? tally2?.functions : tally2?.lines)?.add(line, hits);
    if (isCondition) tally2?.addBranchCounts(line, number2("truecount"), number2("truecount") + number2("falsecount"));
  }
  return {
    open(element) {
      const { name, attributes, parents } = element;
      if (parents[1] === "testproject") return false;
      const path = attributes.path ?? attributes.name;
      if (name === "file") tally2 = path ? collector.open(path) : null;
      const isLine = name === "line" && parents.at(-1) === "file";
      if (isLine) readLine2(element);
      return isLine;
    },
    close(name) {
      if (name !== "file") return;
      for (const [line, { taken, total }] of conditions) tally2?.addBranchCounts(line, taken, total);
      conditions.clear();
    }
  };
}

// src/results/coverage/cobertura.ts
var CONDITIONS = /\(\s*(\d+)\s*\/\s*(\d+)\s*\)/;
function coberturaReader(collector) {
  let source = "";
  let tally2 = null;
  let method = null;
  function readLine2({ attributes, parents, number: number2 }) {
    const [line, hits] = [number2("number"), number2("hits")];
    const isOfClass = parents.at(-2) === "class";
    if (isOfClass && tally2) {
      tally2.lines.add(line, hits);
      const [, taken = 0, total = 0] = CONDITIONS.exec(attributes["condition-coverage"] ?? "")?.map(Number) ?? [];
      tally2.addBranchCounts(line, taken, total);
    } else if (method) {
      tally2?.functions.add(line, Number(method.hits ?? hits));
    }
    method = null;
    return isOfClass;
  }
  return {
    open(element) {
      const { name, attributes } = element;
      if (name === "method") method = attributes;
      else if (name === "class") tally2 = attributes.filename ? collector.open(attributes.filename) : null;
      else if (name === "source") source = "";
      return name === "line" && readLine2(element);
    },
    text(text, parents) {
      if (parents.at(-1) === "source") source += text;
    },
    close(name) {
      if (name === "source") collector.addRoot(source.trim());
    }
  };
}

// src/results/coverage/jacoco.ts
function jacocoReader(collector) {
  const groups = [];
  let folder = "";
  let tally2 = null;
  function readLine2({ attributes, number: number2 }) {
    const count = (key) => key in attributes ? number2(key) : 0;
    const [line, covered, taken, missed] = [number2("nr"), count("ci"), count("cb"), count("mb")];
    if (covered + count("mi") > 0) tally2?.lines.add(line, Math.min(covered, 1));
    tally2?.addBranchCounts(line, taken, taken + missed);
  }
  return {
    cureForNoLines: "Check that the test run measured some classes, and that they were compiled with line numbers (javac -g).",
    open(element) {
      const { name, attributes, parents } = element;
      const label = attributes.name ?? "";
      if (name === "group") groups.push(label);
      else if (name === "package") folder = label && `${label}/`;
      else if (name === "sourcefile") tally2 = collector.open(folder + label, groups.at(-1));
      const isLine = name === "line" && parents.at(-1) === "sourcefile";
      if (isLine) readLine2(element);
      return isLine;
    },
    close(name) {
      if (name === "group") groups.pop();
    }
  };
}

// src/results/coverage/xml-report.ts
var CHECK_THE_RUN = "Check that the test run measured some files.";
function readXmlReport(chunks, collector) {
  const parents = [];
  let reader;
  let hasLineData = false;
  const parser = xmlParser((text) => reader?.text?.(text, parents));
  function numberOf({ name, attributes }, key) {
    const value = Number(attributes[key] || Number.NaN);
    if (Number.isNaN(value)) parser.fail(`<${name}> needs a number for "${key}".`);
    return value;
  }
  parser.on("opentag", (tag) => {
    const { name, attributes } = tag;
    checkDepth(parents);
    if (parents.length === 0) {
      if (name !== "coverage" && name !== "report")
        throw new InputError(`it is unsupported XML: its root element is <${name}>. ${FORMATS2}`);
    } else {
      reader ??= readerFor(parents[0], name, collector);
      if (reader.open({ name, attributes, parents, number: (key) => numberOf(tag, key) })) hasLineData = true;
    }
    parents.push(name);
  });
  parser.on("closetag", ({ name }) => {
    parents.pop();
    reader?.close?.(name);
  });
  for (const chunk of withoutLeadingSpace(chunks)) parser.write(chunk);
  parser.close();
  if (!hasLineData) throw new InputError(`it has no line records. ${reader?.cureForNoLines ?? CHECK_THE_RUN}`);
}
function readerFor(root, first, collector) {
  if (root === "report") return jacocoReader(collector);
  return first === "project" || first === "testproject" ? cloverReader(collector) : coberturaReader(collector);
}
function* withoutLeadingSpace(chunks) {
  let hasStarted = false;
  for (const chunk of chunks) {
    yield hasStarted ? chunk : chunk.trimStart();
    hasStarted = true;
  }
}

// src/results/coverage/formats.ts
var MIB = 1024 * 1024;
var REPORT_LIMIT_BYTES = 1024 * MIB;
var JSON_LIMIT_BYTES = 256 * MIB;
var CHUNK_BYTES = 64 * 1024;
var NOT_REPORTS = [
  ["SQLite format", `it is coverage.py's unsupported data file. Run "coverage xml" and name the result.`],
  [
    "\uFFFD\uFFFD",
    `it is JaCoCo's execution data. Run "mvn jacoco:report" or "gradle jacocoTestReport", and name the XML.`
  ],
  ["GROUP,PACKAGE,CLASS", "it is JaCoCo's CSV, which has no per-line data. Name its XML report instead."],
  ["\0cvm", `it is Go's binary coverage data. Run "go tool covdata textfmt" and name the result.`]
];
function readReport(path, collector) {
  const { size } = statSync6(path);
  checkSize(size, REPORT_LIMIT_BYTES);
  const [firstChunk = ""] = readText3(path);
  const start = firstChunk.trimStart();
  if (start === "") throw new InputError("it is empty. Check that the test run finished and wrote it.");
  for (const [prefix, message] of NOT_REPORTS) if (start.startsWith(prefix)) throw new InputError(message);
  if (start.includes("\0")) {
    throw new InputError("it is not valid UTF-8 text. Unpack it if it is compressed, or save it as UTF-8.");
  }
  if (/^<(?!!doctype html|html)/i.test(start)) readXmlReport(readText3(path), collector);
  else if (start.startsWith("{")) readJson(path, size, collector);
  else if (isGoProfile(start)) readGoProfile(readText3(path), collector);
  else if (/^[ \t]*(TN|SF|KF):/m.test(start)) readLcov(readText3(path), collector);
  else throw new InputError(`its format is unrecognised. ${FORMATS2}`);
}
function readJson(path, size, collector) {
  checkSize(size, JSON_LIMIT_BYTES);
  const report = parseJson2([...readText3(path)].join(""));
  if (isCoveragePy(report)) readCoveragePy(report, collector);
  else if (isIstanbul(report)) readIstanbul(report, collector);
  else if (isSimpleCov(report)) readSimpleCov(report, collector);
  else if (isObject(report.total)) {
    throw new InputError("it is a summary with no per-line data. Name coverage-final.json or lcov.info instead.");
  } else if (Object.keys(report).length > 0) throw new InputError(`its kind of JSON is unrecognised. ${FORMATS2}`);
}
function parseJson2(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`it is malformed JSON (${messageOf(error)}). Write the report again.`);
  }
}
function checkSize(size, limit) {
  if (size <= limit) return;
  throw new InputError(`it is larger than the limit of ${limit / MIB} MiB. Leave dependencies out of it, or split it.`);
}
function* readText3(path) {
  const file = openSync(path, "r");
  const decoder = new TextDecoder();
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield decoder.decode(buffer.subarray(0, size), { stream: true });
    }
  } finally {
    closeSync(file);
  }
}

// src/results/coverage/branches.ts
function countBranches(records) {
  const labelSetsByLine = /* @__PURE__ */ new Map();
  for (const record2 of records) {
    for (const [line, outcomes] of outcomesByLine(record2())) {
      const labelSets = getOrCreate(labelSetsByLine, line, () => /* @__PURE__ */ new Map());
      const labels = [...outcomes.keys()].sort().join("\n");
      const labelSet = getOrCreate(labelSets, labels, () => ({ taken: /* @__PURE__ */ new Set(), total: outcomes.size }));
      for (const [label, taken] of outcomes) if (taken) labelSet.taken.add(label);
    }
  }
  return new Map(
    [...labelSetsByLine].map(([line, labelSets]) => [
      line,
      [...labelSets.values()].map(({ taken, total }) => ({ taken: taken.size, total })).reduce(moreTaken)
    ])
  );
}
function outcomesByLine(outcomes) {
  const lines = /* @__PURE__ */ new Map();
  for (const { line, label, taken } of outcomes) {
    if (!(line >= 1)) continue;
    const known = getOrCreate(lines, line, () => /* @__PURE__ */ new Map());
    known.set(label, taken || known.get(label) === true);
  }
  return lines;
}
function moreTaken(a, b) {
  return (b.taken - a.taken || b.total - a.total) > 0 ? b : a;
}

// src/results/coverage/line-counts.ts
var LineCounts = class {
  /** Indexed by line, with holes. V8 stores the array sparsely if the lines are far apart. */
  #hits = [];
  /** Line 0, which tools write for code with no location, is ignored. A negative count, from an overflow, adds 0. */
  add(line, hits) {
    if (line >= 1 && Number.isInteger(line)) this.#hits[line] = (this.#hits[line] ?? 0) + Math.max(hits || 0, 0);
  }
  get(line) {
    return this.#hits[line];
  }
  has(line) {
    return this.#hits[line] !== void 0;
  }
  get size() {
    return Object.keys(this.#hits).length;
  }
  keys() {
    return Object.keys(this.#hits).map(Number).values();
  }
  values() {
    return Object.values(this.#hits).values();
  }
  entries() {
    return Object.entries(this.#hits).map(([line, hits]) => [Number(line), hits]).values();
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  forEach(visit) {
    for (const [line, hits] of this) visit(hits, line, this);
  }
};

// src/results/coverage/tally.ts
var MAX_BRANCHES_PER_LINE = 1e4;
var Tally = class {
  lines = new LineCounts();
  functions = new LineCounts();
  #branchRecords = [];
  #branches = null;
  #fromSource = null;
  get branches() {
    this.#branches ??= countBranches(this.#branchRecords);
    return this.#branches;
  }
  addBranches(record2) {
    this.#branchRecords.push(record2);
    this.#branches = null;
  }
  /**
   * For a format that says how many branches were taken but not which. They are labelled as the first ones, so that
   * merging two shards gives the larger count, which is a lower bound.
   */
  addBranchCounts(line, taken, total) {
    if (!(total > 0 && total <= MAX_BRANCHES_PER_LINE)) return;
    this.addBranches(
      () => Array.from({ length: total }, (_, index) => ({ line, label: `#${index}`, taken: index < taken }))
    );
  }
  /** For a format whose records cannot be turned into lines without the file's text. `add` runs in `readSource`. */
  addFromSource(add) {
    this.#fromSource = add;
  }
  /** Called once the record is matched to a file. Returns false if its text is needed and there is none. */
  readSource(read) {
    if (!this.#fromSource) return true;
    const text = read();
    if (text !== null) this.#fromSource(text);
    this.#fromSource = null;
    return text !== null;
  }
  add(other) {
    for (const [line, hits] of other.lines) this.lines.add(line, hits);
    for (const [line, hits] of other.functions) this.functions.add(line, hits);
    for (const record2 of other.#branchRecords) this.addBranches(record2);
  }
};

// src/results/coverage/report.ts
function matchReport(report, context) {
  const { records, roots } = readRecords(report, context);
  const { sourceRoot } = context;
  const paths = unique(records.map(({ path }) => path));
  const byPlace = matchPaths(context.fileIndex, { report, paths, roots, sourceRoot });
  const matched = /* @__PURE__ */ new Set();
  const candidatesByFile = /* @__PURE__ */ new Map();
  const ambiguous = /* @__PURE__ */ new Map();
  for (const record2 of records) {
    const { path, group, tally: tally2 } = record2;
    const placed = roots.length > 0 ? byPlace.get(path) : void 0;
    const match = placed ?? context.matchQualified(path, { report, sourceRoot, group }) ?? byPlace.get(path);
    if (!match) continue;
    matched.add(path);
    const file = at(match.files, 0);
    if (match.files.length > 1) ambiguous.set(path, match.files);
    else if (!tally2 || tally2.readSource(() => context.readText(file)))
      append(candidatesByFile, file, { ...match, ...record2 });
  }
  const warnings = [];
  const undecoded = paths.find((path) => path.includes("\uFFFD") && !matched.has(path));
  if (undecoded) warnings.push(undecodedPath(report, undecoded));
  if (matched.size === 0) warnings.push(noMatch(report, paths, context.files));
  if (ambiguous.size > 0) warnings.push(ambiguousPaths(report, ambiguous));
  const tallies = /* @__PURE__ */ new Map();
  for (const [file, candidates] of candidatesByFile) {
    const accepted = chooseRecords(candidates);
    if (accepted.length === 0) warnings.push(competingPaths(report, file, candidates));
    for (const { tally: tally2 } of accepted) if (tally2) append(tallies, file, tally2);
  }
  return { tallies, described: [...candidatesByFile.keys()], warnings };
}
function readRecords(report, { root, wantedNames }) {
  const records = /* @__PURE__ */ new Map();
  const roots = [];
  const pathOf = memoize(normalise);
  try {
    readReport(resolve4(root, report), {
      addRoot: (path) => roots.push(normalise(path)),
      open(spelling, group) {
        const path = pathOf(Buffer.from(spelling).toString());
        const create = () => ({
          path,
          group,
          tally: wantedNames.has(posix42.basename(path)) ? new Tally() : null
        });
        return getOrCreate(records, group === void 0 ? path : `${group}\0${path}`, create).tally;
      }
    });
    if (records.size === 0)
      throw new InputError("it has no file records. Check that the test run measured some files.");
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`Cannot use the coverage report ${report}: ${messageOf(error)}`, { cause: error });
  }
  return { records: [...records.values()], roots: unique(roots) };
}
function chooseRecords(candidates) {
  const ranked = strongest(candidates).sort((a, b) => b.votes - a.votes);
  const best = at(ranked, 0);
  if (best.kind === "exact" || best.kind === "installed") return ranked;
  const accepted = ranked.filter((candidate) => candidate.votes > 1 || haveSameLines(candidate.tally, best.tally));
  return best.votes > 1 || accepted.length === ranked.length ? accepted : [];
}
function haveSameLines(a, b) {
  if (!a || !b || a === b) return true;
  return a.lines.size === b.lines.size && [...a.lines.keys()].every((line) => b.lines.has(line));
}

// src/results/coverage/load.ts
var NoUsableReportError = class extends InputError {
  warning;
  constructor(warning) {
    super(warning.message);
    this.warning = warning;
  }
};
async function loadCoverage(request) {
  const context = contextOf2(request);
  const isNamed = request.patterns.length > 0;
  const reports = [];
  const warnings = [];
  const totals = /* @__PURE__ */ new Map();
  const described = /* @__PURE__ */ new Set();
  for (const group of findReports(request, context, (warning) => warnings.push(warning))) {
    const taken = /* @__PURE__ */ new Set();
    for (const report of group) {
      try {
        const matched = matchReport(report, context);
        reports.push(report);
        warnings.push(...matched.warnings);
        for (const file of matched.described) described.add(file);
        for (const [file, tallies] of matched.tallies) {
          if (taken.has(file) || request.wanted?.has(file) === false) continue;
          taken.add(file);
          for (const tally2 of tallies) addTo(totals, file, tally2);
        }
      } catch (error) {
        if (isNamed || !(error instanceof InputError)) throw error;
        warnings.push({ id: "coverage-unusable", message: error.message, file: report });
      }
    }
  }
  if (reports.length === 0 && warnings[0]) throw new NoUsableReportError(warnings[0]);
  if (reports.length === 0) return null;
  return { reports, sourceRoot: context.sourceRoot, files: totals, described, warnings };
}
function contextOf2({ root: givenRoot, files, sourceRoot, wanted }) {
  const root = realPath(givenRoot) ?? givenRoot;
  const wantedNames = lazy(() => new Set([...wanted ?? files].map((file) => posix43.basename(file).normalize())));
  const disk = openDisk(root);
  function readText4(file) {
    const text = textOf(disk.read(file));
    return typeof text === "string" ? text : null;
  }
  return {
    root,
    readText: readText4,
    matchQualified: qualifiedMatcher(files, readText4),
    files,
    fileIndex: indexFiles(root, files),
    sourceRoot: sourceRoot === null ? null : checkSourceRoot(root, sourceRoot),
    get wantedNames() {
      return wantedNames();
    }
  };
}
function checkSourceRoot(root, sourceRoot) {
  const folder = resolveInRepository(root, sourceRoot, "source root");
  if (folder !== null && !isFile(root, folder)) return folder;
  throw new InputError(`The source root ${sourceRoot} does not exist as a folder. Check the path.`);
}
function findReports({ patterns, scope = "repository" }, context, warn) {
  if (patterns.length > 0)
    return findNamedFiles(context.root, patterns, "coverage report", scope).map((report) => [report]);
  return findUsualReports(context, warn);
}
function addTo(totals, file, tally2) {
  const total = totals.get(file);
  if (total) total.add(tally2);
  else totals.set(file, tally2);
}

// src/results/junit/load.ts
import { readFileSync as readFileSync5 } from "node:fs";
import { resolve as resolve5 } from "node:path";

// src/results/junit/go.ts
var TEST_NAME3 = /^(?:Test|Fuzz|Example)[\p{L}\d_]*(?:\/|$)/u;
var STOCK_MESSAGE = /^(?:Failed|Build error|Runtime error)$/;
var FRAMING = /^(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|exit status \d+)$|FAIL\t|coverage: |Error Trace:|\S*\/\S+\.go:\d+$)/;
var NOT_BUILT = /\[(?:build|setup) failed\]/;
var MAX_JOINED_LINES = 5;
function withGoConventions(records) {
  const tidied = records.map(withMessage);
  const families = groupBy(
    tidied.filter(({ name }) => TEST_NAME3.test(name)),
    ({ classname, name }) => `${classname} ${name.split("/", 1)}`
  );
  const repeated = new Set([...families.values()].flatMap(foldSubtests));
  return tidied.filter((record2) => !repeated.has(record2));
}
function withMessage(record2) {
  const { name, classname, suites, message, trace } = record2;
  if (!STOCK_MESSAGE.test(message)) return { ...record2 };
  const isOfPackage = classname === "" ? name === "TestMain" : message !== "Failed" && /^(?:\[.* failed\]|Failure)$/.test(name);
  if (!isOfPackage) return { ...record2, message: TEST_NAME3.test(name) && summaryOf(trace) || message };
  const [owner, notBuilt] = [classname || (suites.at(-1) ?? ""), NOT_BUILT.exec(name + trace)?.[0]];
  const fallback = notBuilt ? "It does not compile, or go vet rejects it." : "It failed outside any test.";
  return {
    ...record2,
    classname: owner,
    name: `${owner} ${notBuilt ?? "[TestMain]"}`,
    message: summaryOf(trace) || fallback
  };
}
function summaryOf(output) {
  const lines = output.split("\n").map((line) => line.trim()).filter((line) => line !== "" && !FRAMING.test(line));
  const rest = lines.slice(1, lines[0]?.endsWith(":") ? MAX_JOINED_LINES : 1);
  const end = rest.findIndex((line) => /^(?:Test|Diff):/.test(line));
  return [lines[0] ?? "", ...end < 0 ? rest : rest.slice(0, end)].join(" ").replace(/\s+/g, " ");
}
function foldSubtests(family) {
  if (!family.some(({ name }) => name.includes("/"))) return [];
  const failed = family.filter(({ outcome }) => outcome === "failed");
  const parents = new Set(failed.flatMap(({ name }) => foldersAbove(name)));
  const repeated = new Set(failed.filter(({ name, message }) => parents.has(name) && STOCK_MESSAGE.test(message)));
  const seconds = family.reduce((longest, record2) => Math.max(longest, record2.seconds), 0);
  const counted = family.find((record2) => !repeated.has(record2));
  for (const record2 of family) record2.seconds = record2 === counted ? seconds : 0;
  return [...repeated];
}

// src/results/junit/parse.ts
var SUITES = /* @__PURE__ */ new Set(["testsuites", "testsuite"]);
var FAILURES = /* @__PURE__ */ new Set(["failure", "error"]);
var CONTROL_CODES = new RegExp("(?:\\p{Cc}|&#x1b;|&#27;|#x1b)\\[[\\d;]*m|(?![\\t\\n\\r])\\p{Cc}|&#x0*(?:[0-8bcef]|1[\\da-f]);", "giu");
var FORBIDDEN_TEXT = /: (?:disallowed character|malformed character entity|the string "]]>" is disallowed.*)\.$/;
function parseJunit(text) {
  if (text.trim() === "") throw new InputError("it is empty. Check that the test run finished and wrote it.");
  const records = [];
  const allowedToFail = /* @__PURE__ */ new Set();
  const openTags = [];
  const parser = xmlParser((content) => {
    const record2 = openTags.at(-2)?.name === "testcase" ? records.at(-1) : void 0;
    if (record2 && FAILURES.has(openTags.at(-1)?.name ?? "")) record2.trace += content;
  }, FORBIDDEN_TEXT);
  parser.on("opentag", (tag) => {
    const { name, attributes } = tag;
    checkDepth(openTags);
    if (openTags.length === 0 && !SUITES.has(name))
      throw new InputError(`its root element is <${name}>, so it is not JUnit XML. Use the runner's JUnit reporter.`);
    const record2 = openTags.at(-1)?.name === "testcase" ? records.at(-1) : void 0;
    if (name === "testcase") records.push(recordOf(attributes, openTags));
    else if (record2 && !allowedToFail.has(record2)) addOutcome(record2, name, attributes);
    if (record2 && name === "skipped" && attributes.type === "todo") allowedToFail.add(record2);
    openTags.push(tag);
  });
  parser.on("closetag", () => openTags.pop());
  parser.write(text.replace(CONTROL_CODES, "").trimStart()).close();
  return records;
}
function recordOf({ name = "", classname = "", file, time = "" }, openTags) {
  const suites = openTags.filter((outer) => outer.name === "testsuite").map((suite) => suite.attributes);
  const seconds = Number(time);
  return {
    name,
    classname,
    suites: suites.map((suite) => suite.name ?? ""),
    file: file ?? suites.findLast((suite) => suite.file)?.file ?? "",
    seconds: Number.isFinite(seconds) && seconds > 0 ? seconds : 0,
    outcome: "passed",
    message: "",
    trace: ""
  };
}
function addOutcome(record2, element, { message = "" }) {
  if (element === "skipped" && record2.outcome === "passed") record2.outcome = "skipped";
  if (!FAILURES.has(element)) return;
  record2.message ||= message;
  record2.outcome = "failed";
}

// src/results/junit/load.ts
function loadJunit(root, patterns, scope = "repository") {
  return findNamedFiles(root, patterns, "JUnit report", scope).map((path) => {
    try {
      return {
        path,
        records: withGoConventions(
          parseJunit(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync5(resolve5(root, path))))
        )
      };
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Error && "code" in error)) throw error;
      const reason = error instanceof TypeError ? "it is not UTF-8 text. Save it as UTF-8." : messageOf(error);
      throw new InputError(`Cannot use the JUnit report ${path}: ${reason}`, { cause: error });
    }
  });
}

// src/action/results.ts
async function readResults(checkout, inputs) {
  const coverage = await attempt(() => readCoverage(checkout, inputs));
  const junit = await attempt(() => readJunit(checkout, inputs.junit));
  const timings = await attempt(() => readJunit(checkout, inputs.timings));
  const mutation = await attempt(() => mutationResultsReader(checkout, inputs["mutation-results"]));
  const isCoverageNamed = inputs.coverage.length > 0;
  return {
    found: {
      coverage: coverage.value ?? null,
      junit: junit.value,
      maxShards: inputs.shards || void 0,
      timings: (inputs.timings.length > 0 ? timings : junit).value,
      mutationResults: mutation.value
    },
    gates: [
      ...isCoverageNamed ? failedGate("coverage", coverage) : [],
      ...failedGate("junit", junit),
      ...failedGate("mutation-results", mutation)
    ],
    warnings: [
      ...coverage.problem && !isCoverageNamed ? [unusableCoverageWarning(coverage.problem)] : [],
      ...coverage.value?.warnings.filter(({ id }) => id === "coverage-no-match") ?? [],
      ...timings.problem ? [timingsWarning(timings.problem)] : []
    ]
  };
}
async function attempt(read) {
  try {
    return { value: await read() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { problem: error.message };
  }
}
async function readCoverage({ repository, files, isChangeCheckedOut }, inputs) {
  const { root, prefix } = repository;
  const patterns = inputs.coverage.map((pattern) => toRepositoryPath(prefix, pattern));
  const sourceRoot = inputs["source-root"] ? toRepositoryPath(prefix, inputs["source-root"]) : null;
  if (isChangeCheckedOut) return loadCoverage({ root, files, patterns, sourceRoot });
  if (patterns.length === 0) return null;
  throw new InputError(
    "The coverage report was not read, because the checked-out commit is not the one that is analysed. Use the pull_request event and the default checkout."
  );
}
function readJunit({ repository }, named) {
  const patterns = named.map((pattern) => toRepositoryPath(repository.prefix, pattern));
  return loadJunit(repository.root, patterns);
}
function mutationResultsReader({ repository, files }, named) {
  if (named === void 0) return void 0;
  const path = toRepositoryPath(repository.prefix, named);
  loadRuns(repository.root, files, path);
  return (graph) => buildMutationResults(graph, repository.root, path);
}
function failedGate(name, { problem }) {
  return problem ? [{ name, passed: false, message: problem }] : [];
}
function unusableCoverageWarning(message) {
  return { id: "coverage-unusable", message, file: null };
}

// src/action/analyse.ts
async function analyse(inputs, run, event) {
  const repository = await openCheckout(inputs, run);
  const config2 = await readConfig(repository, inputs);
  const commits = await resolveCommits(repository, event, inputs["base-ref"]);
  const { base, baseRef, analysed, head, warning } = commits;
  const change = await readCommitChange(repository, { base, head: analysed, baseRef });
  const checkout = { repository, files: change.after.files, isChangeCheckedOut: commits.isCheckedOut };
  const results = await readResults(checkout, inputs);
  const gates = [...results.gates];
  const search2 = { repository, change, inputs, run, event, hasCoverage: results.found.coverage !== null };
  const baseReport = await findBase2(search2).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    gates.push({ name: "base-report", passed: false, message: error.message });
    return void 0;
  });
  const { recording, isLocal, ...chosen } = await chooseRecording({ repository, inputs, run, event, base });
  gates.push(...chosen.gates);
  const setupWarnings = [...warning ? [warning] : [], ...results.warnings, ...chosen.warnings];
  const index = await chooseIndex({ repository, inputs, run, event, base, snapshot: change.after }, analysed);
  const { report, ...kept } = await buildReport({
    repository,
    config: config2,
    change,
    ...results.found,
    recording,
    cache: index.cache,
    headCommit: head,
    gates: {
      minChangedLineCoverage: inputs["min-changed-line-coverage"] ?? null,
      failOnMissingCoverage: inputs["fail-on-missing-coverage"]
    },
    requireTestChanges: inputs["require-test-changes"],
    base: baseReport,
    testsRun: inputs["tests-run"],
    maxCoverageDrop: inputs["max-coverage-drop"],
    warnings: setupWarnings
  });
  return {
    ...kept,
    report: { ...report, gates: [...gates, ...report.gates] },
    commit: head,
    setupWarnings,
    localRecording: isLocal ? recording : null,
    index
  };
}
async function readConfig(repository, inputs) {
  const config2 = await loadConfig(repository, inputs.config && toRepositoryPath(repository.prefix, inputs.config));
  return { ...config2, detect_spawns: inputs["detect-spawns"] ?? config2.detect_spawns };
}
export {
  analyse
};
