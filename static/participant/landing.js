// The page behind a study's link: consent, after which the session has a link of its own.

import { config, text } from "./config.js";
import { send } from "./connection.js";
import { actions, button, element, prose, showPage } from "./dom.js";
import { recall, remember } from "./memory.js";
import { largeEnough } from "./window-size.js";

/** @param {string} message */
function showMessage(message) {
  showPage("message", config.title, element("p", {}, message));
}

function askForConsent() {
  largeEnough.onchange = askForConsent;
  if (!largeEnough.matches) return showMessage(text("too_small"));
  const choices = actions(
    button(text("agree"), agree),
    button(text("decline"), decline, "secondary"),
  );
  showPage("consent", config.title, prose(config.consent), choices);
}

function decline() {
  largeEnough.onchange = null;
  showMessage(text("declined"));
}

async function agree() {
  largeEnough.onchange = null;
  for (const choice of document.querySelectorAll("button")) choice.disabled = true;
  // History survives a reload, so consenting again after a lost reply takes no second place.
  const nonce = history.state?.nonce ?? config.nonce;
  history.replaceState({ nonce }, "");
  try {
    const { url } = await send(location.href, { nonce });
    remember(location.pathname, url);
    location.replace(url);
  } catch (refusal) {
    showMessage(/** @type {Error} */ (refusal).message);
  }
}

/** @param {string} url */
function offerToResume(url) {
  const choices = actions(button(text("resume"), () => location.replace(url)));
  const newcomer = config.refusal ? () => showMessage(config.refusal) : askForConsent;
  choices.append(button(text("someone_else"), newcomer, "secondary"));
  showPage("resume", config.title, element("p", {}, text("started_before")), choices);
}

// Even after the end, for someone who closed the tab before copying their code.
const earlier = recall(location.pathname);
if (earlier && !config.preview) offerToResume(earlier);
else if (config.refusal) showMessage(config.refusal);
else askForConsent();
