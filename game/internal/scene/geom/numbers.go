package geom

import "math"

// Sqrt is [math.Sqrt] in float32.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Sincos is [math.Sincos] in float32.
func Sincos(radians float32) (sin, cos float32) {
	s, c := math.Sincos(float64(radians))
	return float32(s), float32(c)
}

// QuarterTurns returns the sine and cosine of an angle, exactly if it is whole.
func QuarterTurns(angle float32) (sin, cos float32) {
	whole := Round(angle)
	sin, cos = Sincos((angle - float32(whole)) * math.Pi / 2)
	for range whole & 3 {
		sin, cos = cos, -sin
	}
	return sin, cos
}

// UnitCircle runs clockwise in the picture, from the right.
var UnitCircle = func() (circle [20]Point) {
	for i := range circle {
		circle[i].Y, circle[i].X = Sincos(float32(i) * 2 * math.Pi / float32(len(circle)))
	}
	return circle
}()

// Round returns the nearest whole number.
func Round(x float32) int { return int(math.Round(float64(x))) }

// Clamp01 keeps x from 0 to 1, and makes NaN 0. It is spelt out for the same reason as [Rect.Include].
func Clamp01(x float32) float32 {
	if x > 1 {
		return 1
	} else if x > 0 {
		return x
	}
	return 0
}

// Smooth eases from 0 to 1 as t does, and stays there beyond.
func Smooth(t float32) float32 {
	t = Clamp01(t)
	return t * t * (3 - 2*t)
}

// Abs returns x without its sign.
func Abs[T int | float32](x T) T {
	if x < 0 {
		return -x
	}
	return x
}

// Sign returns -1 for a negative number, and otherwise 1.
func Sign(x float32) int {
	if x < 0 {
		return -1
	}
	return 1
}
