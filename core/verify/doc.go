// Package verify compares what two programs can be seen to do. It uses none of
// the optimizer's facts.
//
// # Method
//
// It runs each program under every schedule, skipping those that only reorder
// operations which commute (source sets and sleep sets). Each run gives a partial
// order of events, which stands for all the sequences that keep to it. A rewrite
// passes if every sequence of the new program is one of the old program's. So
//
//	Println(1) | Println(2)   →   Println(1) >> (Println(2) | signal)
//
// passes, as it only settles a race, and the opposite rewrite is refuted by the
// sequence that prints 2 first.
//
// The old program's error reports may be missing where the call that failed is
// pure and dead: had it given a value, nothing else would have been different.
// Merged blocks get a second check, which follows arrays and not the graph.
//
// # What is left unchecked
//
// The budget counts work. A program that does not end within it is compared up to
// the last instant that both runs finished. An imported site gives one of eight
// answers, and a wide Random one of three. None of these is ever called proved.
package verify
