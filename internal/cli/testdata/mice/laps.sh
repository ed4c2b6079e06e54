. ./lib.sh
while :; do to_goal; go_home; done   # laps for ever
