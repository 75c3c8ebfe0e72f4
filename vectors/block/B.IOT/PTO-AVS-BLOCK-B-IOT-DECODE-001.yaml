id: PTO-AVS-BLOCK-B-IOT-DECODE-001
summary: The fixed bits and the fields of B.IOT
instruction: B.IOT
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE U16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>
  BSTOP
cases:
- rule: Each bit of each field is read from its own place
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      M#1:
        dtype: PRED
        shape: [8, 4]
        pe_mask: 0100
        rows: |
          1 0 1
          0 0 1
  cases:
  - name: form 1, pattern 1
    given:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 0 1
            0 0 1
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -30 -37 45
            -6 40 -9
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            51 47 -19
            -50 29 -18
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -30 47 45
            -50 29 -9
  - name: form 1, pattern 2
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -50 -2 -10
            -30 -32 -43
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -52 41 -47
            -53 -29 46
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -50 41 -10
            -53 -29 -43
  - name: form 1, pattern 3
    given:
      tiles:
        U#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 0 1
            0 0 1
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -58 -54 -21
            -23 33 3
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -39 45 6
            4 -58 -10
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -39 -54 6
            -23 33 -10
  - name: form 1, pattern 4
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 0 1
            0 0 1
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -57 -59 11
            47 26 -34
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -27 -11 -54
            12 38 53
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, N#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -27 -59 -54
            47 26 53
  - name: form 1, pattern 5
    given:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -41 9 -55
            19 11 -13
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -40 -59 -46
            -21 57 -8
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, N#1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -40 9 -46
            19 11 -8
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
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            20 -30 25
            22 59 -47
        U#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 0 1
            0 0 1
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -7 36 49
            -57 27 -17
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100
      B.IOT T#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -7 -30 49
            22 59 -17
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      T#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          20 -30 25
          22 59 -47
      U#1:
        dtype: PRED
        shape: [8, 4]
        pe_mask: 0100
        rows: |
          1 0 1
          0 0 1
      N#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          -7 36 49
          -57 27 -17
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 1, bit 3
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc100441b
  - name: form 1, bit 4
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc1004403
  - name: form 1, bit 5
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc1004433
  - name: form 1, bit 6
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc1004453
  - name: form 1, bit 12
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc1005413
  - name: form 1, bit 13
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc1006413
- rule: Each bit of each field is read from its own place
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: form 2, pattern 1
    given:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            11 32 46
            -16 33 40
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            57 -31 -13
            -21 -6 -12
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, M#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            46 -63 -59
            -5 -39 -52
  - name: form 2, pattern 2
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            53 -45 19
            2 30 41
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -50 -29 22
            -20 -35 24
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -103 16 3
            -22 -65 -17
  - name: form 2, pattern 3
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            55 -46 -53
            45 -9 -47
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -43 -33 -18
            15 -26 -11
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            98 -13 -35
            30 17 -36
  - name: form 2, pattern 4
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            42 22 17
            5 18 49
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            49 22 -38
            -47 43 -13
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, T#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            7 0 -55
            -52 25 -62
  - name: form 2, pattern 5
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            50 -16 -39
            -23 5 -2
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -10 58 44
            29 16 -22
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, N#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            60 -74 -83
            -52 -11 20
  - name: form 2, pattern 6
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -51 -28 -54
            -46 -8 -39
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -53 20 52
            -11 15 -49
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, T#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -2 48 106
            35 23 -10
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
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            37 -54 48
            -8 40 42
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            34 26 55
            22 -49 -10
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, N#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            3 -80 -7
            -30 89 52
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      M#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          37 -54 48
          -8 40 42
      N#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          34 26 55
          22 -49 -10
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, bit 3
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc208c49b
  - name: form 2, bit 4
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc208c483
  - name: form 2, bit 5
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc208c4b3
  - name: form 2, bit 6
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc208c4d3
  - name: form 2, bit 12
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc208d493
  - name: form 2, bit 13
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc208e493
  - name: form 2, bit 14
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc2088493
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      M#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          37 -54 48
          -8 40 42
      N#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          34 26 55
          22 -49 -10
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 2, SizeCode 11
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc20dc493
  - name: form 2, SizeCode 12
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc20e4493
  - name: form 2, SizeCode 13
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc20ec493
  - name: form 2, SizeCode 14
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc20f4493
  - name: form 2, SizeCode 15
    run: BSTART.VEC TSUB, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0xc20fc493
