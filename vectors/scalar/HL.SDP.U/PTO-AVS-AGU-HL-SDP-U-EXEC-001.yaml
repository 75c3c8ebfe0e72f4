id: PTO-AVS-AGU-HL-SDP-U-EXEC-001
summary: HL.SDP.U moves the right bytes
instruction: HL.SDP.U
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
run: hl.sdp.u a0, a1, [a2, a3]
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x4c5, a3: -13, memory: {0x4b6: ee2dffffffffffff ff7f000000000000 0080ca4e}}
  expect: {memory: {0x4b8: 0000000000000080 ffffffffffffff7f}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000, a2: 0x7f4, a3: 12, memory: {0x7fe: 5ad4000000000000 0080ffffffffffff ff7f2738}}
  expect: {memory: {0x800: ffffffffffffff7f 0000000000000080}}
- name: mixed bytes
  given: {a0: 0xa0e6149e8570308c, a1: 0x54704983059869e9, a2: 0x64c, a3: -4, memory: {0x646: 706773cf8f7a61eb 195f169667fa7cb6 8fabf1fd}}
  expect: {memory: {0x648: 8c3070859e14e6a0 e969980583497054}}
