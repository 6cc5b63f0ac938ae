"""Programs that some tests need. Without one they skip, which CI counts as a failure.

Run as a module, this prints the Debian packages that would supply those missing.
"""

import os
import shutil
from pathlib import Path

import pytest


def program(*names):
    debians_postgres = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    path = os.pathsep.join([*debians_postgres, os.environ["PATH"], "/usr/sbin"])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


def chromium():
    """None leaves it to Playwright's own download, if there is one."""
    # The shell comes first, since it draws none of a browser's own windows and so is much quicker.
    names = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
    return os.environ.get("CHROMIUM") or program(*names)


def firefox():
    return program("firefox-esr", "firefox")


if __name__ == "__main__":
    found = {
        "chromium-headless-shell": chromium(),
        "firefox-esr": firefox(),
        "postgresql": program("initdb"),
        "nginx-light": program("nginx"),
        "openssl": program("openssl"),
    }
    print(*(package for package, path in found.items() if not path))
