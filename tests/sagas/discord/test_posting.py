import gzip
import logging
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from games.common.discord import PostsFailing
from games.engine import Note
from sagas.archive import deleting, exports
from sagas.discord import courier, posts, sending
from sagas.models import Webhook
from sagas.pictures import storing
from tests.support.stand_ins import HANG, TOKEN, WEBHOOK, Discord

EVERYTHING = {"recaps": "on", "handouts": "on", "rolls": "on"}


@pytest.fixture
def discord(cast, settings):
    """A channel that has had its greeting."""
    with Discord() as stand_in:
        settings.DISCORD = stand_in.url
        cast.player.tap("say", text="d6 from before")
        choose(cast, webhook=WEBHOOK, **EVERYTHING)
        deliver()
        assert stand_in.texts == ["Haint now posts recaps, handouts and public rolls to Discord"]
        stand_in.posts.clear()
        stand_in.paths.clear()
        yield stand_in


def choose(cast, **typed):
    return cast.gm.post(f"{cast.gm.url}webhook", typed)


def deliver(rounds=6):
    one = courier.Courier()
    for _ in range(rounds):
        one.make_a_round()
        one.finish()


def deliver_later():
    Webhook.objects.exclude(next_try=None).update(next_try=timezone.now())
    deliver()


def seconds_to_wait():
    return (Webhook.objects.get().next_try - timezone.now()) / timedelta(seconds=1)


def warnings(cast):
    return [prompt.title for prompt in cast.table.saga.all(PostsFailing)]


def hand_out(cast, name, to=None, **fields):
    page = cast.table.put(Note(name=name, audience=[], **fields))
    cast.gm.tap("hand_out_page", subject=page, **({"to": [to.seat]} if to else {}))
    return page


def test_public_rolls_go_together_with_mentions_off_and_as_plain_text(cast, discord):
    cast.player.tap("say", text="2d6 for @everyone, *really*")
    cast.other.tap("say", text="d20")
    deliver()
    [post] = discord.posts
    assert post["allowed_mentions"] == {"parse": []}
    assert post["content"].startswith("**Ana rolls 2d6")
    assert all(text in post["content"] for text in (r"\*really\*", "**Ben rolls"))
    assert discord.paths == [f"/api/webhooks/123456789/{TOKEN}?wait=true"]


def test_nothing_goes_that_some_player_may_not_see(cast, discord):
    for roller in cast.gm, cast.player:
        roller.tap("say", {"text": "d6", "_secret": "on"})
    cast.player.tap("whisper", to=cast.other.seat, text="Psst")
    cast.player.tap("say", text="Only a note")
    hand_out(cast, "For Ana alone", to=cast.player)
    cast.gm.tap("hide_page", subject=hand_out(cast, "Hidden again"))
    hand_out(cast, "Undone")
    cast.gm.tap("undo", entry=cast.newest)
    deliver()
    assert not discord.paths


def test_a_handout_goes_with_its_picture_and_without_the_gms_part(cast, discord):
    Image.new("RGB", (40, 30), "red").save(file := BytesIO(), "PNG")
    file.seek(0)
    ref, notes = storing.store(cast.saga.pk, file), "Meet me. %% It is a trap. %%"
    hand_out(cast, "The letter", notes=notes, gm_notes="Forged", portrait=ref)
    deliver()
    assert discord.texts == ["## The letter\nMeet me.", ""]
    [upload] = discord.pictures
    assert storing.fetch(cast.saga.pk, ref, "medium").data in upload


def test_a_picture_handed_out_from_tonights_note_goes(cast, discord):
    Image.new("RGB", (40, 30), "red").save(file := BytesIO(), "PNG")
    file.seek(0)
    cast.gm.tap("hand_out_picture", picture=storing.store(cast.saga.pk, file), name="The sigil")
    deliver()
    assert (discord.texts, len(discord.pictures)) == (["## The sigil", ""], 1)


def test_a_published_recap_goes(cast, discord):
    cast.gm.tap("start_session")
    cast.gm.tap("edit", record="session-1", field="recap", value="The mill burned. %% Earl did. %%")
    cast.gm.tap("publish_recap")
    deliver()
    [text] = discord.texts
    assert ("The mill burned." in text, "Earl" in text) == (True, False)


def test_only_what_the_gm_chose_goes_and_the_table_is_told(cast, discord):
    choose(cast, recaps="on")
    cast.player.tap("say", text="d6")
    hand_out(cast, "The letter")
    deliver()
    assert discord.texts == ["Haint now posts recaps to Discord"]
    assert discord.texts[0] in cast.player.read("chronicle")


def test_long_text_is_split_and_a_failure_half_way_repeats_nothing(cast, discord):
    paragraphs = [f"Part {number}: {'word ' * 300}end" for number in range(3)]
    hand_out(cast, "The will", notes="\n\n".join(paragraphs))
    discord.answers += [[200], [500]]
    deliver()
    deliver_later()
    assert discord.texts == [f"## The will\n{paragraphs[0]}", *paragraphs[1:]]


