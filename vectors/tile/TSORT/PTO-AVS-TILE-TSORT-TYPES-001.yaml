id: PTO-AVS-TILE-TSORT-TYPES-001
summary: "TSORT: types, order"
instruction: TSORT
origin: avs fill, with the model's results
run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: FP64 | 0.5 -2}}
    run: BSTART.SFU TSORT, FP64; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary FP32
    given: {a0: 1, tiles: {T#1: FP32 | 1.25 1.5}}
    run: BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1.5 1.25, M#1: U32 | 1 0}}
  - name: TF32 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: TF32 | -1.25 1.5}}
    run: BSTART.SFU TSORT, TF32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HF32 | 3.5 1.75}}
    run: BSTART.SFU TSORT, HF32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary FP16
    given: {a0: 1, tiles: {T#1: FP16 | -1.25 2}}
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {U#1: FP16 | 2 -1.25, M#1: U32 shape=32x2 | 1 0}}
  - name: BF16 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: BF16 | 1.5 2.5}}
    run: BSTART.SFU TSORT, BF16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: HiF8 | -0.75 3.5}}
    run: BSTART.SFU TSORT, HiF8; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: E4M3 | -2 0.5}}
    run: BSTART.SFU TSORT, E4M3; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E5M2 | 2 0.5}}
    run: BSTART.SFU TSORT, E5M2; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E3M2 | -0.75 -1.75}}
    run: BSTART.SFU TSORT, E3M2; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M3 | 0.75 1.75}}
    run: BSTART.SFU TSORT, E2M3; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | 4 2}}
    run: BSTART.SFU TSORT, E2M1X2; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: E1M2X2 | 1.25 -1.75}}
    run: BSTART.SFU TSORT, E1M2X2; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: E8M0 | 4 2}}
    run: BSTART.SFU TSORT, E8M0; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: HiF4X2 | -0.75 -1.5}}
    run: BSTART.SFU TSORT, HiF4X2; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S64 | 37 -55}}
    run: BSTART.SFU TSORT, S64; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S32 | 44 27}}
    run: BSTART.SFU TSORT, S32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: S16 | 52 -19}}
    run: BSTART.SFU TSORT, S16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S8 | 21 36}}
    run: BSTART.SFU TSORT, S8; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | 3 -6}}
    run: BSTART.SFU TSORT, S4X2; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U64 | 6 32}}
    run: BSTART.SFU TSORT, U64; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U32 | 39 30}}
    run: BSTART.SFU TSORT, U32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U16 | 2 28}}
    run: BSTART.SFU TSORT, U16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U8 | 28 56}}
    run: BSTART.SFU TSORT, U8; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U4X2 | 5 11}}
    run: BSTART.SFU TSORT, U4X2; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
