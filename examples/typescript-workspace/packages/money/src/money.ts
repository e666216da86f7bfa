export type Cents = number;

export const percentOf = (amount: Cents, percent: number): Cents => Math.round((amount * percent) / 100);
