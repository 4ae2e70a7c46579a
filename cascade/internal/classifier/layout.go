package classifier

// A Layout shares out a model's rows among its feature templates.
type Layout struct{ rows uint32 }

// A Template is one question about a decision, such as "the next word", with
// a row for each answer.
type Template struct{ first, size uint32 }

// Add reserves a template with size answers.
func (l *Layout) Add(size int) Template {
	t := Template{l.rows, uint32(size)}
	l.rows += t.size
	return t
}

// Rows is the number of rows that the templates take.
func (l *Layout) Rows() int { return int(l.rows) }

// Row is the feature for an answer. Answers past the template's size share
// row 0, so a template over words sorted by frequency keeps the commonest.
func (t Template) Row(answer uint32) uint32 {
	if answer >= t.size {
		answer = 0
	}
	return t.first + answer
}

// Hashed is the feature for an answer from an open set.
func (t Template) Hashed(key uint64) uint32 {
	return t.first + uint32((key*0x9E3779B97F4A7C15>>32)*uint64(t.size)>>32)
}

// Bit is 1 for true, for packing answers.
func Bit(b bool) uint32 {
	if b {
		return 1
	}
	return 0
}
