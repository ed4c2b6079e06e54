package assets

import "image/color"

// Facet is a flat convex piece of the miner, which is cut as the rock is: x, y, x, y and so on, with y growing downwards.
type Facet struct {
	Color   color.NRGBA
	Corners []float32
}

// The miner's stuffs, each in shade and in light.
var (
	MinerSkin     = [2]color.NRGBA{rgb(0xe09a84), rgb(0xffd4b0)}
	MinerShirt    = [2]color.NRGBA{rgb(0xb4a8d4), rgb(0xfff8ee)}
	MinerOveralls = [2]color.NRGBA{rgb(0x23389c), rgb(0x3c74f0)}
	MinerBoots    = [2]color.NRGBA{rgb(0x3c2234), rgb(0x7a4430)}
)

// MinerTrunk is turned a little to the right, and its feet are at the origin.
var MinerTrunk = []Facet{
	{MinerShirt[0], []float32{-0.27, -0.98, -0.12, -1.06, -0.06, -0.55, -0.27, -0.58}},
	{MinerShirt[1], []float32{-0.12, -1.06, 0.16, -1.06, 0.28, -0.96, 0.29, -0.58, -0.06, -0.55}},
	{MinerOveralls[0], []float32{-0.28, -0.66, -0.13, -0.85, -0.04, -0.85, -0.02, -0.36, -0.24, -0.42}},
	{MinerOveralls[1], []float32{-0.04, -0.85, 0.2, -0.85, 0.3, -0.66, 0.26, -0.42, -0.02, -0.36}},
	{MinerOveralls[0], []float32{-0.18, -1.03, -0.11, -1.06, -0.05, -0.84, -0.13, -0.84}},
	{MinerOveralls[1], []float32{0.14, -1.06, 0.21, -1.02, 0.2, -0.84, 0.13, -0.84}},
	{rgb(0x2c54c8), []float32{0, -0.74, 0.17, -0.74, 0.16, -0.62, 0.08, -0.58, 0.01, -0.62}},
	{rgb(0xe0503c), []float32{-0.15, -1.07, 0.19, -1.07, 0.05, -0.88}},
}

// MinerHead is a face under a helmet that has no lamp.
var MinerHead = []Facet{
	{rgb(0x5a3028), []float32{-0.3, -1.42, -0.1, -1.42, -0.14, -1.1, -0.29, -1.16}},
	{MinerSkin[0], []float32{-0.2, -1.42, 0, -1.42, 0, -1.02, -0.12, -1.04, -0.23, -1.17}},
	{MinerSkin[1], []float32{-0.08, -1.34, 0.31, -1.35, 0.31, -1.17, 0.2, -1.03, 0, -1.02, -0.09, -1.14}},
	{MinerSkin[0], []float32{-0.1, -1.42, 0.31, -1.42, 0.31, -1.34, -0.1, -1.33}},
	{rgb(0x2a1830), []float32{0.01, -1.3, 0.06, -1.31, 0.075, -1.21, 0.02, -1.2}},
	{rgb(0x2a1830), []float32{0.19, -1.3, 0.24, -1.31, 0.25, -1.21, 0.2, -1.2}},
	{rgb(0xb85c50), []float32{0.06, -1.12, 0.2, -1.125, 0.13, -1.08}},
	{rgb(0xd4701c), []float32{-0.34, -1.43, -0.29, -1.64, -0.11, -1.77, -0.09, -1.43}},
	{Helmet, []float32{-0.09, -1.43, -0.11, -1.77, 0.11, -1.79, 0.19, -1.43}},
	{rgb(0xffd060), []float32{0.19, -1.43, 0.11, -1.79, 0.29, -1.66, 0.35, -1.43}},
	{rgb(0xffb838), []float32{-0.39, -1.46, 0.36, -1.48, 0.5, -1.4, -0.37, -1.39}},
	{rgb(0xa85418), []float32{-0.37, -1.4, 0.5, -1.41, 0.42, -1.375, -0.34, -1.365}},
}

// Pick is what the miner probes with. It is held at the origin, and x runs along its handle.
var Pick = []Facet{
	{rgb(0x8a5030), []float32{-0.16, -0.04, 0.64, -0.035, 0.64, 0.035, -0.16, 0.04}},
	{rgb(0xd08c4c), []float32{-0.16, -0.04, 0.64, -0.035, 0.64, 0, -0.16, 0}},
	{rgb(0x6c74a0), []float32{0.52, 0, 0.5, -0.18, 0.42, -0.38, 0.6, -0.19, 0.6, 0}},
	{rgb(0x6c74a0), []float32{0.52, 0, 0.5, 0.18, 0.42, 0.38, 0.6, 0.19, 0.6, 0}},
	{rgb(0xdce6fa), []float32{0.59, 0, 0.57, -0.18, 0.42, -0.38, 0.62, -0.2, 0.67, 0}},
	{rgb(0xb4c0e4), []float32{0.59, 0, 0.57, 0.18, 0.42, 0.38, 0.62, 0.2, 0.67, 0}},
}
