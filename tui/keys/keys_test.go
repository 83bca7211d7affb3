package keys

import "testing"

func TestEveryActionHasItsOwnKeys(t *testing.T) {
	owners := map[string]Action{}
	for _, group := range New() {
		for _, b := range group.Bindings {
			for _, name := range b.Keys() {
				if _, taken := owners[name]; taken {
					t.Errorf("%s is bound twice", name)
				}
				owners[name] = b.Action
			}
		}
	}
	for action := NextStep; action <= Quit; action++ {
		if New().Label(action) == "" {
			t.Errorf("action %d has no key", action)
		}
	}
}
