// The `ini` package ships no types.
declare module 'ini' {
  export function parse(text: string): Record<string, unknown>;
}
