// Ticks or unticks a whole list.

for (const form of document.forms) {
  const all = form.querySelector("[data-tick-all]");
  if (!(all instanceof HTMLInputElement)) continue;
  const boxes = [...form.querySelectorAll("input")].filter((box) => box.name === "participant");
  const follow = () => {
    all.checked = boxes.every((box) => box.checked);
  };
  all.oninput = () => {
    for (const box of boxes) box.checked = all.checked;
  };
  form.onchange = follow;
  follow();
}
