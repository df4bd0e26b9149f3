"""Counterfactual regret minimisation over one round of betting, for any number of players.

`tree` grows the betting by the rules, `layout` gives each choice a row, and `regrets` learns a
player's strategy. The caller says what the ends of the tree are worth.
"""
