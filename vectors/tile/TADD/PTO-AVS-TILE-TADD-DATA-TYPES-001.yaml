id: PTO-AVS-TILE-TADD-DATA-TYPES-001
summary: "TADD: the types that it takes"
instruction: TADD
origin: avs fill, with the model's results
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  cases:
  - name: S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [8, 4], rows: [0 0x4933ca45e74ff53b 0x941e8fd8ce112c89 0x8000000000000000, 0xc021afd268ecfc60 0x7fffffffffffffff -1 0x0000000100000000, 0x44a039f32d198798 0x8000000000000000 0x00000000ffffffff 0xe9673bd69c0a106a, -1 0x00000000ffffffff 0x7fffffffffffffff -2, 3 1 0x2bb99499140b8ef3 1]}
        U#1: {dtype: S64, shape: [8, 4], rows: [0x8000000100000005 0x8000000100000005 0x642fa9ad89c1b77d -1, 0x642fa9ad89c1b77d 0x7fffffffffffffff -1 0x0000000100000001, 0x642fa9ad89c1b77d 0x8000000100000005 0x0000000100000001 0x0000000100000001, 0x8000000100000005 0x7fffffffffffffff -1 0x7fffffffffffffff, 0x0000000100000001 0x7fffffffffffffff 0x642fa9ad89c1b77d -1]}
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [8, 4], rows: [0x8000000100000005 0xc933ca46e74ff540 0xf84e398657d2e406 0x7fffffffffffffff, 0x2451597ff2aeb3dd -2 -2 0x0000000200000001, 0xa8cfe3a0b6db3f15 0x0000000100000005 0x0000000200000000 0xe9673bd79c0a106b, 0x8000000100000004 0x80000000fffffffe 0x7ffffffffffffffe 0x7ffffffffffffffd, 0x0000000100000004 0x8000000000000000 0x8fe93e469dcd4670 0]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-2 0 1 0xc01151f0, 0x55bc047e -1 0x20c7052c 0x8624d38e, 65535 0x80000000 -1 65535, 3 0x2ddd3765 65536 0x80000000, 1 0x4c046dc2 0x7fffffff 0x7fffffff]}
        U#1: {dtype: S32, rows: [0x7fffffff 0x80010005 -1 65537, 0xe68a19db 0x80010005 0xe68a19db 0xe68a19db, 0x7fffffff 0x80010005 -1 65537, 65537 0xe68a19db 65537 -1, 0x7fffffff 0x80010005 -1 0x7fffffff]}
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [0x7ffffffd 0x80010005 0 0xc01251f1, 0x3c461e59 0x80010004 0x07511f07 0x6caeed69, 0x8000fffe 65541 -2 131072, 65540 0x14675140 131073 0x7fffffff, 0x80000000 0xcc056dc7 0x7ffffffe -2]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [32767 3 -1 25112, 32767 27450 25270 1, 15016 255 -32768 -32768, -24878 1 255 256, 3438 0 -1 -2]}
        U#1: {dtype: S16, rows: [-1 257 -32507 257, 32767 -32507 27212 32767, 27212 257 -32507 -1, 27212 -1 32767 257, 27212 -32507 -1 32767]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [32766 260 -32508 25369, -2 -5057 -13054 -32768, -23308 512 261 32767, 2334 0 -32514 513, 30650 -32507 -2 32765]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [111 15 55 1, 92 1 127 66, 16 -128 0 -1, 3 -10 -1 -2, -128 127 15 62]}
        U#1: {dtype: S8, rows: [-72 127 17 127, -72 -1 127 -72, 17 -1 -107 -107, 17 -107 -1 127, -107 -1 17 -72]}
    run: |
      BSTART.VEC TADD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [39 -114 72 -128, 20 0 -2 -6, 33 127 -107 -108, 20 -117 -2 125, 21 126 32 -10]}
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 4], rows: [0x5b2a54e6e24ba48f 0x7fffffffffffffff 0xfffffffffffffffe 3, 1 0xffffffffffffffff 0x0000000100000000 0x8bcea060d499e462, 0x86ea5026ef5f970c 0x00000000ffffffff 0x4467e2e09411b088 0x8000000000000000, 0x7fffffffffffffff 1 0 0x00000000ffffffff, 0xdb84ac38064a5c4b 0xffffffffffffffff 0xf181c641a5578228 0x8000000000000000]}
        U#1: {dtype: U64, shape: [8, 4], rows: [0x7b7b9f76534747d4 0x7fffffffffffffff 0x7fffffffffffffff 0x0000000100000001, 0x7fffffffffffffff 0x8000000100000005 0x0000000100000001 0x8000000100000005, 0x7b7b9f76534747d4 0x0000000100000001 0x0000000100000001 0x8000000100000005, 0xffffffffffffffff 0xffffffffffffffff 0x8000000100000005 0x7fffffffffffffff, 0x7b7b9f76534747d4 0xffffffffffffffff 0x7b7b9f76534747d4 0xffffffffffffffff]}
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 4], rows: [0xd6a5f45d3592ec63 0xfffffffffffffffe 0x7ffffffffffffffd 0x0000000100000004, 0x8000000000000000 0x8000000100000004 0x0000000200000001 0x0bcea061d499e467, 0x0265ef9d42a6dee0 0x0000000200000000 0x4467e2e19411b089 0x0000000100000005, 0x7ffffffffffffffe 0 0x8000000100000005 0x80000000fffffffe, 0x57004bae5991a41f 0xfffffffffffffffe 0x6cfd65b7f89ec9fc 0x7fffffffffffffff]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 0x01ce555c 65535 0xb67c54e2, 0 1 0x56c46d37 0x1b90cf5b, 0x5ebbd2dd 0x80000000 65536 0xd3968541, 0xffffffff 1 3 0x7fffffff, 65535 0xffffffff 0xfffffffe 0x7fffffff]}
        U#1: {dtype: U32, rows: [0xffffffff 0xec068e75 65537 0xec068e75, 0x80010005 0x7fffffff 0x80010005 65537, 0xec068e75 0x80010005 65537 0xec068e75, 0xffffffff 0xffffffff 65537 0xffffffff, 0x7fffffff 0x80010005 0x7fffffff 0x7fffffff]}
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0x7fffffff 0xedd4e3d1 131072 0xa282e357, 0x80010005 0x80000000 0xd6c56d3c 0x1b91cf5c, 0x4ac26152 65541 131073 0xbf9d13b6, 0xfffffffe 0 65540 0x7ffffffe, 0x8000fffe 0x80010004 0x7ffffffd 0xfffffffe]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [3444 0 33850 1, 65534 256 53293 32768, 3 65535 255 32767, 1 255 12867 19134, 32767 65535 32768 18306]}
        U#1: {dtype: U16, rows: [257 33029 8563 32767, 32767 257 33029 65535, 257 33029 257 65535, 65535 32767 8563 8563, 32767 65535 33029 8563]}
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [3701 33029 42413 32768, 32765 513 20786 32767, 260 33028 512 32766, 0 33022 21430 27697, 65534 65534 261 26869]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [127 15 3 138, 15 128 104 128, 35 255 43 255, 1 216 127 233, 1 16 254 0]}
        U#1: {dtype: U8, rows: [255 17 17 228, 127 149 228 255, 228 255 149 149, 127 228 127 17, 255 17 127 149]}
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [126 32 20 110, 142 21 76 127, 7 254 192 148, 128 188 254 250, 0 33 125 149]}
- rule: TADD takes these types
  tags: [numeric-profile]
  cases:
  - name: FP64 is accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-2.5 -1.5]}
        U#1: {dtype: FP64, rows: [-0.75 -2.5]}
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-3.25 -4]}
  - name: FP32 is accepted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0.75 -1.25]}
        U#1: {dtype: FP32, rows: [-0.5 2]}
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0.25 0.75]}
  - name: TF32 is accepted
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.75 3.5]}
        U#1: {dtype: TF32, rows: [-1.5 2]}
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-2.25 5.5]}
  - name: HF32 is accepted
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.5 0.5]}
        U#1: {dtype: HF32, rows: [-0.75 -1.75]}
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-2.25 -1.25]}
  - name: FP16 is accepted
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2.5 -3]}
        U#1: {dtype: FP16, rows: [-3.5 -1.5]}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-6 -4.5]}
  - name: BF16 is accepted
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 2.5]}
        U#1: {dtype: BF16, rows: [-1.25 -1.75]}
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-1.75 0.75]}
  - name: E4M3 is accepted
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 -2.5]}
        U#1: {dtype: E4M3, rows: [-0.75 0.5]}
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [2.25 -2]}
  - name: E5M2 is accepted
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-2.5 3.5]}
        U#1: {dtype: E5M2, rows: [-1.5 -2]}
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-4 1.5]}
- rule: TADD takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1e-38]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TADD, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
        U#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TADD, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [1]}
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TADD, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
