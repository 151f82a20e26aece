from django.urls import path

from skillsplatform.console.reviews import erasing, views

urlpatterns = [
    path("reviews", views.reviews, name="reviews"),
    path("reviews/<uuid:review_id>", views.review, name="review"),
    path("reviews/notes", views.notes, name="review_notes"),
    path("reviews/notes/<uuid:note_id>/delete", views.note_delete, name="review_note_delete"),
    path("reviews/guide", views.guide_add, name="guide_add"),
    path("sessions/<uuid:session_id>/erase", erasing.session_erase, name="session_erase"),
]
