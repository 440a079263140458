import { expect, test } from 'vitest';
import { TreeStore } from '../../src/languages/shared/tree-store.ts';

const newStore = () => new TreeStore((path, text) => ({ path, text }));

test('a kept tree is given out once', () => {
  const store = newStore();
  const [old, current] = [store.parse('a.ts', 'old'), store.parse('a.ts', 'new')];
  expect(store.take('a.ts', 'old')).toBe(old);
  expect(store.take('a.ts', 'new')).toBe(current);
  expect(store.take('a.ts', 'new')).not.toBe(current);
});

test('the same text under another path, which may be another dialect, is parsed again', () => {
  const store = newStore();
  store.parse('a.ts', '<A>b');
  expect(store.take('a.tsx', '<A>b')).toEqual({ path: 'a.tsx', text: '<A>b' });
});

test('only the first trees are kept, until one is taken', () => {
  const store = newStore();
  const text = 'a'.repeat(200_000);
  const [first, second] = [store.parse('a.ts', text), store.parse('b.ts', text)];
  expect(store.take('b.ts', text)).not.toBe(second);
  expect(store.take('a.ts', text)).toBe(first);
  const third = store.parse('c.ts', text);
  expect(store.take('c.ts', text)).toBe(third);
});
