id: PTO-AVS-BLOCK-B-CATR-DECODE-001
summary: "B.CATR: encoding"
instruction: B.CATR
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of B.CATR trap, rl, far
    breaks: no-post-commit-trap
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR trap, rl, far; lsrget 2, ->s2; BSTOP
    expect: {fault: BundlePostCommit, address: 0x114, s2: 0xc05}
  - name: the fields of B.CATR aq, rl, dr
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR aq, rl, dr; lsrget 2, ->s2; BSTOP
    expect: {s2: 0x1605}
  - name: the fields of B.CATR trap, atomic, aq
    breaks: no-post-commit-trap
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR trap, atomic, aq; lsrget 2, ->s2; BSTOP
    expect: {fault: BundlePostCommit, address: 0x114, s2: 0x305}
  - name: the fields of B.CATR atomic, far, dr
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR atomic, far, dr; lsrget 2, ->s2; BSTOP
    expect: {s2: 0x1905}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  cases:
  - name: bit 2 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048027
  - name: bit 3 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0404802b
  - name: bit 5 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048003
  - name: bit 6 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048063
  - name: bit 7 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x040480a3
  - name: bit 8 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048123
  - name: bit 9 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048223
  - name: bit 10 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048423
  - name: bit 11 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04048823
  - name: bit 12 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04049023
  - name: bit 14 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0404c023
  - name: bit 20 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04148023
  - name: bit 21 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04248023
  - name: bit 22 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04448023
  - name: bit 23 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04848023
  - name: bit 24 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x05048023
  - name: bit 25 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x06048023
  - name: bit 27 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0c048023
  - name: bit 28 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x14048023
  - name: bit 29 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x24048023
  - name: bit 30 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x44048023
  - name: bit 31 inverted
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x84048023
