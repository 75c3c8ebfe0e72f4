id: PTO-AVS-BLOCK-B-CATR-DECODE-001
summary: The fixed bits and the fields of B.CATR
instruction: B.CATR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    breaks: no-post-commit-trap
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR trap, aq, dr; lsrget 2, ->a0; BSTOP
    expect: {fault: BundlePostCommit, address: 0x114, a0: 0x1205}
  - name: pattern 2
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR atomic, aq, far; lsrget 2, ->a0; BSTOP
    expect: {a0: 0xb05}
  - name: pattern 3
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR atomic, rl, dr; lsrget 2, ->a0; BSTOP
    expect: {a0: 0x1505}
  - name: pattern 4
    breaks: no-post-commit-trap
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR trap, rl, far; lsrget 2, ->a0; BSTOP
    expect: {fault: BundlePostCommit, address: 0x114, a0: 0xc05}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; B.CATR atomic, aq, rl, far, dr; lsrget 2, ->a0; BSTOP
    expect: {a0: 0x1f05}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 2
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078027
  - name: bit 3
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0407802b
  - name: bit 5
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078003
  - name: bit 6
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078063
  - name: bit 7
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x040780a3
  - name: bit 8
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078123
  - name: bit 9
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078223
  - name: bit 10
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078423
  - name: bit 11
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04078823
  - name: bit 12
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04079023
  - name: bit 14
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0407c023
  - name: bit 20
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04178023
  - name: bit 21
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04278023
  - name: bit 22
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04478023
  - name: bit 23
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x04878023
  - name: bit 24
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x05078023
  - name: bit 25
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x06078023
  - name: bit 27
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x0c078023
  - name: bit 28
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x14078023
  - name: bit 29
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x24078023
  - name: bit 30
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x44078023
  - name: bit 31
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=0000; 0x84078023
