id: PTO-AVS-SYS-SETC-TGT-SYSTEM-001
summary: SETC.TGT is refused in a system bundle
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: A system bundle has no target to set
breaks: bundle-has-target
expect: {fault: BundleControl}
cases:
- name: in its header
  given: {a0: 0xa78}
  run: BSTART.SYS FALL; setc.tgt a0
- name: in its body
  given: {a0: 0xa80}
  run: BSTART.SYS FALL; fence.i; setc.tgt a0
- name: compressed
  given: {a0: 0xbf0}
  run: C.BSTART.SYS FALL; setc.tgt a0
- name: in the wake of a floating bundle
  given: {a0: 0xb52}
  run: BSTART.FP FALL; setc.tgt a0; BSTART.SYS FALL; setc.tgt a0
