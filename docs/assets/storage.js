// The reader's code and answers, as the browser keeps them.
// docs/contributing.md describes the formats. Every later release must read
// them.

const Saved = (() => {
  const FORMAT = 3;
  const [CHAPTER, EXAMPLE, QUESTION] = ["chapter", "cell", "question"].map(
    (kind) => `purelogreg:${kind}:`,
  );
  // What the browser refused to keep, for as long as this page lasts.
  const unsaved = new Map();

  const chapterKey = (chapter) => CHAPTER + chapter;
  const exampleKey = (name) => EXAMPLE + name;
  const questionKey = (name) => QUESTION + name;
  const chapters = () =>
    after(CHAPTER)
      .map(Number)
      .sort((a, b) => a - b);
  const examples = () => after(EXAMPLE).sort();
  const questions = () => after(QUESTION).sort();

  function read(key) {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  // Returns whether the browser kept it. Only a question has a seed.
  function write(key, code, passed = false, seed = undefined) {
    const record = { format: FORMAT, code, passed, seed };
    try {
      localStorage.setItem(key, JSON.stringify(record));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, record);
    }
    return !unsaved.has(key);
  }

  function remove(key) {
    unsaved.delete(key);
    if (storedKeys()) localStorage.removeItem(key);
  }

  function storedKeys() {
    try {
      return Object.keys(localStorage);
    } catch {
      return null; // storage is blocked
    }
  }

  // The saved keys that start with `prefix`, with the prefix removed.
  function after(prefix) {
    const keys = [...new Set([...(storedKeys() ?? []), ...unsaved.keys()])];
    return keys
      .filter((key) => key.startsWith(prefix) && read(key))
      .map((key) => key.slice(prefix.length));
  }

  // Calls `refresh` now, and whenever another tab or page may have changed the
  // work.
  function watch(refresh) {
    refresh();
    addEventListener("storage", refresh);
    addEventListener("pageshow", refresh);
  }

  // Format 1's edits move to their cells' names. One that cannot move stays
  // where it is.
  for (const place of examples()) {
    // Some servers drop the .html.
    const name = FORMAT_1_PLACES.get(place.replace(".html", ""));
    if (!name || read(exampleKey(name))) continue;
    if (write(exampleKey(name), read(exampleKey(place)).code))
      remove(exampleKey(place));
  }

  const isBlocked = () => !storedKeys();
  return {
    FORMAT,
    chapterKey,
    exampleKey,
    questionKey,
    chapters,
    examples,
    questions,
    read,
    write,
    remove,
    watch,
    isBlocked,
  };
})();
