from django.urls import path

from skillsplatform.console.people import members, tokens

urlpatterns = [
    path("members", members.members, name="members"),
    path("members/invite", members.invite, name="invite"),
    path("members/<int:member_id>/role", members.set_role, name="member_role"),
    path("members/<int:member_id>/remove", members.remove, name="member_remove"),
    path("invitations/<uuid:invitation_id>/withdraw", members.withdraw, name="invitation_withdraw"),
    path("tokens", tokens.tokens, name="tokens"),
    path("tokens/service", tokens.new_service_token, name="service_token_new"),
    path("tokens/personal", tokens.new_personal_token, name="personal_token_new"),
    path("tokens/<uuid:token_id>/revoke", tokens.revoke, name="token_revoke"),
]
