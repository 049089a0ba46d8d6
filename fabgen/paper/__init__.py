"""Pages to print: cards, rules, score sheets and a paper BookWorms, from the same parts that are cut."""
