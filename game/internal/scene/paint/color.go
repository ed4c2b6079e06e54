package paint

import (
	"image/color"

	"lampless/assets"
	"lampless/bitmap/world"
	"lampless/game/internal/scene/geom"
)

// Mix moves a's colour a fraction t towards b's, and keeps a's opacity.
func Mix(a, b color.NRGBA, t float32) color.NRGBA {
	k := int32(t * 256)
	part := func(a, b uint8) uint8 { return uint8(int32(a) + (int32(b)-int32(a))*k>>8) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), a.A}
}

// Fade multiplies a colour's opacity.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A) * opacity)
	return c
}

// Brightness runs from 0 to 1.
func Brightness(c color.NRGBA) float32 { return float32(3*int(c.R)+6*int(c.G)+int(c.B)) / 2550 }

// InkOn returns the ink, dark or light, that stands out from a colour.
func InkOn(c color.NRGBA) color.NRGBA {
	if Brightness(c) > 0.5 {
		return assets.Light.Ink
	}
	return assets.Dark.Ink
}

// DepthColor returns the floor colour a fraction t of the way up.
func DepthColor(p *assets.Palette, t float32) color.NRGBA {
	if t < 0.5 {
		return Mix(p.Depths[0], p.Depths[1], 2*t)
	}
	return Mix(p.Depths[1], p.Depths[2], 2*t-1)
}

// WalkwayColor is that of an open cell of a 3D grid, where nobody has been.
func WalkwayColor(p *assets.Palette) color.NRGBA { return Mix(p.Open, p.Faint, 0.32) }

// SearchTint is how far an explorer's latest search tints a floor that it has not seen.
const SearchTint = 0.62

// SearchedColor is that of such a floor.
func SearchedColor(p *assets.Palette) color.NRGBA { return Mix(p.Unseen, p.Expanded[1], SearchTint) }

// UntriedColor is that of a cell that a blind mouse has seen a way into, and not entered.
func UntriedColor(p *assets.Palette) color.NRGBA { return Mix(p.Open, p.Frontier, 0.42) }

// MudColor is deeper the more a cell costs.
func MudColor(p *assets.Palette, cost int) color.NRGBA {
	return Mix(p.Mud[0], p.Mud[1], float32(cost-2)/(world.MaxCost-2))
}

// SpeedColor returns the colour of the fastest route at a share of the top speed.
func SpeedColor(p *assets.Palette, share float32) color.NRGBA {
	return Mix(p.Fall, p.Ink, 0.45*geom.Clamp01(share))
}
