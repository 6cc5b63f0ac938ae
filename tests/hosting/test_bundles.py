import re

from config.bundles import minified
from sagas.screens import bundles


def test_an_empty_custom_property_keeps_its_space(tmp_path):
    file = tmp_path / "themes.css"
    file.write_text("/* Why. */\n:root { --a: ; --b: initial; --c: !important; --d: ; }")
    assert minified(file) == ":root{--a: ;--b:initial;--c: !important;--d: }"


def test_no_bundled_script_has_a_template_inside_a_template():
    """rjsmin would take the inner one for code, and drop its spaces."""
    ours = [f for f in bundles.sources()["bundles/haint.js"] if not f.name.endswith(".min.js")]
    assert ours
    assert [file.name for file in ours if re.search(r"\$\{[^}]*`", file.read_text("utf-8"))] == []
