import pytest

from games.engine import Brief, Names, links

PAGES = Names(
    [
        Brief("place-1", "Lorene’s Café", aliases=("The diner",)),
        Brief("place-2", "Index", "Town"),
        Brief("place-3", "Index", "Swamp/Deep"),
        Brief("place-4", "Room #3"),
        Brief("place-5", "AC/DC"),
        Brief("character-6", "Earl", sort="npcs"),
        Brief("character-7", "Earl", sort="npcs"),
        Brief("place-8", "Room #3", sort="notebook"),
        Brief("place-9", "Elsewhere", aliases=("AC/DC",)),
    ]
)


def meant(text, near=""):
    [link] = links.find(text)
    return [int(page.id[-1]) for page in PAGES.resolve(link, near)]


@pytest.mark.parametrize(
    ("text", "pages"),
    [
        ("[[lorenes cafe]]", [1]),
        ("[[Lorene's  Café|her place]]", [1]),
        ("[[the Diner#Menu]]", [1]),
        ("[there](Lorene's%20Caf%C3%A9.md#Menu)", [1]),
        ("[[Town/Index]]", [2]),
        (r"[[Deep/Index#Gators\|in a table]]", [3]),
        ("[there](<../Swamp/Deep/Index.md>)", [3]),
        ("[[Index]]", [2, 3]),
        ("[[own/Index]]", []),
        ("[[Room #3]]", [4]),
        ("[[AC/DC]]", [5]),
        ("[[character-7|Earl]]", [7]),
        ("[[Nobody]]", []),
    ],
)
def test_a_link_means_the_pages_that_its_writer_would_expect(text, pages):
    assert meant(text) == pages


def test_of_namesakes_the_one_in_the_same_folder_is_meant():
    assert meant("[[Index]]", near="Swamp/Deep") == [3]


def test_the_target_for_a_page_is_the_shortest_that_means_it_alone():
    targets = [PAGES.target_for(page) for page in PAGES.pages[:6]]
    assert targets[:3] == ["Lorene’s Café", "Town/Index", "Swamp/Deep/Index"]
    assert targets[3:] == ["Room #3", "AC/DC", "character-6"]


def test_code_and_addresses_outside_the_saga_hold_no_links():
    text = "`[[a]]` [b](https://b.example)\n```dataview\n[[c]]\n```\n![[d.png|300]] [[e]]"
    assert [(link.name, link.is_picture) for link in links.find(text)] == [
        ("d.png", True),
        ("e", False),
    ]
