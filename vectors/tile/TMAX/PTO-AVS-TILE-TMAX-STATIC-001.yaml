id: PTO-AVS-TILE-TMAX-STATIC-001
summary: "TMAX: its selector; the B.DATR fields that apply"
instruction: TMAX
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        12 -29 -43
        -38 -2 -58
    U#1:
      dtype: S16
      rows: |
        -11 25 -4
        29 57 -37
cases:
- rule: TMAX is Mode 0, Function 11, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            55 22 49
            -8 -23 -16
        U#1:
          dtype: S16
          rows: |
            -11 -30 -32
            -49 37 25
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
            55 22 49
            -8 37 25
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            55 22 49
            -8 -23 -16
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            -11 -30 -32
            -49 37 25
        T#1: none
    run: |
      BSTART.VEC TMAX, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            55 22 49
            -8 37 25
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ZN2ND
    run: |
      BSTART.VEC TMAX, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.VEC TMAX, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR GE
    run: |
      BSTART.VEC TMAX, S16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RTM
    run: |
      BSTART.VEC TMAX, S16
      B.DATR Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.VEC TMAX, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.VEC TMAX, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
