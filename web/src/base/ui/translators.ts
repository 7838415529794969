/**
 * A browser's page translator swaps each text node for a `<font>` element. Preact goes on writing
 * to the node that was taken out, so prompts and scores would freeze. Here that node is put back
 * empty, and when Preact next changes or removes it, the stale translation goes.
 */
interface Translated {
  fonts: Element[];
  originals: Map<Text, string>;
}

const translated = new WeakMap<Node, Translated>();
const fontsAdded = ({ addedNodes }: MutationRecord) =>
  [...addedNodes].filter((node): node is Element => node.nodeName === "FONT");
const textsRemoved = ({ removedNodes }: MutationRecord) =>
  [...removedNodes].filter((node) => node instanceof Text);

function restore(parent: Node): void {
  const { fonts = [], originals = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const font of fonts) font.remove();
  for (const [text, original] of originals) text.data ||= original;
}

function keepOriginals(record: MutationRecord): void {
  const { target, nextSibling } = record;
  const kept: Translated = translated.get(target) ?? { fonts: [], originals: new Map() };
  translated.set(target, kept);
  kept.fonts.push(...fontsAdded(record));
  for (const text of textsRemoved(record).filter(({ parentNode }) => !parentNode)) {
    if (text.data) kept.originals.set(text, text.data);
    text.data = "";
    target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

export function surviveTranslators(root: Element): void {
  const observer = new MutationObserver((records) => {
    const swapped = new Set(records.filter((r) => fontsAdded(r).length).map((r) => r.target));
    // Undone last first, so that each node finds the neighbour that it had.
    for (const record of records.reverse()) {
      const { type, target } = record;
      if (swapped.has(target)) keepOriginals(record);
      else if (type === "characterData" && target.parentNode) restore(target.parentNode);
      else if (textsRemoved(record).length) restore(target);
    }
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
