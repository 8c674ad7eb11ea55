"""Uses the app as a person does, through a browser, or as its scripts do, over HTTP."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from http.cookiejar import CookieJar
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from selectolax.lexbor import LexborHTMLParser
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

PATIENCE = 120
COMMAND = [sys.executable, "-m", "printer", "app", "--no-browser"]
# Each control that has no name, each picture with no words, and each text that is too pale.
UNUSABLE = """
const lightness = (colour) => {
  const [r, g, b] = colour.match(/[\\d.]+/g).map((each) => ((each / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
};
const ground = (node) => {
  const colour = getComputedStyle(node).backgroundColor;
  return colour.endsWith(", 0)") ? ground(node.parentElement) : colour;
};
return [...document.body.querySelectorAll("*")].filter((node) => node.checkVisibility()).filter((node) => {
  if (node.matches("input, select, textarea, progress")) return !node.labels?.length && !node.ariaLabel;
  if (node.matches("img")) return !node.hasAttribute("alt");
  if (![...node.childNodes].some((each) => each.nodeType == 3 && each.data.trim())) return false;
  const ratio = lightness(getComputedStyle(node).color) / lightness(ground(node));
  return Math.max(ratio, 1 / ratio) < 4.5;
}).map((node) => node.outerHTML);
"""  # noqa: E501


@contextmanager
def started(*command):
    """Gives the process of an app and its first address, and kills it afterwards."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http\S+", process.stdout.readline())[0]
        finally:
            process.kill()


class Answer(NamedTuple):
    status: int
    content: bytes
    headers: object
    # Where any redirects led.
    address: str

    @property
    def data(self):
        assert self.status == 200, self.content
        return json.loads(self.content)

    @property
    def page(self):
        return LexborHTMLParser(self.content.decode())

    @property
    def text(self):
        return " ".join(self.page.body.text().split())


class Client:
    """It has been let in, by way of the first address."""

    def __init__(self, first_address):
        self.first_address = first_address
        self.origin = f"http://{urlsplit(first_address).netloc}"
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
        self.ask(first_address.removeprefix(self.origin))

    def ask(self, path, body=None, headers=(), **query):
        address = self.origin + path + (f"?{urlencode(query, doseq=True)}" if query else "")
        own = {"Origin": self.origin} if body is not None else {}
        request = Request(address, body, own | dict(headers))
        try:
            response = self._opener.open(request, timeout=PATIENCE)
        except HTTPError as error:
            response = error
        with response:
            at = response.url.removeprefix(self.origin)
            return Answer(response.status, response.read(), response.headers, at)

    def post(self, path, form=(), **query):
        return self.ask(path, urlencode(dict(form)).encode(), **query)

    def drop(self, files, path="/files", form=(), **query):
        """`files` has each one's content, by its name."""
        parts = MultiDict(dict(form))
        for name, content in files.items():
            content = content.encode() if isinstance(content, str) else content
            parts.add("files", FileStorage(BytesIO(content), name))
        boundary, body = encode_multipart(parts)
        kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
        return self.ask(path, body, kind, **query)

    def printed(self, what, **query):
        """What the page of printing shows, once its job has ended."""
        job = self.post(f"/print/{what}", **query).data["job"]
        while not self.ask(job).data["ended"]:
            pass
        return self.ask(f"{job}/result")

    def pdfs(self, printed, folder):
        """Saves each of the files that a page of printing lists."""
        paths = []
        for number, link in enumerate(printed.page.css(".how a[download]")):
            paths.append(folder / f"{number}.pdf")
            paths[-1].write_bytes(self.ask(link.attributes["href"]).content)
        return paths


def has_browser():
    return bool(shutil.which("chromium") and shutil.which("chromedriver"))


def start_chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync no-proxy-server window-size=1300,1000"
    for flag in [
        *flags.split(),
        "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"user-data-dir={folder}",
    ]:
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


class Person:
    """Finds things by their words, and waits for them as someone watching would."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads
        where = {"behavior": "allow", "downloadPath": str(downloads)}
        driver.execute_cdp_cmd("Browser.setDownloadBehavior", where)

    def until(self, found):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [WebDriverException])
        return wait.until(lambda _: found())

    def script(self, expression):
        return self.until(lambda: self.driver.execute_script(f"return {expression}"))

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def sees(self, words, within="body"):
        self.until(lambda: words in self.driver.find_element("css selector", within).text)

    def _visible(self, path):
        found = self.driver.find_elements("xpath", path)
        return next((each for each in found if each.is_displayed()), None)

    def click(self, words):
        named = f'starts-with(normalize-space(), "{words}") or @aria-label="{words}"'
        path = f"//*[self::a or self::button or self::label or self::summary][{named}]"

        def clicked():
            found = self._visible(path)
            if found:
                self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", found)
                found.click()
            return found

        self.until(clicked)

    def box(self, label):
        control = "*[self::input or self::select or self::textarea]"
        inside = f'//label[starts-with(normalize-space(), "{label}")]//{control}'
        return self.until(lambda: self._visible(f'//{control}[@aria-label="{label}"] | {inside}'))

    def type(self, label, text):
        self.until(lambda: self.box(label).send_keys(Keys.CONTROL, "a", Keys.NULL, text) is None)

    def pick(self, label, words):
        Select(self.box(label)).select_by_visible_text(words)

    def choose_file(self, path):
        self.find("#chosen").send_keys(str(Path(path).resolve()))

    def pictures_have_come(self):
        waiting = "[...document.querySelectorAll('.art:empty, [aria-busy=true]')]"
        self.script(f"!{waiting}.some(each => each.checkVisibility())")
        in_view = "[...document.images].filter(each => each.loading != 'lazy' && each.src)"
        self.script(f"{in_view}.every(each => each.naturalWidth)")

    def download(self, words="Get the PDF"):
        before = set(self.downloads.iterdir())
        self.click(words)

        def arrived():
            new = set(self.downloads.iterdir()) - before
            return [path for path in new if path.suffix in (".pdf", ".zip")]

        (path,) = self.until(arrived)
        # The browser would put a later file of the same name in its place.
        (kept := self.downloads / str(len(before))).mkdir()
        return path.rename(kept / path.name)

    def script_errors(self):
        """A refusal is logged too, and is no error of a script's."""
        lines = [entry["message"] for entry in self.driver.get_log("browser")]
        return [line for line in lines if "Failed to load resource" not in line]
