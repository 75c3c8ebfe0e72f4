id: PTO-AVS-AGU-HL-SDI-U-EXEC-001
summary: HL.SDI.U moves the right bytes
instruction: HL.SDI.U
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x930, memory: {0x936: dc02ffffffffffff ff7f4bb9}}
  run: hl.sdi.u a0, [a1, 8]
  expect: {memory: {0x938: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x90b, memory: {0x8fe: be49000000000000 00809baa}}
  run: hl.sdi.u a0, [a1, -11]
  expect: {memory: {0x900: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xb9c2dd15240c8a77, a1: 0x9bf, memory: {0x9c6: b28d8875f3dbea22 3d464b3e}}
  run: hl.sdi.u a0, [a1, 9]
  expect: {memory: {0x9c8: 778a0c2415ddc2b9}}
