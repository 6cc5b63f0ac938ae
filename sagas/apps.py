from importlib import import_module

from django.apps import AppConfig


class SagasConfig(AppConfig):
    name = "sagas"

    def ready(self) -> None:
        # Each registers its tabs, and the menu lists them in this order.
        for module in "rules", "story", "tables", "invite", "keeping":
            import_module(f"sagas.screens.{module}")
