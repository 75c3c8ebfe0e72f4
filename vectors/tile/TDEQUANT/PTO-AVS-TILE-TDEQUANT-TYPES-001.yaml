id: PTO-AVS-TILE-TDEQUANT-TYPES-001
summary: "TDEQUANT: types, destination types, layouts, unreadable sources"
instruction: TDEQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000}
run: |
  BSTART.SFU TDEQUANT, S8
  B.DATR FP32, Zero
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The operation takes just its own types
  given: {a1: 20}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.75 -2]}
    run: |
      BSTART.SFU TDEQUANT, FP64
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: FP32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75 -1.25]}
    run: |
      BSTART.SFU TDEQUANT, FP32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TF32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0.75 3.5]}
    run: |
      BSTART.SFU TDEQUANT, TF32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HF32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.5 -1.75]}
    run: |
      BSTART.SFU TDEQUANT, HF32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: FP16 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.75 -1.25]}
    run: |
      BSTART.SFU TDEQUANT, FP16
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: BF16 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.75 -2]}
    run: |
      BSTART.SFU TDEQUANT, BF16
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF8 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [3.5 1.5]}
    run: |
      BSTART.SFU TDEQUANT, HiF8
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E4M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 2.5]}
    run: |
      BSTART.SFU TDEQUANT, E4M3
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E5M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 1.5]}
    run: |
      BSTART.SFU TDEQUANT, E5M2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-1.25 3]}
    run: |
      BSTART.SFU TDEQUANT, E3M2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.5 -2]}
    run: |
      BSTART.SFU TDEQUANT, E2M3
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [-2 4]}
    run: |
      BSTART.SFU TDEQUANT, E2M1X2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [1.75 1.75]}
    run: |
      BSTART.SFU TDEQUANT, E1M2X2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 4]}
    run: |
      BSTART.SFU TDEQUANT, E8M0
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [1.75 -1.75]}
    run: |
      BSTART.SFU TDEQUANT, HiF4X2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [4 34]}
    run: |
      BSTART.SFU TDEQUANT, S64
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S32, rows: [-18 -30]}
    run: |
      BSTART.SFU TDEQUANT, S32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: S16 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S16, rows: [-33 -57]}
    run: |
      BSTART.SFU TDEQUANT, S16
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-4 21]}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-96 4]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [5 -2]}
    run: |
      BSTART.SFU TDEQUANT, S4X2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [30 54]}
    run: |
      BSTART.SFU TDEQUANT, U64
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U32 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U32, rows: [44 11]}
    run: |
      BSTART.SFU TDEQUANT, U32
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: U16 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U16, rows: [54 37]}
    run: |
      BSTART.SFU TDEQUANT, U16
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [27 11]}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [28 -36]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [9 4]}
    run: |
      BSTART.SFU TDEQUANT, U4X2
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR names the destination's type, and FP32 pairs with S8 and U8 alone
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          5 -50 11
          -25 -54 -20
  cases:
  - name: to FP64
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [10 37]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP64, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to FP32
    given:
      tiles:
        T#1: {dtype: S8, rows: [39 2]}
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [156 8]}
  - name: to TF32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [35 59]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR TF32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to HF32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [28 20]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR HF32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to FP16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [29 55]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to BF16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [17 20]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR BF16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to HiF8
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [19 21]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR HiF8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E4M3
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [35 5]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E4M3, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E5M2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [2 25]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E5M2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E3M2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [30 2]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E3M2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E2M3
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [29 11]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E2M3, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E2M1X2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [52 48]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E2M1X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E1M2X2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [3 16]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E1M2X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to E8M0
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [59 12]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR E8M0, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to HiF4X2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [16 40]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR HiF4X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to S64
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [46 6]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR S64, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to S32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [53 56]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR S32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to S16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [12 52]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR S16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to S8
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [11 44]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to S4X2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [15 36]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR S4X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to U64
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [28 13]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR U64, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to U32
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [46 48]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR U32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to U16
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [7 20]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR U16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to U8
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [5 2]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR U8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: to U4X2
    breaks: destination-type-accepted
    given:
      tiles:
        T#1: {dtype: S8, rows: [41 42]}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR U4X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.DATR
    breaks: destination-type-named
    given: {a1: 20}
    run: |
      BSTART.SFU TDEQUANT, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: an inherited type
    breaks: destination-type-named
    given: {a1: 20}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  given: {a1: 20}
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in U8
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          rows: |
            50 33 16
            21 44 46
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S8
          layout: NZ
          rows: |
            14 52 30
            -48 58 57
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U8
    given: {a1: 20}
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in S8
    given:
      a1: 20
      tiles:
        T#1:
          dtype: S8
          rows: |
            35 -18 48
            -42 3 _
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
