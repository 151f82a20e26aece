"""Where a skill lies in a repository, for any page that shows or edits it."""

from django import template

from approvals.library.repositories.drift import origin_of, place_of

register = template.Library()
register.simple_tag(origin_of)
register.simple_tag(place_of)
