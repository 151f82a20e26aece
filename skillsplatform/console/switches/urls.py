from django.urls import path

from skillsplatform.console.switches import views

urlpatterns = [path("settings", views.switches, name="switches")]
