id: PTO-AVS-BLOCK-BSTOP-INACTIVE-001
summary: "BSTOP: needless stops"
instruction: BSTOP
origin: avs fill, with the model's results
rule: A stop needs an open bundle
breaks: bundle-open
run: BSTOP
cases:
- name: at reset
  expect: {fault: BundleControl}
- name: after a scalar instruction
  run: csel zero, zero, zero, ->zero; BSTOP
  expect: {fault: BundleControl}
- name: twice
  run: BSTART.STD FALL; BSTOP; BSTOP
  expect: {fault: BundleControl}
- name: in ring 2
  given: {ring: 2}
  expect: {fault: BundleControl, ring: 1}
