// The Run, Check and Stop buttons. Python runs in worker.js, so Stop can always end it.

const workerAddress = new URL("worker.js", document.currentScript.src);

function setUp(cell) {
  const [editor, run, stop, status, output] = [
    "textarea", ".run", ".stop", "[role=status]", ".output",
  ].map((selector) => cell.querySelector(selector));
  let worker = null;

  if (location.protocol === "file:") {
    status.textContent =
      `${run.value} is unavailable on a page opened from a file. Use mkdocs serve.`;
    return;
  }

  function show(message, busy) {
    status.textContent = message;
    run.disabled = busy;
    stop.disabled = !busy;
  }

  function abandon(message) {
    worker.terminate();
    worker = null;
    show(message, false);
  }

  function unavailable() {
    abandon(`${run.value} is unavailable: Python could not be downloaded. Are you offline?`);
  }

  function receive({ data }) {
    if (data.kind === "started") {
      output.textContent = "";
      show("Running…", true);
    }
    if (data.kind === "output") output.append(data.text);
    if (data.kind === "finished") show("Done.", false);
    if (data.kind === "crashed") abandon("Python stopped unexpectedly. Try again.");
    if (data.kind === "unavailable") unavailable();
  }

  run.onclick = () => {
    show("Starting Python…", true);
    worker ??= new Worker(workerAddress, { type: "module" });
    worker.onmessage = receive;
    worker.onerror = unavailable;
    const pyodide = new URL(cell.dataset.pyodide, location).href;
    worker.postMessage({ pyodide, action: run.value, code: editor.value });
  };
  stop.onclick = () => abandon("Stopped.");

  // A new line keeps the indentation of the last, and goes deeper after a colon.
  editor.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const line = editor.value.slice(0, editor.selectionStart).split("\n").pop();
    const indent = line.match(/^ */)[0] + (line.endsWith(":") ? "    " : "");
    document.execCommand("insertText", false, "\n" + indent);
  };

  show("The first click downloads Python, about 6 MB.", false);
}

document.querySelectorAll(".live").forEach(setUp);
