import { armor, Decrypter, Encrypter, generateIdentity, identityToRecipient } from "age-encryption";
import { environmentError, invalidError, messageOf } from "../core/errors.ts";
import type { Location } from "../core/findings.ts";

export async function newSealKey(): Promise<{ recipient: string; key: string }> {
  const key = await generateIdentity();
  return { recipient: await identityToRecipient(key), key };
}

export function encrypt(bytes: Uint8Array, recipients: string[]): Promise<Uint8Array> {
  const encrypter = new Encrypter();
  for (const recipient of recipients) {
    try {
      encrypter.addRecipient(recipient.trim());
    } catch {
      // Not repeated, since it may be the secret key.
      throw invalidError(
        "--to is not an age recipient",
        "Give the public half, which starts with age1, from `gavel seal --new-key`.",
      );
    }
  }
  return encrypter.encrypt(bytes);
}

/** `keys` is a key, or the text of a file from `age-keygen`. */
export async function decrypt(file: Buffer, keys: string, place: Location): Promise<Uint8Array> {
  const decrypter = new Decrypter();
  try {
    for (const key of keys.match(/AGE-SECRET-KEY-\S+/g) ?? [keys]) decrypter.addIdentity(key);
  } catch {
    // No cause, since the library's error may quote the key.
    throw environmentError(
      "GAVEL_SEAL_KEY is not an age key",
      "Give the secret half, which starts with AGE-SECRET-KEY-.",
      place,
    );
  }
  try {
    const isArmored = !file.toString("latin1", 0, 4).startsWith("age-");
    return await decrypter.decrypt(isArmored ? armor.decode(file.toString()) : file);
  } catch (thrown) {
    throw /no identity matched/.test(messageOf(thrown))
      ? environmentError(
          "GAVEL_SEAL_KEY is the wrong key for these sealed cases",
          "Give the key of the recipient that they were sealed to.",
          { ...place, cause: thrown },
        )
      : invalidError("the sealed cases are damaged", "Restore the file from git, or seal the cases again.", {
          ...place,
          cause: thrown,
        });
  }
}
