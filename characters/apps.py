from importlib import import_module

from django.apps import AppConfig


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        for module in "prep", "people", "pages", "writing", "diagrams", "gallery", "viewer":
            import_module(f"characters.screens.{module}")  # It registers its tabs.
