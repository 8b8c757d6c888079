## Stockfish: errors

engine-error-finished = Partiet er slutt i denne stillingen, så det er ingenting å regne på.
engine-error-missing = Sjakkmotoren Stockfish er ikke lastet ned til denne enheten.
engine-error-failed = Stockfish stoppet, og det hjalp ikke å starte den på nytt. Lukk andre faner og apper, og prøv igjen.
