// A question: what the reader types goes to Python, and its verdict comes back.

function setUpQuestion(box) {
  const [field, check, hint, another, lines, status, alert, data] = [
    "input, textarea",
    ".check",
    ".hint",
    ".another",
    ".lines",
    "[role=status]",
    "[role=alert]",
    "script",
  ].map((selector) => box.querySelector(selector));
  const copy = box.querySelector(".working div");
  const key = Saved.questionKey(box.dataset.question);
  // Each version is [seed, answer, task, solution].
  const versions = data ? JSON.parse(data.textContent) : [];
  let seed = 0;
  let busy = false;

  function say(message, kind = "") {
    status.textContent = message;
    status.className = kind;
    lines.replaceChildren();
    showWork();
  }

  // Shows whether the box holds work, and updates the hidden copy of its text.
  // The copy gives the box its height, its line numbers and its marks.
  function showWork(marked = []) {
    const isStarted = copy && field.value.trim();
    box.querySelector(".state").textContent = Saved.read(key)?.passed
      ? "✓ solved before"
      : isStarted
        ? "started"
        : "";
    if (!copy) return;
    const rows = field.value.split("\n").map((text, index) => {
      const row = document.createElement("div");
      row.textContent = text || " ";
      const line = marked.find(({ number }) => number === index + 1);
      if (line) row.dataset.mark = line.mark;
      return row;
    });
    copy.replaceChildren(...rows);
  }

  // A question stays solved while the reader tries other numbers, or another
  // route.
  function save(passed = false) {
    passed ||= Saved.read(key)?.passed ?? false;
    if (!field.value && !passed && !seed) Saved.remove(key);
    else if (Saved.write(key, field.value, passed, seed))
      alert.replaceChildren();
    else Work.warnOfLoss(alert);
  }

  function show(newSeed, typed) {
    field.value = typed;
    say("");
    if (!versions.length) return;
    const version = versions.find(([own]) => own === newSeed) ?? versions[0];
    [
      seed,
      ,
      box.querySelector(".task").innerHTML,
      box.querySelector(".solution").innerHTML,
    ] = version;
  }

  function markedLine({ number, html, mark, label, why }) {
    const item = document.createElement("li");
    item.value = number;
    item.dataset.mark = mark;
    // Python has escaped the reader's own words in this HTML.
    item.innerHTML = `<div class="formula">${html}</div><b></b><small></small>`;
    item.querySelector("b").textContent = label;
    item.querySelector("small").textContent = why;
    return item;
  }

  function showVerdict({ status: kind, message, lines: marked }) {
    say(kind === "correct" ? `✓ ${message}` : message, kind);
    lines.replaceChildren(...marked.map(markedLine));
    if (kind === "correct") save(true);
    showWork(marked);
    status.scrollIntoView({ block: "nearest" });
  }

  check.onclick = () => {
    if (Python.whyOff("Check")) return say(Python.whyOff("Check"));
    if (busy) return;
    const job = {
      task: "judge",
      name: box.dataset.question,
      seed,
      typed: field.value,
    };
    Python.run(job, (message) => {
      busy = ["downloading", "started"].includes(message.kind);
      if (message.kind !== "finished")
        say(Python.news(message, "Check") ?? "Checking…");
      else if (job.seed === seed && job.typed === field.value)
        showVerdict(message);
      else say("");
    });
  };
  field.oninput = () => {
    save();
    showWork();
    status.className = lines.hasChildNodes() ? "stale" : "";
  };
  box.onkeydown = (event) => {
    event.stopPropagation(); // so that the theme's shortcuts do not fire
    const isSent =
      event.key === "Enter" && (another || event.ctrlKey || event.metaKey);
    if (isSent && event.target === field) check.click();
  };
  hint?.addEventListener("click", () => {
    box.querySelector(".hints [hidden]")?.removeAttribute("hidden");
    hint.setAttribute("aria-disabled", !box.querySelector(".hints [hidden]"));
  });
  another?.addEventListener("click", () => {
    box.querySelector("details").open = false;
    // Other numbers may have the answer that has just been shown.
    const at = versions.findIndex(([own]) => own === seed);
    const [next] = [...versions.slice(at), ...versions].find(
      ([, answer]) => answer !== versions[at][1],
    );
    show(next, "");
    save();
  });

  box.hidden = box.querySelector(".bar").hidden = false;
  Saved.watch(() => {
    const saved = Saved.read(key);
    const isNews =
      (saved?.seed ?? 0) !== seed || (saved?.code ?? "") !== field.value;
    if (isNews || !status.textContent)
      show(saved?.seed ?? 0, saved?.code ?? "");
  });
}

document.querySelectorAll("[data-question]").forEach(setUpQuestion);
