declare module '*.wasm' {
  /** The file's URL, relative to the module that imports it. */
  const url: string;
  export default url;
}
