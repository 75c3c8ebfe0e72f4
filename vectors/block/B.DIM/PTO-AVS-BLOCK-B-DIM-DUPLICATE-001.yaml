id: PTO-AVS-BLOCK-B-DIM-DUPLICATE-001
summary: "B.DIM: duplicates"
instruction: B.DIM
origin: avs fill, with the model's results
rule: A header says each thing once, even if the second time agrees; the next may say it again
expect: {fault: BundleControl}
cases:
- name: B.DIM zero, 4, ->LB0, then B.DIM zero, 4, ->LB0
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; (B.DIM zero, 4, ->LB0)*2
- name: B.DIM zero, 4, ->LB1, then B.DIM zero, 4, ->LB1
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; (B.DIM zero, 4, ->LB1)*2
- name: B.DIM zero, 4, ->LB2, then B.DIM zero, 4, ->LB2
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; (B.DIM zero, 4, ->LB2)*2
- name: B.DIM LB1=0, then B.DIM LB1=4
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 0, ->LB1; B.DIM zero, 4, ->LB1
- name: B.DIM LB2=4, then B.DIM LB2=8
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB2; B.DIM zero, 8, ->LB2
- name: with another command between
  breaks: dimension-set-once
  run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; B.IOT T#1, mask=1111; B.DIM zero, 4, ->LB0
- name: after a start
  run: "(BSTART.STD FALL; B.DIM zero, 4, ->LB0)*2; lsrget 2, ->s2"
  expect:
  - {s2: 0x80}
  - {}
- name: after BSTOP
  run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTOP; BSTART.STD FALL; B.DIM zero, 4, ->LB0; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
