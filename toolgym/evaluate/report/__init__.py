"""One HTML file that shows a training run or an evaluation."""
