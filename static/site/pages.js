import"./chunks/chunk-QU6JI4CA.js";import"./chunks/chunk-XUISQWBZ.js";
