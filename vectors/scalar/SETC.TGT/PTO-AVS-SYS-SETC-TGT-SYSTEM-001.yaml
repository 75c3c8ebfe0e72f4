id: PTO-AVS-SYS-SETC-TGT-SYSTEM-001
summary: "SETC.TGT: system targets"
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: A system bundle has no target to set
breaks: bundle-has-target
given: {a0: 0xb6e}
expect: {fault: BundleControl}
cases:
- name: in its header
  run: BSTART.SYS FALL; setc.tgt a0
- name: in its body
  run: BSTART.SYS FALL; fence.i; setc.tgt a0
- name: compressed
  run: C.BSTART.SYS FALL; setc.tgt a0
- name: in the wake of a floating bundle
  run: BSTART.FP FALL; setc.tgt a0; BSTART.SYS FALL; setc.tgt a0
