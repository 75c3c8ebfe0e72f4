id: PTO-AVS-BLOCK-B-FPATR-MODE-TABLE-BOUNDARY-001
summary: "B.FPATR: enables, group widths"
instruction: B.FPATR
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: RowMaxInit needs RowMaxEn, MaxAbsEn a maximum, and GroupMaxEn and a width each other
  cases:
  - name: enables 00000
    run: BSTART.TMATMUL S8; B.FPATR
    expect: {}
  - name: enables 00001
    breaks: max-abs-has-maximum
    run: BSTART.TMATMUL S8; B.FPATR MaxAbs
  - name: enables 00010
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8
  - name: enables 00011
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, MaxAbs
  - name: enables 00100
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR GroupMax
  - name: enables 00101
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR GroupMax, MaxAbs
  - name: enables 00110
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax
    expect: {}
  - name: enables 00111
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, MaxAbs
    expect: {}
  - name: enables 01000
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR RowMaxInit
  - name: enables 01001
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR RowMaxInit, MaxAbs
  - name: enables 01010
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMaxInit
  - name: enables 01011
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMaxInit, MaxAbs
  - name: enables 01100
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR GroupMax, RowMaxInit
  - name: enables 01101
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR GroupMax, RowMaxInit, MaxAbs
  - name: enables 01110
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, RowMaxInit
  - name: enables 01111
    breaks: row-max-init-enabled
    run: BSTART.TMATMUL S8; B.FPATR Group8, GroupMax, RowMaxInit, MaxAbs
  - name: enables 10000
    run: BSTART.TMATMUL S8; B.FPATR RowMax
    expect: {}
  - name: enables 10001
    run: BSTART.TMATMUL S8; B.FPATR RowMax, MaxAbs
    expect: {}
  - name: enables 10010
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax
  - name: enables 10011
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, MaxAbs
  - name: enables 10100
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax
  - name: enables 10101
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax, MaxAbs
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
  - name: enables 11011
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, RowMaxInit, MaxAbs
  - name: enables 11100
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax, RowMaxInit
  - name: enables 11101
    breaks: group-max-has-width
    run: BSTART.TMATMUL S8; B.FPATR RowMax, GroupMax, RowMaxInit, MaxAbs
  - name: enables 11110
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit
    expect: {}
  - name: enables 11111
    run: BSTART.TMATMUL S8; B.FPATR Group8, RowMax, GroupMax, RowMaxInit, MaxAbs
    expect: {}
- rule: GroupNCode gives the columns of a group
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 1}}
  cases:
  - name: groups of 8
    given: {tiles: {M#1: U8 shape=16x16 layout=CUBE_N8 | 1*7 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group8, GroupMax; C.B.DIMI 1, 9, 1; B.IOT U#1, M#1, mask=1111, ->N<1KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x10 layout=CUBE_M16 | 1*7 2 3}}
  - name: groups of 16
    given: {tiles: {M#1: U8 shape=16x24 layout=CUBE_N8 | 1*15 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group16, GroupMax; C.B.DIMI 1, 17, 1; B.IOT U#1, M#1, mask=1111, ->N<2KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x18 layout=CUBE_M16 | 1*15 2 3}}
  - name: groups of 32
    given: {tiles: {M#1: U8 shape=16x40 layout=CUBE_N8 | 1*31 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group32, GroupMax; C.B.DIMI 1, 33, 1; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x34 layout=CUBE_M16 | 1*31 2 3}}
  - name: groups of 48
    given: {tiles: {M#1: U8 shape=16x56 layout=CUBE_N8 | 1*47 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group48, GroupMax; C.B.DIMI 1, 49, 1; B.IOT U#1, M#1, mask=1111, ->N<4KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x50 layout=CUBE_M16 | 1*47 2 3}}
  - name: groups of 64
    given: {tiles: {M#1: U8 shape=16x72 layout=CUBE_N8 | 1*63 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group64, GroupMax; C.B.DIMI 1, 65, 1; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x66 layout=CUBE_M16 | 1*63 2 3}}
  - name: groups of 80
    given: {tiles: {M#1: U8 shape=16x88 layout=CUBE_N8 | 1*79 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group80, GroupMax; C.B.DIMI 1, 81, 1; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x82 layout=CUBE_M16 | 1*79 2 3}}
  - name: groups of 96
    given: {tiles: {M#1: U8 shape=16x104 layout=CUBE_N8 | 1*95 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group96, GroupMax; C.B.DIMI 1, 97, 1; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x98 layout=CUBE_M16 | 1*95 2 3}}
  - name: groups of 112
    given: {tiles: {M#1: U8 shape=16x120 layout=CUBE_N8 | 1*111 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group112, GroupMax; C.B.DIMI 1, 113, 1; B.IOT U#1, M#1, mask=1111, ->N<8KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x114 layout=CUBE_M16 | 1*111 2 3}}
  - name: groups of 128
    given: {tiles: {M#1: U8 shape=16x136 layout=CUBE_N8 | 1*127 2 3}}
    run: BSTART.TMATMUL U8; B.FPATR Group128, GroupMax; C.B.DIMI 1, 129, 1; B.IOT U#1, M#1, mask=1111, ->N<16KB>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 3, N#1: U32 shape=16x130 layout=CUBE_M16 | 1*127 2 3}}
