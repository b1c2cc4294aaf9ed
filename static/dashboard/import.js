// Catches in the import form what would otherwise come back only after a long upload.

const data = /** @type {HTMLInputElement} */ (document.getElementById("data_file"));
const design = /** @type {HTMLSelectElement} */ (document.getElementById("design"));
const designFile = /** @type {HTMLInputElement} */ (document.getElementById("design_file"));
const designUpload = /** @type {HTMLElement} */ (document.getElementById("design-upload"));

function check() {
  const file = data.files?.[0];
  const largest = Number(data.dataset.largest);
  const tooLarge = file !== undefined && file.size > largest;
  data.setCustomValidity(tooLarge ? `This is over ${largest / 1e6} MB. Zip it first.` : "");
  const lacksDesign = file !== undefined && design.value === "own" && !/\.zip$/i.test(file.name);
  design.setCustomValidity(lacksDesign ? "Only a zip holds its own design. Choose one." : "");
  designFile.required = design.value === "file";
  designUpload.hidden = !designFile.required;
}

data.form?.addEventListener("change", check);
check();
