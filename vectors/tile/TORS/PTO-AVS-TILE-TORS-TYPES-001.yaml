id: PTO-AVS-TILE-TORS-TYPES-001
summary: "TORS: the types that it takes"
instruction: TORS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TORS, S64
  C.B.DIMI 10, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each bit is the OR of the operands' bits
  cases:
  - name: S64 and top+half+5
    given:
      a0: 0x8000000100000005
      tiles:
        T#1: {dtype: S64, rows: [0x14b78b10289d2f3d 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x94b78b11289d2f3d 0x8000000100000005 0x8000000100000005 -1 0x8000000100000005 -1 -1 0x80000001ffffffff 0x8000000100000005 0x8000000100000007]}
  - name: S64 and top-1
    given:
      a0: 0x7fffffffffffffff
      tiles:
        T#1: {dtype: S64, rows: [0xb3514d22aa16de4c 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x0000000100000000 3]}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-1 -1 0x7fffffffffffffff -1 0x7fffffffffffffff 0x7fffffffffffffff -1 0x7fffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff]}
  - name: S32 and top+half+5
    given:
      a0: 0xd9a4f63680010005
      tiles:
        T#1: {dtype: S32, rows: [0xcaebeba1 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TORS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0xcaebeba5 0x80010005 0x80010005 -1 0x80010005 -1 -1 0x8001ffff 0x80010005 0x80010007]}
  - name: S32 and top-1
    given:
      a0: 0x6caa32cc7fffffff
      tiles:
        T#1: {dtype: S32, rows: [0x141b3f66 0x80000000 0 -1 1 0x7fffffff -2 65535 65536 3]}
    run: |
      BSTART.VEC TORS, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x7fffffff -1 0x7fffffff -1 0x7fffffff 0x7fffffff -1 0x7fffffff 0x7fffffff 0x7fffffff]}
  - name: S16 and top+half+5
    given:
      a0: 0x5e24e0f9f1d28105
      tiles:
        T#1: {dtype: S16, rows: [-5790 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-5785 -32507 -32507 -1 -32507 -1 -1 -32257 -32507 -32505]}
  - name: S16 and top-1
    given:
      a0: 0x994088dad2517fff
      tiles:
        T#1: {dtype: S16, rows: [5561 -32768 0 -1 1 32767 -2 255 256 3]}
    run: |
      BSTART.VEC TORS, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [32767 -1 32767 -1 32767 32767 -1 32767 32767 32767]}
  - name: S8 and top+half+5
    given:
      a0: 0x6195d142a2a5a695
      tiles:
        T#1: {dtype: S8, rows: [26 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TORS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-97 -107 -107 -1 -107 -1 -1 -97 -107 -105]}
  - name: S8 and top-1
    given:
      a0: 0xedbb69ec4d131a7f
      tiles:
        T#1: {dtype: S8, rows: [59 -128 0 -1 1 127 -2 15 16 3]}
    run: |
      BSTART.VEC TORS, S8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [127 -1 127 -1 127 127 -1 127 127 127]}
- rule: TORS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 17
      tiles:
        T#1: {dtype: U64, rows: [54 23]}
    run: |
      BSTART.VEC TORS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [55 23]}
  - name: U32 is accepted
    given:
      a0: 58
      tiles:
        T#1: {dtype: U32, rows: [50 49]}
    run: |
      BSTART.VEC TORS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [58 59]}
  - name: U16 is accepted
    given:
      a0: 57
      tiles:
        T#1: {dtype: U16, rows: [7 46]}
    run: |
      BSTART.VEC TORS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [63 63]}
  - name: U8 is accepted
    given:
      a0: 44
      tiles:
        T#1: {dtype: U8, rows: [21 19]}
    run: |
      BSTART.VEC TORS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [61 63]}
- rule: TORS takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, rows: [5e-324]}
    run: |
      BSTART.VEC TORS, FP64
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
      BSTART.VEC TORS, FP32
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
      BSTART.VEC TORS, TF32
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
      BSTART.VEC TORS, HF32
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
      BSTART.VEC TORS, FP16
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
      BSTART.VEC TORS, BF16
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
      BSTART.VEC TORS, E4M3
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
      BSTART.VEC TORS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.VEC TORS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TORS, E2M1X2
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
      BSTART.VEC TORS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
