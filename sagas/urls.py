from django.contrib.auth.views import LogoutView
from django.urls import include, path

from sagas.views import (
    accounts,
    archive,
    box,
    co_gms,
    demos,
    discord,
    door,
    downloads,
    home,
    moves,
    pictures,
    roll_cards,
    screens,
)

# The stream has a route of its own beside these: see `config.asgi`.
at_a_seat = [
    path("", screens.show),
    path("moves/<slug:name>", moves.make),
    path("landed", moves.landed),
    path("older/<slug:before>", screens.show_older),
    path("reading", box.read),
    path("roll/<slug:entry>", roll_cards.show_card),
    path("rerolls/<slug:entry>", roll_cards.show_rerolls),
    path("find", screens.find),
    path("door", door.change_door),
    path("show-on-a-display", door.add_display),
    path("demo-phone", demos.try_on_a_phone),
    path("throw-away", demos.throw_away),
    path("invite-a-co-gm", co_gms.invite),
    path("remove-co-gm/<slug:other>", co_gms.remove),
    path("hand-over/<slug:other>", co_gms.hand_over),
    path("webhook", discord.change_webhook),
    path("shelve", archive.shelve),
    path("export", archive.export),
    path("copy-table/<slug:key>", archive.copy_table),
    path("recap/<int:number>", downloads.download_recap),
    path("csv/<slug:key>", downloads.download_table),
    path("picture", pictures.upload),
    path("picture/<slug:holder>/<slug:ref>/<slug:size>", pictures.show),
    path("portrait", pictures.upload_page),
    path("portrait/<slug:id>", pictures.upload_portrait),
    path("<slug:tab>", screens.show),
    path("<slug:tab>/<slug:subject>", screens.show),
]

urlpatterns = [
    path("s/<int:saga>/<slug:seat>/", include(at_a_seat)),
    path("", home.show_home, name="home"),
    path("look-around/<slug:game>", demos.open_demo, name="look_around"),
    path("start", home.start_saga, name="start_saga"),
    path("import", archive.import_saga, name="import_saga"),
    path("bring-back/<int:saga>", archive.bring_back, name="bring_back"),
    path("join/<slug:door>", door.join, name="join"),
    path("join/<slug:door>/wait", door.wait, name="wait"),
    path("link/<slug:token>", accounts.follow_link, name="follow_link"),
    path("sign-in", accounts.sign_in, name="sign_in"),
    path("sign-out", LogoutView.as_view(), name="sign_out"),
    path("invite-a-gm", accounts.invite_gm, name="invite_gm"),
]
