id: AVS-PROGRAM-SELECT-001
summary: Load two arrays, compare them, select and store
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 0x480, a2: 0x500}
cases:
- rule: Each bundle sees the tiles that the ones before it made
  cases:
  - name: the smaller of two S32 arrays
    given: {a3: 16, memory: {0x400: 1a00000028000000 15000000e9ffffff f5ffffff04000000 0600000035, 0x480: ebffffff05000000 38000000f9ffffff e4ffffffd5ffffff d7ffffffd0ffffff}}
    run: |
      BSTART.TLOAD S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TLOAD S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a1, a3
      BSTOP
      BSTART.VEC TCMP, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.DATR Zero, LT
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
      BSTART.VEC TSEL, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->N<128B>
      BSTOP
      BSTART.TSTORE S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
    expect:
      memory: {0x500: ebffffff05000000 15000000e9ffffff e4ffffffd5ffffff d7ffffffd0ffffff}
      tiles:
        T#1:
          dtype: S32
          rows: |
            26 40 21 -23
            -11 4 6 53
        U#1:
          dtype: S32
          rows: |
            -21 5 56 -7
            -28 -43 -41 -48
        M#1:
          dtype: PRED
          shape: [8, 4]
          pad: 0
          rows: |
            0 0 1 1
            0*4
        N#1:
          dtype: S32
          rows: |
            -21 5 21 -23
            -28 -43 -41 -48
  - name: FP16, each bundle committed by the next
    given: {a3: 8, memory: {0x401: c300c00041003800 3e00bd00bf00ba, 0x481: 3f00b8004100c000 3e00c2003d00ba}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTART.TLOAD FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a1, a3
      BSTART.VEC TCMP, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.DATR Zero, LT
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTART.VEC TSEL, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->N<128B>
      BSTART.TSTORE FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
    expect:
      memory: {0x501: c300c0004100c000 3e00c200bf00ba}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -3.5 -2 2.5 0.5
            1.5 -1.25 -1.75 -0.75
        U#1:
          dtype: FP16
          rows: |
            1.75 -0.5 2.5 -2
            1.5 -3 1.25 -0.75
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0 0
            0 0 1 0
        N#1:
          dtype: FP16
          rows: |
            -3.5 -2 2.5 -2
            1.5 -3 -1.75 -0.75
- rule: A fault undoes only its own bundle
  breaks: source-type
  cases:
  - name: a select of the wrong type
    given: {a3: 8, memory: {0x400: d5ffc9ffe1ff0a00 34002e00320018, 0x480: d2ffdaff1a00f2ff 0200eaff36002f}}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TLOAD S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a1, a3
      BSTOP
      BSTART.VEC TCMP, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.DATR Zero, LT
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
      BSTART.VEC TSEL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->N<128B>
      BSTOP
      BSTART.TSTORE S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
    expect:
      fault: TileLegality
      retired: 27
      tiles:
        T#1:
          dtype: S16
          rows: |
            -43 -55 -31 10
            52 46 50 24
        U#1:
          dtype: S16
          rows: |
            -46 -38 26 -14
            2 -22 54 47
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 1 0
            0 0 1 1
