id: PTO-AVS-BLOCK-XB-RSVD-001
summary: "XB: never executed"
instruction: XB
origin: avs fill, with the model's results
rule: It is illegal with any operands, in any place and ring, and has no effect
breaks: command-executable
expect: {fault: IllegalInstruction}
cases:
- name: fields of zeros
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  run: XB 0, 0
- name: fields of all ones
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  run: XB 0x3ff, 127
- name: fields of 24, 28 and 29
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  run: XB 24, 28
- name: in a header
  given: {tpc: 0xfc}
  run: BSTART.STD FALL; XB 0x2be, 55
- name: in a body
  given: {tpc: 0xf8}
  run: BSTART.FP FALL; csel zero, zero, zero, ->zero; XB 75, 109
- name: in a system bundle's body
  given: {tpc: 0xf8}
  run: BSTART.SYS FALL; fence.i; XB 0x22c, 82
- name: in a bundle that is not taken
  given: {tpc: 0xf8}
  run: BSTART COND, 0x480; setc.ne zero, zero; XB 5, 25
- name: in ring 2
  given: {ring: 2}
  run: XB 145, 97
  expect: {fault: IllegalInstruction, ring: 1}
