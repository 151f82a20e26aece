from django.urls import path

from skillsplatform.console.outcomes import views

urlpatterns = [path("overview", views.overview, name="overview")]