- rule: Equal values, the two zeros and NaNs keep their order, and NaNs come last
  cases:
  - name: awkward FP32, ascending
    given: {tiles: {T#1: FP32 | 0xffc00001 0 0x7fc00001 -1e-45 1e-45 0x7f7fffff inf 0xbf800001 0x3f800001 1 -1 0 0xff7fffff -0 -inf 1}}
    run: &run1 BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | -inf 0xff7fffff 0xbf800001 -1 -1e-45 0 0 -0 1e-45 1 1 0x3f800001 0x7f7fffff inf 0xffc00001 0x7fc00001
        M#1: U32 | 14 12 7 10 3 1 11 13 4 9 15 8 5 6 0 2
  - name: nearly equal FP32, ascending
    given:
      tiles:
        T#1: FP32 | 0x3f421a6d 0x3f42086d 0x1f42186d 0x3f4a186d 0x3f421865 0x3f42186d 0x3f42184d 0x7f42186d 0x2f42186d 0x3f42182d 0x3f4218ed 0x3f42986d 0x3f42106d 0x3f421869 0x3f42586d 0x3f42186c 0xbf42186d 0x3e42186d 0x3742186d 0x3fc2186d 0x3f43186d 0x3f42196d 0x3f42187d 0x3f421c6d 0x3d42186d 0x3f02186d 0x3f42386d 0x3f62186d 0x3f42186f 0x3f52186d 0x3f46186d 0x3f40186d 0x3b42186d
    run: &run2 BSTART.SFU TSORT, FP32; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | 0xbf42186d 0x1f42186d 0x2f42186d 0x3742186d 0x3b42186d 0x3d42186d 0x3e42186d 0x3f02186d 0x3f40186d 0x3f42086d 0x3f42106d 0x3f42182d 0x3f42184d 0x3f421865 0x3f421869 0x3f42186c 0x3f42186d 0x3f42186f 0x3f42187d 0x3f4218ed 0x3f42196d 0x3f421a6d 0x3f421c6d 0x3f42386d 0x3f42586d 0x3f42986d 0x3f43186d 0x3f46186d 0x3f4a186d 0x3f52186d 0x3f62186d 0x3fc2186d 0x7f42186d
        M#1: U32 | 16 2 8 18 32 24 17 25 31 1 12 9 6 4 13 15 5 28 22 10 21 0 23 26 14 11 20 30 3 29 27 19 7
  - name: awkward FP32, descending
    given: {a0: 1, tiles: {T#1: FP32 | 0xbf800001 0 1 1 0 0x7fc00001 0x3f800001 -1e-45 0xffc00001 -1 -0 inf -inf 0x7f7fffff 0xff7fffff 1e-45}}
    run: *run1
    expect:
      tiles:
        U#1: FP32 | inf 0x7f7fffff 0x3f800001 1 1 1e-45 0 0 -0 -1e-45 -1 0xbf800001 0xff7fffff -inf 0x7fc00001 0xffc00001
        M#1: U32 | 11 13 6 2 3 15 1 4 10 7 9 0 14 12 5 8
  - name: nearly equal FP32, descending
    given:
      a0: 1
      tiles:
        T#1: FP32 | 0xbf3d7317 0xbf797317 0xbf7d7b17 0xbf7c7317 0xaf7d7317 0xbf7d3317 0xbf6d7317 0xbf7d7307 0xbf7d7357 0xbf7d731f 0xbf757317 0xbb7d7317 0xbf7d7317 0xbf7d7397 0x3f7d7317 0xbf7d7315 0xbf7df317 0xbf7d6317 0xbf5d7317 0xbf7d7316 0xbf7d5317 0xbf7d7717 0xbffd7317 0xbd7d7317 0x9f7d7317 0xbf7d7117 0xb77d7317 0xbf7d7337 0xbe7d7317 0xbf7f7317 0xbf7d7217 0xbf7d7313 0xff7d7317
    run: *run2
    expect:
      tiles:
        U#1: FP32 | 0x3f7d7317 0x9f7d7317 0xaf7d7317 0xb77d7317 0xbb7d7317 0xbd7d7317 0xbe7d7317 0xbf3d7317 0xbf5d7317 0xbf6d7317 0xbf757317 0xbf797317 0xbf7c7317 0xbf7d3317 0xbf7d5317 0xbf7d6317 0xbf7d7117 0xbf7d7217 0xbf7d7307 0xbf7d7313 0xbf7d7315 0xbf7d7316 0xbf7d7317 0xbf7d731f 0xbf7d7337 0xbf7d7357 0xbf7d7397 0xbf7d7717 0xbf7d7b17 0xbf7df317 0xbf7f7317 0xbffd7317 0xff7d7317
        M#1: U32 | 14 24 4 26 11 23 28 0 18 6 10 1 3 5 20 17 25 30 7 31 15 19 12 9 27 8 13 21 2 16 29 22 32
  - name: awkward FP16, ascending
    given: {tiles: {T#1: FP16 | 65504 1.001 6e-8 -0 1 0xfe01 -65504 inf 0 -1.001 1 -1 -6e-8 -inf 0x7e01 0}}
    expect: {tiles: {U#1: FP16 | -inf -65504 -1.001 -1 -6e-8 -0 0 0 6e-8 1 1 1.001 65504 inf 0xfe01 0x7e01, M#1: U32 shape=4x16 | 13 6 9 11 12 3 8 15 2 4 10 1 0 7 5 14}}
  - name: nearly equal FP16, ascending
    given: {tiles: {T#1: FP16 | 0.78125 0x3850 0.791 0.1973 0.7896 0xba50 0x3e50 0.79 0x3b50 0.793 0x3a70 0x3ad0 0x3a50 0x1a50 0x3a10 0.04932 51712}}
    expect:
      tiles:
        U#1: FP16 | 0xba50 0x1a50 0.04932 0.1973 0x3850 0x3a10 0.78125 0x3a50 0.7896 0.79 0.791 0.793 0x3a70 0x3ad0 0x3b50 0x3e50 51712
        M#1: U32 shape=2x32 | 5 13 15 3 1 14 0 12 4 7 2 9 10 11 8 6 16
  - name: awkward FP16, descending
    given: {a0: 1, tiles: {T#1: FP16 | -inf -65504 -1.001 inf 6e-8 0xfe01 65504 0x7e01 1.001 1 0 1 -1 0 -0 -6e-8}}
    expect: {tiles: {U#1: FP16 | inf 65504 1.001 1 1 6e-8 0 0 -0 -6e-8 -1 -1.001 -65504 -inf 0xfe01 0x7e01, M#1: U32 shape=4x16 | 3 6 8 9 11 4 10 13 14 15 12 2 1 0 5 7}}
  - name: nearly equal FP16, descending
    given: {a0: 1, tiles: {T#1: FP16 | 0.04623 1.4795 0.7476 0.7085 0.9897 0.7417 0.1849 0.736 0.7397 0.6772 0.7393 -0.7397 0.00289 0.739 0.724 48480 0.6147}}
    expect:
      tiles:
        U#1: FP16 | 48480 1.4795 0.9897 0.7476 0.7417 0.7397 0.7393 0.739 0.736 0.724 0.7085 0.6772 0.6147 0.1849 0.04623 0.00289 -0.7397
        M#1: U32 shape=2x32 | 15 1 4 2 5 8 10 13 7 14 3 9 16 6 0 12 11
