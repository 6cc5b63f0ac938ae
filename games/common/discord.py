"""What the table is told of its Discord channel. The webhook itself is kept out of the records."""

from games.engine import GM, GM_ONLY, HAINT, Play, Prompt, move


class PostsFailing(Prompt, kind="PostsFailing"):
    """Stays on the GM's screen until it is dismissed, or Discord takes posts again."""


@move("Post to Discord", by=HAINT, final=True)
def choose_posts(play: Play, sorts: str = "") -> None:
    """Everyone is told, since it is their rolls that leave the table."""
    play.title = f"Haint now posts {sorts or 'nothing'} to Discord"


@move("Discord is failing", by=HAINT, final=True)
def report_posts(play: Play, trouble: str = "") -> None:
    """With no `trouble`, it is over."""
    play.remove_all(PostsFailing)
    play.keep_between(GM_ONLY)
    play.title, play.quiet = trouble or "Discord takes posts again", True
    if trouble:
        play.add(PostsFailing(title=trouble))


@move("Look into it", by=GM, final=True)
def look_into_posts(play: Play, prompt: PostsFailing) -> None:
    play.keep_between(GM_ONLY)
    play.title = prompt.title
    play.turn_to("discord")
