// Which search runs next. Only the first job of each lane runs, so the lanes bound the memory of all searches together.
//
// The first few jobs get a seat, which is a lane to themselves. The others queue. Those with a deadline share one
// queue, where each gets its part of the time. Those without go through a multilevel feedback queue, so that a quick
// search never waits for a slow one, nor a slow one for an endless one. A seat that comes free goes to a queue's first.
import type { Job } from './job.js';

const SEATS = 4;
/** How long a job may run in each queue for untimed ones, before it has to start again in the next. */
const LEASES_MS = [10, 15_000, Infinity];

interface Lane {
  readonly jobs: Job[];
  readonly leaseMs: number;
  /** Stride scheduling: the time that the lane has had, divided by its weight. The lane with the least runs next. */
  pass: number;
  /** How many jobs have left it. */
  departures: number;
}

interface Ticket {
  readonly lane: Lane;
  /** The lane's, when the job entered it. */
  readonly departures: number;
}

function newLane(leaseMs = Infinity): Lane {
  return { jobs: [], leaseMs, pass: 0, departures: 0 };
}

export class Lanes {
  private readonly seats = Array.from({ length: SEATS }, () => newLane());
  private readonly timed = newLane();
  private readonly untimed = LEASES_MS.map((leaseMs) => newLane(leaseMs));
  /** Those that have waited longest come first. */
  private readonly queues = [...this.untimed].reverse().concat(this.timed);
  private readonly all = [...this.seats, ...this.queues];
  private readonly tickets = new Map<Job, Ticket>();
  private lastPass = 0;

  get isEmpty(): boolean {
    return this.tickets.size === 0;
  }

  add(job: Job): void {
    const seat = this.seats.find(({ jobs }) => jobs.length === 0);
    this.enter(seat ?? (job.timer.deadline < Infinity ? this.timed : this.untimed[0]), job);
  }

  remove(job: Job): void {
    const lane = this.leave(job);
    job.reset();
    if (!lane || !this.seats.includes(lane)) return;
    const [next] = this.queues.find(({ jobs }) => jobs.length > 0)?.jobs ?? [];
    if (!next) return;
    this.leave(next);
    this.enter(lane, next);
  }

  /** Gives one job about a millisecond. There must be one. */
  runNext(): void {
    const lane = this.nextLane();
    const [job, second = job] = lane.jobs;
    const { timer } = job;
    if (!job.hasBegun) job.begin();
    if (timer.deadline < Infinity)
      timer.divide(Math.min(timer.deadline, second.timer.deadline), lane.jobs.length);
    const before = timer.busyMs;
    job.run();
    this.lastPass = lane.pass;
    lane.pass += (timer.busyMs - before) / this.weightOf(lane);
    if (job.outcome) this.remove(job);
    else if (timer.busyMs > lane.leaseMs) this.demote(job, lane);
  }

  /** A job whose time is up needs only a moment to answer, and goes first. */
  private nextLane(): Lane {
    const busy = this.all.filter(({ jobs }) => jobs.length > 0);
    const late = busy.filter(({ jobs }) => jobs.slice(0, 2).some(({ timer }) => timer.progress >= 1));
    return (late.length > 0 ? late : busy).reduce((a, b) => (b.pass < a.pass ? b : a));
  }

  private demote(job: Job, lane: Lane): void {
    this.leave(job);
    job.reset();
    this.enter(this.untimed[this.untimed.indexOf(lane) + 1], job);
  }

  /** By deadline, but behind a job that has begun. */
  private enter(lane: Lane, job: Job): void {
    const { jobs } = lane;
    // A lane earns no credit while it is empty.
    if (jobs.length === 0) lane.pass = this.lastPass;
    let place = jobs.length;
    while (place > 0 && !jobs[place - 1].hasBegun && jobs[place - 1].timer.deadline > job.timer.deadline)
      place--;
    jobs.splice(place, 0, job);
    this.tickets.set(job, { lane, departures: lane.departures });
  }

  private leave(job: Job): Lane | undefined {
    const lane = this.tickets.get(job)?.lane;
    if (!lane) return undefined;
    lane.jobs.splice(lane.jobs.indexOf(job), 1);
    lane.departures++;
    this.tickets.delete(job);
    return lane;
  }

  /** How many jobs have been in a lane with its first. That one runs as fast as they all would, to make up for its wait. */
  private weightOf({ jobs, departures }: Lane): number {
    return jobs.length + departures - (this.tickets.get(jobs[0]) as Ticket).departures;
  }
}
