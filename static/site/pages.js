import"./chunks/chunk-W4MLERPH.js";import"./chunks/chunk-XUISQWBZ.js";
