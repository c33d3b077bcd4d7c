import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import { placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { onLooksChange, t } from "../looks";

/** In the page's own colours, which follow the theme. */
const looks = [
  EditorView.theme({
    "&": { height: "100%" },

    ".cm-scroller": { fontFamily: "var(--mono)", fontSize: "0.93rem" },
    ".cm-gutters": { background: "var(--sunk)", color: "var(--faint)", border: "0" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#8881" },
    ".cm-cursor": { borderColor: "var(--ink)" },
    "&.cm-editor .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "#4a9de055",
    },
    ".cm-tooltip": { background: "var(--card)", borderColor: "var(--line)" },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, color: "var(--route)" },
      { tag: [tags.number, tags.bool], color: "var(--start)" },
      { tag: tags.string, color: "var(--good)" },
      { tag: tags.comment, color: "var(--faint)" },
    ]),
  ),
];

const words = new Compartment();
const wordsNow = (): Extension => [
  placeholder(t("pasteHere")),
  EditorView.contentAttributes.of({ "aria-label": t("yourCode") }),
];

function syntaxOf(language: string): Extension {
  if (language === "javascript") return javascript();
  return [language === "python" ? python() : cpp(), indentUnit.of("    ")];
}

export class Editor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement) {
    // Anything typed before the first `open` would be lost.
    const extensions = [looks, words.of(wordsNow()), EditorView.editable.of(false)];
    this.#view = new EditorView({ parent, extensions });
    onLooksChange(() => this.#view.dispatch({ effects: words.reconfigure(wordsNow()) }));
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  open(doc: string, language: string, onEdit: () => void): void {
    const extensions = [
      basicSetup,
      looks,
      syntaxOf(language),
      words.of(wordsNow()),
      EditorView.updateListener.of((update) => update.docChanged && onEdit()),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }
}
