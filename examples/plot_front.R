# Plots the front of a finished run.  usage: Rscript plot_front.R RESULTS_FOLDER front.pdf
library(ggplot2)

arguments <- commandArgs(trailingOnly = TRUE)
front <- read.delim(file.path(arguments[1], "front.tsv"))

plot <- ggplot(front, aes(folded_r, folded_e)) +
  geom_point(aes(colour = terms)) +
  geom_point(data = subset(front, optimum), shape = 23, size = 4, fill = "#d55e00") +
  scale_colour_viridis_c() +
  labs(x = "Redundancy", y = "Enrichment score, lower is better", colour = "Terms") +
  theme_classic()
ggsave(arguments[2], plot, width = 5, height = 3.5)
