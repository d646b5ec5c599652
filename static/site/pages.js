import"./chunks/chunk-XV3KT4FQ.js";import"./chunks/chunk-XUISQWBZ.js";
