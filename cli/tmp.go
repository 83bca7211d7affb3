package cli

import "github.com/spf13/cobra"

func exploreCommand() *cobra.Command { return &cobra.Command{Use: "explore"} }
func learnCommand() *cobra.Command   { return &cobra.Command{Use: "learn"} }
func reportCommand() *cobra.Command  { return &cobra.Command{Use: "report"} }
