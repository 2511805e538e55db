/** The module's bindings make text codecs as they load. The audio thread has none, and uses none. */

class Absent {
  decode() {}
  encodeInto() {}
}

for (const name of ["TextDecoder", "TextEncoder"]) {
  if (!(name in globalThis)) Object.assign(globalThis, { [name]: Absent });
}

export {};
