"""Request fields that take only the JSON type they name, where DRF's own would convert."""

from base64 import b64decode
from typing import Any

from rest_framework import serializers

LARGEST_NUMBER = 2**31 - 1


class Text(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(trim_whitespace=False, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            raise serializers.ValidationError("Must be a string.")
        return data


class Identifier(Text):
    """One of the runtime's own ids or names."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=200, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        if not text.isprintable():
            raise serializers.ValidationError("Must be 1 to 200 printable characters.")
        return text


class Count(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=LARGEST_NUMBER, **kwargs)

    def to_internal_value(self, data: Any) -> int:
        # JSON has one kind of number, and some model APIs write every one as 3.0.
        if type(data) is float and data.is_integer():
            return int(data)
        if type(data) is not int:
            raise serializers.ValidationError(f"Must be a whole number up to {LARGEST_NUMBER}.")
        return data


class Flag(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise serializers.ValidationError("Must be true or false.")
        return data


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str) or data not in self.choices:
            raise serializers.ValidationError(f"Must be one of {', '.join(self.choices)}.")
        return data


class Items(serializers.ListField):
    """A list whose length is checked before its items, so that a huge one is refused quickly."""

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and self.max_length is not None and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Files(serializers.DictField):
    """Path to text. The package's rules set the real limits; this one only bounds the work."""

    child = Text(allow_blank=True)
    MOST = 10_000

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict) and len(data) > self.MOST:
            raise serializers.ValidationError("Too many files for one package.")
        return super().to_internal_value(data)


class Base64(Text):
    def run_validation(self, data: Any = serializers.empty) -> Any:
        text = super().run_validation(data)
        try:
            return b64decode(text, validate=True)
        except ValueError:
            raise serializers.ValidationError("Must be base64.") from None
