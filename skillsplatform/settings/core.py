"""Django itself and its apps: middleware, templates, static files and the API."""

from pathlib import Path

import django_stubs_ext

from .signin import SIGNIN_APPS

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
    "learning.improvements",
    "learning.reviews",
    "outcomes.cases",
    "outcomes.evidence",
    "outcomes.trials",
    "outcomes",
    "approvals.rollout",
    "approvals.repositories",
    "approvals.uploads",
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
    "skillsplatform.console.forms.once.OnceMiddleware",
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
                "skillsplatform.console.forms.refused.typed_context",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
# Files are served from where they are installed, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["skillsplatform.api.authentication.BearerAuthentication"],
    # Authentication refuses every call without a token, and the services check scopes and roles.
    "DEFAULT_PERMISSION_CLASSES": [],
    "DEFAULT_PARSER_CLASSES": ["skillsplatform.api.fields.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["skillsplatform.api.fields.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "skillsplatform.api.fields.AlwaysJSON",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "skillsplatform.api.problems.ProblemSchema",
    "EXCEPTION_HANDLER": "skillsplatform.api.problems.handle_exception",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "skillsplatform",
    "DESCRIPTION": "Pinned skill catalogs for agents, and changes that a person approves.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "SERVE_INCLUDE_SCHEMA": False,
    "POSTPROCESSING_HOOKS": [],
}


django_stubs_ext.monkeypatch()
