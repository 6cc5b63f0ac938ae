"""What a row's text can hold: `[[1d6]]` to roll dice, and `[[Name]]` to roll on another table."""

import re

MARK = re.compile(r"\[\[([^\[\]]{1,300})\]\]")
DICE = (
    r"(?<![\w.-])[0-9]{0,3}[dD](?:[0-9]{1,4}|%)"
    r"(?: ?[+−-] ?(?:[0-9]{0,3}[dD])?[0-9]{1,4}){0,3}(?: ?[x×*] ?[0-9]{1,6}(?:,000){0,2})?(?!\w)"
)
FOUNDRY_ROLL = re.compile(
    r"\[\[(?:/\w{1,12} )?(?P<roll>(?:[^\[\]#]|\[[\w ]{1,30}\]){1,100})(?:#[^\[\]]{0,200})?\]\]"
    r"(?:\{(?P<label>[^{}]{0,200})\})?"
)
FOUNDRY_LINK = re.compile(
    r"@(?P<kind>\w{1,20})\[(?P<target>[^\[\]]{0,200})\](?:\{(?P<label>[^{}]{0,200})\})?"
)
FOUNDRY_ID = re.compile(r"[A-Za-z0-9]{16}")
# Obsidian's Dice Roller writes `dice: 1d6` and `dice: [[Note^table]]`.
OBSIDIAN_ROLL = re.compile(
    rf"(?P<quoted>`)?dice(?:-mod|\+)?: ?"
    rf"(?P<roll>\[\[[^\[\]]{{1,300}}\]\]|(?(quoted)[^`\[\]]{{1,100}}(?=`)|{DICE}))`?"
)
ANY_DICE = re.compile(r"(?<![^\W\d])d(?:[0-9]|%|f\b)", re.IGNORECASE)
# Foundry's "d6x" and "d6x>4" explode.
FOUNDRY_EXPLODES = re.compile(r"(?<=[0-9])x(?![ 0-9a-z(])")


def tidy(text: str) -> str:
    """With Foundry's and Obsidian's rolls and links written in Haint's way."""
    text = OBSIDIAN_ROLL.sub(lambda roll: f"[[{roll['roll'].strip('[]')}]]", text)
    return FOUNDRY_LINK.sub(_link, FOUNDRY_ROLL.sub(_roll, text))


def key(name: str) -> str:
    """The same for "Road sign", "road-sign" and "Roads^road-sign|the sign"."""
    return " ".join(re.findall(r"[^\W_]+", target(name).replace("’", "'").casefold()))


def target(link: str) -> str:
    return link.partition("|")[0].rpartition("^")[2].strip()


def _roll(found: re.Match[str]) -> str:
    roll, label = re.sub(r"\[[\w ]*\]", "", found["roll"]).strip(), found["label"] or ""
    if not ANY_DICE.search(roll):
        return found[0]
    roll = FOUNDRY_EXPLODES.sub("!", roll)
    if roll in label:
        return label.replace(roll, f"[[{roll}]]", 1)
    return f"[[{roll}]] {label}".strip()


def _link(found: re.Match[str]) -> str:
    path = f"{found['kind']}.{found['target']}"
    *kinds, last = path.partition("#")[0].split(".")
    name = found["label"] or ("" if FOUNDRY_ID.fullmatch(last) else last)
    if not name:
        return f"(a link to Foundry's {kinds[-1]})"
    return f"[[{name}]]" if "RollTable" in kinds else name
