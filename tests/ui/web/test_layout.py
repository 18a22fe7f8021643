"""On every screen, the board, the question and its buttons are in view together."""

from page_table import PageChat, chromium

SCREENS = {
    "phone": (360, 640),
    "upright": (768, 1024),
    "sideways": (1024, 768),
    "zoomed": (640, 360),  # 1280 by 720 at 200%
    "upright, zoomed": (384, 512),
}
# Options, and how many first choices to take. German has the longest words.
TABLES = [
    ("", 1),
    ("what-am-i", 2),
    ("what-am-i --deck mixed --players Maximiliane,Ben,Cy,computer", 2),
    ("what-am-i --deck big", 1),
    ("color-it --players Ana --dice real", 0),
    ("color-it --variant 2 --players Maximiliane,Ben,computer,computer", 0),
    ("color-it --sheet house", 1),
]
FAULTS = """async () => {
  await new Promise(requestAnimationFrame);
  const faults = [], all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const name = (element) => element.textContent.trim().slice(0, 30) || element.className;
  for (const box of [document.documentElement, ...all("#talk")]) {
    if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1) faults.push("scrolls");
  }
  const least = { ".near .window": 24, ".near .sheet": 150, ".choices .choice": 40, "#commands .choice": 24,
                  ".question": 12, ".far": 12, ".die": 12 };
  for (const [selector, size] of Object.entries(least)) {
    for (const element of all(selector)) {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) faults.push(`outside: ${name(element)}`);
      else if (!element.contains(onTop) && !onTop.contains(element)) faults.push(`covered: ${name(element)}`);
      if (Math.min(width, height) < size) faults.push(`small: ${selector}`);
    }
  }
  for (const label of all(".name, .choices .words, .question p, .seat bdi")) {
    if (label.scrollWidth > label.clientWidth + 1) faults.push(`spills: ${name(label)}`);
    for (const word of label.firstChild?.data?.matchAll(/\\p{Script=Latin}+/gu) ?? []) {
      const range = new Range();
      range.setStart(label.firstChild, word.index);
      range.setEnd(label.firstChild, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (lines.some((line) => line.top - lines[0].top > line.height / 2)) faults.push(`broken: ${word[0]}`);
    }
  }
  return [...new Set(faults)];
}"""


def test_nothing_scrolls_or_is_covered_and_no_word_breaks():
    faults = {}
    with chromium() as browser:
        page = browser.new_page(reduced_motion="reduce", has_touch=True)
        for options, answers in TABLES:
            with PageChat(f"{options} --lang de --seed 3") as chat:
                for _ in range(answers):
                    chat.type(chat.turn.choices[0])
                page.goto(chat.url)
                page.wait_for_selector(".choices .choice")
                for screen, (width, height) in SCREENS.items():
                    page.set_viewport_size({"width": width, "height": height})
                    faults[options, screen] = page.evaluate(FAULTS)
    assert {where: found for where, found in faults.items() if found} == {}
