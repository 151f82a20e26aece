"""What migrations are meant to do to stored rows. Any other change to one is a loss.

Each function takes a sample's rows, by table, and rewrites them as its migration should.
"""

import json
from hashlib import sha256

from skillsplatform.tasks import SCHEDULE


def identities_name_their_issuer(tables):
    for account in tables["socialaccount_socialaccount"]:
        kept = account["extra_data"]
        issuer = (json.loads(kept) if isinstance(kept, str) else kept)["id_token"]["iss"]
        account["uid"] = sha256(f"{issuer}\n{account['uid']}".encode()).hexdigest()


def transcripts_belong_to_runs(tables):
    runs = {review["id"]: review["run_id"] for review in tables["reviews_review"]}
    for transcript in tables["reviews_transcript"]:
        transcript["run_id"] = runs[transcript.pop("review_id")]


def periodic_jobs_take_todays_names(tables):
    for job in tables["skillsplatform_periodicjob"]:
        job["task"] = f"skillsplatform.tasks.{job['task'].rpartition('.')[2]}"
        job["woken_at"] = job.pop("started_at")
    jobs = tables["skillsplatform_periodicjob"]
    shared = {task for task, job in SCHEDULE.items() if job.seconds >= 60}
    jobs[:] = [job for job in jobs if job["task"] in shared]


def proposals_point_at_drafts(tables):
    tables["approvals_proposaltext"] = tables.pop("approvals_draft")
    for text in tables["approvals_proposaltext"]:
        del text["after"]
    for kind in tables.get("django_content_type", ()):
        if (kind["app_label"], kind["model"]) == ("approvals", "draft"):
            kind["model"] = "proposaltext"


def staged_skills_point_at_drafts(tables):
    for staged in tables["uploads_stagedskill"]:
        archive, warnings = staged.pop("archive"), staged.pop("package_warnings")
        if archive:
            tables.setdefault("skills_draft", []).append({"archive": archive, "warnings": warnings})


def offers_become_offered_skills(tables):
    if "trials_offer" in tables:
        tables["trials_offeredskill"] = tables.pop("trials_offer")
    for kind in tables.get("django_content_type", ()):
        if (kind["app_label"], kind["model"]) == ("trials", "offer"):
            kind["model"] = "offeredskill"


def presses_become_submissions(tables):
    for kind in tables.get("django_content_type", ()):
        if (kind["app_label"], kind["model"]) == ("console", "press"):
            kind["model"] = "submission"


def suggestions_are_asked_for_again(tables):
    """The sample's agent `tried` has labels that were never activated, and Shadow is off."""
    for tenant in tables["accounts_tenant"]:
        if tenant["slug"] == "acme" and (kept := tenant.get("switches")):
            left = json.loads(kept)
            left.remove("suggestions")
            tenant["switches"] = json.dumps(left)


MOVES = {
    ("reviews", "0004_skips_and_suggestions"): suggestions_are_asked_for_again,
    ("console", "0002_submission"): presses_become_submissions,
    ("trials", "0002_drafts"): offers_become_offered_skills,
    ("approvals", "0004_drafts"): proposals_point_at_drafts,
    ("uploads", "0003_drafts"): staged_skills_point_at_drafts,
    ("skillsplatform", "0002_scheduled_jobs"): periodic_jobs_take_todays_names,
    ("accounts", "0003_identities_name_their_issuer"): identities_name_their_issuer,
    ("reviews", "0002_transcript_of_run"): transcripts_belong_to_runs,
}


def make_moves(tables):
    applied = {(row["app"], row["name"]) for row in tables["django_migrations"]}
    for migration, move in MOVES.items():
        if migration not in applied:
            move(tables)
