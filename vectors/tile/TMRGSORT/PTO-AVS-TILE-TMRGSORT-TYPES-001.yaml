id: PTO-AVS-TILE-TMRGSORT-TYPES-001
summary: "TMRGSORT: the types that it takes, and their order"
instruction: TMRGSORT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Streams merge by value
  cases:
  - name: FP32 ascending
    given:
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [-inf -1 -1e-45 0x3f800001 0x7f7fffff]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [0xff7fffff 0xbf800001 1e-45 1 inf]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [2, 16], rows: [-inf 0xff7fffff 0xbf800001 -1 -1e-45 1e-45 1 0x3f800001 0x7f7fffff inf]}
  - name: FP32 descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0x7f7fffff 0x3f800001 -1e-45 -1 -inf]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [inf 1 1e-45 0xbf800001 0xff7fffff]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [2, 16], rows: [inf 0x7f7fffff 0x3f800001 1 1e-45 -1e-45 -1 0xbf800001 0xff7fffff -inf]}
  - name: FP16 ascending
    given:
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [-inf -1 -6e-8 1.001 65504]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [-65504 -1.001 6e-8 1 inf]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [4, 16], rows: [-inf -65504 -1.001 -1 -6e-8 6e-8 1 1.001 65504 inf]}
  - name: FP16 descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [65504 1.001 -6e-8 -1 -inf]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [inf 1 6e-8 -1.001 -65504]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [4, 16], rows: [inf 65504 1.001 1 6e-8 -6e-8 -1 -1.001 -65504 -inf]}
- rule: TMRGSORT takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [0]}
        U#1: {dtype: TF32, shape: [32, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, TF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [128, 1], rows: [0]}
        U#1: {dtype: E4M3, shape: [128, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, E4M3; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, E3M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [6e-39]}
        U#1: {dtype: E8M0, shape: [128, 1], rows: [6e-39]}
    run: BSTART.SFU TMRGSORT, E8M0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0]}
        U#1: {dtype: E1M2X2, shape: [256, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, E1M2X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, E2M1X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, shape: [16, 1], rows: [0]}
        U#1: {dtype: U64, shape: [16, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, U64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [0]}
        U#1: {dtype: S16, shape: [64, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, S16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [0]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, S4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [0]}
        U#1: {dtype: U4X2, shape: [256, 1], rows: [0]}
    run: BSTART.SFU TMRGSORT, U4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
