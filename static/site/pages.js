import"./chunks/chunk-PQMLLQLW.js";import"./chunks/chunk-XUISQWBZ.js";
