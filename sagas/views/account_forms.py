"""Django's forms for accounts, without their paragraphs of advice."""

from typing import TypeVar

from django.contrib.auth.forms import SetPasswordForm, UserCreationForm
from django.contrib.auth.models import User
from django.forms import BaseForm
from django.http import QueryDict

F = TypeVar("F", bound=BaseForm)


def account_form(data: QueryDict | None) -> "UserCreationForm[User]":
    return _plain(UserCreationForm(data))


def password_form(user: User, data: QueryDict | None) -> "SetPasswordForm[User]":
    return _plain(SetPasswordForm(user, data))


def _plain(form: F) -> F:
    for field in form.fields.values():
        field.help_text = ""
    return form
