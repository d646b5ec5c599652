import"./chunks/chunk-3GLCQAXJ.js";import"./chunks/chunk-XUISQWBZ.js";
