id: PTO-AVS-BLOCK-BSTART-COND-SETC-001
summary: "BSTART: conditions"
instruction: BSTART
origin: avs fill, with the model's results
rule: A conditional bundle, and no other, takes one condition, and goes to its target only if that holds
expect: {fault: BundleControl}
cases:
- name: true
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.eq a0, a0; BSTOP
  expect: {tpc: 0xa00}
- name: false
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.ne a0, a0; BSTOP
  expect: {}
- name: true, and its source changed afterwards
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.ne a0, zero; addi zero, 0, ->a0; BSTOP
  expect: {tpc: 0xa00, a0: 0}
- name: true, and more of the body after it
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.ne a0, zero; addi a0, 1, ->a1; BSTOP
  expect: {tpc: 0xa00, a1: 6}
- name: nothing happens before the commit
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.eq zero, zero; lsrget 2, ->s2
  expect: {s2: 0xa0}
- name: each bundle decides anew
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.ne zero, zero; BSTART COND, 0x500; setc.eq zero, zero; BSTOP
  expect: {tpc: 0xb08}
- name: a condition does not outlive its bundle
  given: {a0: 5}
  run: BSTART COND, 0x480; setc.eq zero, zero; BSTOP; BSTART COND, 0x500; BSTOP
  expect: {tpc: 0xa08}
- name: a second condition
  breaks: condition-set-once
  run: BSTART COND, 0x480; (setc.eq zero, zero)*2
- name: a direct bundle
  breaks: bundle-conditional
  run: BSTART DIRECT, 0x480; setc.eq zero, zero
