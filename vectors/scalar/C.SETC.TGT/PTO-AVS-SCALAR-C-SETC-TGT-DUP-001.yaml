id: PTO-AVS-SCALAR-C-SETC-TGT-DUP-001
summary: "C.SETC.TGT: repeated"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
rule: A bundle has one C.SETC.TGT at most, and that is checked before its source
expect: {fault: BundleControl}
cases:
- name: a second
  breaks: target-set-once
  given: {a0: 0x240}
  run: BSTART DIRECT, 64; c.setc.tgt zero; c.setc.tgt a0
- name: in the next bundle
  given: {a0: 0x240}
  run: BSTART.STD FALL; c.setc.tgt zero; BSTOP; BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
  expect: {tpc: 0x240}
- name: after SETC.TGT
  given: {a0: 0x240}
  run: BSTART DIRECT, 64; setc.tgt zero; c.setc.tgt a0; BSTOP
  expect: {tpc: 0x240}
- name: a second, with no source
  breaks: target-set-once
  run: BSTART DIRECT, 64; c.setc.tgt zero; c.setc.tgt t#1
