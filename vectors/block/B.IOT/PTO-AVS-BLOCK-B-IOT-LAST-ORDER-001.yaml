id: PTO-AVS-BLOCK-B-IOT-LAST-ORDER-001
summary: "`last` ends a bundle's bindings"
instruction: B.IOT
origin: avs fill, with the model's results
cases:
- rule: No B.IOT follows the one marked last
  breaks: no-iot-after-last
  expect: {fault: BundleControl}
  cases:
  - name: after B.IOT T#1, mask=1111, <last>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>; B.IOT T#1, mask=1111
  - name: after B.IOT T#1, U#1, mask=1111, <last>
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1111, <last>; B.IOT T#1, mask=1111
  - name: after B.IOT mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: after B.IOT T#1, mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: after B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: B.IOT T#1, U#1, mask=1111 after it
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, U#1, mask=1111
  - name: B.IOT mask=1111, <last>, ->N<128B> after it
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111, <last>, ->N<128B> after it
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> after it
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: which outranks another mask
    run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1100
- rule: A bundle with no last B.IOT cannot commit
  breaks: final-iot-last
  expect: {fault: BundleControl}
  cases:
  - name: a destination, none last
    given: {a0: 7}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, ->T<1KB>
      BSTOP
  - name: a source, none last
    given:
      a0: 0x400
      a1: 10
      tiles:
        T#1:
          dtype: U16
          rows: |
            20 8 14
            56 24 23
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111
      BSTOP
  - name: a source and a destination, none last
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -44 20 25
            34 -14 32
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
  - name: two sources and a destination, none last
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            47 -28 -45
            -21 58 -30
        U#1:
          dtype: S32
          rows: |
            -28 35 43
            37 10 -25
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: three sources and a destination, none last
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1
            0 0 1
        U#1:
          dtype: S32
          rows: |
            50 -51 49
            42 -9 -2
        M#1:
          dtype: S32
          rows: |
            -58 32 7
            48 28 21
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, ->N<128B>
      BSTOP
- rule: Other commands may follow it, and so may a binding for no PE
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          59 30 -4
          27 -2 -7
      U#1:
        dtype: S32
        rows: |
          -27 -6 -3
          59 8 -54
  expect:
    tiles:
      M#1:
        dtype: S32
        rows: |
          86 36 -1
          -32 -10 47
  cases:
  - name: the dimensions after it
    run: |
      BSTART.VEC TSUB, S32
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      BSTOP
  - name: a zero mask after it
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      B.IOT N#1, mask=0000
      BSTOP
- rule: Without it, the seventeenth binding is one too many (E9)
  tags: [version-specific]
  breaks: iot-within-limit
  cases:
  - name: seventeen bindings
    run: |
      BSTART.VEC TADD, U32
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
      B.IOT T#1, mask=1111
    expect: {fault: TileLegality}
