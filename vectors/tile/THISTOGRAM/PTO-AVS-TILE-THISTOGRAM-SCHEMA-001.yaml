id: PTO-AVS-TILE-THISTOGRAM-SCHEMA-001
summary: "THISTOGRAM: counts header, types, operand shapes"
instruction: THISTOGRAM
origin: avs fill, with the model's results
given: {tiles: {T#1: U16 | 29194 62263 38667, U#1: U8 | 73 | 195}}
run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: B.DATR names U32 for the counts, and a byte within the element
  breaks: counts-type
  cases:
  - name: no B.DATR
    given: {tiles: {T#1: U32 | 0x4bc74d09 0x4bc7e10d 0x4bc60f23, U#1: U8 | 75 | 199}}
    run: BSTART.SFU THISTOGRAM, U32; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: counts in S32
    run: BSTART.SFU THISTOGRAM, U16; B.DATR S32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: counts in U16
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U16, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: counts in FP64
    run: BSTART.SFU THISTOGRAM, U16; B.DATR FP64, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: byte 2 of U16
    breaks: histogram-byte-exists
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Min; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: byte 3 of U16
    breaks: histogram-byte-exists
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Null; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: a filter of U16
    breaks: filter-type
    given: {tiles: {U#1: U16 | 0}}
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP64 | 0x00000000d5d2c521 0x00000000d5d2122a, U#1: U8 | 213 | 210}}
    run: BSTART.SFU THISTOGRAM, FP64; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: FP32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP32 | 0x042e720a 0x042fe10d, U#1: U8 | 4 | 47}}
    run: BSTART.SFU THISTOGRAM, FP32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: TF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: TF32 | 3.468e8 3.458e8, U#1: U8 | 77 | 164}}
    run: BSTART.SFU THISTOGRAM, TF32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: HF32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HF32 | 0x80e37000 0x80e33000, U#1: U8 | 128 | 227}}
    run: BSTART.SFU THISTOGRAM, HF32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: FP16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: FP16 | 58336 0x9a12, U#1: U8 | 33 | 95}}
    run: BSTART.SFU THISTOGRAM, FP16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: BF16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: BF16 | 0xde06 0x9404, U#1: U8 | 35 | 31}}
    run: BSTART.SFU THISTOGRAM, BF16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: HiF8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF8 | 6.5 2.75, U#1: U8 | 253 | 74}}
    run: BSTART.SFU THISTOGRAM, HiF8; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E4M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E4M3 | 0.46875 0x15, U#1: U8 | 128 | 47}}
    run: BSTART.SFU THISTOGRAM, E4M3; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E5M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E5M2 | 0.0003 0x29, U#1: U8 | 104 | 181}}
    run: BSTART.SFU THISTOGRAM, E5M2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E3M2 | 12 -1.75, U#1: U8 | 63 | 70}}
    run: BSTART.SFU THISTOGRAM, E3M2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M3 | 5 1.25, U#1: U8 | 195 | 137}}
    run: BSTART.SFU THISTOGRAM, E2M3; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E2M1X2 | -0 1, U#1: U8 | 79 | 253}}
    run: BSTART.SFU THISTOGRAM, E2M1X2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E1M2X2 | 1 -0.75, U#1: U8 | 251 | 217}}
    run: BSTART.SFU THISTOGRAM, E1M2X2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {T#1: E8M0 | 1e-29 1e-25, U#1: U8 | 157 | 164}}
    run: BSTART.SFU THISTOGRAM, E8M0; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | 1.25 0.25, U#1: U8 | 161 | 151}}
    run: BSTART.SFU THISTOGRAM, HiF4X2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S64 | 0x0000000027477818 0x0000000027476f03, U#1: U8 | 39 | 71}}
    run: BSTART.SFU THISTOGRAM, S64; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S32 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S32 | 0xc37ebf13 0xc37e060e, U#1: U8 | 195 | 126}}
    run: BSTART.SFU THISTOGRAM, S32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S16 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S16 | 29969 -27644, U#1: U8 | 12 | 76}}
    run: BSTART.SFU THISTOGRAM, S16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S8 | 40 55, U#1: U8 | 48 | 26}}
    run: BSTART.SFU THISTOGRAM, S8; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: S4X2 | -3 7, U#1: U8 | 105 | 15}}
    run: BSTART.SFU THISTOGRAM, S4X2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U64 | 0x0000000053a8623a 0x0000000053a81531, U#1: U8 | 83 | 168}}
    run: BSTART.SFU THISTOGRAM, U64; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 0x5ada0c1c 0x5ada122a, U#1: U8 | 90 | 218}}
    run: &run1 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 | 0*12 1*6 2*238}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 32294 14898, U#1: U8 | 87 | 150}}
    expect: {tiles: {M#1: U32 | 0*58 1*68 2*130}}
  - name: U8 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U8 | 3 14, U#1: U8 | 205 | 239}}
    run: BSTART.SFU THISTOGRAM, U8; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: U4X2 | 1 0, U#1: U8 | 85 | 148}}
    run: BSTART.SFU THISTOGRAM, U4X2; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: no-dimensions
  given: {tiles: {T#1: U32 | 0xe928720a 0xe9295c2c 0xe9292808, U#1: U8 | 107 | 227}}
  cases:
  - name: the first source of another type, in U16
    breaks: type-accepted
    given: {tiles: {T#1: FP16 | -0.6274 32.5 7180}}
  - name: the second source of another type, in U32
    breaks: filter-type
    given: {tiles: {U#1: HiF8 | -6144 | 9}}
    run: *run1
  - name: the first source with another valid row, in U16
    breaks: destination-holds-region
    given: {tiles: {T#1: U16 (| 47365 20496 28419)*2}}
    expect: {fault: TileAllocation}
  - name: the second source with a valid column fewer, in U32
    breaks: filter-has-rows
    given: {tiles: {U#1: U8 valid=2x0 pad=1}}
    run: *run1
  - name: LB0 of one, in U16
    given: {tiles: {T#1: U16 | 47365 20496 28419}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; C.B.DIMI 1, ->LB0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: LB1 of one, in U32
    given: {tiles: {U#1: U8 | 233 | 41}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; C.B.DIMI 1, ->LB1; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: LB2 of one, in U16
    given: {tiles: {T#1: U16 | 47365 20496 28419}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: the first destination of half the size, in U16
    breaks: destination-whole-rows
    given: {tiles: {T#1: U16 | 60713 33844 30744, U#1: U8 | 210 | 160}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {fault: TileAllocation}
