// Leaves the error page as soon as the page that was asked for is back.

const link = document.getElementById("retry");

if (link instanceof HTMLAnchorElement) {
  setInterval(async () => {
    const ready = await fetch("/readyz").catch(() => null);
    if (ready?.ok) location.replace(link.href);
  }, 3000);
}
