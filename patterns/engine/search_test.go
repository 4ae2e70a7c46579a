package engine_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/patterns/engine"
)

// A built-in class that the pack never names is the one that the race detector is for.
func TestQueriesLeaveThePackOfTheirClassesAsItWas(t *testing.T) {
	pack := load(t, stealing+"clause = 'steal <loot>'\n[places]\nPeru = ['Zorkton']")
	warnings := pack.Warnings(nil)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			query, err := engine.Query{Pattern: "steal <what:loot> in <where:location>", Classes: pack}.Compile()
			if assert.NoError(t, err) {
				assert.Equal(t, "what=a car where=Zorkton", brief(query.NewExtractor().Extract(wednesday("Men stole a car in Zorkton."))))
			}
		})
	}
	group.Wait()
	assert.Equal(t, warnings, pack.Warnings(nil))
}
