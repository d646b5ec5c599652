import"./chunks/chunk-7CBEN5WX.js";import"./chunks/chunk-XUISQWBZ.js";
