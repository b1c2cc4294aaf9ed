# Writes this folder's r-*.csv files from blocks.csv, which is synthetic: 40 participants in uneven
# cells, one of them empty, with dropouts and skipped blocks. Run here as `Rscript answers.R`.
# The saved numbers are from BayesFactor 0.9.12-4.4 (Debian's r-cran-bayesfactor).
library(BayesFactor)
set.seed(1)
options(BFprogress = FALSE)

blocks <- read.csv("blocks.csv")
for (name in c("participant", "structure", "dimensions", "timer")) blocks[[name]] <- factor(blocks[[name]])
save <- function(rows, file) write.csv(do.call(rbind, rows), file, row.names = FALSE, quote = FALSE)

fit <- function(model, subset, ...) {
  data <- droplevels(blocks[subset == "everyone" | blocks$structure == subset, ])
  formula <- as.formula(paste("accuracy ~", model, "+ participant"))
  lmBF(formula, data, whichRandom = "participant", ...)
}

# Each model against the one with only a mean.
evidence <- function(model, subset = "everyone") {
  result <- extractBF(fit(model, subset, iterations = 100000), logbf = TRUE)
  data.frame(subset, model, log10_bf = round(result$bf / log(10), 4), error = round(result$error / log(10), 4))
}
models <- c(
  "participant", "block", "structure + block", "structure * block", "dimensions + block",
  "structure + dimensions + block", "structure * dimensions + block", "timer + block",
  "structure * dimensions + timer + block"
)
within <- expand.grid(model = c("block", "dimensions + block"), subset = c("a", "b", "c"), stringsAsFactors = FALSE)
save(c(lapply(models, evidence), Map(evidence, within$model, within$subset)), "r-models.csv")

estimate <- function(subset, model, term, contrast, first, second = NULL) {
  chain <- fit(model, subset, posterior = TRUE, iterations = 50000)
  draws <- if (is.null(second)) chain[, first] else chain[, first] - chain[, second]
  values <- round(c(mean(draws), quantile(draws, c(0.025, 0.975), names = FALSE)), 5)
  data.frame(subset, term, contrast, estimate = values[1], low = values[2], high = values[3])
}
save(list(
  estimate("everyone", "block", "block", "per block", "block"),
  estimate("everyone", "structure + block", "structure", "a minus c", "structure-a", "structure-c"),
  estimate("everyone", "timer + block", "timer", "off minus on", "timer-0", "timer-1"),
  estimate("c", "dimensions + block", "dimensions", "2 minus 12", "dimensions-2", "dimensions-12")
), "r-estimates.csv")

# Block 2 less block 1, plus a shift, for the first few participants who have both.
pairs <- merge(blocks[blocks$block == 1, ], blocks[blocks$block == 2, ], by = "participant")
differences <- with(pairs[order(pairs$participant), ], accuracy.y - accuracy.x)
paired <- function(count, shift) {
  result <- extractBF(ttestBF(head(differences, count) + shift), logbf = TRUE)
  data.frame(count, shift, log10_bf = round(result$bf / log(10), 6))
}
save(Map(paired, c(3, 5, 18, 18, 30, 30), c(0, 0.2, 0, -0.1, 0, 0.2)), "r-paired.csv")
