id: PTO-AVS-BLOCK-B-DATR-DUPLICATE-001
summary: "B.DATR: duplicates"
instruction: B.DATR
origin: avs fill, with the model's results
rule: A header says each thing once, even if the second time agrees; the next may say it again
expect: {fault: BundleControl}
cases:
- name: B.DATR Max, then B.DATR Max
  breaks: one-datr
  run: BSTART.VEC TADD, U32; B.DATR Max; B.DATR Max
- name: B.DATR Max, then B.DATR dtype=0
  breaks: one-datr
  run: BSTART.VEC TADD, U32; B.DATR Max; B.DATR FP64, Zero
- name: B.DATR dtype=0, then B.DATR Max
  breaks: one-datr
  run: BSTART.VEC TADD, U32; B.DATR FP64, Zero; B.DATR Max
- name: B.DATR dtype=0, then B.DATR dtype=0
  breaks: one-datr
  run: BSTART.VEC TADD, U32; (B.DATR FP64, Zero)*2
- name: with another command between
  breaks: one-datr
  run: BSTART.VEC TADD, U32; B.DATR Max; B.IOT T#1, mask=1111; B.DATR Max
- name: after a start
  run: "(BSTART.STD FALL; B.DATR Max)*2; lsrget 2, ->s2"
  expect:
  - {s2: 0x80}
  - {}
- name: after BSTOP
  run: BSTART.STD FALL; B.DATR Max; BSTOP; BSTART.STD FALL; B.DATR Max; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
