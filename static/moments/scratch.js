// Foil over a roll's card, which comes away under a finger.
{
  const FINGER_PX = 44;
  // The foil falls off once this share of it has been rubbed.
  const ENOUGH = 0.5;

  const cover = (canvas) => {
    const card = canvas.closest(".moment");
    const [width, height] = ([canvas.width, canvas.height] = [canvas.offsetWidth, canvas.offsetHeight]);
    const pen = canvas.getContext("2d");
    const sheen = pen.createLinearGradient(0, 0, width, height);
    ["#a9a9ad", "#e4e4e6", "#9c9ca2", "#d2d2d6"].forEach((colour, at) => sheen.addColorStop(at / 3, colour));
    pen.fillStyle = sheen;
    pen.fillRect(0, 0, width, height);
    Object.assign(pen, { fillStyle: "#333", font: '700 22px "Source Sans 3", sans-serif', textAlign: "center" });
    pen.fillText("SCRATCH HERE", width / 2, height / 2 + 8);
    Object.assign(pen, { globalCompositeOperation: "destination-out", lineWidth: FINGER_PX, lineCap: "round" });
    canvas.classList.add("painted");

    const button = card.querySelector("[data-scratches]");
    const uncover = () => {
      // It stays, see-through, so that the finger still on it taps nothing else.
      canvas.classList.add("scratched");
      canvas.ariaHidden = true;
      canvas.onpointermove = null;
      button.remove();
      card.querySelector(".result").removeAttribute("aria-hidden");
      document.dispatchEvent(new CustomEvent("haint:cue", { detail: card.dataset.sound }));
    };

    const rubbed = new Set();
    let last;
    canvas.onpointerdown = () => (last = null);
    canvas.onpointermove = ({ buttons, offsetX, offsetY }) => {
      if (!buttons) return;
      pen.beginPath();
      pen.moveTo(...(last ?? [offsetX, offsetY]));
      last = [offsetX, offsetY];
      pen.lineTo(...last);
      pen.stroke();
      rubbed.add(last.map((px) => Math.floor(px / FINGER_PX)).join());
      if (rubbed.size * FINGER_PX ** 2 > ENOUGH * width * height) uncover();
    };
    button.onclick = uncover;
  };

  document.addEventListener("haint:shown", () => document.querySelectorAll(".moment canvas:not(.painted)").forEach(cover));
}
