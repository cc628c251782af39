"""Finding a Chromium for the browser tests. Run as a program, it installs one if it must."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

OWN_BROWSERS = Path(__file__).parents[2] / ".tools" / "browsers"
MISSING = (
    "The browser tests are SKIPPED, because no Chromium that starts was found or could be"
    " installed. Install Chrome or Chromium, or set TEXARKANA_CHROMIUM to its path."
)
_NAMES = (
    "chromium-headless-shell",  # it opens a page sooner than the whole browser does
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Each window would otherwise start two more processes, for an address bar that nobody sees. The
# switch replaces Playwright's own, so the last three are repeated from that.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,HttpsUpgrades,PaintHolding,DestroyProfileOnBrowserClose"
)
# A test is over before optimising the static site's Python has paid for itself.
UNOPTIMISED = "--js-flags=--liftoff-only"


def find():
    own = OWN_BROWSERS.glob("chromium*/*/*headless*shell*")
    for name in (os.environ.get("TEXARKANA_CHROMIUM", ""), *_NAMES, *own):
        path = shutil.which(name)
        # One can be present and still not start, for want of a library.
        if path and subprocess.run([path, "--version"], capture_output=True).returncode == 0:
            return path
    return None


def launch(playwright, path):
    # The name gives a plain-HTTP origin that is not localhost, without leaving this computer.
    names = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
    flags = [names, "--no-proxy-server", f"--disable-features={_UNWANTED}", UNOPTIMISED]
    return playwright.chromium.launch(executable_path=path, args=flags)


def install():
    print("Downloading a Chromium for the browser tests.", flush=True)
    subprocess.run(
        [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"],
        env=os.environ | {"PLAYWRIGHT_BROWSERS_PATH": str(OWN_BROWSERS)},
        capture_output=True,
    )


if __name__ == "__main__" and not find():
    install()
    if not find():
        print(MISSING)
