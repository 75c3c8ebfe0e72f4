id: PTO-AVS-AGU-HL-SDI-UPR-EXEC-001
summary: HL.SDI.UPR moves the right bytes
instruction: HL.SDI.UPR
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a2: -91}
run: hl.sdi.upr a0, [a1, 8], ->a2
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0xab2, memory: {0xab6: a4d2ffffffffffff ff7fe450}}
  run: hl.sdi.upr a0, [a1, 6], ->a2
  expect: {a2: 0xab8, memory: {0xab8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x8f8, memory: {0x8fe: a2a2000000000000 0080cf43}}
  expect: {a2: 0x900, memory: {0x900: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x81121cd77397e7c4, a1: 0x9c8, memory: {0x9ce: 857d3b18688c28e3 ed7e4aca}}
  expect: {a2: 0x9d0, memory: {0x9d0: c4e79773d71c1281}}
