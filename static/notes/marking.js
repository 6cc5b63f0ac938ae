// Changing the editor's text as typing does, so that the browser's own undo takes it back.
{
  const LIST_ITEM = /^(\s*(?:> ?)*)([-*+] (?:\[.\] )?|(\d+)\. )?/;
  const LINE_START = /^(?:#{1,6} |[-*+] (?:\[.\] )?|> )/;
  // A browser types a long text line by line, laying the whole of it out for each.
  const MOST_TYPED_LINES = 200;

  const put = (box, text, start = box.selectionStart, end = box.selectionEnd) => {
    box.focus();
    box.setSelectionRange(start, end);
    const isShort = text.split("\n").length <= MOST_TYPED_LINES;
    if (isShort && document.execCommand(text ? "insertText" : "delete", false, text)) return;
    box.setRangeText(text, start, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };

  const lineStart = (box) => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;

  const wrap = (box, mark) => {
    const { value, selectionStart: start } = box;
    const chosen = value.slice(start, box.selectionEnd).trimEnd();
    const end = start + chosen.length;
    const isWrapped = value.slice(0, start).endsWith(mark) && value.startsWith(mark, end);
    const by = isWrapped ? -mark.length : mark.length;
    if (isWrapped) put(box, chosen, start + by, end - by);
    else put(box, mark + chosen + mark, start, end);
    box.setSelectionRange(start + by, end + by);
  };

  const startLines = (box, mark) => {
    const start = lineStart(box);
    const end = `${box.value}\n`.indexOf("\n", box.selectionEnd);
    const lines = box.value.slice(start, end).split("\n");
    const isMarked = lines.every((line) => line.match(LINE_START)?.[0] === mark);
    put(box, lines.map((line) => (isMarked ? "" : mark) + line.replace(LINE_START, "")).join("\n"), start, end);
  };

  // Enter goes on with a list or a quotation, and ends it on an empty item. False if it is in neither.
  const carryOn = (box) => {
    const start = lineStart(box);
    const line = box.value.slice(start, box.selectionStart);
    const [opening, quoted, bullet = "", number] = line.match(LIST_ITEM);
    if (!opening.trim() || box.selectionStart !== box.selectionEnd) return false;
    const isEmpty = line === opening && (box.value[box.selectionEnd] ?? "\n") === "\n";
    if (isEmpty) put(box, "\n", start, box.selectionEnd);
    else put(box, `\n${quoted}${number ? `${Number(number) + 1}. ` : bullet.replace(/\[.\]/, "[ ]")}`);
    return true;
  };

  haintNotes.marking = { put, wrap, startLines, carryOn };
}
