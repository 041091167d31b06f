package main

import (
	"github.com/spf13/cobra"
)

func init() { register(buildCommand) }

func buildCommand() *cobra.Command {
	var flags courseFlags
	var out string
	command := &cobra.Command{
		Use:   "build [DIR]",
		Short: "Write a course's static site",
		RunE: func(command *cobra.Command, args []string) error {
			builder, err := flags.builder(command, args)
			if err != nil {
				return err
			}
			site, err := builder.Build()
			if err != nil {
				return err
			}
			return site.Write(out)
		},
	}
	flags.addTo(command, false)
	command.Flags().StringVar(&out, "out", "public", "the folder to write to")
	command.Flags().StringVar(&flags.BaseURL, "base-url", "", "where the site will be")
	return command
}
