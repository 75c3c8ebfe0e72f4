id: PTO-AVS-BLOCK-TESTBUNDLETILECOMMITLIFECYCLE-STATE-TRANSITION-001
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
    given: {tiles: {T#1: S16 | 31 -14 -27 | -8 -32 -25}}
    run: |
      BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
      BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -32 13 26 | 7 31 24, N#1: S16 | -32 13 26 | 7 31 24}}
  - name: TSUB
    given: {tiles: {T#1: S16 | 28 -16 55 | -36 -48 -50, U#1: S16 | -39 40 27 | -41 -26 -8}}
    run: |
      BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
      BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 67 -56 28 | 5 -22 -42, N#1: S16 | 67 -56 28 | 5 -22 -42}}
- rule: No B.IOT for any PE follows the one marked last, and without one the bundle cannot commit
  breaks: no-iot-after-last
  cases:
  - name: after B.IOT mask=1111, <last>, ->N<128B>
    run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> after it
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: TSEL with none last
    breaks: final-iot-last
    given: {tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 1 0, U#1: S16 | 49 -53 59 | 55 -7 -41, M#1: S16 | 2 -30 57 | -44 19 26}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, ->N<128B>; BSTOP
