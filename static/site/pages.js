import"./chunks/chunk-HNSCOFNS.js";import"./chunks/chunk-XUISQWBZ.js";
