import path from "node:path";
import type { Checkout } from "../../git/checkout.ts";
import { runsFolder } from "../../ledger/saved-rows.ts";
import { type Claims, type Lease, type LeaseOwner, leaseOwner, takeLease } from "../../process/lease.ts";

/** The sole right to this checkout's runs, or who has it. */
export const takeRunLock = (checkout: Checkout, out: string): Promise<Lease | LeaseOwner> =>
  takeLease(claimsOf(checkout), out);

export const lockOwnerOf = (checkout: Checkout): LeaseOwner | undefined => leaseOwner(claimsOf(checkout));

const claimsOf = (checkout: Checkout): Claims => ({ folder: path.join(runsFolder(checkout), "lease"), prefix: "" });
