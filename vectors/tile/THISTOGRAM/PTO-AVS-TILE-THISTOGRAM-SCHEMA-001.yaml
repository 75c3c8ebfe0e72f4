id: PTO-AVS-TILE-THISTOGRAM-SCHEMA-001
summary: "THISTOGRAM: the types and header that it needs"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      rows: |
        5134 5251 52337 37991
        52291 5138 52386 19458
    U#1: {dtype: U8, rows: [0]}
run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
cases:
- rule: B.DATR names U32 for the counts
  breaks: counts-type
  given:
    tiles:
      U#1:
        dtype: U8
        rows: |
          20 0
          204 0
  expect: {fault: TileLegality}
  cases:
  - name: no B.DATR
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xa5c36909 0xa5c36947 0xa5c3ed09 0xa5db6909 0xf3c36909 0xa5c36909
            0xa5c36909 0xf3c36909 0xa5db6909 0xa5c3ed09 0xa5c36947 0xa5c36947
        U#1: {dtype: U8, rows: [165]}
    run: BSTART.SFU THISTOGRAM, U32; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: counts in S32
    run: BSTART.SFU THISTOGRAM, U16; B.DATR S32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: counts in U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U16, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: counts in FP64
    run: BSTART.SFU THISTOGRAM, U16; B.DATR FP64, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
- rule: No dimension is given
  breaks: no-dimensions
  given:
    tiles:
      U#1:
        dtype: U8
        rows: |
          20 0
          204 0
  expect: {fault: TileLegality}
  cases:
  - name: LB0
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.DIM zero, 0x100, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: LB1
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
  - name: LB2
    run: |
      BSTART.SFU THISTOGRAM, U16
      B.DATR U32, Zero
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
- rule: The chosen byte is within the element
  breaks: histogram-byte-exists
  given:
    tiles:
      U#1:
        dtype: U8
        rows: |
          20 0
          204 0
  expect: {fault: TileLegality}
  cases:
  - name: byte 2 of U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
  - name: byte 3 of U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Null; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
- rule: The values are U16 or U32, and the filter is U8
  given:
    tiles:
      U#1:
        dtype: U8
        rows: |
          20 0
          204 0
  expect: {fault: TileLegality}
  cases:
  - name: a filter of S8
    breaks: filter-type
    given:
      tiles:
        U#1:
          dtype: S8
          rows: |
            20 0
            -52 0
  - name: a filter of U16
    breaks: filter-type
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            20 0
            204 0
  - name: values of S16
    breaks: type-accepted
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            5134 5251 -13199 -27545
            -13245 5138 -13150 19458
  - name: BSTART of S16
    breaks: type-accepted
    run: BSTART.SFU THISTOGRAM, S16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
- rule: THISTOGRAM takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0]}
    run: BSTART.SFU THISTOGRAM, FP64; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: FP32 is refused
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
    run: BSTART.SFU THISTOGRAM, FP32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: TF32 is refused
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0]}
    run: BSTART.SFU THISTOGRAM, TF32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: HF32 is refused
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0]}
    run: BSTART.SFU THISTOGRAM, HF32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: FP16 is refused
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: BSTART.SFU THISTOGRAM, FP16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: BF16 is refused
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0]}
    run: BSTART.SFU THISTOGRAM, BF16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E4M3 is refused
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0]}
    run: BSTART.SFU THISTOGRAM, E4M3; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E5M2 is refused
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [0]}
    run: BSTART.SFU THISTOGRAM, E5M2; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, rows: [0]}
    run: BSTART.SFU THISTOGRAM, S64; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S32 is refused
    given:
      tiles:
        T#1: {dtype: S32, rows: [0]}
    run: BSTART.SFU THISTOGRAM, S32; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S16 is refused
    given:
      tiles:
        T#1: {dtype: S16, rows: [0]}
    run: BSTART.SFU THISTOGRAM, S16; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S8 is refused
    given:
      tiles:
        T#1: {dtype: S8, rows: [0]}
    run: BSTART.SFU THISTOGRAM, S8; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, rows: [0]}
    run: BSTART.SFU THISTOGRAM, U64; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: U8 is refused
    given:
      tiles:
        T#1: {dtype: U8, rows: [0]}
    run: BSTART.SFU THISTOGRAM, U8; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [6e-39]}
    run: BSTART.SFU THISTOGRAM, E8M0; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [0]}
    run: BSTART.SFU THISTOGRAM, E1M2X2; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [0]}
    run: BSTART.SFU THISTOGRAM, S4X2; B.DATR U32, Zero; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: A source is allocated
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1:
          dtype: U8
          rows: |
            20 0
            204 0
        T#1: none
  - name: second source unallocated
    given:
      tiles:
        U#1: none
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            5134 5251 52337 37991
            52291 5138 52386 _
        U#1:
          dtype: U8
          rows: |
            20 0
            204 0
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            5134 5251 52337 37991
            52291 5138 52386 19458
        U#1:
          dtype: U8
          rows: |
            20 0
            204 0
    expect: {fault: TileLegality}
