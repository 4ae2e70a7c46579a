package classifier

import "math"

// activatePortable sets hidden to the clipped sum of the features' rows.
func activatePortable(hidden []uint8, rows []int8, features []uint32) {
	var all [MaxWidth]int16
	sums := all[:len(hidden)]
	for _, f := range features {
		for i, w := range rows[int(f)*len(sums):][:len(sums)] {
			sums[i] += int16(w)
		}
	}
	for i, sum := range sums {
		hidden[i] = uint8(min(max(sum, 0)/(WeightScale/HiddenScale), HiddenMax))
	}
}

// projectPortable sets each score to the product of hidden and a class's vector.
func projectPortable(scores []int32, classes []int8, hidden []uint8) {
	for c := range scores {
		var sum int32
		for i, w := range classes[c*len(hidden):][:len(hidden)] {
			sum += int32(w) * int32(hidden[i])
		}
		scores[c] = sum
	}
}

// addBiasPortable adds its bias to each score, and gives the highest.
func addBiasPortable(scores, bias []int32) int32 {
	top := int32(math.MinInt32)
	for i, b := range bias {
		scores[i] += b
		top = max(top, scores[i])
	}
	return top
}

// atLeastPortable has a bit for each of 1 to 64 scores that is not under a floor.
func atLeastPortable(scores []int32, floor int32) (set uint64) {
	for i, score := range scores {
		set |= uint64(Bit(score >= floor)) << i
	}
	return set
}
