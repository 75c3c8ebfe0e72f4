id: PTO-AVS-BLOCK-B-HINT-DUPLICATE-001
summary: A bundle has one B.HINT
instruction: B.HINT
origin: avs fill, with the model's results
cases:
- rule: A header says each thing once, even if the second time agrees
  breaks: one-hint
  expect: {fault: BundleControl}
  cases:
  - name: B.HINT BR.likely, TEMP.hot, 4, then B.HINT BR.likely, TEMP.hot, 4
    run: BSTART.VEC TADD, U32; B.HINT BR.likely, TEMP.hot, 4; B.HINT BR.likely, TEMP.hot, 4
  - name: B.HINT BR.likely, TEMP.hot, 4, then B.HINT NOBR.unlikely, TEMP.none, 0
    run: BSTART.VEC TADD, U32; B.HINT BR.likely, TEMP.hot, 4; B.HINT NOBR.unlikely, TEMP.none, 0
  - name: B.HINT NOBR.unlikely, TEMP.none, 0, then B.HINT BR.likely, TEMP.hot, 4
    run: BSTART.VEC TADD, U32; B.HINT NOBR.unlikely, TEMP.none, 0; B.HINT BR.likely, TEMP.hot, 4
  - name: B.HINT NOBR.unlikely, TEMP.none, 0, then B.HINT NOBR.unlikely, TEMP.none, 0
    run: BSTART.VEC TADD, U32; B.HINT NOBR.unlikely, TEMP.none, 0; B.HINT NOBR.unlikely, TEMP.none, 0
  - name: with another command between
    run: |
      BSTART.VEC TADD, U32
      B.HINT BR.likely, TEMP.hot, 4
      B.IOT T#1, mask=1111
      B.HINT BR.likely, TEMP.hot, 4
- rule: The next bundle may say it again
  expect:
  - {a0: 0x80}
  - {}
  cases:
  - name: after a start
    run: |
      BSTART.STD FALL
      B.HINT BR.likely, TEMP.hot, 4
      BSTART.STD FALL
      B.HINT BR.likely, TEMP.hot, 4
      lsrget 2, ->a0
  - name: after BSTOP
    run: |
      BSTART.STD FALL
      B.HINT BR.likely, TEMP.hot, 4
      BSTOP
      BSTART.STD FALL
      B.HINT BR.likely, TEMP.hot, 4
      lsrget 2, ->a0
