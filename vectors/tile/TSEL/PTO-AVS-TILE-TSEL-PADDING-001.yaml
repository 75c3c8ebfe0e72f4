id: PTO-AVS-TILE-TSEL-PADDING-001
instruction: TSEL
summary: The pad value fills the destination outside its valid region, in the terms of each data type
origin: derived from the contract

# The sources have padding of their own, which is defined and must not come through. A tile with no `pad` is undefined
# outside its valid region. The values are ones that all sixteen types hold.
define:
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
  - &first B.IOT T#1, U#1, mask=1111
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &bits {dtype: PRED, rows: [1 0 1, 0 0 1], pad: 1}
  - &trues {rows: [1 2 3, 4 5 6], pad: 7}
  - &falses {rows: [8 10 12, 14 16 20], pad: 24}
  - &chosen {rows: [1 10 3, 14 16 6]}

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0
  memory: {0x800: 01 23 45 67 89 ab cd ef}

cases:
  - name: FP64
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [4, 4]}
        U#1: {<<: *trues, dtype: FP64}
        M#1: {<<: *falses, dtype: FP64}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, FP64", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP64, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, FP64", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP64, pad: 0x7fefffffffffffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, FP64", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP64, pad: 0xffefffffffffffff}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, FP64", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP64}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, FP64", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP64}}}

  - name: FP32
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: FP32}
        M#1: {<<: *falses, dtype: FP32}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, FP32", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP32, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, FP32", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP32, pad: 0x7f7fffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, FP32", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP32, pad: 0xff7fffff}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, FP32", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP32}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, FP32", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP32}}}

  - name: TF32
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: TF32}
        M#1: {<<: *falses, dtype: TF32}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, TF32", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: TF32, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, TF32", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: TF32, pad: 0x7f7fe000}}}
      - name: Min
        run: ["BSTART.VEC TSEL, TF32", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: TF32, pad: 0xff7fe000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, TF32", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: TF32}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, TF32", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: TF32}}}

  - name: HF32
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: HF32}
        M#1: {<<: *falses, dtype: HF32}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, HF32", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: HF32, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, HF32", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: HF32, pad: 0x7f7ff000}}}
      - name: Min
        run: ["BSTART.VEC TSEL, HF32", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: HF32, pad: 0xff7ff000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, HF32", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: HF32}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, HF32", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: HF32}}}

  - name: FP16
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: FP16}
        M#1: {<<: *falses, dtype: FP16}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, FP16", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP16, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, FP16", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP16, pad: 0x7bff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, FP16", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP16, pad: 0xfbff}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, FP16", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP16}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, FP16", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: FP16}}}

  - name: BF16
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: BF16}
        M#1: {<<: *falses, dtype: BF16}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, BF16", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: BF16, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, BF16", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: BF16, pad: 0x7f7f}}}
      - name: Min
        run: ["BSTART.VEC TSEL, BF16", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: BF16, pad: 0xff7f}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, BF16", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: BF16}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, BF16", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: BF16}}}

  - name: E4M3
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: E4M3}
        M#1: {<<: *falses, dtype: E4M3}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, E4M3", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E4M3, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, E4M3", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E4M3, pad: 0x7e}}}
      - name: Min
        run: ["BSTART.VEC TSEL, E4M3", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E4M3, pad: 0xfe}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, E4M3", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E4M3}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, E4M3", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E4M3}}}

  - name: E5M2
    rule: Zero pads with +0, Max and Min with the finite limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: E5M2}
        M#1: {<<: *falses, dtype: E5M2}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, E5M2", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E5M2, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, E5M2", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E5M2, pad: 0x7b}}}
      - name: Min
        run: ["BSTART.VEC TSEL, E5M2", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E5M2, pad: 0xfb}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, E5M2", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E5M2}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, E5M2", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: E5M2}}}

  - name: S64
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [4, 4]}
        U#1: {<<: *trues, dtype: S64}
        M#1: {<<: *falses, dtype: S64}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, S64", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S64, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, S64", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S64, pad: 0x7fffffffffffffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, S64", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S64, pad: 0x8000000000000000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, S64", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S64}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, S64", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S64}}}

  - name: S32
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: S32}
        M#1: {<<: *falses, dtype: S32}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, S32", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, S32", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32, pad: 0x7fffffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, S32", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32, pad: 0x80000000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, S32", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, S32", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32}}}

  - name: S16
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: S16}
        M#1: {<<: *falses, dtype: S16}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, S16", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S16, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, S16", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S16, pad: 0x7fff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, S16", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S16, pad: 0x8000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, S16", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S16}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, S16", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S16}}}

  - name: S8
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: S8}
        M#1: {<<: *falses, dtype: S8}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, S8", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S8, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, S8", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S8, pad: 0x7f}}}
      - name: Min
        run: ["BSTART.VEC TSEL, S8", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S8, pad: 0x80}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, S8", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S8}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, S8", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: S8}}}

  - name: U64
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [4, 4]}
        U#1: {<<: *trues, dtype: U64}
        M#1: {<<: *falses, dtype: U64}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, U64", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U64, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, U64", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U64, pad: 0xffffffffffffffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, U64", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U64, pad: 0x0000000000000000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, U64", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U64}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, U64", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U64}}}

  - name: U32
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: U32}
        M#1: {<<: *falses, dtype: U32}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, U32", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U32, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, U32", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U32, pad: 0xffffffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, U32", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U32, pad: 0x00000000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, U32", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U32}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, U32", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U32}}}

  - name: U16
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [16, 4]}
        U#1: {<<: *trues, dtype: U16}
        M#1: {<<: *falses, dtype: U16}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, U16", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U16, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, U16", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U16, pad: 0xffff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, U16", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U16, pad: 0x0000}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, U16", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U16}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, U16", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U16}}}

  - name: U8
    rule: Zero pads with 0, Max and Min with the limits of the type. Null, or no B.DATR, defines no padding.
    given:
      tiles:
        T#1: {<<: *bits, shape: [32, 4]}
        U#1: {<<: *trues, dtype: U8}
        M#1: {<<: *falses, dtype: U8}
    cases:
      - name: Zero
        run: ["BSTART.VEC TSEL, U8", B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U8, pad: 0}}}
      - name: Max
        run: ["BSTART.VEC TSEL, U8", B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U8, pad: 0xff}}}
      - name: Min
        run: ["BSTART.VEC TSEL, U8", B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U8, pad: 0x00}}}
      - name: "Null"
        run: ["BSTART.VEC TSEL, U8", B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U8}}}
      - name: no B.DATR
        run: ["BSTART.VEC TSEL, U8", *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *chosen, dtype: U8}}}

  - name: region
    rule: Padding covers every physical element to the right of the valid region and below it, and none inside it.
    cases:
      - name: to the right only
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 16], valid: [4, 3], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [4, 16], valid: [4, 3], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [4, 16], valid: [4, 3], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Max, B.DIM LB0=3; B.DIM LB1=4; B.DIM LB2=16, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [4, 16], valid: [4, 3], cycle: 1 5 6, pad: 32767}}}
      - name: below only
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 4], valid: [2, 4], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [16, 4], valid: [2, 4], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [16, 4], valid: [2, 4], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Min, B.DIM LB0=4; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [16, 4], valid: [2, 4], cycle: 1 5 6, pad: -32768}}}
      - name: one row
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 8], valid: [7, 8], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [8, 8], valid: [7, 8], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [8, 8], valid: [7, 8], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Max, B.DIM LB0=8; B.DIM LB1=7; B.DIM LB2=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [8, 8], valid: [7, 8], cycle: 1 5 6, pad: 32767}}}
      - name: one column
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 8], valid: [8, 7], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [8, 8], valid: [8, 7], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [8, 8], valid: [8, 7], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Min, B.DIM LB0=7; B.DIM LB1=8; B.DIM LB2=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [8, 8], valid: [8, 7], cycle: 1 5 6, pad: -32768}}}
      - name: one element
        given:
          tiles:
            T#1: {dtype: PRED, shape: [1, 64], valid: [1, 63], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [1, 64], valid: [1, 63], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [1, 64], valid: [1, 63], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Max, B.DIM LB0=63; B.DIM LB1=1; B.DIM LB2=64, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [1, 64], valid: [1, 63], cycle: 1 5 6, pad: 32767}}}
      - name: all but one element
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 8], valid: [1, 1], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [8, 8], valid: [1, 1], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [8, 8], valid: [1, 1], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Min, B.DIM LB0=1; B.DIM LB1=1; B.DIM LB2=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [8, 8], valid: [1, 1], cycle: 1 5 6, pad: -32768}}}
      - name: none
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 8], valid: [8, 8], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [8, 8], valid: [8, 8], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [8, 8], valid: [8, 8], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Max, B.DIM LB0=8; B.DIM LB1=8; B.DIM LB2=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [8, 8], valid: [8, 8], cycle: 1 5 6}}}
      - name: none, under Null
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 8], valid: [8, 8], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [8, 8], valid: [8, 8], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [8, 8], valid: [8, 8], cycle: 4 5 6}
        run: ["BSTART.VEC TSEL, S16", B.DATR Null, B.DIM LB0=8; B.DIM LB1=8; B.DIM LB2=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S16, shape: [8, 8], valid: [8, 8], cycle: 1 5 6}}}
      - name: far beyond the valid region
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 32], valid: [2, 3], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [64, 32], valid: [2, 3], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [64, 32], valid: [2, 3], cycle: 4 5 6}
        run:
          - BSTART.VEC TSEL, S16
          - B.DATR Min
          - B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=32
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<4KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: S16, shape: [64, 32], valid: [2, 3], cycle: 1 5 6, pad: -32768}}}
      - name: zeros far beyond the valid region
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 256], valid: [1, 2], cycle: 1 0 0}
            U#1: {dtype: S16, shape: [2, 256], valid: [1, 2], cycle: 1 2 3}
            M#1: {dtype: S16, shape: [2, 256], valid: [1, 2], cycle: 4 5 6}
        run:
          - BSTART.VEC TSEL, S16
          - B.DATR Zero
          - B.DIM LB0=2; B.DIM LB1=1; B.DIM LB2=256
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<1KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: S16, shape: [2, 256], valid: [1, 2], cycle: 1 5 6, pad: 0}}}

  - name: padding of the sources
    rule: What lies outside a source's valid region need not be defined, and has no bearing on the destination.
    given:
      tiles:
        T#1: {<<: *bits, shape: [8, 4]}
        U#1: {<<: *trues, dtype: S32}
        M#1: {<<: *falses, dtype: S32}
    run: ["BSTART.VEC TSEL, S32", B.DATR Max, *dims, *bind, BSTOP]
    expect: {tiles: {N#1: {<<: *chosen, dtype: S32, pad: 0x7fffffff}}}
    cases:
      - {name: zeros in the predicate, given: {tiles: {T#1: {<<: *bits, shape: [8, 4], pad: 0}}}}
      - {name: undefined in the predicate, given: {tiles: {T#1: {<<: *bits, shape: [8, 4], pad: _}}}}
      - {name: undefined in SrcTrue, given: {tiles: {U#1: {<<: *trues, dtype: S32, pad: _}}}}
      - {name: undefined in SrcFalse, given: {tiles: {M#1: {<<: *falses, dtype: S32, pad: _}}}}
      - name: in one PE
        run:
          - BSTART.VEC TSEL, S32
          - B.DATR Max
          - *dims
          - B.IOT T#1, U#1, mask=0001
          - B.IOT M#1, mask=0001, <last>, ->N<128B>
          - BSTOP
        expect: {tiles: {N#1: {<<: *chosen, dtype: S32, pad: 0x7fffffff, pe_mask: 0001}}}

  - name: padding of zeros, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1]}
        U#1: {dtype: U32, rows: [1 2 3]}
        M#1: {dtype: U32, rows: [4 5 6]}
    run:
      - BSTART.VEC TSEL, U32
      - B.DATR Zero
      - B.DIM LB0=3; B.DIM LB1=1; B.DIM LB2=4
      - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
      - BSTOP
    expect: {tiles: {N#1: {dtype: U32, rows: [1 5 3], pad: 0}}}
