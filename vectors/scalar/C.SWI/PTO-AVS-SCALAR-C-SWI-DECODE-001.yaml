id: PTO-AVS-SCALAR-C-SWI-DECODE-001
summary: "C.SWI: encoding"
instruction: C.SWI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.swi t#1, [x1, 8]
  given: {x1: 0x6c8, t: [0xa5f436afce897532], memory: {0x6e8: 17002dcd}}
  run: c.swi t#1, [x1, 8]
  expect: {memory: {0x6e8: 327589ce}}
- name: the fields of c.swi t#1, [t#3, -16]
  given: {t: [0xa11b1e4103d502c0, 25, 0x95c], memory: {0x91c: bddb6dd1}}
  run: c.swi t#1, [t#3, -16]
  expect: {memory: {0x91c: c002d503}}
- name: the fields of c.swi t#1, [a6, 13]
  given: {a6: 0x6cc, t: [0xdaa03bfe885f0205], memory: {0x700: 4dc65a04}}
  run: c.swi t#1, [a6, 13]
  expect: {memory: {0x700: 05025f88}}
- name: the fields of c.swi t#1, [a4, 6]
  given: {a4: 0x9ec, t: [0x53ef23b6236b2f90], memory: {0xa04: 7ba1461c}}
  run: c.swi t#1, [a4, 6]
  expect: {memory: {0xa04: 902f6b23}}
- name: the fields of c.swi t#1, [sp, -13]
  given: {sp: 0x608, t: [0x2318889e6ac75b62], memory: {0x5d4: 69a87ae6}}
  run: c.swi t#1, [sp, -13]
  expect: {memory: {0x5d4: 625bc76a}}
