from django.urls import path

from skillsplatform.console.library.cases import views

urlpatterns = [
    path("skills/<slug:name>/cases", views.cases, name="cases"),
    path("skills/<slug:name>/cases/add", views.add, name="case_add"),
    path("skills/<slug:name>/cases/file", views.upload, name="cases_upload"),
    path("skills/<slug:name>/cases/evals.json", views.download, name="cases_download"),
    path("cases/<uuid:case_id>", views.change, name="case"),
    path("cases/<uuid:case_id>/remove", views.remove, name="case_remove"),
    path("runs/<int:run_pk>/keep", views.keep, name="case_keep"),
]
