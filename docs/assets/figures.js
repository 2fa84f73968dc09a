// Shows the frame that a figure's sliders ask for. Python drew them all at
// build time.

const PLAY_INTERVAL = 350; // milliseconds

function setUpFigure(figure) {
  const { pieces, frames } = JSON.parse(
    figure.querySelector("script").textContent,
  );
  const sliders = [...figure.querySelectorAll("input")];

  function show() {
    let index = 0;
    for (const slider of sliders) {
      const texts = JSON.parse(slider.dataset.texts);
      index = index * texts.length + slider.valueAsNumber;
      slider.nextElementSibling.textContent = texts[slider.value];
      slider.setAttribute("aria-valuetext", texts[slider.value]);
    }
    const { charts, numbers, lit } = frames[index];
    figure.querySelectorAll(".chart").forEach((chart, k) => {
      chart.innerHTML = charts[k].map((piece) => pieces[piece]).join("");
    });
    for (const number of figure.querySelectorAll("[data-number]")) {
      number.textContent = numbers[number.dataset.number];
      number.classList.toggle("lit", lit.includes(number.dataset.number));
    }
  }

  // The controls stick to the screen's edge, so Tab can reach them with no
  // chart in view.
  figure.addEventListener("focusin", ({ target }) => {
    const [chart, controls] = [".chart", ".controls"].map((s) =>
      figure.querySelector(s).getBoundingClientRect(),
    );
    const isHidden =
      chart.top < document.querySelector("header").offsetHeight ||
      chart.bottom > controls.top;
    if (isHidden && target.matches(":focus-visible"))
      setTimeout(() => figure.querySelector(".chart").scrollIntoView());
  });
  figure.addEventListener("input", show);
  figure
    .querySelectorAll(".buttons")
    .forEach((buttons) => setUpButtons(buttons, show));
  figure
    .querySelectorAll(":disabled")
    .forEach((control) => (control.disabled = false));
  show();
}

function setUpButtons(buttons, show) {
  const [step, play] = buttons.children;
  const slider = buttons.parentElement.querySelector("input");
  let timer = null;

  function pause() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  function advance() {
    slider.value = slider.value === slider.max ? 0 : slider.valueAsNumber + 1;
    show();
    if (slider.value === slider.max) pause();
  }

  slider.addEventListener("input", pause);
  step.onclick = () => {
    pause();
    advance();
  };
  play.onclick = () => {
    if (timer) return pause();
    play.textContent = "Pause";
    timer = setInterval(advance, PLAY_INTERVAL);
    advance();
  };
}

document.querySelectorAll("figure:has(.controls)").forEach(setUpFigure);
