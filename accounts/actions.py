"""Every action that an audit event can name. The log's filter and webhooks choose among them."""

_VERBS = {
    "agent": "untrusted_over_mcp_set version_written",
    "authoring": "activated deactivated refused",
    "canary": "halted overtaken promoted started stopped",
    "case": "added changed removed set_replaced",
    "channel": "added removed tested",
    "evidence": "added declaration_withdrawn model_declared",
    "invitation": "created withdrawn",
    "load": "refused",
    "member": (
        "accounts_joined added address_changed address_kept identity_linked password_reset "
        "removed role_changed sign_in_reset"
    ),
    "note": "deleted",
    "proposal": (
        "adopted amended approved cancelled changes_requested created denied expired repeated stale"
    ),
    "repository": "applied",
    "review": "finished queued",
    "revision": "archived quarantined released written",
    "run": "scored",
    "session": "erased",
    "skill": "retired",
    "suggestions": "off on",
    "switch": "off on",
    "tenant": "created",
    "token": "created revoked",
    "trial": "cancelled finished overridden started",
    "webhook": "added redelivered removed tested",
    "workstation": "signed_in signed_out",
}
ACTIONS = [f"{thing}.{verb}" for thing, verbs in _VERBS.items() for verb in verbs.split()]
