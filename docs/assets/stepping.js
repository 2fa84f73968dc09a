// Shows a function running, a line at a time. Python recorded the frames at
// build time.

function setUpStepper(stepper) {
  const frames = JSON.parse(stepper.dataset.frames);
  const section = stepper.closest(".beside");
  const code = [
    ...section.querySelectorAll(`#def-${stepper.dataset.function} .code-line`),
  ];
  const [back, next, count, now, moving, list] = [
    ".back",
    ".next",
    ".count",
    ".now",
    ".moving",
    "dl",
  ].map((selector) => stepper.querySelector(selector));
  const element = (tag, properties) =>
    Object.assign(document.createElement(tag), properties);
  const termsIn = (parent) =>
    [...parent.querySelectorAll(".term")].map((term) =>
      term.getAttribute("class"),
    );
  let place = 0;

  // Finds the last formulas of the section that hold this function's terms.
  function copyFormulas() {
    const wanted = new Set(code.flatMap(termsIn));
    for (const math of [
      ...section.querySelectorAll(".mathematics .formula math"),
    ].reverse()) {
      if (!termsIn(math).filter((term) => wanted.delete(term)).length) continue;
      const start = math.closest(".formula").querySelector("math");
      moving.prepend(element("div", { className: "formula" }));
      moving.firstChild.append(
        ...[...new Set([start, math])].map((part) => part.cloneNode(true)),
      );
    }
  }

  function show(newPlace) {
    place = newPlace;
    const {
      lines: [first, last],
      variables,
    } = frames[place];
    const current = code.slice(first, last + 1);
    code.forEach((line) =>
      line.classList.toggle("current", stepper.open && current.includes(line)),
    );
    now.replaceChildren(
      ...current.map((line) =>
        element("code", { textContent: line.textContent.trim() }),
      ),
    );
    const lit = current.flatMap(termsIn);
    moving
      .querySelectorAll(".term")
      .forEach((term) =>
        term.toggleAttribute(
          "data-lit",
          lit.includes(term.getAttribute("class")),
        ),
      );
    list.replaceChildren();
    for (const [name, value] of Object.entries(variables)) {
      const className =
        value === frames[place - 1]?.variables[name] ? "" : "changed";
      list.append(
        element("dt", { textContent: name }),
        element("dd", { textContent: value, className }),
      );
    }
    count.textContent = place
      ? `After step ${place} of ${frames.length - 1}`
      : "What it is given";
    back.setAttribute("aria-disabled", !place);
    next.textContent = place < frames.length - 1 ? "Next line" : "Start again";
  }

  back.onclick = () => show(Math.max(place - 1, 0));
  next.onclick = () => show((place + 1) % frames.length);
  stepper.ontoggle = () => {
    if (!moving.hasChildNodes()) copyFormulas();
    show(place);
  };
  stepper.hidden = false;
}

document.querySelectorAll(".stepper").forEach(setUpStepper);
