// Keeps the reader's place: on coming back, after a search, and on paper.

(() => {
  // One place is kept for each entry of the history, and the latest for the
  // page's own links.
  const LATEST = `purelogreg:place:${location.pathname}`;
  let entry;
  const folds = [...document.querySelectorAll("article details")];

  // A link with ?back asks for the remembered place, unless it also has an
  // anchor.
  const askedBack = location.search === "?back" && !location.hash;
  if (location.search === "?back")
    history.replaceState(null, "", location.pathname + location.hash);

  function nameEntry() {
    entry = history.state?.entry ?? `${LATEST}:${Math.random()}`;
    history.replaceState({ entry }, "");
  }

  function remember() {
    const place = { top: scrollY, open: folds.map((fold) => fold.open) };
    for (const key of [entry, LATEST])
      sessionStorage.setItem(key, JSON.stringify(place));
  }

  function comeBack() {
    const isBack =
      askedBack ||
      performance.getEntriesByType("navigation")[0]?.type === "back_forward";
    const place =
      isBack && JSON.parse(sessionStorage.getItem(askedBack ? LATEST : entry));
    if (!place) return;
    folds.forEach((fold, k) => (fold.open = place.open[k]));
    // The scroll is repeated after loading, because fonts change the page's
    // height.
    document.fonts.ready.then(() =>
      setTimeout(() => scrollTo(0, place.top), 50),
    );
    scrollTo(0, place.top);
  }

  if (!Saved.isBlocked()) {
    nameEntry();
    addEventListener("popstate", nameEntry); // following an anchor adds an entry
    addEventListener("pagehide", remember);
    addEventListener("load", comeBack);
  }

  // On a narrow screen, the theme pins the page at its top during a search, and
  // scrolls back a moment after. Unpinning it before a result is followed
  // leaves the true place in the history.
  document.addEventListener("click", ({ target }) => {
    const { body } = document;
    if (
      !target.closest(".md-search-result__link") ||
      !body.hasAttribute("data-md-scrolllock")
    )
      return;
    const top = -parseInt(body.style.top);
    body.removeAttribute("data-md-scrolllock");
    body.style.top = "";
    scrollTo(0, top);
  });

  // The header is always in view, so it gets a link to the chapter's worked
  // examples.
  const worked = document.querySelector(".byline .worked")?.cloneNode(true);
  if (worked) document.querySelector(".md-header__title").after(worked);

  // On paper, the answers stand together at the end.
  addEventListener("beforeprint", () => {
    const answers = [...document.querySelectorAll("article details.success")];
    if (!answers.length || document.querySelector(".answers")) return;
    const list = Object.assign(document.createElement("section"), {
      className: "answers",
      innerHTML: "<h2>Answers</h2>",
    });
    for (const answer of answers) {
      const question =
        answer.closest(".calculation") ?? answer.previousElementSibling;
      const [first, ...others] = [...answer.children]
        .slice(1)
        .map((part) => part.cloneNode(true));
      const label =
        question.textContent.match(/^Question \d+\./)?.[0] ?? "Try it.";
      first.prepend(
        Object.assign(document.createElement("strong"), {
          textContent: `${label} `,
        }),
      );
      list.append(first, ...others);
    }
    document.querySelector("article").append(list);
  });
  addEventListener("afterprint", () =>
    document.querySelector(".answers")?.remove(),
  );
})();
