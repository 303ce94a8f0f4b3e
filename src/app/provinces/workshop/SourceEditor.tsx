import { defaultKeymap } from '@codemirror/commands';
import { xml } from '@codemirror/lang-xml';
import { indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Transaction, type Extension, type Line, type Text } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Problem } from '../../../formats/problem.ts';
import { difference, withPlainLineEnds } from '../../../formats/textEdits.ts';
import './editor.css';

interface Props {
  readonly label: string;
  readonly file: string;
  readonly text: string;
  /** Null while they are out of date: the marks then move with the text. */
  readonly problems: readonly Problem[] | null;
  /** Each new object scrolls to its line. */
  readonly reveal: { readonly line?: number } | null;
  readonly onType: (text: string) => void;
  readonly onHistory: (step: 'undo' | 'redo') => void;
}

/** CodeMirror, without a history of its own. Give it a `key` for each file. */
export function SourceEditor({ label, file, text, problems, reveal, onType, onHistory }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const type = useEffectEvent(onType);
  const step = useEffectEvent(onHistory);
  const firstText = useEffectEvent(() => withPlainLineEnds(text));

  useEffect(() => {
    const doc = firstText();
    const extensions = [
      ...editorFeatures(label, doc),
      historyKeys((which) => step(which)),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((made) => made.annotation(Transaction.remote)))
          type(state.doc.toString());
      }),
    ];
    const editor = new EditorView({ doc, extensions, parent: host.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, [label]);

  useEffect(() => {
    const [shown, plain] = [view.current?.state.doc.toString(), withPlainLineEnds(text)];
    if (shown === undefined || shown === plain) return;
    const { from, to, insert } = difference(shown, plain);
    view.current?.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      scrollIntoView: true,
      annotations: Transaction.remote.of(true),
    });
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || !problems) return;
    editor.dispatch(
      setDiagnostics(
        editor.state,
        problems
          .filter((problem) => problem.file === file)
          .map((problem) => diagnosticOf(editor.state.doc, problem)),
      ),
    );
  }, [problems, file]);

  useEffect(() => {
    // On a phone the editor lies below the rest of the panel.
    host.current?.scrollIntoView({ block: 'nearest' });
    const editor = view.current;
    if (!editor || !reveal?.line) return;
    const { from } = lineOf(editor.state.doc, reveal.line);
    editor.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
  }, [reveal]);

  return <div className="xml-editor" ref={host} />;
}

function editorFeatures(label: string, doc: string): Extension[] {
  return [
    lintGutter(),
    lineNumbers(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    indentOnInput(),
    indentUnit.of(/^\t/m.test(doc) ? '\t' : '  '),
    search({ top: true }),
    /^\s*<(?!\?(?!xml))/.test(doc) ? xml({ autoCloseTags: false }) : [],
    syntaxHighlighting(classHighlighter),
    keymap.of([...searchKeymap, ...lintKeymap, ...defaultKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

function historyKeys(step: Props['onHistory']): Extension {
  const run = (which: 'undo' | 'redo') => (): boolean => {
    step(which);
    return true;
  };
  return [
    keymap.of([
      { key: 'Mod-z', run: run('undo') },
      { key: 'Mod-Shift-z', run: run('redo') },
      { key: 'Mod-y', run: run('redo') },
    ]),
    // The browser's own Undo, from its menu or a phone's keyboard.
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        inputType.startsWith('history') && run(inputType === 'historyUndo' ? 'undo' : 'redo')(),
    }),
  ];
}

function lineOf(doc: Text, number: number): Line {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}

function diagnosticOf(doc: Text, { line, severity, message, code }: Problem): Diagnostic {
  const { to, text } = lineOf(doc, line);
  return {
    from: to - text.trimStart().length,
    to,
    severity: severity === 'note' ? 'info' : severity,
    message,
    source: code,
  };
}
