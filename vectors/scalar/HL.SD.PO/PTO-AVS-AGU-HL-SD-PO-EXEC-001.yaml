id: PTO-AVS-AGU-HL-SD-PO-EXEC-001
summary: HL.SD.PO moves the right bytes
instruction: HL.SD.PO
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sd.po a0, [a1, a2<<3], ->a3
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0xa38, a2: -8, memory: {0xa36: 2099ffffffffffff ff7fc2bb}}
  expect: {a3: 0x9f8, memory: {0xa38: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x580, a2: -14, memory: {0x57e: b7f7000000000000 00801125}}
  expect: {a3: 0x510, memory: {0x580: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xb255827d87d50fab, a1: 0xad0, a2: -2, memory: {0xace: 847e54f02a78827d aa4d80e2}}
  expect: {a3: 0xac0, memory: {0xad0: ab0fd5877d8255b2}}
