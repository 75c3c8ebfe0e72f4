id: PTO-AVS-TILE-TMRGSORT-TYPES-001
summary: "TMRGSORT: the types that it takes, and their order"
instruction: TMRGSORT
origin: avs fill, with the model's results
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: Streams merge by value
  cases:
  - name: FP32 ascending
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-inf -1 -1e-45 0 0x3f800001 0x7f7fffff]}
        U#1: {dtype: FP32, rows: [0xff7fffff 0xbf800001 -0 1e-45 1 inf]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-inf 0xff7fffff 0xbf800001 -1 -1e-45 0 -0 1e-45 1 0x3f800001 0x7f7fffff inf]}
  - name: FP32 descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff 0x3f800001 0 -1e-45 -1 -inf]}
        U#1: {dtype: FP32, rows: [inf 1 1e-45 -0 0xbf800001 0xff7fffff]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [inf 0x7f7fffff 0x3f800001 1 1e-45 0 -0 -1e-45 -1 0xbf800001 0xff7fffff -inf]}
  - name: FP16 ascending
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-inf -1 -6e-8 0 1.001 65504]}
        U#1: {dtype: FP16, rows: [-65504 -1.001 -0 6e-8 1 inf]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-inf -65504 -1.001 -1 -6e-8 0 -0 6e-8 1 1.001 65504 inf]}
  - name: FP16 descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [65504 1.001 0 -6e-8 -1 -inf]}
        U#1: {dtype: FP16, rows: [inf 1 6e-8 -0 -1.001 -65504]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [inf 65504 1.001 1 6e-8 0 -0 -6e-8 -1 -1.001 -65504 -inf]}
- rule: TMRGSORT takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
        U#1: {dtype: FP64, rows: [0]}
    run: BSTART.SFU TMRGSORT, FP64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
        U#1: {dtype: TF32, rows: [0]}
    run: BSTART.SFU TMRGSORT, TF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
        U#1: {dtype: HF32, rows: [0]}
    run: BSTART.SFU TMRGSORT, HF32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
        U#1: {dtype: BF16, rows: [0]}
    run: BSTART.SFU TMRGSORT, BF16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
        U#1: {dtype: E4M3, rows: [0]}
    run: BSTART.SFU TMRGSORT, E4M3; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
        U#1: {dtype: E5M2, rows: [0]}
    run: BSTART.SFU TMRGSORT, E5M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [0]}
        U#1: {dtype: S64, rows: [0]}
    run: BSTART.SFU TMRGSORT, S64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
        U#1: {dtype: S32, rows: [0]}
    run: BSTART.SFU TMRGSORT, S32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
        U#1: {dtype: S16, rows: [0]}
    run: BSTART.SFU TMRGSORT, S16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
        U#1: {dtype: S8, rows: [0]}
    run: BSTART.SFU TMRGSORT, S8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [0]}
        U#1: {dtype: U64, rows: [0]}
    run: BSTART.SFU TMRGSORT, U64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 is refused
    given:
      tiles:
        T#1: {dtype: U32, rows: [0]}
        U#1: {dtype: U32, rows: [0]}
    run: BSTART.SFU TMRGSORT, U32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U16 is refused
    given:
      tiles:
        T#1: {dtype: U16, rows: [0]}
        U#1: {dtype: U16, rows: [0]}
    run: BSTART.SFU TMRGSORT, U16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
        U#1: {dtype: U8, rows: [0]}
    run: BSTART.SFU TMRGSORT, U8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0]}
        U#1: {dtype: E3M2, rows: [0]}
    run: BSTART.SFU TMRGSORT, E3M2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0]}
        U#1: {dtype: HiF4X2, rows: [0]}
    run: BSTART.SFU TMRGSORT, HiF4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
        U#1: {dtype: S4X2, rows: [0]}
    run: BSTART.SFU TMRGSORT, S4X2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
