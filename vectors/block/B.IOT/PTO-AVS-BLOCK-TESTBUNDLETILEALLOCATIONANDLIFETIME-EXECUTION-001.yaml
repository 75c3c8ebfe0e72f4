id: PTO-AVS-BLOCK-TESTBUNDLETILEALLOCATIONANDLIFETIME-EXECUTION-001
summary: "B.IOT: lasting sources, last"
instruction: B.IOT
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: "`last` ends the list of bindings, not the life of a source"
  cases:
  - name: TNOT
    given: {tiles: {T#1: S16 | -15 -9 19 | 44 -45 18}}
    run: |
      BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
      BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 14 8 -20 | -45 44 -19, N#1: S16 | 14 8 -20 | -45 44 -19}}
  - name: TSUB
    given: {tiles: {T#1: S16 | -47 -50 51 | -25 -59 21, U#1: S16 | -20 -32 18 | 22 7 4}}
    run: |
      BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
      BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -27 -18 33 | -47 -66 17, N#1: S16 | -27 -18 33 | -47 -66 17}}
- rule: No B.IOT for any PE follows the one marked last, and without one the bundle cannot commit
  breaks: no-iot-after-last
  cases:
  - name: after B.IOT mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> after it
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: TSEL with none last
    breaks: final-iot-last
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 0 1 1, U#1: S16 | -16 8 57 | -26 -38 -5, M#1: S16 | -56 41 29 | 36 -54 -53}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, ->N<128B>; BSTOP
