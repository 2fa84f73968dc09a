// The reader's work as a whole: downloaded, loaded, and shown as progress.
// docs/reference.md describes the file's formats. Every later release must read
// them.

const Work = (() => {
  const PART =
    /^# ==== purelogreg (chapter \d+|example \S+|question \S+ seed \d+(?: passed)?) ====\n/m;
  const exercise = (chapter) => Saved.read(Saved.chapterKey(chapter));
  const example = (name) => Saved.read(Saved.exampleKey(name));
  const answer = (name) => Saved.read(Saved.questionKey(name));
  const element = (tag, textContent) =>
    Object.assign(document.createElement(tag), { textContent });

  // The reader's lines are escaped if they look like our dividing lines.
  const asCode = (code) => code.replace(/^(?=# ==== purelogreg)/gm, " ");
  const asComments = (code) =>
    code.replace(/^(?=(====)?)/gm, (_, signs) => (signs ? "#" : "# "));
  const fromComments = (text) => text.replace(/^# ?/gm, "");

  // Examples and answers are comments above every chapter, so checking or
  // importing the file runs none.
  function asFile() {
    const chapters = Saved.chapters();
    const part = (title, text) => `# ==== purelogreg ${title} ====\n${text}\n`;
    return [
      chapters.length ? `# purelogreg chapters: ${chapters}\n` : "",
      `# Saved from the site, in format ${Saved.FORMAT}. The lines of = signs say where each part starts.\n`,
      `# passed: ${chapters.filter((chapter) => exercise(chapter).passed)}\n`,
      ...Saved.examples().map((name) =>
        part(`example ${name}`, asComments(example(name).code)),
      ),
      ...Saved.questions().map((name) => {
        const { code, seed, passed } = answer(name);
        return part(
          `question ${name} seed ${seed}${passed ? " passed" : ""}`,
          asComments(code),
        );
      }),
      ...chapters.map((chapter) =>
        part(`chapter ${chapter}`, asCode(exercise(chapter).code)),
      ),
    ].join("");
  }

  function download() {
    const href = URL.createObjectURL(
      new Blob([asFile()], { type: "text/x-python" }),
    );
    Object.assign(document.createElement("a"), {
      href,
      download: "mine.py",
    }).click();
  }

  function warnOfLoss(alert) {
    alert.textContent =
      "This work is not being saved: the browser's storage is blocked or full. ";
    alert.append(
      Object.assign(element("button", "Download it"), { onclick: download }),
    );
  }

  // In the page each chapter stands alone, but in the file they share their
  // names.
  function tryTheFile(say) {
    const TIMEOUT = 20; // seconds for one chapter
    let chapter, watchdog;
    const stop = Python.run(
      { task: "download", work: asFile() },
      ({ kind, text, troubles }) => {
        clearTimeout(watchdog);
        if (kind === "output") {
          chapter = text.match(/\d+(?=\D*$)/)?.[0] ?? chapter;
          watchdog = setTimeout(() => stop(), TIMEOUT * 1000);
        }
        const outcomes = {
          finished: troubles?.length
            ? `It can be handed in as it is. Before you import it, mend this:\n${troubles?.join("\n")}`
            : "What passes here also works when you import the file.",
          stopped: `Chapter ${chapter} seems never to end. Mend that before you import the file.`,
          crashed:
            "Python stopped while trying the file, so importing it may fail.",
          unavailable:
            "Python is not available, so the file has not been tried as one program.",
        };
        say(
          `Downloaded. ${outcomes[kind] ?? "Trying the file as one program…"}`,
        );
      },
    );
  }

  function partsOf(text) {
    const [opening, ...pieces] = text.replace(/\r\n?/g, "\n").split(PART);
    if (!/in format [123]\./.test(opening)) return [];
    const passed = opening.match(/^# passed: *(.*)/m)?.[1].split(",") ?? [];
    const parts = [];
    while (pieces.length) {
      const [kind, name, , seed, solved] = pieces.shift().split(" ");
      const code = pieces.shift().replace(/\n$/, "");
      if (kind === "chapter")
        parts.push({
          kind,
          name,
          key: Saved.chapterKey(name),
          code,
          passed: passed.includes(name),
        });
      else if (kind === "example")
        parts.push({
          kind,
          name,
          key: Saved.exampleKey(name),
          code: fromComments(code),
        });
      else
        parts.push({
          kind,
          name,
          key: Saved.questionKey(name),
          code: fromComments(code),
          passed: !!solved,
          seed: Number(seed),
        });
    }
    return parts;
  }

  // Names some saved work, as in "chapter 1, 4 and example newton-steps".
  function listed(parts) {
    const names = (kind) =>
      parts.filter((part) => part.kind === kind).map((part) => part.name);
    const kinds = ["chapter", "example", "question"].filter(
      (kind) => names(kind).length,
    );
    return kinds
      .map((kind) => `${kind} ${names(kind).join(", ")}`)
      .join(" and ");
  }

  // Loads a downloaded file, and returns a sentence that says what was loaded.
  function load(text) {
    const parts = partsOf(text);
    if (!parts.length)
      return "That file is not a download from this version of the site. Nothing was changed.";
    const clashes = parts.filter(
      ({ key, code }) => (Saved.read(key)?.code ?? code) !== code,
    );
    if (
      clashes.length &&
      !confirm(`Replace the work that you have here for ${listed(clashes)}?`)
    ) {
      return "Nothing was changed.";
    }
    const kept = parts.map(({ key, code, passed, seed }) =>
      Saved.write(key, code, passed, seed),
    );
    // The browser sends this event only to other tabs.
    dispatchEvent(new Event("storage"));
    return kept.every(Boolean)
      ? `Loaded your work on ${listed(parts)}.`
      : "The browser's storage is blocked or full, so your work could not be kept.";
  }

  function showProgress(questionsOn) {
    for (const link of document.querySelectorAll(
      "article table a[href*='steps/']",
    )) {
      const [, page, chapter] = link.href.match(/steps\/((\w+)-\w+)/);
      // A second sitting, such as 11b, has no exercise.
      const record = exercise(Number(chapter));
      const badges = [
        record
          ? badge(record.passed ? "✓ passed" : "started", record.passed)
          : badge(""),
      ];
      for (const [kind, all] of Object.entries(questionsOn[page])) {
        const solved = all.filter((name) => answer(name)?.passed).length;
        const text = `${solved} of ${all.length} ${kind}`;
        if (solved) badges.push(badge(text, solved === all.length));
      }
      link.parentElement.replaceChildren(link, ...badges);
    }
  }

  function badge(text, isDone) {
    const className = isDone ? "progress passed" : "progress";
    return Object.assign(element("span", text), { className });
  }

  function showEditsWithNoCell(panel) {
    const [fold, cells] = [
      panel.querySelector("details"),
      panel.dataset.examples.split(" "),
    ];
    const names = Saved.examples().filter((name) => !cells.includes(name));
    fold.hidden = !names.length;
    fold.replaceChildren(fold.querySelector("summary"));
    for (const name of names) {
      const listing = element("pre", "");
      listing.append(element("code", example(name).code));
      fold.append(element("p", name), listing);
    }
  }

  for (const panel of document.querySelectorAll(".work")) {
    const [chooser, status] = ["input", "[role=status]"].map((s) =>
      panel.querySelector(s),
    );
    if (Saved.isBlocked())
      status.textContent =
        "The browser's storage is blocked, so it keeps no work.";
    panel.querySelector(".download").onclick = () => {
      const some =
        Saved.chapters().length ||
        Saved.examples().length ||
        Saved.questions().length;
      status.textContent = some ? "" : "There is no work to download yet.";
      if (some) download();
      if (Saved.chapters().length && location.protocol !== "file:")
        tryTheFile((text) => (status.textContent = text));
    };
    panel.querySelector(".load").onclick = () => chooser.click();
    chooser.onchange = async () => {
      status.textContent = load(await chooser.files[0].text());
      chooser.value = "";
    };
    Saved.watch(() => showProgress(JSON.parse(panel.dataset.questions)));
    Saved.watch(() => showEditsWithNoCell(panel));
  }

  return { asFile, download, warnOfLoss };
})();
