package ltag

import "github.com/sluice-ie/sluice/cascade/doc"

// record writes the finished derivation of sentence s into the document.
func (p *Parser) record(d *doc.Document, s int) {
	for i := range p.items {
		it := &p.items[i]
		best := it.all[0]
		for _, c := range it.candidates() {
			if c.cost+int32(c.open)*openSlotCost < best.cost+int32(best.open)*openSlotCost {
				best = c
			}
		}
		it.all[0] = candidate{tree: best.tree}
		d.Links[p.at(i).head].Step = doc.Step{Parent: doc.None, Tree: best.tree}
	}
	for _, a := range p.arcs {
		host, step := &p.items[a.host].all[0], &d.Links[p.at(a.dependent).head].Step
		f := &p.grammar.frames[step.Tree]
		step.Parent, step.Operation = p.at(a.host).head, f.operation
		step.Site = p.grammar.frames[host.tree].attach(a.side, &host.cursors[a.side], f.offers[a.side])
	}
	p.recordPhrases(d, s)
}

// recordPhrases attaches the words inside each phrase to its head, and each
// mark to the top of the phrase before it, or failing that the one after.
func (p *Parser) recordPhrases(d *doc.Document, s int) {
	host := doc.None
	if p.len() > 0 {
		host = p.at(0).head
	}
	for _, phrase := range d.PhrasesOf(s) {
		if phrase.Kind != doc.Punctuation {
			host = phrase.Head
		}
		for i := phrase.Tokens.First; i < phrase.Tokens.End; i++ {
			if host == doc.None {
				d.Links[i].Step = doc.Step{Parent: doc.None, Tree: MarkTree}
			} else if i != host {
				tree := uint16(p.grammar.Inner[phrase.Kind][d.Tokens[i].Tag])
				f := &p.grammar.frames[tree]
				site := p.grammar.frames[d.Links[host].Tree].attach(Left, &cursor{}, f.offers[Left])
				d.Links[i].Step = doc.Step{Parent: host, Tree: tree, Site: site, Operation: f.operation}
			}
		}
	}
}
