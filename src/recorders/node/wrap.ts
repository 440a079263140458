// Replaces a function of Node or of a runner with one that also tells the recorder.

type Wrapper<This> = (call: (args?: unknown[]) => unknown, args: unknown[], self: This) => unknown;

/** The replacement has the original's name, length and properties, such as `fs.realpath.native`. */
export function wrapped<This>(original: (...args: never[]) => unknown, wrapper: Wrapper<This>): unknown {
  function replacement(this: This, ...args: unknown[]): unknown {
    return wrapper((changed = args) => Reflect.apply(original, this, changed), args, this);
  }
  const { prototype: _, ...properties } = Object.getOwnPropertyDescriptors(original);
  return Object.defineProperties(replacement, properties as PropertyDescriptorMap);
}

/** Does nothing if this version of Node or of the runner lacks the function. */
export function wrap<This = unknown>(owner: object, name: string, wrapper: Wrapper<This>): void {
  const original = Reflect.get(owner, name);
  if (typeof original === 'function') Reflect.set(owner, name, wrapped(original, wrapper));
}

/** Calls `listener` after each assignment to the property. */
export function onAssignment<T extends object, K extends keyof T>(
  owner: T,
  name: K,
  listener: (value: T[K]) => void,
): void {
  let value = owner[name];
  Object.defineProperty(owner, name, {
    configurable: true,
    enumerable: true,
    get: () => value,
    set(assigned: T[K]) {
      value = assigned;
      listener(assigned);
    },
  });
}
