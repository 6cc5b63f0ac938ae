from django.urls import path

from characters import views

urlpatterns = [
    path("s/<int:saga>/<slug:seat>/portrait/<slug:id>", views.show_or_set_portrait),
    path("s/<int:saga>/<slug:seat>/ledger/<slug:id>", views.download_ledger),
]
