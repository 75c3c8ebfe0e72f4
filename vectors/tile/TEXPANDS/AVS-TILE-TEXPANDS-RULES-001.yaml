id: AVS-TILE-TEXPANDS-RULES-001
summary: "TEXPANDS: crowded core, floats, signed integers, unsigned integers, scalar encodings, operand shapes, zero mask, room, destinations, real sizes, separate pes, defaults, kinds, spare room"
instruction: TEXPANDS
origin: avs fill, with the model's results
run: |
  BSTART.VEC TEXPANDS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7ad80202e963fff2}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -14 -14 -14
            -14 -14 -14
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6aedd8f7a2cc4769, GLOBAL_PTR: 0x9ca8e20c1a2054a1}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -14 -14 -14
            -14 -14 -14
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f315aba0a1679bd, ETEMP_ACR0: 0xfdd3e725de09161a, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -14 -14 -14
            -14 -14 -14
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -14 -14 -14
            -14 -14 -14
- rule: The broadcast bits are copied exactly
  run: |
    BSTART.VEC TEXPANDS, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: FP64 every bit, with scalar 1
    given: {a0: 0x1cc8727382bbbefb}
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [0x1cc8727382bbbefb]}
  - name: FP64 every bit, with scalar 2
    given: {a0: 0xe3378d8c7d444104}
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [0xe3378d8c7d444104]}
  - name: FP64 awkward scalar 1
    given: {a0: 0xfff0000000000001}
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [0xfff0000000000001]}
  - name: FP64 awkward scalar 2
    given: {a0: 0x8000000000000000}
    expect:
      tiles:
        T#1: {dtype: FP64, rows: [-0]}
  - name: FP32 every bit, with scalar 1
    given: {a0: 0x5d16cf63f8fda58f}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [0xf8fda58f]}
  - name: FP32 every bit, with scalar 2
    given: {a0: 0xc75b6c3f07025a70}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [0x07025a70]}
  - name: FP32 awkward scalar 1
    given: {a0: 0x72a3ebfdff800001}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [0xff800001]}
  - name: FP32 awkward scalar 3
    given: {a0: 0x90b2211f00000001}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, rows: [1e-45]}
  - name: TF32 every bit, with scalar 1
    given: {a0: 0x7a45cfe5b77f0000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [0xb77f0000]}
  - name: TF32 every bit, with scalar 2
    given: {a0: 0xce14bae54880e000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [263936]}
  - name: TF32 awkward scalar 1
    given: {a0: 0x44a8d627ff802000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [0xff802000]}
  - name: TF32 awkward scalar 4
    given: {a0: 0x4acbe3a9ff800000}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, rows: [-inf]}
  - name: HF32 every bit, with scalar 1
    given: {a0: 0x27b067ad9abd7000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, rows: [0x9abd7000]}
  - name: HF32 every bit, with scalar 2
    given: {a0: 0x97a2b43b65428000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, rows: [5.74e22]}
  - name: HF32 awkward scalar 1
    given: {a0: 0x7bb7d8f1ff801000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, rows: [0xff801000]}
  - name: HF32 awkward scalar 5
    given: {a0: 0xa0fa23db1400000}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, rows: [0xb1400000]}
  - name: FP16 every bit, with scalar 1
    given: {a0: 0x6bd7fcc87473baa4}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, rows: [-0.83]}
  - name: FP16 every bit, with scalar 2
    given: {a0: 0xfcca9350c48d455b}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, rows: [5.355]}
  - name: FP16 awkward scalar 1
    given: {a0: 0x26da6e433473fc01}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, rows: [0xfc01]}
  - name: FP16 awkward scalar 2
    given: {a0: 0x2546c840dc1b8000}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, rows: [-0]}
  - name: BF16 every bit, with scalar 1
    given: {a0: 0x14305165317bfde2}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, rows: [0xfde2]}
  - name: BF16 every bit, with scalar 2
    given: {a0: 0xe360daa6ff87021d}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, rows: [0x021d]}
  - name: BF16 awkward scalar 1
    given: {a0: 0x545daaf6b11fff81}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, rows: [0xff81]}
  - name: BF16 awkward scalar 3
    given: {a0: 0xea44485aafdf0001}
    run: |
      BSTART.VEC TEXPANDS, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, rows: [9e-41]}
  - name: E4M3 every bit, with scalar 1
    given: {a0: 0xf503813f25af8965}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, rows: [52]}
  - name: E4M3 every bit, with scalar 2
    given: {a0: 0x6e937b54c7699b9a}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, rows: [0x9a]}
  - name: E4M3 awkward scalar 1
    given: {a0: 0x54e328e3eb15efff}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, rows: [0xff]}
  - name: E4M3 awkward scalar 2
    given: {a0: 0x2b7fd52943f6b980}
    run: |
      BSTART.VEC TEXPANDS, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, rows: [-0]}
  - name: E5M2 every bit, with scalar 1
    given: {a0: 0x5b67e9b3d8186b90}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.0005]}
  - name: E5M2 every bit, with scalar 2
    given: {a0: 0xe4e856284f75576f}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, rows: [7168]}
  - name: E5M2 awkward scalar 1
    given: {a0: 0x126501798d9d49fd}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, rows: [0xfd]}
  - name: E5M2 awkward scalar 5
    given: {a0: 0x16df1a43bdf07190}
    run: |
      BSTART.VEC TEXPANDS, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.0005]}
  - name: S64 every bit, with scalar 1
    given: {a0: 0xff1dc2b9aa32f147}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0xff1dc2b9aa32f147]}
  - name: S64 every bit, with scalar 2
    given: {a0: 0xe23d4655cd0eb8}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0x00e23d4655cd0eb8]}
  - name: S64 awkward scalar 1
    given: {a0: 0xda536b6c6108e722}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0xda536b6c6108e722]}
  - name: S64 awkward scalar 2
    given: {a0: 0x8000000000000001}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, rows: [0x8000000000000001]}
  - name: S32 every bit, with scalar 1
    given: {a0: 0x513f09738f80df07}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [0x8f80df07]}
  - name: S32 every bit, with scalar 2
    given: {a0: 0xe766f913707f20f8}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [0x707f20f8]}
  - name: S32 awkward scalar 1
    given: {a0: 0x667c2f5dafe37089}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [0xafe37089]}
  - name: S32 awkward scalar 3
    given: {a0: 0xd8fb9b6b0000ffff}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [65535]}
  - name: S16 every bit, with scalar 1
    given: {a0: 0x1ee69f7a31b5f298}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [-3432]}
  - name: S16 every bit, with scalar 2
    given: {a0: 0x8e7c942f63450d67}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [3431]}
  - name: S16 awkward scalar 1
    given: {a0: 0xc829851e77657d50}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [32080]}
  - name: S16 awkward scalar 4
    given: {a0: 0x2d448f7bb027ffff}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [-1]}
  - name: S8 every bit, with scalar 1
    given: {a0: 0x28b0c4e6776f33c6}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, rows: [-58]}
  - name: S8 every bit, with scalar 2
    given: {a0: 0xbe0d1e32ec70fd39}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, rows: [57]}
  - name: S8 awkward scalar 1
    given: {a0: 0x545924eace56158c}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, rows: [-116]}
  - name: S8 awkward scalar 2
    given: {a0: 0x840026cd22a2d81}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, rows: [-127]}
  - name: U64 every bit, with scalar 1
    given: {a0: 0xff55049cd5afd3e7}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, rows: [0xff55049cd5afd3e7]}
  - name: U64 every bit, with scalar 2
    given: {a0: 0xaafb632a502c18}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, rows: [0x00aafb632a502c18]}
  - name: U64 awkward scalar 1
    given: {a0: 0xfb428c43b3931e8}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, rows: [0x0fb428c43b3931e8]}
  - name: U64 awkward scalar 3
    given: {a0: 0xffffffff}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, rows: [0x00000000ffffffff]}
  - name: U32 every bit, with scalar 1
    given: {a0: 0x703d2af990a035d6}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0x90a035d6]}
  - name: U32 every bit, with scalar 2
    given: {a0: 0xfd3206cd6f5fca29}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0x6f5fca29]}
  - name: U32 awkward scalar 1
    given: {a0: 0x4b373e71d5a8ce62}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0xd5a8ce62]}
  - name: U32 awkward scalar 4
    given: {a0: 0x1949e7a3ffffffff}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff]}
  - name: U16 every bit, with scalar 1
    given: {a0: 0x55f5f8cccf5bc45b}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [50267]}
  - name: U16 every bit, with scalar 2
    given: {a0: 0x96d8dcdf0b253ba4}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [15268]}
  - name: U16 awkward scalar 1
    given: {a0: 0x3880f630ec239c6d}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [40045]}
  - name: U16 awkward scalar 2
    given: {a0: 0x109e2cc517ff8001}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [32769]}
  - name: U8 every bit, with scalar 1
    given: {a0: 0x80de506741e9b909}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [9]}
  - name: U8 every bit, with scalar 2
    given: {a0: 0x62ed7c85eb3121f6}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [246]}
  - name: U8 awkward scalar 1
    given: {a0: 0x17ebdebe2ac911a3}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [163]}
  - name: U8 awkward scalar 3
    given: {a0: 0x82c928b21d77690f}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, rows: [15]}
