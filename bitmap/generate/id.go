// Package generate makes mazes from IDs such as tower:16x16x3:7.
//
// An ID names the same maze for ever, on every platform. Any change to the
// order or the use of random numbers here breaks that; golden hashes guard it.
package generate

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
)

// ID names a generated maze: KIND:SIZE:SEED, and for a mine that may be unfair, :traps.
type ID struct {
	Kind  string
	Size  []int // columns, rows and storeys for a tower; columns and rows for a wall maze; otherwise x, y and z
	Seed  uint64
	Traps bool
}

type kind struct {
	name     string
	example  string
	smallest []int
	build    func(ID, *random, world.Progress) (world.World, error)
}

var kinds = []kind{
	{"tower", "tower:16x16x3:7", []int{2, 2, 1}, mineBy(draftTower)},
	{"tunnels", "tunnels:32x32x16:1", []int{7, 7, 5}, mineBy(draftTunnels)},
	{"caves", "caves:64x64x32:1", []int{12, 12, 6}, mineBy(draftCaves)},
	{"mouse", "mouse:16x16:3", []int{4, 4}, buildMouse},
	{"contest", "contest:16x16:1", []int{8, 8}, buildContest},
	{"grid", "grid:20x12:1", []int{4, 4}, buildField},
	{"levels", "levels:12x8x3:1", []int{3, 3, 2}, buildLevels},
}

// Examples returns an ID of each kind.
func Examples() (ids []string) {
	for _, k := range kinds {
		ids = append(ids, k.example)
	}
	return ids
}

// IsID reports whether text is meant as an ID, though it may be a broken one,
// rather than as a file's name: it starts with a word and a colon, and has no
// part that only a path or a link would have.
func IsID(text string) bool {
	word, _, found := strings.Cut(strings.TrimSpace(text), ":")
	_, unknown := findKind(word)
	return found && (unknown == nil || len(word) > 1 && !strings.ContainsAny(text, `/\.`))
}

// Parse reads an ID and checks it against the limits.
func Parse(text string) (ID, error) {
	id, err := parse(strings.ToLower(strings.TrimSpace(text)))
	if err == nil {
		err = id.check()
	}
	if err != nil {
		return ID{}, fmt.Errorf("maze ID %.60q: %w", text, err)
	}
	return id, nil
}

func parse(text string) (ID, error) {
	parts := strings.Split(text, ":")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	k, err := findKind(parts[0])
	if err != nil {
		return ID{}, err
	}
	if len(parts) < 3 || len(parts) > 4 {
		return ID{}, fmt.Errorf("write it as KIND:SIZE:SEED, such as %s", k.example)
	}
	id := ID{Kind: k.name, Traps: len(parts) == 4}
	if id.Traps && parts[3] != "traps" {
		return ID{}, fmt.Errorf(`only "traps" may follow the seed, not %.20q`, parts[3])
	}
	for side := range strings.SplitSeq(strings.ReplaceAll(parts[1], "×", "x"), "x") {
		n, err := strconv.ParseUint(strings.TrimSpace(side), 10, 31)
		if errors.Is(err, strconv.ErrRange) {
			return ID{}, fmt.Errorf("a side is past the limit of %d, or %d in a grid", world.MaxSide, world.MaxGridSide)
		} else if err != nil {
			return ID{}, fmt.Errorf("the size is whole numbers joined by x, as in %s", k.example)
		}
		id.Size = append(id.Size, int(n))
	}
	if id.Seed, err = strconv.ParseUint(parts[2], 10, 64); err != nil {
		return ID{}, fmt.Errorf("the seed %.30q is not a whole number from 0 to 2^64-1", parts[2])
	}
	return id, nil
}

func findKind(name string) (kind, error) {
	var names []string
	for _, k := range kinds {
		if strings.EqualFold(k.name, name) {
			return k, nil
		}
		names = append(names, k.name)
	}
	return kind{}, fmt.Errorf("there is no kind %.20q; choose from %s", name, strings.Join(names, ", "))
}

func (id ID) check() error {
	k, err := findKind(id.Kind)
	if err != nil {
		return err
	}
	if len(id.Size) != len(k.smallest) {
		return fmt.Errorf("the size has %d numbers, as in %s", len(k.smallest), k.example)
	}
	for i, side := range id.Size {
		if side < k.smallest[i] {
			return fmt.Errorf("the smallest size for %s is %s", k.name, formatSize(k.smallest))
		}
	}
	switch {
	case id.Traps && (len(id.Size) == 2 || k.name == "levels"):
		return errors.New("only mines can have traps")
	case k.name == "tower" && id.Traps && id.Size[2] == 1:
		return errors.New("a tower needs two storeys to have traps")
	case k.name == "contest" && slices.Max(id.Size) > largestContest:
		return fmt.Errorf("a side of a contest maze is past the limit of %d; mouse: makes larger ones", largestContest)
	case k.name == "levels":
		return world.CheckLevelsSize(id.Size[0], id.Size[1], id.Size[2])
	case k.name == "grid":
		return world.CheckGridSize(id.Size[0], id.Size[1])
	case k.name == "tower":
		return world.CheckTowerSize(id.Size[0], id.Size[1], id.Size[2])
	}
	return world.CheckSize(id.Size...)
}

// World generates the maze.
func (id ID) World(progress world.Progress) (world.World, error) {
	if err := id.check(); err != nil {
		return nil, fmt.Errorf("maze ID %q: %w", id, err)
	}
	k, _ := findKind(id.Kind)
	return k.build(id, &random{id.Seed}, progress)
}

func (id ID) String() string {
	text := fmt.Sprintf("%s:%s:%d", id.Kind, formatSize(id.Size), id.Seed)
	if id.Traps {
		text += ":traps"
	}
	return text
}

func formatSize(size []int) string {
	sides := make([]string, len(size))
	for i, side := range size {
		sides[i] = strconv.Itoa(side)
	}
	return strings.Join(sides, "x")
}
