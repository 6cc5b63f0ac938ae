from django.urls import include, path

urlpatterns = [
    path("", include("characters.urls")),
    path("", include("sagas.urls")),
]

handler404 = "sagas.views.errors.not_found"
handler500 = "sagas.views.errors.broken"
