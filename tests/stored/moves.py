"""What migrations are meant to do to stored rows. Any other change to one is a loss.

Each function takes a sample's rows, by table, and rewrites them as its migration should.
"""


def transcripts_belong_to_runs(tables):
    runs = {review["id"]: review["run_id"] for review in tables["reviews_review"]}
    for transcript in tables["reviews_transcript"]:
        transcript["run_id"] = runs[transcript.pop("review_id")]


MOVES = {
    ("reviews", "0002_transcript_of_run"): transcripts_belong_to_runs,
}


def make_moves(tables):
    applied = {(row["app"], row["name"]) for row in tables["django_migrations"]}
    for migration, move in MOVES.items():
        if migration not in applied:
            move(tables)
