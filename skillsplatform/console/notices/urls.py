from django.urls import path

from skillsplatform.console.notices import views, webhooks

urlpatterns = [
    path("notices", views.notices, name="notices"),
    path("notices/<uuid:channel_id>/test", views.test, name="channel_test"),
    path("notices/<uuid:channel_id>/remove", views.remove, name="channel_remove"),
    path("webhooks", webhooks.webhooks, name="webhooks"),
    path("webhooks/<uuid:webhook_id>", webhooks.webhook, name="webhook"),
    path("webhooks/<uuid:webhook_id>/test", webhooks.test, name="webhook_test"),
    path("webhooks/<uuid:webhook_id>/remove", webhooks.remove, name="webhook_remove"),
    path(
        "webhooks/<uuid:webhook_id>/deliveries/<uuid:delivery_id>",
        webhooks.redeliver,
        name="webhook_redeliver",
    ),
]
