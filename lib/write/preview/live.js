/*
 * Shows a build's errors, and follows later builds: live.c says how. It uses nothing of the other
 * scripts, since the page before it may be blank, or another version's.
 */
const POLL_MS = 100;

/* The beacon calls this. If a reload brings the same page back, another would not help. */
function newestPageIs(checksum) {
  const attempt = `${OWN_CHECKSUM} to ${checksum}`;
  if (checksum !== OWN_CHECKSUM && history.state !== attempt) {
    history.replaceState(attempt, "");
    location.reload();
  }
}

function loadBeacon() {
  const script = document.createElement("script");
  /* The query keeps it out of the cache. */
  script.src = `${location.href.replace(/[?#].*/, "")}.js?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(loadBeacon, POLL_MS);
  };
  document.head.append(script);
}

function showErrors() {
  const errors = document.getElementById("errors");
  errors.hidden = !errors.querySelector("pre").textContent;
  document.getElementById("viewport")?.append(errors);
  if (!errors.hidden)
    document.title = `Failed: ${document.title}`;
}

showErrors();
addEventListener("load", () => setTimeout(loadBeacon));
