"""What migrations are meant to do to stored rows. Any other change to one is a loss.

Each function takes a sample's rows, by table, and rewrites them as its migration should.
"""

import json
from hashlib import sha256


def identities_name_their_issuer(tables):
    for account in tables["socialaccount_socialaccount"]:
        kept = account["extra_data"]
        issuer = (json.loads(kept) if isinstance(kept, str) else kept)["id_token"]["iss"]
        account["uid"] = sha256(f"{issuer}\n{account['uid']}".encode()).hexdigest()


def transcripts_belong_to_runs(tables):
    runs = {review["id"]: review["run_id"] for review in tables["reviews_review"]}
    for transcript in tables["reviews_transcript"]:
        transcript["run_id"] = runs[transcript.pop("review_id")]


MOVES = {
    ("accounts", "0003_identities_name_their_issuer"): identities_name_their_issuer,
    ("reviews", "0002_transcript_of_run"): transcripts_belong_to_runs,
}


def make_moves(tables):
    applied = {(row["app"], row["name"]) for row in tables["django_migrations"]}
    for migration, move in MOVES.items():
        if migration not in applied:
            move(tables)
