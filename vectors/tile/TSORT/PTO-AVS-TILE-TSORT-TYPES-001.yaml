id: PTO-AVS-TILE-TSORT-TYPES-001
summary: "TSORT: the types that it takes, and their order"
instruction: TSORT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [0x7fc00001 0 -1 inf -0 0xffc00001 1e-45 0x3f800001 -inf 0 1 0xff7fffff -1e-45 1 0xbf800001 0x7f7fffff]}
run: |
  BSTART.SFU TSORT, FP32
  C.B.DIMI 16, ->LB0
  B.IOR a0
  B.IOT T#1, mask=1111, ->U<128B>
  B.IOT mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Equal values, the two zeros and NaNs keep their order, and NaNs come last
  cases:
  - name: FP32 ascending
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-inf 0xff7fffff 0xbf800001 -1 -1e-45 0 -0 0 1e-45 1 1 0x3f800001 0x7f7fffff inf 0x7fc00001 0xffc00001]}
        M#1: {dtype: U32, rows: [8 11 14 2 12 1 4 9 6 10 13 7 15 3 0 5]}
  - name: FP32 descending
    given: {a0: 1}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [inf 0x7f7fffff 0x3f800001 1 1 1e-45 0 -0 0 -1e-45 -1 0xbf800001 0xff7fffff -inf 0x7fc00001 0xffc00001]}
        M#1: {dtype: U32, rows: [3 15 7 10 13 6 1 4 9 12 2 14 11 8 0 5]}
  - name: FP16 ascending
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01 0 -1 inf -0 0xfe01 6e-8 1.001 -inf 0 1 -65504 -6e-8 1 -1.001 65504]}
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 16, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-inf -65504 -1.001 -1 -6e-8 0 -0 0 6e-8 1 1 1.001 65504 inf 0x7e01 0xfe01]}
        M#1: {dtype: U32, shape: [4, 16], rows: [8 11 14 2 12 1 4 9 6 10 13 7 15 3 0 5]}
  - name: FP16 descending
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01 0 -1 inf -0 0xfe01 6e-8 1.001 -inf 0 1 -65504 -6e-8 1 -1.001 65504]}
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 16, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [inf 65504 1.001 1 1 6e-8 0 -0 0 -6e-8 -1 -1.001 -65504 -inf 0x7e01 0xfe01]}
        M#1: {dtype: U32, shape: [4, 16], rows: [3 15 7 10 13 6 1 4 9 12 2 14 11 8 0 5]}
- rule: TSORT takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, FP64
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, TF32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, HF32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, BF16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, E4M3
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, E5M2
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, S64
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, S32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, S16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, S8
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, U64
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U32 is refused
    given:
      tiles:
        T#1: {dtype: U32, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, U32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U16 is refused
    given:
      tiles:
        T#1: {dtype: U16, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, U16
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, U8
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, HiF8
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, HiF4X2
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<1KB>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0 0]}
    run: |
      BSTART.SFU TSORT, S4X2
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<1KB>
      BSTOP
