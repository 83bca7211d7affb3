// Package interp runs the IR, in one goroutine and on a virtual clock.
//
// # Method
//
// A task is one thread of control: a node to evaluate or a value to publish, a
// frame of variables, and the right sides of the sequences that wait for its
// publications. Every task belongs to a scope. The left side of `;`, a trim and
// the body of a future are scopes, and each counts its live tasks: it halts when
// the count reaches zero. A kill marks a subtree of scopes dead, and their tasks
// are dropped when next met. Nothing uses the Go stack, and a tail call leaves
// nothing behind.
//
// In `{| Rwait(5) >> 1 | 2 |}` the first task opens a trim and forks. One arm
// sets a timer. The other publishes 2 to the trim, which kills the timer's scope
// and hands 2 to the scope outside. The clock never moves.
//
// Run follows one fair schedule, chosen by a seed. A Stepper lets its caller
// choose the schedule: it computes whatever comes out the same in every order,
// and stops at the operations whose order matters.
//
// # Assumptions
//
// The program is well formed (see ir.Check). Computing takes no virtual time.
//
// # What is approximated
//
// A Vclock moves when the whole program is quiet, or when it has been left
// waiting for long, not at the first moment that its own expression is blocked.
package interp
