// Gives each job a Python of its own, so that none sees what an earlier one
// left.

const Python = (() => {
  const here = document.currentScript.src;
  const TIMEOUT = 30; // seconds without a sign of life from the download
  let spare = null; // started early, so that the next job need not wait

  function newWorker() {
    const address = new URL("worker.js", here);
    const { pyodide } = document.querySelector("[data-pyodide]").dataset;
    address.searchParams.set("pyodide", new URL(pyodide, here));
    const worker = new Worker(address, { type: "module" });
    // A job that takes over a spare worker must know how far it has got.
    worker.progress = { kind: "downloading", arrived: false };
    worker.addEventListener("message", ({ data }) => {
      if (data.kind === "downloading") worker.progress = data;
    });
    return worker;
  }

  function prepareSpare(used) {
    const worker = (spare ??= used ?? newWorker());
    worker.onmessage = worker.onerror = ({ data }) => {
      if (data?.kind === "downloading") return;
      worker.terminate();
      if (spare === worker) spare = null;
    };
  }

  // Passes each of the worker's messages to `listen`. Returns a way to stop the
  // job.
  function run(job, listen) {
    const worker = spare ?? newWorker();
    let watchdog;
    spare = null;

    function receive(message) {
      clearTimeout(watchdog);
      if (message.kind === "downloading") {
        const why = `nothing arrived for ${TIMEOUT} seconds`;
        const giveUp = () => receive({ kind: "unavailable", why });
        if (!message.arrived) watchdog = setTimeout(giveUp, TIMEOUT * 1000);
      } else if (!["started", "output"].includes(message.kind)) {
        worker.onmessage = null;
        // Judging an answer runs none of the reader's code, so this Python can
        // be used again.
        if (message.kind === "finished")
          prepareSpare(job.task === "judge" ? worker : null);
        if (worker !== spare) worker.terminate();
      }
      listen(message);
    }

    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = () =>
      receive({ kind: "unavailable", why: "worker.js did not load" });
    worker.postMessage(job);
    receive(worker.progress);
    return () => receive({ kind: "stopped" });
  }

  // The status text for a message about loading or failure, or else nothing.
  function news({ kind, why }, button) {
    return {
      downloading: "Starting Python… The first time, that is a 6 MB download.",
      crashed: "Python stopped unexpectedly. Try again.",
      unavailable: `Python could not be downloaded (${why}). Are you offline? Click ${button} to try again.`,
    }[kind];
  }

  const whyOff = (button) =>
    location.protocol === "file:" &&
    `${button} is unavailable on a page opened from a file. Use mkdocs serve.`;

  return { run, news, whyOff };
})();