- rule: Each bit of each field is read from its own place
  cases:
  - name: form 3, pattern 1
    given:
      a0: 0x400
      a1: 10
      tiles:
        T#1:
          dtype: U16
          rows: |
            55 39 48
            29 37 5
    expect: {memory: {0x400: 3700270030000000 00001d00250005}}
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
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1:
          dtype: U16
          rows: |
            26 13 48
            46 57 30
    expect: {memory: {0x400: 1a000d0030000000 00002e0039001e}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given:
    a0: 0x400
    a1: 10
    tiles:
      T#1:
        dtype: U16
        rows: |
          26 13 48
          46 57 30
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
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: form 4, pattern 1
    given:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            11 5 -33
            32 -16 54
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -12 -6 32
            -33 15 -55
  - name: form 4, pattern 2
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -43 28 39
            56 47 -59
        U#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 0 1
            0 0 1
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -34 -42 -25
            28 -17 55
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, T#1, mask=0100
      B.IOT N#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -43 -42 39
            28 -17 -59
  - name: form 4, pattern 3
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 0 1
            0 0 1
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            55 -44 51
            41 -3 18
        N#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -27 -32 18
            -58 -24 54
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, N#1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -27 -44 18
            41 -3 54
  - name: form 4, pattern 4
    given:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -55 30 -28
            44 48 53
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            54 -31 27
            -45 -49 -54
  - name: form 4, pattern 5
    given:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            48 -27 -52
            -59 31 -15
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -49 26 51
            58 -32 14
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
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            41 23 53
            13 -45 46
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -42 -24 -54
            -14 44 -47
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      M#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          41 23 53
          13 -45 46
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 4, bit 3
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0208d41b
  - name: form 4, bit 4
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0208d403
  - name: form 4, bit 5
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0208d433
  - name: form 4, bit 6
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0208d453
  - name: form 4, bit 13
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0208f413
  - name: form 4, bit 14
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x02089413
  - name: form 4, bit 26
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0608d413
  - name: form 4, bit 27
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x0a08d413
  - name: form 4, bit 28
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x1208d413
  - name: form 4, bit 29
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x2208d413
  - name: form 4, bit 30
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x4208d413
  - name: form 4, bit 31
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x8208d413
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given:
    flags: invalid divide-by-zero overflow underflow inexact
    tiles:
      M#1:
        dtype: S32
        pe_mask: 0100
        rows: |
          41 23 53
          13 -45 46
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 4, SizeCode 11
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x020dd413
  - name: form 4, SizeCode 12
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x020e5413
  - name: form 4, SizeCode 13
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x020ed413
  - name: form 4, SizeCode 14
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x020f5413
  - name: form 4, SizeCode 15
    run: BSTART.VEC TNOT, S32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; 0x020fd413
- rule: Each bit of each field is read from its own place
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: form 5, pattern 1
    given: {x1: 43}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x1
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [128, 4]
          pe_mask: 0100
          rows: |
            43 43 43
            43 43 43
  - name: form 5, pattern 2
    given: {a6: 57}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a6
      B.IOT mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [64, 4]
          pe_mask: 0100
          rows: |
            57 57 57
            57 57 57
  - name: form 5, pattern 3
    given: {a0: 57}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0100
          rows: |
            57 57 57
            57 57 57
  - name: form 5, pattern 4
    given: {x0: 66}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR x0
      B.IOT mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 4]
          pe_mask: 0100
          rows: |
            66 66 66
            66 66 66
- rule: What the word does not name stays as it is
  cases:
  - name: form 5, among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: 23, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [128, 4]
          pe_mask: 0100
          rows: |
            23 23 23
            23 23 23
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {s8: 23, flags: invalid divide-by-zero overflow underflow inexact}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 5, bit 3
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0009e49b
  - name: form 5, bit 4
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0009e483
  - name: form 5, bit 5
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0009e4b3
  - name: form 5, bit 6
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0009e4d3
  - name: form 5, bit 12
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0009f493
  - name: form 5, bit 14
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0009a493
  - name: form 5, bit 20
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0019e493
  - name: form 5, bit 21
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0029e493
  - name: form 5, bit 22
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0049e493
  - name: form 5, bit 23
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0089e493
  - name: form 5, bit 24
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0109e493
  - name: form 5, bit 25
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0209e493
  - name: form 5, bit 26
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0409e493
  - name: form 5, bit 27
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x0809e493
  - name: form 5, bit 28
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x1009e493
  - name: form 5, bit 29
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x2009e493
  - name: form 5, bit 30
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x4009e493
  - name: form 5, bit 31
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x8009e493
- rule: A reserved code is illegal
  breaks: field-not-reserved
  given: {s8: 23, flags: invalid divide-by-zero overflow underflow inexact}
  expect: {fault: IllegalInstruction}
  cases:
  - name: form 5, SizeCode 0
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x00086493
  - name: form 5, SizeCode 11
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x000de493
  - name: form 5, SizeCode 12
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x000e6493
  - name: form 5, SizeCode 13
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x000ee493
  - name: form 5, SizeCode 14
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x000f6493
  - name: form 5, SizeCode 15
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR s8
      0x000fe493
