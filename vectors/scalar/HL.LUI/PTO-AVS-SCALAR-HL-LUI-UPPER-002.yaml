id: PTO-AVS-SCALAR-HL-LUI-UPPER-002
summary: "HL.LUI: upper word"
instruction: HL.LUI
origin: avs fill, with the model's results
rule: Both pieces of the immediate land in the upper word, and the lower is cleared
given: {a0: -91}
cases:
- name: bit 0
  run: hl.lui 1, ->a0
  expect: {a0: 0x100000000}
- name: bit 19
  run: hl.lui 0x80000, ->a0
  expect: {a0: 0x8000000000000}
- name: bit 20
  run: hl.lui 0x100000, ->a0
  expect: {a0: 0x10000000000000}
- name: bit 31
  run: hl.lui 0x80000000, ->a0
  expect: {a0: 0x8000000000000000}
