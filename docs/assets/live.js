// A cell: its editor, its buttons and its output.

// Phones and word processors curl quotes, which Python accepts only in a string
// or a comment.
function withStraightQuotes(code) {
  const asItIs =
    /#.*|"""[^]*?"""|'''[^]*?'''|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/;
  const curled =
    /([“”]{3})([^]*?)[“”]{3}|([“”])(.*?)[“”]|([‘’])(.*?)[‘’](?!\w)/;
  return code.replace(
    RegExp(`${asItIs.source}|${curled.source}`, "g"),
    (found, ...groups) => {
      const [opening, text] = groups
        .slice(0, 6)
        .filter((group) => group !== undefined);
      const quote = opening?.replace(/[‘’]/, "'").replace(/[“”]/g, '"');
      return opening ? quote + text + quote : found;
    },
  );
}

// A link to a file that the code wrote. HTML is shown too, in a frame that runs
// no script.
function offered(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  const link = Object.assign(document.createElement("a"), {
    href,
    download: name,
    textContent: `Download ${name}`,
  });
  if (!name.endsWith(".html")) return ["\n", link];
  const frame = Object.assign(document.createElement("iframe"), {
    sandbox: "allow-same-origin",
    srcdoc: text,
    title: name,
  });
  frame.onload = () =>
    (frame.height = frame.contentDocument.documentElement.offsetHeight + 20);
  return ["\n", link, frame];
}

// A message may wrap, but what is printed keeps its columns.
const wrapping = (textContent) =>
  Object.assign(document.createElement("span"), {
    textContent,
    className: "wraps",
  });

function setUpCell(cell) {
  const [source, run, stop, reset, status, alert, output, chooser] = [
    ".source",
    ".run",
    ".stop",
    ".reset",
    "[role=status]",
    "[role=alert]",
    ".output",
    "input",
  ].map((selector) => cell.querySelector(selector));
  // 0 if the cell is no exercise.
  const chapter = Number(cell.dataset.chapter ?? 0);
  const key = chapter
    ? Saved.chapterKey(chapter)
    : Saved.exampleKey(cell.dataset.name);
  const [original, originalOutput] = [
    source.textContent,
    [...output.childNodes],
  ];
  const whyOff = Python.whyOff(run.textContent);
  let outputOf = original; // the code that the output came from
  let restoring = false;
  let table = null; // the file that was chosen
  let busy = false;
  let stopJob;

  const editor = makeEditor(source, Saved.read(key)?.code ?? original, {
    onChange: () => {
      if (!restoring) save(false);
      markOutput();
    },
    onRun: () => run.click(),
    onLeave: () => (whyOff ? reset : run).focus(),
  });

  // While the reader types, the last output stays to be read, marked as out of
  // date.
  function markOutput() {
    output.classList.toggle("stale", editor.read() !== outputOf);
    // A table that the build saved belongs to the output that the build printed.
    for (const paper of cell.querySelectorAll(".paper"))
      paper.hidden = !output.contains(originalOutput[0]);
  }

  // Clears the output of code that was loaded or reset. The original code gets
  // its printed output back.
  function resetOutput() {
    stop.click();
    outputOf = editor.read();
    output.replaceChildren(...(outputOf === original ? originalOutput : []));
    markOutput();
    showIdle();
  }

  function save(passed) {
    // Unedited code is not stored, because it would hide a later release's
    // version.
    if (editor.read() === original) Saved.remove(key);
    else if (Saved.write(key, editor.read(), passed)) alert.replaceChildren();
    else Work.warnOfLoss(alert);
    showIdle();
  }

  // A button that was really disabled would lose the keyboard's focus.
  function show(message, isBusy = false) {
    status.textContent = message;
    busy = isBusy;
    run.setAttribute("aria-disabled", busy);
    stop.setAttribute("aria-disabled", !busy);
  }

  function showIdle() {
    if (busy) return;
    if (whyOff) show(whyOff);
    else
      show(
        Saved.read(key)?.passed
          ? "✓ Passed."
          : `Ctrl+Enter ${chapter ? "checks" : "runs"}. Escape leaves the editor.`,
      );
  }

  function print(text, isMessage) {
    if (chapter && !output.hasChildNodes())
      output.append("Your code printed:\n");
    output.append(isMessage ? wrapping(text) : text);
  }

  function finish({ passed, report, error, pictures = [], tables = {} }) {
    if (chapter) output.textContent = report;
    if (error) output.append(wrapping(error));
    for (const svg of pictures) {
      // As an image, an SVG can run no script.
      const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      output.append(
        Object.assign(new Image(), {
          src,
          alt: "The picture that the code drew",
          className: "drawn",
        }),
      );
    }
    for (const [name, text] of Object.entries(tables))
      output.append(...offered(name, text));
    if (error) return show("Stopped by the error below.");
    if (!chapter || outputOf !== editor.read()) return show("Done.");
    save(passed);
    show(passed ? "✓ Passed." : "Not yet.");
  }

  stop.onclick = () => busy && stopJob();
  run.onclick = async () => {
    if (busy) return;
    if (chooser && !table) return show("Choose a file first.");
    outputOf = withStraightQuotes(editor.read());
    if (outputOf !== editor.read()) editor.write(outputOf);
    output.replaceChildren();
    markOutput();
    const job = chapter
      ? { task: "check", chapter }
      : { task: "example", work: Work.asFile() };
    try {
      if (table) job.csv = await table.arrayBuffer();
    } catch {
      return show(
        `${table.name} has changed since you chose it. Choose it again.`,
      );
    }
    stopJob = Python.run({ ...job, code: outputOf }, (message) => {
      const [{ kind, text, isMessage }, news] = [
        message,
        Python.news(message, run.textContent),
      ];
      if (news) show(news, kind === "downloading");
      if (kind === "started")
        show("Running… If it never ends, click Stop.", true);
      if (kind === "output") print(text, isMessage);
      if (kind === "finished") finish(message);
      if (kind === "stopped") show("Stopped.");
    });
  };
  reset.onclick = () => {
    if (
      editor.read() !== original &&
      !confirm("Replace your code with the original?")
    )
      return;
    editor.write(original);
    resetOutput();
  };
  reset.disabled = false;
  run.disabled = stop.disabled = Boolean(whyOff);
  if (chooser) {
    cell.querySelector(".choose").onclick = () => chooser.click();
    chooser.onchange = () => {
      table = chooser.files[0];
      chooser.value = ""; // so that choosing the same file again is noticed
      chooser.nextElementSibling.textContent = table.name;
      resetOutput();
      run.click();
    };
  }
  // The theme's shortcuts must not fire while the reader types.
  cell.onkeydown = (event) => event.stopPropagation();

  if (Saved.isBlocked()) Work.warnOfLoss(alert);
  resetOutput();
  Saved.watch(() => {
    const saved = Saved.read(key)?.code ?? original;
    if (saved === editor.read()) return showIdle();
    restoring = true;
    editor.write(saved);
    restoring = false;
    resetOutput();
  });
}

// The theme's shortcuts for turning the page are too easy to hit, so they are
// off.
document.addEventListener("keydown", (event) => {
  if (["n", "p", ".", ","].includes(event.key)) event.stopPropagation();
});

document.addEventListener("DOMContentLoaded", () =>
  document.querySelectorAll(".live").forEach(setUpCell),
);
