"""From a change in the page until the page shows its result, pauses for typing included."""

import os
import statistics
from itertools import cycle, islice

from benchmarks.tools import row
from tests.tools import chromium, serving

CHANGE = """([selector, value, watched]) => new Promise((resolve) => {
  const control = document.querySelector(selector), start = performance.now();
  const shown = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  new MutationObserver(shown).observe(document.querySelector(watched), { childList: true });
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
})"""
FETCH = "async () => { const start = performance.now(); await fetch('/'); return performance.now() - start; }"


def measure(folder):
    with serving(env=os.environ | {"FABGEN_CACHE": str(folder)}) as address, chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        page.get_by_role("button", name="Cut the games").click()
        page.wait_for_selector("#check.passed", timeout=120_000)
        baseline = f"fetching the page: {statistics.median(page.evaluate(FETCH) for _ in range(9)):.0f} ms"

        def median(selector, values, watched):
            times = [page.evaluate(CHANGE, [selector, str(value), watched]) for value in values]
            return f"{statistics.median(times):.0f} ms"

        machines = islice(cycle(["k40", "glowforge", "generic"]), 12)
        row("studio: another machine", median('[id="machine.name"]', machines, "#picture"), baseline)
        row("studio: a typed board size", median('[id="board.size"]', range(425, 436), "#picture"), baseline)
        page.get_by_role("button", name="Letters").first.click()
        page.wait_for_selector("#rating .chart", timeout=120_000)
        row(
            "studio: an edited count is roughly rated",
            median('[aria-label="Count of Q"]', range(2, 13), "#rating"),
            baseline,
        )
        page.locator("#view").select_option("bookworms/sheet-01")
        page.wait_for_selector("#layer-cut")
        kerfs = [step / 100 for step in range(10, 21)]
        row("studio: a typed kerf, with a sheet on show", median('[id="material.kerf"]', kerfs, "#picture"), baseline)

        for name in ("Another job", "Print the games"):
            page.get_by_role("button", name=name).click()
        page.wait_for_selector("#picture image")
        cards = islice(cycle(["poker", "mini", "square"]), 12)
        row("studio: another size of printed card", median('[id="print.card"]', cards, "#picture"), baseline)
