id: PTO-AVS-TILE-TQUANT-TYPES-001
summary: "TQUANT: types, destination types, layouts, unreadable sources"
instruction: TQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000}
run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  given: {a1: 20}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | -0.75 3}}
    run: BSTART.SFU TQUANT, FP64; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 1.5 3.5}}
    expect: {tiles: {U#1: S8 | 26 34}}
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: TF32 | -1.5 3}}
    run: BSTART.SFU TQUANT, TF32; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HF32 | -1.25 -1.75}}
    run: BSTART.SFU TQUANT, HF32; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP16 | 0.75 2}}
    run: BSTART.SFU TQUANT, FP16; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: BF16 | 0.5 2.5}}
    run: BSTART.SFU TQUANT, BF16; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF8 | 1.25 1.75}}
    run: BSTART.SFU TQUANT, HiF8; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E4M3 | 2 -0.75}}
    run: BSTART.SFU TQUANT, E4M3; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E5M2 | -1.75 -2}}
    run: BSTART.SFU TQUANT, E5M2; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E3M2 | -2 -0.75}}
    run: BSTART.SFU TQUANT, E3M2; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M3 | -0.5 -0.75}}
    run: BSTART.SFU TQUANT, E2M3; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | -1.5 -1}}
    run: BSTART.SFU TQUANT, E2M1X2; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | -1.75 -0.5}}
    run: BSTART.SFU TQUANT, E1M2X2; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 1 2}}
    run: BSTART.SFU TQUANT, E8M0; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | -1.25 -1.75}}
    run: BSTART.SFU TQUANT, HiF4X2; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S64 | 39 7}}
    run: BSTART.SFU TQUANT, S64; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S32 | -4 -12}}
    run: BSTART.SFU TQUANT, S32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S16 | 55 44}}
    run: BSTART.SFU TQUANT, S16; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S8 | 41 -39}}
    run: BSTART.SFU TQUANT, S8; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | -6 2}}
    run: BSTART.SFU TQUANT, S4X2; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U64 | 51 17}}
    run: BSTART.SFU TQUANT, U64; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U32 | 24 52}}
    run: BSTART.SFU TQUANT, U32; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U16 | 4 44}}
    run: BSTART.SFU TQUANT, U16; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U8 | 42 46}}
    run: BSTART.SFU TQUANT, U8; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U4X2 | 4 9}}
    run: BSTART.SFU TQUANT, U4X2; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR names the destination's type, and FP32 pairs with S8 and U8 alone
  given: {tiles: {T#1: FP32 | 1.75 1.5}}
  cases:
  - name: to FP64
    breaks: destination-type-accepted
    run: BSTART.SFU TQUANT, FP32; B.DATR FP64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to FP32
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 3.5 1.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to TF32
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 3 0.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR TF32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HF32
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 1.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR HF32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to FP16
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 0.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to BF16
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 1.5 0.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR BF16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HiF8
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 2 1.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR HiF8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E4M3
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 3.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E4M3, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E5M2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 1.75 1.25}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E5M2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E3M2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 3.5 0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E3M2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E2M3
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E2M3, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E2M1X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 3}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E2M1X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E1M2X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 1.25 2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E1M2X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E8M0
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.75 1.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR E8M0, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HiF4X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 1.25 2}}
    run: BSTART.SFU TQUANT, FP32; B.DATR HiF4X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S64
    breaks: destination-type-accepted
    run: BSTART.SFU TQUANT, FP32; B.DATR S64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S32
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 3}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S16
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.5 1.25}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S8
    given: {tiles: {T#1: FP32 | 0.5 1.75}}
    expect: {tiles: {U#1: S8 | 2 7}}
  - name: to S4X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 1.5 2}}
    run: BSTART.SFU TQUANT, FP32; B.DATR S4X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U64
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 2 0.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U32
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.75 1.75}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U16
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 0.75 3.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U8
    given: {tiles: {T#1: FP32 | 1.25 3.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 5 14}}
  - name: to U4X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: FP32 | 1.75 2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR U4X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.DATR
    breaks: destination-type-named
    given: {a1: 20, tiles: {T#1: FP32 | -1.75 -3 2 | -3.5 -1.25 -2.5}}
    run: BSTART.SFU TQUANT, FP32; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an inherited type
    breaks: destination-type-named
    given: {a1: 20, tiles: {T#1: FP32 | -1.75 -3 2 | -3.5 -1.25 -2.5}}
    run: BSTART.SFU TQUANT, FP32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  given: {a1: 20}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source by columns, in FP32
    breaks: source-row-major
    given: {tiles: {T#1: FP32 layout=ColumnMajor | 0.5 -1.75 -3 | -3.5 2.5 2}}
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | 0.5 -1.75 -3 | -3.5 2.5 2}}
- rule: A source is allocated, and its valid elements are defined
  given: {a1: 20}
  run: BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  cases:
  - name: the first source unallocated, in FP32
    breaks: source-allocated
  - name: the first source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP32 | -1.75 -3 3.5 | -1.25 -0.75 _}}
