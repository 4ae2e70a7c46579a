package input

import (
	"os"
	"slices"
)

// Distinct keeps the first of the inputs that are one file, however its path is spelt.
func Distinct(inputs []File) (distinct []File) {
	type look struct{ size, changed int64 }
	alike := map[look][]File{}
	for _, input := range inputs {
		if input.Info != nil && input.Info.Mode().IsRegular() {
			key := look{input.Info.Size(), input.Info.ModTime().UnixNano()}
			if slices.ContainsFunc(alike[key], func(seen File) bool { return os.SameFile(seen.Info, input.Info) }) {
				continue
			}
			alike[key] = append(alike[key], input)
		}
		distinct = append(distinct, input)
	}
	return distinct
}
