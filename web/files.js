/** The player's songs and maps: dropped or picked, and kept in IndexedDB. `crates/web/src/kept_files.rs` calls this. */

/** @import { Hall } from "./types.js" */
/** @typedef {{ folder: string, name: string, bytes: Uint8Array, blob?: Blob }} KeptFile A recording is in `blob`. */

import { remark } from "./curtain.js";
import { seconds } from "./dom.js";
import { isReadInPlace } from "./module/fliperama.js";
import { Picker } from "./picker.js";
import { WORDS } from "./words.js";

const DATABASE = "fliperama";
const FILES = "files";
const SONGS = "songs";
/** Of all the files of one drop that are in memory together, which recordings are not. */
const MOST_BYTES = 64 << 20;

export class FileStore {
  /** @type {Map<string, Blob>} What the workers may read, by name. */
  songs = new Map();
  /** @type {Map<string, Blob>} Recordings that have been dropped, until the program keeps them. */
  offered = new Map();
  /** @type {Picker | undefined} */
  picker;
  /** @type {Promise<IDBDatabase>} */
  #database = new Promise((opened, failed) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: ["folder", "name"] });
    request.onsuccess = () => opened(request.result);
    request.onerror = () => failed(request.error);
  });

  /** Tells the page's other tabs of each map, so that none writes over what another has made. */
  news = new BroadcastChannel(DATABASE);

  /** @returns {Promise<KeptFile[]>} None where storage is refused. */
  async all() {
    const kept = await this.#ask("readonly", (files) => files.getAll()).catch(() => []);
    for (const file of kept) this.#shelve(file);
    return kept;
  }

  /**
   * @param {string} folder
   * @param {string} name
   * @param {Uint8Array} view Of the program's memory, and valid only during this call.
   */
  keep(folder, name, view) {
    const file = { folder, name, bytes: view.slice(), blob: this.offered.get(name) };
    this.offered.delete(name);
    this.#shelve(file);
    if (folder !== SONGS) this.news.postMessage(file);
    this.#ask("readwrite", (files) => files.put(file)).catch(() => remark(WORDS.fileNotKept));
  }

  /**
   * @param {string} folder
   * @param {string} name
   */
  remove(folder, name) {
    if (folder === SONGS) this.songs.delete(name);
    this.#ask("readwrite", (files) => files.delete([folder, name])).catch(() => {});
  }

  /** @param {KeptFile} file */
  #shelve({ folder, name, bytes, blob }) {
    if (folder === SONGS) this.songs.set(name, blob ?? new Blob([bytes.slice()]));
  }

  pick() {
    this.picker?.open();
  }

  /**
   * Waits for the whole transaction, since a full storage shows only at its end.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest<T>} ask
   * @returns {Promise<T>}
   */
  async #ask(mode, ask) {
    const transaction = (await this.#database).transaction(FILES, mode);
    const request = ask(transaction.objectStore(FILES));
    return new Promise((done, failed) => {
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => failed(transaction.error);
    });
  }
}

/**
 * @param {Hall} hall
 * @param {FileStore} store
 * @param {AbortSignal} signal
 */
export function listenToFiles(hall, store, signal) {
  /**
   * The program gets only a note of a recording, which changes when the file does.
   * @param {File} file
   */
  const contentOf = (file) => {
    if (!isReadInPlace(file.name)) return file.arrayBuffer().catch(() => undefined);
    store.offered.set(file.name, file);
    return new TextEncoder().encode(`${file.size} ${file.lastModified}`).buffer;
  };
  /** @param {File[]} files */
  const take = async (files) => {
    const held = files.filter((file) => !isReadInPlace(file.name));
    if (held.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) return remark(WORDS.unreadable);
    // All are read first, so that a map comes in the same frame as its templates.
    const contents = await Promise.all(files.map(contentOf));
    for (const [index, bytes] of contents.entries()) {
      if (!bytes) remark(WORDS.unreadable);
      else if (!signal.aborted) hall.dropped(files[index].name, new Uint8Array(bytes), seconds());
    }
  };
  store.picker = new Picker(take, signal);
  /** @param {DragEvent} event */
  const dropped = (event) => {
    event.preventDefault();
    take([...(event.dataTransfer?.files ?? [])]);
  };
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", dropped, { signal });
}
