id: PTO-AVS-SCALAR-C-SETC-TGT-TARGET-001
summary: "C.SETC.TGT: odd target"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
rule: An odd target faults only when the bundle's end takes it
given: {a0: 0x241}
cases:
- name: before the end
  run: BSTART DIRECT, 64; c.setc.tgt a0; c.movi 2, ->a1
  expect: {a1: 2}
- name: taken
  breaks: successor-even
  run: BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
  expect: {fault: InstructionPC, address: 0x241}
- name: not taken
  run: BSTART COND, 64; c.setc.tgt a0; BSTOP
  expect: {}
