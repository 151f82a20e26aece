"""The version of authoring that evidence is gathered for."""

# Raised whenever the reviewer's prompt or the authoring tools change: evidence gathered with the
# old ones says nothing of the new, so every activation ends. The upgrade notes must say so.
AUTHORING_VERSION = 1
