// Our settings for CodeMirror. npm.py bundles the two into assets/editor.js.

import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

window.makeEditor = (place, code, { onChange, onRun, onLeave }) => {
  const handled = (action) => () => (action(), true);
  const view = new EditorView({
    doc: code,
    extensions: [
      lineNumbers(),
      history(),
      pythonLanguage,
      syntaxHighlighting(classHighlighter),
      indentUnit.of("    "),
      indentOnInput(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Python code. Escape leaves the editor.",
      }),
      EditorView.updateListener.of((update) => update.docChanged && onChange()),
      keymap.of([
        { key: "Ctrl-Enter", run: handled(onRun) },
        { key: "Mod-Enter", run: handled(onRun) },
        { key: "Escape", run: handled(onLeave) },
        { key: "Tab", run: indentMore, shift: indentLess },
        ...defaultKeymap,
        ...historyKeymap,
      ]),
    ],
  });
  place.replaceWith(view.dom);
  return {
    read: () => view.state.doc.toString(),
    write: (insert) =>
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
      }),
  };
};
