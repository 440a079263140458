import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  wordPattern,
  wordSet
} from "./chunk-FCW2IOKJ.js";

// src/languages/python/standard-library.ts
var STANDARD_MODULES = wordSet(`
  __future__ abc argparse array ast asyncio atexit base64 bdb binascii bisect builtins bz2 cProfile calendar cmath cmd
  code codecs codeop collections colorsys compileall concurrent configparser contextlib contextvars copy copyreg csv
  ctypes dataclasses datetime dbm decimal difflib dis doctest email encodings enum errno faulthandler fcntl filecmp
  fileinput fnmatch fractions ftplib functools gc getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac
  html http imaplib importlib inspect io ipaddress itertools json keyword linecache locale logging lzma mailbox
  marshal math mimetypes mmap modulefinder multiprocessing netrc ntpath numbers operator optparse os pathlib pdb
  pickle pickletools pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr
  pydoc queue quopri random re reprlib resource runpy sched secrets select selectors shelve shlex shutil signal
  smtplib socket socketserver sqlite3 ssl stat statistics string stringprep struct subprocess symtable sys sysconfig
  syslog tabnanny tarfile tempfile termios textwrap threading time timeit token tokenize tomllib trace traceback
  tracemalloc tty types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser wsgiref xml
  xmlrpc zipapp zipfile zipimport zlib zoneinfo`);
var BUILTINS = wordPattern(`
  __name__ __file__ __doc__ __package__ Warning BaseException BaseExceptionGroup Ellipsis Exception ExceptionGroup
  GeneratorExit KeyboardInterrupt NotImplemented StopAsyncIteration StopIteration SystemExit abs aiter all anext any
  ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex delattr dict dir divmod enumerate
  eval exec filter float format frozenset getattr globals hasattr hash hex id input int isinstance issubclass iter len
  list locals map max memoryview min next object oct open ord pow print property range repr reversed round set setattr
  slice sorted staticmethod str sum super tuple type vars zip ArithmeticError AssertionError AttributeError
  BlockingIOError BrokenPipeError BufferError ChildProcessError ConnectionError ConnectionAbortedError
  ConnectionRefusedError ConnectionResetError EOFError EnvironmentError FileExistsError FileNotFoundError
  FloatingPointError IOError ImportError IndentationError IndexError InterruptedError IsADirectoryError KeyError
  LookupError MemoryError ModuleNotFoundError NameError NotADirectoryError NotImplementedError OSError OverflowError
  PermissionError ProcessLookupError RecursionError ReferenceError RuntimeError SyntaxError SystemError TabError
  TimeoutError TypeError UnboundLocalError UnicodeError UnicodeDecodeError UnicodeEncodeError UnicodeTranslateError
  ValueError ZeroDivisionError BytesWarning DeprecationWarning EncodingWarning FutureWarning ImportWarning
  PendingDeprecationWarning ResourceWarning RuntimeWarning SyntaxWarning UnicodeWarning UserWarning`);

export {
  STANDARD_MODULES,
  BUILTINS
};
