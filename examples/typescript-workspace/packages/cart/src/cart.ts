import { type Cents, percentOf } from "@shop/money";

export function totalOf(prices: Cents[], taxPercent: number): Cents {
  const net = prices.reduce((sum, price) => sum + price, 0);
  return net + percentOf(net, taxPercent);
}
