utils::globalVariables(".data")

plot.termcover_result <- function(x, ...) {
  dot_plot(x, ...)
}

dot_plot <- function(result, ...) {
  need_package("ggplot2", "to draw plots")
  cells <- restyled(result, ...)$dot_plot
  if (nrow(cells) == 0) {
    return(ggplot2::ggplot() + ggplot2::labs(title = "No term was selected") + ggplot2::theme_void())
  }
  # Two terms or experiments can have one label, so the axes are of positions, and only labelled with text.
  row_labels <- tapply(cells$row_label, cells$row, function(label) paste(strwrap(label[1], 40), collapse = "\n"))
  column_labels <- tapply(cells$column_label, cells$column, `[`, 1)
  cells$y <- factor(cells$row, levels = rev(names(row_labels)))
  is_grid <- length(column_labels) > 1
  cells$x <- if (is_grid) factor(cells$column) else cells$effect
  # A term that goes both up and down in one column has two dots, side by side.
  position <- if (is_grid && anyDuplicated(cells[c("row", "column")])) ggplot2::position_dodge2(0.6) else "identity"
  # R's PDF device has no glyph for a true minus sign.
  colour_title <- gsub("\u2212", "-", cells$colour_title[1], fixed = TRUE)

  mapping <- ggplot2::aes(.data$x, .data$y, size = .data$size, fill = .data$colour_value)
  plot <- ggplot2::ggplot(cells[cells$significant, ], mapping) +
    ggplot2::geom_point(shape = 21, colour = "grey30", stroke = 0.3, position = position) +
    ggplot2::scale_y_discrete(labels = as.list(row_labels), drop = FALSE) +
    ggplot2::scale_size_area() +
    ggplot2::scale_fill_gradient2(low = "#2166ac", high = "#b2182b", trans = "pseudo_log", breaks = colour_breaks) +
    ggplot2::labs(
      x = if (!is_grid) cells$effect_title[1], y = NULL, size = cells$size_title[1], fill = colour_title
    ) +
    ggplot2::theme_bw()
  if (!is_grid) {
    return(plot + ggplot2::geom_vline(xintercept = 0, colour = "grey50"))
  }
  guide <- ggplot2::guide_axis(angle = if (max(nchar(column_labels)) > 2) 45 else 0)
  plot + ggplot2::scale_x_discrete(labels = as.list(column_labels), drop = FALSE, guide = guide)
}

# The colour scale is logarithmic on both sides of 0, so that weak results still show their direction.
colour_breaks <- c(-100, -20, -5, -2, 0, 2, 5, 20, 100)

front_plot <- function(result) {
  need_package("ggplot2", "to draw plots")
  front <- result$front
  front$kind <- ifelse(front$optimum, "Best found", "Cover on the front")
  front <- front[order(front$optimum), ]
  ggplot2::ggplot(front, ggplot2::aes(.data$folded_r, .data$folded_e, colour = .data$kind, size = .data$kind)) +
    ggplot2::geom_point() +
    ggplot2::scale_colour_manual(NULL, values = c("Best found" = "#b2182b", "Cover on the front" = "grey40")) +
    ggplot2::scale_size_manual(NULL, values = c("Best found" = 3.5, "Cover on the front" = 1.2)) +
    ggplot2::labs(x = "Redundancy (folded_r)", y = "Enrichment (folded_e), lower is better") +
    ggplot2::theme_bw()
}
