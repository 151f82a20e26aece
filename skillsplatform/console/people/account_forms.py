"""The forms of signing in and of the account's pages, in this product's words."""

from typing import Any

from allauth.account import forms as account
from allauth.core import context
from allauth.mfa.base import forms as mfa
from allauth.mfa.totp import forms as totp
from allauth.mfa.totp.internal.auth import SECRET_SESSION_KEY
from django import forms

PASSWORD_RULE = "At least 12 characters."


class Reworded(forms.Form):
    """One of the library's forms, with `words` for its labels and help, and no placeholders."""

    words: dict[str, tuple[str, str]] = {}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.label, field.help_text = self.words.get(name, (field.label, ""))
            field.widget.attrs.pop("placeholder", None)


class SignInForm(Reworded, account.LoginForm):  # type: ignore[misc]
    pass


class ConfirmForm(Reworded, account.ReauthenticateForm):  # type: ignore[misc]
    pass


class ChangePasswordForm(Reworded, account.ChangePasswordForm):  # type: ignore[misc]
    words = {
        "oldpassword": ("Current password", ""),
        "password1": ("New password", PASSWORD_RULE),
        "password2": ("New password, again", ""),
    }


class CodeForm(Reworded, mfa.AuthenticateForm):  # type: ignore[misc]
    pass


class ConfirmCodeForm(Reworded, mfa.ReauthenticateForm):  # type: ignore[misc]
    pass


class AddAppForm(Reworded, totp.ActivateTOTPForm):  # type: ignore[misc]
    words = {"code": ("Code", "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # The library makes a key each time the page opens, though the last may be in the app.
        session = context.request.session
        held = session.get(SECRET_SESSION_KEY)
        super().__init__(*args, **kwargs)
        if held:
            self.secret = session[SECRET_SESSION_KEY] = held


class NewPasswordForm(forms.Form):
    _widget = forms.PasswordInput({"autocomplete": "new-password"})

    password = forms.CharField(
        label="Choose a password", help_text=PASSWORD_RULE, strip=False, widget=_widget
    )
    again = forms.CharField(label="Password, again", strip=False, widget=_widget)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("password") != self.cleaned_data.get("again"):
            self.add_error("again", "The two passwords differ.")
        return self.cleaned_data
