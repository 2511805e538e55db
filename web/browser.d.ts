// What browsers offer and TypeScript's own libraries leave out.

interface Navigator {
  audioSession?: { type: string };
  keyboard?: {
    lock(codes: string[]): Promise<void>;
    getLayoutMap?(): Promise<Map<string, string>>;
  };
}

declare const sampleRate: number;
declare const currentTime: number;
declare function registerProcessor(name: string, kind: unknown): void;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(
    type: "install" | "activate",
    listen: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listen: (event: { request: Request; respondWith(answer: Promise<Response>): void }) => void,
  ): void;
}
