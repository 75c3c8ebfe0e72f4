id: PTO-AVS-BLOCK-B-IOT-PEMODE-004
summary: The eight PE masks
instruction: B.IOT
origin: avs fill, with the model's results
cases:
- rule: PEMode names one of eight masks, and the destination is allocated for those PEs
  cases:
  - name: mask 0000
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -37 -49 43
            -7 13 -27
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
    expect: {}
  - name: mask 1000
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            -52 43 5
            14 58 53
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            51 -44 -6
            -15 -59 -54
  - name: mask 0100
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -14 -58 17
            -11 -45 34
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            13 57 -18
            10 44 -35
  - name: mask 0010
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            -52 -22 15
            -53 54 29
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            51 21 -16
            52 -55 -30
  - name: mask 0001
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -5 41 21
            35 38 -15
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            4 -42 -22
            -36 -39 14
  - name: mask 1100
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 1100
          rows: |
            32 2 -24
            -41 35 46
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1100
          rows: |
            -33 -3 23
            40 -36 -47
  - name: mask 1110
    given:
      tiles:
        T#1:
          dtype: S32
          pe_mask: 1110
          rows: |
            -31 -41 22
            -10 55 -56
    run: |
      BSTART.VEC TNOT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1110
          rows: |
            30 40 -23
            9 -56 55
  - name: mask 1111
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -59 -7 14
            -8 -4 32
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
            58 6 -15
            7 3 -33
- rule: A bundle's bindings have one mask
  breaks: iot-masks-agree
  expect: {fault: TileLegality}
  cases:
  - name: 1000, then 0100
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=0100
  - name: 0100, then 0010
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0010
  - name: 0010, then 0001
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0001
  - name: 0001, then 1100
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=1100
  - name: 1100, then 1110
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1110
  - name: 1110, then 1111
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1111
  - name: 1111, then 1000
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1000
  - name: 1110, then B.IOT T#1, mask=1111
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, mask=1111
  - name: 1110, then B.IOT T#1, U#1, mask=1111
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, U#1, mask=1111
  - name: 1110, then B.IOT mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT mask=1111, <last>, ->N<128B>
  - name: 1110, then B.IOT T#1, mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: 1110, then B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1110; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
