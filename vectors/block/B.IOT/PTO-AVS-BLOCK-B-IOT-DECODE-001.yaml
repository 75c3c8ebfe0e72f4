id: PTO-AVS-BLOCK-B-IOT-DECODE-001
summary: The fixed bits and the fields of B.IOT
instruction: B.IOT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each bit of each field is read from its own place
  given: {core_state: 0x1f00000000}
  cases:
  - name: form 1, pattern 1
    given:
      tiles:
        U#1: {dtype: PRED, shape: [8, 4], pe_mask: 0010, rows: [1 0 1, 0 0 1]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-30 -37 45, -6 40 -9]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [51 47 -19, -50 29 -18]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-30 47 45, -50 29 -9]}
  - name: form 1, pattern 2
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [39 -16 -6, -17 -35 -26]}
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-4 59 39, -14 -52 -57]}
        N#1: {dtype: PRED, shape: [8, 4], pe_mask: 0100, rows: [1 0 1, 0 0 1]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, U#1, mask=0100
      B.IOT T#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-4 -16 39, -17 -35 -57]}
  - name: form 1, pattern 3
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [21 -46 20, 54 -48 2]}
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-7 11 -44, 28 -48 -38]}
        M#1: {dtype: PRED, shape: [8, 4], pe_mask: 0010, rows: [1 0 1, 0 0 1]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [21 11 20, 28 -48 2]}
  - name: form 1, pattern 4
    given:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [30 -17 -13, 2 54 3]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [-42 9 -31, -57 27 39]}
        N#1: {dtype: PRED, shape: [8, 4], pe_mask: 0001, rows: [1 0 1, 0 0 1]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, M#1, mask=0001
      B.IOT U#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [-42 -17 -31, 2 54 39]}
  - name: form 1, pattern 5
    given:
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], pe_mask: 0100, rows: [1 0 1, 0 0 1]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [15 29 44, -5 -6 33]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-14 -37 -13, -7 23 -26]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [15 -37 44, -7 23 33]}
- rule: What the word does not name stays as it is
  cases:
  - name: form 1, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      core_state: 0x1f00000002
      memory: {0x3f0: a55a}
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], pe_mask: 0100, rows: [1 0 1, 0 0 1]}
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-21 -15 -37, 47 40 18]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-5 7 -18, 19 -9 -46]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-21 7 -37, 19 -9 18]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  given:
    core_state: 0x1f00000000
    tiles:
      T#1: {dtype: PRED, shape: [8, 4], pe_mask: 0100, rows: [1 0 1, 0 0 1]}
      U#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-21 -15 -37, 47 40 18]}
      N#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-5 7 -18, 19 -9 -46]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 3
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x4000441b
  - name: form 1, bit 4
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x40004403
  - name: form 1, bit 5
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x40004433
  - name: form 1, bit 6
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x40004453
  - name: form 1, bit 12
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x40005413
  - name: form 1, bit 13
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x40006413
- rule: Each bit of each field is read from its own place
  given: {core_state: 0x1f00000000}
  cases:
  - name: form 2, pattern 1
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [41 20 -44, -36 -4 -33]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [21 56 -52, -7 -4 37]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, N#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [20 -36 8, -29 0 -70]}
  - name: form 2, pattern 2
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [-56 17 -30, 36 25 3]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [34 28 -47, 29 -49 -46]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, N#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [-90 -11 17, 7 74 49]}
  - name: form 2, pattern 3
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [20 -8 -57, 51 -17 25]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [51 55 -6, 40 33 30]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, N#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [-31 -63 -51, 11 -50 -5]}
  - name: form 2, pattern 4
    given:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-5 13 -30, -37 39 56]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [-20 6 11, -22 -49 5]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0100, rows: [15 7 -41, -15 88 51]}
  - name: form 2, pattern 5
    given:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 1100, rows: [-21 34 -23, 37 -5 -52]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 1100, rows: [-17 -11 48, 8 20 -52]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1100, rows: [-4 45 -71, 29 -25 0]}
  - name: form 2, pattern 6
    given:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [-18 16 5, 44 -26 -40]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [-26 4 16, 32 49 -42]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [8 12 -11, 12 -75 2]}
  - name: form 2, pattern 7
    given:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 1100, rows: [8 -53 42, 51 20 -15]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 1100, rows: [-6 8 51, -26 38 23]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, U#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1100, rows: [-14 61 9, -77 18 38]}
