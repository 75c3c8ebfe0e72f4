id: PTO-AVS-BLOCK-B-CATR-DUPLICATE-001
summary: "B.CATR: duplicates"
instruction: B.CATR
origin: avs fill, with the model's results
rule: A header says each thing once, even if the second time agrees; the next may say it again
expect: {fault: BundleControl}
cases:
- name: B.CATR aq, then B.CATR aq
  breaks: one-catr
  run: BSTART.VEC TADD, U32; B.CATR aq; B.CATR aq
- name: B.CATR aq, then B.CATR
  breaks: one-catr
  run: BSTART.VEC TADD, U32; B.CATR aq; B.CATR
- name: B.CATR, then B.CATR aq
  breaks: one-catr
  run: BSTART.VEC TADD, U32; B.CATR; B.CATR aq
- name: B.CATR, then B.CATR
  breaks: one-catr
  run: BSTART.VEC TADD, U32; B.CATR; B.CATR
- name: with another command between
  breaks: one-catr
  run: BSTART.VEC TADD, U32; B.CATR aq; B.IOT T#1, mask=1111; B.CATR aq
- name: after a start
  run: "(BSTART.STD FALL; B.CATR aq)*2; lsrget 2, ->s2"
  expect:
  - {s2: 0x280}
  - {s2: 0x200}
- name: after BSTOP
  run: BSTART.STD FALL; B.CATR aq; BSTOP; BSTART.STD FALL; B.CATR aq; lsrget 2, ->s2
  expect:
  - {s2: 0x280}
  - {s2: 0x200}
