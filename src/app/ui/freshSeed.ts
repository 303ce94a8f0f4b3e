/** Five digits, which are easy to pass on. */
export function freshSeed(): string {
  return String(Math.floor(Math.random() * 90_000) + 10_000);
}
