from django.urls import path

from characters import views

urlpatterns = [
    path("s/<int:saga>/<slug:seat>/ledger/<slug:id>", views.download_ledger),
]
