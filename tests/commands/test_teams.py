from accounts.tokens import authenticate


def test_a_team_is_made_given_things_and_gets_a_token(command, world):
    def team(verb, *arguments, **options):
        return command("team", verb, "--tenant", "acme", *arguments, **options)

    world.add_skill("refunds")
    team("set", "payments", "--member", "nobody@acme.example", fails="is not a member")
    team("set", "payments", "--member", "viewer@acme.example")
    team("set", "payments", "--group", "Payments")
    team("own", "payment", "--skill", "refunds", fails="Did you mean payments?")
    team("own", "payments", fails="Name something")
    assert "refunds" in team("own", "payments", "--skill", "refunds", "--agent", "support").out
    team("disown", "--agent", "support")
    create = (
        "token",
        "create",
        "--tenant",
        "acme",
        "--team",
        "payments",
        "--scope",
        "library.read",
    )
    command(*create, "--user", "viewer@acme.example", fails="--team goes with --service")
    command(*create, "--service", "runtime", fails="belongs to no team")
    secret = command(*create, "--service", "ci").out.strip()
    assert authenticate(secret).service_team_id == world.tenant.teams.get().id
    assert team("list", "--json").json() == [
        {
            "name": "payments",
            "group": "Payments",
            "members": ["viewer@acme.example"],
            "repositories": [],
            "skills": ["refunds"],
            "agents": [],
            "services": ["ci"],
        }
    ]
    team("remove", "payments", fails="ci is its service")
