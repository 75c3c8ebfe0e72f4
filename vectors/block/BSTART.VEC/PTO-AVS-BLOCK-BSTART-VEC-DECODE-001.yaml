id: PTO-AVS-BLOCK-BSTART-VEC-DECODE-001
summary: The fixed bits and the fields of BSTART.VEC
instruction: BSTART.VEC
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        16 12 45
        14 39 50
    U#1:
      dtype: U32
      rows: |
        43 11 46
        59 41 42
cases:
- rule: Each bit of each field is read from its own place
  given:
    tiles:
      U#1: none
  cases:
  - name: pattern 1
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -31 27 5
            50 -35 46
        U#1:
          dtype: S32
          rows: |
            4 -46 58
            26 -27 51
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            -27 -19 63
            76 -62 97
  - name: pattern 2
    given:
      a0: 5
      tiles:
        T#1:
          dtype: S16
          rows: |
            -42 36 -6
            -19 -41 37
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -47 31 -11
            -24 -46 32
  - name: pattern 3
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -56 30 5
            -39 33 48
        U#1:
          dtype: S16
          rows: |
            43 41 7
            -26 -23 -28
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            43 41 7
            -26 33 48
  - name: pattern 4
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            40 15 45
            4 53 27
        U#1:
          dtype: U16
          rows: |
            6 42 23
            26 5 35
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            46 57 68
            30 58 62
  - name: pattern 5
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -20 -12 16
            -29 15 55
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            19 11 -17
            28 -16 -56
  - name: pattern 6
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 50 48
            7 39 15
        U#1:
          dtype: U32
          rows: |
            23 7 12
            39 3 17
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            28 57 60
            46 42 32
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xc8019183
  - name: bit 9
    run: 0xc8019381
  - name: bit 10
    run: 0xc8019581
  - name: bit 11
    run: 0xc8019981
  - name: bit 12
    run: 0xc8018181
  - name: bit 13
    run: 0xc801b181
  - name: bit 14
    run: 0xc801d181
  - name: bit 16
    run: 0xc8009181
  - name: bit 17
    run: 0xc8039181
  - name: bit 18
    run: 0xc8059181
  - name: bit 19
    run: 0xc8099181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x78019181
  - name: DataType 21
    run: 0xa8019181
  - name: DataType 22
    run: 0xb0019181
  - name: DataType 23
    run: 0xb8019181
  - name: DataType 29
    run: 0xe8019181
  - name: DataType 30
    run: 0xf0019181
  - name: DataType 31
    run: 0xf8019181
