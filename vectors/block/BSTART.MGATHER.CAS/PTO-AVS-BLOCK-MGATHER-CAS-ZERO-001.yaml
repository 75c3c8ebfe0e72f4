id: PTO-AVS-BLOCK-MGATHER-CAS-ZERO-001
summary: "BSTART.MGATHER.CAS: zero mask, cancelled"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given: {a0: 0x426, tiles: {T#1: U32 | 10 12 0 | 6 4 8, U#1: U16 | 21294 8964 8051 | 54354 2547 12982, M#1: U16 | 44241 56571 24716 | 11181 30220 52553}}
expect: {}
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x432, memory: {0x430: a5a51d00d8ff0300 f8ff2f00a5a5dcff a5a5}}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: U32 | 2 6 0 | 12 8 4, U#1: S16 | -40 32760 -32739 | -36 47 3, M#1: S16 | 39 7 -30 | 35 -48 -4}}
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: an illegal bundle for no PE
    given: {tiles: {T#1: none, U#1: none, M#1: none}}
    run: BSTART.MGATHER.CAS S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
- rule: A bundle for no PE does nothing and checks nothing, and the next one runs
  given: {memory: {0x424: a5a5739fa5a5f389 52d4b6322e530423 a5a5}}
  cases:
  - name: local, for no PE
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: local, for no PE, with a bad GPR and dimension
    given: {a0: -3}
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 3; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: local, for no PE, with operands too many
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOS mask=0000, ->S1<128B>; B.IOT T#1, U#1, mask=0000; B.IOT M#1, N#1, mask=0000, <last>, ->T<128B>; BSTOP
  - name: local, after a bundle for no PE
    given:
      tiles:
        T#1: U32 pe_mask=0001 | 10 12 0 | 6 4 8
        U#1: U16 pe_mask=0001 | 21294 8964 8051 | 54354 2547 12982
        M#1: U16 pe_mask=0001 | 44241 56571 24716 | 11181 30220 52553
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x42c: ad2b49cdd1acfbdc}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 21294 8964 40819 | 54354 35315 12982}}
