// The page's handle on a worker, for which only the latest call matters.
//
// A busy worker cannot hear a message, so stopping one means replacing it. Most calls end sooner than a new worker would
// start, so a call that is overtaken first gets a little time to end.
import type { Engine, Progress } from "./engine";
import { startWorker } from "./library";
import type { Call, Method, Reply } from "./worker";

const PATIENCE_MS = 300;

interface Request {
  call: Call;
  resolve: (value: never) => void;
  reject: (error: Error) => void;
  onProgress?: (progress: Progress) => void;
}

export class Runner {
  #worker?: Worker;
  #running?: Request;
  #wanted?: Request;
  #timer?: number;

  /** The promise of a call that is cancelled or overtaken is never settled. */
  call<M extends Method>(
    method: M,
    values: Parameters<Engine[M]>,
    onProgress?: (progress: Progress) => void,
  ): Promise<ReturnType<Engine[M]>> {
    return new Promise((resolve, reject) => {
      this.cancel();
      this.#wanted = { call: { method, values }, resolve, reject, onProgress };
      if (!this.#running) this.#startWanted();
    });
  }

  cancel(): void {
    this.#wanted = undefined;
    if (!this.#running) return;

    this.#timer ??= window.setTimeout(() => {
      this.#dropWorker();
      this.#startWanted();
    }, PATIENCE_MS);
  }

  close(): void {
    this.#wanted = undefined;
    this.#dropWorker();
  }

  #dropWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#becomeIdle();
  }

  #becomeIdle(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#running = undefined;
  }

  #startWanted(): void {
    if (!this.#wanted) return;

    const worker = (this.#worker ??= startWorker());
    worker.onmessage = ({ data }: MessageEvent<Reply>) => worker === this.#worker && this.#hear(data);
    worker.onerror = ({ message }) => worker === this.#worker && this.#hear({ failure: message });

    this.#running = this.#wanted;
    worker.postMessage(this.#running.call);
  }

  #hear(reply: Reply): void {
    const request = this.#running === this.#wanted ? this.#wanted : undefined;
    if ("progress" in reply) {
      request?.onProgress?.(reply.progress);
      return;
    }

    // After a failure the library's memory cannot be trusted.
    if ("failure" in reply) this.#dropWorker();
    else this.#becomeIdle();

    if (!request) {
      this.#startWanted();
      return;
    }

    this.#wanted = undefined;
    if ("failure" in reply)
      request.reject(new Error(`the solver could not go on (${reply.failure}); try a smaller job`));
    else request.resolve(reply.value as never);
  }
}
