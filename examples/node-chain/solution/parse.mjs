export function parse(text) {
  const [whole, hours = 0, minutes = 0] = /^(?:(\d+)h)?(?:(\d+)m)?$/.exec(text) ?? [];
  if (!whole) throw new RangeError(`not a duration: ${text}`);
  return Number(hours) * 60 + Number(minutes);
}
