package centering

// Assume gives a pronoun a reading, whatever the weights would choose.
func (r *Resolver) Assume(pronoun, antecedent int32) {
	p := r.mentionAt(pronoun)
	p.links[final], p.linked[final] = r.mentionAt(antecedent), true
}
