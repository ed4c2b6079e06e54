. ./lib.sh
echo setWall 0 0 n; to_goal
