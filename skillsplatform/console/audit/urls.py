from django.urls import path

from skillsplatform.console.audit import views

urlpatterns = [
    path("audit", views.audit, name="audit"),
    path("audit.csv", views.export, name="audit_export"),
]
