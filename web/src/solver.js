// The page's handle on its worker. A busy worker cannot hear a message, so stopping one means replacing it.

/** @typedef {{activity: string, seconds: number, fraction: number}} Progress */

export class Solver {
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;
  #address;

  /** @param {string} source */
  constructor(source) {
    this.#address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  }

  stop() {
    if (!this.#isBusy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isBusy = false;
  }

  /**
   * A job that is stopped, or overtaken by the next, calls nothing more.
   * @param {import("./job.js").Job} job
   * @param {object} listeners
   * @param {(list: Uint8Array | undefined) => void} listeners.onList  the used columns of the job's list, if it can be read
   * @param {(progress: Progress) => void} listeners.onProgress
   * @param {(outcome: import("./worker.js").Outcome) => void} listeners.onOutcome
   */
  solve(job, { onList, onProgress, onOutcome }) {
    this.stop();
    const worker = (this.#worker ??= new Worker(this.#address));
    this.#isBusy = true;

    /** @param {string} cause */
    const fail = (cause) => {
      this.stop();
      const reason = `the solver could not go on (${cause}); try a smaller job, or the command line`;
      onOutcome({ report: { status: "error", reason }, forms: {}, solveTime: 0 });
    };
    worker.onerror = (event) => fail(event.message);
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.list) return onList(data.list.bytes);
      if (data.progress) return onProgress(data.progress);
      if (data.failure) return fail(data.failure);
      this.#isBusy = false;
      onOutcome(data.outcome);
    };
    worker.postMessage(job);
  }
}
