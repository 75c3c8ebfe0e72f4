id: PTO-AVS-BLOCK-BSTOP-INACTIVE-001
summary: BSTOP needs an open bundle
instruction: BSTOP
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: A stop needs an open bundle
cases:
- name: at reset
  run: BSTOP
  expect: {fault: BundleControl}
- name: after a scalar instruction
  run: csel zero, zero, zero, ->zero; BSTOP
  expect: {fault: BundleControl}
- name: twice
  run: BSTART.STD FALL; BSTOP; BSTOP
  expect: {fault: BundleControl}
- name: in ring 2
  given: {core_state: 2}
  run: BSTOP
  expect: {fault: BundleControl, core_state: 1}
