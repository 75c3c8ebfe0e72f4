id: PTO-AVS-BLOCK-B-IOR-DECODE-001
summary: The fixed bits and the fields of B.IOR
instruction: B.IOR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit of each field is read from its own place
  given: {core_state: 0x1f00000000}
  cases:
  - name: pattern 1
    given: {a2: 1, s0: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s0, a2
      B.IOT mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], pe_mask: 1100, rows: [9 8 7]}
  - name: pattern 2
    given: {a4: 1, s8: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8, a4
      B.IOT mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], pe_mask: 0001, rows: [9 8 7]}
  - name: pattern 3
    given: {sp: 9, s0: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR sp, s0
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], pe_mask: 1110, rows: [9 8 7]}
  - name: pattern 4
    given: {a3: 1, a4: 9}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a4, a3
      B.IOT mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], pe_mask: 0001, rows: [9 8 7]}
  - name: pattern 5
    given: {s4: 9, s7: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s4, s7
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], pe_mask: 0100, rows: [9 8 7]}
  - name: pattern 6
    given: {ra: 9, s5: 1}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ra, s5
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [8, 4], pe_mask: 1110, rows: [9 8 7]}
- rule: What the word does not name stays as it is
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: 9, a3: -5, a4: -6, a5: -7, a6: 1, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a2, a6
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], pe_mask: 0001, rows: [9 8 7]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  given: {a2: 9, a6: 1, core_state: 0x1f00000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820003
  - name: bit 6
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820053
  - name: bit 13
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00822013
  - name: bit 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x02820013
  - name: bit 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x04820013
- rule: A reserved code is illegal
  given: {a2: 9, a6: 1, core_state: 0x1f00000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: RegSrc0 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008c0013
  - name: RegSrc0 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008c8013
  - name: RegSrc0 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008d0013
  - name: RegSrc0 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008d8013
  - name: RegSrc0 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008e0013
  - name: RegSrc0 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008e8013
  - name: RegSrc0 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008f0013
  - name: RegSrc0 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x008f8013
  - name: RegSrc1 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01820013
  - name: RegSrc1 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01920013
  - name: RegSrc1 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01a20013
  - name: RegSrc1 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01b20013
  - name: RegSrc1 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01c20013
  - name: RegSrc1 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01d20013
  - name: RegSrc1 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01e20013
  - name: RegSrc1 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x01f20013
  - name: RegSrc2 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xc0820013
  - name: RegSrc2 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xc8820013
  - name: RegSrc2 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xd0820013
  - name: RegSrc2 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xd8820013
  - name: RegSrc2 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xe0820013
  - name: RegSrc2 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xe8820013
  - name: RegSrc2 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xf0820013
  - name: RegSrc2 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0xf8820013
  - name: RegDst 24
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820c13
  - name: RegDst 25
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820c93
  - name: RegDst 26
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820d13
  - name: RegDst 27
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820d93
  - name: RegDst 28
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820e13
  - name: RegDst 29
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820e93
  - name: RegDst 30
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820f13
  - name: RegDst 31
    run: BSTART.SFU TCI, U32; C.B.DIMI 3, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 4, ->LB2; 0x00820f93
