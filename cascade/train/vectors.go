package train

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"strings"

	"gonum.org/v1/gonum/blas/blas32"
)

const (
	dimensions = 100
	vectorSize = 4 + dimensions // a float32 scale, then an int8 per dimension
)

type vector [dimensions]float32

func (v *vector) blas() blas32.Vector { return blas32.Vector{N: dimensions, Inc: 1, Data: v[:]} }

func (v *vector) normalise() {
	blas32.Scal(1/max(float32(math.Sqrt(float64(blas32.Dot(v.blas(), v.blas())))), 1e-9), v.blas())
}

// readVectors reads GloVe's words, commonest first, and their vectors, centred and of unit length.
func (j *job) readVectors() ([]string, []vector, error) {
	list, err := os.ReadFile(j.path("lexical/glove/words.txt"))
	if err != nil {
		return nil, nil, err
	}
	file, err := os.ReadFile(j.path("lexical/glove/vectors.i8"))
	if err != nil {
		return nil, nil, err
	}
	spellings := strings.Split(strings.TrimSuffix(string(list), "\n"), "\n")
	if len(file) != len(spellings)*vectorSize {
		return nil, nil, fmt.Errorf("GloVe has %d words but %d bytes of vectors", len(spellings), len(file))
	}
	vectors := make([]vector, len(spellings))
	var sum vector
	for i := range vectors {
		row := file[i*vectorSize:]
		scale := math.Float32frombits(binary.LittleEndian.Uint32(row))
		for k := range dimensions {
			vectors[i][k] = scale * float32(int8(row[4+k]))
		}
		blas32.Axpy(1, vectors[i].blas(), sum.blas())
	}
	for i := range vectors {
		blas32.Axpy(-1/float32(len(vectors)), sum.blas(), vectors[i].blas())
		vectors[i].normalise()
	}
	return j.sample(spellings), j.sample(vectors), nil
}

// cluster gives each vector a class from 1 to classes-1, by spherical k-means over the commonest words.
func cluster(vectors []vector, classes int) []int {
	const sample, rounds = 40000, 8
	common := vectors[:min(sample, len(vectors))]
	centres := make([]vector, classes-1)
	for c := range centres {
		// Seeds are denser among common words, whose differences matter more.
		centres[c] = common[c+c*c*(len(common)-classes)/(classes*classes)]
	}
	nearest := func(v *vector) int {
		best, closest := 0, float32(-2)
		for c := range centres {
			if similarity := blas32.Dot(v.blas(), centres[c].blas()); similarity > closest {
				best, closest = c, similarity
			}
		}
		return best
	}
	for range rounds {
		sums := make([]vector, len(centres))
		for i := range common {
			blas32.Axpy(1, common[i].blas(), sums[nearest(&common[i])].blas())
		}
		for c := range sums {
			sums[c].normalise()
		}
		centres = sums
	}
	assigned := make([]int, len(vectors))
	for i := range vectors {
		assigned[i] = 1 + nearest(&vectors[i])
	}
	return assigned
}
