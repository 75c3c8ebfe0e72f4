id: PTO-AVS-BLOCK-B-FPATR-MODE-TABLE-BOUNDARY-001
summary: "B.FPATR: enables, group widths"
instruction: B.FPATR
origin: avs fill, with the model's results
cases:
- rule: RowMaxInit needs RowMaxEn, MaxAbsEn a maximum, and GroupMaxEn and a width each other
  cases:
  - name: enables 00000
    run: BSTART.TMATMUL S8; B.FPATR
    expect: {}
  - name: enables 00001
    breaks: max-abs-has-maximum
    run: BSTART.TMATMUL S8; B.FPATR MaxAbs
    expect: {fault: TileLegality}
  - name: enables 00010
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8
    expect: {fault: TileLegality}
  - name: enables 00011
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 00100
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR GroupMax
    expect: {fault: TileLegality}
  - name: enables 00101
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR GroupMax, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 00110
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax
    expect: {}
  - name: enables 00111
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, MaxAbs
    expect: {}
  - name: enables 01000
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR RowMaxInit
    expect: {fault: TileLegality}
  - name: enables 01001
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR RowMaxInit, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 01010
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMaxInit
    expect: {fault: TileLegality}
  - name: enables 01011
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMaxInit, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 01100
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR GroupMax, RowMaxInit
    expect: {fault: TileLegality}
  - name: enables 01101
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR GroupMax, RowMaxInit, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 01110
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, RowMaxInit
    expect: {fault: TileLegality}
  - name: enables 01111
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, RowMaxInit, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 10000
    run: BSTART.TMATMUL S8; B.FPATR RowMax
    expect: {}
  - name: enables 10001
    run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs
    expect: {}
  - name: enables 10010
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax
    expect: {fault: TileLegality}
  - name: enables 10011
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 10100
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax
    expect: {fault: TileLegality}
  - name: enables 10101
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 10110
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax
    expect: {}
  - name: enables 10111
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax, MaxAbs
    expect: {}
  - name: enables 11000
    run: BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit
    expect: {}
  - name: enables 11001
    run: BSTART.TMATMUL S8; B.FPATR RowMax, RowMaxInit, MaxAbs
    expect: {}
  - name: enables 11010
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, RowMaxInit
    expect: {fault: TileLegality}
  - name: enables 11011
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, RowMaxInit, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 11100
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax, RowMaxInit
    expect: {fault: TileLegality}
  - name: enables 11101
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax, RowMaxInit, MaxAbs
    expect: {fault: TileLegality}
  - name: enables 11110
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit
    expect: {}
  - name: enables 11111
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs
    expect: {}
- rule: GroupNCode gives the columns of a group
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [1]}
  cases:
  - name: groups of 8
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 16], layout: CUBE_N8, rows: [1*7 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group8, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<1KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 10], layout: CUBE_M16, rows: [1*7 2 3]}
  - name: groups of 16
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 24], layout: CUBE_N8, rows: [1*15 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group16, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<2KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 18], layout: CUBE_M16, rows: [1*15 2 3]}
  - name: groups of 32
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 40], layout: CUBE_N8, rows: [1*31 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group32, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<4KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 34], layout: CUBE_M16, rows: [1*31 2 3]}
  - name: groups of 48
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 56], layout: CUBE_N8, rows: [1*47 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group48, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 49, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<4KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 50], layout: CUBE_M16, rows: [1*47 2 3]}
  - name: groups of 64
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 72], layout: CUBE_N8, rows: [1*63 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group64, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 65, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<8KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 66], layout: CUBE_M16, rows: [1*63 2 3]}
  - name: groups of 80
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 88], layout: CUBE_N8, rows: [1*79 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group80, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 81, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<8KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 82], layout: CUBE_M16, rows: [1*79 2 3]}
  - name: groups of 96
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 104], layout: CUBE_N8, rows: [1*95 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group96, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 97, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<8KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 98], layout: CUBE_M16, rows: [1*95 2 3]}
  - name: groups of 112
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 120], layout: CUBE_N8, rows: [1*111 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group112, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 113, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<8KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 114], layout: CUBE_M16, rows: [1*111 2 3]}
  - name: groups of 128
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 136], layout: CUBE_N8, rows: [1*127 2 3]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR Group128, GroupMax
      C.B.DIMI 1, ->LB0
      C.B.DIMI 129, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, ->N<16KB>
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [2 3]}
        N#1: {dtype: U32, shape: [16, 130], layout: CUBE_M16, rows: [1*127 2 3]}
