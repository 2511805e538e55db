/** Files, as the browser keeps and hands them over. `crates/web/src/page.rs` calls this. */

import { WORDS } from "./words.js";

/** Sites such as itch.io keep many games under one origin. */
const PREFIX = "fliperama/";
const DOWNLOAD_MILLISECONDS = 60_000;
/** Under every engine's limit on the arguments of one call. */
const BYTES_A_CALL = 8192;

export class Page {
  /** @type {Storage | undefined} */
  #storage;

  constructor() {
    try {
      this.#storage = localStorage;
    } catch {
      this.#storage = undefined;
    }
  }

  get hasStorage() {
    return this.#storage != null;
  }

  /** @param {string} name */
  read(name) {
    const text = this.#storage?.getItem(PREFIX + name);
    return text == null ? undefined : Uint8Array.from(text, (letter) => letter.charCodeAt(0));
  }

  /**
   * Stores one byte a character.
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {string | undefined} Why it failed.
   */
  write(name, bytes) {
    if (!this.#storage) return WORDS.refused;
    let text = "";
    for (let at = 0; at < bytes.length; at += BYTES_A_CALL) {
      text += String.fromCharCode(...bytes.subarray(at, at + BYTES_A_CALL));
    }
    try {
      this.#storage.setItem(PREFIX + name, text);
      return undefined;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? WORDS.full
        : WORDS.refused;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#storage?.removeItem(PREFIX + name);
  }

  lettersStored() {
    return this.names().reduce((sum, name) => sum + (this.#storage?.getItem(PREFIX + name)?.length ?? 0), 0);
  }

  names() {
    const ours = Object.keys(this.#storage ?? {}).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes.slice()]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
  }
}