@given(st.lists(st.tuples(st.sampled_from(["a", "🎲", " ", "\n", "ab "]), st.integers(1, 2500))))
def test_splitting_loses_no_word_and_leaves_no_part_empty_or_too_long(runs):
    text = "".join(piece * times for piece, times in runs[:8])
    parts = list(posts.split(text))
    assert all(0 < len(part.encode("utf-16-le")) <= 4000 for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


@pytest.mark.parametrize(
    "address",
    [
        "",
        "http://discord.com/api/webhooks/1/abc",
        "https://discord.com.example.org/api/webhooks/1/abc",
        "https://discord.com@example.org/api/webhooks/1/abc",
        "https://notdiscord.com/api/webhooks/1/abc",
        "https://discord.com:8443/api/webhooks/1/abc",
        "https://discord.com/api/webhooks/1/abc/../../users",
        "https://discord.com/channels/1/2",
    ],
)
def test_only_discords_own_webhooks_are_accepted(cast, address):
    assert "not a Discord webhook" in choose(cast, webhook=address, **EVERYTHING).text
    assert not Webhook.objects.exists()


def test_an_older_address_and_a_threads_are_accepted(cast, discord):
    choose(cast, webhook=" https://ptb.discordapp.com/api/v10/webhooks/1/a?thread_id=7", rolls="on")
    deliver()
    assert discord.paths == ["/api/webhooks/1/a?thread_id=7&wait=true"]


def test_a_redirect_is_not_followed(cast, discord):
    discord.answers.append([307, ("Location", f"{discord.url}/elsewhere")])
    cast.player.tap("say", text="d6")
    deliver()
    assert (len(discord.paths), discord.posts) == (1, [])


@pytest.mark.parametrize(
    "answer",
    [
        [429, ("Retry-After", "40")],
        [200, ("X-RateLimit-Remaining", "0"), ("X-RateLimit-Reset-After", "39.9")],
    ],
)
def test_discord_is_left_alone_for_as_long_as_it_asks(cast, discord, answer):
    discord.answers.append(answer)
    for roller in cast.player, cast.other:
        roller.tap("say", text="d6")
        deliver()
    assert (len(discord.paths), warnings(cast)) == (1, [])
    assert 20 < seconds_to_wait() <= 40
    deliver_later()
    assert ["".join(discord.texts).count(name) for name in ("Ana", "Ben")] == [1, 1]


@pytest.mark.parametrize("answer", [[502], [HANG]])
def test_the_gm_is_told_while_posts_are_failing_and_none_is_lost(
    cast, discord, monkeypatch, answer
):
    discord.answers += [answer] * 3
    cast.player.tap("say", text="d6")
    with monkeypatch.context() as briefly:
        briefly.setattr(sending, "TIMEOUT_SECONDS", 0.5)
        for told in [], [], [courier.FAILING]:
            deliver_later()
            assert warnings(cast) == told
    assert [courier.FAILING in one.read() for one in (cast.gm, cast.player)] == [True, False]
    deliver_later()
    assert (len(discord.posts), warnings(cast)) == (1, [])


def test_while_discord_hangs_moves_go_on_and_no_other_server_sends_the_same(cast, discord):
    discord.answers.append([HANG])
    cast.player.tap("say", text="d6")
    (hanging := courier.Courier()).make_a_round()
    assert cast.other.tap("say", text="d6").status_code == 204
    deliver()
    discord.closing.set()
    hanging.finish()
    assert (len(discord.paths), discord.posts) == (1, [])


def test_a_webhook_that_discord_no_longer_knows_is_never_tried_again(cast, discord):
    discord.answers.append([404])
    for _ in range(2):
        cast.player.tap("say", text="d6")
        deliver_later()
    assert (len(discord.paths), warnings(cast)) == (1, [courier.STOPPED])
    cast.gm.tap("look_into_posts", prompt=cast.table.saga.all(PostsFailing)[0])
    assert ">failing<" in cast.gm.read("discord")
    choose(cast, webhook=WEBHOOK, rolls="on")
    assert ">connected<" in cast.gm.read("discord")


def test_one_refused_post_does_not_hold_up_the_rest(cast, discord):
    discord.answers.append([400])
    for name in "The first", "The second":
        hand_out(cast, name)
    deliver()
    assert (discord.texts, warnings(cast)) == (["## The second"], [courier.SKIPPED])


def test_the_webhook_is_in_no_log_export_or_screen(cast, discord, caplog):
    caplog.set_level(logging.DEBUG)
    discord.answers += [[500], [404]]
    cast.player.tap("say", text="d6")
    for _ in range(2):
        deliver_later()
    exports.write_saga(file := BytesIO(), cast.saga)
    shown = [cast.gm.read("discord"), cast.player.read("chronicle"), caplog.text]
    assert TOKEN not in "".join(shown) + gzip.decompress(file.getvalue()).decode()
    assert cast.player.get(f"{cast.player.url}discord").status_code == 404


@pytest.mark.parametrize("how", ["disconnected", "archived", "deleted"])
def test_a_webhook_can_be_forgotten(cast, discord, how):
    cast.player.tap("say", text="d6")
    cast.gm.post(f"{cast.gm.url}shelve", {"as": how})
    choose(cast, disconnect="on")
    deliver()
    if how == "deleted":
        deleting.destroy(cast.saga)
    assert (Webhook.objects.exists(), discord.paths) == (False, [])
