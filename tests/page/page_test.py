"""Works shared pages in headless Chromium, and compares what they show with `trace` and `solve`.

Usage: page_test.py PROGRAM ASSETS
"""

import csv
import json
import random
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

PROGRAM = sys.argv[1]
ASSETS = Path(sys.argv[2])
SCENES = ASSETS / "scenes"


def astarlab(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, text=True, check=False)


def node_of(row):
    return row.get("node") or f"({row['x']}, {row['y']})"


class SharedPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = webdriver.ChromeOptions()
        # Chromium's sandbox cannot start as root, or in most containers.
        for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage", "--disable-background-networking"):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        cls.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.use_screen(1280, 760, phone=False)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def use_screen(self, width, height, phone):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": phone}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})

    def share(self, *arguments):
        page = self.folder / "page.html"
        finished = astarlab("share", *arguments, "-o", page)
        self.assertEqual(finished.returncode, 0, finished.stderr)
        self.browser.get("about:blank")
        self.browser.get(page.as_uri())
        WebDriverWait(self.browser, 30).until(lambda _: self.all("main"))
        return page

    def trace(self, *arguments):
        astarlab("trace", *arguments, "-o", self.folder / "trace.csv")
        with open(self.folder / "trace.csv", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.all(selector)[0].get_attribute("textContent")

    def press(self, key):
        webdriver.ActionChains(self.browser).send_keys(key).perform()

    def button(self, name):
        return self.browser.find_element(By.XPATH, f'//button[.="{name}" or @aria-label="{name}"]')

    def tap(self, element):
        x, y = self.browser.execute_script(
            "arguments[0].scrollIntoView({block: 'center'}); const box = arguments[0].getBoundingClientRect();"
            "return [box.x + box.width / 2, box.y + box.height / 2]", element)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def test_each_step_shows_the_node_and_the_numbers_of_the_trace(self):
        puzzle = self.folder / "puzzle.json"
        puzzle.write_text('{"version": 2, "puzzle": {"start": "312687540", "goal": "012345678"}}')
        for scene in (SCENES / "1-detour.json", SCENES / "28-romania.json", SCENES / "31-hexes.json", puzzle):
            with self.subTest(scene.name):
                self.share(scene)
                self.press(Keys.HOME)
                rows = self.trace(scene)[:20]
                self.assertGreater(len(rows), 5)
                for row in rows:
                    self.press(Keys.ARROW_RIGHT)
                    self.assertIn(node_of(row), self.text(".inspector h3"))
                    shown = [float(word) for word in self.text(".inspector .sum").split() if word[0].isdigit()]
                    for number, name in zip(shown, "fgh", strict=True):
                        self.assertAlmostEqual(number, float(row[name]), delta=0.006)
                self.press(Keys.ARROW_LEFT)
                self.assertIn(node_of(rows[-2]), self.text(".inspector h3"))
                self.press(Keys.END)
                self.assertEqual(self.text(".banner strong").rstrip("."), astarlab("solve", scene).stdout.splitlines()[0])

    def test_it_plays_to_the_end_and_shows_the_tree_and_the_table(self):
        self.share(SCENES / "28-romania.json")
        self.press(Keys.HOME)
        self.press(" ")
        WebDriverWait(self.browser, 60).until(lambda _: "Optimal: cost 418" in self.text(".banner"))
        self.button("Table").click()
        expanded = [cell.text for cell in self.all(".frontier td:nth-child(2)")][1:]
        self.assertEqual(expanded, [row["node"] for row in self.trace(SCENES / "28-romania.json")])
        self.button("Tree").click()
        self.assertIn("Timisoara", self.text(".stage"))

    def test_a_comparison_has_a_verdict_for_each_side(self):
        self.share(SCENES / "28-romania.json", "--versus", "algorithm=greedy")
        self.press(Keys.END)
        self.assertEqual([each.text.rstrip(".") for each in self.all(".banner strong")],
                         ["Optimal: cost 418", "7.7% above the optimum of 418"])

    def test_a_student_predicts_by_touch_on_a_phone(self):
        self.use_screen(360, 740, phone=True)
        self.share(SCENES / "28-romania.json", "--predict")

        def pick(name):
            self.tap(next(each for each in self.all(".choices b") if each.text == name))
            WebDriverWait(self.browser, 10).until(lambda _: name in self.text(".predicting .feedback"))

        pick("Arad")
        pick("Zerind")
        self.assertRegex(self.text(".predicting .feedback"), "Not Zerind.*lowest G.*449")
        for row in self.trace(SCENES / "28-romania.json")[1:]:
            pick(row["node"])
        self.assertEqual(self.text(".predicting .score"), "Score: 5 of 6 right at the first try.")

    def test_every_lesson_fits_a_phone_and_its_questions_are_marked(self):
        self.use_screen(360, 740, phone=True)
        for lesson in sorted((ASSETS / "lessons").iterdir()):
            self.share(lesson)
            for page in json.loads(lesson.read_text(encoding="utf-8"))["pages"]:
                with self.subTest(page["title"]):
                    self.assertEqual(self.text(".words h2"), page["title"])
                    self.assertLessEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 360)
                    if "question" in page:
                        self.answer(page["question"])
                self.press(Keys.PAGE_DOWN)

    def answer(self, question):
        if "number" in question:
            field = self.all(".question input")[0]
            field.send_keys(f"{question['number']}\n")
            self.browser.execute_script("arguments[0].blur()", field)
            self.assertEqual(self.text(".question .feedback"), "Right. " + question["why"])
        for reply, button in zip(question.get("replies", []), self.all(".question > button")):
            self.browser.execute_script("arguments[0].click()", button)
            self.assertEqual(self.text(".question .feedback"), ("Right. " if reply.get("correct") else "No. ") + reply["why"])

    def test_users_text_stays_text(self):
        markup = '</script><img id="x"><!-- {title} &amp;'
        graph = {"nodes": [{"name": "<i id=x>", "at": [0, 0]}, {"name": "B", "at": [3, 0]}],
                 "edges": [{"from": "<i id=x>", "to": "B", "cost": 1}]}
        scene = {"version": 2, "title": markup, "note": markup, "graph": graph, "start": "<i id=x>", "goal": "B"}
        (self.folder / "a.json").write_text(json.dumps(scene))
        self.share(self.folder / "a.json")
        self.assertEqual([self.text("h1"), self.text(".words p")], [markup, markup])
        self.assertIn("<i id=x>", self.text(".stage"))
        self.assertEqual(self.all("#x"), [])

    def test_a_classroom_map_is_small_and_a_huge_run_is_refused(self):
        chance = random.Random(1)
        cells = "S" + "".join("#" if chance.random() < 0.1 else "." for _ in range(598)) + "G"
        (self.folder / "a.txt").write_text("\n".join(cells[at:at + 30] for at in range(0, 600, 30)))
        page = self.share(self.folder / "a.txt", "--algorithm", "dijkstra", "--predict")
        self.assertLess(page.stat().st_size, 300_000)
        refused = astarlab("share", SCENES / "30-puzzle.json", "--heuristic", "misplaced", "-o", self.folder / "b.html")
        self.assertEqual(refused.returncode, 2)
        self.assertIn("at most 2,000", refused.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:])
