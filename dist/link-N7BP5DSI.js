import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_dist,
  require_picomatch
} from "./chunk-H4T7PAYW.js";
import {
  array,
  fallback,
  object,
  optional,
  parse,
  record,
  string,
  union,
  unknown
} from "./chunk-Z2WRUOCW.js";
import {
  matchesPattern,
  starMatch
} from "./chunk-I7GCMSKV.js";
import {
  optionsBefore
} from "./chunk-KXGXBPZP.js";
import {
  exportLoads,
  possibleLoads,
  topLevelLoads
} from "./chunk-GGWLODTE.js";
import {
  messageOf
} from "./chunk-SJOSDGVD.js";
import {
  foldersAbove,
  isWithin,
  joinPath,
  relativeTo
} from "./chunk-ZCQMLIZW.js";
import {
  childrenOf,
  isCall,
  keyName,
  namesOf,
  parseProgram,
  stringOf,
  stringsIn,
  unwrap
} from "./chunk-W7WC7EXJ.js";
import {
  EXTENSIONS,
  JSX_RUNTIME,
  isRunnerConfig,
  isTestName
} from "./chunk-UXGTKEW6.js";
import "./chunk-SRPYWGLS.js";
import {
  Lines
} from "./chunk-GYWXG766.js";
import {
  MODULE_CONTAINER,
  MODULE_UNIT
} from "./chunk-BIBAEV6M.js";
import {
  wordPattern
} from "./chunk-FCW2IOKJ.js";
import {
  append,
  at,
  compareText,
  getOrCreate,
  groupBy,
  memoize,
  reachableFrom,
  unique
} from "./chunk-U2H5QJ53.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/languages/typescript/link/index.ts
import { posix as posix8 } from "node:path";

// src/languages/typescript/project/packages.ts
import { posix } from "node:path";

// ../../../work/main/node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count || !exact) {
      let ch = text2.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text2.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// ../../../work/main/node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// ../../../work/main/node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parse2(text2, errors = [], options = ParseOptions.DEFAULT) {
  let currentProperty = null;
  let currentParent = [];
  const previousParents = [];
  function onValue(value) {
    if (Array.isArray(currentParent)) {
      currentParent.push(value);
    } else if (currentProperty !== null) {
      currentParent[currentProperty] = value;
    }
  }
  const visitor = {
    onObjectBegin: () => {
      const object2 = {};
      onValue(object2);
      previousParents.push(currentParent);
      currentParent = object2;
      currentProperty = null;
    },
    onObjectProperty: (name) => {
      currentProperty = name;
    },
    onObjectEnd: () => {
      currentParent = previousParents.pop();
    },
    onArrayBegin: () => {
      const array2 = [];
      onValue(array2);
      previousParents.push(currentParent);
      currentParent = array2;
      currentProperty = null;
    },
    onArrayEnd: () => {
      currentParent = previousParents.pop();
    },
    onLiteralValue: onValue,
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text2, visitor, options);
  return currentParent[0];
}
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}

// ../../../work/main/node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parse3 = parse2;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/languages/typescript/project/json.ts
function lenient(schema) {
  return fallback(optional(schema), void 0);
}
function readJson(project, path) {
  const text2 = project.texts.get(path) ?? "{}";
  const errors = [];
  const value = parse3(text2, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) project.warn(path, `${printParseErrorCode(error.error)} on line ${new Lines(text2).lineAt(error.offset)}`);
  return typeof value === "object" && value !== null ? value : {};
}

