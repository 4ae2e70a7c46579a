import { byId } from "./dom.js";

/** An error that the server sent. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function ask(path, question) {
  const response = await fetch(`workbench/${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${sessionStorage.token ?? ""}` },
    body: JSON.stringify(question),
  });
  byId("unlock").hidden = response.status !== 401;
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error, response.status);
  return answer;
}

byId("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.token = byId("token").value;
};
