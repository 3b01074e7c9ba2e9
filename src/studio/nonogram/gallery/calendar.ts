// Days by the player's own clock, written as "2027-01-01".
import { useEffect, useState } from "preact/hooks";

/** A timer stands still while a device sleeps, and its clock or zone may be changed, so the day is looked up often. */
const MS_BETWEEN_LOOKS = 1000;

export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** At noon, which no change of the clocks moves to another day. */
export function dateOf(day: string, daysBefore = 0): Date {
  const date = new Date(`${day}T12:00`);
  date.setDate(date.getDate() - daysBefore);
  return date;
}

/** How many of the days follow each other up to today. Today may still be to come. */
export function streakOf(days: ReadonlySet<string>, today: string): number {
  const skipped = days.has(today) ? 0 : 1;
  let streak = 0;
  while (days.has(dayOf(dateOf(today, skipped + streak)))) streak++;
  return streak;
}

export function useToday(): string {
  const [today, setToday] = useState(dayOf(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(dayOf(new Date())), MS_BETWEEN_LOOKS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
