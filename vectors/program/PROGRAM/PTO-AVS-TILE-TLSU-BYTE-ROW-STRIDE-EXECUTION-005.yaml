id: PTO-AVS-TILE-TLSU-BYTE-ROW-STRIDE-EXECUTION-005
summary: "PROGRAM: TLOAD strides, TSTORE strides"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: The second GPR of B.IOR is the distance between rows, in bytes; without B.IOR they are dense
given: {a0: 0x412, a1: 4}
run: BSTART.TLOAD U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: TLOAD, local, a stride of 4
  given: {memory: {0x410: a5a5f48585d2104a 6f92a5a5}}
  expect: {tiles: {T#1: U16 | 34292 53893 | 18960 37487}}
- name: TLOAD, local, a stride of 128
  given: {a0: 0x426, a1: 0x80, memory: {0x424: a5a513044db0a5a5, 0x4a4: a5a56af24e33a5a5}}
  expect: {tiles: {T#1: U16 | 1043 45133 | 62058 13134}}
- name: TLOAD, local, a stride of 8192
  given: {a0: 0x40a, a1: 0x2000, memory_size: 16384, memory: {0x408: a5a5d5a46464a5a5, 0x2408: a5a5e93e45cba5a5}}
  expect: {tiles: {T#1: U16 | 42197 25700 | 16105 52037}}
- name: TSTORE, local, a stride of 4
  given: {memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 34292 53893 | 18960 37487}}
  run: &run1 BSTART.TSTORE U16; C.B.DIMI 2, 2, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x412: f48585d2104a6f92}}
- name: TSTORE, local, a stride of 128
  given: {a0: 0x426, a1: 0x80, memory: {0x424: a5a5a5a5a5a5a5a5, 0x4a4: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 1043 45133 | 62058 13134}}
  run: *run1
  expect: {memory: {0x426: 13044db0, 0x4a6: 6af24e33}}
- name: TSTORE, local, a stride of 8192
  given: {a0: 0x40a, a1: 0x2000, memory_size: 16384, memory: {0x408: a5a5a5a5a5a5a5a5, 0x2408: a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 42197 25700 | 16105 52037}}
  run: *run1
  expect: {memory: {0x40a: d5a46464, 0x240a: e93e45cb}}
