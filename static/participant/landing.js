// The page behind a study's link: consent, after which the session has a link of its own.

import { config, text } from "./config.js";
import { send } from "./connection.js";
import { actions, button, element, prose, showPage } from "./dom.js";
import { wayOut } from "./ending.js";
import { recall, remember } from "./memory.js";
import { largeEnough } from "./window-size.js";

/**
 * @param {string} message
 * @param {...Element} below
 */
function showMessage(message, ...below) {
  showPage("message", config.title, element("p", {}, message), ...below);
}

function askForConsent() {
  largeEnough.onchange = askForConsent;
  if (!largeEnough.matches) {
    const giveUp = button(text("no_larger_screen"), () => leave("unsuitable_device"), "secondary");
    return showMessage(text("too_small"), ...(config.identified ? [actions(giveUp)] : []));
  }
  const choices = actions(
    button(text("agree"), agree),
    button(text("decline"), () => leave("declined"), "secondary"),
  );
  showPage("consent", config.title, prose(config.consent), choices);
}

/** @param {() => Promise<void>} choice */
async function settle(choice) {
  largeEnough.onchange = null;
  for (const each of document.querySelectorAll("button")) each.disabled = true;
  await choice().catch((refusal) => {
    if (refusal.name !== "consent_changed") return showMessage(refusal.message);
    history.replaceState(null, "");
    showMessage(refusal.message, actions(button(text("continue"), () => location.reload())));
  });
}

/** @param {"declined" | "unsuitable_device"} ending */
function leave(ending) {
  return settle(async () => {
    const url = `${location.pathname}/leave${location.search}`;
    const view = config.identified ? await send(url, { ending }) : {};
    showMessage(view.message ?? text("declined"), wayOut(view));
  });
}

function agree() {
  return settle(async () => {
    // History survives a reload, so consenting again after a lost reply takes no second place.
    const nonce = history.state?.nonce ?? config.nonce;
    history.replaceState({ nonce }, "");
    const { url } = await send(location.href, { nonce });
    if (config.memory) remember(config.memory, url);
    location.replace(url);
  });
}

/** @param {string | null} url */
function offerToResume(url) {
  const choices = actions(button(text("resume"), url ? () => location.replace(url) : agree));
  const newcomer = config.refusal ? () => showMessage(config.refusal) : askForConsent;
  if (!config.identified) choices.append(button(text("someone_else"), newcomer, "secondary"));
  const message = text(config.identified ? "welcome_back" : "started_before");
  showPage("resume", config.title, element("p", {}, message), choices);
}

/** @param {{name: string, label: string}} id */
function askForId({ name, label }) {
  const input = element("input", { name, required: true, autocomplete: "off", dir: "ltr" });
  input.oninvalid = () => input.setCustomValidity(text("answer_required"));
  input.oninput = () => input.setCustomValidity("");
  const field = element("label", { className: "question" }, element("span", {}, label), input);
  const submit = element("button", { className: "primary" }, text("continue"));
  const form = element("form", {}, field, actions(submit));
  form.onsubmit = (event) => {
    event.preventDefault();
    const url = new URL(location.href);
    url.searchParams.set(name, input.value);
    location.replace(url);
  };
  showPage("ask", config.title, form);
}

// Even after the end, for someone who closed the tab before copying their code.
const earlier = config.memory ? recall(config.memory) : null;
if (config.identified ? config.returning : earlier) offerToResume(earlier);
else if (config.refusal) showMessage(config.refusal);
else if (config.ask) askForId(config.ask);
else if (config.look_only) showMessage(config.look_only, prose(config.consent));
else askForConsent();
