id: PTO-AVS-BLOCK-C-B-DIMI-DUP-001
summary: C.B.DIMI and B.DIM write a dimension once between them
instruction: C.B.DIMI
origin: avs fill, with the model's results
cases:
- rule: A header says each thing once, even if the second time agrees
  breaks: dimension-set-once
  expect: {fault: BundleControl}
  cases:
  - name: B.DIM zero, 4, ->LB0, then C.B.DIMI 4, ->LB0
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; C.B.DIMI 4, ->LB0
  - name: C.B.DIMI 4, ->LB0, then B.DIM zero, 4, ->LB0
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB0; B.DIM zero, 4, ->LB0
  - name: C.B.DIMI 4, ->LB0, then C.B.DIMI 4, ->LB0
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB0; C.B.DIMI 4, ->LB0
  - name: B.DIM zero, 4, ->LB1, then C.B.DIMI 4, ->LB1
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB1; C.B.DIMI 4, ->LB1
  - name: C.B.DIMI 4, ->LB1, then B.DIM zero, 4, ->LB1
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB1; B.DIM zero, 4, ->LB1
  - name: C.B.DIMI 4, ->LB1, then C.B.DIMI 4, ->LB1
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB1; C.B.DIMI 4, ->LB1
  - name: B.DIM zero, 4, ->LB2, then C.B.DIMI 4, ->LB2
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB2; C.B.DIMI 4, ->LB2
  - name: C.B.DIMI 4, ->LB2, then B.DIM zero, 4, ->LB2
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB2; B.DIM zero, 4, ->LB2
  - name: C.B.DIMI 4, ->LB2, then C.B.DIMI 4, ->LB2
    run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB2; C.B.DIMI 4, ->LB2
  - name: with another command between
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; B.IOT T#1, mask=1111; C.B.DIMI 4, ->LB0
- rule: The next bundle may say it again
  expect:
  - {a0: 0x80}
  - {}
  cases:
  - name: after a start
    run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
  - name: after BSTOP
    run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTOP; BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->a0
