id: PTO-AVS-AGU-HL-LWI-PO-EXEC-001
summary: HL.LWI.PO moves the right bytes
instruction: HL.LWI.PO
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
run: hl.lwi.po [a0, -9], ->a1, a2
cases:
- name: the smallest
  given: {a0: 0xabc, memory: {0xaba: 08db0000008017f6}}
  run: hl.lwi.po [a0, -14], ->a1, a2
  expect: {a1: 0xffffffff80000000, a2: 0xa84}
- name: the largest
  given: {a0: 0x7c0, memory: {0x7be: 22a0ffffff7f4dc6}}
  expect: {a1: 0x7fffffff, a2: 0x79c}
- name: mixed bytes
  given: {a0: 0x488, memory: {0x486: 68636b1de8ae1425}}
  run: hl.lwi.po [a0, 11], ->a1, a2
  expect: {a1: 0xffffffffaee81d6b, a2: 0x4b4}
- name: zero, from address 0
  expect: {a1: 0, a2: -36}
