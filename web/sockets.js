/** WebSockets, as the program asks for them. `crates/web/src/network.rs` calls these. */

import { WORDS } from "./words.js";

/** Beyond these, messages are lost, and the other end sends them again. */
const LARGEST_BACKLOG_BYTES = 1 << 20;
const MOST_UNREAD_MESSAGES = 8192;

export class Sockets {
  /** @type {Set<Socket>} */
  #open = new Set();
  #onChange;

  /**
   * @param {(isBusy: boolean) => void} onChange Is told whether any socket is in use.
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    signal.addEventListener("abort", () => {
      for (const socket of this.#open) socket.close();
    });
  }

  get isBusy() {
    return this.#open.size > 0;
  }

  pageAddress() {
    return new URL(".", location.href).href;
  }

  /** @param {string} url */
  open(url) {
    const socket = new Socket(url, () => {
      this.#open.delete(socket);
      this.#onChange(this.isBusy);
    });
    this.#open.add(socket);
    this.#onChange(true);
    return socket;
  }
}

class Socket {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unsent = [];
  /** @type {Uint8Array[]} */
  #unread = [];
  /** @type {string | undefined} */
  #whyClosed;
  #onClose;

  /**
   * @param {string} url
   * @param {() => void} onClose
   */
  constructor(url, onClose) {
    this.#onClose = onClose;
    // The server would refuse another's page, and the browser would not say why.
    if (new URL(url).hostname !== location.hostname) {
      this.#whyClosed = WORDS.otherServer;
      return;
    }
    try {
      this.#socket = new WebSocket(url);
    } catch (error) {
      this.#whyClosed = String(error);
      return;
    }
    const socket = this.#socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      for (const message of this.#unsent.splice(0)) socket.send(message);
    };
    socket.onmessage = ({ data }) => {
      if (this.#unread.length < MOST_UNREAD_MESSAGES) this.#unread.push(new Uint8Array(data));
    };
    socket.onclose = () => {
      this.#whyClosed = WORDS.noAnswer;
    };
  }

  /** @param {Uint8Array<ArrayBuffer>} message It is in the program's memory, and soon overwritten. */
  send(message) {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.CONNECTING) this.#unsent.push(message.slice());
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < LARGEST_BACKLOG_BYTES)
      socket.send(message);
  }

  next() {
    return this.#unread.shift();
  }

  whyClosed() {
    return this.#whyClosed;
  }

  close() {
    this.#socket?.close();
    this.#onClose();
  }
}
