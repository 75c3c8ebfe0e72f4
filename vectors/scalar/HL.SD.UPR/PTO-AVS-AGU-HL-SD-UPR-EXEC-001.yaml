id: PTO-AVS-AGU-HL-SD-UPR-EXEC-001
summary: HL.SD.UPR moves the right bytes
instruction: HL.SD.UPR
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sd.upr a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x775, a2: 3, memory: {0x776: b6bcffffffffffff ff7ffbdf}}
  expect: {a3: 0x778, memory: {0x778: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x74f, a2: -15, memory: {0x73e: e232000000000000 0080e6a4}}
  expect: {a3: 0x740, memory: {0x740: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x921de7e32397b777, a1: 0xab5, a2: -5, memory: {0xaae: dad1884868dc1c18 e26d3732}}
  expect: {a3: 0xab0, memory: {0xab0: 77b79723e3e71d92}}
