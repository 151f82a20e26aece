# For GitHub Actions: save it as .github/workflows/skills.yml in the repository of skills.
# Give the environments plan, staging and production a SKILLS_URL variable and a SKILLS_TOKEN secret each.
# The token of plan needs only library.read and trial.start. Let only main use the other two environments.
# SKILLS_CLIENT, a variable of the repository, is where pip finds the client: see docs/tasks/own-agent.md.
# Put your agent's name in place of support.
name: Skills

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash # This turns pipefail on, so that a refusal fails its job in spite of tee.

jobs:
  plan:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    environment: plan
    steps:
      - uses: actions/checkout@v4
        with: { submodules: recursive, lfs: true }
      - run: pipx install "${{ vars.SKILLS_CLIENT }}"
      - run: skillsctl apply . --prune --plan 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          SKILLS_URL: ${{ vars.SKILLS_URL }}
          SKILLS_TOKEN: ${{ secrets.SKILLS_TOKEN }}
      - run: skillsctl test . --agent support --markdown | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          SKILLS_URL: ${{ vars.SKILLS_URL }}
          SKILLS_TOKEN: ${{ secrets.SKILLS_TOKEN }}

  staging:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    environment: staging
    steps:
      - uses: actions/checkout@v4
        with: { submodules: recursive, lfs: true }
      - run: pipx install "${{ vars.SKILLS_CLIENT }}"
      - run: skillsctl apply . --prune 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          SKILLS_URL: ${{ vars.SKILLS_URL }}
          SKILLS_TOKEN: ${{ secrets.SKILLS_TOKEN }}

  production:
    if: github.event_name == 'push'
    needs: staging
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v4
        with: { submodules: recursive, lfs: true }
      - run: pipx install "${{ vars.SKILLS_CLIENT }}"
      - run: skillsctl apply . --prune 2>&1 | sed 's/^/    /' | tee -a "$GITHUB_STEP_SUMMARY"
        env:
          SKILLS_URL: ${{ vars.SKILLS_URL }}
          SKILLS_TOKEN: ${{ secrets.SKILLS_TOKEN }}
