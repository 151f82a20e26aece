"""An admin adds, tests and removes a channel, and never sees its address again."""

from tests.integrations.receivers import mail_server

PAGE = "/t/acme/notices"


def test_a_channel_is_added_tested_and_removed(world, as_admin, settings):
    def post(path="", **fields):
        page = as_admin.post(PAGE + path, fields, follow=True).text
        assert "inbox-7f3" not in page
        assert "<b>ops" not in page
        return page

    with mail_server() as mail:
        fields = {"name": "<b>ops</b>", "address": mail.address}
        assert "SKILLS_NOTICES_ALLOW_PRIVATE" in post(**fields)
        settings.SKILLS_NOTICES_ALLOW_PRIVATE = True
        assert "Not used yet" in post(**fields)
        assert "already a channel" in post(**fields)
        channel = world.tenant.channels.get()
        assert "Working" in post(f"/{channel.id}/test")
        assert [message["Subject"] for message in mail.messages] == ["A test notice from acme"]
        mail.refusing = True
        assert "Failing" in post(f"/{channel.id}/test")
    assert "Nobody is told" in post(f"/{channel.id}/remove")
