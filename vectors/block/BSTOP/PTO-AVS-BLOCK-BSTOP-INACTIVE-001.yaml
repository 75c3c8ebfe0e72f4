id: PTO-AVS-BLOCK-BSTOP-INACTIVE-001
summary: "BSTOP: needless stops"
instruction: BSTOP
origin: avs fill, with the model's results
rule: A stop needs an open bundle
breaks: bundle-open
run: BSTOP
expect: {fault: BundleControl}
cases:
- name: at reset
- name: after a scalar instruction
  run: csel zero, zero, zero, ->zero; BSTOP
- name: twice
  run: BSTART.STD FALL; BSTOP; BSTOP
- name: in ring 2
  given: {ring: 2}
  expect: {fault: BundleControl, ring: 1}