- rule: What the word does not name stays as it is
  cases:
  - name: form 2, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      core_state: 0x1f00000002
      memory: {0x3f0: a55a}
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [29 -26 -27, 45 -43 -40]}
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-44 -17 43, -53 45 -20]}
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [73 -9 -70, 98 -88 -20]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  given:
    core_state: 0x1f00000000
    tiles:
      U#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [29 -26 -27, 45 -43 -40]}
      M#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-44 -17 43, -53 45 -20]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 3
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8108c61b
  - name: form 2, bit 4
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8108c603
  - name: form 2, bit 5
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8108c633
  - name: form 2, bit 6
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8108c653
  - name: form 2, bit 12
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8108d613
  - name: form 2, bit 13
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8108e613
- rule: A reserved code is illegal
  given:
    core_state: 0x1f00000000
    tiles:
      U#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [29 -26 -27, 45 -43 -40]}
      M#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-44 -17 43, -53 45 -20]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, SizeCode 11
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x810dc613
  - name: form 2, SizeCode 12
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x810e4613
  - name: form 2, SizeCode 13
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x810ec613
  - name: form 2, SizeCode 14
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x810f4613
  - name: form 2, SizeCode 15
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x810fc613
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, pattern 1
    given:
      a0: 0x400
      a1: 10
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [58 6 56, 46 16 12]}
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x400: 3a00060038000000 00002e0010000c}}
- rule: What the word does not name stays as it is
  cases:
  - name: form 3, among other values
    given:
      sp: -1
      a0: 0x400
      a1: 10
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      core_state: 0x1f00000002
      memory: {0x3f0: a55a}
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [45 49 17, 42 28 13]}
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x400: 2d00310011000000 00002a001c000d}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  given:
    a0: 0x400
    a1: 10
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [45 49 17, 42 28 13]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 3, bit 3
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x00085e1b
  - name: form 3, bit 4
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x00085e03
  - name: form 3, bit 5
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x00085e33
  - name: form 3, bit 6
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x00085e53
  - name: form 3, bit 13
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x00087e13
  - name: form 3, bit 14
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x00081e13
  - name: form 3, bit 26
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x04085e13
  - name: form 3, bit 27
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x08085e13
  - name: form 3, bit 28
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x10085e13
  - name: form 3, bit 29
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x20085e13
  - name: form 3, bit 30
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x40085e13
  - name: form 3, bit 31
    run: BSTART.TSTORE U16; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; 0x80085e13
