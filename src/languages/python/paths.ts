// Converts a Python file's path to a module name or to a command-line argument.

/** `shop/cart.py` and `shop/cart/__init__.py` are both `shop.cart`. */
export function dottedName(path: string): string {
  return path.replace(/(?:\/__init__)?\.pyx?$/, '').replaceAll('/', '.');
}

/** argparse would take a leading `-` for an option, and a leading `@` for a file of arguments. */
export function asArgument(path: string): string {
  return path.replace(/^(?=[-@])/, './');
}
