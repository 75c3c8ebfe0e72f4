id: PTO-AVS-SCALAR-HL-CASW-MISMATCH-001
summary: "HL.CASW: mismatches"
instruction: HL.CASW
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0xee08c08d7c240ba9, a1: 0x55cf3c3783dbf456, a3: 0x804}
run: |
  hl.casw [sp], a0, a1, ->a2
  hl.casw [a3], a0, a1, ->a4
  hl.casw [a5], a0, a1, ->a6
  hl.casw [a7], a0, a1, ->ra
  hl.casw [s0], a0, a1, ->s1
  hl.casw [s2], a0, a1, ->s3
  hl.casw [s4], a0, a1, ->s5
  hl.casw [s6], a0, a1, ->s7
  hl.casw [s8], a0, a1, ->x0
cases:
- name: a difference only in bit 0 to 8
  given: {a5: 0x808, a7: 0x80c, s0: 0x810, s2: 0x814, s4: 0x818, s6: 0x81c, s8: 0x820, memory: {0x800: a80b247cab0b247c ad0b247ca10b247c b90b247c890b247c e90b247c290b247c a90a247c}}
  expect: {a2: 0x7c240ba8, a4: 0x7c240bab, a6: 0x7c240bad, ra: 0x7c240ba1, s1: 0x7c240bb9, s3: 0x7c240b89, s5: 0x7c240be9, s7: 0x7c240b29, x0: 0x7c240aa9}
- name: a difference only in bit 9 to 17
  given: {sp: 0x824, a3: 0x828, a5: 0x82c, a7: 0x830, s0: 0x834, s2: 0x838, s4: 0x83c, s6: 0x840, s8: 0x844, memory: {0x824: a909247ca90f247c a903247ca91b247c a92b247ca94b247c a98b247ca90b257c a90b267c}}
  expect: {a2: 0x7c2409a9, a4: 0x7c240fa9, a6: 0x7c2403a9, ra: 0x7c241ba9, s1: 0x7c242ba9, s3: 0x7c244ba9, s5: 0x7c248ba9, s7: 0x7c250ba9, x0: 0x7c260ba9}
- name: a difference only in bit 18 to 26
  given: {sp: 0x848, a3: 0x84c, a5: 0x850, a7: 0x854, s0: 0x858, s2: 0x85c, s4: 0x860, s6: 0x864, s8: 0x868, memory: {0x848: a90b207ca90b2c7c a90b347ca90b047c a90b647ca90ba47c a90b247da90b247e a90b2478}}
  expect: {a2: 0x7c200ba9, a4: 0x7c2c0ba9, a6: 0x7c340ba9, ra: 0x7c040ba9, s1: 0x7c640ba9, s3: 0x7ca40ba9, s5: 0x7d240ba9, s7: 0x7e240ba9, x0: 0x78240ba9}
- name: a difference only in bit 27 to 31
  given: {sp: 0x86c, a3: 0x870, a5: 0x874, a7: 0x878, s0: 0x87c, memory: {0x86c: a90b2474a90b246c a90b245ca90b243c a90b24fc}}
  run: hl.casw [sp], a0, a1, ->a2; hl.casw [a3], a0, a1, ->a4; hl.casw [a5], a0, a1, ->a6; hl.casw [a7], a0, a1, ->ra; hl.casw [s0], a0, a1, ->s1
  expect: {a2: 0x74240ba9, a4: 0x6c240ba9, a6: 0x5c240ba9, ra: 0x3c240ba9, s1: 0xfffffffffc240ba9}
- name: differences that would cancel, bits 0 and 16 to bits 15 and 31
  given: {a0: 0x55cf3c3783dbf456, a1: 0xee08c08d7c240ba9, memory: {0x800: 57f4da835674db03}}
  run: hl.casw [sp], a0, a1, ->a2; hl.casw [a3], a0, a1, ->a4
  expect: {a2: 0xffffffff83daf457, a4: 0x3db7456}
- name: equal operands, one value to its complement
  given: {memory: {0x800: a90b247c56f4db83}}
  run: hl.casw [sp], a0, a1, ->a2; hl.casw [a3], a1, a0, ->a4
  expect: {a2: 0x7c240ba9, a4: 0xffffffff83dbf456, memory: {0x800: 56f4db83a90b247c}}
