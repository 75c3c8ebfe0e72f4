id: PTO-AVS-BLOCK-B-IOT-LAST-ORDER-001
summary: "B.IOT: last"
instruction: B.IOT
origin: avs fill, with the model's results
run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: No B.IOT for any PE follows the one marked last, and without one the bundle cannot commit
  cases:
  - name: after B.IOT mask=1111, <last>, ->N<128B>
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: after B.IOT T#1, mask=1111, <last>, ->N<128B>
    breaks: no-iot-after-last
  - name: after B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1111
  - name: after B.IOT T#1, mask=1111, <last>
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>; B.IOT T#1, mask=1111
  - name: after B.IOT T#1, U#1, mask=1111, <last>
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT T#1, U#1, mask=1111, <last>; B.IOT T#1, mask=1111
  - name: B.IOT mask=1111, <last>, ->N<128B> after it
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111, <last>, ->N<128B> after it
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; (B.IOT T#1, mask=1111, <last>, ->N<128B>)*2
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> after it
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111 after it
    breaks: no-iot-after-last
  - name: B.IOT T#1, U#1, mask=1111 after it
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT T#1, mask=1111, <last>, ->N<128B>; B.IOT T#1, U#1, mask=1111
  - name: which outranks another mask
    breaks: no-iot-after-last
    run: BSTART.VEC TADD, U32; B.IOT mask=1111, <last>, ->N<128B>; B.IOT T#1, mask=1100
  - name: TEXPANDS with none last
    breaks: final-iot-last
    given: {a0: 0xe97ce67870f30032}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: TSTORE with none last
    breaks: final-iot-last
    given: {a0: 0x432, a1: 8, memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 6 44 20 | 17 25 31}}
    run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111; BSTOP
  - name: TNOT with none last
    breaks: final-iot-last
    given: {tiles: {T#1: S16 | 46 9 26 | 19 -37 -10}}
    run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: TSUB with none last
    breaks: final-iot-last
    given: {tiles: {T#1: S16 | -33 -52 -48 | -12 -50 -42, U#1: S16 | -33 56 -52 | 59 28 -11}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
  - name: TSEL with none last
    breaks: final-iot-last
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 1 1 0, U#1: S16 | -48 -40 19 | -29 -10 -45, M#1: S16 | 52 -49 47 | 53 -2 -38}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, ->N<128B>; BSTOP
  - name: the dimensions after it
    given: {tiles: {T#1: S16 | -6 38 -16 | 15 -58 -28, U#1: S16 | 11 35 -18 | 6 -54 -44}}
    run: BSTART.VEC TSUB, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.B.DIMI 3, 2, 4; BSTOP
    expect: {tiles: {M#1: S16 | -17 3 2 | 9 -4 16}}
  - name: a zero mask after it
    given: {tiles: {T#1: S16 | -6 38 -16 | 15 -58 -28, U#1: S16 | 11 35 -18 | 6 -54 -44}}
    run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; B.IOT T#1, mask=0000; BSTOP
    expect: {tiles: {M#1: S16 | -17 3 2 | 9 -4 16}}
- rule: The seventeenth is one too many (E9)
  tags: [version-specific]
  breaks: iot-within-limit
  expect: {fault: TileLegality}
  cases:
  - name: B.IOT mask=1111, <last>, ->N<128B> after sixteen
    run: BSTART.VEC TADD, U32; (B.IOT T#1, mask=1111)*16; B.IOT mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111, <last>, ->N<128B> after sixteen
    run: BSTART.VEC TADD, U32; (B.IOT T#1, mask=1111)*16; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, U#1, mask=1111, <last>, ->N<128B> after sixteen
    run: BSTART.VEC TADD, U32; (B.IOT T#1, mask=1111)*16; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: B.IOT T#1, mask=1111 after sixteen
    run: BSTART.VEC TADD, U32; (B.IOT T#1, mask=1111)*17
  - name: B.IOT T#1, U#1, mask=1111 after sixteen
    run: BSTART.VEC TADD, U32; (B.IOT T#1, mask=1111)*16; B.IOT T#1, U#1, mask=1111
