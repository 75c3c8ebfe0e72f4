id: PTO-AVS-BRU-J-EXEC-001
summary: "J: offsets"
instruction: J
origin: avs fill, with the model's results
rule: The offset counts from the instruction's own address, in halfwords or, for ADDTPC, in pages
cases:
- name: ahead
  run: j 21
  expect: {tpc: 0x12a}
- name: back
  run: j -9
  expect: {tpc: 0xee}
- name: from an odd halfword
  given: {tpc: 0x102}
  run: j 10
  expect: {tpc: 0x116}
