id: PTO-AVS-TILE-TDEQUANT-TYPES-001
summary: "TDEQUANT: types, destination types, layouts, unreadable sources"
instruction: TDEQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000}
run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  given: {a1: 20}
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | 0.75 -2}}
    run: BSTART.SFU TDEQUANT, FP64; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP32 | 0.75 -1.25}}
    run: BSTART.SFU TDEQUANT, FP32; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: TF32 | 0.75 3.5}}
    run: BSTART.SFU TDEQUANT, TF32; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HF32 | 1.5 -1.75}}
    run: BSTART.SFU TDEQUANT, HF32; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP16 | -0.75 -1.25}}
    run: BSTART.SFU TDEQUANT, FP16; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: BF16 | 1.75 -2}}
    run: BSTART.SFU TDEQUANT, BF16; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF8 | 3.5 1.5}}
    run: BSTART.SFU TDEQUANT, HiF8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E4M3 | -0.75 2.5}}
    run: BSTART.SFU TDEQUANT, E4M3; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E5M2 | 1.75 1.5}}
    run: BSTART.SFU TDEQUANT, E5M2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E3M2 | -1.25 3}}
    run: BSTART.SFU TDEQUANT, E3M2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M3 | 0.5 -2}}
    run: BSTART.SFU TDEQUANT, E2M3; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | -2 4}}
    run: BSTART.SFU TDEQUANT, E2M1X2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | 1.75 1.75}}
    run: BSTART.SFU TDEQUANT, E1M2X2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 4 4}}
    run: BSTART.SFU TDEQUANT, E8M0; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | 1.75 -1.75}}
    run: BSTART.SFU TDEQUANT, HiF4X2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S64 | 4 34}}
    run: BSTART.SFU TDEQUANT, S64; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S32 | -18 -30}}
    run: BSTART.SFU TDEQUANT, S32; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S16 | -33 -57}}
    run: BSTART.SFU TDEQUANT, S16; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary S8
    given: {tiles: {T#1: S8 | -4 21}}
    expect: {tiles: {U#1: FP32 | -96 4}}
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | 5 -2}}
    run: BSTART.SFU TDEQUANT, S4X2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U64 | 30 54}}
    run: BSTART.SFU TDEQUANT, U64; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U32 | 44 11}}
    run: BSTART.SFU TDEQUANT, U32; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U16 | 54 37}}
    run: BSTART.SFU TDEQUANT, U16; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 27 11}}
    run: BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 28 -36}}
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U4X2 | 9 4}}
    run: BSTART.SFU TDEQUANT, U4X2; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR names the destination's type, and FP32 pairs with S8 and U8 alone
  given: {tiles: {T#1: S8 | 5 -50 11 | -25 -54 -20}}
  cases:
  - name: to FP64
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 10 37}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to FP32
    given: {tiles: {T#1: S8 | 39 2}}
    expect: {tiles: {U#1: FP32 | 156 8}}
  - name: to TF32
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 35 59}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR TF32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HF32
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 28 20}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR HF32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to FP16
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 29 55}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to BF16
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 17 20}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR BF16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HiF8
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 19 21}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR HiF8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E4M3
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 35 5}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E4M3, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E5M2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 2 25}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E5M2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E3M2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 30 2}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E3M2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E2M3
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 29 11}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E2M3, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E2M1X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 52 48}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E2M1X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E1M2X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 3 16}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E1M2X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to E8M0
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 59 12}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR E8M0, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to HiF4X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 16 40}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR HiF4X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S64
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 46 6}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR S64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S32
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 53 56}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S16
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 12 52}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR S16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S8
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 11 44}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to S4X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 15 36}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR S4X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U64
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 28 13}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR U64, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U32
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 46 48}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR U32, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U16
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 7 20}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR U16, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U8
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 5 2}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: to U4X2
    breaks: destination-type-accepted
    given: {tiles: {T#1: S8 | 41 42}}
    run: BSTART.SFU TDEQUANT, S8; B.DATR U4X2, Zero; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.DATR
    breaks: destination-type-named
    given: {a1: 20}
    run: BSTART.SFU TDEQUANT, S8; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: an inherited type
    breaks: destination-type-named
    given: {a1: 20}
    run: BSTART.SFU TDEQUANT, S8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  given: {a1: 20}
  cases:
  - name: the first source by columns, in U8
    breaks: source-row-major
    given: {tiles: {T#1: U8 layout=ColumnMajor | 50 33 16 | 21 44 46}}
    run: &run1 BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given: {tiles: {T#1: S8 layout=NZ | 14 52 30 | -48 58 57}}
    run: &run2 BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  given: {a1: 20}
  cases:
  - name: the first source unallocated, in U8
    breaks: source-allocated
    run: *run1
  - name: the first source partly undefined, in S8
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S8 | 35 -18 48 | -42 3 _}}
    run: *run2
