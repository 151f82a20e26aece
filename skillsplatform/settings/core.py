"""Django itself: apps, middleware, templates and static files."""

from pathlib import Path

import django_stubs_ext

from .signin import SIGNIN_APPS

django_stubs_ext.monkeypatch()

# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent.parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DEBUG = False
ROOT_URLCONF = "skillsplatform.urls"
WSGI_APPLICATION = "skillsplatform.wsgi.application"
AUTH_USER_MODEL = "accounts.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
APPEND_SLASH = False
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "skillsplatform",
    "skillsplatform.console",
    "skillsplatform.integrations",
    "outcomes.cases",
    "outcomes.evidence",
    "outcomes.trials",
    "outcomes",
    "approvals.reviews",
    "approvals.rollout",
    "approvals.library.repositories",
    "approvals.library.uploads",
    "approvals",
    "skills.syncs",
    "skills.sessions",
    "skills.agents",
    "skills",
    "accounts",
    *SIGNIN_APPS,
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "drf_spectacular",
    "lucide",
    "rest_framework",
]

MIDDLEWARE = [
    "skillsplatform.serving.middleware.ServingMiddleware",
    "django.middleware.security.SecurityMiddleware",
    # Calls to /api/ go no further down this list.
    "skillsplatform.api.shortcut.ApiShortcut",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "skillsplatform.console.presses.once.OnceMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.contrib.humanize.templatetags.humanize",
                "django.templatetags.static",
                "skillsplatform.console.templatetags.console",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "skillsplatform.console.navigation.member_context",
                "skillsplatform.console.presses.refused.typed_context",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
# Files are served from where they are installed, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
