from django.urls import path

from skillsplatform.console.scores import views

urlpatterns = [path("runs/<int:run_pk>", views.run, name="run")]
