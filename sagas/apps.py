from importlib import import_module

from django.apps import AppConfig


class SagasConfig(AppConfig):
    name = "sagas"

    def ready(self) -> None:
        # Each registers its tabs, and the menu lists them in this order.
        for module in (
            "editor",
            "display",
            "frame",
            "calendar",
            "safety",
            "rules",
            "story",
            "wrap_up",
            "tonight.column",
            "tables",
            "paper",
            "invite",
            "discord",
            "archive",
        ):
            import_module(f"sagas.screens.{module}")
        import_module("sagas.vault.screens")
        import_module("sagas.checks")
