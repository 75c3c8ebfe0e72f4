id: PTO-AVS-BLOCK-C-B-DIMI-DUP-001
summary: "C.B.DIMI: duplicates"
instruction: C.B.DIMI
origin: avs fill, with the model's results
rule: A header says each thing once, even if the second time agrees; the next may say it again
expect: {fault: BundleControl}
cases:
- name: B.DIM zero, 4, ->LB0, then C.B.DIMI 4, ->LB0
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; C.B.DIMI 4, ->LB0
- name: B.DIM zero, 4, ->LB1, then C.B.DIMI 4, ->LB1
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB1; C.B.DIMI 4, ->LB1
- name: B.DIM zero, 4, ->LB2, then C.B.DIMI 4, ->LB2
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB2; C.B.DIMI 4, ->LB2
- name: C.B.DIMI 4, ->LB0, then B.DIM zero, 4, ->LB0
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB0; B.DIM zero, 4, ->LB0
- name: C.B.DIMI 4, ->LB1, then B.DIM zero, 4, ->LB1
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB1; B.DIM zero, 4, ->LB1
- name: C.B.DIMI 4, ->LB2, then B.DIM zero, 4, ->LB2
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB2; B.DIM zero, 4, ->LB2
- name: C.B.DIMI 4, ->LB0, then C.B.DIMI 4, ->LB0
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; (C.B.DIMI 4, ->LB0)*2
- name: C.B.DIMI 4, ->LB1, then C.B.DIMI 4, ->LB1
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; (C.B.DIMI 4, ->LB1)*2
- name: C.B.DIMI 4, ->LB2, then C.B.DIMI 4, ->LB2
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; (C.B.DIMI 4, ->LB2)*2
- name: with another command between
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; B.IOT T#1, mask=1111; C.B.DIMI 4, ->LB0
- name: after a start
  run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: after BSTOP
  run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTOP; BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