// src/languages/typescript/project/packages.ts
var text = lenient(string());
var table = lenient(record(string(), string()));
var Manifest = object({
  name: text,
  source: text,
  module: text,
  main: text,
  exports: optional(unknown()),
  imports: optional(unknown()),
  bin: lenient(union([string(), record(string(), string())])),
  scripts: table,
  dependencies: table,
  devDependencies: table,
  peerDependencies: table,
  optionalDependencies: table,
  jest: optional(unknown()),
  mocha: optional(unknown())
});
var Packages = class {
  all = [];
  #byFolder = /* @__PURE__ */ new Map();
  #byName = /* @__PURE__ */ new Map();
  constructor(project) {
    const paths = [...project.texts.keys()].filter((path) => posix.basename(path) === "package.json");
    for (const path of paths.sort((a, b) => a.split("/").length - b.split("/").length)) {
      const found = readPackage(project, path);
      this.all.push(found);
      this.#byFolder.set(found.folder, found);
      const { name } = found.manifest;
      if (name && !this.#byName.has(name)) this.#byName.set(name, found);
    }
  }
  at(folder) {
    return this.#byFolder.get(folder);
  }
  /** The packages that contain `file`, the nearest first. */
  above(file) {
    return foldersAbove(file).flatMap((folder) => this.#byFolder.get(folder) ?? []);
  }
  dependsOn(file, name) {
    return this.above(file).some(({ dependencies }) => dependencies.has(name));
  }
  /**
   * The package of this repository that `name` refers to in `file`. A dependency can point at a folder, as
   * `file:../money` does, or at a package of another name, as `workspace:@shop/money@*` does.
   */
  named(file, name) {
    for (const { folder, dependencies } of this.above(file)) {
      const range = dependencies.get(name) ?? "";
      const path = /^(?:file|link|portal):(.*)|^workspace:(\..*)/.exec(range);
      if (path) return this.at(posix.join(folder, path[1] ?? path[2] ?? "").replace(/\/$/, ""));
      const alias = /^workspace:(.+)@/.exec(range)?.[1];
      if (alias) return this.#byName.get(alias);
    }
    return this.#byName.get(name);
  }
};
function readPackage(project, path) {
  const manifest = parse(Manifest, { ...readJson(project, path) });
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = manifest;
  const all = { ...optionalDependencies, ...peerDependencies, ...devDependencies, ...dependencies };
  return { folder: posix.dirname(path), manifest, dependencies: new Map(Object.entries(all)) };
}

// src/languages/typescript/link/aliases.ts
import { posix as posix2 } from "node:path";
var TsConfig = object({
  extends: lenient(union([string(), array(string())])),
  compilerOptions: lenient(
    object({
      baseUrl: lenient(string()),
      paths: lenient(record(string(), array(string()))),
      jsxImportSource: lenient(string())
    })
  )
});
var Aliases = class {
  #project;
  #packages;
  #runners;
  #configsIn;
  constructor(project, packages, runners) {
    this.#project = project;
    this.#packages = packages;
    this.#runners = runners;
    const configs = [...project.texts.keys()].filter((path) => /^[tj]sconfig.*\.json$/.test(posix2.basename(path)));
    configs.sort((a, b) => a.length - b.length || compareText(a, b));
    this.#configsIn = groupBy(configs, posix2.dirname);
  }
  /**
   * The paths that a bare specifier may mean, in order of precedence: `src/cart` for `~/cart`, given
   * `"~/*": ["src/*"]`.
   */
  expand(file, specifier) {
    return this.#aliasesIn(posix2.dirname(file)).flatMap(({ pattern, targets }) => {
      const star = starMatch(pattern, specifier);
      return star === null ? [] : targets.map((target) => joinPath(target.replace("*", () => star)));
    });
  }
  /**
   * Whether an alias matches the specifier. The catch-all `*` of `baseUrl` does not count, as it also matches `react`.
   */
  isAlias(file, specifier) {
    const aliases = this.#aliasesIn(posix2.dirname(file));
    return aliases.some(({ pattern }) => pattern !== "*" && starMatch(pattern, specifier) !== null);
  }
  /** Whether a runner's configuration computes an alias, so that we cannot read it: `alias: makeAliases()`. */
  hasUnreadable(file) {
    return this.#runners.above(file).some(({ hidesAliases }) => hidesAliases);
  }
  /** Every module that may provide the file's JSX runtime: a package's name, or `/` and a path from the root. */
  jsxSources(file) {
    const compiled = this.#optionsAbove(file).flatMap(({ jsxImportSource }) => jsxImportSource ?? []);
    return [...compiled.slice(0, 1), ...this.#runners.above(file).flatMap(({ jsxSources }) => jsxSources)];
  }
  #aliasesIn = memoize((folder) => {
    const file = `${folder}/file`;
    const ofRunners = this.#runners.above(file).flatMap(({ aliases }) => aliases);
    return [...this.#optionsAbove(file).flatMap(aliasesOf), ...ofRunners];
  });
  #optionsAbove(file) {
    return foldersAbove(file).flatMap((folder) => (this.#configsIn.get(folder) ?? []).map(this.#options));
  }
  #options = memoize((path) => this.#read(path, []));
  /** Reads a tsconfig and those that it extends. `extendedBy` lists the files that led here, which ends a cycle. */
  #read(path, extendedBy) {
    if (extendedBy.includes(path)) return {};
    const folder = posix2.dirname(path);
    const config = parse(TsConfig, { ...readJson(this.#project, path) });
    const options = {};
    for (const parent of [config.extends ?? []].flat()) {
      const found = this.#findParent(path, parent);
      if (found) Object.assign(options, this.#read(found, [...extendedBy, path]));
    }
    const { baseUrl, paths, jsxImportSource } = config.compilerOptions ?? {};
    const configFolder = posix2.dirname(extendedBy[0] ?? path);
    if (baseUrl !== void 0) options.baseUrl = resolveConfigPath(folder, configFolder, baseUrl);
    if (paths) options.paths = { folder, table: paths };
    if (jsxImportSource)
      options.jsxImportSource = jsxImportSource.startsWith(".") ? `/${joinPath(folder, jsxImportSource)}` : jsxImportSource;
    if (extendedBy.length === 0 && options.paths)
      options.paths = resolvePathTargets(options, options.paths, configFolder);
    return options;
  }
  /**
   * The file that `extends` names: `../tsconfig.base`, or one in a package of ours, as in `@shop/tsconfig/base.json`.
   */
  #findParent(path, parent) {
    const [, name = "", rest = ""] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(parent) ?? [];
    const folder = parent.startsWith(".") ? joinPath(posix2.dirname(path), name) : this.#packages.named(path, name)?.folder;
    if (folder === void 0) return void 0;
    const base = joinPath(folder, rest);
    return [base, `${base}.json`, joinPath(base, "tsconfig.json")].find((option) => this.#project.texts.has(option));
  }
};
function resolvePathTargets({ baseUrl }, { folder, table: table2 }, configFolder) {
  const resolveTarget = (target) => resolveConfigPath(baseUrl ?? folder, configFolder, target);
  return {
    folder: ".",
    table: Object.fromEntries(Object.entries(table2).map(([key, targets]) => [key, targets.map(resolveTarget)]))
  };
}
function resolveConfigPath(folder, configFolder, path) {
  const inConfigFolder = /^\$\{configDir\}(.*)/.exec(path)?.[1];
  return inConfigFolder === void 0 ? joinPath(folder, path) : joinPath(configFolder, inConfigFolder);
}
function aliasesOf({ baseUrl, paths }) {
  const aliases = Object.entries(paths?.table ?? {}).map(([pattern, targets]) => ({ pattern, targets }));
  const rank = ({ pattern }) => pattern.includes("*") ? pattern.indexOf("*") : Number.MAX_SAFE_INTEGER;
  aliases.sort((a, b) => rank(b) - rank(a));
  return baseUrl === void 0 ? aliases : [...aliases, { pattern: "*", targets: [joinPath(baseUrl, "*")] }];
}

// src/languages/typescript/link/files.ts
import { posix as posix3 } from "node:path";
var OUTPUT_FOLDER = /^(?:dist|build|out|output|lib|esm|cjs|es|es6|umd|module|commonjs|compiled|\.build)$/;
var SOURCE_FOLDERS = ["src", "source", "lib", "."];
var ModuleFiles = class {
  allSource;
  #project;
  #packages;
  #byPackage;
  constructor(project, packages) {
    this.#project = project;
    this.#packages = packages;
    this.allSource = [...project.facts.keys()].filter(project.isSource);
  }
  /** The file that Node, TypeScript or a bundler would load for `path`. */
  find(path) {
    const real = this.#project.follow(path);
    const main = this.#packages.at(real)?.manifest.main;
    const entry = main ? joinPath(real, main) : null;
    return this.#file(real) ?? (entry && (this.#file(entry) ?? this.#file(`${entry}/index`))) ?? this.#file(joinPath(real, "index"));
  }
  /** Like `find`, but a path into build output gives the source that it would be built from. */
  findSource(path) {
    const found = this.find(path);
    if (found && this.#project.facts.has(found) && !this.isBuildOutput(found)) return found;
    return this.#sourceOfOutput(path) ?? found;
  }
  /** The other code files with the same name: `a.js` for `a.ts`. */
  withOtherExtensions(file) {
    const stem = file.replace(/\.[jt]sx?$/, "");
    const others = stem === file ? [] : [".ts", ".tsx", ".js", ".jsx"].map((extension) => stem + extension);
    return others.filter((other) => other !== file && this.#project.files.has(other));
  }
  /** Whether the path is in a package's output folder, such as `dist/`. A tracked source file in `lib/` is not. */
  isBuildOutput(path) {
    const top = relativeTo(this.#project.packageOf(path), path).split("/", 1)[0] ?? "";
    return OUTPUT_FOLDER.test(top) && !(this.#project.files.has(path) && this.#project.isSource(path));
  }
  /** The source files of the package that contains `path`. */
  sourceOfPackage(path) {
    const { facts, isSource, packageOf } = this.#project;
    this.#byPackage ??= groupBy([...facts.keys()].filter(isSource), packageOf);
    return this.#byPackage.get(packageOf(path)) ?? [];
  }
  /** The files that a pattern can load: `plugins/*` matches `plugins/tax.ts` and `plugins/tax/index.ts`. */
  matching(pattern) {
    const folder = posix3.dirname(`${pattern.split("*", 1)[0]}x`);
    const stem = pattern.replace(/\.[cm]?js$/, "");
    const fits = (file) => [pattern, `${stem}.*`, `${stem}/index.*`].some((option) => matchesPattern(option, file));
    return [...this.#project.files].filter((file) => isWithin(file, folder) && fits(file));
  }
  /** The file at `path`, as it is or with one of the usual extensions. */
  #file(path) {
    const stem = path.replace(/\.[cm]?jsx?$/, "");
    const candidates = [path, ...EXTENSIONS.map((extension) => stem + extension), `${path}.json`, `${stem}.d.ts`];
    const { files, follow } = this.#project;
    const found = candidates.find((candidate) => files.has(follow(candidate)));
    return found === void 0 ? null : follow(found);
  }
  /** Guesses the source of a built file by replacing its output folders: `dist/esm/round.js` gives `src/round.ts`. */
  #sourceOfOutput(path) {
    const folder = this.#packages.above(path)[0]?.folder ?? ".";
    const parts = relativeTo(folder, path).replace(/\.d\.[cm]?ts$/, "").split("/");
    while (parts.length > 0 && OUTPUT_FOLDER.test(parts[0] ?? "")) {
      parts.shift();
      for (const source of SOURCE_FOLDERS) {
        const base = joinPath(folder, source, ...parts);
        const found = this.#file(base) ?? this.#file(joinPath(base, "index"));
        if (found && !this.isBuildOutput(found)) return found;
      }
    }
    return null;
  }
};

// src/languages/typescript/link/resolve.ts
import { isBuiltin } from "node:module";
import { posix as posix4 } from "node:path";

// ../../../work/main/node_modules/resolve.exports/dist/index.mjs
function e(e2, n2, r2) {
  throw new Error(r2 ? `No known conditions for "${n2}" specifier in "${e2}" package` : `Missing "${n2}" specifier in "${e2}" package`);
}
function n(n2, i, o2, f2) {
  let s2, u, l = r(n2, o2), c = (function(e2) {
    let n3 = /* @__PURE__ */ new Set(["default", ...e2.conditions || []]);
    return e2.unsafe || n3.add(e2.require ? "require" : "import"), e2.unsafe || n3.add(e2.browser ? "browser" : "node"), n3;
  })(f2 || {}), a = i[l];
  if (void 0 === a) {
    let e2, n3, r2, t2;
    for (t2 in i) n3 && t2.length < n3.length || ("/" === t2[t2.length - 1] && l.startsWith(t2) ? (u = l.substring(t2.length), n3 = t2) : t2.length > 1 && (r2 = t2.indexOf("*", 1), ~r2 && (e2 = RegExp("^" + t2.substring(0, r2) + "(.*)" + t2.substring(1 + r2) + "$").exec(l), e2 && e2[1] && (u = e2[1], n3 = t2))));
    a = i[n3];
  }
  return a || e(n2, l), s2 = t(a, c), s2 || e(n2, l, 1), u && (function(e2, n3) {
    let r2, t2 = 0, i2 = e2.length, o3 = /[*]/g, f3 = /[/]$/;
    for (; t2 < i2; t2++) e2[t2] = o3.test(r2 = e2[t2]) ? r2.replace(o3, (() => n3)) : f3.test(r2) ? r2 + n3 : r2;
  })(s2, u), s2;
}
function r(e2, n2, r2) {
  if (e2 === n2 || "." === n2) return ".";
  let t2 = e2 + "/", i = t2.length, o2 = n2.slice(0, i) === t2, f2 = o2 ? n2.slice(i) : n2;
  return "#" === f2[0] ? f2 : o2 || !r2 ? "./" === f2.slice(0, 2) ? f2 : "./" + f2 : f2;
}
function t(e2, n2, r2) {
  if (e2) {
    if ("string" == typeof e2) return r2 && r2.add(e2), [e2];
    let i, o2;
    if (Array.isArray(e2)) {
      for (o2 = r2 || /* @__PURE__ */ new Set(), i = 0; i < e2.length; i++) t(e2[i], n2, o2);
      if (!r2 && o2.size) return [...o2];
    } else for (i in e2) if (n2.has(i)) return t(e2[i], n2, r2);
  }
}
function o(e2, r2, t2) {
  let i, o2 = e2.exports;
  if (o2) {
    if ("string" == typeof o2) o2 = { ".": o2 };
    else for (i in o2) {
      "." !== i[0] && (o2 = { ".": o2 });
      break;
    }
    return n(e2.name, o2, r2 || ".", t2);
  }
}
function f(e2, r2, t2) {
  if (e2.imports) return n(e2.name, e2.imports, r2, t2);
}
function s(e2, n2, t2) {
  return "#" === (n2 = r(e2.name, n2 || "."))[0] ? f(e2, n2, t2) : o(e2, n2, t2);
}

// src/languages/typescript/link/resolve.ts
var LIBRARY = { targets: [] };
var PACKAGE_SPECIFIER = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;
var TYPE_CHECKERS = ["ts-jest", "ts-node", "ts-mocha"];
var ASSET = /\.(?:css|s[ac]ss|less|json|svg|png|jpe?g|gif|webp|wasm|node|html|txt|md)$/;
var Resolver = class {
  #project;
  #packages;
  #files;
  #aliases;
  #cache = /* @__PURE__ */ new Map();
  constructor(project, packages, files, aliases) {
    this.#project = project;
    this.#packages = packages;
    this.#files = files;
    this.#aliases = aliases;
  }
  /** The answer depends only on the file's folder and on whether it is test code, so such files share it. */
  resolve(file, request) {
    const key = `${posix4.dirname(file)}\0${this.#project.isTestCode(file)}\0${request.kind}\0${request.specifier}`;
    return getOrCreate(this.#cache, key, () => this.#resolveImport(file, request));
  }
  #resolveImport(file, { kind, specifier }) {
    if (kind === "computed") return { targets: [], loads: possibleLoads(this.#filesOfComputed(file, specifier)) };
    if (specifier === JSX_RUNTIME) return this.#jsxRuntime(file);
    const { targets, possible = [] } = this.#resolveSpecifier(file, specifier.replace(/(?<=.)[?#].*$/, ""));
    const files = targets.map((target) => target.file);
    const mocks = files.flatMap((target) => this.#manualMock(target));
    if (kind === "types") {
      const checked = TYPE_CHECKERS.some((name) => this.#packages.dependsOn(file, name));
      return { targets, loads: checked ? topLevelLoads([...files, ...mocks]) : [] };
    }
    return { targets, loads: [...topLevelLoads(files), ...exportLoads(mocks), ...possibleLoads(possible)] };
  }
  /** Tries a relative path, an alias, a built-in, a package of ours and a declared dependency, in that order. */
  #resolveSpecifier(file, specifier) {
    if (/^\.\.?(?:\/|$)/.test(specifier)) return this.#resolvePath(joinPath(posix4.dirname(file), specifier));
    if (/^[a-z]+:/.test(specifier) && !this.#aliases.isAlias(file, specifier)) return LIBRARY;
    const aliased = this.#firstExisting(this.#aliases.expand(file, specifier));
    if (aliased) return aliased;
    if (isBuiltin(specifier)) return LIBRARY;
    const [, name, subpath] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const own = name ? this.#packages.named(file, name) : void 0;
    if (own) return this.#resolvePackageEntry(own, subpath ? `./${subpath}` : ".");
    if (name && this.#packages.dependsOn(file, name)) return LIBRARY;
    return this.#resolveUndeclared(file, specifier, name === void 0);
  }
  #resolvePath(path) {
    const own = this.#packages.at(path);
    const found = this.#firstExisting([path]);
    if (found) return found;
    if (own) return this.#resolvePackageEntry(own, ".");
    const isNotOurCode = path.startsWith("..") || path.includes("node_modules/") || ASSET.test(path);
    return isNotOurCode ? LIBRARY : { targets: [], possible: this.#files.sourceOfPackage(path) };
  }
  /** Resolves the first path that has a file. Committed build output may contain any of its package's source. */
  #firstExisting(paths) {
    for (const path of paths) {
      const file = this.#files.findSource(path);
      if (file === null) continue;
      const possible = this.#files.isBuildOutput(file) && !ASSET.test(file) ? this.#files.sourceOfPackage(file) : [];
      return {
        targets: [file, ...this.#files.withOtherExtensions(file)].map((target) => ({ file: target })),
        possible
      };
    }
    return null;
  }
  /**
   * Resolves `.` or `./round` in a package of ours: by `exports`, then by older fields such as `main`, then by the
   * usual layout. If none gives a file, the import may load any of the package's source.
   */
  #resolvePackageEntry({ folder, manifest }, subpath) {
    const legacy = subpath === "." ? [manifest.source, manifest.module, manifest.main, "index"] : [subpath];
    const conventional = subpath === "." ? ["src/index", "src/main"] : [joinPath("src", subpath)];
    const declared = entriesOf(manifest, subpath).flatMap(
      (entry) => this.#firstExisting([joinPath(folder, entry)]) ?? []
    );
    if (declared.length > 0) return merge(declared);
    const paths = [...legacy, ...conventional].flatMap((entry) => entry ? joinPath(folder, entry) : []);
    return this.#firstExisting(paths) ?? {
      targets: [],
      possible: this.#files.sourceOfPackage(joinPath(folder, "package.json"))
    };
  }
  /**
   * Resolves a specifier that is not a known package: a subpath import such as `#db`, or an alias that we could not
   * follow. For `@/cart`, it looks for `cart` in the usual source folders.
   */
  #resolveUndeclared(file, specifier, isInvalidPackageName) {
    const { folder = ".", manifest = {} } = this.#packages.above(file)[0] ?? {};
    const declared = specifier.startsWith("#") ? entriesOf(manifest, specifier) : [];
    if (declared.length > 0)
      return merge(
        declared.map((entry) => entry.startsWith(".") ? this.#resolvePath(joinPath(folder, entry)) : LIBRARY)
      );
    const isAlias = isInvalidPackageName || this.#aliases.isAlias(file, specifier);
    const rest = specifier.replace(/^[@~#$]*\/?/, "");
    const guessed = this.#firstExisting(["src", ".", "lib", "app"].map((root) => joinPath(folder, root, rest)));
    if (guessed)
      return isAlias || rest.includes("/") ? guessed : { targets: [], possible: guessed.targets.map((target) => target.file) };
    if (this.#aliases.hasUnreadable(file) && !ASSET.test(specifier))
      return { targets: [], possible: this.#files.allSource };
    return isAlias && !ASSET.test(specifier) ? { targets: [], possible: this.#files.sourceOfPackage(file) } : LIBRARY;
  }
  /**
   * The files that a computed import may load. The pattern may be relative (`./plugins/*`), start at the package's root
   * (`/src/*`), or start with an alias or a package's name (`@shop/plugin-*`).
   */
  #filesOfComputed(file, pattern) {
    if (pattern.startsWith("!")) return [];
    if (pattern.startsWith(".")) return this.#files.matching(joinPath(posix4.dirname(file), pattern));
    const folder = this.#project.packageOf(file);
    if (pattern.startsWith("/")) return this.#files.matching(joinPath(folder, pattern));
    if (pattern.startsWith("*")) return this.#filesOfUnanchored(file, pattern);
    const aliased = this.#aliases.expand(file, pattern).flatMap((path) => this.#files.matching(path));
    const prefix = pattern.split("*", 1)[0] ?? "";
    const named = this.#packages.all.filter(
      ({ manifest: { name } }) => name && (name.startsWith(prefix) || prefix.startsWith(`${name}/`))
    );
    const inPackages = named.flatMap((own) => this.#files.sourceOfPackage(joinPath(own.folder, "package.json")));
    const unknownAlias = aliased.length === 0 && /^(?:[~#$]|@\/)/.test(prefix);
    return unknownAlias ? this.#files.sourceOfPackage(file) : [...aliased, ...inPackages];
  }
  /**
   * For a pattern that starts with a computed part, as in `import(folder + '/plugin.js')`: the package's source files
   * that match, or all of them if none does. Test code may also load helpers and fixtures. A wholly computed
   * `import(name)` may also load the packages of ours that this one depends on.
   */
  #filesOfUnanchored(file, pattern) {
    const { facts, isTestCode, packageOf } = this.#project;
    const fitting = new Set(this.#files.matching(pattern.replaceAll("../", "")));
    const inPackage = isTestCode(file) ? [...facts.keys()].filter((other) => packageOf(other) === packageOf(file)) : this.#files.sourceOfPackage(file);
    const modules = inPackage.filter((other) => !facts.get(other)?.units.some((unit) => unit.kind === "test"));
    const narrowed = modules.filter((other) => fitting.has(other));
    const dependencies = this.#packages.above(file).flatMap((own) => [...own.dependencies.keys()]);
    const siblings = pattern === "*" ? dependencies.flatMap((name) => this.#packages.named(file, name) ?? []) : [];
    return [
      ...narrowed.length > 0 ? narrowed : modules,
      ...siblings.flatMap(({ folder }) => this.#files.sourceOfPackage(joinPath(folder, "package.json")))
    ];
  }
  /** Resolves the import that the compiler adds for JSX. It has targets only if the runtime is in this repository. */
  #jsxRuntime(file) {
    const runtimes = this.#aliases.jsxSources(file).flatMap((source) => [`${source}/jsx-runtime`, `${source}/jsx-dev-runtime`]);
    const found = runtimes.flatMap(
      (runtime) => runtime.startsWith("/") ? this.#firstExisting([runtime.slice(1)]) ?? [] : this.#resolveSpecifier(file, runtime)
    );
    const { targets } = merge(found);
    return { targets, loads: topLevelLoads(targets.map((target) => target.file)) };
  }
  /** The file that jest and vitest load in place of a mocked one: `src/__mocks__/price.ts` for `src/price.ts`. */
  #manualMock(file) {
    const mock = joinPath(posix4.dirname(file), "__mocks__", posix4.basename(file));
    return this.#project.files.has(mock) ? [mock] : [];
  }
};
function entriesOf({ name = "", exports, imports }, entry) {
  const keys = JSON.stringify([exports, imports]).match(/(?<=")[\w@][^"]*(?=":)/g) ?? [];
  const custom = keys.filter((key) => !/^(?:types|import|require|default|node|browser)$/.test(key));
  const conditionSets = [
    { conditions: unique(custom) },
    {},
    { require: true },
    { browser: true },
    // `unsafe` drops the usual conditions, which would win where they come first.
    ...custom.map((condition) => ({ conditions: [condition, "import"], unsafe: true }))
  ];
  return unique(
    conditionSets.flatMap((options) => {
      try {
        return s({ name, exports, imports }, entry, options) ?? [];
      } catch {
        return [];
      }
    })
  );
}
function merge(resolutions) {
  const files = unique(resolutions.flatMap(({ targets }) => targets.map((target) => target.file)));
  return {
    targets: files.map((file) => ({ file })),
    possible: resolutions.flatMap(({ possible }) => possible ?? [])
  };
}

// src/languages/typescript/link/runner-config.ts
import { posix as posix5 } from "node:path";

// src/languages/typescript/project/settings.ts
var import_yaml = __toESM(require_dist(), 1);
function readSettings(project, path) {
  const text2 = project.texts.get(path) ?? "";
  try {
    if (/\.jsonc?$/.test(path)) return readJson(project, path);
    if (/\.ya?ml$/.test(path)) return (0, import_yaml.parse)(text2);
    const { body } = parseProgram(path, text2).program;
    return new LiteralReader(body).outermost(body);
  } catch (error) {
    project.warn(path, messageOf(error));
    return null;
  }
}
var LiteralReader = class {
  #constants = /* @__PURE__ */ new Map();
  /** The value of each constant. It is null while being computed, so that `const a = [b], b = [a]` does not loop. */
  #values = /* @__PURE__ */ new Map();
  constructor(statements) {
    const declarators = statements.flatMap((node) => node.type === "VariableDeclaration" ? node.declarations : []);
    for (const { id, init } of declarators) if (id.type === "Identifier" && init) this.#constants.set(id.name, init);
  }
  /** The values of the object literals that are not inside another one. */
  outermost(nodes) {
    return nodes.flatMap(
      (node) => node.type === "ObjectExpression" ? [this.#value(node)] : this.outermost(childrenOf(node))
    );
  }
  #value(wrapped) {
    const node = wrapped && unwrap(wrapped);
    if (!node) return null;
    switch (node.type) {
      case "BooleanLiteral":
        return node.value;
      case "RegExpLiteral":
        return node.pattern;
      case "Identifier":
        return this.#constant(node.name);
      case "ArrayExpression":
        return node.elements.flatMap(
          (item) => item?.type === "SpreadElement" ? this.#value(item.argument) : [this.#value(item)]
        );
      case "ObjectExpression":
        return Object.fromEntries(node.properties.map((property, index) => this.#entry(property, index)));
      default:
        return stringOf(node) ?? this.#valueOfComputed(node);
    }
  }
  #constant(name) {
    if (!this.#values.has(name)) {
      this.#values.set(name, null);
      this.#values.set(name, this.#value(this.#constants.get(name) ?? null));
    }
    return this.#values.get(name) ?? null;
  }
  /** A spread, a method or a computed key gets a placeholder key, such as `...2`. */
  #entry(property, index) {
    if (property.type !== "ObjectProperty") return [`...${index}`, null];
    return [keyName(property.key, property.computed) ?? `...${index}`, this.#value(property.value)];
  }
  /** Reads two computed forms: `resolve(__dirname, "src")` as `./src`, and `defineProject({ … })` as its argument. */
  #valueOfComputed(node) {
    const callee = isCall(node) ? namesOf(node.callee).at(-1) ?? "" : "";
    if (isCall(node) && callee.startsWith("define")) return this.#value(node.arguments[0] ?? null);
    const isPath = /^(?:resolve|join|fileURLToPath)$/.test(callee) || namesOf(node).at(-1) === "pathname" || node.type === "TemplateLiteral";
    const parts = isPath ? stringsIn(node).filter(Boolean) : [];
    return parts.length > 0 ? `./${parts.join("/")}` : null;
  }
};
function isTable(setting) {
  return typeof setting === "object" && setting !== null && !Array.isArray(setting);
}
function settingsAt(setting, keys) {
  const found = [];
  const seen = /* @__PURE__ */ new Set([setting]);
  for (const parent of seen) {
    if (typeof parent !== "object" || parent === null) continue;
    for (const [key, value] of Object.entries(parent)) {
      if (keys.includes(key)) found.push(value);
      seen.add(value);
    }
  }
  return found;
}
function stringsAt(setting, keys) {
  return settingsAt(setting, keys).flat().filter((value) => typeof value === "string");
}

// src/languages/typescript/link/runner-config.ts
var SETUP_KEYS = [
  ...["setupFiles", "setupFilesAfterEnv", "globalSetup", "globalTeardown", "snapshotSerializers", "testEnvironment"],
  ...["environment", "require", "import", "file", "preset", "resolver"]
];
var RunnerConfigs = class {
  #byFolder = /* @__PURE__ */ new Map();
  constructor(project, packages) {
    for (const file of [...project.texts.keys()].filter(isRunnerConfig)) {
      const runner = /vitest|vite|jest|playwright|mocha/.exec(posix5.basename(file))?.[0] ?? "";
      this.#add(runner, file, readSettings(project, file));
    }
    for (const { folder, manifest } of packages.all) {
      for (const runner of ["jest", "mocha"]) {
        if (manifest[runner]) this.#add(runner, joinPath(folder, "package.json"), manifest[runner]);
      }
    }
  }
  at(folder) {
    return this.#byFolder.get(folder) ?? [];
  }
  above(file) {
    return foldersAbove(file).flatMap((folder) => this.at(folder));
  }
  #add(runner, file, settings) {
    const folder = posix5.dirname(file);
    const root = joinPath(folder, stringsAt(settings, ["rootDir"])[0] ?? ".");
    const place = (path) => path.startsWith("<rootDir>") ? joinPath(root, path.slice(9)) : joinPath(folder, path);
    append(this.#byFolder, folder, {
      runner,
      file,
      setupFiles: [...stringsAt(settings, SETUP_KEYS), ...transformers(settings)].map(place),
      hidesAliases: settingsAt(settings, ["alias", "moduleNameMapper"]).some(
        (table2) => table2 === null || JSON.stringify(table2).includes("null")
      ),
      hidesSetup: settingsAt(settings, SETUP_KEYS).flat().includes(null),
      aliases: [...viteAliases(settings, place), ...jestAliases(settings, place)],
      jsxSources: stringsAt(settings, ["importSource", "jsxImportSource"]).map(
        (source) => source.startsWith(".") ? `/${place(source)}` : source
      )
    });
  }
};
function transformers(settings) {
  const entries = settingsAt(settings, ["transform"]).filter(isTable).flatMap(Object.values);
  return entries.flat().filter((entry) => typeof entry === "string");
}
function viteAliases(settings, place) {
  const pairs = settingsAt(settings, ["alias"]).flatMap((alias) => {
    if (Array.isArray(alias)) return alias.filter(isTable).map(({ find, replacement }) => [find, replacement]);
    return isTable(alias) ? Object.entries(alias) : [];
  });
  return pairs.flatMap(([find, replacement]) => {
    if (typeof find !== "string") return [];
    if (typeof replacement === "string" && !/^[./]|\//.test(replacement)) return [];
    const targets = typeof replacement === "string" ? [place(replacement.replace("$1", "*"))] : [];
    if (find.startsWith("^")) return [{ pattern: starsFor(find), targets }];
    const pattern = find.replace(/\/$/, "");
    return [
      { pattern, targets },
      { pattern: `${pattern}/*`, targets: targets.map((target) => `${target}/*`) }
    ];
  });
}
function jestAliases(settings, place) {
  const mapped = settingsAt(settings, ["moduleNameMapper"]).filter(isTable).flatMap(Object.entries);
  const aliases = mapped.map(([expression, targets]) => ({
    pattern: starsFor(expression),
    targets: [targets].flat().flatMap((target) => typeof target === "string" ? place(target.replace("$1", "*")) : [])
  }));
  const roots = stringsAt(settings, ["modulePaths", "moduleDirectories"]).map((root) => `${place(root)}/*`);
  return [...aliases, { pattern: "*", targets: roots }];
}
function starsFor(expression) {
  return expression.replace(/^\^|\$$/g, "").replace(/\(\.[*+]\??\)/, "*").replaceAll("\\", "");
}

// src/languages/typescript/link/test-setup.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { posix as posix7 } from "node:path";

// src/languages/typescript/link/preloads.ts
import { posix as posix6 } from "node:path";

// src/languages/typescript/link/runners.ts
var LOADER_OPTIONS = ["--require", "-r", "--import", "--loader", "--experimental-loader"];
var NODE_TRAITS = {
  beforeFiles: ["--test"],
  withOptions: optionsBefore("--test", "--"),
  coverage: { on: ["--experimental-test-coverage"], off: [] },
  reorders: true
};
var GLOB_SYNTAX = /[*?[\]{}()\\]/;
var RUNNERS = [
  {
    name: "vitest",
    module: "vitest",
    inScript: /\bvitest\b/,
    launch: ["npx", "vitest", "run"],
    keptOptions: ["--config", "-c", "--environment"],
    keptFlags: /^--(?:globals|dom)$/,
    coverage: { on: ["--coverage.enabled"], off: ["--coverage.enabled=false"] },
    reorders: true
  },
  {
    name: "jest",
    module: "@jest/globals",
    inScript: /\bjest\b/,
    launch: ["npx", "jest"],
    beforeFiles: ["--runTestsByPath"],
    keptOptions: ["--config", "-c", "--env"],
    keptFlags: /^--(?:runInBand|forceExit)$/,
    coverage: { on: ["--coverage"], off: ["--coverage=false"] },
    reorders: true
  },
  {
    name: "mocha",
    module: "mocha",
    inScript: /\b_?mocha\b/,
    launch: ["npx", "mocha"],
    keptOptions: [...LOADER_OPTIONS, "--config", "--ui", "-u", "--timeout", "-t", "--file"],
    keptFlags: /^--(?:exit|check-leaks)$/
  },
  {
    name: "tsx",
    inScript: /\btsx\b.*--test\b/,
    launch: ["npx", "tsx"],
    ...NODE_TRAITS,
    keptOptions: LOADER_OPTIONS
  },
  {
    name: "node:test",
    module: "node:test",
    inScript: /\bnode\b.*--test\b/,
    launch: ["node"],
    ...NODE_TRAITS,
    keptOptions: [...LOADER_OPTIONS, "--env-file"],
    keptFlags: /^--(?:experimental-(?!test-coverage)|expose-gc)/
  },
  {
    name: "playwright",
    module: "@playwright/test",
    inScript: /\bplaywright test\b/,
    launch: ["npx", "playwright", "test"],
    literal: (path) => path.replace(/[$()*+?[\\\]^{|}]/g, "\\$&")
  },
  { name: "ava", module: "ava", inScript: /\bava\b/, launch: ["npx", "ava"] },
  {
    name: "bun",
    module: "bun:test",
    inScript: /\bbun test\b/,
    launch: ["bun", "test"],
    // Bun takes a bare word for a name filter.
    literal: (path) => `./${path}`
  }
];
function runnerFor(kind, folder, script) {
  const words = scriptWords(kind, script);
  const assignments = words.flatMap((word) => /^([A-Z_][A-Z\d_]*)=([^$`]*)$/.exec(word)?.slice(1, 3).join("=") ?? []);
  const env = Object.fromEntries(assignments.map((word) => [word.split("=", 1)[0], word.slice(word.indexOf("=") + 1)]));
  if (kind.name === "jest" && words.includes("--experimental-vm-modules"))
    env.NODE_OPTIONS ??= "--experimental-vm-modules";
  const launch = [...kind.launch, ...keptWords(kind, words)];
  const commands = (files) => {
    const paths = files.map((file) => relativeTo(folder, file));
    return argumentLists(kind, paths).map((rest) => ({ folder, args: [...launch, ...rest], env }));
  };
  const { name, coverage, reorders, withOptions } = kind;
  if (callsIn(kind, script).length > 1) return { ...wholeSuiteRunner(folder), name };
  return { name, commands, coverage, reorders, withOptions };
}
function argumentLists({ beforeFiles = [], literal }, paths) {
  const argument = (path) => (literal?.(path) ?? path).replace(/^(?=-)/, "./");
  const isScript = (path) => beforeFiles.includes("--test") && GLOB_SYNTAX.test(path);
  const together = paths.filter((path) => !isScript(path)).map(argument);
  const alone = paths.filter(isScript).map((path) => ["--", path]);
  return together.length > 0 ? [[...beforeFiles, ...together], ...alone] : alone;
}
function wholeSuiteRunner(folder) {
  return {
    name: "npm",
    commands: () => [{ folder, args: ["npm", "test"] }],
    withOptions: (args, options) => [...args, "--", ...options]
  };
}
function testScriptOf(scripts = {}, name = "test", callers = []) {
  return scripts[name]?.replace(
    /\b(?:npm run|(?:pnpm|yarn)(?: run)?) ([\w:.-]+)(?: --(?= ))?/g,
    (call, called) => callers.includes(called) ? call : testScriptOf(scripts, called, [...callers, called]) ?? call
  );
}
function callsIn(kind, script) {
  return script.split(/&&|\|\||;/).filter((part) => kind.inScript.test(part));
}
function scriptWords(kind, script) {
  const command = callsIn(kind, script)[0] ?? "";
  return (command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) => word.replace(/["']/g, ""));
}
function keptWords({ keptOptions = [], keptFlags }, words) {
  const start = words.findLastIndex(
    (word) => /^(?:.*\/)?(?:vitest|jest|_?mocha|tsx|node)(?:\.js)?$/.test(word) && !keptOptions.includes(words[words.indexOf(word) - 1] ?? "")
  );
  return words.filter((word, index) => {
    if (index <= start) return false;
    return keptOptions.includes(word.split("=", 1)[0] ?? "") || keptOptions.includes(words[index - 1] ?? "") || keptFlags?.test(word);
  });
}

// src/languages/typescript/link/preloads.ts
var LOADS_FIRST = /(?:^|\0)(?:-r|--require|--import|--file|--loader)[=\0]([^\0]+)/g;
var Preloads = class {
  #project;
  #packages;
  #configs;
  #files;
  #mocksIn;
  #rootHooksIn;
  constructor(project, packages, configs, files) {
    this.#project = project;
    this.#packages = packages;
    this.#configs = configs;
    this.#files = files;
    const mocks = [...project.facts.keys()].filter((file) => file.includes("__mocks__/"));
    this.#mocksIn = groupBy(mocks, (file) => joinPath(file.split("__mocks__/", 1)[0] || "."));
    const hooked = [...project.facts].filter(
      ([, { units }]) => units.some(({ kind, parent }) => kind === "hook" && parent === MODULE_UNIT)
    );
    this.#rootHooksIn = groupBy(
      hooked.map(([file]) => file),
      project.packageOf
    );
  }
  /** In mocha all files share one process, and a hook outside any suite runs around the tests of all of them. */
  of(file, runner) {
    const hooked = runner === "mocha" ? this.#rootHooksIn.get(this.#project.packageOf(file)) ?? [] : [];
    return [...foldersAbove(file).flatMap(this.#setUpIn), ...hooked.filter((other) => other !== file)];
  }
  #setUpIn = memoize((folder) => {
    const own = this.#packages.at(folder);
    const scripts = Object.entries(own?.manifest.scripts ?? {}).filter(([name]) => name.startsWith("test"));
    const words = scripts.flatMap(([, script]) => RUNNERS.flatMap((kind) => scriptWords(kind, script)));
    const inScripts = words.map((word) => word.replace(/^--config=/, "")).map((word) => joinPath(folder, word));
    const configs = [
      ...this.#configs.at(folder),
      ...inScripts.flatMap((path) => this.#configs.at(posix6.dirname(path)).filter(({ file }) => file === path))
    ];
    if (!own && configs.length === 0) return [];
    const required = [...words.join("\0").matchAll(LOADS_FIRST)].map(([, path = ""]) => path);
    const named = [
      ...configs.flatMap(({ setupFiles }) => setupFiles),
      ...[...required, "src/setupTests"].map((path) => joinPath(folder, path))
    ];
    const configFiles = configs.map(({ file }) => file).filter((file) => this.#project.facts.has(file));
    const hidden = configs.some(({ hidesSetup }) => hidesSetup) ? this.#namedLikeSetup(folder) : [];
    const shared = configFiles.flatMap((file) => this.#namedBySharedSettings(file, folder));
    return unique([
      ...configFiles,
      ...named.flatMap((path) => this.#files.find(path) ?? []),
      ...hidden,
      ...shared,
      ...this.#mocksIn.get(folder) ?? []
    ]);
  });
  #namedLikeSetup(folder) {
    return [...this.#project.facts.keys()].filter(
      (file) => isWithin(file, folder) && /setup/i.test(posix6.basename(file))
    );
  }
  /** We do not read settings that a configuration imports, so any code file that they name may be a setup file. */
  #namedBySharedSettings(config, folder) {
    const { facts, isSource } = this.#project;
    const importedBy = (file) => (facts.get(file)?.imports ?? []).flatMap(
      ({ specifier }) => specifier.startsWith(".") ? this.#files.find(joinPath(posix6.dirname(file), specifier)) ?? [] : []
    );
    const shared = [
      ...reachableFrom([config], (file) => file === config || !isSource(file) ? importedBy(file) : [])
    ].slice(1);
    return shared.flatMap((file) => {
      const paths = (facts.get(file)?.strings ?? []).flatMap(([, text2]) => [
        joinPath(folder, text2),
        joinPath(posix6.dirname(file), text2)
      ]);
      return paths.filter((path) => facts.has(path));
    });
  }
};

// src/languages/typescript/link/test-setup.ts
var SUPPORT = /(?:^|[/._-])(?:fixtures?|support|helpers?|utils?|common|setup|mocks?|data|config|shared)(?:[/._-]|$)/i;
var NODE_TEST = RUNNERS.find(({ name }) => name === "node:test");
var TestSetup = class {
  #project;
  #packages;
  #configs;
  #preloads;
  #runners = /* @__PURE__ */ new Map();
  constructor(project, packages, configs, files) {
    this.#project = project;
    this.#packages = packages;
    this.#configs = configs;
    this.#preloads = new Preloads(project, packages, configs, files);
  }
  targetOf(file, { isImported, isDeclared }) {
    if (!isDeclared && !this.#containsTests(file, isImported)) return null;
    const { runner, folder } = this.#runnerOf(file);
    const configs = runner.name === "vitest" ? this.#configs.at(folder).filter((config) => config.runner.startsWith("vite")) : [];
    const own = configs.filter((config) => config.runner === "vitest");
    const deciding = own.length > 0 ? own : configs;
    return {
      runners: this.#project.isTestCode(file) && deciding.length > 0 && deciding.every((config) => this.#excludes(config.file, file)) ? [] : [runner]
    };
  }
  #excludes(config, file) {
    if (this.#project.texts.get(config)?.includes("mergeConfig")) return false;
    const folder = posix7.dirname(config);
    const around = [...foldersAbove(file), ...this.#configs.above(file).map((other) => other.file)];
    const paths = around.map((path) => relativeTo(folder, path));
    return vitestExcludes(readSettings(this.#project, config), relativeTo(folder, file), paths);
  }
  get unanalysed() {
    return this.#packages.all.filter(({ manifest }) => testScriptOf(manifest.scripts)?.includes("--typecheck")).map(({ folder }) => ({ folder, option: "--typecheck" }));
  }
  preloads(file) {
    return this.#containsTests(file, false) ? this.#preloads.of(file, this.#runnerOf(file).runner.name) : [];
  }
  importPicksRunner(file) {
    return this.#importedRunners(file).some(
      (kind) => this.#runnerFor(file, kind).runner !== this.#runnerFor(file).runner
    );
  }
  #containsTests(file, isImported) {
    const facts = this.#project.facts.get(file);
    if (!facts) return false;
    const path = relativeTo(this.#project.packageOf(file), file);
    if (!this.#project.isTestCode(file)) return this.#project.isSource(file) && declaresTests(facts);
    if (/(?:^|\/)(?:__)?(?:fixtures?|mocks|testdata)(?:__)?\//.test(path) && !isTestName(file)) return false;
    if (declaresTests(facts)) return true;
    const exports = at(facts.containers, MODULE_CONTAINER).members.length > 0;
    if (isTestName(file)) return !(exports && isImported);
    return !exports && !isImported && !SUPPORT.test(path);
  }
  #runnerOf(file) {
    return this.#runnerFor(file, this.#importedRunners(file)[0]);
  }
  #importedRunners(file) {
    const imports = this.#project.facts.get(file)?.imports ?? [];
    return RUNNERS.filter(({ module }) => imports.some(({ specifier }) => specifier === module));
  }
  #runnerFor(file, imported) {
    const candidates = imported ? RUNNERS.filter((kind) => kind === imported || imported === NODE_TEST && kind.name === "tsx") : RUNNERS;
    for (const folder of foldersAbove(file)) {
      const kind = this.#kindIn(folder, candidates);
      if (kind) return this.#runner(kind, folder);
    }
    const scripted = this.#packages.above(file).find(({ manifest }) => manifest.scripts?.test && !manifest.scripts.test.includes("no test specified"));
    if (imported || !scripted) return this.#runner(imported ?? NODE_TEST, this.#project.packageOf(file));
    return {
      runner: getOrCreate(this.#runners, scripted.folder, () => wholeSuiteRunner(scripted.folder)),
      folder: scripted.folder
    };
  }
  /** The runner that a folder sets up: by its test script first, then by a configuration file, then by a dependency. */
  #kindIn(folder, candidates) {
    const own = this.#packages.at(folder);
    const configured = this.#configs.at(folder).map(({ runner }) => runner);
    const general = candidates.length > 2 ? candidates.filter(({ name }) => name !== "playwright") : candidates;
    const byScript = general.find(({ inScript }) => inScript.test(testScriptOf(own?.manifest.scripts) ?? ""));
    const byConfig = general.find(({ name }) => configured.includes(name));
    const inherited = this.#configs.above(folder).map(({ runner }) => runner);
    const byDependency = general.find(
      ({ name }) => name !== "tsx" && own?.dependencies.has(name) && (folder === "." || !inherited.includes(name))
    );
    return byScript ?? byConfig ?? byDependency;
  }
  #runner(kind, folder) {
    const unconventional = this.#configs.at(folder).find(({ runner, file }) => runner === "jest" && /(?:^|\/)jest(?!\.config\.\w+$)[^/]*$/.test(file));
    const script = testScriptOf(this.#packages.at(folder)?.manifest.scripts) ?? (unconventional ? `jest --config ${posix7.basename(unconventional.file)}` : "");
    return {
      runner: getOrCreate(this.#runners, `${kind.name}\0${folder}`, () => runnerFor(kind, folder, script)),
      folder
    };
  }
};
function declaresTests({ units }) {
  const onLoad = (id) => id === null || at(units, id).kind !== "function" && onLoad(at(units, id).parent);
  return units.some((unit) => (unit.kind === "test" || unit.kind === "suite") && onLoad(unit.parent));
}
var matcherOf = memoize((glob) => (0, import_picomatch.default)(glob, { dot: true }));
function vitestExcludes(settings, path, around) {
  const [top] = settingsAt(settings, ["test"]);
  if (!isTable(top)) return false;
  const projects = top.projects ?? top.workspace;
  if (projects === void 0) return listExcludes(top, path);
  return Array.isArray(projects) && projects.every((project) => projectExcludes(project, path, around));
}
function projectExcludes(project, path, around) {
  if (typeof project === "string") return !around.some((candidate) => matcherOf(joinPath(project))(candidate));
  if (!isTable(project) || !isTable(project.test) || "root" in project) return false;
  const inheritsFiles = project.extends !== void 0 && project.test.include === void 0;
  return !inheritsFiles && listExcludes(project.test, path);
}
function listExcludes({ include, exclude, root, dir }, path) {
  if (root !== void 0 || dir !== void 0) return false;
  const matches = (globs) => globs.some((glob) => typeof glob === "string" && /^[^!]/.test(glob) && matcherOf(glob)(path));
  if (Array.isArray(exclude) && matches(exclude)) return true;
  return Array.isArray(include) && !include.includes(null) && !matches(include);
}

// src/languages/typescript/link/index.ts
var BROWSER_DRIVER = wordPattern(`
  @playwright/test playwright(?:-core)? puppeteer(?:-core)? selenium-webdriver webdriverio @wdio/globals cypress`);
function link(project) {
  const packages = new Packages(project);
  const files = new ModuleFiles(project, packages);
  const configs = new RunnerConfigs(project, packages);
  const resolver = new Resolver(project, packages, files, new Aliases(project, packages, configs));
  const tests = new TestSetup(project, packages, configs, files);
  return {
    resolve: (file, request) => resolver.resolve(file, request),
    // Only a relative path with a code extension counts: `'./worker.js'`.
    resolveString(file, text2) {
      const found = /^\..*\.[cm]?[jt]sx?$/.test(text2) && !isRunnerConfig(file) ? files.find(joinPath(posix8.dirname(file), text2)) : null;
      return found && found !== file ? [{ file: found }] : [];
    },
    implicitLoads: (file) => [
      ...exportLoads(tests.preloads(file)),
      ...possibleLoads(drivesBrowser(project, file) ? files.allSource : [])
    ],
    submodules: () => /* @__PURE__ */ new Map(),
    moduleName: (file) => file.replace(/\.\w+$/, ""),
    entryPoints: declaredPrograms(packages, files),
    tests,
    unknownLoaders: []
  };
}
function drivesBrowser({ facts, isTestCode }, file) {
  const imports = facts.get(file)?.imports ?? [];
  return isTestCode(file) && (/\.cy\.\w+$/.test(file) || imports.some(({ kind, specifier }) => kind === "module" && BROWSER_DRIVER.test(specifier)));
}
function declaredPrograms(packages, files) {
  return packages.all.flatMap(({ folder, manifest }) => {
    const { bin, name = "" } = manifest;
    const entries = typeof bin === "string" ? [[posix8.basename(name), bin]] : Object.entries(bin ?? {});
    return entries.flatMap(([program, path]) => {
      const file = files.findSource(joinPath(folder, path));
      return file ? [{ kind: "program", name: program, aliases: [], entry: { file } }] : [];
    });
  });
}
export {
  link
};
