// Tells the server that the page is open, so that a slow reader is not taken for an empty sign-up.

const EVERY_MS = 45000;
// Ten minutes' worth. After that an open page alone keeps no place.
const MOST = 13;

export async function stayPresent() {
  for (let sent = 0; sent < MOST; sent++) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    const again = await fetch(`${location.pathname}/present`, { method: "POST" })
      .then(async (reply) => (await reply.json()).again)
      .catch(() => true);
    if (!again) return;
  }
}
