id: PTO-AVS-SCALAR-HL-SETC-NEI-DUPLICATE-002
summary: "HL.SETC.NEI: repeated"
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
rule: A bundle's condition is set once, by whichever instruction
expect: {fault: BundleControl}
cases:
- name: after itself
  breaks: condition-set-once
  run: BSTART COND, 64; (hl.setc.nei a0, 1)*2
- name: after a true SETC
  breaks: condition-set-once
  run: BSTART COND, 64; setc.eq zero, zero; hl.setc.nei a0, 1
- name: after a false one
  breaks: condition-set-once
  run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.nei a0, 1
- name: in the next bundle
  run: BSTART COND, 64; hl.setc.nei a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.nei a0, 1; BSTOP
  expect: {tpc: 0x1c0}
