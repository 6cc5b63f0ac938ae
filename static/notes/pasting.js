// Pictures that are pasted, dropped or chosen, and text from a word processor, which keeps its shape.
haintNotes.pasting = (box, chooser, address, { notice, uploaded }) => {
  const { put } = haintNotes.marking;
  const SHAPED = "h1, h2, h3, h4, li, table, b, strong, i, em, a, img, blockquote, [data-css*=mso-list], [data-css*=font-weight], [data-css*=italic]";
  const css = (node) => node.getAttribute("data-css") ?? "";
  const around = (mark) => (content) => (content.trim() ? mark + content + mark : content);
  let uploads = 0;

  const upload = async (file, mark) => {
    const body = new FormData();
    body.set("picture", file, file.name ?? "picture");
    const response = await haintNotes.outbox.send(address, body).catch(() => null);
    const words = (file.name ?? "").replace(/\.\w+$|[[\]]/g, "");
    const link = response?.ok ? `![${words}](${(await response.json()).picture})` : "";
    if (!link) notice(response?.status === 400 ? await response.text() : "That picture did not arrive. Check the connection, and add it again.");
    const at = box.value.indexOf(mark);
    if (at >= 0) box.setRangeText(link, at, at + mark.length, "preserve");
    uploaded();
  };

  // What stands in the text until the picture has arrived.
  const awaited = (file) => {
    const mark = `(picture ${++uploads} is on its way)`;
    setTimeout(upload, 0, file, mark);
    return mark;
  };

  const addPictures = (files) => put(box, `${files.map(awaited).join("\n")}\n`);

  const embedded = (image) => {
    const data = image.getAttribute("src")?.match(/^data:image\/[\w+]+;base64,([\w+/=\s]+)$/)?.[1];
    if (data) return awaited(new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))]));
    notice("A picture in that text was not on the clipboard. Copy it by itself, or drop its file here.");
    return image.alt;
  };

  const converter = new TurndownService({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*", codeBlockStyle: "fenced", br: "" });
  // People paste their own Markdown too, and [[links]] must stay links.
  converter.escape = (text) => text;
  const rule = (filter, replacement) => converter.addRule("", { filter, replacement });

  // Google Docs and Word give shape by styles where a web page would use tags.
  rule(
    (node) => ["SPAN", "B"].includes(node.nodeName) && /font-weight|font-style/.test(css(node)) && !node.closest("h1, h2, h3, h4, h5, h6"),
    (content, node) => around((/font-weight:\s*(bold|[6-9]00)/.test(css(node)) ? "**" : "") + (/italic/.test(css(node)) ? "*" : ""))(content),
  );
  rule(["del", "s", "strike"], around("~~"));
  rule("mark", around("=="));
  rule("img", (_, image) => embedded(image));
  rule((node) => node.nodeName === "P" && node.parentNode.nodeName === "LI", (content) => content);
  rule((node) => /mso-list:\s*Ignore/i.test(css(node)), () => "");
  rule(
    (node) => node.nodeName === "P" && /mso-list:\s*l\d/.test(css(node)),
    (content, node) => {
      const depth = Number(css(node).match(/level(\d)/)?.[1] ?? 1) - 1;
      const bullet = node.querySelector("[data-css*=Ignore]")?.textContent.match(/^\d+\./)?.[0] ?? "-";
      return `\n${"    ".repeat(depth)}${bullet} ${content.trim()}\n`;
    },
  );
  rule(["td", "th"], (content) => `| ${content.trim().replace(/\s*\n\s*/g, " ").replaceAll("|", "\\|")} `);
  rule("tr", (content, row) => `${content}|\n${row === row.closest("table").rows[0] ? `${"|---".repeat(row.cells.length)}|\n` : ""}`);
  rule(["thead", "tbody", "tfoot"], (content) => content);

  const asMarkdown = (html) => {
    // The page's policy forbids styles even in HTML that is only parsed.
    const bare = html.replace(/<style[^]*?<\/style>/gi, "").replace(/<[^<>]+>/g, (tag) => tag.replace(/\sstyle=/gi, " data-css="));
    const { body } = new DOMParser().parseFromString(bare, "text/html");
    return body.querySelector(SHAPED) ? converter.turndown(body) : "";
  };

  box.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    const [html, plain] = ["text/html", "text/plain"].map((type) => event.clipboardData.getData(type));
    // Word adds a picture of whatever was copied, and a code editor colours Markdown as it is.
    const isPicture = files.length && (!plain.trim() || !html);
    const shaped = !isPicture && html && !types.includes("vscode-editor-data") && asMarkdown(html);
    if (isPicture || shaped) event.preventDefault();
    if (isPicture) addPictures([...files]);
    else if (shaped) put(box, shaped);
  });

  box.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    box.classList.add("dropping");
  });
  box.addEventListener("dragleave", () => box.classList.remove("dropping"));
  box.addEventListener("drop", (event) => {
    box.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    addPictures([...event.dataTransfer.files]);
  });

  chooser.addEventListener("change", () => {
    addPictures([...chooser.files]);
    chooser.value = "";
  });
};
