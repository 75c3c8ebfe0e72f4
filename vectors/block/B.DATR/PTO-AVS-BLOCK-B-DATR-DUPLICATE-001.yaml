id: PTO-AVS-BLOCK-B-DATR-DUPLICATE-001
summary: A bundle has one B.DATR
instruction: B.DATR
origin: avs fill, with the model's results
cases:
- rule: A header says each thing once, even if the second time agrees
  breaks: one-datr
  expect: {fault: BundleControl}
  cases:
  - name: B.DATR Max, then B.DATR Max
    run: BSTART.VEC TADD, U32; B.DATR Max; B.DATR Max
  - name: B.DATR Max, then B.DATR dtype=0
    run: BSTART.VEC TADD, U32; B.DATR Max; B.DATR FP64, Zero
  - name: B.DATR dtype=0, then B.DATR Max
    run: BSTART.VEC TADD, U32; B.DATR FP64, Zero; B.DATR Max
  - name: B.DATR dtype=0, then B.DATR dtype=0
    run: BSTART.VEC TADD, U32; B.DATR FP64, Zero; B.DATR FP64, Zero
  - name: with another command between
    run: BSTART.VEC TADD, U32; B.DATR Max; B.IOT T#1, mask=1111; B.DATR Max
- rule: The next bundle may say it again
  expect:
  - {a0: 0x80}
  - {}
  cases:
  - name: after a start
    run: BSTART.STD FALL; B.DATR Max; BSTART.STD FALL; B.DATR Max; lsrget 2, ->a0
  - name: after BSTOP
    run: BSTART.STD FALL; B.DATR Max; BSTOP; BSTART.STD FALL; B.DATR Max; lsrget 2, ->a0
