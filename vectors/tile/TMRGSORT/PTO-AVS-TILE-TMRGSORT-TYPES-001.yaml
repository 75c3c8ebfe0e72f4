id: PTO-AVS-TILE-TMRGSORT-TYPES-001
summary: "TMRGSORT: types, order"
instruction: TMRGSORT
origin: avs fill, with the model's results
run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -2.5, U#1: FP64 | -1.25 0.75}}
    run: BSTART.SFU TMRGSORT, FP64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 0.5, U#1: FP32 | -1.5 1.75}}
    run: &run1 BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -1.5 0.5 1.75}}
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: TF32 | 3.5, U#1: TF32 | -3 2.5}}
    run: BSTART.SFU TMRGSORT, TF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HF32 | 2, U#1: HF32 | 2.5 3}}
    run: BSTART.SFU TMRGSORT, HF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: ordinary FP16
    given: {a0: 1, tiles: {T#1: FP16 | -3.5, U#1: FP16 | 2 -1.5}}
    expect: {tiles: {M#1: FP16 | 2 -1.5 -3.5}}
  - name: BF16 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: BF16 | 0.75 0.5, U#1: BF16 | 3.5}}
    run: BSTART.SFU TMRGSORT, BF16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: HiF8 | 1.75 -0.75, U#1: HiF8 | 0.75}}
    run: BSTART.SFU TMRGSORT, HiF8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: E4M3 | 2.5 -0.5, U#1: E4M3 | 2.5}}
    run: BSTART.SFU TMRGSORT, E4M3; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E5M2 | 3.5, U#1: E5M2 | -3 1.5}}
    run: BSTART.SFU TMRGSORT, E5M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: E3M2 | -1.25 -2, U#1: E3M2 | -0.5}}
    run: BSTART.SFU TMRGSORT, E3M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M3 | -3 -0.5, U#1: E2M3 | 2.5}}
    run: BSTART.SFU TMRGSORT, E2M3; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | -1.5, U#1: E2M1X2 | -1 2}}
    run: BSTART.SFU TMRGSORT, E2M1X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | -1.75 1.75, U#1: E1M2X2 | 0.5}}
    run: BSTART.SFU TMRGSORT, E1M2X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 2 4, U#1: E8M0 | 2}}
    run: BSTART.SFU TMRGSORT, E8M0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | 1.75, U#1: HiF4X2 | -1.75 1.5}}
    run: BSTART.SFU TMRGSORT, HiF4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: S64 | -21 -45, U#1: S64 | 44}}
    run: BSTART.SFU TMRGSORT, S64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: S32 | 49 15, U#1: S32 | 17}}
    run: BSTART.SFU TMRGSORT, S32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: S16 | 35 -9, U#1: S16 | 11}}
    run: BSTART.SFU TMRGSORT, S16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: S8 | 58, U#1: S8 | -37 -38}}
    run: BSTART.SFU TMRGSORT, S8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | -3, U#1: S4X2 | -6 -4}}
    run: BSTART.SFU TMRGSORT, S4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U64 | 58 40, U#1: U64 | 19}}
    run: BSTART.SFU TMRGSORT, U64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U32 | 9, U#1: U32 | 52 46}}
    run: BSTART.SFU TMRGSORT, U32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U16 | 17, U#1: U16 | 8 5}}
    run: BSTART.SFU TMRGSORT, U16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U8 | 55 44, U#1: U8 | 24}}
    run: BSTART.SFU TMRGSORT, U8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {a0: 1, tiles: {T#1: U4X2 | 6, U#1: U4X2 | 12 8}}
    run: BSTART.SFU TMRGSORT, U4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: Equal values, the two zeros and NaNs keep their order, and NaNs come last
  cases:
  - name: awkward FP32, ascending
    given: {tiles: {T#1: FP32 | -inf 0xff7fffff -1 0 1 0x3f800001 inf 0xffc00001, U#1: FP32 | 0xbf800001 -1e-45 -0 0 1e-45 1 0x7f7fffff 0x7fc00001}}
    run: *run1
    expect: {tiles: {M#1: FP32 | -inf 0xff7fffff 0xbf800001 -1 -1e-45 0 -0 0 1e-45 1 1 0x3f800001 0x7f7fffff inf 0xffc00001 0x7fc00001}}
  - name: nearly equal FP32, ascending
    given:
      tiles:
        T#1: FP32 | 0xbf0557a0 0x1f0557a0 0x2f0557a0 0x3e0557a0 0x3f0157a0 0x3f0457a0 0x3f0517a0 0x3f0553a0 0x3f0555a0 0x3f055780 0x3f0557a1 0x3f0557b0 0x3f055fa0 0x3f0577a0 0x3f0757a0 0x3f8557a0 0x7f0557a0
        U#1: FP32 | 0x370557a0 0x3b0557a0 0x3d0557a0 0x3f0547a0 0x3f0556a0 0x3f055720 0x3f0557a0 0x3f0557a2 0x3f0557a4 0x3f0557a8 0x3f0557e0 0x3f05d7a0 0x3f0d57a0 0x3f1557a0 0x3f2557a0 0x3f4557a0
    run: &run2 BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP32 | 0xbf0557a0 0x1f0557a0 0x2f0557a0 0x370557a0 0x3b0557a0 0x3d0557a0 0x3e0557a0 0x3f0157a0 0x3f0457a0 0x3f0517a0 0x3f0547a0 0x3f0553a0 0x3f0555a0 0x3f0556a0 0x3f055720 0x3f055780 0x3f0557a0 0x3f0557a1 0x3f0557a2 0x3f0557a4 0x3f0557a8 0x3f0557b0 0x3f0557e0 0x3f055fa0 0x3f0577a0 0x3f05d7a0 0x3f0757a0 0x3f0d57a0 0x3f1557a0 0x3f2557a0 0x3f4557a0 0x3f8557a0 0x7f0557a0
  - name: awkward FP32, descending
    given: {a0: 1, tiles: {T#1: FP32 | inf 0x3f800001 1 -0 0 -1 0xff7fffff 0xffc00001, U#1: FP32 | 0x7f7fffff 1 1e-45 0 -1e-45 0xbf800001 -inf 0x7fc00001}}
    run: *run1
    expect: {tiles: {M#1: FP32 | inf 0x7f7fffff 0x3f800001 1 1 1e-45 -0 0 0 -1e-45 -1 0xbf800001 0xff7fffff -inf 0xffc00001 0x7fc00001}}
  - name: nearly equal FP32, descending
    given:
      a0: 1
      tiles:
        T#1: FP32 | 0x9f5d5d95 0xaf5d5d95 0xb75d5d95 0xbd5d5d95 0xbf1d5d95 0xbf555d95 0xbf5d1d95 0xbf5d5995 0xbf5d5c95 0xbf5d5d91 0xbf5d5d94 0xbf5d5d95 0xbf5d5d97 0xbf5d5db5 0xbf5d7d95 0xbf5f5d95 0xbf7d5d95
        U#1: FP32 | 0x3f5d5d95 0xbb5d5d95 0xbe5d5d95 0xbf4d5d95 0xbf595d95 0xbf5c5d95 0xbf5d4d95 0xbf5d5595 0xbf5d5d15 0xbf5d5d85 0xbf5d5d9d 0xbf5d5dd5 0xbf5d5f95 0xbf5ddd95 0xbfdd5d95 0xff5d5d95
    run: *run2
    expect:
      tiles:
        M#1: FP32 | 0x3f5d5d95 0x9f5d5d95 0xaf5d5d95 0xb75d5d95 0xbb5d5d95 0xbd5d5d95 0xbe5d5d95 0xbf1d5d95 0xbf4d5d95 0xbf555d95 0xbf595d95 0xbf5c5d95 0xbf5d1d95 0xbf5d4d95 0xbf5d5595 0xbf5d5995 0xbf5d5c95 0xbf5d5d15 0xbf5d5d85 0xbf5d5d91 0xbf5d5d94 0xbf5d5d95 0xbf5d5d97 0xbf5d5d9d 0xbf5d5db5 0xbf5d5dd5 0xbf5d5f95 0xbf5d7d95 0xbf5ddd95 0xbf5f5d95 0xbf7d5d95 0xbfdd5d95 0xff5d5d95
  - name: awkward FP16, ascending
    given: {tiles: {T#1: FP16 | -inf -65504 -1 -6e-8 0 6e-8 1.001 inf, U#1: FP16 | -1.001 0 -0 1 1 65504 0x7e01 0xfe01}}
    expect: {tiles: {M#1: FP16 | -inf -65504 -1.001 -1 -6e-8 0 0 -0 6e-8 1 1 1.001 65504 inf 0x7e01 0xfe01}}
  - name: nearly equal FP16, ascending
    given:
      tiles:
        T#1: FP16 | -0.7856 -0.7827 -0.7817 0xba40 -0.7505 -0.5317 -0.1954 0x9a41 0.7817
        U#1: FP16 | -51232 -1.563 -0.9067 -0.844 -0.7974 -0.7896 -0.7837 0xaa41
    expect: {tiles: {M#1: FP16 | -51232 -1.563 -0.9067 -0.844 -0.7974 -0.7896 -0.7856 -0.7837 -0.7827 -0.7817 0xba40 -0.7505 -0.5317 -0.1954 0xaa41 0x9a41 0.7817}}
  - name: awkward FP16, descending
    given: {a0: 1, tiles: {T#1: FP16 | 1 -0 0 -6e-8 -1 -1.001 -inf 0xfe01, U#1: FP16 | inf 65504 1.001 1 6e-8 0 -65504 0x7e01}}
    expect: {tiles: {M#1: FP16 | inf 65504 1.001 1 1 6e-8 -0 0 0 -6e-8 -1 -1.001 -65504 -inf 0xfe01 0x7e01}}
  - name: nearly equal FP16, descending
    given: {a0: 1, tiles: {T#1: FP16 | 39712 0.6216 0.607 0.6055 0.598 0.5435 0.1515 0.03787 0x18d9, U#1: FP16 | 1.212 0.856 0.731 0.608 0.606 0.602 0.5747 -0.606}}
    expect: {tiles: {M#1: FP16 | 39712 1.212 0.856 0.731 0.6216 0.608 0.607 0.606 0.6055 0.602 0.598 0.5747 0.5435 0.1515 0.03787 0x18d9 -0.606}}
