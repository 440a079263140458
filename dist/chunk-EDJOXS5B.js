import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseYamlDocument
} from "./chunk-TJENFZP4.js";
import {
  findNamedFiles,
  gitFields,
  isFile,
  listMissingObjects,
  openDisk,
  orNull,
  pathInside,
  readBlobs,
  realPath,
  resolveInRepository
} from "./chunk-DPWSM5PF.js";
import {
  require_picomatch
} from "./chunk-HGLNYLFR.js";
import {
  EFFECT_TYPES
} from "./chunk-WZQA7M4P.js";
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
  getDotPath,
  integer,
  literal,
  maxValue,
  minLength,
  minValue,
  nonEmpty,
  nullish,
  number,
  object,
  optional,
  parse,
  picklist,
  pipe,
  record,
  safeParse,
  strictObject,
  string,
  transform,
  trim,
  tuple,
  tupleWithRest,
  union,
  unknown
} from "./chunk-EIU6KCL5.js";
import {
  LANGUAGES,
  MANIFESTS,
  emptyFacts,
  extractFile,
  isProjectFile,
  languageOf,
  opaqueLanguageOf
} from "./chunk-VO3SH2NM.js";
import {
  WHY_UNREADABLE,
  isUndecoded,
  textOf
} from "./chunk-3TB7KD3J.js";
import {
  effectsOf,
  isTestClass,
  methodOf
} from "./chunk-BEY46DPR.js";
import {
  definitelyLoaded,
  isPossibleLoad,
  possibleLoads
} from "./chunk-KRGNFNJC.js";
import {
  matchesPattern
} from "./chunk-I7GCMSKV.js";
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
import {
  EXTERNAL,
  MODULE_CONTAINER,
  MODULE_UNIT,
  UNKNOWN
} from "./chunk-BIBAEV6M.js";
import {
  anyOf
} from "./chunk-FCW2IOKJ.js";
import {
  append,
  at,
  compareText,
  fastFlatMap,
  getOrCreate,
  groupBy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-U2H5QJ53.js";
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

// src/repo/config.ts
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";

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
    /** How the test files are given to the command: `tests/test_cart.py`, `tests.test_cart`, or not at all. */
    files_as: nullish(
      picklist(["paths", "labels", "none"], 'needs paths, labels or none under "files_as"'),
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
  const found = DEFAULT_PATHS.filter((path) => realPath(join(root, path)));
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
  const path = pathInside(root, join(root, folder.replaceAll("\\", "/")));
  if (path === null) throw new Error(`${key} names "${folder}", which is outside the repository.`);
  if (!realPath(join(root, path))) {
    throw new Error(`${key} names "${folder}", which does not exist. Give a folder's path from the repository root.`);
  }
  return path;
}

// src/repo/runner-output.ts
import { posix } from "node:path";
var CACHE_FOLDER = /(?:^|\/)(?:__pycache__|\.pytest_cache|\.hypothesis|\.nyc_output)\//;
var DATA_FOLDER = /(?:^|\/)_*(?:tests?|specs?|e2e|(?:test[-_]?)?(?:fixtures?|snapshots?|data|samples?|examples?|cases|resources))_*\//;
var REPORT_NAME = /\.(?:xml|json|info|lcov|dat)$|(?:^|\/)lcov$/;
var COVERAGE_DATA_NAME = /(?:^|\/)\.coverage(?:\.[^/]+)?$/;
var USUAL_REPORT_NAME = /(?:^|\/)(?:lcov\.info|junit\.xml|coverage\.(?:xml|json|lcov))$/;
var START_BYTES = 2048;
var REPORT_START = anyOf(
  // JUnit, Cobertura and Clover, after any declaration, document type and comments.
  /^(?:<[?!][^<>]*>\s*)*<(?:testsuites?|coverage)[\s/>]/,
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
var COVERAGE_FOLDER = /(?:^|\/)(?:coverage|htmlcov)$/;
var COVERAGE_FOLDER_SIGN = /\/(?:sorter\.js|coverage_html\w*\.js|tmp\/coverage-[\d-]+\.json)$/;
var COVERAGE_FOLDER_FILE = /\.(?:html|css|png|json|xml|info|txt)$|\/(?:sorter|prettify|block-navigation|coverage_html\w*)\.js$/;
function withoutRunnerOutput(disk, untracked, tracked) {
  const candidates = untracked.filter((path) => !DATA_FOLDER.test(path));
  const hasTrackedReport = memoize(
    (folder) => folder !== "." && tracked.some((path) => posix.dirname(path) === folder && isReport(disk, path))
  );
  const reports = new Set(candidates.filter((path) => isReport(disk, path) && !hasTrackedReport(posix.dirname(path))));
  const signs = candidates.filter((path) => reports.has(path) || COVERAGE_FOLDER_SIGN.test(path));
  const folders = [...new Set(signs.flatMap(foldersAbove))].filter(
    (folder) => COVERAGE_FOLDER.test(folder) && !isProjectFolder(folder, tracked)
  );
  const isInCoverageFolder = (path) => COVERAGE_FOLDER_FILE.test(path) && folders.some((folder) => path.startsWith(`${folder}/`));
  return untracked.filter((path) => !CACHE_FOLDER.test(path) && !reports.has(path) && !isInCoverageFolder(path));
}
function isProjectFolder(folder, tracked) {
  return tracked.some((path) => isWithin(path, folder) && !posix.basename(path).startsWith("."));
}
function isReport(disk, path) {
  const isCoverageData = COVERAGE_DATA_NAME.test(path);
  if (!isCoverageData && !REPORT_NAME.test(path)) return false;
  const start = disk.readStart(path, START_BYTES)?.toString().trimStart();
  if (start === void 0) return false;
  if (isCoverageData) return start.startsWith("SQLite format 3");
  return start === "" ? USUAL_REPORT_NAME.test(path) : REPORT_START.test(start);
}

// src/repo/entries.ts
var LINK_MODE = "120000";
function isFileMode(mode) {
  return mode.startsWith("100");
}
async function listCommit(repository, commit) {
  return (await gitFields(repository, ["ls-tree", "-r", "-z", commit])).map((record2) => {
    const [path, mode = "", , id = ""] = splitRecord(record2);
    return { path, mode, id };
  });
}
async function listIndex(repository) {
  return (await gitFields(repository, ["ls-files", "-z", "-v", "--stage"])).map((record2) => {
    const [path, tag = "", mode = "", id = "", stage] = splitRecord(record2);
    return {
      path,
      mode,
      id,
      skipWorktree: /s/i.test(tag),
      assumedUnchanged: /[Sa-z]/.test(tag),
      conflicted: stage !== "0"
    };
  });
}
async function listCheckout(repository) {
  const [index, untracked] = await Promise.all([listIndex(repository), listUntracked(repository)]);
  const tracked = index.map(({ path }) => path);
  return { index, untracked: withoutRunnerOutput(openDisk(repository.root), untracked, tracked) };
}
async function listUntracked(repository) {
  const paths = await gitFields(repository, ["ls-files", "-z", "--others", "--exclude-standard"]);
  return paths.filter((path) => !path.endsWith("/"));
}
function splitRecord(record2) {
  const tab = record2.indexOf("	");
  return [record2.slice(tab + 1), ...record2.slice(0, tab).split(" ")];
}

// src/repo/snapshot.ts
import { existsSync, readdirSync, readlinkSync } from "node:fs";
import { dirname, join as join2, posix as posix2, resolve as resolve2 } from "node:path";
async function workTreeSnapshot(repository) {
  const { index, untracked } = await listCheckout(repository);
  return checkoutSnapshot(repository, index, untracked);
}
async function checkoutSnapshot(repository, index, untracked) {
  const disk = openDisk(repository.root);
  const isOnlyInGit = ({ path, mode, skipWorktree }) => skipWorktree && !disk.stat(path) || mode === LINK_MODE && disk.stat(path)?.isFile();
  const stored = new Set(index.filter(isOnlyInGit));
  const paths = /* @__PURE__ */ new Set([...index.filter((entry) => !stored.has(entry)).map((entry) => entry.path), ...untracked]);
  return overlay(diskSnapshot(repository.root, paths), await indexSnapshot(repository, [...stored]));
}
async function commitSnapshot(repository, commit) {
  return storedSnapshot(repository, commit ? await listCommit(repository, commit) : [], commit);
}
function indexSnapshot(repository, entries) {
  return storedSnapshot(repository, entries, entries.some((entry) => entry.skipWorktree) ? "HEAD" : null);
}
async function storedSnapshot(repository, entries, commit) {
  const ids = new Map(entries.filter((entry) => isFileMode(entry.mode)).map((entry) => [entry.path, entry.id]));
  const links = entries.filter((entry) => entry.mode === LINK_MODE);
  const targets = await readBlobs(
    repository,
    links.map((link) => link.id)
  );
  return {
    files: [...ids.keys()].sort(compareText),
    links: new Map(links.map(({ path, id }) => [path, linkTarget(repository.root, path, targets.get(id))])),
    async read(paths, limitBytes) {
      const missing = commit && paths.length > 0 ? await listMissingObjects(repository, commit) : null;
      const wanted = paths.flatMap((path) => ids.get(path) ?? []).filter((id) => !missing?.has(id));
      const blobs = await readBlobs(repository, wanted, limitBytes);
      return new Map(paths.map((path) => [path, fileText(path, blobs.get(ids.get(path) ?? ""))]));
    }
  };
}
async function folderSnapshot(root, isSkipped) {
  const real = realPath(root);
  if (!real || !orNull(() => readdirSync(real))) throw new InputError(`${root} is not a folder that can be read.`);
  return diskSnapshot(real, walk(real, ".", isSkipped));
}
function* walk(root, folder, isSkipped) {
  for (const entry of orNull(() => readdirSync(join2(root, folder), { withFileTypes: true })) ?? []) {
    const path = posix2.join(folder, entry.name);
    if (!entry.isDirectory()) yield path;
    else if (entry.name !== ".git" && !isSkipped(entry.name, (inner) => existsSync(join2(root, path, inner))))
      yield* walk(root, path, isSkipped);
  }
}
function diskSnapshot(root, paths) {
  const disk = openDisk(root);
  const files = /* @__PURE__ */ new Set();
  const links = /* @__PURE__ */ new Map();
  for (const path of [...paths].sort(compareText)) {
    const stats = disk.stat(path);
    if (stats ? stats.isFile() : isUndecoded(path)) files.add(path);
    else if (stats?.isSymbolicLink()) links.set(path, linkTarget(root, path, readlinkSync(join2(root, path), "buffer")));
  }
  return {
    files: [...files],
    links,
    read: async (wanted, limitBytes) => new Map(wanted.map((path) => [path, fileText(path, files.has(path) ? disk.read(path, limitBytes) : void 0)]))
  };
}
function fileText(path, content) {
  return isUndecoded(path) ? { reason: "undecoded-name" } : textOf(content);
}
function overlay(lower, upper) {
  const upperFiles = new Set(upper.files);
  return {
    files: [...lower.files, ...upper.files].sort(compareText),
    links: new Map([...lower.links, ...upper.links]),
    async read(paths, limitBytes) {
      return new Map([
        ...await lower.read(paths, limitBytes),
        ...await upper.read(
          paths.filter((path) => upperFiles.has(path)),
          limitBytes
        )
      ]);
    }
  };
}
function linkTarget(root, link, target) {
  return Buffer.isBuffer(target) ? pathInside(root, resolve2(root, dirname(link), target.toString())) : null;
}

// src/results/coverage/load.ts
import { posix as posix10 } from "node:path";

// src/results/paths/file-index.ts
import { posix as posix4 } from "node:path";

// src/results/paths/normalise.ts
import { posix as posix3 } from "node:path";
function normalise(spelling) {
  const url = /^file:\/\/(?:\/(?=[a-z]:))?(.*)/i.exec(spelling)?.[1];
  const path = url === void 0 ? spelling : orNull(() => decodeURIComponent(url)) ?? url;
  const slashed = path.replaceAll("\\", "/").replace(/^\/\/\?\//, "");
  return posix3.normalize(slashed.replace(/^[a-z]:\//, (drive) => drive.toUpperCase())).normalize();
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

// src/results/paths/file-index.ts
function indexFiles(root, files) {
  const byPath = new Map(files.map((file) => [file.normalize(), file]));
  const packages = new Set(files.filter((file) => MANIFESTS.includes(posix4.basename(file))).map(posix4.dirname));
  function baseFoldersOf(path) {
    const importRoots = languageOf(path)?.toolchain.importRootsOf(path, (other) => byPath.has(other)) ?? [];
    return foldersAbove(path).filter((folder) => packages.has(folder) || importRoots.includes(folder));
  }
  const byShortPath = /* @__PURE__ */ new Map();
  for (const [path, file] of byPath) {
    for (const base of baseFoldersOf(path)) if (base !== ".") append(byShortPath, path.slice(base.length + 1), file);
  }
  return {
    root: normalise(`${root}/`),
    packages,
    fileAt: (path) => byPath.get(path.normalize()),
    filesKnownAs: (path) => byShortPath.get(path) ?? []
  };
}

// src/results/coverage/locations.ts
import { join as join3, posix as posix5 } from "node:path";
var USUAL_LOCATIONS = LANGUAGES.map(({ toolchain }) => toolchain.coverageReports);
var FIXTURE_FOLDER = /(^|\/)(_*fixtures?_*|testdata|tests?|__tests__)\//;
function findUsualReports(root, folders) {
  const isReport2 = (path) => isFile(root, path) && pathInside(root, realPath(join3(root, path)) ?? "") !== null;
  return folders.filter((folder) => !FIXTURE_FOLDER.test(folder)).map(
    (folder) => USUAL_LOCATIONS.flatMap((locations) => locations.map((path) => posix5.join(folder, path)).find(isReport2) ?? [])
  );
}

// src/results/coverage/report.ts
import { posix as posix9, resolve as resolve3 } from "node:path";

// src/results/paths/match.ts
import { posix as posix7 } from "node:path";

// src/results/paths/checkouts.ts
import { posix as posix6 } from "node:path";
function findCheckouts(fileIndex, paths, folders) {
  const counters = /* @__PURE__ */ new Map();
  const candidatesByPath = paths.map((path) => {
    const candidates = suffixesOf(path).flatMap(
      (ending) => folders.flatMap((folder) => {
        const file = fileIndex.fileAt(posix6.join(folder, ending));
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
var KINDS = ["exact", "checkout", "installed", "package"];
function matchPaths(fileIndex, report) {
  const context = contextOf(fileIndex, report);
  const hasKnownRoot = report.roots.some((root) => isAbsolute(root) && !isForeign(fileIndex, `${root}/`));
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
  const kind = KINDS.find((candidate) => matches.some((match) => match.kind === candidate));
  return matches.filter((match) => match.kind === kind);
}
function contextOf(fileIndex, { report, paths, roots, sourceRoot }) {
  const joined = unique(paths.flatMap((path) => joinToRoots(path, roots)));
  const relative = [...joined, ...paths].filter((path) => !isAbsolute(path));
  const above = isAbsolute(report) ? ["."] : foldersAbove(report);
  const folders = unique(
    sourceRoot === null ? [...originalPackages(fileIndex, report, relative), ...above] : [sourceRoot, "."]
  );
  const foreign = joined.filter((path) => isAbsolute(path) && isForeign(fileIndex, path));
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
function isForeign(fileIndex, path) {
  return !path.startsWith(fileIndex.root) && !isDependency(path) && installedPath(path) === null;
}
function likeliestBase(fileIndex, folders, paths) {
  const counts = folders.map((folder) => paths.filter((path) => exactFile(fileIndex, folder, path)).length);
  return folders[counts.indexOf(Math.max(...counts))] ?? ".";
}
function exactFile(fileIndex, base, path) {
  const absolute = isAbsolute(path) ? path : posix7.join(fileIndex.root, base.normalize(), path);
  return absolute.startsWith(fileIndex.root) ? fileIndex.fileAt(absolute.slice(fileIndex.root.length)) : void 0;
}
function matchPath(context, path) {
  const exact = exactFile(context.fileIndex, context.base, path);
  if (exact !== void 0) return matchOf("exact", [exact]);
  const installed = installedPath(path);
  if (installed !== null) return matchInstalled(context, installed);
  if (!isAbsolute(path)) return matchInPackage(context, [path]);
  return isForeign(context.fileIndex, path) ? matchForeign(context, path) : void 0;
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

// src/results/coverage/formats.ts
import { closeSync, openSync, readSync, statSync as statSync2 } from "node:fs";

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

// src/results/xml.ts
var import_saxes = __toESM(require_saxes(), 1);
var MAX_DEPTH = 100;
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
  if (openTags.length < MAX_DEPTH) return;
  throw new InputError(`it is nested too deeply (the limit is ${MAX_DEPTH} elements). Write the report again.`);
}

// src/results/coverage/cobertura.ts
var MAX_BRANCHES_PER_LINE = 1e4;
function readCobertura(chunks, collector) {
  const openTags = [];
  let source = "";
  let tally = null;
  let method = null;
  let hasLineData = false;
  const parser = xmlParser((text) => {
    if (openTags.at(-1) === "source") source += text;
  });
  function onLine(attributes) {
    const line = Number(attributes.number || Number.NaN);
    const hits = Number(attributes.hits || Number.NaN);
    if (!Number.isInteger(line) || Number.isNaN(hits)) parser.fail('<line> needs numbers for "number" and "hits".');
    if (openTags.at(-2) === "class") {
      hasLineData = true;
      if (tally) readLine(tally, line, hits, attributes["condition-coverage"]);
    } else if (method && tally) {
      tally.functions.add(line, Number(method.hits ?? hits));
    }
    method = null;
  }
  parser.on("opentag", ({ name, attributes }) => {
    checkDepth(openTags);
    if (openTags.length === 0 && name !== "coverage") throw notCobertura(`its root element is <${name}>`);
    if (openTags.length === 1 && name === "project") throw notCobertura("it is in Clover's format");
    if (name === "line") onLine(attributes);
    else if (name === "method") method = attributes;
    else if (name === "class") tally = attributes.filename ? collector.open(attributes.filename) : null;
    else if (name === "source") source = "";
    openTags.push(name);
  });
  parser.on("closetag", () => {
    if (openTags.pop() === "source") collector.addRoot(source.trim());
  });
  for (const chunk of withoutLeadingSpace(chunks)) parser.write(chunk);
  parser.close();
  if (!hasLineData) throw new InputError("it has no line records. Check that the test run measured some files.");
}
function* withoutLeadingSpace(chunks) {
  let hasStarted = false;
  for (const chunk of chunks) {
    yield hasStarted ? chunk : chunk.trimStart();
    hasStarted = true;
  }
}
function readLine(tally, line, hits, conditions) {
  tally.lines.add(line, hits);
  const [, taken, total] = /\(\s*(\d+)\s*\/\s*(\d+)\s*\)/.exec(conditions ?? "")?.map(Number) ?? [];
  if (taken !== void 0 && total && total <= MAX_BRANCHES_PER_LINE)
    tally.addBranches(branchRecord(line, taken, total));
}
function branchRecord(line, taken, total) {
  return () => Array.from({ length: total }, (_, index) => ({ line, label: `#${index}`, taken: index < taken }));
}
function notCobertura(reason) {
  return new InputError(`it is unsupported XML: ${reason}. Have the tool write Cobertura XML or LCOV.`);
}

// src/results/coverage/coverage-py.ts
var Lines = array(number());
var Arcs = optional(array(tuple([number(), number()])), []);
var Region = object({ executed_lines: Lines, missing_lines: Lines, start_line: optional(number()) });
var Entry = object({
  executed_lines: Lines,
  missing_lines: Lines,
  excluded_lines: optional(Lines, []),
  executed_branches: Arcs,
  missing_branches: Arcs,
  functions: optional(record(string(), Region), {})
});
function isCoveragePy(report) {
  return isObject(report.meta) && isObject(report.files);
}
function readCoveragePy(report, collector) {
  for (const [path, entry] of Object.entries(report.files)) {
    const tally = collector.open(path);
    if (tally) readEntry(tally, parseEntry(Entry, path, entry));
  }
}
function readEntry(tally, entry) {
  const excluded = new Set(entry.excluded_lines);
  for (const line of entry.executed_lines) if (!excluded.has(line)) tally.lines.add(line, 1);
  for (const line of entry.missing_lines) tally.lines.add(line, 0);
  for (const [name, { start_line, executed_lines, missing_lines }] of Object.entries(entry.functions)) {
    if (name === "" || !start_line || executed_lines.length + missing_lines.length === 0) continue;
    tally.functions.add(start_line, Math.min(executed_lines.length, 1));
  }
  tally.addBranches(() => [...outcomesOf(entry.executed_branches, true), ...outcomesOf(entry.missing_branches, false)]);
}
function outcomesOf(arcs, taken) {
  return arcs.map(([from, to]) => ({ line: from, label: `${to}`, taken }));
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
    const tally = collector.open(path);
    if (tally) readEntry2(tally, parseEntry(Entry2, path, entry));
  }
}
function entriesOf(report) {
  const files = isObject(report.coverageMap) ? report.coverageMap : report;
  return Object.entries(files).map(([key, entry]) => [key, isObject(entry) && entry.data ? entry.data : entry]);
}
function readEntry2(tally, entry) {
  const lines = /* @__PURE__ */ new Map();
  for (const [id, range] of Object.entries(entry.statementMap)) {
    const line = range?.start.line ?? 0;
    lines.set(line, Math.max(lines.get(line) ?? 0, entry.s[id] ?? 0));
  }
  for (const [line, hits] of lines) tally.lines.add(line, hits);
  for (const [id, { decl, loc }] of Object.entries(entry.fnMap)) {
    tally.functions.add(decl?.start.line ?? loc?.start.line ?? 0, entry.f[id] ?? 0);
  }
  tally.addBranches(() => outcomesOf2(entry));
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
function openSection(tally) {
  return { tally, functionStarts: /* @__PURE__ */ new Map(), functionHits: /* @__PURE__ */ new Map(), branchLines: [] };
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
function closeSection({ tally, functionStarts, functionHits, branchLines }) {
  if (branchLines.length > 0) tally.addBranches(branchRecord2(branchLines.join("\n")));
  for (const [key, starts] of functionStarts) {
    for (const [index, hits] of (functionHits.get(key) ?? []).entries()) {
      tally.functions.add(starts[index] ?? starts.at(-1) ?? 0, hits);
    }
  }
}
function branchRecord2(text) {
  return () => text.split("\n").map(parseBranch);
}
function parseBranch(text) {
  const fields = text.slice("BRDA:".length).split(",");
  return { line: Number(fields[0]), label: fields.slice(1, -1).join(), taken: Number(fields.at(-1)) > 0 };
}

// src/results/coverage/lcov.ts
var LINE_LIMIT_CHARACTERS = 1024 * 1024;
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
  let rest = "";
  for (const chunk of chunks) {
    const text = rest + chunk;
    rest = readWholeLines(reader, text.includes("\r") ? text.replace(/\r\n|\r(?!$)/g, "\n") : text);
    if (rest.length > LINE_LIMIT_CHARACTERS) {
      throw new InputError(
        `a line is longer than the limit of ${LINE_LIMIT_CHARACTERS} characters. Write the report again.`
      );
    }
  }
  readWholeLines(reader, `${rest}
`);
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
    if (!readPlainHits(reader, text, start, end)) readLine2(reader, text.slice(start, end).trim());
    start = reader.section || !reader.isInRecord ? end + 1 : skipPlainHits(reader, text, end + 1);
  }
  return text.slice(start);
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
function readLine2(reader, line) {
  if (line.startsWith("DA:")) {
    readHits(reader, line);
  } else if (line.startsWith("SF:") || line.startsWith("KF:")) {
    closeRecord(reader);
    const tally = reader.collector.open(line.slice(3));
    reader.isInRecord = true;
    reader.section = tally && openSection(tally);
  } else if (line.startsWith(END)) {
    closeRecord(reader);
    readLine2(reader, line.replace(/^(end_of_record\s*)+/, ""));
  } else if (line.startsWith("LF:")) {
    reader.hasTotal = true;
  } else if (reader.section) {
    readBranchOrFunction(reader.section, line);
  }
}
function readHits(reader, text) {
  const [line = Number.NaN, hits = Number.NaN] = text.slice(3).split(",", 2).map((field) => Number(field.trim() || Number.NaN));
  if (!reader.isInRecord) throw malformed(reader, text, "has no SF: line before it");
  if (!Number.isInteger(line) || Number.isNaN(hits)) throw malformed(reader, text, "is not DA:<line>,<hits>");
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
function malformed({ lineNumber }, line, problem) {
  const quoted = JSON.stringify(line.slice(0, 60));
  return new InputError(
    `line ${lineNumber}, ${quoted}, ${problem}. The LCOV is malformed or cut short: write it again.`
  );
}

// src/results/coverage/formats.ts
var MIB = 1024 * 1024;
var REPORT_LIMIT_BYTES = 1024 * MIB;
var JSON_LIMIT_BYTES = 256 * MIB;
var CHUNK_BYTES = 64 * 1024;
var FORMATS = "The formats are LCOV, Cobertura XML, coverage.py JSON and Istanbul JSON.";
function readReport(path, collector) {
  const { size } = statSync2(path);
  checkSize(size, REPORT_LIMIT_BYTES);
  const [firstChunk = ""] = readText2(path);
  const start = firstChunk.trimStart();
  if (start === "") throw new InputError("it is empty. Check that the test run finished and wrote it.");
  if (start.startsWith("SQLite format")) {
    throw new InputError(`it is coverage.py's unsupported data file. Run "coverage xml" and name the result.`);
  }
  if (start.includes("\0")) {
    throw new InputError("it is not valid UTF-8 text. Unpack it if it is compressed, or save it as UTF-8.");
  }
  if (/^<(?!!doctype html|html)/i.test(start)) readCobertura(readText2(path), collector);
  else if (start.startsWith("{")) readJson(path, size, collector);
  else if (/^[ \t]*(TN|SF|KF):/m.test(start)) readLcov(readText2(path), collector);
  else throw new InputError(`its format is unrecognised. ${FORMATS}`);
}
function readJson(path, size, collector) {
  checkSize(size, JSON_LIMIT_BYTES);
  const report = parseJson([...readText2(path)].join(""));
  if (isCoveragePy(report)) readCoveragePy(report, collector);
  else if (isIstanbul(report)) readIstanbul(report, collector);
  else if (isObject(report.total)) {
    throw new InputError("it is a summary with no per-line data. Name coverage-final.json or lcov.info instead.");
  } else if (Object.keys(report).length > 0) throw new InputError(`its kind of JSON is unrecognised. ${FORMATS}`);
}
function parseJson(text) {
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
function* readText2(path) {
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
var Tally = class {
  lines = new LineCounts();
  functions = new LineCounts();
  #branchRecords = [];
  #branches = null;
  get branches() {
    this.#branches ??= countBranches(this.#branchRecords);
    return this.#branches;
  }
  addBranches(record2) {
    this.#branchRecords.push(record2);
    this.#branches = null;
  }
  add(other) {
    for (const [line, hits] of other.lines) this.lines.add(line, hits);
    for (const [line, hits] of other.functions) this.functions.add(line, hits);
    for (const record2 of other.#branchRecords) this.addBranches(record2);
  }
};

// src/results/coverage/warnings.ts
import { posix as posix8 } from "node:path";
var SOURCE_ROOT_HINT = "Set the source root to the folder that its paths start from.";
function noMatch(report, paths, files) {
  const byName = groupBy(files, (file) => posix8.basename(file));
  const reportPath = paths.find((path) => byName.has(posix8.basename(path))) ?? at(paths, 0);
  const repositoryPath = byName.get(posix8.basename(reportPath))?.[0] ?? files.find((file) => file.endsWith(posix8.extname(reportPath))) ?? files[0];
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

// src/results/coverage/report.ts
function matchReport(report, context) {
  const { records, roots } = readRecords(report, context);
  const paths = [...records.keys()];
  const matches = matchPaths(context.fileIndex, { report, paths, roots, sourceRoot: context.sourceRoot });
  const candidatesByFile = /* @__PURE__ */ new Map();
  const ambiguous = /* @__PURE__ */ new Map();
  for (const [path, match] of matches) {
    if (match.files.length > 1) ambiguous.set(path, match.files);
    else append(candidatesByFile, at(match.files, 0), { ...match, path, tally: records.get(path) ?? null });
  }
  const warnings = [];
  const undecoded = paths.find((path) => path.includes("\uFFFD") && !matches.has(path));
  if (undecoded) warnings.push(undecodedPath(report, undecoded));
  if (matches.size === 0) warnings.push(noMatch(report, paths, context.files));
  if (ambiguous.size > 0) warnings.push(ambiguousPaths(report, ambiguous));
  const tallies = /* @__PURE__ */ new Map();
  for (const [file, candidates] of candidatesByFile) {
    const accepted = chooseRecords(candidates);
    if (accepted.length === 0) warnings.push(competingPaths(report, file, candidates));
    for (const { tally } of accepted) if (tally) append(tallies, file, tally);
  }
  return { tallies, warnings };
}
function readRecords(report, { root, wantedNames }) {
  const records = /* @__PURE__ */ new Map();
  const roots = [];
  const pathOf = memoize(normalise);
  try {
    readReport(resolve3(root, report), {
      addRoot: (path) => roots.push(normalise(path)),
      open(spelling) {
        const path = pathOf(Buffer.from(spelling).toString());
        return getOrCreate(records, path, () => wantedNames.has(posix9.basename(path)) ? new Tally() : null);
      }
    });
    if (records.size === 0)
      throw new InputError("it has no file records. Check that the test run measured some files.");
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Error && "syscall" in error)) throw error;
    throw new InputError(`Cannot use the coverage report ${report}: ${messageOf(error)}`, { cause: error });
  }
  return { records, roots: unique(roots) };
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
  for (const group of findReports(request, context)) {
    const described = /* @__PURE__ */ new Set();
    for (const report of group) {
      try {
        const matched = matchReport(report, context);
        reports.push(report);
        warnings.push(...matched.warnings);
        for (const [file, tallies] of matched.tallies) {
          if (described.has(file) || request.wanted?.has(file) === false) continue;
          described.add(file);
          for (const tally of tallies) addTo(totals, file, tally);
        }
      } catch (error) {
        if (isNamed || !(error instanceof InputError)) throw error;
        warnings.push({ id: "coverage-unusable", message: error.message, file: report });
      }
    }
  }
  if (reports.length === 0 && warnings[0]) throw new NoUsableReportError(warnings[0]);
  if (reports.length === 0) return null;
  return { reports, sourceRoot: context.sourceRoot, files: totals, warnings };
}
function contextOf2({ root: givenRoot, files, sourceRoot, wanted }) {
  const root = realPath(givenRoot) ?? givenRoot;
  return {
    root,
    files,
    fileIndex: indexFiles(root, files),
    sourceRoot: sourceRoot === null ? null : checkSourceRoot(root, sourceRoot),
    wantedNames: new Set([...wanted ?? files].map((file) => posix10.basename(file).normalize()))
  };
}
function checkSourceRoot(root, sourceRoot) {
  const folder = resolveInRepository(root, sourceRoot, "source root");
  if (folder !== null && !isFile(root, folder)) return folder;
  throw new InputError(`The source root ${sourceRoot} does not exist as a folder. Check the path.`);
}
function findReports({ patterns, scope = "repository" }, { root, fileIndex, sourceRoot }) {
  if (patterns.length > 0) return findNamedFiles(root, patterns, "coverage report", scope).map((report) => [report]);
  const folders = sourceRoot === null ? [...fileIndex.packages].sort(compareText) : [sourceRoot];
  return findUsualReports(root, unique([".", ...folders]));
}
function addTo(totals, file, tally) {
  const total = totals.get(file);
  if (total) total.add(tally);
  else totals.set(file, tally);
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

// src/workspace/module-names.ts
import { posix as posix11 } from "node:path";
var LAYOUT_FOLDER = /^(?:src|lib|source|tests?|__tests__|specs?|unit|\.)$/;
function moduleStem({ path, language }) {
  const { name } = posix11.parse(path);
  return language.files.folderModules.includes(name) ? subjectFolders(path).at(-1) ?? name : name;
}
function subjectFolders(path) {
  return posix11.dirname(path).split("/").filter((folder) => !LAYOUT_FOLDER.test(folder));
}
function displayName(file, name) {
  const [first, ...rest] = name.split(".");
  return first === file.language.semantics.anonymousExport ? [moduleStem(file), ...rest].join(".") : name;
}

// src/graph/types.ts
function isStep({ unit, testCode, hub }) {
  return !testCode && !hub && (unit.kind === "function" || unit.kind === "variable" || unit.kind === "class");
}
function isFunction(node) {
  return node.unit.kind === "function";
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
  return unit.name.slice(unit.name.lastIndexOf(".") + 1);
}
function ownerOf(node) {
  return node.unit.kind === "closure" && node.parent ? ownerOf(node.parent) : node;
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

// src/workspace/workspace.ts
function linkerOf(linkers, { language }) {
  return linkers.get(language);
}
function importedFiles({ resolutions }) {
  return resolutions.flatMap(({ targets }) => targets.map((target) => target.file));
}
function isRunnable({ test }) {
  return test !== null && test.runners.length > 0;
}
function isEndToEnd({ path, test }) {
  return /(?:^|[/._-])(?:e2e|end[-_]to[-_]end)[/._-]/.test(path) || test?.runners.some(({ endToEnd }) => endToEnd) === true;
}
function isLoadable({ test, role }) {
  return test === null || role === "source";
}
function entryPointsOf(linkers, kind) {
  return [...linkers].flatMap(
    ({ entryPoints }) => entryPoints.filter((entry) => entry.kind === kind)
  );
}
function nativeLibraryFiles(linkers) {
  return entryPointsOf(linkers, "native_library").map(({ file }) => file);
}

// src/analysis/assertions/test-names.ts
var EXACT_NAME_CONFIDENCE = 90;
var CASE_INSENSITIVE_CONFIDENCE = 70;
var TestNames = class {
  #functionsByLowerCaseName;
  #namesIn = memoize(functionNamesIn);
  constructor({ nodes }) {
    this.#functionsByLowerCaseName = groupBy(nodes.filter(isSourceFunction), (node) => simpleName(node).toLowerCase());
  }
  /** The confidence that the test's name gives a mapping to `target`, or null if it is not named after it. */
  confidence(test, target) {
    const name = simpleName(target);
    const names = this.#namesIn(test);
    if (names.includes(name)) return EXACT_NAME_CONFIDENCE;
    return names.some((other) => other.toLowerCase() === name.toLowerCase()) ? CASE_INSENSITIVE_CONFIDENCE : null;
  }
  /**
   * The function that the test is named after. Many may share the name, so it is the first that the test reaches, or
   * else the only one in the test's own file and the files that it imports.
   */
  functionNamedBy(test, isReached) {
    const candidates = this.#namesIn(test).flatMap(
      (name) => this.#functionsByLowerCaseName.get(name.toLowerCase()) ?? []
    );
    const imported = new Set(test.file.resolutions.flatMap(({ targets }) => targets.map(({ file }) => file)));
    const visible = unique(candidates).filter(({ file }) => imported.has(file.path) || file === test.file);
    return candidates.find(isReached) ?? (visible.length === 1 ? visible[0] : void 0);
  }
};
function functionNamesIn({ unit }) {
  const isTitle = /\s/.test(unit.name) || !/^(?:[\w:]+\.)?(?:\w+::)*\w+$/.test(unit.name);
  return unit.name.split(isTitle ? " > " : /\.|::/).reverse().flatMap((part) => unique([...namesInTitle(part), ...namesInIdentifier(part)]));
}
function namesInTitle(title) {
  const name = /^(?:[\w$]*[.#])*([\w$]+)(?:\(.*|$)/.exec(title.trim())?.[1];
  return name ? [name] : [];
}
function namesInIdentifier(identifier) {
  const camel = /^[tT]est([A-Z]\w*)$/.exec(identifier)?.[1];
  if (camel) return [camel, camel.charAt(0).toLowerCase() + camel.slice(1)];
  const snake = /^test_(\w+)$|^(\w+)_test$/.exec(identifier);
  return snake ? [snake[1] ?? snake[2] ?? ""] : [];
}

// src/analysis/assertions/test-code.ts
var TRACED_KINDS = ["call", "pass", "read"];
var ASSERTION_LIKE_NAME = /^_?(?:assert|expect|check|verify|fail)/;
var SPY_FACTORY_NAME = /^(?:fn|spy|spyOn|stub|\w*Mock|mock[A-Z]\w*)$/;
var TestCode = class {
  #facts;
  #receiverNames;
  #sites;
  #assertions;
  #assignments;
  #imported;
  /** Each span is written as a string, so that it is compared by value. */
  #errorSpans;
  constructor({ facts, language }) {
    this.#receiverNames = language.semantics.receiverNames;
    this.#facts = facts;
    this.#sites = facts.sites.filter((site) => site.span !== void 0 && TRACED_KINDS.includes(site.kind)).sort(compareSites);
    this.#assertions = facts.assertions.toSorted((a, b) => a.span[0] - b.span[0]);
    this.#assignments = groupBy(facts.assignments, ({ target }) => this.variableOf(target));
    this.#imported = new Set(facts.imported.map(String));
    const errorChecks = facts.assertions.filter(({ type }) => type === "error_check");
    this.#errorSpans = new Set(errorChecks.flatMap((check2) => [check2.span, ...blocksOf(check2)]).map(String));
  }
  sitesIn(span) {
    return itemsWithin(this.#sites, span);
  }
  assertionsIn(span) {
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
    return this.#errorSpans.has(String(span));
  }
  isMember(id) {
    return at(this.#facts.values, id).kind === "member";
  }
  isImported(variable) {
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
  #isInTest(id) {
    if (id === null) return false;
    const { kind, parent } = at(this.#facts.units, id);
    return kind === "test" || this.#isInTest(parent);
  }
};
function blocksOf({ span, subjects }) {
  return subjects.filter(([start]) => start >= span[1]);
}
function isSameSpan(a, b) {
  return a[0] === b[0] && a[1] === b[1];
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
function itemsWithin(items, [start, end]) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (at(items, middle).span[0] < start) low = middle + 1;
    else high = middle;
  }
  const found = [];
  for (let item = items[low]; item && item.span[0] < end; item = items[++low])
    if (item.span[1] <= end) found.push(item);
  return found;
}

// src/analysis/assertions/harnesses.ts
import { posix as posix12 } from "node:path";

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
    const paths = new Set(program.testCode ? [] : [program.file.path, ...importedFiles(program.file)]);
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
  return node.testCode === program.testCode && importedFiles(node.file).includes(program.file.path);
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
var MAX_DEPTH2 = 3;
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
    const { test, site } = call;
    const kind = this.#kindOf(call);
    if (!kind) return null;
    const callees = this.#graph.calleesOf.get(site)?.nodes.filter(isSourceFunction) ?? [];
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
    const handler = this.#graph.requestsOf.get(node)?.find(({ span }) => isSameSpan2(span, site.span))?.handler;
    if (!handler?.testCode) return handler ? [handler] : [];
    return this.#productCodeOf(handler, MAX_DEPTH2).filter((used) => mentions(titleOf(test), simpleName(used)));
  }
  /** The command that a runner is given as its first argument. For one that the test defines, the code that it uses. */
  #usedByCommand({ test, node, site }, isOurs) {
    const program = this.#argumentsOf(node, site)[0];
    if (!program) return [];
    const passed = this.#graph.calleesOf.get(program)?.passed ?? [];
    if (passed.length === 0) return isOurs ? this.#usedIn(node, program.span, MAX_DEPTH2) : [];
    return passed.flatMap((entry) => {
      const commands = this.#commands.runBy(entry, [test, node]);
      const own = entry.testCode && (isOurs || isFunction(entry)) ? [entry] : [];
      return [...commands, ...own].flatMap((command) => this.#productCodeOf(command, MAX_DEPTH2));
    });
  }
  #rendered({ test, node, site }) {
    const element = this.#argumentsOf(node, site)[0];
    const given = element ? this.#usedIn(node, [element.span[0], site.span[1]], MAX_DEPTH2) : [];
    const ofHelper = (this.#graph.calleesOf.get(site)?.nodes ?? []).flatMap((callee) => this.#productCodeOf(callee, MAX_DEPTH2)).filter((used) => mentions(titleOf(test), outerName(used)));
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
      const { nodes = [], passed = [] } = this.#graph.calleesOf.get(site) ?? {};
      const variable = site.kind === "pass" && passed.length === 0 ? code.variableOf(site.value) : null;
      const assigned = variable === null ? void 0 : code.assignmentAt(variable, node.unit.span, site.span[0]);
      return [
        // A nested function, such as the one that a decorator factory returns, is a detail of the function around it.
        ...[...nodes, ...passed].filter(({ testCode, parent }) => testCode || parent?.unit.kind !== "function").flatMap((used) => this.#productCodeOf(used, depth - 1)),
        ...assigned ? this.#usedIn(node, assigned.source, depth - 1) : []
      ];
    });
  }
  #productCodeOf(node, depth) {
    if (!node.testCode) return [node];
    return node.unit.kind === "module" ? [] : this.#usedIn(node, node.unit.span, depth);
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
  return !test.path.split("/").includes(module) && !posix12.basename(test.path).includes(moduleStem(file));
}
function isRequestAt(fact, site) {
  return fact.kind === "request" && "url" in fact.target && isSameSpan2(fact.span, site.span);
}
function isSameSpan2(a, b) {
  return a[0] === b[0] && a[1] === b[1];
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
var MAX_HOPS = 6;
var MAX_ORIGINS = 12;
var ARGUMENT_EFFECTS = [
  "PointerArgMutation",
  "ContainerMutation",
  "WriterOutput",
  "CallbackInvocation"
];
var Tracer = class {
  #graph;
  #harnesses;
  #code = memoize((file) => new TestCode(file));
  #resolvedCallees = memoize(
    ({ outgoing }) => new Set(outgoing.filter(isResolvedOrDispatched).map(({ to }) => to))
  );
  constructor(graph) {
    this.#graph = graph;
    this.#harnesses = new Harnesses(graph, (node) => this.codeOf(node));
  }
  codeOf({ file }) {
    return this.#code(file);
  }
  /** The functions outside test code that a site may call, including those guessed from a method's name. */
  targetsOf(site) {
    return (this.#graph.calleesOf.get(site)?.nodes ?? []).filter(
      ({ unit, testCode }) => unit.kind === "function" && !testCode
    );
  }
  /** `targetsOf` without the guesses. The node is any in the site's file. */
  resolvedTargetsOf({ file }, site) {
    const resolved = this.#resolvedCallees(at(this.#graph.nodesOf.get(file.path) ?? [], site.unit));
    return this.targetsOf(site).filter((target) => resolved.has(target));
  }
  /** The test code that a site calls. */
  helpersOf(site) {
    const nodes = site.kind === "call" ? this.#graph.calleesOf.get(site)?.nodes ?? [] : [];
    return nodes.filter(({ unit, testCode }) => testCode && (unit.kind === "function" || unit.kind === "variable"));
  }
  /**
   * The origins of the value of `span`, the likeliest first. `lastFirst` is for code that is expected to fail, where
   * earlier calls are usually set-up: in `() => { const c = make(); c.pay(); }`, `pay` comes first.
   */
  trace(frame, span, lastFirst, hops = MAX_HOPS) {
    return this.#traceSites(frame, this.codeOf(frame.node).outermostIn(span), lastFirst, hops);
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
    return (lastFirst ? sites.toReversed() : sites).flatMap((site) => this.#traceSite(frame, site, lastFirst, hops));
  }
  #traceSite(frame, site, lastFirst, hops) {
    const handed = this.#handedToHarness(frame, site);
    if (handed) return handed;
    const code = this.codeOf(frame.node);
    const resolved = this.resolvedTargetsOf(frame.node, site).map((target) => originOf(frame, target, "result"));
    const helper = this.helpersOf(site).find(({ unit }) => unit.kind === "function");
    if (helper && resolved.length === 0)
      return this.#traceHelperResult({ node: helper, caller: { frame, call: site } }, hops);
    const variable = code.variableOf(site.value);
    const ofVariable = code.isScreen(variable) ? this.#lastHarnessCall(frame, site.span[0], hops) : this.#traceVariable(frame, variable, site.span[0], hops);
    const ofChildren = this.#traceSites(frame, code.childrenOf(site), lastFirst, hops);
    const ofParts = [...ofVariable, ...ofChildren];
    const isChained = code.childrenOf(site)[0]?.span[0] === site.span[0];
    const ofReceiver = isChained ? ofChildren : ofVariable;
    const isOfHarness = resolved.every(({ target }) => isHarnessCode(target, testOf(frame).file));
    const isHarnessGetter = resolved.length > 0 && site.kind !== "call";
    if (isOfHarness && (isHarnessGetter || ofReceiver[0]?.relation === "harness")) return ofReceiver;
    if (resolved.length > 0) return [...resolved, ...ofParts.map(resultAsInput)];
    if (site.kind !== "call") return ofParts;
    if (code.evaluatesToError(site.span)) return ofParts.map(resultAsError);
    const guessed = this.targetsOf(site).map((target) => originOf(frame, target, "result"));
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
    const own = this.#lastHarnessCallIn(frame, offset, hops);
    if (own) return own;
    if (frame.caller) return this.#lastHarnessCall(frame.caller.frame, frame.caller.call.span[0], hops);
    for (let suite = frame.node.parent; suite; suite = suite.parent) {
      const hooks = (this.#graph.nodesOf.get(suite.file.path) ?? []).filter(
        ({ unit, parent }) => unit.kind === "hook" && parent === suite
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
      const helper = this.helpersOf(call).find(({ unit }) => unit.kind === "function");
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
    if (this.#graph.calleesOf.get(site)?.inherited) return false;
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
    for (const call of code.sitesIn([since, offset]).filter(({ kind }) => kind === "call")) {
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
      return argument.kind === "pass" && this.targetsOf(argument).length > 0 ? origins.map(asInput) : origins;
    });
  }
  /** Whether the call is a statement such as `cart.fill();`, whose method is neither resolved nor an assertion. */
  #isUnresolvedChange({ node }, variable, call) {
    const code = this.codeOf(node);
    const isOnVariable = code.isMember(call.value) && !code.isImported(variable) && code.variableOf(call.value) === variable;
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
    if (targets.length === 0 || code.isImported(variable)) return [];
    const receiver = code.variableOf(call.value);
    const isReceiver = receiver === variable;
    const isVariable = (child) => child.kind !== "call" && code.variableOf(child.value) === variable;
    if (!isReceiver && !code.childrenOf(call).some(isVariable)) return [];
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
function asInput(origin) {
  return { ...origin, relation: "input" };
}
function resultAsInput(origin) {
  return origin.relation === "result" ? asInput(origin) : origin;
}
function resultAsError(origin) {
  return origin.relation === "result" ? { ...origin, relation: "error" } : origin;
}

// src/analysis/assertions/traced-assertions.ts
var MAX_HELPER_DEPTH = 3;
function traceAssertions(tracer, test) {
  return assertionsIn(tracer, { node: test, caller: null }, MAX_HELPER_DEPTH).sort((a, b) => a.offset - b.offset);
}
function assertionsIn(tracer, frame, depth) {
  const code = tracer.codeOf(frame.node);
  const { span } = frame.node.unit;
  const calls = depth > 0 ? code.sitesIn(span).filter(({ kind }) => kind === "call") : [];
  const helperCalls = calls.map((call) => ({ call, assertions: helperAssertions(tracer, frame, call, depth) })).filter(({ assertions }) => assertions.length > 0);
  const own = code.assertionsIn(span).filter((assertion) => !helperCalls.some(({ call }) => isSameSpan(call.span, assertion.span)));
  return [
    ...own.map((assertion) => traceAssertion(tracer, frame, assertion)),
    ...helperCalls.flatMap(({ assertions }) => assertions)
  ];
}
function traceAssertion(tracer, frame, assertion) {
  const { type, ofContents, line, span, subjects } = assertion;
  const code = tracer.codeOf(frame.node);
  const bySubject = subjects.map((subject) => tracer.trace(frame, subject, type === "error_check"));
  const found = bySubject.flat();
  const origins = found[0]?.relation === "input" && subjects.length > 1 ? found.map(asInput) : found;
  const untraced = subjects.filter((_, index) => at(bySubject, index).length === 0);
  return {
    type,
    ofContents,
    ofBlock: blocksOf(assertion).length > 0,
    line,
    offset: span[0],
    places: [{ file: frame.node.file.path, span }],
    origins,
    unknownOrigin: origins.length === 0 && !subjects.every((subject) => tracer.hasNothingToTrace(frame, subject)),
    hasUntracedVariable: untraced.some((subject) => code.outermostIn(subject).some(({ kind }) => kind !== "call"))
  };
}
function helperAssertions(tracer, frame, call, depth) {
  const helpers = tracer.helpersOf(call).filter(({ file, unit }) => file !== frame.node.file || !contains(frame.node.unit.span, unit.span));
  const assertions = helpers.flatMap((node) => assertionsIn(tracer, { node, caller: { frame, call } }, depth - 1));
  const groups = groupBy(assertions, ({ type, origins }) => `${type} ${origins[0]?.target.id}`);
  return [...groups.values()].map((group) => ({
    ...at(group, 0),
    line: call.line,
    offset: call.span[0],
    places: [{ file: frame.node.file.path, span: call.span }, ...group.flatMap(({ places }) => places)]
  }));
}
function contains(outer, inner) {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}

// src/analysis/assertions/mappings.ts
var DIRECT_CALL_CONFIDENCE = 80;
var HELPER_CALL_CONFIDENCE = 75;
var HARNESS_CONFIDENCE = 60;
var MAX_DEPTH3 = 5;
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
function mappingsOf(graph, wanted) {
  const context = { graph, tracer: new Tracer(graph), names: new TestNames(graph) };
  const tests = graph.tests.flatMap(({ cases }) => cases).filter(({ unit }) => unit.kind === "test");
  return tests.flatMap(
    (test) => traceAssertions(context.tracer, test).flatMap((assertion) => {
      const origin = chooseOrigin(context, test, assertion);
      return origin && wanted(origin.target, assertion.places) ? [rowOf(context, test, assertion, origin)] : [];
    })
  );
}
function chooseOrigin({ graph, tracer, names }, test, assertion) {
  const isEligible = (target2) => isSourceFunction(target2) && !graph.mocked.get(test)?.has(target2);
  if (assertion.unknownOrigin || assertion.origins.length > 0) {
    const origins = assertion.origins.filter(({ target: target2, relation }) => relation !== "input" && isEligible(target2));
    return origins.find(({ target: target2 }) => names.confidence(test, target2) !== null) ?? origins[0];
  }
  const target = names.functionNamedBy(test, (node) => reaches(graph, test, node)) ?? lastStateChange(tracer, test, assertion);
  return target && isEligible(target) ? { target, relation: "external_state", viaHelper: false } : void 0;
}
function reaches(graph, test, target) {
  return shortestPaths([test], {
    direction: "forward",
    maxDepth: MAX_DEPTH3,
    follows: (edge) => isResolvedCall(edge) && !graph.mocked.get(test)?.has(edge.to)
  }).has(target);
}
function lastStateChange(tracer, test, { offset }) {
  const sites = tracer.codeOf(test).outermostIn([test.unit.span[0], offset]);
  const last = sites.filter(({ discarded }) => discarded).flatMap((site) => tracer.resolvedTargetsOf(test, site)).at(-1);
  return last && effectsOf(last.unit).some(({ type }) => EXTERNAL_STATE_EFFECTS.includes(type)) ? last : void 0;
}
function rowOf({ graph, names }, test, assertion, origin) {
  const { target, viaHelper, relation } = origin;
  const byCall = viaHelper ? HELPER_CALL_CONFIDENCE : DIRECT_CALL_CONFIDENCE;
  return {
    test_function: test.unit.name,
    test_file: test.file.path,
    assertion_location: `${test.file.path}:${assertion.line}`,
    assertion_type: assertion.type,
    target_function: target.unit.name,
    target_package: moduleNameOf(graph, target),
    side_effect_type: effectChecked(assertion, origin),
    confidence: relation === "harness" ? HARNESS_CONFIDENCE : names.confidence(test, target) ?? byCall,
    ...locationOf(target)
  };
}
function moduleNameOf({ workspace }, { file }) {
  return workspace.linkers.get(file.language)?.moduleName(file.path) ?? file.path;
}
function effectChecked({ type, ofContents, ofBlock }, { target, relation }) {
  const has = (effect) => effectsOf(target.unit).some((own) => own.type === effect);
  if (type === "error_check" || relation === "error")
    return ofBlock && has("Panic") ? "Panic" : FAILURE_EFFECTS.find(has) ?? "ErrorReturn";
  if (relation === "receiver") return "ReceiverMutation";
  if (relation === "harness") return CAPTURED_EFFECTS.find(has) ?? "ReturnValue";
  if (relation === "spy") return "CallbackInvocation";
  if (relation === "argument") return ARGUMENT_EFFECTS.find(has) ?? "PointerArgMutation";
  const preferred = relation === "external_state" ? EXTERNAL_STATE_EFFECTS : ofContents ? ["ContainerMutation"] : [];
  return [...preferred, ...type === "generic" ? EFFECT_TYPES : RESULT_EFFECTS].find(has) ?? "ReturnValue";
}

// src/graph/search/reachability.ts
function needsOwnerClass({ kind, to }) {
  return to.ownerClass !== null && EDGE_KINDS[kind].needsOwnerClass;
}
function findReachingTests(tests, targets, follows, loadedBy) {
  const { subgraph, methodsOf } = subgraphLeadingTo(targets, follows);
  const reached = new Propagation();
  const propagate = (edge) => {
    if (!follows(edge)) return;
    const { from, to } = edge;
    const passing = needsOwnerClass(edge) ? reached.at(from) & reached.at(to.ownerClass) : reached.at(from);
    const staysInFile = to.hub || to.file === from.file && !from.hub;
    reached.add(to, staysInFile ? passing : passing & loadedBy(to));
  };
  for (const { roots, bit } of tests) for (const root of roots) if (subgraph.has(root)) reached.add(root, bit);
  reached.run((node) => {
    for (const edge of node.outgoing) if (subgraph.has(edge.to)) propagate(edge);
    for (const method of methodsOf.get(node) ?? []) method.incoming.filter(needsOwnerClass).forEach(propagate);
  });
  return (node) => reached.at(node);
}
function findLoaders(tests, nodes, follows) {
  const loads = /* @__PURE__ */ new Map();
  for (const { outgoing } of nodes) {
    for (const edge of outgoing) {
      if ((edge.kind === "load" || edge.kind === "possible_load") && follows(edge))
        getOrCreate(loads, edge.from.module, () => /* @__PURE__ */ new Set()).add(edge.to);
    }
  }
  const loaded = new Propagation();
  for (const { roots, bit } of tests) for (const root of roots.slice(0, 1)) loaded.add(root.module, bit);
  loaded.run((node) => {
    for (const next of loads.get(node) ?? []) loaded.add(next, loaded.at(node));
  });
  return (node) => loaded.at(node.module);
}
function testsIn(tests, nodes, testsOf) {
  const set = nodes.reduce((all, node) => all | testsOf(node), 0n);
  return tests.filter(({ bit }) => (set & bit) !== 0n);
}
function subgraphLeadingTo(targets, follows) {
  const methodsOf = /* @__PURE__ */ new Map();
  const subgraph = reachableFrom(targets, (node) => {
    const edges = node.incoming.filter(follows);
    const sources = edges.map((edge) => edge.from);
    if (!node.ownerClass || !edges.some(needsOwnerClass)) return sources;
    append(methodsOf, node.ownerClass, node);
    return [...sources, node.ownerClass];
  });
  return { subgraph, methodsOf };
}
var Propagation = class {
  #sets = /* @__PURE__ */ new Map();
  #pending = /* @__PURE__ */ new Set();
  at(node) {
    return this.#sets.get(node) ?? 0n;
  }
  add(node, tests) {
    const known = this.at(node);
    const merged = known === 0n ? tests : known | tests;
    if (merged === known) return;
    this.#sets.set(node, merged);
    this.#pending.add(node);
  }
  /** Calls `visit` for each node whose set has grown, including those that grow because of `visit`. */
  run(visit) {
    for (const node of this.#pending) {
      this.#pending.delete(node);
      visit(node);
    }
  }
};

// src/graph/edges/aliases.ts
function connectAliases(builder) {
  for (const [alias, realPath2] of builder.workspace.aliases) {
    const [own = [], real = []] = [builder.nodesOf.get(alias), builder.nodesOf.get(realPath2)];
    const [ownModule, realModule] = [own[MODULE_UNIT], real[MODULE_UNIT]];
    if (!ownModule || !realModule) continue;
    builder.connect(ownModule, realModule, "load", 1);
    const bySpan = new Map(own.map((node) => [node.unit.span.join(), node]));
    for (const node of real.slice(1))
      builder.connect(bySpan.get(node.unit.span.join()) ?? ownModule, node, "inline", 1);
  }
}

// src/graph/resolve/referents.ts
var ANY_EXTERNAL = { kind: "external", name: "" };
var UNRESOLVED = [];
var EXTERNAL_ONLY = [ANY_EXTERNAL];
var ReferentTable = class {
  #code = /* @__PURE__ */ new Map();
  #containers = /* @__PURE__ */ new Map();
  #external = /* @__PURE__ */ new Map([["", ANY_EXTERNAL]]);
  #exact = /* @__PURE__ */ new Map();
  #declared = /* @__PURE__ */ new Map();
  code(node) {
    return getOrCreate(this.#code, node, () => ({ kind: "code", node }));
  }
  container(container, node) {
    return getOrCreate(this.#containers, container, () => ({ kind: "container", file: node.file, container, node }));
  }
  external(name) {
    return getOrCreate(this.#external, name, () => ({ kind: "external", name }));
  }
  instance(of, exact) {
    if (of.kind !== "container" && of.kind !== "code") return of;
    return getOrCreate(exact ? this.#exact : this.#declared, of, () => ({ kind: "instance", of, exact }));
  }
};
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
  return referent.kind === "code" && referent.node.unit.kind === "variable";
}
function functionsIn(referents) {
  const nodes = [];
  for (const referent of referents) {
    if (referent.kind === "code" && (referent.node.unit.kind === "function" || referent.node.unit.kind === "closure"))
      nodes.push(referent.node);
  }
  return nodes;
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

// src/graph/edges/decorators.ts
function connectDecorators({ builder, resolver, references }, file) {
  for (const node of builder.nodesOf.get(file.path)?.filter(isFunction) ?? []) {
    for (const value of node.unit.decorators) {
      const decorators = functionsIn(resolver.resolve(file, value));
      const wrapping = decorators.filter((decorator) => isFunction(decorator) && decorator.unit.onlyCallsArgument);
      for (const decorator of wrapping) {
        const wrappers = functionsIn(decorator.unit.returns.flatMap((id) => resolver.resolve(decorator.file, id)));
        for (const target of [decorator, ...wrappers]) builder.connect(node, target, "call", WEIGHTS.call);
      }
      if (wrapping.length === 0 || wrapping.length < decorators.length)
        references.addMention(definingCode(node), resolver.referents.code(node));
    }
  }
}
function definingCode({ parent }) {
  const outer = parent;
  return outer.unit.kind === "class" ? definingCode(outer) : outer;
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

// src/graph/edges/classes.ts
function connectClasses(context, code) {
  const { builder, resolver } = context;
  for (const type of resolver.members.containers()) {
    if (type.container.extends !== void 0 && type.node.unit.kind === "class") connectExtension(context, code, type);
    if (mayBeRegisteredByBase(context, type)) builder.connectReference(type.node.module, type.node, "reference");
    if (type.file.language.semantics.basesSeeSubclasses) connectInheritedMetaclass(context, type);
  }
  const templateCalls = memoize(
    (linker) => new Set(entryPointsOf([linker], "template_call").map(({ name }) => name))
  );
  const hasOutsideCaller = (node) => !code.isNameUsed(node) || templateCalls(linkerOf(builder.workspace.linkers, node.file)).has(simpleName(node));
  for (const node of builder.nodes.filter(isFunction)) {
    const { method } = node.unit;
    const type = method && resolver.container(node.file, method.container);
    node.ownerClass = type?.node ?? builder.node(node.file, MODULE_UNIT);
    if (method && type && (type.node.unit.kind === "class" || !method.implicit))
      connectMethod(context, type, node, method, hasOutsideCaller(node));
  }
}
function connectMethod(context, type, node, { implicit }, hasOutsideCaller) {
  const { builder } = context;
  if (node.testCode) {
    builder.connect(type.node, node, "implicit_member", WEIGHTS.callback);
    return;
  }
  const { hasLibraryBase, overrides } = inheritanceOf(context, type, simpleName(node));
  const libraryMayCall = hasLibraryBase || !implicit && isMixedWithLibraryClass(context, type);
  const kind = implicit || libraryMayCall || hasOutsideCaller ? "implicit_member" : "named_member";
  const weight = overrides ? WEIGHTS.override : libraryMayCall ? WEIGHTS.libraryMember : WEIGHTS.member;
  node.overrides = overrides || libraryMayCall;
  node.alwaysOverridden = isAlwaysOverridden(context, type, node);
  builder.connect(type.node, node, kind, weight);
}
function isAlwaysOverridden({ resolver: { members } }, type, method) {
  const subtypes = type.container.extends === void 0 ? members.subtypesOf(type) : [];
  if (subtypes.length === 0 || isInstantiated(type.node)) return false;
  const name = simpleName(method);
  const inherits = (subtype) => functionsIn(members.lookup(subtype, name)).includes(method);
  const isCalledBySubclass = method.incoming.some(({ from }) => from !== method && simpleName(ownerOf(from)) === name);
  return !isCalledBySubclass && !subtypes.some(inherits);
}
function isInstantiated({ incoming }) {
  return incoming.some(({ kind }) => kind === "inline" || kind === "framework" || kind === "request");
}
function inheritanceOf({ resolver }, type, name) {
  const { members } = resolver;
  const direct = resolver.resolveAll(type.file, type.container.bases).map(typeOf);
  const isExtension = type.container.extends !== void 0;
  const bases = [
    ...reachableFrom(direct, (base) => base.kind === "external" || isExtension ? [] : members.basesOf(base))
  ];
  const hasUnknownBase = type.container.bases.some((base) => resolver.resolve(type.file, base).length === 0);
  return {
    hasLibraryBase: hasUnknownBase || bases.some((base) => base.kind === "external"),
    overrides: bases.some((base) => base.kind !== "external" && members.declares(base, name))
  };
}
function isMixedWithLibraryClass({ resolver: { members } }, type) {
  if (type.container.extends !== void 0 || type.container.kind !== "class") return false;
  return members.subtypesOf(type).some((subtype) => members.basesOf(subtype).some((base) => base.kind === "external"));
}
function mayBeRegisteredByBase({ resolver: { members } }, type) {
  const { unit } = type.node;
  if (!type.file.language.semantics.basesSeeSubclasses || unit.kind !== "class" || unit.holdsTests) return false;
  const ancestors = reachableFrom(members.basesOf(type), (base) => members.basesOf(base));
  return [...ancestors].some(
    (base) => !("node" in base) || base.node.unit.kind === "class" && base.node.unit.watchesSubclasses
  );
}
function connectInheritedMetaclass(context, type) {
  const { builder, resolver } = context;
  const { members } = resolver;
  for (const base of reachableFrom(members.basesOf(type), (own) => members.basesOf(own))) {
    if (base.kind !== "container" || base.container.metaclass === void 0) continue;
    for (const target of frameworkTargets(context, resolver.resolve(base.file, base.container.metaclass)))
      builder.connect(definingCode(type.node), target, "framework", WEIGHTS.framework);
  }
}
function connectExtension({ builder, resolver }, code, block) {
  const extended = resolver.members.extendedBy(block).flatMap((type) => type.kind === "container" ? type.node : []);
  for (const type of extended) builder.connect(type, block.node, "implicit_member", 1);
  if (extended.length > 0) return;
  const named = code.classesNamedBy(block.node);
  for (const from of named.length > 0 ? named : [builder.node(block.file, MODULE_UNIT)])
    builder.connectReference(from, block.node, "implicit_member");
}

// src/graph/resolve/members.ts
var FEW_MEMBERS = 16;
var Members = class {
  /** For each referent, the containers that add members to it: `impl Cart { … }`, `app.use = …`. */
  extensions = /* @__PURE__ */ new Map();
  #builder;
  #resolver;
  #indexes = /* @__PURE__ */ new Map();
  #found = /* @__PURE__ */ new Map();
  #bases = /* @__PURE__ */ new Map();
  #subtypes;
  constructor(builder, resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }
  /** Every container in the repository. */
  *containers() {
    for (const file of this.#builder.workspace.files.values()) {
      for (const id of file.facts.containers.keys()) yield this.#resolver.container(file, id);
    }
  }
  /** Fills in `extensions`. */
  attachExtensions() {
    const found = [...this.containers()].flatMap((part) => this.extendedBy(part).map((target) => ({ target, part })));
    for (const { target, part } of found) {
      const isOwn = "node" in target && target.node.testCode && (!part.file.test || target.node.file === part.file);
      const patches = part.node.testCode && part.container.kind === "object" && !isOwn;
      const isInterface = target.kind === "container" && target.container.kind === "interface" && part.container.kind === "object";
      if (!patches && !isInterface) append(this.extensions, target, part);
    }
  }
  /** What a container adds its members to, if it is an extension. */
  extendedBy({ file, container }) {
    if (container.extends === void 0) return [];
    const targets = this.#resolver.resolve(file, container.extends).map(typeOf);
    return targets.filter((target) => target !== ANY_EXTERNAL && target.kind !== "list" && !isInitialiser(target));
  }
  /** The containers that hold a referent's own members: its definition and its extensions. */
  partsOf(referent) {
    const type = typeOf(referent);
    const extensions = this.extensions.get(type) ?? [];
    return type.kind === "container" ? [type, ...extensions] : extensions;
  }
  basesOf(referent) {
    const bases = this.#bases.get(referent) ?? this.#findBases(referent);
    if (!this.#resolver.isResolving) this.#bases.set(referent, bases);
    return bases;
  }
  #findBases(referent) {
    return fastFlatMap(
      this.partsOf(referent),
      ({ file, container }) => this.#resolver.resolveAll(file, container.bases)
    ).filter((base) => !isInitialiser(base)).map(typeOf);
  }
  /** The member of this name, whether it is the referent's own or inherited. */
  lookup(referent, name) {
    if (referent.kind === "list" || referent === ANY_EXTERNAL) return EXTERNAL_ONLY;
    const byName = getOrCreate(this.#found, typeOf(referent), () => /* @__PURE__ */ new Map());
    const found = byName.get(name) ?? this.#search(referent, name);
    if (!this.#resolver.isResolving) byName.set(name, found);
    return found;
  }
  /** The nearest definition, searching the bases level by level. */
  #search(referent, name) {
    const seen = /* @__PURE__ */ new Set([typeOf(referent)]);
    for (let level = [typeOf(referent)]; level.length > 0; ) {
      const declaring = level.filter((type) => this.declares(type, name));
      const found = declaring.map((type) => this.own(type, name)).find((referents) => referents.length > 0);
      if (found) return isModule(referent) ? fastFlatMap(declaring, (type) => this.own(type, name)) : found;
      if (declaring.length > 0 && !isModule(referent)) return UNRESOLVED;
      level = level.flatMap(
        (type) => type.kind === "external" && type !== typeOf(referent) ? [] : this.basesOf(type)
      );
      level = level.filter((type) => !seen.has(type) && seen.add(type));
    }
    const submodule = isModule(referent) ? this.submodulesOf(referent).get(name) : void 0;
    if (submodule && isModule(referent)) return this.#resolver.target({ file: submodule }, referent.file);
    return [...seen].every(isInRepository) ? UNRESOLVED : EXTERNAL_ONLY;
  }
  /** Whether the referent has this member without inheriting it. */
  declares(referent, name) {
    return this.partsOf(referent).some((part) => this.#valuesOf(part, name).length > 0);
  }
  /** The member of this name, ignoring inherited ones. */
  own(referent, name) {
    return fastFlatMap(
      this.partsOf(referent),
      (part) => this.#resolver.resolveAll(part.file, this.#valuesOf(part, name))
    );
  }
  /** The values of all of a referent's own members. */
  allOwn(referent) {
    return this.partsOf(referent).flatMap(
      ({ file, container }) => container.members.flatMap(([, id]) => this.#resolver.resolve(file, id))
    );
  }
  submodulesOf({ file, container }) {
    return container === file.facts.containers[0] ? linkerOf(this.#builder.workspace.linkers, file).submodules(file.path) : /* @__PURE__ */ new Map();
  }
  /** The types that extend or implement the referent, directly or not. */
  subtypesOf(referent) {
    this.#subtypes ??= this.#indexSubtypes();
    const subtypes = this.#subtypes;
    return [...reachableFrom([typeOf(referent)], (type) => subtypes.get(type) ?? [])].slice(1);
  }
  /** The method that runs when the object is called: `__call__`. */
  callOperatorOf(referent) {
    const type = typeOf(referent);
    const name = type.kind === "container" ? type.file.language.semantics.callOperator : null;
    return name === null ? [] : functionsIn(this.lookup(referent, name));
  }
  #indexSubtypes() {
    const subtypes = /* @__PURE__ */ new Map();
    for (const part of this.containers()) {
      if (part.container.kind === "module") continue;
      const types = part.container.extends === void 0 ? [part] : this.extendedBy(part);
      const bases = this.#resolver.resolveAll(part.file, part.container.bases).map(typeOf);
      for (const base of bases.filter(isInRepository)) for (const type of types) append(subtypes, base, type);
    }
    const classes = [...this.containers()].filter(({ container }) => container.kind === "class");
    for (const protocol of this.containers()) {
      for (const type of protocol.container.structural ? classes : [])
        if (this.#implementsProtocol(type, protocol)) append(subtypes, protocol, type);
    }
    return subtypes;
  }
  #implementsProtocol(type, protocol) {
    const names = protocol.container.members.map(([name]) => name);
    if (type.file.language !== protocol.file.language || !names.some((name) => this.declares(type, name))) return false;
    const ancestry = [...reachableFrom([type], (base) => this.basesOf(base))];
    return names.every((name) => ancestry.some((base) => this.declares(base, name)));
  }
  #valuesOf(part, name) {
    const { members } = part.container;
    const named = members.length <= FEW_MEMBERS ? members.filter((member) => member[0] === name) : getOrCreate(this.#indexes, part, () => groupBy(members, (member) => member[0])).get(name);
    return named?.map((member) => member[1]) ?? [];
  }
};

// src/graph/resolve/resolver.ts
var MAX_DEPTH4 = 300;
var MAX_REFERENTS = 48;
var Resolver = class {
  referents = new ReferentTable();
  members;
  #builder;
  #known = /* @__PURE__ */ new Map();
  #depth = 0;
  constructor(builder) {
    this.#builder = builder;
    this.members = new Members(builder, this);
    this.members.attachExtensions();
    this.#known.clear();
  }
  get isResolving() {
    return this.#depth > 0;
  }
  resolve(file, id) {
    const known = getOrCreate(this.#known, file, () => new Array(file.facts.values.length));
    const found = known[id];
    if (found) return found;
    if (this.#depth > MAX_DEPTH4) return UNRESOLVED;
    known[id] = UNRESOLVED;
    this.#depth++;
    const referents = this.#evaluate(file, at(file.facts.values, id));
    this.#depth--;
    known[id] = referents.length > 1 ? unique(referents).slice(0, MAX_REFERENTS) : referents.length === 0 ? UNRESOLVED : referents;
    return known[id];
  }
  resolveAll(file, ids) {
    return fastFlatMap(ids, (id) => this.resolve(file, id));
  }
  container(file, id) {
    const container = at(file.facts.containers, id);
    return this.referents.container(container, this.#builder.node(file, container.unit));
  }
  /** What the target of an import refers to. */
  target({ file: path, unit, members = [] }, importer) {
    const { file } = this.#builder.module(path, importer);
    const start = unit === void 0 ? this.container(file, MODULE_CONTAINER) : this.referents.code(this.#builder.node(file, unit));
    return members.reduce((referents, name) => this.read(referents, name), [start]);
  }
  /** The value of `receiver.name`. For a getter, that is what the getter returns. */
  read(receivers, name) {
    const members = fastFlatMap(receivers, (receiver) => this.members.lookup(receiver, name));
    if (!members.some(accessorOf)) return members;
    return fastFlatMap(members, (member) => {
      const accessor = accessorOf(member);
      return accessor === "get" ? this.#resultOf(member) : accessor === "set" ? UNRESOLVED : [member];
    });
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
        return [this.referents.code(this.#builder.node(file, value.unit))];
      case "container":
        return [this.container(file, value.container)];
      case "import": {
        const { targets, loads } = at(file.resolutions, value.import);
        const isLibrary = targets.length === 0 && !loads.some(isPossibleLoad);
        return isLibrary ? EXTERNAL_ONLY : fastFlatMap(targets, (target) => this.target(target, file));
      }
      case "member":
        return this.read(this.resolve(file, value.of), value.name);
      case "list":
        return [{ kind: "list", items: this.resolve(file, value.of) }];
      default:
        return fastFlatMap(this.resolve(file, value.of), (referent) => this.#derive(value.kind, referent));
    }
  }
  /** The first option that is in the repository, or else the first library value, preferring one with a name. */
  #first(file, options) {
    let fallback = UNRESOLVED;
    for (const option of options) {
      const referents = this.resolve(file, option);
      if (referents.some(isInRepository)) return referents;
      if (referents.length > 0 && (fallback.length === 0 || fallback[0] === ANY_EXTERNAL)) fallback = referents;
    }
    return fallback;
  }
  #derive(kind, referent) {
    if (isInitialiser(referent)) return UNRESOLVED;
    switch (kind) {
      case "result":
        return this.#resultOf(referent);
      case "bases":
        return this.members.basesOf(referent).map((base) => this.referents.instance(base, true));
      case "element":
        return referent.kind === "list" ? referent.items.filter((item) => item.kind !== "code") : UNRESOLVED;
      default:
        return [this.referents.instance(referent, kind === "new")];
    }
  }
  #resultOf(referent) {
    switch (referent.kind) {
      case "code":
        return this.resolveAll(referent.node.file, referent.node.unit.returns);
      case "container":
        return referent.container.kind === "class" ? [this.referents.instance(referent, true)] : UNRESOLVED;
      case "instance":
        return this.members.callOperatorOf(referent).flatMap((method) => this.#resultOf(this.referents.code(method)));
      default:
        return EXTERNAL_ONLY;
    }
  }
};
function accessorOf(referent) {
  return referent.kind === "code" && referent.node.unit.kind === "function" ? referent.node.unit.accessor : null;
}

// src/graph/edges/dispatch.ts
var Dispatch = class {
  #builder;
  #members;
  #known = /* @__PURE__ */ new Map();
  constructor(builder, members) {
    this.#builder = builder;
    this.#members = members;
  }
  /** Adds the edges for one call of `receiver.name`. Returns whether it added any. */
  connect(from, receiver, name, weight) {
    if (receiver.kind !== "instance" || receiver.exact) return false;
    const methods = this.#implementations(receiver, name).filter(
      (method) => !method.testCode || method.file === from.file
    );
    const share = sharedWeight(WEIGHTS.dispatch * weight, Math.sqrt(methods.length));
    for (const method of methods)
      this.#builder.connect(
        from,
        method,
        method.file.package === from.file.package ? "dispatch" : "guessed_call",
        share
      );
    return methods.length > 0;
  }
  #implementations(receiver, name) {
    const byName = getOrCreate(this.#known, receiver, () => /* @__PURE__ */ new Map());
    return getOrCreate(
      byName,
      name,
      () => this.#members.subtypesOf(receiver).flatMap((type) => functionsIn(this.#members.own(type, name)))
    );
  }
};
function findTypesInUse(nodes, tests, loadedBy) {
  const follows = ({ kind, runs, to }) => runs && kind !== "named_member" && kind !== "guessed_call" && (kind !== "implicit_member" || to.unit.kind === "class");
  const classes = nodes.flatMap((node) => isFunction(node) && node.unit.method ? node.ownerClass ?? [] : []);
  return findReachingTests(tests, classes, follows, loadedBy);
}

// src/graph/edges/names.ts
var MAX_GUESSES = 12;
var MAX_DEFINITIONS = 20 * MAX_GUESSES;
var Definitions = class {
  all = [];
  inSource = [];
  inTests;
  /** Leads to those that code must name in order to call. Undefined until it is needed, and null if there are none. */
  hub;
  isUsed = false;
  add(node) {
    this.all.push(node);
    if (!node.testCode) this.inSource.push(node);
    else {
      this.inTests ??= /* @__PURE__ */ new Map();
      append(this.inTests, node.file, node);
    }
  }
};
var Names = class {
  #builder;
  #methods = memoize((_) => /* @__PURE__ */ new Map());
  #functions = memoize((_) => /* @__PURE__ */ new Map());
  #patternHubs = memoize((_) => /* @__PURE__ */ new Map());
  constructor(builder) {
    this.#builder = builder;
    const plugins = filesLoadedByName(builder.workspace);
    const add = (table, node) => getOrCreate(table, simpleName(node), () => new Definitions()).add(node);
    for (const node of builder.nodes) {
      const { unit, file } = node;
      if (unit.kind !== "function" && unit.kind !== "class") continue;
      const isMethod = methodOf(unit) !== null;
      if (!isMethod) add(this.#functions(file.language), node);
      if (isMethod || node.parent === node.module && plugins.has(file.path)) add(this.#methods(file.language), node);
    }
  }
  /** `from` uses this member name, so it may use any method of that name. A `*` in the name stands for any text. */
  addMemberName(from, name) {
    if (name.includes("*")) this.#builder.connectReference(from, this.#patternHub(name, from.file), "same_name");
    else this.#connect(from, this.#methods(from.file.language).get(name));
  }
  /** `from` uses a name that could not be resolved, so it may use any function or class of that name. */
  addFunctionName(from, name) {
    this.#connect(from, this.#functions(from.file.language).get(name));
  }
  /** `from` calls or reads this member of a receiver of unknown type. `fits` says which methods that use can run. */
  addGuessedCalls(from, name, weight, fits) {
    const { language } = from.file;
    const definitions = this.#methods(language).get(name);
    if (!definitions) return;
    const inOwnFile = definitions.inTests?.get(from.file) ?? [];
    if (definitions.inSource.length + inOwnFile.length > MAX_DEFINITIONS) return;
    const candidates = definitions.inSource.concat(inOwnFile).filter(fits);
    if (candidates.length > MAX_GUESSES) return;
    const share = WEIGHTS.guess * (language.semantics.commonMethods.has(name) ? WEIGHTS.commonName : 1) / candidates.length;
    for (const candidate of candidates) this.#builder.connect(from, candidate, "guessed_call", share * weight);
  }
  /** Whether `addMemberName` has been called with this method's name. */
  isUsed(method) {
    return this.#methods(method.file.language).get(simpleName(method))?.isUsed === true;
  }
  #connect(from, definitions) {
    if (!definitions) return;
    definitions.isUsed ||= !(from.testCode && from.file.language.outline);
    if (definitions.hub === void 0) {
      const named = definitions.all.filter((node) => !methodOf(node.unit)?.implicit);
      definitions.hub = named[0] ? this.#hubTo(named, named[0].file) : null;
    }
    if (definitions.hub) this.#builder.connectReference(from, definitions.hub, "same_name");
  }
  #patternHub(pattern, file) {
    return getOrCreate(this.#patternHubs(file.language), pattern, () => {
      const methods = [...this.#methods(file.language)];
      const fitting = methods.flatMap(([name, { all }]) => matchesPattern(pattern, name) ? all : []);
      return this.#hubTo(fitting, file);
    });
  }
  #hubTo(nodes, file) {
    const hub = this.#builder.addHub(file);
    for (const node of nodes) this.#builder.connectReference(hub, node, "same_name");
    return hub;
  }
};
function filesLoadedByName({ files }) {
  const loads = [...files.values()].flatMap(({ resolutions }) => resolutions.flatMap((resolution) => resolution.loads));
  const lists = new Set(loads.flatMap((load) => load.kind === "possible_by_name" ? [load.files] : []));
  return new Set([...lists].flat());
}

// src/graph/edges/possible-loads.ts
var PossibleLoads = class {
  /** The hubs of `possible_by_name` loads, by their lists of files. */
  pluginHubs = /* @__PURE__ */ new Map();
  #hubs = /* @__PURE__ */ new Map();
  #builder;
  #references;
  constructor(builder, references) {
    this.#builder = builder;
    this.#references = references;
  }
  add(from, { kind, files }) {
    if (files.length === 0) return;
    const builder = this.#builder;
    const hub = getOrCreate(kind === "possible" ? this.#hubs : this.pluginHubs, files, () => {
      const created = builder.addHub(from.file);
      for (const path of files) {
        const module = builder.module(path, from.file);
        builder.connectReference(created, module, "load");
        if (kind === "possible") this.#references.addExports(created, module.file);
      }
      return created;
    });
    builder.connectReference(from, hub, "possible_load");
  }
  /** `from` may load any module of its language. */
  addAnyModule(from) {
    this.add(from, { kind: "possible", files: this.#modulesOf(from.file.language) });
  }
  /** `from` may load the libraries that other languages build for it, as a Python test does with a PyO3 crate. */
  addNativeLibraries(from) {
    this.add(from, { kind: "possible", files: this.#nativeLibrariesFor(from.file.language) });
  }
  #modulesOf = memoize(
    (language) => [...this.#builder.workspace.files.values()].filter((file) => file.language === language && isLoadable(file)).map((file) => file.path)
  );
  #nativeLibrariesFor = memoize(
    (language) => nativeLibraryFiles(
      [...this.#builder.workspace.linkers].flatMap(([other, linker]) => other === language ? [] : linker)
    )
  );
};
function connectUnreferencedPlugins(builder, pluginHubs, completeNodes) {
  if (pluginHubs.size === 0) return;
  const unreferenced = groupBy(
    completeNodes.filter(
      ({ parent, module, unit, incoming }) => parent === module && unit.kind !== "variable" && incoming.length === 0
    ),
    ({ file }) => file.path
  );
  for (const [files, hub] of pluginHubs) {
    for (const node of files.flatMap((path) => unreferenced.get(path) ?? []))
      builder.connectReference(hub, node, "possible_load");
  }
}

// src/graph/edges/public-api.ts
var PublicApi = class {
  #builder;
  #resolver;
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
  #importedMethods = memoize((file) => {
    const types = this.#importedTypes(file);
    return memoize(
      (name) => unique(types.flatMap((type) => functionsIn(this.#resolver.members.lookup(type, name))))
    );
  });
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
  #hubs = /* @__PURE__ */ new Map();
  #hubsAreFilled = false;
  constructor(builder, resolver) {
    this.#builder = builder;
    this.#resolver = resolver;
  }
  /** `from` reads the value at run time: `total` in `const handlers = [total]`. */
  addUse(from, referent, weight) {
    if (isModule(referent))
      this.#builder.connect(from, this.allMembersOf(referent, referent.file), "reference", weight * WEIGHTS.member);
    else if (referent.kind === "external") {
      for (const { node } of this.#resolver.members.partsOf(referent))
        if (node.unit.kind === "class") this.#useCode(from, node, weight);
    } else {
      const node = codeOf(referent);
      if (node) this.#useCode(from, node, weight);
    }
  }
  /** `from` names or defines the value, and does not use it: `Cart` in `let cart: Cart`. */
  addMention(from, referent) {
    const node = codeOf(referent);
    if (isModule(referent))
      this.#builder.connectReference(from, this.allMembersOf(referent, referent.file), "reference");
    else if (node) this.#mentionCode(from, node);
  }
  /** `from` may use anything that the file exports. */
  addExports(from, file) {
    this.addMention(from, this.#resolver.container(file, MODULE_CONTAINER));
  }
  /** A hub that leads to every member of the referent, for code that picks one in a way that we cannot follow. */
  allMembersOf(referent, file) {
    if (this.#hubsAreFilled) throw new Error("A hub that is created after fillHubs() would have no edges.");
    return getOrCreate(this.#hubs, typeOf(referent), () => this.#builder.addHub(file));
  }
  /** That hub, if any code needed it. */
  hubOf(referent) {
    return this.#hubs.get(referent);
  }
  /**
   * Connects each hub to its members, and returns the graph's nodes. Filling one hub can create others, to any depth,
   * so this is a loop at the end and not a recursion in `allMembersOf`.
   */
  fillHubs() {
    for (const [referent, hub] of this.#hubs) this.#fill(hub, referent);
    this.#hubsAreFilled = true;
    return this.#builder.nodes;
  }
  #fill(hub, referent) {
    const { members } = this.#resolver;
    if (!isModule(referent)) this.addMention(hub, referent);
    for (const member of members.allOwn(referent)) {
      if (member.kind === "code") this.#builder.connect(hub, member.node, "reference", 1);
      else this.addUse(hub, member, 1);
    }
    const related = [...members.basesOf(referent), ...isModule(referent) ? this.#submodules(referent) : []];
    for (const other of related)
      if (other.kind !== "external") this.#builder.connect(hub, this.allMembersOf(other, hub.file), "reference", 1);
  }
  #submodules(module) {
    const paths = [...this.#resolver.members.submodulesOf(module).values()];
    return paths.flatMap((file) => this.#resolver.target({ file }, module.file));
  }
  #useCode(from, node, weight) {
    if (this.#connectIfPartOf(from, node, weight)) return;
    if (node.unit.kind === "class") this.#builder.connect(from, node, "reference", WEIGHTS.callback * weight);
    else if (node.unit.kind === "variable") this.#builder.connect(from, node, "inline", WEIGHTS.call * weight);
    else this.#builder.connect(from, node, "reference", WEIGHTS.reference * weight);
  }
  #mentionCode(from, node) {
    if (this.#connectIfPartOf(from, node, 1)) return;
    if (node.unit.kind === "class") this.#builder.connectReference(from, node, "reference");
    else this.#builder.connect(from, node, "reference", WEIGHTS.reference * WEIGHTS.mention);
  }
  /** A closure is part of the code around it, and a helper is part of the test that uses it. */
  #connectIfPartOf(from, node, weight) {
    if (node.testCode && from.testCode) this.#builder.connect(from, node, "inline", WEIGHTS.withinTest);
    else if (node.unit.kind === "closure" && node.parent === from)
      this.#builder.connect(from, node, "inline", WEIGHTS.closure * weight);
    else return false;
    return true;
  }
};
function codeOf(referent) {
  if (referent.kind === "code") return referent.node.unit.kind === "signature" ? null : referent.node;
  if (referent.kind !== "container") return null;
  return referent.node.unit.kind === "variable" || referent.node.unit.kind === "class" ? referent.node : null;
}

// src/graph/edges/context.ts
function createEdgeContext(builder) {
  const resolver = new Resolver(builder);
  const references = new References(builder, resolver);
  return {
    builder,
    resolver,
    references,
    possibleLoads: new PossibleLoads(builder, references),
    names: new Names(builder),
    dispatch: new Dispatch(builder, resolver.members),
    publicApi: new PublicApi(builder, resolver)
  };
}

// src/graph/edges/loads.ts
function connectLoads(context, file) {
  const { builder, possibleLoads: possibleLoads2, names } = context;
  const module = builder.node(file, MODULE_UNIT);
  for (const load of file.implicitLoads) connectLoad(context, module, load);
  for (const [index, { loads }] of file.resolutions.entries()) {
    const from = builder.node(file, at(file.facts.imports, index).unit);
    for (const load of loads) connectLoad(context, from, load);
  }
  for (const [unit, text] of file.facts.strings) connectString(context, builder.node(file, unit), text);
  if (file.opaque) possibleLoads2.addAnyModule(module);
  if (file.test) possibleLoads2.addNativeLibraries(module);
  if (file.implicitLoads.some(isPossibleLoad) || file.facts.problem !== void 0) names.addMemberName(module, "*");
}
function connectUnparsedTests(context, { file, roots }) {
  const { builder, names } = context;
  const loads = linkerOf(builder.workspace.linkers, file).unparsedTestLoads?.(file.path) ?? [];
  if (loads.length === 0) return;
  const hub = builder.addHub(file);
  for (const load of loads) connectLoad(context, hub, load);
  names.addMemberName(hub, "*");
  roots.unshift(hub);
}
function connectLoad({ builder, references, possibleLoads: possibleLoads2 }, from, load) {
  if (isPossibleLoad(load)) {
    possibleLoads2.add(from, load);
    return;
  }
  const module = builder.module(load.file, from.file);
  builder.connect(from, module, "load", WEIGHTS.load);
  if (load.kind === "top_level_and_exports") references.addExports(from, module.file);
}
function connectString({ builder, references, names, resolver }, from, text) {
  if (!text.includes("*")) names.addMemberName(from, text);
  for (const target of linkerOf(builder.workspace.linkers, from.file).resolveString(from.file.path, text)) {
    builder.connect(from, builder.module(target.file, from.file), "load", WEIGHTS.namedInString * WEIGHTS.load);
    for (const referent of resolver.target(target, from.file)) {
      if (isModule(referent))
        builder.connect(from, references.allMembersOf(referent, referent.file), "reference", WEIGHTS.guess);
      else references.addUse(from, referent, 1);
    }
  }
}

// src/graph/edges/mocks.ts
function findMocks(context, tests) {
  const replacedBy = replacementsByUnit(context);
  const mocked = /* @__PURE__ */ new Map();
  const sets = /* @__PURE__ */ new Map();
  for (const testCase of replacedBy.size > 0 ? tests.flatMap(({ cases }) => cases) : []) {
    const mockers = [...reachableFrom([testCase], testCodeRunBy)].filter((node) => replacedBy.has(node));
    if (mockers.length === 0) continue;
    const key = mockers.map(({ id }) => id).join();
    const replaced = getOrCreate(sets, key, () => new Set(mockers.flatMap((node) => replacedBy.get(node) ?? [])));
    mocked.set(testCase, replaced);
  }
  return mocked;
}
function testCodeRunBy({ outgoing }) {
  return outgoing.flatMap(({ to, kind }) => to.testCode && (kind === "inline" || kind === "load") ? to : []);
}
function replacementsByUnit(context) {
  const { builder, resolver } = context;
  const replacedBy = /* @__PURE__ */ new Map();
  for (const file of builder.workspace.files.values()) {
    for (const site of file.facts.sites) {
      if (site.kind !== "mock") continue;
      for (const node of replacedCode(context, resolver.resolve(file, site.value)))
        append(replacedBy, builder.node(file, site.unit), node);
    }
  }
  return replacedBy;
}
function replacedCode({ builder, resolver: { members } }, mocked) {
  const membersOf = (referent) => {
    if (isModule(referent))
      return [...members.allOwn(referent).filter((member) => !isModule(member)), ...members.basesOf(referent)];
    return referent.kind === "container" ? members.allOwn(referent).filter((member) => member.kind === "code") : [];
  };
  const all = [...reachableFrom(mocked, membersOf)];
  const classes = all.flatMap(
    (referent) => referent.kind === "container" && referent.node.unit.kind === "class" ? referent.node : []
  );
  const moduleCode = mocked.filter(isModule).flatMap(({ file }) => builder.nodesOf.get(file.path) ?? []);
  return [...functionsIn(all), ...classes, ...moduleCode];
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

// src/graph/http/endpoint-finder.ts
var EndpointFinder = class {
  #loadedBy;
  /** By the test that declares them. The product's are under null. */
  #endpoints;
  #byUrl = memoize((endpoints) => new UrlIndex(endpoints));
  #byName = memoize((endpoints) => groupBy(endpoints, ({ endpoint }) => endpoint.name));
  constructor(endpoints, loadedBy) {
    this.#endpoints = groupBy(endpoints, ({ owner }) => owner.testCode ? owner : null);
    this.#loadedBy = loadedBy;
  }
  /** A test that declares endpoints is taken to send its requests to those. */
  find(from, { target, method }) {
    const endpoints = this.#endpoints.get(from) ?? this.#endpoints.get(null);
    if (!endpoints) return [];
    const accepts = ({ owner, endpoint: { methods } }) => (this.#loadedBy(from) & this.#loadedBy(owner)) !== 0n && (method === null || methods.length === 0 || methods.includes(method));
    if ("url" in target) return this.#byUrl(endpoints).find(target.url, accepts);
    const [name = "", namespace = ""] = target.name.split(/[:.]/).reverse();
    const named = (this.#byName(endpoints).get(name) ?? []).filter(accepts);
    const inNamespace = named.filter(({ owner }) => owner.file.path.split(/[/.]/).includes(namespace));
    return inNamespace.length > 0 ? inNamespace : named;
  }
};

// src/graph/http/endpoints.ts
var MAX_PREFIXES = 8;
var ROUTER_SUFFIX = /(?<=.)(?:\..*|[_-]?route[rs]?)$/i;
function findEndpoints(context) {
  const files = [...context.builder.workspace.files.values()].filter(({ facts }) => facts.http.length > 0);
  const routers = new Routers(context, files);
  return files.flatMap(
    (file) => file.facts.http.flatMap(
      (endpoint) => endpoint.kind === "endpoint" ? routers.prefixesOf(file, endpoint.router).flatMap((prefix) => withGuesses(prefix, file)).map((prefix) => ({
        owner: context.builder.node(file, endpoint.unit),
        endpoint,
        path: `${prefix}/${endpoint.path}`
      })) : []
    )
  );
}
function withGuesses(prefix, file) {
  if (!/\*\/*$/.test(prefix) || file.role !== "source") return [prefix];
  const subject = moduleStem(file).replace(ROUTER_SUFFIX, "").replaceAll("_", "-").toLowerCase();
  const plural = subject.endsWith("s") ? subject : `${subject.replace(/(?<![aeiou])y$/, "ie")}s`;
  return [prefix, ...unique([subject, plural]).map((name) => `*/${name}`)];
}
var Routers = class {
  #context;
  #ownPrefixes = /* @__PURE__ */ new Map();
  #mounts = /* @__PURE__ */ new Map();
  #prefixes = /* @__PURE__ */ new Map();
  constructor(context, files) {
    this.#context = context;
    for (const file of files) {
      for (const fact of file.facts.http) {
        if (fact.kind !== "prefix" && fact.kind !== "mount") continue;
        const key = this.#keyOf(file, fact.kind === "mount" ? fact.mounted : fact.router);
        if (key === null) continue;
        if (fact.kind === "mount") append(this.#mounts, key, { file, mount: fact });
        else this.#ownPrefixes.set(key, fact.prefix);
      }
    }
  }
  /** A router that nothing is known to mount may be the application, or be mounted in a way that we cannot follow. */
  prefixesOf(file, router) {
    const key = this.#keyOf(file, router);
    if (key === null) return ["*"];
    const known = this.#prefixes.get(key);
    if (known) return known;
    this.#prefixes.set(key, ["*"]);
    const above = this.#mounts.get(key)?.flatMap(
      ({ file: parent, mount }) => this.prefixesOf(parent, mount.router).map((outer) => `${outer}/${mount.prefix}`)
    );
    const own = this.#ownPrefixes.get(key) ?? "";
    const prefixes = unique((above ?? ["*"]).map((outer) => `${outer}/${own}`)).slice(0, MAX_PREFIXES);
    this.#prefixes.set(key, prefixes);
    return prefixes;
  }
  #keyOf(file, router) {
    const { resolver, builder } = this.#context;
    if (router === UNKNOWN || router === EXTERNAL) return null;
    if (typeof router === "string") {
      const [target] = linkerOf(builder.workspace.linkers, file).resolveString(file.path, router);
      return target ? resolver.container(builder.module(target.file, file).file, MODULE_CONTAINER) : null;
    }
    const referents = resolver.resolve(file, router);
    return referents.find(isInitialiser) ?? referents.find(isModule) ?? `${file.path}:${router}`;
  }
};

// src/graph/edges/requests.ts
function connectRequests(context, loadedBy) {
  const { builder } = context;
  const finder = new EndpointFinder(findEndpoints(context), loadedBy);
  const requestsOf = /* @__PURE__ */ new Map();
  for (const file of builder.workspace.files.values()) {
    for (const request of file.facts.http.filter((fact) => fact.kind === "request")) {
      const from = builder.node(file, request.unit);
      const matches = finder.find(from, request);
      if (matches.length === 0) continue;
      const matched = describeMatch(context, request, matches);
      append(requestsOf, from, matched);
      for (const target of matched.targets.keys())
        builder.connect(from, target, "request", sharedWeight(WEIGHTS.request, matches.length));
    }
  }
  return requestsOf;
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
  const own = functions.findLast(isFunction) ?? functions[0];
  return own ? [own] : methods;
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
  else if (target.unit.kind !== "closure") builder.connect(from, target, kind, weight);
  else connectClosure(context, from, target, kind, weight);
}
function connectClosure({ builder }, from, closure, kind, weight) {
  const owner = ownerOf(closure);
  closure.called = true;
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
function isFromTrait({ unit }) {
  return methodOf(unit)?.fromTrait === true;
}
function isDecorated(node) {
  return isFunction(node) && node.unit.decorators.length > 0 && !node.testCode;
}
function isReplacedPlaceholder({ resolver }, node) {
  const method = methodOf(node.unit);
  if (!method?.abstract) return false;
  const subtypes = resolver.members.subtypesOf(resolver.container(node.file, method.container));
  return subtypes.some((type) => resolver.members.declares(type, simpleName(node)));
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
  const accessors = functionsIn(members).filter((member) => accessorOf2(member) === accessorFor(kind));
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
  const fits = (method) => accessorOf2(method) ? accessorOf2(method) === accessorFor(kind) : kind === "call";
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
function accessorOf2(node) {
  return isFunction(node) ? node.unit.accessor : null;
}
function accessorFor(kind) {
  return kind === "write" ? "set" : "get";
}

// src/graph/edges/sites.ts
function connectSites(context, file) {
  const { builder, resolver, names } = context;
  const imported = new Set(file.facts.imported);
  for (const site of file.facts.sites) {
    const from = builder.node(file, site.unit);
    const referents = resolver.resolve(file, site.value);
    const addEdges = () => {
      if (site.kind !== "mock") connectMemberChain(context, from, site);
      connectSite(context, from, site, referents);
    };
    if (site.span) saveCallees(context, file, site, builder.collectCallees(addEdges));
    else addEdges();
    const value = at(file.facts.values, site.value);
    if (referents.length === 0 && value.kind === "variable" && imported.has(site.value))
      names.addFunctionName(from, value.name);
  }
}
function saveCallees({ builder, resolver }, file, site, nodes) {
  const value = at(file.facts.values, site.value);
  const onOurObject = value.kind === "member" && resolver.resolve(file, value.of).some(({ kind }) => kind === "instance");
  const inherited = site.kind === "call" && onOurObject && resolver.resolve(file, site.value).some(({ kind }) => kind === "external");
  const passed = site.kind === "pass" ? resolver.resolve(file, site.value).flatMap((own) => "node" in own ? own.node : []) : [];
  if (nodes.length > 0 || inherited || passed.length > 0) builder.calleesOf.set(site, { nodes, inherited, passed });
}
function connectSite(context, from, { kind, chance }, referents) {
  const { builder, resolver, references } = context;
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
      for (const type of referents.filter(isInRepository).flatMap((own) => [own, ...resolver.members.subtypesOf(own)]))
        builder.connect(from, references.allMembersOf(type, from.file), "reference", WEIGHTS.libraryMember * chance);
      break;
  }
}

// src/graph/edges/spawns.ts
import { posix as posix13 } from "node:path";
var SHELLS = /^(?:(?:ba|z)?sh|cmd|pwsh|env|make|just|docker)$/;
function connectSpawns(edges, code) {
  const { files, linkers } = edges.builder.workspace;
  const packages = groupBy([...files.values()].filter(isLoadable), (file) => file.package);
  const context = {
    ...edges,
    code,
    programs: entryPointsOf(linkers.values(), "program"),
    modulesOf: new Map([...packages].map(([folder, modules]) => [folder, modules.map(({ path }) => path)])),
    entries: /* @__PURE__ */ new Set()
  };
  for (const file of files.values())
    for (const spawn of file.facts.spawns) connectSpawn(context, edges.builder.node(file, spawn.unit), spawn);
  return context.entries;
}
function connectSpawn(context, from, { program, words }) {
  const { programs } = context;
  const [command = ""] = words;
  const direct = programs.filter(({ name }) => program === "named" && name === posix13.basename(command));
  const isUnidentified = direct.length === 0 && (program !== "named" || isLauncher(command));
  const strings = isUnidentified ? [...words, ...from.file.facts.strings.map(([, text]) => text)] : [];
  const named = programs.filter((candidate) => strings.some((text) => namesProgram(text, candidate)));
  for (const started of [...direct, ...named]) connectProgram(context, from, started, "spawn", WEIGHTS.spawn);
  const { declaredLoads } = from.file;
  for (const load of declaredLoads?.filter(isPossibleLoad) ?? []) context.possibleLoads.add(from, load);
  if (declaredLoads) return;
  if (!isUnidentified || !from.testCode && program === "unnamed") return;
  for (const candidate of programs)
    connectProgram(context, from, candidate, "reference", sharedWeight(WEIGHTS.guess, programs.length));
  for (const folder of packagesOfScripts(context, from, strings))
    context.possibleLoads.add(from, { kind: "possible", files: context.modulesOf.get(folder) ?? [] });
}
function connectProgram({ builder, resolver, code, entries }, from, { entry }, kind, weight) {
  const module = builder.module(entry.file, from.file);
  builder.connect(from, module, "load", weight);
  const referents = resolver.target(entry, from.file);
  for (const node of referents.some(isModule) ? code.calledOnLoad(module) : functionsIn(referents)) {
    if (from.testCode) entries.add(node);
    builder.connect(from, node, from.testCode ? kind : "reference", weight);
  }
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
  const stem = (path) => posix13.parse(path).name;
  const namesScript = /\.[a-z]+$/.test(text) && stem(text) === stem(entry.file);
  return namesScript || posix13.basename(text) === name || aliases.includes(text);
}

// src/graph/edges/subcommands.ts
function connectSubcommands(builder, tests, code) {
  const handlersIn = memoize((folder) => findHandlers(builder, code, folder));
  for (const { file } of tests) {
    if (!startsProgram(builder, code, file)) continue;
    for (const [unit, word] of wordsIn(file)) {
      for (const handler of handlersIn(file.package).get(word) ?? [])
        builder.connect(builder.node(file, unit), handler, "subcommand", WEIGHTS.subcommand);
    }
  }
}
function wordsIn({ facts }) {
  const inCommands = facts.spawns.flatMap(({ unit, words }) => words.map((word) => [unit, word]));
  const all = [...facts.strings, ...inCommands].map(([unit, word]) => [unit, normalised(word)]);
  return [...new Map(all.map((entry) => [entry.join(), entry])).values()];
}
function startsProgram({ workspace, nodesOf }, code, file) {
  const imported = importedFiles(file).flatMap((path) => workspace.files.get(path) ?? []);
  const used = [...code.withTestHelpers(nodesOf.get(file.path) ?? [])].map((node) => node.file);
  return [...imported, ...used].some(({ role, facts }) => role === "test" && facts.spawns.length > 0);
}
function findHandlers({ workspace, nodesOf }, code, folder) {
  const isEntry = (node) => code.isUsedByAnotherFile(node) || !node.incoming.some(isResolvedCall) && !isStandardMethod(node);
  const handlers = [...workspace.files.values()].filter((file) => file.package === folder && isLoadable(file)).flatMap((file) => nodesOf.get(file.path) ?? []).filter((node) => isFunction(node) && !node.testCode && isEntry(node));
  return groupBy(handlers, ({ file }) => normalised(moduleStem(file)));
}
function isStandardMethod(node) {
  return methodOf(node.unit) !== null && node.file.language.semantics.commonMethods.has(simpleName(node));
}
function normalised(name) {
  return name.replaceAll("-", "_");
}

// src/graph/edges/tests.ts
function testFilesOf({ workspace, nodesOf }) {
  return [...workspace.files.values()].filter((file) => file.test).map((file, index) => {
    const roots = (nodesOf.get(file.path) ?? []).filter((node) => isTestOrSuite(node) || node.parent === null);
    const isExecuted = isRunnable(file) && !file.test?.typesOnly;
    return { file, bit: 1n << BigInt(index), roots, cases: isExecuted ? casesAmong(roots) : [] };
  });
}
function connectTests(context, file) {
  const { builder } = context;
  if (file.test) connectInheritedTests(context, file);
  for (const node of builder.nodesOf.get(file.path) ?? []) {
    const { parent } = node;
    if (!parent) continue;
    if (node.unit.kind === "hook") builder.connect(parent, node, "inline", 1);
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
    if (!isTestClass(type.node.unit)) continue;
    const ancestors = reachableFrom([type], (base) => members.basesOf(base));
    for (const member of [...ancestors].flatMap((base) => members.allOwn(base))) {
      if (member.kind === "code" && member.node.unit.kind === "test" && member.node.file !== file)
        builder.connect(type.node, member.node, "inline", 1);
    }
  }
}
function casesAmong(roots) {
  const declared = roots.filter((node) => declaringHelper(node) === null);
  const enclosing = new Set(declared.filter(isTestOrSuite).flatMap(ancestorsOf));
  return declared.filter(
    (node) => !node.unit.disabled && (node.unit.kind === "test" || node.testCode && !enclosing.has(node))
  );
}
function declaringHelper(node) {
  const isHelper = ({ unit, parent, file }) => unit.kind === "function" || unit.kind === "variable" || parent === null && !file.test;
  return ancestorsOf(node).find(isHelper) ?? null;
}
function ancestorsOf({ parent }) {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
function isTestOrSuite({ unit }) {
  return unit.kind === "test" || unit.kind === "suite" || isTestClass(unit);
}

// src/graph/search/exports.ts
var Exports = class {
  #context;
  #membersByName;
  constructor(context) {
    this.#context = context;
  }
  usesOf(file, names, removed) {
    const { builder, references } = this.#context;
    const changed = /* @__PURE__ */ new Map([[file, new Set(names)]]);
    const removedNames = new Set(removed);
    const pending = names.map((name) => ({ file, name, isRemoved: removedNames.has(name) }));
    const uses = [];
    for (const { file: exporter, name, isRemoved } of pending) {
      for (const { file: user, id, value } of this.#membersMeaning(exporter, name)) {
        const { same, derived } = this.#valuesFrom(user, id);
        const { sitesOf, exportsOf } = this.#usesIn(user);
        for (const site of [...derived].flatMap((each) => sitesOf.get(each) ?? []))
          uses.push({ node: builder.node(user, site.unit), inspects: !same.has(site.value) });
        const receiver = at(user.facts.values, value.of);
        if (isRemoved && receiver.kind === "import") {
          const { kind, unit } = at(user.facts.imports, receiver.import);
          if (kind === "module") uses.push({ node: builder.node(user, unit), inspects: true });
        }
        const known = getOrCreate(changed, user, () => /* @__PURE__ */ new Set());
        for (const [next] of [...derived].flatMap((each) => exportsOf.get(each) ?? []))
          if (!known.has(next) && known.add(next)) pending.push({ file: user, name: next, isRemoved: false });
      }
    }
    const hubs = [...changed].flatMap(
      ([each, own]) => own.size > 0 ? references.hubOf(this.#module(each)) ?? [] : []
    );
    return [...uses, ...hubs.map((node) => ({ node, inspects: false }))];
  }
  namesOf(file, specifier) {
    const { values, imports, containers } = file.facts;
    const imported = at(containers, MODULE_CONTAINER).bases.filter((id) => {
      const value = at(values, id);
      return value.kind === "import" && at(imports, value.import).specifier === specifier;
    });
    const modules = this.#context.resolver.resolveAll(file, imported).flatMap((each) => [...this.#withBases(each)]);
    return modules.flatMap((each) => each.kind === "container" ? each.container.members.map(([name]) => name) : "*");
  }
  hasBrokenImport(file) {
    const { resolver } = this.#context;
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
    const { members } = this.#context.resolver;
    const has = (each) => each.kind === "external" || members.declares(each, name);
    return members.submodulesOf(module).has(name) || [...this.#withBases(module)].some(has);
  }
  /** The values `x.name` in which `x` is the file's module, one that re-exports all of it, or a module that is unknown. */
  #membersMeaning(file, name) {
    const { resolver } = this.#context;
    const module = this.#module(file);
    this.#membersByName ??= this.#indexMembers();
    return (this.#membersByName.get(name) ?? []).filter((member) => {
      const receivers = resolver.resolve(member.file, member.value.of);
      if (receivers.length === 0) return this.#isLoadedByName(file);
      return receivers.some((receiver) => isModule(receiver) && this.#withBases(receiver).has(module));
    });
  }
  #indexMembers() {
    const byName = /* @__PURE__ */ new Map();
    for (const file of this.#context.builder.workspace.files.values())
      for (const [id, value] of file.facts.values.entries())
        if (value.kind === "member") append(byName, value.name, { file, id, value });
    return byName;
  }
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
  #isLoadedByName = memoize(
    ({ path }) => [...this.#context.possibleLoads.pluginHubs.keys()].some((files) => files.includes(path))
  );
  #withBases = memoize(
    (module) => reachableFrom([module], (each) => each.kind === "external" ? [] : this.#context.resolver.members.basesOf(each))
  );
  #module(file) {
    return this.#context.resolver.container(file, MODULE_CONTAINER);
  }
};
function inputsOf(value) {
  if (value.kind === "variable") return value.assigned;
  if ("options" in value) return value.options;
  return "of" in value ? [value.of] : [];
}

// src/graph/build/code-edges.ts
function summariseCodeEdges(names) {
  return {
    isNameUsed: (method) => names.isUsed(method),
    isUsedByAnotherFile: ({ incoming, file }) => incoming.some(({ from }) => from.file !== file),
    calledOnLoad(module) {
      const reached = reachableFrom(
        [module],
        ({ unit, outgoing }) => unit.kind === "function" ? [] : outgoing.filter(isResolvedCall).map(({ to }) => to)
      );
      return [...reached].filter(({ unit }) => unit.kind === "function");
    },
    classesNamedBy: ({ outgoing }) => outgoing.map(({ to }) => to).filter(({ unit }) => unit.kind === "class"),
    withTestHelpers: (nodes) => reachableFrom(
      nodes,
      ({ outgoing }) => outgoing.flatMap(({ to, kind }) => kind === "inline" && to.testCode ? to : [])
    )
  };
}

// src/graph/build/graph-builder.ts
var FEW_EDGES = 16;
var NO_EDGES = [];
var REPEAT_SHARE = 0.5;
var GraphBuilder = class {
  workspace;
  nodes = [];
  nodesOf = /* @__PURE__ */ new Map();
  calleesOf = /* @__PURE__ */ new Map();
  #callees = null;
  #edgeIndexes = /* @__PURE__ */ new Map();
  /** Creates a node for each unit of the workspace. */
  constructor(workspace) {
    this.workspace = workspace;
    for (const file of workspace.files.values()) this.#addFile(file);
  }
  node(file, unit) {
    return at(this.nodesOf.get(file.path) ?? [], unit);
  }
  /** The node of a file's top-level code. One is added for a file with no code, such as JSON, when it is imported. */
  module(path, importer) {
    const nodes = this.nodesOf.get(path) ?? this.#addFile(this.#fileWithoutCode(path, importer));
    return at(nodes, MODULE_UNIT);
  }
  addHub(file) {
    return this.#addNode(file, at(file.facts.units, MODULE_UNIT), null, true);
  }
  /** Adds an edge along which `from` is expected to run `to`. */
  connect(from, to, kind, weight) {
    if (from !== to && isAttributableCall({ kind })) this.#callees?.unshift(to);
    this.#add({ from, to, kind, runs: true, weight });
  }
  /**
   * Adds an edge along which `from` only refers to `to`. It can put a test in the affected set, and does nothing else.
   */
  connectReference(from, to, kind) {
    this.#add({ from, to, kind, runs: false, weight: 0 });
  }
  /** The targets of the call edges that `addEdges` adds, the last one first. */
  collectCallees(addEdges) {
    const nodes = [];
    this.#callees = nodes;
    addEdges();
    this.#callees = null;
    return nodes.slice();
  }
  /** Edges of one kind between the same two nodes are merged into one, which is heavier than either. */
  #add(edge) {
    const { from, to, kind, runs, weight } = edge;
    if (from === to) return;
    const known = this.#find(from, to, kind);
    if (known) {
      const [heavier, lighter] = [Math.max(known.weight, weight), Math.min(known.weight, weight)];
      known.weight = heavier + (1 - heavier) * lighter * REPEAT_SHARE;
      known.runs ||= runs;
      return;
    }
    from.outgoing = withEdge(from.outgoing, edge);
    to.incoming = withEdge(to.incoming, edge);
    if (from.outgoing.length > FEW_EDGES) this.#indexOf(from).set(`${to.id}${kind}`, edge);
  }
  #find(from, to, kind) {
    if (from.outgoing.length > FEW_EDGES) return this.#indexOf(from).get(`${to.id}${kind}`);
    return from.outgoing.find((edge) => edge.to === to && edge.kind === kind);
  }
  #indexOf(node) {
    return getOrCreate(
      this.#edgeIndexes,
      node,
      () => new Map(node.outgoing.map((edge) => [`${edge.to.id}${edge.kind}`, edge]))
    );
  }
  #addFile(file) {
    const nodes = [];
    for (const unit of file.facts.units)
      nodes.push(this.#addNode(file, unit, unit.parent === null ? null : at(nodes, unit.parent), false));
    this.nodesOf.set(file.path, nodes);
    return nodes;
  }
  #addNode(file, unit, parent, hub) {
    const node = {
      id: this.nodes.length,
      file,
      unit,
      hub,
      parent,
      module: parent?.module,
      testCode: !hub && (file.role === "test" || unit.testCode),
      ownerClass: null,
      overrides: false,
      alwaysOverridden: false,
      called: false,
      incoming: NO_EDGES,
      outgoing: NO_EDGES
    };
    node.module ??= node;
    this.nodes.push(node);
    return node;
  }
  #fileWithoutCode(path, { language }) {
    return {
      path,
      language,
      role: "other",
      package: this.workspace.roles.packageOf(path),
      facts: emptyFacts(),
      outlined: false,
      opaque: false,
      resolutions: [],
      declaredLoads: null,
      implicitLoads: [],
      test: null
    };
  }
};
function withEdge(edges, edge) {
  if (edges.length < FEW_EDGES) return edges.concat([edge]);
  edges.push(edge);
  return edges;
}

// src/graph/build/build-graph.ts
function buildGraph(workspace) {
  const builder = new GraphBuilder(workspace);
  const context = createEdgeContext(builder);
  const tests = testFilesOf(builder);
  for (const test of tests) connectUnparsedTests(context, test);
  const code = connectCode(context);
  const spawnedEntries = connectSpawns(context, code);
  connectSubcommands(builder, tests, code);
  connectClasses(context, code);
  const nodes = context.references.fillHubs();
  connectUnreferencedPlugins(builder, context.possibleLoads.pluginHubs, nodes);
  const loadedBy = findLoaders(tests, nodes, isDefiniteOrPossible);
  const requestsOf = connectRequests(context, loadedBy);
  return {
    workspace,
    nodes,
    nodesOf: builder.nodesOf,
    tests,
    loadedBy,
    definitelyLoadedBy: findLoaders(tests, nodes, isDefinite),
    usedBy: findTypesInUse(nodes, tests, loadedBy),
    calleesOf: builder.calleesOf,
    spawnedEntries,
    requestsOf,
    exports: new Exports(context),
    mocked: findMocks(context, tests)
  };
}
function connectCode(context) {
  for (const file of context.builder.workspace.files.values()) {
    connectSites(context, file);
    connectDecorators(context, file);
    connectTests(context, file);
    connectLoads(context, file);
  }
  connectAliases(context.builder);
  return summariseCodeEdges(context.names);
}
function findExtensions(workspace) {
  const { extensions } = new Resolver(new GraphBuilder(workspace)).members;
  return [...extensions].flatMap(
    ([target, parts]) => "node" in target ? parts.map(({ file }) => [target.node.file, file]) : []
  );
}

// src/support/globs.ts
var import_picomatch = __toESM(require_picomatch(), 1);
function globMatcher(globs) {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, "")}/**`]);
  const matches = (0, import_picomatch.default)(patterns, { dot: true });
  return (path) => matches(path);
}

// src/workspace/file-roles.ts
import { posix as posix14 } from "node:path";
var TEST_FOLDER_NAMES = [
  "tests?",
  "testdata",
  "\\w+[-_]tests",
  ...LANGUAGES.flatMap(({ files }) => files.testFolders)
];
var TEST_FOLDER = new RegExp(`(?:^|/)(?:${TEST_FOLDER_NAMES.join("|")})/`);
var TOP_TEST_FOLDER = /^(?:specs?|e2e|fixtures|cypress)\//;
var TOP_EXCLUDED_FOLDER = /^(?:examples?|samples?|demos?|bench|benches|benchmarks?|scripts|docs?|vendor|third[-_]party|fuzz|\.[^/]+)\//;
var TOP_OUTPUT_FOLDER = /^(?:dist|build|out|target|coverage)\//;
var OUR_OUTPUT_FOLDER = /(?:^|\/)\.verify-logs\//;
var GENERATED_NAME = /(?:^|\/)(?:__generated__|generated)\/|[._](?:generated|gen)\.\w+$/;
var GENERATED_HEADER = /^[ \t]*(?:\/\/|\/?\*|#).*(?:@generated\b|(?:generated|Generated)\b.*\bDO NOT (?:EDIT|MODIFY))/m;
var PROSE = anyOf(
  /\.(?:md|markdown|rst|adoc)$/,
  /(?:^|\/)(?:LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGES|CHANGELOG|README|CODEOWNERS)(?:[-_][A-Z\d]+)?(?:\.txt)?$/
);
var DOCS_ASSET = /^docs?\/.*\.(?:png|jpe?g|gif|svg|webp|txt)$/;
var NO_PROJECT = { isTestFile: () => false, isAlias: () => false };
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
  /** `text` lets a header mark the file as generated, and a language check that a test's name is not a coincidence. */
  roleOf(path, text = "") {
    const language = languageOf(path);
    if (!language) return this.#isProse(path) ? "prose" : "other";
    const role = this.#configuredRole(path) ?? this.#conventionalRole(path, language, text);
    const isGenerated = this.#project.isAlias(path) || GENERATED_HEADER.test(text.slice(0, 500));
    return role === "source" && isGenerated ? "generated" : role;
  }
  /** Installed packages and bundles are never read, since they are large and no result lists them. */
  isSkipped(path) {
    if (this.#configuredRole(path) === "test" || this.#inSourceRoot(path)) return false;
    return this.#isCopy(path) || this.#inPackage(path).startsWith("dist/") || /\.min\.\w+$/.test(path);
  }
  /** Whether the file matches `test_patterns` in our configuration. */
  isDeclaredTest(path) {
    return this.#matches.test_patterns(path);
  }
  #configuredRole(path) {
    if (this.#matches.exclude(path)) return "excluded";
    if (this.#matches.generated(path)) return "generated";
    const { source_roots: sources, test_roots: tests } = this.#config;
    const inTestRoot = tests.some(
      (root) => isWithin(path, root) && !sources.some((source) => isWithin(source, root) && isWithin(path, source))
    );
    return inTestRoot || this.#matches.test_patterns(path) ? "test" : null;
  }
  #conventionalRole(path, language, text) {
    if (this.#isCopy(path)) return "excluded";
    const root = this.#config.source_roots.find((folder) => isWithin(path, folder));
    const relativePaths = root && root !== "." ? [relativeTo(root, path)] : [this.#inPackage(path), path];
    const [inner = path] = relativePaths;
    if (inner.startsWith("dist/")) return "generated";
    if (this.#project.isTestFile(path, text)) return "test";
    const byLanguage = language.files.roleOf(this.#inPackage(path), text);
    if (byLanguage) return byLanguage;
    if (relativePaths.some((each) => TEST_FOLDER.test(each) || TOP_TEST_FOLDER.test(each))) return "test";
    if (GENERATED_NAME.test(inner)) return "generated";
    if (root && root !== ".") return "source";
    if (TOP_OUTPUT_FOLDER.test(inner) || relativePaths.some((each) => TOP_EXCLUDED_FOLDER.test(each)))
      return "excluded";
    return root || this.#config.source_roots.length === 0 ? "source" : "excluded";
  }
  /** In a test folder, a text file such as `tests/cases/table.md` is test data. A README there is still prose. */
  #isProse(path) {
    const inner = this.#inPackage(path);
    const amongTests = TEST_FOLDER.test(path) || TOP_TEST_FOLDER.test(inner) || this.#configuredRole(path) === "test";
    return (PROSE.test(path) || DOCS_ASSET.test(inner)) && (!amongTests || posix14.basename(path).startsWith("README"));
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

// src/workspace/symbolic-links.ts
var MAX_HOPS2 = 8;
function followLinks(links, path, hops = MAX_HOPS2) {
  if (links.size === 0 || hops === 0) return path;
  const link = [path, ...foldersAbove(path)].find((candidate) => links.get(candidate));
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
  return { snapshot: { ...snapshot, files: [...snapshot.files, ...aliases.keys()].sort(compareText), read }, aliases };
}
function findAliases({ files, links }) {
  const aliases = /* @__PURE__ */ new Map();
  const code = links.size > 0 ? files.filter(languageOf) : [];
  for (const link of links.keys()) {
    const target = followLinks(links, link);
    if (isWithin(link, target)) continue;
    for (const file of code.filter((path) => isWithin(path, target))) {
      const alias = link + file.slice(target.length);
      if (languageOf(alias) === languageOf(file)) aliases.set(alias, file);
    }
  }
  return aliases;
}

// src/workspace/project-models.ts
async function readProjects(snapshot, roles, projectTexts) {
  const paths = new Set(snapshot.files);
  const present = new Set(snapshot.files.map((path) => languageOf(path) ?? opaqueLanguageOf(path)));
  const projects = /* @__PURE__ */ new Map();
  const invalidFiles = /* @__PURE__ */ new Map();
  for (const language of LANGUAGES.filter((each) => present.has(each))) {
    const own = snapshot.files.filter((path) => language.files.isProjectFile(path) && !roles.isSkipped(path));
    const files = {
      files: paths,
      // A file that cannot be read is empty and not absent: a `pytest.ini` means something by being there.
      texts: new Map(own.map((path) => [path, projectTexts.get(path) ?? ""])),
      follow: (path) => followLinks(snapshot.links, path),
      packageOf: roles.packageOf,
      warn(path, problem) {
        const isFixture = roles.roleOf(`${path}${language.files.extensions[0]}`) === "test";
        if (!isFixture && !invalidFiles.has(path)) invalidFiles.set(path, problem);
      }
    };
    for (const [path, problem] of await findUndecoded(snapshot, own, projectTexts)) files.warn(path, problem);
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
  const roles = new FileRoles(paths, config2, {
    isTestFile(path, text) {
      const language = languageOf(path);
      return language !== void 0 && projects.get(language)?.model.isTestFile(path, text) === true;
    },
    isAlias: (path) => aliases.has(path)
  });
  return { snapshot, config: config2, paths, aliases, roles, projectTexts, projects, invalidFiles };
}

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

// src/workspace/link.ts
async function markTestOnlyFiles(inventory, files) {
  const testOnly = /* @__PURE__ */ new Set();
  for (const [language, { model }] of inventory.projects) {
    const found = model.findTestOnlyFiles?.(await linkInputFor(language, inventory, files));
    for (const path of found ?? []) testOnly.add(path);
  }
  return files.map((file) => file.role === "source" && testOnly.has(file.path) ? { ...file, role: "test" } : file);
}
async function createLinkers(inventory, files) {
  const linkers = /* @__PURE__ */ new Map();
  for (const [language, { model }] of inventory.projects)
    linkers.set(language, await model.link(await linkInputFor(language, inventory, files)));
  return linkers;
}
function resolveImports(inventory, extracted, linkers) {
  const declaredLoadsOf = findDeclaredLoads(inventory);
  const files = extracted.map((file) => {
    const declaredLoads = declaredLoadsOf(file.path);
    const linker = linkerOf(linkers, file);
    const resolutions = file.facts.imports.map(
      (request) => declaredLoads && request.kind === "computed" ? { targets: [], loads: declaredLoads } : linker.resolve(file.path, request)
    );
    return { ...file, resolutions, declaredLoads, implicitLoads: linker.implicitLoads(file.path) };
  });
  const imported = /* @__PURE__ */ new Set();
  for (const file of files) {
    for (const path of [...importedFiles(file), ...definitelyLoaded(file.implicitLoads)])
      if (path !== file.path) imported.add(path);
  }
  return { files, imported };
}
async function linkInputFor(language, { snapshot, paths, roles, projects }, files) {
  const knownRoles = new Map(files.map(({ path, role }) => [path, role]));
  const roleOf = (path) => knownRoles.get(path) ?? roles.roleOf(path);
  const templates = snapshot.files.filter((path) => language.files.templates?.test(path) && !roles.isSkipped(path));
  return {
    ...projects.get(language).files,
    files: paths,
    facts: new Map(files.filter((file) => file.language === language).map(({ path, facts }) => [path, facts])),
    templates: await readTexts(snapshot, templates),
    isSource: (path) => roleOf(path) === "source" || roleOf(path) === "generated" && !roles.isSkipped(path) || opaqueLanguageOf(path) !== void 0,
    isTestCode: (path) => roleOf(path) === "test"
  };
}

// src/workspace/warnings.ts
function invalidProjectFileWarnings(invalidFiles) {
  return [...invalidFiles].sort(([a], [b]) => compareText(a, b)).map(([file, problem]) => ({
    id: "broken-manifest",
    message: `${file} is not valid (${problem}), so imports and test commands that rely on it may be wrong. Fix the file.`,
    file
  }));
}
function unparsedFileWarnings(files, imported) {
  return files.filter(({ facts }) => facts.problem !== void 0).filter(({ role, test, path }) => role === "source" || test !== null || imported.has(path)).map(unparsedWarning);
}
function unparsedWarning({ path, facts }) {
  const message = `${path} was not fully analysed: ${facts.problem?.replace(/\.$/, "")}. Its functions may be missing here, and tests that load it count as affected by any change.`;
  return { id: "unparsed-source", message, file: path };
}
function unanalysedTestsWarnings(linkers) {
  return [...linkers.values()].flatMap(({ tests }) => tests.unanalysed).map(({ folder, option }) => ({
    id: "tests-not-analysed",
    file: null,
    message: `The tests that ${option} adds in ${folder === "." ? "the repository" : folder} are never selected. Run them in a step of their own.`
  }));
}

// src/workspace/extraction/jobs.ts
function jobFor(roles, path, text) {
  return { path, text, role: roles.roleOf(path, typeof text === "string" ? text : "") };
}
async function runJobs(jobs, cache, pool, onFacts) {
  const uncached = [];
  for (const job of jobs) {
    const json = cache?.get(job);
    if (json) onFacts(job, JSON.parse(json));
    else uncached.push(job);
  }
  if (pool?.isWorthUsing(uncached)) {
    return pool.extract(uncached, (job, json) => {
      cache?.set(job, json);
      onFacts(job, JSON.parse(json));
    });
  }
  for (const job of uncached) {
    const facts = await extractFile(job.path, job.text, job.role);
    cache?.set(job, JSON.stringify(facts));
    onFacts(job, facts);
  }
}

// src/workspace/extraction/v8-flags.ts
import { setFlagsFromString } from "node:v8";
var MANY_FILES = 1500;
function setV8Flags(fileCount) {
  if (fileCount < MANY_FILES) setFlagsFromString("--no-turbo-inlining");
  else setFlagsFromString("--heap-growing-percent=20");
}

// src/workspace/extraction/worker-pool.ts
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

// src/workspace/extraction/build-id.ts
var BUILD_ID = true ? "1b62682a16153558" : null;

// src/workspace/extraction/worker-pool.ts
var MAX_THREADS = 8;
var FILES_PER_THREAD = 1500;
var FILES_PER_MESSAGE = 25;
var STACK_MB = 1.15;
function poolFor(fileCount) {
  const worthwhile = Math.min(availableParallelism(), Math.floor(fileCount / FILES_PER_THREAD));
  const size = Math.min(Number(process.env.TESTREACH_THREADS) || worthwhile, MAX_THREADS);
  return BUILD_ID !== null && size > 1 ? new WorkerPool(size) : null;
}
var WorkerPool = class {
  #size;
  #workers = [];
  constructor(size) {
    this.#size = size;
  }
  /** A few jobs are not worth starting threads for. */
  isWorthUsing(jobs) {
    return this.#workers.length > 0 || jobs.length > FILES_PER_MESSAGE;
  }
  /** Calls `onFacts` with each job's facts as JSON, in no fixed order. */
  async extract(jobs, onFacts) {
    const options = { resourceLimits: { stackSizeMb: STACK_MB } };
    while (this.#workers.length < this.#size)
      this.#workers.push(new Worker(new URL("./worker.js", import.meta.url), options));
    const waiting = [...jobs];
    const sendTo = (worker) => {
      const sent = waiting.splice(0, FILES_PER_MESSAGE);
      if (sent.length > 0) worker.postMessage(sent);
      return sent;
    };
    const drain = async (worker) => {
      for (let sent = sendTo(worker); sent.length > 0; ) {
        const [results] = await once(worker, "message");
        const done = sent;
        sent = sendTo(worker);
        for (const [index, job] of done.entries()) onFacts(job, results[index]);
      }
    };
    await Promise.all(this.#workers.map(drain));
  }
  async close() {
    await Promise.all(this.#workers.map((worker) => worker.terminate()));
  }
};

// src/workspace/extraction/extract-files.ts
var FILES_PER_BATCH = 1e3;
async function extractRepository(inventory, options) {
  const { snapshot, roles } = inventory;
  const code = snapshot.files.filter((path) => languageOf(path) && !roles.isSkipped(path));
  setV8Flags(code.length);
  const outlined = await outlineTests(inventory, code, options.outlineFrom);
  const rest = code.filter((path) => !outlined.has(path));
  const parsed = await extractFiles(inventory, rest, options);
  return snapshot.files.flatMap((path) => parsed.get(path) ?? outlined.get(path) ?? unparsedFile(roles, path) ?? []);
}
async function extractFiles({ snapshot, roles }, paths, { cache = null, onProgress }) {
  const pool = poolFor(paths.length);
  const files = /* @__PURE__ */ new Map();
  const add = ({ path, role }, facts) => {
    const opaque = facts.problem !== void 0;
    const language = languageOf(path);
    files.set(path, { path, language, role, package: roles.packageOf(path), facts, outlined: false, opaque });
    onProgress?.(files.size, paths.length);
  };
  try {
    for (let start = 0; start < paths.length; start += FILES_PER_BATCH) {
      const texts = await snapshot.read(paths.slice(start, start + FILES_PER_BATCH));
      const jobs = [...texts].map(([path, text]) => jobFor(roles, path, text));
      await runJobs(jobs, cache, pool, add);
    }
  } finally {
    await pool?.close();
  }
  return files;
}
async function outlineTests({ snapshot, roles }, paths, minimum) {
  const files = /* @__PURE__ */ new Map();
  if (minimum === void 0) return files;
  const tests = paths.filter((path) => languageOf(path)?.outline && roles.roleOf(path) === "test");
  for (const [path, text] of tests.length < minimum ? [] : await snapshot.read(tests)) {
    const language = languageOf(path);
    const facts = typeof text === "string" && language.outline?.(path, text);
    if (facts)
      files.set(path, {
        path,
        language,
        role: "test",
        package: roles.packageOf(path),
        facts,
        outlined: true,
        opaque: false
      });
  }
  return files;
}
function unparsedFile(roles, path) {
  const language = languageOf(path) ?? opaqueLanguageOf(path);
  if (!language) return null;
  const role = roles.roleOf(path);
  return { path, language, role, package: roles.packageOf(path), facts: emptyFacts(), outlined: false, opaque: true };
}

// src/workspace/find-tests.ts
var FILE_ARGUMENTS = {
  // The program would take a path that starts with a dash for an option.
  paths: (path) => [path.replace(/^(?=-)/, "./")],
  labels: (path) => [path.replace(/\.\w+$/, "").replaceAll("/", ".")],
  none: () => []
};
function findTests({ config: config2, roles }, files, imported, linkers) {
  const configured = config2.test_commands.map((entry) => ({
    matches: globMatcher(entry.tests),
    runner: configuredRunner(entry)
  }));
  const targetOf = (file) => {
    if (file.role === "generated") return null;
    const context = { isImported: imported.has(file.path), isDeclared: roles.isDeclaredTest(file.path) };
    const target = linkerOf(linkers, file).tests.targetOf(file.path, context);
    if (!target || !(target.buildOnly || target.isProgram || mayHoldTests(file))) return null;
    if (isUndecoded(file.path)) return { ...target, runners: [] };
    const replacement = configured.find(({ matches }) => matches(file.path))?.runner;
    return replacement && !target.buildOnly ? { ...target, runners: [replacement] } : target;
  };
  return files.map((file) => ({ ...file, test: targetOf(file) }));
}
function mayHoldTests({ role, facts }) {
  return role !== "excluded" || facts.units.some((unit) => unit.testCode);
}
function configuredRunner({ run, folder, files_as: form }) {
  const argumentsFor = (files) => files.flatMap((file) => FILE_ARGUMENTS[form](relativeTo(folder, file)));
  return { name: "configured", commands: (files) => [{ folder, args: [...run, ...argumentsFor(files)] }] };
}

// src/workspace/read-workspace.ts
async function readWorkspace(snapshot, config2, options = {}) {
  const inventory = await takeInventory(snapshot, config2);
  const extracted = await extractRepository(inventory, options);
  return linkWorkspace(inventory, await markTestOnlyFiles(inventory, extracted));
}
async function parseOutlinedFiles(workspace, paths, options) {
  const parsed = await extractFiles(workspace, paths, options);
  return linkWorkspace(
    workspace,
    [...workspace.files.values()].map((file) => parsed.get(file.path) ?? file)
  );
}
async function linkWorkspace(inventory, extracted) {
  const linkers = await createLinkers(inventory, extracted);
  const { files: resolved, imported } = resolveImports(inventory, extracted, linkers);
  const files = findTests(inventory, resolved, imported, linkers);
  return {
    ...inventory,
    files: new Map(files.map((file) => [file.path, file])),
    linkers,
    warnings: [
      ...invalidProjectFileWarnings(inventory.invalidFiles),
      ...unparsedFileWarnings(files, imported),
      ...unanalysedTestsWarnings(linkers)
    ]
  };
}

export {
  EDGE_KINDS,
  isResolvedCall,
  isResolvedOrDispatched,
  isAttributableCall,
  isDefiniteOrPossible,
  isDefinite,
  moduleStem,
  subjectFolders,
  displayName,
  isStep,
  isFunction,
  isSourceFunction,
  isReported,
  locationOf,
  simpleName,
  ownerOf,
  shortestPaths,
  pathToStart,
  linkerOf,
  importedFiles,
  isRunnable,
  isEndToEnd,
  isLoadable,
  nativeLibraryFiles,
  Tracer,
  traceAssertions,
  mappingsOf,
  moduleNameOf,
  effectChecked,
  jobFor,
  runJobs,
  isProjectFolder,
  isFileMode,
  listIndex,
  listCheckout,
  workTreeSnapshot,
  checkoutSnapshot,
  commitSnapshot,
  indexSnapshot,
  folderSnapshot,
  closestWord,
  loadConfig,
  needsOwnerClass,
  findReachingTests,
  testsIn,
  isInRepository,
  isInitialiser,
  functionsIn,
  Resolver,
  GraphBuilder,
  buildGraph,
  findExtensions,
  BUILD_ID,
  setV8Flags,
  globMatcher,
  findAliases,
  readTexts,
  takeInventory,
  createLinkers,
  unparsedWarning,
  readWorkspace,
  parseOutlinedFiles,
  normalise,
  suffixesOf,
  indexFiles,
  matchPaths,
  isObject,
  xmlParser,
  checkDepth,
  NoUsableReportError,
  loadCoverage
};
