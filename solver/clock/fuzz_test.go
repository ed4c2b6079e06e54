package clock

import (
	"testing"

	"lampless/bitmap/testworld"
	"lampless/bitmap/world"
)

// FuzzParseRobot holds that a robot which is accepted reads back from its own text, and can be timed:
// each straight of its fastest route takes time, and the stopwatch agrees with the planner.
func FuzzParseRobot(f *testing.F) {
	for _, list := range []string{"", " Top = 4.5, accel:12,", "top=100,accel=1000,corner=30,cell=1", "top=.01,accel=.01,corner=0,turn=100,pivot=0,cell=.001"} {
		f.Add(list)
	}
	maze := testworld.Of(f, "mouse:5x5:1").(*world.WallMaze)
	f.Fuzz(func(t *testing.T, list string) {
		robot, err := ParseRobot(list)
		if err != nil {
			return
		}
		if again, err := ParseRobot(robot.String()); err != nil || again != robot {
			t.Fatalf("%#v reads back as %#v, %v", robot, again, err)
		}
		route, found := Fastest(maze, robot, nil)
		watch := NewStopwatch(maze, robot)
		for _, s := range route.Straights {
			before := watch.Lap
			if watch.Drive(s); watch.Lap <= before {
				t.Fatalf("%v takes %v", s, watch.Lap-before)
			}
		}
		if !found || watch.Lap != route.Time {
			t.Fatalf("the planner says %v, and the stopwatch %v", route.Time, watch.Lap)
		}
	})
}
