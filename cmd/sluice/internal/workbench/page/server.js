import { byId } from "./dom.js";

export async function ask(path, question) {
  const response = await fetch(`workbench/${path}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${sessionStorage.token ?? ""}` },
    body: JSON.stringify(question),
  });
  byId("unlock").hidden = response.status !== 401;
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

byId("unlock").onsubmit = (event) => {
  event.preventDefault();
  sessionStorage.token = byId("token").value;
};
