"""The one editor of a skill's files: for a new skill, a change, an amendment or an adoption."""
