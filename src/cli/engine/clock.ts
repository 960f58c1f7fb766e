// Time management: how long a move may take, under the turn's limit and the match's. All in milliseconds.

/** Where the manager sets no limit for a turn. */
const DEFAULT_TURN = 5000;

/** A search may run 25 ms over, and its answer must still cross the pipe. */
const MARGIN = 30;
/** A longer search has more chance to meet a pause of the process. */
const USABLE_SHARE = 0.98;

/** What is left is always split as if for so many moves. The early ones decide most games, and get the most. */
const MOVES_TO_GO = 15;
/** The cost of a move with next to no search. It is kept back for every move that the board has room for. */
const QUICKEST_MOVE = 10;
const LEAST_SEARCH = 1;

export class Clock {
  private turnLimit = DEFAULT_TURN;
  private matchLimit = Infinity;
  /** The manager's latest word on the match's remaining time, which wins over our own reckoning. */
  private reportedLeft: number | undefined;
  /** Since that report, or else since the match began. */
  private spent = 0;
  /** What it took to start, which Gomocup's judge counts toward the first turn. */
  private startUp = 0;

  /** Zero asks for the quickest move. */
  setTurnLimit(limit: number): void {
    this.turnLimit = limit;
  }

  /** Zero is no limit. */
  setMatchLimit(limit: number): void {
    this.matchLimit = limit === 0 ? Infinity : limit;
  }

  setTimeLeft(left: number): void {
    this.reportedLeft = left;
    this.spent = 0;
  }

  /** @param startUp The time from when the manager may have sent `START` to the answer. */
  startMatch(startUp = 0): void {
    // A report that has been drawn on was about the match before.
    if (this.spent > 0) this.reportedLeft = undefined;
    this.spent = 0;
    this.startUp = startUp;
  }

  /** Ends a turn. */
  charge(time: number): void {
    this.spent += this.startUp + time;
    this.startUp = 0;
  }

  /** @param elapsed How much of this turn has gone already. */
  timeToSearch(emptyCells: number, elapsed: number): number {
    const left = (this.reportedLeft ?? this.matchLimit) - this.spent;
    const reserve = MARGIN + QUICKEST_MOVE * Math.ceil(emptyCells / 2);
    const byMatch = (left - reserve) / MOVES_TO_GO;
    const byTurn = USABLE_SHARE * this.turnLimit - MARGIN;
    return Math.max(LEAST_SEARCH, Math.floor(Math.min(byMatch, byTurn) - this.startUp - elapsed));
  }
}
