import"./chunks/chunk-7HKFOML5.js";import"./chunks/chunk-XUISQWBZ.js";
