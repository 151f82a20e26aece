from django.urls import path

from skillsplatform.console.notices import views

urlpatterns = [
    path("notices", views.notices, name="notices"),
    path("notices/<uuid:channel_id>/test", views.test, name="channel_test"),
    path("notices/<uuid:channel_id>/remove", views.remove, name="channel_remove"),
]
