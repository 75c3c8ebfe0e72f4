id: PTO-AVS-TILE-TMIN-STATIC-001
summary: "TMIN: its selector; the B.DATR fields that apply"
instruction: TMIN
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -26 -12 59
        -21 -27 -32
    U#1:
      dtype: S16
      rows: |
        -15 -17 40
        43 23 -35
cases:
- rule: TMIN is Mode 0, Function 12, for any hands and PEs
  cases:
  - name: its selector
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            55 -29 15
            -33 8 48
        U#1:
          dtype: S16
          rows: |
            21 47 -44
            4 -52 3
    run: |
      BSTART.VEC TMIN, S16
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
            21 -29 -44
            -33 -52 3
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            55 -29 15
            -33 8 48
        N#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            21 47 -44
            4 -52 3
        T#1: none
    run: |
      BSTART.VEC TMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, N#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            21 -29 -44
            -33 -52 3
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  cases:
  - name: selector 0x0e
    given:
      tiles:
        T#1: none
        U#1: none
    run: BSTART.TEPL 0, 14, S16
    expect: {fault: IllegalInstruction}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2NZ
    run: |
      BSTART.VEC TMIN, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR S16
    run: |
      BSTART.VEC TMIN, S16
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR GT
    run: |
      BSTART.VEC TMIN, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR RHB
    run: |
      BSTART.VEC TMIN, S16
      B.DATR Zero, RHB
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR sat
    run: |
      BSTART.VEC TMIN, S16
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR canonicalize
    run: |
      BSTART.VEC TMIN, S16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
