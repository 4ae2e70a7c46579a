package doc

// After reports whether all of a date lies after all of another. A zero date is neither before nor after any.
func (d Date) After(other Date) bool {
	return !d.IsZero() && !other.IsZero() && !other.Covers(d) && d.Time().After(other.Time())
}
