id: PTO-AVS-BLOCK-ERCOV-RSVD-001
summary: "ERCOV: never executed"
instruction: ERCOV
origin: avs fill, with the model's results
rule: It is illegal with any operands, in any place and ring, and has no effect
breaks: command-executable
expect: {fault: IllegalInstruction}
cases:
- name: fields of zeros
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  run: ERCOV [zero, zero, zero]
- name: fields of all ones
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x610]}
  run: ERCOV [u#4, u#4, u#4]
- name: fields of 24, 28 and 29
  given: {t: [0x600, 25, 26, 27], u: [0x608, 0x610, 30, 31]}
  run: ERCOV [t#1, u#1, u#2]
- name: in a header
  given: {tpc: 0xfc, a0: 0x600, a1: 0x608, a2: 0x610}
  run: BSTART.STD FALL; ERCOV [a0, a1, a2]
- name: in a body
  given: {tpc: 0xf8, a0: 0x600, a1: 0x608, a2: 0x610}
  run: BSTART.FP FALL; csel zero, zero, zero, ->zero; ERCOV [a0, a1, a2]
- name: in a system bundle's body
  given: {tpc: 0xf8, a0: 0x600, a1: 0x608, a2: 0x610}
  run: BSTART.SYS FALL; fence.i; ERCOV [a0, a1, a2]
- name: in a bundle that is not taken
  given: {tpc: 0xf8, a0: 0x600, a1: 0x608, a2: 0x610}
  run: BSTART COND, 0x480; setc.ne zero, zero; ERCOV [a0, a1, a2]
- name: in ring 2
  given: {a0: 0x600, a1: 0x608, a2: 0x610, ring: 2}
  run: ERCOV [a0, a1, a2]
  expect: {fault: IllegalInstruction, ring: 1}
