// Changes in files whose bytes on disk are not UTF-8 with LF.
import { describe, expect, it } from 'vitest';
import { changedIn } from '../support/engine.ts';
import { git, newRepository, write } from '../support/repository.ts';

const namesIn = ({ changed_functions }) => changed_functions.map(({ name }) => name);

describe.each([
  ['src/a.js', 'export function text() {\n  return `a\nb`;\n}\nexport function rate() {\n  return 1;\n}\n'],
  ['src/a.py', 'def text():\n    return """a\nb"""\ndef rate():\n    return 1\n'],
  ['src/lib.rs', 'pub fn text() -> &str {\n    "a\nb"\n}\npub fn rate() -> u8 {\n    1\n}\n'],
])('%s checked out with CRLF', (path, text) => {
  it.each(['core.autocrlf', 'eol=crlf'])('has no change in a multi-line string, with %s', async (setting) => {
    const root = newRepository({ [path]: text, '.gitattributes': setting === 'eol=crlf' ? '* text eol=crlf' : '' });
    if (setting === 'core.autocrlf') git(root, 'config', setting, 'true');
    write(root, { [path]: text.replace('1', '2').replaceAll('\n', '\r\n') });
    expect(namesIn(await changedIn(root))).toEqual(['rate']);
  });
});

describe('a Latin-1 file', () => {
  const SOURCE = '# coding: latin-1\nA = "à"\ndef one():\n    return """\né"""\ndef two():\n    return "ü"  # ö\n';

  function afterReplacing(from, to) {
    const root = newRepository({
      'words.py': Buffer.from(SOURCE, 'latin1'),
      'test_one.py': 'from words import one\ndef test_one(): one()\n',
      'test_two.py': 'from words import two, A\ndef test_two(): two(A)\n',
    });
    write(root, { 'words.py': Buffer.from(SOURCE.replace(from, to), 'latin1') });
    return changedIn(root);
  }

  it('has a change in the one function whose bytes differ', async () => {
    const result = await afterReplacing('é', 'è');
    expect([namesIn(result), result.affected_tests]).toEqual([['one'], ['test_one.py']]);
  });

  it('has a change in a constant whose bytes differ', async () => {
    expect((await afterReplacing('à', 'á')).affected_tests).toContain('test_two.py');
  });
});
