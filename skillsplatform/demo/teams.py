"""The demo's two teams, which include one company agent, and a proposal from one to the other."""

from accounts.teams import set_team
from actions.owners import give
from actions.publish import propose_change
from skills.agents.versions import set_agent
from skillsplatform.demo.proposals import edit
from skillsplatform.demo.story import Demo

TONE = "tone-of-voice"
# Each team's agent, and that agent's own skill.
TEAMS = {
    "warehouse": ("packing", "fragile-goods", "Wrap glass twice, and mark the box."),
    "payments": ("checkout", "card-declines", "Offer another way to pay. Never retry the card."),
}


def share_the_library(demo: Demo) -> None:
    """The operator is in the first team, so the inbox names the second as the one to decide."""
    demo.import_skill(TONE, "Use for every reply to a customer.", "Be brief, warm and exact.")
    set_agent(actor=demo.admin, name="company", skills=[TONE])
    people = (demo.operator, demo.admin)
    for person, (name, (agent, skill, body)) in zip(people, TEAMS.items(), strict=True):
        demo.import_skill(skill, f"Use for {skill.replace('-', ' ')}.", body)
        set_agent(actor=demo.admin, name=agent, skills=[skill], include=["company"])
        team = set_team(actor=demo.admin, name=name, members=[person.name])
        give(actor=demo.admin, team=team, skills=[skill], agents=[agent])
    summary = "From the warehouse: we packed three orders last week that were never paid for."
    preview = edit(demo.operator, "card-declines", "Never", "Have the order held. Never", summary)
    propose_change(actor=demo.operator, preview=preview)