- rule: A scalar is a valid number, unless it is only copied
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001}
    run: |
      BSTART.VEC TEXPANDS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0x3f800001 0x3f800001 0x3f800001
            0x3f800001 0x3f800001 0x3f800001
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800}
    run: |
      BSTART.VEC TEXPANDS, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0x3f800800 0x3f800800 0x3f800800
            0x3f800800 0x3f800800 0x3f800800
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {a0: 0xf36edd6500000012}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of twice as much, in S8
    breaks: destination-holds-region
    given: {a0: 0xd0f536208f25dd11}
    run: |
      BSTART.VEC TEXPANDS, S8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given: {a0: 0x3803b60fbf400000}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of one more, in S64
    breaks: destination-whole-rows
    given: {a0: -29}
    run: |
      BSTART.VEC TEXPANDS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in U64
    breaks: destination-holds-region
    given: {a0: 44}
    run: |
      BSTART.VEC TEXPANDS, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in U8
    breaks: destination-holds-region
    given: {a0: 0x97ba71cee6a6191b}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  cases:
  - name: no LB0, in S32
    breaks: lb0-given
    given: {a0: 0x7eee33fffffffa}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no LB2, in U32
    breaks: destination-whole-rows
    given: {a0: 0x8f66dac700000034}
    run: |
      BSTART.VEC TEXPANDS, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xaec405f4c5f90031}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TEXPANDS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0xe46800530f3f000b
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [1]}
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        T#3: {dtype: U8, shape: [16, 8], rows: [1]}
        T#4: {dtype: U8, shape: [16, 8], rows: [1]}
        T#5: {dtype: U8, shape: [16, 8], rows: [1]}
        T#6: {dtype: U8, shape: [16, 8], rows: [1]}
        T#7: {dtype: U8, shape: [16, 8], rows: [1]}
        T#8: {dtype: U8, shape: [16, 8], rows: [1]}
        T#9: {dtype: U8, shape: [16, 8], rows: [1]}
        T#10: {dtype: U8, shape: [16, 8], rows: [1]}
        T#11: {dtype: U8, shape: [16, 8], rows: [1]}
        T#12: {dtype: U8, shape: [16, 8], rows: [1]}
        T#13: {dtype: U8, shape: [16, 8], rows: [1]}
        T#14: {dtype: U8, shape: [16, 8], rows: [1]}
        T#15: {dtype: U8, shape: [16, 8], rows: [1]}
        T#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given: {a0: 0xe46800530f3f000b}
  cases:
  - name: just enough storage
    given: {tile_capacity: 512}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            11 11 11
            11 11 11
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 384}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0xac34cdd40ceb0012}
  cases:
  - name: ended by a start
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->T<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [18 18]}
  - name: 512 bytes
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [18 18]}
  - name: 1024 bytes
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [18 18]}
  - name: 4096 bytes
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [18 18]}
  - name: 8192 bytes
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->N<8KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [18 18]}
  - name: 16384 bytes
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->T<16KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [18 18]}
  - name: 32768 bytes
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT mask=1000, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [18 18]}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xe8b17c08b6ade12d}
    run: |
      BSTART.VEC TEXPANDS, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [2, 2048], valid: [2, 1031], repeat: true, rows: [45]}
  - name: a long column, in U16
    given: {a0: 0xbe528f11bce30004}
    run: |
      BSTART.VEC TEXPANDS, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [2048, 1], valid: [1031, 1], repeat: true, rows: [4]}
  - name: a ragged block, in FP16
    given: {a0: 0x488697519637bd00}
    run: |
      BSTART.VEC TEXPANDS, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], valid: [37, 43], repeat: true, rows: [-1.25]}
  - name: a whole block, in FP32
    given: {a0: 0xe053136740200000}
    run: |
      BSTART.VEC TEXPANDS, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 128], valid: [16, 128], repeat: true, rows: [2.5]}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given: {a0: 0xa2bdfeed0000001a}
    run: |
      BSTART.VEC TEXPANDS, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [128, 128], valid: [127, 125], repeat: true, rows: [26]}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0xf335426a7069000f
      pes:
        1: {a0: 0xf335426a70690007}
        2: {a0: 0x7335426a7069ffda}
        3: {a0: 0x7335426a7069ffda}
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            15 15 15
            15 15 15
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [7 7 7, 7 7 7]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-38 -38 -38, -38 -38 -38]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-38 -38 -38, -38 -38 -38]}}}
  - name: one PE among four
    given:
      a0: 0x570dc24b7965fff8
      pes:
        1: {a0: 0x570dc24b7965ffc5}
        2: {a0: 0xd70dc24b79650006}
        3: {a0: 0x570dc24b7965ffdb}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -37 -37 -37
            -37 -37 -37
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given: {a0: 0x542552b5f769ffe3}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given: {a0: 0xb7e177f4a9110010}
    run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [16*4]}
  - name: no dimensions
    breaks: lb0-given
    given: {a0: 0x27c65e36ef93ffe5}
    run: BSTART.VEC TEXPANDS, S16; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  cases:
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x542552b5f769ffe3}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x542552b5f769ffe3}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0x542552b5f769ffe3}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 0 0
            0 0 0
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given: {a0: 0x77aee045f973fffb}
    run: |
      BSTART.VEC TEXPANDS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -5 -5 -5
            -5 -5 -5
