// The editor of a site that was built without npm. It has the keys of
// codemirror.js.

window.makeEditor = (place, code, { onChange, onRun, onLeave }) => {
  const area = document.createElement("textarea");
  Object.assign(area, { className: "source", value: code, spellcheck: false });
  area.setAttribute("aria-label", "Python code. Escape leaves the editor.");
  for (const help of ["autocorrect", "autocapitalize", "autocomplete"])
    area.setAttribute(help, "off");

  // Unlike setting the value, this can be undone.
  const type = (text) =>
    document.execCommand(text ? "insertText" : "delete", false, text);
  const lineStart = () =>
    area.value.slice(0, area.selectionStart).lastIndexOf("\n") + 1;

  function newLine() {
    const line = area.value.slice(lineStart(), area.selectionStart);
    type(
      "\n" +
        line.match(/^ */)[0] +
        (line.trimEnd().endsWith(":") ? "    " : ""),
    );
  }

  // Moves every selected line in or out.
  function indent(outwards) {
    const { selectionStart, selectionEnd, value } = area;
    const start = lineStart();
    const end = selectionEnd + value.slice(selectionEnd).search(/\n|$/);
    const lines = value.slice(start, end);
    const moved = outwards
      ? lines.replace(/^ {1,4}/gm, "")
      : lines.replace(/^/gm, "    ");
    if (moved === lines) return;
    area.setSelectionRange(start, end);
    type(moved);
    const last = Math.max(start, selectionEnd + moved.length - lines.length);
    area.setSelectionRange(
      selectionStart === selectionEnd ? last : start,
      last,
    );
  }

  function fit() {
    area.rows = area.value.split("\n").length + 1;
  }

  function changed() {
    fit();
    onChange();
  }

  area.onkeydown = (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onRun();
    else if (event.key === "Enter") newLine();
    else if (event.code === "Tab") indent(event.shiftKey);
    else if (event.key === "Escape") onLeave();
    else return;
    event.preventDefault();
  };
  area.oninput = changed;

  fit();
  place.replaceWith(area);
  return {
    read: () => area.value,
    write: (text) => {
      area.value = text;
      changed();
    },
  };
};
