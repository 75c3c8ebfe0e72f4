id: PTO-AVS-BLOCK-B-DIM-DUPLICATE-001
summary: B.DIM writes each dimension once
instruction: B.DIM
origin: avs fill, with the model's results
cases:
- rule: A header says each thing once, even if the second time agrees
  breaks: dimension-set-once
  expect: {fault: BundleControl}
  cases:
  - name: B.DIM zero, 4, ->LB0, then B.DIM zero, 4, ->LB0
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; B.DIM zero, 4, ->LB0
  - name: B.DIM zero, 4, ->LB1, then B.DIM zero, 4, ->LB1
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB1; B.DIM zero, 4, ->LB1
  - name: B.DIM zero, 4, ->LB2, then B.DIM zero, 4, ->LB2
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB2; B.DIM zero, 4, ->LB2
  - name: B.DIM LB1=0, then B.DIM LB1=4
    run: BSTART.VEC TADD, U32; B.DIM zero, 0, ->LB1; B.DIM zero, 4, ->LB1
  - name: B.DIM LB2=4, then B.DIM LB2=8
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB2; B.DIM zero, 8, ->LB2
  - name: with another command between
    run: BSTART.VEC TADD, U32; B.DIM zero, 4, ->LB0; B.IOT T#1, mask=1111; B.DIM zero, 4, ->LB0
- rule: The next bundle may say it again
  expect:
  - {a0: 0x80}
  - {}
  cases:
  - name: after a start
    run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTART.STD FALL; B.DIM zero, 4, ->LB0; lsrget 2, ->a0
  - name: after BSTOP
    run: BSTART.STD FALL; B.DIM zero, 4, ->LB0; BSTOP; BSTART.STD FALL; B.DIM zero, 4, ->LB0; lsrget 2, ->a0
