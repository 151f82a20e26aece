"""Whether agents may propose, and how long and how many proposals and reviews may wait."""

from .environment import switch, whole_number

SKILLS_AUTHORING = switch("SKILLS_AUTHORING")
SKILLS_MAX_PENDING = whole_number("SKILLS_MAX_PENDING", 200, least=1)
SKILLS_MAX_WAITING_REVIEWS = whole_number("SKILLS_MAX_WAITING_REVIEWS", 1000, least=1)
SKILLS_PROPOSAL_DAYS = whole_number("SKILLS_PROPOSAL_DAYS", 7, least=1, most=365)
