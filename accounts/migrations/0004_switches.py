from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_identities_name_their_issuer"),
    ]

    operations = [
        migrations.AddField(
            model_name="tenant",
            name="switches",
            field=models.JSONField(default=list, help_text="The keys of those that are on."),
        ),
        migrations.CreateModel(
            name="Outbox",
            fields=[
                (
                    "event",
                    models.OneToOneField(
                        on_delete=models.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="accounts.auditevent",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Login",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=9, unique=True)),
                ("sha256", models.CharField(max_length=64, unique=True)),
                ("name", models.CharField(max_length=64)),
                ("computer", models.UUIDField()),
                ("address", models.CharField(db_index=True, max_length=64)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Workstation",
            fields=[
                (
                    "service",
                    models.OneToOneField(
                        on_delete=models.PROTECT,
                        primary_key=True,
                        serialize=False,
                        to="accounts.service",
                    ),
                ),
                ("name", models.CharField(max_length=64)),
                (
                    "computer",
                    models.UUIDField(
                        help_text="Its own choice, by which it is known when it returns."
                    ),
                ),
                (
                    "hosts",
                    models.JSONField(
                        default=list, help_text="The coding agents that are connected there."
                    ),
                ),
                ("synced_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="token",
            name="token_has_one_owner",
        ),
        migrations.AlterField(
            model_name="service",
            name="name",
            field=models.CharField(max_length=340),
        ),
        migrations.AddConstraint(
            model_name="token",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("service__isnull", False), ("user__isnull", False), _connector="OR"
                ),
                name="token_has_an_owner",
            ),
        ),
        migrations.AddField(
            model_name="login",
            name="member",
            field=models.ForeignKey(
                help_text="Who confirmed it.",
                null=True,
                on_delete=models.CASCADE,
                related_name="+",
                to="accounts.membership",
            ),
        ),
        migrations.AddField(
            model_name="workstation",
            name="owner",
            field=models.ForeignKey(
                on_delete=models.PROTECT,
                related_name="workstations",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
    ]