- rule: Each bit of each field is read from its own place
  given: {core_state: 0x1f00000000}
  cases:
  - name: form 4, pattern 1
    given:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [-22 -21 -6, 4 37 -28]}
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [21 20 5, -5 -38 27]}
  - name: form 4, pattern 2
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [29 -35 -54, 56 26 10]}
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 0001, rows: [-30 34 53, -57 -27 -11]}
  - name: form 4, pattern 3
    given:
      tiles:
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [-18 -49 40, 54 39 43]}
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 0010, rows: [17 48 -41, -55 -40 -44]}
  - name: form 4, pattern 4
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [-12 -31 34, -33 -40 39]}
        M#1: {dtype: PRED, shape: [8, 4], pe_mask: 1000, rows: [1 0 1, 0 0 1]}
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [-47 -14 49, -51 6 -4]}
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=1000
      B.IOT N#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 1000, rows: [-12 -14 34, -51 6 39]}
  - name: form 4, pattern 5
    given:
      tiles:
        T#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [-17 30 47, 11 -59 44]}
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [16 -31 -48, -12 58 -45]}
- rule: What the word does not name stays as it is
  cases:
  - name: form 4, among other values
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      core_state: 0x1f00000002
      memory: {0x3f0: a55a}
      tiles:
        N#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [11 47 -42, -54 14 -57]}
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [-12 -48 41, 53 -15 56]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  given:
    core_state: 0x1f00000000
    tiles:
      N#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [11 47 -42, -54 14 -57]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 4, bit 3
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0308dc9b
  - name: form 4, bit 4
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0308dc83
  - name: form 4, bit 5
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0308dcb3
  - name: form 4, bit 6
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0308dcd3
  - name: form 4, bit 13
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0308fc93
  - name: form 4, bit 14
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x03089c93
  - name: form 4, bit 26
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0708dc93
  - name: form 4, bit 27
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0b08dc93
  - name: form 4, bit 28
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x1308dc93
  - name: form 4, bit 29
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x2308dc93
  - name: form 4, bit 30
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x4308dc93
  - name: form 4, bit 31
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8308dc93
- rule: A reserved code is illegal
  given:
    core_state: 0x1f00000000
    tiles:
      N#1: {dtype: S32, shape: [8, 4], pe_mask: 1110, rows: [11 47 -42, -54 14 -57]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 4, SizeCode 11
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x030ddc93
  - name: form 4, SizeCode 12
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x030e5c93
  - name: form 4, SizeCode 13
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x030edc93
  - name: form 4, SizeCode 14
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x030f5c93
  - name: form 4, SizeCode 15
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x030fdc93
- rule: Each bit of each field is read from its own place
  given: {core_state: 0x1f00000000}
  cases:
  - name: form 5, pattern 1
    given: {ra: 27}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ra
      B.IOT mask=1000, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [32, 4], pe_mask: 1000, rows: [27 27 27, 27 27 27]}
  - name: form 5, pattern 2
    given: {ra: 32}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ra
      B.IOT mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [128, 4], pe_mask: 1110, rows: [32 32 32, 32 32 32]}
  - name: form 5, pattern 3
    given: {a7: 10}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [128, 4], pe_mask: 0001, rows: [10 10 10, 10 10 10]}
  - name: form 5, pattern 4
    given: {a1: 69}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [128, 4], pe_mask: 1110, rows: [69 69 69, 69 69 69]}
  - name: form 5, pattern 5
    given: {a6: 84}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a6
      B.IOT mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [256, 4], pe_mask: 0010, rows: [84 84 84, 84 84 84]}
- rule: What the word does not name stays as it is
  cases:
  - name: form 5, among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: 73, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], core_state: 0x1f00000002, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      B.IOT mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [64, 4], pe_mask: 0010, rows: [73 73 73, 73 73 73]}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  given: {x1: 73, core_state: 0x1f00000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 5, bit 3
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x0009679b
  - name: form 5, bit 4
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00096783
  - name: form 5, bit 5
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000967b3
  - name: form 5, bit 6
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000967d3
  - name: form 5, bit 12
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00097793
  - name: form 5, bit 14
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00092793
  - name: form 5, bit 20
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00196793
  - name: form 5, bit 21
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00296793
  - name: form 5, bit 22
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00496793
  - name: form 5, bit 23
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00896793
  - name: form 5, bit 24
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x01096793
  - name: form 5, bit 25
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x02096793
  - name: form 5, bit 26
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x04096793
  - name: form 5, bit 27
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x08096793
  - name: form 5, bit 28
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x10096793
  - name: form 5, bit 29
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x20096793
  - name: form 5, bit 30
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x40096793
  - name: form 5, bit 31
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x80096793
- rule: A reserved code is illegal
  given: {x1: 73, core_state: 0x1f00000000}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 5, SizeCode 0
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x00086793
  - name: form 5, SizeCode 11
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000de793
  - name: form 5, SizeCode 12
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000e6793
  - name: form 5, SizeCode 13
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000ee793
  - name: form 5, SizeCode 14
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000f6793
  - name: form 5, SizeCode 15
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      0x000fe793
