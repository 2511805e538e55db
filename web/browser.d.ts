// What browsers offer and TypeScript's own libraries leave out.

interface Navigator {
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
