id: PTO-AVS-AGU-HL-LHUI-UPR-EXEC-001
summary: HL.LHUI.UPR moves the right bytes
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
run: hl.lhui.upr [a0, 13], ->a1, a2
cases:
- name: the smallest
  given: {a0: 0xa71, memory: {0xa7c: d2760080caa5}}
  expect: {a1: 0x8000, a2: 0xa7e}
- name: the largest
  given: {a0: 0xaba, memory: {0xabe: 3dd9ff7f595d}}
  run: hl.lhui.upr [a0, 6], ->a1, a2
  expect: {a1: 0x7fff, a2: 0xac0}
- name: mixed bytes
  given: {a0: 0x568, memory: {0x572: f591559c1919}}
  run: hl.lhui.upr [a0, 12], ->a1, a2
  expect: {a1: 0x9c55, a2: 0x574}
- name: zero, from address 0
  given: {a0: -13}
  expect: {a1: 0, a2: 0}
