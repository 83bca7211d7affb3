// Orcx is a terminal explorer for compiler optimization.
package main

import (
	"os"

	"github.com/orcx/orcx/cli"
)

func main() { os.Exit(cli.Main()) }
