"""What a page looks like, as numbers."""

BOXES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return [left, top, right, bottom];
})"""

# Text may lie beyond the edge of what scrolls, but not beyond any other edge, nor out of a button.
UNREADABLE = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faults = [];
  for (let text; (text = walker.nextNode()); ) {
    const holder = text.parentElement;
    const range = new Range();
    range.selectNode(text);
    const ink = range.getBoundingClientRect();
    if (!text.data.trim() || !ink.width || holder.closest(".spoken, .card")) continue;
    if (holder.closest(".under-podium h2, details:not([open]) > :not(summary)")) continue;
    if (parseFloat(getComputedStyle(holder).fontSize) < 11) faults.push(`small: ${text.data}`);
    const slack = ink.height / range.getClientRects().length / 5;
    let [across, down] = [true, true];
    for (let box = holder; box && box !== root.parentElement; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      across &&= !box.matches(".scrolls");
      if (overflowX === "visible" && !box.matches(".button, th, td, body")) continue;
      const top = edge.top - box.scrollTop;
      const bottom = overflowY === "auto" ? Infinity : edge.bottom;
      const wide = across && (ink.left < edge.left - 1 || ink.right > edge.right + 1);
      const tall = down && (ink.top < top - slack || ink.bottom > bottom + slack);
      if (wide || tall) faults.push(`cut: ${text.data}`);
      down &&= overflowY !== "auto";
    }
  }
  // The podium shows that heading in its place, as generated content, which has no text node.
  for (const shown of root.querySelectorAll(".podium b")) {
    const [ink, edge] = [shown, shown.closest(".podium")].map((e) => e.getBoundingClientRect());
    const tall = ink.top < edge.top - 1 || ink.bottom > edge.bottom + 1;
    if (tall || shown.scrollWidth > edge.width + 1) faults.push(`cut: ${shown.dataset.text}`);
  }
  return faults;
}"""


def resize(visitor, size):
    visitor.page.set_viewport_size({"width": size[0], "height": size[1]})
    # One frame lays the table out, and the next fits the names to it.
    for _ in range(2):
        visitor.page.wait_for_function(
            "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30, true)))"
        )


def unreadable(visitor, size):
    """The text that is cut off, or under 11 px, in a window of this size."""
    resize(visitor, size)
    return visitor.page.evaluate(UNREADABLE)


def style(locator, name, pseudo=None):
    return locator.evaluate(
        "(element, [name, pseudo]) => getComputedStyle(element, pseudo).getPropertyValue(name)",
        [name, pseudo],
    )
