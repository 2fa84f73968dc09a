// Starts Pyodide with a zipped copy of the real package, and does the page's
// jobs with it.

// Output is cut at this length, so an endless print cannot freeze the page.
const MOST_OUTPUT = 50000;

// Pyodide waits for ever if one of its downloads fails, so we watch them
// ourselves. The page times them only while one is under way.
let underWay = 0;

function reportProgress() {
  postMessage({ kind: "downloading", arrived: underWay === 0 });
}

async function watch(address, download) {
  underWay += 1;
  reportProgress();
  try {
    await download;
    underWay -= 1;
    reportProgress();
  } catch (error) {
    unavailable(`${String(address).split("/").pop()}: ${error.message}`);
  }
}

const plainFetch = fetch;
self.fetch = (address, options) => {
  const download = plainFetch(address, options);
  const body = download.then((response) => {
    if (!response.ok) throw new Error(`error ${response.status}`);
    const progress = new WritableStream({ write: reportProgress });
    return response.clone().body.pipeTo(progress);
  });
  watch(address, body);
  return download;
};

function unavailable(why) {
  postMessage({ kind: "unavailable", why });
}

async function start(address) {
  const { loadPyodide } = await import(address + "pyodide.mjs");
  // Pyodide imports this file, and an import does not pass through fetch.
  watch("pyodide.asm.mjs", import(address + "pyodide.asm.mjs"));
  const python = await loadPyodide({ indexURL: address });
  const archive = await fetch("purelogreg.zip");
  python.unpackArchive(await archive.arrayBuffer(), "zip");

  const decoder = new TextDecoder();
  let printed = 0;
  function write(bytes, isMessage) {
    if (printed < MOST_OUTPUT) {
      let text = decoder.decode(bytes, { stream: true }).slice(0, MOST_OUTPUT);
      printed += text.length;
      if (printed >= MOST_OUTPUT)
        text += "\n(The rest of the output is not shown.)\n";
      postMessage({ kind: "output", text, isMessage });
    }
    return bytes.length;
  }
  python.setStdout({ write: (bytes) => write(bytes, false) });
  python.setStderr({ write: (bytes) => write(bytes, true) });
  self.fetch = plainFetch;
  return { files: python.FS, run: python.pyimport("in_the_page").run };
}

const ready = start(new URL(location).searchParams.get("pyodide"));
ready.catch((error) => unavailable(error.message));

onmessage = async ({ data: { csv, ...job } }) => {
  const { files, run } = await ready;
  postMessage({ kind: "started" });
  try {
    if (csv) files.writeFile("yours.csv", new Uint8Array(csv));
    postMessage({ kind: "finished", ...JSON.parse(run(JSON.stringify(job))) });
  } catch {
    postMessage({ kind: "crashed" });
  }
};
