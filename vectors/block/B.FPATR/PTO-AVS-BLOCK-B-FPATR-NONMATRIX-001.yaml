id: PTO-AVS-BLOCK-B-FPATR-NONMATRIX-001
summary: "B.FPATR: other bundles"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: Only a matrix bundle has a B.FPATR
breaks: fpatr-in-matrix-bundle
expect: {fault: BundleControl}
cases:
- name: BSTART.VEC TADD, FP32
  run: BSTART.VEC TADD, FP32; B.FPATR
- name: BSTART.SFU TEXP, FP16
  run: BSTART.SFU TEXP, FP16; B.FPATR
- name: BSTART.TLOAD U8
  run: BSTART.TLOAD U8; B.FPATR
- name: BSTART.TMOV U8
  run: BSTART.TMOV U8; B.FPATR
- name: C.BSTART.STD FALL
  run: C.BSTART.STD FALL; B.FPATR
