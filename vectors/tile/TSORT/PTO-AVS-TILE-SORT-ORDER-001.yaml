id: PTO-AVS-TILE-SORT-ORDER-001
summary: "TSORT: order, nans"
instruction: TSORT
origin: avs fill, with the model's results
run: BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: Equal values, the two zeros and NaNs keep their order, and NaNs come last
  cases:
  - name: awkward FP32, ascending
    given: {tiles: {T#1: FP32 | 0xff7fffff 0 inf -0 1e-45 1 0xffc00001 0xbf800001 -inf 0x7f7fffff 0x7fc00001 0x3f800001 -1e-45 -1 0 1}}
    expect:
      tiles:
        U#1: FP32 | -inf 0xff7fffff 0xbf800001 -1 -1e-45 0 -0 0 1e-45 1 1 0x3f800001 0x7f7fffff inf 0xffc00001 0x7fc00001
        M#1: U32 | 8 0 7 13 12 1 3 14 4 5 15 11 9 2 6 10
  - name: awkward FP32, descending
    given: {a0: 1, tiles: {T#1: FP32 | 1 1e-45 1 0x7fc00001 0 -inf 0x7f7fffff 0x3f800001 inf -0 0xbf800001 0 -1e-45 -1 0xffc00001 0xff7fffff}}
    expect:
      tiles:
        U#1: FP32 | inf 0x7f7fffff 0x3f800001 1 1 1e-45 0 -0 0 -1e-45 -1 0xbf800001 0xff7fffff -inf 0x7fc00001 0xffc00001
        M#1: U32 | 8 6 7 0 2 1 4 9 11 12 13 10 15 5 3 14
  - name: awkward FP16, ascending
    given: {tiles: {T#1: FP16 | 0 inf -65504 -1.001 1 0 0xfe01 65504 1.001 -0 0x7e01 -inf -1 1 -6e-8 6e-8}}
    run: &run1 BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP16 | -inf -65504 -1.001 -1 -6e-8 0 0 -0 6e-8 1 1 1.001 65504 inf 0xfe01 0x7e01, M#1: U32 shape=4x16 | 11 2 3 12 14 0 5 9 15 4 13 8 7 1 6 10}}
  - name: awkward FP16, descending
    given: {a0: 1, tiles: {T#1: FP16 | -65504 0x7e01 0xfe01 1 65504 1 0 -1 -6e-8 6e-8 -0 0 inf -inf -1.001 1.001}}
    run: *run1
    expect: {tiles: {U#1: FP16 | inf 65504 1.001 1 1 6e-8 0 -0 0 -6e-8 -1 -1.001 -65504 -inf 0x7e01 0xfe01, M#1: U32 shape=4x16 | 12 4 15 3 5 9 6 10 11 8 7 14 0 13 1 2}}
- rule: A NaN keeps its bits and comes last, and a signalling one is invalid unless it is padding
  given: {flags: inexact}
  cases:
  - name: snan 2 inf in FP32, ascending
    given: {tiles: {T#1: FP32 pad=snan | snan 2 inf}}
    expect: {flags: invalid inexact, tiles: {U#1: FP32 | 2 inf snan, M#1: U32 | 1 2 0}}
  - name: snan 2 inf in FP16, ascending
    given: {tiles: {T#1: FP16 pad=snan | snan 2 inf}}
    run: *run1
    expect: {flags: invalid inexact, tiles: {U#1: FP16 | 2 inf snan, M#1: U32 shape=16x4 | 1 2 0}}
