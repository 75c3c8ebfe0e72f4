id: PTO-AVS-BLOCK-BSTART-SFU-DECODE-001
summary: The fixed bits and the fields of BSTART.SFU
instruction: BSTART.SFU
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        42 38 40
        58 28 41
    U#1:
      dtype: U32
      rows: |
        29 34 4
        17 58 11
cases:
- rule: Each bit of each field is read from its own place
  given:
    tiles:
      T#1: none
      U#1: none
  cases:
  - name: pattern 1
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 1 1
            0 0 1
  - name: pattern 2
    given: {a0: 13}
    run: |
      BSTART.SFU TCI, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [13 14 15]}
  - name: pattern 3
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            7
            9
    run: |
      BSTART.SFU TROWEXPAND, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            7 7 7
            9 9 9
  - name: pattern 4
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            7
            9
    run: |
      BSTART.SFU TROWEXPAND, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            7 7 7
            9 9 9
  - name: pattern 5
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            0 1 1
            0 0 1
  - name: pattern 6
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            26 29 13
            46 31 15
        U#1:
          dtype: U32
          rows: |
            18 11 33
            45 36 17
    run: |
      BSTART.SFU TPARTADD, U32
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
            44 40 46
            91 67 32
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0xcf119183
  - name: bit 9
    run: 0xcf119381
  - name: bit 10
    run: 0xcf119581
  - name: bit 11
    run: 0xcf119981
  - name: bit 12
    run: 0xcf118181
  - name: bit 13
    run: 0xcf11b181
  - name: bit 14
    run: 0xcf11d181
  - name: bit 15
    run: 0xcf111181
  - name: bit 16
    run: 0xcf109181
  - name: bit 17
    run: 0xcf139181
  - name: bit 18
    run: 0xcf159181
  - name: bit 19
    run: 0xcf199181
- rule: A reserved code is illegal
  breaks: field-not-reserved
  expect: {fault: IllegalInstruction}
  cases:
  - name: DataType 15
    run: 0x7f119181
  - name: DataType 21
    run: 0xaf119181
  - name: DataType 22
    run: 0xb7119181
  - name: DataType 23
    run: 0xbf119181
  - name: DataType 29
    run: 0xef119181
  - name: DataType 30
    run: 0xf7119181
  - name: DataType 31
    run: 0xff119181
