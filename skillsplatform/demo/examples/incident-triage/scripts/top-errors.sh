#!/bin/sh
# The ten commonest errors in a log, with numbers blanked so that like ones group.
grep -h ERROR "$@" | sed -E 's/[0-9]+/N/g' | sort | uniq -c | sort -rn | head -10
