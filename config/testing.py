"""Settings for tests, Haint's own and those of a game that is installed beside it."""

import atexit
import os
import shutil
import tempfile

# Tests never touch a real install, whatever the environment says.
os.environ["HAINT_DATA"] = tempfile.mkdtemp(prefix="haint-test-")
atexit.register(shutil.rmtree, os.environ["HAINT_DATA"], ignore_errors=True)
os.environ["DATABASE_URL"] = os.environ.get("HAINT_TEST_DATABASE_URL", "")
os.environ.pop("HAINT_URL", None)
os.environ["HAINT_TEST_DISCORD"] = ""
# Playwright keeps an event loop running in the thread that the tests use.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from config.settings import *  # noqa: E402, F403

STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
MOVES_A_MINUTE = 1_000_000
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
