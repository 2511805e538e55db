/** What the page itself says. The games' words are in the program. */

import { element } from "./dom.js";

const ENGLISH = {
  loading: "Loading…",
  unsupported:
    "This browser cannot run Fliperama. It needs WebAssembly with SIMD: Chrome 108, Firefox 114, Safari 16.4 or newer.",
  notLoaded: "Fliperama could not be loaded. Check the connection and try again.",
  crashed: "Fliperama stopped because of a fault. Your last save is untouched.",
  left: "Thanks for playing.",
  again: "Open again",
  noStorage:
    "This browser refuses to store anything, so progress lasts until you leave. Options → Progress and files exports it.",
  notSecure:
    "There is no sound, since a browser gives it only to pages that come over HTTPS or from localhost.",
  otherServer: "this page can use only the server that it came from, so open the link itself",
  noAnswer: "it gives no answer, or has no rooms",
  refused: "the browser refuses storage",
  full: "the browser's storage is full",
  unreadable: "That file could not be read, or is too large.",
  fileNotKept: "The browser's storage is full or refused, so that file lasts only until you leave.",
  noDecoders: "the part that reads songs could not be loaded; check the connection and try again",
  pressFolder: "To choose a file, press the folder button at the top right.",
  openFile: "Open a song, a map or exported progress",
  fullScreen: "Full screen",
  copy: "Copy this, and send it to your friends:",
  paste: "Paste it here:",
  confirm: "OK",
  back: "Back",
  write: "Tap here to write",
  edit: "Edit",
  play: "Play",
  pause: "Pause",
  others: "More",
  skip: "Skip",
  step: "Step",
  faster: "Faster",
  slower: "Slower",
  replayTime: "Time in the replay",
  turnPhone: "Turn the phone for a larger picture",
  touchOptions: "Touch buttons",
  buttonSize: "Size",
  swapSides: "Swap left and right",
  largeMenus: "Menus in large letters",
  choice: "Choice",
  less: "Previous",
  more: "Next",
};

/** @type {typeof ENGLISH} */
const PORTUGUESE = {
  loading: "Carregando…",
  unsupported:
    "Este navegador não roda o Fliperama. É preciso WebAssembly com SIMD: Chrome 108, Firefox 114, Safari 16.4 ou mais novo.",
  notLoaded: "Não foi possível carregar o Fliperama. Confira a conexão e tente de novo.",
  crashed: "O Fliperama parou por causa de uma falha. Seu último jogo salvo está intacto.",
  left: "Obrigado por jogar.",
  again: "Abrir de novo",
  noStorage:
    "Este navegador não guarda nada, então o progresso dura até você sair. Exporte-o em Opções → Progresso e arquivos.",
  notSecure: "Não há som, pois o navegador só o permite em páginas que vêm por HTTPS ou de localhost.",
  otherServer: "esta página só pode usar o servidor de onde veio, então abra o próprio link",
  noAnswer: "ele não responde, ou não tem salas",
  refused: "o navegador recusa o armazenamento",
  full: "o armazenamento do navegador está cheio",
  unreadable: "Não foi possível ler esse arquivo, ou ele é grande demais.",
  fileNotKept:
    "O armazenamento do navegador está cheio ou foi recusado, então esse arquivo dura até você sair.",
  noDecoders: "a parte que lê músicas não pôde ser carregada; confira a conexão e tente de novo",
  pressFolder: "Para escolher um arquivo, aperte o botão da pasta, no alto à direita.",
  openFile: "Abrir música, mapa ou progresso exportado",
  fullScreen: "Tela cheia",
  copy: "Copie isto e mande aos seus amigos:",
  paste: "Cole aqui:",
  confirm: "OK",
  back: "Voltar",
  write: "Toque aqui para escrever",
  edit: "Editar",
  play: "Seguir",
  pause: "Parar",
  others: "Mais",
  skip: "Pular",
  step: "Passo",
  faster: "Rápido",
  slower: "Lento",
  replayTime: "Momento do replay",
  turnPhone: "Gire o celular para ver maior",
  touchOptions: "Botões de toque",
  buttonSize: "Tamanho",
  swapSides: "Trocar os lados",
  largeMenus: "Menus com letras grandes",
  choice: "Opção",
  less: "Anterior",
  more: "Próximo",
};

/** The program's last language, for the words that come before it has loaded. */
const KEPT_LANGUAGE = "fliperama-language";

/** They change with the language, so read them when they are needed. */
export const WORDS = { ...ENGLISH };

/** The language to begin in. */
export function lastLanguage() {
  const browsers = navigator.language.toLowerCase().startsWith("pt") ? "pt-BR" : "en";
  try {
    return localStorage.getItem(KEPT_LANGUAGE) ?? browsers;
  } catch {
    return browsers;
  }
}

/** @param {string} language */
export function speak(language) {
  document.documentElement.lang = language;
  Object.assign(WORDS, language === "pt-BR" ? PORTUGUESE : ENGLISH);
  element("open-file", HTMLElement).title = WORDS.openFile;
  element("full-screen", HTMLElement).title = WORDS.fullScreen;
}

/** @param {string} language The program's. */
export function followLanguage(language) {
  if (language === document.documentElement.lang) return;
  speak(language);
  try {
    localStorage.setItem(KEPT_LANGUAGE, language);
  } catch {
    // The next visit then begins in the browser's language.
  }
}
