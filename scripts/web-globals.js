// The web's classes that Jest's jsdom environment hides. The CommonJS files take them from here, and set no global.
// Browser bundlers do not follow getBuiltinModule, as they would a require of Node's modules.
const find = (name, module) => globalThis[name] ?? globalThis.process?.getBuiltinModule?.(module)[name];

export const TextDecoder = /* @__PURE__ */ find('TextDecoder', 'node:util');
export const TextEncoder = /* @__PURE__ */ find('TextEncoder', 'node:util');
