id: PTO-AVS-BLOCK-B-CATR-DUPLICATE-001
summary: A bundle has one B.CATR
instruction: B.CATR
origin: avs fill, with the model's results
cases:
- rule: A header says each thing once, even if the second time agrees
  breaks: one-catr
  expect: {fault: BundleControl}
  cases:
  - name: B.CATR aq, then B.CATR aq
    run: BSTART.VEC TADD, U32; B.CATR aq; B.CATR aq
  - name: B.CATR aq, then B.CATR
    run: BSTART.VEC TADD, U32; B.CATR aq; B.CATR
  - name: B.CATR, then B.CATR aq
    run: BSTART.VEC TADD, U32; B.CATR; B.CATR aq
  - name: B.CATR, then B.CATR
    run: BSTART.VEC TADD, U32; B.CATR; B.CATR
  - name: with another command between
    run: BSTART.VEC TADD, U32; B.CATR aq; B.IOT T#1, mask=1111; B.CATR aq
- rule: The next bundle may say it again
  expect:
  - {a0: 0x280}
  - {a0: 0x200}
  cases:
  - name: after a start
    run: BSTART.STD FALL; B.CATR aq; BSTART.STD FALL; B.CATR aq; lsrget 2, ->a0
  - name: after BSTOP
    run: BSTART.STD FALL; B.CATR aq; BSTOP; BSTART.STD FALL; B.CATR aq; lsrget 2, ->a0
