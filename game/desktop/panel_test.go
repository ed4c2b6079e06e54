package desktop

import (
	"testing"

	"lampless/bitmap/world"
	"lampless/game/app"
)

func TestTheCutIsNamedAsThePictureCountsLevels(t *testing.T) {
	mine, tower := &app.MazeStatus{Shape: world.MineShape, Level: "level"}, &app.MazeStatus{Shape: world.TowerShape, Level: "storey"}
	if got := cutName(mine, 8) + ", " + cutName(tower, 2); got != "to level 7, to storey 2" {
		t.Error(got)
	}
}
