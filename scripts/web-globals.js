// The web's classes that Jest's jsdom environment hides. The CommonJS files take them from here, and set no global.
// Browser bundlers do not follow getBuiltinModule, as they would a require of Node's modules.
const find = (name, module) => globalThis[name] ?? globalThis.process?.getBuiltinModule?.(module)[name];

export const TextDecoder = /* @__PURE__ */ find('TextDecoder', 'node:util');
export const TextEncoder = /* @__PURE__ */ find('TextEncoder', 'node:util');
export const ReadableStream = /* @__PURE__ */ find('ReadableStream', 'node:stream/web');
export const WritableStream = /* @__PURE__ */ find('WritableStream', 'node:stream/web');
export const TransformStream = /* @__PURE__ */ find('TransformStream', 'node:stream/web');
export const DecompressionStream = /* @__PURE__ */ find('DecompressionStream', 'node:stream/web');
