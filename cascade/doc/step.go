package doc

// Operation is how an elementary tree joins another.
type Operation uint8

// The operations of the grammar.
const (
	Root         Operation = iota // it joins none: the top of the sentence, or of a fragment
	Substitution                  // an initial tree fills a substitution node
	Adjunction                    // an auxiliary tree is spliced in at a node, which moves to its foot
	Sister                        // a modifier tree becomes one more child of a node
)

var operationNames = [...]string{"root", "substitution", "adjunction", "sister-adjunction"}

func (o Operation) String() string { return operationNames[o] }

// A Step is one node of the derivation tree: the elementary tree that a token
// anchors, and where that tree is attached.
type Step struct {
	Parent    int32  // the token whose tree takes this one, or None
	Tree      uint16 // the token's supertag
	Site      uint8  // the node of the parent's tree
	Operation Operation
}
