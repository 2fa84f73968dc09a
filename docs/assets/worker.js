// Runs the reader's code with Pyodide, against a zipped copy of the real package.

const MOST_OUTPUT = 50000; // characters, so that an endless print cannot freeze the page
const RUNNER = `
import sys, traceback
from purelogreg.tutor._checker import check_source, report

def run(action, code):
    try:
        if action == "Check":
            print(report(*check_source(code, "your code")))
        else:
            exec(compile(code, "your code", "exec"), {"__name__": "__main__"})
    except BaseException as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
    sys.stdout.flush()

run
`;

let run = null;
let printed = 0;

async function start(address) {
  const { loadPyodide } = await import(address + "pyodide.mjs");
  const python = await loadPyodide({ indexURL: address });
  const archive = await fetch("purelogreg.zip");
  python.unpackArchive(await archive.arrayBuffer(), "zip");

  const decoder = new TextDecoder();
  function write(bytes) {
    if (printed < MOST_OUTPUT) {
      let text = decoder.decode(bytes, { stream: true });
      printed += text.length;
      if (printed >= MOST_OUTPUT) text += "\n(The rest of the output is not shown.)";
      postMessage({ kind: "output", text });
    }
    return bytes.length;
  }
  python.setStdout({ write });
  python.setStderr({ write });
  return python.runPython(RUNNER);
}

onmessage = async ({ data }) => {
  try {
    run ??= await start(data.pyodide);
    printed = 0;
    postMessage({ kind: "started" });
    run(data.action, data.code);
    postMessage({ kind: "finished" });
  } catch {
    postMessage({ kind: run ? "crashed" : "unavailable" });
  }
};
