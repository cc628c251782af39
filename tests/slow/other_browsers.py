"""Firefox and WebKit at a phone's width, through WebDriver. Playwright needs its own builds."""

import json
import os
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.people import PHONE
from tests.slow.installing import NEWEST, needed
from tests.waiting import accepts, eventually

# Otherwise the window's own toolbar keeps it wider than a phone.
NARROW_TOOLBAR = "headerbar *,toolbar *,entry,button{min-width:0;padding:0;margin:0;border:0}"
# With no graphics card compositing is slow, and optimising is turned off as in Chromium.
PLAINLY = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
# The spot that was last tapped is covered for a moment, so wait until the button can be reached.
IN_REACH = """
const [button] = arguments;
button.scrollIntoView({block: 'center'});
const {x, y, width, height} = button.getBoundingClientRect();
const covered = [...document.querySelectorAll('.cover')].some((each) => each.style.display);
const still = button.lastSeenAt === `${x} ${y}`;
button.lastSeenAt = `${x} ${y}`;
const [across, down] = [x + width / 2, y + height / 2];
return still && !covered && button.contains(document.elementFromPoint(across, down));
"""
# Until then the page may scroll by itself, and WebDriver would press where the button was.
SECONDS_AFTER_A_TAP = 0.8


class Phone:
    """Finds things by what they read, as `Person` does."""

    def __init__(self, driver):
        self.driver = driver

    def _wait_for(self, look, what, seconds=30):
        patience = WebDriverWait(self.driver, seconds, 0.1, ignored_exceptions=[WebDriverException])
        return patience.until(lambda _: look(), what)

    def sees(self, text, seconds=30):
        # While a tab is still opening, a script gives no answer.
        shown = f"document.body.innerText.includes({json.dumps(text)})"
        self._wait_for(lambda: self.evaluate(shown), text, seconds)
        return self

    def tap(self, words):
        return self._press_first("xpath", f'//button[starts-with(normalize-space(), "{words}")]')

    def pick_a_card(self):
        return self._press_first("css selector", ".own .hand button")

    def _press_first(self, by, where):
        def in_reach():
            for button in self.driver.find_elements(by, where):
                if button.is_displayed() and button.get_attribute("aria-disabled") != "true":
                    return self.driver.execute_script(IN_REACH, button) and button
            return False

        self._wait_for(in_reach, where).click()
        time.sleep(SECONDS_AFTER_A_TAP)
        return self

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("network.dns.localDomains", "table.test")
    options.set_preference("javascript.options.wasm_optimizingjit", False)  # as in Chromium
    port, bidi_port = _free_port(), _free_port()
    command = [needed("geckodriver", NEWEST), f"--port={port}", f"--websocket-port={bidi_port}"]
    with _running(command, {"HOME": str(home)}, port), _driven(port, options) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield Phone(driver)


@contextmanager
def webkit(home):
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    if not browser:
        pytest.skip("No WebKitGTK; .ci/run installs it.")
    style = home / ".config" / "gtk-3.0" / "gtk.css"
    style.parent.mkdir(parents=True)
    style.write_text(NARROW_TOOLBAR)
    inspector, port = _free_port(), _free_port()
    target = f"127.0.0.1:{inspector}"
    with ExitStack() as stack:
        screen = stack.enter_context(_running([needed("Xvfb"), "-displayfd", "1"], {}))
        env = {"HOME": str(home), "DISPLAY": f":{screen.stdout.readline().strip()}"}
        inspected = env | PLAINLY | {"WEBKIT_INSPECTOR_SERVER": target}
        stack.enter_context(_running([browser, "--automation"], inspected, inspector))
        command = [needed("WebKitWebDriver"), f"--port={port}", f"--target={target}"]
        stack.enter_context(_running(command, env, port))
        driver = stack.enter_context(_driven(port, webdriver.WebKitGTKOptions()))
        driver.set_window_size(PHONE["width"], PHONE["height"])
        yield Phone(driver)


def _driven(port, options):
    connection = RemoteConnection(client_config=ClientConfig(f"http://127.0.0.1:{port}"))
    return webdriver.Remote(connection, options=options)


@contextmanager
def _running(command, env, port=None):
    """With a port, it waits until the program listens there. Without, its output can be read."""
    output = subprocess.DEVNULL if port else subprocess.PIPE
    with subprocess.Popen(command, env=os.environ | env, stdout=output, text=True) as process:
        try:
            if port:
                eventually(lambda: accepts(port))
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return unused.getsockname()[1]
