// Package explore is the one API of both front ends.
//
// [Load] gives an [Input], and [Start] optimizes it in the background into a
// [History]. The history keeps patches and a few checkpoints, from which
// [History.At] makes the program after any step: a [State].
//
// Everything here is safe for concurrent use. Steps, listings and diffs are
// quick enough for a key press. The methods of State that return an error
// analyze the whole program first, so a screen calls them off its own goroutine.
package explore
