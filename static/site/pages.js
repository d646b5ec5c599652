import"./chunks/chunk-LF5UJKSR.js";import"./chunks/chunk-XUISQWBZ.js";
