id: PTO-AVS-TILE-TANDS-TYPES-001
summary: "TANDS: the types that it takes"
instruction: TANDS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TANDS, S64
  C.B.DIMI 10, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each bit is the AND of the operands' bits
  cases:
  - name: S64 and top+half+5
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: {dtype: S64, rows: [0xcaeb4a22dcd6e726 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000004 0x8000000000000000 0 0x8000000100000005 1 0x0000000100000005 0x8000000100000004 5 0x0000000100000000 1]}
  - name: S64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: S64, rows: [0xb70ec222d2f7d7bc 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x370ec222d2f7d7bc 0 0 0x7fffffffffffffff 1 0x7fffffffffffffff 0x7ffffffffffffffe 0x00000000ffffffff 0x0000000100000000 3]}
  - name: S32 and top+half+5
    given:
      a0: 0x4633840680010005
      tiles:
        T#1: {dtype: S32, rows: [0xfd158597 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TANDS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80010005 0x80000000 0 0x80010005 1 65541 0x80010004 5 65536 1]}
  - name: S32 and top-1
    given:
      a0: 0x47d9c80c7fffffff
      tiles:
        T#1: {dtype: S32, rows: [0xd5f9672f 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TANDS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x55f9672f 0 0 0x7fffffff 1 0x7fffffff 0x7ffffffe 65535 65536 3]}
  - name: S16 and top+half+5
    given:
      a0: 0x5fa2e13438678105
      tiles:
        T#1: {dtype: S16, rows: [-22305 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TANDS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32763 -32768 0 -32507 1 261 -32508 5 256 1]}
  - name: S16 and top-1
    given:
      a0: 0x554ca83bb9eb7fff
      tiles:
        T#1: {dtype: S16, rows: [-12829 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TANDS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [19939 0 0 32767 1 32767 32766 255 256 3]}
  - name: S8 and top+half+5
    given:
      a0: 0x586510194868b495
      tiles:
        T#1: {dtype: S8, rows: [106 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TANDS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [0 -128 0 -107 1 21 -108 5 16 1]}
  - name: S8 and top-1
    given:
      a0: 0xcd51981f1ba7c27f
      tiles:
        T#1: {dtype: S8, rows: [-4 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TANDS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [124 0 0 127 1 127 126 15 16 3]}
- rule: TANDS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 12
      tiles:
        T#1: {dtype: U64, rows: [10 54]}
    run: |
      BSTART.VEC TANDS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [8 4]}
  - name: U32 is accepted
    given:
      a0: 20
      tiles:
        T#1: {dtype: U32, rows: [16 9]}
    run: |
      BSTART.VEC TANDS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [16 0]}
  - name: U16 is accepted
    given:
      a0: 22
      tiles:
        T#1: {dtype: U16, rows: [48 32]}
    run: |
      BSTART.VEC TANDS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [16 0]}
  - name: U8 is accepted
    given:
      a0: 36
      tiles:
        T#1: {dtype: U8, rows: [42 2]}
    run: |
      BSTART.VEC TANDS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [32 0]}
- rule: TANDS takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TANDS, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP32 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
    run: |
      BSTART.VEC TANDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TF32 is refused
    given:
      a0: 0x2000
      tiles:
        T#1: {dtype: TF32, rows: [1e-41]}
    run: |
      BSTART.VEC TANDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HF32 is refused
    given:
      a0: 0x1000
      tiles:
        T#1: {dtype: HF32, rows: [6e-42]}
    run: |
      BSTART.VEC TANDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: FP16 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.VEC TANDS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BF16 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
    run: |
      BSTART.VEC TANDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E4M3 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E4M3, rows: [0x01]}
    run: |
      BSTART.VEC TANDS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E5M2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5]}
    run: |
      BSTART.VEC TANDS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, rows: [2e-7]}
    run: |
      BSTART.VEC TANDS, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E1M2X2, rows: [0.25]}
    run: |
      BSTART.VEC TANDS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.VEC TANDS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
