id: PTO-AVS-AGU-HL-SH-PR-EXEC-001
summary: HL.SH.PR moves the right bytes
instruction: HL.SH.PR
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sh.pr a0, [a1, a2<<1], ->a3
cases:
- name: the smallest
  given: {a0: 0x5951d094e3c38000, a1: 0xaba, a2: 2, memory: {0xabc: c3b8ff7f4564}}
  expect: {a3: 0xabe, memory: {0xabe: 0080}}
- name: the largest
  given: {a0: 0xd824e4312c417fff, a1: 0x80e, a2: -7, memory: {0x7fe: 86110080a5da}}
  expect: {a3: 0x800, memory: {0x800: ff7f}}
- name: mixed bytes
  given: {a0: 0x1e8b4a724129bfe2, a1: 0x49c, a2: -12, memory: {0x482: d7481d408930}}
  expect: {a3: 0x484, memory: {0x484: e2bf}}
