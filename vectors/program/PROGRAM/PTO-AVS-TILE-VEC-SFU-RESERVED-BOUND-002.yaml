id: PTO-AVS-TILE-VEC-SFU-RESERVED-BOUND-002
summary: "PROGRAM: BSTART.VEC selectors, BSTART.SFU selectors, BSTART.TEPL holes"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {s2: 5}
cases:
- rule: Each selector of the engine opens an element bundle
  cases:
  - name: BSTART.VEC, TADD
    run: BSTART.VEC TADD, U32; lsrget 2, ->s2
  - name: BSTART.VEC, TSEL
    run: BSTART.VEC TSEL, U32; lsrget 2, ->s2
  - name: BSTART.SFU, TDIV
    run: BSTART.SFU TDIV, U32; lsrget 2, ->s2
  - name: BSTART.SFU, TCOLEXPANDADD
    run: BSTART.SFU TCOLEXPANDADD, U32; lsrget 2, ->s2
- rule: A selector or a type code that names nothing is illegal, before the open bundle commits
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: BSTART.TEPL, selector 0x05
    run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 0, 5, U32
  - name: BSTART.TEPL, selector 0x30
    run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 16, U32
  - name: BSTART.TEPL, selector 0x3c
    run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 1, 28, U32
  - name: BSTART.TEPL, selector 0x75
    run: BSTART.STD FALL; B.CATR trap; BSTART.TEPL 3, 21, U32
