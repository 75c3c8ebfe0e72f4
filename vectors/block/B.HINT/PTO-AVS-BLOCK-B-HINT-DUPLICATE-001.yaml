id: PTO-AVS-BLOCK-B-HINT-DUPLICATE-001
summary: "B.HINT: duplicates"
instruction: B.HINT
origin: avs fill, with the model's results
rule: A header says each thing once, even if the second time agrees; the next may say it again
expect: {fault: BundleControl}
cases:
- name: B.HINT BR.likely, TEMP.hot, 4, then B.HINT BR.likely, TEMP.hot, 4
  breaks: one-hint
  run: BSTART.VEC TADD, U32; (B.HINT BR.likely, TEMP.hot, 4)*2
- name: B.HINT BR.likely, TEMP.hot, 4, then B.HINT NOBR.unlikely, TEMP.none, 0
  breaks: one-hint
  run: BSTART.VEC TADD, U32; B.HINT BR.likely, TEMP.hot, 4; B.HINT NOBR.unlikely, TEMP.none, 0
- name: B.HINT NOBR.unlikely, TEMP.none, 0, then B.HINT BR.likely, TEMP.hot, 4
  breaks: one-hint
  run: BSTART.VEC TADD, U32; B.HINT NOBR.unlikely, TEMP.none, 0; B.HINT BR.likely, TEMP.hot, 4
- name: B.HINT NOBR.unlikely, TEMP.none, 0, then B.HINT NOBR.unlikely, TEMP.none, 0
  breaks: one-hint
  run: BSTART.VEC TADD, U32; (B.HINT NOBR.unlikely, TEMP.none, 0)*2
- name: with another command between
  breaks: one-hint
  run: BSTART.VEC TADD, U32; B.HINT BR.likely, TEMP.hot, 4; B.IOT T#1, mask=1111; B.HINT BR.likely, TEMP.hot, 4
- name: after a start
  run: "(BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4)*2; lsrget 2, ->s2"
  expect:
  - {s2: 0x80}
  - {}
- name: after BSTOP
  run: BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4; BSTOP; BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
