id: PTO-AVS-BLOCK-B-FPATR-DUPLICATE-001
summary: "B.FPATR: duplicates"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A bundle has one B.FPATR at most
breaks: one-fpatr
expect: {fault: BundleControl}
cases:
- name: two plain ones
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, ->LB0; B.FPATR
- name: another
  run: BSTART.TMATMUL S8; B.FPATR ReLU; C.B.DIMI 1, ->LB0; B.FPATR REQ8
- name: a malformed one
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, ->LB0; B.FPATR MaxAbs
