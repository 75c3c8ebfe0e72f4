id: PTO-AVS-TILE-TMRGSORT-TYPES-001
summary: "TMRGSORT: types, order"
instruction: TMRGSORT
origin: avs fill, with the model's results
run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2.5]}
        U#1: {dtype: FP64, rows: [-1.25 0.75]}
    run: BSTART.SFU TMRGSORT, FP64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.5]}
        U#1: {dtype: FP32, rows: [-1.5 1.75]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-1.5 0.5 1.75]}
  - name: TF32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3.5]}
        U#1: {dtype: TF32, rows: [-3 2.5]}
    run: BSTART.SFU TMRGSORT, TF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: HF32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2]}
        U#1: {dtype: HF32, rows: [2.5 3]}
    run: BSTART.SFU TMRGSORT, HF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary FP16
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [-3.5]}
        U#1: {dtype: FP16, rows: [2 -1.5]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [2 -1.5 -3.5]}
  - name: BF16 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: BF16, rows: [0.75 0.5]}
        U#1: {dtype: BF16, rows: [3.5]}
    run: BSTART.SFU TMRGSORT, BF16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, rows: [1.75 -0.75]}
        U#1: {dtype: HiF8, rows: [0.75]}
    run: BSTART.SFU TMRGSORT, HiF8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E4M3 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: E4M3, rows: [2.5 -0.5]}
        U#1: {dtype: E4M3, rows: [2.5]}
    run: BSTART.SFU TMRGSORT, E4M3; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E5M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [3.5]}
        U#1: {dtype: E5M2, rows: [-3 1.5]}
    run: BSTART.SFU TMRGSORT, E5M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: E3M2, rows: [-1.25 -2]}
        U#1: {dtype: E3M2, rows: [-0.5]}
    run: BSTART.SFU TMRGSORT, E3M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-3 -0.5]}
        U#1: {dtype: E2M3, rows: [2.5]}
    run: BSTART.SFU TMRGSORT, E2M3; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [-1.5]}
        U#1: {dtype: E2M1X2, rows: [-1 2]}
    run: BSTART.SFU TMRGSORT, E2M1X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
        U#1: {dtype: E1M2X2, rows: [0.5]}
    run: BSTART.SFU TMRGSORT, E1M2X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: E8M0, rows: [2]}
    run: BSTART.SFU TMRGSORT, E8M0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [1.75]}
        U#1: {dtype: HiF4X2, rows: [-1.75 1.5]}
    run: BSTART.SFU TMRGSORT, HiF4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: S64, rows: [-21 -45]}
        U#1: {dtype: S64, rows: [44]}
    run: BSTART.SFU TMRGSORT, S64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: S32 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: S32, rows: [49 15]}
        U#1: {dtype: S32, rows: [17]}
    run: BSTART.SFU TMRGSORT, S32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: S16 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: S16, rows: [35 -9]}
        U#1: {dtype: S16, rows: [11]}
    run: BSTART.SFU TMRGSORT, S16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: S8 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: S8, rows: [58]}
        U#1: {dtype: S8, rows: [-37 -38]}
    run: BSTART.SFU TMRGSORT, S8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-3]}
        U#1: {dtype: S4X2, rows: [-6 -4]}
    run: BSTART.SFU TMRGSORT, S4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: U64 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: U64, rows: [58 40]}
        U#1: {dtype: U64, rows: [19]}
    run: BSTART.SFU TMRGSORT, U64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: U32 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: U32, rows: [9]}
        U#1: {dtype: U32, rows: [52 46]}
    run: BSTART.SFU TMRGSORT, U32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: U16 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: U16, rows: [17]}
        U#1: {dtype: U16, rows: [8 5]}
    run: BSTART.SFU TMRGSORT, U16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: U8 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: U8, rows: [55 44]}
        U#1: {dtype: U8, rows: [24]}
    run: BSTART.SFU TMRGSORT, U8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, rows: [6]}
        U#1: {dtype: U4X2, rows: [12 8]}
    run: BSTART.SFU TMRGSORT, U4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: Equal values, the two zeros and NaNs keep their order, and NaNs come last
  cases:
  - name: awkward FP32, ascending
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-inf 0xff7fffff -1 0 1 0x3f800001 inf 0xffc00001]}
        U#1: {dtype: FP32, rows: [0xbf800001 -1e-45 -0 0 1e-45 1 0x7f7fffff 0x7fc00001]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-inf 0xff7fffff 0xbf800001 -1 -1e-45 0 -0 0 1e-45 1 1 0x3f800001 0x7f7fffff inf 0xffc00001 0x7fc00001]}
  - name: nearly equal FP32, ascending
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xbf0557a0 0x1f0557a0 0x2f0557a0 0x3e0557a0 0x3f0157a0 0x3f0457a0 0x3f0517a0 0x3f0553a0 0x3f0555a0 0x3f055780 0x3f0557a1 0x3f0557b0 0x3f055fa0 0x3f0577a0 0x3f0757a0 0x3f8557a0 0x7f0557a0]}
        U#1: {dtype: FP32, rows: [0x370557a0 0x3b0557a0 0x3d0557a0 0x3f0547a0 0x3f0556a0 0x3f055720 0x3f0557a0 0x3f0557a2 0x3f0557a4 0x3f0557a8 0x3f0557e0 0x3f05d7a0 0x3f0d57a0 0x3f1557a0 0x3f2557a0 0x3f4557a0]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 64], rows: [0xbf0557a0 0x1f0557a0 0x2f0557a0 0x370557a0 0x3b0557a0 0x3d0557a0 0x3e0557a0 0x3f0157a0 0x3f0457a0 0x3f0517a0 0x3f0547a0 0x3f0553a0 0x3f0555a0 0x3f0556a0 0x3f055720 0x3f055780 0x3f0557a0 0x3f0557a1 0x3f0557a2 0x3f0557a4 0x3f0557a8 0x3f0557b0 0x3f0557e0 0x3f055fa0 0x3f0577a0 0x3f05d7a0 0x3f0757a0 0x3f0d57a0 0x3f1557a0 0x3f2557a0 0x3f4557a0 0x3f8557a0 0x7f0557a0]}
  - name: awkward FP32, descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [inf 0x3f800001 1 -0 0 -1 0xff7fffff 0xffc00001]}
        U#1: {dtype: FP32, rows: [0x7f7fffff 1 1e-45 0 -1e-45 0xbf800001 -inf 0x7fc00001]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [inf 0x7f7fffff 0x3f800001 1 1 1e-45 -0 0 0 -1e-45 -1 0xbf800001 0xff7fffff -inf 0xffc00001 0x7fc00001]}
  - name: nearly equal FP32, descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [0x9f5d5d95 0xaf5d5d95 0xb75d5d95 0xbd5d5d95 0xbf1d5d95 0xbf555d95 0xbf5d1d95 0xbf5d5995 0xbf5d5c95 0xbf5d5d91 0xbf5d5d94 0xbf5d5d95 0xbf5d5d97 0xbf5d5db5 0xbf5d7d95 0xbf5f5d95 0xbf7d5d95]}
        U#1: {dtype: FP32, rows: [0x3f5d5d95 0xbb5d5d95 0xbe5d5d95 0xbf4d5d95 0xbf595d95 0xbf5c5d95 0xbf5d4d95 0xbf5d5595 0xbf5d5d15 0xbf5d5d85 0xbf5d5d9d 0xbf5d5dd5 0xbf5d5f95 0xbf5ddd95 0xbfdd5d95 0xff5d5d95]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 64], rows: [0x3f5d5d95 0x9f5d5d95 0xaf5d5d95 0xb75d5d95 0xbb5d5d95 0xbd5d5d95 0xbe5d5d95 0xbf1d5d95 0xbf4d5d95 0xbf555d95 0xbf595d95 0xbf5c5d95 0xbf5d1d95 0xbf5d4d95 0xbf5d5595 0xbf5d5995 0xbf5d5c95 0xbf5d5d15 0xbf5d5d85 0xbf5d5d91 0xbf5d5d94 0xbf5d5d95 0xbf5d5d97 0xbf5d5d9d 0xbf5d5db5 0xbf5d5dd5 0xbf5d5f95 0xbf5d7d95 0xbf5ddd95 0xbf5f5d95 0xbf7d5d95 0xbfdd5d95 0xff5d5d95]}
  - name: awkward FP16, ascending
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-inf -65504 -1 -6e-8 0 6e-8 1.001 inf]}
        U#1: {dtype: FP16, rows: [-1.001 0 -0 1 1 65504 0x7e01 0xfe01]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-inf -65504 -1.001 -1 -6e-8 0 0 -0 6e-8 1 1 1.001 65504 inf 0x7e01 0xfe01]}
  - name: nearly equal FP16, ascending
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.7856 -0.7827 -0.7817 0xba40 -0.7505 -0.5317 -0.1954 0x9a41 0.7817]}
        U#1: {dtype: FP16, rows: [-51232 -1.563 -0.9067 -0.844 -0.7974 -0.7896 -0.7837 0xaa41]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-51232 -1.563 -0.9067 -0.844 -0.7974 -0.7896 -0.7856 -0.7837 -0.7827 -0.7817 0xba40 -0.7505 -0.5317 -0.1954 0xaa41 0x9a41 0.7817]}
  - name: awkward FP16, descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [1 -0 0 -6e-8 -1 -1.001 -inf 0xfe01]}
        U#1: {dtype: FP16, rows: [inf 65504 1.001 1 6e-8 0 -65504 0x7e01]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [inf 65504 1.001 1 1 6e-8 -0 0 0 -6e-8 -1 -1.001 -65504 -inf 0xfe01 0x7e01]}
  - name: nearly equal FP16, descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [39712 0.6216 0.607 0.6055 0.598 0.5435 0.1515 0.03787 0x18d9]}
        U#1: {dtype: FP16, rows: [1.212 0.856 0.731 0.608 0.606 0.602 0.5747 -0.606]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [39712 1.212 0.856 0.731 0.6216 0.608 0.607 0.606 0.6055 0.602 0.598 0.5747 0.5435 0.1515 0.03787 0x18d9 -0.606]}
